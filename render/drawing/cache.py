"""Caches of drawn images, bounded by their bytes and safe to share between threads."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

from PIL.Image import Image

_P = ParamSpec("_P")
_K = TypeVar("_K", bound=Hashable)
_V = TypeVar("_V")


class SizedLru(Generic[_K, _V]):
    """A least-recently-used cache, bounded in bytes.

    Not cachetools: a picture makes some 250 lookups, which there take longer than the drawing.
    """

    def __init__(self, megabytes: float, weigh: Callable[[_K, _V], int]) -> None:
        self.currsize = 0
        self.maxsize = megabytes * 1e6
        self._weigh = weigh
        self._values = OrderedDict[_K, _V]()
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._values)

    def get(self, key: _K) -> _V | None:
        with self._lock:
            if (value := self._values.get(key)) is not None:
                self._values.move_to_end(key)
            return value

    def get_all(self, keys: Sequence[_K]) -> list[_V | None]:
        with self._lock:
            values, renew = list(map(self._values.get, keys)), self._values.move_to_end
            for key, value in zip(keys, values, strict=True):
                if value is not None:
                    renew(key)
            return values

    def add(self, entries: Iterable[tuple[_K, _V]]) -> None:
        with self._lock:
            for key, value in entries:
                if key not in self._values:
                    self._values[key] = value
                    self.currsize += self._weigh(key, value)
            while self.currsize > self.maxsize:
                self.currsize -= self._weigh(*self._values.popitem(last=False))

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
            self.currsize = 0


class ImageCache:
    """A decorator that keeps the images used most recently. Never draw on one it returns."""

    def __init__(self, megabytes: float) -> None:
        self.images = SizedLru[Hashable, Image](megabytes, _image_bytes)

    def __call__(self, draw: Callable[_P, Image]) -> Callable[_P, Image]:
        @wraps(draw)
        def cached(*args: _P.args, **options: _P.kwargs) -> Image:
            key = (draw, args, *options.items()) if options else (draw, args)
            if (image := self.images.get(key)) is None:
                image = draw(*args, **options)
                self.images.add([(key, image)])
            return image

        return cached

    def clear(self) -> None:
        """Forget the images, and the tiles, which may show them."""
        self.images.clear()
        tiles.clear()


def _image_bytes(_: Hashable, image: Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + 1000


def _tile_bytes(key: bytes, rows: tuple[bytes, ...]) -> int:
    return len(key) + sum(map(len, rows)) + 56 * len(rows) + 240


# Separate caches, so that many new names can't evict the cards.
sprites = ImageCache(24)
words = ImageCache(6)
masters = ImageCache(2)
grounds = ImageCache(14)
faces = ImageCache(22)
tiles = SizedLru(60, _tile_bytes)
