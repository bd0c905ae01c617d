import numpy as np

from engine.network.inputs import ACTIONS
from training.games import HANDS, HOLDERS, LEGAL, Games


def test_medium_beats_random_play_over_whole_deals():
    games, random, ended, mediums_rewards = Games(400, 1), np.random.default_rng(1), 0, []
    seen = games.seen
    for _ in range(90):
        bits = np.unpackbits(seen.rows.view(np.uint8), axis=1, bitorder="little")
        legal, mediums = (
            bits[:, 32 * LEGAL :][:, :ACTIONS],
            bits[:, 32 * 33 + 27 :][:, 0:4:2].any(1),
        )
        known = seen.conventional >= 0
        assert (legal.sum(axis=1) > 1).all()
        assert legal[known, seen.conventional[known]].all()
        assert not (seen.rows[:, HANDS:HOLDERS] & seen.rows[:, :1]).any()
        at_random = (legal * random.random(legal.shape)).argmax(axis=1)
        games.step(np.where(mediums & known, seen.conventional, at_random))
        over = seen.sides == 0
        assert not seen.rewards[~over].any()
        ended += over.sum()
        mediums_rewards += list((seen.rewards * np.where(mediums, 1, -1))[over])
    assert ended > 1000
    assert np.mean(mediums_rewards) > 0.5
