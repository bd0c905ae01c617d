"""The edges of the table: the scoreboard, the contract, the previous trick and the last deal."""

from collections.abc import Sequence

from engine.game.cards import Card, Trumps
from engine.game.moves import Offer
from engine.game.open_auction import OpenAuction
from engine.game.scoring import Outcome
from engine.game.trick import Trick
from engine.game.turned_card import TurnedCardAuction
from engine.game.view import View
from render.art import icons
from render.art.deck import card_height, small_face
from render.art.icons import trumps_token
from render.drawing.canvas import LEFT, RIGHT, centred, glow, panel
from render.presentation import deal_number_in_match
from render.style import GOLD, INK, MIST, SHADE, SLATE, TEAM, WHITE
from render.table.scene import (
    HAND,
    Scene,
    Side,
    Tag,
    doubling_tag,
    draw_row,
    offer_tag,
    trumps_word,
    value_word,
)


def draw_corners(scene: Scene) -> None:
    """Draw the contract at the top left, the last deal below it, and one box at the top right."""
    _draw_contract(scene)
    view = scene.view
    if view.tricks and view.trick:
        _draw_previous_trick(scene, view.tricks[-1])
    elif view.tricks:
        _draw_trick_won(scene, view.tricks[-1])
    elif view.auction.turned and (view.trick or scene.showing_declarations):
        _draw_turned(scene, view.auction.turned)
    elif view.trick:
        _draw_bids(scene)
    _draw_last_deal(scene)


def _draw_contract(scene: Scene) -> None:
    canvas, layout, view, style = scene.canvas, scene.layout, scene.view, scene.style
    x, top = layout.column_x(Side.LEFT), layout.header + layout.margin
    token, room = round(layout.text * 2.7), layout.column - 16
    high = token + layout.text + 26
    canvas.put(panel(layout.column, high, 14, SHADE), x, top + high / 2)
    y, under = top + 8 + token / 2, top + token + 14 + layout.text / 2
    auction = view.auction
    if contract := auction.standing if isinstance(auction, OpenAuction) else view.contract:
        left, rest = x - room / 2, room - token - 5
        canvas.put(trumps_token(contract.trumps, token, style.four_colours, GOLD), left, y, LEFT)
        left += token + 5 + rest / 2
        if contract.value:
            title, size = value_word(style, contract.value), round(layout.text * 1.3)
        else:
            title, size = style.word("picture-trumps"), layout.small
        canvas.text(title, left, y - token / 5 - (size - layout.small) / 4, size, GOLD, width=rest)
        suit = trumps_word(style, contract.trumps)
        canvas.text(suit, left, y + token / 5, layout.small, width=rest)
        by = canvas.text(style.word("picture-by"), x - room / 2, under, layout.small, MIST, LEFT)
        room -= by + 4
        name = scene.name(contract.taker, layout.text, room)
        colour = TEAM[contract.taker.team]
        canvas.text(name, x + layout.column / 2 - 8 - room, under, layout.text, colour, LEFT, room)
        if contract.doubling:
            doubled = doubling_tag(style, view.rules, contract.doubling)
            draw_row(canvas, [doubled], x, top + high + layout.tag / 2, layout.small, layout.column)
    elif isinstance(auction, OpenAuction):
        _draw_trumps_offered(scene, auction.trumps_offered, x, top)
    elif isinstance(view.auction, TurnedCardAuction):
        second = "second" if view.auction.second_round else "first"
        title = style.word(f"picture-{second}-round")
        canvas.text(title, x, top + layout.text, layout.text, GOLD, width=room)
        suits, size = view.auction.suits, round(layout.column * 0.28)
        for shift, each in centred(suits):
            sign = trumps_token(Trumps(each), size, style.four_colours)
            canvas.put(sign, x + shift * (size + 4), top + high * 0.67)


def _draw_trumps_offered(scene: Scene, offered: Sequence[Trumps], x: float, top: float) -> None:
    canvas, style, text = scene.canvas, scene.style, scene.layout.text
    title, room = style.word("picture-bidding"), scene.layout.column - 16
    canvas.text(title, x, top + text * 0.85, text, GOLD, width=room)
    size, columns = round(text * 1.36), len(offered) // 2
    for index, trumps in enumerate(offered):
        row, column = divmod(index, columns)
        at = x + (column - (columns - 1) / 2) * (size + 8), top + text * 2.25 + row * (size + 3)
        canvas.put(trumps_token(trumps, size, style.four_colours), *at)


def _draw_right_corner(scene: Scene, title: str, high: int) -> tuple[float, float]:
    """Draw a titled box for contents of this height, and return where to centre them."""
    canvas, layout = scene.canvas, scene.layout
    x, top = layout.column_x(Side.RIGHT), layout.header + layout.margin
    whole = high + layout.small + 24
    canvas.put(panel(layout.column, whole, 14, SHADE), x, top + whole / 2)
    text = scene.style.word(title)
    canvas.text(text, x, top + layout.small * 0.8, layout.small, MIST, width=layout.column - 16)
    return x, top + whole - 9 - high / 2


def _draw_turned(scene: Scene, turned: Card) -> None:
    wide = round(scene.layout.small_card * 1.25)
    at = _draw_right_corner(scene, "picture-turned", card_height(wide))
    scene.canvas.put(small_face(turned, wide, scene.style), *at)


