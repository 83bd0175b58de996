"""How quickly `roll` starts, and how `run` grows."""

import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

from measure import TAIKETSU, medians, report

from taiketsu import narrate, play_script, read_contest


def long_contest(pairings: int, rounds: int) -> str:
    """A contest of ties, which nobody leaves."""
    names = [(f"Hero {n}", f"Foe {n}") for n in range(pairings)]
    heroes, foes = (", ".join(f"{{name: {pair[i]}, rating: 17}}" for pair in names) for i in (0, 1))
    paired = [f"[{hero}, {foe}]" for hero, foe in names]
    one_round = ", ".join(f"{{exchange: {pair}, dice: [9, 9]}}" for pair in paired)
    return (
        f"contest: extended\nheroes: [{heroes}]\nopposition: [{foes}]\n"
        f"pairings: [{', '.join(paired)}]\nrounds:\n" + f"  - [{one_round}]\n" * rounds
    )


def tell(text: str) -> str:
    return narrate(*play_script(read_contest(text)))


def main() -> None:
    libraries = (sys.executable, "-c", "import cyclopts, rich.console")
    alone, roll = medians(libraries, (*TAIKETSU, "roll", "17", "5W"), runs=21)
    figures = f"{roll * 1e3:.0f} ms against {alone * 1e3:.0f} ms, {roll / alone:.2f}x"
    report("roll against importing cyclopts and Rich", figures, "1.5x", roll <= 1.5 * alone)

    usual = long_contest(4, 8)
    for name, large in (("rounds", long_contest(4, 80)), ("contestants", long_contest(40, 8))):
        small_time, large_time = (
            min(timeit.repeat(partial(tell, text), number=1, repeat=15)) for text in (usual, large)
        )
        growth = large_time / small_time
        figures = f"{small_time * 1e3:.0f} ms to {large_time * 1e3:.0f} ms, {growth:.1f}x"
        report(f"read, play and tell 10x the {name}", figures, "12x", growth <= 12)
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, "usual.yaml"), Path(folder, "large.yaml")]
            for path, text in zip(paths, (usual, large), strict=True):
                path.write_text(text)
            first, second = medians(*((*TAIKETSU, "run", str(path)) for path in paths), runs=5)
        print(f"  as a whole process: {first * 1e3:.0f} ms to {second * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
