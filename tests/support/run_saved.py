"""Each NAME.pt2 of a folder gives in PyTorch what NAME.pt lists: `run_saved.py FOLDER [onnx]`.

That file has the inputs of one call, and its outputs under the seed 1.
"""

import sys
from pathlib import Path

import torch
from torch.utils import _pytree as pytree


def check(file):
    program = torch.export.load(file)
    inputs, wanted = torch.load(file.with_suffix(".pt"))
    if "onnx" in sys.argv:
        found = torch.onnx.export(program, verbose=False)(*inputs)
        torch.testing.assert_close(list(found), wanted, rtol=1e-3, atol=1e-3)
    torch.manual_seed(1)
    with torch.no_grad():
        found = pytree.tree_leaves(program.module()(*inputs))
    torch.testing.assert_close(found, wanted, rtol=1e-4, atol=1e-4)


files = sorted(Path(sys.argv[1]).glob("*.pt2"))
assert files
for file in files:
    try:
        check(file)
    except Exception as error:
        raise AssertionError(file) from error
