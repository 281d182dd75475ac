"""A bot that needs no address of its own: python pull_bot.py http://127.0.0.1:8000 BOT_TOKEN"""

import sys
import time
from typing import Any

import requests


def choose(view: Any) -> Any:
    """Take points if there are any, and otherwise shed the heaviest tile."""
    moves = view["you"]["legal_moves"]
    return max(moves, key=lambda move: (move["points"], sum(map(int, move["tile"].split("-")))))


def play(url: str, token: str) -> None:
    api = requests.Session()
    api.headers["Authorization"] = f"Bearer {token}"
    while True:
        try:
            turns = api.get(f"{url}/v1/me/turns?wait=25", timeout=35)
            if turns.status_code in (401, 403):
                sys.exit(turns.json()["detail"])
            turns.raise_for_status()
            for view in turns.json()["items"]:
                move = choose(view)
                body = {"turn": view["turn"]["number"], "tile": move["tile"], "end": move["end"]}
                played = api.post(f"{url}/v1/tables/{view['id']}/moves", json=body, timeout=10)
                played.raise_for_status()
        except requests.RequestException as error:
            # Any move is safe to send again, so the cure for everything is to ask again.
            print(error, error.response is not None and error.response.text, file=sys.stderr)
            time.sleep(1)


if __name__ == "__main__":
    play(*sys.argv[1:])
