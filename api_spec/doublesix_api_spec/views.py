"""The view: a table as one caller sees it."""

from typing import Any

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.events import AtSeat, HandEndedSchema, ReceiptSchema, TableSettings, numbers
from doublesix_api_spec.fields import Choice, Digest, Flag, TileName, Time, Whole, given, nullable
from doublesix_api_spec.rulesets import OptionsSchema
from doublesix_api_spec.shapes import Answer, ListAnswer
from doublesix_service.rules.events import MatchEnd
from doublesix_service.rules.games.catalogue import ENDS, RULESETS
from doublesix_service.rules.hand import ActionKind
from doublesix_service.rules.table.events import Origin, SeatKind
from doublesix_service.rules.table.state import Status


class NamedSeat(AtSeat):
    kind = Choice(SeatKind, **given("`bot` is the service's own.", "player"))
    name = fields.String(**nullable("Their name today. Show it as text.", "Ana"))
    level = Whole(1, **nullable("A `bot`'s level."))


class SeatSchema(NamedSeat):
    player_id = fields.String(**nullable("Who sits here.", examples.PLAYER_ID))
    reserved_for = fields.String(**nullable("The player invited to this open seat."))
    tiles = Whole(**given("How many tiles the seat holds.", 6))


class LaidSchema(Answer):
    tile = TileName(**given("High half first.", "5-3"))
    outer = Whole(**given("The half that faces away from the centre.", 3))


def _arm() -> fields.List[Any]:
    return fields.List(fields.Nested(LaidSchema), **given("From the centre outward."))


class BranchSchema(Answer):
    end = Choice(ENDS, **given("What a move calls its tip.", "train_0"))
    parent = Choice(ENDS, **nullable("The end whose double it grew from. Null for the centre."))
    seat = Whole(**nullable("Whose train it is.", 0))
    marked = Flag(**given("Whether the other seats may play on this seat's train.", False))
    tiles = _arm()


class LayoutSchema(Answer):
    centre = TileName(**nullable("The first tile, with its high half to the left.", "5-5"))
    left = _arm()
    right = _arm()
    top = _arm()
    bottom = _arm()
    branches = fields.List(
        fields.Nested(BranchSchema),
        **given("Every train or toe, in a game that has them instead of the four arms.", []),
    )


class ActionSchema(AtSeat):
    kind = Choice(ActionKind, **given("What the seat did.", "play"))
    tile = TileName(**nullable("For a `play`.", "5-3"))
    end = Choice(ENDS, **nullable("For a `play` that is not the opening.", "right"))


class TurnSchema(AtSeat):
    number = Whole(1, **given("Send it as the move's `turn`.", 3))
    deadline = Time(**nullable("When the clock plays for the seat."))


class LegalMoveSchema(Answer):
    tile = TileName(**given("One of your tiles.", "5-2"))
    end = Choice(ENDS, **nullable("Null for an opening.", "left"))
    points = Whole(**given("What it would score at once.", 5))


class YouSchema(AtSeat):
    tiles = fields.List(
        TileName(), **given("By high half, then low half, descending.", ["6-4", "5-2", "1-0"])
    )
    legal_moves = fields.List(fields.Nested(LegalMoveSchema), **given("Empty off turn."))


class StandingSchema(AtSeat):
    player_id = fields.String(**given("Who sat here.", examples.PLAYER_ID))
    place = Whole(
        1, **nullable("1 won, and partners share a place. Null for one who stayed to no result.", 1)
    )
    left = Flag(**given("One who left comes after all who stayed, whatever their bot did.", False))
    rating_before = fields.Integer(**nullable("Null if the match did not rate this player.", 1000))
    rating_after = fields.Integer(**nullable("Null if the match did not rate this player.", 1137))


class Board(Answer):
    scores = numbers("By seat. Partners show the same number.", [10, 0])
    ends = fields.Dict(
        values=Whole(),
        **given("The number on each end that is open to the seat asked.", {"left": 5, "right": 3}),
    )
    layout = fields.Nested(LayoutSchema, **given("For drawing the table."))


class Dates(Answer):
    created_at = Time(**given("When the table was made."))
    started_at = Time(**nullable("When the first hand was dealt."))
    ended_at = Time(**nullable("When the match ended, or the table was cancelled."))


