"""Runs each layer in PyTorch: `oracle.py CASES RESULTS DEVICE`. harness.rs does the same steps."""

import contextlib
import functools
import sys
import warnings

import torch
from torch.nn.utils import parametrize, rnn

warnings.simplefilter("ignore")

# What the older PyTorch of a GPU's machine may lack.
LATER = ["LinearCrossEntropyLoss", "track_running_stats=False, bias=False"]


def leaf(tensor):
    return tensor.requires_grad_()


def padded(m, x, lengths, state=None):
    """A recurrent layer on a packed batch, padded again to the steps of `x`."""
    packed = rnn.pack_padded_sequence(x, lengths, m.batch_first, enforce_sorted=False)
    y, last = m(packed, state)
    steps = x.size(int(m.batch_first))
    return rnn.pad_packed_sequence(y, m.batch_first, total_length=steps)[0], last


def one_by_one(m, x, lengths):
    """The same without packing, which PyTorch's function transforms cannot follow."""
    ys, lasts = zip(*(m(x[:n, [i]]) for i, n in enumerate(lengths)), strict=True)
    ys = [torch.nn.functional.pad(y, (0, 0, 0, 0, 0, len(x) - len(y))) for y in ys]
    states = zip(*map(flatten, lasts), strict=True)
    return torch.cat(ys, 1), [torch.cat(state, 1) for state in states]


def nan_padded(lengths, *shape):
    padding = torch.arange(shape[0])[:, None] >= torch.tensor(lengths)
    return leaf(torch.randn(shape).masked_fill(padding[..., None], torch.nan))


class LowRank(torch.nn.Module):
    def __init__(self, inputs, outputs, rank, alpha):
        super().__init__()
        self.lora_A = torch.nn.Linear(inputs, rank, bias=False).weight
        self.lora_B = torch.nn.Parameter(torch.zeros(outputs, rank))
        self.scale = alpha / rank

    def forward(self, weight):
        return torch.addmm(weight, self.lora_B, self.lora_A, alpha=self.scale)


def lora(layer, rank, alpha, is_trained=False):
    adapter = LowRank(layer.in_features, layer.out_features, rank, alpha)
    if is_trained:
        torch.nn.init.normal_(adapter.lora_B)
    return parametrize.register_parametrization(layer.requires_grad_(False), "weight", adapter)


def merged(layer):
    return parametrize.remove_parametrizations(layer.eval(), "weight")


class Scaled(torch.nn.Module):
    """A user's layer, with a child that writes to itself."""

    def __init__(self):
        super().__init__()
        self.kernel = torch.nn.Parameter(torch.randn(4, 3))
        self.norm = torch.nn.BatchNorm1d(3)

    def forward(self, x):
        return self.norm(x @ self.kernel)


class Codebook(torch.nn.Module):
    """Maps each row to its nearest code, and moves the codes towards their rows."""

    def __init__(self):
        super().__init__()
        self.register_buffer("codes", torch.randn(3, 4))

    def forward(self, x):
        nearest = (x.detach()[:, None] - self.codes).square().sum(2).argmin(1)
        y = x * self.codes[nearest]
        if self.training:
            with torch.no_grad():
                self.codes.index_add_(0, nearest, x - self.codes[nearest], alpha=0.1)
        return y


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
    "weight_norm": torch.nn.utils.parametrizations.weight_norm,
    "spectral_norm": torch.nn.utils.parametrizations.spectral_norm,
    **{
        it.__name__: it
        for it in (leaf, padded, one_by_one, nan_padded, lora, merged, Scaled, Codebook)
    },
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
