"""Exports, hand reports, summaries and share tokens."""

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.events import (
    AtSeat,
    EventSchema,
    HandEndedSchema,
    Happening,
    PlayerSeatedSchema,
)
from doublesix_api_spec.fields import Choice, Flag, TileName, Time, Whole, given, nullable, optional
from doublesix_api_spec.shapes import Answer, Body, ListAnswer, MessageSchema
from doublesix_api_spec.staff import StaffSignInSchema
from doublesix_api_spec.status import PublicKeySchema
from doublesix_api_spec.views import Board, LegalMoveSchema
from doublesix_service.rules.deal import LAST_HAND
from doublesix_service.rules.games.catalogue import ENDS
from doublesix_service.rules.table.state import Status

LOG_FORMAT = "doublesix-log/2"
CHECKS = ("chain", "signature", "entropy", "deal", "rules", "receipt", "inclusion")
VERDICTS = ("verified", "failed", "unknown", "unproven")


class ExportSchema(Answer):
    format = fields.String(**given("The file's format.", LOG_FORMAT))
    table_id = fields.String(**given("The table.", examples.TABLE_ID))
    keys = fields.List(fields.Nested(PublicKeySchema), **given("The keys that signed its events."))
    events = fields.List(fields.Nested(EventSchema), **given("The whole log so far."))


class HandListSchema(ListAnswer):
    items = fields.List(fields.Nested(HandEndedSchema), **given("The ended hands, in order."))


class FailureSchema(Answer):
    seq = Whole(**given("The first event that fails the first failing check.", 17))
    check = Choice(CHECKS, **given("Which.", "rules"))
    detail = fields.String(**given("In plain words.", "Seat 1 played 6-2, which it did not hold."))
    # Optional, since a dispute keeps the verification that its release made.
    message_key = fields.String(**optional("The lasting name of `detail`.", "played_tile_not_held"))
    params = fields.Dict(**optional("The values in it.", {"seat": 1, "tile": "6-2"}))


class UncheckedSchema(MessageSchema):
    seq = Whole(**given("The first event that could not be checked.", 17))
    detail = fields.String(**given("Why, in plain words."))


class VerificationSchema(Answer):
    verdict = Choice(
        VERDICTS,
        **given(
            "`unknown` is from a newer release. `unproven` has failed no check, but is incomplete,"
            " has no trusted keys, or is partly `unchecked`.",
            "verified",
        ),
    )
    valid = Flag(**given("Whether every check ran and passed. The log may be incomplete.", True))
    complete = Flag(**given("Whether the log reaches the table's end.", True))
    keys_trusted = Flag(**given("False if the keys were taken from the log itself.", True))
    events = Whole(**given("How many events the log has.", 112))
    hands = Whole(**given("How many hands have ended.", 5))
    entropy_seats = fields.List(
        Whole(), **given("The seats that the log gives entropy. Only a receipt shows whose.", [0])
    )
    failure = fields.Nested(FailureSchema, **nullable("What is wrong."))
    unchecked = fields.Nested(UncheckedSchema, **nullable("What could not be checked here."))


class PartSchema(Answer):
    text = fields.String(**given("Joined together, the parts are the sentence.", "Seat 1"))
    seats = fields.List(Whole(), **nullable("The seats that it means. Show their names.", [1]))
    tile = TileName(**nullable("The tile that it names."))


class StepSchema(Happening, Board, MessageSchema):
    seq = Whole(1, **given("The event.", 9))
    turn = Whole(1, **given("The turn that comes after it.", 4))
    verified = Flag(**given("False from the log's failing event on. Warn beside it.", True))
    hands = fields.List(fields.List(TileName()), **given("Each seat's tiles after it."))
    legal_moves = fields.List(fields.Nested(LegalMoveSchema), **given("What the mover could play."))
    text = fields.String(**given("What happened.", "Seat 1 had no 3 or 5 and drew 6-2."))
    parts = fields.List(fields.Nested(PartSchema), **given("`text`, split at seats and tiles."))


class SittingSchema(PlayerSeatedSchema):
    seq = Whole(1, **given("The event at which they sat down.", 2))
    at = Time(**given("When they sat down.", examples.TIME))
    name = fields.String(**nullable("A player's name today. Show it as text.", "Ana"))


class Sender(AtSeat):
    player_id = fields.String(
        **nullable("Who sent it, even if a bot had their seat by then.", examples.PLAYER_ID)
    )
    code = fields.String(
        **nullable("Why it was turned down. Null while that would hint at a tile.", "stale_turn")
    )


class WithheldMoveSchema(Sender):
    at = Time(**given("When it arrived.", examples.TIME))
    turn = Whole(1, **given("The turn that it named.", 3))


class RefusedMoveSchema(WithheldMoveSchema):
    tile = TileName(**given("The tile that it named.", "5-2"))
    end = Choice(ENDS, **nullable("The end that it named.", "left"))
    code = fields.String(**given("Why it was turned down.", "stale_turn"))


class Examined(Answer):
    sittings = fields.List(
        fields.Nested(SittingSchema),
        **given("Each time that a seat was taken. At a step, a seat is its latest sitter's."),
    )
    sign_ins = fields.List(
        fields.Nested(StaffSignInSchema),
        **given("Tokens that staff minted for its players while the match was live: up to 1,000."),
    )
    verification = fields.Nested(VerificationSchema, **given("Of the whole log, done just now."))


class HandReportSchema(Examined, MessageSchema):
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
        **given("Moves for this hand's turns that were turned down: each seat's first 50."),
    )
    withheld = fields.List(
        fields.Nested(WithheldMoveSchema),
        **given("Those that arrived in the hand now in play. They join `refused` when it ends."),
    )
    verified = Flag(
        **given("If false, warn beside the result and the tiles: the log fails by then.", True)
    )


class RefusalCountSchema(Sender):
    hand = Whole(1, **given("The hand that their turns belong to.", 1))
    count = Whole(1, **given("How many such moves were kept.", 2))
    last_at = Time(**given("When the last of them arrived.", examples.TIME))


class TableSummarySchema(Examined):
    status = Choice(Status, **given("As last recorded, whatever is left of the log.", "finished"))
    voided = Flag(**given("Whether staff have voided the match.", False))
    refused = fields.List(
        fields.Nested(RefusalCountSchema), **given("Refused moves, by hand, player and reason.")
    )
    verified_hands = Whole(**given("How many hands, from the first, are `verified`.", 5))


class ShareRequestSchema(Body):
    hand = Whole(1, LAST_HAND, **optional("Where the link opens. The token reads every hand.", 2))


class ShareSchema(Answer):
    id = fields.String(**given("For revoking it."))
    hand = Whole(1, **nullable("Where its link opens, if its maker named a hand.", 2))
    created_at = Time(**given("When it was made.", examples.TIME))


class NewShareSchema(ShareSchema):
    token = fields.String(**given("A read-only bearer token for this table. Shown only now."))
    url = fields.String(**given("A link with `#table=…&token=…`. Browsers never send a fragment."))


class ShareListSchema(ListAnswer):
    items = fields.List(fields.Nested(ShareSchema), **given("Oldest first."))
