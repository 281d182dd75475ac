"""Tiles and layouts as terminal text."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

Face = tuple[int, int]
_TILE_WIDTH = 7


def face_of(name: str) -> Face:
    high, low = name.split("-")
    return int(high), int(low)


def inline(names: Iterable[str]) -> str:
    return " ".join("[{}|{}]".format(*face_of(name)) for name in names)


def end_named(end: str, names: Sequence[str]) -> str:
    kind, _, number = end.partition("_")
    if kind == "train":
        return f"{end} ({names[int(number)]})"
    return end if number else "the Mexican train" if end == "mexican" else f"the {end}"


def layout_lines(layout: dict[str, Any], width: int, names: Sequence[str] = ()) -> list[str]:
    """The line of play from its left end to its right, then a spinner's other arms."""
    if layout["centre"] is None:
        return ["(no tiles yet)"]
    if layout.get("branches"):
        rows = [row for each in layout["branches"] for row in _branch(each, width, names)]
        return [f"Centre: {inline([layout['centre']])}", *rows]
    left = [(outer, inner) for inner, outer in reversed(_outward(layout["left"]))]
    lines = _chain([*left, face_of(layout["centre"]), *_outward(layout["right"])], width)
    for end in ("top", "bottom"):
        if layout[end]:
            lines += [f"{end} of the spinner:", *_chain(_outward(layout[end]), width)]
    return lines


def _branch(branch: dict[str, Any], width: int, names: Sequence[str]) -> list[str]:
    """A train or a toe, from the inside outward, with a row for each."""
    notes = [f"from {branch['parent']}"] * bool(branch["parent"]) + ["marked"] * branch["marked"]
    label = ", ".join([end_named(branch["end"], names), *notes])
    tiles = " ".join("[{}|{}]".format(*face) for face in _outward(branch["tiles"]))
    return textwrap.wrap(f"{label}: {tiles or 'empty'}", max(width, 20), subsequent_indent="    ")


def _outward(arm: list[dict[str, Any]]) -> list[Face]:
    return [(sum(face_of(laid["tile"])) - laid["outer"], laid["outer"]) for laid in arm]


def _chain(faces: list[Face], width: int) -> list[str]:
    per_row = max(1, (width - 2) // _TILE_WIDTH)
    lines: list[str] = []
    for start in range(0, len(faces), per_row):
        drawn = [_drawn(face) for face in faces[start : start + per_row]]
        if start + per_row < len(faces):
            drawn.append(["", "", " …", "", ""])
        rows = ("".join(parts).rstrip() for parts in zip(*drawn, strict=True))
        lines += filter(None, rows)
    return lines


def _drawn(face: Face) -> list[str]:
    first, second = face
    if first == second:
        return ["┌───┐", f"│ {first} │", "├───┤", f"│ {second} │", "└───┘"]
    return [" " * _TILE_WIDTH, "┌──┬──┐", f"│ {first}│{second} │", "└──┴──┘", " " * _TILE_WIDTH]
