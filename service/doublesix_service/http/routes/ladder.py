from typing import Any

from doublesix_api_spec.ladder import DirectoryQuery, PublicBotListSchema, RungListSchema
from doublesix_api_spec.shapes import ListQuery
from doublesix_service.auth import callers
from doublesix_service.db.pages import Listing
from doublesix_service.http.context import caller, known_game, paging, services
from doublesix_service.http.routing import Routes
from doublesix_service.rules.refusals import Code

routes = Routes("ladder", "Other people's bots: how strong they are, and which will play you.")


@routes.route(
    "GET /v1/bots/directory", PublicBotListSchema, query=DirectoryQuery, refusals=[Code.FORBIDDEN]
)
def list_public_bots(query: dict[str, Any]) -> Listing:
    """The bots that accept anyone's invitation"""
    player_id = callers.player_or_operator(caller())
    return services().bot_lists.directory(player_id, query.get("ruleset"), paging(query))


@routes.route(
    "GET /v1/ladder/<ruleset>", RungListSchema, query=ListQuery, refusals=[Code.FORBIDDEN]
)
def get_ladder(ruleset: str, query: dict[str, Any]) -> Listing:
    """A game's ladder

    It has the bots with `ladder: true` that list the game, among the service's own levels.
    """
    callers.player_or_operator(caller())
    return services().bot_lists.ladder(known_game(ruleset), paging(query))
