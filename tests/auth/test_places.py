from doublesix_service.jobs import due
from doublesix_service.jobs.due import Lane
from tests.rig.factories import inviting
from tests.rig.tournaments import Event

FULL = (429, "rate_limited")


def test_a_makers_bots_share_the_makers_tables_tickets_and_entries(alone):
    services, api, _ = alone(LIMIT_LIVE_TABLES="4")
    maker, event = api.guest(), Event(services, api)
    bots = [maker.bot() for _ in range(3)]
    table = bots[0].create()
    for _ in range(2):
        bots[1].post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    event.enter(bots[0])
    event.enter(maker)
    assert event.ask_in(bots[2]).refusal == FULL
    assert bots[2].post("/v1/matchmaking", {"ruleset": "block"}).refusal == FULL
    for each in (maker, bots[2]):
        assert each.post("/v1/tables", {"ruleset": "draw"}).refusal == FULL

    [pairing] = event.start().pairings()
    maker.act(pairing["table_id"], "join").ok()
    bots[0].act(table["id"], "leave").ok()
    maker.create()


def test_strangers_who_invite_a_bot_leave_its_maker_room(alone):
    _, api, _ = alone(LIMIT_LIVE_TABLES="10")
    maker = api.guest()
    plan = {"ruleset": "draw", "seats": [{"kind": "me"}, inviting(maker.bot(accepts="anyone"))]}
    assert [api.guest().post("/v1/tables", plan).status for _ in range(10)] == [201] * 9 + [429]
    maker.create()


def test_the_clocks_of_bots_alone_are_background_work_in_their_makers_share(api, sql):
    maker = api.guest()
    bots = [maker.bot(), maker.bot()]

    def work_at(creator, other):
        seats = [{"kind": "me"}, inviting(other)]
        table = creator.create(ruleset="draw", seats=seats, turn_seconds=60)
        other.act(table["id"], "join").ok()
        query = "SELECT lane, owner FROM due WHERE table_id = %s"
        return sql.execute(query, [table["id"]]).fetchone()

    assert work_at(*bots) == (Lane.BACKGROUND, maker.id)
    assert work_at(bots[0], maker) == (Lane.TURNS, maker.id)


def test_no_worker_that_a_round_or_a_clock_waits_on_makes_reviews(alone):
    services, api, sql = alone()
    event = Event(services, api, 2, options={"target": 1}).start()
    [pairing] = event.pairings()
    event.play(pairing)
    api.support.get(f"/v1/tables/{pairing['table_id']}/hands/1/review").ok()
    lanes = dict(sql.execute("SELECT kind, lane FROM due").fetchall())
    [reviewer] = [each for each in due.WORKERS.values() if lanes["review"] in each]
    assert not {lanes["tournament"], Lane.TURNS, Lane.BACKGROUND} & set(reviewer)
