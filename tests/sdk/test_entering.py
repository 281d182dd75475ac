import re

from doublesix import Client


def test_a_tournament_entry_gives_fresh_entropy_unless_the_caller_chooses(live, webs):
    clients = [Client(live[0].url, webs[0].guest().token) for _ in range(4)]
    made = clients[0].create_tournament(name="Friday", ruleset="draw", format="swiss")
    for client, more in zip(clients, [{}, {}, {"entropy": "ab"}, {"entropy": None}], strict=True):
        client.enter_tournament(made["id"], code=made["code"], **more)
    events = clients[0].export_tournament(made["id"])["events"]
    first, second, *chosen = [e["data"]["entropy"] for e in events if e["type"] == "entry_made"]
    assert re.fullmatch("[0-9a-f]{128}", first + second)
    assert first != second
    assert chosen == ["ab", None]
