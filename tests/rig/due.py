from contextlib import contextmanager
from datetime import datetime


def due_at(sql, table_id):
    return sql.execute("SELECT due_at FROM due WHERE table_id = %s", [table_id]).fetchone()[0]


def fall_due(services, sql, table_id):
    """Let a table's time run out, and do what a worker then would."""
    query = "UPDATE due SET due_at = now(), deadline = NULL WHERE table_id = %s"
    assert sql.execute(query, [table_id]).rowcount
    work_at(services.jobs, sql, table_id)


@contextmanager
def own_lane(sql, table_id):
    """A lane with only this table's work in it, since other tests share the database."""
    [(lane,)] = sql.execute("SELECT lane FROM due WHERE table_id = %s", [table_id])
    sql.execute("UPDATE due SET lane = table_id WHERE table_id = %s", [table_id])
    yield table_id
    sql.execute("UPDATE due SET lane = %s WHERE lane = %s", [lane, table_id])


def work_at(jobs, sql, table_id):
    with own_lane(sql, table_id) as lane:
        jobs.run(lane)


def at_once(services):
    """Have these services do each errand themselves as it is asked for, as a worker would."""

    def work(asked):
        with services.database.connection() as connection:
            query = "SELECT FROM due WHERE table_id = %s AND due_at <= now()"
            while connection.execute(query, [asked.table_id]).rowcount:
                services.jobs.run(asked.lane)

    services.errands._nudge = work


def play_with_bots(services, sql, players, table_id):
    """To the end: these players' first legal moves, and the worker's for the other seats."""
    by_id = {player.id: player for player in players}
    while (view := players[0].view(table_id))["turn"]:
        if player := by_id.get(view["seats"][view["turn"]["seat"]]["player_id"]):
            player.play_first(player.view(table_id)).ok()
        else:
            fall_due(services, sql, table_id)
    return view


def seconds_between(earlier, later):
    times = [datetime.fromisoformat(t) if isinstance(t, str) else t for t in (earlier, later)]
    return (times[1] - times[0]).total_seconds()
