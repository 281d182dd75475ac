"""The Python SDK's types and routes."""

import json
import keyword
import re
import subprocess
import sys
from pathlib import Path

from sdk.generator.spec import NOTICE, Json, Operation, Parameter

_TYPES = {"integer": "int", "number": "float", "boolean": "bool", "array": "list[str]"}
_FLAGS = """
--input-file-type openapi --output-model-type typing.TypedDict --target-python-version 3.11
--strict-nullable --no-use-closed-typed-dict --disable-timestamp --disable-future-imports
--formatters builtin
"""

_ROUTES = """
from typing import Any, Literal, Unpack, cast

from doublesix import schemas as s
from doublesix.listing import Listing
from doublesix.transport import Call, Transport, path


class Routes:
    _transport: Transport
%s
"""


def write(package: Path, schemas: Json, operations: list[Operation]) -> None:
    types = _run("datamodel_code_generator", *_FLAGS.split(), given=json.dumps(schemas))
    routes = _ROUTES % "".join(map(_method, operations))
    for name, text in ("schemas.py", re.sub(r"\A(#.*\n)+", "", types)), ("routes.py", routes):
        place = ["--stdin-filename", f"sdk/python/doublesix/{name}"]
        text = _run("ruff", "format", *place, given=f'"""{NOTICE}"""\n{text}')
        (package / name).write_text(_run("ruff", "check", "--fix", "--quiet", *place, given=text))


def _run(*command: str, given: str) -> str:
    python = [sys.executable, "-m", *command]
    return subprocess.run(python, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def _method(route: Operation) -> str:
    arguments = ["self", *(f"{each.name}: {_type(each, in_path=True)}" for each in route.in_path)]
    parts = ", ".join([repr(re.sub(r"{\w+}", "{}", route.path)), *(p.name for p in route.in_path)])
    call = [repr(route.method), f"path({parts})" if route.in_path else parts]
    named = [
        f"{_name(each)}: {_type(each)}{'' if each.is_required else ' | None = None'}"
        for each in route.in_query
    ]
    if route.in_query:
        call.append("{" + ", ".join(f"{p.name!r}: {_name(p)}" for p in route.in_query) + "}")
    if route.body:
        call.append("body=body")
    if route.takes_key:
        named.append("idempotency_key: str | None = None")
        call.append("key=idempotency_key or True")
    if route.is_once:
        call.append("is_once=True")
    if route.is_file:
        call.append("is_file=True")
    arguments += ["*", *named] if named else []
    arguments += [f"**body: Unpack[s.{route.body}]"] if route.body else []
    sent = f"self._transport.send(Call({', '.join(call)}))"
    if route.item:
        result = f"Listing[s.{route.answer}, s.{route.item}]"
        body = f"return Listing(self._transport, Call({', '.join(call)}))"
    elif route.answer:
        result, body = f"s.{route.answer}", f"return cast(s.{route.answer}, {sent})"
    elif route.is_file:
        result, body = "bytes", f"return cast(bytes, {sent})"
    else:
        result, body = "None", sent
    signature = f"def {route.name}({', '.join(arguments)}) -> {result}:"
    return f'\n    {signature}\n        """{route.summary}"""\n        {body}\n'


def _name(parameter: Parameter) -> str:
    return f"{parameter.name}_" if keyword.iskeyword(parameter.name) else parameter.name


def _type(parameter: Parameter, in_path: bool = False) -> str:
    if "enum" in parameter.schema and not in_path and parameter.name != "ruleset":
        return f"Literal{parameter.schema['enum']}"
    return _TYPES.get(parameter.schema["type"], "str")
