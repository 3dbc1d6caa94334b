"""Nested tensors."""

import torch

from .stage import call, each, randn, scene, tensor


@scene
def nested():
    t = call("_nested_tensor_from_tensor_list", [randn(2, 4), randn(3, 4)])
    each("to_padded_tensor nested_to_padded_tensor", t, -1.5)
    call("to_padded_tensor", t, 2.0, [2, 4, 5])
    names = "_nested_tensor_size _nested_tensor_strides _nested_tensor_storage_offsets"
    sizes, strides, offsets = (call(name, t) for name in names.split())
    call("_nested_view_from_buffer", randn(20), sizes, strides, offsets)
    call("_nested_compute_contiguous_strides_offsets", sizes)
    padded, mask = randn(2, 3, 4), tensor([True, True, False], [True, True, True])
    each("_nested_tensor_from_mask _nested_tensor_from_mask_left_aligned", padded, mask)
    call("_nested_from_padded", padded, sizes)
    call("_nested_from_padded_and_nested_example", padded, t)
    call("_nested_tensor_softmax_with_shape", randn(2, 2, 3, 3), t)
    call("_nested_select_backward", randn(3, 4), t, 0, 1)
    call("_nested_sum_backward", t.sum(-1, keepdim=True), t, [-1], True)
    weight = randn(5, 4)
    call("linear_backward", t, torch.nn.functional.linear(t, weight), weight, [True] * 3)
    other = torch.nested.nested_tensor([randn(4, 2), randn(4, 5)])
    call("matmul_backward", t @ other, t, other, [True, True])
    call("_jagged_to_padded_dense_forward", randn(5, 4), [tensor(0, 2, 5)], [3], 1.5)
    call("_padded_dense_to_jagged_forward", padded, [tensor(0, 2, 5)], 5)
