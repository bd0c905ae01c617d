"""Drawing the usual sprites ahead of time, so that the first pictures are as quick as the rest."""

from collections.abc import Iterable

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.view import view_of
from render.art.deck import face, fan, small_face
from render.boards import BoardRow, board_picture
from render.style import Nameplate, Style
from render.table.pictures import hand_picture, table_picture
from render.table.scene import HAND, TABLE

_PLATE = Nameplate("Belote")


def warm_up(styles: Iterable[Style]) -> None:
    """Draw the deck, a table, a hand and a full board in each style."""
    deal, names = Deal.start(CLASSIC, Seat.NORTH, PACK), dict.fromkeys(Seat, _PLATE)
    for style in styles:
        _draw_deck(style)
        table_picture(view_of(deal, None), names, style)
        hand_picture(view_of(deal, deal.turn), names, style)
        rows = [BoardRow(rank, _PLATE, "0", own=rank == 1) for rank in range(1, 11)]
        board_picture("", "", rows, style)


def _draw_deck(style: Style) -> None:
    for layout in (TABLE, HAND):
        for card in PACK:
            face(card, layout.card, style)
            face(card, TABLE.card, style, dim=True)
            small_face(card, layout.small_card, style)
        for count in range(1, 9):
            fan(count, layout.card_back)
