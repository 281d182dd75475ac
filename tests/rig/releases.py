"""The recordings of the pinned releases. See docs/releases.md."""

import json
import lzma
from functools import cache
from pathlib import Path

RELEASES = FIRST, SECOND = [
    Path(__file__).parents[1] / "releases" / commit for commit in ("8899825", "d5a972d")
]
FIRST_GAMES = ("draw", "block", "all_fives", "partner_block", "cutthroat")


def recorded(name, release=FIRST):
    """One of the release's compressed JSON files. It is shared, so do not change it."""
    return _unpacked(release / f"{name}.json.xz")


@cache
def _unpacked(file):
    return json.loads(lzma.decompress(file.read_bytes()))


def lost(old, new, path=""):
    """Where the JSON value `new` does not say what `old` did. Its objects may have more members."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name not in new:
                yield f"{path}.{name} is gone"
            elif value != new[name]:
                yield from lost(value, new[name], f"{path}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for n, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from lost(before, after, f"{path}[{n}]")
    elif old != new:
        yield f"{path} was {old!r}, and is {new!r}"
