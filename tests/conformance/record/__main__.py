"""Records what PyTorch makes of calls of every overload.

usage: tests/python tests/conformance/record FILE [OP...]

With op names, only their families are recorded.
"""

import os
import sys
import warnings
from collections import defaultdict
from pathlib import Path

# The order of a sum depends on the number of threads. The replay also uses one.
os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"
os.environ["TORCH_CPP_LOG_LEVEL"] = "ERROR"
warnings.simplefilter("ignore")

import capture
import families
import opinfo
import oracle
import siblings
import workers
import written
from schemas import OVERLOADS


def main(path, *only):
    groups = defaultdict(list)
    for overload in OVERLOADS.values():
        groups[siblings.family(overload)].append(overload.name)
    chosen = [
        names
        for names in groups.values()
        if not only or any(OVERLOADS[name].base in only for name in names)
    ]
    # Composite ops pass `empty` tensors on, which must not make the cases vary.
    oracle.fill_new_memory(0)
    scenes = workers.run_all(written.play, written.SCENES)
    samples = workers.run_all(opinfo.harvest, range(len(opinfo.OPINFOS)))
    calls = capture.merge(samples + [("", harvest) for _, harvest in scenes])
    for explicit, _ in scenes:
        for call in explicit:
            calls[call.name].append(call)
    records = workers.run_all(lambda names: families.record_family(names, calls), chosen)
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(b"".join(record for group in records for record in group))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
