"""Builds the GPU's tests and benchmarks into one archive, and runs it or leaves that to you."""

import argparse
import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from programs import ROOT, TARGET, Setup, fetch, output

BUILT = TARGET / "gpu"
TESTS = {
    "sconce": ["cuda", "distributed", "export"],
    "sconce-nn": ["layers", "training"],
}
FEATURES = "sconce/distributed,sconce/export,sconce/func,sconce/profiler"
# What the tests and benchmarks run beside their programs.
SCRIPTS = ["tests/python", "tests/benchmarks/*.py", "tests/gpu/*.txt"]
SCRIPTS += [f"crates/{it}/tests/*.py" for it in TESTS]


def test_programs(libtorch: Path) -> Iterator[tuple[str, Path]]:
    command = ["cargo", "test", "--locked", "--no-run", "--message-format=json-render-diagnostics"]
    command += ["--target-dir", str(BUILT), "--features", FEATURES]
    for package, tests in TESTS.items():
        command += [f"--package={package}", *(f"--test={test}" for test in tests)]
    small = {"CARGO_PROFILE_DEV_DEBUG": "false", "CARGO_PROFILE_TEST_STRIP": "symbols"}
    env = os.environ | small | {"LIBTORCH": str(libtorch)}
    for message in map(json.loads, output(*command, env=env).splitlines()):
        if message.get("executable") and message["target"]["kind"] == ["test"]:
            yield message["target"]["name"], Path(message["executable"])


def pack(libtorch: Path, archive: Path, has_benchmarks: bool) -> None:
    """The archive is laid out as the checkout is, so the tests find their files."""
    files = {f"target/debug/deps/{name}": path for name, path in test_programs(libtorch)}
    if has_benchmarks:
        setup = Setup("cuda", BUILT / "workers", libtorch)
        setup.build(peers=True)
        files |= {f"target/workers/{name}": setup.folder / name for name in ("sconce", "cpp")}
    scripts = output("git", "ls-files", "--cached", "--others", "--exclude-standard", *SCRIPTS)
    files |= {name: ROOT / name for name in scripts.splitlines()}
    files["__main__.py"] = ROOT / "tests/gpu/run.py"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, path in files.items():
            packed.write(path, name)
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("tests/cuda", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "python",
        nargs="?",
        default="python3",
        help="has a CUDA build of a listed release, as the libtorch under test and as the oracle",
    )
    choice.add_argument(
        "--pack",
        metavar="RELEASE",
        help="only build the archive, which a Python with that release runs: `python3 ARCHIVE`",
    )
    parser.add_argument("--no-benchmarks", action="store_true", help="leave them out")
    arguments = parser.parse_args()
    if arguments.pack:
        archive = BUILT / f"sconce-gpu-{arguments.pack}.pyz"
        return pack(fetch(arguments.pack), archive, not arguments.no_benchmarks)
    libtorch = output(arguments.python, "-c", "import torch; print(torch.__path__[0])")
    archive = BUILT / "sconce-gpu.pyz"
    pack(Path(libtorch), archive, not arguments.no_benchmarks)
    sys.exit(subprocess.call([arguments.python, archive, "--log", BUILT / "sconce-gpu.log"]))


main()
