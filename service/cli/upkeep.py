"""The operator's commands that go over every table."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from service.cli import parts, pooler
from service.cli.databases import with_database
from service.cli.options import data_dir_option
from service.ledger import log
from service.messages.catalogue import words
from service.ratings import ratings
from service.rules.games.catalogue import UnknownGame
from service.settings import Settings
from service.tables.rebuild import rebuild_table
from service.tables.snapshots import DamagedLog
from service.tournaments import logs as tournament_logs
from service.wiring import Services


@click.command()
@data_dir_option
def audit() -> None:
    """Verify every table in the database, and list those that fail. Exits 1 if any does."""
    with opened_services() as services:

        def fault_in(table_id: str) -> str | None:
            try:
                failure = services.evidence.examine(table_id)[1].failure
            except UnknownGame as unknown:
                return f"not verified: {words(unknown.message)}"
            if failure is None:
                return None
            return f"{failure.check} at event {failure.seq}: {words(failure.message)}"

        tables, failed = _each_table(services, "Verifying", fault_in)
    click.echo(f"Tables verified: {tables}. Failed: {failed}.")
    sys.exit(bool(failed))


@click.command()
@data_dir_option
def rebuild() -> None:
    """Make the read models again from the log. Safe while the service runs."""
    with opened_services() as services:

        def fault_in(table_id: str) -> str | None:
            try:
                rebuild_table(services.database, services.store, services.result_models, table_id)
            except UnknownGame as unknown:
                return f"left as it was: {unknown.detail}"
            except DamagedLog as damage:
                return f"left as it was: its log is damaged at event {damage.sound + 1}"
            return None

        tables, failed = _each_table(services, "Rebuilding", fault_in)
        ratings.rebuild(services.database)
        for tournament_id in _tournament_ids(services):
            try:
                services.tournament_logs.rebuild(tournament_id)
            except UnknownGame as unknown:
                print(f"{tournament_id} left as it was: {unknown.detail}")
    click.echo(f"Tables rebuilt: {tables - failed}. Failed: {failed}.")
    sys.exit(bool(failed))


def _tournament_ids(services: Services) -> list[str]:
    with services.database.connection() as connection:
        return tournament_logs.all_ids(connection)


def _each_table(
    services: Services, doing: str, fault_in: Callable[[str], str | None]
) -> tuple[int, int]:
    """How many tables there were, and how many had a fault, which is printed."""
    tables = failed = 0
    with services.database.connection() as connection:
        total = log.count_tables(connection)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    on_screen = sys.stdout.isatty()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=on_screen) as progress:
        for table_id in progress.track(log.table_ids(services.database), total, description=doing):
            tables += 1
            if fault := fault_in(table_id):
                failed += 1
                print(f"{table_id} {fault}")
    return tables, failed


@contextmanager
def opened_services() -> Iterator[Services]:
    with with_database(Settings.read(os.environ)) as settings:
        settings = pooler.fit(settings)
        parts.check_ready(settings)
        with closing(Services(settings)) as services:
            yield services
