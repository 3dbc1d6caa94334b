"""Collects the calls that reach PyTorch's dispatcher, keeping a varied few of each."""

from collections import defaultdict

import torch
from schemas import COMPOSITE_KEYS, OVERLOADS
from torch.utils._python_dispatch import TorchDispatchMode
from values import Freezer, Unportable

LARGEST_INPUT = 1 << 16
CALLS_PER_OVERLOAD = 18
FAILURES_PER_OVERLOAD = 5
# How many values of one trait of one argument are worth a call each.
VALUES_PER_TRAIT = 4


def traits(value):
    if isinstance(value, torch.Tensor):
        yield "dtype", str(value.dtype)
        yield "layout", (str(value.layout), value.is_nested, value.is_conj())
        yield "rank", value.dim()
        if value.layout == torch.strided and not value.is_nested:
            is_oblong = len(set(value.shape[-2:])) == 2
            yield "size", (min(value.numel(), 2), is_oblong and value.numel() > 0)
            yield "contiguous", value.is_contiguous()
    elif isinstance(value, (list, tuple)) and value and torch.is_tensor(value[0]):
        yield "length", min(len(value), 3)
        yield from traits(value[0])
    elif isinstance(value, (torch.Generator, torch.UntypedStorage, torch.TypedStorage)):
        yield "given", True
    else:
        yield "type", type(value).__name__
        yield "value", repr(value)[:40]


class Selection:
    """Calls of one overload, each unlike the earlier ones in some trait."""

    def __init__(self):
        self.seen = defaultdict(set)
        self.calls = []

    def wants(self, found, limit):
        return len(self.calls) < limit and (
            not self.calls
            or any(
                value not in self.seen[key] and len(self.seen[key]) < VALUES_PER_TRAIT
                for key, value in found
            )
        )

    def add(self, found, call):
        for key, value in found:
            self.seen[key].add(value)
        self.calls.append((found, call))


def limit_of(failing):
    return FAILURES_PER_OVERLOAD if failing else CALLS_PER_OVERLOAD


def is_plain(value):
    if isinstance(value, (list, tuple)):
        return all(map(is_plain, value))
    return not isinstance(value, torch.Tensor) or (
        value.layout == torch.strided
        and value.is_cpu
        and not (value.is_nested or value.is_quantized)
        and not (value.is_conj() or value.is_neg() or value._is_zerotensor())
    )


def input_bytes(value):
    if isinstance(value, (list, tuple)):
        return sum(map(input_bytes, value))
    if isinstance(value, torch.Tensor) and is_plain(value):
        return value.untyped_storage().nbytes()
    return 0


class Capture(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        # By overload name, and whether the calls are meant to fail.
        self.selections = defaultdict(Selection)
        self.failing = False
        self.inside = []

    def note(self, overload, args, kwargs):
        """Keeps the call if it is new, and tells whether it was."""
        selection = self.selections[overload.name, self.failing]
        named = [
            *zip((param.name for param in overload.params), args, strict=False),
            *kwargs.items(),
        ]
        found = [((name, k), v) for name, value in named for k, v in traits(value)]
        if self.failing:
            found.append((("", len(selection.calls)), True))
        if not selection.wants(found, limit_of(self.failing)):
            return False
        if input_bytes([value for _, value in named]) <= LARGEST_INPUT:
            try:
                selection.add(found, Freezer().call(overload.name, args, kwargs))
            except (Unportable, RuntimeError):
                return False
        return True

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        kwargs = kwargs or {}
        overload = OVERLOADS.get(func.name().removeprefix("aten::"))
        if overload is None or not self.note(overload, args, kwargs):
            return func(*args, **kwargs)
        # A composite kernel is run with the mode still on, to see the ops it calls.
        key = overload.kernels[-1] if overload.kernels else None
        if (
            key in COMPOSITE_KEYS
            and "CPU" not in overload.kernels
            and not self.failing
            and func not in self.inside
            and torch.is_inference_mode_enabled()
            and is_plain([*args, *kwargs.values()])
        ):
            self.inside.append(func)
            try:
                with self:
                    return func._op_dk(getattr(torch.DispatchKey, key), *args, **kwargs)
            finally:
                self.inside.pop()
        return func(*args, **kwargs)

    def harvest(self):
        return {key: selection.calls for key, selection in self.selections.items()}


def merge(harvests):
    """Selects again over `(op name, harvest)` pairs, and gives the calls by overload.

    An overload's calls come first from the op that bears its name, whose samples were
    made for it.
    """
    offers = defaultdict(list)
    for source, harvest in harvests:
        for (name, failing), calls in harvest.items():
            foreign = OVERLOADS[name].base.strip("_") != source.strip("_")
            offers[name, failing] += [(foreign, *call) for call in calls]
    calls = defaultdict(list)
    for (name, failing), offered in sorted(offers.items()):
        selection = Selection()
        for _, found, call in sorted(offered, key=lambda offer: offer[0]):
            if selection.wants(found, limit_of(failing)):
                selection.add(found, call)
        calls[name] += [call for _, call in selection.calls]
    return calls
