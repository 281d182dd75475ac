"""An app in the field: its client was generated from the first spec, and its enums are closed."""

import pytest

from tests.rig.generated import Generated
from tests.rig.releases import FIRST_GAMES, first_source

TARGETS = {"all_fives": 40, "cutthroat": 2}


def model_for(event):
    """The generator takes the first model that fits, and a pass has the fields of a draw."""
    return event.type_.replace("turn_passed", "tile_drawn").title().replace("_", "")


def play_to_the_end(call, models, view):
    """The last view, and the events that were read on the way."""
    events = []
    while True:
        events += call("play.list_events", view.id, after=len(events), wait=25).items
        view = call("tables.get_table", view.id)
        if view.you.legal_moves:
            choice = view.you.legal_moves[0]
            move = models.Move(turn=view.turn.number, tile=choice.tile, end=choice.end)
            view = call("play.play_move", view.id, body=move)
        if view.status == models.ViewStatus.FINISHED and len(events) == view.seq:
            return view, events
        # A value that the client does not know leaves these as plain dicts, without an error.
        assert isinstance(view.you, models.You)
        assert isinstance(view.turn, models.Turn | None)


def test_it_plays_all_five_games_and_understands_its_answers(live, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    generated = Generated(first_source() / "openapi.yaml", tmp_path / "first_client")
    models, call = generated.models, generated.guest(live[0].url)
    me, bot = (models.SeatPlan(kind=models.SeatPlanKind(kind)) for kind in ("me", "bot"))
    games = call("service.list_rulesets").items
    assert [game.ruleset for game in games] == list(FIRST_GAMES)

    for game in games:
        wish = models.NewTable(
            ruleset=models.NewTableRuleset(game.ruleset),
            options=models.Options(target=TARGETS.get(game.ruleset, 20)),
            seats=[me] + [bot] * (game.seats - 1),
        )
        view = call("tables.create_table", body=wish, idempotency_key=game.ruleset)
        view, events = play_to_the_end(call, models, view)
        assert [type(event.data).__name__ for event in events] == list(map(model_for, events))
        assert isinstance(view.last_hand, models.HandEnded)
        assert events[-1].data.winners == view.winners
        assert call("audit.get_hand", view.id, 1).verification.valid
        assert len(call("audit.export_log", view.id).events) == len(events)
        late = call("play.play_move", view.id, body=models.Move(turn=999, tile="0-0"))
        assert (type(late), late.code) == (models.Problem, "match_over")

    assert [stats.matches for stats in call("me.get_my_stats").items] == [1] * 5
    assert [career.level for career in call("lobby.get_career").items] == [1] * 5
    assert len(call("me.list_my_tables").items) == 5
    with pytest.raises(ValueError, match="all_threes"):
        models.View.from_dict(view.to_dict() | {"ruleset": "all_threes"})
