"""docker-compose.yml, without a Docker engine: its syntax, and its commands as plain processes."""

import re
import shutil
import subprocess

import psycopg
import pytest
import redis
import yaml

from doublesix_service.rules.deal import fair_deal
from doublesix_service.rules.games.catalogue import ruleset_for
from doublesix_service.variables import Allowances
from tests.rig.contract import ROOT
from tests.rig.processes import Process, environment, free_port, redis_server
from tests.rig.waiting import PATIENCE_SECONDS, until

pytestmark = pytest.mark.sweep


def compose_config(**variables):
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    return subprocess.run(
        [*compose, "-f", ROOT / "docker-compose.yml", "config"],
        env=environment({"POSTGRES_PASSWORD": ""} | variables),
        capture_output=True,
        text=True,
    )


def test_there_is_no_default_secret():
    refused = compose_config()
    assert refused.returncode != 0
    assert "choose a database password" in refused.stderr


def test_every_setting_reaches_every_part():
    documented = re.findall(r"^\| `(DOUBLESIX_\w+)`", (ROOT / "docs/settings.md").read_text(), re.M)
    limits = [f"DOUBLESIX_LIMIT_{name.upper()}" for name in Allowances._fields]
    given = {name: f"my-{name}" for name in (*documented, *limits) if name != "DOUBLESIX_DATA_DIR"}
    services = yaml.safe_load(compose_config(POSTGRES_PASSWORD="chosen", **given).stdout)[
        "services"
    ]
    for part in ("migrate", "web", "worker"):
        assert services[part]["environment"].items() >= given.items()


def test_its_commands_and_health_checks_work_on_real_redis(installation, tmp_path):
    config = compose_config(POSTGRES_PASSWORD="chosen")
    assert config.returncode == 0, config.stderr
    services = yaml.safe_load(config.stdout)["services"]
    assert {name for name in services if "healthcheck" not in services[name]} == {"migrate"}
    web_port, redis_port = free_port(), free_port()
    own = installation(migrated=False)
    here = {"0.0.0.0": "127.0.0.1", "8000": str(web_port), "/tmp/": f"{tmp_path}/"}
    here["redis:6379"] = f"127.0.0.1:{redis_port}"

    def local(word):
        for there in here:
            word = word.replace(there, here[there])
        return word

    def start(name):
        variables = {
            key: local(value)
            for key, value in services[name]["environment"].items()
            if value is not None
        }
        variables |= {key: own[key] for key in ("DOUBLESIX_DATABASE_URL", "DOUBLESIX_DATA_DIR")}
        return Process(*map(local, services[name]["command"]), settings=variables)

    def is_healthy(name):
        form, *words = map(local, services[name]["healthcheck"]["test"])
        check = subprocess.run(
            words, shell=form == "CMD-SHELL", env=environment(), capture_output=True
        )
        return check.returncode == 0

    assert not is_healthy("web")
    assert not is_healthy("worker")
    for _ in ("first start", "restart"):
        with start("migrate") as migrate:
            assert migrate.popen.wait(PATIENCE_SECONDS) == 0
    with redis_server(redis_port), start("web") as web, start("worker") as worker:
        until(lambda: is_healthy("web") and is_healthy("worker"))
        player = web.api().guest()
        deal = list(map(str, fair_deal("0", "", ruleset_for("partner_block", {}))))
        plan = {"ruleset": "partner_block", "options": {"target": 30}, "deals": [deal]}
        table = player.create(against_bots=True, **plan)
        assert player.play_to_the_end(table["id"])["winners"]
        assert redis.Redis(port=redis_port).info("commandstats")["cmdstat_lpush"]["calls"] > 5
        assert (worker.stop(), web.stop()) == (0, 0)
    with psycopg.connect(own["DOUBLESIX_DATABASE_URL"]) as sql:
        assert sql.execute("SELECT is_called FROM pgmq.q_turns_msg_id_seq").fetchone() == (False,)
