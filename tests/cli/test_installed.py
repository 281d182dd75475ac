import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.rig.contract import ROOT
from tests.rig.processes import Process


@pytest.fixture(scope="module")
def project_copy(tmp_path_factory):
    """The working tree as a git repository of its own."""
    copy = tmp_path_factory.mktemp("project")
    for name in ("service", "api_spec", "migrations"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "constraints.txt", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-C", copy, "-c", "user.name=tests", "-c", "user.email=tests@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_works_for_an_ordinary_user(source, project_copy):
    as_root = os.geteuid() == 0
    nobody = pwd.getpwnam("nobody")
    user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []} if as_root else {}
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        home = Path(folder)
        pip = [home / "venv/bin/python", "-m", "pip", "--quiet"]
        subprocess.run([python_for(user), "-m", "venv", home / "venv"], check=True)
        package = f"git+file://{project_copy}"
        if source == "wheel":
            subprocess.run([*pip, "wheel", "--no-deps", "-w", home, project_copy], check=True)
            [package] = home.glob("*.whl")
        constraints = project_copy / "constraints.txt"
        subprocess.run([*pip, "install", "--no-compile", "-c", constraints, package], check=True)
        # A project of the user's own, with a package named like ours, must not get in the way.
        (home / "service.py").write_text("raise SystemExit('the wrong service')")
        if as_root:
            os.chown(home, nobody.pw_uid, nobody.pw_gid)
        command = [home / "venv/bin/doublesix", "serve", "--port", 0]
        with Process(*command, cwd=home, settings={"HOME": folder}, **user) as server:
            player = server.api().guest()
            table = player.create(against_bots=True, options={"target": 20})
            assert player.play_to_the_end(table["id"])["winners"]
            assert player.get("/docs/assets/swagger-ui.css").status == 200
            assert player.get("/web/table/board.js").status == 200
        assert (home / ".doublesix/keys.json").exists()


def python_for(user):
    """A Python 3.11 or later that this user may run, which one under /root is not."""
    for folder in os.get_exec_path():
        check = [
            f"{folder}/python3",
            "-c",
            "import sys, ensurepip; exit(sys.version_info < (3, 11))",
        ]
        try:
            if subprocess.run(check, capture_output=True, **user).returncode == 0:
                return check[0]
        except OSError:
            continue
    raise AssertionError("there is no Python 3.11 that an ordinary user can run")
