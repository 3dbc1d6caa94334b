"""Builds `library.cpp`, and exports a model that calls it."""

import subprocess
from pathlib import Path

import torch
from saving import FOLDER, Lambda, save

root, library = Path(torch.__path__[0]), FOLDER / "library.so"
flags = "-std=c++20", "-shared", "-fPIC", "-DAT_PER_OPERATOR_HEADERS", "-Wall", "-Wextra", "-Werror"
files = Path(__file__).with_suffix(".cpp"), "-o", library, f"-L{root}/lib", "-ltorch_cpu", "-lc10"
subprocess.run(["c++", *flags, "-isystem", root / "include", *files], check=True)
torch.ops.load_library(library)


def forward(_, a, b):
    mixed, other = torch.ops.exported.blend(a, b), a * 2
    return torch.ops.exported.grow(mixed[1:], [other[:, 1], b], a.sum()), mixed, other


example, call = ((torch.randn(3, 2), torch.randn(3, 2)) for _ in "ab")
save("library", Lambda(forward), example, None, [call], decomposed=True)
