"""Recurrent, attention, pooling, normalization and loss ops, and oneDNN's kernels."""

import torch
from torch.nn import functional

from .stage import call, each, positive, randn, scene, tensor, trace

GATES = {"lstm": 4, "gru": 3, "rnn_tanh": 1, "rnn_relu": 1}


@scene
def recurrent():
    sequences, lengths = randn(4, 2, 3), tensor(4, 2)
    data, batch_sizes = call("_pack_padded_sequence", sequences, lengths, False)
    call("_pack_padded_sequence_backward", data, [4, 2, 3], batch_sizes, False)
    call("_pad_packed_sequence", data, batch_sizes, True, -1.5, 5)
    for name, gates in GATES.items():

        def weights(inputs, biases=True, rows=gates * 5):
            both = [randn(rows, inputs), randn(rows, 5), randn(rows), randn(rows)]
            return both if biases else both[:2]

        def state(*shape, name=name):
            return [randn(*shape), randn(*shape)] if name == "lstm" else randn(*shape)

        call(f"{name}_cell", randn(2, 3), state(2, 5), *weights(3))
        deep = state(2, 2, 5), weights(3) + weights(5), True, 2, 0.25, True, False
        wide = state(2, 2, 5), weights(3, False) + weights(3, False), False, 1, 0, False, True
        call(f"{name}.input", sequences, *deep, False)
        call(f"{name}.input", sequences, *wide, False)
        call(f"{name}.input", sequences.transpose(0, 1), *wide, True)
        for arguments in (deep, wide):
            call(f"{name}.data", data, batch_sizes, *arguments)
    trace(lambda: torch.nn.LSTM(3, 5)(sequences)[0])

    h = [randn(2, 5) for _ in range(4)]
    for biased in (True, False):
        gates, biases = (randn(2, 20), randn(2, 20)), (randn(20), randn(20))
        biases = biases if biased else (None, None)
        for grads in (h[:2], [None, None]):
            call("_thnn_differentiable_lstm_cell_backward", *grads, *gates, *biases, *h[2:])
        gates = randn(2, 15), randn(2, 15)
        biases = (randn(15), randn(15)) if biased else biases
        call("_thnn_differentiable_gru_cell_backward", h[0], *gates, h[1], *biases)


@scene
def attention():
    x, projections = randn(2, 3, 8), [randn(24, 8), randn(24), randn(8, 8), randn(8)]
    call("_transform_bias_rescale_qkv", randn(2, 3, 24), randn(24), 2)
    call("_native_multi_head_attention", x, randn(2, 3, 8), randn(2, 3, 8), 8, 2, *projections)
    norms = [randn(8) for _ in range(4)]
    feed_forward = randn(6, 8), randn(6), randn(8, 6), randn(8)
    flags = True, False, 1e-3
    call("_transformer_encoder_layer_fwd", x, 8, 2, *projections, *flags, *norms, *feed_forward)
    call("_fused_sdp_choice", *(randn(1, 2, 3, 4) for _ in range(3)))
    mask = x > 0.5
    output = call("_masked_softmax", x, mask, 2, 2)
    call("_masked_softmax_backward", randn(2, 3, 8), output, mask, 2)


@scene
def pooling_and_sampling():
    image, volume = randn(1, 2, 6, 7), randn(1, 2, 5, 6, 7)
    call("max_pool2d", image, [3, 2], [2, 1], [1, 0], [1, 2], True)
    call("max_pool3d", volume, [3, 2, 2], [2, 1, 3], [1, 0, 1], [1, 2, 1], True)
    call("max_pool2d", image, [2, 2])
    call("max_pool3d", volume, [2, 2, 2])
    call("col2im", randn(1, 6, 8), [4, 5], [3, 2], [1, 1], [1, 0], [2, 1])
    for kernel in ("bicubic", "lanczos"):
        name = f"_upsample_{kernel}2d_aa"
        call(f"{name}.vec", image, None, False, [0.5, 1.5])
        small = call(name, image, [3, 4], False)
        call(f"{name}_backward", small, [3, 4], [1, 2, 6, 7], False)
    grid = call("affine_grid_generator", randn(1, 2, 3), [1, 2, 3, 4], True)
    call("affine_grid_generator_backward", grid, [1, 2, 3, 4], True)
    sampled = call("_grid_sampler_2d_cpu_fallback", image, grid, 0, 1, True)
    call("_grid_sampler_2d_cpu_fallback_backward", sampled, image, grid, 0, 1, True)


