"""Train the network by self-play, with PPO and a critic that sees all four hands.

Run with `uv run --with torch python -m training.train SECONDS OUT.npz`, on a GPU. It goes on from
the package's weights or, with `--fresh`, from nothing. Beside a stranger, the network is pulled
towards Medium's move, so that a person can read it.
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.network.inputs import ACTIONS, PARTNER_IS_STRANGER
from engine.network.layers import BLOCKS, INPUTS, OUTPUTS, WIDTH, trained
from training.games import HANDS, HOLDERS, LEGAL, ROW, Games, Holder
from training.weights import real, rounded

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
STEPS = 16
"""How many moves are made in each game, between two rounds of learning."""
WARM_UP = 0.1
"""The share of the time in which the critic learns alone, or a fresh network copies Medium."""
CLIP, TRACE = 0.2, 0.7
"""PPO's bound on a move's change in odds, and how far an advantage looks ahead (lambda)."""
MEDIUMS_SLIPS = 0.05
"""How often the seats that Medium holds play the network's move, as people aren't exact."""


class Net(nn.Module):
    """What `engine.network.layers.run` computes."""

    def __init__(self, inputs: int, width: int, outputs: int) -> None:
        super().__init__()
        inner = (nn.Linear(width, width) for _ in range(2 * BLOCKS))
        self.layers = nn.ModuleList((nn.Linear(inputs, width), *inner, nn.Linear(width, outputs)))
        self.layers[-1].weight.data *= 0.01

    def forward(self, bits: Tensor) -> Tensor:
        first, *inner, last = self.layers
        trunk = first(bits)
        for up, down in zip(inner[::2], inner[1::2], strict=True):
            trunk = trunk + down(up(trunk.relu()).relu())
        return last(trunk.relu())


class Moves(NamedTuple):
    rows: Tensor
    conventional: Tensor
    actions: Tensor
    log_odds: Tensor
    advantages: Tensor
    targets: Tensor


class Trainer:
    def __init__(self, games: Games, *, fresh: bool) -> None:
        self.games, self.player = games, Net(INPUTS, WIDTH, OUTPUTS)
        self.critic = Net(32 * ROW, WIDTH * 3 // 2, 1)
        for layer, (weights, bias) in zip(self.player.layers, real(trained()), strict=True):
            if not fresh:
                layer.load_state_dict({"weight": torch.tensor(weights), "bias": torch.tensor(bias)})
        both = nn.ModuleList((self.player, self.critic)).to(DEVICE)
        self.adam = torch.optim.AdamW(both.parameters(), betas=(0.9, 0.99), weight_decay=0.003)

    def think(self, rows: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return the rows' bits, the actions' log odds, the guessed hands, and the value."""
        shifts = torch.arange(8, device=DEVICE, dtype=torch.uint8)
        bits = (rows[:, :, None] >> shifts & 1).flatten(1).float()
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
            outputs, values = self.player(bits[:, :INPUTS]).float(), self.critic(bits).float()
        illegal = bits[:, 32 * LEGAL :][:, :ACTIONS] == 0
        log_odds = outputs[:, :ACTIONS].masked_fill(illegal, -1e4).log_softmax(1)
        return bits, log_odds, outputs[:, ACTIONS:], values[:, 0]

    @torch.no_grad()
    def play(self) -> Moves:
        """Make `STEPS` moves in each game, and work out how good each turned out."""
        seen, steps = self.games.seen, []
        for _ in range(STEPS):
            rows, usual = _tensor(seen.rows.view(np.uint8)), _tensor(seen.conventional)
            _, log_odds, _, values = self.think(rows)
            actions = torch.multinomial(log_odds.exp(), 1)[:, 0]
            exact = torch.rand_like(values) > MEDIUMS_SLIPS
            actions = usual.where((_holder(rows) == Holder.MEDIUM) & exact & (usual >= 0), actions)
            self.games.step(actions.cpu().numpy())
            after = _tensor(seen.rewards), _tensor(seen.sides)
            steps.append((rows, usual, actions, _of(log_odds, actions), values, *after))
        *made, values, rewards, sides = map(torch.stack, zip(*steps, strict=True))
        advantages = torch.zeros_like(values)
        *_, later = self.think(_tensor(seen.rows.view(np.uint8)))
        for step in reversed(range(STEPS)):
            advantages[step] = rewards[step] + sides[step] * later - values[step]
            later = values[step] + TRACE * advantages[step]
        learned = (*made, advantages / advantages.std(), advantages + values)
        return Moves(*(one.flatten(0, 1) for one in learned))

    def loss(self, moves: Moves, curiosity: float, pull: float) -> tuple[Tensor, Tensor, Tensor]:
        """Return the losses of self-play, of copying Medium, and of the critic."""
        bits, log_odds, guesses, values = self.think(moves.rows)
        ours, known = _holder(moves.rows) == Holder.NETWORK, moves.conventional >= 0
        ratio = ((_of(log_odds, moves.actions) - moves.log_odds) * ours).exp()
        clipped = ratio.clamp(1 - CLIP, 1 + CLIP)
        policy = -torch.minimum(ratio * moves.advantages, clipped * moves.advantages)
        entropy = -(log_odds.exp() * log_odds).sum(1)
        usual = _of(log_odds, moves.conventional.clamp(min=0))
        strange = 6 * (1 - usual.exp()) * known * bits[:, PARTNER_IS_STRANGER]
        hands = bits[:, 32 * HANDS : 32 * HOLDERS].view(-1, 3, 32)
        guessing = -(guesses.view(-1, 3, 32).log_softmax(1) * hands).sum((1, 2)).mean() / 120
        playing = ((policy - curiosity * entropy + pull * strange) * ours).mean()
        judging = 2 * functional.mse_loss(values, moves.targets)
        return playing + guessing, guessing - (usual * known).mean(), judging

    def save(self, path: Path) -> None:
        layers = [
            (one.weight.numpy(force=True), one.bias.numpy(force=True)) for one in self.player.layers
        ]
        np.savez_compressed(path, **rounded(layers)._asdict())


