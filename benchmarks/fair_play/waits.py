"""`python -m benchmarks.fair_play.waits`: how long a hint and a review take over HTTP."""

import statistics
import time

from benchmarks.rig import serving
from doublesix import Client
from doublesix.schemas import SeatPlan
from doublesix_service.rules.games.catalogue import RULESETS


def main() -> None:
    hints, reviews = [], []
    with serving() as rig:
        client = Client(rig.url)
        client.sign_up()
        for name, game in RULESETS.items():
            seats: list[SeatPlan] = [{"kind": "bot" if n else "me"} for n in range(game().seats)]
            table = client.host(ruleset=name, seats=seats)
            for _, view in table:
                if view["last_hand"]:
                    break
                if view["turn"] and view["you"] and view["you"]["legal_moves"]:
                    began = time.perf_counter()
                    best = client.get_hint(table.id, turn=view["turn"]["number"])["moves"][0]
                    hints.append(1000 * (time.perf_counter() - began))
                    table.play(best["tile"], best["end"])
            began = time.perf_counter()
            assert client.get_review(table.id, 1, wait=30)["status"] == "ready"
            reviews.append(1000 * (time.perf_counter() - began))
    for what, times in (("hints", hints), ("reviews", reviews)):
        print(
            f"{len(times)} {what}: median {statistics.median(times):.0f} ms, most {max(times):.0f}"
        )


if __name__ == "__main__":
    main()
