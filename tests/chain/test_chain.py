import pytest
from cryptography.exceptions import InvalidTag

from service.chain import base64url
from service.chain.entries import link
from service.chain.keys import Keys, SigningKey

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
