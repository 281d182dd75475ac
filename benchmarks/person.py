"""A person at an app, who plays the first legal move and waits on the feed in between."""

import math
import time
from typing import Any

import requests


def play_a_match(
    url: str, plan: dict[str, Any], thinking: float, until: float = math.inf
) -> dict[str, Any]:
    """As a new guest. The last view."""
    with requests.Session() as api:
        api.trust_env = False
        api.headers["Authorization"] = f"Bearer {api.post(f'{url}/v1/players').json()['token']}"
        view: dict[str, Any] = api.post(f"{url}/v1/tables", json=plan).json()
        table = f"{url}/v1/tables/{view['id']}"
        while view["turn"] and time.monotonic() < until:
            if moves := view["you"]["legal_moves"]:
                time.sleep(thinking)
                move = {"tile": moves[0]["tile"], "end": moves[0]["end"]}
                view = api.post(
                    f"{table}/moves", json=move | {"turn": view["turn"]["number"]}
                ).json()
            else:
                api.get(f"{table}/events?after={view['seq']}&wait=25")
                view = api.get(table).json()
    return view
