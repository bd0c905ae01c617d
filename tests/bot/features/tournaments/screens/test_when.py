import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.features.tournaments.screens.when import FURTHEST, read_when, suggest_when
from bot.languages import CODES, language

PARIS = ZoneInfo("Europe/Paris")
WEDNESDAY = "2026-12-23 13:00"


def paris(text):
    return datetime.fromisoformat(text).replace(tzinfo=PARIS).astimezone(UTC)


def read(text, code, now=WEDNESDAY):
    """The local time that is understood, those that are asked about, or the cause of a refusal."""
    say = language(code)
    offered = suggest_when(text, PARIS, paris(now), say)
    times = [datetime.fromisoformat(value) for value in offered.values()]
    for label, value in offered.items():
        for sent in (label, value):
            assert read_when(sent, PARIS, paris(now), say) == datetime.fromisoformat(value), sent
    try:
        start = read_when(text, PARIS, paris(now), say)
    except Refusal as refusal:
        said = say(refusal.key, **refusal.values)
        if refusal.key != "refuse-when-doubt":
            return refusal.key.removeprefix("refuse-when-")
        assert said.splitlines()[1:] == [f"- `{label}`" for label in offered]
        return " or ".join(f"{one:%m-%d %H:%M}" for one in times) + "?"
    assert start.tzinfo is UTC and times == [start]
    return f"{start.astimezone(PARIS):%m-%d %H:%M}"


