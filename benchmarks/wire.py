"""Just enough HTTP for thousands of clients in one process, at little cost to the machine."""

import asyncio
import resource
from collections.abc import AsyncIterator
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import orjson

SOCKETS = 30_000


class Reply(NamedTuple):
    status: int
    retry_after: int
    body: bytes


class Wire:
    """One connection, which is opened when it is first needed."""

    def __init__(self, url: str, token: str, *, is_brief: bool = False) -> None:
        self._address = urlsplit(url)
        self._headers = f"Host: {self._address.netloc}\r\n"
        self._headers += f"Authorization: Bearer {token}\r\n" if token else ""
        self._headers += "Prefer: return=minimal\r\n" * is_brief
        self._open: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, body: object = None) -> Reply:
        """A stream's body is left for `chunks`. A lost connection is as a 503."""
        content = b"" if body is None else orjson.dumps(body)
        labels = f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        try:
            self._open = reader, writer = self._open or await asyncio.open_connection(
                self._address.hostname, self._address.port
            )
            head = f"{method} {path} HTTP/1.1\r\n{self._headers}{labels if content else ''}\r\n"
            writer.write(head.encode() + content)
            answered = (await reader.readuntil(b"\r\n\r\n")).lower()
            content = await reader.readexactly(_number(answered, b"content-length: "))
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            return Reply(503, 1, b"")
        return Reply(int(answered[9:12]), _number(answered, b"retry-after: "), content)

    async def insist(self, method: str, path: str, body: object = None) -> Any:
        """The answer's JSON, after as many pauses as the service asks for."""
        while (reply := await self.ask(method, path, body)).retry_after:
            await asyncio.sleep(reply.retry_after)
        if reply.status >= 400:
            raise RuntimeError(reply.body)
        return reply.body and orjson.loads(reply.body)

    async def chunks(self) -> AsyncIterator[bytes]:
        assert self._open is not None
        reader, _ = self._open
        try:
            while size := int(await reader.readuntil(b"\r\n"), 16):
                yield await reader.readexactly(size + 2)
        except (OSError, asyncio.IncompleteReadError):
            pass
        self.close()

    def close(self) -> None:
        if self._open:
            self._open[1].close()
            self._open = None


def _number(head: bytes, label: bytes) -> int:
    return int(head.partition(label)[2].partition(b"\r")[0] or 0)


def allow_many_sockets() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, SOCKETS), hard))
