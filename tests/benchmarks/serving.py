"""Exported programs beside ONNX Runtime, OpenVINO and llama.cpp, and the matrix products of `Fastest`."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from programs import TARGET, WORKERS, Contender, output
from race import geometric_mean, race
from worker import Worker

# A model of `workers/served_models.py`, and the name of its requests.
WORKS = ["tiny_1", "wide_512", "chain_1024", "minilm_1", "minilm_8", "minilm_varied", "resnet_1"]
WORKS += ["resnet_16", "mobilenet_1", "convnext_1", "vit_1", "whisper_1", "lstm_1", "gru_16"]
WORKS += ["unet_1", "encoder_4", "vocoder_varied", "distilgpt2_varied"]
ONNX, OPENVINO, LLAMA = "ONNX Runtime", "OpenVINO", "llama.cpp"
MODELS = TARGET / "bench/models"
# The peers' threads spin for longer than OpenMP's.
SIZES = {"launches": 1, "rounds": 7, "turn": 0.15, "pause": 0.08}
# Rows, inputs and outputs; a batch comes before them. They lie on both sides of each limit in `matmul.cpp`.
SHAPES = [
    "1_4096_4096",
    "7_768_3072",
    "8_768_768",
    "24_128_128",
    "8_4096_4096",
    "32_64_256",
    "32_384_384",
]
SHAPES += ["128_128_256", "128_768_768", "1024_384_1536", "65536_8_8", "8_65536_8", "4096_1024_8"]
SHAPES += ["1024_8_1024", "96_128_32_128", "96_128_128_32", "8192_8_8_8", "2_128_128_128"]
SHAPES += ["1024_16_16_16"]


@dataclass(frozen=True)
class Contenders:
    ours: Contender
    onnx: Contender
    openvino: Contender
    llama: Contender
    python: Contender


def contenders(setup):
    """Builds the worker, and exports the models unless that is done."""
    what = "--package", "sconce-bench", "--features", "serving", "--bin", "bench-serving"
    loaded = setup.env | {"LIBTORCH": str(setup.libtorch)}
    build = "cargo", "build", "--quiet", "--release", "--target-dir", TARGET / "bench"
    output(*build, *what, env=os.environ | loaded)
    packages = [output(f"tests/{folder}/packages") for folder in ("models", "benchmarks")]
    env = setup.env | {"PYTHONPATH": ":".join(packages)}
    MODELS.mkdir(parents=True, exist_ok=True)
    files = [f"{work.split('_')[0]}.pt2" for work in WORKS]
    for script, needed in ("models", files), ("decoder", ["smollm2-int8.gguf"]):
        if not all((MODELS / file).exists() for file in needed):
            output(setup.python, WORKERS / f"export_{script}.py", MODELS, env=os.environ | env)
    peer = setup.python, WORKERS / "serving_peer.py", MODELS
    return Contenders(
        Contender("sconce", (TARGET / "bench/release/bench-serving", MODELS), loaded),
        Contender(ONNX, (*peer, "onnx"), env),
        Contender(OPENVINO, (*peer, "openvino"), env),
        Contender(LLAMA, (setup.python, WORKERS / "serving_llama.py", MODELS), env),
        Contender("Python", (*peer, "python"), env),
    )


def against_the_fastest(what, results, mean, worst):
    """Each work's ratio to its fastest peer, after their geometric mean."""
    ratios = {}
    for work, result in results.items():
        peer = min(result.seconds.keys() - {"sconce"}, key=result.time)
        ratios[f"  {work} / {peer}"] = result.ratio(peer)
    yield f"{what}, geometric mean", geometric_mean(ratios.values()), mean
    yield from ((name, ratio, worst) for name, ratio in ratios.items())


def serving(setup):
    """Optimized programs in float32 beside both peers."""
    each = contenders(setup)
    results = race(WORKS, [each.ours, each.onnx, each.openvino], **SIZES)
    yield from against_the_fastest("float32", results, 0.85, 1.15)


def serving_avx2(setup):
    """The same beside OpenVINO, both held to AVX2. ONNX Runtime has no such setting."""
    each = contenders(setup)
    pair = [it.with_variables(ONEDNN_MAX_CPU_ISA="AVX2") for it in (each.ours, each.openvino)]
    yield from against_the_fastest("float32 on AVX2", race(WORKS, pair, **SIZES), 0.85, 1.15)


def serving_narrow(setup):
    """In bfloat16 beside OpenVINO's, and in int8 beside ONNX Runtime's."""
    each = contenders(setup)
    if "avx512_bf16" in Path("/proc/cpuinfo").read_text():
        pair = [each.ours.flagged("bf16"), each.openvino.flagged("bf16")]
        results = race(WORKS, pair, tolerance=0.03, **SIZES)
        yield from against_the_fastest("bfloat16", results, 0.95, 1.25)
    else:
        print("\nThis processor has no bfloat16.")

    pair = [each.ours.flagged("int8"), each.onnx.flagged("int8")]
    for work, result in race(["minilm_8", "minilm_1"], pair, tolerance=0.05, **SIZES).items():
        yield f"{work} in int8 / {ONNX}'s int8", result.ratio(ONNX), 1.0
    with Worker(pair[0]) as worker:
        cosine = worker.ask("minilm_8_cosine", 0)[1]
    yield f"  100 x (1 - the least cosine, {cosine:.4f})", 100 * (1 - cosine), 1.0


