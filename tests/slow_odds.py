"""Slow, plainly right odds: the real engine, driven over all 400 pairs of dice."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec.structs import replace

from taiketsu import Side, Tactic, moves, outcome, play, why_not
from taiketsu.core.contest import Round
from taiketsu.core.outcomes import worst

ALL_DICE = list(product(range(1, 21), repeat=2))


def key_of(contest):
    return contest.pairings, tuple(contest.standings.values()), contest.verdicts


def after_each_spend(contest, names, dice, tactics=(Tactic.NORMAL, Tactic.NORMAL)):
    """The settled contests that these dice allow, with 0, 1... of the first one's hero points."""
    contest = play(contest, moves.Exchange(*names, *map(moves.Approach, tactics))).contest
    contest = play(contest, moves.Roll(dice)).contest
    while True:
        yield play(contest, moves.Settle()).contest
        if why_not(contest, moves.Spend(names[0])):
            return
        contest = play(contest, moves.Spend(names[0])).contest


def one_roll(contest, names, tactics=(Tactic.NORMAL, Tactic.NORMAL)):
    """Each contest that one exchange leads to, every point spent, and from how many dice."""
    found, counts = {}, Counter()
    for dice in ALL_DICE:
        *_, after = after_each_spend(contest, names, dice, tactics)
        found[key_of(after)] = after
        counts[key_of(after)] += 1
    return [(found[key], count) for key, count in counts.items()]


def tally(endings):
    results, risks = defaultdict(Fraction), defaultdict(lambda: defaultdict(Fraction))
    for contest, chance in endings:
        ending = outcome(contest)
        results[ending.winner, ending.degree] += chance
        for name, standing in contest.standings.items():
            if standing.contestant.character:
                risks[name][worst(ending.fates[name].adversity)] += chance
    return results, risks


def one_round(contest):
    """The endings of a simple or group simple contest."""
    endings = [(contest, Fraction(1))]
    for pairing in contest.pairings:
        if not contest.had_exchange(pairing):
            endings = [
                (after, chance * count / 400)
                for before, chance in endings
                for after, count in one_roll(before, pairing.names)
            ]
    return endings


def extended(contest, tactics):
    """The endings of a one-on-one extended contest, and its expected number of exchanges."""
    names = contest.pairings[0].names
    waiting = {contest.pairings[0].taken: (contest, Fraction(1))}
    endings, exchanges = [], 0
    while waiting:
        before, chance = waiting.pop(min(waiting, key=sum))
        moved = [
            (replace(after, round=Round()), count)
            for after, count in one_roll(before, names, tactics)
            if after.pairings != before.pairings
        ]
        moving = sum(count for _, count in moved)
        exchanges += chance * 400 / moving
        for after, count in moved:
            share, taken = chance * count / moving, after.pairings[0].taken
            if after.finished:
                endings.append((after, share))
            else:
                waiting[taken] = after, share + waiting.get(taken, (None, 0))[1]
    return endings, exchanges


def best_play(contest):
    """The chance under best play, and each tactic's worth now, by policy iteration."""
    names = contest.pairings[0].names

    def position(contest):
        if contest.finished:
            return int(outcome(contest).winner is Side.HEROES)
        return contest.pairings[0].taken, contest.standings[names[0]].hero_points

    @cache
    def solve(here):
        start = replace(contest, pairings=(replace(contest.pairings[0], taken=here[0]),))
        start = start.with_standing(names[0], hero_points=here[1])
        options = {
            tactic: Counter(
                tuple(map(position, after_each_spend(start, names, dice, (tactic, Tactic.NORMAL))))
                for dice in ALL_DICE
            )
            for tactic in Tactic
        }
        value = Fraction(0)

        def worth(there):
            return value if there == here else there if there in (0, 1) else solve(there)[0]

        def expected(counts):
            return sum(worth(there) * count for there, count in counts)

        while True:
            chosen = {
                tactic: [(max(choices, key=worth), count) for choices, count in groups.items()]
                for tactic, groups in options.items()
            }
            worths = {tactic: Fraction(expected(picks), 400) for tactic, picks in chosen.items()}
            if max(worths.values()) == value:
                return value, worths
            leaving = [pick for pick in chosen[max(worths, key=worths.get)] if pick[0] != here]
            value = Fraction(expected(leaving), sum(count for _, count in leaving))

    return solve(position(contest))
