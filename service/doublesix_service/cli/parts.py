"""The parts of a running service, whether `serve` starts them together or they run apart."""

import errno
import socket
import sys
from contextlib import ExitStack

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import pooler
from doublesix_service.cli.forks import CAN_FORK, Call
from doublesix_service.cli.processes import Child, Supervisor
from doublesix_service.db import grants, schema
from doublesix_service.db.database import connect
from doublesix_service.db.fitness import check_clock, check_durable
from doublesix_service.jobs import postgres_queues, redis_queues
from doublesix_service.jobs.due import WORKERS
from doublesix_service.settings import Settings
from doublesix_service.variables import PREFIX, SetupError

BACKLOG = 2048


def migrate(settings: Settings, supervisor: Supervisor | None = None) -> list[str]:
    """A `supervisor` has a child fill the read models, since that starts threads."""
    keys = KeysFile(settings.keys_file).current()
    with connect(settings.direct_database) as connection:
        check_durable(connection)
        applied = schema.migrate(settings.direct_database, keys)
        postgres_queues.install(connection)
        grants.revoke_defaults(connection)
        stale = schema.stale_tables(connection)
    if stale and supervisor:
        supervisor.run_to_end(_forked(Call("the upgrade", "cli.upgrade:fill_read_models")))
    elif stale:
        from doublesix_service.cli import upgrade

        upgrade.fill_read_models(settings)
    return applied


def migrate_ahead(settings: Settings) -> list[str]:
    keys = KeysFile(settings.keys_file).current()
    applied = schema.migrate(settings.direct_database, keys, only_ahead=True)
    with connect(settings.direct_database) as connection:
        grants.revoke_defaults(connection)
    return applied


def fit_in(settings: Settings, *, webs: int = 0, workers: int = 0) -> None:
    """Before these processes start: stop on a pooler, clock or broker that they cannot use."""
    pooler.fit(settings, webs, workers)
    with connect(settings.direct_database) as connection:
        check_clock(connection)
    if settings.broker_url:
        redis_queues.check(settings.broker_url)


def check_ready(settings: Settings) -> None:
    keys = KeysFile(settings.keys_file).current()
    with connect(settings.database) as connection:
        check_durable(connection)
        schema.check(connection, keys)
    if settings.direct_database_url:
        with connect(settings.direct_database_url) as connection:
            schema.check(connection, keys)


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use on {host}. Free it, or choose another with {option}."
            raise SetupError(message) from None
        raise SetupError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit it. One that came before gunicorn had set it would wait 40 ms an answer.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def webs(listener: socket.socket, processes: int) -> list[Child]:
    """Never forks, since gevent must patch a process before it imports psycopg or ssl."""
    fd = listener.fileno()
    calls = [
        Call(f"web {n + 1}", "http.server.gunicorn_app:serve", (fd, processes))
        for n in range(processes)
    ]
    return [Child(call.title, call.as_command(), {"pass_fds": [fd]}) for call in calls]


def exporters(settings: Settings, cleanup: ExitStack) -> list[Child]:
    """One, if metrics are wanted."""
    if settings.metrics_address is None:
        return []
    listener = cleanup.enter_context(listen(*settings.metrics_address, f"{PREFIX}METRICS_ADDRESS"))
    print(f"Metrics: {url_of(listener)}/metrics", file=sys.stderr)
    call = Call("exporter", "worker.exporter:export", (listener.fileno(),))
    return [_forked(call, listener.fileno())]


def workers(processes: int, heartbeat: str | None = None) -> list[Child]:
    """`processes` Celery workers of each kind, and the sweeper."""
    calls = [
        Call(f"{kind} worker {n + 1}", "worker.tasks:work", (kind,))
        for kind in WORKERS
        for n in range(processes)
    ]
    return [*map(_forked, calls), _forked(Call("sweeper", "worker.sweeper:sweep", (heartbeat,)))]


def _forked(call: Call, *pass_fds: int) -> Child:
    return Child(call.title, call if CAN_FORK else call.as_command(), {"pass_fds": pass_fds})
