"""Conduct reports, voids, staff keys and the record of staff actions."""

from enum import StrEnum, auto

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.disputes import MAX_TEXT, OUTCOMES, STATUSES
from doublesix_api_spec.fields import Choice, Id, Text, Time, given, nullable, optional, parameter
from doublesix_api_spec.names import Name
from doublesix_api_spec.shapes import Answer, Body, ListAnswer, ListQuery

MAX_REASON = 500
KINDS = ("cheating", "stalling", "abuse")


class Action(StrEnum):
    BAN = auto()
    UNBAN = auto()
    VOID = auto()
    RESOLVE = auto()
    RESOLVE_REPORT = auto()
    LINK = auto()
    MINT_TOKEN = auto()
    REVOKE_TOKENS = auto()
    RENAME = auto()
    ERASE = auto()
    CREATE_KEY = auto()
    REVOKE_KEY = auto()


class NewReportSchema(Body):
    kind = Choice(KINDS, **given("What they did.", "cheating"))
    table_id = Id(**optional("Where, if it was at one table."))
    text = Text(MAX_TEXT, least=0, typed=True, **optional("In the reporter's words."))


class ReportSchema(Answer):
    id = fields.String(**given("The report's id."))
    player_id = fields.String(**given("Who is reported.", examples.PLAYER_ID))
    player_name = fields.String(**nullable("Their name today. Show it as text.", "Bo"))
    reporter_id = fields.String(**given("Who reported them."))
    kind = Choice(KINDS, **given("What they are said to have done.", "cheating"))
    table_id = fields.String(**nullable("Where.", examples.TABLE_ID))
    text = fields.String(**nullable("Show it as text."))
    status = Choice(STATUSES, **given("Where it stands.", "open"))
    created_at = Time(**given("When it was made.", examples.TIME))


class ReportListSchema(ListAnswer):
    items = fields.List(fields.Nested(ReportSchema), **given("Oldest first."))


class ReportQuery(ListQuery):
    status = Choice(STATUSES, **parameter("Only those with this status."))
    kind = Choice(KINDS, **parameter("Only those of this kind."))
    player_id = Id(**parameter("Only those about this player."))


class ReportOutcomeSchema(Body):
    outcome = Choice(OUTCOMES, **given("It becomes the report's status.", "rejected"))


class VoidSchema(Body):
    reason = Text(MAX_REASON, typed=True, **given("For the record.", "The winners colluded."))


class StaffKeyRequestSchema(Body):
    name = Name(**given("Whose it is. No other live key may have it.", "Night shift"))


class StaffKeySchema(Answer):
    id = fields.String(**given("The key's id."))
    name = fields.String(**given("Whose it is. Show it as text.", "Night shift"))
    created_at = Time(**given("When it was made.", examples.TIME))
    revoked_at = Time(**nullable("When it stopped working."))


class NewStaffKeySchema(StaffKeySchema):
    key = fields.String(**given("Send it as a bearer token. It is shown only this once."))


class StaffKeyListSchema(ListAnswer):
    items = fields.List(fields.Nested(StaffKeySchema), **given("Oldest first."))


class StaffActionSchema(Answer):
    id = fields.String(**given("The entry's id."))
    at = Time(**given("When.", examples.TIME))
    action = Choice(Action, **given("What was done. `resolve` is of a dispute.", "ban"))
    role = Choice(["operator", "support", "staff"], **given("Which kind of key did it.", "staff"))
    by = fields.String(**given("A named key's name, or else the role.", "Night shift"))
    staff_key_id = fields.String(**nullable("The named key."))
    player_id = fields.String(**nullable("To or for whom.", examples.PLAYER_ID))
    table_id = fields.String(**nullable("At which table.", examples.TABLE_ID))
    subject_id = fields.String(**nullable("The dispute, report or key."))
    reason = fields.String(**nullable("Of a ban or a void. Null once a player in it is erased."))


class StaffActionListSchema(ListAnswer):
    items = fields.List(fields.Nested(StaffActionSchema), **given("Newest first."))


class StaffActionQuery(ListQuery):
    player_id = Id(**parameter("Only those about this player."))
    table_id = Id(**parameter("Only those about this table."))
    staff_key_id = Id(**parameter("Only those by this named key."))