IN_EITHER_LANGUAGE = {
    "12-23 21:00": "21h|21 h|21H00|21:00|à 21|21 heures|à 21h|ce soir 21h|ce soir à 9h|9h du soir|"
    "21\u00a0h|21\u202fh\u202f00|２１ｈ|9pm|9 P.M.|tonight at 9|today 9|9 o'clock tonight|"
    "aujourd’hui 21h|mercredi 21h|ce mercredi à 21h|« 21h »|21h ce soir|21 : 00|21.00",
    "12-23 21:30": "21h30|21 h 30|21 heures 30|21h30min|9:30pm|930pm|21 heures et demie",
    "12-23 15:00": "in 2 hours|dans 2h|dans deux heures|cet après-midi 3h|3 in the afternoon",
    "12-23 13:30": "dans 30 minutes|in 30 min|dans une demi-heure|in half an hour|DANS 30MN",
    "12-23 14:30": "dans 1h30|in 1 hour and 30 minutes|dans une heure et demie|in 90 minutes",
    "12-24 00:00": "minuit|ce soir minuit|midnight|tonight at 12|24h|today at midnight",
    "12-24 01:00": "tonight 1am|cette nuit à 1h|1am|01:00",
    "12-24 09:00": "demain 09h|demain matin 9h|9am|09:00|9h00 du matin|demain 09:00",
    "12-24 12:00": "demain midi|tomorrow at noon|tomorrow 12pm|12:00",
    "12-24 20:00": "demain à 20h|DEMAIN A 20H|tomorrow 8pm|8pm tomorrow|demain soir 8h|demain 20",
    "12-25 20:30": "vendredi 20h30|Friday 8.30pm|ven. 20h30|Fri, 8:30 PM|vendredi 25 à 20h30|"
    "après-demain 20h30|this Friday at 20:30|dans 2 jours à 20h30|25/12 20h30|12/25 8:30pm|"
    "le 25 à 20h30|Friday the 25th at 8.30pm|vendredi soir 8h30|20h30 vendredi|vendredi - 20h30",
    "12-26 14:00": "samedi prochain 14h|samedi 14h",
    "12-29 20:00": "mar. 20h|next Tuesday 8pm|tues 8pm|mardi 29 décembre 2026 à 20h",
    "12-30 10:00": "mercredi 10h|mercredi prochain 10h|next Wednesday 10am|in a week at 10am",
    "01-01 20:00": "1er janvier 20h|vendredi de la semaine prochaine à 20h|Friday next week 8pm",
    "01-03 20:00": "le 3 janvier à 20h|3 janv. 20h|January 3rd, 8pm|3rd of January 2027 at 8pm|"
    "Jan 3 8pm|dimanche 3/1 20h|Sunday 1/3 8pm",
    "01-15 20:00": "20h 15 janvier|15.01.2027 20h|15/01/27 20h",
    "02-05 20:00": "5 février 20h|5 fevrier 20h|5 fév 20h",
    "01-08 20:30": "2027-01-08 20:30|2027-01-08T20:30:00|2027-01-08T19:30Z|2027-01-08 20h30|"
    "<t:1799436600:F>|<t:1799436600>|2027-01-08 14:30-05:00",
    "01-08 10:00": "2027-01-08 10:00|2027/1/8 10:00",
    "unreadable": "|soon|bientôt 21h|21h 22h|9pm XYZ|9pm - 11|8 to 10pm|"
    "vendredi samedi 21h|2030|20-22h|"
    "demain dans 2 heures|next 9pm|21h30 moins le quart|<@1>|janvier 21h|٢١h|930|"
    "la semaine prochaine 21h|21h3",
    "long": "21h" + " " * 80,
    "past": "aujourd’hui 10h|12h30|22 décembre 21h|2020-01-01 20:00|<t:0>|dans 0 minutes|"
    "ce matin 9h|ce mercredi 10h|aujourd’hui 13h|mercredi 12h30|0001-01-01 00:00",
    "bygone": "hier 21h|2 hours ago|il y a 21h|last Friday 9pm|vendredi dernier 21h",
    "far": "14 juillet 21h|2030-01-01 20:00|in 999999 hours|<t:99999999999>|9999-12-31 23:59|"
    "dans 999999 semaines à 21h|31/12/9999 minuit",
    "now": "now|maintenant",
    "every": "tous les vendredis 21h|every Friday 9pm",
    "no-time": "demain|Friday|ce soir|3 janvier|2027-01-08|dans 3 jours|vendredi 20|tonight",
    "no-such-time": "25h|21h60|13am|24:30|2027-01-08 25:00",
    "no-such-day": "31 février 21h|32/13 21h|2027-02-30 20:00|le 32 à 21h",
    "day-part": "tonight 9am|ce matin 21h",
    "12-23 21:00 or 12-24 09:00?": "at 9|9h|9:00|neuf heures",
    "12-23 13:09 or 12-23 21:00 or 12-24 09:00?": "9",
    "12-23 13:21 or 12-23 21:00?": "21",
    "12-24 13:00": "13h",
    "12-23 15:00 or 12-23 16:00 or 12-24 03:00?": "3h",
    "12-24 09:00 or 12-24 21:00?": "tomorrow 9:00|demain 9|demain 9h|demain 9:00",
    "12-25 08:30 or 12-25 20:30?": "Friday 8.30",
    "12-25 09:00 or 12-25 21:00?": "Friday 9",
    "12-25 00:00 or 12-26 00:00?": "vendredi minuit",
    "12-24 00:00 or 12-25 00:00?": "tomorrow 12am",
    "12-25 21:00 or 01-01 21:00?": "next Friday 9pm",
    "12-24 21:00 or 12-31 21:00?": "jeudi prochain 21h",
    "two-days": "demain 3 janvier 21h",
    "weekday": "vendredi 3 janvier 20h|Monday 25 December 9pm|demain lundi 21h|lundi 25 à 21h",
    "skipped": "28 mars 2h30 du matin|2027-03-28 02:30",
    "03-28 03:30 or 03-28 14:30?": "28 mars 2h30",
}


