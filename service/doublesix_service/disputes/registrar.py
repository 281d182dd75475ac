"""Keeping the register up to date, and its signed head and proofs."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from doublesix_service.auth import staff_actions
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain import checkpoints, merkle
from doublesix_service.db.database import Connection, Database
from doublesix_service.ledger import register
from doublesix_service.messages.message import Message
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.refusals import Code, Invalid, Refusal
from doublesix_service.tables.read_models import summaries


class Registrar:
    def __init__(self, database: Database, keys: KeysFile) -> None:
        self._database = database
        self._keys = keys

    def keep_up(self) -> None:
        with self._database.transaction() as connection:
            staff_actions.chain(connection, self._keys.current())
        with self._database.transaction() as connection:
            register.grow(connection)

    def checkpoint(self) -> str:
        with _unless_damaged(), self._database.connection() as connection:
            return self._signed(connection, register.size(connection))

    def consistency(self, old_size: int, size: int) -> dict[str, Any]:
        if old_size > size:
            raise Invalid.field("from", Message("sizes_out_of_order"))
        with _unless_damaged(), self._database.connection() as connection:
            if size > (most := register.size(connection)):
                raise Invalid.field("to", Message("past_end_of_register", {"size": most}))
            return {"hashes": _proof(connection, merkle.consistency_path(old_size, size))}

    def inclusion_of_table(self, caller: Caller, table_id: str) -> dict[str, Any]:
        with self._database.connection() as connection:
            summaries.check_sees(connection, caller, table_id)
        return self.inclusion(table_id)

    def inclusion(self, log_id: str) -> dict[str, Any]:
        """For its newest leaf, which is given a place now if it has none yet."""
        with _unless_damaged():
            with self._database.transaction() as connection:
                register.grow(connection, log_id)
            with self._database.connection() as connection:
                leaves = register.leaves_of(connection, log_id).items()
                if not (placed := [(leaf, place) for leaf, place in leaves if place is not None]):
                    raise Refusal(Code.MATCH_NOT_OVER, Message("not_registered_yet"))
                (leaf, index), size = placed[-1], register.size(connection)
                return {
                    "leaf": str(leaf),
                    "index": index,
                    "hashes": _proof(connection, merkle.inclusion_path(index, size)),
                    "checkpoint": self._signed(connection, size),
                }

    def _signed(self, connection: Connection, size: int) -> str:
        [root] = register.roots(connection, [range(size)])
        return checkpoints.signed_note(self._keys.current(), size, root)


def _proof(connection: Connection, path: Sequence[range]) -> list[str]:
    return [b64encode(root).decode() for root in register.roots(connection, path)]


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except register.MissingNode:
        raise Refusal(ServiceCode.LOG_DAMAGED, Message("register_damaged")) from None
