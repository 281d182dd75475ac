"""Every game of every rules version. A table keeps the version that it was made with."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from service.messages.message import Message
from service.rules.games.all_fives import AllFives
from service.rules.games.block import Block
from service.rules.games.cutthroat import Cutthroat
from service.rules.games.draw import Draw
from service.rules.games.partner_block import PartnerBlock
from service.rules.options import Group
from service.rules.refusals import Code, Invalid, Refusal
from service.rules.ruleset import Ruleset

RULES_VERSION = 1

_GAMES: tuple[type[Ruleset], ...] = (Draw, Block, AllFives, PartnerBlock, Cutthroat)
VERSIONS = {1: {game.name: game for game in _GAMES}}
RULESETS = VERSIONS[RULES_VERSION]
MAX_SEATS = max(game().seats for game in _GAMES)
MAX_TILES = max(len(game().tiles) for game in _GAMES)
HIGHEST_HALF = max(max(game().tiles).high for game in _GAMES)
ENDS = tuple(dict.fromkeys(end for game in _GAMES for end in game().parts.layout.arms_by_end()))


class UnknownGame(Refusal):
    """A table that a newer release made, with a game, a version or an option that this lacks."""

    def __init__(self, message: Message) -> None:
        super().__init__(Code.UNAVAILABLE, message)


def ruleset_for(name: str, options: Any, version: int = RULES_VERSION) -> Ruleset:
    """The game with these options, given as JSON. Raises `Invalid`, naming those that are wrong."""
    game = VERSIONS[version][name]
    return _shared(Group(game).read(options, game(), "options"))


def stored_ruleset(name: str, options: Any, version: int) -> Ruleset:
    """The game that a log names. An option that is newer than the log has its default."""
    if version not in VERSIONS:
        raise UnknownGame(Message("unknown_version", {"version": version, "known": list(VERSIONS)}))
    if name not in VERSIONS[version]:
        raise UnknownGame(Message("unknown_game", {"game": ascii(name[:64])}))
    try:
        return ruleset_for(name, options, version)
    except Invalid as error:
        for path, [fault] in error.faults.items():
            if fault.key == "option_unknown":
                message = Message("unknown_option", {"game": name, "option": ascii(path)})
                raise UnknownGame(message) from None
        raise


def options_of(ruleset: Ruleset) -> dict[str, Any]:
    return asdict(ruleset)


@lru_cache(maxsize=1024)
def _shared(ruleset: Ruleset) -> Ruleset:
    """So that tables with the same options keep one set of parts between them."""
    return ruleset
