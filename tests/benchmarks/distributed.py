"""A training step on two ranks over Gloo, beside Python's DistributedDataParallel.

Each rank is a process with one thread for operators. It reads a number of steps, takes them, and
answers with the seconds and with the first weights of each parameter.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack

from programs import ROOT, TARGET, WORKERS, fetch, output
from race import Result

COMMANDS = {
    "sconce": [TARGET / "release/bench-distributed"],
    "Python": [ROOT / "tests/python", WORKERS / "distributed_rank.py"],
}
# The width, the number of layers, and whether each has a batch norm, whose buffers are sent too.
MODELS = {
    "MLP, 4 x 128": (128, 4, 0),
    "MLP, 4 x 256, batch norm": (256, 4, 1),
    "MLP, 8 x 1024": (1024, 8, 0),
}
LAUNCHES, ROUNDS, TURN = 3, 7, 0.4


def build():
    """Against the newest libtorch, which is that of tests/python."""
    what = "--package", "sconce-bench", "--features", "distributed", "--bin", "bench-distributed"
    env = os.environ | {"LIBTORCH": str(fetch())}
    output("cargo", "build", "--quiet", "--release", *what, env=env)


def launch(stack, name, model):
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    command = [*COMMANDS[name], f"file://{folder}/store", *map(str, model)]
    env = {key: value for key, value in os.environ.items() if key != "LIBTORCH"}
    env |= {"WORLD_SIZE": "2", "OMP_NUM_THREADS": "1"}
    env["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return [
        stack.enter_context(subprocess.Popen(command, env=env | {"RANK": rank}, **pipes))
        for rank in "01"
    ]


def ask(ranks, steps):
    """The seconds of a step on the slower rank, and the weights."""
    for rank in ranks:
        print(steps, file=rank.stdin, flush=True)
    (first, *weights), (second, *others) = (json.loads(rank.stdout.readline()) for rank in ranks)
    if weights != others:
        sys.exit("The two ranks' weights differ")
    return max(first, second) / max(steps, 1), weights


def distance(first, second):
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def race(model):
    seconds = {name: [] for name in COMMANDS}
    for _ in range(LAUNCHES):
        with ExitStack() as stack:
            groups = {name: launch(stack, name, model) for name in COMMANDS}
            _, initial = ask(groups["Python"], 0)
            (_, ours), (_, theirs) = (ask(ranks, 10) for ranks in groups.values())
            if distance(ours, theirs) > distance(theirs, initial) / 100:
                sys.exit(f"After ten steps the weights differ by {distance(ours, theirs)}")
            steps = max(1, round(TURN / ask(groups["Python"], 10)[0]))
            for turn in range(ROUNDS):
                for name in sorted(groups, reverse=turn % 2 == 1):
                    seconds[name].append(ask(groups[name], steps)[0])
    return seconds


def run():
    """Prints the figures. Returns sconce's time over Python's in each round, for each model."""
    build()
    print(f"\n{'a step on two ranks':<28}{'sconce':>10}{'Python':>10}   ratio (quartiles)")
    ratios = {}
    for name, model in MODELS.items():
        result = Result(name, race(model))
        ratios[name] = result.ratio("Python")
        times = "".join(f"{result.time(each) * 1e3:7.2f} ms" for each in COMMANDS)
        print(f"  {name:<26}{times}   {ratios[name]}", flush=True)
    return ratios


if __name__ == "__main__":
    run()
