"""The flags that set up a series in the arena, for `arena` and `dataset`."""

import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import click
from standardwebhooks import Webhook
from standardwebhooks.webhooks import EmptyWebhookSecretError

from doublesix_service.arena.contestants import Unfit, contestant_named
from doublesix_service.arena.memory_table import MemoryTable
from doublesix_service.arena.series import Played, Series
from doublesix_service.arena.tally import Tally
from doublesix_service.arena.workers import Crashed
from doublesix_service.cli.game_options import chosen_game, option_flag
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.webhooks.signatures import new_secret

Command = TypeVar("Command", bound=Callable[..., Any])

MAX_MATCHES = 100_000

_FLAGS = [
    click.option(
        "--ruleset",
        type=click.Choice(list(RULESETS), case_sensitive=False),
        default="draw",
        show_default=True,
    ),
    option_flag,
    click.option(
        "--matches",
        type=click.IntRange(1, MAX_MATCHES),
        default=200,
        show_default=True,
        help="Rounded up, so that each set of deals is played from every side.",
    ),
    click.option("--seed", type=click.IntRange(0, 2**53), help="Repeat the run that printed it."),
    click.option("--processes", type=click.IntRange(1, 256), help="[default: one for each core]"),
    click.option(
        "--secret",
        envvar="WEBHOOK_SECRET",
        show_envvar=True,
        help="The webhook_secret that a push bot checks its calls with.",
    ),
]


class Running(NamedTuple):
    series: Series
    matches: int
    results: Iterator[Played]


def series_flags(command: Command) -> Command:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


@contextmanager
def running(
    names: Sequence[str],
    keep: Callable[[MemoryTable, Tally], object] | None,
    *,
    ruleset: str,
    options: tuple[str, ...],
    matches: int,
    seed: int | None,
    processes: int | None,
    secret: str | None,
) -> Iterator[Running]:
    seed = secrets.randbelow(10**9) if seed is None else seed
    try:
        contestants = tuple(contestant_named(name, _usable(secret)) for name in names)
        series = Series(chosen_game(ruleset, options), contestants, seed, keep)
        matches = series.mirrored(matches)
        with series.running(matches, processes or _cores()) as results:
            yield Running(series, matches, results)
    except Unfit as error:
        raise click.UsageError(str(error)) from None
    except Crashed:
        raise click.ClickException("A contestant crashed the process that it ran in.") from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _usable(secret: str | None) -> str:
    try:
        Webhook(secret := (secret or new_secret()).strip())
    except (ValueError, EmptyWebhookSecretError):
        raise click.UsageError("The secret must be a bot's webhook_secret: whsec_…") from None
    return secret
