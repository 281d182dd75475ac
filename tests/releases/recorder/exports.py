"""Records exports.json.xz: a table of each game for everything that can happen at one."""

import sys
from itertools import cycle, product
from pathlib import Path

from release import SEATS, keep, running
from service.ledger import log

from tests.rig.cases import CASES

BLOCKED = ("opponents", "difference")
BONUSES = ({"key": 7, "block_won": 0, "block_lost": -3}, {"block_won": 2})
OPTIONS = {
    "draw": [{"target": 30, "blocked_score": score} for score in BLOCKED],
    "block": [{"target": 30, "blocked_score": score} for score in BLOCKED],
    "all_fives": [
        {"target": 50, "blocked_score": score, "win_mid_hand": early}
        for score, early in product(BLOCKED, (False, True))
    ],
    "partner_block": [{"target": 30, "blocked_score": score} for score in BLOCKED],
    "cutthroat": [
        {"target": 2, "ducks": ducks, "double_or_nothing": double, "bonus": bonus}
        for (ducks, double), bonus in zip(product((True, False), repeat=2), cycle(BONUSES))
    ],
}
STEP_FACTS = ("seq", "hands", "layout", "ends", "scores", "legal_moves")


class Stories:
    """Each public method makes one table of the game."""

    def __init__(self, release, ruleset):
        self._release, self._ruleset, self._count = release, ruleset, SEATS[ruleset]
        self._options = cycle(OPTIONS[ruleset])

    def _waiting(self, host, **settings):
        settings = {"options": next(self._options)} | settings
        return host.create(ruleset=self._ruleset, **settings)

    def _started(self, **settings):
        host, *others = players = self._release.guests(self._count)
        table = self._waiting(host, **settings)
        for player in (host, *others):
            player.join(table["code"], entropy=self._release.entropy()).ok()
        return table["id"], players

    def _under_way(self, **settings):
        table_id, players = self._started(**settings)
        self._release.play(table_id, self._release.random.randrange(1, 6))
        return table_id, players

    def default_options(self):
        self._release.play(self._started(options={})[0])

    def played_out(self):
        self._release.play(self._started(visibility="public")[0])

    def against_bots(self):
        [host] = self._release.guests(1)
        bots = [{"kind": "bot", "level": 1 + n % 2} for n in range(self._count - 1)]
        table = self._waiting(host, seats=[*bots, {"kind": "me"}], auto_start=False)
        host.act(table["id"], "start", {"entropy": self._release.entropy()}).ok()
        self._release.play(table["id"])

    def started_with_free_seats(self):
        [host] = self._release.guests(1)
        table = self._waiting(host, options={"target": 1})
        host.act(table["id"], "start").ok()
        self._release.play(table["id"])

    def with_an_http_bot(self):
        [maker] = self._release.guests(1)
        seats = [{"kind": "player", "player_id": self._release.known(maker.bot()).id}]
        seats += [{"kind": "bot"}] * (self._count - 1)
        self._release.play(self._waiting(maker, seats=seats)["id"])

    def stopped_against_the_strongest_bots(self):
        seats = [{"kind": "bot", "level": 10 - n} for n in range(self._count)]
        operator = self._release.operator
        operator.act(self._waiting(operator, seats=seats)["id"], "stop").ok()

    def left_at_once(self):
        table_id, players = self._started(options={"target": 1})
        players[0].act(table_id, "leave").ok()
        self._release.play(table_id)

    def left_in_the_second_hand(self):
        target = 2 if self._ruleset == "cutthroat" else 60
        table_id, players = self._started(options={"target": target})
        self._release.play(table_id, until=lambda view: view["hand_number"] > 1)
        self._release.play(table_id, 3)
        players[-1].act(table_id, "leave").ok()
        self._release.play(table_id)

    def left_by_all(self):
        table_id, players = self._under_way()
        for player in players:
            player.act(table_id, "leave").ok()
            self._release.play(table_id, 1)

    def erased_in_play(self):
        table_id, players = self._under_way(options={"target": 1})
        players[1].delete("/v1/me").ok(204)
        self._release.play(table_id)

    def banned_in_play(self):
        table_id, players = self._under_way()
        self._release.operator.patch(f"/v1/players/{players[0].id}", {"banned": True}).ok()
        self._release.operator.act(table_id, "stop").ok()

    def late_now_and_then(self):
        table_id, players = self._started(turn_seconds=3600)
        while self._release.is_playing(table_id):
            self._release.play(table_id, 2, absent=players)
            self._release.play(table_id, 5)

    def timed_out(self):
        table_id, players = self._started(turn_seconds=3600)
        self._release.play(table_id, absent=players[:1])

    def timed_out_and_back(self):
        table_id, (away, *_) = self._started(turn_seconds=3600)
        self._release.play(table_id, absent=[away], until=lambda v: v["seats"][0]["level"])
        self._release.play(table_id, 3)
        away.act(table_id, "join")
        self._release.play(table_id)

    def all_timed_out(self):
        table_id, players = self._started(turn_seconds=1)
        self._release.play(table_id, absent=players)

    def stopped(self):
        self._release.operator.act(self._under_way()[0], "stop").ok()

    def idle(self):
        self._release.wait_out(self._under_way()[0])

    def in_play(self):
        table_id, _ = self._started(options={})
        self._release.play(table_id, self._release.random.randrange(3, 40))

    def waiting(self):
        self._waiting(*self._release.guests(1), turn_seconds=7 * 24 * 3600)

    def cancelled_as_empty(self):
        [host] = self._release.guests(1)
        host.act(self._waiting(host)["id"], "leave").ok()

    def cancelled_by_a_creator_with_no_seat(self):
        [host] = self._release.guests(1)
        host.act(self._waiting(host, seats=[{"kind": "open"}] * self._count)["id"], "leave").ok()

    def cancelled_by_erasure(self):
        [host] = self._release.guests(1)
        self._waiting(host)
        host.delete("/v1/me").ok(204)

    def cancelled_by_the_operator(self):
        self._release.operator.act(self._waiting(*self._release.guests(1))["id"], "stop").ok()

    def expired(self):
        self._release.wait_out(self._waiting(*self._release.guests(1))["id"])

    def seats_changed_hands(self):
        host, invited, restless, *others = self._release.guests(self._count + 2)
        seats = [{"kind": "me"}, {"kind": "player", "player_id": invited.id}]
        seats += [{"kind": "open"}] * (self._count - 2)
        table = self._waiting(host, seats=seats, auto_start=False, options={"target": 1})
        invited.act(table["id"], "leave").ok()
        restless.join(table["code"], entropy="0ff", seat=self._count - 1).ok()
        restless.act(table["id"], "leave").ok()
        for player in others:
            player.join(table["code"], entropy=self._release.entropy()).ok()
        host.act(table["id"], "leave").ok()
        others[0].act(table["id"], "start").ok()
        self._release.play(table["id"])

    def refused_moves(self):
        table_id, players = self._started(options={"target": 1})
        while self._release.is_playing(table_id):
            for player in (self._release.asked(table_id), players[0]):
                self._blunder(player, player.view(table_id))
            self._release.play(table_id, 2)

    def _blunder(self, player, view):
        random, turn = self._release.random, view["turn"]["number"]
        legal = [(move["tile"], move["end"]) for move in view["you"]["legal_moves"]]
        tiles = [*view["you"]["tiles"], "3-1"]
        for tile, end in random.sample(list(product(tiles, ("left", "top", None))), 4):
            fits = [at for held, at in legal if held == tile]
            if not (end in fits or (fits and not view["ends"]) or (end is None and len(fits) == 1)):
                assert player.move(view["id"], turn, tile, end).status in (409, 422)
        assert player.move(view["id"], turn + 1, tiles[0]).code == "stale_turn"

    def rematched(self):
        table_id, players = self._started()
        self._release.operator.act(table_id, "stop").ok()
        for player in players:
            rematch = player.act(table_id, "rematch").ok()
        self._release.play(rematch["id"])

    def rated_and_left(self):
        players = self._release.guests(self._count)
        table_id = self._release.matched(players, self._ruleset)
        self._release.play(table_id, 30)
        for player in players:
            player.act(table_id, "leave").ok()

    def matched_and_left_before_the_start(self):
        players = self._release.guests(self._count)
        table_id = self._release.queued(players, self._ruleset)
        players[0].act(table_id, "leave").ok()
        self._release.wait_out(table_id)
        self._release.play(table_id, absent=players)

    def matched_with_bots(self):
        players = self._release.guests(1)
        table_id = self._release.queued(players, self._ruleset, bots_after_seconds=0)
        self._release.wait_out(table_id)
        self._release.play(table_id, absent=players)

    def career(self):
        [player] = self._release.guests(1)
        table_id = player.post(f"/v1/career/{self._ruleset}/tables").ok(201)["id"]
        self._release.play(table_id, 12)
        player.act(table_id, "leave").ok()


