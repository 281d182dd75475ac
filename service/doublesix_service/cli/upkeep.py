"""The operator's commands that go over every table and tournament."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from doublesix_service.audit.failures import Failure
from doublesix_service.audit.files import Log, TournamentLog
from doublesix_service.audit.tournaments import verify_tournament
from doublesix_service.cli import parts, pooler
from doublesix_service.cli.databases import with_database
from doublesix_service.cli.options import data_dir_option
from doublesix_service.cli.upgrade import rebuilt
from doublesix_service.ledger import reads, streams
from doublesix_service.ledger.streams import Kind
from doublesix_service.messages.catalogue import words
from doublesix_service.ratings import ratings
from doublesix_service.rules.games.catalogue import UnknownGame
from doublesix_service.settings import Settings
from doublesix_service.tournaments.store import Unreadable
from doublesix_service.wiring.core import Core


@click.command()
@data_dir_option
def audit() -> None:
    """Verify every table and tournament, and list those that fail. Exits 1 if any does."""
    with opened_services() as services:

        def in_table(table_id: str) -> Failure | None:
            return services.evidence.examine(table_id)[1].failure

        def in_tournament(tournament_id: str) -> Failure | None:
            with services.database.connection() as connection:
                entries = reads.entries(connection, tournament_id)
            keys = services.keys.current().public
            return verify_tournament(TournamentLog(Log(tournament_id, keys, entries)), keys).failure

        tables, failed = _each_table(services, "Verifying", partial(_in_words, in_table))
        click.echo(f"Tables verified: {tables}. Failed: {failed}.")
        failed += _each_tournament(services, "verified", partial(_in_words, in_tournament))
    sys.exit(bool(failed))


def _in_words(failure_in: Callable[[str], Failure | None], log_id: str) -> str | None:
    try:
        failure = failure_in(log_id)
    except UnknownGame as unknown:
        return f"not verified: {words(unknown.message)}"
    if failure is None:
        return None
    return f"{failure.check} at event {failure.seq}: {words(failure.message)}"


@click.command()
@data_dir_option
def rebuild() -> None:
    """Make the read models again from the log. Safe while the service runs."""
    with opened_services() as services:

        def fault_in_tournament(tournament_id: str) -> str | None:
            try:
                services.tournament_store.rebuild(tournament_id)
            except Unreadable as unreadable:
                return f"left as it was: {unreadable.detail}"
            return None

        tables, failed = _each_table(services, "Rebuilding", partial(rebuilt, services))
        ratings.rebuild(services.database)
        click.echo(f"Tables rebuilt: {tables - failed}. Failed: {failed}.")
        failed += _each_tournament(services, "rebuilt", fault_in_tournament)
    sys.exit(bool(failed))


def _each_tournament(services: Core, done: str, fault_in: Callable[[str], str | None]) -> int:
    """How many had a fault. It prints nothing where there is no tournament."""
    ids = list(streams.ids(services.database, Kind.TOURNAMENT))
    faults = [f"{id_} {fault}" for id_ in ids if (fault := fault_in(id_))]
    if ids:
        summary = f"Tournaments {done}: {len(ids) - len(faults)}. Failed: {len(faults)}."
        click.echo("\n".join([*faults, summary]))
    return len(faults)


def _each_table(
    services: Core, doing: str, fault_in: Callable[[str], str | None]
) -> tuple[int, int]:
    """How many tables there were, and how many had a fault, which is printed."""
    tables = failed = 0
    with services.database.connection() as connection:
        total = streams.count(connection, Kind.TABLE)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    on_screen = sys.stdout.isatty()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=on_screen) as progress:
        ids = streams.ids(services.database, Kind.TABLE)
        for table_id in progress.track(ids, total, description=doing):
            tables += 1
            if fault := fault_in(table_id):
                failed += 1
                print(f"{table_id} {fault}")
    return tables, failed


@contextmanager
def opened_services() -> Iterator[Core]:
    with with_database(Settings.read(os.environ)) as settings:
        settings = pooler.fit(settings)
        parts.check_ready(settings)
        with closing(Core(settings)) as services:
            yield services
