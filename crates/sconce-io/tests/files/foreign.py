"""Checkpoints that have other things beside their weights, as training scripts write them."""

import argparse
import collections
import copyreg
import dataclasses
import datetime
import enum
import fractions
import os
import pathlib
import random
import types

import numpy as np
import torch
from models import network

Point = collections.namedtuple("Point", "x y")


class Phase(enum.Enum):
    TRAIN = "train"


@dataclasses.dataclass
class Config:
    @dataclasses.dataclass(slots=True)
    class Inner:
        depth: int

    name: str
    inner: Inner


class Attributes(dict):
    pass


class History(list):
    pass


class Keyword:
    def __new__(cls, *, size):
        return super().__new__(cls)

    def __init__(self, *, size):
        self.size = size

    def __getnewargs_ex__(self):
        return (), {"size": self.size}


class Payload:
    def __reduce__(self):
        return os.mkdir, (os.path.abspath("was-run"),)


def faithful():
    """What a second save gives back."""
    return {
        "args": argparse.Namespace(lr=0.1, betas=(0.9, 0.99), out=pathlib.PurePosixPath("/a/b")),
        "array": np.arange(6.0).reshape(2, 3),
        "words": np.array(["a", "bc"]),
        "numpy_rng": np.random.RandomState(0).get_state(),
        "python_rng": random.Random(0).getstate(),
        "point": Point(1, torch.ones(2)),
        "phase": Phase.TRAIN,
        "config": Config("base", Config.Inner(3)),
        "attributes": Attributes(weight=torch.ones(1)),
        "history": History([0.5, 0.25]),
        "keyword": Keyword(size=4),
        "defaults": collections.defaultdict(list, a=[1]),
        "recent": collections.deque([1, 2], 5),
        "when": datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC),
        "share": fractions.Fraction(1, 3),
        "epochs": range(3),
        "class": torch.nn.ReLU,
        "function": torch.nn.functional.gelu,
        "file": "caf\udce9",
        "by_phase": {Phase.TRAIN: 1},
    }


def unfaithful():
    """What is cut or changed in loading."""
    cycle, parent, deep, doubled = [], types.SimpleNamespace(), None, None
    cycle.append(cycle)
    parent.child = types.SimpleNamespace(parent=parent, size=2)
    for _ in range(90):
        deep = types.SimpleNamespace(inner=deep)
    for _ in range(40):
        doubled = types.SimpleNamespace(a=doubled, b=doubled)
    return {"cycle": cycle, "parent": parent, "deep": deep, "doubled": doubled, "whole": network()}


def scalars():
    values = [np.dtype(code).type(0.9) for code in "efd"] + [np.bool_(True), np.complex64(1 - 2j)]
    return values + [np.int8(-3), np.int32(-(2**31)), np.int64(7), np.uint8(200), np.uint64(2**63)]


def write():
    state = torch.load("state.pt")
    everything = {"model": state, "scalars": scalars(), "x": Payload()} | faithful() | unfaithful()
    for protocol in 2, 4, 5:
        torch.save(everything, f"foreign{protocol}.pt", pickle_protocol=protocol)
        torch.save(faithful(), f"faithful{protocol}.pt", pickle_protocol=protocol)
    torch.save(everything, "foreign-legacy.pt", _use_new_zipfile_serialization=False)
    model = network()
    model.load_state_dict(state)
    model.register_buffer("scratch", torch.ones(1), persistent=False)
    torch.save(model, "module.pt")
    torch.save(model, "module-legacy.pt", _use_new_zipfile_serialization=False)


def unfold(value):
    """A value as plain lists, with the class of each part."""
    if isinstance(value, torch.Tensor):
        return [type(value), value.dtype, value.tolist()]
    if isinstance(value, type | types.BuiltinFunctionType | types.FunctionType | enum.Enum):
        return [value]
    if type(value) in (type(None), bool, int, float, str, bytes):
        return [type(value), value]
    if type(value) in (list, tuple):
        return [type(value), *map(unfold, value)]
    if type(value) is dict:
        return [dict, *map(unfold, value.items())]
    reduce = copyreg.dispatch_table.get(type(value), lambda it: it.__reduce_ex__(4))
    parts = reduce(value)
    return [type(value), unfold(parts[:3]), *(unfold(list(part or ())) for part in parts[3:])]


def differences(path):
    """The keys for which a file does not hold what `faithful` gives."""
    found = torch.load(path, weights_only=False)
    return " ".join(key for key, value in faithful().items() if unfold(found[key]) != unfold(value))
