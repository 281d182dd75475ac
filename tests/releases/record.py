"""Pins a release: `python -m tests.releases.record COMMIT [PART]...`. See docs/releases.md."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import click

HERE = Path(__file__).parent
PARTS = ("source", "commands", "exports", "installation")
# Enough to run its commands and to read its spec, settings and migrations.
SOURCE = ("api_spec/*.py", "service/**/*.py", "service/**/*.toml", "migrations/*", "openapi.yaml")


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=HERE.parents[1])


def pack_source(tree, target):
    with tarfile.open(target, "w:xz") as archive:
        for path in sorted(path for pattern in SOURCE for path in tree.glob(pattern)):
            member = tarfile.TarInfo(str(path.relative_to(tree)))
            member.size = path.stat().st_size
            archive.addfile(member, io.BytesIO(path.read_bytes()))


@click.command()
@click.argument("commit")
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def record(commit, parts):
    """Run the code of COMMIT, and keep what it stores and answers."""
    folder = HERE / git("rev-parse", "--short=7", commit).decode().strip()
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as tree:
        subprocess.run(["tar", "-x", "-C", tree], input=git("archive", commit), check=True)
        for part in parts or PARTS:
            if part == "source":
                pack_source(Path(tree), folder / "source.tar.xz")
            else:
                # The recorders' `service` and `tests.rig` are then that commit's.
                command = [sys.executable, HERE / "recorder" / f"{part}.py", folder]
                subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": tree}, check=True)


if __name__ == "__main__":
    record()
