import os
import pwd
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.rig.contract import ROOT
from tests.rig.processes import Process


@pytest.fixture
def project_copy(tmp_path_factory):
    """The working tree as a git repository of its own."""
    copy = tmp_path_factory.mktemp("project")
    for name in ("service", "api_spec", "migrations"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-C", copy, "-c", "user.name=tests", "-c", "user.email=tests@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    return copy


def wheel_of(source, folder):
    command = [sys.executable, "-m", "pip", "--quiet", "wheel", "--no-deps", "-w", folder, source]
    subprocess.run(command, check=True)
    [wheel] = folder.glob("*.whl")
    return wheel


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_installed_outside_the_checkout_it_works_for_an_ordinary_user(project_copy, tmp_path):
    wheel = wheel_of(project_copy, tmp_path / "folder")
    assert files_in(wheel_of(f"git+file://{project_copy}", tmp_path / "git")) == files_in(wheel)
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
            assert player.get("/web/table/board.js").status == 200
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
