"""Measure hands on a phone's screen, in the browser and on the page that the demo uses.

Run with `python -m benchmarks.phone`. It needs Chromium on the PATH.
Each game's frames are posted to a simulated channel, in both languages. It fails if a picture and
its buttons don't fit the screen together.
"""

import asyncio
import shutil
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from bot.client.client import BeloteClient
from bot.delivery.sender import Sender
from bot.demo.session import _emoji_files
from bot.demo.simulation import Simulation
from bot.features.course.screens import step_message
from bot.features.course.steps import Step
from bot.languages import CODES, language
from bot.messages.message import Illustration
from bot.settings import Settings
from render import Style
from render.drawing.jpeg import fine_jpeg
from render.table.scene import HAND
from tests.bot.features.play.hand_frames import ALONE, GAMES, frames

PHONE = {"width": 390, "height": 844}
# What Discord's header and input bar leave.
ROOM = 844 - 190
LOCALES = {"en": "en-US", "fr": "fr"}
# The page shows this many messages.
AT_ONCE = 50
BLANK = fine_jpeg(Image.new("RGB", (HAND.width, HAND.height)))

# A chat is anchored at its foot, so places are measured from the message's bottom left corner.
MEASURE = """messages => messages.map(message => {
    const whole = message.getBoundingClientRect();
    const place = part => {
        const box = part.getBoundingClientRect();
        return [box.left - whole.left, whole.bottom - box.top];
    };
    return {
        height: whole.height,
        picture: place(message.querySelector(".component-gallery"))[1],
        rows: [...message.querySelectorAll(".component-row")].map(
            row => [...row.querySelectorAll(".component-button")].map(place)),
    };
})"""


def undrawn(message):
    parts = (
        replace(part, draw=lambda: BLANK) if isinstance(part, Illustration) else part
        for part in message.parts
    )
    return replace(message, parts=tuple(parts))


async def measure(simulation, guild, page, code, messages):
    channel = guild.create_text_channel("belote")
    reader = guild.add_member(simulation.create_user("Ada"))
    sender = simulation.bot.app.services[Sender]
    await simulation.settle()
    for message in messages:
        await sender.post(channel.id, undrawn(message))
    options = {"layout": "channel", "locale": LOCALES[code], "assets": _emoji_files(sender.emojis)}
    async with simulation.preview(channel, viewers=[reader], **options) as preview:
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready", timeout=120_000)
        found = await page.locator(".channel-message .message-components").evaluate_all(MEASURE)
        await page.goto("about:blank")
    return found


def drift(shown, measured):
    """Return the furthest that a button strays, over the bidding or over the play."""
    places = defaultdict(list)
    for (seen, message), frame in zip(shown, measured, strict=True):
        rows = (part for part in message.parts if isinstance(part, tuple))
        boxes = (row for row in frame["rows"] if row)
        for row, found in zip(rows, boxes, strict=True):
            for button, place in zip(row, found, strict=True):
                _, action, *arguments = button.custom_id.split(":")
                # A move's id ends with its position and the move, and so does a pick's.
                name = arguments[3:] if action in ("move", "pick") else []
                name = arguments[2:] if action == "remark" else name
                if action != "played":
                    places[bool(seen.view.contract), action, *name].append(place)
    return max(max(axis) - min(axis) for one in places.values() for axis in zip(*one, strict=True))


async def survey(simulation, page):
    guild, fits = simulation.create_guild(), True
    print("Game              Whole message   Picture to last button   Drift   Wrapped rows")
    for code in CODES:
        style = Style(language(code))
        [learner] = ALONE.values()
        course = [(None, step_message(style, learner.person, step)) for step in Step]
        games = {game: list(frames(game, style)) for game in GAMES} | {"course": course}
        for game, shown in games.items():
            messages, found = [message for _, message in shown], []
            for start in range(0, len(messages), AT_ONCE):
                found += await measure(simulation, guild, page, code, messages[start:][:AT_ONCE])
            heights, spans = ([round(one[key]) for one in found] for key in ("height", "picture"))
            wrapped = sum(len({y for _, y in row}) > 1 for one in found for row in one["rows"])
            moved = "" if game == "course" else round(drift(shown, found))
            print(
                f"{code} {game:15}{min(heights):7}-{max(heights):<5}"
                f"{min(spans):15}-{max(spans):<11}{moved:5}{wrapped:10}",
                flush=True,
            )
            fits &= max(spans) <= ROOM
    return fits


async def main():
    with TemporaryDirectory() as folder:
        client = BeloteClient(Settings.model_construct(db=Path(folder, "belote.db"), pace=0))
        simulation = Simulation(client)
        await simulation.start()
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            fits = await survey(simulation, await browser.new_page(viewport=PHONE))
        await client.app.close()
        await simulation.shutdown()
    if not fits:
        raise SystemExit(f"A picture and its buttons take more than {ROOM} px")


if __name__ == "__main__":
    asyncio.run(main())