AT_SEVEN = {
    "12-23 19:15": "in 15|dans 15|+15|15 min|15 minutes|in fifteen minutes|dans un quart d’heure|"
    "dans quinze minutes|15 minutes from now|d’ici 15 min|in about 15 mins|dans 15 min environ|"
    "dans 1/4 d’heure|en quinze minutes",
    "12-23 19:10": "dans dix minutes|in ten minutes|in 10|10mn",
    "12-23 19:25": "dans vingt-cinq minutes|in twenty five minutes",
    "12-23 19:45": "dans trois quarts d’heure|in 45|45|dans 3/4 d’heure",
    "12-23 20:00": "1 hour|an hour|one hour|1hr|in 1h|dans une heure|in an hour’s time|à 20|"
    "vingt heures|huit heures du soir|eight pm|9pm UTC+2|21h UTC+2|2pm EST|7pm UK time",
    "12-23 20:30": "1 hour 30 minutes|1 hr 30|an hour and a half|90 minutes|in 1:30|8h30 pm|"
    "dans 1,5 h|dans 1,5 heure|in 1.5 hours|90|"
    "vingt heures trente|huit heures et demie du soir|eight thirty pm|half past eight tonight",
    "12-23 20:45": "21h moins le quart|21h moins quart|neuf heures moins le quart ce soir|"
    "quarter to nine tonight|quarter to 9pm|21h moins 15|eight forty-five pm",
    "12-23 20:50": "21h moins dix|ce soir 9h moins 10",
    "12-23 21:00": "neuf heures du soir|vingt et une heures|9h pm|9 h PM|2 hours|nine pm|"
    "21h heure de Paris|9pm CET|9pm CEST|9pm Paris time|21h (heure française)|21h, heure belge|"
    "21h FR|15h heure du Québec|3pm New York time|8pm GMT|aujourd’hui 9h|9pm CET tonight|"
    "21 CET|21h Paris time|21 heure de Paris|in 2 hours time",
    "12-23 21:15": "21h et quart|quarter past nine pm|neuf heures et quart du soir",
    "12-23 23:45": "minuit moins le quart|ce soir minuit moins le quart",
    "12-24 00:30": "minuit et demi|ce soir minuit et demi|minuit et demi ce soir|0h30|minuit 30",
    "12-24 05:00": "cette nuit à 5h|5h du mat",
    "12-24 17:00": "demain dix-sept heures",
    "12-25 19:00": "vendredi 7h pm|vendredi sept heures du soir|vendredi dix-neuf heures",
    "01-01 20:00": "le premier janvier à 20h précises|1er janvier en soirée 8h",
    "12-26 10:00": "samedi 10h|samedi dix heures",
    "12-27 02:00": "samedi soir 2h|Saturday night 2am|dimanche 2h du matin|dimanche 02h",
    "02-05 20:30": "5 février 20h30|le cinq février à 20h30|vendredi 05/02 20h30|Feb 5 8:30pm",
    "12-23 19:02 or 12-23 21:00?": "in 2|dans 2",
    "12-23 20:00 or 12-24 01:00 or 12-24 13:00?": "1h|1 heure|une heure",
    "12-23 20:30 or 12-24 01:30 or 12-24 13:30?": "1h30|une heure et demie",
    "12-23 20:45 or 12-24 08:45?": "9h moins le quart|quarter to nine",
    "12-23 22:00 or 12-24 10:00?": "10h",
    "12-26 02:00 or 12-26 14:00?": "samedi 2h|Saturday 2 o’clock|Saturday at 2",
    "12-25 07:30 or 12-25 19:30?": "vendredi 7h30|Friday 7:30|vendredi sept heures et demie",
    "12-24 19:00": "7h pm|7pm|19h|19:00|20h UTC+2",
    "12-30 19:00": "mercredi 19h|Wednesday 7pm",
    "12-23 19:15 or 12-24 15:00?": "15|quinze",
    "12-23 19:20 or 12-23 20:00?": "20",
    "12-23 19:24 or 12-24 00:00?": "24",
    "12-23 19:30": "30|dans 1/2 heure|dans une 1/2 h|in 1/2 hour",
    "12-24 09:00": "09",
    "12-26 18:00 or 12-26 21:00?": "samedi 21h réunion|SAMEDI 21H RÉUNION|Saturday 9pm Reunion",
    "12-26 18:00": "samedi 21h heure de la Réunion|samedi 21h Reunion time|"
    "samedi 21h Indian/Reunion|samedi 21h UTC+4",
    "12-26 21:00": "samedi 21h Paris|samedi 21h nice",
    "12-26 21:00 or 12-27 03:00?": "samedi 21h est|samedi 21h Montréal",
    "12-24 03:00": "9pm ET|6pm PT|8pm CT|9pm EST|today 9pm est",
    "01-02 14:00": "samedi en huit 14h|sam. en 8 à 14h|14h samedi en huit",
    "01-04 14:00": "lundi en huit 14h",
    "12-30 20:00": "mercredi en huit 20h",
    "01-09 14:00": "samedi en quinze 14h",
    "far": "3 sept 21h|trois septembre 21h|sept 3 9pm",
    "unreadable": "tomorrow in 2 hours|in 15 tomorrow|dans 2 minutes et demie|moins le quart|"
    "21h blah, France|Paris|tu 9pm|21h et|in 1 day 14 hours|demain en huit 14h",
}
AFTER_MIDNIGHT = {
    "12-24 00:30": "ce soir minuit et demi|minuit et demi|cette nuit 0h30|tonight 12:30|12:30am|"
    "tonight at half past midnight|dans dix minutes|aujourd’hui minuit et demi",
    "12-24 01:00": "ce soir 1h|cette nuit à une heure|tonight 1am|1h du matin",
    "12-24 21:00": "ce soir 21h|21h|tonight at 9|jeudi 21h|demain jeudi 21h|demain 24/12 21h",
    "12-25 21:00": "vendredi 21h|demain vendredi 21h|25 décembre 21h",
    "12-24 21:00 or 12-25 21:00?": "demain 21h|tomorrow 9pm|demain soir 9h",
    "12-24 01:00 or 12-31 01:00?": "mercredi soir 1h",
    "12-30 21:00": "mercredi 21h",
    "past": "minuit|ce soir minuit|minuit et quart|0h10",
}
CASES = {
    WEDNESDAY: IN_EITHER_LANGUAGE,
    "2026-12-23 19:00": AT_SEVEN,
    "2026-12-24 00:20": AFTER_MIDNIGHT,
}


