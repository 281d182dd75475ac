"""Every game of every rules version. A table keeps the version that it was made with."""

from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from doublesix_service.messages.message import Message
from doublesix_service.rules.games.all_fives import AllFives
from doublesix_service.rules.games.block import Block
from doublesix_service.rules.games.brazilian import Brazilian
from doublesix_service.rules.games.chicken_foot import ChickenFoot
from doublesix_service.rules.games.cuban import Cuban
from doublesix_service.rules.games.cutthroat import Cutthroat
from doublesix_service.rules.games.cutthroat_block import CutthroatBlock
from doublesix_service.rules.games.cutthroat_draw import CutthroatDraw
from doublesix_service.rules.games.cutthroat_fives import CutthroatFives
from doublesix_service.rules.games.dominican import Dominican
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.games.jamaican_partner import JamaicanPartner
from doublesix_service.rules.games.jamaican_three import JamaicanThree
from doublesix_service.rules.games.mexican_train import MexicanTrain
from doublesix_service.rules.games.partner_block import PartnerBlock
from doublesix_service.rules.games.partner_fives import PartnerFives
from doublesix_service.rules.games.puerto_rican import PuertoRican
from doublesix_service.rules.games.venezuelan import Venezuelan
from doublesix_service.rules.options import Group
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.rules.ruleset import Ruleset

RULES_VERSION = 1

_GAMES: tuple[type[Ruleset], ...] = (
    *(Draw, Block, AllFives, PartnerBlock, Cutthroat),
    *(CutthroatDraw, CutthroatBlock, CutthroatFives, PartnerFives),
    *(Dominican, PuertoRican, Venezuelan, Cuban),
    *(JamaicanPartner, JamaicanThree, Brazilian),
    *(MexicanTrain, ChickenFoot),
)
VERSIONS = {1: {game.name: game for game in _GAMES}}
RULESETS = VERSIONS[RULES_VERSION]


def _with_most_seats(game: type[Ruleset]) -> Ruleset:
    players = Group(game).members().get("players")
    most = {"players": players.schema()["maximum"]} if players else {}
    return replace(game(), **most)


_WIDEST = [_with_most_seats(game) for game in _GAMES]
MAX_SEATS = max(ruleset.seats for ruleset in _WIDEST)
MAX_TILES = max(len(ruleset.tiles) for ruleset in _WIDEST)
HIGHEST_HALF = max(max(ruleset.tiles).high for ruleset in _WIDEST)
ENDS = tuple(dict.fromkeys(end for ruleset in _WIDEST for end in ruleset.parts.layout.every_end))


class UnknownGame(Refusal):
    """A table that a newer release made, with a game, a version or an option that this lacks."""

    def __init__(self, message: Message) -> None:
        super().__init__(Code.UNREADABLE_LOG, message)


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
    """As JSON has them, with lists for tuples."""
    options = asdict(ruleset)
    return {name: list(it) if isinstance(it, tuple) else it for name, it in options.items()}


@lru_cache(maxsize=1024)
def _shared(ruleset: Ruleset) -> Ruleset:
    """So that tables with the same options keep one set of parts between them."""
    return ruleset
