"""The main journeys in Firefox, in Spanish, against a service whose rate limits are on."""

import pytest
from playwright.sync_api import expect

from doublesix_service.messages.catalogue import words
from doublesix_service.tutorial.lesson import lesson
from tests.rig.browser import launch_firefox
from tests.rig.waiting import until

pytestmark = pytest.mark.sweep

MEXICO = "es-MX"


@pytest.fixture(scope="module")
def browser(playwright, live_variables):
    assert "DOUBLESIX_RATE_LIMITS" not in live_variables
    with launch_firefox(playwright, MEXICO) as firefox:
        yield firefox


@pytest.fixture
def visitor(visitor):
    """Leaving a screen aborts its requests. The page handles that, yet Firefox reports it."""

    def arrive(**context):
        person = visitor(**context)
        person.excused.append("The operation was aborted")
        return person

    return arrive


def test_a_newcomer_plays_the_computer_and_replays_the_hand(visitor, live_api):
    ana = visitor(language=MEXICO, size=(360, 720)).open()
    ana.sees("Juega dominó")
    ana.looks_right("firefox-home")
    ana.use(ana.page.get_by_text("Sin pozo", exact=True))
    ana.use(ana.page.get_by_text("Opciones"))
    target = ana.page.get_by_label("Puntos para ganar")
    # Over BiDi, `fill` does not replace what a number field holds.
    for key in ("End", "Backspace", "Backspace", "Backspace", "1"):
        target.press(key)
    expect(target).to_have_value("1")
    ana.press("Contra la computadora")
    table_id = ana.place("play")

    def plays_on():
        if ana.button("Siguiente mano").count():
            ana.press("Siguiente mano")
        elif ana.playable.count():
            ana.play_a_tile()
        return ana.button("Revancha").count()

    until(plays_on, 240)
    expect(ana.dialog).to_contain_text("Se alcanzó la meta de 1")
    won = 0 in ana.as_client(live_api).view(table_id)["winners"]
    assert ("Ganas la partida" in ana.dialog.inner_text()) == won
    ana.looks_right("firefox-result")

    ana.press("Repetición")
    ana.sees("El registro está verificado")
    ana.sees("Se repartió la mano")
    ana.looks_right("firefox-replay")


def test_a_friend_takes_a_seat_by_link(visitor):
    ana = visitor(language=MEXICO).open()
    ana.press("Invitar a alguien")
    link = ana.page.get_by_label("Enlace para invitar").input_value()
    bo = visitor(language=MEXICO, size=(360, 720)).open(link.partition("#")[2])
    bo.page.get_by_label("Tu nombre").fill("Begoña")
    bo.press("Sentarme")
    mover = until(lambda: next((each for each in (ana, bo) if each.playable.count()), None))
    held = set(mover.tiles())
    mover.play_a_tile()
    until(lambda: held - set(mover.tiles()))
    ana.sees("Begoña")
    ana.looks_right("firefox-table")


def test_the_tutorials_first_steps(visitor):
    pupil = visitor(language=MEXICO, size=(375, 553)).open()
    pupil.press("Tutorial")
    *done, last = lesson().steps[:5]
    for step in done:
        pupil.sees(words(step.text, "es"))
        if step.turn is None:
            pupil.press("Continuar")
        else:
            pupil.use(pupil.page.locator(f".hand [data-tile='{lesson().moves[step.turn].tile}']"))
            pupil.use(pupil.page.locator(".ghost.advised"))
    pupil.sees(words(last.text, "es"))
    pupil.looks_right("firefox-tutorial")
