"""Checks the results of each `example` in ops.yaml against PyTorch.

With `--write` it corrects them. So a new example can end in `-> 0`.
"""

import math
import re
import sys
from pathlib import Path

import torch

OPS = Path(__file__).parents[2] / "ops.yaml"
NAMES = {"nan": math.nan, "inf": math.inf, "long": torch.long, "double": torch.double}
EXAMPLE = re.compile(
    r'(  - schema: "([\w.]+)\(.*\n(?:    .*\n)*?    example: ")(.*) -> (.*)(?="$)', re.MULTILINE
)


def call(name, text):
    packet, _, overload = name.partition(".")
    op = getattr(getattr(torch.ops.aten, packet), overload or "default")
    args, kwargs = eval(f"pack({text})", {"pack": lambda *a, **k: (a, k), **NAMES})
    given = dict(zip([a.name for a in op._schema.arguments], args, strict=False)) | kwargs
    args, kwargs = [], {}
    for argument in op._schema.arguments:
        value, kind = given.pop(argument.name, argument.default_value), str(argument.type)
        if kind == "List[Tensor]":
            value = [torch.tensor(each) for each in value]
        elif "Tensor" in kind and value is not None:
            value = torch.tensor(value)
        elif argument.N and isinstance(value, int):
            value = [value] * argument.N
        if argument.kwarg_only:
            kwargs[argument.name] = value
        else:
            args.append(value)
    assert not given, f"{name} has no argument {given}"
    torch.manual_seed(0)
    return op(*args, **kwargs)


def spell(value, is_rounded=False):
    if isinstance(value, tuple):
        return ", ".join(map(spell, value))
    if isinstance(value, torch.Tensor):
        # A multiple of an eighth is exact. Other floats get four decimals.
        return spell(value.tolist(), not torch.equal(value * 8, (value * 8.0).round()))
    if isinstance(value, list):
        return f"[{', '.join(spell(each, is_rounded) for each in value)}]"
    if isinstance(value, float):
        return f"{value:.4f}" if is_rounded else repr(value).rstrip("0")
    return repr(value)


def main():
    wrong = []

    def correct(match):
        start, name, arguments, stated = match.groups()
        results = spell(call(name, arguments))
        if results != stated:
            wrong.append(f"{name}: PyTorch gives {results}, and ops.yaml says {stated}")
        return f"{start}{arguments} -> {results}"

    text = OPS.read_text()
    corrected, count = EXAMPLE.subn(correct, text)
    assert count == text.count("\n    example: "), "an example is not in double quotes"
    if sys.argv[1:] == ["--write"]:
        OPS.write_text(corrected)
    elif wrong:
        sys.exit("\n".join(wrong))
    print(count)


main()
