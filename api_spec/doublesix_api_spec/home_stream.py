from enum import StrEnum, auto

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Choice, given, nullable
from doublesix_api_spec.shapes import Answer


class NoticeType(StrEnum):
    TURN = auto()
    INVITED = auto()
    MATCHED = auto()
    PARTNER = auto()
    FRIEND = auto()
    DISPUTE_RESOLVED = auto()
    ROUND_STARTED = auto()


IDS_OF: dict[str, tuple[str, ...]] = {
    NoticeType.TURN: ("table_id",),
    NoticeType.INVITED: ("table_id",),
    NoticeType.MATCHED: ("ticket_id", "table_id"),
    NoticeType.PARTNER: ("player_id",),
    NoticeType.FRIEND: ("player_id",),
    NoticeType.DISPUTE_RESOLVED: ("dispute_id", "table_id"),
    NoticeType.ROUND_STARTED: ("tournament_id", "table_id"),
}
ALL_IDS = tuple(dict.fromkeys(name for names in IDS_OF.values() for name in names))


class HomeHintSchema(Answer):
    type = Choice(NoticeType, **given("What to read again.", "turn"))
    table_id = fields.String(**nullable("The table. Null for a bye.", examples.TABLE_ID))
    ticket_id = fields.String(**nullable("For `matched`."))
    player_id = fields.String(
        **nullable("Who asked, accepted or ended a `friend`ship, or a place as your `partner`.")
    )
    dispute_id = fields.String(**nullable("For `dispute_resolved`."))
    tournament_id = fields.String(**nullable("For `round_started`."))
