"""The service's keys, and the JSON in which a keys file holds them."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import rfc8785
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from service.chain import base64url

KEYS_FORMAT = "doublesix-keys/1"
SIGNING_KEY_BYTES = 32
SEALING_KEY_BYTES = 64


def thumbprint(x: str) -> str:
    """The RFC 7638 thumbprint of the Ed25519 public key `x`."""
    members = rfc8785.dumps({"crv": "Ed25519", "kty": "OKP", "x": x})
    return base64url.encode(sha256(members).digest())


class SigningKey:
    def __init__(self, private: bytes) -> None:
        self.private = private
        self._key = Ed25519PrivateKey.from_private_bytes(private)
        self._x = base64url.encode(self._key.public_key().public_bytes_raw())
        self.id = thumbprint(self._x)

    def sign(self, message: bytes) -> str:
        return base64url.encode(self._key.sign(message))

    def public_jwk(self) -> dict[str, str]:
        return {
            "kty": "OKP",
            "crv": "Ed25519",
            "x": self._x,
            "kid": self.id,
            "use": "sig",
            "alg": "EdDSA",
        }


class Keys:
    """Every signing key ever used, the current one last, and the key that seals secrets."""

    def __init__(self, signing: Sequence[SigningKey], sealing: bytes) -> None:
        self.signing = tuple(signing)
        self.signer = self.signing[-1]
        self.sealing = sealing
        # AES-SIV needs no nonce, so there is no limit on how much one key may seal.
        self._cipher = AESSIV(sealing)

    @classmethod
    def from_json(cls, stored: Any) -> "Keys":
        if stored["format"] != KEYS_FORMAT:
            raise ValueError(f"its format is not {KEYS_FORMAT}")
        signing = [SigningKey(base64url.decode(private)) for private in stored["signing"]]
        return cls(signing, base64url.decode(stored["sealing"]))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": KEYS_FORMAT,
            "signing": [base64url.encode(key.private) for key in self.signing],
            "sealing": base64url.encode(self.sealing),
        }

    def public_jwks(self) -> list[dict[str, str]]:
        return [key.public_jwk() for key in self.signing]

    def fingerprint(self) -> str:
        """Tells one installation's keys from another's, and survives a rotation."""
        return sha256(b"doublesix-sealing-key:" + self.sealing).hexdigest()

    def seal(self, secret: bytes, table_id: str, seq: int) -> bytes:
        return self._cipher.encrypt(secret, [f"{table_id}:{seq}".encode()])

    def unseal(self, sealed: bytes, table_id: str, seq: int) -> bytes:
        return self._cipher.decrypt(sealed, [f"{table_id}:{seq}".encode()])
