"""A ranking as a CSV file, which opens properly in a spreadsheet and runs nothing there."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from io import StringIO

from babel.numbers import get_decimal_symbol

from bot.messages.message import Download
from render.style import Say

Cell = str | int | float | None

_FORMULA_SIGNS = ("=", "+", "-", "@", "−")
# A French spreadsheet splits on semicolons, and then takes no notice of the quotes around a name.
_FIELD = re.compile(r"[^;,]+")
_LONGEST_NAME = 60


def spreadsheet(
    say: Say, title: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]
) -> Download:
    """Write a file named after the title. Give numbers as numbers, and names unescaped.

    In a language whose decimals take a comma, spreadsheets expect semicolons between cells.
    """
    text, decimal = StringIO(), get_decimal_symbol(say("date-locale"))
    writer = csv.writer(text, delimiter=";" if decimal == "," else ",")
    writer.writerow(say(f"column-{one}") for one in columns)
    writer.writerows([_cell(one, decimal) for one in line] for line in rows)
    # Without the byte order mark, Excel misreads accents.
    return Download(f"{_file_name(title)}.csv", text.getvalue().encode("utf-8-sig", "replace"))


def _cell(value: Cell, decimal: str) -> Cell:
    if isinstance(value, float):
        return str(round(value, 2)).replace(".", decimal)
    if not isinstance(value, str):
        return value
    one_line = "".join(
        " " if unicodedata.category(one) in ("Cc", "Zl", "Zp") else one for one in value
    )
    return _FIELD.sub(lambda field: "'" * _is_formula(field[0]) + field[0], one_line)


def _is_formula(field: str) -> bool:
    plain = unicodedata.normalize("NFKC", field)
    seen = "".join(one for one in plain if one != '"' and unicodedata.category(one)[0] not in "CZ")
    return seen.startswith(_FORMULA_SIGNS)


def _file_name(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.lower().replace("œ", "oe"))
    words = re.findall("[a-z0-9]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return "-".join(words)[:_LONGEST_NAME].rstrip("-") or "belote"
