"""Properties, factories, random numbers and odd ends."""

import torch

from .stage import call, each, made, positive, randn, scene, tensor


@scene
def properties():
    x = randn(4, 3, 2)
    samples = [x, x.permute(2, 0, 1)[1:], x.to(torch.uint8), x.cfloat().conj()]
    for t in [*samples, x._neg_view(), x[:, :1].expand(4, 3, 2)]:
        each("is_floating_point is_complex is_conj is_neg is_signed is_inference", t)
        each("is_distributed _is_zerotensor is_pinned cudnn_is_acceptable", t)
        each("numel dim get_device storage_offset is_contiguous", t)
        each("sym_numel sym_storage_offset sym_is_contiguous", t)
        each("_debug_has_internal_overlap _shape_as_tensor", t)
        each("size.int stride.int sym_size.int sym_stride.int", t, -2)
        each("is_same_size is_set_to _has_same_storage_numel", t, x)
        call("_has_compatible_shallow_copy_type", t, x)
    image = randn(2, 3, 4, 5).contiguous(memory_format=torch.channels_last)
    for memory_format in (torch.channels_last, torch.contiguous_format):
        each("is_contiguous.memory_format sym_is_contiguous", image, memory_format)
    for pair in [(torch.int64, torch.half), (torch.cfloat, torch.double)]:
        each("can_cast promote_types", *pair)
    each("is_vulkan_available _nnpack_available")


@scene
def autograd_state():
    x = randn(2, 3)
    leaf = made("requires_grad_", x)
    inner = made("exp", leaf)
    for t in (x, leaf, inner):
        each("data is_leaf output_nr _version retains_grad", t)
    call("requires_grad_", x)
    call("requires_grad_", leaf, False)
    call("retain_grad", inner)
    call("set_data", x, randn(4))
    call("_backward", inner, [], randn(2, 3))
    each("_fw_primal _unpack_dual", x, 0)
    call("_new_zeros_with_same_feature_meta", randn(4, 2), x, self_num_batch_dims=1)


@scene
def assertions():
    token, yes = call("_make_dep_token"), tensor(True)
    call("_assert_async", yes)
    call("_assert_async.msg", yes, "unmet")
    call("_assert_scalar", True, "unmet")
    call("_functional_assert_scalar", True, "unmet", token)
    call("_functional_assert_async.msg", yes, "unmet", token)
    call("_assert_tensor_metadata", randn(2, 3), [2, 3], [3, 1], torch.float32)
    for name in ("sym_constrain_range", "sym_constrain_range_for_size"):
        call(name, 5, min=2, max=9)
        call(f"_functional_{name}", 5, 2, 9, randn(2))
    each("_is_all_true _is_any_true", tensor(True, False))


@scene
def factories():
    each("bartlett_window blackman_window hann_window hamming_window kaiser_window", 7)
    call("hamming_window.periodic_alpha_beta", 7, False, 0.6, 0.3)
    call("kaiser_window.beta", 7, False, 5.0)
    each("fft_fftfreq fft_rfftfreq", 6, 0.25)
    call("randperm", 9)
    call("range.step", 1, 4, 0.5)
    call("from_file", torch.version.__file__, False, 24, dtype=torch.uint8)
    call("_dim_arange", randn(2, 5), 1)


@scene
def random_numbers():
    each("poisson _standard_gamma _sample_dirichlet", positive(3, 4) * 3)
    call("binomial", torch.full([3, 4], 20.0), torch.rand(3, 4))
    call("native_dropout", randn(4, 5), 0.3, True)
    call("_standard_gamma_grad", positive(5), positive(5))
    call("_dirichlet_grad", torch.rand(5), positive(5), positive(5) + 2)

    key = torch.tensor([7, 3], dtype=torch.uint64)
    each("_philox_key_split _philox_key_fold_in", key, 3)
    call("_philox_key_fold_in.Tensor", key, torch.tensor(5, dtype=torch.uint64))
    each("_philox_normal_ _philox_uniform_", randn(3, 4), key, 2.0, 5.0)
    bounds = torch.tensor(2.0), torch.tensor(5.0)
    call("_philox_uniform_.Tensor", randn(3, 4), key, *bounds)
    call("_philox_randint_", torch.zeros(3, 4, dtype=torch.int64), key, 2, 50)

    zeros = torch.zeros(3, 30, dtype=torch.int64)
    state = call("_sobol_engine_initialize_state_", zeros, 3)
    call("_sobol_engine_scramble_", state, torch.randint(2, (3, 30, 30)).tril(), 3)
    call("_sobol_engine_draw", tensor(0, 0, 0), 4, state, 3, 2, torch.float64)
    call("_sobol_engine_ff_", tensor(0, 0, 0), 4, state, 3, 2)


