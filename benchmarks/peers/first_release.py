"""Our own first release, from the repository's history, in a virtual environment of its own."""

import shutil
import sys
from pathlib import Path
from subprocess import check_output, run

COMMIT = "8899825"

_ROOT = Path(__file__).parents[2]


def first_release() -> Path:
    """Its `doublesix` command."""
    folder = _ROOT / "build" / COMMIT
    program = folder / ".venv/bin/doublesix"
    if not program.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        archive = check_output(["git", "archive", COMMIT], cwd=_ROOT)
        run(["tar", "x"], input=archive, cwd=folder, check=True)
        run([sys.executable, "-m", "venv", ".venv"], cwd=folder, check=True)
        install = [".venv/bin/pip", "install", "--quiet", "-c", "constraints.txt", "-e", "."]
        run(install, cwd=folder, check=True)
    return program
