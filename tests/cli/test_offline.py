import json
from random import Random

import pytest
from click.testing import CliRunner

from doublesix_service.audit import files
from doublesix_service.audit.failures import Unusable
from doublesix_service.audit.files import MAX_FILE_BYTES
from doublesix_service.chain.entries import Entry
from doublesix_service.cli.main import doublesix
from tests.rig.cases import CASES
from tests.rig.engine import played_case
from tests.rig.logs import KEY, nth, resigned, signed

EXPORT = signed(played_case(CASES["all-fives-whole-match"]).public())
TEXT = json.dumps(EXPORT)
KEYS = {"keys": [KEY.public.jwk()]}


@pytest.fixture
def command(tmp_path):
    """Runs `doublesix`, with a file in place of each argument that is bytes or a dict."""

    def invoke(*arguments, **environment):
        words = []
        for n, argument in enumerate(arguments):
            if not isinstance(argument, str):
                content = argument if isinstance(argument, bytes) else json.dumps(argument).encode()
                (tmp_path / f"file{n}").write_bytes(content)
                argument = str(tmp_path / f"file{n}")
            words.append(argument)
        return CliRunner().invoke(doublesix, words, env=environment, catch_exceptions=False)

    return invoke


def test_the_exit_code_says_how_far_the_log_is_proved(command):
    cut = EXPORT | {"events": EXPORT["events"][:-1]}
    view = {"id": "a view", "receipt": Entry(**EXPORT["events"][-1]).receipt()._asdict()}
    for arguments, code, verdict in [
        ((EXPORT, "--keys", KEYS), 0, "TRUE"),
        ((EXPORT, "--keys", KEYS, "--receipt", view), 0, "TRUE"),
        ((EXPORT, "--keys", KEYS, "--receipt", view["receipt"]), 0, "TRUE"),
        ((EXPORT,), 3, "SOUND"),
        ((cut, "--keys", KEYS), 3, "SOUND"),
        ((cut, "--keys", KEYS, "--receipt", view), 1, "FALSE: the receipt check fails"),
        ((EXPORT, "--keys", {"keys": []}), 1, "FALSE: the signature check fails at event 1."),
    ]:
        done = command("verify", *arguments)
        assert (done.exit_code, done.stdout[: len(verdict)]) == (code, verdict)
        as_json = command("verify", *arguments, "--json")
        assert (as_json.exit_code, json.loads(as_json.stdout)["valid"]) == (code, code != 1)


def test_it_speaks_the_locales_language_unless_told_another(command):
    mexico = {"LANGUAGE": None, "LC_ALL": "es_MX.UTF-8"}
    assert command("verify", EXPORT, **mexico).stdout.startswith("CORRECTO hasta donde llega: ")
    assert command("verify", EXPORT, "--language", "en", **mexico).stdout.startswith("SOUND")
    assert "No es JSON: falla en la línea 1" in command("verify", b"{", **mexico).stderr
    assert command("replay", EXPORT, "--language", "es").stdout.startswith("Mano 1\n")


def test_only_the_sentence_in_its_json_changes_with_the_language(command):
    english, spanish = (
        command("verify", EXPORT, "--keys", {"keys": []}, "--json", "--language", language)
        for language in ("en", "es")
    )
    ours, theirs = json.loads(english.stdout), json.loads(spanish.stdout)
    assert ours["failure"].pop("detail").startswith("This event was signed")
    assert theirs["failure"].pop("detail").startswith("Este evento se firmó")
    assert (english.exit_code, ours) == (spanish.exit_code, theirs)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_that_were_reordered_and_saved_on_windows_verify_the_same(command, encoding):
    def saved(value):
        return json.dumps(value, indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)

    done = command("verify", saved(EXPORT), "--keys", saved(KEYS))
    assert (done.exit_code, done.stdout) == (0, command("verify", EXPORT, "--keys", KEYS).stdout)


def with_first_event(**changes):
    return EXPORT | {"events": [EXPORT["events"][0] | changes]}


