"""Exported logs: whether they are true, and what happened in them."""

import json
from collections.abc import Callable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, cast

from doublesix.problem import Problem
from doublesix.schemas import Step, Verification
from doublesix_service.audit import files, verification
from doublesix_service.audit.failures import Unusable
from doublesix_service.audit.report import reports
from doublesix_service.messages.catalogue import in_parts, to_json, words
from doublesix_service.rules.deal import LAST_HAND
from doublesix_service.rules.games.catalogue import UnknownGame

Source = Mapping[str, Any] | str | PathLike[str]
Content = TypeVar("Content")


def verify(
    export: Source, keys: Source | None = None, receipt: Source | None = None
) -> Verification:
    """What `doublesix verify --json` prints. Each argument is an answer of the API's, or its file.

    Without `keys` from the service, a forger could have signed the log.
    """
    found = _verified(_read(export, files.read_log), keys, receipt)
    return cast(Verification, json.loads(to_json(found.as_json())))


def steps(export: Source, keys: Source | None = None) -> Iterator[Step]:
    """Each event of each ended hand, with every tile face up. A false log raises `Problem`."""
    log = _read(export, files.read_log)
    if failure := _verified(log, keys, None).failure:
        detail = f"The log is false at event {failure.seq}: {words(failure.message)}"
        raise Problem("false_log", detail)
    return (
        json.loads(to_json(step | {"parts": in_parts(step["text"]), "verified": True}))
        for hand in reports(log.entries, range(LAST_HAND + 1))
        for step in hand["steps"]
    )


def _verified(
    log: files.Log, keys: Source | None, receipt: Source | None
) -> verification.Verification:
    trusted = None if keys is None else _read(keys, files.read_keys)
    kept = None if receipt is None else _read(receipt, files.read_receipt)
    try:
        return verification.verify(log, trusted, kept)
    except UnknownGame as error:
        raise Problem("unusable_file", words(error.message)) from None


def _read(source: Source, reader: Callable[[bytes], Content]) -> Content:
    try:
        if isinstance(source, Mapping):
            return reader(json.dumps(source).encode())
        with Path(source).open("rb") as file:
            return reader(file.read(files.MAX_FILE_BYTES + 1))
    except Unusable as error:
        raise Problem("unusable_file", words(error.message)) from None
