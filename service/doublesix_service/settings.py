"""Settings, all from environment variables. docs/settings.md describes them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from doublesix_service import variables
from doublesix_service.variables import (
    PREFIX,
    Allowances,
    ApnsAccount,
    IdentityProvider,
    Network,
    PoolMode,
    SetupError,
)

DEFAULT_DATA_DIR = ".doublesix"
OPERATOR_KEY_FILE = "operator.key"
SUPPORT_KEY_FILE = "support.key"
SOCKET_LINK = "postgres.socket"
POOL_SIZE = 10
# With this, `serve` fits in PgBouncer's default pool of 20.
SESSION_POOL_SIZE = 5
BUSY_MS = 50
LADDER_MATCHES = 30
SHORTEST_KEY = 24
ARCHIVE_AFTER_DAYS = 30


class PoolSizes(NamedTuple):
    """The most connections in each process's pool. `background` is the sweeper's."""

    web: int
    background: int
    worker: int


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    keys_file: Path
    database_url: str | None = field(default=None, repr=False)
    direct_database_url: str | None = field(default=None, repr=False)
    pool_mode: PoolMode | None = None
    pool_size: int | None = None
    broker_url: str | None = field(default=None, repr=False)
    archive_url: str | None = None
    archive_after_days: int = ARCHIVE_AFTER_DAYS
    operator_key: str | None = field(default=None, repr=False)
    support_key: str | None = field(default=None, repr=False)
    allowances: Allowances = Allowances()  # noqa: RUF009
    busy_ms: int | None = BUSY_MS
    idle_guest_days: int | None = None
    ladder_matches: int | None = LADDER_MATCHES
    web_app: bool = True
    trusted_proxies: int | None = None
    cors_origins: tuple[str, ...] = ()
    webhook_allow: tuple[Network, ...] = ()
    identity_providers: tuple[IdentityProvider, ...] = ()
    apns: ApnsAccount | None = None
    apns_url: str | None = None
    fcm_credentials: Path | None = None
    fcm_url: str | None = None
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
            direct_database_url=setting("DIRECT_DATABASE_URL"),
            pool_mode=variables.pool_mode(setting("POOL_MODE")),
            pool_size=variables.pool_size(setting("POOL_SIZE")),
            broker_url=re.sub("^valkey", "redis", setting("BROKER_URL") or "") or None,
            archive_url=variables.archive_url(setting("ARCHIVE_URL")),
            archive_after_days=variables.days(
                setting("ARCHIVE_AFTER_DAYS") or str(ARCHIVE_AFTER_DAYS)
            ),
            operator_key=setting("OPERATOR_KEY") or _kept(data_dir / OPERATOR_KEY_FILE),
            support_key=setting("SUPPORT_KEY") or _kept(data_dir / SUPPORT_KEY_FILE),
            allowances=variables.allowances(
                environ, variables.switch("RATE_LIMITS", setting("RATE_LIMITS") or "on")
            ),
            busy_ms=variables.most("BUSY_MS", setting("BUSY_MS") or str(BUSY_MS)),
            idle_guest_days=variables.most(
                "IDLE_GUEST_DAYS", setting("IDLE_GUEST_DAYS") or "off", 36_500
            ),
            ladder_matches=variables.most(
                "LADDER_MATCHES", setting("LADDER_MATCHES") or str(LADDER_MATCHES)
            ),
            web_app=variables.switch("WEB_APP", setting("WEB_APP") or "on"),
            trusted_proxies=variables.count("TRUSTED_PROXIES", setting("TRUSTED_PROXIES")),
            cors_origins=tuple(map(variables.origin, variables.listed(setting("CORS_ORIGINS")))),
            webhook_allow=tuple(map(variables.network, variables.listed(setting("WEBHOOK_ALLOW")))),
            identity_providers=variables.providers(setting("IDENTITY_PROVIDERS") or "[]"),
            apns=variables.apns(setting("APNS")),
            apns_url=variables.push_url("APNS_URL", setting("APNS_URL")),
            fcm_credentials=_path(given) if (given := setting("FCM_CREDENTIALS")) else None,
            fcm_url=variables.push_url("FCM_URL", setting("FCM_URL")),
            log_level=variables.log_level(setting("LOG_LEVEL") or "warning"),
            metrics_address=variables.address(setting("METRICS_ADDRESS")),
        )
        settings._check()
        return settings

    @property
    def database(self) -> str:
        if self.database_url is None:
            raise SetupError(f"Set {PREFIX}DATABASE_URL, or use `doublesix serve` for its own.")
        return self.database_url

    @property
    def direct_database(self) -> str:
        """The address that avoids a pooler, if one was given."""
        return self.direct_database_url or self.database

    @property
    def listen_url(self) -> str | None:
        """None if LISTEN would hear nothing, as through a pooler in transaction mode."""
        if self.pool_mode is PoolMode.TRANSACTION:
            return self.direct_database_url
        return self.direct_database

    @property
    def pool_sizes(self) -> PoolSizes:
        is_scarce = self.pool_mode is PoolMode.SESSION
        web = self.pool_size or (SESSION_POOL_SIZE if is_scarce else POOL_SIZE)
        return PoolSizes(web, background=max(3, web // 2), worker=1 if is_scarce else 2)

    @property
    def has_private_database(self) -> bool:
        return (self.data_dir / SOCKET_LINK).is_symlink()

    def _check(self) -> None:
        if self.direct_database_url and not self.database_url:
            raise SetupError(f"{PREFIX}DIRECT_DATABASE_URL needs {PREFIX}DATABASE_URL beside it.")
        if self.broker_url and not self.broker_url.startswith(("redis://", "rediss://")):
            raise SetupError(
                f"{PREFIX}BROKER_URL must start with redis://, rediss://, valkey:// or valkeys://. "
                "Leave it unset to keep the queues in PostgreSQL."
            )
        if self.operator_key and self.operator_key == self.support_key:
            raise SetupError(f"{PREFIX}OPERATOR_KEY and {PREFIX}SUPPORT_KEY must differ.")
        for name, key in (("OPERATOR_KEY", self.operator_key), ("SUPPORT_KEY", self.support_key)):
            if key and not (key.isascii() and key.isprintable()):
                raise SetupError(f"{PREFIX}{name} travels in a header, so it must be plain ASCII.")
            if key and len(key) < SHORTEST_KEY:
                raise SetupError(
                    f"{PREFIX}{name} could be guessed: it must have at least {SHORTEST_KEY} "
                    "characters. Use the output of `openssl rand -hex 24`, or unset it and delete "
                    "its file in the data folder to have one made."
                )
        for url in (provider.jwks_url for provider in self.identity_providers):
            if url.startswith("http://") and not _may_be_within(url, self.webhook_allow):
                raise SetupError(
                    f"{PREFIX}IDENTITY_PROVIDERS has the jwks_url {url}. Whoever is on the way to "
                    "it could sign in as anyone. Use https://, or a network in "
                    f"{PREFIX}WEBHOOK_ALLOW."
                )


def _may_be_within(url: str, networks: tuple[Network, ...]) -> bool:
    """A host's name is looked up only when the URL is called."""
    try:
        address = ip_address(urlsplit(url).hostname or "")
    except ValueError:
        return bool(networks)
    return any(address in network for network in networks)


def _path(given: str | Path) -> Path:
    return Path(given).expanduser().absolute()


def _kept(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace").strip() or None if path.is_file() else None
