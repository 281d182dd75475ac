import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from doublesix.problem import Problem, ignoring
from doublesix.schemas import FeedEvent, SentEmote, View
from doublesix.streams import messages
from doublesix.transport import Call, Retries, Transport, path


class Update(NamedTuple):
    """Some events, in order, and the view that they leave. The first update may have none."""

    events: list[FeedEvent]
    view: View


class LiveTable:
    """A table that stays up to date however often the network fails. Loop over it for updates
    until it is over. Each event comes once, also if you stop and loop again.

    `view` is that of the last update. With `receipt`, you can prove that a log was changed.
    `on_emote` is called with each emote that comes while you loop.
    """

    def __init__(self, transport: Transport, view: View, after: int) -> None:
        self.id = view["id"]
        self.view = view
        self.receipt = view["receipt"]
        self.on_emote: Callable[[SentEmote], None] | None = None
        self._transport = transport
        self._path = path("/v1/tables/{}", self.id)
        self._after = min(after, view["seq"])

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
        with ignoring("already_started"):
            self._post("start", entropy=secrets.token_hex(), level=level)

    def leave(self) -> None:
        self._post("leave")

    def emote(self, emote: str) -> None:
        """Sends one of `list_emotes()`. It is tried once, since a late one would make no sense."""
        call = Call("POST", f"{self._path}/emotes", body={"emote": emote})
        replace(self._transport, patience=0).send(call)

    def __iter__(self) -> Iterator[Update]:
        if self._after == self.view["seq"]:
            yield Update([], self.view)
        retries = Retries(Call("GET", self._path), self._transport.patience)
        while not self._is_done():
            try:
                for update in self._streamed(retries):
                    self.view, self._after = self._kept(update.view), update.view["seq"]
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

    def _is_done(self) -> bool:
        return self.view["status"] in ("finished", "cancelled") and self._after == self.view["seq"]

    def _post(self, action: str, **body: object) -> None:
        self._kept(self._transport.send(Call("POST", f"{self._path}/{action}", body=body)))

    def _kept(self, view: View) -> View:
        """Never an earlier receipt, which is what a log that was cut would offer."""
        if view["receipt"]["seq"] > self.receipt["seq"]:
            self.receipt = view["receipt"]
        return view
