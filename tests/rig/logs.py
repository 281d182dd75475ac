"""Exports made without a service, and the forgeries of an operator who has the signing key."""

import json
import subprocess
from pathlib import Path

import doublesix
from doublesix_service.audit.files import KeptReceipt, Log, read_keys, read_log
from doublesix_service.audit.report import reports
from doublesix_service.audit.verification import verify
from doublesix_service.chain.entries import link
from doublesix_service.chain.keys import SigningKey
from doublesix_service.messages.catalogue import to_json

KEY = SigningKey(bytes(range(32)))
TRUSTED = {KEY.id: KEY.public}
TABLE_ID = "0b9d6c1e-7a43-4f0e-9c55-2d8e41f7a6b3"


def signed(events, key=KEY, table_id=TABLE_ID):
    """An export of these (type, data) pairs."""
    entries = [None]
    for n, (kind, data) in enumerate(events):
        at = f"2026-01-31T18:{n // 60_000:02}:{n // 1000 % 60:02}.{n % 1000:03}Z"
        entries.append(link(table_id, entries[-1], kind, data, at, key))
    return json.loads(json.dumps(Log.of(table_id, entries[1:], {key.id: key.public}).export()))


def resigned(export, key=KEY):
    return signed([(event["type"], event["data"]) for event in export["events"]], key)


def as_log(export):
    return read_log(json.dumps(export).encode())


def verified(export, trusted=TRUSTED, receipt=None):
    return verify(as_log(export), trusted, receipt and KeptReceipt(receipt))


def in_typescript(cases, *arguments):
    """What `verifyLog` makes of each {log, keys, receipt}, or the code of what it throws."""
    command = ["node", Path(__file__).parents[1] / "sdk/verifying.mjs", *arguments]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))


def findings_of_both(cases):
    """Each case's verdict and failing check, on which Python and TypeScript must agree."""
    findings = []
    for case, theirs in zip(cases, in_typescript(cases), strict=True):
        ours = doublesix.verify(case["log"], case.get("keys"), case.get("receipt"))
        both = [
            (each["verdict"], each["failure"] and each["failure"]["check"])
            for each in (ours, theirs)
        ]
        assert both[0] == both[1], (ours, theirs)
        findings.append(both[0])
    return findings


def assert_verifies(api, *table_ids):
    """Each table's export, under the keys that the service publishes."""
    assert table_ids
    trusted = read_keys(json.dumps(api.get("/v1/keys").ok()).encode())
    for table_id in table_ids:
        export = api.operator.get(f"/v1/tables/{table_id}/export").ok()
        assert verified(export, trusted).fault is None


def hands_of(export):
    return json.loads(to_json(list(reports(as_log(export).entries, range(1, 1025)))))


def failure_of(export, **arguments):
    found = verified(export, **arguments)
    assert found.failure or not found.unchecked
    return found.failure and (found.failure.seq, found.failure.check)


def nth(export, kind, n=0, **having):
    events = [e for e in export["events"] if e["type"] == kind]
    return [event for event in events if having.items() <= event["data"].items()][n]
