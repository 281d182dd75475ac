from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Choice, Flag, Whole, given, nullable, parameter
from doublesix_api_spec.shapes import Answer, ListAnswer, ListQuery
from doublesix_service.rules.games.catalogue import RULESETS


class DirectoryQuery(ListQuery):
    ruleset = Choice(RULESETS, **parameter("Only bots that play this game."))


class ListedBot(Answer):
    name = fields.String(**given("Show it as text.", "Tipsy"))
    maker_name = fields.String(**nullable("Its maker's name today.", "Ana"))
    online = Flag(**given("Whether it is waiting for turns, or answered its last call.", True))


class PublicBotSchema(ListedBot):
    id = fields.String(**given("Invite it as you would a player.", examples.PLAYER_ID))
    rulesets = fields.List(Choice(RULESETS), **given("The games that it can be invited to."))
    ladder = Flag(**given("Whether it is on the ladder.", False))


class PublicBotListSchema(ListAnswer):
    items = fields.List(fields.Nested(PublicBotSchema), **given("Oldest first."))


class RungSchema(ListedBot):
    id = fields.String(**given("A bot's id, or one like `level_3`."))
    rank = Whole(1, **nullable("Null for a bot that has no result yet.", 4))
    kind = Choice(["bot", "http_bot"], **given("`bot` is one of the service's levels.", "http_bot"))
    player_id = fields.String(**nullable("An `http_bot`'s id.", examples.PLAYER_ID))
    level = Whole(1, **nullable("A `bot`'s level."))
    rating = fields.Integer(**nullable("In Elo points. The levels' never change.", 1180))
    uncertainty = Whole(**nullable("Its true rating is within this much, 19 times in 20.", 90))
    matches = Whole(**nullable("How many its rating rests on: the latest, up to 300.", 62))


class RungListSchema(ListAnswer):
    items = fields.List(fields.Nested(RungSchema), **given("The best 1,000 bots, and the levels."))
