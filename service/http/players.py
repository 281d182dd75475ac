from api_spec.players import NewPlayerSchema, SignedInSchema
from service.http.context import caller, services
from service.http.routes import Routes, Token
from service.players.players import SignedIn
from service.rules.refusals import Code

routes = Routes("players", "Getting a token.")


@routes.route(
    "POST /v1/players",
    SignedInSchema,
    status=201,
    token=Token.OPTIONAL,
    body=NewPlayerSchema,
    refusals=[Code.FORBIDDEN],
)
def create_player(body: dict[str, str]) -> SignedIn:
    """Become a guest, or sign in one of your app's accounts

    A guest needs no token and no sign-up. With `external_id`, send the operator key, from your
    own server and never from the app: it can get a token for any such player, and so see their
    tiles.
    """
    if "external_id" in body:
        return services().players.account(caller(), body["external_id"], body.get("name"))
    return services().players.guest(body.get("name"))