class ViewSchema(TableSettings, Board, Dates):
    id = fields.String(**given("The table's id.", examples.TABLE_ID))
    seq = Whole(1, **given("The last event that this view includes.", 6))
    status = Choice(Status, **given("Where the table is in its life.", "playing"))
    code = fields.String(**nullable("The room code. Null for a watcher.", "K7M2QX"))
    practice = Flag(**given("Whether deals were fixed, so that it counts for nothing.", False))
    voided = Flag(
        **given("Whether staff have voided the match, so that it no longer counts.", False)
    )
    mode = fields.String(**nullable("The mode whose queue made the table.", "club"))
    tournament_id = fields.String(**nullable("The tournament that made the table."))
    rematch_id = fields.String(**nullable("The newest rematch, which may have been cancelled."))
    seats = fields.List(fields.Nested(SeatSchema), **given("In turn order."))
    bonus = numbers("`cutthroat`: the worth of each seat's awards.", [0, 0])
    stake = Whole(1, **given("The round wins that this hand is worth, where they count.", 1))
    hand_number = Whole(**given("From 1; 0 while waiting.", 1))
    boneyard = Whole(**given("How many tiles can be drawn.", 14))
    actions = fields.List(fields.Nested(ActionSchema), **given("This hand so far, in order."))
    turn = fields.Nested(TurnSchema, **nullable("Who is being asked to move."))
    you = fields.Nested(YouSchema, **nullable("Your own seat. Null for a watcher."))
    last_hand = fields.Nested(HandEndedSchema, **nullable("The latest ended hand's result."))
    winners = fields.List(Whole(), **nullable("The seats that the log names as the winners."))
    end_reason = Choice(MatchEnd, **nullable("Why the match ended."))
    winning_seats = fields.List(
        Whole(), **nullable("Once it is over: who won, bots too. A player who left never does.")
    )
    standings = fields.List(
        fields.Nested(StandingSchema), **nullable("Once it is over: who really won, by seat.")
    )
    receipt = fields.Nested(
        ReceiptSchema, **given("Keep it: it can prove that the log was rewritten or cut.")
    )
    entropy_refused = Flag(
        metadata={
            "description": "Only in the answer to a join or a start whose entropy is not in the"
            " deals, since they had begun or the seat had given some already."
        }
    )


class ViewListSchema(ListAnswer):
    items = fields.List(fields.Nested(ViewSchema), **given("The tables."))


class PlayedSeatSchema(NamedSeat):
    player_id = fields.String(**nullable("Whose seat it was, even if they left it to a bot."))


class PlayedMatchSchema(Dates):
    table_id = fields.String(**given("The table, which has the rest.", examples.TABLE_ID))
    ruleset = Choice(RULESETS, **given("The game.", "all_fives"))
    origin = Choice(Origin, **given("How the table came to be.", "custom"))
    rated = Flag(**given("Whether the match rated you.", False))
    voided = Flag(
        **given("Whether staff have voided the match, so that it no longer counts.", False)
    )
    practice = Flag(**given("Whether deals were fixed, so that it counts for nothing.", False))
    seats = fields.List(fields.Nested(PlayedSeatSchema), **given("In turn order."))
    scores = numbers("By seat. Partners show the same number.", [150, 85])
    standing = fields.Nested(StandingSchema, **given("How you came out of it."))


class PlayedMatchListSchema(ListAnswer):
    items = fields.List(fields.Nested(PlayedMatchSchema), **given("Newest table first."))


class RoomSeatSchema(NamedSeat):
    reserved = Flag(**given("Whether this `open` seat is held for an invited player.", False))


class RoomSchema(Answer):
    code = fields.String(**given("The room code, as the service writes it.", "K7M2QX"))
    table_id = fields.String(**given("A private table cannot be read yet.", examples.TABLE_ID))
    status = Choice(Status, **given("Only a `waiting` table seats anyone new.", "waiting"))
    host_name = fields.String(**nullable("The creator's name, if a player made it.", "Ana"))
    ruleset = Choice(RULESETS, **given("The game.", "all_fives"))
    options = fields.Nested(OptionsSchema, **given("The game's options, defaults filled in."))
    turn_seconds = Whole(1, **nullable("The time allowed for a turn."))
    practice = Flag(**given("Whether the host fixed the deals, and so knows them.", False))
    commitment = Digest(**given("Once you have it, `join` can carry entropy.", examples.DIGEST))
    seats = fields.List(fields.Nested(RoomSeatSchema), **given("In turn order."))
    your_seat = Whole(**nullable("The seat that is yours already, or is held for you."))
