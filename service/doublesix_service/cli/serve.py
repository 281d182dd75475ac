"""The commands that run the service.

prometheus_client decides as it is imported whether to count in files that processes share. So
each command imports the service only once `_counted` has said where those are.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import click

from doublesix_service import json_logging
from doublesix_service.cli.options import (
    data_dir_option,
    host_option,
    port_option,
    processes_option,
)
from doublesix_service.extras import needing
from doublesix_service.settings import Settings


@click.command()
@host_option
@port_option
@data_dir_option
def serve(host: str, port: int) -> None:
    """Run everything: PostgreSQL, the web server, the workers and the sweeper."""
    with _counted() as settings:
        from doublesix_service.cli import running

        running.everything(settings, host, port)


@click.command()
@click.option(
    "--ahead", is_flag=True, help="Do only the slow part, while the version before still runs."
)
@data_dir_option
def migrate(ahead: bool) -> None:
    """Bring the database's schema up to this version."""
    with _counted() as settings:
        from doublesix_service.cli import databases, parts

        if ahead:
            with databases.with_database(settings) as reached:
                applied = parts.migrate_ahead(reached)
        else:
            applied = parts.migrate(settings)
    nothing = "There is nothing to do ahead." if ahead else "The database is up to date."
    click.echo(f"Applied {', '.join(applied)}." if applied else nothing)


@click.command()
@host_option
@port_option
@processes_option
@data_dir_option
def web(host: str, port: int, processes: int) -> None:
    """Run the web server alone."""
    with _counted() as settings:
        from doublesix_service.cli import running

        running.web(settings, host, port, processes)


@click.command()
@processes_option
@click.option(
    "--heartbeat",
    type=click.Path(dir_okay=False),
    help="A file to touch after every sweep, for a health check.",
)
@data_dir_option
def worker(processes: int, heartbeat: str | None) -> None:
    """Run the Celery workers and the sweeper alone."""
    with _counted() as settings:
        from doublesix_service.cli import running

        running.worker(settings, processes, heartbeat)


@contextmanager
def _counted() -> Iterator[Settings]:
    settings = Settings.read(os.environ)
    json_logging.configure(settings.log_level)
    command = click.get_current_context().command_path
    with needing("server", f"`{command}`"), ExitStack() as cleanup:
        if settings.metrics_address:
            folder = cleanup.enter_context(TemporaryDirectory(prefix="doublesix-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield settings