def play_case(release, case):
    """A worked case's practice deals reach endings that are too rare to wait for."""
    settings = {name: case[name] for name in ("ruleset", "options", "deals")}
    table_id, players = release.api.seated(SEATS[case["ruleset"]], **settings)
    view = players[0].view(table_id)
    for move in case["moves"]:
        mover = players[move["seat"]]
        view = mover.move(table_id, view["turn"]["number"], move["tile"], move["end"]).ok()
    release.operator.act(table_id, "stop").ok()


def play_across_a_rotation(release):
    table_id, players = release.api.seated(options={"target": 1})
    release.players |= {player.id: player for player in players}
    release.services.keys.rotate()
    release.play(table_id)


def play_all(release):
    """Plays each story, and yields its name."""
    for ruleset in SEATS:
        stories = Stories(release, ruleset)
        names = [name for name in vars(Stories) if not name.startswith("_")]
        for name in names + ["played_out"] * 11:
            getattr(stories, name)()
            yield f"{ruleset} {name}"
    play_across_a_rotation(release)
    yield "block across a rotation"
    for name, case in CASES.items():
        play_case(release, case)
        yield f"{case['ruleset']} case {name}"
    release.follow(*release.guests(1), steps=100)
    yield "tutorial"


def recorded(release, table_id):
    export = release.operator.get(f"/v1/tables/{table_id}/export").body
    keys = release.services.keys.current()
    verification = release.services.evidence.examine(table_id)[1].as_json()
    hands = [
        release.operator.get(f"/v1/tables/{table_id}/hands/{n + 1}").ok()
        for n in range(verification["hands"])
    ]
    return {
        "export": export.decode(),
        "secrets": [row.secret(table_id, keys).hex() for row in log.read(release.sql, table_id)],
        "verification": verification,
        "steps": [
            [{fact: step[fact] for fact in STEP_FACTS} for step in hand["steps"]] for hand in hands
        ],
        "refused": [move for hand in hands for move in hand["refused"]],
    }


def main(folder):
    with running() as release:
        names = {}
        for name in play_all(release):
            names = dict.fromkeys(release.table_ids(), name) | names
        tables = [
            {"name": names[table_id]} | recorded(release, table_id)
            for table_id in release.table_ids()
        ]
        keep(folder / "exports.json.xz", tables)
        (folder / "public_keys.json").write_bytes(release.api.get("/v1/keys").body)
    print(f"{len(tables)} exports, {sum(len(table['secrets']) for table in tables)} events")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
