"""The cards' order and values, read from the engine's tables."""

from collections.abc import Mapping

from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.declarations import FOUR_POINTS, NO_TRUMPS_FOUR_POINTS, RUN_POINTS
from engine.game.rules import Rules
from engine.game.scoring import BELOTE_POINTS, LAST_TRICK_POINTS
from render.art.deck import face, index_of
from render.drawing.canvas import LEFT, RIGHT, Canvas, centred, felt, panel
from render.drawing.jpeg import Picture, fine_jpeg
from render.style import GOLD, INK, MIST, NIGHT, SHADE, WHITE, Style

_WIDTH, _HEADER, _MARGIN = 800, 76, 16
_CARD_WIDTH, _ORDER_HEIGHT, _BONUS_HEIGHT = 90, 244, 88


def rules_picture(rules: Rules, style: Style) -> Picture:
    """Draw the cards from strongest to weakest, in trumps and not, and all else that scores."""
    bonuses, orders = _bonuses(rules, style), _orders(rules, style)
    top = _HEADER + len(orders) * _ORDER_HEIGHT + 10
    canvas = Canvas(felt(_WIDTH, top + _BONUS_HEIGHT * len(bonuses) + 8, _HEADER))
    canvas.text(style.word("picture-card-order"), _WIDTH / 2, _HEADER / 2, 40, GOLD, width=760)
    for line, (title, suit, trumps) in enumerate(orders):
        _draw_order(
            canvas, title, suit, trumps.ranking(suit), _HEADER + line * _ORDER_HEIGHT, style
        )
    for line, row in enumerate(bonuses):
        step, y = (_WIDTH - 2 * _MARGIN + 8) // len(row), top + _BONUS_HEIGHT * (line + 0.5)
        for shift, (label, points) in centred(row):
            x = _WIDTH / 2 + shift * step
            canvas.put(panel(step - 8, _BONUS_HEIGHT - 8, 14, SHADE), x, y)
            canvas.text(label, x, y - 19, 25, WHITE, width=step - 24)
            canvas.text(str(points), x, y + 16, 34, GOLD)
    return fine_jpeg(canvas.image)


def _orders(rules: Rules, style: Style) -> list[tuple[str, Suit, Trumps]]:
    """Return each order's title, with a suit that follows it and the trumps in which it does."""
    orders = [
        (style.word("picture-in-trumps"), Suit.HEARTS, Trumps.HEARTS),
        (style.word("picture-in-plain"), Suit.SPADES, Trumps.HEARTS),
    ]
    if rules.sans_tout_atout:
        orders.append((style.word("picture-in-sans-atout"), Suit.DIAMONDS, Trumps.NONE))
        orders.append((style.word("picture-in-tout-atout"), Suit.CLUBS, Trumps.ALL))
    return orders


def _draw_order(
    canvas: Canvas, title: str, suit: Suit, points: Mapping[Rank, int], top: int, style: Style
) -> None:
    canvas.text(title, _MARGIN + 2, top + 34, 32, WHITE, LEFT, 340)
    hint = style.word("picture-strongest-first")
    canvas.text(hint, _WIDTH - _MARGIN - 2, top + 36, 24, MIST, RIGHT, 400)
    for index, rank in enumerate(reversed(list(points))):
        x, card_points = _WIDTH / 2 + (index - 3.5) * (_CARD_WIDTH + 7), points[rank]
        canvas.put(face(Card(suit, rank), _CARD_WIDTH, style), x, top + 125)
        canvas.put(panel(66, 42, 21, GOLD if card_points else NIGHT), x, top + 217)
        canvas.text(str(card_points), x, top + 217, 32, INK if card_points else MIST)


def _bonuses(rules: Rules, style: Style) -> list[list[tuple[str, int]]]:
    word = style.word
    rows = [
        [
            (word("picture-item-last-trick"), LAST_TRICK_POINTS),
            (word("picture-belote"), BELOTE_POINTS),
            (word("picture-capot-bonus"), rules.capot_points),
        ]
    ]
    if rules.declarations:
        rows.append([(word(f"picture-{run}"), points) for run, points in RUN_POINTS.items()])
        rows.append(_fours("picture-four", FOUR_POINTS, style))
        if rules.sans_tout_atout:
            rows.append(_fours("picture-sans-atout-four", NO_TRUMPS_FOUR_POINTS, style))
    return rows


def _fours(key: str, points_by_rank: Mapping[Rank, int], style: Style) -> list[tuple[str, int]]:
    fours: dict[int, list[str]] = {}
    for rank, points in points_by_rank.items():
        fours.setdefault(points, []).append(index_of(rank, style))
    return [(style.word(key, ranks=", ".join(fours[n])), n) for n in sorted(fours)]
