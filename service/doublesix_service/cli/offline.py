"""`verify` and `replay`, which need only a file."""

import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO, TypeVar

import click

from doublesix_service.audit import files
from doublesix_service.audit.failures import Failure, Unusable
from doublesix_service.audit.report import Report, reports
from doublesix_service.audit.tournaments import TournamentVerification, verify_tournament
from doublesix_service.audit.verification import Verification, unproved, verify
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.cli import diagrams
from doublesix_service.extras import MissingExtra, needing
from doublesix_service.messages.catalogue import to_json, words
from doublesix_service.messages.languages import LANGUAGES, of_locale
from doublesix_service.messages.message import Message, paragraph
from doublesix_service.rules.deal import LAST_HAND
from doublesix_service.rules.games.catalogue import UnknownGame

Content = TypeVar("Content")

TRUE, FALSE, NO_LOG, UNPROVED = 0, 1, 2, 3

keys_option = click.option(
    "--keys", type=click.File("rb"), metavar="JWKS_FILE", help="The saved answer of GET /v1/keys."
)
language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=lambda: of_locale(os.environ),
    expose_value=False,
    callback=lambda context, _, language: context.meta.update(language=language),
    help="The language to print in. By default, the locale's.",
)


class BadFile(click.ClickException):
    exit_code = NO_LOG

    def __init__(self, file: BinaryIO, fault: Message) -> None:
        super().__init__(f"{click.format_filename(file.name)}: {_words(fault)}")


@click.command("verify")
@click.argument("file", type=click.File("rb"))
@click.argument("tables", type=click.File("rb", lazy=True), nargs=-1)
@keys_option
@click.option("--receipt", type=click.File("rb"), help="A receipt, or a view that holds one.")
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def verify_command(
    file: BinaryIO,
    tables: Sequence[BinaryIO],
    keys: BinaryIO | None,
    receipt: BinaryIO | None,
    as_json: bool,
) -> None:
    """Check an exported log: its chain, signatures, deals and every move.

    For a tournament's export it checks the draw, the pairings and the standings, and each result
    against its table's log if that is among TABLES.

    Exits 0 for a true, complete log under the given keys; 1 for a false one; 2 for a file that is
    no log, or that needs a newer doublesix or one of its extras; 3 for one that is sound but is
    incomplete, or was checked only against its own keys.
    """
    export = _read(file, files.read_export)
    result: Verification | TournamentVerification
    if isinstance(export, files.Log):
        if tables:
            raise BadFile(file, Message("file_takes_no_tables"))
        result = _verified(file, export, keys, receipt)
        print_verdict = partial(_print_verdict, export, result, receipt is not None)
    else:
        if receipt:
            raise BadFile(file, Message("file_is_tournament"))
        # Its pairings are checked with rustworkx, which brings numpy.
        with _checkable(file), needing("bots", "Checking a Swiss tournament"):
            result = verify_tournament(export, _trusted(keys), map(_table_log, tables))
        print_verdict = partial(_print_tournament, result)
    if as_json:
        click.echo(to_json(result.as_json(), _language()))
    else:
        print_verdict()
    proved = result.complete and result.keys_trusted
    sys.exit(FALSE if result.failure else TRUE if proved else UNPROVED)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--hand", type=click.IntRange(1), metavar="N", help="Show only this hand.")
@keys_option
@language_option
def replay(file: BinaryIO, hand: int | None, keys: BinaryIO | None) -> None:
    """Show an exported log's ended hands, step by step, with every tile face up.

    Exits 1 if the log is false.
    """
    log = _read(file, files.read_log)
    result = _verified(file, log, keys, None)
    if hand and hand > result.hands:
        raise BadFile(file, Message("file_lacks_hand", {"hand": hand, "ended": result.hands}))
    for report in reports(log.entries, [hand] if hand else range(LAST_HAND + 1)):
        _print_hand(report)
    _print_verdict(log, result, with_receipt=False)
    sys.exit(FALSE if result.failure else TRUE)


