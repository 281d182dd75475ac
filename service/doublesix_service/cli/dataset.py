"""`dataset`: decisions to learn from, out of exports, the arena or the database."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

import click
from click.core import ParameterSource
from rich.console import Console
from rich.progress import track

from doublesix_service.arena.memory_table import MemoryTable
from doublesix_service.arena.tally import Tally
from doublesix_service.audit import files
from doublesix_service.audit.failures import Unusable
from doublesix_service.audit.verification import Verification, verify
from doublesix_service.chain.entries import Entry
from doublesix_service.cli.options import data_dir_option
from doublesix_service.cli.series import running, series_flags
from doublesix_service.dataset.decisions import Row, decisions, events_in
from doublesix_service.dataset.formats import FORMATS
from doublesix_service.extras import needing
from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message

# How many matches there are, and for each its rows, or why it was left out.
Matches = tuple[int, Iterable[list[Row] | str]]


@click.command()
@click.argument("exports", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="A .jsonl or .parquet file, or - to print JSON Lines.",
)
@click.option("--database", is_flag=True, help="Take every table in the service's database.")
@data_dir_option
@click.option(
    "--arena",
    "contestants",
    multiple=True,
    metavar="CONTESTANT",
    help="Play new matches. Give it for each contestant. The flags below are those of `arena`.",
)
@series_flags
def dataset(
    exports: tuple[Path, ...],
    output: Path,
    database: bool,
    contestants: tuple[str, ...],
    **flags: Any,
) -> None:
    """Write a row for each decision of each ended hand, with no names.

    EXPORTS are exported logs, or folders of them. Exits 1 if any log had to be left out.
    """
    if sum(map(bool, [exports, database, contestants])) != 1:
        raise click.UsageError("Give one source: some exports, or --arena, or --database.")
    source_of = click.get_current_context().get_parameter_source
    if not contestants and ParameterSource.COMMANDLINE in map(source_of, flags):
        raise click.UsageError("The flags that set up matches go with --arena only.")
    write, counts = _writer_for(output), {"rows": 0, "matches": 0, "left out": 0}
    source: AbstractContextManager[Matches] = (
        _played(contestants, flags) if contestants else _stored() if database else _saved(exports)
    )
    with _replaced_when_whole(output) as file, source as (total, matches):
        console = Console(stderr=True)
        shown = track(matches, "Writing", total, console=console, disable=not console.is_terminal)
        write(_numbered(shown, counts), file)
    click.echo(" ".join(f"{what.capitalize()}: {n}." for what, n in counts.items()), err=True)
    sys.exit(bool(counts["left out"]))


def _writer_for(output: Path) -> Callable[[Iterable[Row], BinaryIO], None]:
    suffix = ".jsonl" if str(output) == "-" else output.suffix.lower()
    if suffix not in FORMATS:
        raise click.UsageError(f"--output must end in {' or '.join(FORMATS)}.")
    if suffix == ".parquet":
        with needing("parquet", "Writing Parquet"):
            import_module("pyarrow")
    return FORMATS[suffix]


@contextmanager
def _replaced_when_whole(output: Path) -> Iterator[BinaryIO]:
    if str(output) == "-":
        yield sys.stdout.buffer
        return
    part = output.with_name(f"{output.name}.part")
    try:
        with part.open("wb") as file:
            yield file
        part.replace(output)
    finally:
        part.unlink(missing_ok=True)


def _numbered(matches: Iterable[list[Row] | str], counts: dict[str, int]) -> Iterator[Row]:
    for match in matches:
        if isinstance(match, str):
            counts["left out"] += 1
            print(match, file=sys.stderr)
        elif match:
            counts["matches"] += 1
            counts["rows"] += len(match)
            yield from ({"match": counts["matches"]} | row for row in match)


@contextmanager
def _played(contestants: tuple[str, ...], flags: dict[str, Any]) -> Iterator[Matches]:
    with running(contestants, _decisions_at, **flags) as run:
        click.echo(f"--seed {run.series.seed} repeats these matches.", err=True)
        yield run.matches, (played.kept for played in run.results)


def _decisions_at(table: MemoryTable, tally: Tally) -> list[Row]:
    return decisions(table.events)


@contextmanager
def _stored() -> Iterator[Matches]:
    with needing("server", "`doublesix dataset --database`"):
        from doublesix_service.cli.upkeep import opened_services
        from doublesix_service.ledger import streams
    with opened_services() as services:
        with services.database.connection() as connection:
            total = streams.count(connection, streams.Kind.TABLE)
        ids = streams.ids(services.database, streams.Kind.TABLE)
        logs = (_verified(id_, partial(services.evidence.examine, id_)) for id_ in ids)
        yield total, map(_decisions_in, logs)


@contextmanager
def _saved(exports: tuple[Path, ...]) -> Iterator[Matches]:
    def within(path: Path) -> list[Path]:
        return sorted(path.rglob("[!.]*.json")) if path.is_dir() else [path]

    paths = list(dict.fromkeys(file for path in exports for file in within(path)))
    if not paths:
        raise click.UsageError("There is no .json file in those folders.")
    yield len(paths), map(_decisions_in, _each_table_once(paths))


def _each_table_once(paths: Iterable[Path]) -> Iterator[list[Entry] | str]:
    taken: dict[str, tuple[str, str]] = {}
    for path in paths:
        name = click.format_filename(path)
        entries = _verified(name, partial(_examine, path))
        if isinstance(entries, str):
            yield entries
        elif entries[0].hash not in taken:
            taken[entries[0].hash] = name, entries[-1].hash
            yield entries
        else:
            first, head = taken[entries[0].hash]
            if head != entries[-1].hash:
                yield f"{name}: {first} is the same table at another moment. Keep the later one."


def _examine(path: Path) -> tuple[list[Entry], Verification]:
    with path.open("rb") as file:
        found = files.read_log(file.read(files.MAX_FILE_BYTES + 1))
    return list(found.entries), verify(found)


def _verified(
    name: str, examine: Callable[[], tuple[list[Entry], Verification]]
) -> list[Entry] | str:
    try:
        entries, verification = examine()
    except Unusable as error:
        return f"{name}: {words(error.message)}"
    if failure := verification.failure:
        verdict = Message("printed_false", {"check": failure.check, "seq": failure.seq})
        return f"{name}: {words(verdict)} {words(failure.message)}"
    if verification.unchecked:
        return f"{name}: {words(verification.unchecked.message)}"
    return entries


def _decisions_in(entries: list[Entry] | str) -> list[Row] | str:
    return entries if isinstance(entries, str) else decisions(events_in(entries))
