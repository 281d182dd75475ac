from doublesix_service.moderation import reports


def report(reporter, player, **body):
    return reporter.post(f"/v1/players/{player.id}/reports", {"kind": "cheating"} | body)


def test_a_report_is_queued_once_however_often_it_is_tapped_and_staff_resolve_it(api):
    table_id, [ana, bo] = api.seated()
    filed = report(ana, bo, table_id=table_id, text=" Signals! ").ok(201)
    assert report(ana, bo, table_id=table_id.upper()).ok(201) == filed
    other = report(ana, bo, kind="abuse", text="").ok(201)
    assert (filed["text"], other["text"]) == ("Signals!", None)
    queue = f"/v1/reports?player_id={bo.id}&status=open"
    assert api.support.items(queue) == [filed, other]

    staff, path = api.staff(), f"/v1/reports/{filed['id']}/resolution"
    for _ in range(2):
        assert staff.post(path, {"outcome": "upheld"}).ok()["status"] == "upheld"
    assert staff.post(path, {"outcome": "rejected"}).code == "already_resolved"
    assert api.support.items(queue) == [other]
    assert len(api.operator.items(f"/v1/staff-actions?staff_key_id={staff.id}")) == 1


def test_a_report_names_another_player_and_a_table_that_they_sat_at(api):
    table_id, [ana, bo] = api.seated()
    stranger = api.guest()
    assert report(ana, ana).code == "invalid_request"
    assert report(ana, stranger, table_id=table_id).code == "invalid_request"
    assert report(stranger, bo, table_id=table_id).code == "not_found"
    assert report(ana, bo, table_id="nowhere").code == "not_found"


def test_a_player_can_have_only_so_many_open(api, monkeypatch):
    monkeypatch.setattr(reports, "MAX_OPEN_REPORTS", 1)
    ana, bo = api.guest(), api.guest()
    kinds = ("abuse", "stalling", "abuse")
    assert [report(ana, bo, kind=kind).status for kind in kinds] == [201, 429, 201]
