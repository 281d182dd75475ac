"""Ed25519 public keys as JWKs."""

from hashlib import sha256
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from doublesix_service.chain import base64url
from doublesix_service.chain.canonical import canonical
from doublesix_service.messages.errors import Explained
from doublesix_service.messages.message import Message


class DamagedKey(Explained, ValueError):
    pass


class PublicKey:
    def __init__(self, x: str) -> None:
        self.x = x
        self._key = Ed25519PublicKey.from_public_bytes(base64url.decode(x))
        members = canonical({"crv": "Ed25519", "kty": "OKP", "x": x})
        self.id = base64url.encode(sha256(members).digest())

    @classmethod
    def from_jwk(cls, jwk: Any) -> "PublicKey":
        """Raises DamagedKey unless each member that we would write is, if there, what we would."""
        if not isinstance(jwk, dict) or not isinstance(jwk.get("x"), str):
            raise DamagedKey(Message("key_without_x"))
        try:
            key = cls(jwk["x"])
        except ValueError:
            raise DamagedKey(Message("key_not_ed25519")) from None
        for member, value in key.jwk().items():
            if jwk.get(member, value) != value:
                raise DamagedKey(Message("key_member_wrong", {"member": member, "value": value}))
        return key

    def jwk(self) -> dict[str, str]:
        """`kid` is the RFC 7638 thumbprint."""
        return {
            "kty": "OKP",
            "crv": "Ed25519",
            "x": self.x,
            "kid": self.id,
            "use": "sig",
            "alg": "EdDSA",
        }

    def signed(self, message: bytes, signature: str) -> bool:
        try:
            self._key.verify(base64url.decode(signature), message)
        except (ValueError, InvalidSignature):
            return False
        return True


KeySet = dict[str, PublicKey]
