"""The package in each of its sizes, outside the checkout, in a project of a user's own."""

import json
import os
import pwd
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import tomllib
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from doublesix_service.cli.main import COMMANDS
from tests.rig.cases import CASES
from tests.rig.contract import ROOT
from tests.rig.engine import played_case
from tests.rig.logs import KEY, signed
from tests.rig.processes import Process, environment
from tests.rig.project import as_repository
from tests.rig.tournaments import Event

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = [
    ROOT / path for path in PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
]
MOST_BYTES = 81_000_000

USES_THE_SDK = """
import sys, doublesix
from doublesix import Client, Game, run_bot, verify
print(len(list(Client(sys.argv[1]).list_rulesets())), verify("log.json", "keys.json")["valid"])
game, choose = Game("cuban", seed=1), doublesix.level(2)
while game.winners is None:
    move = choose(game.view())
    game.play(move["tile"], move["end"])
for use in ("level(3)", "Encoding", "env"):
    try:
        eval(f"doublesix.{use}")
    except ImportError as error:
        print(error)
"""


class Home:
    """A user's folder, with a virtualenv, and modules that are named like our folders."""

    def __init__(self, folder, python=sys.executable, **user):
        self.folder, self.venv, self.user = folder, folder / "venv", user
        subprocess.run([python, "-m", "venv", "--without-pip", self.venv], check=True)
        [self.site] = self.venv.glob("lib/*/site-packages")
        self.command = [self.venv / "bin/doublesix"]
        for name in ("service.py", "api_spec/__init__.py", "migrations/__init__.py"):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(f"raise SystemExit('{name} is not ours')")
        (folder / "migrations/0001_theirs.sql").write_text("not SQL")
        (folder / "mine.py").write_text("def choose(view): return view['you']['legal_moves'][0]")
        export = signed(played_case(CASES["all-fives-whole-match"]).public())
        (folder / "log.json").write_text(json.dumps(export))
        (folder / "keys.json").write_text(json.dumps({"keys": [KEY.public.jwk()]}))

    def install(self, *arguments):
        pip("--python", self.venv, "install", "-c", ROOT / "constraints.txt", *arguments)

    def borrow(self, extra=""):
        """As quick as installing is slow: links to what pyproject.toml names, and to the source."""
        project = PYPROJECT["project"]
        wanted = project["dependencies"] + project["optional-dependencies"].get(extra, [])
        for target in {*PACKAGES, *files_needed_for(wanted)}:
            (self.site / target.name).symlink_to(target)
        self.command = [self.venv / "bin/python", "-m", "doublesix_service.cli"]
        return self

    def run(self, *command, input=""):
        popen = {"cwd": self.folder, "env": environment({"HOME": str(self.folder)}), **self.user}
        done = subprocess.run(command, input=input, capture_output=True, text=True, **popen)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def output(self, *arguments, input=""):
        done = self.run(*self.command, *arguments, input=input)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def extra_for(self, *arguments, status=1):
        done = self.run(*self.command, *arguments)
        assert (done.returncode, done.stdout) == (status, ""), done.stderr
        [extra] = extras_named_in(done.stderr)
        return extra


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def files_needed_for(requirements):
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            tops = {file.parts[0] for file in package.files} - {"..", "__pycache__"}
            yield from map(package.locate_file, tops)
            yield from files_needed_for(package.requires or [])


def extras_named_in(text):
    advice = r".+ needs doublesix\[(\w+)\]\. .+ pip install '\.\[\1\]'"
    return [(found := re.fullmatch(advice, line)) and found[1] for line in text.splitlines()]


def check_light(home, url):
    listed = re.findall(r"^  (\w+)  ", home.output("--help"), re.M)
    assert listed == sorted(command.name for command in COMMANDS)
    assert home.output("verify", "log.json", "--keys", "keys.json").startswith("TRUE")
    assert "Hand 1" in home.output("replay", "log.json", "--language", "en")
    match = ("play", "draw", "--level", "2", "--target", "1", "--url", url)
    assert "The match is over" in home.output(*match, input="\n" * 200)
    used = home.run(home.venv / "bin/python", "-c", USES_THE_SDK, url).stdout
    assert used.startswith("18 True\n")
    assert extras_named_in(used)[1:] == ["bots", "bots", "rl"]
    assert home.extra_for("arena", "1", "2") == "bots"
    assert home.extra_for("serve") == "server"


def check_bots(home):
    found = json.loads(
        home.output("arena", "mine:choose", "2", "--matches=2", "--seed=1", "--json")
    )
    assert [each["forfeits"] for each in found["contestants"]] == [0, 0]
    assert '"choice"' in home.output("dataset", "log.json", "-o", "-")
    assert home.extra_for("dataset", "--database", "-o", "-") == "server"
    assert home.extra_for("dataset", "log.json", "-o", "rows.parquet") == "parquet"


def check_server(home):
    blocks = re.findall(r"^```bash\n(.*?)^```", (ROOT / "README.md").read_text(), re.M | re.S)
    first_match = next(block for block in blocks if "curl" in block)
    settings = {"HOME": str(home.folder), "PYTHONPYCACHEPREFIX": f"{home.folder}/bytecode"}
    serve = (*home.command, "serve", "--port", 0)
    with Process(*serve, cwd=home.folder, settings=settings, **home.user) as server:
        script = first_match.replace("http://127.0.0.1:8000", server.url)
        assert '"status":"finished"' in home.run("bash", "-euo", "pipefail", "-c", script).stdout
        for path in ("/", "/web/sdk/index.js", "/docs/assets/swagger-ui.css"):
            assert server.api().get(path).status == 200
        # A bot that fails is replaced by level 2, so the match alone would not show it.
        assert "Traceback" not in server.output
    assert (home.folder / ".doublesix/keys.json").exists()
    shutil.rmtree(home.folder / ".doublesix")


