import json

import requests


class Stream:
    """A client of a table's server-sent events."""

    def __init__(self, web, reader, table_id, last_event_id=None, query=""):
        headers = {"Authorization": f"Bearer {reader.token}"}
        if last_event_id is not None:
            headers["Last-Event-ID"] = str(last_event_id)
        url = f"{web.url}/v1/tables/{table_id}/stream{query}"
        self.response = requests.get(url, headers=headers, stream=True, timeout=50)
        self.status = self.response.status_code
        self._lines = self.response.iter_lines(chunk_size=None)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.response.close()

    def __iter__(self):
        return self

    def __next__(self):
        fields = {}
        for line in self._lines:
            if line and not line.startswith(b":"):
                name, _, value = line.decode().partition(": ")
                fields[name] = value
            elif fields:
                event = json.loads(fields["data"])
                assert (fields["id"], fields["event"]) == (str(event["seq"]), event["type"])
                return event
        raise StopIteration
