"""Members with a place on a board, without playing for it."""

from tests.bot.shortcuts import stand


def stand_members(world, board, lines):
    """Add a member for each (nickname, score), put them on a board, and return them."""
    members = []
    for nick, score in lines:
        user = world.env.create_user(f"user{len(world.env.backend.users)}")
        members.append(world.guild.add_member(user, nick=nick))
        stand(world, board, [(user.id, nick, score)])
    return members
