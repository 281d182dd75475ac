import pytest
from hypothesis import given
from hypothesis import strategies as st

from doublesix_api_spec.names import MAX_NAME, cleaned, shown

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
KEPT = {
    "a Persian half-space": "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
    "a Hindi half form": "\u0915\u094d\u200d\u0937",
    "a Bengali ya-phala": "\u09b0\u200d\u09cd\u09af",
    "a family": "👩\u200d👩\u200d👧",
    "a joined emoji with a skin tone": "👩🏽\u200d💻",
    "a rainbow flag": "🏳\ufe0f\u200d🌈",
    "a man running": "🏃\u200d♂\ufe0f",
    "a country's flag": "🇯🇲",
    "a region's flag": SCOTLAND,
    "keycaps": "6\ufe0f\u20e3#\ufe0f\u20e3",
    "a Han variant": "葛\U000e0100城\u3000花",
    "Vietnamese accents": "Nguye\u0302\u0303n",
    "a symbol": "?",
}


@pytest.mark.parametrize("name", KEPT.values(), ids=KEPT)
def test_what_spelling_or_an_emoji_needs_is_kept(name):
    assert cleaned(name) == shown(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ana\nBo", "Ana Bo"),
        ("Ana \r\n\t\u2028 Bo", "Ana Bo"),
        ("\u202eAna", "Ana"),
        ("\u2067Ana\u2069\u200f", "Ana"),
        ("A\u200dn\u200ca\ufe0f\xad", "Ana"),
        ("\ufeff\u3164 Ana\u2800", "Ana"),
        ("\x1bAna\x7f\U000e0041", "Ana"),
        ("\u0301Ana", "Ana"),
        ("A" + "\u0301" * 30, "A" + "\u0301" * 4),
        ("👩\u200d", "👩"),
    ],
    ids=ascii,
)
def test_the_rest_of_what_is_invisible_is_dropped(typed, name):
    assert cleaned(typed) == name


@pytest.mark.parametrize(
    "typed",
    [*"\u200b\u3164\u115f\uffa0\u2800\u200d\ufe0f\u0301\xa0\u180e", "\u3164 \u200c"],
    ids=ascii,
)
def test_of_a_blank_name_nothing_is_left(typed):
    assert (cleaned(typed), shown(typed)) == ("", "\ufffd")


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Level 10",
            "level 3",
            "LEVEL10",
            "L e v e l  1 0",
            "Level-10.",
            "Lével 10",
            "Level 10 🤖",
        ),
        *("LeveI lO", "Leve| 10", "L3v3l 7", "Le\u200bvel\xa010", "Level \u0661\u0660", "Level ⑩"),
        "\uff2c\uff45\uff56\uff45\uff4c\u3000\uff11\uff10",
        "\U0001d40b\U0001d41e\U0001d42f\U0001d41e\U0001d425 10",
        "L\u0435v\u0435l 1\u041e",
        "\u13de\u13ac\u13d9\u13ac\u13de 10",
        "\u029f\u1d07\u1d20\u1d07\u029f 10",
        "\u14aaevel 10",
        "L" + "." * 32 + "evel 10",
    ],
    ids=ascii,
)
def test_a_name_that_reads_as_a_level_is_marked(name):
    assert shown(name).startswith(f"Player “{name[0]}")
    assert len(shown(name)) <= MAX_NAME
    assert shown(shown(name)) == shown(name)


@pytest.mark.parametrize(
    "name",
    ["Level", "Levels", "Level Up", "Lever 10", "Guest 10", "Север 1", "Игрок 10", "山田太郎の1"],
)
def test_other_names_are_not(name):
    assert shown(name) == name


@given(st.text("".join(KEPT.values()) + " \n\u200b\u202e\u3164", max_size=12))
def test_cleaning_twice_changes_nothing_more(typed):
    assert cleaned(cleaned(typed)) == cleaned(typed)
