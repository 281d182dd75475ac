import json
import re

# Not part of a longer run of letters, digits and hyphens, as in a date, an id or a signature.
_TILE = re.compile(r"(?<![\w-])\d{1,2}-\d{1,2}(?![\w-])")


def tiles_in(value):
    """Every tile that a JSON value names, alone or in a sentence."""
    text = json.dumps(value, ensure_ascii=False)
    return set(_TILE.findall(text.replace("\\n", " ")))
