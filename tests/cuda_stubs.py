"""Lets the Linux wheel of PyTorch, a CUDA build, load without NVIDIA's libraries.

They weigh several gigabytes, and work on the CPU calls none of them. Each is replaced
by a library that has the symbols PyTorch links, all of which abort with their name.
PyTorch's own files stay as they are.
"""

import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

# The symbols of each library, as `name@version` or a bare name.
LIBRARIES = {
    "libcublas.so.13": r".*@libcublas\.so\.13",
    "libcublasLt.so.13": r".*@libcublasLt\.so\.13",
    "libcudnn.so.9": r".*@libcudnn\.so\.9",
    "libcufft.so.12": r".*@libcufft\.so\.12",
    "libcufile.so.0": r"cuFile\w+",
    "libcurand.so.10": r".*@libcurand\.so\.10",
    "libcusparse.so.12": r".*@libcusparse\.so\.12",
    "libcusparseLt.so.0": r"cusparseLt\w+",
    "libnccl.so.2": r"nccl\w+",
    "libnvrtc.so.13": r".*@libnvrtc\.so\.13",
    "libnvshmem_host.so.3": r".*@NVSHMEM",
}
USERS = ["libtorch_cuda.so", "libtorch_nvshmem.so", "libtorch_python.so"]
PRELUDE = """
#include <stdio.h>
#include <stdlib.h>
#define ABSENT(f) void f(void) { fputs(#f ": CUDA is not installed\\n", stderr); abort(); }
"""


def undefined_symbols(library: Path) -> set[str]:
    command = ["readelf", "--wide", "--dyn-syms", str(library)]
    table = subprocess.check_output(command, text=True)
    return set(re.findall(r" GLOBAL +DEFAULT +UND (\S+)", table))


def build(target: Path, symbols: list[str]) -> None:
    names = [symbol.partition("@")[0] for symbol in symbols]
    version = symbols[0].partition("@")[2] if symbols else ""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        source, script, built = (Path(folder, n) for n in ("a.c", "a.map", "a.so"))
        source.write_text(PRELUDE + "".join(f"ABSENT({name})\n" for name in names))
        script.write_text(f"{version} {{ global: *; }};")
        link = f"-Wl,-soname={target.name},--version-script={script}"
        subprocess.check_call(["cc", "-shared", "-fPIC", link, source, "-o", built])
        built.replace(target)


def main() -> None:
    lib = Path(sysconfig.get_path("platlib"), "torch", "lib")
    if sys.platform != "linux" or not (lib / USERS[0]).exists():
        return
    symbols = sorted(set().union(*(undefined_symbols(lib / user) for user in USERS)))
    for name, pattern in LIBRARIES.items():
        build(lib / name, [s for s in symbols if re.fullmatch(pattern, s)])


if __name__ == "__main__":
    main()
