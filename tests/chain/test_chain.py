import pytest
import rfc8785
from cryptography.exceptions import InvalidTag
from hypothesis import example, given
from hypothesis import strategies as st

from doublesix_service.chain import base64url
from doublesix_service.chain.canonical import canonical
from doublesix_service.chain.entries import link
from doublesix_service.chain.keys import Keys, SigningKey

KEYS = Keys(SigningKey(bytes(32)), bytes(range(64)))


def test_a_key_id_is_the_thumbprint_that_rfc_8037_gives():
    key = SigningKey(base64url.decode("nWGxne_9WmC6hEr0kuwsxERJxWl7MmkZcDusAxyuf2A"))
    assert key.public.jwk()["x"] == "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo"
    assert key.id == "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k"


def test_time_stands_still_when_the_clock_goes_back():
    first = link("t", None, "a", {}, "2026-01-31T18:04:05.120Z", KEYS.signer)
    second = link("t", first, "b", {}, "2026-01-31T18:04:04.999Z", KEYS.signer)
    assert (second.seq, second.at, second.prev_hash) == (2, first.at, first.hash)


def test_a_secret_opens_only_at_its_own_event():
    sealed = KEYS.seal(b"\x66", "t", 4)
    assert KEYS.unseal(sealed, "t", 4) == b"\x66"
    assert sealed != KEYS.seal(b"\x66", "t", 5)
    for elsewhere in (("t", 5), ("u", 4)):
        with pytest.raises(InvalidTag):
            KEYS.unseal(sealed, *elsewhere)


@pytest.mark.parametrize("text", ["AB", "AA==", "A A", "+w", "é"])
def test_base64url_has_one_spelling(text):
    with pytest.raises(ValueError):
        base64url.decode(text)


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers(1 - 2**53, 2**53 - 1) | st.text(),
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner)
        ),
        max_leaves=10,
    )
)
@example("".join(map(chr, range(0x100))) + "\u2028\U0001f06b")
def test_the_canonical_form_is_that_of_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize("value", [2**53, "\ud800"], ids=["too large", "lone surrogate"])
def test_what_rfc_8785_cannot_write_has_no_canonical_form(value):
    with pytest.raises(ValueError, match="no canonical form"):
        canonical(value)
