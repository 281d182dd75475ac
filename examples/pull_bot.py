"""A bot that needs no address of its own: python pull_bot.py http://127.0.0.1:8000 BOT_TOKEN"""

import sys

import doublesix
from doublesix.schemas import LegalMove, View


def choose(view: View) -> LegalMove:
    """Take points if there are any, and otherwise shed the heaviest tile."""
    moves = view["you"]["legal_moves"] if view["you"] else []
    return max(moves, key=lambda move: (move["points"], sum(map(int, move["tile"].split("-")))))


if __name__ == "__main__":
    doublesix.run_bot(choose, *sys.argv[1:])
