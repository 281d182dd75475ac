"""`arena`, which needs no server or database."""

import json
import time
from pathlib import Path
from shlex import quote
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from doublesix_service.arena.memory_table import MemoryTable
from doublesix_service.arena.tally import Tally
from doublesix_service.cli.series import Running, running, series_flags
from doublesix_service.rules.games.catalogue import options_of, ruleset_for

_FAULTS = {
    "illegal_move": "illegal answers",
    "timeout": "late answers",
    "bad_response": "broken answers",
    "unreachable": "failed calls",
}


@click.command()
@click.argument("first")
@click.argument("second")
@click.argument("others", nargs=-1)
@series_flags
@click.option(
    "--save-lost",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each match that FIRST lost, for `doublesix replay`.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    first: str,
    second: str,
    others: tuple[str, ...],
    save_lost: Path | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Play bots against each other on mirrored deals.

    Each is a level from 1 to 10, a push bot's URL, or a Python function (module:function or
    file.py:function) that takes a view and gives {"tile": ..., "end": ...}. FIRST holds one side,
    and SECOND all the others. With OTHERS, each has one seat, in order of play.
    """
    if save_lost:
        save_lost.mkdir(parents=True, exist_ok=True)
    with running([first, second, *others], _if_lost if save_lost else None, **flags) as run:
        result = _result(run, save_lost)
    if as_json:
        click.echo(json.dumps(result))
    else:
        _print(result)


def _if_lost(table: MemoryTable, tally: Tally) -> dict[str, Any] | None:
    return None if tally.wins else table.export()


def _result(run: Running, folder: Path | None) -> dict[str, Any]:
    series, matches, results = run
    totals, saved, progress = [Tally() for _ in series.contestants], [], Console(stderr=True)
    began, quiet = time.monotonic(), not progress.is_terminal
    shown = track(results, "Playing", matches, console=progress, transient=True, disable=quiet)
    for number, (tallies, lost) in enumerate(shown, 1):
        for total, tally in zip(totals, tallies, strict=True):
            total.add(tally)
        if folder and lost:
            saved.append(folder / f"{series.ruleset.name}-{series.seed}-{number}.json")
            saved[-1].write_text(json.dumps(lost))
    return {
        "ruleset": series.ruleset.name,
        "options": options_of(series.ruleset),
        "seed": series.seed,
        "matches": matches,
        "hands": totals[0].hands,
        "seconds": round(time.monotonic() - began, 2),
        "contestants": [
            {"name": contestant.name} | total.summary()
            for contestant, total in zip(series.contestants, totals, strict=True)
        ],
        "saved": list(map(str, saved)),
    }


def _print(result: dict[str, Any]) -> None:
    console, entrants = Console(markup=False, highlight=False, emoji=False), result["contestants"]
    title = "{ruleset}: {matches} matches, {hands} hands, {seconds} s. --seed {seed} repeats them."
    click.echo(title.format(**result))
    table = Table("", box=box.SIMPLE_HEAD)
    for each in entrants:
        table.add_column(each["name"], justify="right", overflow="fold")
    rows = {
        "matches won": "{win_rate:.1%}",
        "95% interval": "{interval[0]:.1%} to {interval[1]:.1%}",
        "hands won": "{hand_win_rate:.1%}",
        "points a hand": "{points_per_hand:.2f}",
        "ms a move": "{ms_per_move[mean]:.2f}",
        "slowest move, ms": "{ms_per_move[max]:.1f}",
        **{label: f"{{faults[{kind}]}}" for kind, label in _FAULTS.items()},
        "forfeits": "{forfeits}",
    }
    for label, form in rows.items():
        table.add_row(label, *(form.format(**each) for each in entrants))
    console.print(table)
    game = ruleset_for(result["ruleset"], result["options"])
    if game.parts.finish.lowest_wins:
        click.echo("In this game the lowest score wins, so fewer points a hand are better.")
    if len(game.sides) > len(entrants):
        click.echo("The second column is for one of the other seats. A shared win counts for each.")
    for each in entrants:
        for kind, detail in each["first_faults"].items():
            click.echo(f"{each['name']}, the first of its {_FAULTS[kind]}: {detail}")
    if saved := result["saved"]:
        click.echo(f"Lost matches saved: {len(saved)}. Try: doublesix replay {quote(saved[0])}")
