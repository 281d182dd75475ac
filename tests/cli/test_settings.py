import pytest

from doublesix_service.settings import Settings
from tests.rig.processes import run


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"DATABASE_URL": ""}, "Set DOUBLESIX_DATABASE_URL"),
        ({"DATABASE_URL": "mysql://x"}, "Check DOUBLESIX_DATABASE_URL"),
        ({"DATABASE_URL": "host=/nowhere"}, "Check DOUBLESIX_DATABASE_URL"),
        ({"BROKER_URL": "amqp://x"}, "must start with redis://"),
        ({"OPERATOR_KEY": "same", "SUPPORT_KEY": "same"}, "must differ"),
        ({"OPERATOR_KEY": "clé"}, "must be plain ASCII"),
        ({"KEYS_FILE": "/nowhere/keys.json"}, "There is no keys file at /nowhere/keys.json"),
        ({"KEYS_FILE": __file__}, "is not a doublesix keys file"),
        ({"RATE_LIMITS": "maybe"}, "must be on or off"),
        ({"LIMIT_STREAM": "5"}, "is no limit. They are DOUBLESIX_LIMIT_REQUESTS, "),
        ({"LIMIT_REQUESTS": "30,000"}, "must be off, or from 1 to 1000000000 in digits alone"),
        ({"IDLE_GUEST_DAYS": "0"}, "must be off, or from 1 to 36500"),
        ({"TRUSTED_PROXIES": "yes"}, "must be a number"),
        ({"CORS_ORIGINS": "app.example"}, "An origin is like"),
        ({"WEBHOOK_ALLOW": "127.0.0.1/32, lan"}, "'lan' does not appear to be"),
        ({"POOL_SIZE": "1"}, "from 2 to 100"),
        ({"POOL_MODE": "statement"}, "none, session or transaction"),
        ({"BROKER_URL": "rediss://127.0.0.1:1?ssl_cert_reqs=yes"}, "not valid: 'yes'"),
        ({"KEYS_FILE": "/"}, "Is a directory"),
    ],
)
def test_a_bad_setting_stops_the_start_with_its_cause(variables, changes, message):
    changed = {f"DOUBLESIX_{name}": value for name, value in changes.items()}
    refused = run("web", "--port", 0, settings=variables | changed)
    assert refused.returncode == 1
    assert message in refused.stderr


def test_the_parts_do_not_start_before_the_migration(installation):
    variables = installation(migrated=False)
    assert "keys.json" in run("keys", "init", settings=variables).stdout
    keys = Settings.read(variables).keys_file.read_bytes()
    assert "already there" in run("keys", "init", settings=variables).stdout
    assert Settings.read(variables).keys_file.read_bytes() == keys
    assert "Run `doublesix migrate`" in run("worker", settings=variables).stderr


def test_a_key_file_saved_by_an_editor_reads_the_same(tmp_path):
    (tmp_path / "operator.key").write_bytes(b"\xef\xbb\xbf" + b"k" * 24 + b"\r\n")
    assert Settings.read({"DOUBLESIX_DATA_DIR": str(tmp_path)}).operator_key == "k" * 24
