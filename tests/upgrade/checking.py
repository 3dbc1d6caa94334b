"""Tests a checkout against the libtorch in LIBTORCH: `check VERDICT VERSION RELEASES [OVERLOAD...]`.

RELEASES are the listed ones, with commas. The overloads are new or changed in this release. It
fails if a feature does not run, and writes all other findings to VERDICT, as JSON. It leaves the
checkout without its checks, so it is only for the copy that `cargo gen upgrade` makes.
"""

import json
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import survey

TARGET = Path(os.environ["CARGO_TARGET_DIR"])
SWEEP, REPLAY = TARGET / "debug/sweep", TARGET / "debug/replay"
MODELS, FATAL = "tests/sweep/models.txt", "tests/sweep/fatal.txt"
COMPARED = Path("tests/conformance/compared.txt")
# Without these, sconce's guard of sparse results refuses the same calls, whatever libtorch does.
GUARDED = {"bsc", "bsr", "compressed", "coo", "csc", "csr", "sizes"}
STARTED = time.monotonic()


@dataclass
class Findings:
    # The overloads that nothing has spoken against so far.
    passed: set[str]
    # What must be done before a release, and what else is left.
    blocking: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)


def step(title: str) -> None:
    print(f"upgrade: {title} ({time.monotonic() - STARTED:.0f} s into the tests)", file=sys.stderr)


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def attempt(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """Without its warnings, of which libtorch prints hundreds."""
    return subprocess.run(command, text=True, errors="replace", capture_output=True, check=False)


def names(ops: set[str]) -> str:
    return ", ".join(f"`{op}`" for op in sorted(ops))


def family(overload: str) -> str:
    base = overload.partition(".")[0]
    return base if base.startswith("__") else base.removesuffix("_")


def failures(report: str) -> list[tuple[str, str, str]]:
    """The overload, the cause and the call of each that the sweep has printed."""
    found = re.findall(r"^# (.*)\n(([\w.]+)(?: \w+=.*)?)$", report, re.MULTILINE)
    return [(overload, cause, call) for cause, call, overload in found]


def run_features() -> None:
    test = ["cargo", "test", "--package=sconce", "--features=distributed,export,func,profiler"]
    subprocess.check_call([*test, "--test=every_feature"], stdout=sys.stderr)


def compare(findings: Findings, is_newest: bool, safe: set[str]) -> None:
    """The newest release has all its ops compared, since one may change under the same schema."""
    ops = set(findings.passed)
    if not is_newest and not ops:
        return
    only, cases = [] if is_newest else sorted(ops), TARGET / "cases.msgpack"
    bases = {op.partition(".")[0] for op in only}
    recorded = attempt("tests/python", "tests/conformance/record", cases, *bases)
    if recorded.returncode:
        cause = recorded.stderr.strip().rpartition("\n")[2]
        findings.blocking.append(f"Mend tests/conformance/record, which fails: {cause}")
        return findings.passed.clear()
    replayed = attempt(REPLAY, cases, *only)
    if replayed.returncode not in (0, 1):
        last = attempt(REPLAY, "--verbose", cases, *only).stdout.strip().rpartition("\n")[2]
        findings.blocking.append(f"Find out why the comparison with PyTorch stops in {last}")
        return findings.passed.clear()
    report = replayed.stdout
    mismatch = r"^MISMATCH.* first (([\w.]+)\(.*)\n +(.*)"
    for call, op, how in re.findall(mismatch, report, re.MULTILINE):
        findings.passed.discard(op)
        findings.blocking.append(f"Make `{op}` agree with PyTorch: {how}\nin {call:.300}")
    for reason, listed in re.findall(r"^not compared \((.*)\): (.*)", report, re.MULTILINE):
        findings.passed -= set(listed.split())
        if missed := safe & ops & set(listed.split()):
            findings.others.append(
                f"Write a case in tests/conformance/record/written for {names(missed)}: {reason}"
            )
    for line in re.findall(r"^conformance: (no case shows.*)", report, re.MULTILINE):
        findings.blocking.append(f"Update tests/conformance/src/differences.rs: {line}")
    count, pinned = int(re.findall(r"values compared for (\d+)", report)[0]), COMPARED.read_text()
    if is_newest and count >= int(pinned):
        findings.files[str(COMPARED)] = f"{count}\n"
    elif is_newest:
        findings.blocking.append(
            f"Only {count} overloads are compared with PyTorch, of {int(pinned)} before. If the "
            f"release has removed the others, lower the number in {COMPARED}."
        )


def sweep(findings: Findings, ops: set[str]) -> None:
    """Searches the families of the safe `ops`, and replays every call that was ever fatal."""
    deaths = failures(attempt(SWEEP, "replay", FATAL).stdout)
    for route in ([], ["--through", "graph", "--facts"]) if ops else []:
        search = attempt(SWEEP, "search", MODELS, "--calls", "3000", *route, *map(family, ops))
        idle = re.search(r"^# only errors from: (.*)", search.stdout, re.MULTILINE)
        if not idle:
            findings.blocking.append(f"Mend the sweep, which fails: {search.stderr[-300:]}")
            return findings.passed.clear()
        deaths += failures(search.stdout)
        if not route and (unknown := ops & set(idle[1].split())):
            findings.passed -= unknown
            findings.others.append(
                f"No working call is known of {names(unknown)}; add one to {MODELS}."
            )
    for op, (cause, call) in {op: rest for op, *rest in reversed(deaths)}.items():
        findings.passed.discard(op)
        findings.blocking.append(
            f"Give `{op}` a `check` or a fact, for the sweep has found: {cause}\nin {call}"
        )


def find_unneeded_checks(findings: Findings) -> None:
    """Builds without the checks, and names those of whose ops no fatal call dies any more."""
    ops, kept = Path("ops.yaml"), []
    families, op = defaultdict(set), ""
    for line in ops.read_text().splitlines(keepends=True):
        op = next(iter(re.findall(r'^  - schema: "([\w.]+)', line)), op)
        if not line.startswith("    check: "):
            kept.append(line)
            continue
        for check in re.findall(r"(\w+)\(", line):
            families[check].add(family(op))
    ops.write_text("".join(kept))
    run("cargo", "gen", "generate")
    run("tests/dispatch/build", "sconce-sweep")
    tried = {family(line.split()[0]) for line in Path(FATAL).read_text().splitlines() if line}
    # Only a graph reaches the `unsafe` ops, and only a method takes a storage.
    routes = [], ["--through", "graph"]
    report = "".join(attempt(SWEEP, "replay", FATAL, *route).stdout for route in routes)
    fatal = {family(op) for op, cause, _ in failures(report) if cause != "Succeeded"}
    spare = {check for check, ops in families.items() if ops & tried and not ops & fatal} - GUARDED
    if not fatal:
        findings.blocking.append("Mend the sweep: with no checks, it still sees no call die.")
    elif spare:
        findings.others.append(
            f"This release may no longer need the checks {names(spare)}: without them no call in "
            f"{FATAL} dies. An older release may."
        )


def main(verdict: str, version: str, listed: str, *changed: str) -> None:
    releases, release = listed.split(","), ".".join(version.split(".")[:2])
    position = releases.index(release)
    is_newest = position == len(releases) - 1
    os.environ.update(SCONCE_TEST_RELEASE=release, GLOO_SOCKET_IFNAME="lo")
    if not is_newest:
        os.environ["SCONCE_TEST_TORCH"] = version
    findings = Findings(set(changed))

    step("running each feature")
    run_features()
    step("looking for what schemas do not show")
    torch = Path(run("tests/python", "-c", "import torch; print(torch.__path__[0])").strip())
    libtorch = Path(os.environ["LIBTORCH"])

    def older() -> Path:
        return Path(run("cargo", "gen", "fetch", releases[max(position - 1, 0)]).strip())

    findings.blocking += survey.everything(Path(), libtorch, torch, release, older)
    step("building the conformance test and the sweep")
    run("tests/dispatch/build", "sconce-conformance", "--package", "sconce-sweep")
    safe = set(changed) & set(run(SWEEP, "safe-ops").split())
    step("comparing with PyTorch")
    compare(findings, is_newest, safe)
    step("sweeping")
    sweep(findings, safe)
    step("replaying the fatal calls without the checks")
    find_unneeded_checks(findings)
    step("done")
    Path(verdict).write_text(json.dumps(vars(findings), default=sorted))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
