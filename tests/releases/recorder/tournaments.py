"""Chapters of the history: tournaments of each format, at each stage."""

from datetime import UTC, datetime, timedelta

from release import past_the_first_hand

# No hand of `block` scores so many, so its time can run out.
TIMED = {"options": {"target": 150}, "round_minutes": 10}


class Tournament:
    def __init__(self, history, name, format_, entries, **wish):
        self._history, self._release = history, history.release
        self._name, self.organiser = name, history.organiser
        usual = {"name": name, "format": format_, "ruleset": "block", "options": {"target": 1}}
        made = self.organiser.post("/v1/tournaments", usual | wish).ok(201)
        self.id, self.code = history.named(name, made["id"]), made["code"]
        self.path, self._sides = f"/v1/tournaments/{self.id}", {}
        history.notes["tournaments"].append(self.id)
        size = made["entry_size"]
        for first in range(0, entries * size, size):
            self.enter(*history.club[first : first + size])

    def ask_in(self, player, partner=None):
        body = {"code": self.code, "partner_id": partner and partner.id}
        return player.post(f"{self.path}/entries", body).ok()["id"]

    def enter(self, *players):
        for player, partner in zip(players, players[::-1], strict=True):
            entry_id = self.ask_in(player, partner if players[1:] else None)
        self._sides[entry_id] = players
        return entry_id

    def direct(self):
        self._release.direct(self.id)

    def start(self):
        self.organiser.post(f"{self.path}/start").ok()
        self.direct()
        return self

    def view(self):
        return self.organiser.get(self.path).ok()

    def boards(self):
        """The latest round's pairings that have a table."""
        pairings = self.organiser.items(f"{self.path}/pairings?round={self.view()['round']}")
        return [pairing for pairing in pairings if pairing["table_id"]]

    def side(self, pairing, side):
        return self._sides[pairing["entry_ids"][side]]

    def join(self, pairing, name=None, sides=(0, 1)):
        for side in sides:
            for player in self.side(pairing, side):
                player.act(pairing["table_id"], "join").ok()
        if name:
            self._history.named(f"{self._name}, {name}", pairing["table_id"])
        return pairing["table_id"]

    def play_round(self):
        for pairing in (boards := self.boards()):
            self._release.play(self.join(pairing))
        self.direct()
        return boards

    def let_pass(self, minutes):
        query = "UPDATE tournaments SET round_began = round_began - %s WHERE id = %s"
        self._release.sql.execute(query, [timedelta(minutes=minutes), self.id])

    def bases(self):
        return {pairing["basis"] for pairing in self.organiser.items(f"{self.path}/pairings")}


def club(history):
    history.organiser, *history.club = history.release.guests(8)
    history.club.append(history.release.known(history.club[0].bot(name="Entrant")))
    history.own_reads.append((history.organiser, "/v1/me/export"))


def finished(history):
    release = history.release
    swiss = Tournament(history, "finished swiss", "swiss", 5, rounds=2, visibility="public").start()
    ruled, voided = swiss.play_round()
    release.void(history.named("tournament, voided", voided["table_id"]))
    swiss.play_round()
    ruling = {"winner_entry_id": ruled["entry_ids"][1], "note": "The scorer erred."}
    swiss.organiser.post(f"{swiss.path}/pairings/{ruled['id']}/result", ruling).ok()
    swiss.direct()
    assert swiss.bases() >= {"played", "bye", "void", "ruling"}

    robin = Tournament(history, "finished round robin", "round_robin", 3, **TIMED).start()
    table_id = robin.join(*robin.boards(), "won on time")
    robin.let_pass(11)
    robin.direct()
    release.play(table_id)
    robin.direct()
    [pairing] = robin.boards()
    release.left_by(robin.join(pairing, "a side left"), robin.side(pairing, 0))
    robin.direct()
    robin.join(*robin.boards(), "walkover", sides=[1])
    robin.let_pass(11)
    robin.direct()
    assert robin.bases() == {"time", "forfeit", "walkover", "bye"}

    cup = Tournament(history, "finished knockout", "knockout", 3, ruleset="dominican").start()
    release.operator.act(cup.join(*cup.boards(), "stopped"), "stop").ok()
    cup.direct()
    [final] = cup.boards()
    release.left_by(cup.join(final, "a pair left"), cup.side(final, 1))
    cup.direct()
    assert cup.bases() == {"seeding", "forfeit", "bye"}
    assert {each.view()["status"] for each in (swiss, robin, cup)} == {"finished"}


def in_mid_round(history):
    release = history.release
    swiss = Tournament(history, "live swiss", "swiss", 8, rounds=2).start()
    # The HTTP bot is seated at once, so its table is the one that is left half checked in.
    half, *boards = sorted(swiss.boards(), key=lambda p: not _has(swiss, p, history.club[-1]))
    voided, uncollected, live = map(swiss.join, boards, ("voided", "uncollected", "in play"))
    release.play(voided)
    swiss.direct()
    release.void(voided)
    release.play(uncollected)
    release.play(live, 2)
    history.later += [
        lambda: release.play(live),
        lambda: release.play(swiss.join(half)),
        swiss.direct,
    ]

    cup = Tournament(history, "live knockout", "knockout", 4, **TIMED).start()
    goes_on, given_up = boards = cup.boards()
    for table_id in map(cup.join, boards, ("time is up", "time is up and a side leaves")):
        release.play(table_id, 2)
    cup.let_pass(11)
    cup.direct()
    history.later += [
        lambda: release.play(goes_on["table_id"]),
        lambda: release.left_by(given_up["table_id"], cup.side(given_up, 1)),
        cup.direct,
    ]

    robin = Tournament(history, "live round robin", "round_robin", 4, **TIMED).start()
    overdue, unattended = robin.boards()
    release.play(robin.join(overdue, "time is up unnoticed"), until=past_the_first_hand)
    robin.join(unattended, "check-in is over unnoticed", sides=[0])
    robin.let_pass(11)
    history.later += [robin.direct, lambda: release.play(overdue["table_id"]), robin.direct]


def _has(tournament, pairing, player):
    return player in (*tournament.side(pairing, 0), *tournament.side(pairing, 1))


def not_started(history):
    it = Tournament(history, "open for pairs", "knockout", 2, ruleset="jamaican_partner")
    it.ask_in(*history.club[4:6])
    history.own_reads.append((history.club[6], f"/v1/tournament-codes/{it.code}"))
    history.later.append(lambda: it.ask_in(*history.club[5:3:-1]))
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    timed = Tournament(history, "open until a time", "swiss", 2, starts_at=tomorrow)
    timed.organiser.delete(f"{timed.path}/entries/{timed.enter(history.club[2])}").ok(204)
