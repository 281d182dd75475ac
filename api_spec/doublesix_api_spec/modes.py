from marshmallow import fields

from doublesix_api_spec.fields import Choice, Slug, Whole, given, nullable, optional
from doublesix_api_spec.names import Name
from doublesix_api_spec.rulesets import OptionsSchema
from doublesix_api_spec.shapes import Answer, Body, ListAnswer
from doublesix_api_spec.tables import MAX_TURN_SECONDS
from doublesix_service.rules.games.catalogue import RULESETS


class ModeNameSchema(Body):
    name = Slug(required=True)


class NewModeSchema(Body):
    title = Name(**optional("For a menu.", "Dominican to 100"))
    ruleset = Choice(RULESETS, **given("The game.", "dominican"))
    options = fields.Nested(OptionsSchema, **optional("One that the game lacks is refused."))
    turn_seconds = Whole(1, MAX_TURN_SECONDS, **optional("30 if left out.", 15))


class ModeSchema(Answer):
    name = fields.String(**given("What matchmaking and leaderboards take as `mode`.", "club"))
    title = fields.String(**nullable("For a menu. Show it as text.", "Dominican to 100"))
    ruleset = Choice(RULESETS, **given("The game.", "dominican"))
    options = fields.Nested(OptionsSchema, **given("The game's options, defaults filled in."))
    turn_seconds = Whole(1, **given("The time allowed for a turn.", 15))


class ModeListSchema(ListAnswer):
    items = fields.List(fields.Nested(ModeSchema), **given("By name."))
