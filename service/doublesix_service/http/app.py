import re

from flask_cors import CORS

from doublesix_service.http import page, reference
from doublesix_service.http.context import App
from doublesix_service.http.parser import IdInPath, NumberInPath
from doublesix_service.http.problems import answer_failures
from doublesix_service.http.proxies import behind
from doublesix_service.http.request_log import observed
from doublesix_service.http.routes import (
    audit,
    bots,
    disputes,
    emotes,
    fair_play,
    friends,
    ladder,
    lobby,
    me,
    moderation,
    modes,
    notices,
    play,
    players,
    refereeing,
    register,
    staff,
    status,
    streams,
    tables,
    tournament_files,
    tournaments,
    tutorials,
    webhooks,
)
from doublesix_service.wiring.web import Web

# In the order of the spec: the players' first.
ROUTES = [
    module.routes
    for module in (
        *(players, tables, play, streams, emotes, me, notices, friends, lobby, modes),
        *(tutorials, tournaments, refereeing, tournament_files),
        *(ladder, bots, audit, register, disputes, fair_play),
        *(staff, moderation, webhooks, status),
    )
]


def create_app(services: Web) -> App:
    app = App(services)
    app.url_map.converters.update(default=IdInPath, int=NumberInPath)
    app.url_map.merge_slashes = False
    for routes in ROUTES:
        app.register_blueprint(routes.blueprint)
    app.register_blueprint(reference.blueprint_for(ROUTES))
    answer_failures(app)
    if services.settings.web_app:
        app.register_blueprint(page.blueprint)
    proxied = behind(app.wsgi_app, services.settings.trusted_proxies)
    app.wsgi_app = observed(proxied)  # type: ignore[method-assign, assignment]
    if origins := services.settings.cors_origins:
        # As patterns, so that flask-cors does not guess which of them is one.
        exactly = [
            re.compile(".*" if origin == "*" else rf"{re.escape(origin)}\Z") for origin in origins
        ]
        CORS(
            app,
            origins=exactly,
            expose_headers=["Date", "ETag", "Retry-After", "X-Request-Id"],
            max_age=7200,
        )
    return app
