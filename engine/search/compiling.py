"""How this package is compiled, and cached on disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import extending
from numba.core import codegen, compiler, event
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")
Numbers = NDArray[np.int64]
Int32 = Annotated[int, np.int32]
"""A field of half the usual width, of which a processor adds twice as many at a time."""
BySeat = Annotated[list[int], 4]
ByTeam = Annotated[list[int], 2]

# Nothing compiled allocates, so arrays need no reference counts (_nrt), which are slow.
# The rewrites are for array expressions, and only cost time here.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_rewrites": True,
}
_numba: Any = numba
_extending: Any = extending
_event: Any = event
_Library: Any = codegen.JITCodeLibrary
_Compiler: Any = compiler.Compiler


@cache
def _sources_digest(with_network: bool) -> str:
    engine = Path(__file__).parent.parent
    packages = ("game", "search", "network") if with_network else ("game", "search")
    sources = sorted(source for one in packages for source in engine.glob(f"{one}/*.py"))
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]


class _Part(_Library):  # type: ignore[misc]
    """The code of a function that only compiled code calls, kept as it was first written out.

    numba would optimise it with all that it calls, and make machine code that never runs, at
    every layer of calls. Here that is done once, for the entry.
    """

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        # Once it is final, numba would store an address in its machine code.
        return SimpleNamespace(set_env=lambda *_: None) if self._finalized else self._codegen

    def _get_module_for_linking(self) -> Any:
        parts = [self]
        others: list[Any] = []
        for part in parts:
            for called in part._linking_libraries:
                found = parts if isinstance(called, _Part) else others
                if called not in found:
                    found.append(called)
        whole = self._final_module.clone()
        for part in parts[1:]:
            whole.link_in(part._final_module, preserve=True)
        for other in others:
            whole.link_in(other._get_module_for_linking(), preserve=True)
        for function in whole.functions:
            if not function.is_declaration and function.linkage.name == "external":
                # Another part may bring the same function.
                function.linkage = "linkonce_odr"
        return whole


_PARTS: dict[tuple[Any, ...], Any] = {}
_ENTRIES: list[Any] = []


class _PartCompiler(_Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        # numba asks twice for a function that both an entry and a part call.
        if (key := (function, self.state.args)) not in _PARTS:
            self.state.library = _Part(self.state.targetctx.codegen(), function.__qualname__)
            _PARTS[key] = super().compile_extra(function)
        return _PARTS[key]._replace(metadata={})


def compiled(function: Function) -> Function:
    """Let compiled code call a function. It must not recurse: numba can't cache that."""
    register = _extending.register_jitable(pipeline_class=_PartCompiler, **_OPTIONS)
    return cast(Function, register(function))


def entry(function: Function) -> Function:
    """Compile a function for Python to call: on first use, without the GIL, cached on disk."""
    # numba names the cache after the function, and notices edits to that one file only.
    with_network = not function.__module__.startswith(("engine.search", "engine.coaching"))
    function.__qualname__ += f"_{_sources_digest(with_network)}"
    try:
        _ENTRIES.append(_numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
        return cast(Function, _ENTRIES[-1])
    except RuntimeError:
        # Neither the install nor the user's cache folder is writable.
        return cast(Function, _numba.njit(nogil=True, **_OPTIONS)(function))


def free_bitcode() -> None:
    """Give back the 20 MB that numba keeps to inline the entries, which no compiled code calls."""
    for overload in (one for function in _ENTRIES for one in function.overloads.values()):
        if module := overload.library._shared_module:
            module.close()


@contextmanager
def cache_only(error: Callable[[], Exception]) -> Iterator[None]:
    """In every thread, have an entry that the cache lacks raise an error instead of compiling."""

    class Refuser(_event.Listener):  # type: ignore[misc]
        def on_start(self, started: Any) -> None:
            if started.data["dispatcher"].py_func.__module__.startswith("engine."):
                raise error()

        def on_end(self, _ended: Any) -> None:
            pass

    with _event.install_listener("numba:compile", Refuser()):
        yield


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
