from render import Nameplate
from render.boards import BoardRow, board_picture, podium_picture


def rows(*ranks, own=None):
    return [
        BoardRow(rank, Nameplate(f"Player {n}"), f"+{900 - rank}", "3 days", rank == own)
        for n, rank in enumerate(ranks)
    ]


def test_a_board_draws_each_row_with_medals_for_the_first_three_ranks(drawn, english):
    words = drawn(board_picture, "Today", "Friday", rows(1, 2, 2, 4), english).words
    assert {"Today", "Friday", "Player 3", "+896", "3 days"} <= set(words)
    assert [word for word in words if word.isdigit()] == ["4"]


def test_the_readers_row_stands_apart_only_when_it_is_from_another_page(english, opened):
    def height(*ranks):
        return opened(board_picture("Today", "", rows(*ranks, own=ranks[-1]), english)).height

    assert height(1, 2, 2, 4) == height(1, 2, 3, 4) < height(1, 2, 3, 40) == height(11, 12, 13, 2)


def test_an_empty_board_or_podium_invites_a_game(drawn, english):
    for picture in (board_picture, podium_picture):
        assert "Play, and take first place!" in drawn(picture, "Today", "", [], english).words


def test_a_boards_podium_has_its_first_three_ranks(drawn, english):
    seen = drawn(podium_picture, "Friday", "", rows(1, 2, 2, 4), english)
    assert seen.at["Player 0"][1] < seen.at["Player 1"][1] == seen.at["Player 2"][1]
    assert "Player 3" not in seen.words
