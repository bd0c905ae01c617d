"""The course, the glossary and the bidding system's page."""

from tests.monkey.parts import Part

_ACTIONS = ("course", "course-move", "course-lessons", "course-end")

_PAGES = ("glossary-page", "bidding-page")

part = Part(quiet={*_ACTIONS, *_PAGES}, repeatable={"course-move"})


@part.move(0.7)
async def take_the_course(monkey):
    person = monkey.anyone()
    await monkey.type(person, "belote learn")
    for _ in range(monkey.chance.randint(2, 6)):
        await monkey.press(person, *_ACTIONS, *_PAGES, "glossary", "course-play")