def _tensor(array: np.ndarray) -> Tensor:
    return torch.tensor(array, device=DEVICE)


def _holder(rows: Tensor) -> Tensor:
    return rows[:, 4 * HOLDERS] & 3


def _of(log_odds: Tensor, actions: Tensor) -> Tensor:
    return log_odds.gather(1, actions[:, None])[:, 0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("out", type=Path)
    parser.add_argument("--fresh", action="store_true")
    parser.add_argument("--games", type=int, default=131_072)
    parser.add_argument("--batch", type=int, default=65_536)
    parser.add_argument("--rate", type=float, default=3e-4)
    parser.add_argument("--pull", type=float, default=0.02, help="towards Medium's move")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    trainer, began = Trainer(Games(options.games, options.seed), fresh=options.fresh), time.time()
    while (done := (time.time() - began) / options.seconds) < 1:
        trainer.adam.param_groups[0]["lr"] = options.rate * max(0.02, 1 - done)
        curiosity = 0.04 * 0.15**done if options.fresh else 0.006
        moves = trainer.play()
        for part in torch.randperm(len(moves.rows), device=DEVICE).split(options.batch):
            some = Moves(*(one[part] for one in moves))
            playing, copying, judging = trainer.loss(some, curiosity, options.pull)
            trainer.adam.zero_grad()
            (judging + (playing if done >= WARM_UP else copying if options.fresh else 0)).backward()
            for net in (trainer.player, trainer.critic):
                nn.utils.clip_grad_norm_(net.parameters(), 1.0)
            trainer.adam.step()
        losses = (f"{one.item():.3f}" for one in (playing, copying, judging))
        print(f"{done:.0%}: playing, copying and judging lose", *losses, flush=True)
    trainer.save(options.out)


if __name__ == "__main__":
    main()
