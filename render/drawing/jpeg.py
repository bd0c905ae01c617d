"""JPEG encoding: of a whole image, or spliced from tiles that earlier frames already encoded.

A restart marker makes a JPEG's next blocks independent of those before. With one at each tile's
edge, a tile's bytes depend on its pixels alone, and so on the marks that touch it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, cycle, islice
from math import ceil

import numpy as np
from PIL import Image

from render.drawing.cache import grounds, tiles
from render.drawing.canvas import Box, Canvas, painted, serial

MOST_BYTES = 130_000
"""The largest file for a picture of a live game."""

# Live pictures try each coarseness in turn until the file is small enough. They have colour at
# half resolution, which halves the time, and a finer table for it, which keeps the red suits sharp.
_COARSENESS = (1, 1.5, 2.5, 4)

_BLOCK = 16
"""The side of the squares that JPEG encodes, with colour at half resolution."""
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")

_TILE_ROWS = 3
"""A tile's height, in blocks."""
_MIN_TILE_BLOCKS = 4
"""A tile is at least this wide: each of its rows costs the file about five bytes."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_START_OF_SCAN = 0xDA
_END = b"\xff\xd9"

_Tile = tuple[bytes, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """An encoded image."""

    data: bytes
    extension: str

    def __repr__(self) -> str:
        return f"Picture({len(self.data)} bytes, {self.extension})"


def _quantisation_tables(light: float, colour: float) -> list[list[int]]:
    """Return flatter tables than JPEG's own, which suit photographs and blur lettering."""
    return [[round(4 + slope * (n % 8 + n // 8)) for n in range(64)] for slope in (light, colour)]


_FINE = _quantisation_tables(1.5, 3)
_QUICK = {
    coarseness: _quantisation_tables(2.4 * coarseness, 1.6 * coarseness)
    for coarseness in _COARSENESS
}


def fine_jpeg(image: Image.Image) -> Picture:
    """Encode at high quality, for a picture that is not redrawn at each move."""
    return _jpeg(image, _FINE, "4:4:4")


def quick_jpeg(image: Image.Image) -> Picture:
    """Encode a picture of a live game within MOST_BYTES."""
    for tables in _QUICK.values():
        picture = _jpeg(image, tables, "4:2:0")
        if len(picture.data) <= MOST_BYTES:
            break
    return picture


def _encode_rows(strip: Image.Image, coarseness: float) -> list[bytes]:
    """Encode each row of blocks by itself, as between two restart markers."""
    data = _jpeg(strip, _QUICK[coarseness], "4:2:0", strip.width // _BLOCK).data
    return _RESTART.split(data[_header_length(data) : -2])


@cache
def _header(width: int, height: int, coarseness: float, interval: int) -> bytes:
    """Return a JPEG's bytes up to its first block, for a restart marker every `interval` blocks."""
    data = _jpeg(Image.new("RGB", (width, height)), _QUICK[coarseness], "4:2:0", interval).data
    return data[: _header_length(data)]


def _header_length(data: bytes) -> int:
    """Step over each segment, up to and including the start of the scan."""
    end, kind = 2, 0
    while kind != _START_OF_SCAN:
        kind = data[end + 1]
        end += 2 + int.from_bytes(data[end + 2 : end + 4])
    return end


def _jpeg(
    image: Image.Image, tables: list[list[int]], subsampling: str, interval: int = 0
) -> Picture:
    out = BytesIO()
    image.save(out, "JPEG", qtables=tables, subsampling=subsampling, restart_marker_blocks=interval)
    return Picture(out.getvalue(), "jpg")


class _Grid:
    """The tiles of one size of picture, numbered down each column in turn."""

    def __init__(self, width: int, height: int) -> None:
        across, down = ceil(width / _BLOCK), ceil(height / _BLOCK)
        # Markers come at one interval throughout, so it has to divide a row.
        self.blocks = next((n for n in range(_MIN_TILE_BLOCKS, across) if across % n == 0), across)
        self.wide, self.high = self.blocks * _BLOCK, _TILE_ROWS * _BLOCK
        self.columns, self.bands = across // self.blocks, ceil(down / _TILE_ROWS)
        self.size = across * _BLOCK, down * _BLOCK
        self._markers = [*islice(cycle(_RESTARTS), self.columns * down - 1), _END]
        self.tiles_under = lru_cache(maxsize=8192)(self._tiles_under)

    def _tiles_under(self, box: Box) -> tuple[int, ...]:
        left, top, right, bottom = box
        columns = range(max(0, left // self.wide), min(self.columns, ceil(right / self.wide)))
        bands = range(max(0, top // self.high), min(self.bands, ceil(bottom / self.high)))
        return tuple(column * self.bands + band for column in columns for band in bands)

    def areas(self, numbers: Sequence[int]) -> Iterator[Box]:
        """Cover these tiles, with one area for those that follow each other in a column."""
        first = numbers[0]
        for last, following in zip(numbers, [*numbers[1:], 0], strict=True):
            if following != last + 1 or following % self.bands == 0:
                column, band = divmod(first, self.bands)
                left, bottom = column * self.wide, (last % self.bands + 1) * self.high
                yield left, band * self.high, left + self.wide, min(bottom, self.size[1])
                first = following

    def with_markers(self, number: int, rows: _Tile) -> _Tile:
        """End each of a tile's rows with the marker that its position in the picture requires."""
        column, band = divmod(number, self.bands)
        markers = self._markers[band * _TILE_ROWS * self.columns + column :: self.columns]
        return tuple(map(bytes.__add__, rows, markers))

    def spliced(self, start: bytes, all_tiles: Sequence[_Tile]) -> bytes:
        """Join the rows of all the tiles in reading order, after a header."""
        parts = [start] * (len(self._markers) + 1)
        for column in range(self.columns):
            own = all_tiles[column * self.bands : (column + 1) * self.bands]
            parts[1 + column :: self.columns] = chain.from_iterable(own)
        return b"".join(parts)


_grid = cache(_Grid)


def tiled_jpeg(canvas: Canvas, *, busy: bool = False) -> Picture:
    """Encode a frame of a game within MOST_BYTES. A busy one starts coarser, to save a retry."""
    grid = _grid(canvas.width, canvas.height)
    for coarseness in _COARSENESS[busy:]:
        keys = _tile_keys(canvas, grid, coarseness)
        cached = tiles.get_all(keys)
        all_tiles = [tile or () for tile in cached]
        if uncached := [number for number, tile in enumerate(cached) if tile is None]:
            for number, tile in zip(
                uncached, _encode_tiles(canvas, grid, uncached, coarseness), strict=True
            ):
                all_tiles[number] = grid.with_markers(number, tile)
            tiles.add((keys[number], all_tiles[number]) for number in uncached)
        data = grid.spliced(
            _header(canvas.width, canvas.height, coarseness, grid.blocks), all_tiles
        )
        if len(data) <= MOST_BYTES:
            break
    return Picture(data, "jpg")


def _tile_keys(canvas: Canvas, grid: _Grid, coarseness: float) -> list[bytes]:
    """Return each tile's cache key, unhashed: a collision could show another player's cards."""
    keys = list(_background_keys(serial(canvas.ground), coarseness, grid.columns * grid.bands))
    tiles_under = grid.tiles_under
    for key, box, _, _ in canvas.marks:
        for number in tiles_under(box):
            keys[number] += key
    return keys


@lru_cache(maxsize=64)
def _background_keys(ground: int, coarseness: float, count: int) -> tuple[bytes, ...]:
    return tuple(f"{ground} {coarseness} {number}:".encode() for number in range(count))


def _encode_tiles(
    canvas: Canvas, grid: _Grid, numbers: Sequence[int], coarseness: float
) -> Iterator[_Tile]:
    """Paint tiles one below the other, so that one call encodes them all."""
    areas, ground = list(grid.areas(numbers)), _padded(canvas.ground, grid.size)
    heights = [bottom - top for _, top, _, bottom in areas]
    strip, y = Image.new("RGB", (grid.wide, sum(heights)), None), 0
    for area, height in zip(areas, heights, strict=True):
        strip.im.paste(painted(ground, canvas.marks, area).im, (0, y, grid.wide, y + height))
        y += height
    rows = iter(_encode_rows(strip, coarseness))
    for height in heights:
        for rows_left in range(height // _BLOCK, 0, -_TILE_ROWS):
            yield tuple(islice(rows, min(rows_left, _TILE_ROWS)))


def _padded(ground: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Stretch a ground's last pixels to whole blocks. The header crops them off again."""
    key = _padded, serial(ground)
    if (padded := grounds.images.get(key)) is None:
        more = (0, size[1] - ground.height), (0, size[0] - ground.width), (0, 0)
        padded = Image.fromarray(np.pad(np.asarray(ground), more, "edge"))
        grounds.images.add([(key, padded)])
    return padded
