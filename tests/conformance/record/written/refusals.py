"""Calls that work in PyTorch, and that `src/differences.rs` expects sconce to refuse."""

from .stage import call, positive, randn, scene


@scene
def losses_that_broadcast_their_input():
    column, row = randn(3, 1), positive(3)
    for name in ("mse", "l1", "smooth_l1", "huber", "hinge_embedding"):
        call(f"{name}_loss", column, row)
    call("binary_cross_entropy", randn(1).sigmoid(), randn(3).sigmoid())
    call("kl_div", column, row)
    call("poisson_nll_loss", column, row, True, False, 1e-8, 1)
    call("margin_ranking_loss", column, randn(1, 3), randn(1, 3).sign())
    one, three = randn(1, 4), randn(3, 4)
    call("cosine_embedding_loss", one, three, row.sign())
    call("triplet_margin_loss", one, three, randn(3, 4))
