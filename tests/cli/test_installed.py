import os
import pwd
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from tests.rig.contract import ROOT
from tests.rig.processes import Process
from tests.rig.project import as_repository

USES_THE_SDK = """
import sys, doublesix
print(len(list(doublesix.Client(sys.argv[1]).list_rulesets(rulesets="all"))))
print(doublesix.Game("cuban").hand_number)
doublesix.env()
"""


def wheel_of(source, folder):
    command = [sys.executable, "-m", "pip", "--quiet", "wheel", "--no-deps", "-w", folder, source]
    subprocess.run(command, check=True)
    [wheel] = folder.glob("*.whl")
    return wheel


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_installed_outside_the_checkout_it_works_for_an_ordinary_user(tmp_path):
    project_copy = as_repository(tmp_path / "project")
    wheel = wheel_of(project_copy, tmp_path / "folder")
    assert files_in(wheel_of(f"git+file://{project_copy}", tmp_path / "git")) == files_in(wheel)
    assert "doublesix/py.typed" in files_in(wheel)
    as_root = os.geteuid() == 0
    nobody = pwd.getpwnam("nobody")
    user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []} if as_root else {}
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        home = Path(folder)
        subprocess.run([python_for(user), "-m", "venv", "--without-pip", home / "venv"], check=True)
        pip = [sys.executable, "-m", "pip", "--python", home / "venv", "--quiet", "install"]
        options = ["--no-compile", "--only-binary", ":all:", "-c", ROOT / "constraints.txt"]
        subprocess.run([*pip, *options, wheel], check=True)
        # A project of the user's own, with a package named like ours, must not get in the way.
        (home / "service.py").write_text("raise SystemExit('the wrong service')")
        if as_root:
            os.chown(home, nobody.pw_uid, nobody.pw_gid)
        command = [home / "venv/bin/doublesix", "serve", "--port", 0]
        settings = {"HOME": folder, "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        with Process(*command, cwd=home, settings=settings, **user) as server:
            player = server.api().guest()
            table = player.create(against_bots=True, options={"target": 20})
            assert player.play_to_the_end(table["id"])["winners"]
            assert player.get("/docs/assets/swagger-ui.css").status == 200
            assert player.get("/web/sdk/index.js").status == 200
            python = [home / "venv/bin/python", "-P", "-c", USES_THE_SDK, server.url]
            used = subprocess.run(python, capture_output=True, text=True, cwd=home, **user)
            assert used.stdout.split() == ["18", "1"], used.stderr
            assert "install doublesix[rl]" in used.stderr
        assert (home / ".doublesix/keys.json").exists()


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
