from marshmallow import fields

from doublesix_api_spec.fields import given
from doublesix_api_spec.shapes import Answer


class HealthSchema(Answer):
    status = fields.String(**given("Always `ok`: any fault is an error status.", "ok"))


class PublicKeySchema(Answer):
    kty = fields.String(**given("The key type.", "OKP"))
    crv = fields.String(**given("The curve.", "Ed25519"))
    x = fields.String(**given("The public key, in base64url."))
    kid = fields.String(**given("Its RFC 7638 thumbprint: an event's `key_id`."))
    use = fields.String(**given("What it is for.", "sig"))
    alg = fields.String(**given("The algorithm.", "EdDSA"))


class KeySetSchema(Answer):
    keys = fields.List(
        fields.Nested(PublicKeySchema), **given("Every key ever used, oldest first.")
    )
