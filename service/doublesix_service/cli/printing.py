"""A verdict or a hand, in the terminal and in the language that the command was given."""

import re
import shutil
import sys
import textwrap

import click

from doublesix_service.audit import files
from doublesix_service.audit.failures import Failure
from doublesix_service.audit.report import Report
from doublesix_service.audit.tournaments import TournamentVerification
from doublesix_service.audit.verdicts import Findings, Verdict
from doublesix_service.audit.verification import Verification, unproved
from doublesix_service.cli import diagrams
from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message, paragraph


def print_log(
    log: files.Log,
    result: Verification,
    receipt: files.KeptReceipt | None = None,
    proof: files.Inclusion | None = None,
) -> None:
    if result.failure:
        _print_failure(result.failure)
        return
    size, proved = (
        {"events": result.events, "hands": result.hands},
        result.verdict is Verdict.VERIFIED,
    )
    _print_headline(Message("printed_true" if proved else "printed_sound", size), proved)
    checked = [Message("printed_checked"), *([Message("printed_receipt")] if receipt else [])]
    if receipt and receipt.entropy and receipt.entropy.seat in result.entropy_seats:
        checked.append(Message("printed_entropy", {"seat": receipt.entropy.seat}))
    _print_wrapped(paragraph([*checked, *_of_the_register(result, proof)]))
    _print_wrapped(Message("printed_unproved"))
    for limit in unproved(log, result, receipt, proof):
        _print_wrapped(limit, "  - ")


def print_tournament(result: TournamentVerification, proof: files.Inclusion | None) -> None:
    if result.failure:
        _print_failure(result.failure)
        return
    size, proved = {"events": result.events}, result.verdict is Verdict.VERIFIED
    verdict = Message("printed_true_tournament" if proved else "printed_sound_tournament", size)
    _print_headline(verdict, proved)
    counts = {"tables": result.tables, "results": result.results, "rulings": result.rulings}
    checked = Message("printed_tournament_checked", counts)
    _print_wrapped(paragraph([checked, *_of_the_register(result, proof)]))
    if not result.keys_trusted:
        _print_wrapped(Message("printed_unproved"))
        _print_wrapped(Message("unproved_signer"), "  - ")
    if not result.complete:
        _print_wrapped(Message("printed_tournament_unended"))


def _of_the_register(result: Findings, proof: files.Inclusion | None) -> list[Message]:
    if result.unchecked:
        return [result.unchecked.message]
    if proof is None:
        return []
    return [Message("printed_included", {"seq": proof.leaf.seq, "size": proof.checkpoint.size})]


def _print_headline(headline: Message, proved: bool) -> None:
    click.secho(in_words(headline), fg="green" if proved else "yellow", bold=True)


def _print_failure(failure: Failure) -> None:
    verdict = Message("printed_false", {"check": failure.check, "seq": failure.seq})
    click.secho(in_words(verdict), fg="red", bold=True)
    _print_wrapped(failure.message)


def print_hand(report: Report) -> None:
    click.secho(in_words(Message("printed_hand", {"hand": report["hand"]})), bold=True)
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


def language() -> str:
    return str(click.get_current_context().meta["language"])


def in_words(message: Message) -> str:
    return words(message, language())


def _print_wrapped(message: Message, lead: str = "") -> None:
    # Wrapped only for a person, so that a script can search for a whole sentence.
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    text, indent = in_words(message), " " * len(lead)
    click.echo(
        textwrap.fill(
            text, width, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
        )
    )
