"""From pixels to JPEG."""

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
from render.drawing.canvas import Box, Canvas, Mark, painted, serial

MOST_BYTES = 130_000
"""What a picture of a live game may weigh."""


@dataclass(frozen=True, slots=True)
class Picture:
    """An encoded image."""

    data: bytes
    extension: str

    def __repr__(self) -> str:
        return f"Picture({len(self.data)} bytes, {self.extension})"


def _tables(light: float, colour: float) -> list[list[int]]:
    """Return flatter tables than JPEG's own, which suit photographs and blur lettering."""
    return [[round(4 + slope * (n % 8 + n // 8)) for n in range(64)] for slope in (light, colour)]


_FINE = _tables(1.5, 3)
# Colour at half resolution halves the time. Its fine table keeps the red suits from smearing.
GRAINS = (1, 1.5, 2.5, 4)
_QUICK = {grain: _tables(2.4 * grain, 1.6 * grain) for grain in GRAINS}
BLOCK = 16
"""The side of the squares that JPEG encodes, with colour at half resolution."""
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")


def fine_jpeg(image: Image.Image) -> Picture:
    """Encode a picture that is drawn seldom and looked at for long."""
    return _jpeg(image, _FINE, "4:4:4")


def quick_jpeg(image: Image.Image) -> Picture:
    """Encode a picture of a live game within MOST_BYTES."""
    for tables in _QUICK.values():
        picture = _jpeg(image, tables, "4:2:0")
        if len(picture.data) <= MOST_BYTES:
            break
    return picture


def intervals(strip: Image.Image, grain: float) -> list[bytes]:
    """Encode each row of blocks by itself, as it would stand between two restart markers."""
    data = _jpeg(strip, _QUICK[grain], "4:2:0", strip.width // BLOCK).data
    return _RESTART.split(data[_header_length(data) : -2])


@cache
def header(width: int, height: int, grain: float, interval: int) -> bytes:
    """Return what comes before the first interval of a picture, given its length in blocks."""
    data = _jpeg(Image.new("RGB", (width, height)), _QUICK[grain], "4:2:0", interval).data
    return data[: _header_length(data)]


def _header_length(data: bytes) -> int:
    """Step over each segment, up to and including the start of the scan."""
    end, kind = 2, 0
    while kind != 0xDA:
        kind = data[end + 1]
        end += 2 + int.from_bytes(data[end + 2 : end + 4])
    return end


def _jpeg(
    image: Image.Image, tables: list[list[int]], subsampling: str, interval: int = 0
) -> Picture:
    out = BytesIO()
    image.save(out, "JPEG", qtables=tables, subsampling=subsampling, restart_marker_blocks=interval)
    return Picture(out.getvalue(), "jpg")


_ROWS = 3
"""A tile's height, in blocks."""
_LEAST_BLOCKS = 4
"""A tile is at least this wide: each of its rows costs the file about five bytes."""
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_END = b"\xff\xd9"

_Tile = tuple[bytes, ...]


class _Grid:
    """The tiles of one size of picture, numbered down each column in turn."""

    def __init__(self, width: int, height: int) -> None:
        across, down = ceil(width / BLOCK), ceil(height / BLOCK)
        # Markers come at one interval throughout, so it has to divide a row.
        self.blocks = next((n for n in range(_LEAST_BLOCKS, across) if across % n == 0), across)
        self.wide, self.high = self.blocks * BLOCK, _ROWS * BLOCK
        self.columns, self.bands = across // self.blocks, ceil(down / _ROWS)
        self.size = across * BLOCK, down * BLOCK
        self._markers = [*islice(cycle(_RESTARTS), self.columns * down - 1), _END]
        self.under = lru_cache(maxsize=8192)(self._under)

    def _under(self, box: Box) -> tuple[int, ...]:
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

    def marked(self, number: int, rows: _Tile) -> _Tile:
        """End each of a tile's rows with the marker that its place in the picture calls for."""
        column, band = divmod(number, self.bands)
        markers = self._markers[band * _ROWS * self.columns + column :: self.columns]
        return tuple(map(bytes.__add__, rows, markers))

    def spliced(self, start: bytes, every: Sequence[_Tile]) -> bytes:
        """Join the rows of all the tiles in reading order, after a header."""
        parts = [start] * (len(self._markers) + 1)
        for column in range(self.columns):
            own = every[column * self.bands : (column + 1) * self.bands]
            parts[1 + column :: self.columns] = chain.from_iterable(own)
        return b"".join(parts)


_grid = cache(_Grid)


def tiled_jpeg(canvas: Canvas, *, busy: bool = False) -> Picture:
    """Encode a frame of a game within MOST_BYTES. A busy one starts coarser, to save a retry."""
    grid = _grid(canvas.width, canvas.height)
    for grain in GRAINS[busy:]:
        keys = _keys(canvas, grid, grain)
        found = tiles.get_all(keys)
        every = [tile or () for tile in found]
        if missing := [number for number, tile in enumerate(found) if tile is None]:
            for number, tile in zip(missing, _encoded(canvas, grid, missing, grain), strict=True):
                every[number] = grid.marked(number, tile)
            tiles.add((keys[number], every[number]) for number in missing)
        data = grid.spliced(header(canvas.width, canvas.height, grain, grid.blocks), every)
        if len(data) <= MOST_BYTES:
            break
    return Picture(data, "jpg")


def _keys(canvas: Canvas, grid: _Grid, grain: float) -> list[bytes]:
    """Spell out all that decides each tile. No digest: a clash could show another's cards."""
    keys = list(_bare_keys(serial(canvas.ground), grain, grid.columns * grid.bands))
    under = grid.under
    for key, box, _, _ in canvas.marks:
        for number in under(box):
            keys[number] += key
    return keys


@lru_cache(maxsize=64)
def _bare_keys(ground: int, grain: float, count: int) -> tuple[bytes, ...]:
    return tuple(f"{ground} {grain} {number}:".encode() for number in range(count))


def _encoded(canvas: Canvas, grid: _Grid, numbers: Sequence[int], grain: float) -> Iterator[_Tile]:
    """Paint tiles one below the other, so that one call encodes them all."""
    areas, ground = list(grid.areas(numbers)), _padded(canvas.ground, grid.size)
    heights = [bottom - top for _, top, _, bottom in areas]
    strip, y = Image.new("RGB", (grid.wide, sum(heights)), None), 0
    for area, height in zip(areas, heights, strict=True):
        strip.paste(painted(ground, _touching(canvas.marks, area), area), (0, y))
        y += height
    rows = iter(intervals(strip, grain))
    for height in heights:
        for left in range(height // BLOCK, 0, -_ROWS):
            yield tuple(islice(rows, min(left, _ROWS)))


def _touching(marks: Sequence[Mark], area: Box) -> list[Mark]:
    left, top, right, bottom = area
    return [
        mark
        for mark in marks
        if (box := mark[1])[0] < right and box[2] > left and box[1] < bottom and box[3] > top
    ]


def _padded(ground: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Stretch a ground's last pixels to whole blocks. The header crops them off again."""
    key = _padded, serial(ground)
    if (padded := grounds.images.get(key)) is None:
        more = (0, size[1] - ground.height), (0, size[0] - ground.width), (0, 0)
        padded = Image.fromarray(np.pad(np.asarray(ground), more, "edge"))
        grounds.images.add([(key, padded)])
    return padded
