"""Runs each layer in PyTorch: `oracle.py CASES RESULTS DEVICE`. harness.rs does the same steps."""

import contextlib
import functools
import sys
import warnings

import torch

warnings.simplefilter("ignore")

# What the older PyTorch of a GPU's machine may lack.
LATER = ["LinearCrossEntropyLoss", "track_running_stats=False, bias=False"]


def leaf(tensor):
    return tensor.requires_grad_()


NAMES = {
    **vars(torch),
    "torch": torch,
    "F": torch.nn.functional,
    "r": lambda *shape: leaf(torch.randn(shape)),
    "probs": lambda *shape: leaf(torch.rand(shape)),
    "log_probs": lambda *shape: leaf(torch.randn(shape).log_softmax(-1)),
    "signs": lambda *shape: torch.randn(shape).sign(),
    "bits": lambda *shape: torch.randint(2, shape).float(),
    "causal": torch.nn.Transformer.generate_square_subsequent_mask,
    "leaf": leaf,
}


def flatten(value):
    if isinstance(value, tuple | list):
        return [tensor for item in value for tensor in flatten(item)]
    return [] if value is None else [value]


def run(layer, inputs, call, device):
    """Each tensor that the two sides compare, by name."""
    torch.manual_seed(0)
    m = eval(layer, NAMES).to(device)
    yield from ((f"initial.{key}", value) for key, value in m.state_dict().items())
    x = eval(f"[{inputs}]", NAMES)
    x = [value.detach().to(device).requires_grad_(value.requires_grad) for value in x]
    for index, value in enumerate(x):
        yield f"{'leaf' if value.requires_grad else 'input'}.{index}", value
    causal = functools.partial(torch.nn.Transformer.generate_square_subsequent_mask, device=device)
    for mode in ("train", "eval"):
        getattr(m, mode)()
        m.zero_grad()
        for value in x:
            value.grad = None
        torch.manual_seed(1)
        outputs = flatten(eval(call, {**NAMES, "m": m, "x": x, "causal": causal}))
        yield from ((f"{mode}.output.{index}", value) for index, value in enumerate(outputs))
        learned = [y for y in outputs if y.requires_grad]
        weighted = [y.flatten() * torch.arange(y.numel()).cos().to(device) for y in learned]
        sum(y.sum() for y in weighted).backward()
        for name, value in [*m.named_parameters(), *enumerate(x)]:
            if value.grad is not None:
                yield f"{mode}.grad.{name}", value.grad.to_dense()
        yield from ((f"{mode}.state.{key}", value) for key, value in m.state_dict().items())
    results = transformed(lambda x: eval(call, {**NAMES, "m": m, "x": x, "causal": causal}), x)
    # Where this loss bounds the variance, PyTorch's `jvp` disagrees with its own gradient.
    yield from (
        it
        for it in results
        if "jvp" not in it[0] or "eps=0.4" not in layer or "Gaussian" not in layer
    )


def transformed(call, x):
    """The results of each function transform that works, by the inputs that have gradients."""
    leaves = [value.detach() for value in x if value.requires_grad]

    def total(*given):
        given = iter(given)
        outputs = flatten(call([next(given) if it.requires_grad else it for it in x]))
        return sum(y.sin().sum() for y in outputs if y.is_floating_point())

    grad = torch.func.grad(total, tuple(range(len(leaves))))
    tangents, batches = (
        tuple(it.cos() for it in leaves),
        [torch.stack([it, it / 2]) for it in leaves],
    )
    for name, transform in {
        "grad": lambda: grad(*leaves),
        "jvp": lambda: torch.func.jvp(total, tuple(leaves), tangents)[1],
        "vmap": lambda: torch.func.vmap(total)(*batches),
        "vmap_grad": lambda: torch.func.vmap(grad)(*batches),
        "jvp_grad": lambda: torch.func.jvp(grad, tuple(leaves), tangents)[1],
    }.items():
        torch.manual_seed(1)
        with contextlib.suppress(Exception):
            yield from ((f"func.{name}.{n}", y) for n, y in enumerate(flatten(transform())))


def main(cases, results, device):
    tensors = {}
    with open(cases) as lines:
        for number, line in enumerate(lines):
            if torch.__version__ < "2.16" and any(it in line for it in LATER):
                continue
            try:
                for name, value in run(*line.rstrip("\n").split("\t"), device):
                    tensors[f"{number}.{name}"] = value.detach().clone()
            except Exception as error:
                error.add_note(f"in the case: {line}")
                raise
    torch.save(tensors, results)


main(*sys.argv[1:])
