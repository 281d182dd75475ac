"""The API's reference: the spec at `/openapi.json`, and Swagger UI at `/docs`."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from flask import Blueprint, Response, request
from flask_smorest import Api

from doublesix_api_spec.typed_clients import for_typed_clients
from doublesix_service.http.answers import json_response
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


def spec_of(api: Api) -> dict[str, Any]:
    # Through JSON, which makes text of the statuses and plain values of the enums.
    return for_typed_clients(json.loads(json.dumps(api.spec.to_dict())), also_read=["BotAnswer"])


def blueprint_for(api: Api) -> Blueprint:
    assets = str(files("flask_swagger_ui") / "dist")
    blueprint = Blueprint("reference", __name__, assets, static_url_path="/docs/assets")
    spec = cache(lambda: spec_of(api))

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
