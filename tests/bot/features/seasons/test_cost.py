"""No transaction grows with a server's past, as every table's writes wait for it."""

from bot.store.database import Database
from tests.bot.features.moderation.test_panels import take, undo
from tests.bot.features.seasons.test_seasons import REMOVE, people, played, scores, season  # noqa: F401
from tests.bot.features.tournaments.directing import service


async def test_a_removal_and_its_undoing_take_no_longer_a_transaction_after_more_tournaments(
    world,
    people,  # noqa: F811
):
    ada, ben, cleo, dan = people
    writer, counts = service(world, Database)._writer, [0]

    def count(statement):
        if statement.startswith("BEGIN"):
            counts.append(0)
        counts[-1] += statement.startswith("SELECT")

    async def most_queries(person, entry, removed):
        counts[:] = [0]
        await take(ada, person, REMOVE)
        await world.wait(1)
        assert scores(await season(ada)) == removed
        await undo(ada, entry)
        await world.wait(1)
        return max(counts)

    await writer.call(lambda connection: connection.set_trace_callback(count))
    await played(world, (ada, 1), (ben, 2), (cleo, 3), (dan, 4))
    after_one = await most_queries(cleo, 1, {"Ada": 3, "Ben": 2, "Dan": 1})
    for _ in range(9):
        await played(world, (ada, 1), (ben, 2), (cleo, 3))
    assert await most_queries(cleo, 3, {"Ada": 21, "Ben": 11, "Dan": 1}) == after_one
    assert scores(await season(ada)) == {"Ada": 31, "Ben": 21, "Cleo": 11, "Dan": 1}
