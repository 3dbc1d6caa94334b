"""Exported programs beside ONNX Runtime and eager Python, and the matrix products of `Fastest`."""

import os
import time
from pathlib import Path

from programs import TARGET, WORKERS, Contender, output
from race import geometric_mean, race
from worker import Worker

WORKS = ["minilm_8", "resnet_1", "resnet_16", "vit_1"]
ONNX = "ONNX Runtime"
MODELS = TARGET / "bench/models"
# Rows, inputs and outputs; a batch comes before them. They lie on both sides of each limit in `matmul.cpp`.
SHAPES = ["1_4096_4096", "7_768_3072", "8_768_768", "8_4096_4096", "32_64_256", "32_384_384"]
SHAPES += ["128_128_256", "128_768_768", "1024_384_1536", "65536_8_8", "8_65536_8", "4096_1024_8"]
SHAPES += ["1024_8_1024", "96_128_32_128", "96_128_128_32", "8192_8_8_8", "2_128_128_128"]
SHAPES += ["1024_16_16_16"]


def contenders(setup):
    """Builds the worker, and exports the models unless that is done."""
    what = "--package", "sconce-bench", "--features", "serving", "--bin", "bench-serving"
    loaded = setup.env | {"LIBTORCH": str(setup.libtorch)}
    build = "cargo", "build", "--quiet", "--release", "--target-dir", TARGET / "bench"
    output(*build, *what, env=os.environ | loaded)
    packages = [output(f"tests/{folder}/packages") for folder in ("models", "benchmarks")]
    env = setup.env | {"PYTHONPATH": ":".join(packages)}
    if not all((MODELS / f"{work}.npz").exists() for work in ("tiny_512", "vit_1")):
        MODELS.mkdir(parents=True, exist_ok=True)
        output(setup.python, WORKERS / "export_models.py", MODELS, env=os.environ | env)
    return (
        Contender("sconce", (TARGET / "bench/release/bench-serving", MODELS), loaded),
        Contender(ONNX, (setup.python, WORKERS / "serving_onnx.py", MODELS), env),
        Contender("Python", (setup.python, WORKERS / "serving_python.py", MODELS), env),
    )


def serving(setup):
    """Optimized programs in each precision beside ONNX Runtime, and plain ones beside Python."""
    ours, onnx, python = contenders(setup)
    # ONNX Runtime's threads spin for longer than OpenMP's.
    sizes = {"launches": 2, "rounds": 6, "turn": 0.3, "pause": 0.1}
    results = race(WORKS, [ours, onnx], **sizes)
    ratios = [results[work].ratio(ONNX) for work in WORKS]
    yield f"float32 / {ONNX}, geometric mean", geometric_mean(ratios), 1.0
    yield from ((f"  {work}", ratio, 1.1) for work, ratio in zip(WORKS, ratios, strict=True))

    if "avx512_bf16" in Path("/proc/cpuinfo").read_text():
        results = race(WORKS, [ours.flagged("bf16"), onnx], tolerance=0.02, **sizes)
        ratios = [results[work].ratio(ONNX) for work in WORKS]
        yield f"bfloat16 / {ONNX}'s float32, mean", geometric_mean(ratios), 0.7
        yield from ((f"  {work}", ratio, 0.7) for work, ratio in zip(WORKS, ratios, strict=True))
    else:
        print("\nThis processor has no bfloat16.")

    results = race(WORKS[:1], [ours.flagged("int8"), onnx.flagged("int8")], tolerance=0.05, **sizes)
    yield f"minilm_8 in int8 / {ONNX}'s int8", results["minilm_8"].ratio(ONNX), 1.2
    with Worker(ours.flagged("int8")) as worker:
        cosine = worker.ask("minilm_8_cosine", 0)[1]
    yield f"  100 x (1 - the least cosine, {cosine:.4f})", 100 * (1 - cosine), 1.0

    results = race(WORKS, [ours.flagged("plain"), python], **sizes | {"launches": 1})
    for work in WORKS:
        yield f"{work}, not optimized / Python", results[work].ratio("Python"), 1.0


def resident(contender, work):
    """What serving adds to the runtime alone, once what was freed in loading has gone back."""
    with Worker(contender) as worker:
        worker.ask("start", 1)
        before, end = worker.megabytes("VmRSS"), time.monotonic() + 12
        while time.monotonic() < end:
            worker.ask(work, 1)
        return worker.megabytes("VmRSS") - before


def serving_memory(setup):
    """Resident memory while an optimized program is served."""
    ours, onnx, _ = contenders(setup)
    print(f"\n{'resident MB':<16}{'sconce':>8}{ONNX:>16}")
    for work in WORKS:
        figures = resident(ours, work), resident(onnx, work)
        print(f"  {work:<14}{figures[0]:8.0f}{figures[1]:16.0f}", flush=True)
        yield f"{work}, resident memory / {ONNX}", figures[0] / figures[1], 1.1


def serving_shapes(setup):
    """The peak memory that four threads add, when each gives an MLP 1 to 512 rows."""
    ours, *_ = contenders(setup)
    for work in "tiny_512", "wide_512":
        for flags in ["float32"], ["int8"], ["plain", "fastest"]:
            with Worker(ours.flagged(*flags)) as worker:
                worker.ask(work, 1)
                before = worker.megabytes("VmRSS")
                worker.ask(f"{work}_each", 1)
                added = worker.megabytes("VmHWM") - before
            yield f"{work}, {' '.join(flags)}: MB added / 100", added / 100, 1.0


def fastest(setup):
    """`MatmulBackend::Fastest` in a training step of MiniLM's shape, and in single products."""
    default, *_, python = setup.contenders()
    pair = [default.flagged("fastest"), default.variant("default")]
    [result] = race(["minilm_training"], [*pair, python], launches=1, rounds=9, turn=0).values()
    yield "minilm_training with Fastest / Python", result.ratio("Python"), 0.65
    works = [("linear_" if it.count("_") == 2 else "bmm_") + it for it in SHAPES]
    results = race(works, pair, launches=2, rounds=5, turn=0.03)
    worst = max(works, key=lambda work: results[work].ratio(pair[1].name).median)
    yield f"the worst product / default, {worst}", results[worst].ratio(pair[1].name), 1.05
