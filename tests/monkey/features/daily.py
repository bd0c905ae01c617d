"""The daily challenge, and the settings that move its days."""

from tests.monkey.features.play import play_out
from tests.monkey.parts import Part

part = Part(
    options={
        "time-zone": [
            *("Paris", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Australia/Lord_Howe"),
            *("America/Havana", "Montréal", "UTC", "GMT+2", "France", "Factory"),
        ],
        "turn-clock": [20, 21, 300],
    },
    last_words={"refuse-already-shared"},
)


@part.move(2)
async def begin_a_daily(monkey):
    await monkey.type(monkey.anyone(), "belote daily")


@part.move(0.2)
@part.goal("a daily is finished", "SELECT 1 FROM attempts WHERE score IS NOT NULL")
async def finish_a_daily(monkey, person=None):
    person = person or monkey.anyone()
    await monkey.type(person, "belote daily")
    own = "kind = 'daily' AND stage = 'playing' AND host = ? AND guild_id = ?"
    for table in monkey.stored.tables(own, person.id, person.guild.id)[:1]:
        await play_out(monkey, table.id)
        await monkey.press(person, "share", "open-board", table=monkey.pick([table.id, None]))
        await monkey.type(person, "belote leaderboard", period="all-time")
