"""Queueing as a pair: two waiting tickets in one pool, each of which names the other's player."""

from doublesix_api_spec.home_stream import NoticeType
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id
from doublesix_service.db.items import Item
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ledger.notifications import Notifications
from doublesix_service.messages.message import Message
from doublesix_service.players import blocks, http_bots
from doublesix_service.players.home_stream import notify
from doublesix_service.players.profiles import names_shown
from doublesix_service.ratings.pools import Pool
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.ruleset import Ruleset

Changed = list[tuple[str, str, str]]
"""The (id, player_id, partner_id) of tickets."""

_IS_NAMED_BACK = """EXISTS (
    SELECT FROM tickets AS other WHERE other.status = 'waiting' AND other.ruleset = tickets.ruleset
      AND (other.player_id, other.partner_id) = (tickets.partner_id, tickets.player_id))"""
_HAS_A_BLOCK = """EXISTS (
    SELECT FROM blocks WHERE (blocks.player_id, blocked_id)
        IN ((tickets.player_id, partner_id), (partner_id, tickets.player_id)))"""
_LEFT = "UPDATE tickets SET status = 'cancelled', partner_status = 'left'"
_CHANGED = "RETURNING id, player_id, partner_id"


def check(connection: Connection, ruleset: Ruleset, player_id: str, partner_id: str) -> None:
    both = [player_id, partner_id]
    if max(map(len, ruleset.sides)) != 2:
        fault = Message("game_has_no_pairs", {"game": ruleset.name})
    elif partner_id == player_id:
        fault = Message("partner_is_yourself")
    elif not (is_id(partner_id) and blocks.can_be_asked(connection, player_id, [partner_id])):
        fault = Message("cannot_invite")
    elif len(http_bots.games_of(connection, both)) == 1:
        fault = Message("partner_of_another_kind")
    else:
        return
    raise Invalid.field("partner_id", fault)


def settle(connection: Connection, pool: Pool) -> Changed:
    """Mark the pairs that have formed, and end the tickets of those that have come apart."""
    waiting = "WHERE ruleset = %s AND status = 'waiting' AND partner_status"
    apart = connection.execute(
        f"""{_LEFT} {waiting} IS NOT NULL
            AND ({_HAS_A_BLOCK} OR partner_status = 'ready' AND NOT {_IS_NAMED_BACK}) {_CHANGED}""",
        [pool.key],
    ).fetchall()
    formed = connection.execute(
        f"""UPDATE tickets SET partner_status = 'ready'
            {waiting} = 'asked' AND {_IS_NAMED_BACK} {_CHANGED}""",
        [pool.key],
    ).fetchall()
    return apart + formed


def walk_out(connection: Connection, player_id: str, partner_id: str, pool: Pool) -> Changed:
    """End the partner's ticket, if it names the player."""
    return connection.execute(
        f"""{_LEFT} WHERE ruleset = %s AND player_id = %s AND partner_id = %s
            AND status = 'waiting' {_CHANGED}""",
        [pool.key, partner_id, player_id],
    ).fetchall()


def tell(notifications: Notifications, changed: Changed) -> None:
    for ticket_id, player_id, partner_id in changed:
        notifications.announce(ticket_id)
        notify(notifications, player_id, NoticeType.PARTNER, partner_id)


class PartnerRequests:
    """The waiting tickets that name a player who has not answered."""

    def __init__(self, database: Database, notifications: Notifications) -> None:
        self._database = database
        self._notifications = notifications

    def listed(self, player_id: str, paging: Paging) -> Listing:
        query = """SELECT tickets.created_at AS at, tickets.id, player_id, name, ruleset
                   FROM tickets JOIN players ON players.id = player_id
                   WHERE partner_id = %(me)s AND status = 'waiting' AND partner_status = 'asked'
                     AND name IS NOT NULL AND NOT EXISTS (
                         SELECT FROM blocks
                         WHERE (blocks.player_id, blocked_id) = (partner_id, tickets.player_id))"""
        return paging.read(self._database, query, {"me": player_id}, _request, by=("at", "id"))

    def decline(self, player_id: str, asker_id: str) -> None:
        if is_id(asker_id):
            theirs = "WHERE player_id = %s AND partner_id = %s AND status = 'waiting'"
            declined = self._database.run(f"{_LEFT} {theirs} {_CHANGED}", [asker_id, player_id])
            tell(self._notifications, declined)


def _request(ticket: Item) -> Item:
    del ticket["id"]
    return names_shown(ticket) | Pool.of(ticket["ruleset"])._asdict()
