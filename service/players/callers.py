from dataclasses import dataclass
from enum import StrEnum, auto


class Role(StrEnum):
    PLAYER = auto()
    OPERATOR = auto()
    SUPPORT = auto()


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    player_id: str | None = None

    @property
    def is_staff(self) -> bool:
        return self.role in (Role.OPERATOR, Role.SUPPORT)


OPERATOR = Caller(Role.OPERATOR)
SUPPORT = Caller(Role.SUPPORT)
