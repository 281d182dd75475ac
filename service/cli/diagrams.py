"""Tiles and layouts as terminal text."""

from collections.abc import Iterable
from typing import Any

Face = tuple[int, int]
_TILE_WIDTH = 7


def face_of(name: str) -> Face:
    high, low = name.split("-")
    return int(high), int(low)


def inline(names: Iterable[str]) -> str:
    return " ".join("[{}|{}]".format(*face_of(name)) for name in names)


def layout_lines(layout: dict[str, Any], width: int) -> list[str]:
    """The line of play from its left end to its right, then a spinner's other arms."""
    if layout["centre"] is None:
        return ["(no tiles yet)"]
    left = [(outer, inner) for inner, outer in reversed(_outward(layout["left"]))]
    lines = _chain([*left, face_of(layout["centre"]), *_outward(layout["right"])], width)
    for end in ("top", "bottom"):
        if layout[end]:
            lines += [f"{end} of the spinner:", *_chain(_outward(layout[end]), width)]
    return lines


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
