"""True logs, and ways to alter one."""

import copy
import re
from functools import cache

from doublesix_service.rules.tiles import DOUBLE_SIX, names_of
from tests.rig.engine import BASIC_GAMES, Game, one_hand
from tests.rig.logs import signed


@cache
def _true_log(ruleset, moves):
    target = {"cutthroat": 2, "all_fives": 70}.get(ruleset, 35)
    options = {"target": target} if ruleset in BASIC_GAMES else one_hand(ruleset)
    return signed(Game(ruleset, options, entropy="abc").finish(moves).public())


def true_log(ruleset="all_fives", moves=0):
    return copy.deepcopy(_true_log(ruleset, moves))


def in_format_2(events):
    """A finished match's log, with fields and events that a check of deals has no use for."""
    (created, setup), *play, ended = events
    unheard_of, voided = ("something_new", {"seat": 0}), ("match_voided", {"by": None})
    return signed([(created, setup | {"something_new": 1}), *play, unheard_of, ended, voided])


def places(value, path=()):
    """Each value's container, its key there, and its path."""
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in inner:
        if isinstance(item, dict | list) and item:
            yield from places(item, (*path, key))
        else:
            yield value, key, (*path, key)


def changed(value, random):
    if isinstance(value, str) and re.fullmatch(r"\d-\d", value):
        return random.choice([t for t in [*names_of(DOUBLE_SIX), value[::-1]] if t != value])
    if isinstance(value, str) and random.random() < 0.8:
        at = random.choice([random.randrange(len(value)), len(value) - 1])
        return value[:at] + random.choice("0123abAB".replace(value[at], "")) + value[at + 1 :]
    if type(value) is int and random.random() < 0.8:
        return value + random.choice([-1, 1, 5])
    others = [None, True, False, 0, 1, 0.5, "x", "\ud800", [0], {"a": 1}, 2**70]
    return random.choice([v for v in others if (type(v), v) != (type(value), value)])
