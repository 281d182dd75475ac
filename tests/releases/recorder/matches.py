"""Chapters of the history: tables of each origin, and all that decides how a result counts."""

import logging
from random import Random

from release import SEATS, past_the_first_hand, shortest
from service.bots.levels import greedy
from service.jobs import outages
from service.ladder.fixtures import Fixtures
from service.rules.table.decide import decide
from service.rules.table.moves import Move, Play
from service.rules.table.sight import sight_of
from service.rules.table.state import fold

from tests.rig.factories import inviting


def ratings(history):
    release, (ana, bo, cy, di) = history.release, history.regulars[:4]
    history.mode("quick", ruleset="block", options={"target": 1}, turn_seconds=600, title="Quick")
    history.mode("club", ruleset="dominican", options={"target": 1})
    history.mode("gone", ruleset="block", options={"target": 1})

    def played(name, players, mode="quick"):
        release.play(table_id := history.named(name, release.matched(players, mode=mode)))
        return table_id

    first = played("voided after later matches", [ana, bo])
    played("rated before a void", [ana, cy])
    release.void(first)
    after = played("rated after a void", [ana, bo])
    release.void(played("voided at once", [bo, cy]))
    played("rated after two voids", [cy, ana])
    played("a mode for pairs", [ana, bo, cy, di], "club")
    played("a deleted mode", [cy, di], "gone")
    history.operator.delete("/v1/modes/gone").ok(204)
    del history.notes["modes"]["gone"]
    release.left_by(release.matched([ana, bo, cy], ruleset="jamaican_three"), [bo, cy, ana])
    live = history.named("live in a mode", release.matched([ana, di], mode="quick"))
    waiting = history.named("waiting in a mode", release.queued([bo, cy], mode="quick"))
    history.later += [
        lambda: release.play(live),
        lambda: release.void(after),
        lambda: [player.act(waiting, "join", {"entropy": "cd"}).ok() for player in (bo, cy)],
        lambda: release.play(waiting),
    ]


def first_rating_rules(history):
    """A table that is older than the rating rules' versions has no terms."""
    release, pair = history.release, history.regulars[4:6]

    def older(name):
        table_id = history.named(name, release.matched(pair, ruleset="block"))
        release.sql.execute("DELETE FROM table_terms WHERE table_id = %s", [table_id])
        return table_id

    # Only version 1 rates the winner of a match in which no hand was played out.
    release.left_by(older("rating rules 1"), pair[:1])
    release.void(release.left_by(older("rating rules 1, voided"), pair[1:]))
    newest = history.named("rating rules 2", release.matched(pair, ruleset="block"))
    release.left_by(newest, pair[:1])
    live = older("rating rules 1, live")
    history.later.append(lambda: release.left_by(live, pair[1:]))


def no_shows(history):
    release = history.release

    def without_the_first(name, count, mode):
        absentee, others = release.api.guest(), release.guests(count - 1)
        table_id = history.named(name, release.queued([absentee, *others], mode=mode))
        release.wait_out(table_id)
        return table_id, absentee

    def until_it_is_noticed(table_id, absentee):
        release.play(table_id, until=lambda view: not view["rated"])
        assert not release.known(absentee).view(table_id)["rated"]

    until_it_is_noticed(*without_the_first("no-show", 2, "quick"))
    until_it_is_noticed(*(live := without_the_first("no-show, live", 4, "club")))
    unnoticed = without_the_first("no-show, not yet noticed", 2, "quick")
    history.later += [lambda: release.play(live[0]), lambda: until_it_is_noticed(*unnoticed)]


def creators_without_a_seat(history):
    release, (host, guest) = history.release, history.regulars[6:]

    def waiting(name):
        table = host.create(seats=[{"kind": "open"}] * 2, options={"target": 1})
        guest.join(table["code"]).ok()
        return history.named(name, table["id"])

    ended = release.left_by(waiting("creator left"), [host])
    guest.act(ended, "start").ok()
    release.play(ended)
    left, stayed = (
        release.left_by(waiting("creator left, waiting"), [host]),
        waiting("creator stays"),
    )
    history.later += [
        lambda: guest.act(stayed, "start").ok(403),
        lambda: guest.act(left, "start").ok(),
        lambda: release.play(left),
        lambda: release.wait_out(stayed),
    ]


def _win(release, player, table_id):
    """By the shortest of many lines of play, which are tried on the table's own deals."""
    start, random = release.services.store.current(table_id).table, release.random

    def line():
        table, own = start, []
        while not table.is_over:
            sight = sight_of(table, table.asked)
            choice = greedy(sight, random) if table.asked else random.choice(sight.legal_moves)
            move = Move(sight.turn, choice.tile, choice.end)
            own.append(None if table.asked else move)
            table = fold(decide(table, Play(table.asked, move)), table)
        return 0 not in table.match.past.result.winners, len(own), own

    is_lost, _, moves = min((line() for _ in range(200)), key=lambda found: found[:2])
    assert not is_lost
    for move in moves:
        if move:
            player.move(table_id, move.turn, str(move.tile), move.end).ok()
        else:
            release.wait_out(table_id)
    return table_id


