"""Pins a release: `python -m tests.releases.record COMMIT [PART]...`. See docs/releases.md."""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

HERE = Path(__file__).parent
PARTS = ("migrations", "exports", "installation")


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=HERE.parents[1])


def checksums(tree):
    """As `sha256sum` writes them."""
    files = sorted(Path(tree, "migrations").glob("*.sql"))
    return "".join(f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.name}\n" for f in files)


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
            if part == "migrations":
                (folder / "migrations.sha256").write_text(checksums(tree))
            else:
                # The recorders' `service` and `tests.rig` are then that commit's.
                command = [sys.executable, HERE / "recorder" / f"{part}.py", folder]
                subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": tree}, check=True)


if __name__ == "__main__":
    record()
