"""Quantized tensors, fake quantization and low-precision products."""

import torch

from .layers import GATES
from .stage import call, each, made, positive, randn, scene, tensor


def int8(*shape):
    return torch.randint(-100, 100, shape, dtype=torch.int8)


@scene
def quantization():
    x, scales, zero_points = randn(3, 4), positive(4).double() / 20, tensor(3, 9, 0, 5)
    q = call("quantize_per_tensor", x, 0.05, 60, torch.quint8)
    per_channel = call("quantize_per_channel", x, scales, zero_points, 1, torch.qint8)
    call("quantize_per_tensor.tensors", [x, randn(2)], scales, zero_points, torch.qint8)
    call("quantize_per_tensor_dynamic", x, torch.quint8, True)
    call("dequantize.tensors", [q, per_channel])
    each("q_scale q_zero_point", q)
    each("q_per_channel_scales q_per_channel_zero_points q_per_channel_axis", per_channel)
    for t in (q, per_channel):
        each("dequantize.self int_repr qscheme", t)
    call("empty_quantized", [2, 3], q)
    call("_make_per_tensor_quantized_tensor", int8(3, 4), 0.05, 3)
    call("_make_per_channel_quantized_tensor", int8(3, 4), scales, zero_points, 1)
    call("_empty_affine_quantized", [2, 3], dtype=torch.qint8, scale=0.5, zero_point=3)
    channels = {"scales": scales, "zero_points": zero_points, "axis": 1}
    call("_empty_per_channel_affine_quantized", [3, 4], **channels, dtype=torch.qint8)
    call("_choose_qparams_per_tensor", x)
    call("choose_qparams_optimized", randn(40), 40, 20, 0.25, 4)
    call("_saturate_weight_to_fp16", x * 1e5)


@scene
def quantized_layers():
    def activations(*shape):
        return torch.quantize_per_tensor(randn(*shape), 0.05, 60, torch.quint8)

    for rank in (1, 2, 3):
        x = activations(1, 2, *[6] * rank)
        call(f"quantized_max_pool{rank}d", x, [3] * rank, [2] * rank, [1] * rank)
    x = activations(2, 3, 2, 2)
    call("quantized_batch_norm", x, randn(3), randn(3), randn(3), positive(3), 0.01, 0.1, 70)
    # This kernel puts a new tensor in the place of `out`.
    call("mean.out", x, [2, 3], out=activations(2, 3))


@scene
def fake_quantization():
    x, grad, bounds = randn(3, 4), randn(3, 4), (-8, 7)
    scale, zero_point = tensor(0.15), tensor(2).int()
    call("fake_quantize_per_tensor_affine", x, 0.15, 2, *bounds)
    call("fake_quantize_per_tensor_affine.tensor_qparams", x, scale, zero_point, *bounds)
    _, mask = call("fake_quantize_per_tensor_affine_cachemask", x, 0.15, 2, *bounds)
    name = "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams"
    call(name, x, scale, zero_point, tensor(1), *bounds)
    channels = positive(4) / 6, tensor(1, -2, 0, 3).int(), 1
    names = "fake_quantize_per_channel_affine fake_quantize_per_channel_affine_cachemask"
    each(names, x, *channels, *bounds)
    learnable = {
        "tensor": (scale, zero_point.float()),
        "channel": (channels[0], channels[1].float(), 1),
    }
    for kind, parameters in learnable.items():
        call(f"fake_quantize_per_{kind}_affine_cachemask_backward", grad, mask)
        name = f"_fake_quantize_learnable_per_{kind}_affine"
        call(name, x, *parameters, *bounds)
        call(f"{name}_backward", grad, x, *parameters, *bounds)
    names = "fused_moving_avg_obs_fake_quant _fused_moving_avg_obs_fq_helper"
    # The state has an entry for each row, so that `per_row_fake_quant` can be varied.
    for rows, quantizing in ((1, 1), (1, 0), (3, 1)):
        state = -positive(rows), positive(rows), scale.repeat(rows), zero_point.repeat(rows)
        each(names, x[:rows], tensor(1), tensor(quantizing), *state, 0.1, *bounds, 0, rows > 1)


def packed_int8(rows, columns):
    """A weight, its packed form, its column offsets, its scale and its zero point."""
    weight, *rest = call("fbgemm_linear_quantize_weight", randn(rows, columns))
    return weight, made("fbgemm_pack_quantized_matrix", weight), *rest


@scene
def fbgemm():
    x, weight, bias = randn(2, 4), randn(3, 4), randn(3)
    names = "fbgemm_linear_int8_weight fbgemm_linear_int8_weight_fp32_activation"
    each(names, x, *packed_int8(3, 4), bias)
    call("fbgemm_pack_quantized_matrix.KN", int8(3, 4), 4, 3)
    call("fbgemm_pack_gemm_matrix_fp16", weight * 1e5)
    packed = made("fbgemm_pack_gemm_matrix_fp16", weight)
    for name in ("fbgemm_linear_fp16_weight", "fbgemm_linear_fp16_weight_fp32_activation"):
        call(name, x, packed, bias)
        call(f"{name}.out", x, packed, bias, torch.ones(2, 3))
    for name, gates in GATES.items():
        pairs = zip(packed_int8(gates * 5, 4), packed_int8(gates * 5, 5), strict=True)
        w_ih, w_hh, *rest = (value for pair in pairs for value in pair)
        state = [randn(2, 5), randn(2, 5)] if name == "lstm" else randn(2, 5)
        biases = randn(gates * 5), randn(gates * 5)
        call(f"quantized_{name}_cell", x, state, w_ih, w_hh, *biases, *rest)


@scene
def low_precision_products():
    call("_int_mm", int8(3, 8), int8(8, 4))
    call("_weight_int8pack_mm", randn(3, 32), int8(4, 32), positive(4))
    weight = torch.randint(16, (16, 32), dtype=torch.int32)
    packed = call("_convert_weight_to_int4pack_for_cpu", weight, 2)
    call("_weight_int4pack_mm_for_cpu", randn(3, 32), packed, 32, randn(1, 16, 2))
    weight = torch.randint(256, (4, 16), dtype=torch.uint8)
    packed = call("_dyn_quant_pack_4bit_weight", weight, positive(4, 1), None, 32, 32, 4)
    call("_dyn_quant_matmul_4bit", randn(3, 32), packed, 32, 32, 4)
    call("_grouped_mm", randn(2, 4, 8), randn(2, 8, 4))
