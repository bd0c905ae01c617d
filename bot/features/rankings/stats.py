"""`/belote stats`."""

import discord

from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.messages.stats import stats_message
from bot.features.rankings.careers import read_career
from bot.table.people import Person

routes = Routes()


@routes.command("stats")
async def stats(request: Request, member: discord.User | None = None) -> None:
    person = Person.named(member.id, member.display_name, member.name) if member else request.person
    challenge = request.club.challenge
    # So that the boards show the name that the stats do. A plain user has left the server.
    if member is None or isinstance(member, discord.Member):
        await challenge.members.seen(request.guild_id, person)
    today = await challenge.today(request.guild_id, request.guild_locale)
    career = await read_career(request.club.database, request.guild_id, person.id, today.date)
    spent = await challenge.attempts.spent(today, request.user_id)
    own = person.id == request.user_id
    await request.tell(stats_message(request.say, person.name, career, own, spent))
