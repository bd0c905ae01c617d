"""Pictures of the game: a view in, image bytes out.

The names below are the public ones; docs/library.md describes them.
"""

from render.drawing.jpeg import Picture
from render.style import Nameplate, Style
from render.table.pictures import hand_picture, table_picture

__all__ = ["Nameplate", "Picture", "Style", "hand_picture", "table_picture"]
