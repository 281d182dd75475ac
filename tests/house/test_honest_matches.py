"""An honest house is never accused, whatever the players and the network do."""

from collections import Counter
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import pytest

from doublesix import Client, transport
from tests.rig.due import fall_due
from tests.rig.factories import DealFactory
from tests.rig.logs import findings_of_both
from tests.rig.services import served
from tests.rig.sweeps import sampled

ME, OPEN, BOT = {"kind": "me"}, {"kind": "open"}, {"kind": "bot"}


class Club:
    """Each way to a match gives its live tables, and whether each one's entropy should be in."""

    def __init__(self, services, api, sql, url):
        self.services, self.api, self.sql, self.url = services, api, sql, url

    def guests(self, count):
        return [Client(self.url, self.api.guest().token) for _ in range(count)]

    def against_a_bot(self):
        return [(self.guests(1)[0].host(ruleset="draw", seats=[ME, BOT]), True)]

    def at_practice(self):
        table = self.guests(1)[0].host(ruleset="draw", seats=[ME, BOT], deals=[DealFactory()])
        return [(table, False)]

    def by_code_with_a_double_tap(self):
        ana, bo = self.guests(2)
        hosted = ana.host(ruleset="draw")
        code = hosted.view["code"]
        return [(hosted, True), (bo.join(code), True), (bo.join(code), False)]

    def started_twice_by_the_host(self):
        hosted = self.guests(1)[0].host(ruleset="partner_fives", auto_start=False)
        hosted.start()
        hosted.start()
        return [(hosted, True)]

    def started_by_a_host_who_only_followed(self):
        [ana] = self.guests(1)
        table = ana.follow(ana.create_table(ruleset="draw"), 0)
        table.start()
        return [(table, True)]

    def after_a_restart(self):
        ana, bo = self.guests(2)
        first = ana.host(ruleset="draw")
        kept, forgot = ana.sit(first.id, first.receipt), ana.sit(first.id)
        joined = bo.join(first.view["code"])
        return [
            (kept, True),
            (forgot, False),
            (joined, True),
            (ana.sit(first.id, kept.receipt), True),
        ]

    def matched_with_one_too_late(self):
        ana, bo = self.guests(2)
        table_id = [each.create_ticket(ruleset="draw")["table_id"] for each in (ana, bo)][-1]
        seen, early = bo.get_table(table_id), ana.sit(table_id)
        fall_due(self.services, self.sql, table_id)
        return [(early, True), (bo.sit(seen), False)]

    def with_a_seat_that_changes_hands(self):
        ana, bo, cy = self.guests(3)
        hosted = ana.host(ruleset="cutthroat_draw")
        code = hosted.view["code"]
        left = bo.join(code)
        left.leave()
        took_it, came_back = cy.join(code), bo.join(code)
        return [(hosted, True), (left, False), (took_it, True), (came_back, True)]

    def with_a_bot_that_takes_over(self):
        ana, bo = self.guests(2)
        hosted = ana.host(ruleset="cutthroat_draw", seats=[ME, OPEN, BOT])
        joined = bo.join(hosted.view["code"])
        joined.leave()
        return [(hosted, True), (joined, True)]

    def with_a_bot_in_a_leavers_seat(self):
        ana, bo = self.guests(2)
        hosted = ana.host(ruleset="draw", auto_start=False)
        left = bo.join(hosted.view["code"])
        left.leave()
        hosted.start()
        return [(hosted, True), (left, False)]

    def on_the_clock(self):
        ana, bo = self.guests(2)
        hosted = ana.host(ruleset="cutthroat_draw", seats=[ME, OPEN, BOT], turn_seconds=600)
        joined = bo.join(hosted.view["code"])
        while all(self.services.store.current(hosted.id).table.seats[n].player_id for n in (0, 1)):
            fall_due(self.services, self.sql, hosted.id)
        return [(hosted, True), (joined, True)]

    def never_dealt(self):
        return [(self.guests(1)[0].host(ruleset="draw"), True)]


WAYS = [name for name in vars(Club) if name != "guests" and not name.startswith("_")]


def lose_answers(monkeypatch, random):
    """The service does what a third of the changes ask, and the client never hears of it."""
    opened = transport.Transport.opened

    @contextmanager
    def lossy(self, call, seconds):
        with opened(self, call, seconds) as answer:
            if call.method == "POST" and "matchmaking" not in call.path and random.random() < 0.3:
                raise self.unreachable()
            yield answer

    monkeypatch.setattr(transport.Transport, "opened", lossy)
    clock = SimpleNamespace(**vars(transport.time) | {"sleep": lambda seconds: None})
    monkeypatch.setattr(transport, "time", clock)


@pytest.mark.parametrize(
    ("seed", "rounds"), sampled([(0, 1), *((n, 42) for n in (1, 2, 3, 4))], (0, 1))
)
def test_no_receipt_accuses_it(alone, monkeypatch, seed, rounds):
    services, api, sql = alone(RATE_LIMITS="off", BUSY_MS="off")
    lose_answers(monkeypatch, Random(seed))
    keys, cases = api.get("/v1/keys").ok(), []
    with served(services) as url:
        for way in WAYS * rounds:
            tables = getattr(Club(services, api, sql, url), way)()
            table_id = tables[0][0].id
            api.operator.act(table_id, "stop").ok()
            log = api.operator.get(f"/v1/tables/{table_id}/export").ok()
            for table, is_in in tables:
                list(table)
                assert ("entropy" in table.receipt) == is_in, way
                cases.append({"log": log, "keys": keys, "receipt": table.receipt})
    assert Counter(findings_of_both(cases)) == {("verified", None): len(cases)}
