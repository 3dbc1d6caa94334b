"""Times contenders in turns, and compares them round by round."""

import math
import random
import statistics
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field

from worker import Worker

# Long enough for the last worker's threads to stop spinning.
PAUSE = 0.02


@dataclass(frozen=True)
class Ratio:
    """One value for each round."""

    values: tuple

    @property
    def median(self):
        return statistics.median(self.values)

    def __str__(self):
        low, _, high = statistics.quantiles(self.values, method="inclusive")
        digits = 2 if self.median >= 0.1 else 4 if self.median < 0.01 else 3
        return f"{self.median:.{digits}f} ({low:.{digits}f}-{high:.{digits}f})"


def geometric_mean(ratios):
    rounds = zip(*(ratio.values for ratio in ratios), strict=True)
    return Ratio(tuple(map(statistics.geometric_mean, rounds)))


@dataclass
class Result:
    """By contender: the seconds of one step in each round, and the peak memory of each launch."""

    work: str
    seconds: dict = field(default_factory=lambda: defaultdict(list))
    megabytes: dict = field(default_factory=lambda: defaultdict(list))

    def time(self, name):
        return statistics.median(self.seconds[name])

    def ratio(self, peer, ours="sconce"):
        pairs = zip(self.seconds[ours], self.seconds[peer], strict=True)
        return Ratio(tuple(a / b for a, b in pairs))

    def fastest_peer(self):
        return min(
            (name for name in ("C++", "tch", "Python") if name in self.seconds), key=self.time
        )

    def peak(self, name):
        return statistics.median(self.megabytes[name])

    def show(self):
        print(f"\n{self.work:<34}{'time':>12}   {'sconce / this (quartiles)':<26}", end="")
        print("peak MB" if self.megabytes else "")
        for name in self.seconds:
            ratio = "" if name == "sconce" else str(self.ratio(name))
            peak = f"{self.peak(name):7.0f}" if self.megabytes else ""
            print(f"  {name:<32}{duration(self.time(name)):>12}   {ratio:<26}{peak}", flush=True)


def duration(seconds):
    scale, unit = next(
        u
        for u in [(1, "s"), (1e3, "ms"), (1e6, "us"), (1e9, "ns")]
        if seconds * u[0] >= 1 or u[1] == "ns"
    )
    return f"{seconds * scale:.4g} {unit}"


def require_agreement(work, checks, tolerance=2e-3):
    """Memory formats and fused optimizers round differently, and a GPU may use TF32."""
    if not all(
        math.isclose(check, checks["sconce"], rel_tol=tolerance) for check in checks.values()
    ):
        sys.exit(f"The results of `{work}` differ: {checks}")


def calibrate(worker, work, turn):
    """How many steps fill a turn."""
    count = 1
    # The quicker of two, since threads that have slept take long to wake.
    while (seconds := min(worker.ask(work, count)[0] for _ in range(2))) < turn / 10:
        count *= 10
    return max(1, round(count * turn / seconds))


def race(works, contenders, launches, rounds, turn, tolerance=2e-3, pause=PAUSE):
    """A process keeps its own luck with addresses, so each contender is launched several times."""
    results = {work: Result(work) for work in works}
    shuffle = random.Random(0).sample
    for _ in range(launches):
        with ExitStack() as stack:
            workers = [stack.enter_context(Worker(contender)) for contender in contenders]
            for work, result in results.items():
                checks = {worker.name: worker.ask(work, 0)[1] for worker in workers}
                require_agreement(work, checks, tolerance)
                counts = {
                    worker: calibrate(worker, work, turn) if turn else 1 for worker in workers
                }
                times = {worker: result.seconds[worker.name] for worker in workers}
                for _ in range(rounds):
                    for worker in shuffle(workers, len(workers)):
                        time.sleep(pause)
                        # While the others took long steps, sconce gave back its idle memory.
                        if not turn:
                            worker.ask(work, 1)
                        times[worker].append(worker.ask(work, counts[worker])[0] / counts[worker])
                if len(works) == 1:
                    for worker in workers:
                        result.megabytes[worker.name].append(worker.megabytes("VmHWM"))
    for result in results.values():
        result.show()
    return results


def race_to_start(contenders, rounds):
    """From starting the process to its answer about a first tensor."""
    result = Result("start", {contender.name: [] for contender in contenders})
    shuffle = random.Random(0).sample
    for _ in range(rounds):
        checks = {}
        for contender in shuffle(contenders, len(contenders)):
            time.sleep(PAUSE)
            started = time.perf_counter()
            with Worker(contender) as worker:
                _, checks[worker.name] = worker.ask("start", 1)
                result.seconds[worker.name].append(time.perf_counter() - started)
        require_agreement("start", checks)
    result.show()
    return result
