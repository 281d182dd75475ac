from collections.abc import Callable, Iterator
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeVar, cast

import numba
import numba.extending
import numpy as np
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

# `arcp` lets a division by a constant be a multiplication, which the features are full of.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"arcp"}, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(**_OPTIONS)(function))


def in_llvm(definition: Callable[..., Any]) -> Callable[..., Any]:
    """For compiled code to call. `definition` gives a signature, and what builds its code."""
    return cast(Callable[..., Any], numba.extending.intrinsic(definition))


def by_game(versions: dict[np.dtype[np.void], Function]) -> Function:
    """One function with a version for each kind of record that its first argument can be.

    Compiled code picks the version as it is compiled, so the choice costs nothing in a search.
    """

    def function(game: np.record, *others: Any) -> Any:
        return versions[game.dtype](game, *others)

    def version_for(game: Any, *others: Any) -> Callable[..., Any]:
        version = next(each for kind, each in versions.items() if numba.from_dtype(kind) == game)
        return lambda game, *others: version(game, *others)

    numba.extending.overload(function, jit_options=cast(Any, _OPTIONS), strict=False)(version_for)
    return cast(Function, function)


def kept_on_disk(function: Function) -> Function:
    """Compiled once for each machine. The function must close over `source_digest()`.

    numba's cache notices a change to the function's own file or to what it closes over, but not
    to the files of the functions that it calls.
    """
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        # No folder can be written, so each process compiles for itself.
        return compiled(function)


def runs_without_compiling(function: Callable[[], object]) -> bool:
    """Whether all the compiled code that it calls is on disk. If not, it is cut short."""

    class Compiles(Exception):
        pass

    class Listener(event.Listener):
        def on_start(self, event: event.Event) -> None:
            raise Compiles

        def on_end(self, event: event.Event) -> None:
            pass

    try:
        with event.install_listener("numba:compile", Listener()):
            function()
    except Compiles:
        return False
    return True


def source_digest() -> str:
    return sha256(b"".join(sorted(_sources_in(files("doublesix_service.bots.kernel"))))).hexdigest()


def _sources_in(folder: Traversable) -> Iterator[bytes]:
    for each in folder.iterdir():
        if each.is_dir():
            yield from _sources_in(each)
        elif each.name.endswith(".py"):
            yield each.read_bytes()
