"""The short messages that mention a tournament's people: before it, and as each round starts.

Its organiser is mentioned while the winners' role is withheld.
"""

from datetime import datetime

from bot.features.tournaments.buttons import table_button
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import MOST_PEOPLE, Round, Tournament
from bot.features.tournaments.wording import title, withheld_line
from bot.messages.message import Message, note, row
from bot.messages.text import countdown, escape, mention
from render.style import Say

# Discord takes 100 people and 2,000 characters, and a mention has up to 24.
_PEOPLE_A_CALL = 64


def standing_calls(say: Say, tournament: Tournament, now: datetime) -> dict[str, Message | None]:
    """Return the calls that hold now, by topic. One with nobody to mention is None."""
    if withheld := withheld_line(say, tournament):
        told = () if tournament.organiser.forgotten else (tournament.organiser.id,)
        notice = note(withheld, *map(mention, told), pings=told)
        return {f"prize {tournament.prize_withheld}": notice}
    name, played = escape(title(say, tournament)), tournament.round
    starts_at, reminder = tournament.plan.starts_at, reminder_time(tournament)
    if starts_at and reminder and reminder <= now:
        topic, called = f"soon {int(starts_at.timestamp())}", tournament.playing
        text = say("evening-call-soon", name=name, time=countdown(starts_at))
    elif played and not (played.over or played.overtime) and _opened(played):
        seated = {one for table in played.tables for one in table.seating.people}
        topic = f"round {played.number}"
        called = [one for one in tournament.playing if one.number in seated]
        text = say("evening-call-round", name=name, round=played.number)
    else:
        return {}
    calls: dict[str, Message | None] = {}
    for first in range(0, MOST_PEOPLE, _PEOPLE_A_CALL):
        pings = tuple(one.person.id for one in called[first : first + _PEOPLE_A_CALL])
        parts = (text, " ".join(map(mention, pings)), row(table_button(say, tournament)))
        calls[f"call {topic} {first}"] = note(*parts, pings=pings) if pings else None
    return calls


def _opened(played: Round) -> bool:
    return all(table.table_id or table.result for table in played.tables)
