"""What a command answers, and the dice that it draws on."""

from collections.abc import Callable
from dataclasses import dataclass, field

from taiketsu import limits
from taiketsu.refusals import OverLimit, Reason, Unreadable


@dataclass
class Cup:
    """`cast` rolls one die of so many sides. `rolled` has each die's sides and face."""

    cast: Callable[[int], int]
    rolled: list[tuple[int, int]] = field(default_factory=list)

    def roll(self, count: int, sides: int) -> list[int]:
        if len(self.rolled) + count > limits.DICE or sides > limits.SIDES:
            raise too_many()
        faces = [self.cast(sides) for _ in range(count)]
        self.rolled += ((sides, face) for face in faces)
        return faces


@dataclass(frozen=True)
class Verdict:
    """`steps` words the trace when it is called, so one roll can be told in either language."""

    steps: Callable[[], list[str]]
    success: bool = False
    failure: bool = False
    critical: bool = False
    fumble: bool = False


def not_understood(text: str) -> Unreadable:
    return Unreadable(Reason.BAD_COMMAND, text=text)


def too_many() -> OverLimit:
    return OverLimit(
        Reason.TOO_MANY_DICE, dice=limits.DICE, sides=limits.SIDES, repeats=limits.REPEATS
    )
