"""Whatever people call themselves stays text."""

import re
import unicodedata

from bot.table.pacing import AutoStep
from tests.loopback.party import button

NAMES = (
    "@everyone <@1> <@&2> <#3>",
    "**a** ||b|| `c` [d](http://e.fr)",
    "\u202egnp.exe\u2066\u200f\n# big",
    "Z" + "\u0301\u0336\u034f" * 10 + " discord.gg/x",
)


async def test_names_mention_nobody_format_nothing_and_link_nowhere(venue):
    party = await venue.deal(names=NAMES)
    table = venue.table(party)
    for _ in range(4):
        await venue.move(party)
    nudged = party.to_move
    await table.perform(AutoStep.NUDGE, table.state)
    await venue.quiet()
    question = await party.host.slash("belote stop").reply()
    party.host.click(question, question.controls[0])
    await venue.until(lambda: button(party.table, "rematch"))
    versions = [version for person in party.people for version in person.seen]
    assert {user for version in versions for user in version.mentions} == {nudged.id}
    text = "\n".join(version.text for version in versions)
    for harm in ("@everyone", "<@1>", "<@&2>", "<#3>", "**a**", "||b||", "`c`", "](", "://", ".gg"):
        assert harm not in text
    assert all(word in text for word in ("everyone", "big", "discord"))
    everything = text + " ".join(alt for version in versions for alt in version.alt_texts)
    assert not re.search("[\u202a-\u202e\u2066-\u2069\u200e\u200f]|\n# big", everything)
    marks = "".join("m" if unicodedata.category(one) == "Mn" else " " for one in everything)
    assert "mmm" not in marks
