"""The service's keys, and the JSON in which a keys file holds them."""

import hmac
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from doublesix_service.chain import base64url
from doublesix_service.chain.public_keys import KeySet, PublicKey

KEYS_FORMAT = "doublesix-keys/1"
SIGNING_KEY_BYTES = 32
SEALING_KEY_BYTES = 64
PADDED_BYTES = 128


class SigningKey:
    def __init__(self, private: bytes) -> None:
        self.private = private
        self._key = Ed25519PrivateKey.from_private_bytes(private)
        self.public = PublicKey(base64url.encode(self._key.public_key().public_bytes_raw()))
        self.id = self.public.id

    def sign(self, message: bytes) -> str:
        return base64url.encode(self._key.sign(message))


class Keys:
    """The key that signs, the key that seals secrets, and the public half of past signers."""

    def __init__(self, signer: SigningKey, sealing: bytes, retired: Sequence[PublicKey] = ()):
        self.signer = signer
        self.public: KeySet = {key.id: key for key in (*retired, signer.public)}
        self._sealing = sealing
        self._retired = retired
        # AES-SIV needs no nonce, so there is no limit on how much one key may seal.
        self._cipher = AESSIV(sealing)

    @classmethod
    def from_json(cls, stored: Any) -> "Keys":
        if stored["format"] != KEYS_FORMAT:
            raise ValueError(f"its format is not {KEYS_FORMAT}")
        return cls(
            SigningKey(base64url.decode(stored["signing"])),
            base64url.decode(stored["sealing"]),
            [PublicKey(x) for x in stored["retired"]],
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": KEYS_FORMAT,
            "signing": base64url.encode(self.signer.private),
            "sealing": base64url.encode(self._sealing),
            "retired": [key.x for key in self._retired],
        }

    def rotated(self, signer: SigningKey) -> "Keys":
        return Keys(signer, self._sealing, list(self.public.values()))

    def fingerprint(self) -> str:
        """Tells one installation's keys from another's, and survives a rotation."""
        return sha256(b"doublesix-sealing-key:" + self._sealing).hexdigest()

    def keyed_hash(self, text: str) -> bytes:
        """Without the keys, not even a guess at the text can be tested. It survives a rotation."""
        return hmac.digest(self._sealing, f"doublesix-keyed-hash:{text}".encode(), "sha256")

    def seal(self, secret: bytes, table_id: str, seq: int) -> bytes:
        return self._cipher.encrypt(secret, [f"{table_id}:{seq}".encode()])

    def unseal(self, sealed: bytes, table_id: str, seq: int) -> bytes:
        return self._cipher.decrypt(sealed, [f"{table_id}:{seq}".encode()])

    def seal_text(self, text: str, owner: str, number: int) -> bytes:
        """Padded, as its length could tell which of a few texts it is."""
        return self.seal(text.encode(errors="replace").ljust(PADDED_BYTES), owner, number)

    def unseal_text(self, sealed: bytes, owner: str, number: int) -> str | None:
        """None if it was altered."""
        try:
            return self.unseal(sealed, owner, number).decode().rstrip()
        except InvalidTag:
            return None
