"""The register's head as it is published: a C2SP tlog-checkpoint in a signed-note."""

import re
from base64 import b64decode, b64encode
from hashlib import sha256
from typing import NamedTuple

from doublesix_service.chain import base64url
from doublesix_service.chain.keys import Keys
from doublesix_service.chain.public_keys import KeySet, PublicKey

MAX_NOTE_BYTES = 128 * 1024

_KEY_ID_BYTES = 4
_NOTE = re.compile(
    r"(?P<body>(?P<origin>.+)\n(?P<size>0|[1-9][0-9]{0,17})\n(?P<root>[A-Za-z0-9+/]{43}=)\n"
    r"(?:.+\n)*)\n(?P<signatures>(?:— \S+ \S+\n)+)"
)


class Checkpoint(NamedTuple):
    """`body` is the part of the `note` that is signed. Only the origin's `signatures` are kept."""

    origin: str
    size: int
    root: bytes
    body: str
    signatures: list[bytes]
    note: str

    @classmethod
    def parse(cls, note: str) -> "Checkpoint":
        """Raises `ValueError`."""
        if len(note.encode()) > MAX_NOTE_BYTES or not (found := _NOTE.fullmatch(note)):
            raise ValueError("it is not a checkpoint")
        origin, lines = found["origin"], map(str.split, found["signatures"].splitlines())
        signatures = [b64decode(text, validate=True) for _, name, text in lines if name == origin]
        root = b64decode(found["root"])
        return cls(origin, int(found["size"]), root, found["body"], signatures, note)

    def is_signed(self, keys: KeySet) -> bool | None:
        """None if it names none of these keys. Signatures by others are passed over."""
        known = {_key_id(self.origin, key): key for key in keys.values()}
        are_true = [
            key.signed(self.body.encode(), base64url.encode(each[_KEY_ID_BYTES:]))
            for each in self.signatures
            if (key := known.get(each[:_KEY_ID_BYTES]))
        ]
        return all(are_true) if are_true else None


def origin_of(keys: Keys) -> str:
    """The register's name, which no other installation has and no rotation changes."""
    return f"doublesix/{keys.fingerprint()[:32]}"


def signed_note(keys: Keys, size: int, root: bytes) -> str:
    origin = origin_of(keys)
    body = f"{origin}\n{size}\n{b64encode(root).decode()}\n"
    signed = _key_id(origin, keys.signer.public) + base64url.decode(keys.signer.sign(body.encode()))
    return f"{body}\n— {origin} {b64encode(signed).decode()}\n"


def _key_id(name: str, key: PublicKey) -> bytes:
    return sha256(name.encode() + b"\n\x01" + base64url.decode(key.x)).digest()[:_KEY_ID_BYTES]
