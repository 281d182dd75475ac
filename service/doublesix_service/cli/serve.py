"""The commands that run the service."""

import os
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

import click

from doublesix_service import json_logging
from doublesix_service.cli import data_folder, parts
from doublesix_service.cli.options import (
    data_dir_option,
    host_option,
    port_option,
    processes_option,
)
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.processes import Supervisor
from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.settings import OPERATOR_KEY_FILE, PREFIX, Settings


@click.command()
@host_option
@port_option
@data_dir_option
def serve(host: str, port: int) -> None:
    """Run everything: PostgreSQL, the web server, the workers and the sweeper."""
    settings = _settings()
    with ExitStack() as cleanup:
        cleanup.enter_context(data_folder.locked(settings.data_dir))
        with Supervisor(settings.data_dir / data_folder.ROSTER) as supervisor:
            supervisor.stop_on_signals()
            listener = cleanup.enter_context(parts.listen(host, port))
            supervisor.start(compiler := parts.compiler())
            if settings.database_url is None:
                database = PrivatePostgres(settings.data_dir).start(supervisor, cleanup)
                os.environ[f"{PREFIX}DATABASE_URL"] = database
            _prepare(Settings.read(os.environ))
            supervisor.wait_for_end(compiler.name, parts.COMPILING)
            for child in (
                *parts.exporters(settings, cleanup),
                parts.web(listener, 1),
                *parts.workers(1),
            ):
                supervisor.start(child)
            url = parts.url_of(listener)
            supervisor.wait_until("web", lambda: _is_ready(url))
            _announce(url, settings)
            supervisor.keep_running()
            listener.close()


@click.command()
@data_dir_option
def migrate() -> None:
    """Bring the database's schema up to this version."""
    applied = parts.migrate(_settings())
    click.echo(f"Applied {', '.join(applied)}." if applied else "The database is up to date.")


@click.command()
@host_option
@port_option
@processes_option
@data_dir_option
def web(host: str, port: int, processes: int) -> None:
    """Run the web server alone."""
    parts.fit_in(settings := _settings(), webs=processes)
    parts.check_ready(settings)
    with ExitStack() as cleanup, Supervisor() as supervisor:
        supervisor.stop_on_signals()
        listener = cleanup.enter_context(parts.listen(host, port))
        for child in (*parts.exporters(settings, cleanup), parts.web(listener, processes)):
            supervisor.start(child)
        click.echo(f"doublesix web is listening at {parts.url_of(listener)}")
        supervisor.keep_running()
        # So that a load balancer is refused at once, while the requests under way finish.
        listener.close()


@click.command()
@processes_option
@click.option(
    "--heartbeat",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A file to touch after every sweep, for a health check.",
)
@data_dir_option
def worker(processes: int, heartbeat: Path | None) -> None:
    """Run the Celery workers and the sweeper alone."""
    parts.fit_in(settings := _settings(), workers=processes)
    parts.check_ready(settings)
    if heartbeat:
        heartbeat.touch()
    with ExitStack() as cleanup, Supervisor() as supervisor:
        supervisor.stop_on_signals()
        supervisor.start(compiler := parts.compiler())
        supervisor.wait_for_end(compiler.name, parts.COMPILING)
        for child in (*parts.exporters(settings, cleanup), *parts.workers(processes, heartbeat)):
            supervisor.start(child)
        click.echo("doublesix worker is running")
        supervisor.keep_running()


def _settings() -> Settings:
    settings = Settings.read(os.environ)
    json_logging.configure(settings.log_level)
    return settings


def _prepare(settings: Settings) -> None:
    parts.fit_in(settings, webs=1, workers=1)
    with connect(settings.database) as connection:
        is_new = schema.is_empty(connection)
    # New signing keys could not open an old database's tables: its own must be restored.
    if is_new:
        data_folder.make_missing_keys(settings)
    else:
        data_folder.make_missing_staff_keys(settings)
    parts.migrate(settings)
    parts.check_ready(settings)


def _is_ready(url: str) -> bool:
    # Not requests or urllib, which would send this through HTTP_PROXY.
    connection = HTTPConnection(urlsplit(url).netloc, timeout=1)
    try:
        connection.request("GET", "/readyz")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _announce(url: str, settings: Settings) -> None:
    variable = f"{PREFIX}OPERATOR_KEY"
    key = variable if os.environ.get(variable) else settings.data_dir / OPERATOR_KEY_FILE
    play = f"open {url} in a browser" if settings.web_app else f"doublesix play --url {url}"
    click.echo(
        f"doublesix is ready at {url}\n"
        f"  Play a match:  {play}\n"
        f"  Try the API:   {url}/docs\n"
        f"  Data folder:   {settings.data_dir}\n"
        f"  Operator key:  {key}\n"
        "Ctrl-C stops it."
    )