@scene
def convolutions():
    x, weight, bias = randn(6, 2, 3), randn(2, 3, 4), randn(4)
    call("conv_tbc_backward", call("conv_tbc", x, weight, bias, 1), x, weight, bias, 1)
    x, weight, every = randn(1, 2, 6, 7), randn(4, 2, 3, 2), [True] * 3
    y = functional.conv2d(x, weight, bias, (2, 1), (1, 0))
    call("_slow_conv2d_backward.output_mask", y, x, weight, [3, 2], [2, 1], [1, 0], every)
    second = torch.randn_like(x), torch.randn_like(weight), bias
    geometry = [2, 1], [1, 0], [1, 1], False, [0, 0], 1
    call("_convolution_double_backward", *second, y, weight, x, *geometry, every)
    call("_convolution_double_backward", *[None] * 3, y, weight, x, *geometry, every)


@scene
def normalization():
    x, affine = randn(4, 3, 2), (randn(3), randn(3))
    running = randn(3), positive(3)
    names = "_native_batch_norm_legit_no_training _batch_norm_no_update"
    each(names, x, *affine, *running, 0.2, 1e-3)
    call("batch_norm_update_stats", x, *running, 0.2)
    saved = randn(3), positive(3), True, 1e-3, [True] * 3, torch.empty(0, dtype=torch.uint8)
    call("_batch_norm_impl_index_backward", 0, x, randn(4, 3, 2), affine[0], *running, *saved)
    v, g = randn(4, 4), randn(4, 1)
    call("_weight_norm", v, g)
    w, norms = call("_weight_norm_interface", v, g)
    each("_weight_norm_interface_backward _weight_norm_differentiable_backward", w, v, g, norms, 0)


@scene
def ctc():
    log_probs, targets = randn(6, 2, 4).log_softmax(2), tensor([1, 2, 2], [2, 1, 1])
    lists = [6, 5], [3, 2]
    call("ctc_loss.IntList", log_probs, targets, *lists, 3)
    call("ctc_loss.IntList", log_probs, targets, [3, 5], [3, 2], 0, 2, True)
    for lengths, suffix in ((lists, ""), (map(torch.tensor, lists), ".Tensor")):
        inputs = log_probs, targets, *lengths
        saved = call(f"_ctc_loss{suffix}", *inputs, 3)
        call(f"_ctc_loss_backward{suffix}", randn(2), *inputs, *saved, 3)
    call("ctc_loss.Tensor", *inputs, 3)


@scene
def mkldnn():
    x, weight = call("to_mkldnn", randn(4, 3)), randn(5, 3)
    y = call("mkldnn_linear", x, weight.to_mkldnn(), randn(5).to_mkldnn())
    call("mkldnn_linear_backward_input", [4, 3], y, weight)
    call("mkldnn_linear_backward_weights", y, x, weight, True)
    call("mkldnn_linear_backward", x, y, weight, [True] * 3)
    call("to_mkldnn_backward", x, randn(4, 3))
    call("_mkldnn_reshape", x, [2, 6])
    call("_mkldnn_transpose", x, 0, 1)
    for rank in (2, 3):
        x = randn(1, 2, *[6] * rank).to_mkldnn()
        call(f"mkldnn_max_pool{rank}d", x, [3] * rank, [2] * rank, [1] * rank)
        weight = randn(4, 2, *[3] * rank).to_mkldnn()
        call(f"mkldnn_reorder_conv{rank}d_weight", weight, [1] * rank, [2] * rank)
        call(f"mkldnn_reorder_conv{rank}d_weight", weight, input_size=list(x.shape))
    x = randn(1, 2, 6, 6).to_mkldnn()
    call("mkldnn_adaptive_avg_pool2d_backward", call("mkldnn_adaptive_avg_pool2d", x, [3, 2]), x)
