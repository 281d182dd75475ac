"""Firebase Cloud Messaging, by its HTTP v1 API and a service account."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

import requests
from google.auth.exceptions import GoogleAuthError
from google.auth.transport.requests import Request
from google.oauth2.service_account import Credentials

from doublesix_service.db.tls import authorities
from doublesix_service.push import apns
from doublesix_service.push.multiplexer import CALL_SECONDS, Answer, Multiplexer, Post
from doublesix_service.push.protocol import Fate, Outcome, Push
from doublesix_service.variables import PREFIX, SetupError

URL = "https://fcm.googleapis.com"
SCOPE = "https://www.googleapis.com/auth/firebase.messaging"
# Google's quotas are by the minute.
QUOTA_WAIT_SECONDS = 60


class Fcm:
    def __init__(self, account_file: Path, url: str | None) -> None:
        try:
            account = json.loads(account_file.read_bytes())
            self._credentials = Credentials.from_service_account_info(  # type: ignore[no-untyped-call]
                account, scopes=[SCOPE]
            )
            self._url = f"{url or URL}/v1/projects/{account['project_id']}/messages:send"
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            cause = getattr(error, "strerror", None) or "it is not a service account's JSON key"
            raise SetupError(f"{PREFIX}FCM_CREDENTIALS is {account_file}: {cause}.") from None
        session = requests.Session()
        session.trust_env, session.verify = False, authorities()
        self._request = partial(Request(session), timeout=CALL_SECONDS)
        self._multiplexer = Multiplexer(only_http2=False)

    def send(self, pushes: Sequence[Push]) -> list[Outcome]:
        try:
            if not self._credentials.valid:
                self._credentials.refresh(self._request)
        except GoogleAuthError as error:
            why = f"no access token: {error!s:.200}"
            return [Outcome(Fate.FAILED, why, for_all=True)] * len(pushes)
        headers = {"authorization": f"Bearer {self._credentials.token}"}
        posts = [Post(self._url, headers, {"message": _message(push)}) for push in pushes]
        return list(map(self._outcome, self._multiplexer.post_all(posts)))

    def _outcome(self, answer: Answer) -> Outcome:
        if answer.status == 200:
            return Outcome(Fate.SENT)
        code, fields = _cause_in(answer.json)
        if code == "UNREGISTERED":
            return Outcome(Fate.DEAD)
        # Any other field that is named is a fault of ours, which must not cost a device.
        is_no_token = code == "INVALID_ARGUMENT" and fields <= {"message.token"}
        if is_no_token or fields == {"message.token"} or code == "SENDER_ID_MISMATCH":
            return Outcome(Fate.DEAD, code or "INVALID_ARGUMENT")
        if answer.status == 401 and code != "THIRD_PARTY_AUTH_ERROR":
            self._credentials.token = None
            return answer.failure("UNAUTHENTICATED", least=0)
        if answer.status == 429:
            return answer.failure(code, QUOTA_WAIT_SECONDS)
        if 400 <= answer.status < 500:
            return Outcome(Fate.REFUSED, answer.failure(code).reason)
        return answer.failure(code)


def _message(push: Push) -> dict[str, Any]:
    seconds = max(int((push.expires_at - datetime.now(UTC)).total_seconds()), 0)
    return {
        "token": push.token,
        "notification": {"body": push.text},
        "data": push.data,
        # The key replaces one that waits at Google, and the tag one that the phone shows.
        "android": {
            "priority": "high",
            "ttl": f"{seconds}s",
            "collapse_key": push.collapse_id,
            "notification": {"tag": push.collapse_id, "sound": "default"},
        },
        "apns": {"headers": apns.headers_of(push), "payload": apns.payload_of(push)},
    }


def _cause_in(body: dict[str, Any]) -> tuple[str | None, set[str]]:
    """FCM's own code, and the fields of the message that were wrong."""
    code, fields = None, set()
    match body:
        case {"error": {"details": [*details]}}:
            for detail in details:
                match detail:
                    case {"errorCode": str(named)}:
                        code = named
                    case {"fieldViolations": [{"field": str(field)}, *_]}:
                        fields.add(field)
    return code, fields
