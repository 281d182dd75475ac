"""The API's reference: the spec at `/openapi.json`, and Swagger UI at `/docs`."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from flask import Blueprint, Response, request

from doublesix_service.http.answers import json_response
from doublesix_service.http.routing import Routes
from doublesix_service.http.spec import spec_of
from doublesix_service.messages.catalogue import ENGLISH

# Every URL in it is relative, so it works under whatever path a proxy serves it at.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>doublesix</title>
<link rel="icon" href="docs/assets/favicon-32x32.png">
<link rel="stylesheet" href="docs/assets/swagger-ui.css">
<div id="reference"></div>
<script src="docs/assets/swagger-ui-bundle.js"></script>
<script type="module">
  const spec = await (await fetch("openapi.json")).json();
  spec.servers = [{ url: new URL(".", location).href.slice(0, -1) }];
  SwaggerUIBundle({ spec, dom_id: "#reference", validatorUrl: null, tryItOutEnabled: true });
</script>
</html>
"""


def blueprint_for(groups: Sequence[Routes]) -> Blueprint:
    assets = str(files("flask_swagger_ui") / "dist")
    blueprint = Blueprint("reference", __name__, assets, static_url_path="/docs/assets")
    spec = cache(lambda: spec_of(groups))

    @blueprint.get("/docs")
    def get_page() -> str:
        return _PAGE

    @blueprint.get("/openapi.json")
    def get_spec() -> Response:
        servers = {"servers": [{"url": request.script_root}]} if request.script_root else {}
        response = json_response(spec() | servers)
        response.headers["Content-Language"] = ENGLISH
        return response

    return blueprint