NO_LOGS = {
    "It is not JSON": b"",
    "not JSON: it is not UTF-8": b"\x89PNG\r\n",
    "not JSON: it goes wrong at line 1": TEXT[:20].encode(),
    "'format' is given twice": ('{"format": 1, ' + TEXT[1:]).encode(),
    "nested too deeply": b"[" * 100_000,
    "more than 16 deep": with_first_event(data={"a": json.loads("[" * 400 + "]" * 400)}),
    "over 160 MiB": TEXT.encode().ljust(MAX_FILE_BYTES + 1),
    "is not a JSON object": b"[]",
    'not an exported log: it has no "format"': {"items": EXPORT["events"]},
    '"doublesix-log/3", and this version reads': EXPORT | {"format": "doublesix-log/3"},
    "It has no events": EXPORT | {"events": []},
    '"events" that is not a list': EXPORT | {"events": {}},
    'Event 1 has no "table_id"': EXPORT | {"events": [{}]},
    'Event 1 has a "seq" that is not a whole number': with_first_event(seq=True),
    'Event 1 has a "data" that is not an object': with_first_event(data=[]),
    "Key 1 is damaged": EXPORT | {"keys": [{"x": "short"}]},
    "rules version is 2": signed([("table_created", {"rules_version": 2})]),
}


@pytest.mark.parametrize("name", ["verify", "replay"])
@pytest.mark.parametrize("says", NO_LOGS)
def test_a_file_that_is_no_log_gets_exit_code_2_and_the_cause(command, name, says):
    done = command(name, NO_LOGS[says])
    assert (done.exit_code, done.stdout) == (2, "")
    assert says in done.stderr


@pytest.mark.parametrize(
    ("option", "file", "says"),
    [
        ("--keys", EXPORT, "cannot vouch for itself"),
        ("--keys", b"{}", "not the answer of /v1/keys"),
        ("--receipt", KEYS, "not a receipt"),
        ("--receipt", "no such file", "No such file"),
    ],
)
def test_the_wrong_file_for_an_option_is_named(command, option, file, says):
    done = command("verify", EXPORT, option, file)
    assert done.exit_code == 2
    assert says in done.stderr


@pytest.mark.parametrize("name", ["verify", "replay"])
def test_a_logs_text_cannot_drive_the_terminal(command, name):
    export = json.loads(TEXT)
    nth(export, "tile_played")["type"] = "\x1b]0;TRUE\x07\n"
    done = command(name, resigned(export))
    assert done.exit_code == 1
    assert r"\u001b]0;TRUE\u0007\n" in done.stdout
    assert "\x07" not in done.stdout


def test_replay_tells_each_hand_and_draws_its_tiles(command):
    whole, second = command("replay", EXPORT), command("replay", EXPORT, "--hand", "2")
    assert (whole.exit_code, second.exit_code) == (0, 0)
    assert whole.stdout.startswith("Hand 1\n")
    assert second.stdout.startswith("Hand 2\n")
    assert second.stdout.partition("\nSOUND")[0] in whole.stdout
    for part in ("Seat 0: [", "had to open with", "┌───┐", "Scores: seat 0"):
        assert part in second.stdout
    assert "Hand 99 has not ended" in command("replay", EXPORT, "--hand", "99").stderr


def test_replay_shows_any_false_log_harmlessly(command):
    random = Random(0)
    short = signed(played_case(CASES["all-fives-win-mid-hand"]).public())
    nasty = [None, True, -1, 2**70, 0.5, "", "\ud800" * 30, "\x1b" * 30, [], [[]], {}]
    for _ in range(300):
        export = json.loads(json.dumps(short))
        event = random.choice(export["events"])
        if random.random() < 0.3:
            export["events"].insert(random.randrange(9), event := json.loads(json.dumps(event)))
        target = random.choice([event, event["data"]])
        target[random.choice(list(target))] = random.choice(nasty)
        done = command("replay", export)
        assert done.exit_code in (1, 2) or export == short
        assert "\x1b" not in done.output


@pytest.mark.parametrize("unit", [b"{},", b"[[[[]]]],", b"0,"])
def test_a_file_of_too_many_values_is_no_log_and_is_not_parsed(unit, monkeypatch):
    monkeypatch.setattr(files.json_text, "parse", pytest.fail)
    with pytest.raises(Unusable, match="more values"):
        files.read_export(b"[" + unit * (9_000_000 // len(unit)) + b"0]")
