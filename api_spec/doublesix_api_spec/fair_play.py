"""Fairness, reviews, hints and collusion."""

from typing import Any

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.events import AtSeat
from doublesix_api_spec.fields import (
    Choice,
    Flag,
    Id,
    Moment,
    Switch,
    TileName,
    Whole,
    given,
    nullable,
    parameter,
)
from doublesix_api_spec.shapes import (
    Answer,
    Body,
    ListAnswer,
    ListQuery,
    MessageSchema,
    Query,
    WaitQuery,
)
from doublesix_service.rules.games.catalogue import ENDS, RULESETS

_OWN = ("doubles", "pips", "openings")
MEASURES = (*_OWN, *(f"opponents_{name}" for name in _OWN))


def _status() -> Choice:
    return Choice(["pending", "ready"], **given("While `pending`, ask again with `wait`.", "ready"))


def _win_chance() -> fields.Field[Any]:
    return fields.Float(**given("Of winning the hand after this move, from 0 to 1.", 0.62))


class PracticeQuery(Query):
    include_practice = Switch(**parameter("For support: count tables with fixed deals too.", False))


class FairnessQuery(PracticeQuery):
    ruleset = Choice(RULESETS, **parameter("Only this game."))
    since = Moment(**parameter("Only hands that ended from this date or time on."))


class MeasureSchema(Answer):
    name = Choice(MEASURES, **given("`openings` counts those that the deal decided.", "doubles"))
    observed = Whole(**given("The total over all the hands, and over all opponents.", 183))
    expected = fields.Float(**given("The total that fair deals give on average.", 175.0))
    p_value = fields.Float(**given("How often they give one this far out, either way.", 0.46))
    low = Whole(**given("Fair deals give from `low` to `high` at least 95 times in 100.", 155))
    high = Whole(**given("See `low`.", 195))


class FairnessSchema(MessageSchema):
    hands = Whole(**given("How many ended hands were counted.", 100))
    measures = fields.List(fields.Nested(MeasureSchema), **given("The player's, then opponents'."))
    verdict = Choice(
        ["as_expected", "unusual", "too_few_hands"], **given("Of all the measures.", "as_expected")
    )
    explanation = fields.String(**given("In plain words."))


class PlacementSchema(Answer):
    tile = TileName(**given("The tile.", "5-2"))
    end = Choice(ENDS, **nullable("Null for an opening.", "left"))


class JudgedChoiceSchema(PlacementSchema, AtSeat):
    seq = Whole(1, **given("The event that played it.", 9))
    win_chance = _win_chance()
    best = fields.Nested(PlacementSchema, **given("The move itself, if none was better."))
    loss = fields.Float(**given("How much likelier the best move was to win the hand.", 0.03))
    verdict = Choice(
        ["best", "good", "mistake", "blunder"],
        **given("By `loss`: under 0.02, under 0.08, under 0.2, or more.", "good"),
    )


class ReviewSchema(Answer):
    status = _status()
    choices = fields.List(
        fields.Nested(JudgedChoiceSchema), **given("Each turn with more than one legal move.")
    )


class HintRequestSchema(Body):
    turn = Whole(1, **given("The view's `turn.number`.", 3))


class HintedMoveSchema(PlacementSchema):
    win_chance = _win_chance()


class HintSchema(Answer):
    turn = Whole(1, **given("The turn that it is for.", 3))
    moves = fields.List(fields.Nested(HintedMoveSchema), **given("Every legal move, best first."))


class PartnerQuery(ListQuery, PracticeQuery):
    pass


class PartnerSchema(Answer):
    player_id = fields.String(**given("The partner.", examples.PLAYER_ID))
    name = fields.String(**given("Their name today. Show it as text.", "Bo"))
    hands = Whole(**given("How many ended hands they played as partners.", 120))
    matches = Whole(**given("In how many matches.", 14))


class PartnerListSchema(ListAnswer):
    items = fields.List(fields.Nested(PartnerSchema), **given("The most hands first."))


class CollusionQuery(WaitQuery, PracticeQuery):
    partner_id = Id(**given("The other of the pair."))


class TellingMoveSchema(Answer):
    table_id = fields.String(**given("The table.", examples.TABLE_ID))
    hand = Whole(1, **given("The hand.", 3))
    seq = Whole(1, **given("The move that suited the partner's hidden tiles best.", 71))


class CollusionSchema(MessageSchema):
    status = _status()
    hands = Whole(**given("How many of their latest hands as partners were read.", 100))
    choices = Whole(**given("How many real choices the two made in those.", 580))
    score = fields.Float(**given("In standard errors. Honest pairs are near 0.", 0.4))
    flagged = Flag(**given("A lead to look into, and never a proof.", False))
    explanation = fields.String(**given("In plain words."))
    evidence = fields.List(
        fields.Nested(TellingMoveSchema), **given("If flagged, up to ten hands to look at.")
    )