def _draw_bids(scene: Scene) -> None:
    """List each player's last offer, during the first trick."""
    layout, spoken = scene.layout, scene.view.auction.spoken
    last = {seat: bid for seat, bid in spoken if isinstance(bid, Offer)}
    step, size, half = layout.tag, layout.small - 2, layout.column // 2 - 8
    x, y = _draw_right_corner(scene, "picture-bidding", step * len(last))
    for index, (seat, bid) in enumerate(sorted(last.items(), key=lambda one: one[1].value)):
        at = y + (index - (len(last) - 1) / 2) * step
        name = scene.name(seat, size, half)
        scene.canvas.text(name, x - half, at, size, TEAM[seat.team], LEFT, half)
        tag = offer_tag(scene.style, bid.value, bid.trumps)
        draw_row(scene.canvas, [tag], x + half / 2 + 2, at, size, half)


def _draw_trick_won(scene: Scene, trick: Trick) -> None:
    layout, winner = scene.layout, trick.winner
    token, room = round(layout.text * 1.5), layout.column - 16
    x, y = _draw_right_corner(scene, "picture-trick-won", token + layout.text + 4)
    scene.canvas.put(icons.rosette(token), x, y - layout.text / 2 - 3)
    name = scene.name(winner, layout.text, room)
    scene.canvas.text(name, x, y + token / 2, layout.text, TEAM[winner.team], width=room)


def _draw_previous_trick(scene: Scene, trick: Trick) -> None:
    canvas, layout = scene.canvas, scene.layout
    wide, tall = layout.small_card, card_height(layout.small_card)
    x, y = _draw_right_corner(scene, "picture-previous-trick", 2 * tall)
    winner = trick.winner
    for seat, card in sorted(trick.plays, key=lambda play: play.seat is winner):
        across, down = scene.side(seat)
        at = x + across * (wide + 6), y + down * (tall / 2 + 2)
        if seat is winner:
            canvas.put(glow(wide - 2, tall - 2, 4), *at)
        canvas.put(small_face(card, wide, scene.style), *at)
    corner = -1 if across < 0 else 1
    canvas.put(icons.rosette(layout.small), at[0] + corner * wide * 0.62, at[1] - tall * 0.36)


def _draw_last_deal(scene: Scene) -> None:
    canvas, layout, view, word = scene.canvas, scene.layout, scene.view, scene.style.word
    lines = view.sheet.lines[: view.number - 1]
    if not lines:
        return
    last, size, room = lines[-1], layout.small, layout.column - 16
    high = round(size * 2.75)
    x = layout.column_x(Side.LEFT)
    y = (layout.bottom + 22 if layout is HAND else layout.height - layout.margin) - high / 2
    canvas.put(panel(layout.column, high, 14, SHADE), x, y)
    canvas.text(word("picture-last-deal"), x, y - size * 0.62, size, MIST, width=room)
    below = y + size * 0.6
    if last.deal.outcome is Outcome.PASSED:
        canvas.text(word("picture-passed-short"), x, below, size, WHITE, width=room)
    else:
        near, far = scene.teams
        canvas.text(str(last.score[near]), x - size / 2, below, layout.text, TEAM[near], RIGHT)
        canvas.text("–", x, below, size, MIST)
        canvas.text(str(last.score[far]), x + size / 2, below, layout.text, TEAM[far], LEFT)
    if view.sheet.held:
        held_tag = Tag(word("picture-held-points", points=view.sheet.held), GOLD, INK)
        draw_row(canvas, [held_tag], x, y - (high + layout.tag) / 2 - 2, size, layout.column)


def draw_scoreboard(scene: Scene) -> None:
    """Draw the match's score, the deal's number, and the target or the number of deals."""
    canvas, layout, view, word = scene.canvas, scene.layout, scene.view, scene.style.word
    centre, edge, high = layout.width / 2, layout.margin + 6, layout.header
    gap, y = round(layout.text * 2.9), high * 0.42
    span = centre - gap - edge
    for team, way in zip(scene.teams, (-1, 1), strict=True):
        total = view.sheet.total[team]
        inner, outer = (RIGHT, LEFT) if way < 0 else (LEFT, RIGHT)
        used = canvas.text(str(total), centre + way * gap, y, round(high * 0.6), WHITE, inner)
        room, size = round(span - used - 10), layout.text if view.seat else layout.small
        label = scene.label(team, size, room)
        canvas.text(label, centre + way * (gap + span), y, size, TEAM[team], outer, room)
        done = round(span * _progress(view, total))
        start = edge if way < 0 else centre + gap
        canvas.bar(start, high * 0.78, span, 6, SLATE)
        canvas.bar(start if way < 0 else start + span - done, high * 0.78, done, 6, TEAM[team])
    room = 2 * gap - 20
    if limit := view.rules.deal_limit:
        number, goal = deal_number_in_match(view), word("picture-of-deals", deals=limit)
    else:
        number, goal = view.number, word("picture-target", points=str(view.rules.target))
    deal = word("picture-deal", number=number)
    canvas.text(deal, centre, high * 0.28, layout.small, MIST, width=room)
    canvas.text(goal, centre, high * 0.68, layout.small, GOLD, width=room)


def _progress(view: View, points: int) -> float:
    """Return how full a team's bar is. With a deal limit, the team ahead shows the deals played."""
    if limit := view.rules.deal_limit:
        total = view.sheet.total
        return points / max(total.ns, total.ew, 1) * view.sheet.deals_done(view.rules) / limit
    return min(1, points / view.rules.target)
