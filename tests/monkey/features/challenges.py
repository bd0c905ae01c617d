"""Duels, the league and reminders."""

import json

from tests.monkey.features.play import play_out
from tests.monkey.parts import Fault, Part

part = Part(quiet={"duel-news", "remind", "allow-duels"})

_CLOSED = "SELECT 1 FROM challenges WHERE kind = '{}' AND closed AND 1 < ({})"
_ENDED = "SELECT count(*) FROM contenders WHERE challenge_id = challenges.id AND deals != '[]'"


async def play_attempt(monkey, person, kind):
    own = "kind = ? AND stage = 'playing' AND host = ? AND guild_id = ?"
    for table in monkey.stored.tables(own, kind, person.id, person.guild.id)[-1:]:
        await play_out(monkey, table.id)


@part.move(2)
async def open_a_duel(monkey):
    person = monkey.anyone()
    rival = monkey.pick([{}, {"member": monkey.pick(monkey.servers.members(person.guild.id))}])
    await monkey.type(person, "belote challenge", deals=1, **rival)


@part.move(0.5)
@part.goal("a duel has a result", _CLOSED.format("duel", _ENDED))
async def play_a_duel(monkey):
    person = monkey.anyone()
    rival = monkey.pick(monkey.servers.members(person.guild.id))
    await monkey.type(person, "belote challenge", deals=1, member=rival)
    await play_attempt(monkey, person, "duel")
    await monkey.press(rival, "duel-play")
    await play_attempt(monkey, rival, "duel")
    await monkey.press(monkey.pick([person, rival]), "parting", "revenge")


@part.move(1)
async def join_the_league(monkey, person=None):
    person = person or monkey.anyone()
    await monkey.type(person, "belote league")
    await monkey.press(person, "league-play")


@part.move(0.1)
@part.goal("a league week is played", "SELECT 1 FROM tables WHERE kind = 'league' AND settled")
async def play_a_week(monkey):
    await join_the_league(monkey, person := monkey.anyone())
    await play_attempt(monkey, person, "league")


@part.move(0.5)
async def ask_for_reminders(monkey):
    await monkey.type(person := monkey.anyone(), "belote preferences")
    await monkey.press(person, "reminders")
    await monkey.press(person, "remind")


@part.check
def an_attempt_is_made_once_and_keeps_the_margins_of_its_moves(monkey):
    for (seed,) in monkey.stored.sql(
        "SELECT seed FROM tables WHERE closes_at IS NOT NULL GROUP BY seed, host"
        " HAVING count(*) > 1 AND host > 0"
    ):
        yield Fault("wrong board", "two attempts at one challenge", seed.hex()[:8])
    monkey.stored.refresh()
    query = "SELECT table_id, deals FROM contenders WHERE table_id AND deals IS NOT NULL"
    for table_id, deals in monkey.stored.sql(query):
        table = monkey.stored.table(table_id)
        margins = [count.score.ns - count.score.ew for count in table.match.sheet.counts]
        if not table.ended or [one[0] for one in json.loads(deals)] != margins:
            yield Fault("wrong board", "an attempt's margins", f"{table}: {deals}")


@part.check
def a_league_has_one_open_week_and_divisions_of_eight_at_most(monkey):
    for found in monkey.stored.sql(
        "SELECT guild_id FROM challenges WHERE kind = 'league' AND NOT closed GROUP BY 1"
        " HAVING count(*) > 1 UNION SELECT id FROM challenges WHERE kind = 'league' AND EXISTS"
        " (SELECT 1 FROM contenders WHERE challenge_id = challenges.id GROUP BY division"
        " HAVING count(*) > 8)"
    ):
        yield Fault("wrong board", "the league", str(found))
