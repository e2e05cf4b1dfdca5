"""A share of cases, with what chance alone leaves open."""

from collections.abc import Iterable

from scipy.stats import binomtest

from ....schemas.plan import Frozen


class Share(Frozen):
    count: int
    total: int
    percent: float | None = None
    interval: tuple[float, float] | None = None
    """Wilson's, at 95%."""

    def __str__(self) -> str:
        if self.percent is None or not self.interval:
            return "none"
        return f"{self.percent:.0f}% of {self.total:,} ({self.interval[0]:.0f} to {self.interval[1]:.0f})"


def share_of(marks: Iterable[bool]) -> Share:
    found = list(marks)
    count, total = sum(found), len(found)
    if not total:
        return Share(count=0, total=0)
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    percent, interval = round(100 * count / total, 1), (round(100 * low, 1), round(100 * high, 1))
    return Share(count=count, total=total, percent=percent, interval=interval)