@pytest.mark.parametrize(("now", "meaning"), [(now, one) for now in CASES for one in CASES[now]])
def test_what_people_type_is_read_or_refused_with_its_cause(now, meaning):
    texts = CASES[now][meaning].split("|")
    found = {(text, code): read(text, code, now) for text in texts for code in CODES}
    assert {typed: one for typed, one in found.items() if one != meaning} == {}


def test_figures_alone_are_read_as_their_writer_would():
    assert read("05/02 20h30", "fr") == "02-05 20:30"
    assert read("05/02 20h30", "en") == "02-05 20:30 or 05-02 20:30?"
    assert read("03/04/2027 9pm", "en") == "03-04 21:00 or 04-03 21:00?"
    assert read("demain 10:00", "fr") == "12-24 10:00"
    assert read("tomorrow 10:00", "en") == "12-24 10:00 or 12-24 22:00?"
    # The first of August is too far ahead, which doesn't make it mean January.
    assert [read("08/01 21h", code) for code in ("en", "fr")] == ["01-08 21:00?", "01-08 21:00"]


def test_an_hour_that_has_gone_by_is_tomorrows_unless_it_was_just_missed():
    assert read("21h", "fr", "2026-12-23 21:05") == "past"
    assert read("21h", "fr", "2026-12-23 23:00") == "12-24 21:00"
    assert read("9h", "fr", "2026-12-23 23:00") == "12-24 09:00 or 12-24 21:00?"
    assert read("9h", "fr", "2026-12-23 21:05") == "12-24 09:00 or 12-24 21:00?"
    assert read("23h50", "fr", "2026-12-24 00:10") == "12-24 23:50"
    assert read("tonight 1am", "en", "2026-12-24 00:10") == "12-24 01:00"


@pytest.mark.parametrize(("text", "day"), [("7h pm", "12-24"), ("mercredi 19h", "12-30")])
def test_a_time_that_was_just_missed_is_offered_at_its_next_turn(text, day):
    assert read(text, "fr", "2026-12-23 19:00:40") == f"{day} 19:00"
    assert read(text, "fr", "2026-12-23 19:05") == "past"
    offered = suggest_when(text, PARIS, paris("2026-12-23 19:05"), language("fr"))
    assert list(offered.values()) == [f"2026-{day}T19:00+01:00"]


def test_a_reading_that_was_just_missed_leaves_no_other_as_a_guess():
    assert read("19", "fr", "2026-12-23 19:05") == "12-23 19:24 or 12-24 19:00?"
    assert read("21h réunion", "fr", "2026-12-23 18:05") == "12-23 21:00 or 12-24 18:00?"


