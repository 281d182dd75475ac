"""Queues in the service's own database, through kombu's PGMQ transport."""

from dataclasses import dataclass

from kombu.transport import pgmq as kombu_pgmq
from pgmq import PGMQueue
from pgmq.base import PGMQConfig
from pgmq.install import get_embedded_install_sql
from psycopg_pool import ConnectionPool

from service.ledger.database import CONNECTING, POOL_WAIT_SECONDS, Connection, take_turns
from service.ledger.due import Lane


def install(connection: Connection) -> None:
    with connection.transaction():
        take_turns(connection, "migrate")
        if connection.execute("SELECT to_regnamespace('pgmq')").fetchone() == (None,):
            connection.execute(get_embedded_install_sql().encode())
        for lane in Lane:
            # A crash may empty these, as it may Redis. The sweeper sends the work again.
            connection.execute("SELECT pgmq.create_unlogged(%s)", [lane.value])


@dataclass
class _WholeUrl(PGMQConfig):
    url: str = ""

    @property
    def dsn(self) -> str:
        return self.url


class Transport(kombu_pgmq.Transport):  # type: ignore[misc]
    """Connects by the URL as given. The stock one drops `sslmode` and misreads some passwords."""

    def _create_pgmq_client(self) -> PGMQueue:
        url = self.client.transport_options["database_url"]
        pool = ConnectionPool(
            url,
            min_size=1,
            max_size=2,
            timeout=POOL_WAIT_SECONDS,
            kwargs=CONNECTING,
            open=True,
        )
        client = PGMQueue(pool=pool, init_extension=False)
        client.config = _WholeUrl(conn_string=None, url=url)
        client._own_pool = True
        return client
