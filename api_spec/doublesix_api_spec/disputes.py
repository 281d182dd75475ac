from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.audit import VerificationSchema
from doublesix_api_spec.fields import (
    Choice,
    Id,
    Text,
    Time,
    Whole,
    given,
    nullable,
    optional,
    parameter,
)
from doublesix_api_spec.shapes import Answer, Body, ListAnswer, ListQuery

MAX_TEXT = 2000
OUTCOMES = ("upheld", "rejected")
STATUSES = ("open", *OUTCOMES)


class NewDisputeSchema(Body):
    hand = Whole(1, **given("An ended hand.", 1))
    reason = Text(MAX_TEXT, typed=True, **given("In the player's words.", "The score is wrong."))
    player_id = Id(**optional("For support: the player on whose behalf it is opened."))


class NewResolutionSchema(Body):
    outcome = Choice(OUTCOMES, **given("It becomes the dispute's status.", "rejected"))
    note = Text(MAX_TEXT, typed=True, **given("The player can read it.", "13 pips round to 15."))


class ResolutionSchema(Answer):
    outcome = Choice(OUTCOMES, **given("Support's finding.", "rejected"))
    note = fields.String(**nullable("Show it as text. Null once its player is erased."))
    at = Time(**given("When it was resolved.", examples.TIME))


class DisputeSchema(Answer):
    id = fields.String(**given("The dispute's id."))
    table_id = fields.String(**given("The table.", examples.TABLE_ID))
    hand = Whole(1, **given("The hand.", 1))
    player_id = fields.String(**nullable("Whose it is.", examples.PLAYER_ID))
    reason = fields.String(**nullable("Show it as text. Null once its player is erased."))
    status = Choice(STATUSES, **given("Where it stands.", "open"))
    created_at = Time(**given("When it was opened.", examples.TIME))
    verification = fields.Nested(VerificationSchema, **given("Of the log, when it was opened."))
    resolution = fields.Nested(ResolutionSchema, **nullable("Null while it is open."))


class DisputeListSchema(ListAnswer):
    items = fields.List(fields.Nested(DisputeSchema), **given("Oldest first."))


class DisputeQuery(ListQuery):
    status = Choice(STATUSES, **parameter("Only those with this status."))
    table_id = Id(**parameter("Only those about this table."))
