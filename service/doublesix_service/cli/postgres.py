"""A PostgreSQL of our own in the data folder, reached through a socket that only we can open."""

import os
import pwd
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import psutil
import psycopg

from doublesix_service.cli.processes import Child, Supervisor, is_alive
from doublesix_service.db import disk
from doublesix_service.db.database import connect
from doublesix_service.settings import SOCKET_LINK
from doublesix_service.variables import SetupError

OLDEST_VERSION = 14
LOG_TAIL_BYTES = 4000
_INSTALLS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def installed_versions() -> dict[int, Path]:
    """The folder of each usable PostgreSQL on this machine, by major version."""
    return versions_of("postgres", found_by="initdb")


def versions_of(program: str, found_by: str | None = None) -> dict[int, Path]:
    """The folders that have one of PostgreSQL's programs, by major version."""
    folders = [folder for pattern in _INSTALLS for folder in Path("/").glob(pattern)]
    if on_path := shutil.which(found_by or program):
        folders.insert(0, Path(on_path).resolve().parent)
    versions = {}
    for folder in folders:
        with suppress(OSError, ValueError, subprocess.CalledProcessError):
            # "postgres (PostgreSQL) 15.4 (Debian ...)"
            banner = subprocess.check_output([folder / program, "--version"], text=True)
            versions[int(banner.split()[2][:2])] = folder
    return {major: folder for major, folder in versions.items() if major >= OLDEST_VERSION}


