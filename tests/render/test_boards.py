from render import Nameplate
from render.boards import BoardRow, Placing, board_picture, placings_picture, podium_picture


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


def placings(*ranks, size=1):
    return [
        Placing(rank, tuple(Nameplate(f"{who}{n}") for who in "AB"[:size]), f"{900 - rank}", "won")
        for n, rank in enumerate(ranks)
    ]


def test_both_partners_stand_on_their_pairs_step(drawn, english):
    seen = drawn(placings_picture, "Friday", "", placings(1, 2, 3, 4, size=2), english)
    assert seen.at["A0"][0] == seen.at["& B0"][0] == seen.at["899"][0] == 400
    assert seen.at["A0"][1] < seen.at["A1"][1] < seen.at["A2"][1]
    assert "A3" not in seen.words


def test_more_than_three_medallists_share_the_step_of_their_rank(drawn, english):
    seen = drawn(placings_picture, "Friday", "", placings(1, 1, 3, 3, 5), english)
    assert seen.at["A0"][0] == seen.at["A1"][0] != seen.at["A2"][0] == seen.at["A3"][0]
    assert "A4" not in seen.words


def test_a_tie_too_large_to_name_is_counted(drawn, english, opened):
    everyone = placings(*[1] * 128)
    assert {"A4", "+123 tied"} <= set(drawn(placings_picture, "", "", everyone, english).words)
    assert opened(placings_picture("", "", everyone, english)).height < 900


def test_a_detail_that_is_not_true_of_all_who_tie_is_left_out(drawn, english):
    tied = [*placings(1, 1, 1), Placing(1, (Nameplate("Zoé"),), "899", "lost")]
    assert not {"won", "lost"} & set(drawn(placings_picture, "", "", tied, english).words)


def test_long_and_undrawable_names_are_told_apart(drawn, english):
    plates = (Nameplate("W" * 31 + "A"), Nameplate("W" * 31 + "B"), Nameplate("😀", "smiley"))
    ranked = [Placing(rank, (plate,), "1") for rank, plate in enumerate(plates, 1)]
    words = drawn(placings_picture, "", "", ranked, english).words
    assert len({word for word in words if word.startswith("WW") and len(word) < 12}) == 2
    assert "smiley" in words


def test_nobody_ranked_makes_an_empty_podium(drawn, english):
    assert "Nobody here yet" in drawn(placings_picture, "Friday", "", [], english).words
