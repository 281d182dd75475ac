from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Code, Refusal


class Role(StrEnum):
    PLAYER = auto()
    OPERATOR = auto()
    SUPPORT = auto()
    SHARE = auto()
    STAFF = auto()
    LOGIN = auto()


class Caller(NamedTuple):
    """`credential` is a token's hash. `table_id` is a table that the caller may watch without
    being a member: a share token's, or the request's if one of the caller's bots is a member or
    the caller belongs to its tournament.

    `names` are those of the players at the table that the request is about, read with the token.
    """

    role: Role
    player_id: str | None = None
    table_id: str | None = None
    credential: str | None = None
    names: Mapping[str, str | None] = {}
    maker_id: str | None = None
    staff_key_id: str | None = None

    @property
    def is_bot(self) -> bool:
        return self.maker_id is not None

    @property
    def is_support(self) -> bool:
        """Staff can do all that the support key can."""
        return self.role is Role.SUPPORT or self.is_staff

    @property
    def is_staff(self) -> bool:
        return self.role in (Role.OPERATOR, Role.STAFF)

    @property
    def keeps_accounts(self) -> bool:
        """Whether it may make, link and sign in players by their `external_id`."""
        return self.role in (Role.OPERATOR, Role.LOGIN)


OPERATOR = Caller(Role.OPERATOR)
SUPPORT = Caller(Role.SUPPORT)


def player_id_of(caller: Caller) -> str:
    if caller.player_id is None:
        raise Refusal(Code.FORBIDDEN, Message("players_only"))
    return caller.player_id


def person(caller: Caller) -> str:
    if caller.is_bot:
        raise Refusal(Code.FORBIDDEN, Message("people_only"))
    return player_id_of(caller)


def player_or_operator(caller: Caller) -> str | None:
    """The player's id, or None for the operator."""
    return None if caller.role is Role.OPERATOR else player_id_of(caller)


def check_support(caller: Caller) -> None:
    if not caller.is_support:
        raise Refusal(Code.FORBIDDEN, Message("support_only"))


def check_staff(caller: Caller) -> None:
    if not caller.is_staff:
        raise Refusal(Code.FORBIDDEN, Message("staff_only"))


def check_operator(caller: Caller) -> None:
    if caller.role is not Role.OPERATOR:
        raise Refusal(Code.FORBIDDEN, Message("operator_only"))
