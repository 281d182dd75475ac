"""Reading an environment variable's text as a value, or saying what is wrong with it."""

import json
import re
from collections.abc import Mapping
from enum import StrEnum, auto
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import NamedTuple

PREFIX = "DOUBLESIX_"

Network = IPv4Network | IPv6Network


class SetupError(Exception):
    """The service cannot run as it is set up. The message says what to change."""


class PoolMode(StrEnum):
    """How a pooler, such as PgBouncer, shares out the database's connections."""

    NONE = auto()
    SESSION = auto()
    TRANSACTION = auto()


class Allowances(NamedTuple):
    """The most that one token, player or address may have of each thing. None is no limit."""

    requests: int | None = 30_000
    audits: int | None = 300
    guests: int | None = 1000
    new_bots: int | None = 1000
    wrong_codes: int | None = 100
    bots: int | None = 100
    live_tables: int | None = 200
    streams: int | None = 100
    long_polls: int | None = 250
    at_once: int | None = 2
    sign_ins: int | None = 3000
    friend_requests: int | None = 200
    emotes: int | None = 10
    exports: int | None = 10
    tournaments: int | None = 50


class IdentityProvider(NamedTuple):
    issuer: str
    audiences: tuple[str, ...]
    jwks_url: str


class ApnsAccount(NamedTuple):
    key_file: str
    key_id: str
    team_id: str
    topic: str


def is_loopback(host: str) -> bool:
    try:
        parsed = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def switch(name: str, value: str) -> bool:
    if value.lower() not in ("on", "off"):
        raise SetupError(f"{PREFIX}{name} must be on or off, not {value!r}.")
    return value.lower() == "on"


def allowances(environ: Mapping[str, str], are_on: bool) -> Allowances:
    """One that is set by name holds even when the rest are off."""
    allowed = Allowances()._asdict() if are_on else dict.fromkeys(Allowances._fields)
    names = {f"{PREFIX}LIMIT_{name.upper()}": name for name in allowed}
    for variable, value in environ.items():
        if variable.startswith(f"{PREFIX}LIMIT_") and value.strip():
            if variable not in names:
                raise SetupError(f"{variable} is no limit. They are {', '.join(names)}.")
            allowed[names[variable]] = most(variable.removeprefix(PREFIX), value.strip())
    return Allowances(**allowed)


def most(name: str, value: str, largest: int = 1_000_000_000) -> int | None:
    if value.lower() == "off":
        return None
    if not (re.fullmatch("[0-9]{1,10}", value) and 1 <= int(value) <= largest):
        raise SetupError(
            f"{PREFIX}{name} must be off, or from 1 to {largest} in digits alone, not {value!r}."
        )
    return int(value)


def count(name: str, value: str | None) -> int | None:
    if value and not re.fullmatch("[0-9]", value):
        raise SetupError(f"{PREFIX}{name} must be a number from 0 to 9, not {value!r}.")
    return int(value) if value else None


def days(value: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", value):
        raise SetupError(f"{PREFIX}ARCHIVE_AFTER_DAYS must be from 0 to 9999, not {value!r}.")
    return int(value)


def archive_url(value: str | None) -> str | None:
    if value and not re.fullmatch(r"s3://[\w.-]+(/[^?#]*)?|file:///[^?#]+", value):
        raise SetupError(
            f"{PREFIX}ARCHIVE_URL is like s3://bucket/prefix or file:///folder. An S3 store's "
            "address and credentials go in the AWS_ variables."
        )
    return value and value.rstrip("/")


def pool_mode(value: str | None) -> PoolMode | None:
    try:
        return PoolMode(value.lower()) if value else None
    except ValueError:
        raise SetupError(
            f"{PREFIX}POOL_MODE must be none, session or transaction, not {value!r}."
        ) from None


def pool_size(value: str | None) -> int | None:
    if value and not (re.fullmatch("[0-9]{1,3}", value) and 2 <= int(value) <= 100):
        raise SetupError(f"{PREFIX}POOL_SIZE must be a number from 2 to 100, not {value!r}.")
    return int(value) if value else None


def log_level(value: str) -> str:
    if value.lower() not in ("info", "warning", "error"):
        raise SetupError(f"{PREFIX}LOG_LEVEL must be info, warning or error, not {value!r}.")
    return value.lower()


def address(value: str | None) -> tuple[str, int] | None:
    if value is None:
        return None
    host, _, port = value.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535 or "/" in host:
        raise SetupError(f"{PREFIX}METRICS_ADDRESS is like 9464 or 10.0.0.5:9464, not {value!r}.")
    return host.strip("[]") or "127.0.0.1", int(port)


def listed(value: str | None) -> list[str]:
    return (value or "").replace(",", " ").split()


def origin(value: str) -> str:
    written = value.lower().removesuffix("/")
    if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/?#*]+", written):
        raise SetupError(
            f"{PREFIX}CORS_ORIGINS has {value!r}. An origin is like https://app.example, or is *."
        )
    return written


def network(value: str) -> Network:
    try:
        return ip_network(value)
    except ValueError as error:
        raise SetupError(
            f"{PREFIX}WEBHOOK_ALLOW takes networks like 10.0.0.0/8: {error}."
        ) from None


def _json(name: str, value: str) -> object:
    try:
        return json.loads(value)
    except ValueError as error:
        raise SetupError(f"{PREFIX}{name} is not JSON: {error}.") from None


def apns(value: str | None) -> ApnsAccount | None:
    if value is None:
        return None
    given = _json("APNS", value)
    if isinstance(given, dict) and given.keys() == set(ApnsAccount._fields):
        texts = {name: text.strip() for name, text in given.items() if isinstance(text, str)}
        if len(texts) == len(given) and all(text and text.isprintable() for text in texts.values()):
            return ApnsAccount(**texts)
    raise SetupError(f"{PREFIX}APNS has exactly a key_file, key_id, team_id and topic, each text.")


def push_url(name: str, value: str | None) -> str | None:
    if value is None:
        return None
    found = re.fullmatch(r"http(s?)://\[?([\w.-]+|(?<=\[)[0-9a-f:]+)\]?(:\d+)?(/[!-~]*)?", value)
    if not found or not (found[1] or is_loopback(found[2])):
        raise SetupError(
            f"{PREFIX}{name} is sent your credentials, so it must be an https:// address, or an "
            f"http:// one on loopback, and not {value!r}."
        )
    return value.rstrip("/")


def providers(value: str) -> tuple[IdentityProvider, ...]:
    if not isinstance(entries := _json("IDENTITY_PROVIDERS", value), list):
        raise SetupError(f"{PREFIX}IDENTITY_PROVIDERS must be a list, in square brackets.")
    return tuple(map(_provider, entries))


def _provider(entry: object) -> IdentityProvider:
    match entry:
        case {"issuer": str(issuer), "audience": audience, "jwks_url": str(url), **others}:
            audiences = tuple(audience) if isinstance(audience, list) else (audience,)
            are_texts = all(text and isinstance(text, str) for text in (issuer, *audiences))
            if audiences and are_texts and not others and re.match(r"https?://\S", url):
                return IdentityProvider(issuer, audiences, url)
    raise SetupError(
        f"{PREFIX}IDENTITY_PROVIDERS has {json.dumps(entry)}. Each has exactly an issuer, an "
        "audience or a list of them, and a jwks_url that starts with https://."
    )
