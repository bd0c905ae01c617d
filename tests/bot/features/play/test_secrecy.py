"""All that each person could see, over a whole match, holds no card that is hidden from them."""

import re
from dataclasses import replace

import pytest

from bot.features.play import hand_message as hand
from bot.features.play import table_message as table
from bot.languages import language
from bot.messages.cards import card_name, card_signs
from bot.store.tables import TableStore
from engine.game.cards import PACK
from engine.game.match import Match
from engine.game.seats import Seat
from engine.game.view import view_of
from tests.bot.simulated import MOVE

SAY = language("en")
SEATS = (Seat.SOUTH, Seat.EAST, Seat.NORTH)


def named_cards(screen):
    text = f"{screen.text} {screen.alt} {' '.join(screen.labels)}"
    buttons = {found[1] for one in screen.buttons if (found := MOVE.search(one["custom_id"]))}
    return {
        card
        for card in PACK
        if card_name(SAY, card) in text
        or card_signs(SAY, [card]) in text
        or str(card) in buttons
        or re.search(rf"\b{card}\b", text)
    }


def known_cards(deal, seat):
    public = {deal.auction.turned, *(play.card for play in deal.plays)}
    public.update(card for declaration in deal.shown for card in declaration.cards)
    return public | set(deal.dealt[seat] if seat else ())


@pytest.mark.parametrize("every_picture", [True])
async def test_no_message_or_picture_holds_a_hidden_card(world, monkeypatch, caplog):
    caplog.set_level("INFO")
    drawn = {}

    def spying_on(draw):
        def spy(view, *rest, **named):
            picture = draw(view, *rest, **named)
            drawn.setdefault(picture.data, []).append(view)
            return picture

        return spy

    monkeypatch.setattr(hand, "hand_picture", spying_on(hand.hand_picture))
    monkeypatch.setattr(table, "table_picture", spying_on(table.table_picture))
    people = await world.seat(3, declarations=True)
    readers = [*zip(people, SEATS, strict=True), (await world.person("Eve"), None)]
    live = world.env.bot.app.tables.in_channel(world.channel.id)
    versions, noted = [], set()

    def note_all():
        for reader, seat in readers:
            for screen in reader.sees():
                picture = world.file(screen) if screen.alt else None
                if picture in drawn and (screen.id, picture) not in noted:
                    noted.add((screen.id, picture))
                    versions.append(
                        (seat if screen.private else None, drawn[picture], named_cards(screen))
                    )

    edit = world.env.backend.edit_message

    def edit_and_note(*arguments, **named):
        edited = edit(*arguments, **named)
        note_all()
        return edited

    monkeypatch.setattr(world.env.backend, "edit_message", edit_and_note)
    await people[0].press(world.table, "Deal")
    await world.play(people)

    match, deals = (
        live.state.match,
        await world.env.bot.app.services[TableStore].deals(live.state.id),
    )
    assert match.winners
    assert len(versions) > 300
    for seat, views, cards in versions:
        # Partners' pictures of a count are the same, so a picture may have several views.
        view = next(view for view in views if view.seat is seat)
        earlier = replace(match.sheet, counts=match.sheet.counts[: view.number - 1])
        moves = [entry.move for entry in deals[view.number - 1]]
        made = len(view.auction.bids) + len(view.plays)
        deal = Match.start(match.rules, match.seed, earlier).deal.replay(moves[:made])
        assert view == view_of(deal, seat, earlier)
        assert cards <= known_cards(deal, seat)
        assert not seat or view.count or set(deal.hand(seat)) <= cards
    assert match.seed.secret.hex() not in caplog.text
    assert not re.search(r"\b[789TJQKA][SHDC]\b", caplog.text)
