"""One match as a host runs it: real sockets, threads, drawing process, pace and rate limits."""

import asyncio
from itertools import pairwise
from statistics import median

import pytest

from bot.runtime import studio
from bot.settings import Settings
from tests.loopback.audit import query

PACE = Settings.model_fields["pace"].default


@pytest.mark.parametrize("pace", [PACE])
async def test_two_people_and_two_computers_play_a_match_to_its_end(venue, monkeypatch, caplog):
    await venue.app.services[studio.Studio].open()
    drawn_here, to_thread = [], asyncio.to_thread

    def noted(job, *arguments, **named):
        if getattr(job, "func", job).__module__.startswith("render."):
            drawn_here.append(job)
        return to_thread(job, *arguments, **named)

    monkeypatch.setattr(asyncio, "to_thread", noted)
    party = venue.party(2, target=101)
    assert await party.deal(), party.refusal

    await party.play(within=180)
    await venue.quiet()

    assert venue.stage(party) == "finished"
    moves = query(venue.db, "SELECT author, at FROM moves ORDER BY deal, number")
    assert len(moves) > 32
    assert "stand-in" not in {author for author, _ in moves}
    pauses = [at - before for (_, before), (author, at) in pairwise(moves) if author == "computer"]
    assert len(pauses) >= 12
    # Passes and the last trick come sooner, and the lead after a trick later.
    assert median(pauses) > 0.95 * PACE
    assert drawn_here == []
    assert party.table.attachments
    assert [one.getMessage() for one in caplog.records if one.levelname != "INFO"] == []
