"""What the operator's webhooks are told of a change at a table."""

from collections.abc import Iterable, Iterator

from service.ledger.outbox import Notice
from service.rules.table.events import Origin
from service.rules.table.state import Table
from service.tables.schedule import deadline
from service.tables.snapshots import Snapshot
from service.webhooks.payloads import NoticeType, notice


def notices(before: Table | None, after: Snapshot) -> Iterator[Notice]:
    table, match = after.table, after.table.match
    if table.setup.origin is Origin.TUTORIAL:
        return

    def about(kind: NoticeType, players: Iterable[str | None], **more: object) -> Notice:
        seated = [(player, seat) for seat, player in enumerate(players) if player]
        return notice(
            kind, after.id, seated, ruleset=table.ruleset.name, seq=after.head.seq, **more
        )

    if before is None and table.invited:
        yield about(NoticeType.INVITED, table.setup.reserved)
    if match and not (before and before.match):
        yield about(NoticeType.MATCH_STARTED, (seat.owner for seat in table.seats))
    if match and (result := match.past.result):
        owners = (seat.owner for seat in table.seats)
        yield about(NoticeType.MATCH_ENDED, owners, winners=result.winners)
    if (turn := _turn_of(table)) and turn != (before and _turn_of(before)):
        asked = (seat.player_id if n == table.asked else None for n, seat in enumerate(table.seats))
        yield about(NoticeType.TURN_STARTED, asked, deadline=deadline(after))


def _turn_of(table: Table) -> tuple[int, str] | None:
    if table.match and table.asked is not None and (player := table.seats[table.asked].player_id):
        return table.match.turn, player
    return None
