import subprocess
import sys

import numba
import pytest
from numba.core import caching

from engine.search.bits import size
from engine.search.compiling import entry
from engine.search.conventions import advise
from engine.search.playouts import try_batch


def test_importing_the_players_and_the_solver_does_not_load_numba():
    script = "import sys, engine.players, engine.search; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("function", [advise, try_batch])
def test_compiled_code_releases_the_gil_and_is_cached(function):
    assert function.targetoptions["nogil"]
    assert function.stats.cache_path


def test_code_still_compiles_when_no_folder_can_hold_its_cache(monkeypatch):
    def refuse(_locator):
        raise PermissionError

    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    with pytest.raises(RuntimeError, match="cannot cache"):
        numba.njit(cache=True)(lambda: None)
    assert entry(lambda cards: size(cards))(0b1011) == 3
