"""The parts of a running service, whether `serve` starts them together or they run apart."""

import errno
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import pooler
from doublesix_service.cli.processes import Child, python_module
from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.jobs import postgres_queues, redis_queues
from doublesix_service.jobs.due import Lane
from doublesix_service.settings import PREFIX, Settings, SetupError

BACKLOG = 2048
COMPILING = "Compiling the bots. It is done once, and takes under a minute."


def migrate(settings: Settings) -> list[str]:
    keys = KeysFile(settings.keys_file).current()
    with connect(settings.direct_database) as connection:
        applied = schema.migrate(connection, keys)
        postgres_queues.install(connection)
    return applied


def fit_in(settings: Settings, *, webs: int = 0, workers: int = 0) -> None:
    """Before these processes start: stop on a pooler or a broker that they could not use."""
    pooler.fit(settings, webs, workers)
    if settings.broker_url:
        redis_queues.check(settings.broker_url)


def check_ready(settings: Settings) -> None:
    keys = KeysFile(settings.keys_file).current()
    with connect(settings.database) as connection:
        schema.check(connection, keys)
    if settings.direct_database_url:
        with connect(settings.direct_database_url) as connection:
            schema.check(connection, keys)


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use on {host}. Free it, or choose another with {option}."
            raise SetupError(message) from None
        raise SetupError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def web(listener: socket.socket, processes: int) -> Child:
    command = python_module(
        "doublesix_service.http.server.gunicorn_app", listener.fileno(), processes
    )
    return Child("web", command, {"pass_fds": [listener.fileno()]})


def exporters(settings: Settings, cleanup: ExitStack) -> list[Child]:
    """One, if metrics are wanted. Call it before starting the processes that it is to count."""
    if settings.metrics_address is None:
        return []
    listener = cleanup.enter_context(listen(*settings.metrics_address, f"{PREFIX}METRICS_ADDRESS"))
    folder = cleanup.enter_context(TemporaryDirectory(prefix="doublesix-metrics-"))
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    print(f"Metrics: {url_of(listener)}/metrics", file=sys.stderr)
    command = python_module("doublesix_service.worker.exporter", listener.fileno())
    return [Child("exporter", command, {"pass_fds": [listener.fileno()]})]


def compiler() -> Child:
    """Run to its end before the workers, so that they do not each compile the bots' kernel."""
    return Child("the bots' compiler", python_module("doublesix_service.bots.all_levels"))


def workers(processes: int, heartbeat: Path | None = None) -> list[Child]:
    """`processes` Celery workers for each lane, and the sweeper."""
    quiet = {"stdout": subprocess.DEVNULL}
    celery = [
        Child(
            f"{lane} worker {n + 1}", python_module("doublesix_service.worker.tasks", lane), quiet
        )
        for lane in Lane
        for n in range(processes)
    ]
    beat = [heartbeat] if heartbeat else []
    sweeper = Child("sweeper", python_module("doublesix_service.worker.sweeper", *beat))
    return [*celery, sweeper]
