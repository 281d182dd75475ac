"""How soon a person's bot opponent answers, alone and among push bots that misbehave."""

import socketserver
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle, pairwise

from benchmarks.person import play_a_match
from benchmarks.rig import Rig, serving
from doublesix_service.auth.callers import OPERATOR, Caller, Role
from doublesix_service.ledger import reads
from doublesix_service.players.bot_accounts import Choices
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted

ANSWERS = 150
THINKING_SECONDS = 0.05
BROKEN_BOTS = 20
BOT_TABLES = 6

_HEAD = b"HTTP/1.1 200 OK\r\n\r\n"
# What each sends first, and then over and over with a pause: it hangs, drips, floods or redirects.
_FAULTS = cycle(
    [
        (b"", b"", 0.5),
        (_HEAD, b" ", 0.1),
        (_HEAD, b" " * 100_000, 0.01),
        (b"HTTP/1.1 302 Found\r\nLocation: /\r\nContent-Length: 0\r\n\r\n", b"", 0.5),
    ]
)


class Misbehaving(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        first, again, pause = next(_FAULTS)
        until = time.monotonic() + 3
        with suppress(OSError):
            self.wfile.write(first)
            while time.monotonic() < until:
                self.wfile.write(again)
                time.sleep(pause)


@contextmanager
def broken_bots(rig: Rig) -> Iterator[None]:
    """Each is given a new table within a second of losing its last."""
    services, done = rig.services, threading.Event()
    maker = Caller(Role.PLAYER, services.players.guest(None, None).id)

    def keep_seated(bot_ids: list[str]) -> None:
        tables: dict[str, str] = {}
        while not done.wait(1 if tables else 0):
            for bot_id in bot_ids:
                if bot_id not in tables or services.store.current(tables[bot_id]).table.is_over:
                    seats = SeatPlan(Wanted.PLAYER, player_id=bot_id), SeatPlan(Wanted.BOT)
                    tables[bot_id] = services.new_tables.planned(
                        OPERATOR, TablePlan(Draw(), seats), None
                    ).id

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Misbehaving) as server:
        threading.Thread(target=server.serve_forever).start()
        url = f"http://127.0.0.1:{server.server_address[1]}/"
        bot_ids = [
            services.bots.create(maker, Choices("Broken", url))["id"] for _ in range(BROKEN_BOTS)
        ]
        seating = threading.Thread(target=keep_seated, args=[bot_ids])
        seating.start()
        try:
            yield
        finally:
            done.set()
            seating.join()
            for bot_id in bot_ids:
                services.bots.delete(maker, bot_id)
            server.shutdown()


def answers_ms(rig: Rig, level: int) -> list[float]:
    """From the time of a person's tile to that of the bot's, where the bot is asked next."""
    plan = {"ruleset": "draw", "seats": [{"kind": "me"}, {"kind": "bot", "level": level}]}
    delays: list[float] = []
    while len(delays) < ANSWERS:
        view = play_a_match(rig.url, plan, THINKING_SECONDS)
        with rig.services.database.connection() as connection:
            tiles = [row for row in reads.read(connection, view["id"]) if row.type == "tile_played"]
        delays += [
            1000 * (answer.at - asked.at).total_seconds()
            for asked, answer in pairwise(tiles)
            if (asked.data["by"], answer.data["by"]) == ("player", "bot")
        ]
    return delays


def report(rig: Rig, level: int, setting: str) -> None:
    centiles = statistics.quantiles(answers_ms(rig, level), n=100)
    print(f"Level {level} answers, {setting}: p50 {centiles[49]:.0f} ms, p95 {centiles[94]:.0f} ms")


def cost_of_a_move(rig: Rig, level: int) -> None:
    """At tables of bots alone, where nothing else is asked of the service."""
    plan = TablePlan(Draw(), (SeatPlan(Wanted.BOT, level),) * 2)
    before = rig.cpu()
    tables = [rig.services.new_tables.planned(OPERATOR, plan, None).id for _ in range(BOT_TABLES)]
    moves = 0
    for table_id in tables:
        while not (table := rig.services.store.current(table_id).table).is_over:
            time.sleep(0.2)
        moves += table.match.turn - 1 if table.match else 0
    _, workers, postgres, _ = (
        1000 * (b - a) / moves for a, b in zip(before, rig.cpu(), strict=True)
    )
    print(f"A level-{level} move, CPU-ms: workers {workers:.1f}, PostgreSQL {postgres:.1f}")


def main() -> None:
    with serving(DOUBLESIX_WEBHOOK_ALLOW="127.0.0.1/32") as rig:
        for level in (2, 10):
            report(rig, level, "idle")
            cost_of_a_move(rig, level)
        with broken_bots(rig):
            for level in (2, 10):
                report(rig, level, f"among {BROKEN_BOTS} broken bots")


if __name__ == "__main__":
    main()
