from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Flag, Text, Whole, given, nullable, optional
from doublesix_api_spec.names import Name
from doublesix_api_spec.shapes import Answer, Body

MAX_EXTERNAL_ID = 255
MAX_ID_TOKEN = 16_384
MAX_NONCE = 1024


class NewPlayerSchema(Body):
    name = Name(**optional("Shown to others. Made up if left out.", "Ana"))
    external_id = Text(
        MAX_EXTERNAL_ID,
        **optional(
            "With the operator key only: the player's id in your own accounts. The same one "
            "always gives the same player, renamed if `name` is given and staff have not locked it."
        ),
    )


class SignedInSchema(Answer):
    id = fields.String(**given("The player's id.", examples.PLAYER_ID))
    name = fields.String(**given("The player's name.", "Ana"))
    token = fields.String(**given("Send it as `Authorization: Bearer`. It is shown only now."))


class SignInSchema(Body):
    id_token = Text(MAX_ID_TOKEN, typed=True, **given("An OpenID Connect ID token.", "eyJhbGciOi…"))
    nonce = Text(
        MAX_NONCE,
        least=0,
        **optional("The random text whose SHA-256, in hex, the provider was given."),
    )
    name = Name(**optional("For a player who is new. Made up if left out.", "Ana"))


class LeftGuestSchema(Answer):
    id = fields.String(**given("The guest's id.", examples.PLAYER_ID))
    name = fields.String(**given("Show it as text.", "Guest 4821"))
    live_tables = Whole(**given("How many tables they are still at.", 1))
    matches = Whole(**given("How many matches they have finished.", 12))


class SignInAnswerSchema(SignedInSchema):
    created = Flag(**given("Whether this made a new player.", False))
    left_guest = fields.Nested(
        LeftGuestSchema,
        **nullable(
            "The guest whose token you sent, if the answer is another player. That token still "
            "works, and is the only way back to them: let the person choose before you replace it."
        ),
    )
