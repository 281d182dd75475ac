import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, cast

from doublesix.listing import Listing
from doublesix.problem import Problem, ignoring
from doublesix.receipts import KeptReceipt, OwnEntropy, is_in_the_deals, own_entropy
from doublesix.schemas import Feed, FeedEvent, SentEmote, View
from doublesix.streams import messages
from doublesix.transport import Call, Retries, Transport, path


class Update(NamedTuple):
    """Some events, in order, and the view that they leave. The first update may have none."""

    events: list[FeedEvent]
    view: View


class LiveTable:
    """A table that stays up to date however often the network fails. Loop over it for updates
    until it is over. Each event comes once, also if you stop and loop again.

    `view` is that of the last update. With `receipt`, you can prove that a log was changed, or
    that your entropy was left out of the deals. The loop then raises `entropy_changed`, once.
    `on_emote` is called with each emote that comes while you loop.
    """

    def __init__(
        self, transport: Transport, view: View, after: int, entropy: OwnEntropy | None = None
    ) -> None:
        self.id = view["id"]
        self.view = self._latest = view
        self._entropy, self._is_checked = entropy, False
        self._has_left = view["status"] == "waiting" and not view["you"]
        self.on_emote: Callable[[SentEmote], None] | None = None
        self._transport = transport
        self._path = path("/v1/tables/{}", self.id)
        self._after = min(after, view["seq"])

    @property
    def receipt(self) -> KeptReceipt:
        kept = cast(KeptReceipt, dict(self._latest["receipt"]))
        if self._entropy and not self._has_left:
            kept["entropy"] = self._entropy
        return kept

    def seconds_left(self) -> float | None:
        """Until the turn's deadline, by the service's clock. None if there is none."""
        if not (turn := self.view["turn"]) or not turn["deadline"]:
            return None
        deadline = datetime.fromisoformat(turn["deadline"]).timestamp()
        return max(deadline - self._transport.clock.now(), 0)

    def play(self, tile: str, end: str | None = None) -> None:
        """Plays on the turn that `view` shows. The move's events come as an update."""
        if not (turn := self.view["turn"]):
            status = self.view["status"]
            code = "match_over" if status == "finished" else "not_started"
            raise Problem(code, f"The table is {status}, so nobody can play.")
        self._post("moves", turn=turn["number"], tile=tile, end=end)

    def start(self, level: int | None = None) -> None:
        """Deals, with bots of this level in any free seats."""
        value = self._entropy["value"] if self._entropy else secrets.token_hex()
        answer = started(self._transport, self.view, value, level)
        self._entropy = self._entropy or own_entropy(self.view, value, answer)
        self._kept(answer)

    def leave(self) -> None:
        self._post("leave")
        if self._has_left:
            self._entropy = None

    def emote(self, emote: str) -> None:
        """Sends one of `list_emotes()`. It is tried once, since a late one would make no sense."""
        call = Call("POST", f"{self._path}/emotes", body={"emote": emote})
        replace(self._transport, patience=0).send(call)

    def __iter__(self) -> Iterator[Update]:
        if self._after == self.view["seq"]:
            self._check_entropy(self.view)
            yield Update([], self.view)
        retries = Retries(Call("GET", self._path), self._transport.patience)
        while not self._is_done():
            try:
                for update in self._streamed(retries):
                    self._check_entropy(self._kept(update.view))
                    self.view, self._after = update.view, update.view["seq"]
                    yield update
                    if self._is_done():
                        return
                raise self._transport.unreachable()
            except Problem as problem:
                retries.after(problem)

    def _streamed(self, retries: Retries) -> Iterator[Update]:
        """For one connection. Events whose view is cut off come again on the next."""
        query = {"after": self._after, "view": "true", "emotes": "true"}
        events: list[FeedEvent] = []
        for kind, data in messages(self._transport, Call("GET", f"{self._path}/stream", query)):
            retries.end()
            if kind == "view":
                yield Update(events, data)
                events = []
            elif kind == "emote" and self.on_emote:
                self.on_emote(data)
            elif "seq" in data:
                events.append(data)

    def _check_entropy(self, view: View) -> None:
        """Once, when this player is first seen to be in the match."""
        if self._is_checked or not (self._entropy and view["hand_number"] and view["you"]):
            return
        events = Listing[Feed, FeedEvent](self._transport, Call("GET", f"{self._path}/events"))
        is_true, self._is_checked = is_in_the_deals(self._entropy, events), True
        if not is_true:
            detail = "The deals do not have your entropy as you gave it. Keep the receipt."
            raise Problem("entropy_changed", detail)

    def _is_done(self) -> bool:
        return self.view["status"] in ("finished", "cancelled") and self._after == self.view["seq"]

    def _post(self, action: str, **body: object) -> None:
        self._kept(self._transport.send(Call("POST", f"{self._path}/{action}", body=body)))

    def _kept(self, view: View) -> View:
        """Never an earlier receipt, which is what a log that was cut would offer."""
        if view["receipt"]["seq"] > self._latest["receipt"]["seq"]:
            self._latest = view
            # Leaving takes entropy out of the deals only before they begin.
            if view["you"] or view["status"] == "waiting":
                self._has_left = not view["you"]
        return view


def started(
    transport: Transport, seen: View, entropy: str, level: int | None = None, is_new: bool = False
) -> View:
    """At a table that `is_new`, a start that is taken has no honest way to refuse its entropy."""
    table, answer = path("/v1/tables/{}", seen["id"]), None
    with ignoring("already_started"):
        body = {"entropy": entropy, "level": level}
        answer = transport.send(Call("POST", f"{table}/start", body=body))
        answer |= {"entropy_refused": False} if is_new else {}
    if answer is None and seen["you"]:
        # An earlier try may have started it. A join changes nothing, and tells.
        with ignoring("table_full"):
            answer = transport.send(Call("POST", f"{table}/join", body={"entropy": entropy}))
    return cast(View, answer or transport.send(Call("GET", table)) | {"entropy_refused": True})
