"""What to say when part of the package is used without the extra that installs its dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """The message says in one line what to install."""


@contextmanager
def needing(extra: str | None, feature: str) -> Iterator[None]:
    """Around the imports of a feature. None is for one that every installation has."""
    try:
        yield
    except ModuleNotFoundError as error:
        if extra is None or not error.name or error.name.startswith("doublesix"):
            raise
        # Not `pip install doublesix[...]`: on PyPI that name is not ours.
        raise MissingExtra(
            f"{feature} needs doublesix[{extra}]. Install that extra from the checkout, wheel or "
            f"git URL that you used before, as in: pip install '.[{extra}]'",
            name=error.name,
        ) from None
