"""`--option NAME=VALUE`, for the commands that set up a game."""

import json
from typing import Any

import click

from doublesix_service.messages.catalogue import words
from doublesix_service.rules.games.catalogue import RULESETS, ruleset_for
from doublesix_service.rules.options import Group, Wholes
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.ruleset import Ruleset

option_flag = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="One of the game's options, such as target=50, bonus.key=2 or hand_prizes=50,25.",
)


def chosen_game(name: str, options: tuple[str, ...]) -> Ruleset:
    chosen: dict[str, Any] = {}
    kinds = Group(RULESETS[name]).members()
    for option in options:
        path, _, text = map(str.strip, option.partition("="))
        group, dot, member = path.partition(".")
        others = chosen[group] if isinstance(chosen.get(group), dict) else {}
        if isinstance(kinds.get(path), Wholes):
            text = f"[{text.strip('[]')}]"
        chosen[group] = others | {member: _value(text)} if dot else _value(text)
    try:
        return ruleset_for(name, chosen)
    except Invalid as error:
        path, [fault] = next(iter(error.faults.items()))
        raise click.UsageError(
            f"--option {path.removeprefix('options.')}: {words(fault)}"
        ) from None


def _value(text: str) -> Any:
    try:
        return json.loads(text.lower())
    except (ValueError, RecursionError):
        return text.lower()
