"""The games and their options, all from what each game declares."""

from collections.abc import Iterator
from typing import Any

from marshmallow import fields

from doublesix_api_spec.checks import fault
from doublesix_api_spec.fields import (
    Choice,
    Flag,
    Items,
    Whole,
    given,
    nullable,
    optional,
    parameter,
)
from doublesix_api_spec.shapes import Body, ListAnswer, ListQuery, MessageSchema, WaitQuery
from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message
from doublesix_service.rules.events import PrizeKind
from doublesix_service.rules.games.catalogue import RULESETS, options_of
from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS
from doublesix_service.rules.options import Group
from doublesix_service.rules.ruleset import Ruleset

JsonSchema = dict[str, Any]


class PhraseSchema(MessageSchema):
    text = fields.String(**given("In words.", "All Fives"))


class Described(MessageSchema):
    name = fields.Nested(PhraseSchema, **given("What to call it."))
    summary = fields.String(**given("One line for a menu."))


class OptionValues(Body):
    """It describes every game's options at once, so the table's own game judges the values."""

    def load(self, data: Any, **kwargs: Any) -> Any:
        return self._without_nulls(data)


def _fields(by_game: dict[str, JsonSchema], prefix: str = "") -> dict[str, fields.Field[Any]]:
    """A field for each member that this object has in any game, wide enough for them all."""
    members: dict[str, dict[str, JsonSchema]] = {}
    for game, schema in by_game.items():
        for name, member in schema["properties"].items():
            members.setdefault(name, {})[game] = member
    return {name: _field(f"{prefix}{name}", each) for name, each in members.items()}


def _field(path: str, by_game: dict[str, JsonSchema]) -> fields.Field[Any]:
    games, schemas = ", ".join(f"`{game}`" for game in by_game), list(by_game.values())
    about = optional(f"{words(_summary_of(path))} In {games}.")
    match schemas[0]["type"]:
        case "integer":
            least, most = min(s["minimum"] for s in schemas), max(s["maximum"] for s in schemas)
            return Whole(least, most, **about)
        case "array":
            each = schemas[0]["items"]
            return Items(Whole(each["minimum"], each["maximum"]), schemas[0]["maxItems"], **about)
        case "boolean":
            return Flag(**about)
        case "string":
            return Choice(dict.fromkeys(value for s in schemas for value in s["enum"]), **about)
    name = f"{path.title().replace('_', '')}Schema"
    return fields.Nested(type(name, (Body,), _fields(by_game, f"{path}.")), **about)


def _summary_of(path: str) -> Message:
    return Message("option_summary", {"option": path.replace(".", "_")})


OptionsSchema: type[Body] = type(
    "OptionsSchema",
    (OptionValues,),
    _fields({name: Group(game).schema() for name, game in RULESETS.items()}),
)


class OptionTextSchema(Described):
    option = fields.String(**given("Its path in `options`.", "bonus.key"))
    choices = fields.Dict(
        values=fields.Nested(PhraseSchema), **given("What to call each value of an `enum`.")
    )


class AwardTextSchema(Described):
    kind = fields.String(**given("Its name in events.", "key"))


def _layout_of(ruleset: Ruleset) -> str:
    return type(ruleset.parts.layout).__name__.lower()


def _fits_of(ruleset: Ruleset) -> list[dict[str, int]] | None:
    if (fit := ruleset.parts.fit) == EQUAL_NUMBERS:
        return None
    return [
        {str(t): fit.ways[t][number].outer for t in ruleset.tiles if number in fit.ways[t]}
        for number in range(max(ruleset.tiles).high + 1)
    ]


