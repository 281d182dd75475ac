"""A pool is the players who queue, and are rated, together: those of a game, or of a mode."""

from typing import NamedTuple

# A pool's key, from the columns `ruleset` and `mode`.
POOL = "concat_ws('/', ruleset, mode)"


class Pool(NamedTuple):
    """A mode that changes its game is another pool, since the old skill says little of the new."""

    ruleset: str
    mode: str | None = None

    @classmethod
    def of(cls, key: str) -> "Pool":
        return cls(*key.split("/"))

    @property
    def key(self) -> str:
        return "/".join(filter(None, self))
