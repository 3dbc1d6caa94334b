"""Calls that differ from a working one in one argument.

A wrong default, a dropped option or a swapped pair shows only in a call where the
argument matters, so each is varied until the outcome changes.
"""

import torch
from schemas import OVERLOADS
from values import Call, Seeded

META = torch.device("meta")
STRINGS = {
    "UPLO": ["U"],
    "approximate": ["tanh"],
    "interpolation": ["lower", "midpoint"],
    "mode": ["complete", "reflect"],
    "norm": ["ortho"],
    "pad_mode": ["constant"],
    "padding": ["same"],
    "padding_side": ["left"],
    "rounding_mode": ["floor", "trunc"],
    "side": ["right"],
}
CONSTANTS = {
    "Device": [META, torch.device("cpu")],
    "Generator": [Seeded(1234)],
    "Layout": [torch.strided],
    "MemoryFormat": [torch.channels_last, torch.contiguous_format],
    "ScalarType": [torch.float64, torch.complex128, torch.int32],
}
# These say how other arguments are laid out, which their ops take on trust.
LAYOUT_FLAGS = {"batch_first", "bidirectional", "has_biases", "transposed"}


def other_values(param, value):
    if param.name == "pin_memory":
        return [False]  # Pinning takes a GPU.
    if param.kind == "bool":
        return [True, False] if value is None else [not value]
    if param.kind == "float":
        return [0.375, 3.0] if not value else [value * 0.625, value * 1.5]
    if param.kind == "Scalar":
        return [3, 0.375]
    if param.kind == "bool[]":
        return [[not flag for flag in value], [False] * len(value), [True] * len(value)]
    # What is left sizes or indexes something, and private ops trust their callers.
    if not param.omissible or param.name == "input_size":
        return []
    if param.kind == "int" and param.name in ("mode", "reduction"):
        return [0, 1, 2]
    if param.kind == "int":
        return [0, 1, 2] if value is None else [value + 1, value - 1]
    if param.kind == "int[]" and not isinstance(value, int):
        return [[n + 1 for n in value]] if value else [[1] * (param.length or 1), [0]]
    if param.kind == "str":
        return STRINGS.get(param.name, [])
    return CONSTANTS.get(param.kind, [])


def runs_on_meta(name):
    """Python adds kernels for `meta` that libtorch lacks. A composite op needs none."""
    base = OVERLOADS[name].base
    return not any("CPU" in other.kernels for other in OVERLOADS.values() if other.base == base)


def varied(call, param):
    # A backward op also trusts that it gets what the forward one saved.
    saved = "backward" in call.name and (param.kind == "Tensor" or param.name == "train")
    if (saved or param.name in LAYOUT_FLAGS) and not param.omissible:
        return
    value = call.args.get(param.name, param.default)
    if param.omissible and param.name in call.args:
        yield Call(call.name, {k: v for k, v in call.args.items() if k != param.name})
    if param.nullable and value is not None and param.name in call.args:
        yield call.replace(**{param.name: None})
    for other in other_values(param, value):
        if other != value and (other is not META or runs_on_meta(call.name)):
            yield call.replace(**{param.name: other})


def without_options(call, params):
    required = {param.name for param in params if not param.omissible}
    return Call(call.name, {k: v for k, v in call.args.items() if k in required})


def with_single_integers(call, params):
    """Gives one integer for each `int[N]` that repeats it, if there is any."""
    changes = {}
    for param in params:
        value = call.args.get(param.name)
        if param.kind == "int[]" and value and param.length:
            first = value if isinstance(value, int) else value[0]
            if value == [first] * param.length:
                changes[param.name] = first
    return call.replace(**changes) if changes else None
