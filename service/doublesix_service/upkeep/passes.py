"""A pass goes over part of the database a batch at a time, and can resume after any batch."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from doublesix_service.audit.verdicts import Findings
from doublesix_service.db.database import Database
from doublesix_service.db.ids import NO_ID
from doublesix_service.ledger import streams
from doublesix_service.ledger.streams import Kind
from doublesix_service.messages.catalogue import words

LOGS_AT_ONCE = 100


class Fault(NamedTuple):
    """One that is not `is_proved` is only something that this machine cannot check."""

    subject: str
    text: str
    is_proved: bool = True


class Batch(NamedTuple):
    """`cursor` is where to resume after it, or None in a pass that must start again."""

    cursor: str | None
    size: int
    faults: list[Fault]


class Pass(NamedTuple):
    name: str
    total: int
    batches: Callable[[str | None], Iterator[Batch]]


def over_logs(
    name: str,
    database: Database,
    kind: Kind,
    since: datetime | None,
    faults_in: Callable[[list[str]], Iterable[Fault]],
) -> Pass:
    def batches(cursor: str | None) -> Iterator[Batch]:
        ids = streams.ids(database, kind, since, cursor or NO_ID)
        while some := list(islice(ids, LOGS_AT_ONCE)):
            yield Batch(some[-1], len(some), list(faults_in(some)))

    with database.connection() as connection:
        return Pass(name, streams.count(connection, kind, since), batches)


def fault_in(subject: str, found: Findings) -> Fault | None:
    if failure := found.failure:
        return Fault(subject, f"{failure.check} at event {failure.seq}: {words(failure.message)}")
    if found.unchecked:
        return Fault(subject, f"not verified: {words(found.unchecked.message)}", is_proved=False)
    return None
