"""How a machine learns of a new signing key before the new keys file reaches it.

The old key signs the new one's public half, and that is kept in the database. So nobody can add a
key who does not hold one already.
"""

from contextlib import suppress

from doublesix_service.chain.keys import Keys, SigningKey
from doublesix_service.chain.public_keys import KeySet, PublicKey
from doublesix_service.db.database import Connection


def announce(connection: Connection, old: SigningKey, new: PublicKey) -> None:
    query = "INSERT INTO rotations (x, key_id, signature) VALUES (%s, %s, %s)"
    connection.execute(query, [new.x, old.id, old.sign(_signed_text(new.x))])


def public_keys(connection: Connection, keys: Keys) -> KeySet:
    """Those of the keys file, and any that have taken over from them."""
    known = dict(keys.public)
    query = "SELECT x, key_id, signature FROM rotations WHERE x <> ALL (%s) ORDER BY number"
    for x, key_id, signature in connection.execute(query, [[key.x for key in known.values()]]):
        if key_id in known and known[key_id].signed(_signed_text(x), signature):
            with suppress(ValueError):
                new = PublicKey(x)
                known[new.id] = new
    return known


def _signed_text(x: str) -> bytes:
    return f"doublesix-rotation-v1:{x}".encode()
