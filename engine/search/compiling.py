"""How this package is compiled, and cached on disk."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import extending
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")
Numbers = NDArray[np.int64]
Int32 = Annotated[int, np.int32]
"""A field of half the usual width, of which a processor adds twice as many at a time."""
BySeat = Annotated[list[int], 4]
ByTeam = Annotated[list[int], 2]

# Nothing compiled allocates, so arrays need no reference counts (_nrt), which are slow.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_numba: Any = numba
_extending: Any = extending


@cache
def _sources_digest(with_network: bool) -> str:
    engine = Path(__file__).parent.parent
    packages = ("game", "search", "network") if with_network else ("game", "search")
    sources = sorted(source for one in packages for source in engine.glob(f"{one}/*.py"))
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]


def compiled(function: Function) -> Function:
    """Let compiled code call a function. It must not recurse: numba can't cache that."""
    return cast(Function, _extending.register_jitable(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Paste a function into its compiled callers.

    numba optimises all that a function calls over again, so a layer above the rules of play
    costs a second or two of compiling, and this saves it.
    """
    return cast(Function, _numba.njit(inline="always", **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function for Python to call: on first use, without the GIL, cached on disk."""
    # numba names the cache after the function, and notices edits to that one file only.
    with_network = not function.__module__.startswith(("engine.search", "engine.coaching"))
    function.__qualname__ += f"_{_sources_digest(with_network)}"
    try:
        return cast(Function, _numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
    except RuntimeError:
        # Neither the install nor the user's cache folder is writable.
        return cast(Function, _numba.njit(nogil=True, **_OPTIONS)(function))


_DTYPES: dict[type, np.dtype[Any]] = {}


def _dtype(kind: Any) -> Any:
    if kind in (int, Int32):
        return np.int64 if kind is int else np.int32
    if get_origin(kind) is Annotated:
        items, length = get_args(kind)
        return _dtype(get_args(items)[0]), length
    if kind not in _DTYPES:
        fields = get_type_hints(kind, include_extras=True)
        _DTYPES[kind] = np.dtype([(name, _dtype(field)) for name, field in fields.items()])
    return _DTYPES[kind]


def record(kind: type[Record]) -> Record:
    """Make a zeroed record with a class's annotated fields, which compiled code can change."""
    return cast(Record, np.zeros(1, np.dtype((np.record, _dtype(kind))))[0])
