"""Requests about a table."""

from typing import Any

from marshmallow import fields, post_load, validates_schema

from doublesix_api_spec import examples
from doublesix_api_spec.checks import fault
from doublesix_api_spec.fields import (
    Choice,
    Code,
    Entropy,
    Flag,
    Id,
    Items,
    Numeral,
    PlayableTile,
    Whole,
    given,
    optional,
    parameter,
)
from doublesix_api_spec.rulesets import GamesQuery, OptionsSchema
from doublesix_api_spec.shapes import Body, ListQuery, Query, WaitQuery
from doublesix_service.messages.message import Message
from doublesix_service.rules.deal import MAX_FIXED_DEALS
from doublesix_service.rules.games.catalogue import (
    ENDS,
    MAX_SEATS,
    MAX_TILES,
    RULESETS,
    ruleset_for,
)
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.events import Visibility
from doublesix_service.rules.table.moves import Move
from doublesix_service.rules.table.seats import MAX_LEVEL
from doublesix_service.rules.table.state import Status

MAX_TURN_SECONDS = 7 * 24 * 3600


class SeatPlanSchema(Body):
    kind = Choice(
        Wanted,
        **given("`player` seats that player if the operator asks, and otherwise invites them."),
    )
    level = Whole(1, MAX_LEVEL, **optional("A `bot`'s strength. 2 if left out.", 2))
    player_id = Id(**optional("Which `player`.", examples.PLAYER_ID))

    @validates_schema
    def _fields_suit_the_kind(self, data: dict[str, Any], **kwargs: Any) -> None:
        if "level" in data and data["kind"] != Wanted.BOT:
            raise fault(Message("level_without_bot"), "level")
        if ("player_id" in data) != (data["kind"] == Wanted.PLAYER):
            raise fault(Message("player_id_without_player"), "player_id")

    @post_load
    def _as_plan(self, data: dict[str, Any], **kwargs: Any) -> SeatPlan:
        return SeatPlan(Wanted(data.pop("kind")), **data)


class NewTableSchema(Body):
    ruleset = Choice(RULESETS, **given("The game.", "all_fives"))
    options = fields.Nested(OptionsSchema, **optional("One that the game lacks is refused."))
    seats = Items(
        fields.Nested(SeatPlanSchema),
        MAX_SEATS,
        **optional(
            "One for each of the game's seats. If left out, `me` and then `open` seats.",
            [{"kind": "me"}, {"kind": "bot", "level": 2}],
        ),
    )
    visibility = Choice(Visibility, **optional("Any player may watch a `public` table."))
    auto_start = Flag(**optional("Start when the last seat is filled. True if left out.", True))
    turn_seconds = Whole(
        1, MAX_TURN_SECONDS, **optional("The time for a turn. At its end, the clock plays.", 30)
    )
    deals = Items(
        Items(PlayableTile(), MAX_TILES),
        MAX_FIXED_DEALS,
        **optional("Orders of the game's set, for the first hands. Makes a `practice` table."),
    )

    @post_load
    def _as_plan(self, data: dict[str, Any], **kwargs: Any) -> TablePlan:
        return TablePlan(
            ruleset=ruleset_for(data["ruleset"], data.get("options", {})),
            seats=tuple(data["seats"]) if "seats" in data else None,
            visibility=Visibility(data.get("visibility", Visibility.PRIVATE)),
            auto_start=data.get("auto_start", True),
            deals=tuple(map(tuple, data.get("deals", ()))),
            turn_seconds=data.get("turn_seconds"),
        )


class EntropySchema(Body):
    entropy = Entropy(
        **optional("Random hex that is mixed into every deal. A seat gives it once.", "3fa9c2")
    )


class StartSchema(EntropySchema):
    level = Whole(1, MAX_LEVEL, **optional("Of the bots that fill free seats. 2 if left out.", 2))


class JoinSchema(EntropySchema):
    seat = Whole(0, MAX_SEATS - 1, **optional("The seat to take, if none is reserved for you.", 1))


class JoinByCodeSchema(JoinSchema):
    code = Code(**given("In either case. Only letters and digits count.", "K7M2QX"))


class MoveSchema(Body):
    turn = Whole(1, **given("The view's `turn.number`. It makes the move safe to send twice.", 3))
    tile = PlayableTile(**given("With its halves in either order.", "5-2"))
    end = Choice(ENDS, **optional("Needed if the tile fits on more than one end.", "left"))

    @post_load
    def _as_move(self, data: dict[str, Any], **kwargs: Any) -> Move:
        return Move(data["turn"], data["tile"], data.get("end"))


class ViewQuery(WaitQuery):
    after = Numeral(
        **parameter("With `wait`: answer as soon as the table's `seq` is past this.", 0)
    )
    at = Numeral(1, **parameter("Show the table as it was after this event, with today's names."))


class ViewHeaders(Query):
    etags = fields.String(data_key="If-None-Match", **parameter("The `ETag` of the view you have."))


class StatusQuery(ListQuery):
    status = Choice(Status, **parameter("Only tables with this status."))


class SearchQuery(StatusQuery, GamesQuery):
    ruleset = Choice(RULESETS, **parameter("Only tables of this game."))
    code = Code(**parameter("For support: the table with this room code."))
    player_id = Items(
        Id(),
        MAX_SEATS,
        **parameter("For support: tables that each of these players made, sat at or was asked to."),
    )
