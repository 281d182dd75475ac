"""Reading a request's path, query, headers and JSON body."""

import gzip
import zlib
from io import BytesIO
from typing import Any

from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError, fields
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.routing import IntegerConverter, UnicodeConverter

from doublesix_api_spec import json_text
from doublesix_api_spec.fields import MAX_INTEGER, canonical_id
from doublesix_api_spec.problems import MAX_BODY_BYTES
from doublesix_api_spec.shapes import by_path
from doublesix_service.http.problems import Unreadable
from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Invalid

_GZIP_MAGIC = b"\x1f\x8b"
# Some HTTP clients put the character set in this header.
_ENCODINGS = {"", "identity", "gzip", "x-gzip", "utf-8", "utf8"}
_RECEIVED = "doublesix.body"


class IdInPath(UnicodeConverter):
    def to_python(self, value: str) -> str:
        # PostgreSQL's text cannot hold a NUL, so no id has one.
        return canonical_id(value.replace("\0", "\N{REPLACEMENT CHARACTER}"))


class NumberInPath(IntegerConverter):
    """Godot writes 1 as 1.0."""

    regex = r"\d{1,100}(?:\.0+)?"

    def to_python(self, value: str) -> Any:
        # A refusal repeats the number, and JSON holds none that is larger.
        return min(super().to_python(value.partition(".")[0]), MAX_INTEGER)


def parsed(req: Request, location: str, schema: Schema) -> Any:
    """One part of the request. An empty parameter or header is none: Unity sends them all."""
    try:
        return schema.load(_READERS[location](req, schema))
    except ValidationError as error:
        raise Invalid(by_path(error)) from None


def _query(req: Request, schema: Schema) -> Any:
    given: dict[str, Any] = {}
    for attribute, field in schema.fields.items():
        name = field.data_key or attribute
        if values := [value for value in req.args.getlist(name) if value]:
            given[name] = values if isinstance(field, fields.List) else values[0]
    return given


def _headers(req: Request, schema: Schema) -> Any:
    names = (field.data_key or name for name, field in schema.fields.items())
    return {name: value for name in names if (value := req.headers.get(name))}


def _json(req: Request, schema: Schema) -> Any:
    body = body_of(req)
    if not body:
        return {}
    if not req.is_json:
        raise Unreadable("unsupported_media_type", Message("body_not_labelled_json"))
    try:
        return json_text.parse(body)
    except json_text.BadJson as error:
        detail = Message("body_not_json", {"cause": error.message})
        raise Unreadable("malformed_json", detail) from None


_READERS = {"query": _query, "headers": _headers, "body": _json}


def receive_body(req: Request) -> None:
    """What is wrong with it is kept for `body_of`, since a bad token is refused ahead of that."""
    try:
        req.environ[_RECEIVED] = _as_sent(req)
    except Unreadable as error:
        req.environ[_RECEIVED] = error


def body_of(req: Request) -> bytes:
    """At most `MAX_BODY_BYTES`, both as it was sent and once inflated."""
    body: bytes | Unreadable = req.environ[_RECEIVED]
    if isinstance(body, Unreadable):
        raise body
    encoding = req.environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    if body and encoding not in _ENCODINGS:
        detail = Message("body_encoding", {"encoding": encoding[:40]})
        raise Unreadable("unsupported_media_type", detail)
    # No JSON starts so. The header is no guide: a proxy may inflate a body and leave it on.
    return _inflated(body) if body.startswith(_GZIP_MAGIC) else body


def _inflated(packed: bytes) -> bytes:
    try:
        body = gzip.GzipFile(fileobj=BytesIO(packed)).read(MAX_BODY_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Unreadable("malformed_request", Message("body_bad_gzip")) from None
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    return body


def _as_sent(req: Request) -> bytes:
    # One byte more, because a chunked body is cut off at the limit without a word.
    req.max_content_length = MAX_BODY_BYTES + 1
    try:
        body = req.get_data()
    except RequestEntityTooLarge:
        body = None
    except (ClientDisconnected, ParseException):
        raise _cut_short() from None
    if body is None or len(body) > MAX_BODY_BYTES:
        raise _too_large()
    if len(body) < (req.content_length or 0):
        raise _cut_short()
    return body


def _cut_short() -> Unreadable:
    return Unreadable("malformed_request", Message("body_cut_short"))


def _too_large() -> Unreadable:
    return Unreadable("body_too_large", Message("body_too_large", {"most": MAX_BODY_BYTES}))
