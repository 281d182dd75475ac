"""`doublesix play`: a match against bots in the terminal, through the public API."""

import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import click

from doublesix import Client, LiveTable, Problem
from doublesix.problem import ignoring
from doublesix_service.cli import diagrams
from doublesix_service.cli.game_options import chosen_game, option_flag
from doublesix_service.messages.catalogue import words
from doublesix_service.messages.message import Message
from doublesix_service.rules.games.catalogue import RULESETS, options_of
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.table.seats import DEFAULT_LEVEL

Json = Mapping[str, Any]

_TYPED_TILE = re.compile(
    r"\[?(1[0-2](?=[-|/:, ])|[0-9])[-|/:, ]*(1[0-2]|[0-9])\]?\s*([a-z][\w ]*|)"
)


class GameName(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return re.sub(r"[- ]", "_", str(choice).strip().lower())


@click.command()
@click.argument("ruleset", type=GameName(list(RULESETS)), default="all_fives")
@click.option("--url", default="http://127.0.0.1:8000", show_default=True, help="The service.")
@click.option("--level", default=DEFAULT_LEVEL, show_default=True, help="The bots' strength.")
@click.option("--target", type=int, help="The score that wins, if not the game's own.")
@option_flag
@click.option("--name", help="Your name at the table.")
def play(
    ruleset: str,
    url: str,
    level: int,
    target: int | None,
    options: tuple[str, ...],
    name: str | None,
) -> None:
    """Play a match against bots in the terminal."""
    game = chosen_game(ruleset, options)
    aim = {} if target is None else {"target": target}
    seats = [{"kind": "me"}, *[{"kind": "bot", "level": level}] * (game.seats - 1)]
    plan: Any = {"ruleset": ruleset, "options": options_of(game) | aim, "seats": seats}
    try:
        _play_out(_as_guest(url, name).host(**plan), game)
    except Problem as problem:
        raise click.ClickException(problem.detail) from None


def _as_guest(url: str, name: str | None) -> Client:
    url = url if "://" in url else f"http://{url}"
    # A service that was never there is reported at once.
    with suppress(ValueError), ignoring("unreachable", "unexpected_answer"):
        return Client(url, Client(url, patience=0).create_player(name=name)["token"])
    raise click.ClickException(
        f"No doublesix service answers at {url}. Start one with `make run` or "
        "`doublesix serve`, or give its address with --url."
    )


def _play_out(table: LiveTable, game: Ruleset) -> None:
    options = table.view["options"]
    summary = words(Message("game_summary", {"game": game.name}))
    length = "to {target}" if "target" in options else "{hands} hand(s)"
    click.echo(f"{summary} Playing {length.format(**options)}.\nTable {table.id}")
    names = ["You"] + [
        "Your partner" if seat in game.side_of(0) else f"Bot {seat}"
        for seat in range(1, game.seats)
    ]
    for events, view in table:
        for told in filter(None, (_told(event, names) for event in events)):
            click.echo(told)
        if view["you"] and view["you"]["legal_moves"]:
            _show(view, names)
            move = _ask(view["you"]["legal_moves"])
            table.play(move["tile"], move["end"])


def _told(event: Json, names: list[str]) -> str | None:
    data = event["data"]
    who = names[data.get("seat", 0)]
    match event["type"]:
        case "hand_started":
            around = f", around {diagrams.inline([data['centre']])}" if "centre" in data else ""
            return click.style(f"\nHand {data['hand']}{around}", bold=True)
        case "tile_played":
            tile = diagrams.inline([data["tile"]])
            end = data["end"] and diagrams.end_named(data["end"], names)
            played = f"played {tile} on {end}" if end else f"opened with {tile}"
            return f"{who} {played}" + (f" for {data['points']} points." if data["points"] else ".")
        case "tile_drawn":
            drawn = diagrams.inline(event["private"]["tiles"]) if "private" in event else "a tile"
            return f"{who} drew {drawn}."
        case "turn_passed":
            return f"{who} passed."
        case "prize_won":
            return f"{who} won a prize of {data['points']}: {_award_name(data['kind'])}."
        case "hand_ended":
            return _hand_result(data, names)
        case "match_ended":
            verdict = f"\nThe match is over. {_won(data, names)} won."
            lines = [click.style(verdict, bold=True), _scores(data["scores"], names)]
            return "\n".join(lines + _awards(data, names))
    return None


def _hand_result(data: Json, names: list[str]) -> str:
    if data["reason"] in ("domino", "blocked"):
        headline = f"{data['reason'].capitalize()}! {_won(data, names)} won the hand"
        # Where pips count against their holders, it is the others who score.
        won = max([data["points"][seat] for seat in data["winners"]], default=0)
        headline += f" for {won}." if won and won == max(data["points"]) else "."
    else:
        headline = "The hand stops here."
    held = [
        f"  {name} held {diagrams.inline(tiles)}: {pips} pips"
        for name, tiles, pips in zip(names, data["hands"], data["pips"], strict=True)
        if tiles
    ]
    return "\n".join([headline, *held, *_awards(data, names)])


def _won(data: Json, names: list[str]) -> str:
    return " and ".join(names[seat] for seat in data["winners"]) or "Nobody"


def _awards(data: Json, names: list[str]) -> list[str]:
    return [f"  {names[won['seat']]}: {_award_name(won['kind'])}" for won in data["awards"]]


def _award_name(kind: str) -> str:
    return words(Message("award_name", {"award": kind}))


def _scores(scores: list[int], names: list[str]) -> str:
    return "Scores: " + ", ".join(f"{n} {score}" for n, score in zip(names, scores, strict=True))


def _show(view: Json, names: list[str]) -> None:
    counts = [f"{names[seat['seat']]} {seat['tiles']}" for seat in view["seats"][1:]]
    if view["boneyard"]:
        counts.append(f"boneyard {view['boneyard']}")
    ends = ", ".join(f"{end} {number}" for end, number in view["ends"].items())
    lines = [
        "",
        *diagrams.layout_lines(view["layout"], shutil.get_terminal_size().columns, names),
        f"Ends: {ends or 'open with any tile'}",
        f"{_scores(view['scores'], names)}.  Tiles: {', '.join(counts)}.",
        f"Your tiles: {diagrams.inline(view['you']['tiles'])}",
    ]
    for number, move in enumerate(view["you"]["legal_moves"], 1):
        points = f"  +{move['points']}" if move["points"] else ""
        lines.append(f"  {number}) {diagrams.inline([move['tile']])} {move['end'] or ''}{points}")
    click.echo("\n".join(lines))


def _ask(moves: Sequence[Json]) -> Json:
    move: Json = click.prompt(
        "Your move (a number or a tile; q quits)",
        default="1",
        value_proc=lambda typed: chosen(moves, typed),
    )
    return move


def chosen(moves: Sequence[Json], typed: str) -> Json:
    """The move that a person means by its number, or by its tile and perhaps its end."""
    typed = typed.strip().lower()
    if typed in ("q", "quit"):
        raise click.exceptions.Exit
    if numbered := {str(n): move for n, move in enumerate(moves, 1)}.get(typed.rstrip(").")):
        return numbered
    if not (parts := _TYPED_TILE.fullmatch(typed)):
        raise click.BadParameter(f"Type 1 to {len(moves)}, or a tile such as {moves[0]['tile']}.")
    tile = "-".join(sorted(parts.group(1, 2), key=int, reverse=True))
    end, own = re.sub("[ _]", "", parts[3]), [move for move in moves if move["tile"] == tile]
    by_end = {(move["end"] or end).replace("_", ""): move for move in own}
    meant = [by_end[end]] if end in by_end else [by_end[e] for e in by_end if e.startswith(end)]
    if not meant:
        raise click.BadParameter(f"You cannot play {tile} there. Choose from the list.")
    if len(meant) > 1:
        raise click.BadParameter(f"Say which end, such as {tile} {meant[0]['end']}.")
    return meant[0]
