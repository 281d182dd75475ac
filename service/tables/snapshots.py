from dataclasses import dataclass

from service.chain.entries import Entry
from service.rules.refusals import Code, Refusal
from service.rules.table import Table


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table as it stood after the event `head`."""

    table: Table
    head: Entry
    code: str
    created_at: str

    @property
    def id(self) -> str:
        return self.head.table_id


class DamagedLog(Refusal):
    """The stored events cannot be replayed. `sound` is the last `seq` that could."""

    def __init__(self, sound: int) -> None:
        detail = f"This table's log is damaged at event {sound + 1}. Its hand reports say how."
        super().__init__(Code.UNAVAILABLE, detail)
        self.sound = sound
