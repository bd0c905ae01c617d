"""The tutor, watched games, logs and reviews."""

from tests.monkey.features.play import deal, play_turn, position_has_passed, table_is_over
from tests.monkey.parts import Part

part = Part(quiet={"tutor", "hint", "what-if", "watch-run", "watch-speed", "watch-next"})

part.dead("hint", "what-if")(position_has_passed)
part.dead("tutor", "watch-next", "watch-run", "watch-speed")(table_is_over)

_PAGES = ("review-deal", "review-go", "review-step", "review-match", "log-deal")


@part.move(1)
async def learn(monkey):
    rules = monkey.pick(["classic", "contree", "coinche"])
    table_id = await deal(monkey, [], tutor=True, target=101, declarations=True, rules=rules)
    for _ in range(4):
        if await play_turn(monkey, table_id) and (table := monkey.stored.table(table_id)).awaited:
            learner = monkey.servers.member(table.guild_id, table.awaited)
            await monkey.press(learner, "hint", "what-if", table=table_id)


@part.move(1.5)
async def look_back(monkey):
    person = monkey.anyone()
    await monkey.type(person, "belote history")
    await monkey.press(person, "history-open", "review", "log")
    for _ in range(monkey.chance.randint(1, 4)):
        await monkey.press(person, *_PAGES)
