"""Prints openapi.yaml: `make openapi`."""

import json

import yaml

from doublesix_service.http.app import ROUTES
from doublesix_service.http.spec import spec_of


def as_yaml() -> str:
    # Through JSON again, or YAML would write an alias for each part that is shared.
    plain = json.loads(json.dumps(spec_of(ROUTES)))
    text = yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Generated from the schemas and the routes by `make openapi`. Do not edit.\n{text}"


if __name__ == "__main__":
    print(as_yaml(), end="")
