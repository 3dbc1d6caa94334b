"""The benchmarks of running code. Each yields its goals, as (what, ratio, the most it may be)."""

import re
import statistics
import tempfile
from pathlib import Path

import distributed
from race import geometric_mean, race, race_to_start
from worker import Worker

SMALL_OPS = ["add", "mul_scalar", "add_", "view", "matmul", "cat", "unbind"]


def small(setup):
    """Small ops on 4x4 tensors, queries, and an op that fails."""
    contenders = setup.contenders() + setup.allocators()[:2]
    queries = ["shape", "numel", "dtype"]
    results = race([*SMALL_OPS, *queries, "failure"], contenders, launches=5, rounds=4, turn=0.01)
    print("\nsmall ops, geometric mean of sconce / this")
    means = {}
    for peer in contenders[1:]:
        means[peer.name] = geometric_mean([results[op].ratio(peer.name) for op in SMALL_OPS])
        print(f"  {peer.name:<32}{means[peer.name]}")
    yield "small ops / C++, geometric mean", means["C++"], 1.02
    worst = max(SMALL_OPS, key=lambda op: results[op].ratio("C++").median)
    yield f"the worst of them, {worst}", results[worst].ratio("C++"), 1.10
    for query in queries if "tch" in means else []:
        yield f"{query} / tch", results[query].ratio("tch"), 0.25
    yield "failure / C++", results["failure"].ratio("C++"), 2.0


def threads(setup):
    """The small ops while another thread reads and writes tensors of its own, a write through
    an alias, and four threads that each give one MLP 250 requests."""
    ours, cpp, *_ = setup.contenders()
    busy = [f"busy_{op}" for op in SMALL_OPS]
    writes = ["add_to_view", "busy_add_to_view"]
    results = race([*busy, *writes, "readers"], [ours, cpp], launches=7, rounds=5, turn=0.03)
    ratios = [results[op].ratio("C++") for op in busy]
    yield "small ops beside a busy thread / C++, geometric mean", geometric_mean(ratios), 1.03
    yield from ((f"{op} / C++", results[op].ratio("C++"), 1.25) for op in writes)
    yield "four readers of one model / C++", results["readers"].ratio("C++"), 1.0


def library(setup):
    """The same kernels as methods, and bound as a library's operators are."""
    methods = setup.contenders()[0]
    bound = methods.variant("bound", "bound")
    results = race(["mul", "sum_dim", "add_"], [methods, bound], launches=9, rounds=5, turn=0.01)
    for op, result in results.items():
        yield f"a library's {op} / the method", result.ratio(methods.name, bound.name), 1.15


def count_instructions(contender, steps=1000):
    with tempfile.TemporaryDirectory() as folder:
        callgrind = [
            "valgrind",
            "--quiet",
            "--tool=callgrind",
            f"--callgrind-out-file={folder}/out",
        ]
        callgrind += ["--toggle-collect=timed_loop", "--dump-after=timed_loop"]
        with Worker(contender, callgrind) as worker:
            for op in SMALL_OPS:
                worker.ask(op, steps)
        dumps = (Path(folder, f"out.{n + 1}").read_text() for n in range(len(SMALL_OPS)))
        return [int(re.search(r"^totals: (\d+)", dump, re.MULTILINE)[1]) / steps for dump in dumps]


def instructions(setup):
    """The instructions of the small ops, as callgrind counts them."""
    ours, cpp, tch, _ = setup.contenders()
    counts = {one.name: count_instructions(one) for one in (ours, setup.allocators()[0], cpp, tch)}
    print(f"\n{'instructions':<26}", *(f"{op:>10}" for op in SMALL_OPS), "  / C++")
    ratios = {}
    for name, row in counts.items():
        ratios[name] = [a / b for a, b in zip(row, counts["C++"], strict=True)]
        mean = statistics.geometric_mean(ratios[name])
        print(f"  {name:<24}", *(f"{count:10.0f}" for count in row), f"  {mean:.3f}")
    mean = statistics.geometric_mean(ratios["sconce"])
    yield "small ops' instructions / C++, geometric mean", mean, 1.02
    yield "the worst of them", max(ratios["sconce"]), 1.10


