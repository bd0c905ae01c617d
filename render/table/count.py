"""The count of a finished deal and, when the match is over, its result and score sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from PIL import Image

from engine.game.auction import Contract
from engine.game.rules import AUCTIONED, Scoring
from engine.game.scoring import BELOTE_POINTS, Count, Item, Outcome, Source, total
from engine.game.seats import Points, Team
from engine.game.sheet import Line
from engine.tally import Ground, multiplied, multiplier, tally, teams_at_target, verdict
from render.art import icons
from render.art.icons import trumps_token
from render.drawing.cache import sprites
from render.drawing.canvas import LEFT, panel
from render.drawing.lettering import measure, wrapped
from render.drawing.pen import Pen
from render.names import team_label
from render.presentation import shown_number
from render.style import CREAM, GOLD, INK, PAPER, RED, TEAM_DEEP, WHITE, mix
from render.table.scene import Scene, Side, doubling_tag, value_word
from render.table.seats import room_for_bubbles, speaker_width

_DIVIDER_COLOUR = (226, 218, 198)
_BAND_COLOUR = (241, 236, 222)
_GREY = (104, 104, 108)
_OUTCOME_COLOURS = {
    Outcome.MADE: (22, 128, 74),
    Outcome.DEDANS: (196, 44, 44),
    Outcome.LITIGE: (176, 110, 10),
    Outcome.PASSED: _GREY,
}
_SHEET_ROWS = 9
_MIN_ROW_HEIGHT = 1 / 20
"""The shortest row that is readable on a phone, as a share of the picture's width."""
# Tried in turn until the rows fit: the sources to merge, and the label of their shared row.
_MERGERS: tuple[dict[Source, str], ...] = (
    {},
    {Source.DECLARATION: "picture-item-declarations"},
    dict.fromkeys((Source.CARDS, Source.LAST_TRICK), "picture-item-tricks"),
)


class _CountRow(NamedTuple):
    label: str
    points: Points
    strong: bool = False
    deal: Count | None = None
    subtotal: bool = False
    signed: bool = False
    note: bool = False
    """It has no points, and its label spans the page."""