class PrivatePostgres:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "postgres"
        self._log = data_dir / "postgres.log"
        self._socket_link = data_dir / SOCKET_LINK

    @property
    def url(self) -> str:
        """Valid while it is running, from any process of the same user."""
        sockets = quote(str(self._socket_link.readlink()), safe="")
        return f"postgresql://doublesix@/postgres?host={sockets}&port=5432"

    def is_running(self) -> bool:
        """From this very folder. A copy's files name the original's process and socket."""
        return self._holds(self.folder / "postmaster.pid") and self.answers()

    def answers(self) -> bool:
        try:
            connect(self.url).close()
        except (FileNotFoundError, psycopg.OperationalError):
            return False
        return True

    def start(self, supervisor: Supervisor, cleanup: ExitStack) -> str:
        """Start it, making it first if need be. `cleanup` must close after the supervisor."""
        binaries, owner = self._binaries(), self._owner()
        if not self.folder.exists():
            self._initialise(binaries, owner)
        sockets = cleanup.enter_context(self._socket_folder(owner))
        path, popen = cleanup.enter_context(_entered(self.folder, owner))
        log = cleanup.enter_context(self._log.open("wb"))
        command = [
            *(str(binaries / "postgres"), "-D", path, "-k", str(sockets), "-p", "5432"),
            *("-c", "listen_addresses=", "-c", "unix_socket_permissions=0700"),
            # No query of ours gains from it, and each connection that used it would load LLVM.
            *("-c", "jit=off"),
        ]
        popen |= {"stdout": log, "stderr": log}
        supervisor.start(
            Child("PostgreSQL", command, popen, signal.SIGINT, 0, self._clear_lock, self._why_ended)
        )
        supervisor.wait_until("PostgreSQL", self.answers)
        return self.url

    def _why_ended(self) -> str:
        """The disk comes first, since a full one also keeps PostgreSQL from logging."""
        try:
            disk.check_room(self.folder)
            with self._log.open("rb") as log:
                log.seek(max(0, self._log.stat().st_size - LOG_TAIL_BYTES))
                tail = log.read().decode(errors="replace")
        except (disk.DiskFull, OSError) as error:
            return str(error)
        # Not its other lines, which may quote a statement.
        faults = re.findall(r"(?:FATAL|PANIC): +(?!the database system is)(.*)", tail)
        return f"{self._log} says: {faults[-1]}" if faults else f"See {self._log}."

    def _binaries(self) -> Path:
        versions = installed_versions()
        if self.folder.exists():
            wanted = int((self.folder / "PG_VERSION").read_text())
            if wanted not in versions:
                raise SetupError(f"{self.folder} was made by PostgreSQL {wanted}. Install that.")
            return versions[wanted]
        if not versions:
            raise SetupError(
                f"PostgreSQL {OLDEST_VERSION} or later was not found. Install it (`apt install "
                "postgresql` or `brew install postgresql@17`), or set DOUBLESIX_DATABASE_URL."
            )
        return versions[max(versions)]

    def _owner(self) -> pwd.struct_passwd | None:
        """The user to run as if we are root, whom PostgreSQL refuses."""
        if os.geteuid() != 0:
            return None
        if self.folder.exists() and (uid := self.folder.stat().st_uid):
            with suppress(KeyError):
                return pwd.getpwuid(uid)
        try:
            owner = pwd.getpwnam("postgres")
        except KeyError:
            owner = pwd.getpwnam("nobody")
        # A copy that root made, such as a restored backup, belongs to root.
        for path in (self.folder, *self.folder.rglob("*")) if self.folder.exists() else ():
            os.lchown(path, owner.pw_uid, owner.pw_gid)
        return owner

    def _initialise(self, binaries: Path, owner: pwd.struct_passwd | None) -> None:
        # Made under another name, so that a kill half-way leaves no broken database.
        draft = self.folder.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        if owner:
            os.chown(draft, owner.pw_uid, owner.pw_gid)
        with _entered(draft, owner) as (path, popen):
            command = [str(binaries / "initdb"), "-D", path, "-U", "doublesix", "-E", "UTF8"]
            command += ["--locale=C", "--auth-local=trust", "--auth-host=reject"]
            done = subprocess.run(command, capture_output=True, text=True, **popen)
        if done.returncode:
            raise SetupError(f"PostgreSQL could not make {self.folder}:\n{done.stderr.strip()}")
        draft.rename(self.folder)

    @contextmanager
    def _socket_folder(self, owner: pwd.struct_passwd | None) -> Iterator[Path]:
        """In /tmp, as a socket's path may have only about 100 bytes. Its mode is the only lock."""
        self._remove_socket_folder()
        sockets = Path(tempfile.mkdtemp(prefix="doublesix-", dir="/tmp"))
        try:
            self._socket_link.symlink_to(sockets)
            if owner:
                os.chown(sockets, owner.pw_uid, owner.pw_gid)
            yield sockets
        finally:
            self._remove_socket_folder()

    def _remove_socket_folder(self) -> None:
        # A copy of a running data folder links to the original's socket, which must stay.
        with suppress(OSError):
            sockets = self._socket_link.readlink()
            if not self.answers():
                for socket_file in sockets.glob(".s.PGSQL.*"):
                    socket_file.unlink()
                sockets.rmdir()
        self._socket_link.unlink(missing_ok=True)

    def _clear_lock(self) -> None:
        """After a kill or a reboot, the pid in a lock file may be a zombie's or a stranger's."""
        locks = [self.folder / "postmaster.pid", self._socket_link / ".s.PGSQL.5432.lock"]
        for lock in locks:
            if not self._holds(lock):
                lock.unlink(missing_ok=True)

    def _holds(self, lock: Path) -> bool:
        try:
            pid = int(lock.read_text().partition("\n")[0])
            return is_alive(pid) and self.folder.samefile(psutil.Process(pid).cwd())
        except (psutil.Error, OSError, ValueError):
            return False


@contextmanager
def _entered(folder: Path, owner: pwd.struct_passwd | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """A path to the folder that its owner can follow, and `Popen` arguments to run as them."""
    environment = {name: value for name, value in os.environ.items() if name in ("PATH", "TZ")}
    popen: dict[str, Any] = {"cwd": "/", "env": environment | {"LC_ALL": "C"}}
    if owner:
        popen |= {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}
    if owner is None or sys.platform != "linux":
        yield str(folder), popen
        return
    # Through an open descriptor, the owner need not be able to enter the parents, such as /root.
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield f"/proc/self/fd/{descriptor}", popen | {"pass_fds": [descriptor]}
    finally:
        os.close(descriptor)
