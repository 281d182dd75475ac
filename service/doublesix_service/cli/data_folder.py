"""The data folder's lock and its secrets."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from doublesix_service.auth.keys_file import KeysFile, write_secret
from doublesix_service.auth.tokens import new_token
from doublesix_service.db import disk
from doublesix_service.settings import OPERATOR_KEY_FILE, SUPPORT_KEY_FILE, Settings
from doublesix_service.variables import SetupError

ROSTER = "children.json"


@contextmanager
def locked(data_dir: Path) -> Iterator[None]:
    """Hold the folder. The system lets go of it for us however we end."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    if (data_dir / "postgres").exists():
        disk.check_room(data_dir)
    with (data_dir / "lock").open("a+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.seek(0)
            raise SetupError(
                f"The data folder {data_dir} is in use by process {lock.read().strip()}. "
                "Stop that, or choose another folder with --data-dir."
            ) from None
        lock.truncate(0)
        print(os.getpid(), file=lock, flush=True)
        yield


def make_missing_keys(settings: Settings) -> list[Path]:
    """Make whichever of the keys file, operator key and support key there is not. Name them."""
    made = []
    if not settings.keys_file.exists():
        made.append(KeysFile.create(settings.keys_file).path)
    return made + make_missing_staff_keys(settings)


def make_missing_staff_keys(settings: Settings) -> list[Path]:
    keys = {OPERATOR_KEY_FILE: settings.operator_key, SUPPORT_KEY_FILE: settings.support_key}
    missing = [settings.data_dir / name for name, key in keys.items() if key is None]
    for path in missing:
        write_secret(path, new_token(f"ds_{path.stem}_"))
    return missing
