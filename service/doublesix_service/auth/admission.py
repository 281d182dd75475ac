"""Checking a mover's token in the same round trip as the move.

A process remembers whose each token was. For a move it presumes that this still holds, and the
append itself checks. A request that ends any other way is confirmed before it is answered.
"""

import time
from functools import partial
from typing import Any

from doublesix_service.auth.callers import Caller
from doublesix_service.auth.limits import REQUESTS, Limits
from doublesix_service.auth.tokens import NAMES, Tokens
from doublesix_service.ledger.appends import Gate
from doublesix_service.rules.refusals import Refusal

REFUSAL_SECONDS = 0.25

# Admits an append that has no token, or a good one within its rate. Answers the table's names.
GATE = Gate(
    ("token bytea", "holder uuid", "rate_key text", "most integer"),
    """(token IS NULL OR (
        SELECT NOT banned AND NOT EXISTS (
            SELECT FROM rate_counts WHERE key = rate_key AND count >= most AND expires_at > now())
        FROM tokens JOIN players ON id = player_id WHERE tokens.hash = token AND id = holder))""",
    (f"CASE WHEN token IS NOT NULL THEN {NAMES.format('moved.table_id')} END",),
)


class Admission:
    """Do nothing for `caller`, and tell them nothing, before `admit` or `confirm`."""

    def __init__(self, tokens: Tokens, limits: Limits, token: str, table_id: str) -> None:
        self._check = partial(tokens.caller, token, table_id)
        self._limits = limits
        self._began = time.monotonic()
        self._refusal: Refusal | None = None
        remembered = tokens.remembered(token)
        self._is_presumed = remembered is not None
        self.caller: Caller = remembered or self._check()

    def gate_inputs(self) -> dict[str, Any]:
        if not self._is_presumed:
            return {}
        return {
            "token": rf"\x{self.caller.credential}",
            "holder": self.caller.player_id,
            "rate_key": REQUESTS.key(self.caller.credential or ""),
            "most": self._limits.most.requests,
        }

    def admit(self, names: dict[str, str | None] | None) -> None:
        """The gate let the append through."""
        if self._is_presumed:
            self._limits.count_request_later(self.caller.credential or "")
            self.caller, self._is_presumed = self.caller._replace(names=names or {}), False

    def confirm(self) -> None:
        if self._is_presumed:
            try:
                self.caller = self._check()
            except Refusal as refusal:
                # How long a move took to decide hints at the draws and passes that it would set
                # off. So a token that cannot make the move must not be able to time it.
                time.sleep(max(0, self._began + REFUSAL_SECONDS - time.monotonic()))
                self._refusal = refusal
            self._is_presumed = False
        if self._refusal:
            raise self._refusal
