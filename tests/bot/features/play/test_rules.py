import json
import re
from hashlib import sha256

import pytest
from typer.testing import CliRunner

from bot.cli import app


async def test_every_command_option_and_choice_is_translated_within_discords_limits(world):
    [belote] = world.env.backend.commands[None].values()
    commands = belote["options"]
    commands = commands + [sub for one in commands if one["type"] == 2 for sub in one["options"]]
    options = [option for command in commands for option in command.get("options", ())]
    for item in (*commands, *options):
        assert re.fullmatch(r"[-\w]{1,32}", french := item["name_localizations"]["fr"])
        assert french == french.lower()
        assert 0 < len(item["description_localizations"]["fr"]) <= 100
        assert item["description"] != item["description_localizations"]["fr"]
    assert all(c["name_localizations"]["fr"] for one in options for c in one.get("choices", ()))


async def test_rules_are_the_servers_default_away_from_a_table(world):
    ada = await world.person("Ada")
    await ada.slash("rules")
    assert "Classic · to 501" in ada.last.text
    assert "Trumps: J (20), 9 (14), A (11)" in ada.last.alt


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"rules": "federation"}, ["litige", "anticlockwise", "252"], ["82 or more", "tierce"]),
        ({"rules": "casual"}, ["82 or more", "250", "may play any card"], ["litige", "anticlock"]),
        ({"declarations": True}, ["After the first trick", "jacks 200"], ["None at this table"]),
        ({"undertrump": False, "target": 777}, ["may play any card", "777"], ["still play one"]),
    ],
)
async def test_rules_follow_the_options_of_ones_table(world, options, said, unsaid):
    [ada] = await world.seat(1, **options)
    elsewhere = world.guild.create_text_channel("elsewhere")
    await ada.slash("rules", elsewhere)

    text = ada.sees(elsewhere)[-1].text
    assert all(words in text for words in said)
    assert not any(words in text for words in unsaid)


async def test_a_finished_match_downloads_as_records_that_analyse_and_verify_read(world, tmp_path):
    [ada] = await world.seat(1, target=301, rules="casual", declarations=True)
    published = re.search(r"[0-9a-f]{64}", world.table.text)[0]
    await ada.press(world.table, "Deal")
    assert published not in world.table.text + ada.hand.text
    await ada.press(world.table, "Log")
    assert published in ada.last.text and "Seed" not in ada.last.text
    await ada.forge(world.table, "belote:download:1.")
    assert "isn’t over" in ada.last.text

    await world.play([ada])
    assert published not in world.table.text + ada.hand.text
    await ada.press(world.table, "Log")
    seed = bytes.fromhex(re.search(r"Seed: ([0-9a-f]{64})", ada.last.text)[1])
    assert sha256(b"belote/hash/" + seed).hexdigest() == published

    await ada.press(world.table, "Download")
    path = tmp_path / "match.jsonl"
    path.write_bytes(world.file(ada.last))
    answers = CliRunner().invoke(app, ["analyse", str(path)]).stdout.splitlines()
    totals = [sum(json.loads(line)["score"][team] for line in answers) for team in ("NS", "EW")]
    assert f"win, {max(totals)} to {min(totals)}!" in world.table.text
    assert CliRunner().invoke(app, ["verify", str(path), "--hash", published]).exit_code == 0


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"rules": "contree"}, ["162 + the bid", "3 redoubled"], ["turned", "+ the decl", "No tr"]),
        ({"rules": "coinche"}, ["4 if redoubled", "A\u00a0(19)", "J\u00a0(13)"], ["litige"]),
        ({"rules": "coinche", "deals": 4}, ["after 4 played deals"], ["1000", "another deal"]),
        ({"forced-take": True}, ["must name one"], ["dealt again"]),
        ({"rules": "casual", "litige": True}, ["82 or more", "are a litige"], ["takers fail"]),
    ],
)
async def test_rules_tell_the_auction_and_the_house_rules(world, options, said, unsaid):
    [ada] = await world.seat(1, **options)
    await ada.slash("rules")
    assert [words for words in said if words not in ada.last.text] == []
    assert [words for words in unsaid if words in ada.last.text] == []
