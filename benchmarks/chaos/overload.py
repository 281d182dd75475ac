"""More phones than the service can hold, for a few seconds, who then all close the app."""

import asyncio
from collections.abc import Sequence
from random import Random

from benchmarks.phones import Crowd, Habits
from benchmarks.wire import Wire

PHONES_A_TABLE = 4
SECONDS = (2, 4, 8)
# The crowd's tables have it and no other, so that they can be told apart.
TURN_SECONDS = 3600


def overload(urls: Sequence[str], tables: int, random: Random) -> None:
    asyncio.run(_crowd_in(urls, PHONES_A_TABLE * tables, random.choice(SECONDS)))


async def _crowd_in(urls: Sequence[str], phones: int, seconds: float) -> None:
    """They do not stop to think, so each is as heavy as dozens of people."""
    crowds = [Crowd(url, Habits(thinking=0, turn_seconds=TURN_SECONDS)) for url in urls]
    tokens = []
    for crowd in crowds:
        wire = Wire(crowd.url, "")
        tokens.append([(await wire.insist("POST", "/v1/players"))["token"] for _ in range(phones)])
        wire.close()
    for crowd, own in zip(crowds, tokens, strict=True):
        crowd.add(own, 1)
    await asyncio.sleep(seconds)
    for crowd in crowds:
        await crowd.shrink_to(0)
