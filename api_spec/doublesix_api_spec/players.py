from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Flag, Text, given, optional
from doublesix_api_spec.names import Name
from doublesix_api_spec.shapes import Answer, Body

MAX_EXTERNAL_ID = 255
MAX_ID_TOKEN = 16_384


class NewPlayerSchema(Body):
    name = Name(**optional("Shown to others. Made up if left out.", "Ana"))
    external_id = Text(
        MAX_EXTERNAL_ID,
        **optional(
            "With the operator key only: the player's id in your own accounts. The same one "
            "always gives the same player, renamed if `name` is given."
        ),
    )


class SignedInSchema(Answer):
    id = fields.String(**given("The player's id.", examples.PLAYER_ID))
    name = fields.String(**given("The player's name.", "Ana"))
    token = fields.String(**given("Send it as `Authorization: Bearer`. It is shown only now."))


class SignInSchema(Body):
    id_token = Text(MAX_ID_TOKEN, typed=True, **given("An OpenID Connect ID token.", "eyJhbGciOi…"))
    name = Name(**optional("For a player who is new. Made up if left out.", "Ana"))


class SignInAnswerSchema(SignedInSchema):
    created = Flag(**given("Whether this made a new player.", False))
