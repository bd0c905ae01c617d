import csv
from io import StringIO

import pytest

from bot.features.tournaments.screens.standings import standings_csv
from bot.languages import language
from bot.messages.spreadsheet import spreadsheet
from engine.tournament.standings import Standing
from tests.bot.features.tournaments.screens.test_evening import main, play_round, signed_up

EN, FR = language("en"), language("fr")


def cells(download, delimiter):
    text = StringIO(download.data.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def test_the_file_is_rfc_4180_with_a_byte_order_mark_and_numbers_stay_numbers():
    rows = [['Zoé, "la" reine', -20, 62.4999, None], ["Jean-Luc+", 0, -0.5, "山田"]]
    download = spreadsheet(EN, "Mêlée d’été / n° 2", ["player", "margin", "points", "away"], rows)
    assert download.filename == "melee-d-ete-n-2.csv"
    assert download.data.decode() == (
        "\ufeffplayer,margin,points,away\r\n"
        '"Zoé, ""la"" reine",-20,62.5,\r\nJean-Luc+,0,-0.5,山田\r\n'
    )
    assert spreadsheet(EN, "😀", ["rank"], []).filename == "belote.csv"


def test_french_has_semicolons_and_decimal_commas():
    download = spreadsheet(FR, "", ["player", "points", "margin"], [["=1,5;b", -0.5, -20]])
    assert download.data.decode("utf-8-sig") == 'joueur;points;écart\r\n"\'=1,5;b";-0,5;-20\r\n'


@pytest.mark.parametrize("sign", "=+-@＝＋－＠﹦")
@pytest.mark.parametrize(
    "before", ["", "  ", "\t", "\r", "\u00a0", "\u200b", "a;", "a; ", 'a;"', "a\n", "a\t", "a,"]
)
@pytest.mark.parametrize(("say", "own"), [(EN, ","), (FR, ";")], ids=["en", "fr"])
def test_a_name_is_never_a_formula_however_the_file_is_split(say, own, before, sign):
    download = spreadsheet(say, "", ["rank", "player"], [[1, f"{before}{sign}SUM(A1)"]])
    for delimiter in ",;\t":
        rows = cells(download, delimiter)
        assert len(rows) == 2
        assert not any(cell.lstrip(' "\u00a0\u200b').startswith(sign) for cell in rows[1])
    assert cells(download, own)[1][1].endswith(f"{sign}SUM(A1)")


def test_a_tournament_has_a_row_for_each_person_and_none_for_a_computer():
    lines = [
        Standing((-1, -2), None, 900, 2, 300, 70.0, 2, False),
        Standing((1, 2), 1, 800, 1, -40, 100 / 3, 2, False),
        Standing((3, -3), 2, 850, 0, -260, 40.0, 2, True),
    ]
    names = {1: "Ada", 2: "=Bob", 3: "Cléo", -3: "Marius"}
    assert standings_csv(EN, "Friday", lines, names.get).data.decode("utf-8-sig").split() == [
        "rank,player,points,wins,margin,rounds,percentage,partner,away",
        "1,Ada,800,1,-40,2,33.33,'=Bob,",
        "1,'=Bob,800,1,-40,2,33.33,Ada,",
        "2,Cléo,850,0,-260,2,40.0,Marius,1",
    ]


async def test_a_french_reader_gets_a_tournament_as_a_french_spreadsheet_expects(world):
    ada, ben = await signed_up(world, duplicate=True)
    await ada.press(main(world), "Start")
    await play_round(world, [ada, ben])
    world.env.locales[ben.id] = "fr"
    files = []
    for person, delimiter in ((ada, ","), (ben, ";")):
        await person.press(main(world), "Export")
        text = world.file(person.last).decode("utf-8-sig")
        files.append(next(csv.DictReader(text.splitlines(), delimiter=delimiter)))
    english, french = files
    assert french["joueur"] == english["player"]
    assert english["percentage"] != french["pourcentage"] == english["percentage"].replace(".", ",")
