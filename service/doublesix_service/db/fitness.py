"""Whether a server is fit to keep matches."""

import time

from doublesix_service.db.database import Connection, Standby
from doublesix_service.variables import SetupError

MOST_SKEW_SECONDS = 2


def check_primary(connection: Connection) -> None:
    if connection.execute("SHOW transaction_read_only").fetchone() != ("off",):
        raise Standby("it is a standby, or is read-only")


def check_durable(connection: Connection) -> None:
    if connection.execute("SHOW fsync").fetchone() != ("on",):
        raise SetupError(
            "PostgreSQL has fsync off, so a crash of its machine could lose or corrupt any match. "
            "Set fsync = on in its configuration, and reload it."
        )


def check_clock(connection: Connection) -> None:
    """A deadline is set by this machine's clock, and falls by the database's."""
    before = time.time()
    [(theirs,)] = connection.execute("SELECT extract(epoch FROM clock_timestamp())::float")
    if (apart := max(before - theirs, theirs - time.time())) > MOST_SKEW_SECONDS:
        raise SetupError(
            f"This machine's clock and the database's are {apart:.0f} s apart, so turns would end "
            "at the wrong time. Set both by NTP."
        )
