"""Finding words in a name, however their letters are disguised. Pure."""

import string
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex

# What is drawn like each Latin letter: digits, signs, and Cyrillic and Greek in lower case.
_ALIKE = {
    "a": "4@\u0430\u0434\u03b1\u0251",
    "b": "8\u0432\u044c\u03b2",
    "c": "\u0441\u03f2",
    "d": "\u0501",
    "e": "3\u0435\u0454\u03b5",
    "f": "\u0493\u03dd",
    "g": "9\u0261",
    "h": "\u043d\u04bb\u03b7",
    "i": "1!|l\u0456\u04cf\u03b9",
    "j": "\u0458",
    "k": "\u043a\u03ba",
    "l": "1!|i\u0456\u04cf\u03b9",
    "m": "\u043c\u03bc",
    "n": "\u043f\u0438\u03b7\u03bd",
    "o": "0\u043e\u03bf\u03c3",
    "p": "\u0440\u03c1",
    "r": "\u0433\u044f",
    "s": "5$\u0455",
    "t": "7\u0442\u03c4",
    "u": "\u0446\u03c5\u03bc",
    "v": "\u0475\u03bd",
    "x": "\u0445\u03c7",
    "y": "\u0443\u03c5",
}
# As in LATIN LETTER SMALL CAPITAL A, or LATIN SMALL LETTER D WITH STROKE.
_NAMED_FOR = regex.compile(r"(?:LATIN|INDICATOR).* ([A-Z])(?: WITH .*)?$")
_MARKS = regex.compile(r"[\p{Inherited}\p{DI}]")
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]"
_PARTS = regex.compile(
    rf"{_UNSPACED}|\p{{Lu}}+(?!\p{{Ll}})|\p{{Lu}}?[[\p{{L}}\p{{M}}]--\p{{Lu}}--{_UNSPACED}]+|\S",
    regex.V1,
)
_NOT_OF_A_WORD = regex.compile(r"[^\p{L}\p{M}\p{N}\p{So}]")


def spelling(word: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return _NOT_OF_A_WORD.sub("", _plain(word).casefold())


class Words:
    """They are found only as whole words, so "Badminton" has no "admin".

    `fillers` count for nothing alone, but may be joined to a word, as in "supportteam".
    """

    def __init__(self, words: Iterable[str], fillers: Iterable[str] = ()) -> None:
        self._words = set(map(spelling, words))
        self._whole = self._words.union(fillers)
        self._begun = {word[:end] for word in self._whole for end in range(1, len(word) + 1)}

    def are_in(self, name: str) -> bool:
        # Each reading so far: the letters of the word under way, and whether one was found before.
        readings: set[tuple[str, bool]] = set()
        for part in _PARTS.findall(_plain(name)):
            readings.add(("", False))
            for letters in _letters_of(part):
                readings = set(self._extended(readings, letters))
            if ("", True) in readings:
                return True
        return False

    def _extended(
        self, readings: Iterable[tuple[str, bool]], letters: list[str]
    ) -> Iterator[tuple[str, bool]]:
        for begun, has_word in readings:
            for longer in (begun + letter for letter in letters):
                if longer in self._whole:
                    yield "", has_word or longer in self._words
                if longer in self._begun:
                    yield longer, has_word


def _plain(text: str) -> str:
    return "".join(map(_as_latin, _MARKS.sub("", unicodedata.normalize("NFKD", text))))


@lru_cache(maxsize=4096)
def _as_latin(letter: str) -> str:
    if letter.isascii() or not (named := _NAMED_FOR.search(unicodedata.name(letter, ""))):
        return letter
    return named[1] if letter.isupper() else named[1].lower()


def _letters_of(part: str) -> Iterator[list[str]]:
    """All that each of its characters can be read as. Punctuation can be read as nothing."""
    # No list of look-alikes is whole, so among Latin letters a foreign one can be any.
    is_latin = 2 * sum(map(str.isascii, part)) > len(part)
    for own in part.casefold():
        if is_latin and not own.isascii():
            yield [own, *string.ascii_lowercase]
        else:
            alike = [latin for latin, others in _ALIKE.items() if own in others]
            yield [own, *alike, *([] if own.isalnum() else [""])]
