"""Driving the rules engine, with no service around it."""

from random import Random

from doublesix_service.rules.codec.decoder import tiles_named
from doublesix_service.rules.codec.encoder import public_part
from doublesix_service.rules.games.catalogue import RULESETS, ruleset_for
from doublesix_service.rules.options import Group
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted, create
from doublesix_service.rules.table.decide import decide
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.seats import Join, Start
from doublesix_service.rules.table.state import fold
from doublesix_service.rules.tiles import TILE_NAMED

FIRST_VARIANTS = [
    ("draw", {}),
    ("draw", {"blocked_score": "difference", "target": 40}),
    ("block", {}),
    ("block", {"blocked_score": "difference", "target": 40}),
    ("all_fives", {}),
    ("all_fives", {"win_mid_hand": True, "blocked_score": "difference", "target": 60}),
    ("partner_block", {}),
    ("partner_block", {"blocked_score": "difference", "target": 40}),
    ("cutthroat", {}),
    ("cutthroat", {"ducks": False, "double_or_nothing": True, "target": 3, "bonus": {"key": 7}}),
]


def short(name):
    """Options that end a match of this game in a few hands."""
    game = RULESETS[name]()
    return {"hands": 2} if hasattr(game, "hands") else {"target": game.target // 2}


def one_hand(name):
    """Options that end a match of this game as soon as anyone scores."""
    return dict.fromkeys(short(name), 1)


def any_value(schema, random):
    match schema["type"]:
        case "object":
            return {name: any_value(each, random) for name, each in schema["properties"].items()}
        case "array":
            return [any_value(schema["items"], random) for _ in range(random.randint(0, 3))]
        case "integer":
            return random.randint(schema["minimum"], schema["maximum"])
    return random.choice(schema.get("enum", [False, True]))


def any_options(name, random):
    return any_value(Group(RULESETS[name]).schema(), random) | short(name)


BASIC_GAMES = ("draw", "block", "all_fives", "partner_block", "cutthroat")
LATER_GAMES = [name for name in RULESETS if name not in BASIC_GAMES]
VARIANTS = [
    *FIRST_VARIANTS,
    *[(name, short(name)) for name in LATER_GAMES],
    *[(name, any_options(name, Random(name))) for name in LATER_GAMES if name != "brazilian"],
    ("jamaican_three", {"six_love": True, "target": 3}),
    ("mexican_train", {"players": 8, "hands": 1, "double_blank": 50}),
    ("chicken_foot", {"players": 2, "hands": 1}),
]


class Game:
    def __init__(
        self, ruleset, options=None, deals=(), seed=bytes(range(32)), entropy=None, **plan
    ):
        rules = ruleset_for(ruleset, options or {})
        seats = tuple(SeatPlan(Wanted.PLAYER, player_id=f"p{n}") for n in range(rules.seats))
        plan = TablePlan(
            rules, seats, auto_start=False, deals=tuple(map(tiles_named, deals)), **plan
        )
        self.events = create(plan, None, seed)
        self.table = fold(self.events)
        self.do(Join("p0", entropy=entropy))
        self.do(Start(None))

    @property
    def match(self):
        return self.table.match

    def do(self, command):
        events = decide(self.table, command)
        self.events += events
        self.table = fold(events, self.table)
        return events

    def play(self, tile, end=None, seat=None, turn=None):
        move = Move(turn or self.match.turn, TILE_NAMED[tile], end)
        return self.do(Play(self.match.hand.seat if seat is None else seat, move))

    def play_at_random(self, random):
        tile, end, _ = random.choice(self.match.legal_moves(self.table.asked))
        return self.play(str(tile), end)

    def finish(self, seed=0):
        random = Random(seed)
        while self.table.asked is not None:
            self.play_at_random(random)
        return self

    def public(self):
        return [public_part(event) for event in self.events]


def played_case(case):
    game = Game(case["ruleset"], case["options"], case["deals"])
    for move in case["moves"]:
        game.play(**move)
    return game
