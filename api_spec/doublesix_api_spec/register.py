"""The register's proofs."""

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Numeral, Whole, given
from doublesix_api_spec.shapes import Answer, Query


class ConsistencyQuery(Query):
    old_size = Numeral(data_key="from", **given("The size of the earlier tree."))
    size = Numeral(data_key="to", **given("The size of the later one, up to the checkpoint's."))


class ConsistencySchema(Answer):
    hashes = fields.List(fields.String(), **given("The RFC 9162 consistency proof, in base64."))


class InclusionSchema(Answer):
    leaf = fields.String(
        **given("`{id}:{seq}:{hash}` of an event.", f"{examples.TABLE_ID}:112:{examples.DIGEST}")
    )
    index = Whole(**given("The leaf's place in the tree, from 0.", 41))
    hashes = fields.List(fields.String(), **given("The RFC 9162 inclusion proof, in base64."))
    checkpoint = fields.String(**given("The signed head of the tree that the proof leads to."))
