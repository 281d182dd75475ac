"""Today's engine and verifier, against logs that the pinned releases wrote."""

import json
import re

import pytest

from doublesix_service.audit.files import read_keys, read_log
from doublesix_service.audit.report import reports
from doublesix_service.audit.verification import verify
from doublesix_service.messages.catalogue import to_json
from doublesix_service.rules.codec.decoder import decode
from doublesix_service.rules.codec.encoder import public_part, secret_part
from doublesix_service.rules.refusals import Refusal
from doublesix_service.rules.table.decide import decide
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.moves import Move, Play
from doublesix_service.rules.table.seats import Join, Start
from doublesix_service.rules.table.state import evolve
from tests.rig.processes import run
from tests.rig.releases import FIRST, FIRST_GAMES, SECOND, lost, recorded

# What `table_created` has gained since.
LATER_SETTINGS = ("mode", "tournament_id", "rating_rules")

each_batch = pytest.mark.parametrize(
    ("release", "game"),
    [
        pytest.param(SECOND, None, id=SECOND.name),
        pytest.param(FIRST, None, id=f"{FIRST.name}-sample"),
        *(
            pytest.param(FIRST, game, id=f"{FIRST.name}-{game}", marks=pytest.mark.sweep)
            for game in FIRST_GAMES
        ),
    ],
)


def game_of(table):
    return re.search(r'"ruleset":"(\w+)"', table["export"])[1]


def tables_of(release, game):
    """With no game, a sample that has every game of the release."""
    tables = recorded("exports", release)
    if game:
        tables = [table for table in tables if game_of(table) == game]
        assert len(tables) > 40
    elif release == FIRST:
        tables = [t for n, t in enumerate(tables) if n % 25 == 1 or "refused" in t["name"]]
    assert game or len(set(map(game_of, tables))) == {FIRST: 5, SECOND: 18}[release]
    return tables


def stored_events(table):
    """(type, data as text, secret) of each event."""
    events = json.loads(table["export"])["events"]
    return [
        (event["type"], json.dumps(event["data"]), bytes.fromhex(secret))
        for event, secret in zip(events, table["secrets"], strict=True)
    ]


def as_stored(event):
    kind, data = public_part(event)
    if kind == "table_created":
        data = {name: value for name, value in data.items() if name not in LATER_SETTINGS}
    return kind, json.dumps(data), secret_part(event) or b""


def command_behind(table, kind, event):
    """None for what the creator or the service settles: the settings, and which bots sit."""
    if kind == "tile_played":
        return Play(event.seat, Move(table.match.turn, event.tile, event.end), event.by)
    if kind == "player_seated" and event.player_id:
        return Join(event.player_id, event.seat, kind=event.kind)
    if kind == "entropy_added":
        return Join(table.seats[event.seat].player_id, entropy=event.value)
    if kind == "player_left":
        seat = table.seats[event.seat]
        if event.reason == "replaced":
            return Join(seat.owner)
        if event.reason == "declined":
            return Leave(seat.reserved_for)
        return Leave(seat.player_id, event.reason)
    if kind == "table_cancelled":
        return Leave(table.setup.creator) if event.reason == "empty" else Stop(event.reason)
    return {"hand_started": Start(None), "hand_ended": Stop()}.get(kind)


def is_a_consequence(table, kind, event, previous):
    """Whether only the rules could have caused it, so that it must not be taken from the log."""
    if kind == "player_seated":
        return table.match is not None
    if kind == "hand_started":
        return table.setup.auto_start and previous.player_id is not None
    return kind == "player_left" and event.reason == "timeout"


def decided_again(stored):
    """Yields each command's events, and the table after them. Only choices are read from the log:
    deals come from the table's seed, and draws, passes and scores from the rules.
    """
    table, events, seq = None, [None], 0
    while seq < len(stored):
        kind, text, secret = stored[seq]
        event = decode(kind, json.loads(text), secret)
        assert not is_a_consequence(table, kind, event, events[-1]), f"nothing causes {event}"
        command = command_behind(table, kind, event)
        if kind == "player_seated" and stored[seq + 1 : seq + 2]:
            following, text, _ = stored[seq + 1]
            if following == "entropy_added" and json.loads(text)["seat"] == event.seat:
                command = Join(event.player_id, event.seat, json.loads(text)["value"], event.kind)
        events = decide(table, command) if command else [event]
        assert events, f"nothing causes event {seq + 1}"
        for event in events:
            table = evolve(table, event)
        seq += len(events)
        yield events, table


@each_batch
def test_the_same_choices_give_the_same_events_and_secrets_byte_for_byte(release, game):
    for table in tables_of(release, game):
        stored, seq = stored_events(table), 0
        for events, _ in decided_again(stored):
            expected = stored[seq : seq + len(events)]
            assert list(map(as_stored, events)) == expected, f"{table['name']}, after event {seq}"
            seq += len(events)


@each_batch
def test_every_stored_event_is_read_back_whole_and_leads_to_the_same_table(release, game):
    for table in tables_of(release, game):
        stored, state = stored_events(table), None
        for kind, text, secret in stored:
            event = decode(kind, json.loads(text), secret)
            assert as_stored(event) == (kind, text, secret), table["name"]
            state = evolve(state, event)
        assert state.is_over == table["verification"]["complete"], table["name"]


@each_batch
def test_a_move_that_was_refused_is_refused_for_the_same_reason(release, game):
    tables = [table for table in tables_of(release, game) if "refused_moves" in table["name"]]
    assert len({move["code"] for table in tables for move in table["refused"]}) >= 4
    for table in tables:
        assert_refused_again(table)


def assert_refused_again(table):
    at_turn = {s.match.turn: s for _, s in decided_again(stored_events(table)) if s.match}
    for move in table["refused"]:
        state = at_turn[move["turn"] - (move["code"] == "stale_turn")]
        played = decode("tile_played", move | {"points": 0, "by": "player"})
        with pytest.raises(Refusal) as refusal:
            decide(state, Play(move["seat"], Move(move["turn"], played.tile, played.end)))
        assert refusal.value.code == move["code"], move


@each_batch
def test_every_export_gets_the_same_verdict(release, game):
    keys = read_keys((release / "public_keys.json").read_bytes())
    for table in tables_of(release, game):
        verdict = verify(read_log(table["export"].encode()), keys).as_json()
        assert verdict["valid"], (table["name"], verdict["failure"])
        assert not list(lost(table["verification"], verdict)), table["name"]


def test_the_command_proves_an_old_file_under_the_keys_that_were_saved_then(tmp_path):
    [table] = [table for table in tables_of(FIRST, "block") if table["name"].endswith("a rotation")]
    (tmp_path / "log").write_text(table["export"])
    done = run("verify", tmp_path / "log", "--keys", FIRST / "public_keys.json")
    assert done.returncode == 0, done.stdout


@each_batch
def test_every_hand_is_explained_with_the_same_tiles_choices_and_scores(release, game):
    for table in tables_of(release, game):
        entries = read_log(table["export"].encode()).entries
        hands = json.loads(to_json(list(reports(entries, range(len(entries))))))
        assert not list(lost(table["steps"], [hand["steps"] for hand in hands])), table["name"]
        for hand in hands:
            assert all(step["text"] for step in hand["steps"]), table["name"]
            for points in filter(None, hand["result"]["points"]):
                is_said = str(points) in hand["explanation"]
                assert is_said or game_of(table) == "cutthroat", table["name"]
            assert hand["explanation"].endswith("."), table["name"]
