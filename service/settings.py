"""Settings, all from environment variables. docs/settings.md describes them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

PREFIX = "DOUBLESIX_"
DEFAULT_DATA_DIR = ".doublesix"
OPERATOR_KEY_FILE = "operator.key"
SUPPORT_KEY_FILE = "support.key"

Network = IPv4Network | IPv6Network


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
    rate_limits: bool = True
    web_app: bool = True
    trusted_proxies: int = 0
    cors_origins: tuple[str, ...] = ()
    webhook_allow: tuple[Network, ...] = ()
    log_level: str = "warning"
    metrics_address: tuple[str, int] | None = None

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
            rate_limits=_switch("RATE_LIMITS", setting("RATE_LIMITS") or "on"),
            web_app=_switch("WEB_APP", setting("WEB_APP") or "on"),
            trusted_proxies=_count("TRUSTED_PROXIES", setting("TRUSTED_PROXIES") or "0"),
            cors_origins=tuple(map(_origin, _listed(setting("CORS_ORIGINS")))),
            webhook_allow=tuple(map(_network, _listed(setting("WEBHOOK_ALLOW")))),
            log_level=_log_level(setting("LOG_LEVEL") or "warning"),
            metrics_address=_address(setting("METRICS_ADDRESS")),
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


def _switch(name: str, value: str) -> bool:
    if value.lower() not in ("on", "off"):
        raise SetupError(f"{PREFIX}{name} must be on or off, not {value!r}.")
    return value.lower() == "on"


def _count(name: str, value: str) -> int:
    if not re.fullmatch("[0-9]", value):
        raise SetupError(f"{PREFIX}{name} must be a number from 0 to 9, not {value!r}.")
    return int(value)


def _log_level(value: str) -> str:
    if value.lower() not in ("info", "warning", "error"):
        raise SetupError(f"{PREFIX}LOG_LEVEL must be info, warning or error, not {value!r}.")
    return value.lower()


def _address(value: str | None) -> tuple[str, int] | None:
    if value is None:
        return None
    host, _, port = value.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535 or "/" in host:
        raise SetupError(f"{PREFIX}METRICS_ADDRESS is like 9464 or 10.0.0.5:9464, not {value!r}.")
    return host.strip("[]") or "127.0.0.1", int(port)


def _listed(value: str | None) -> list[str]:
    return (value or "").replace(",", " ").split()


def _origin(value: str) -> str:
    origin = value.lower().removesuffix("/")
    if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/?#*]+", origin):
        raise SetupError(
            f"{PREFIX}CORS_ORIGINS has {value!r}. An origin is like https://app.example, or is *."
        )
    return origin


def _network(value: str) -> Network:
    try:
        return ip_network(value)
    except ValueError as error:
        raise SetupError(
            f"{PREFIX}WEBHOOK_ALLOW takes networks like 10.0.0.0/8: {error}."
        ) from None
