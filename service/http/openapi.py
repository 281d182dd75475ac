"""Prints openapi.yaml: `make openapi`."""

import json

import yaml

from service.http.app import documented_app


def as_yaml() -> str:
    _, api = documented_app()
    plain = json.loads(json.dumps(api.spec.to_dict()))
    text = yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)
    return f"# Generated from api_spec/ and service/http/ by `make openapi`. Do not edit.\n{text}"


if __name__ == "__main__":
    print(as_yaml(), end="")
