"""Starting the parts in order, and keeping them running."""

import os
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

import click

from doublesix_service.cli import data_folder, parts
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.preload import preload_workers
from doublesix_service.cli.processes import Supervisor
from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.push import providers
from doublesix_service.settings import OPERATOR_KEY_FILE, Settings
from doublesix_service.variables import PREFIX, SetupError, is_loopback


def everything(settings: Settings, host: str, port: int) -> None:
    _check_proxies(settings, host)
    providers.configured(settings)
    with ExitStack() as cleanup:
        cleanup.enter_context(data_folder.locked(settings.data_dir))
        with Supervisor(settings.data_dir / data_folder.ROSTER) as supervisor:
            supervisor.stop_on_signals()
            listener = cleanup.enter_context(parts.listen(host, port))
            if settings.database_url is None:
                database = PrivatePostgres(settings.data_dir).start(supervisor, cleanup)
                os.environ[f"{PREFIX}DATABASE_URL"] = database
            _prepare(Settings.read(os.environ), supervisor)
            exporters = parts.exporters(settings, cleanup)
            [web] = parts.webs(listener, 1)
            preload_workers(supervisor, web)
            for child in (*exporters, *parts.workers(1)):
                supervisor.start(child)
            url = parts.url_of(listener)
            supervisor.wait_until(web.name, lambda: _is_ready(url))
            _announce(url, settings)
            supervisor.keep_running()
            listener.close()


def web(settings: Settings, host: str, port: int, processes: int) -> None:
    _check_proxies(settings, host)
    parts.fit_in(settings, webs=processes)
    parts.check_ready(settings)
    with ExitStack() as cleanup, Supervisor() as supervisor:
        supervisor.stop_on_signals()
        listener = cleanup.enter_context(parts.listen(host, port))
        for child in (*parts.exporters(settings, cleanup), *parts.webs(listener, processes)):
            supervisor.start(child)
        click.echo(f"doublesix web is listening at {parts.url_of(listener)}")
        supervisor.keep_running()
        # So that a load balancer is refused at once, while the requests under way finish.
        listener.close()


def worker(settings: Settings, processes: int, heartbeat: str | None) -> None:
    providers.configured(settings)
    parts.fit_in(settings, workers=processes)
    parts.check_ready(settings)
    if heartbeat:
        Path(heartbeat).touch()
    with ExitStack() as cleanup, Supervisor() as supervisor:
        supervisor.stop_on_signals()
        preload_workers(supervisor)
        for child in (*parts.exporters(settings, cleanup), *parts.workers(processes, heartbeat)):
            supervisor.start(child)
        click.echo("doublesix worker is running")
        supervisor.keep_running()


def _check_proxies(settings: Settings, host: str) -> None:
    if settings.trusted_proxies is not None or is_loopback(host):
        return
    raise SetupError(
        f"To listen on {host}, set {PREFIX}TRUSTED_PROXIES to the number of proxies and load "
        "balancers in front of the service, or to 0 if players reach it directly. Otherwise all "
        "who come through a proxy share its address, and so share its limits."
    )


def _prepare(settings: Settings, supervisor: Supervisor) -> None:
    parts.fit_in(settings, webs=1, workers=1)
    with connect(settings.database) as connection:
        is_new = schema.is_empty(connection)
    # New signing keys could not open an old database's tables: its own must be restored.
    if is_new:
        data_folder.make_missing_keys(settings)
    else:
        data_folder.make_missing_staff_keys(settings)
    parts.migrate(settings, supervisor)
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
