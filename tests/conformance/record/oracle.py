"""Runs a call in PyTorch, and notes all that can be seen of it."""

import ctypes
import zlib
from dataclasses import dataclass

import msgpack
import torch
import workers
from observe import Observer
from schemas import OVERLOADS
from values import Builder, Call, Unportable

M_PERTURB = -6
LIBC = ctypes.CDLL(None)

# These return the address of a C++ object, or bytes with one inside.
OPAQUE = {"fbgemm_pack_gemm_matrix_fp16", "fbgemm_pack_quantized_matrix"}
# `torch.ops` returns a dtype as libtorch's number for it.
DTYPE_BY_CODE = {
    torch.ops.aten.promote_types(dtype, dtype): dtype
    for dtype in vars(torch).values()
    if isinstance(dtype, torch.dtype)
}
# Python's own refusals: the call never reached libtorch.
BINDING_ERRORS = ("Expected a value of type", "is missing value for argument")
BINDING_ERRORS += ("Unable to cast",)


@dataclass
class Case:
    call: Call
    seed: int
    # Either `error` and `message`, or `results` and `arguments`.
    outcome: dict
    # The arguments that the call changed.
    written: list

    @property
    def succeeded(self):
        return "results" in self.outcome


class Unusable(Exception):
    """The call has no outcome that could be compared."""


def fill_new_memory(byte):
    """Has glibc fill each allocation with `byte`."""
    LIBC.mallopt(M_PERTURB, 0x100 | (byte ^ 0xFF))


def is_watched(value):
    if isinstance(value, list):
        return any(map(is_watched, value))
    return isinstance(value, (torch.Tensor, torch.Generator, torch.UntypedStorage))


def without_aliasing(seen):
    if isinstance(seen, list):
        return [without_aliasing(element) for element in seen]
    if isinstance(seen, dict):
        return {k: without_aliasing(v) for k, v in seen.items() if k != "storage"}
    return seen


def storages(seen):
    if isinstance(seen, list):
        return set().union(*map(storages, seen))
    if isinstance(seen, dict):
        return {seen["storage"]} if "storage" in seen else storages(seen.get("parts"))
    return set()


def is_opaque(value):
    return isinstance(value, Call) and OVERLOADS[value.name].base in OPAQUE


def run_once(call, seed, find_writes):
    overload = OVERLOADS[call.name]
    arguments = Builder().arguments(call)
    watched = {
        name: value
        for name, value in arguments.items()
        if is_watched(value) and not is_opaque(call.args[name])
    }
    before = {
        name: without_aliasing(Observer().value(value))
        for name, value in watched.items()
        if find_writes and not isinstance(value, torch.Generator)
    }
    torch.default_generator.manual_seed(seed)
    try:
        results = overload.op(**arguments)
    except Exception as error:
        # Further on, Python rewrites some words and lists its own backends.
        message = str(error).partition("\n")[0][:80]
        if any(text in str(error) for text in BINDING_ERRORS):
            raise Unusable(message) from error
        return {"error": type(error).__name__, "message": message}, []
    if overload.schema.endswith("-> ScalarType"):
        results = DTYPE_BY_CODE[results]
    elif overload.schema.endswith("-> QScheme"):
        results = arguments["self"].qscheme()
    elif overload.returns_its_arguments:
        # A kernel may put a new tensor in an `out`'s place, which only its result shows.
        returned = results if isinstance(results, tuple) else (results,)
        watched |= zip((param.name for param in overload.outs), returned, strict=False)
        results = None
    observer = Observer()
    after = {name: observer.value(value) for name, value in watched.items()}
    # What aliases an argument that is meant to change, changes with it.
    meant = [p.name for p in overload.params if p.is_written]
    shared = storages([after.get(name) for name in meant])
    written = [
        name
        for name in before
        if before[name] != without_aliasing(after[name])
        and (name in meant or not storages(after[name]) & shared)
    ]
    return {"arguments": after, "results": observer.value(results)}, written


def common(first, second):
    """What two runs agree on. Only the contents of a tensor may differ."""
    if isinstance(first, dict) and first.keys() == second.keys():
        return {
            key: common(value, second[key])
            for key, value in first.items()
            if key != "data" or value == second[key]
        }
    if isinstance(first, list) and len(first) == len(second):
        return [common(a, b) for a, b in zip(first, second, strict=True)]
    if msgpack.packb(first) != msgpack.packb(second):
        raise Unusable("two runs in PyTorch differ")
    return first


def run(call):
    """Runs `call` twice, with new memory filled differently.

    A tensor whose contents differ holds memory that the op never wrote, as `empty`'s
    result does, and only its other properties are kept.
    """
    if not workers.attempt(call.name):
        raise Unusable("PyTorch itself dies")
    seed = zlib.crc32(call.name.encode())
    try:
        fill_new_memory(0xFF)
        first, _ = run_once(call, seed, find_writes=False)
        fill_new_memory(0)
        second, written = run_once(call, seed, find_writes=True)
    except (Unportable, RuntimeError) as error:
        raise Unusable(f"cannot be built or read: {error}") from error
    finally:
        fill_new_memory(0)
    outcome = common(first, second)
    if is_opaque(call) and "results" in outcome:
        outcome["results"].pop("data", None)
    return Case(call, seed, outcome, written)