class _Paper(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def centre(self) -> float:
        return self.left + self.width / 2


def draw_count(scene: Scene, count: Count) -> None:
    """Cover the cloth with the count, leaving room for those who are speaking."""
    layout, winners = scene.layout, scene.view.winners
    top, edge = layout.header + 14, 14
    bottom = layout.height - edge - room_for_bubbles(scene, Side.BOTTOM)
    if not scene.view.match_over:
        top += room_for_bubbles(scene, Side.LEFT, Side.TOP, Side.RIGHT)
        inset = layout.width // 14
        page = _Paper(inset, top, layout.width - 2 * inset, bottom - top)
        _draw_deal(scene, count, page, round(layout.text * 1.15))
        return
    if forfeiters := _forfeiters(scene):
        winners = forfeiters.other
    banner = round(layout.text * 3.4)
    if strip := room_for_bubbles(scene, Side.TOP):
        banner = strip
    elif winners:
        _draw_winners(scene, winners, top + banner / 2 - 6, banner)
    else:
        _draw_tie(scene, top + banner / 2 - 6, banner)
    top += banner
    width, height = (layout.width - 3 * edge) // 2, bottom - top
    _draw_deal(scene, count, _Paper(edge, top, width, height), layout.text - 2)
    _draw_sheet(scene, _Paper(2 * edge + width, top, width, height))


def draw_passed(scene: Scene) -> None:
    """Show in the middle that everyone passed."""
    canvas, layout, word = scene.canvas, scene.layout, scene.style.word
    x, y, size = layout.width / 2, layout.middle, layout.text
    wide = layout.width - 2 * (layout.column + 3 * layout.margin)
    canvas.put(panel(wide, size * 5, 18, PAPER), x, y)
    canvas.text(word("picture-passed"), x, y - size * 0.7, round(size * 1.3), INK, width=wide - 30)
    canvas.text(word("picture-redeal"), x, y + size * 0.9, size, _GREY, width=wide - 30)


def _forfeiters(scene: Scene) -> Team | None:
    return next((seat.team for seat, plate in scene.names.items() if plate.forfeited), None)


def _draw_winners(scene: Scene, winners: Team, y: float, high: int) -> None:
    canvas, layout = scene.canvas, scene.layout
    room, size = layout.width - 2 * high - 60, round(layout.text * 1.6)
    if crowded := room_for_bubbles(scene, Side.LEFT, Side.RIGHT):
        room, size = layout.width - 2 * speaker_width(layout) - 20, round(layout.text * 1.3)
    names = team_label(winners, None, scene.names, scene.style, size, room)
    word = scene.style.word
    title = word("picture-winners-by-forfeit" if _forfeiters(scene) else "picture-winners")
    wide = max(
        canvas.text(title, layout.width / 2, y - high * 0.29, layout.text, GOLD, width=room),
        canvas.text(names, layout.width / 2, y + high * 0.16, size, WHITE, width=room),
    )
    for way in () if crowded else (-1, 1):
        x = layout.width / 2 + way * (max(wide, 240) + high + 16) / 2
        canvas.put(icons.trophy(round(high * 0.86)), x, y)


def _draw_tie(scene: Scene, y: float, high: int) -> None:
    canvas, layout, word = scene.canvas, scene.layout, scene.style.word
    level, x = word("picture-drawn-at", points=scene.view.sheet.total.ns), layout.width / 2
    canvas.text(word("picture-drawn"), x, y - high * 0.29, layout.text, GOLD)
    crowded = room_for_bubbles(scene, Side.LEFT, Side.RIGHT)
    room = layout.width - 2 * speaker_width(layout) - 20 if crowded else None
    canvas.text(level, x, y + high * 0.16, round(layout.text * 1.6), WHITE, width=room)


def _draw_page(scene: Scene, page: _Paper) -> None:
    # In three pieces: a sprite of the whole page would be slow to paste and large to keep.
    for y in (page.top + 20, page.top + page.height - 20):
        scene.canvas.put(panel(page.width, 40, 18, PAPER), page.centre, y)
    scene.canvas.bar(page.left, page.top + 20, page.width, page.height - 40, PAPER)


def _draw_deal(scene: Scene, count: Count, page: _Paper, size: int) -> None:
    canvas, style = scene.canvas, scene.style
    _draw_page(scene, page)
    title = style.word(f"picture-{count.outcome}")
    if count.capot:
        title = style.word(
            "picture-capot" if count.outcome is Outcome.MADE else "picture-capot-dedans"
        )
    high = round(size * 2.1)
    y, room = page.top + 8 + high / 2, page.width - 40
    canvas.put(panel(page.width - 16, high, 12, _OUTCOME_COLOURS[count.outcome]), page.centre, y)
    canvas.text(title, page.centre, y, round(size * 1.35), WHITE, width=room)
    y += high / 2 + size * 0.95
    if count.contract:
        _draw_taker(scene, count.contract, page.centre, y, size, room)
    small = min(size, scene.layout.small + 2)
    reason = wrapped(_reason(scene, count, small, room), small, room * 1.1)
    for index, words in enumerate(reason):
        y += small * (1.2 if index else 1.45)
        canvas.text(words, page.centre, y, small, _OUTCOME_COLOURS[count.outcome], width=room + 16)
    for words in wrapped(_takers_total(scene), small - 2, room * 1.1):
        y += small * 1.15
        canvas.text(words, page.centre, y, small - 2, _GREY, width=room + 16)
    free = page.top + page.height - y - 3 * size
    max_rows = int(free / (scene.layout.width * _MIN_ROW_HEIGHT))
    rows = _count_rows(scene, scene.view.sheet.lines[-1], max_rows)
    _draw_rows(scene, rows, page, y + size * 0.9, size)


def _draw_taker(
    scene: Scene, contract: Contract, centre: float, y: float, size: int, room: int
) -> None:
    """Say in a line who took, and in what or for how much."""
    canvas, style, token = scene.canvas, scene.style, round(size * 1.4)
    before, after = style.word("picture-took"), ""
    if contract.value:
        verb = style.word("picture-bid") if room > 16 * size else "·"
        before = f"{verb} {value_word(style, contract.value)}"
    if contract.doubling:
        after = doubling_tag(style, scene.view.rules, contract.doubling).text.lower()
    # In half a page, a long contract is set smaller to leave room for the name.
    natural = measure(f" {before}{after}", size)
    size = min(size, int(size * (room * 0.72 - token) / natural))
    rest = measure(f" {before}", size) + token + measure(after, size)
    name_width = round(min(room // 2, room + 16 - rest))
    name = scene.name(contract.taker, size, name_width)
    x = centre - (min(name_width, measure(name, size)) + rest) / 2
    x += canvas.text(name, x, y, size, TEAM_DEEP[contract.taker.team], LEFT, name_width)
    x += canvas.text(f" {before}", x, y, size, INK, LEFT)
    canvas.put(trumps_token(contract.trumps, token, style.four_colours), x, y, LEFT)
    if after:
        canvas.text(after, x + token, y, size, RED, LEFT)


def _reason(scene: Scene, count: Count, size: int, room: int) -> str:
    """Say what decided the contract, unless the totals say it by themselves."""
    rules, word = scene.view.rules, scene.style.word
    ground, takers, defenders, needed = verdict(rules, count)
    if count.capot:
        team = team_label(count.capot, None, scene.names, scene.style, size, room)
        return word("picture-why-capot", team=team.replace(" ", "\u00a0"))
    if ground is Ground.AHEAD:
        return ""
    return word(f"picture-why-{ground}", takers=takers, defenders=defenders, needed=needed)


def _takers_total(scene: Scene) -> str:
    """Itemise the points that the takers won, when the score is flat and its rows omit them."""
    word, line = scene.style.word, scene.view.sheet.lines[-1]
    items, contract = tally(scene.view.rules, line), line.deal.contract
    if not (items.flat and contract) or line.deal.capot:
        return ""
    parts = Counter[Source]()
    for item in items.judged:
        parts[item.source] += item.points[contract.taker.team]
    told = (
        word(f"picture-part-{source}", points=points).replace(" ", "\u00a0")
        for source, points in (+parts).items()
    )
    return word("picture-made-of", items=" +\u00a0".join(told)) if +parts else ""


def _count_rows(scene: Scene, line: Line, max_rows: int) -> list[_CountRow]:
    """List the items, merging the lesser ones while there are more rows than can be read."""
    word, rules = scene.style.word, scene.view.rules
    items, notes = tally(rules, line), []
    if rules.scoring is not Scoring.BOTH:
        notes.append(_CountRow(word("picture-scoring", scoring=rules.scoring), Points(), note=True))
    if waiting := teams_at_target(rules, scene.view.sheet):
        why = word("picture-level-no-win" if waiting[1:] else "picture-no-trick-no-win")
        notes.append(_CountRow(why, Points(), note=True))
    merged: dict[Source, str] = {}
    for more in _MERGERS:
        merged |= more
        rows = [
            *notes,
            *_item_rows(scene, line.deal, items.items if items.flat else items.won, merged),
        ]
        if items.settled and not items.flat:
            rows.append(_CountRow(word("picture-total"), total(items.won), subtotal=True))
            settled = _item_rows(scene, line.deal, items.settled, merged)
            rows += (row._replace(signed=True) for row in settled)
        if len(rows) < max_rows:
            break
    return [*rows, _CountRow(word("picture-score"), line.score, strong=True)]


def _item_rows(
    scene: Scene, count: Count, items: Iterable[Item], merged: Mapping[Source, str]
) -> Iterator[_CountRow]:
    word, rules = scene.style.word, scene.view.rules
    alike: dict[str, list[Item]] = {}
    for item in items:
        declared = item.source is Source.DECLARATION
        key = f"picture-{item.declarations[0].kind}" if declared else f"picture-item-{item.source}"
        alike.setdefault(merged.get(item.source, key), []).append(item)
    for key, same in alike.items():
        label = word(key, what=multiplied(rules), times=multiplier(rules, count))
        points, source = total(same), same[0].source
        number = (points.ns + points.ew) // BELOTE_POINTS if source is Source.BELOTE else len(same)
        if number > 1 and source not in merged:
            label = word("picture-several", number=number, call=label.lower())
        yield _CountRow(label, points, signed=source in (Source.MULTIPLIER, Source.ROUNDING))


def _draw_sheet(scene: Scene, page: _Paper) -> None:
    word, size = scene.style.word, scene.layout.small
    _draw_page(scene, page)
    title, y = word("picture-sheet"), page.top + size * 1.1
    scene.canvas.text(title, page.centre, y, scene.layout.text, INK, width=page.width - 30)
    _draw_rows(scene, list(_sheet_rows(scene, size, page.width)), page, y + size * 0.9, size)


def _sheet_rows(scene: Scene, size: int, width: int) -> Iterator[_CountRow]:
    word, rules, sheet = scene.style.word, scene.view.rules, scene.view.sheet
    arrivals = {seat: one.first_deal for seat, one in scene.names.items() if one.first_deal > 1}
    # The earliest deals are carried forward as one line, so that the rest stay readable.
    extra = len(sheet.lines) + len(arrivals) - _SHEET_ROWS
    folded_deals = extra + 1 if extra > 0 else 0
    if folded_deals:
        yield _CountRow(
            f"1–{shown_number(rules, sheet, folded_deals)}", sheet.lines[folded_deals - 1].total
        )
    for number, line in enumerate(sheet.lines, 1):
        label = shown_number(rules, sheet, number)
        for seat in (seat for seat, first in arrivals.items() if first == number):
            name = scene.name(seat, size, width // 3)
            yield _CountRow(word("picture-came-in", name=name, deal=label), Points(), note=True)
        if number > folded_deals:
            yield _CountRow(str(label), line.score, deal=line.deal)
    yield _CountRow(word("picture-total"), sheet.total, strong=True)


def _draw_rows(scene: Scene, rows: list[_CountRow], page: _Paper, top: float, size: int) -> None:
    canvas = scene.canvas
    # A bid's rows have longer labels, which half a page has to make room for.
    narrow = scene.view.rules.variant in AUCTIONED and page.width < scene.layout.width / 2
    column, pad = round(page.width * (0.22 if narrow else 0.26)), round(size * 0.7)
    columns = {
        team: page.left + page.width - 8 - column * offset
        for team, offset in zip(scene.teams, (1.5, 0.5), strict=True)
    }
    top = _draw_column_headings(scene, columns, column - 6, top, size)
    bottom = page.top + page.height - 8
    step = min(size * 2.8, (bottom - top) / (len(rows) + 0.3))
    size, room = min(size, round(step * 0.8)), page.width - 2 * column - pad - 8
    for index, row in enumerate(rows):
        y, large = top + step * (index + 0.5), size
        if row.strong:
            y, large = bottom - step * 0.62, round(size * 1.4)
            canvas.put(panel(page.width - 16, round(step * 1.24), 12, CREAM), page.centre, y)
        elif row.subtotal or row.note:
            canvas.bar(page.left + 8, y - step / 2, page.width - 16, step + 2, _BAND_COLOUR)
        elif index:
            canvas.bar(page.left + pad, y - step / 2, page.width - 2 * pad, 2, _DIVIDER_COLOUR)
        if row.note:
            canvas.text(row.label, page.centre, y, size - 2, _GREY, width=page.width - 2 * pad)
            continue
        canvas.text(row.label, page.left + pad, y, size, INK, LEFT, room)
        if row.deal:
            left = page.left + pad
            _draw_contract(scene, row.deal, left + size * 1.5, y, size, left + room + size * 0.4)
        for team, x in columns.items():
            if (points := row.points[team]) or row.strong or row.subtotal:
                figure = f"{points:+}".replace("-", "−") if row.signed else str(points)
                canvas.text(figure, x, y, large, TEAM_DEEP[team], width=column - 10)
            else:
                canvas.text("–", x, y, large, mix(_DIVIDER_COLOUR, _GREY, 0.4))


def _draw_column_headings(
    scene: Scene, columns: dict[Team, float], room: int, top: float, size: int
) -> float:
    """Name each column's team, and return where the rows begin."""
    canvas, small = scene.canvas, min(size, scene.layout.small)
    high = round(size * 1.5 if scene.view.seat else small * 2.5)
    for team, x in columns.items():
        y = top + high / 2
        canvas.put(panel(room, high, 10, TEAM_DEEP[team]), x, y)
        if scene.view.seat:
            canvas.text(scene.label(team, size, room), x, y, size, width=room - 8)
            continue
        for seat, way in zip(team.seats, (-1, 1), strict=True):
            name = scene.name(seat, small, room - 8)
            canvas.text(name, x, y + way * small * 0.56, small, width=room - 8)
    return top + high + 2


def _draw_contract(scene: Scene, deal: Count, x: float, y: float, size: int, end: float) -> None:
    """Note a deal's bid and trumps, in the takers' colour, and anything unusual in its outcome."""
    canvas, style, token = scene.canvas, scene.style, round(size * 1.3)
    colour, contract = _OUTCOME_COLOURS[deal.outcome], deal.contract
    if contract:
        rim = TEAM_DEEP[contract.taker.team]
        if contract.value:
            x += canvas.text(value_word(style, contract.value), x, y, size, rim, LEFT, 2 * size) + 2
        canvas.put(trumps_token(contract.trumps, token, style.four_colours, rim), x, y, LEFT)
        x += token + 4
    if contract and contract.value:
        # There is no room for a word.
        if contract.doubling:
            x += canvas.text(f"×{multiplier(scene.view.rules, deal)}", x, y, size - 2, INK, LEFT)
        if deal.outcome is Outcome.DEDANS:
            canvas.put(_down_arrow(round(size * 0.9)), x + 2, y, LEFT)
    elif deal.capot or deal.outcome is not Outcome.MADE:
        note = style.word(f"picture-{'capot' if deal.capot else deal.outcome}-short")
        canvas.text(note, x, y, size - 2, colour, LEFT, round(end - x))


@sprites
def _down_arrow(size: int) -> Image.Image:
    pen = Pen(100, 100, size / 25)
    for stroke in ("M 50 10 L 50 86", "M 20 56 L 50 88 L 80 56"):
        pen.line(stroke, _OUTCOME_COLOURS[Outcome.DEDANS], 17)
    return pen.sprite(size)
