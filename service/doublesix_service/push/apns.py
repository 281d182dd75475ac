"""The Apple Push Notification service, with a provider token."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

import jwt

from doublesix_service.push.multiplexer import Answer, Multiplexer, Post
from doublesix_service.push.protocol import Fate, Outcome, Push
from doublesix_service.variables import PREFIX, ApnsAccount, SetupError

URL = "https://api.push.apple.com"
# Apple takes a token for an hour, and a new one no more than once in 20 minutes.
RENEW_SECONDS = 40 * 60

_WRONG_TOKENS = ("BadDeviceToken", "DeviceTokenNotForTopic")


class Apns:
    def __init__(self, account: ApnsAccount, url: str | None) -> None:
        self._account = account
        self._url = url or URL
        self._multiplexer = Multiplexer(only_http2=True)
        try:
            self._key = Path(account.key_file).expanduser().read_text("utf-8-sig")
            self._sign()
        except (OSError, ValueError, TypeError, jwt.PyJWTError) as error:
            cause = getattr(error, "strerror", None) or "it is not the .p8 file that Apple gave"
            raise SetupError(
                f"{PREFIX}APNS has the key_file {account.key_file}: {cause}."
            ) from None

    def send(self, pushes: Sequence[Push]) -> list[Outcome]:
        if time.time() > self._signed_at + RENEW_SECONDS:
            self._sign()
        return list(map(self._outcome, self._multiplexer.post_all(list(map(self._post, pushes)))))

    def _sign(self) -> None:
        self._signed_at = int(time.time())
        claims = {"iss": self._account.team_id, "iat": self._signed_at}
        self._token = jwt.encode(claims, self._key, "ES256", {"kid": self._account.key_id})

    def _post(self, push: Push) -> Post:
        own = {"authorization": f"bearer {self._token}", "apns-topic": self._account.topic}
        url = f"{self._url}/3/device/{quote(push.token, safe='')}"
        return Post(url, own | headers_of(push), payload_of(push) | push.data)

    def _outcome(self, answer: Answer) -> Outcome:
        reason, since = str(answer.json.get("reason")), answer.json.get("timestamp")
        if answer.status == 200:
            return Outcome(Fate.SENT)
        if answer.status == 410:
            at = datetime.fromtimestamp(since / 1000, UTC) if isinstance(since, int) else None
            return Outcome(Fate.DEAD, dead_since=at)
        if reason in _WRONG_TOKENS:
            return Outcome(Fate.DEAD, reason)
        if reason == "ExpiredProviderToken":
            self._signed_at = 0
            return answer.failure(reason, least=0)
        if answer.status in (400, 403, 404, 405, 413) and reason != "IdleTimeout":
            return Outcome(Fate.REFUSED, answer.failure(reason).reason)
        return answer.failure(reason)


def headers_of(push: Push) -> dict[str, str]:
    return {
        "apns-push-type": "alert",
        "apns-priority": "10",
        "apns-collapse-id": push.collapse_id,
        "apns-expiration": str(int(push.expires_at.timestamp())),
    }


def payload_of(push: Push) -> dict[str, object]:
    return {"aps": {"alert": {"body": push.text}, "sound": "default"}}