class RulesetSchema(Described):
    ruleset = Choice(RULESETS, **given("Its name in requests.", "all_fives"))
    how_to_play = fields.Nested(PhraseSchema, **given("Its rules, in a few sentences."))
    seats = Whole(**given("How many play, unless the option `players` says otherwise.", 2))
    sides = fields.List(fields.List(Whole()), **given("The seats that score together.", [[0], [1]]))
    tiles = Whole(**given("How many tiles its set has.", 28))
    layout = Choice(
        dict.fromkeys(_layout_of(game()) for game in RULESETS.values()),
        **given("How its tiles lie. `trains` and `feet` are in a layout's `branches`.", "spinner"),
    )
    fits = fields.List(
        fields.Dict(values=Whole()),
        **nullable(
            "Null if a tile fits by equal numbers. Otherwise, for each number that an end can show,"
            " from 0: the tiles that fit it, each with the half that it leaves showing."
        ),
    )
    has_boneyard = Flag(**given("Whether a seat that cannot play draws.", True))
    lowest_wins = Flag(**given("Whether the lowest score wins the match.", False))
    options = fields.Dict(
        **given(
            "The options that it has, each with a JSON Schema of its values.",
            {"target": {"type": "integer", "minimum": 1, "maximum": 1000}},
        )
    )
    defaults = fields.Nested(OptionsSchema, **given("Each option's default."))
    option_texts = fields.List(fields.Nested(OptionTextSchema), **given("Words for a form."))
    awards = fields.List(fields.Nested(AwardTextSchema), **given("Its awards and prizes."))


class GameNames(fields.String):
    """`all`, or names with commas between them. Loads as those names, in the catalogue's order."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        names = set(map(str.strip, value.split(","))) - {""}
        if not names or names - {"all", *RULESETS}:
            raise fault(Message("must_be_games", {"choices": list(RULESETS)}))
        return tuple(name for name in RULESETS if names & {name, "all"})


class GamesQuery(ListQuery):
    rulesets = GameNames(
        **parameter("Which games to list: names with commas between them, or `all`, the default.")
    )


class WaitingGamesQuery(GamesQuery, WaitQuery):
    pass


def games_asked_for(query: dict[str, Any]) -> tuple[str, ...]:
    return tuple(query.get("rulesets", RULESETS))


class RulesetListSchema(ListAnswer):
    items = fields.List(fields.Nested(RulesetSchema), **given("The rule sets."))


def described(ruleset: Ruleset) -> dict[str, Any]:
    game, options = ruleset.name, Group(type(ruleset)).schema()
    prizes = PrizeKind if ruleset.parts.prizes else ()
    opening, fit = ruleset.parts.opening.rule(), ruleset.parts.fit.rule()
    how_to_play = Message("how_to_play", {"game": game, "opening": opening, "fit": fit})
    return {
        "ruleset": game,
        **_texts(Message("game_name", {"game": game}), Message("game_summary", {"game": game})),
        "how_to_play": how_to_play.as_field("text"),
        "seats": ruleset.seats,
        "sides": ruleset.sides,
        "tiles": len(ruleset.tiles),
        "layout": _layout_of(ruleset),
        "fits": _fits_of(ruleset),
        "has_boneyard": ruleset.parts.turn.has_boneyard,
        "lowest_wins": ruleset.parts.finish.lowest_wins,
        "options": options["properties"],
        "defaults": options_of(ruleset),
        "option_texts": list(_option_texts(options)),
        "awards": list(map(_award_texts, [*ruleset.parts.awards, *prizes])),
    }


def _option_texts(group: JsonSchema, prefix: str = "") -> Iterator[dict[str, Any]]:
    for member, schema in group.get("properties", {}).items():
        path = f"{prefix}{member}"
        name = Message("option_name", {"option": path.replace(".", "_")})
        choices = {
            value: Message("choice_name", {"choice": value}).as_field("text")
            for value in schema.get("enum", ())
        }
        yield {"option": path, **_texts(name, _summary_of(path)), "choices": choices}
        yield from _option_texts(schema, f"{path}.")


def _award_texts(kind: str) -> dict[str, Any]:
    name = Message("award_name", {"award": kind})
    return {"kind": kind, **_texts(name, Message("award_summary", {"award": kind}))}


def _texts(name: Message, summary: Message) -> dict[str, Any]:
    return {"name": name.as_field("text"), **summary.as_field("summary")}