def test_the_day_is_the_servers_and_not_greenwichs():
    start = read_when(
        "today 9pm", ZoneInfo("America/Montreal"), paris("2026-12-24 01:30"), language("en")
    )
    assert start == datetime(2026, 12, 24, 2, tzinfo=UTC)


def test_a_change_of_clocks_moves_neither_an_hour_nor_a_delay():
    eve = "2026-10-24 22:00"
    assert read("demain 2h30 du matin", "fr", eve) == "10-25 02:30 or 10-25 02:30?"
    assert suggest_when("cette nuit 2h30", PARIS, paris(eve), language("fr")) == {
        "dimanche 25 octobre 2026, 02\xa0h\xa030 (UTC+2)": "2026-10-25T02:30+02:00",
        "dimanche 25 octobre 2026, 02\xa0h\xa030 (UTC+1)": "2026-10-25T02:30+01:00",
    }
    assert read("cette nuit 2h30", "fr", "2026-10-25 02:40") == "10-25 02:30"
    assert read("in 15", "en", "2027-03-28 01:50") == "03-28 03:05"
    assert read("9pm EST", "en", "2027-03-20 12:00") == "03-21 02:00"
    assert read("demain 21h", "fr", eve) == "10-25 21:00"
    assert read("dans 12 heures", "fr", eve) == "10-25 09:00"


def test_any_jumble_of_words_is_refused_or_within_reach():
    chance, now = random.Random(1), paris(WEDNESDAY)
    pieces = (
        " ".join(one for cases in CASES.values() for one in cases.values())
        .replace("|", " ")
        .split()
    )
    read_ones = 0
    for _ in range(2000):
        text = " ".join(chance.choices(pieces, k=chance.randint(1, 4)))
        try:
            start = read_when(text, PARIS, now, language(chance.choice(CODES)))
        except Refusal:
            continue
        read_ones += 1
        assert now < start <= now + FURTHEST
    assert read_ones > 100


@pytest.mark.parametrize("key", ["UTC", "America/St_Johns", "Asia/Kathmandu", "Pacific/Kiritimati"])
def test_any_hours_label_comes_back_as_itself_in_any_language(key):
    zone, now = ZoneInfo(key), paris(WEDNESDAY)
    for hours in range(1, 180 * 24, 97):
        start = now + timedelta(hours=hours)
        for code in CODES:
            [label] = suggest_when(f"<t:{start.timestamp():.0f}>", zone, now, language(code))
            assert {read_when(label, PARIS, now, language(one)) for one in CODES} == {start}, label


def test_a_day_without_a_time_is_offered_the_usual_hours():
    def offered(text):
        values = suggest_when(text, PARIS, paris("2026-12-23 19:00"), language("fr")).values()
        return [value[8:16] for value in values]

    assert offered("vendredi") == ["25T14:00", "25T20:00", "25T20:30", "25T21:00"]
    assert offered("ce soir") == ["23T20:00", "23T20:30", "23T21:00"]
    assert offered("") == ["23T20:00", "23T20:30", "23T21:00", "24T14:00"]
    assert offered("vendredi 21") == ["25T21:00"]
    assert offered("vendr") == offered("dans") == []


@pytest.mark.parametrize("part", ["name", "value"])
async def test_an_organiser_is_asked_then_picks_and_sends_it_later(world, part):
    ada = await world.person("Ada", moderator=True, locale="fr")
    await ada.slash("settings", **{"time-zone": "Montréal"})
    await ada.slash("tournament create", when="samedi 2h")
    question = ada.last.text
    assert world.sql("SELECT * FROM tournaments") == []

    async def offered(text):
        return await ada.actor.autocomplete(ada.channel, "belote tournament create", "when", text)

    night, afternoon = await offered("samedi 2h")
    assert " ".join(afternoon["name"].split()) == "samedi 3 janvier 2026, 14 h 00 (UTC−5)"
    assert night["name"] in question and afternoon["name"] in question
    [soon] = await offered("dans 15")
    await world.wait(5 * 60)
    for choice in (afternoon, soon):
        await ada.slash("tournament create", when=choice[part])
    assert world.sql("SELECT starts_at FROM tournaments ORDER BY id") == [
        (datetime.fromisoformat(one["value"]).timestamp(),) for one in (afternoon, soon)
    ]
