"""Inputs on which an option matters, where OpInfo has none."""

import torch

from .stage import call, each, positive, randn, scene, tensor

NAN, INF = float("nan"), float("inf")


@scene
def special_values():
    call("nan_to_num", tensor(NAN, INF, -INF, 2.0))
    # One pair on each side of the default `rtol` and `atol`, and NaN.
    pairs = [(1e5, 1e5 + 0.9), (1e5, 1e5 + 1.1), (0, 0.9e-8), (0, 1.1e-8), (NAN, NAN)]
    left, right = torch.tensor(pairs, dtype=torch.float64).unbind(1)
    call("isclose", left, right)
    for pair in zip(left, right, strict=True):
        call("allclose", *pair)
    call("cosine_similarity", randn(2, 3) * 1e-9, randn(2, 3))
    each("elu celu", randn(3, 4))
    call("bernoulli_.float", randn(5, 6))


@scene
def linear_algebra():
    singular = tensor([1.0, 0.0], [0.0, 0.0])
    each("linalg_cholesky_ex linalg_inv_ex linalg_ldl_factor_ex", singular)
    call("linalg_lu_factor_ex", singular)
    call("linalg_solve_ex", singular, randn(2, 3))
    ill = tensor(1.0, 0.2, 1.5e-15).double().diag()
    each("pinverse linalg_pinv.atol_rtol_float linalg_pinv.atol_rtol_tensor", ill)
    call("linalg_pinv.atol_rtol_tensor", ill, atol=torch.tensor(0.5))
    each("linalg_qr linalg_svd", randn(5, 3))
    hermitian = torch.randn(3, 3, dtype=torch.cfloat)
    each("linalg_ldl_factor linalg_ldl_factor_ex", hermitian + hermitian.mH)
    call("sparse_sampled_addmm", randn(3, 4).relu().to_sparse_csr(), randn(3, 2), randn(2, 4))


@scene
def searching():
    edges = tensor(1.0, 2.0, 2.0, 4.0)
    call("bucketize.Scalar", 2, edges)
    call("searchsorted.Scalar", edges, 2)
    call("searchsorted.Tensor", edges, tensor(2.0, 4.0))
    call("isin.Tensor_Tensor", tensor(3, 3, 5), torch.arange(4, 40))
    call("histogram.bin_ct", randn(20), 4, range=[-1.0, 2.0])
    points, weight, ranges = randn(20, 2), positive(20), [-1.0, 2.0, -2.0, 1.0]
    call("histogramdd", points, [2, 3], ranges, weight)
    call("histogramdd.int_bins", points, 3, ranges, weight)
    call("histogramdd.TensorList_bins", points, [edges - 2, edges - 3], None, weight)


@scene
def layers():
    x = randn(3, 4)
    each("to.other", x, x)
    call("to.device", x, x.device, x.dtype)
    call("to.dtype_layout", x)
    call("movedim.intlist", randn(2, 3, 4), [0, 1], [1, 2])
    call("sparse_mask", x, randn(3, 4).relu().to_sparse())
    call("split.sizes", randn(3, 3), [1, 2])
    call("avg_pool3d", randn(1, 1, 4, 4, 4), [3, 3, 3], [2, 2, 2], [1, 1, 1])
    call("slow_conv_dilated3d", randn(1, 1, 4, 5, 6), randn(2, 1, 2, 2, 2), [2, 2, 2])
    call("nll_loss2d", randn(1, 3, 2, 2), tensor([[0, -100], [2, 1]]))
    call("binary_cross_entropy", torch.rand(3, 4), torch.rand(3, 4), positive(3, 4))
    query, key, value = randn(1, 4, 3, 2), randn(1, 2, 3, 2), randn(1, 2, 3, 2)
    call("scaled_dot_product_attention", query, key, value, randn(3, 3), enable_gqa=True)
    call("stft.center", randn(24), 8, return_complex=True)
    call("stft.center", randn(24), 8, 2, 4, randn(4), False, return_complex=True)
    infeasible = randn(2, 1, 3).log_softmax(2), tensor([1, 1]), tensor(2), tensor(2)
    call("ctc_loss.Tensor", *infeasible)
