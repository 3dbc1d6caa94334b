"""Derivatives that autograd computes by composite ops, which a dispatch mode misses."""

import torch

from .stage import call, positive, randn, scene, tensor


@scene
def derivatives():
    x, grad = randn(3, 4), randn(3, 4)
    call("cummaxmin_backward", grad, x, x.cummax(1).indices, 1)
    call("cumprod_backward", grad, x, 1, x.cumprod(1))
    call("matrix_exp_backward", randn(3, 3), randn(3, 3))
    call("value_selecting_reduction_backward", randn(3), 1, x.argmax(1), [3, 4], False)
    call("infinitely_differentiable_gelu_backward", grad, x)
    call("trace_backward", torch.tensor(1.5), [3, 4])
    call("index_select_backward", randn(3, 2), [3, 4], 1, tensor(3, 0))
    call("masked_select_backward", x[x > 0], x, x > 0)
    index = torch.randint(4, (3, 2))
    call("gather_backward", randn(3, 2), x, 1, index, False)
    call("_gather_sparse_backward", x, 1, index, randn(3, 2))
    call("to_dense_backward", grad, x.relu().to_sparse())
    call("glu_jvp", randn(3, 2), x, grad, 1)
    call("glu_backward_jvp", randn(3, 4), randn(3, 2), x, randn(3, 2), grad, 1)


@scene
def embeddings():
    indices, offsets = tensor(1, 4, 0, 4, 2), tensor(0, 2)
    call("embedding_backward", randn(5, 3), indices, 6, 2, True, False)
    call("embedding_sparse_backward", randn(5, 3), indices, 6, 2, False)
    _, bags, sizes, largest = call("_embedding_bag", randn(6, 3), indices, offsets, False, 1)
    for mode, weights in ((1, None), (0, positive(5))):
        grad, rest = randn(2, 3), (6, False, mode, weights)
        call("_embedding_bag_dense_backward", grad, indices, bags, sizes, largest, *rest)
        call("_embedding_bag_sparse_backward", grad, indices, offsets, bags, sizes, *rest)
    call("_rowwise_prune", randn(3, 4), tensor(True, False, True), torch.int32)