def serving_plain(setup):
    """Optimized programs beside the loaded ones, and those beside eager Python."""
    each = contenders(setup)
    plain = each.ours.variant("plain", "plain")
    results = race(WORKS, [each.ours, plain], **SIZES | {"rounds": 3, "pause": 0.02})
    yield from against_the_fastest("optimized", results, 1.0, 1.02)
    works = ["minilm_8", "resnet_1", "resnet_16", "vit_1"]
    for work, result in race(works, [each.ours.flagged("plain"), each.python], **SIZES).items():
        yield f"{work}, not optimized / Python", result.ratio("Python"), 1.0


def serving_decoder(setup):
    """SmolLM2 with a static cache beside llama.cpp, with as many bits: a token, and a prompt."""
    each = contenders(setup)
    for precision, token in ("float32", 1.0), ("bf16", 0.9), ("int8", 0.8):
        pair = [each.ours.flagged(precision), each.llama.flagged(precision)]
        results = race(["smollm2_token", "smollm2_prompt"], pair, tolerance=0.05, **SIZES)
        for (work, result), goal in zip(results.items(), (token, 0.75), strict=True):
            yield f"{work} in {precision} / {LLAMA}", result.ratio(LLAMA), goal


def serving_quality(setup):
    """What int8 does to two language models, on a text of 128 tokens."""
    with Worker(contenders(setup).ours.flagged("int8")) as worker:
        for model in "smollm2", "distilgpt2":
            figure = worker.ask(f"{model}_story_perplexity", 0)[1]
            yield f"{model} in int8, perplexity / float32's", figure, 1.03
        figure = worker.ask("smollm2_story_divergence", 0)[1]
        yield "smollm2 in int8, 100 x KL divergence", 100 * figure, 1.0


def tracing(setup):
    """Models that are traced in Rust beside the same from Python, and how tracing grows with the ops."""
    ours = contenders(setup).ours
    pair = [ours.flagged("traced"), ours.variant("exported")]
    for work, result in race(["resnet_1", "encoder_4"], pair, **SIZES | {"launches": 2}).items():
        yield f"{work}, traced / exported", result.ratio(pair[1].name), 1.05
    few, many = race(["trace_300", "trace_3000"], [ours], launches=1, rounds=3, turn=0).values()
    yield "tracing and saving ten times the ops", many.time("sconce") / few.time("sconce"), 12


def serving_crowded(setup):
    """Beside one busy process."""
    each = contenders(setup)
    works = ["minilm_1", "minilm_8", "mobilenet_1", "resnet_1"]
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            results = race(works, [each.ours, each.onnx], **SIZES | {"turn": 0.6, "rounds": 5})
        finally:
            busy.kill()
    yield from against_the_fastest("beside a busy process", results, 1.5, 1.5)


def peak(contender, work):
    """What loading and serving add to the peak of the runtime alone."""
    with Worker(contender) as worker:
        worker.ask("start", 1)
        before = worker.megabytes("VmRSS")
        worker.ask(work, 1)
        return worker.megabytes("VmHWM") - before


def serving_memory(setup):
    """Peak memory, from the file to the last request. MiniLM gets 1,000 of varying length."""
    each = contenders(setup)
    print(f"\n{'peak MB':<22}{'sconce':>8}{ONNX:>16}")
    for work in "minilm_8_lengths", "resnet_16", "vit_1", "whisper_1", "vocoder_varied":
        figures = peak(each.ours.flagged("into"), work), peak(each.onnx, work)
        print(f"  {work:<20}{figures[0]:8.0f}{figures[1]:16.0f}", flush=True)
        yield f"{work}, peak memory / {ONNX}", figures[0] / figures[1], 1.1


def serving_shapes(setup):
    """The peak memory that four threads add, when each gives an MLP 1 to 512 rows."""
    ours = contenders(setup).ours
    for work in "tiny_512", "wide_512":
        for flags in ["float32"], ["int8"], ["plain", "fastest"]:
            with Worker(ours.flagged(*flags)) as worker:
                worker.ask(work, 1)
                before = worker.megabytes("VmRSS")
                worker.ask(f"{work}_each", 1)
                added = worker.megabytes("VmHWM") - before
            yield f"{work}, {' '.join(flags)}: MB added / 100", added / 100, 1.0


def fastest(setup):
    """`MatmulBackend::Fastest` in a training step of MiniLM's shape, in decoding, and in single products."""
    default, cpp, _, python = setup.contenders()
    pair = [default.flagged("fastest"), default.variant("default")]
    [result] = race(["minilm_training"], [*pair, python], launches=1, rounds=9, turn=0).values()
    yield "minilm_training with Fastest / Python", result.ratio("Python"), 0.65
    [result] = race(["gpt2_decoding"], [pair[0], cpp], launches=2, rounds=5, turn=0).values()
    yield "gpt2_decoding with Fastest / C++", result.ratio("C++"), 0.5
    works = [("linear_" if it.count("_") == 2 else "bmm_") + it for it in SHAPES]
    results = race(works, pair, launches=2, rounds=5, turn=0.03)
    worst = max(works, key=lambda work: results[work].ratio(pair[1].name).median)
    yield f"the worst product / default, {worst}", results[worst].ratio(pair[1].name), 1.05
