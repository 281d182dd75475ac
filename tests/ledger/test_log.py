import base64
import json
import re
from hashlib import sha256

import psycopg
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from doublesix_service.db.ids import new_id
from doublesix_service.jobs.due import Lane, Work
from doublesix_service.ledger import appends, reads, streams
from tests.rig.api import play_among

NOTE = appends.NewEvent("note", {"text": "é\\"}, b"secret")


def unpadded(text):
    return base64.urlsafe_b64decode(text + "==")


def test_a_match_is_chained_and_signed_as_documented(api):
    table_id, players = api.seated(ruleset="draw", options={"target": 30})
    receipt = play_among(players, table_id)["receipt"]
    [jwk] = api.get("/v1/keys").ok()["keys"]
    key = Ed25519PublicKey.from_public_bytes(unpadded(jwk["x"]))
    previous = {"hash": "0" * 64, "at": "", "seq": 0}
    for event in players[0].events(table_id):
        hashed = {k: event[k] for k in ("table_id", "seq", "type", "at", "data", "prev_hash")}
        canonical = json.dumps(hashed, sort_keys=True, separators=(",", ":"))
        assert event["hash"] == sha256(canonical.encode()).hexdigest()
        assert (event["seq"], event["prev_hash"]) == (previous["seq"] + 1, previous["hash"])
        assert event["at"] >= previous["at"]
        assert event["key_id"] == jwk["kid"]
        signed = f"doublesix-event-v1:{table_id}:{event['seq']}:{event['hash']}"
        key.verify(unpadded(event["signature"]), signed.encode())
        previous = event
    assert receipt.items() <= previous.items()
    assert previous["type"] == "match_ended"


@pytest.mark.parametrize(
    "statement", ["UPDATE events SET type = 'x'", "DELETE FROM events", "TRUNCATE events"]
)
def test_the_database_refuses_to_change_events(sql, statement):
    with pytest.raises(psycopg.errors.InsufficientPrivilege, match="append-only"):
        sql.execute(statement)


def test_an_append_needs_the_heads_hash_and_replaces_the_due_row(installation, wire):
    services, table_id = wire(installation()), new_id()
    keys = services.keys.current()
    with services.database.connection() as sql:

        def due():
            return sql.execute("SELECT seq, lane FROM due").fetchall()

        def append(head, count, work):
            batch = appends.prepare(keys, table_id, head, [NOTE] * count)
            return (
                batch.head if appends.write(sql, [appends.Append(batch, work)]) != [None] else None
            )

        streams.begin(sql, streams.Kind.TABLE, table_id)
        first = append(None, 1, Work(Lane.TURNS))
        assert append(first._replace(hash="f" * 64), 1, None) is None
        assert due() == [(1, "turns")]
        third = append(first, 2, Work(Lane.BACKGROUND))
        assert append(first, 1, Work(Lane.TURNS)) is None
        assert due() == [(3, "background")]
        fourth = append(third, 1, None)
        assert due() == []
        rows = reads.read(sql, table_id)
    assert [row.seq for row in rows] == [1, 2, 3, 4]
    assert (rows[-1].entry(table_id), rows[-1].secret(table_id, keys)) == (fourth, b"secret")


def test_the_database_holds_no_hidden_tile_seed_or_token(api, services, sql):
    table_id, players = api.seated()
    table = services.store.current(table_id).table
    deal = table.match.hand.deal
    names = sql.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
    everything = "".join(
        str(sql.execute(f"SELECT {name}::text FROM {name}").fetchall()) for (name,) in names
    )
    packed = "".join(f"{tile.high}{tile.low}" for tile in deal.tiles[:7])
    for secret in (deal.seed, table.setup.dealer.last_seed.hex(), packed, players[0].token):
        assert secret not in everything
    own = sql.execute("SELECT data::text FROM events WHERE table_id = %s", [table_id]).fetchall()
    if table.match.hand.number == 1:
        assert len(re.findall(r'"\d-\d"', str(own))) == table.match.turn - 1


def test_appends_that_share_a_statement_stand_or_fall_alone(installation, wire):
    services, ids = wire(installation()), [new_id() for _ in range(4)]
    keys, (twice, stale, locked, ending) = services.keys.current(), ids

    def append(table_id, work, head=None):
        return appends.Append(appends.prepare(keys, table_id, head, [NOTE]), work)

    with services.database.connection() as sql, services.database.transaction() as rival:
        for table_id in ids:
            streams.begin(sql, streams.Kind.TABLE, table_id)
        reads.head(rival, locked, lock=True)
        begun = append(ending, Work(Lane.TURNS))
        appends.write(sql, [begun])
        group = [
            append(stale, Work(Lane.TURNS), begun.batch.head),
            append(locked, Work(Lane.TURNS)),
            append(ending, None, begun.batch.head),
            append(twice, Work(Lane.BACKGROUND)),
            append(twice, Work(Lane.BACKGROUND)),
        ]
        answers = appends.write(sql, group, waits=False)
        assert answers[:3] == [None, None, ()]
        assert set(answers[3:]) == {None, ()}
        assert [len(reads.read(sql, table_id)) for table_id in ids] == [1, 0, 0, 2]
        assert sql.execute("SELECT table_id, lane FROM due").fetchall() == [(twice, "background")]
