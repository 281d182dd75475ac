"""What players choose about themselves, and what others see of them."""

from typing import Any

from babel import Locale
from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.checks import fault
from doublesix_api_spec.fields import Choice, Matching, Whole, given, nullable, optional
from doublesix_api_spec.names import Name
from doublesix_api_spec.shapes import Answer, Body
from doublesix_service.messages.message import Message
from doublesix_service.rules.games.catalogue import RULESETS

# The two-letter codes among Unicode's territories that are no country.
_NO_COUNTRY = ("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")


class Country(Matching):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__("([A-Za-z]{2})?", Message("must_be_country"), **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        code = str(super()._deserialize(value, attr, data, **kwargs)).upper()
        if code and (code not in Locale("en").territories or code in _NO_COUNTRY):
            raise fault(Message("must_be_country"))
        return code


class LanguageTag(Matching):
    """Phones write es-DO as es_DO too."""

    def __init__(self, **kwargs: Any) -> None:
        pattern = "([A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,6})?"
        super().__init__(pattern, Message("must_be_locale"), **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return str(super()._deserialize(value, attr, data, **kwargs)).replace("_", "-")


class OwnChangesSchema(Body):
    name = Name(**optional("A new name.", "Ana"))
    avatar = Matching(
        "[A-Za-z0-9_.-]{0,40}",
        Message("must_be_avatar"),
        **optional("Your app's own key for a picture. Empty for none.", "parrot"),
    )
    country = Country(**optional("Its ISO 3166 code. Empty for none.", "DO"))
    locale = LanguageTag(**optional("For webhooks: a BCP 47 tag. Empty for none.", "es-DO"))


class Appearance(Answer):
    id = fields.String(**given("The player's id.", examples.PLAYER_ID))
    name = fields.String(**given("Show it as text.", "Ana"))
    avatar = fields.String(**nullable("Their picture's key in your app.", "parrot"))
    country = fields.String(**nullable("Its ISO 3166 code.", "DO"))


class RatingSchema(Answer):
    ruleset = Choice(RULESETS, **given("The game.", "all_fives"))
    mode = fields.String(**nullable("A mode has a rating of its own."))
    rating = fields.Integer(**given("A new player's is 1000.", 1130))
    matches = Whole(**given("Rated matches.", 12))


class PublicProfileSchema(Appearance):
    ratings = fields.List(fields.Nested(RatingSchema), **given("The most played first."))
