"""A bot that the service calls: WEBHOOK_SECRET=whsec_... python push_bot.py 9000"""

import os
import sys
from typing import Any

import doublesix


def choose(view: Any) -> Any:
    """Play the tile whose numbers the rest of the hand has most of."""
    halves = "-".join(view["you"]["tiles"]).split("-")
    moves = view["you"]["legal_moves"]
    return max(moves, key=lambda m: (m["points"], sum(map(halves.count, m["tile"].split("-")))))


if __name__ == "__main__":
    doublesix.run_bot(choose, secret=os.environ["WEBHOOK_SECRET"], port=int(sys.argv[1]))
