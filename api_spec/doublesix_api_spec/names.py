"""The names of players and HTTP bots: cleaned when they come in, and made safe to show."""

import unicodedata
from functools import lru_cache
from typing import Any

import regex

from doublesix_api_spec.checks import fault
from doublesix_api_spec.fields import Text
from doublesix_service.messages.message import Message

MAX_NAME = 40

# Invisible characters that spelling or an emoji needs, each only where it has an effect.
_NEEDED = r"""
    (?<=[\p{Joining_Type=D}\p{Joining_Type=R}][\p{M}--\p{DI}]{0,4})   # a Persian half-space
        [\u200c\u200d](?=[\p{L}--\p{DI}])
  | (?<=\p{ccc=Virama})[\u200c\u200d] | (?<=[\p{L}--\p{DI}])\u200d(?=\p{ccc=Virama})  # Indic
  | (?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})
  | (?<=\p{Extended_Pictographic})[\ufe0e\ufe0f] | (?<=[0-9\#*])\ufe0f(?=\u20e3)      # keycaps
  | (?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f                # Scotland's flag
  | (?<=[\p{Han}\p{Mongolian}&&\p{L}])[\p{Variation_Selector}\u180e--\ufe0e\ufe0f]
"""
_UNSEEN = r"[\p{DI}\p{Cc}\p{Cf}\p{Noncharacter_Code_Point}\ufffc--\p{Prepended_Concatenation_Mark}]"
_HIDDEN = regex.compile(f"({_NEEDED})|{_UNSEEN}", regex.V1 | regex.VERBOSE)
# The last two, a Braille cell and a musical note, are drawn as a space.
_BREAK = regex.compile(r"[\s\u2800\U0001d159--\p{Zs}]", regex.V1)
_SPACES = regex.compile(r"\s{2,}")
# An accent at the start would sit on the text before the name, and a tall stack on the line above.
_STRAY_MARKS = regex.compile(r"^[\p{M}\s]+|(?<=\p{Inherited}{4})[\p{Inherited}&&\p{M}]", regex.V1)

_NOT_LETTERS = (regex.compile(r"[^\p{L}\p{N}]"), regex.compile(r"[^\p{L}\p{N}\p{S}]"))
# Latin, Greek, Cyrillic, Cherokee and Lisu letters that are drawn like these, in lower case.
_L = "li1|\u029f\u026a\u0131\u0142\u01c0\u03b9\u0456\u04cf\uabae\ua4e1\ua4f2"
_E = "e3\u1d07\u03b5\u0435\u04bd\uab7c\ua4f0"
_V = "v\u1d20\u03bd\u0475\uaba9\ua4e6"


def cleaned(typed: str) -> str:
    """On one line, without what is invisible or reorders text. Empty if nothing visible is left."""
    seen = _HIDDEN.sub(r"\1", _BREAK.sub(" ", typed))
    return _SPACES.sub(" ", _STRAY_MARKS.sub("", seen)).strip()


@lru_cache(maxsize=50_000)
def shown(stored: str) -> str:
    """A name for an answer. Older releases stored names as typed, so this cleans them again."""
    name = cleaned(stored) or "\N{REPLACEMENT CHARACTER}"
    # Marked rather than refused, since programs in the field may give such a name.
    return f"Player “{name}"[: MAX_NAME - 1] + "”" if _passes_for_a_level(name) else name


def name_shown(stored: str | None, level: int | None = None) -> str | None:
    """A bot of the service has a level, and an erased player has no name."""
    return f"Level {level}" if level else stored and shown(stored)


def _passes_for_a_level(name: str) -> bool:
    """Whether it reads as "Level 10", whatever its case, width, spacing, accents or alphabet."""
    plain = unicodedata.normalize("NFKD", name).lower()
    return any(_spells_a_level(noise.sub("", plain)) for noise in _NOT_LETTERS)


def _spells_a_level(letters: str) -> bool:
    word, number = letters[:5], letters[5:]
    if len(number) not in (1, 2) or any(c.isascii() and c not in "0123456789oil|" for c in number):
        return False
    alike = [c in likes for c, likes in zip(word, (_L, _E, _V, _E, _L), strict=True)]
    latin = [fits for c, fits in zip(word, alike, strict=True) if c.isascii()]
    # No list of look-alikes is whole, so beside a Latin letter any foreign one counts as alike.
    return all(latin) if latin else sum(alike) >= 3


class Name(Text):
    def __init__(self, most: int = MAX_NAME, **kwargs: Any) -> None:
        super().__init__(most, **kwargs)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        name = cleaned(super()._deserialize(value, attr, data, **kwargs))
        if not name:
            raise fault(Message("name_invisible"))
        return name
