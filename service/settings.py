"""Settings, all from environment variables. docs/settings.md describes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

PREFIX = "DOUBLESIX_"
DEFAULT_DATA_DIR = ".doublesix"
OPERATOR_KEY_FILE = "operator.key"
SUPPORT_KEY_FILE = "support.key"


class SetupError(Exception):
    """The service cannot run as it is set up. The message says what to change."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    keys_file: Path
    database_url: str | None = field(default=None, repr=False)
    broker_url: str | None = field(default=None, repr=False)
    operator_key: str | None = field(default=None, repr=False)
    support_key: str | None = field(default=None, repr=False)

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        def setting(name: str) -> str | None:
            return environ.get(PREFIX + name, "").strip() or None

        data_dir = _path(setting("DATA_DIR") or DEFAULT_DATA_DIR)
        settings = cls(
            data_dir=data_dir,
            keys_file=_path(setting("KEYS_FILE") or data_dir / "keys.json"),
            database_url=setting("DATABASE_URL"),
            broker_url=setting("BROKER_URL"),
            operator_key=setting("OPERATOR_KEY") or _kept(data_dir / OPERATOR_KEY_FILE),
            support_key=setting("SUPPORT_KEY") or _kept(data_dir / SUPPORT_KEY_FILE),
        )
        settings._check()
        return settings

    @property
    def database(self) -> str:
        if self.database_url is None:
            raise SetupError(f"Set {PREFIX}DATABASE_URL, or use `doublesix serve` for its own.")
        return self.database_url

    def _check(self) -> None:
        if self.broker_url and not self.broker_url.startswith(("redis://", "rediss://")):
            raise SetupError(
                f"{PREFIX}BROKER_URL must start with redis:// or rediss://. "
                "Leave it unset to keep the queues in PostgreSQL."
            )
        if self.operator_key and self.operator_key == self.support_key:
            raise SetupError(f"{PREFIX}OPERATOR_KEY and {PREFIX}SUPPORT_KEY must differ.")
        for name, key in (("OPERATOR_KEY", self.operator_key), ("SUPPORT_KEY", self.support_key)):
            if key and not (key.isascii() and key.isprintable()):
                raise SetupError(f"{PREFIX}{name} travels in a header, so it must be plain ASCII.")


def _path(given: str | Path) -> Path:
    return Path(given).expanduser().absolute()


def _kept(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace").strip() or None if path.is_file() else None
