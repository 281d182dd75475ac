"""An installation's life up to the day of its upgrade, and what its users do next."""

from api_spec.webhooks import TYPES
from release import SEATS

from tests.rig.endpoint import first_move, saying, status
from tests.rig.factories import inviting

SHORT = {ruleset: {"target": 2 if ruleset == "cutthroat" else 30} for ruleset in SEATS}
PERSIAN_AND_EMOJI = "\u0645\u06cc\u200c\u0646\u0627 \U0001f469\u200d\U0001f680"
ODD_NAMES = ("\u200b", "Ana\nBo", "\u202eAna", "Level 10", PERSIAN_AND_EMOJI)


class History:
    """Each chapter leaves in `later` what is to be done after the upgrade."""

    def __init__(self, release, endpoint):
        self.release, self.endpoint = release, endpoint
        self.operator = release.operator
        self.regulars = release.guests(8)
        self.later = []
        # Reads that only one token can make, as (client, path).
        self.own_reads = []
        self.notes = {}

    def live(self):
        self.accounts()
        self.ratings()
        self.release.services.keys.rotate()
        self.career_and_tutorial()
        self.http_bots()
        self.support()
        self.rematches()
        self.unfinished_tables()
        self.unfinished_rated_tables()
        self.tickets()
        self.webhooks()

    def accounts(self):
        release, api = self.release, self.release.api
        reporter, blocked, banned, erased, signed_out = release.guests(5)
        for name in ODD_NAMES:
            odd = release.known(api.guest(name=name))
            reporter.post(f"/v1/players/{odd.id}/name-reports").ok(204)
        linked = self.operator.post("/v1/players", {"external_id": "ana-7", "name": "Ana"}).ok(201)
        self.regulars[0] = release.known(api.using(linked["token"], linked["id"]))
        for player in (blocked, erased):
            reporter.put(f"/v1/me/blocks/{player.id}").ok(204)
        table_id = release.matched([banned, erased], "block")
        release.play(table_id, until=lambda view: view["last_hand"])
        erased.act(table_id, "disputes", {"hand": 1, "reason": "Forget me."}).ok(201)
        erased.delete("/v1/me").ok(204)
        self.operator.patch(f"/v1/players/{banned.id}", {"banned": True}).ok()
        self.operator.delete(f"/v1/players/{signed_out.id}/tokens").ok(204)
        code = reporter.post("/v1/me/transfer-codes").ok(201)["code"]
        self.later += [
            lambda: api.post("/v1/transfers", {"code": code}),
            lambda: self.operator.post("/v1/players", {"external_id": "ana-7"}).ok(201),
        ]

    def ratings(self):
        release, four = self.release, self.regulars[:4]
        for ruleset in ("draw", "all_fives", "partner_block"):
            release.play(release.matched(four[: SEATS[ruleset]], ruleset))
        for _ in range(2):
            self._left_by(release.matched(four, "cutthroat"), four[1:])
        self._left_by(release.matched(four, "cutthroat"), four)
        self._left_by_a_pair(release.matched(four, "partner_block"))
        for feeder in self.regulars[5:]:
            self._left_by(release.matched([four[0], feeder], "block"), [feeder])
        # Two pairs with one history have equal ratings.
        for pair in (self.regulars[4:6], self.regulars[6:]):
            self._left_by(release.matched(pair, "draw"), pair[:1])
        table_id = release.queued(four[2:], "block")
        four[2].act(table_id, "leave").ok()
        release.wait_out(table_id)
        release.play(table_id, absent=four)

    def career_and_tutorial(self):
        release, (player, graduate, pupil) = self.release, self.regulars[:3]
        while player.items("/v1/career")[1]["level"] == 1:
            release.play(player.post("/v1/career/block/tables").ok(201)["id"])
        self._left_by(graduate.post("/v1/career/draw/tables").ok(201)["id"], [graduate])
        self._nearly_played(player.post("/v1/career/block/tables").ok(201)["id"])
        done, begun = release.follow(graduate, steps=100), release.follow(pupil, steps=7)
        self.own_reads += [(graduate, f"/v1/tutorials/{done}"), (pupil, f"/v1/tutorials/{begun}")]
        self.later.append(lambda: release.follow(pupil, 100, begun))

    def http_bots(self):
        release, maker = self.release, self.regulars[4]
        twins = [release.known(maker.bot(name=name)) for name in ("Castor", "Pollux")]
        for _ in range(2):
            self._left_by(release.matched(twins, "block"), twins[1:])
        self._nearly_played(release.matched(twins, "draw"))
        maker.delete(f"/v1/bots/{maker.bot().id}").ok(204)
        wish = {"name": "Pushy", "webhook_url": self.endpoint.url, "accepts": "anyone"}
        made = maker.post("/v1/bots", wish).ok(201)
        pushed = release.known(maker.using(made["token"], made["id"]))
        seats = [inviting(pushed), {"kind": "bot"}]
        table_id = maker.create(ruleset="draw", seats=seats, options={"target": 60})["id"]
        for answer in (first_move, saying(lambda call: b"pass"), status(500), None):
            release.play(table_id, until=lambda view: view["turn"]["seat"] == 0)
            if answer:
                self.endpoint.answer = answer
                release.services.pushes.take_turn(table_id, pushed.id)
        self.notes["push_bot"] = made | {"table_id": table_id}
        self.later.append(lambda: release.play(table_id))
        for bot in (*twins, pushed):
            self.own_reads += [(maker, f"/v1/bots/{bot.id}"), (maker, f"/v1/bots/{bot.id}/calls")]

    def support(self):
        release, (ana, bo) = self.release, self.regulars[:2]
        table_id = self._started([ana, bo], "all_fives", options={"target": 100})
        for player in (ana, bo):
            player.move(table_id, 999, "6-6")
        release.play(table_id)
        complaint, key = {"hand": 1, "reason": "It was rigged."}, {"Idempotency-Key": "dispute"}
        path = f"/v1/tables/{table_id}/disputes"
        opened = ana.post(path, complaint, headers=key).ok(201)
        settled = bo.post(path, complaint).ok(201)
        finding = {"outcome": "rejected", "note": "The log verifies."}
        ana.support.post(f"/v1/disputes/{settled['id']}/resolution", finding).ok()
        kept, revoked = (ana.act(table_id, "shares").ok(201) for _ in range(2))
        ana.delete(f"/v1/tables/{table_id}/shares/{revoked['id']}").ok(204)
        self.own_reads += [
            (ana, f"/v1/disputes/{opened['id']}"),
            (ana, f"/v1/tables/{table_id}/shares"),
            (ana, f"/v1/tables/{table_id}/stream"),
            (ana.using(kept["token"]), f"/v1/tables/{table_id}"),
            (ana.using(revoked["token"]), f"/v1/tables/{table_id}"),
        ]
        self.later += [
            lambda: ana.post(path, complaint, headers=key).ok(201),
            lambda: ana.support.post(f"/v1/disputes/{opened['id']}/resolution", finding).ok(),
        ]
        self.notes["never_rematched"] = {"table_id": table_id, "tokens": [ana.token, bo.token]}

    def rematches(self):
        release, (ana, bo) = self.release, self.regulars[2:4]

        def offered():
            table_id = self._started([ana, bo], "block", options={"target": 1})
            release.play(table_id)
            return table_id, ana.act(table_id, "rematch").ok()["id"]

        ana.act(offered()[1], "leave").ok()
        declined = offered()[1]
        bo.act(declined, "leave").ok()
        played, pending = offered()
        self.later += [
            lambda: release.wait_out(declined),
            lambda: bo.act(played, "rematch").ok(),
            lambda: release.play(pending),
        ]

    def unfinished_tables(self):
        for ruleset in SEATS:
            self._waiting_for_friends(ruleset)
            self._on_the_clock_against_bots(ruleset)
        host, *others = self.regulars[4:]
        self.operator.act(host.create()["id"], "stop").ok()
        forgotten = host.create()["id"]
        table_id = self._started([host, *others], "partner_block", turn_seconds=600)
        self.release.play(table_id, absent=[host], until=lambda view: view["seats"][0]["level"])
        self.later += [
            lambda: self.release.wait_out(forgotten),
            lambda: host.act(table_id, "join").ok(),
            lambda: self.release.play(table_id, 6),
            lambda: self.operator.act(table_id, "stop").ok(),
        ]

    def _waiting_for_friends(self, ruleset):
        host, invited, *others = self.regulars[4 : 4 + SEATS[ruleset]]
        seats = [{"kind": "me"}, inviting(invited), *[{"kind": "open"}] * len(others)]
        wish = {"ruleset": ruleset, "options": {"target": 1}, "seats": seats}
        wish, key = wish | {"visibility": "public"}, {"Idempotency-Key": ruleset}
        table = host.post("/v1/tables", wish, headers=key).ok(201)
        self.later += [
            lambda: host.post("/v1/tables", wish, headers=key).ok(201),
            lambda: host.post("/v1/tables", {"ruleset": ruleset}, headers=key),
            lambda: [guest.join(table["code"], entropy="ab").ok() for guest in (invited, *others)],
            lambda: self.release.play(table["id"]),
        ]

    def _on_the_clock_against_bots(self, ruleset):
        player = self.regulars[3]
        settings = {"ruleset": ruleset, "options": SHORT[ruleset], "turn_seconds": 3600}
        table_id = player.create(against_bots=True, **settings)["id"]
        self.release.play(table_id, 5)
        self.later += [
            lambda: self.release.play(table_id, SEATS[ruleset], absent=[player]),
            lambda: self.release.play(table_id),
        ]

    def unfinished_rated_tables(self):
        """They end after the upgrade, most in ways that later releases rate otherwise."""
        release, four = self.release, self.regulars[:4]
        quitters, everyone = (release.matched(four, "cutthroat") for _ in range(2))
        pair, forfeit = release.matched(four, "partner_block"), release.matched(four[:2], "block")
        twins = [release.known(four[0].bot(name=name)) for name in ("Romulus", "Remus")]
        of_one_maker = release.matched(twins, "all_fives")
        release.play(quitters, until=lambda view: max(view["scores"]) == 2)
        self._nearly_played(release.matched(four[2:], "all_fives"))
        unstarted = release.queued(self.regulars[6:], "block")
        self.later += [
            lambda: self._left_by(quitters, four[1:]),
            lambda: self._left_by(everyone, four),
            lambda: self._left_by_a_pair(pair),
            lambda: self._left_by(forfeit, four[1:2]),
            lambda: self._left_by(of_one_maker, twins[1:]),
            lambda: [p.act(unstarted, "join", {"entropy": "cd"}).ok() for p in self.regulars[6:]],
            lambda: self._left_by(unstarted, self.regulars[7:]),
        ]

    def tickets(self):
        [player] = self.release.guests(1)
        cancelled = player.post("/v1/matchmaking", {"ruleset": "block"}).ok(201)
        player.delete(f"/v1/matchmaking/{cancelled['id']}").ok(204)
        waiting = player.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
        query = "SELECT id::text, player_id::text FROM tickets ORDER BY created_at DESC LIMIT 6"
        for ticket_id, player_id in self.release.sql.execute(query):
            self.own_reads.append((self.release.players[player_id], f"/v1/matchmaking/{ticket_id}"))
        self.notes["waiting_ticket"] = waiting | {"token": player.token}

    def webhooks(self):
        """One delivery of each type is pending, and the first has failed once."""
        release, (ana, bo) = self.release, self.regulars[:2]
        wish = {"url": self.endpoint.url, "types": list(TYPES)}
        self.notes["webhook"] = webhook = self.operator.post("/v1/webhooks", wish).ok(201)
        table_id = bo.create(seats=[{"kind": "me"}, inviting(ana)], turn_seconds=600)["id"]
        ana.act(table_id, "join").ok()
        bo.act(table_id, "leave").ok()
        dispute = ana.act(table_id, "disputes", {"hand": 1, "reason": "Too easy."}).ok(201)
        finding = {"outcome": "upheld", "note": "It was."}
        ana.support.post(f"/v1/disputes/{dispute['id']}/resolution", finding).ok()
        self.endpoint.answer = status(500)
        assert release.services.sender.send_next(webhook["id"])
        self.own_reads.append((self.operator, f"/v1/webhooks/{webhook['id']}/failures"))

    def _started(self, players, ruleset, **settings):
        table = players[0].create(ruleset=ruleset, **settings)
        for player in players[1:]:
            player.join(table["code"], entropy=self.release.entropy()).ok()
        return table["id"]

    def _left_by(self, table_id, leavers):
        for player in leavers:
            player.act(table_id, "leave").ok()
        self.release.play(table_id)

    def _left_by_a_pair(self, table_id):
        seats = self.operator.view(table_id)["seats"]
        self._left_by(table_id, [self.release.players[seat["player_id"]] for seat in seats[::2]])

    def _nearly_played(self, table_id):
        def nearly(view):
            return max(view["scores"]) > view["options"]["target"] / 2

        self.release.play(table_id, until=nearly)
        self.later.append(lambda: self.release.play(table_id))
