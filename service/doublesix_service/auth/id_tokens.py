"""Checking an OpenID Connect ID token against the keys that its provider publishes."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import jwt

from doublesix_service import bulkheads
from doublesix_service.messages.message import Message
from doublesix_service.refusals import NotNow, ServiceCode
from doublesix_service.rules.refusals import Refusal
from doublesix_service.variables import IdentityProvider

ALGORITHMS = ("RS256", "ES256")
SKEW_SECONDS = 60
MAX_SUBJECT = 255
# What a header's `typ`, Keycloak's claim `typ` or Cognito's `token_use` can say of an ID token.
KINDS = ("jwt", "application/jwt", "id")
FETCH_SECONDS = 5
FRESH_SECONDS, USABLE_SECONDS = 600, 24 * 3600
# Whatever tokens arrive, a process asks a provider only a few times at once and then this often.
FETCHES_AT_ONCE, SECONDS_A_FETCH = 3, 10

logger = logging.getLogger(__name__)


class Identity(NamedTuple):
    issuer: str
    subject: str


class IdToken(NamedTuple):
    """`digest` leaves out the signature, which can be written in several ways."""

    identity: Identity
    digest: bytes
    issued_at: float
    expires_at: float
    has_nonce: bool


class IdTokens:
    """`may_call` says whether a plain http:// URL is on a network that the operator allows."""

    def __init__(
        self, providers: Sequence[IdentityProvider], may_call: Callable[[str], bool]
    ) -> None:
        self._providers = providers
        self._key_sets = {each.jwks_url: _KeySet(each.jwks_url, may_call) for each in providers}

    def checked(self, token: str, nonce: str | None) -> IdToken:
        try:
            unchecked = jwt.decode_complete(token, options={"verify_signature": False})
        except (jwt.PyJWTError, ValueError, RecursionError):
            raise _bad(Message("id_token_unreadable")) from None
        provider = self._provider_of(unchecked["payload"])
        if unchecked["header"].get("alg") not in ALGORITHMS:
            raise _bad(Message("id_token_algorithm", {"choices": ALGORITHMS}))
        key = self._key_sets[provider.jwks_url].key(unchecked["header"].get("kid"))
        try:
            claims = jwt.decode(
                token,
                key,
                ALGORITHMS,
                {"require": ["exp", "iat", "sub"]},
                audience=provider.audiences,
                leeway=SKEW_SECONDS,
            )
            # The leeway is for a new token from a clock that is ahead, and not for an old one.
            issued_at, expires_at = float(claims["iat"]), float(claims["exp"])
            if expires_at <= time.time():
                raise jwt.ExpiredSignatureError
        except jwt.ExpiredSignatureError:
            raise _bad(Message("id_token_expired")) from None
        except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError, jwt.InvalidKeyError):
            raise _bad(Message("id_token_signature")) from None
        except (jwt.PyJWTError, TypeError, OverflowError):
            raise _bad(Message("id_token_claims")) from None
        if not (0 < len(subject := claims["sub"]) <= MAX_SUBJECT and subject.isprintable()):
            raise _bad(Message("id_token_claims"))
        kinds = (unchecked["header"].get("typ"), claims.get("typ"), claims.get("token_use"))
        if any(str(kind).lower() not in KINDS for kind in kinds if kind is not None):
            raise _bad(Message("id_token_unreadable"))
        _check_nonce(claims.get("nonce"), nonce)
        identity = Identity(_with_scheme(provider.issuer), subject)
        digest = sha256(token.rpartition(".")[0].encode()).digest()
        return IdToken(identity, digest, issued_at, expires_at, claims.get("nonce") is not None)

    def _provider_of(self, claims: dict[str, object]) -> IdentityProvider:
        issuer = _with_scheme(claims.get("iss"))
        known = [each for each in self._providers if _with_scheme(each.issuer) == issuer]
        if not known:
            raise _bad(Message("id_token_issuer"))
        audiences = named if isinstance(named := claims.get("aud"), list) else [named]
        parties = audiences if claims.get("azp") is None else [*audiences, claims["azp"]]
        ours = [audience for provider in known for audience in provider.audiences]
        for provider in known if all(party in ours for party in parties) else ():
            if any(audience in provider.audiences for audience in audiences):
                return provider
        raise _bad(Message("id_token_audience"))


class _KeySet:
    """PyJWT's own client would ask again for every token while a provider is down."""

    def __init__(self, url: str, may_call: Callable[[str], bool]) -> None:
        self._url = url
        self._may_call = may_call
        self._lock = threading.Lock()
        self._keys: list[jwt.PyJWK] = []
        self._fetched_at = self._may_fetch_at = float("-inf")
        self._is_down = False

    def key(self, key_id: str | None) -> jwt.PyJWK:
        known = self._find(key_id, USABLE_SECONDS)
        if not self._find(key_id, FRESH_SECONDS) and not (known and self._lock.locked()):
            with bulkheads.aside(), self._lock:
                if not self._find(key_id, FRESH_SECONDS):
                    self._fetch_if_allowed()
        if found := self._find(key_id, USABLE_SECONDS):
            return found
        if self._is_down:
            raise NotNow(ServiceCode.UNAVAILABLE, Message("provider_away"), SECONDS_A_FETCH)
        raise _bad(Message("id_token_signature"))

    def _find(self, key_id: str | None, seconds: int) -> jwt.PyJWK | None:
        """A token need not name its key if the provider has only one."""
        keys = self._keys if time.monotonic() < self._fetched_at + seconds else []
        fitting = [key for key in keys if key_id in (None, key.key_id)]
        return fitting[0] if len(fitting) == 1 else None

    def _fetch_if_allowed(self) -> None:
        # It takes 4 MiB, and most installations have no provider.
        import requests

        if (now := time.monotonic()) < self._may_fetch_at:
            return
        saved_up = (FETCHES_AT_ONCE - 1) * SECONDS_A_FETCH
        self._may_fetch_at = max(self._may_fetch_at, now - saved_up) + SECONDS_A_FETCH
        try:
            if self._url.startswith("http://") and not self._may_call(self._url):
                raise ValueError("plain http:// is only for DOUBLESIX_WEBHOOK_ALLOW's networks")
            answer = requests.get(self._url, timeout=FETCH_SECONDS, allow_redirects=False)
            answer.raise_for_status()
            keys = jwt.PyJWKSet.from_json(answer.text).keys
        except (requests.RequestException, jwt.PyJWTError, ValueError, AttributeError) as error:
            logger.warning("No keys for sign-in from %s: %s", self._url, error)
            self._is_down = True
        else:
            self._keys = [key for key in keys if key.public_key_use in (None, "sig")]
            self._fetched_at, self._is_down = time.monotonic(), False


def _check_nonce(claim: Any, nonce: str | None) -> None:
    """The token has only the hash, so whoever steals it alone cannot answer for it."""
    if claim is not None and not (
        nonce and str(claim).lower() == sha256(nonce.encode()).hexdigest()
    ):
        raise _bad(Message("id_token_nonce"))


def _with_scheme(issuer: object) -> str:
    """Google writes its name in either way."""
    return "https://accounts.google.com" if issuer == "accounts.google.com" else str(issuer)


def _bad(why: Message) -> Refusal:
    return Refusal(ServiceCode.INVALID_ID_TOKEN, why)
