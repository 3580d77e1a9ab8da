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
    samples: tuple[float, ...] = ()  # for the plot

    @property
    def is_met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        bounds = [f"{limit:g}" for limit in (self.least, self.most) if math.isfinite(limit)]
        sign = "" if len(bounds) != 1 else "<= " if math.isfinite(self.most) else ">= "
        budget = sign + " to ".join(bounds)
        verdict = "" if not bounds else "ok" if self.is_met else "MISSED"
        value = f"{round(self.value, 3):g} {self.unit}"
        return f"  {self.name:<52}{value:<14}{budget:<12}{verdict}".rstrip()
