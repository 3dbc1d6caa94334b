"""Measures sconce beside C++, tch and Python, on one libtorch. See docs/performance.md."""

import argparse
import tempfile
from pathlib import Path

import builds
import goals
import kernels
import serving
from programs import Setup
from race import Ratio

ON_ANY_DEVICE = [goals.small, goals.large, goals.resnet, goals.gpt2, goals.mlp, goals.start]
ON_THE_CPU = [serving.fastest]
ON_THE_CPU += [goals.threads, goals.library, goals.instructions, goals.churn, goals.ddp]
BESIDE_PYTHON = [goals.transforms, serving.serving, serving.serving_avx2, serving.serving_narrow]
BESIDE_PYTHON += [serving.serving_plain, serving.serving_decoder, serving.serving_crowded]
BESIDE_PYTHON += [
    serving.tracing,
    serving.serving_quality,
    serving.serving_memory,
    serving.serving_shapes,
]
BESIDE_PYTHON += [goals.autocast, goals.vae, kernels.kernels]
RUNS = {run.__name__: run for run in ON_ANY_DEVICE + ON_THE_CPU + BESIDE_PYTHON}
OTHERS = {
    "dependent": builds.dependent,
    "generate": builds.generate,
    "shim": builds.shim,
}


def parse():
    parser = argparse.ArgumentParser("tests/bench", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"by default all: {', '.join(RUNS | OTHERS)}")
    add("--device", choices=["cpu", "cuda"], default="cpu", help="cuda uses this Python's PyTorch")
    add("--libtorch", type=Path, metavar="FOLDER", help="another libtorch for the workers")
    add("--build-into", type=Path, metavar="FOLDER", help="only build the workers")
    add("--programs", type=Path, metavar="FOLDER", help="run the workers that were built there")
    arguments = parser.parse_args()
    known = [*RUNS, *OTHERS] if arguments.device == "cpu" else [r.__name__ for r in ON_ANY_DEVICE]
    for name in set(arguments.names) - set(known):
        parser.error(
            f"`{name}` is no benchmark on {arguments.device}. These are: {', '.join(known)}"
        )
    arguments.names = arguments.names or known
    return arguments


def summarize(rows):
    print(f"\n{'sconce':<50}{'ratio (quartiles)':<22}goal")
    for what, ratio, most in rows:
        value, text = (
            (ratio.median, str(ratio)) if isinstance(ratio, Ratio) else (ratio, f"{ratio:.2f}")
        )
        print(f"  {what:<48}{text:<22}{most:<6}{'met' if round(value, 2) <= most else 'MISSED'}")
    print(flush=True)


def main():
    arguments = parse()
    if runs := [RUNS[name] for name in arguments.names if name in RUNS]:
        folder = arguments.programs or arguments.build_into
        setup = Setup(arguments.device, folder and folder.resolve(), arguments.libtorch)
        if not arguments.programs:
            setup.build(peers=not set(runs) <= set(BESIDE_PYTHON))
        if arguments.build_into:
            return
        print(f"{setup.device}, {setup.env['OMP_NUM_THREADS']} threads, {setup.libtorch}")
        summarize([row for run in runs for row in run(setup)])
    for name in filter(OTHERS.get, arguments.names):
        with tempfile.TemporaryDirectory() as folder:
            OTHERS[name](Path(folder))


main()
