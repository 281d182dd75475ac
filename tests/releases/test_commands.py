"""The first release's commands, flags and settings are all still there."""

import json
from math import inf

import click
import pytest

from doublesix_service.cli.main import doublesix
from doublesix_service.settings import Settings
from tests.rig.releases import recorded

# For each setting, a value that the first release took and that is not its default.
VALUES = {
    "BROKER_URL": "redis://127.0.0.1:6379/1",
    "CORS_ORIGINS": "https://a.example, capacitor://localhost",
    "DATABASE_URL": "host=127.0.0.1 dbname=doublesix",
    "DATA_DIR": "~/dominoes",
    "KEYS_FILE": "secrets/keys.json",
    "LOG_LEVEL": "INFO",
    "METRICS_ADDRESS": "9464",
    "OPERATOR_KEY": "short",
    "RATE_LIMITS": "off",
    "SUPPORT_KEY": "short",
    "TRUSTED_PROXIES": "2",
    "WEBHOOK_ALLOW": "10.0.0.0/8,127.0.0.1/32",
    "WEB_APP": "Off",
}


def described(command):
    return json.loads(json.dumps(click.Context(command).to_info_dict()["command"], default=str))


def by_spelling(command):
    """Options by each of their flags, and arguments by position."""
    arguments = [each for each in command["params"] if each["param_type_name"] == "argument"]
    options = [each for each in command["params"] if each not in arguments]
    flags = {flag: each for each in options for flag in each["opts"] + each["secondary_opts"]}
    return flags | {f"argument {n}": each for n, each in enumerate(arguments, 1)}


def takes_less(old, new):
    def span(kind):
        low, high = kind.get("min"), kind.get("max")
        return -inf if low is None else low, inf if high is None else high

    if "choices" in new and not set(old.get("choices", [None])) <= set(new["choices"]):
        return True
    return span(new)[0] > span(old)[0] or span(new)[1] < span(old)[1]


def breaks(old, new, name="doublesix"):
    was, now = by_spelling(old), by_spelling(new)
    yield from (f"{name} {flag} is gone" for flag in was if flag not in now)
    for flag, parameter in now.items():
        before = was.get(flag, {})
        if parameter["required"] and not before.get("required"):
            yield f"{name} {flag} became required"
        if before and takes_less(before["type"], parameter["type"]):
            yield f"{name} {flag} takes fewer values"
        for trait in ("is_flag", "nargs", "multiple", "envvar", "default"):
            if before.get(trait) and before[trait] != parameter.get(trait):
                yield f"{name} {flag} has another {trait}"
    for word, command in old.get("commands", {}).items():
        if word in new.get("commands", {}):
            yield from breaks(command, new["commands"][word], f"{name} {word}")
        else:
            yield f"{name} {word} is gone"


def test_every_command_and_flag_takes_what_it_did():
    assert list(breaks(recorded("commands")["doublesix"], described(doublesix))) == []


def test_a_break_of_the_command_line_is_noticed():
    @click.command("serve")
    @click.option("--port", type=click.IntRange(1024, 65535), default=9000)
    @click.option("--region", required=True)
    def serve(port, region):
        pass

    found = breaks(recorded("commands")["doublesix"], described(click.Group(commands=[serve])))
    assert set(found) >= {
        "doublesix verify is gone",
        "doublesix serve --host is gone",
        "doublesix serve --port takes fewer values",
        "doublesix serve --port has another default",
        "doublesix serve --region became required",
    }


@pytest.mark.parametrize("name", recorded("commands")["settings"])
def test_a_setting_still_takes_effect(name):
    assert Settings.read({name: VALUES[name.removeprefix("DOUBLESIX_")]}) != Settings.read({})
