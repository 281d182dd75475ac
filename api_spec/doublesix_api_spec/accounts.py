from datetime import UTC, datetime, timedelta
from typing import Any

from marshmallow import fields, validates_schema

from doublesix_api_spec import examples
from doublesix_api_spec.checks import fault
from doublesix_api_spec.fields import (
    Choice,
    Code,
    Flag,
    Items,
    Moment,
    Text,
    Time,
    given,
    nullable,
    optional,
    parameter,
)
from doublesix_api_spec.moderation import MAX_REASON
from doublesix_api_spec.names import Name
from doublesix_api_spec.players import MAX_EXTERNAL_ID
from doublesix_api_spec.profiles import Appearance
from doublesix_api_spec.shapes import Answer, Body, ListAnswer, ListQuery, Query
from doublesix_service.messages.message import Message

MAX_BAN_YEARS = 100
MAX_BANNED_WORDS = 2000
EXPORT_FORMAT = "doublesix-account/1"
MAX_EXPORTED_ROWS = 100_000


class IdentitySchema(Answer):
    id = fields.String(**given("For unlinking it."))
    issuer = fields.String(**given("Its provider.", "https://appleid.apple.com"))
    linked_at = Time(**given("When it first signed in as this player.", examples.TIME))


class ProfileSchema(Appearance):
    name_locked = Flag(**given("Whether only staff can change the name.", False))
    identities = fields.List(fields.Nested(IdentitySchema), **given("Those that can sign in."))
    locale = fields.String(**nullable("A BCP 47 tag.", "es-DO"))
    external_id = fields.String(**nullable("Their id in the app's own accounts."))
    banned = Flag(**given("Whether staff have banned them.", False))
    ban_reason = fields.String(**nullable("Show it as text."))
    banned_until = Time(**nullable("When the ban ends by itself, if it does."))
    created_at = Time(**given("When they first came.", examples.TIME))


class OperatorChangesSchema(Body):
    name = Name(**optional("A new name. This locks it.", "Ana"))
    name_locked = Flag(**optional("False lets the player change their name again."))
    external_id = Text(MAX_EXTERNAL_ID, **optional("Links a guest to one of your accounts."))
    banned = Flag(**optional("A ban takes the player out of every table and bars their tokens."))
    ban_reason = Text(MAX_REASON, typed=True, **optional("With `banned`. The player is told it."))
    banned_until = Moment(**optional("With `banned`: when it ends. Leave it out for never."))

    @validates_schema
    def _check_ban(self, data: dict[str, Any], **kwargs: Any) -> None:
        for name in sorted(data.keys() & {"ban_reason", "banned_until"}):
            if not data.get("banned"):
                raise fault(Message("needs_a_ban"), name)
        until, now = data.get("banned_until"), datetime.now(UTC)
        if until and not now < until < now + timedelta(days=366 * MAX_BAN_YEARS):
            raise fault(Message("ban_end_out_of_range", {"years": MAX_BAN_YEARS}), "banned_until")


class AccountExportSchema(Answer):
    format = fields.String(**given("The version of this file.", EXPORT_FORMAT))
    at = Time(**given("When it was made.", examples.TIME))
    player = fields.Nested(ProfileSchema, **given("Your profile."))
    records = fields.Dict(**given("Lists of rows, such as `friends`, `tables` and `results`."))
    cut_short = fields.List(
        fields.String(),
        **given(f"The lists that have only their newest {MAX_EXPORTED_ROWS:,} rows."),
    )


class ProfileListSchema(ListAnswer):
    items = fields.List(fields.Nested(ProfileSchema), **given("Newest first."))


class PlayerQuery(ListQuery):
    name = Name(**parameter("How it begins, or whole words of it. Case and accents do not count."))
    external_id = Text(MAX_EXTERNAL_ID, **parameter("Exactly."))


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


class NewBannedWordsSchema(Body):
    words = Items(Name(), MAX_BANNED_WORDS, **given("Words or phrases.", ["casino"]))


class BannedWordsSchema(Answer):
    words = fields.List(fields.String(), **given("No new name may have one.", ["casino"]))
