from enum import StrEnum, auto

from marshmallow import fields

from doublesix_api_spec import examples
from doublesix_api_spec.fields import Choice, Time, given, nullable, parameter
from doublesix_api_spec.shapes import Answer, ListAnswer, ListQuery


class Friendship(StrEnum):
    SENT = auto()
    RECEIVED = auto()
    FRIENDS = auto()


class FriendSchema(Answer):
    player_id = fields.String(**given("The other player.", examples.PLAYER_ID))
    name = fields.String(**given("Show it as text.", "Bo"))
    avatar = fields.String(**nullable("Their picture's key in your app.", "parrot"))
    status = Choice(
        Friendship, **given("`sent` is your request, and `received` theirs.", "friends")
    )
    presence = Choice(
        ["offline", "online", "playing"], **nullable("Between friends only.", "online")
    )
    at = Time(**given("When one of you asked.", examples.TIME))


class FriendListSchema(ListAnswer):
    items = fields.List(fields.Nested(FriendSchema), **given("Oldest first."))


class FriendQuery(ListQuery):
    status = Choice(Friendship, **parameter("Only those with this status."))


class FriendCodeSchema(Answer):
    code = fields.String(**given("For a friend to type.", "K7M2QX9D"))
    url = fields.String(**nullable("A link to it on the service's own page, if that is on."))
