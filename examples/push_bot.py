"""A bot that the service calls: WEBHOOK_SECRET=whsec_... python push_bot.py 9000"""

import os
import sys
from typing import Any

from flask import Flask, request
from standardwebhooks import Webhook, WebhookVerificationError

app = Flask(__name__)


def choose(view: Any) -> Any:
    """Play the tile whose numbers the rest of the hand has most of."""
    halves = "".join(view["you"]["tiles"])
    moves = view["you"]["legal_moves"]
    return max(moves, key=lambda m: (m["points"], sum(map(halves.count, m["tile"].split("-")))))


@app.post("/")
def turn() -> Any:
    try:
        call = Webhook(os.environ["WEBHOOK_SECRET"]).verify(request.data, dict(request.headers))
    except WebhookVerificationError:
        return "That was not signed with this bot's secret.", 401
    move = choose(call["table"])
    return {"tile": move["tile"], "end": move["end"]}


if __name__ == "__main__":
    app.run(port=int(sys.argv[1]))
