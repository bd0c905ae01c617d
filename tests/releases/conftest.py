from pathlib import Path

import pytest

from tests.bot.conftest import errors_expected, every_picture, pace, world  # noqa: F401

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
assert RELEASES


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder of what one release promised. `make.py` adds the next; none is ever edited."""
    return request.param
