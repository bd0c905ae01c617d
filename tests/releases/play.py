"""A fingerprint of how the rules play: legal moves, counts and winners of random matches."""

from hashlib import sha256
from itertools import product

from engine import CASUAL, CLASSIC, FEDERATION, Match, Seed, Team

MATCHES = 6


def fingerprints(as_released=lambda rules: rules):
    sets = {"classic": CLASSIC, "federation": FEDERATION, "casual": CASUAL}
    return {
        f"{name}, declarations {declarations}, undertrump {undertrump}": _fingerprint(
            as_released(sets[name].with_options(declarations=declarations, undertrump=undertrump))
        )
        for name, declarations, undertrump in product(sets, (False, True), (False, True))
    }


def _fingerprint(rules):
    digest = sha256(repr((rules.name, rules.declarations, rules.undertrump)).encode())
    for _ in range(MATCHES):
        match = Match.start(rules.with_options(target=501), Seed(digest.digest()))
        while not match.winners:
            if match.deal.over:
                match = match.next_deal()
            legal = sorted(match.deal.legal, key=str)
            digest.update(" ".join((match.deal.turn, *map(str, legal))).encode())
            match = match.play(legal[digest.digest()[0] % len(legal)])
            if count := match.deal.count:
                totals = [match.sheet.total[team] for team in Team]
                digest.update(f"{count.outcome} {count.held} {totals} {match.winners}".encode())
    return digest.hexdigest()[:16]
