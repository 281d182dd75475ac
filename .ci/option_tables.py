"""Writes the tables of options in docs/rules/ from the games themselves: `make docs`.

A table stands between `<!-- options of GAME GAME -->` and `<!-- end -->`.
"""

import json
import re
from functools import reduce
from pathlib import Path
from typing import Any

from doublesix_api_spec.rulesets import described
from doublesix_service.messages.catalogue import words
from doublesix_service.rules.games.catalogue import RULESETS

PAGES = sorted((Path(__file__).parents[1] / "docs/rules").glob("*.md"))
_TABLE = re.compile(r"(<!-- options of ([\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def with_tables(page: str) -> str:
    return _TABLE.sub(lambda found: f"{found[1]}{_table(found[2].split())}{found[3]}", page)


def _table(names: list[str]) -> str:
    """A row for each option and range of values, with its default in each game that has it."""
    rows: dict[tuple[str, str, str], dict[str, str]] = {}
    for name in names:
        game = described(RULESETS[name]())
        for text in game["option_texts"]:
            path, top = text["option"].split("."), {"properties": game["options"]}
            schema = reduce(lambda group, member: group["properties"][member], path, top)
            if schema["type"] != "object":
                row = f"`{text['option']}`", words(text["summary"]), _values(schema)
                default = reduce(lambda group, member: group[member], path, game["defaults"])
                rows.setdefault(row, {})[name] = f"`{json.dumps(default).strip(chr(34))}`"
    lines = [["option", "means", "values", *(f"default in `{name}`" for name in names)]]
    lines.append(["---"] * len(lines[0]))
    lines += [[*row, *(found.get(name, "") for name in names)] for row, found in rows.items()]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def _values(schema: dict[str, Any]) -> str:
    match schema["type"]:
        case "integer":
            return f"{schema['minimum']} to {schema['maximum']}"
        case "array":
            return f"up to {schema['maxItems']} numbers, each {_values(schema['items'])}"
    return ", ".join(f"`{value}`" for value in schema.get("enum", ("true", "false")))


if __name__ == "__main__":
    for file in PAGES:
        file.write_text(with_tables(file.read_text(encoding="utf-8")), encoding="utf-8")