@scene
def shapes_and_storage():
    x, y = randn(3, 4), randn(2, 6)
    each("_cast_Byte _cast_Char _cast_Short _cast_Int _cast_Long", positive(3, 4) * 9)
    each("_cast_Half _cast_Float _cast_Double _neg_view _lazy_clone lift", x)
    call("adjoint", torch.randn(3, 4, dtype=torch.cfloat))
    call("to.other", x, y.double())
    call("_to_cpu", [x, y])
    call("_autocast_to_reduced_precision", x, False, True, torch.half, torch.bfloat16)
    call("_autocast_to_full_precision", x.bfloat16(), False, True)
    call("_reshape_from_tensor", x, tensor(6, 2))
    call("_reshape_alias", x, [6, 2], [2, 1])
    call("slice_inverse", x[:, 1:3], x, 1, 1, 3)
    call("fill_diagonal_", randn(7, 3), 2.5)
    call("_pad_enum", x, [1, 2], 3, 1.5)
    call("native_channel_shuffle", randn(2, 6, 2, 2), 2)
    call("pad_sequence", [randn(3, 2), randn(1, 2), randn(2, 2)])
    call("unflatten_dense_tensors", call("flatten_dense_tensors", [x, y]), [y, x])
    call("set_", x)
    call("set_.source_Tensor", x, y)
    call("set_.source_Tensor_storage_offset", x, y, 1, [2, 3], [1, 2])
    call("set_.source_Storage", x, y.untyped_storage())
    call("set_.source_Storage_storage_offset", x, y.untyped_storage(), 1, [2, 3], [1, 2])


@scene
def arithmetic():
    x, y, square = randn(3, 4), randn(3, 4), randn(3, 3)
    call("_add_relu.Tensor", x, y, alpha=2)
    call("float_power_.Tensor", positive(3, 4).double(), y.double())
    call("gradient.tensorarrayint", x, spacing=[positive(n).cumsum(0) for n in (3, 4)])
    call("histogram.bins_tensor", x, tensor(-2.0, 0.0, 0.5, 2.0), weight=y)
    call("unique_dim_consecutive", tensor([1, 1, 2], [3, 3, 4]), 1, True, False)
    call("frobenius_norm.dim", randn(2, 3, 4), [0, 2])
    call("nuclear_norm", x)
    call("nuclear_norm.dim", randn(2, 3, 4), [0, 2])
    call("norm_except_dim", x, 3, 1)
    call("linalg__powsum", x, 3, [1])
    call("_foreach_powsum.Scalar", [x, y], 3)
    for norm in ("fro", "nuc"):
        each("linalg_cond.p_str linalg_norm.ord_str", square, norm)
    call("_compute_linear_combination", randn(3, 2, 2), randn(4, 3))
    call("_addmm_activation", square, x, y.T, beta=0.5, alpha=2)
    lists = [[randn(3), randn(2, 2)] for _ in range(3)]
    each("_foreach_addcdiv.Tensor _foreach_addcmul.Tensor", *lists, tensor(2.0, -0.5))


@scene
def predicates():
    """Random samples give these the same answer everywhere."""
    x = tensor([0.0, 2.0, float("nan")], [1.0, float("inf"), -float("inf")])
    each("isnan isinf isfinite isposinf isneginf logical_not", x)
    each("eq.Scalar eq_.Scalar isin.Tensor_Scalar", x, 2)
    call("isreal", tensor(1j, 2))
    for flags in (x == 2, x != 2, x != 5, x == 5):
        each("all any", flags)
        each("all.dim any.dim", flags, 1)
        each("all.dims any.dims", flags, [0])


@scene
def test_ops():
    """PyTorch's own tests of bindings, which have the oddest arguments."""
    x = randn(2)
    each("_test_check_tensor", tensor(True))
    each("_test_warn_in_autograd _test_string_default _foobar", x)
    each("_test_ambiguous_defaults.a _test_ambiguous_defaults.b", x)
    each("_test_autograd_multiple_dispatch.fullcoverage", x)
    call("_test_autograd_multiple_dispatch_view", x)
    each("_test_functorch_fallback _test_serialization_subcmul", x, randn(2))
    call("_test_parallel_materialize", x, 1)
    each("_test_optional_intlist _test_optional_filled_intlist", tensor(1, 2).int(), [3, 3])
    call("_test_optional_floatlist", x, [0.5, 4.0])


@scene
def optimizers():
    def lists(count):
        return [[positive(3), positive(2, 2)] for _ in range(count)]

    steps = [torch.tensor(2.0), torch.tensor(5.0)]
    common = {"lr": 0.1, "weight_decay": 0.02, "maximize": False}
    adam = common | {"beta1": 0.8, "beta2": 0.95, "eps": 1e-3, "amsgrad": True}
    sgd = common | {"momentum": 0.9, "dampening": 0.3}
    for scale in ({}, {"grad_scale": tensor(4.0), "found_inf": tensor(0.0)}):
        each("_fused_adam_ _fused_adamw_", *lists(5), steps, **adam, **scale)
        call("_fused_sgd_", *lists(3), **sgd, nesterov=True, is_first_step=False, **scale)
        call("_fused_adagrad_", *lists(3), steps, **common, lr_decay=0.3, eps=1e-3, **scale)
    grads = [tensor(1.0, float("inf")), randn(3)]
    call("_amp_foreach_non_finite_check_and_unscale_", grads, tensor(0.0), tensor(0.25))
    for found in (0.0, 1.0):
        call("_amp_update_scale_", tensor(8.0), tensor(2).int(), tensor(found), 2.0, 0.25, 3)
