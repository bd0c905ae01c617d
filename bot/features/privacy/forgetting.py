"""`/belote forget`: erasing a person from the database and from every process's memory."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.delivery.screens import Screens
from bot.errors import Refusal
from bot.events import Events
from bot.features.privacy.store import (
    Erasures,
    TablePeople,
    erased_among,
    stored_people,
    tables_aside,
)
from bot.features.routes import Routes
from bot.messages.message import Button, Message, Tone, message, row
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.database import Database
from bot.store.personal_data import PeopleErased
from bot.store.preferences import Preferences
from bot.table import presence
from bot.table.state import TableState
from render.style import Say

if TYPE_CHECKING:
    from bot.features.privacy.env import Env

routes = Routes()

ERASURES_JOB = "finishing erasures"
CATCH_UP_EVERY = timedelta(seconds=2)

FLUSH_AGAIN_AFTER = timedelta(seconds=5)


@dataclass
class Forgetter:
    database: Database
    erasures: Erasures
    tables: Tables
    screens: Screens
    answers: LiveAnswers
    preferences: Preferences
    events: Events

    async def forget_person(self, user_id: int) -> None:
        """Erase a person. Whether or not it fails, `finish_erasures` is to be run after it."""
        await self._withdraw(user_id)
        await self.erasures.erase(user_id)
        await self._drop_from_memory(user_id)
        await self.erasures.flush()

    async def finish_erasures(self) -> datetime | None:
        """Finish the erasures that were cut short, and return when to retry a failed flush."""
        for user_id in await self.erasures.pending():
            await self._withdraw(user_id)
            await self.erasures.finish(user_id)
            await self._drop_from_memory(user_id)
        return None if await self.erasures.flush() else clock.now() + FLUSH_AGAIN_AFTER

    async def catch_up(self) -> None:
        """Apply the preferences and erasures that other processes have stored."""
        if not await self.preferences.catch_up():
            return
        tables = self.tables.loaded
        # Read first: a step is committed before it is in memory, so whoever is here but not in
        # the database has been erased, or has just stood up, which `_forget` leaves as it is.
        in_memory = [_people(table.state) for table in tables]
        stored_by_table = await stored_people(self.database, [table.state.id for table in tables])
        for table, people in zip(tables, in_memory, strict=True):
            in_database = stored_by_table[table.state.id]
            unseated, others = (
                people.seated - in_database.seated,
                people.others - in_database.others,
            )
            for user_id in unseated | (others - in_database.seated):
                await self._forget(table, user_id)
        await self._unload_erased()

    async def _withdraw(self, user_id: int) -> None:
        """Leave a person's tables first, so that none is deleted while it is being played."""
        # Load the tables that are aside, whose messages still offer to resume them.
        for table_id in await tables_aside(self.database, user_id):
            await self.tables.get_unless_damaged(table_id)
        for table in self.tables.loaded:
            await table.change(partial(presence.withdraw, user_id=user_id))

    async def _drop_from_memory(self, user_id: int) -> None:
        self.answers.delete_all(user_id)
        self.preferences.drop_player(user_id)
        for table in self.tables.loaded:
            await self._forget(table, user_id)
        await self._unload_erased()

    async def _forget(self, table: Table, user_id: int) -> None:
        # The hand's token is erased, so after a restart nothing could edit or delete the hand.
        self.screens.of(table).delete_hand(user_id)
        # Two steps, as the stored seat can only be changed under the id that it now has.
        await table.change(partial(presence.anonymise, user_id=user_id))
        await table.change(presence.withdraw_forgotten)

    async def _unload_erased(self) -> None:
        loaded = [table.state.id for table in self.tables.loaded]
        self.tables.unload(await erased_among(self.database, loaded))
        await self.events.emit(PeopleErased())


def _people(state: TableState) -> TablePeople:
    seated = {one.person.id for one in state.sitters.values() if not one.person.forgotten}
    seat_holders = (one.id for one in state.held.values())
    others = (state.host, state.stopped_by, *state.onlookers, *seat_holders)
    others += (*state.declined, *state.removed, *state.let_back)
    return TablePeople(seated, {one for one in others if one and one > 0} - seated)


@routes.command("forget")
async def forget(env: "Env", request: Request) -> None:
    await request.tell(forget_question(request.say, request.user_id))


@routes.click("erase")
async def erase(env: "Env", request: Request, user_id: int) -> None:
    if user_id != request.user_id:
        raise Refusal("refuse-unknown-button")
    # Worded first, while their language is still known.
    done = message(request.say("forget-done"))
    try:
        await env.forgetter.forget_person(user_id)
    finally:
        env.scheduler.run_by(ERASURES_JOB, clock.now())
    await request.show(done)


@routes.click("keep-data")
async def keep_data(env: "Env", request: Request) -> None:
    await request.show(message(request.say("forget-kept")))


def forget_question(say: Say, user_id: int) -> Message:
    """Say what would be erased, and ask."""
    return message(
        say("forget-question"),
        row(
            Button(say("button-erase"), erase.id(user_id), Tone.DANGER),
            Button(say("button-keep"), keep_data.id()),
        ),
    )
