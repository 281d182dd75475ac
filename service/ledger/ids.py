import re
import uuid

NO_ID = str(uuid.UUID(int=0))
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def new_id() -> str:
    return str(uuid.uuid4())


def is_id(text: str) -> bool:
    """Whether `new_id` could have made this. Other spellings of a UUID would hash differently."""
    return _ID.fullmatch(text) is not None