def _verified(
    file: BinaryIO, log: files.Log, keys: BinaryIO | None, receipt: BinaryIO | None
) -> Verification:
    with _checkable(file):
        return verify(log, _trusted(keys), _read(receipt, files.read_receipt) if receipt else None)


@contextmanager
def _checkable(file: BinaryIO) -> Iterator[None]:
    try:
        yield
    except UnknownGame as error:
        raise BadFile(file, error.message) from None
    except MissingExtra as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(NO_LOG)


def _trusted(keys: BinaryIO | None) -> KeySet | None:
    return _read(keys, files.read_keys) if keys else None


def _table_log(file: BinaryIO) -> files.Log:
    """Closed at once, since a tournament can have more tables than a process may have files."""
    with file:
        return _read(file, files.read_log)


def _read(file: BinaryIO, reader: Callable[[bytes], Content]) -> Content:
    try:
        return reader(file.read(files.MAX_FILE_BYTES + 1))
    except Unusable as error:
        raise BadFile(file, error.message) from None


def _print_verdict(log: files.Log, result: Verification, with_receipt: bool) -> None:
    if result.failure:
        _print_failure(result.failure)
        return
    proved = result.complete and result.keys_trusted
    verdict = Message(
        "printed_true" if proved else "printed_sound",
        {"events": result.events, "hands": result.hands},
    )
    click.secho(_words(verdict), fg="green" if proved else "yellow", bold=True)
    of_receipt = [Message("printed_receipt")] if with_receipt else []
    _print_wrapped(paragraph([Message("printed_checked"), *of_receipt]))
    _print_wrapped(Message("printed_unproved"))
    for limit in unproved(log, result, with_receipt):
        _print_wrapped(limit, "  - ")


def _print_tournament(result: TournamentVerification) -> None:
    if result.failure:
        _print_failure(result.failure)
        return
    proved = result.complete and result.keys_trusted
    verdict = Message(
        "printed_true_tournament" if proved else "printed_sound_tournament",
        {"events": result.events},
    )
    click.secho(_words(verdict), fg="green" if proved else "yellow", bold=True)
    counts = {"tables": result.tables, "results": result.results, "rulings": result.rulings}
    _print_wrapped(Message("printed_tournament_checked", counts))
    if not result.keys_trusted:
        _print_wrapped(Message("printed_unproved"))
        _print_wrapped(Message("unproved_signer"), "  - ")
    if not result.complete:
        _print_wrapped(Message("printed_tournament_unended"))


def _print_failure(failure: Failure) -> None:
    verdict = Message("printed_false", {"check": failure.check, "seq": failure.seq})
    click.secho(_words(verdict), fg="red", bold=True)
    _print_wrapped(failure.message)


def _print_hand(report: Report) -> None:
    click.secho(_words(Message("printed_hand", {"hand": report["hand"]})), bold=True)
    layout = None
    for step in report["steps"]:
        # Shown even when the chain is broken, so the time may be any text.
        time = re.sub("[^0-9:]", "?", step["at"][11:19])
        _print_wrapped(step["text"], f"{step['seq']:>5}  {time:8}  ")
        layout = step["layout"]
        if step["type"] == "hand_started":
            for seat, tiles in enumerate(step["hands"]):
                held = Message("printed_held", {"seat": seat, "held": diagrams.inline(tiles)})
                _print_wrapped(held, " " * 17)
            whole = report["steps"][-1]["type"] == "hand_ended"
            if whole and (rest := report["deal"][sum(map(len, step["hands"])) :]):
                undealt = Message("printed_undealt", {"undealt": diagrams.inline(rest)})
                _print_wrapped(undealt, " " * 17)
    if layout:
        click.echo("\n".join(diagrams.layout_lines(layout, shutil.get_terminal_size().columns)))
    _print_wrapped(report["explanation"])
    click.echo()


def _language() -> str:
    return str(click.get_current_context().meta["language"])


def _words(message: Message) -> str:
    return words(message, _language())


def _print_wrapped(message: Message, lead: str = "") -> None:
    # Wrapped only for a person, so that a script can search for a whole sentence.
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    text, indent = _words(message), " " * len(lead)
    click.echo(
        textwrap.fill(
            text, width, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
        )
    )
