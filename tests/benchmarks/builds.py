"""Times the generator and the builds."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time

from programs import ROOT, TARGET, VERSION, fetch, tch_environment


def measure(command, **options):
    """The seconds and the peak memory in MB of one run."""
    started = time.perf_counter()
    child = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def multiplied(text, times):
    """An ops file with each op `times` over, under other names."""
    head, entries = text.split("\nops:\n")
    copies = [entries]
    for copy in range(1, times):
        renamed = re.sub(
            r'^( +(?:- schema|"[\d.]+"): "_*i?[a-z0-9]+)',
            rf"\g<1>q{copy}",
            entries,
            flags=re.MULTILINE,
        )
        copies.append(
            re.sub(r"^(    rust: _*[a-z0-9]+)", rf"\g<1>q{copy}", renamed, flags=re.MULTILINE)
        )
    return f"{head}\nops:\n{''.join(copies)}"


def generate(folder):
    """`generate` into an empty folder, on ops.yaml and on ten times its ops, interleaved."""
    subprocess.run(["cargo", "build", "--quiet", "--package", "sconce-gen"], cwd=ROOT, check=True)
    runs = {1: [], 10: []}
    for attempt in range(3):
        for times, results in runs.items():
            ops, out = folder / f"{times}.yaml", folder / f"{times}-{attempt}"
            ops.write_text(multiplied((ROOT / "ops.yaml").read_text(), times))
            results.append(
                measure([TARGET / "debug/sconce-gen", "generate", "--ops", ops, "--out", out])
            )
    (seconds, memory), (more_seconds, more_memory) = (
        map(statistics.median, zip(*runs[n], strict=True)) for n in runs
    )
    print(f"generate: {seconds:.1f} s, {memory:.0f} MB")
    print(
        f"with ten times the ops: {more_seconds / seconds:.1f}x the time, {more_memory / memory:.1f}x the memory"
    )


def shim(folder):
    """Checking sconce-sys with an empty cache of shims, and again for a build that finds the shim cached."""
    libtorch = fetch()
    check = [
        "cargo",
        "check",
        "--quiet",
        "--package",
        "sconce-sys",
        "--target-dir",
        folder / "target",
    ]
    env = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
    # This builds the dependencies and the build script, and no shim.
    measure(check, env={**env, "DOCS_RS": "1"})
    # A change of LIBTORCH's text runs the build script again.
    cold, cached = (
        measure(check, env={**env, "LIBTORCH": f"{libtorch}{end}"})[0] for end in ("", "/")
    )
    print(
        f"sconce-sys with the shim to compile: {cold:.1f} s; with it cached: {cached:.1f} s ({cached / cold:.2f}x)"
    )


DEPENDENTS = {
    "sconce": (
        f'sconce = {{ path = "{ROOT}/crates/sconce" }}',
        "sconce::Tensor::must_ones([2, 2]).must_relu()",
    ),
    "tch": ('tch = "0.28"', "tch::Tensor::ones([2, 2], tch::kind::FLOAT_CPU).relu()"),
}


def cold_build(crate, dependency, tensor, env):
    """The seconds of a first release build, with libtorch and the crates' sources at hand."""
    (crate / "src").mkdir(parents=True)
    (crate / "src/main.rs").write_text(f'fn main() {{ println!("{{}}", {tensor}); }}')
    manifest = crate / "Cargo.toml"
    manifest.write_text(
        f'[package]\nname = "app"\nedition = "2024"\n[dependencies]\n{dependency}\n'
    )
    env = env | {"XDG_CACHE_HOME": str(crate / "cache")}
    measure(["cargo", "fetch", "--quiet", "--manifest-path", manifest])
    build = ["cargo", "build", "--quiet", "--release", "--manifest-path", manifest]
    seconds, _ = measure([*build, "--target-dir", crate / "target"], env=env)
    measure([crate / "target/release/app"], env=env)
    shutil.rmtree(crate)
    return seconds


def dependent(folder):
    """A first release build of a small program; the median of three of each, taking turns."""
    env = tch_environment(fetch(VERSION))
    runs = [
        [cold_build(folder / name, *DEPENDENTS[name], env) for name in DEPENDENTS] for _ in range(3)
    ]
    ours, theirs = map(statistics.median, zip(*runs, strict=True))
    print("runs:", ", ".join(f"{a:.1f} s and {b:.1f} s" for a, b in runs))
    print(f"cold build: sconce {ours:.0f} s, tch {theirs:.0f} s: {ours / theirs:.3f}x (goal 0.5x)")
