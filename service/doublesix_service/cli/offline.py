"""`verify` and `replay`, which need only a file."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import BinaryIO, TypeVar

import click

from doublesix_service.audit import files
from doublesix_service.audit.failures import NewerFormat, Unusable
from doublesix_service.audit.report import reports
from doublesix_service.audit.tournaments import TournamentVerification, verify_tournament
from doublesix_service.audit.verdicts import Findings, Verdict
from doublesix_service.audit.verification import of_a_newer_format, verify
from doublesix_service.chain.public_keys import KeySet
from doublesix_service.cli import printing
from doublesix_service.extras import MissingExtra, needing
from doublesix_service.messages.catalogue import to_json
from doublesix_service.messages.languages import LANGUAGES, of_locale
from doublesix_service.messages.message import Message
from doublesix_service.rules.deal import LAST_HAND

Content = TypeVar("Content")

EXIT_CODES = {Verdict.VERIFIED: 0, Verdict.FAILED: 1, Verdict.UNKNOWN: 2, Verdict.UNPROVEN: 3}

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
    exit_code = 2

    def __init__(self, file: BinaryIO, fault: Message) -> None:
        super().__init__(f"{click.format_filename(file.name)}: {printing.in_words(fault)}")


@click.command("verify")
@click.argument("file", type=click.File("rb"))
@click.argument("tables", type=click.File("rb", lazy=True), nargs=-1)
@keys_option
@click.option("--receipt", type=click.File("rb"), help="A receipt, or a view that holds one.")
@click.option("--inclusion", type=click.File("rb"), help="The saved answer of GET .../inclusion.")
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def verify_command(
    file: BinaryIO,
    tables: Sequence[BinaryIO],
    keys: BinaryIO | None,
    receipt: BinaryIO | None,
    inclusion: BinaryIO | None,
    as_json: bool,
) -> None:
    """Check an exported log: its chain, signatures, deals and every move.

    For a tournament's export it checks the draw, the pairings and the standings, and each result
    against its table's log if that is among TABLES.

    Exits 0 if it is verified, and 1 if a check failed. Exits 2 for a file that is no log, or that
    needs a newer doublesix or one of its extras. Exits 3 if it is unproven: nothing failed, but it
    is incomplete or was checked only against its own keys.
    """
    export = _read(file, _export_unless_newer)
    trusted, proof = _given(keys, files.read_keys), _given(inclusion, files.read_inclusion)
    kept = _given(receipt, files.read_receipt)
    result: Findings
    if isinstance(export, NewerFormat):
        result = of_a_newer_format(export, trusted)
    elif isinstance(export, files.Log):
        if tables:
            raise BadFile(file, Message("file_takes_no_tables"))
        result = verify(export, trusted, kept, proof)
        tell = partial(printing.print_log, export, result, kept, proof)
    else:
        if receipt:
            raise BadFile(file, Message("file_is_tournament"))
        result = _verified_tournament(export, trusted, tables, proof)
        tell = partial(printing.print_tournament, result, proof)
    if as_json:
        click.echo(to_json(result.as_json(), printing.language()))
    else:
        _refuse_if_unknown(file, result)
        tell()
    sys.exit(EXIT_CODES[result.verdict])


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
    result = verify(log, _given(keys, files.read_keys))
    _refuse_if_unknown(file, result)
    if hand and hand > result.hands:
        raise BadFile(file, Message("file_lacks_hand", {"hand": hand, "ended": result.hands}))
    for report in reports(log.entries, [hand] if hand else range(LAST_HAND + 1)):
        printing.print_hand(report)
    printing.print_log(log, result)
    sys.exit(bool(result.failure))


def _export_unless_newer(content: bytes) -> files.Log | files.TournamentLog | NewerFormat:
    try:
        return files.read_export(content)
    except NewerFormat as newer:
        return newer


def _verified_tournament(
    export: files.TournamentLog,
    trusted: KeySet | None,
    tables: Sequence[BinaryIO],
    proof: files.Inclusion | None,
) -> TournamentVerification:
    try:
        # Its pairings are checked with rustworkx, which brings numpy.
        with needing("bots", "Checking a Swiss tournament"):
            return verify_tournament(export, trusted, map(_table_log, tables), proof)
    except MissingExtra as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(BadFile.exit_code)


def _refuse_if_unknown(file: BinaryIO, result: Findings) -> None:
    if result.unchecked and result.verdict is Verdict.UNKNOWN:
        raise BadFile(file, result.unchecked.message)


def _given(file: BinaryIO | None, reader: Callable[[bytes], Content]) -> Content | None:
    return _read(file, reader) if file else None


def _table_log(file: BinaryIO) -> files.Log:
    """Closed at once, since a tournament can have more tables than a process may have files."""
    with file:
        return _read(file, files.read_log)


def _read(file: BinaryIO, reader: Callable[[bytes], Content]) -> Content:
    try:
        return reader(file.read(files.MAX_FILE_BYTES + 1))
    except Unusable as error:
        raise BadFile(file, error.message) from None
