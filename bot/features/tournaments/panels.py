"""Answering with a private message about a tournament, which then follows its changes."""

import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot import clock
from bot.delivery.pictures import Illustrator
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.events import Ready
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.organiser_message import organiser_message
from bot.features.tournaments.place_message import place_message
from bot.features.tournaments.public_writer import TournamentWriter
from bot.features.tournaments.rounds_message import rounds_message, watch_message
from bot.features.tournaments.running.director import Director, entry_refusal
from bot.features.tournaments.screens.writers import TournamentScreens
from bot.features.tournaments.standings_message import standings_message
from bot.features.tournaments.store import TournamentStore
from bot.messages.message import Message
from bot.runtime.background import HOURLY, Scheduler
from bot.settings import Shards
from bot.store.addresses import TOKEN_LIFE, HandAddress
from bot.store.database import Database
from bot.store.personal_data import StoredData
from bot.store.preferences import Preferences
from bot.store.rows import insert, moment
from render.style import Say, Style

routes = Routes(data=[StoredData(person_tables=("tournament_panels",))])

Question = Callable[[Say, Tournament], Message | None]


class Kind(StrEnum):
    """A person has one panel of each kind. These values are stored."""

    PLACE = "place"
    ORGANISER = "organiser"
    STANDINGS = "standings"
    ROUNDS = "rounds"
    WATCH = "watch"


class Panel(NamedTuple):
    """What a private message shows. A restart keeps only its kind and its number."""

    kind: Kind
    number: int = 0
    """The page or the round. For a place or an organiser's panel, whether it has their controls."""
    notes: Sequence[str] = ()
    question: Question | None = None
    refusal: Refusal | None = None
    """Why its reader can't join, if that is for a reason outside the tournament."""


def may_create(request: Request) -> bool:
    return request.manager or request.interaction.permissions.manage_events


def may_organise(request: Request, tournament: Tournament) -> bool:
    return may_create(request) or request.user_id == tournament.organiser.id


@dataclass
class Panels:
    database: Database
    store: TournamentStore
    director: Director
    screens: TournamentScreens
    answers: LiveAnswers
    illustrator: Illustrator
    preferences: Preferences

    async def find(self, request: Request, tournament_id: int) -> Tournament:
        """Return the tournament that a control names, or refuse."""
        tournament = await self.store.find(tournament_id, request.scope)
        self.screens.clicked(request, tournament)
        return await self.director.rename(tournament, [request.person])

    async def show(
        self, request: Request, tournament: Tournament, panel: Panel, *, in_place: bool = True
    ) -> None:
        """Answer in place of the private message that was clicked, which must be of this kind."""
        writer, subject = self.screens.writer(tournament), ("tournament", tournament.id)
        reader = request.user_id, request.channel_id, request.style
        compose = partial(self._compose, writer, panel, *reader)
        address = await self.answers.show(request, subject, panel.kind, compose, in_place=in_place)
        row = asdict(address) | {"issued_at": address.issued_at.timestamp()}
        row |= {"tournament_id": tournament.id, "kind": panel.kind, "number": panel.number}
        # A panel can be read while the database is locked or full.
        with suppress(sqlite3.OperationalError):
            await self.database.write(insert("tournament_panels", row, "REPLACE"))

    async def show_place(
        self, request: Request, tournament: Tournament, *, in_place: bool = True
    ) -> None:
        refusal = await entry_refusal(self.database.read, tournament, request.user_id)
        panel = Panel(Kind.PLACE, may_organise(request, tournament), refusal=refusal)
        await self.show(request, tournament, panel, in_place=in_place)

    @asynccontextmanager
    async def changing_place(
        self, request: Request, tournament_id: int
    ) -> AsyncIterator[Tournament]:
        """Handle a member's click. Their panel is left current, even after a refusal."""
        tournament = await self.find(request, tournament_id)
        try:
            yield tournament
        except Refusal:
            if request.on_private_message:
                await self.show_place(request, tournament)
            raise
        await self.show_place(request, tournament)

    async def carry_on(self, shards: Shards) -> None:
        """Take up the panels that were open before a restart."""
        for row in await self.database.read("SELECT * FROM tournament_panels"):
            stored = {one.name: row[one.name] for one in fields(HandAddress)}
            address = replace(HandAddress(**stored), issued_at=moment(row["issued_at"]))
            alive = address.alive(clock.now())
            tournament = await self.store.get(row["tournament_id"]) if alive else None
            if tournament and shards.owns(tournament.venue.guild_id):
                refusal = await entry_refusal(self.database.read, tournament, address.user_id)
                panel = Panel(Kind(row["kind"]), row["number"], refusal=refusal)
                style = self.preferences.private_style(address.user_id, address.locale)
                reader = address.user_id, address.channel_id, style
                compose = partial(self._compose, self.screens.writer(tournament), panel, *reader)
                self.answers.resume(("tournament", tournament.id), panel.kind, address, compose)

    async def drop_dead_tokens(self) -> None:
        oldest = (clock.now() - TOKEN_LIFE).timestamp()
        with suppress(sqlite3.OperationalError):
            await self.database.run("DELETE FROM tournament_panels WHERE issued_at < ?", (oldest,))

    def _compose(
        self, writer: TournamentWriter, panel: Panel, user_id: int, channel_id: int, style: Style
    ) -> Message:
        say, tournament = style.say, writer.tournament
        match panel.kind:
            case Kind.PLACE:
                return place_message(say, tournament, user_id, bool(panel.number), panel.refusal)
            case Kind.ORGANISER:
                asked = panel.question(say, tournament) if panel.question else None
                return asked or organiser_message(
                    say, tournament, bool(writer.obstacle), panel.notes, bool(panel.number)
                )
            case Kind.STANDINGS:
                shown = standings_message(style, tournament, user_id, panel.number)
                return self.illustrator.adapt(shown, channel_id, user_id)
            case Kind.ROUNDS:
                return rounds_message(say, tournament, user_id, panel.number)
            case Kind.WATCH:
                return watch_message(say, tournament)


@routes.on(Ready)
async def carry_on(_: Ready, *, panels: Panels, shards: Shards, scheduler: Scheduler) -> None:
    await panels.carry_on(shards)
    scheduler.repeat("dropping panels' dead tokens", panels.drop_dead_tokens, HOURLY)
