"""The MessagePack form of a record, which `src/record.rs` reads."""

import msgpack
import torch
from excuses import excuse
from observe import name_of
from schemas import OVERLOADS
from values import Call, Dense, Memory, Seeded


def argument(value, memories):
    """Plain values and lists stand for themselves; anything else is `{tag: fields}`."""
    match value:
        case list():
            return [argument(element, memories) for element in value]
        case complex():
            return {"complex": [value.real, value.imag]}
        case Dense(memory, dtype, shape, strides, offset):
            storage = argument(memory, memories)
            return {"dense": [storage, name_of(dtype), shape, strides, offset]}
        case Memory():
            return {"storage": [memories.setdefault(value, len(memories))]}
        case Seeded(seed):
            return {"generator": [seed]}
        case Call(name):
            return {"result": [name, arguments(value, memories)]}
        case torch.dtype() | torch.layout() | torch.memory_format() | torch.device():
            return {type(value).__name__: [name_of(value)]}
    return value


def arguments(of, memories):
    """`[name, given, value]` for each; one that is not given has PyTorch's default."""
    return [
        [p.name, p.name in of.args, argument(of.args.get(p.name, p.default), memories)]
        for p in OVERLOADS[of.name].params
    ]


def call(of):
    memories = {}
    encoded = arguments(of, memories)
    return {"arguments": encoded, "storages": [memory.data for memory in memories]}


def record(of):
    cases = [
        call(c.call) | {"seed": c.seed, "outcome": c.outcome, "written": c.written}
        for c in of.cases.values()
    ]
    failures = [c.outcome["message"] for c in of.cases.values() if not c.succeeded]
    return msgpack.packb(
        {
            "name": of.overload.name,
            "cpu": bool(of.overload.kernels),
            "trouble": of.trouble or next(iter(failures), None),
            "excuse": excuse(of.overload),
            "mattered": of.mattered,
            "cases": cases,
        }
    )
