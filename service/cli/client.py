"""A player's side of the REST API."""

import uuid
from typing import Any

import click
import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

WAIT_SECONDS = 25


class Client:
    """Each request that it makes is safe to send twice, so it retries them all."""

    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/") if "://" in url else f"http://{url.rstrip('/')}"
        self._http = requests.Session()

    def sign_in(self, name: str | None) -> None:
        token = self._call("POST", "/v1/players", json={"name": name})["token"]
        self._http.headers["Authorization"] = f"Bearer {token}"
        # Only from here on: a service that was never there should be reported at once.
        retry = Retry(8, allowed_methods=None, status_forcelist=[503], backoff_factor=0.25)
        self._http.mount(self._url, HTTPAdapter(max_retries=retry))

    def create(self, table: dict[str, Any]) -> Any:
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        return self._call("POST", "/v1/tables", json=table, headers=headers)

    def join(self, table_id: str, entropy: str) -> Any:
        return self._call("POST", f"/v1/tables/{table_id}/join", json={"entropy": entropy})

    def start(self, table_id: str) -> Any:
        return self._call("POST", f"/v1/tables/{table_id}/start", harmless="already_started")

    def view(self, table_id: str) -> Any:
        return self._call("GET", f"/v1/tables/{table_id}")

    def move(self, table_id: str, turn: int, tile: str, end: str | None) -> Any:
        move = {"turn": turn, "tile": tile, "end": end}
        return self._call("POST", f"/v1/tables/{table_id}/moves", json=move)

    def events(self, table_id: str, after: int) -> Any:
        query = {"after": after, "wait": WAIT_SECONDS}
        return self._call("GET", f"/v1/tables/{table_id}/events", params=query)["items"]

    def _call(self, method: str, path: str, harmless: str = "", **request: Any) -> Any:
        try:
            response = self._http.request(
                method, self._url + path, timeout=WAIT_SECONDS + 10, **request
            )
            answer = response.json()
            if response.ok or answer["code"] == harmless:
                return answer
            raise click.ClickException(answer["detail"])
        except (requests.RequestException, LookupError, TypeError):
            raise click.ClickException(
                f"No doublesix service answers at {self._url}. Start one with `make run` or "
                "`doublesix serve`, or give its address with --url."
            ) from None
