"""What is compared about a value. `src/observe.rs` builds the same tree in Rust."""

import torch
from values import Unportable, compressed_indices, storage_bytes

LARGEST_RESULT = 1 << 21
INDEX_PARTS = {
    torch.sparse_coo: 1,
    torch.sparse_csr: 2,
    torch.sparse_csc: 2,
    torch.sparse_bsr: 2,
    torch.sparse_bsc: 2,
}


def name_of(constant):
    return str(constant).removeprefix("torch.")


def element_bytes(t):
    """The bytes of the elements as they are stored, in logical order."""
    size = t.element_size()
    if t.numel() * size > LARGEST_RESULT:
        raise Unportable("too large")
    if t.numel() == 0:
        return b""
    raw = torch.empty(0, dtype=torch.uint8).set_(
        t.untyped_storage(),
        t.storage_offset() * size,
        (*t.shape, size),
        (*(stride * size for stride in t.stride()), 1),
    )
    return storage_bytes(raw.clone(memory_format=torch.contiguous_format).untyped_storage())


def parts(t):
    """The values that make up a tensor that is not plain memory."""
    if t.is_nested:
        return list(t.unbind())
    if t.layout == torch.sparse_coo:
        return [t._indices(), t._values(), t.is_coalesced()]
    if t.is_mkldnn:
        return [t.to_dense()]
    if t.layout != torch.strided:
        return [*compressed_indices(t), t.values()]
    if t.is_quantized and t.qscheme() == torch.per_tensor_affine:
        return [t.int_repr(), t.q_scale(), t.q_zero_point()]
    if t.is_quantized:
        scales, zero_points = t.q_per_channel_scales(), t.q_per_channel_zero_points()
        return [t.int_repr(), scales, zero_points, t.q_per_channel_axis()]
    return None


class Observer:
    """Numbers storages in the order it meets them, which shows what aliases what."""

    def __init__(self):
        self.storages = {}

    def value(self, value):
        match value:
            case None | bool() | int() | float():
                return value
            case complex():
                return {"real": value.real, "imag": value.imag}
            case list() | tuple():
                return [self.value(element) for element in value]
            case torch.Tensor():
                return self.tensor(value)
            case torch.Generator():
                # The next draw shows how far the call has advanced the generator.
                return self.tensor(torch.rand(1, generator=value))
            case torch.UntypedStorage():
                return {"storage": self.storage(value)}
        return name_of(value)

    def storage(self, storage):
        entry = len(self.storages), storage
        return self.storages.setdefault(storage._cdata, entry)[0]

    def indices(self, t):
        """sconce gives each sparse tensor indices of its own, so only their values count."""
        shape, data = list(t.shape), element_bytes(t)
        return {"dtype": name_of(t.dtype), "shape": shape, "data": data}

    def tensor(self, t):
        seen = {
            "dtype": name_of(t.dtype),
            "layout": name_of(t.layout),
            "device": str(t.device),
            "requires_grad": t.requires_grad,
        }
        if not t.is_nested:
            seen["shape"] = list(t.shape)
        if t.is_meta or t._is_zerotensor():
            return seen
        if (inner := parts(t)) is not None:
            is_by_channel = t.is_quantized and len(inner) == 4
            own = range(1, 3) if is_by_channel else range(INDEX_PARTS.get(t.layout, 0))
            each = (self.indices(it) if n in own else self.value(it) for n, it in enumerate(inner))
            return seen | {"parts": list(each)}
        return seen | {
            "strides": list(t.stride()),
            "offset": t.storage_offset(),
            "storage": self.storage(t.untyped_storage()),
            "conj": t.is_conj(),
            "neg": t.is_neg(),
            "data": element_bytes(t),
        }
