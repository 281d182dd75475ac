"""How an operator, or a player, can tell that the service works."""

import time

import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.rig.factories import DealFactory
from tests.rig.waiting import PATIENCE_SECONDS, until

DEAL = DealFactory(hands=["6-6 6-3 6-4 1-1", "6-1 6-2 6-5"])


def metric(process, name, **labels):
    text = requests.get(process.says(r"Metrics: (\S+)")[1], timeout=PATIENCE_SECONDS).text
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    found = [
        s.value
        for s in samples
        if s.name == f"doublesix_{name}" and labels.items() <= s.labels.items()
    ]
    return sum(found) if found else None


def last_success(process, loop):
    return metric(process, "loop_last_success_timestamp_seconds", loop=loop) or 0


def until_it_works_again(process, loop):
    until(lambda: last_success(process, loop), what=loop)
    now = time.time()
    until(lambda: last_success(process, loop) > now, what=loop)


def a_bot_answers(api):
    player = api.guest()
    table_id = player.create(seats=[{"kind": "bot"}, {"kind": "me"}], deals=[DEAL])["id"]
    player.move(table_id, 2, "6-1", "left").ok()
    return player.my_turn_or_end(table_id)["turn"]["number"] > 3
