"""Arguments in a form that outlives a call, and that both sides can build afresh."""

import ctypes
from dataclasses import dataclass

import torch
from schemas import OVERLOADS

ROW_MAJOR = (torch.sparse_csr, torch.sparse_bsr)


class Unportable(Exception):
    """The value cannot be rebuilt in another process."""


@dataclass(eq=False)
class Memory:
    """A storage. Tensors that share the object alias each other."""

    data: bytes


@dataclass(frozen=True)
class Dense:
    memory: Memory
    dtype: torch.dtype
    shape: tuple
    strides: tuple
    offset: int


@dataclass(frozen=True)
class Seeded:
    """A generator."""

    seed: int


@dataclass(frozen=True)
class Call:
    """An overload with the arguments that are not left to default.

    As an argument of another call it stands for its result. That is how tensors that
    are not plain memory, such as sparse ones, are made.
    """

    name: str
    args: dict

    def replace(self, /, **changes):
        return Call(self.name, self.args | changes)


def storage_bytes(storage):
    return ctypes.string_at(storage.data_ptr(), storage.nbytes())


def compressed_indices(tensor):
    if tensor.layout in ROW_MAJOR:
        return tensor.crow_indices(), tensor.col_indices()
    return tensor.ccol_indices(), tensor.row_indices()


def recipe(t):
    """The overload and arguments that make a tensor that is not plain CPU memory."""
    if t.is_nested:
        return "_nested_tensor_from_tensor_list", [list(t.unbind())], {}
    size = list(t.shape)
    options = {"dtype": t.dtype, "layout": t.layout, "device": t.device}
    if t.layout == torch.sparse_coo:
        args = [t.sparse_dim(), t.dense_dim(), size, t._indices(), t._values()]
        options["is_coalesced"] = t.is_coalesced()
        return "_sparse_coo_tensor_with_dims_and_tensors", args, options
    if t.is_mkldnn:
        return "to_mkldnn", [t.to_dense()], {}
    if t.layout != torch.strided:
        args = [*compressed_indices(t), t.values(), size]
        return "_sparse_compressed_tensor_unsafe", args, options
    if t.is_meta:
        return "empty_strided", [size, list(t.stride())], options
    if t._is_zerotensor():
        return "_efficientzerotensor", [size], options
    if t.is_quantized and t.qscheme() == torch.per_tensor_affine:
        args = [t.int_repr(), t.q_scale(), t.q_zero_point()]
        return "_make_per_tensor_quantized_tensor", args, {}
    if t.is_quantized:
        args = [t.int_repr(), t.q_per_channel_scales(), t.q_per_channel_zero_points()]
        return "_make_per_channel_quantized_tensor", [*args, t.q_per_channel_axis()], {}
    if t.is_conj():
        return "_conj", [t.conj()], {}
    if t.is_neg():
        return "_neg_view", [t._neg_view()], {}
    return None


def is_default(param, value):
    if value is None or param.default is None:
        return param.omissible and value is param.default
    return type(value) is type(param.default) and value == param.default


class Freezer:
    """Copies live arguments, keeping track of the storages that they share."""

    def __init__(self):
        self.memories = {}

    def call(self, name, args, kwargs):
        params = OVERLOADS[name].params
        given = {param.name: value for param, value in zip(params, args, strict=False)} | kwargs
        frozen = {}
        for param in params:
            if param.name in given:
                value = self.value(given[param.name], param.kind)
                if not is_default(param, value):
                    frozen[param.name] = value
        return Call(name, frozen)

    def value(self, value, kind):
        if isinstance(value, (list, tuple)):
            return [self.value(element, kind.removesuffix("[]")) for element in value]
        if isinstance(value, (int, float, complex)):
            if kind.startswith("Tensor"):
                return self.tensor(torch.tensor(value))
            return float(value) if kind == "float" else value
        if isinstance(value, torch.Tensor):
            return self.tensor(value)
        if isinstance(value, torch.Generator):
            return Seeded(value.initial_seed())
        if isinstance(value, (torch.UntypedStorage, torch.TypedStorage)):
            return self.memory(value.untyped())
        plain = (str, torch.dtype, torch.layout, torch.memory_format, torch.device)
        if value is None or isinstance(value, (*plain, Call)):
            return value
        raise Unportable(type(value))

    def tensor(self, t):
        if type(t) not in (torch.Tensor, torch.nn.Parameter):
            raise Unportable(type(t))
        if made := recipe(t):
            return self.call(*made)
        memory = self.memory(t.untyped_storage())
        return Dense(memory, t.dtype, tuple(t.shape), t.stride(), t.storage_offset())

    def memory(self, storage):
        # Holding the storage keeps its address from being used again.
        if storage._cdata not in self.memories:
            self.memories[storage._cdata] = Memory(storage_bytes(storage)), storage
        return self.memories[storage._cdata][0]


def freeze(tensor):
    return Freezer().tensor(tensor)


class Builder:
    """Makes live arguments that share nothing with those of another builder."""

    def __init__(self):
        self.storages = {}

    def arguments(self, call):
        """Every argument that Python needs, by name and in schema order."""
        return {
            param.name: self.value(call.args.get(param.name))
            for param in OVERLOADS[call.name].params
            if param.name in call.args or not param.has_default
        }

    def value(self, value):
        match value:
            case list():
                return [self.value(element) for element in value]
            case Dense(memory, dtype, shape, strides, offset):
                empty = torch.empty(0, dtype=dtype)
                return empty.set_(self.value(memory), offset, shape, strides)
            case Memory(data):
                if value not in self.storages:
                    storage = torch.empty(len(data), dtype=torch.uint8).untyped_storage()
                    ctypes.memmove(storage.data_ptr(), data, len(data))
                    self.storages[value] = storage
                return self.storages[value]
            case Seeded(seed):
                return torch.Generator().manual_seed(seed)
            case Call(name):
                return OVERLOADS[name].op(**self.arguments(value))
        return value


def thaw(value):
    return Builder().value(value)
