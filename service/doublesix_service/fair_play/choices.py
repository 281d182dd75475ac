"""The real choices of a table's ended hands, each with the match as it stood."""

from collections.abc import Container, Iterator

from doublesix_service.bots.findings import Choice
from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Database
from doublesix_service.ledger import reads
from doublesix_service.rules.events import By, HandEnded, TilePlayed
from doublesix_service.tables.snapshots import unfolding


def choices_at(
    database: Database, keys: Keys, table_id: str, hands: Container[int]
) -> Iterator[tuple[int, dict[int, Choice]]]:
    """Each of these hands' number, and its choices by `seq`. Raises `DamagedLog`."""
    match = None
    choices: dict[int, Choice] = {}
    steps = unfolding(table_id, reads.in_pages(database, table_id), keys)
    for seq, (event, table) in enumerate(steps, 1):
        is_wanted = match is not None and match.hand.number in hands
        if match and is_wanted and isinstance(event, TilePlayed):
            if event.by is not By.RULES and len(match.legal_moves(event.seat)) > 1:
                choices[seq] = Choice(match, event)
        elif is_wanted and isinstance(event, HandEnded):
            yield event.hand, choices
            choices = {}
        match = table.match
