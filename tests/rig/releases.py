"""What tests/releases keeps of the first release, and that release's own code to ask."""

import atexit
import json
import lzma
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from shutil import rmtree

FIRST = Path(__file__).parents[1] / "releases" / "8899825"
FIRST_GAMES = ("draw", "block", "all_fives", "partner_block", "cutthroat")

_VERIFY_EACH = """
import json, sys
from click.testing import CliRunner
from service.cli.offline import verify_command

keys, *logs = sys.argv[1:]
runs = [CliRunner().invoke(verify_command, [log, "--keys", keys, "--json"]) for log in logs]
print(json.dumps([
    json.loads(run.stdout) if run.stdout
    else {"valid": False, "failure": run.stderr or repr(run.exception)}
    for run in runs
]))
"""


@cache
def recorded(name):
    """One of the release's compressed JSON files. It is shared, so do not change it."""
    return json.loads(lzma.decompress((FIRST / f"{name}.json.xz").read_bytes()))


@cache
def first_source():
    """A folder with the release's source, spec and migrations."""
    folder = Path(tempfile.mkdtemp(prefix="first-release-")).resolve()
    atexit.register(rmtree, folder)
    with tarfile.open(FIRST / "source.tar.xz") as archive:
        for member in archive:
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


def in_first_release(program, *arguments):
    """The JSON that a Python program prints when `service` is the first release's."""
    guard = f"import service; assert service.__file__.startswith({str(first_source())!r})\n"
    command = [sys.executable, "-c", guard + program, *map(str, arguments)]
    done = subprocess.run(command, cwd=first_source(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def first_release_verdicts(exports, keys):
    """What its `verify --json` says of each export, under `keys`, the answer of /v1/keys."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, str(n)) for n in range(1 + len(exports))]
        for file, content in zip(files, [keys, *exports], strict=True):
            file.write_text(json.dumps(content))
        return in_first_release(_VERIFY_EACH, *files)


def assert_first_release_verifies(api, *table_ids):
    """Each call starts a process, so ask about several tables at once."""
    assert table_ids
    exports = [api.operator.get(f"/v1/tables/{table_id}/export").ok() for table_id in table_ids]
    verdicts = first_release_verdicts(exports, api.get("/v1/keys").ok())
    assert [verdict["failure"] for verdict in verdicts] == [None] * len(table_ids)


def lost(old, new, path=""):
    """Where the JSON value `new` does not say what `old` did. Its objects may have more members."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name not in new:
                yield f"{path}.{name} is gone"
            elif value != new[name]:
                yield from lost(value, new[name], f"{path}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for n, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from lost(before, after, f"{path}[{n}]")
    elif old != new:
        yield f"{path} was {old!r}, and is {new!r}"
