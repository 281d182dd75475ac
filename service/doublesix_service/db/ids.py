import re
import secrets
import uuid

NO_ID = str(uuid.UUID(int=0))
# No 0, O, 1, I or L, which people confuse.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def new_id() -> str:
    return str(uuid.uuid4())


def new_code(length: int) -> str:
    """One for a person to read out or type."""
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def is_id(text: str) -> bool:
    """Whether `new_id` could have made this. Other spellings of a UUID would hash differently."""
    return _ID.fullmatch(text) is not None
