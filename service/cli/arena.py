"""`arena`, which needs no server or database."""

import json
import secrets
import time
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from shlex import quote
from typing import Any

import click
import psutil
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from standardwebhooks import Webhook
from standardwebhooks.webhooks import EmptyWebhookSecretError

from service.arena.contestants import Unfit, contestant_named
from service.arena.series import Series
from service.arena.tally import Tally
from service.cli.game_options import chosen_game, option_flag
from service.rules.games.catalogue import RULESETS, options_of, ruleset_for
from service.webhooks.signatures import new_secret

MAX_MATCHES = 100_000

_FAULTS = {
    "illegal_move": "illegal answers",
    "timeout": "late answers",
    "bad_response": "broken answers",
    "unreachable": "failed calls",
}


@click.command()
@click.argument("first")
@click.argument("second")
@click.option(
    "--ruleset",
    type=click.Choice(list(RULESETS), case_sensitive=False),
    default="draw",
    show_default=True,
)
@option_flag
@click.option(
    "--matches",
    type=click.IntRange(1, MAX_MATCHES),
    default=200,
    show_default=True,
    help="Rounded up, so that each set of deals is played from every side.",
)
@click.option("--seed", type=click.IntRange(0, 2**53), help="Repeat the run that printed it.")
@click.option("--processes", type=click.IntRange(1, 256), help="[default: one for each core]")
@click.option(
    "--secret",
    envvar="WEBHOOK_SECRET",
    show_envvar=True,
    help="The webhook_secret that a push bot checks its calls with.",
)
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
    ruleset: str,
    options: tuple[str, ...],
    matches: int,
    seed: int | None,
    processes: int | None,
    secret: str | None,
    save_lost: Path | None,
    as_json: bool,
) -> None:
    """Play two bots against each other on mirrored deals.

    Each is a level from 1 to 10, a push bot's URL, or a Python function (module:function or
    file.py:function) that takes a view and gives {"tile": ..., "end": ...}. FIRST holds one side,
    and SECOND all the others.
    """
    seed = secrets.randbelow(10**9) if seed is None else seed
    try:
        contestants = [contestant_named(name, _usable(secret)) for name in (first, second)]
        series = Series(
            chosen_game(ruleset, options), (contestants[0], contestants[1]), seed, bool(save_lost)
        )
        result = _result(series, series.mirrored(matches), processes or _cores(), save_lost)
    except Unfit as error:
        raise click.UsageError(str(error)) from None
    except BrokenProcessPool:
        raise click.ClickException("A contestant crashed the process that it ran in.") from None
    if as_json:
        click.echo(json.dumps(result))
    else:
        _print(result)


def _cores() -> int:
    process = psutil.Process()
    return (
        len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count() or 1
    )


def _usable(secret: str | None) -> str:
    try:
        Webhook(secret := (secret or new_secret()).strip())
    except (ValueError, EmptyWebhookSecretError):
        raise click.UsageError("The secret must be a bot's webhook_secret: whsec_…") from None
    return secret


def _result(series: Series, matches: int, processes: int, folder: Path | None) -> dict[str, Any]:
    totals, saved, progress = (Tally(), Tally()), [], Console(stderr=True)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    with series.running(matches, processes) as results:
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
    console, both = Console(markup=False, highlight=False, emoji=False), result["contestants"]
    title = "{ruleset}: {matches} matches, {hands} hands, {seconds} s. --seed {seed} repeats them."
    click.echo(title.format(**result))
    table = Table("", box=box.SIMPLE_HEAD)
    for each in both:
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
        table.add_row(label, *(form.format(**each) for each in both))
    console.print(table)
    game = ruleset_for(result["ruleset"], result["options"])
    if game.parts.finish.lowest_wins:
        click.echo("In this game the lowest score wins, so fewer points a hand are better.")
    if len(game.sides) > 2:
        click.echo("The second column is for one of the other seats. A shared win counts for each.")
    for each in both:
        for kind, detail in each["first_faults"].items():
            click.echo(f"{each['name']}, the first of its {_FAULTS[kind]}: {detail}")
    if saved := result["saved"]:
        click.echo(f"Lost matches saved: {len(saved)}. Try: doublesix replay {quote(saved[0])}")
