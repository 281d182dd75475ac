from typing import Any

from marshmallow import ValidationError

from doublesix_api_spec.modes import ModeListSchema, ModeNameSchema, ModeSchema, NewModeSchema
from doublesix_api_spec.shapes import ListQuery, by_path
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import paging, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.lobby.modes import Mode
from doublesix_service.refusals import ServiceCode
from doublesix_service.rules.games.catalogue import ruleset_for
from doublesix_service.rules.refusals import Code, Invalid

routes = Routes("modes", "House rules, with their own queue, rating and board.", Token.OPERATOR)

_OF_A_NAME = [Code.INVALID_REQUEST, ServiceCode.UNAVAILABLE]


@routes.route(
    "GET /v1/modes",
    ModeListSchema,
    token=Token.NONE,
    query=ListQuery,
    refusals=[ServiceCode.UNAVAILABLE],
)
def list_modes(query: dict[str, Any]) -> Listing:
    """The modes"""
    return paging(query).of_few(services().modes.listed(), "name")


@routes.route("GET /v1/modes/<name>", ModeSchema, token=Token.NONE, refusals=_OF_A_NAME)
def get_mode(name: str) -> Mode:
    """A mode"""
    return services().modes.read(_checked(name))


@routes.route(
    "PUT /v1/modes/<name>",
    ModeSchema,
    body=NewModeSchema,
    example={"ruleset": "dominican", "options": {"target": 100}, "turn_seconds": 15},
)
def put_mode(name: str, body: dict[str, Any]) -> Mode:
    """Make or change a mode

    A table that exists keeps the rules that it was made with. The mode keeps its ratings, unless
    its game changes.
    """
    ruleset = ruleset_for(body["ruleset"], body.get("options", {}))
    modes = services().modes
    return modes.put(_checked(name), body.get("title"), ruleset, body.get("turn_seconds"))


@routes.route("DELETE /v1/modes/<name>", None, status=204, refusals=_OF_A_NAME)
def delete_mode(name: str) -> None:
    """Delete a mode

    Its waiting tickets are cancelled, and its matches are played out.
    """
    services().modes.delete(_checked(name))


def _checked(name: str) -> str:
    try:
        return str(ModeNameSchema().load({"name": name})["name"])
    except ValidationError as error:
        raise Invalid(by_path(error)) from None
