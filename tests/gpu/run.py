"""Runs sconce's tests and benchmarks on this machine's GPU, with this Python's PyTorch.

LIBTORCH may name another libtorch to test than that one.
"""

import argparse
import contextlib
import importlib.util
import os
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

# The tests leave the rest of the time to the benchmarks.
SECONDS, SECONDS_FOR_TESTS = 470, 240
BENCHMARKS = ["small", "resnet", "gpt2", "mlp"]


@dataclass(frozen=True)
class Job:
    name: str
    command: list[str]
    # What it prints if it has run.
    proof: str


@dataclass(frozen=True)
class Outcome:
    job: Job
    verdict: str
    seconds: float
    text: str


def unpack(folder: Path) -> None:
    with zipfile.ZipFile(Path(__file__).parent) as archive:
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, folder), entry.external_attr >> 16)
    (folder / "target/tmp").mkdir()


def tests(folder: Path) -> Iterator[Job]:
    """Those that are ignored, since they need a GPU. The programs with one long test go first."""
    found, left_out = [], ["simulated::"]
    if "SCONCE_TEST_SIMULATED" in os.environ:
        lines = (folder / "tests/gpu/real-only.txt").read_text().splitlines()
        left_out = [line for line in lines if line[:1].isalpha()]
    for program in sorted((folder / "target/debug/deps").iterdir()):
        # Its other ignored tests need packages instead.
        only = ["gpu"] if program.name == "export" else []
        listed = [program, "--list", "--ignored", "--format=terse", *only]
        lines = subprocess.check_output(listed, text=True).splitlines()
        if not lines:
            sys.exit(f"`{program.name}` has no test for a GPU")
        found.append((program, [line.removesuffix(": test") for line in lines]))
    for program, names in sorted(found, key=lambda it: len(it[1])):
        for name in (it for it in names if not any(part in it for part in left_out)):
            command = [str(program), "--exact", name, "--ignored", "--nocapture"]
            yield Job(f"{program.name}::{name}", command, " 1 passed")


def benchmarks(folder: Path) -> Iterator[Job]:
    workers = folder / "target/workers"
    bench = [sys.executable, str(folder / "tests/benchmarks"), "--device=cuda"]
    bench += [f"--programs={workers}", f"--libtorch={os.environ['LIBTORCH']}"]
    # Python cannot use the simulated GPU, whose times mean nothing anyway.
    is_real = "SCONCE_TEST_SIMULATED" not in os.environ
    for name in BENCHMARKS if workers.exists() and is_real else []:
        yield Job(f"bench::{name}", [*bench, name], "ratio (quartiles)")


def run(job: Job, deadline: float) -> Outcome:
    started = time.monotonic()
    if started >= deadline:
        return Outcome(job, "NO TIME", 0, "")
    with tempfile.TemporaryFile("w+", errors="replace") as said:
        process = subprocess.Popen(job.command, stdout=said, stderr=said, start_new_session=True)
        try:
            verdict = "FAILED" if process.wait(deadline - started) else "ok"
        except subprocess.TimeoutExpired:
            verdict = "NO TIME"
        finally:
            # Its ranks and oracles too.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        said.seek(0)
        text = said.read()
    if verdict == "ok" and job.proof not in text:
        verdict = "FAILED"
    return Outcome(job, verdict, time.monotonic() - started, text)


def run_all(jobs: list[Job], at_once: int, deadline: float, log: TextIO) -> list[Outcome]:
    def report(job: Job) -> Outcome:
        outcome = run(job, deadline)
        line = f"{outcome.verdict:<8}{outcome.seconds:4.0f} s  {job.name}\n"
        print(line, end="", flush=True)
        print(f"=== {line}{outcome.text}\n", end="", file=log, flush=True)
        return outcome

    with ThreadPoolExecutor(at_once) as pool:
        return list(pool.map(report, jobs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", help="run only what has one of these in its name")
    add("--log", default="sconce-gpu.log", help="the file for all output (%(default)s)")
    arguments = parser.parse_args()
    started = time.monotonic()
    torch = importlib.util.find_spec("torch")
    if not torch or not torch.origin:
        sys.exit(f"{sys.executable} has no PyTorch")

    def chosen(jobs: Iterator[Job]) -> list[Job]:
        return [it for it in jobs if any(word in it.name for word in arguments.words or [""])]

    with tempfile.TemporaryDirectory() as name, open(arguments.log, "w") as log:
        folder = Path(name)
        unpack(folder)
        os.environ.update(
            LIBTORCH=os.environ.get("LIBTORCH") or str(Path(torch.origin).parent),
            SCONCE_TEST_CHECKOUT=name,
            SCONCE_TEST_PYTHON=sys.executable,
            GLOO_SOCKET_IFNAME="lo",
        )
        at_once = max(1, len(os.sched_getaffinity(0)) // 2)
        outcomes = run_all(chosen(tests(folder)), at_once, started + SECONDS_FOR_TESTS, log)
        outcomes += run_all(chosen(benchmarks(folder)), 1, started + SECONDS, log)
        failed = [it.job.name for it in outcomes if it.verdict != "ok"]
        summary = f"{len(outcomes) - len(failed)} passed, {len(failed)} failed"
        summary += f" in {time.monotonic() - started:.0f} s"
        print("", summary, *failed, sep="\n", file=log)
    print("", summary, *failed, f"The output is in {arguments.log}.", sep="\n")
    sys.exit(bool(failed) or not outcomes)


main()
