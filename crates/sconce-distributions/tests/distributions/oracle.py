"""Runs each distribution in PyTorch: `oracle.py CASES RESULTS`. harness.rs does the same steps."""

import contextlib
import itertools
import sys

import torch


def covariance(*shape):
    root = torch.randn(*shape, shape[-1])
    return root @ root.mT + torch.eye(shape[-1])


NAMES = {
    **vars(torch.distributions),
    "torch": torch,
    "inf": torch.inf,
    "t": torch.tensor,
    "r": lambda *shape: torch.randn(shape),
    "unit": lambda *shape: torch.rand(shape) * 0.9 + 0.05,
    "positive": lambda *shape: torch.rand(shape) * 3 + 0.3,
    "covariance": covariance,
    "tril": lambda *shape: torch.linalg.cholesky(covariance(*shape)),
}


def with_gradients(name, y, inputs):
    """A result, and the gradients of a weighted sum of its finite elements."""
    yield name, y
    if y.requires_grad:
        weights = torch.arange(y.numel()).cos().view(y.shape).where(y.isfinite(), 0)
        grads = torch.autograd.grad(y, inputs, weights, retain_graph=True, allow_unused=True)
        for index, (x, grad) in enumerate(zip(inputs, grads, strict=True)):
            yield f"{name}.grad.{index}", torch.zeros_like(x) if grad is None else grad


def observe(d, x):
    """What the two sides compare of one distribution. What PyTorch lacks is left out."""
    yield "batch_shape", torch.tensor(d.batch_shape, dtype=torch.int64)
    yield "event_shape", torch.tensor(d.event_shape, dtype=torch.int64)
    torch.manual_seed(1)
    for name, shape in ("one", ()), ("many", (5, 4)):
        yield f"{name}.sample", (value := d.sample(shape))
        if d.has_rsample:
            yield from with_gradients(f"{name}.rsample", d.rsample(shape), x)
        if value.is_floating_point():
            value = value.clone().requires_grad_()
        inputs = [*x, value] if value.requires_grad else x
        yield from with_gradients(f"{name}.log_prob", d.log_prob(value), inputs)
    for name in "entropy", "mean", "variance", "stddev":
        with contextlib.suppress(NotImplementedError):
            y = getattr(d, name)
            yield from with_gradients(name, y() if callable(y) else y, x)


def divergence(p, q, inputs):
    # A `RuntimeError` also stands for a pair without a formula.
    with contextlib.suppress(RuntimeError, ValueError):
        batch = torch.broadcast_shapes(p.batch_shape, q.batch_shape)
        # Several of PyTorch's formulas index with a mask that they do not broadcast.
        kl = torch.distributions.kl_divergence(p.expand(batch), q.expand(batch))
        return list(with_gradients("kl", kl, inputs))
    return []


def run(cases):
    made = {"p": [], "q": []}
    torch.manual_seed(0)
    for (side, distributions), (number, case) in itertools.product(made.items(), enumerate(cases)):
        distribution, inputs = case.split("\t")
        x = [it.requires_grad_() for it in eval(f"[{inputs}]", NAMES)]
        yield from ((f"{side}.{number}.{index}", it) for index, it in enumerate(x))
        distributions.append((number, eval(distribution, {**NAMES, "x": x}), x))
    for number, d, x in made["p"]:
        yield from ((f"alone.{number}.{name}", y) for name, y in observe(d, x))
    for (i, p, x), (j, q, y) in itertools.product(made["p"], made["q"]):
        yield from ((f"pair.{i}.{j}.{name}", it) for name, it in divergence(p, q, x + y))


def main(cases, results):
    tensors = {}
    with open(cases) as file:
        lines = file.read().splitlines()
    for dtype in "float32", "float64":
        torch.set_default_dtype(getattr(torch, dtype))
        tensors |= {f"{dtype}.{name}": it.detach().clone() for name, it in run(lines)}
    torch.save(tensors, results)


main(*sys.argv[1:])
