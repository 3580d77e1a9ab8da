"""A measurement beside its budget."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    least: float = -math.inf
    most: float = math.inf
    is_aim: bool = False  # a miss is then printed, but does not fail the run
    details: str = ""  # printed beneath it

    @property
    def is_met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        bounds = [f"{limit:g}" for limit in (self.least, self.most) if math.isfinite(limit)]
        sign = "" if len(bounds) != 1 else "<= " if math.isfinite(self.most) else ">= "
        budget = sign + " to ".join(bounds)
        miss = "missed the aim" if self.is_aim else "FAILED"
        verdict = "" if not bounds else "ok" if self.is_met else miss
        value = f"{round(self.value, 3):g} {self.unit}"
        line = f"  {self.name:<52}{value:<16}{budget:<12}{verdict}".rstrip()
        return "\n    ".join((line, *self.details.splitlines()))


def aim(name: str, value: float, unit: str, most: float) -> Figure:
    return Figure(name, value, unit, most=most, is_aim=True)
