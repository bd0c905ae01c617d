"""All that a database holds for its players, read through today's code."""

from datetime import UTC, date, datetime

from bot.features.daily.days import Period
from bot.features.learning.store import HistoryStore
from bot.features.rankings.career_store import read_career
from bot.features.rankings.standing_store import RATING, StandingStore
from bot.store.preferences import Preferences
from bot.store.tables import TableStore
from tests.bot.parts import part

THEN = datetime(2026, 1, 1, 0, 30, tzinfo=UTC)
DAY = date(2026, 1, 1)


async def contents(database):
    store, preferences, boards = (
        part(database, TableStore),
        Preferences(database),
        StandingStore(database),
    )
    await preferences.load()
    ids = await database.read("SELECT id FROM tables ORDER BY id")
    states = [await store.load(table_id, THEN) for (table_id,) in ids]
    [guild] = {state.scope for state in states}
    people = {one.person.id: one.person.name for state in states for one in state.sitters.values()}
    server = preferences.server(guild)
    return {
        "tables": [await _table(store, state) for state in states],
        "server": [server.language, server.time_zone, server.rules, server.level, server.clock],
        "people": {
            name: await _person(database, preferences, guild, user_id)
            for user_id, name in people.items()
        },
        "boards": [
            [[one.rank, one.score] for one in await boards.standings(guild, board, 0, 10)]
            for board in (Period.TODAY.board(DAY), RATING)
        ],
    }


async def _table(store, state):
    rules, total = state.match.rules, state.match.sheet.total
    deals = await store.deals(state.id)
    return {
        "table": f"{state.policy.kind} {state.stage} {'rated' if state.rated else 'unrated'}",
        "rules": f"{rules.name} {rules.target} {rules.declarations} {rules.clockwise}",
        "hash": state.match.seed.hash,
        "seats": {seat: one.person.name for seat, one in state.sitters.items()},
        "score": f"{total.ns}-{total.ew}",
        "outcomes": " ".join(count.outcome for count in state.match.sheet.counts),
        "moves": [" ".join(str(entry.move) for entry in deal) for deal in deals],
        "reasons": sum(entry.choice is not None for deal in deals for entry in deal),
        "legal": " ".join(map(str, state.match.deal.legal)),
    }


async def _person(database, preferences, guild, user_id):
    career, chosen = await read_career(database, guild, user_id), preferences.player(user_id)
    history = await part(database, HistoryStore).past_matches(guild, user_id, THEN, range(10))
    return {
        "career": career and [career.matches, career.wins],
        "history": [[match.table, match.result and match.result == "won"] for match in history],
        "preferences": [chosen.language, chosen.four_colours],
    }
