"""Playing in the bot's DM, where it has only the tokens of what people do."""

from tests.monkey.features.play import open_lobby, play_turn
from tests.monkey.parts import Fault, Part

part = Part(quiet={"show-table"})


@part.move(2)
@part.goal(
    "someone plays in their DM with the bot",
    "SELECT 1 FROM tables JOIN moves ON id = table_id"
    " WHERE guild_id = 0 AND public AND author = 'person'",
)
async def play_in_a_dm(monkey):
    host = monkey.pick(monkey.servers.members(0))
    if table_id := await open_lobby(monkey, host, target=101):
        await monkey.press(host, "deal", table=table_id)
        for _ in range(monkey.pick([2, 6])):
            await play_turn(monkey, table_id)


@part.check
def a_dm_is_reached_only_by_tokens(monkey):
    """Only a reminder may be posted there, and only for someone who asked."""
    asked = {user_id for (user_id,) in monkey.stored.sql("SELECT user_id FROM reminders")}
    asked &= monkey.notes.setdefault("asked for reminders", set())
    monkey.notes["asked for reminders"] |= {
        one.person.id for one in monkey.requests if one.name == "remind"
    }
    people = [one for one in monkey.servers.members(0) if one.id not in asked]
    paths = [f"/channels/{one.guild.channel.id}/" for one in people]
    for call in monkey.env.backend.http_requests:
        if call.path.startswith(tuple(paths)):
            yield Fault("no token", "a DM is reached by its channel", f"{call.method} {call.path}")


@part.check
def nothing_outside_a_server_is_rated(monkey):
    for table in monkey.stored.tables("guild_id = 0 AND rated"):
        yield Fault("wrong board", "a match outside a server is rated", str(table))
