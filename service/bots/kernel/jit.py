from collections.abc import Callable
from hashlib import sha256
from importlib.resources import files
from typing import Any, TypeVar, cast

import numba
import numba.extending

Function = TypeVar("Function", bound=Callable[..., Any])

# `arcp` lets a division by a constant be a multiplication, which the features are full of.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"arcp"}, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(**_OPTIONS)(function))


def in_llvm(definition: Callable[..., Any]) -> Callable[..., Any]:
    """For compiled code to call. `definition` gives a signature, and what builds its code."""
    return cast(Callable[..., Any], numba.extending.intrinsic(definition))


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


def source_digest() -> str:
    sources = [file for file in files(__package__).iterdir() if file.name.endswith(".py")]
    return sha256(b"".join(sorted(file.read_bytes() for file in sources))).hexdigest()
