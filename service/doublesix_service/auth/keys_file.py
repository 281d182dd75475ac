import fcntl
import json
import os
import secrets
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from doublesix_service.chain.keys import SEALING_KEY_BYTES, SIGNING_KEY_BYTES, Keys, SigningKey
from doublesix_service.chain.public_keys import PublicKey
from doublesix_service.variables import SetupError

Version = tuple[int, int, int]


class KeysFile:
    """The keys on disk, read again whenever the file changes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_at, self._keys = self._read()

    @classmethod
    def create(cls, path: Path) -> "KeysFile":
        keys = Keys(_new_signer(), secrets.token_bytes(SEALING_KEY_BYTES))
        write_secret(path, json.dumps(keys.to_json(), indent=2))
        return cls(path)

    def rotate(self, announce: Callable[[SigningKey, PublicKey], None]) -> Keys:
        """Sign with a new key, once it is announced. Only the old one's public half is kept."""
        path = self.path.resolve()
        with _opened(path.parent) as folder:
            # Two at once could lose a key that had already signed something.
            fcntl.flock(folder, fcntl.LOCK_EX)
            old = self._read()[1]
            keys = old.rotated(_new_signer())
            announce(old.signer, keys.signer.public)
            write_secret(path, json.dumps(keys.to_json(), indent=2))
        return keys

    def current(self) -> Keys:
        # A file that is missing or half copied for a moment must not stop play.
        with suppress(OSError, SetupError):
            self._refresh()
        return self._keys

    def check(self) -> None:
        """Raises if a process that started now could not use the file."""
        try:
            self._refresh()
        except (OSError, SetupError) as error:
            fault = error.strerror if isinstance(error, OSError) else "it holds other keys, or none"
            raise SetupError(
                f"The keys file {self.path} can no longer be used: {fault}. Restore it from your "
                "backup now. Play goes on with the keys in memory, but no process can restart."
            ) from None

    def _refresh(self) -> None:
        if self._version() != self._read_at:
            version, keys = self._read()
            # Tiles sealed under another installation's key could never be opened again.
            if keys.fingerprint() != self._keys.fingerprint():
                raise SetupError("it holds another installation's keys")
            self._read_at, self._keys = version, keys

    def _version(self) -> Version:
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns

    def _read(self) -> tuple[Version, Keys]:
        try:
            return self._version(), Keys.from_json(json.loads(self.path.read_bytes()))
        except FileNotFoundError:
            raise SetupError(
                f"There is no keys file at {self.path}. Restore it from your backup or, for a new "
                "database, run `doublesix keys init`."
            ) from None
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise SetupError(
                f"{self.path} is not a doublesix keys file ({error}). Restore it from your backup."
            ) from None


def _new_signer() -> SigningKey:
    return SigningKey(secrets.token_bytes(SIGNING_KEY_BYTES))


def write_secret(path: Path, text: str) -> None:
    """Write a file of mode 0600 that, even after a power cut, is whole or is as it was."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text + "\n")
        draft.flush()
        if path.exists() and os.geteuid() == 0:
            os.fchown(draft.fileno(), path.stat().st_uid, path.stat().st_gid)
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename in it outlive a power cut."""
    with _opened(folder) as descriptor:
        os.fsync(descriptor)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
