"""Named keys, and the record of what staff did."""

from enum import StrEnum, auto

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Choice, Id, Time, given, nullable, optional, parameter
from doublesix_api_spec.names import Name
from doublesix_api_spec.shapes import Answer, Body, ListAnswer, ListQuery


class Action(StrEnum):
    BAN = auto()
    UNBAN = auto()
    VOID = auto()
    RESOLVE = auto()
    RESOLVE_REPORT = auto()
    LINK = auto()
    UNLINK = auto()
    MINT_TOKEN = auto()
    REVOKE_TOKENS = auto()
    RENAME = auto()
    LOCK_NAME = auto()
    UNLOCK_NAME = auto()
    BAN_WORDS = auto()
    ERASE = auto()
    CREATE_KEY = auto()
    REVOKE_KEY = auto()


class KeyRole(StrEnum):
    MODERATOR = auto()
    SUPPORT = auto()
    LOGIN = auto()


class StaffKeyRequestSchema(Body):
    name = Name(**given("Whose it is. No other live key may have it.", "Night shift"))
    role = Choice(KeyRole, **optional("What it may do. By default, `moderator`.", "moderator"))


class StaffKeySchema(Answer):
    id = fields.String(**given("The key's id."))
    name = fields.String(**given("Whose it is. Show it as text.", "Night shift"))
    role = Choice(KeyRole, **given("What it may do.", "moderator"))
    created_at = Time(**given("When it was made.", examples.TIME))
    revoked_at = Time(**nullable("When it stopped working."))


class NewStaffKeySchema(StaffKeySchema):
    key = fields.String(**given("Send it as a bearer token. It is shown only this once."))


class StaffKeyListSchema(ListAnswer):
    items = fields.List(fields.Nested(StaffKeySchema), **given("Oldest first."))


class Deed(Answer):
    at = Time(**given("When.", examples.TIME))
    role = Choice(
        ["operator", "support", "staff", "login"],
        **given("Which kind of key did it. `staff` is a moderator's.", "staff"),
    )
    by = fields.String(**given("A named key's name, or else the role.", "Night shift"))
    staff_key_id = fields.String(**nullable("The named key."))
    player_id = fields.String(**nullable("To or for whom.", examples.PLAYER_ID))


class StaffSignInSchema(Deed):
    pass


class StaffActionSchema(Deed):
    id = fields.String(**given("The entry's id."))
    action = Choice(Action, **given("What was done. `resolve` is of a dispute.", "ban"))
    player_name = fields.String(**nullable("That player's name today. Show it as text.", "Bo"))
    table_id = fields.String(**nullable("At which table.", examples.TABLE_ID))
    ruleset = fields.String(**nullable("That table's game.", "draw"))
    table_names = fields.List(
        fields.String(), **given("The names of those who sat there. Show them as text.", ["Bo"])
    )
    subject_id = fields.String(**nullable("The dispute, report or key."))
    key_name = fields.String(**nullable("The name of the key that was made or revoked."))
    reason = fields.String(
        **nullable("Of a ban or a void. Null once all whom it is about are erased.")
    )


class StaffActionListSchema(ListAnswer):
    items = fields.List(fields.Nested(StaffActionSchema), **given("Newest first."))


class StaffActionQuery(ListQuery):
    player_id = Id(**parameter("Only those about this player."))
    table_id = Id(**parameter("Only those about this table."))
    staff_key_id = Id(**parameter("Only those by this named key."))
