"""A pinned release's database and data folder, opened by today's code."""

import json
import lzma
from dataclasses import replace
from functools import cache

from click.testing import CliRunner

from doublesix_service.cli.main import doublesix
from doublesix_service.http.app import create_app
from tests.releases.answers import ID, WORDED, as_asked_today, differences
from tests.rig.api import in_process
from tests.rig.due import fall_due, work_at
from tests.rig.releases import FIRST, recorded

READ_MODELS = (
    *("results", "match_history", "deals", "deals_read"),
    *("ratings", "rating_changes", "rankings", "ladder_ratings"),
)


@cache
def dump_of(release):
    if release == FIRST:
        return lzma.decompress((release / "database.sql.xz").read_bytes()).decode()
    return recorded("installation", release)["database"]


@cache
def _stored_ids(release):
    return {found[0] for found in ID.finditer(dump_of(release))}


def command(variables, *arguments, status=0):
    """What `doublesix` prints."""
    runner = CliRunner(env=variables, catch_exceptions=False)
    done = runner.invoke(doublesix, list(map(str, arguments)))
    assert done.exit_code == status, done.output
    return done.stdout


class Upgraded:
    """`old` is what the release recorded of its installation."""

    def __init__(self, release, variables, services, sql):
        self.release, self.old = release, recorded("installation", release)
        self.variables, self.services, self.sql = variables, services, sql
        self.api = in_process(create_app(services))
        self.names = {id_: name for name, id_ in self.old.get("names", {}).items()}

    def command(self, *arguments):
        return command(self.variables, *arguments)

    def player(self, player_id):
        return self.api.using(self.old["tokens"][player_id], player_id)

    def direct(self, tournament_id):
        """Run the tournament's stored job until it has nothing left to do."""
        self.sql.execute("UPDATE due SET due_at = now() WHERE subject = %s", [tournament_id])
        query = "SELECT table_id FROM due WHERE subject = %s AND due_at <= now()"
        while job := self.sql.execute(query, [tournament_id]).fetchone():
            work_at(self.services.jobs, self.sql, job[0])

    def assert_answers(self, journal, free=WORDED, changed_in=lambda path, answer: ()):
        """Do what the release was asked to. `changed_in` names an answer's members to leave out."""
        found = []
        for entry in journal:
            if "wait_out" in entry:
                fall_due(self.services, self.sql, entry["wait_out"])
            elif "direct" in entry:
                self.direct(entry["direct"])
            else:
                method, path, headers, data = entry["request"]
                reply = self.api.request(method, as_asked_today(path), headers=headers, data=data)
                was = entry | {"body": self._without_new_ids(entry["body"])}
                now = replace(reply, body=self._without_new_ids(reply.body.decode()).encode())
                if changed := changed_in(path, entry["body"]):
                    kept = {k: v for k, v in json.loads(was["body"]).items() if k not in changed}
                    was["body"] = json.dumps(kept)
                found += differences(self.release, was, now, free)
        shown = "\n".join(difference[:500] for difference in found[:50])
        assert not found, ID.sub(lambda id_: f"<{self.names.get(id_[0], id_[0])}>", shown)

    def _without_new_ids(self, text):
        """Such as those of a tournament's next round, which are random."""
        stored = _stored_ids(self.release)
        return ID.sub(lambda id_: id_[0] if id_[0] in stored else "new", text)

    def ratings(self):
        query = "SELECT player_id, ruleset, mu, sigma, rating, matches FROM ratings ORDER BY 1, 2"
        return self.sql.execute(query).fetchall()

    def assert_a_rebuild_from_nothing_changes_no_rating(self):
        before = self.ratings()
        for model in READ_MODELS:
            self.sql.execute(f"DELETE FROM {model}")
        self.command("rebuild")
        assert before and self.ratings() == before
