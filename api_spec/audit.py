"""Exports, hand reports and share tokens."""

from marshmallow import fields

from api_spec import examples
from api_spec.events import AtSeat, EventSchema, HandEndedSchema, Happening
from api_spec.fields import Choice, Flag, TileName, Time, Whole, given, nullable, optional
from api_spec.shapes import Answer, ListAnswer, MessageSchema
from api_spec.status import PublicKeySchema
from api_spec.views import Board, LegalMoveSchema
from service.rules.games.catalogue import ENDS

LOG_FORMAT = "doublesix-log/1"


class ExportSchema(Answer):
    format = fields.String(**given("The file's format.", LOG_FORMAT))
    table_id = fields.String(**given("The table.", examples.TABLE_ID))
    keys = fields.List(fields.Nested(PublicKeySchema), **given("The keys that signed its events."))
    events = fields.List(fields.Nested(EventSchema), **given("The whole log so far."))


class HandListSchema(ListAnswer):
    items = fields.List(fields.Nested(HandEndedSchema), **given("The ended hands, in order."))


class FailureSchema(Answer):
    seq = Whole(**given("The first event that fails the first failing check.", 17))
    check = Choice(["chain", "signature", "deal", "rules", "receipt"], **given("Which.", "rules"))
    detail = fields.String(**given("In plain words.", "Seat 1 played 6-2, which it did not hold."))
    # Optional, since a dispute keeps the verification that its release made.
    message_key = fields.String(**optional("The lasting name of `detail`.", "played_tile_not_held"))
    params = fields.Dict(**optional("The values in it.", {"seat": 1, "tile": "6-2"}))


class VerificationSchema(Answer):
    valid = Flag(**given("Whether every check passed.", True))
    complete = Flag(**given("Whether the log reaches the table's end.", True))
    keys_trusted = Flag(**given("False if the keys were taken from the log itself.", True))
    events = Whole(**given("How many events the log has.", 112))
    hands = Whole(**given("How many hands have ended.", 5))
    entropy_seats = fields.List(Whole(), **given("The seats whose entropy is in the deals.", [0]))
    failure = fields.Nested(FailureSchema, **nullable("What is wrong."))


class PartSchema(Answer):
    text = fields.String(**given("Joined together, the parts are the sentence.", "Seat 1"))
    seats = fields.List(Whole(), **nullable("The seats that it means. Show their names.", [1]))
    tile = TileName(**nullable("The tile that it names."))


class StepSchema(Happening, Board, MessageSchema):
    seq = Whole(1, **given("The event.", 9))
    hands = fields.List(fields.List(TileName()), **given("Each seat's tiles after it."))
    legal_moves = fields.List(fields.Nested(LegalMoveSchema), **given("What the mover could play."))
    text = fields.String(**given("What happened.", "Seat 1 had no 3 or 5 and drew 6-2."))
    parts = fields.List(fields.Nested(PartSchema), **given("`text`, split at seats and tiles."))


class RefusedMoveSchema(AtSeat):
    at = Time(**given("When it arrived.", examples.TIME))
    turn = Whole(1, **given("The turn that it named.", 3))
    tile = TileName(**given("The tile that it named.", "5-2"))
    end = Choice(ENDS, **nullable("The end that it named.", "left"))
    code = fields.String(**given("Why it was turned down.", "stale_turn"))


class HandReportSchema(MessageSchema):
    hand = Whole(1, **given("The hand's number.", 1))
    deal = fields.List(TileName(), **given("All the tiles, in the order dealt."))
    steps = fields.List(
        fields.Nested(StepSchema),
        **given("From `hand_started` to `hand_ended`, or to where a false log breaks the rules."),
    )
    result = fields.Nested(HandEndedSchema, **given("The data of its `hand_ended`."))
    explanation = fields.String(**given("The result's arithmetic, with the rule that applied."))
    lines = fields.List(
        fields.List(fields.Nested(PartSchema)), **given("`explanation`, as lines of parts.")
    )
    refused = fields.List(
        fields.Nested(RefusedMoveSchema),
        **given("Moves turned down while this was the latest hand: each seat's first 50."),
    )
    verification = fields.Nested(VerificationSchema, **given("Of the whole log, done just now."))


class ShareSchema(Answer):
    id = fields.String(**given("For revoking it."))
    created_at = Time(**given("When it was made.", examples.TIME))


class NewShareSchema(ShareSchema):
    token = fields.String(**given("A read-only bearer token for this table. Shown only now."))
    url = fields.String(**given("A link with `#table=…&token=…`. Browsers never send a fragment."))


class ShareListSchema(ListAnswer):
    items = fields.List(fields.Nested(ShareSchema), **given("Oldest first."))
