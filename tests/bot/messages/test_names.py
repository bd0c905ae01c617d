from dataclasses import replace
from random import Random

import pytest

from bot.languages import language
from bot.messages.names import Names, ShortNames, nameplates, recalled_names
from bot.table.people import Person
from bot.table.terms import Stage
from bot.table.view import view_for
from engine.game.seats import Seat
from render import Style
from render.names import seat_name
from tests.bot.messages.tables import seated, table
from tests.bot.shortcuts import NOON

EN = language("en")


def sight_of(**people):
    return view_for(table(sitters=seated(**people)), None, NOON, None)


def called(seen):
    return {seat: plate.name for seat, plate in nameplates(EN, seen).items()}


@pytest.mark.parametrize(
    "twin", ["Alex", "ALEX", "Al\u200dex", "Alex\u3164", "Alex 🔥", "𝐀𝐥𝐞𝐱", "\u0410lex", "Alex."]
)
def test_namesakes_go_by_their_usernames_from_the_lobby_on(twin):
    people = seated(S=("Alex", "alex92"), E=(twin, "sandra"), N="Cy")
    for stage in (Stage.LOBBY, Stage.PLAYING):
        names = Names(EN, view_for(table(sitters=people, stage=stage), None, NOON, None))
        assert [names.seat(seat) for seat in people] == ["alex92", "sandra", "Cy"]


def test_a_computer_gives_its_name_up_but_not_to_a_latecomer():
    assert called(sight_of(S="marius")) == {
        "S": "marius",
        "N": "Panisse",
        "E": "Fanny",
        "W": "Honorine",
    }
    people = seated(S="Ada", E=("Marius", "mario"))
    people[Seat.EAST] = replace(people[Seat.EAST], first_deal=2)
    names = Names(EN, view_for(table(sitters=people), None, NOON, None))
    assert names.seat(Seat.NORTH) == "🤖 Marius"
    assert names.person(people[Seat.EAST].person) == "mario"
    assert names.person(Person(9, "ada", "lovelace")) == "lovelace"


def test_forgotten_players_are_numbered():
    names = called(sight_of(S=("", ""), E=("", "")))
    assert {names["S"], names["E"]} == {"Former player 1", "Former player 2"}


def test_a_past_match_tells_its_people_apart():
    names = recalled_names(EN, {Seat.SOUTH: "Fanny", Seat.NORTH: "Al", Seat.WEST: "al"})
    assert names == {"S": "Fanny", "N": "Al 1", "W": "al 2", "E": "🤖 Panisse"}


def test_long_names_keep_what_tells_them_apart():
    seen = sight_of(S="Jean Christophe Dupont", E="Jean Christophe Martin")
    names = ShortNames(EN, seen)
    assert (names.seat(Seat.SOUTH), names.seat(Seat.EAST)) == ("Jean Chris…Dup", "Jean Chris…Mar")


def test_no_two_seats_ever_read_the_same():
    nicknames = [
        *("Alex", "alex", "Alex 1", "Alex 2", "alex92", "Marius", "Panisse", "Fanny (computer)"),
        *("李雷", "王", "🔥", "💧", "", "Former player", "Former player 1", "Player", "W" * 32),
        *("W" * 31 + "x", "W" * 20 + "xxxxa", "W" * 20 + "xxxxb", "WW…1", "<" * 31 + "a", "<" * 32),
    ]
    usernames, random, style = ["alex", "alex92", "marius", "a.lex", "w" * 32], Random(1), Style(EN)
    for _ in range(300):
        seats = random.sample("NESW", random.randint(1, 4))
        chosen = zip(
            seats, random.choices(nicknames, k=4), random.sample(usernames, 4), strict=False
        )
        seen = sight_of(**{seat: (name, name and user) for seat, name, user in chosen})
        plates = nameplates(EN, seen)
        ways = [
            Names(EN, seen).seat,
            Names(EN, seen, plain=True).seat,
            ShortNames(EN, seen).seat,
        ]
        shown = [list(map(way, Seat)) for way in ways]
        shown += ([seat_name(at, plates, style, 24, wide) for at in Seat] for wide in (70, 160))
        for names in shown:
            assert len({name.casefold() for name in names}) == 4, names
