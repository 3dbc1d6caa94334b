"""Builds the workers, and says how to start each contender."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
WORKERS = ROOT / "tests/benchmarks/workers"
# The only version that tch 0.28 takes.
VERSION = "2.16.0"


@dataclass(frozen=True)
class Contender:
    name: str
    command: tuple
    env: dict = field(default_factory=dict)

    def flagged(self, *flags):
        return replace(self, command=(*self.command, *flags))

    def with_variables(self, **env):
        return replace(self, env=self.env | env)

    def variant(self, label, *flags, **env):
        name = f"{self.name}, {label}"
        return replace(self, name=name, command=(*self.command, *flags), env=self.env | env)


def output(*command, **options):
    return subprocess.check_output(command, cwd=ROOT, text=True, **options).strip()


def fetch(*release):
    return Path(output("cargo", "gen", "fetch", *release))


def tch_environment(libtorch):
    """tch links libtorch.so, which only names the other libraries, CUDA's among them."""
    empty_library = TARGET / "bench/empty-library"
    if not (empty_library / "libtorch.so").exists():
        empty_library.mkdir(parents=True, exist_ok=True)
        link = "-Wl,-soname,libtorch.so", "-o", empty_library / "libtorch.so"
        output("c++", "-shared", "-x", "c++", "/dev/null", *link)
    return os.environ | {
        "LIBTORCH": str(libtorch),
        "LIBRARY_PATH": str(empty_library),
        "LD_LIBRARY_PATH": f"{libtorch}/lib:{empty_library}",
    }


def build_sconce(libtorch, folder):
    build = "cargo", "build", "--quiet", "--release", "--package", "sconce-bench"
    output(*build, "--target-dir", TARGET / "bench", env=os.environ | {"LIBTORCH": str(libtorch)})
    output("strip", "--strip-debug", TARGET / "bench/release/bench-sconce", "-o", folder / "sconce")


def build_cpp(libtorch, folder):
    source, program, stamp = WORKERS / "libtorch.cpp", folder / "cpp", folder / "cpp.stamp"
    inputs = f"{libtorch}\n{source.read_text()}"
    if stamp.exists() and stamp.read_text() == inputs:
        return
    include, lib = libtorch / "include", libtorch / "lib"
    flags = "-std=c++20", "-O2", "-DNDEBUG", "-Wall", "-Wextra", "-Werror"
    headers = "-isystem", include, "-isystem", include / "torch/csrc/api/include"
    libraries = f"-L{lib}", f"-Wl,-rpath-link,{lib}", "-ltorch_cpu", "-lc10"
    output("c++", *flags, *headers, source, *libraries, "-o", program)
    stamp.write_text(inputs)


def build_tch(libtorch, folder):
    build = "cargo", "build", "--quiet", "--release", "--manifest-path", "tests/tch/Cargo.toml"
    output(*build, "--target-dir", TARGET / "bench/tch", env=tch_environment(libtorch))
    shutil.copy(TARGET / "bench/tch/release/bench-tch", folder / "tch")
    shutil.copy(TARGET / "bench/empty-library/libtorch.so", folder)


def build_mimalloc(folder):
    """The mimalloc that sconce uses, as a library that replaces `malloc` in a peer."""
    if (folder / "libmimalloc.so").exists():
        return
    packages = json.loads(output("cargo", "metadata", "--format-version", "1"))["packages"]
    [manifest] = [p["manifest_path"] for p in packages if p["name"] == "libmimalloc-sys"]
    source = Path(manifest).parent / "mimalloc"
    flags = "-O2", "-DNDEBUG", "-DMI_MALLOC_OVERRIDE", "-DMI_SHARED_LIB", "-DMI_SHARED_LIB_EXPORT"
    more = "-fno-builtin-malloc", "-ftls-model=initial-exec", "-fPIC", "-shared"
    files = f"-I{source}/include", source / "src/static.c", "-o", folder / "libmimalloc.so"
    output("cc", *flags, *more, *files)


class Setup:
    """One device, with its libtorch and its Python."""

    def __init__(self, device, folder=None, libtorch=None):
        self.device, self.folder = device, folder or TARGET / "bench" / device
        threads = str(len(os.sched_getaffinity(0)))
        self.env = {"OMP_NUM_THREADS": threads, "RUST_LIB_BACKTRACE": "0"}
        if device == "cpu":
            ask = ROOT / "tests/python", "-c", "import sys; print(sys.executable)"
            self.python = output(*ask)
            self.libtorch = libtorch or fetch(VERSION)
        else:
            self.python = sys.executable
            ask = self.python, "-c", "import torch; print(torch.__path__[0])"
            self.libtorch = libtorch or Path(output(*ask))

    def build(self, peers):
        self.folder.mkdir(parents=True, exist_ok=True)
        build_sconce(self.libtorch, self.folder)
        if peers:
            build_cpp(self.libtorch, self.folder)
        if peers and self.device == "cpu":
            build_tch(self.libtorch, self.folder)
            build_mimalloc(self.folder)

    def contenders(self):
        """sconce first, then its peers as they are installed."""
        linked = self.env | {"LD_LIBRARY_PATH": self.library_path()}
        loaded = self.env | {"LIBTORCH": str(self.libtorch)}
        all_four = [
            Contender("sconce", (self.folder / "sconce", self.device), loaded),
            Contender("C++", (self.folder / "cpp", self.device), linked),
            Contender("tch", (self.folder / "tch",), linked),
            Contender("Python", (self.python, WORKERS / "python.py", self.device), self.env),
        ]
        return [one for one in all_four if self.device == "cpu" or one.name != "tch"]

    def library_path(self):
        others = os.environ.get("LD_LIBRARY_PATH", "").split(":")
        return ":".join(filter(None, [f"{self.libtorch}/lib", str(self.folder), *others]))

    def allocators(self):
        """Each contender with the other allocator. A GPU's memory comes from neither."""
        if self.device != "cpu":
            return []
        ours, *peers = self.contenders()
        # Like sconce, these keep large freed blocks for a while.
        preload = {
            "LD_PRELOAD": str(self.folder / "libmimalloc.so"),
            "MIMALLOC_ARENA_PURGE_IMMEDIATE_SIZE": "2GiB",
        }
        system = ours.variant("system allocator", SCONCE_ALLOCATOR="system")
        return [system, *(peer.variant("mimalloc", **preload) for peer in peers)]
