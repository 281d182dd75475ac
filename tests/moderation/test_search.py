from urllib.parse import urlencode


def test_a_name_is_found_as_support_would_type_it_and_nothing_is_created(alone):
    _, api, sql = alone()
    for name in ("José García", "JOSEFA", "Ángel", "100%_sure", "🎲"):
        api.guest(name=name)
    api.operator.post("/v1/players", {"external_id": "user 7", "name": "Bo"}).ok(201)
    api.guest(name="Josefina").delete("/v1/me").ok(204)

    def found(**query):
        return [player["name"] for player in api.support.items(f"/v1/players?{urlencode(query)}")]

    assert found(name=" jose ") == ["JOSEFA", "José García"]
    assert found(name="GARCIA") == found(name="garcía josé") == ["José García"]
    assert found(name="angel") == ["Ángel"]
    assert found(name="100%_") == ["100%_sure"]
    assert found(name="🎲") == ["🎲"]
    assert found(name="%") == found(name="_") == found(name="\\") == found(name="' & !") == []
    assert found(external_id="user 7") == ["Bo"]
    assert found(external_id="user 8") == found(external_id="user 7", name="Al") == []
    assert api.support.get("/v1/players").code == "invalid_request"
    assert sql.execute("SELECT count(*) FROM players").fetchone() == (7,)
