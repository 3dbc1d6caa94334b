"""Sparse tensors of every layout."""

import torch
from values import compressed_indices

from .stage import call, each, randn, scene, tensor


def holed(*shape):
    return randn(*shape).relu()


@scene
def coordinates():
    x = holed(4, 6).to_sparse()
    indices, values = tensor([2, 0, 2], [1, 3, 1]), randn(3)
    repeated = call("_sparse_coo_tensor_unsafe", indices, values, [4, 6])
    call("_validate_sparse_coo_tensor_args", indices, values, [4, 6])
    options = {"dtype": torch.float32, "layout": torch.sparse_coo}
    call("_sparse_coo_tensor_with_dims", 2, 1, [4, 6, 2], **options)
    each("_coalesce coalesce", repeated)
    for t in (x, repeated):
        each("_dimI _dimV _nnz is_coalesced to_dense _to_dense _sparse_sum native_norm", t)
    call("_sparse_broadcast_to", x, [2, 4, 6])
    call("sparse_resize_", x, [5, 7], 2, 0)
    call("sparse_resize_and_clear_", x, [5, 7, 2], 2, 1)
    call("resize_as_sparse_", x, holed(5, 7).to_sparse())
    each("copy_sparse_to_sparse_ _sparse_mask_projection", x, holed(4, 6).to_sparse())
    call("native_norm.ScalarOpt_dim_dtype", x, 3, [], False, None)
    call("_sparse_sum.dtype", x, dtype=torch.float64)
    call("_sparse_sum.dim_dtype", x, [1], dtype=torch.float64)
    call("_sparse_sum_backward", call("_sparse_sum.dim", x, [1]), x, [1])
    for name in ("_sparse_softmax", "_sparse_log_softmax"):
        call(f"{name}.int", x, 1)
        call(f"{name}_backward_data", x * 2, call(name, x, 1, False), 1, x)
    call("_spdiags", randn(2, 4), tensor(0, -1), [4, 4])


@scene
def products():
    x, dense = holed(4, 6).to_sparse(), randn(6, 3)
    each("smm hspmm", x, dense)
    call("sspaddmm", holed(4, 3).to_sparse(), x, dense, beta=0.5, alpha=2)
    call("_sparse_addmm", randn(4, 3), x, dense, beta=0.5, alpha=2)
    call("_sparse_sparse_matmul", x, holed(6, 3).to_sparse())


@scene
def compressed():
    for kind, axes, blocks in [
        ("csr", "crow_col", []),
        ("csc", "ccol_row", []),
        ("bsr", "crow_col", [[2, 3]]),
        ("bsc", "ccol_row", [[2, 3]]),
    ]:
        x = call(f"to_sparse_{kind}", holed(4, 6), *blocks)
        parts, options = (*compressed_indices(x), x.values()), {"dtype": x.dtype}
        call(f"sparse_{kind}_tensor.{axes}_value", *parts, **options)
        call(f"sparse_{kind}_tensor.{axes}_value_size", *parts, [4, 6], **options)
        call(f"_sparse_{kind}_tensor_unsafe", *parts, [4, 6], **options)
        call(f"_validate_sparse_{kind}_tensor_args", *parts, [4, 6])
        call("_validate_sparse_compressed_tensor_args", *parts, [4, 6], x.layout)
        each(" ".join(f"{axis}_indices" for axis in axes.split("_")), x)
    rows, columns = tensor(0, 2, 3), tensor(0, 3, 1)
    call("_validate_compressed_sparse_indices", True, rows, columns, 2, 4, 3)
    call("_convert_indices_from_csr_to_coo", rows, columns)
    call("_convert_indices_from_coo_to_csr", tensor(0, 0, 2), 4)
    options = {"dtype": torch.float32, "layout": torch.sparse_csr}
    call("_sparse_compressed_tensor_with_dims", 3, 0, [4, 6], [], torch.int32, **options)
