"""Every rule set of every rules version. A table keeps the version that it was made with."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any

from service.rules.games.all_fives import AllFives
from service.rules.games.block import Block, BlockedScore
from service.rules.games.cutthroat import Bonus, Cutthroat
from service.rules.games.draw import Draw
from service.rules.games.partner_block import PartnerBlock
from service.rules.refusals import Invalid
from service.rules.ruleset import Ruleset

RULES_VERSION = 1

_FIRST: tuple[type[Ruleset], ...] = (Draw, Block, AllFives, PartnerBlock, Cutthroat)
VERSIONS = {1: {game.name: game for game in _FIRST}}
RULESETS = VERSIONS[RULES_VERSION]
MAX_SEATS = max(game().seats for games in VERSIONS.values() for game in games.values())


def ruleset_for(name: str, options: Mapping[str, Any], version: int = RULES_VERSION) -> Ruleset:
    """The rule set with these options, given as JSON values of the right types."""
    game = VERSIONS[version][name]
    known = [option.name for option in fields(game)]
    if unknown := [option for option in options if option not in known]:
        message = f"{name} has no such option. It has: {', '.join(known)}."
        raise Invalid({f"options.{option}": [message] for option in unknown})
    chosen = dict(options)
    if "blocked_score" in chosen:
        chosen["blocked_score"] = BlockedScore(chosen["blocked_score"])
    if "bonus" in chosen:
        chosen["bonus"] = Bonus(**chosen["bonus"])
    return game(**chosen)


def options_of(ruleset: Ruleset) -> dict[str, Any]:
    return asdict(ruleset)
