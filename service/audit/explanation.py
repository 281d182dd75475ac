"""The arithmetic of a hand's result, with the rule that applied."""

from collections.abc import Sequence

from service.audit.commentary import added, listed, seats, verb
from service.audit.replay import Step
from service.rules.events import (
    AwardKind,
    HandEnd,
    HandEnded,
    MatchEnd,
    MatchEnded,
    TilePlayed,
)
from service.rules.games.all_fives import AllFives
from service.rules.games.block import Block, BlockedScore
from service.rules.games.cutthroat import Cutthroat
from service.rules.play.match import Match

_AWARDS = {
    AwardKind.KEY: "a key, for going out with a tile whose halves were the two open ends",
    AwardKind.BLOCK_WON: "a block won, for playing the last tile and alone holding the fewest pips",
    AwardKind.BLOCK_LOST: "a block lost, for playing the last tile while another held fewer pips",
    AwardKind.SIX_LOVE: "six love, for ending the match with no round win",
    AwardKind.DROPPED_SIX: "a dropped six, for winning while another had no round win",
}


def explain(steps: Sequence[Step], ending: MatchEnded | None) -> str:
    """`steps` are one whole hand's, and `ending` is the match's if this hand was its last."""
    result, match = steps[-1].event, steps[-1].before.match
    assert isinstance(result, HandEnded)
    assert match is not None
    sentences = [*_outcome(result, match), *_awards(result, match), _scores(steps, result)]
    if ending:
        sentences += [_ending(ending, match), *_awards(ending, match)]
    elif max(result.scores) >= match.ruleset.target:
        sentences.append("The sides are level at or past the target, so another hand is played.")
    return " ".join(text[0].upper() + text[1:] for text in sentences)


def _outcome(result: HandEnded, match: Match) -> list[str]:
    rules = match.ruleset
    if result.reason is HandEnd.STOPPED:
        return ["The match stopped during this hand, so it has no winner and scores nothing."]
    last = match.hand.last_player()
    if result.reason is HandEnd.TARGET:
        return [
            f"Seat {last} reached {result.scores[last]}, and the target is {rules.target}.",
            "At this table (win_mid_hand) that ends the hand at once, and no pips are counted.",
        ]
    how = (
        f"Seat {last} went out, which wins the hand."
        if result.reason is HandEnd.DOMINO
        else "Nobody could play, so the hand was blocked and the fewest pips win."
    )
    held = [
        f"Seat {seat} held {listed(tiles)}: {added([tile.pips for tile in tiles])} "
        + ("pip." if result.pips[seat] == 1 else "pips.")
        for seat, tiles in enumerate(result.hands)
        if tiles
    ]
    if isinstance(rules, Block):
        return [how, *held, *_pips_scored(result, rules)]
    return [how, *held, _rounds_won(result, match)]


def _pips_scored(result: HandEnded, rules: Block) -> list[str]:
    pips = {side: [result.pips[seat] for seat in side] for side in rules.sides}
    blocked = result.reason is HandEnd.BLOCKED
    sentences = [
        f"{seats(side)} together held {added(pips[side])}."
        for side in rules.sides
        if len(side) > 1 and (blocked or side != result.winners)
    ]
    if not result.winners:
        return [*sentences, f"The sides are level on {sum(result.pips) // 2}, so nobody scores."]
    own = sum(pips[result.winners])
    won = theirs = sum(result.pips) - own
    who = seats(result.winners)
    if blocked:
        sentences.append(f"{own} is fewer than {theirs}, so {who} {verb(result.winners, 'win')}.")
    elif len(result.winners) > 1:
        sentences.append("The partner's own pips count for nothing.")
    scores = f"{who} {verb(result.winners, 'score')}"
    if blocked and rules.blocked_score is BlockedScore.DIFFERENCE:
        won -= own
        scored = f"At this table {scores} the difference: {theirs} - {own} = {won}"
    else:
        scored = f"{scores} the other side's pips: {won}"
    if isinstance(rules, AllFives):
        scored += f", which rounded to the nearest 5 is {rules.worth(won)}"
    return [*sentences, f"{scored}."]


def _rounds_won(result: HandEnded, match: Match) -> str:
    fewest = [seat for seat, pips in enumerate(result.pips) if pips == min(result.pips)]
    level = f"{seats(fewest)} are level on {min(result.pips)}"
    if not result.winners:
        return f"{level}. Under Double or Nothing nobody wins, and the next round is worth two."
    if len(result.winners) > 1:
        return f"{level}, so each gets one round win."
    worth = (
        "one round win" if match.stake == 1 else "two round wins, after a tie (Double or Nothing)"
    )
    why = f" held the fewest, {min(result.pips)}, and" * (result.reason is HandEnd.BLOCKED)
    return f"{seats(result.winners)}{why} gets {worth}."


def _awards(result: HandEnded | MatchEnded, match: Match) -> list[str]:
    return [
        f"Seat {seat} gets {_AWARDS[kind]} (bonus {match.ruleset.bonus_for(kind)})."
        for seat, kind in result.awards
    ]


def _scores(steps: Sequence[Step], result: HandEnded) -> str:
    start = steps[0].after.match
    assert start is not None
    plays = [step.event for step in steps if isinstance(step.event, TilePlayed)]
    sums = []
    for side in start.ruleset.sides:
        seat = side[0]
        terms = [f"{start.scores[seat]} before"]
        if in_play := sum(play.points for play in plays if play.seat == seat):
            terms.append(f"{in_play} in play")
        if result.points[seat]:
            terms.append(f"{result.points[seat]} for the hand")
        working = f"{' + '.join(terms)} = " if terms[1:] else "still "
        sums.append(f"{seats(side)}, {working}{result.scores[seat]}")
    return f"Scores: {'; '.join(sums)}."


def _ending(ending: MatchEnded, match: Match) -> str:
    if not ending.winners:
        return "The match was abandoned, with no winner."
    most = "the most round wins" if isinstance(match.ruleset, Cutthroat) else "the higher score"
    wins = f"{seats(ending.winners)} {verb(ending.winners, 'win')} the match"
    if ending.reason is MatchEnd.FORFEIT:
        return f"The other seat left, so {wins} by forfeit."
    if ending.reason is MatchEnd.DUCKS:
        return f"Everyone has won a round (ducks), so {wins} with {most}."
    return f"The target of {match.ruleset.target} is reached, so {wins} with {most}."
