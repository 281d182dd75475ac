"""What a log of format 1 does not say. Its release kept that beside it, in `table_terms`."""

from dataclasses import replace

from doublesix_service.db.database import Connection
from doublesix_service.rules.table.events import Origin
from doublesix_service.rules.table.state import Table


def completed(connection: Connection, table_id: str, table: Table) -> Table:
    """The table as it would be had those facts been logged. Nothing writes them any more."""
    row = connection.execute(
        """SELECT mode, contest, tournament_id, rating_rules, strengths, no_show, creator_left,
                  failed_bots, void_position IS NOT NULL FROM table_terms WHERE table_id = %s""",
        [table_id],
    ).fetchone()
    if row is None:
        return table
    mode, origin, tournament_id, rules, strengths, no_show, creator_left, failed_bots, voided = row
    setup = replace(
        table.setup,
        origin=Origin(origin or table.setup.origin),
        rated=table.setup.rated and not no_show,
        mode=mode,
        tournament_id=tournament_id,
        rating_rules=rules,
        strengths=tuple(map(tuple, strengths or ())),
    )
    return table._replace(
        setup=setup,
        creator_left=table.creator_left or creator_left,
        failed_bots=table.failed_bots.union(failed_bots),
        voided=table.voided or (voided and table.is_over),
    )