def large(setup):
    """64 MB from a slice, into a vector, and through five element-wise ops."""
    contenders = setup.contenders() + setup.allocators()
    results = race(["from_slice", "to_vec", "chain"], contenders, launches=2, rounds=4, turn=0.25)
    yield "64 MB from a slice / C++", results["from_slice"].ratio("C++"), 0.5
    yield "64 MB into a vector / C++", results["to_vec"].ratio("C++"), 1.0
    peer = results["chain"].fastest_peer()
    yield f"element-wise chain / {peer}", results["chain"].ratio(peer), 0.5


def model(work, contenders, goal, **sizes):
    result = race([work], contenders, **sizes)[work]
    peer = result.fastest_peer()
    yield f"{work} / {peer}", result.ratio(peer), goal
    yield f"{work}, peak memory / C++", result.peak("sconce") / result.peak("C++"), 1.1
    return result


def resnet(setup):
    """ResNet-18 at batch 16: inference, and a training step with SGD."""
    formats = [one.variant("channels-last", "channels-last") for one in setup.contenders()]
    contenders = setup.contenders() + setup.allocators() + formats
    turn = 0 if setup.device == "cpu" else 0.1
    for work, goal in ("resnet_inference", 1.0), ("resnet_training", 0.9):
        result = yield from model(work, contenders, goal, launches=1, rounds=7, turn=turn)
        peer = result.fastest_peer()
        yield f"{work}, channels-last / {peer}", result.ratio(peer, "sconce, channels-last"), 0.7


def gpt2(setup):
    """GPT-2 decoding 16 tokens after a prompt of 16, with a key-value cache."""
    contenders = setup.contenders() + setup.allocators()
    yield from model("gpt2_decoding", contenders, 1.0, launches=2, rounds=5, turn=0)


def mlp(setup):
    """A training step of a 64-128-128-10 perceptron at batch 32, with AdamW."""
    fused = setup.contenders()[-1].variant("fused AdamW", "fused")
    contenders = [*setup.contenders(), *setup.allocators(), fused]
    result = yield from model("mlp_training", contenders, 1.0, launches=3, rounds=5, turn=0.05)
    yield "mlp_training / Python", result.ratio("Python"), 0.5


def vae(setup):
    """A VAE's training step with distributions and AdamW: 64-128-8 at batch 32, and 784-400-20 at
    batch 128."""
    ours, *_, python = setup.contenders()
    contenders = [ours, python, python.variant("fused AdamW", "fused")]
    works = ["vae_training", "vae_mnist_training"]
    results = race(works, contenders, launches=3, rounds=5, turn=0.1)
    yield from (
        (f"{work} / Python", result.ratio("Python"), 0.6) for work, result in results.items()
    )


def transforms(setup):
    """That perceptron's gradients for each of 256 samples, and its Jacobian at 16 samples."""
    ours, *_, python = setup.contenders()
    results = race(["sample_gradients", "jacobian"], [ours, python], launches=3, rounds=5, turn=0.1)
    yield from (
        (f"{work} / Python", result.ratio("Python"), 1.0) for work, result in results.items()
    )


def autocast(setup):
    """One 512x512 layer, used 50 times under one autocast: forward, and with the backward pass."""
    ours, *_, python = setup.contenders()
    works = ["autocast_forward", "autocast_training"]
    results = race(works, [ours, python], launches=3, rounds=5, turn=0.1)
    yield from (
        (f"{work} / Python", result.ratio("Python"), 1.0) for work, result in results.items()
    )


def start(setup):
    """From starting the process to its first tensor."""
    yield "start / C++", race_to_start(setup.contenders(), rounds=17).ratio("C++"), 1.1


def churn(setup):
    """Resident memory over a long run of changing shapes, which another thread frees."""
    print("\nchurn: the most resident MB in each tenth of 20,000 tensors")
    peaks = {}
    for contender in setup.contenders()[0], setup.allocators()[0]:
        with Worker(contender) as worker:
            samples = [worker.ask("churn", 100) and worker.megabytes("VmRSS") for _ in range(200)]
        peaks[worker.name] = [max(samples[n : n + 20]) for n in range(0, 200, 20)]
        print(f"  {worker.name:<26}", *(f"{peak:5.0f}" for peak in peaks[worker.name]), flush=True)
    tenths = peaks["sconce"]
    yield "churn: memory, second half / first half", max(tenths[5:]) / max(tenths[:5]), 1.1


def ddp(_):
    """A training step on two ranks."""
    for name, ratio in distributed.run().items():
        yield f"two ranks / Python: {name}", ratio, 1.0
