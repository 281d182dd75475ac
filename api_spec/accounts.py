from marshmallow import fields

from api_spec import examples
from api_spec.fields import Choice, Code, Flag, Text, Time, given, nullable, optional
from api_spec.names import Name
from api_spec.players import MAX_EXTERNAL_ID
from api_spec.shapes import Answer, Body, ListAnswer, Query


class ProfileSchema(Answer):
    id = fields.String(**given("The player's id.", examples.PLAYER_ID))
    name = fields.String(**given("Show it as text.", "Ana"))
    external_id = fields.String(**nullable("Their id in the app's own accounts."))
    banned = Flag(**given("Whether the operator has banned them.", False))
    created_at = Time(**given("When they first came.", examples.TIME))


class OwnChangesSchema(Body):
    name = Name(**optional("A new name.", "Ana"))


class OperatorChangesSchema(OwnChangesSchema):
    external_id = Text(MAX_EXTERNAL_ID, **optional("Links a guest to one of your accounts."))
    banned = Flag(**optional("A ban takes the player out of every table and bars their tokens."))


class RevocationQuery(Query):
    which = Choice(
        ["current", "others", "all"], **given("The token that you are using, the rest, or both.")
    )


class TransferCodeSchema(Answer):
    code = fields.String(**given("To type on the new phone. It works once.", "K7M2-QX9D-4HTB"))
    expires_at = Time(**given("When it stops working.", examples.TIME))


class TransferSchema(Body):
    code = Code(**given("In either case. Only letters and digits count.", "K7M2-QX9D-4HTB"))


class BlockSchema(Answer):
    player_id = fields.String(**given("The blocked player.", examples.PLAYER_ID))
    name = fields.String(**nullable("Their name today.", "Bo"))
    at = Time(**given("When you blocked them.", examples.TIME))


class BlockListSchema(ListAnswer):
    items = fields.List(fields.Nested(BlockSchema), **given("Oldest first."))


class NameReportSchema(Answer):
    id = fields.String(**given("For dismissing it."))
    player_id = fields.String(**given("Whose name it is.", examples.PLAYER_ID))
    name = fields.String(**given("The name when it was reported. Show it as text."))
    reporter_id = fields.String(**given("Who reported it."))
    created_at = Time(**given("When.", examples.TIME))


class NameReportListSchema(ListAnswer):
    items = fields.List(fields.Nested(NameReportSchema), **given("Oldest first."))
