import json
import time

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from doublesix_service.db.ids import new_id
from tests.rig.endpoint import Endpoint, status

AUDIENCE = "example.dominoes"


class Provider:
    """An OpenID Connect provider on loopback, which publishes its keys and signs ID tokens."""

    def __init__(self, issuer="https://id.example"):
        self.issuer, self.is_down = issuer, False

    def __enter__(self):
        self.rotate()
        self.endpoint = Endpoint(self._publish).__enter__()
        entry = {"issuer": self.issuer, "audience": AUDIENCE, "jwks_url": self.endpoint.url}
        self.setting = json.dumps([entry])
        return self

    def __exit__(self, *error):
        self.endpoint.__exit__()

    def rotate(self, algorithm="RS256"):
        self.key_id, self.algorithm = new_id(), algorithm
        if algorithm == "RS256":
            self.key = rsa.generate_private_key(65537, 2048)
        else:
            self.key = ec.generate_private_key(ec.SECP256R1())

    def token(self, key=None, algorithm=None, kid=None, header=None, **changes):
        """A claim that is None is left out."""
        now = int(time.time())
        claims = {
            "iss": self.issuer,
            "aud": AUDIENCE,
            "sub": new_id(),
            "iat": now,
            "exp": now + 600,
        }
        claims = {name: value for name, value in (claims | changes).items() if value is not None}
        key = None if algorithm == "none" else key or self.key
        headers = {"kid": kid or self.key_id} | (header or {})
        return jwt.PyJWS().encode(
            json.dumps(claims).encode(), key, algorithm or self.algorithm, headers
        )

    def _publish(self, handler, endpoint):
        status(500 if self.is_down else 200)(handler, endpoint)
        public = jwt.get_algorithm_by_name(self.algorithm).to_jwk(self.key.public_key(), True)
        key = public | {"kid": self.key_id, "alg": self.algorithm, "use": "sig"}
        handler.wfile.write(json.dumps({"keys": [key]}).encode())
