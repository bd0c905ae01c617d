"""After an upgrade, a move's button still plays. Any other stale one says how to go on."""

import shutil
from unittest.mock import patch

import pytest

from bot import create_bot, language

# What each release sent, for a table in its buttons.sqlite. `make.py` prints the next one's.
MOVE_BUTTONS = {
    "1.0.0": ["belote:move:2:1:1:pass", "belote:move:3:1:0:C", "belote:move:4:1:5:KH"],
    "1.1.0": ["belote:move:3:1:0:pass", "belote:move:4:3:1:H", "belote:move:5:1:4:8H"],
    "1.2.0": ["belote:move:1:2:1:pass", "belote:move:2:1:0:D", "belote:move:3:1:4:8D"],
}


def next_id(world, wanted):
    return patch.object(world.env.backend, "snowflake", side_effect=[wanted])


async def upgrade(world, release, table_id):
    """Start on a release's database, and return a table's player with a private message."""
    await world.env.bot.app.close()
    shutil.copy(release / "buttons.sqlite", world.path)
    [(guild_id, channel_id, user_id)] = world.sql(
        "SELECT guild_id, channel_id, user_id FROM tables JOIN sitters ON table_id = id"
        " WHERE id = ?",
        table_id,
    )
    world.env.backend.advance_clock(3600)
    world.guild = world.env.create_guild(id=guild_id)
    with next_id(world, channel_id):
        world.channel = world.guild.create_text_channel("from-before")
    with next_id(world, user_id):
        user = world.env.create_user("Eve")
    await world.env.restart_bot(create_bot())
    with patch.object(world.env, "create_user", return_value=user):
        player = await world.person("Eve")
    await player.slash("help")
    return player, player.last


@pytest.mark.parametrize("which", range(3), ids=["pass", "take", "card"])
async def test_a_moves_button_still_plays(world, release, which):
    custom_id = MOVE_BUTTONS[release.name][which]
    table_id, deal, number, move = custom_id.split(":")[2:]
    player, old_hand = await upgrade(world, release, int(table_id))
    stored = "SELECT move, author FROM moves WHERE table_id = ? AND deal = ? AND number = ?"
    assert world.sql(stored, table_id, deal, number) == []

    await player.forge(old_hand, custom_id)

    assert world.sql(stored, table_id, deal, number) == [(move, "person")]
    assert "Your cards" in player.hand.alt


@pytest.mark.parametrize(
    "custom_id",
    ["belote:gone:1.", "belote:hand.", "belote:hand:1:2:3:4.", "belote:hand:one.", "gone"],
    ids=["action gone", "argument missing", "arguments gone", "another type", "another format"],
)
async def test_any_other_stale_button_gets_one_sentence_and_a_way_on(world, custom_id):
    [ada] = await world.deal(1)
    await ada.forge(world.table, custom_id)
    assert ada.last.private
    assert ada.last.text == language("en")("refuse-unknown-button")
    assert "belote hand" in ada.last.text
