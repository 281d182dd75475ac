from typing import Any

from doublesix_api_spec.lobby import AdvanceSchema, TutorialSchema
from doublesix_api_spec.shapes import EmptySchema, IdempotencySchema
from doublesix_service.http.context import attempt, caller, services
from doublesix_service.http.routing import Routes, Token
from doublesix_service.http.server.traffic import Kind
from doublesix_service.refusals import ServiceCode
from doublesix_service.tutorial.tutorials import Tutorial

routes = Routes("tutorial", "A short, real match of cutthroat, in 18 steps.", Token.PLAYER)


@routes.route(
    "POST /v1/tutorials",
    TutorialSchema,
    status=201,
    body=EmptySchema,
    headers=IdempotencySchema,
    kind=Kind.NEW_MATCH,
)
def begin_tutorial(body: dict[str, Any], headers: dict[str, str]) -> Tutorial:
    """Begin the tutorial

    Show each step's `title`, `text` and `table`, and then do what it `expects`: advance it, or post
    that move to the table and read the tutorial again. Nothing moves in between.
    """
    return services().tutorials.begin(caller(), attempt(headers))


@routes.route("GET /v1/tutorials/<tutorial_id>", TutorialSchema)
def get_tutorial(tutorial_id: str) -> Tutorial:
    """Read or resume a tutorial"""
    return services().tutorials.read(caller(), tutorial_id)


@routes.route(
    "POST /v1/tutorials/<tutorial_id>/advance",
    TutorialSchema,
    body=AdvanceSchema,
    refusals=[ServiceCode.NOT_THE_LESSON_MOVE],
)
def advance_tutorial(tutorial_id: str, body: dict[str, int]) -> Tutorial:
    """Go on from a step that asks for no move"""
    return services().tutorials.advance(caller(), tutorial_id, body["step"])
