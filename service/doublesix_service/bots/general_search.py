"""A search for any game: each move is played out, by the rules themselves, on guessed deals."""

from itertools import islice
from random import Random
from statistics import fmean

from doublesix_service.bots.guesses import guessed_matches
from doublesix_service.rules.events import By, HandEnd, HandEnded, PlayEvent, TilePlayed
from doublesix_service.rules.play.match import Match
from doublesix_service.rules.play.referee import unchosen
from doublesix_service.rules.ruleset import LegalMove, plain_choice
from doublesix_service.rules.table.sight import Sight


def best_move(sight: Sight, effort: int, random: Random) -> LegalMove:
    """`effort` is how many turns to imagine in all. On the way, the worse moves are dropped."""
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    leads, cut_at = dict.fromkeys(sight.legal_moves, 0.0), effort * 2 // 3
    for match in guessed_matches(sight, random):
        for move in leads:
            ended, turns = _played_out(match, move)
            leads[move] += _lead(match, ended)
            effort -= turns
        if effort <= 0:
            break
        if effort < cut_at and len(leads) > 2:
            kept = sorted(leads, key=leads.__getitem__)[len(leads) // 2 :]
            leads, cut_at = {move: leads[move] for move in kept}, cut_at // 2
    return plain_choice([move for move, lead in leads.items() if lead == max(leads.values())])


def outcomes(sight: Sight, rounds: int, random: Random) -> list[list[tuple[float, float]]]:
    """By guessed deal and move: whether the hand was won, and whether the seat was then ahead."""

    def outcome(match: Match, move: LegalMove) -> tuple[float, float]:
        ended, _ = _played_out(match, move)
        is_ahead = _lead(match, ended) > 0
        won = is_ahead if ended.reason is HandEnd.TARGET else sight.seat in ended.winners
        return float(won), float(is_ahead)

    guesses = islice(guessed_matches(sight, random), rounds)
    return [[outcome(match, move) for move in sight.legal_moves] for match in guesses]


def _played_out(match: Match, move: LegalMove) -> tuple[HandEnded, int]:
    """After this move every seat plays as level 2, which looks only at its own tiles."""
    event: PlayEvent = TilePlayed(match.hand.seat, *move, By.BOT)
    turns = 0
    while not isinstance(event, HandEnded):
        match, turns = match.evolve(event), turns + 1
        seat = match.hand.seat
        [event] = unchosen(match) or [
            TilePlayed(seat, *plain_choice(match.legal_moves(seat)), By.BOT)
        ]
    return event, turns


def _lead(match: Match, ended: HandEnded) -> float:
    """By how much the side that is choosing is then ahead of the other seats, on average."""
    ruleset, seat = match.ruleset, match.hand.seat
    side = ruleset.side_of(seat)
    lead = ended.scores[seat] - fmean([s for n, s in enumerate(ended.scores) if n not in side])
    return -lead if ruleset.parts.finish.lowest_wins else lead
