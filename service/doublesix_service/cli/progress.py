"""Running `audit`'s and `rebuild`'s passes, with progress bars and a bookmark to resume from."""

import fcntl
import json
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from doublesix_service.upkeep.passes import Batch, Fault, Pass

RESUMED_WITHIN_SECONDS = 24 * 3600


@dataclass
class Tally:
    """`failed` counts what was found to be wrong, and `unproven` what could not be checked."""

    done: int = 0
    failed: int = 0
    unproven: int = 0
    cursor: str | None = None

    def add(self, batch: Batch) -> None:
        self.done, self.cursor = self.done + batch.size, batch.cursor or self.cursor
        for fault in batch.faults:
            print(fault.subject, fault.text, flush=True)
            self.failed += fault.is_proved
            self.unproven += not fault.is_proved


def run(passes: Sequence[Pass], bookmark: Path, purpose: str, *, restart: bool) -> list[Tally]:
    """Prints each fault. A run resumes only one that had the same `purpose`."""
    tallies = {each.name: Tally() for each in passes}
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bars = Progress(*columns, console=Console(stderr=True), redirect_stdout=sys.stdout.isatty())
    with ExitStack() as cleanup:
        journal = _opened(bookmark, cleanup)
        for name, batch in _done_before(journal, purpose, restart):
            tallies[name].add(batch)
        cleanup.enter_context(bars)
        for each in passes:
            tally = tallies[each.name]
            bar = bars.add_task(
                each.name, total=each.total, completed=tally.done, visible=bool(each.total)
            )
            for batch in each.batches(tally.cursor):
                if batch.cursor:
                    _note(journal, [each.name, *batch])
                tally.add(batch)
                bars.advance(bar, batch.size)
        journal.truncate(0)
    return list(tallies.values())


def _opened(bookmark: Path, cleanup: ExitStack) -> IO[bytes]:
    """A run that cannot have the bookmark to itself goes without."""
    with suppress(OSError):
        journal = cleanup.enter_context(bookmark.open("a+b"))
        fcntl.flock(journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return journal
    click.echo(f"{bookmark} is in use or cannot be written, so this run cannot resume.", err=True)
    return cleanup.enter_context(tempfile.TemporaryFile("a+b"))


def _done_before(journal: IO[bytes], purpose: str, restart: bool) -> Iterator[tuple[str, Batch]]:
    """The batches of a run that was cut off. The journal is left ready for the next."""
    journal.seek(0)
    end = 0
    # A power cut can leave half a line.
    with suppress(ValueError, TypeError):
        its_purpose, begun = json.loads(journal.readline())
        if not restart and its_purpose == purpose and time.time() < begun + RESUMED_WITHIN_SECONDS:
            click.echo(f"Resuming the run of {time.ctime(begun)}. --restart starts over.", err=True)
            end = journal.tell()
            while (line := journal.readline()).endswith(b"\n"):
                name, cursor, size, faults = json.loads(line)
                yield name, Batch(cursor, size, list(map(Fault._make, faults)))
                end = journal.tell()
    journal.truncate(end)
    if not end:
        _note(journal, [purpose, time.time()])


def _note(journal: IO[bytes], line: object) -> None:
    journal.write(json.dumps(line).encode() + b"\n")
    journal.flush()
