"""The languages that have a catalogue, and which of them a reader asks for."""

import re
from collections.abc import Mapping
from functools import lru_cache

from doublesix_service.messages.catalogue import ENGLISH

LANGUAGES = (ENGLISH, "es")


@lru_cache(maxsize=256)
def accepted(header: str) -> str:
    """By `Accept-Language`. Werkzeug's own choice would prefer `en` in "es-MX, en;q=0.5"."""
    # Only the server has Werkzeug, and the commands need the rest of this module.
    from werkzeug.http import parse_accept_header

    qualities: dict[str, float] = {}
    for tag, quality in parse_accept_header(header):
        qualities.setdefault(_language_of(tag), quality)
    qualities |= {each: qualities.get("*", 0) for each in LANGUAGES if each not in qualities}
    wanted = [each for each, quality in qualities.items() if quality and each in LANGUAGES]
    return max(wanted, key=qualities.__getitem__, default=ENGLISH)


def of_locale(environment: Mapping[str, str]) -> str:
    """As gettext chooses: the list in `LANGUAGE` comes first, unless the locale is C."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(environment.get, names)), "C")
    if _language_of(locale) in ("c", "posix"):
        return ENGLISH
    wanted = map(_language_of, (environment.get("LANGUAGE") or locale).split(":"))
    return next((each for each in wanted if each in LANGUAGES), ENGLISH)


def _language_of(tag: str) -> str:
    return re.split("[-_.@]", tag)[0].lower()
