"""Exported logs: whether they are true, and what happened in them."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, cast

from doublesix.problem import Problem
from doublesix.schemas import Step, Verification
from doublesix_service.audit import files, verification
from doublesix_service.audit.failures import NewerFormat, Unusable
from doublesix_service.audit.report import reports
from doublesix_service.messages.catalogue import in_parts, to_json, words
from doublesix_service.rules.deal import LAST_HAND

Source = Mapping[str, Any] | str | PathLike[str]
Content = TypeVar("Content")


def verify(
    export: Source,
    keys: Source | None = None,
    receipt: Source | None = None,
    inclusion: Source | None = None,
) -> Verification:
    """What `doublesix verify --json` prints. Each argument is an answer of the API's, or its file.

    Without `keys` from the service, a forger could have signed the log.
    """
    with _usable():
        trusted = _given(keys, files.read_keys)
        kept, proof = _given(receipt, files.read_receipt), _given(inclusion, files.read_inclusion)
        try:
            found = verification.verify(_read(export, files.read_log), trusted, kept, proof)
        except NewerFormat as newer:
            found = verification.of_a_newer_format(newer, trusted)
    return cast(Verification, json.loads(to_json(found.as_json())))


def steps(export: Source, keys: Source | None = None) -> Iterator[Step]:
    """Each event of each ended hand, with every tile face up. A false log raises `Problem`."""
    with _usable():
        log = _read(export, files.read_log)
        found = verification.verify(log, _given(keys, files.read_keys))
    if failure := found.failure:
        detail = f"The log is false at event {failure.seq}: {words(failure.message)}"
        raise Problem("false_log", detail)
    if found.unchecked:
        raise Problem("unusable_file", words(found.unchecked.message))
    return (
        json.loads(to_json(step | {"parts": in_parts(step["text"]), "verified": True}))
        for hand in reports(log.entries, range(LAST_HAND + 1))
        for step in hand["steps"]
    )


@contextmanager
def _usable() -> Iterator[None]:
    try:
        yield
    except Unusable as error:
        raise Problem("unusable_file", words(error.message)) from None


def _given(source: Source | None, reader: Callable[[bytes], Content]) -> Content | None:
    return None if source is None else _read(source, reader)


def _read(source: Source, reader: Callable[[bytes], Content]) -> Content:
    if isinstance(source, Mapping):
        return reader(json.dumps(source).encode())
    with Path(source).open("rb") as file:
        return reader(file.read(files.MAX_FILE_BYTES + 1))
