"""Records exports.json.xz: each game with its usual options, and with others."""

import sys
from itertools import product
from pathlib import Path

from release import SEATS, keep, past_the_first_hand, running, shortest
from service.ledger import log

PRIZES = {"capicua": 10, "chuchazo": 20, "all_pass": 5, "opening_pass": 15}
# Between them, these give each option a value that is not its default.
OPTIONS = {
    "draw": {"blocked_score": "difference"},
    "block": {"blocked_score": "difference"},
    "all_fives": {"target": 15, "win_mid_hand": True},
    "partner_block": {"blocked_score": "difference"},
    "cutthroat": {"ducks": False, "double_or_nothing": True, "bonus": {"key": 7, "block_won": 2}},
    "cutthroat_draw": {"players": 4, "hand_size": 6},
    "cutthroat_block": {"hand_size": 7, "hand_score": "difference"},
    "cutthroat_fives": {"players": 4, "hand_score": "difference"},
    "partner_fives": {"hand_size": 7, "hand_score": "difference"},
    "dominican": {"lead": "rotates", "block_tie": "void", "prizes": PRIZES},
    "puerto_rican": {"block_winner": "lightest_player", "hand_prizes": [30, 20]},
    "venezuelan": {"hand_score": "everyone", "block_tie": "opener"},
    "cuban": {"block_winner": "blocker_or_next", "prizes": PRIZES},
    "jamaican_partner": {"six_love": True},
    "jamaican_three": {"six_love": True},
    "brazilian": {},
    "mexican_train": {"players": 2, "double_blank": 25},
    "chicken_foot": {"players": 3, "double_blank": 0},
}
STEP_FACTS = ("seq", "hands", "layout", "ends", "scores", "legal_moves")


def default_options(release, ruleset):
    """Into its second hand, with the clock playing once. Every other game's is still live."""
    players = release.guests(SEATS[ruleset])
    table_id = release.started(players, ruleset, turn_seconds=3600)
    release.play(table_id, 1, absent=players)
    release.play(table_id, until=past_the_first_hand)
    if list(SEATS).index(ruleset) % 2:
        release.left_by(table_id, players)
    return table_id


def refused_moves(release, ruleset):
    """With other options, and to its end."""
    options = shortest(ruleset) | OPTIONS[ruleset]
    players = release.guests(options.get("players", SEATS[ruleset]))
    table_id = release.started(players, ruleset, options=options)
    for _ in range(3):
        for player in players[:2]:
            blunder(release.random, player, player.view(table_id))
        release.play(table_id, 1)
    release.play(table_id)
    return table_id


def blunder(random, player, view):
    turn = view["turn"]["number"]
    legal = [move["tile"] for move in view["you"]["legal_moves"]]
    wrong = [tile for tile in view["you"]["tiles"] if tile not in legal]
    unheld = next(f"6-{n}" for n in range(7) if f"6-{n}" not in view["you"]["tiles"])
    for tile in (unheld, *random.sample(wrong, min(1, len(wrong)))):
        assert player.move(view["id"], turn, tile).status in (409, 422)
    assert player.move(view["id"], turn + 1, unheld).code == "stale_turn"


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
        tables = [
            {"name": f"{ruleset} {story.__name__}"} | recorded(release, story(release, ruleset))
            for ruleset, story in product(SEATS, (default_options, refused_moves))
        ]
        keep(folder / "exports.json.xz", tables)
        (folder / "public_keys.json").write_bytes(release.api.get("/v1/keys").body)
    print(f"{len(tables)} exports, {sum(len(table['secrets']) for table in tables)} events")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
