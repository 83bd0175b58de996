"""A handful of like dice, as a part of a sum."""

from dataclasses import dataclass
from typing import NamedTuple

from taiketsu.chat.replies import Cup
from taiketsu.chat.sums import Sum, Total

TENS_AND_UNITS = 66  # These "sides" are two six-sided dice.


class Selection(NamedTuple):
    """`rule` keeps (K) or drops (D) this `number` of the highest (H) or lowest (L) dice."""

    rule: str
    number: int

    def __str__(self) -> str:
        return f"{self.rule}{self.number}"

    def kept(self, faces: list[int]) -> list[int]:
        ranked = sorted(faces, reverse=self.rule.endswith("H"))
        return ranked[: self.number] if self.rule.startswith("K") else ranked[self.number :]


@dataclass(frozen=True)
class Throw(Sum):
    count: int
    sides: int
    selection: Selection | None = None

    def __str__(self) -> str:
        return f"{self.count}D{self.sides}{self.selection or ''}"

    def total(self, cup: Cup) -> Total:
        faces = kept = self._faces(cup)
        if self.selection:
            faces, kept = sorted(faces), self.selection.kept(faces)
        return Total(sum(kept), f"{sum(kept)}[{','.join(map(str, faces))}]")

    def has_dice(self) -> bool:
        return True

    def is_one_die(self) -> bool:
        return self.count == 1 and self.selection is None

    def _faces(self, cup: Cup) -> list[int]:
        if self.sides != TENS_AND_UNITS:
            return cup.roll(self.count, self.sides)
        digits = cup.roll(2 * self.count, 6)
        return [10 * tens + units for tens, units in zip(digits[::2], digits[1::2], strict=True)]
