"""The demo in a real browser, on a phone's screen."""

import asyncio
import re
import shutil
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.session import demo
from tests.bot.shortcuts import quick_hard  # noqa: F401
from tests.bot.simulated import fix_seeds

BROWSERS = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
CHROMIUM = next(BROWSERS, None)
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 60_000
# Counts the times that a picture is said to be missing, however briefly.
WATCH_FOR_GAPS = """window.gaps = 0;
new MutationObserver(() => (gaps += document.querySelectorAll(".media-unavailable").length))
    .observe(document, { childList: true, subtree: true });"""
# Gives the hand's alt text, once it is the player's turn in another position.
NEXT_TURN = """seen => {
    const hand = document.querySelector(".channel-message:last-child");
    const alt = hand.querySelector("img.gallery-image:last-child")?.alt;
    return hand.textContent.includes("👉") && alt !== seen && alt;
}"""

pytestmark = [
    pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH"),
    pytest.mark.usefixtures("quick_hard"),
]
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
async def open_tab(monkeypatch):
    fix_seeds(monkeypatch)
    errors = []
    async with demo("fr", pace=0.1, port=None) as live, async_playwright() as playwright:
        clock = asyncio.create_task(live.keep_time())
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )

        async def open_tab(**options):
            tab = await browser.new_page(viewport=PHONE, **options)
            tab.set_default_timeout(PATIENCE_MS)
            tab.on("pageerror", errors.append)
            await tab.add_init_script(WATCH_FOR_GAPS)
            await tab.goto(live.url)
            return tab

        yield open_tab
        await browser.close()
        assert not clock.done() and not errors
        clock.cancel()


def button(where, name):
    return where.get_by_role("button", name=name, exact=True)


async def test_the_first_deal_is_played_with_the_picture_and_the_cards_in_sight(open_tab):
    tab = await open_tab()
    hand, seen = tab.locator(".channel-message").last, ""
    await button(tab, "Distribuer").first.click()
    assert (await tab.locator("#toolbar").bounding_box())["height"] < PHONE["height"] / 15
    picture = hand.locator("img.gallery-image").last
    # The last trick plays itself.
    while "Alice 2" not in seen:
        seen = await (await tab.wait_for_function(NEXT_TURN, arg=seen)).json_value()
        move = hand.locator(".component-button:enabled").first
        await expect(picture).to_be_in_viewport(ratio=0.99)
        await expect(move).to_be_in_viewport(ratio=0.99)
        await move.click()
    await expect(button(hand, "Continuer")).to_be_in_viewport(ratio=0.99)
    await button(hand, "Continuer").click()
    await expect(picture).to_have_attribute("alt", re.compile("donne 2"))
    assert await tab.evaluate("gaps") == 0


async def test_a_second_tab_is_another_player_who_can_open_a_thread(open_tab):
    alice, bruno = await open_tab(), await open_tab()
    await bruno.get_by_label("Tu es").select_option(label="Bruno")
    await expect(bruno.locator(".channel-message")).to_have_count(1)
    await button(alice, "Distribuer").last.click()
    await expect(button(bruno, "Prendre une place")).to_be_visible()

    await bruno.locator("#channel-composer-input").press_sequentially("/belote jou")
    await bruno.get_by_role("option", name="/belote jouer").click()
    await expect(bruno.locator("#send-message")).to_be_in_viewport(ratio=1)
    await bruno.locator("#send-message").click()
    await expect(button(bruno, "Ouvrir un fil")).to_be_in_viewport(ratio=0.99)
    await button(bruno, "Ouvrir un fil").click()
    await bruno.locator(".mention", has_text="Bruno").click()

    await expect(bruno.get_by_role("heading", name="Bruno propose une belote")).to_be_visible()
    await bruno.reload()
    await expect(bruno.locator("#viewer-picker option:checked")).to_have_text("Bruno")
    await expect(bruno.get_by_role("heading", name="Bruno propose une belote")).to_be_visible()


async def test_a_menu_that_returns_to_an_earlier_value_shows_it_and_plays_it(open_tab):
    tab = await open_tab()
    lobby, panel = tab.locator(".channel-message").first, tab.locator(".channel-message").last
    await button(lobby, "Règles").click()
    await expect(panel).to_contain_text("Les règles de cette table")
    for name in ("Coinche", "Classique", "Coinche"):
        await panel.locator(".select-trigger").first.click()
        await tab.get_by_role("option", name=re.compile(f"^{name}")).click()
        await expect(lobby).to_contain_text(f"{name} ·")
        await expect(panel.locator(".select-trigger").first).to_contain_text(name)


async def test_times_are_in_the_browsers_zone(open_tab):
    tab = await open_tab(timezone_id="Asia/Tokyo")
    posted = tab.locator(".channel-message time").first
    moment = datetime.fromisoformat(await posted.get_attribute("datetime"))
    await expect(posted).to_contain_text(f"{moment.astimezone(ZoneInfo('Asia/Tokyo')):%-H:%M}")
