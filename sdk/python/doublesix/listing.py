from collections.abc import Iterator
from typing import Any, Generic, TypeVar, cast

from doublesix.transport import Call, Transport

Page = TypeVar("Page")
Item = TypeVar("Item")


class Listing(Generic[Page, Item]):
    """A list. Loop over it for every item, or ask for one `page`."""

    def __init__(self, transport: Transport, call: Call) -> None:
        self._transport = transport
        self._call = call

    def page(self, cursor: str | int | None = None) -> Page:
        """The first page, or the one after that whose `next` is given."""
        later = {"cursor": cursor, "after": None, "wait": None} if cursor else {}
        call = self._call._replace(query={**self._call.query, **later})
        return cast(Page, self._transport.send(call))

    def __iter__(self) -> Iterator[Item]:
        page: Any = self.page()
        yield from page["items"]
        while page["next"] is not None:
            page = self.page(page["next"])
            yield from page["items"]
