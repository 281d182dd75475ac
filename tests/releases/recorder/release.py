"""The release that is being recorded, running on a PostgreSQL of its own with no worker.

In this folder, `service` and `tests.rig` are that release's. Their names need not be today's.
"""

import json
import lzma
import tempfile
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random

from service.auth.keys_file import KeysFile, write_secret
from service.bots.analyst import ANALYST
from service.bots.levels import greedy
from service.cli import parts
from service.cli.postgres import PrivatePostgres
from service.cli.processes import Supervisor
from service.db.database import connect
from service.http.app import create_app
from service.rules.games.catalogue import RULESETS
from service.settings import Settings
from service.tournaments import tournaments
from service.turns import turns
from service.wiring import Services

import service
from tests.rig import contract
from tests.rig.api import OPERATOR_KEY, SUPPORT_KEY, Api, in_process
from tests.rig.due import fall_due, work_at

assert Path(service.__file__).is_relative_to(Path.cwd()), "run this through tests.releases.record"

# The release's own tests held its answers to its spec, which takes longer than giving them.
contract.check = lambda method, path, reply: None
# A worker takes one turn at a time, however fast the machine, and nobody waits for a director.
turns.RUN_SECONDS, tournaments.FIRST_ROUND_SECONDS = -1, 0

SEATS = {name: ruleset().seats for name, ruleset in RULESETS.items()}
# Level 1 is foreseeable here, and any level above 2 fails.
LEVELS = {1: greedy, 2: greedy}


def shortest(ruleset):
    """The options that end a match soonest."""
    return {"hands": 1} if ruleset in ("mexican_train", "chicken_foot") else {"target": 1}


def past_the_first_hand(view):
    return view["hand_number"] > 1


class Release:
    """`players` are those whose tokens are used. The clock or a bot plays for any other."""

    def __init__(self, services, sql):
        self.services, self.sql = services, sql
        self._send, self._journal = in_process(create_app(services)).send, []
        self.api = Api(self._sent)
        self.operator = self.api.operator
        self.players = {}
        self.random = Random(1)
        self._voiders = cycle([self.api.staff("Vera"), self.operator])

    def _sent(self, method, path, headers, data):
        reply = self._send(method, path, headers, data)
        answer = {"status": reply.status, "body": reply.body.decode()}
        self._journal.append({"request": [method, path, headers, data]} | answer)
        return reply

    def journal_of(self, action):
        """Each request that `action` makes, with its answer, and all that it has a worker do."""
        self._journal = []
        action()
        journal, self._journal = self._journal, []
        return journal

    def known(self, player):
        self.players[player.id] = player
        return player

    def guests(self, count):
        return [self.known(self.api.guest()) for _ in range(count)]

    def entropy(self):
        return f"{self.random.getrandbits(32):x}"

    def table_ids(self):
        query = "SELECT table_id::text FROM table_summaries ORDER BY created_at, table_id"
        return [table_id for (table_id,) in self.sql.execute(query)]

    def wait_out(self, table_id):
        """Let the time run out: a bot or the clock moves, or the table starts or expires."""
        fall_due(self.services, self.sql, table_id)
        self._journal.append({"wait_out": table_id})

    def direct(self, tournament_id):
        """Run the tournament's job until it has nothing left to do."""
        self.sql.execute("UPDATE due SET due_at = now() WHERE subject = %s", [tournament_id])
        query = "SELECT table_id FROM due WHERE subject = %s AND due_at <= now()"
        while job := self.sql.execute(query, [tournament_id]).fetchone():
            work_at(self.services.jobs, self.sql, job[0])
        self._journal.append({"direct": tournament_id})

    def play(self, table_id, moves=10_000, absent=(), until=lambda view: False):
        """Random moves. The clock plays for the `absent`."""
        for _ in range(moves):
            view = self.operator.view(table_id)
            if view["status"] != "playing" or until(view):
                return
            player = self.players.get(view["seats"][view["turn"]["seat"]]["player_id"])
            if player is None or player in absent:
                self.wait_out(table_id)
            else:
                move = self.random.choice(player.view(table_id)["you"]["legal_moves"])
                player.move(table_id, view["turn"]["number"], move["tile"], move["end"]).ok()

    def left_by(self, table_id, leavers):
        for player in leavers:
            player.act(table_id, "leave").ok()
        return table_id

    def started(self, players, ruleset, **settings):
        table = players[0].create(ruleset=ruleset, **settings)
        for player in players[1:]:
            player.join(table["code"], entropy=self.entropy()).ok()
        return table["id"]

    def queued(self, players, **wish):
        """The table that these players are matched at. Only the last has made a request since."""
        for player in players:
            ticket = player.post("/v1/matchmaking", wish).ok(201)
        # Ratings that are far apart are matched only after a wait.
        self.sql.execute(
            "UPDATE tickets SET created_at = now() - interval '1 hour' WHERE status = 'waiting'"
        )
        self.services.matchmaking.match_all()
        return player.get(f"/v1/matchmaking/{ticket['id']}").ok()["table_id"]

    def matched(self, players, **wish):
        table_id = self.queued(players, **wish)
        for player in players:
            player.act(table_id, "join", {"entropy": self.entropy()}).ok()
        return table_id

    def void(self, table_id):
        """By a member of staff and by the operator, in turn."""
        assert (
            next(self._voiders).act(table_id, "void", {"reason": "They colluded."}).ok()["voided"]
        )
        return table_id

    def follow(self, pupil, steps, tutorial_id=None):
        """Do what the tutorial expects, up to this step."""
        path = f"/v1/tutorials/{tutorial_id or pupil.post('/v1/tutorials').ok(201)['id']}"
        tutorial = pupil.get(path).ok()
        while not tutorial["done"] and tutorial["step"] <= steps:
            expects, table = tutorial["expects"], tutorial["table"]
            if expects["action"] == "advance":
                pupil.post(f"{path}/advance", {"step": tutorial["step"]}).ok()
            else:
                turn = table["turn"]["number"]
                pupil.move(table["id"], turn, expects["tile"], expects["end"]).ok()
            tutorial = pupil.get(path).ok()
        return tutorial["id"]


@contextmanager
def running(**extra):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup, Supervisor() as watcher:
        url = PrivatePostgres(Path(folder)).start(watcher, cleanup)
        variables = extra | {
            "DATA_DIR": folder,
            "DATABASE_URL": url,
            "RATE_LIMITS": "off",
            "WEBHOOK_ALLOW": "127.0.0.1/32",
        }
        write_secret(Path(folder, "operator.key"), OPERATOR_KEY)
        write_secret(Path(folder, "support.key"), SUPPORT_KEY)
        settings = Settings.read({f"DOUBLESIX_{name}": v for name, v in variables.items()})
        KeysFile.create(settings.keys_file)
        parts.migrate(settings)
        with closing(Services(settings, LEVELS, analyst=ANALYST)) as services, connect(url) as sql:
            yield Release(services, sql)


def keep(path, value):
    path.write_bytes(lzma.compress(json.dumps(value, separators=(",", ":")).encode(), preset=9))
