"""How each game of the catalogue deals, as a table in each JavaScript verifier."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

from doublesix_service.rules.games.catalogue import RULESETS, options_of, ruleset_for
from doublesix_service.rules.options import Group
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.tiles import double, names_of
from sdk.generator.spec import Json

_TABLE = re.compile(r"^(const GAMES\b[^=]*= \{\n).*?^(\};)", re.MULTILINE | re.DOTALL)


def write(verifier: Path) -> None:
    verifier.write_text(with_table(verifier.read_text()))


def with_table(source: str) -> str:
    rows = "".join(map(_row, RULESETS))
    text, count = _TABLE.subn(lambda found: f"{found[1]}{rows}{found[2]}", source)
    assert count == 1, "A verifier has one `const GAMES = {`."
    return text


def _row(game: str) -> str:
    defaults, schemas = options_of(RULESETS[game]()), Group(RULESETS[game]).schema()["properties"]
    usual = _rule(game, {})
    deciding = [
        name
        for name, schema in schemas.items()
        if any(rule != usual for _, rule in _rules(game, {name: _values(schema)}))
    ]
    deals = [
        f"    {json.dumps(key)}: {json.dumps(rule)},\n"
        for key, rule in _rules(game, {name: _values(schemas[name]) for name in deciding})
    ]
    by = json.dumps({name: defaults[name] for name in deciding})
    head = f"  {game}: {{ options: {json.dumps(list(schemas))}, by: {by}, deals: {{\n"
    return f"{head}{''.join(deals)}  }} }},\n"


def _values(schema: Json) -> list[Any]:
    """None of a list or a group, so those must not change the deal."""
    if schema["type"] == "integer":
        return list(range(schema["minimum"], schema["maximum"] + 1))
    return [False, True] if schema["type"] == "boolean" else list(schema.get("enum", ()))


def _rules(game: str, values: dict[str, list[Any]]) -> Iterator[tuple[str, Json]]:
    """For each allowed choice among these options' values, the choice as JSON, and its rule."""
    for chosen in product(*values.values()):
        with suppress(Invalid):
            rule = _rule(game, dict(zip(values, chosen, strict=True)))
            yield json.dumps(chosen, separators=(",", ":")), rule


def _rule(game: str, options: Json) -> Json:
    ruleset = ruleset_for(game, options)
    deal, highest = ruleset.parts.deal, max(ruleset.tiles).high
    rule: Json = {"seats": ruleset.seats, "size": deal.hand_size, "highest": highest}
    if without := names_of(sorted({*double(highest)} - {*deal.tiles})):
        rule["without"] = without
    if deal.needs_double:
        rule["needsDouble"] = True
    if deal.most_doubles is not None:
        rule["mostDoubles"] = deal.most_doubles
    return rule