def test_with_no_extra_it_plays_and_verifies_and_names_what_the_rest_needs(tmp_path, live):
    check_light(Home(tmp_path).borrow(), live[0].url)


@pytest.mark.sweep
def test_with_bots_it_has_the_arena_and_datasets(tmp_path):
    check_bots(Home(tmp_path).borrow("bots"))


@pytest.mark.sweep
def test_a_tournament_that_needs_an_extra_is_not_called_false(tmp_path, services, api):
    home = Home(tmp_path).borrow()
    for kind in ("knockout", "swiss"):
        export, *_ = Event(services, api, 2, format=kind).start().exports()
        (tmp_path / f"{kind}.json").write_text(json.dumps(export))
    assert home.run(*home.command, "verify", "knockout.json").stdout.startswith("SOUND")
    assert home.extra_for("verify", "swiss.json", status=2) == "bots"


def test_each_listed_command_is_there():
    assert [command.load().name for command in COMMANDS] == [command.name for command in COMMANDS]


@pytest.mark.parametrize("module", ["click", "marshmallow"], ids=["at the start", "of a command"])
def test_ctrl_c_during_an_import_prints_nothing(tmp_path, module):
    (tmp_path / f"{module}.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    # A shell's background job, as these tests may be, is born ignoring Ctrl-C.
    in_front = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    module, _, function = PYPROJECT["project"]["scripts"]["doublesix"].partition(":")
    command = [sys.executable, "-c", f"import {module}; {module}.{function}()", "verify"]
    done = subprocess.run(command, cwd=tmp_path, preexec_fn=in_front, capture_output=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")


def files_in_wheel_of(source, folder):
    pip("wheel", "--no-deps", "-w", folder, source)
    with ZipFile(*folder.glob("*.whl")) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def docker_context(project, copy):
    """What the Dockerfile copies of the files that .dockerignore lets in."""
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M)
    steps = re.findall(r"^COPY ([^-].*) \S+$", (ROOT / "Dockerfile").read_text(), re.M)
    copied = " ".join(steps).split()
    copy.mkdir()
    paths = [path for path in let_in if path.split("/")[0] in copied]
    subprocess.run(
        ["sh", "-c", 'tar -c "$@" | tar -xC "$0"', copy, *paths], cwd=project, check=True
    )
    return copy


@pytest.mark.sweep
def test_every_way_to_build_it_gives_the_same_wheel(tmp_path):
    project = as_repository(tmp_path / "project")
    files = files_in_wheel_of(project, tmp_path / "folder")
    assert all(name.startswith("doublesix") for name in files)
    assert {"doublesix/py.typed", "doublesix_service/web/sdk/index.js"} <= files.keys()
    for migration in (ROOT / "migrations").glob("*.sql"):
        assert files[f"doublesix_service/db/migrations/{migration.name}"] == migration.read_bytes()
    pip("install", "--target", tmp_path / "builder", *PYPROJECT["build-system"]["requires"])
    build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path / "sdist"]
    variables = environment({"PYTHONPATH": str(tmp_path / "builder")})
    subprocess.run(build, cwd=project, env=variables, check=True)
    sources = {
        "git": f"git+file://{project}",
        "sdist": next((tmp_path / "sdist").iterdir()),
        "docker": docker_context(project, tmp_path / "context"),
    }
    for way, source in sources.items():
        assert files_in_wheel_of(source, tmp_path / f"from-{way}") == files, way


@pytest.mark.sweep
@pytest.mark.timeout(1800)
def test_installed_it_works_in_each_size_for_an_ordinary_user(tmp_path, live):
    """One virtualenv grows through the sizes, so that each dependency is installed once."""
    project = as_repository(tmp_path / "project")
    pip("wheel", "--no-deps", "-w", tmp_path, project)
    [wheel] = tmp_path.glob("*.whl")
    nobody = pwd.getpwnam("nobody")
    user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    user = user if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        home = Home(Path(folder), python_for(user), **user)
        if user:
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
        home.install("--only-binary", ":all:", wheel)
        assert sum(512 * path.lstat().st_blocks for path in home.site.rglob("*")) <= MOST_BYTES
        check_light(home, live[0].url)
        home.install("--only-binary", ":all:", "--no-compile", f"{wheel}[bots]")
        check_bots(home)
        # Older versions of pip take a URL after a name only if it has a host.
        for source in (wheel.as_uri(), f"git+file://localhost{project}"):
            pip("--python", home.venv, "uninstall", "--yes", "doublesix")
            home.install("--only-binary", ":all:", "--no-compile", f"doublesix[server] @ {source}")
            # numba goes by these dates, and would compile the same bots a second time.
            for file in home.site.glob("doublesix_service/bots/**/*.py"):
                os.utime(file, (1e9, 1e9))
            check_server(home)


def python_for(user):
    """A Python 3.11 or later that this user may run, which one under /root is not."""
    for folder in os.get_exec_path():
        check = [f"{folder}/python3", "-c", "import sys; exit(sys.version_info < (3, 11))"]
        try:
            if subprocess.run(check, capture_output=True, **user).returncode == 0:
                return check[0]
        except OSError:
            continue
    raise AssertionError("there is no Python 3.11 that an ordinary user can run")
