"""What the workers in Python share: they answer `tests/benchmarks/worker.py`."""

import sys
import time


def serve(prepare, synchronize=lambda: None):
    """`prepare` gives a work's step, and the number that every peer must arrive at."""
    works = {}
    for line in sys.stdin:
        name, count = line.split()
        step, check = works[name] = works.get(name) or prepare(name)
        synchronize()
        start = time.perf_counter()
        for _ in range(int(count)):
            step()
        synchronize()
        print(time.perf_counter() - start, float(check), flush=True)
