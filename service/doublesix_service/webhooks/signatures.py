"""The secrets that sign our calls. They are stored sealed, under the id of what they belong to."""

import secrets
from base64 import b64encode

from doublesix_service.chain.keys import Keys


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


def sealed(keys: Keys, owner_id: str, secret: str) -> bytes:
    return keys.seal(secret.encode(), owner_id, 0)


def secret_of(keys: Keys, owner_id: str, stored: bytes) -> str:
    return keys.unseal(stored, owner_id, 0).decode()
