"""The database that an operator's command works on."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from doublesix_service.cli import data_folder
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.processes import Supervisor
from doublesix_service.settings import Settings
from doublesix_service.variables import SetupError


def has_database(settings: Settings) -> bool:
    return settings.database_url is not None or PrivatePostgres(settings.data_dir).folder.exists()


@contextmanager
def with_database(settings: Settings, *, may_create: bool = False) -> Iterator[Settings]:
    """The database that is set, or else the data folder's, which is started if need be."""
    if settings.database_url is not None:
        yield settings
        return
    postgres = PrivatePostgres(settings.data_dir)
    if not (may_create or postgres.folder.exists()):
        raise SetupError(
            f"There is no database in {settings.data_dir}. Give the folder that `serve` "
            "uses with --data-dir, or set DOUBLESIX_DATABASE_URL."
        )
    with ExitStack() as cleanup, ExitStack() as children:
        if not postgres.is_running():
            cleanup.enter_context(data_folder.locked(settings.data_dir))
            roster = settings.data_dir / data_folder.ROSTER
            postgres.start(children.enter_context(Supervisor(roster)), cleanup)
        yield replace(settings, database_url=postgres.url)
