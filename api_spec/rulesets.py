from dataclasses import asdict
from typing import Any

from marshmallow import fields

from api_spec.fields import Choice, Flag, Whole, given, optional
from api_spec.shapes import Answer, Body, ListAnswer
from service.rules.games.block import BlockedScore
from service.rules.games.catalogue import RULESETS, options_of
from service.rules.games.cutthroat import Bonus
from service.rules.ruleset import Ruleset


class BonusSchema(Body):
    key = Whole(-Bonus.limit, Bonus.limit, **optional("For going out on both ends.", 1))
    block_won = Whole(-Bonus.limit, Bonus.limit, **optional("For blocking and winning.", 1))
    block_lost = Whole(-Bonus.limit, Bonus.limit, **optional("For blocking and losing.", -1))


class OptionsSchema(Body):
    target = Whole(
        1, Ruleset.max_target, **optional("The score that wins. In `cutthroat`, 50 at most.", 150)
    )
    blocked_score = Choice(
        BlockedScore, **optional("All but `cutthroat`: what a blocked hand's winner scores.")
    )
    win_mid_hand = Flag(**optional("`all_fives`: reaching the target ends the match at once."))
    ducks = Flag(**optional("`cutthroat`: the match ends once everyone has won a round."))
    double_or_nothing = Flag(
        **optional("`cutthroat`: nobody wins a tied round, and the next is worth two.")
    )
    bonus = fields.Nested(BonusSchema, **optional("`cutthroat`: what each award is worth."))


class RulesetSchema(Answer):
    ruleset = Choice(RULESETS, **given("Its name in requests.", "all_fives"))
    summary = fields.String(**given("One line for a menu."))
    seats = Whole(**given("How many play.", 2))
    sides = fields.List(fields.List(Whole()), **given("The seats that score together.", [[0], [1]]))
    options = fields.Dict(
        **given(
            "The options that it has, each with a JSON Schema of its values.",
            {"target": {"type": "integer", "minimum": 1, "maximum": 1000}},
        )
    )
    defaults = fields.Nested(OptionsSchema, **given("Each option's default."))


class RulesetListSchema(ListAnswer):
    items = fields.List(fields.Nested(RulesetSchema), **given("The rule sets."))


def described(ruleset: Ruleset) -> dict[str, Any]:
    award = {"type": "integer", "minimum": -Bonus.limit, "maximum": Bonus.limit}
    values = {
        "target": {"type": "integer", "minimum": 1, "maximum": ruleset.max_target},
        "blocked_score": {"type": "string", "enum": list(BlockedScore)},
        "win_mid_hand": {"type": "boolean"},
        "ducks": {"type": "boolean"},
        "double_or_nothing": {"type": "boolean"},
        "bonus": {"type": "object", "properties": dict.fromkeys(asdict(Bonus()), award)},
    }
    defaults = options_of(ruleset)
    return {
        "ruleset": ruleset.name,
        "summary": ruleset.summary,
        "seats": ruleset.seats,
        "sides": ruleset.sides,
        "options": {option: values[option] for option in defaults},
        "defaults": defaults,
    }
