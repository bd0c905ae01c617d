"""Private messages about a tournament, which are edited as it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.clock import Expiring
from bot.delivery.pictures import Illustrator
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.screens.writers import TournamentScreens, TournamentWriter
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.messages import PanelStore
from bot.messages.message import Message
from bot.store.addresses import TOKEN_LIFE, HandAddress
from bot.store.preferences import Preferences
from render.style import Say, Style


class PanelKind(StrEnum):
    """A person has one panel of each kind. These values are stored."""

    ENTRY = "place"
    ORGANISER = "organiser"
    STANDINGS = "standings"
    ROUNDS = "rounds"
    WATCH = "watch"


class PanelView(NamedTuple):
    """What a panel is composed from: its reader, and the tournament's latest state."""

    style: Style
    user_id: int
    tournament: Tournament
    unreachable: bool
    """The bot can't write in the tournament's channel."""

    @property
    def say(self) -> Say:
        return self.style.say


class Panel(NamedTuple):
    """What a private message shows. After a restart, it is rebuilt from its kind and number."""

    kind: PanelKind
    number: int
    """The page or the round. For an entry or organiser's panel, whether it has their controls."""
    compose: Callable[[PanelView], Message]


@dataclass
class TournamentPanels:
    store: TournamentStore
    panel_store: PanelStore
    director: Director
    screens: TournamentScreens
    answers: LiveAnswers
    illustrator: Illustrator
    preferences: Preferences

    def __post_init__(self) -> None:
        self._shown = Expiring[tuple[int, int, PanelKind], tuple[int, Panel]](
            TOKEN_LIFE.total_seconds()
        )
        """By tournament, reader and kind: each panel, with the id of its message."""

    async def find(self, request: Request, tournament_id: int) -> Tournament:
        """Return the tournament that a control names, or refuse."""
        tournament = await self.store.find(tournament_id, request.scope)
        self.screens.retry_on_click(request, tournament)
        return await self.director.rename(tournament, [request.person])

    async def show(
        self, request: Request, tournament: Tournament, panel: Panel, *, in_place: bool = True
    ) -> None:
        """Show a panel. With `in_place`, it replaces the clicked private message, of its kind."""
        writer, subject = self.screens.writer(tournament), ("tournament", tournament.id)
        reader = request.user_id, request.channel_id, request.style
        compose = partial(self._compose, writer, panel, *reader)
        address = await self.answers.show(request, subject, panel.kind, compose, in_place=in_place)
        self._shown[tournament.id, request.user_id, panel.kind] = address.message_id, panel
        await self.panel_store.save(tournament.id, panel.kind, panel.number, address)
        if not in_place:
            await self.keep(request, tournament)

    async def keep(self, request: Request, tournament: Tournament) -> None:
        """Go on updating a panel with the token of a click that is answered in another message."""
        clicked = request.interaction.message
        for kind in PanelKind:
            shown = self._shown.get((tournament.id, request.user_id, kind))
            if clicked and shown and shown[0] == clicked.id:
                await self.show(request, tournament, shown[1])

    def resume(self, tournament: Tournament, panel: Panel, address: HandAddress) -> None:
        """Go on updating a panel that was shown before a restart."""
        style = self.preferences.private_style(address.user_id, address.locale)
        reader = address.user_id, address.channel_id, style
        compose = partial(self._compose, self.screens.writer(tournament), panel, *reader)
        key = (tournament.id, address.user_id, panel.kind)
        self._shown.setdefault(key, (address.message_id, panel))
        self.answers.resume(("tournament", tournament.id), panel.kind, address, compose)

    def _compose(
        self, writer: TournamentWriter, panel: Panel, user_id: int, channel_id: int, style: Style
    ) -> Message:
        frame = panel.compose(PanelView(style, user_id, writer.tournament, bool(writer.obstacle)))
        has_picture = panel.kind is PanelKind.STANDINGS
        return self.illustrator.adapt(frame, channel_id, user_id) if has_picture else frame
