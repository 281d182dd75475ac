"""Noticing that the database's disk is full. It then answers reads, but cannot store a move."""

import shutil
from pathlib import Path

from doublesix_service.variables import SetupError

# PostgreSQL stops when it cannot make its next WAL file, which is this big.
NEEDED_BYTES = 16 << 20


class DiskFull(SetupError):
    pass


def check_room(folder: Path) -> None:
    if (free := shutil.disk_usage(folder).free) < NEEDED_BYTES:
        raise DiskFull(
            f"The disk that holds {folder} is full: {free >> 20} MiB is free, and PostgreSQL needs "
            f"{NEEDED_BYTES >> 20}. Nothing is lost. Free some space, but delete nothing in there."
        )
