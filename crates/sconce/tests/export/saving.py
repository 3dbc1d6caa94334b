"""Exports a model as NAME.pt2, and saves what eager PyTorch gives for some calls as NAME.pt."""

import copy
import dataclasses
import sys
from pathlib import Path

import torch
from torch.utils import _pytree as pytree

FOLDER = Path(sys.argv[1])


def plain(value):
    if isinstance(value, torch.Tensor):
        return value.detach().clone()
    if dataclasses.is_dataclass(value) and not isinstance(value, dict):
        return plain(vars(value))
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(plain, value))
    return value


def tensors(value):
    return [plain(leaf) for leaf in pytree.tree_leaves(value) if isinstance(leaf, torch.Tensor)]


def split(call):
    """A call is a tuple of arguments, of which a last `Keywords` holds those by name."""
    return (call[:-1], dict(call[-1])) if call and type(call[-1]) is Keywords else (call, {})


class Keywords(dict):
    pass


def save(name, model, example, dynamic=None, calls=(), decomposed=False, **options):
    model.eval()
    args, kwargs = split(example)
    program = torch.export.export(
        copy.deepcopy(model), args, kwargs, dynamic_shapes=dynamic, **options
    )
    torch.export.save(program, FOLDER / f"{name}.pt2")
    if decomposed:
        torch.export.save(program.run_decompositions(), FOLDER / f"{name}-decomposed.pt2")

    records = []
    for args, kwargs in map(split, calls or [example]):
        record = {"args": plain(args), "kwargs": plain(kwargs), "inputs": tensors((args, kwargs))}
        with torch.no_grad():
            result = model(*args, **kwargs)
        after = {"result": plain(result), "outputs": tensors(result)}
        records.append(record | after | {"written": tensors((args, kwargs))})
    torch.save({"calls": records, "state": model.state_dict()}, FOLDER / f"{name}.pt")


class Lambda(torch.nn.Module):
    """A module of a function, whose first argument is the module."""

    def __new__(cls, forward=None, **_):
        return super().__new__(type("Lambda", (cls,), {"forward": forward}) if forward else cls)

    def __init__(self, _, **members):
        super().__init__()
        for name, member in members.items():
            setattr(self, name, member)
