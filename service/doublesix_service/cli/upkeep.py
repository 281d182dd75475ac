"""The operator's commands that go over the whole database."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import cast

import click
from marshmallow import ValidationError

from doublesix_api_spec.fields import Moment
from doublesix_service.cli import parts, pooler, progress
from doublesix_service.cli.databases import with_database
from doublesix_service.cli.options import data_dir_option
from doublesix_service.cli.progress import Tally
from doublesix_service.cli.upgrade import rebuilt, rebuilt_tournament
from doublesix_service.cli.witness import saved_checkpoint
from doublesix_service.ledger import register
from doublesix_service.ledger.streams import Kind
from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message
from doublesix_service.ratings import replay
from doublesix_service.ratings.rebuild import rebuild_ratings
from doublesix_service.settings import Settings
from doublesix_service.upkeep import archiver, logs, staff_record, standings, tree
from doublesix_service.upkeep.passes import Batch, Fault, Pass, over_logs
from doublesix_service.variables import PREFIX, SetupError
from doublesix_service.wiring.core import Core

FAILED, UNPROVEN = 1, 3


def _moment(context: click.Context, option: click.Parameter, text: str | None) -> datetime | None:
    try:
        return None if text is None else cast(datetime, Moment().deserialize(text))
    except ValidationError:
        raise click.BadParameter(words(Message("must_be_moment"))) from None


since_option = click.option(
    "--since",
    metavar="TIME",
    callback=_moment,
    help="Only the logs that have an event from this date or time on.",
)
restart_option = click.option(
    "--restart", is_flag=True, help="Do not resume a run that was cut off."
)


@click.command()
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    help="One that was saved earlier, which the register must extend.",
)
@since_option
@restart_option
@data_dir_option
def audit(checkpoint: Path | None, since: datetime | None, restart: bool) -> None:
    """Verify every log, the register, and the results and ratings that come from them.

    Lists what is wrong, and exits 1 if anything is. Exits 3 if nothing is, but this machine lacks
    the key or the release to check some log.
    """
    saved = saved_checkpoint(checkpoint) if checkpoint else None
    with opened_services() as services:
        database, keys = services.database, services.keys
        in_tables = partial(logs.in_tables, database, services.evidence, services.store)
        in_tournaments = partial(logs.in_tournaments, database, keys)
        passes = [
            over_logs("Tables", database, Kind.TABLE, since, in_tables),
            over_logs("Tournaments", database, Kind.TOURNAMENT, since, in_tournaments),
            staff_record.audit(database, keys, since),
            tree.audit(database, keys, saved),
            standings.audit(database),
        ]
        tallies = _run(services, "audit", passes, since, restart)
    for each, tally in zip(passes, tallies, strict=True):
        if each is passes[0] or tally.done or tally.failed:
            unproven = f" Not checked here: {tally.unproven}." if tally.unproven else ""
            click.echo(f"{each.name} verified: {tally.done}. Failed: {tally.failed}.{unproven}")
    if any(tally.failed for tally in tallies):
        sys.exit(FAILED)
    sys.exit(UNPROVEN if any(tally.unproven for tally in tallies) else 0)


@click.command()
@since_option
@restart_option
@data_dir_option
def rebuild(since: datetime | None, restart: bool) -> None:
    """Make the read models again from the log. Safe while the service runs."""
    with opened_services() as services:
        database = services.database

        def in_tables(ids: list[str]) -> Iterator[Fault]:
            return (Fault(id_, fault) for id_ in ids if (fault := rebuilt(services, id_)))

        def in_tournaments(ids: list[str]) -> Iterator[Fault]:
            return (
                Fault(id_, fault) for id_ in ids if (fault := rebuilt_tournament(services, id_))
            )

        def ratings(_: str | None) -> Iterator[Batch]:
            return (Batch(None, steps, []) for steps in rebuild_ratings(database))

        with database.connection() as connection:
            rated = replay.count(connection)
        passes = [
            over_logs("Tables", database, Kind.TABLE, since, in_tables),
            over_logs("Tournaments", database, Kind.TOURNAMENT, since, in_tournaments),
            Pass("Ratings", rated, ratings),
        ]
        tables, tournaments, _ = _run(services, "rebuild", passes, since, restart)
    for name, tally in (("Tables", tables), ("Tournaments", tournaments)):
        if tally is tables or tally.done:
            click.echo(f"{name} rebuilt: {tally.done - tally.failed}. Failed: {tally.failed}.")
    sys.exit(bool(tables.failed or tournaments.failed))


@click.command()
@click.option(
    "--older-than",
    "days",
    metavar="DAYS",
    type=click.IntRange(0, 9999),
    help="By default, DOUBLESIX_ARCHIVE_AFTER_DAYS.",
)
@data_dir_option
def archive(days: int | None) -> None:
    """Move the logs of tables that ended so long ago to DOUBLESIX_ARCHIVE_URL.

    Safe while the service runs. Exits 1 if a log was left, since it is not what was registered.
    """
    if (settings := Settings.read(os.environ)).archive_url is None:
        raise SetupError(f"Set {PREFIX}ARCHIVE_URL to s3://bucket/prefix or file:///folder.")
    count, damaged = 0, 0
    with opened_services() as services:
        while _has_grown(services):
            pass
        while moved := archiver.move_some(
            services.database, settings.archive_after_days if days is None else days
        ):
            count, damaged = count + moved.tables, damaged + len(moved.damaged)
            for table_id in moved.damaged:
                click.echo(f"{table_id} left as it was: its log is not what was registered")
    click.echo(f"Tables archived: {count}. Failed: {damaged}.")
    sys.exit(bool(damaged))


def _has_grown(services: Core) -> bool:
    """No worker need be running to give the latest leaves their places in the register."""
    with services.database.transaction() as connection:
        return register.grow(connection) == register.PLACED_AT_ONCE


def _run(
    services: Core, command: str, passes: Sequence[Pass], since: datetime | None, restart: bool
) -> list[Tally]:
    # Not in the database, where whoever tampered with a log could mark it as done.
    bookmark = services.settings.data_dir / f"{command}.progress"
    purpose = f"{services.keys.current().fingerprint()} since {since}"
    return progress.run(passes, bookmark, purpose, restart=restart)


@contextmanager
def opened_services() -> Iterator[Core]:
    with with_database(Settings.read(os.environ)) as settings:
        settings = pooler.fit(settings)
        parts.check_ready(settings)
        with closing(Core(settings)) as services:
            yield services
