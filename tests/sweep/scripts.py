"""Writes a TorchScript module with a method for each overload that a file of calls names.

usage: tests/python tests/sweep/scripts.py MODULE CALLS...
"""

import pathlib
import sys
import warnings

import torch
from torch.jit._script import script


def method(name):
    """The source of a method that passes its arguments to the overload."""
    op, _, label = name.partition(".")
    schema = getattr(getattr(torch.ops.aten, op), label or "default")._schema
    declared, passed = ["self"], []
    for position, argument in enumerate(schema.arguments):
        declared.append(f"a{position}: {argument.type.annotation_str}")
        passed.append(f"{argument.name}=a{position}" if argument.kwarg_only else f"a{position}")
    call = f"torch.ops.aten.{op}({', '.join(passed)})"
    return f"def op_{name.replace('.', '_')}({', '.join(declared)}):\n    return {call}\n", schema


def main(path, *files):
    lines = [line for file in files for line in pathlib.Path(file).read_text().splitlines()]
    warnings.simplefilter("ignore", FutureWarning)
    module = script(torch.nn.Tanh())
    for name in sorted({line.split()[0] for line in lines if not line.startswith("#")}):
        source, schema = method(name)
        # A script has no storages, and its `view` takes a dtype for a size.
        if "Storage" not in str(schema) and name != "view.dtype":
            module.define(source)
    module.save(path)


main(*sys.argv[1:])