def _until_its_bot_fails(release, table_id):
    logging.disable(logging.ERROR)
    query = "SELECT FROM table_terms WHERE table_id = %s AND failed_bots <> '{}'"
    release.play(table_id, until=lambda _: release.sql.execute(query, [table_id]).rowcount)
    logging.disable(logging.NOTSET)
    return table_id


def career_and_tutorial(history):
    release, (player, pupil) = history.release, history.regulars[:2]

    def career(name):
        return history.named(name, player.post("/v1/career/block/tables").ok(201)["id"])

    _win(release, player, career("career, level 1"))
    second = _win(release, player, career("career, voided"))
    release.left_by(career("career, level 3"), [player])
    release.left_by(_until_its_bot_fails(release, career("career, failed bot")), [player])
    failed, sound = (
        _until_its_bot_fails(release, career("career, failed bot, live")),
        career("career, live"),
    )
    release.void(second)
    [record] = player.items("/v1/career?rulesets=block")
    assert (record["level"], record["matches"], record["wins"]) == (2, 2, 1)
    begun = history.named("tutorial", release.follow(pupil, steps=7))
    history.own_reads.append((pupil, f"/v1/tutorials/{begun}"))
    history.later += [
        lambda: [release.left_by(table_id, [player]) for table_id in (failed, sound)],
        lambda: release.follow(pupil, 100, begun),
    ]


class _Choosing(Random):
    """Gives the ladder's bot the level that is wanted."""

    level = 2

    def choice(self, among):
        return self.level if self.level in among else among[0]


def ladder(history):
    release, random = history.release, _Choosing(1)
    fixtures = Fixtures(release.services.database, release.services.store, 100, random)

    def climber():
        wish = {"ladder": True, "rulesets": ["block"], "webhook_url": history.endpoint.url}
        return release.known(history.regulars[5].bot(**wish))

    def match(name, level=2):
        # No worker is here to keep up, and what it would have done must not look like overload.
        release.sql.execute(
            "UPDATE due SET due_at = now() + interval '1 hour' WHERE deadline IS NULL"
        )
        outages.beat(release.sql)
        random.level = level
        fixtures.make_some()
        return history.named(name, release.table_ids()[-1])

    bot = climber()
    release.left_by(_until_its_bot_fails(release, match("ladder, failed bot", 3)), [bot])
    release.void(release.left_by(match("ladder, voided"), [bot]))
    counted = release.left_by(match("ladder"), [bot])
    release.play(live := match("ladder, live"), 4)
    other = climber()
    failed = _until_its_bot_fails(release, match("ladder, failed bot, live", 3))
    assert [r["matches"] for r in bot.items("/v1/ladder/block") if r["player_id"]] == [1, 0]
    history.later += [
        lambda: release.play(live),
        lambda: release.left_by(failed, [other]),
        lambda: release.void(counted),
    ]


def rematches(history):
    release, (ana, bo) = history.release, history.regulars[2:4]
    played = release.left_by(release.started([ana, bo], "block", options={"target": 1}), [bo])
    release.left_by(ana.act(played, "rematch").ok()["id"], [bo])
    offered = history.named("rematch, offered", ana.act(played, "rematch").ok()["id"])
    history.later += [lambda: bo.act(played, "rematch").ok(), lambda: release.play(offered)]


def unfinished_tables(history):
    release, (host, invited, *others) = history.release, history.regulars[4:]
    for ruleset in SEATS:
        settings = {"ruleset": ruleset, "options": shortest(ruleset), "turn_seconds": 3600}
        table_id = history.named(
            f"live {ruleset}", host.create(against_bots=True, **settings)["id"]
        )
        release.play(table_id, 2)
        history.later.append(lambda table_id=table_id: release.play(table_id))

    seats = [{"kind": "me"}, inviting(invited), {"kind": "open"}, {"kind": "open"}]
    wish = {"ruleset": "cuban", "seats": seats, "visibility": "public"}
    key = {"Idempotency-Key": "cuban"}
    table = host.post("/v1/tables", wish, headers=key).ok(201)
    history.own_reads.append((invited, f"/v1/room-codes/{table['code']}"))
    away = history.named(
        "timed out", release.started([host, *others], "jamaican_three", turn_seconds=600)
    )
    release.play(away, absent=[host], until=lambda view: view["seats"][0]["level"])
    history.later += [
        lambda: host.post("/v1/tables", wish, headers=key).ok(201),
        lambda: [guest.join(table["code"], entropy="ab").ok() for guest in (invited, *others)],
        lambda: history.operator.act(table["id"], "stop").ok(),
        lambda: host.act(away, "join").ok(),
        lambda: release.play(away, until=past_the_first_hand),
        lambda: history.operator.act(away, "stop").ok(),
    ]
