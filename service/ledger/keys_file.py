import json
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from service.chain.keys import SEALING_KEY_BYTES, SIGNING_KEY_BYTES, Keys, SigningKey
from service.settings import SetupError


class KeysFile:
    """The keys on disk, read again whenever the file changes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_at: tuple[int, int] | None = None
        self._keys = self._read()

    @classmethod
    def create(cls, path: Path) -> "KeysFile":
        signing = SigningKey(secrets.token_bytes(SIGNING_KEY_BYTES))
        keys = Keys([signing], secrets.token_bytes(SEALING_KEY_BYTES))
        write_secret(path, json.dumps(keys.to_json(), indent=2))
        return cls(path)

    def current(self) -> Keys:
        # A file that is missing or half copied for a moment must not stop play.
        with suppress(OSError, SetupError):
            if self._version() != self._read_at:
                self._keys = self._read()
        return self._keys

    def _version(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns

    def _read(self) -> Keys:
        try:
            version = self._version()
            keys = Keys.from_json(json.loads(self.path.read_bytes()))
        except FileNotFoundError:
            raise SetupError(
                f"There is no keys file at {self.path}. Restore it from your backup or, for a new "
                "database, run `doublesix keys init`."
            ) from None
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise SetupError(
                f"{self.path} is not a doublesix keys file ({error}). Restore it from your backup."
            ) from None
        self._read_at = version
        return keys


def write_secret(path: Path, text: str) -> None:
    """Write a file of mode 0600 that, even after a power cut, is whole or is as it was."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
