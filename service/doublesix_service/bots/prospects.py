"""Each legal move's chances, from what one seat can see. The same sight gives the same answer."""

from random import Random

import numpy as np

from doublesix_service.bots import general_search
from doublesix_service.bots.findings import Prospect
from doublesix_service.bots.kernel.records import BRANCHES, family_of
from doublesix_service.bots.kernel_games import kernel_plays
from doublesix_service.bots.surveys import survey_of
from doublesix_service.rules.table.sight import Sight

# Deals to guess, and tiles to imagine playing.
LINE_EFFORT, BRANCH_EFFORT = (2500, 90_000), (200, 70_000)
FEWEST_ROUNDS, MOST_ROUNDS = 16, 3000
GENERAL_TURNS = 6000
# A lead of this many standard errors counts half.
DOUBTED_ERRORS = 2.5
# The playouts all follow one way of playing, so no number of them is worth more than this many.
MOST_WORTH = 700
# Platt scaling, fitted to level 10's hands: playouts are a little too sure, and too hopeful.
SURENESS, OPTIMISM = 0.93, 1.08


def prospects(sight: Sight) -> list[Prospect]:
    """In the order of the legal moves."""
    tiles_a_round = len(sight.legal_moves) * (sum(sight.counts) + sight.boneyard // 2)
    if kernel_plays(sight.ruleset):
        deals, tiles = BRANCH_EFFORT if family_of(sight.ruleset) is BRANCHES else LINE_EFFORT
        rounds = min(max(tiles // tiles_a_round, FEWEST_ROUNDS), MOST_ROUNDS)
        survey = survey_of(sight, deals, rounds)
        results, overlap = survey.results, survey.overlap
    else:
        rounds = max(GENERAL_TURNS // tiles_a_round, FEWEST_ROUNDS)
        results, overlap = np.array(general_search.outcomes(sight, rounds, Random(0))), 0
    # So that noise is never called a mistake, a lead counts only as far as it was measured.
    level = results.mean(axis=1, keepdims=True)
    leads = results - level
    spread = np.minimum(leads.var(axis=0), results.var(axis=0))
    lead, error = leads.mean(axis=0), spread * (1 / rounds + overlap + 1 / MOST_WORTH)
    trust = lead**2 / np.maximum(lead**2 + DOUBTED_ERRORS**2 * error, 1e-12)
    raw = (level.mean(axis=0) + trust * lead).clip(0, 1)
    chances = raw**SURENESS / (raw**SURENESS + OPTIMISM * (1 - raw) ** SURENESS)
    return [
        Prospect(move, round(hand, 3), match)
        for move, (hand, match) in zip(sight.legal_moves, chances.tolist(), strict=True)
    ]
