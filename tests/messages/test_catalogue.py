import pytest

from doublesix_service.messages.catalogue import in_parts, words
from doublesix_service.messages.message import Message

LEFT = Message("end_showing", {"end": "left", "number": 3})
RIGHT = Message("end_showing", {"end": "right", "number": 5})
NO_FIT = Message("tile_does_not_fit", {"tile": "6-4", "ends": [LEFT, RIGHT]})


def test_a_message_can_hold_a_list_of_others():
    said = "6-4 does not match the 3 on the left or the 5 on the right."
    assert words(NO_FIT) == f"{said} Choose from you.legal_moves."


def test_a_nested_message_has_the_same_two_fields_in_json():
    left = {"message_key": "end_showing", "params": {"end": "left", "number": 3}}
    assert NO_FIT.as_json()["message_key"] == "tile_does_not_fit"
    assert NO_FIT.as_json()["params"]["ends"][0] == left


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (1024, "1024"),
        (10**30, "1" + "0" * 30),
        (True, "true"),
        (None, "null"),
        ([], ""),
        ([1], "1"),
        ((1, 2, 3000), "1, 2 and 3000"),
        ("{ $text }", "{ $text }"),
        ("x" * 9000, "x" * 2000 + "..."),
    ],
    ids=range(9),
)
def test_a_parameter_prints_plainly(value, printed):
    assert words(Message("verbatim", {"text": value})) == printed


@pytest.mark.parametrize("message", [Message("no_such_key"), Message("stale_turn", {"turn": 1})])
def test_a_missing_key_or_parameter_is_an_error_and_never_a_sentence_with_a_hole(message):
    with pytest.raises(LookupError):
        words(message)


def test_a_clients_text_cannot_pass_for_a_seat():
    [part] = in_parts(Message("verbatim", {"text": "\ufdd0x\ufdd1Ana\ufdd2"}))
    assert part == {"text": "\ufffdx\ufffdAna\ufffd", "seats": None, "tile": None}
