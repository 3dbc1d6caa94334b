"""Lists the `internal` ops that exported and traced models call, each with calls that work.

usage: tests/python tests/sweep/exported.py > tests/sweep/internal.txt

It exports, decomposes and traces PyTorch's own samples of every operator and layer, which takes
some minutes.
"""

import collections
import contextlib
import itertools
import logging
import pathlib
import re
import sys
import warnings

import torch
from torch.jit._trace import trace
from torch.testing._internal.common_methods_invocations import op_db
from torch.testing._internal.common_modules import module_db
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_flatten, tree_unflatten

HEADER = """\
# Working calls of the `internal` ops that exported, decomposed and traced models call.
# `exported.py` writes this file."""
SAMPLES, MOST_ELEMENTS, MOST_KEPT = 40, 1000, 3


def internal_names():
    text = (pathlib.Path(__file__).parents[2] / "ops.yaml").read_text()
    entries = re.split(r'^  - schema: "', text, flags=re.MULTILINE)[1:]
    return {
        entry.split("(")[0] for entry in entries if re.search(r"\n    (internal|unsafe):", entry)
    }


INTERNAL = internal_names()
found = collections.defaultdict(dict)


def name_of(op):
    return op.name().removeprefix("aten::")


def written(value):
    """An argument in the notation of `src/call.rs`."""
    if isinstance(value, torch.Tensor):
        if value.layout != torch.strided or value.numel() > MOST_ELEMENTS:
            raise ValueError
        text = f"{str(value.dtype).removeprefix('torch.')}[{','.join(map(str, value.shape))}]"
        if value.is_floating_point() or value.is_complex() or not 0 < value.numel() <= 32:
            return text
        return text + "{" + ",".join(str(int(it)) for it in value.flatten()) + "}"
    if isinstance(value, (list, tuple)):
        return f"[{','.join(map(written, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    word = "message" if " " in str(value) else str(value).removeprefix("torch.")
    return f"'{word}'"


def note(op, args, kwargs):
    if name_of(op) not in INTERNAL:
        return
    given = dict(zip((it.name for it in op._schema.arguments), args, strict=False)) | kwargs
    tensors = [it for it in tree_flatten(given)[0] if isinstance(it, torch.Tensor)]
    calls = found[name_of(op)]
    with contextlib.suppress(ValueError):
        line = " ".join(f"{name}={written(value)}" for name, value in given.items())
        # Calls that differ only in sizes teach the sweep nothing new.
        if all(it.numel() > 0 for it in tensors[:1]):
            calls.setdefault(re.sub(r"-?[\d.]+", "", line), line)


class Dispatched(TorchDispatchMode):
    """Collects the ops that reach a kernel."""

    def __init__(self):
        super().__init__()
        self.ops = set()

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        self.ops.add(op)
        result = op(*args, **kwargs or {})
        # Whether an export keeps or decomposes it depends on the table that it is given.
        note(op, args, kwargs or {})
        return result


class Noting(torch.fx.Interpreter):
    def call_function(self, target, args, kwargs):
        result = super().call_function(target, args, kwargs)
        if isinstance(target, torch._ops.OpOverload):
            note(target, args, kwargs)
        return result


class Model(torch.nn.Module):
    """Calls `function` with a sample whose tensors are the model's inputs."""

    def __init__(self, function, args, kwargs):
        super().__init__()
        self.function = function
        self.leaves, self.tree = tree_flatten((args, kwargs))

    def inputs(self):
        tensors = [it.detach() for it in self.leaves if isinstance(it, torch.Tensor)]
        return tuple(it.requires_grad_(it.is_floating_point()).clone() for it in tensors)

    def forward(self, *inputs):
        inputs = iter(inputs)
        leaves = [next(inputs) if isinstance(it, torch.Tensor) else it for it in self.leaves]
        args, kwargs = tree_unflatten(leaves, self.tree)
        return self.function(*args, **kwargs)


def examine(model, seen):
    # Many samples cannot be exported or traced, and no model can then have them.
    with contextlib.suppress(Exception):
        with Dispatched() as dispatched:
            model(*model.inputs())
        if dispatched.ops in seen:
            return
        seen.append(dispatched.ops)
        with contextlib.suppress(Exception):
            for node in trace(model, model.inputs(), check_trace=False).inlined_graph.nodes():
                if (name := node.schema().split("(")[0].removeprefix("aten::")) in INTERNAL:
                    found.setdefault(name, {})
        program = torch.export.export(model, model.inputs())
        Noting(program.module(check_guards=False)).run(*model.inputs())
        Noting(program.run_decompositions().module(check_guards=False)).run(*model.inputs())


def models(info):
    if info in module_db:
        for training in (False, True):
            for it in info.module_inputs_func(info, "cpu", torch.float32, False, training):
                layer = info.module_cls(*it.constructor_input.args, **it.constructor_input.kwargs)
                if given := it.forward_input:
                    yield Model(layer.train(training), given.args, given.kwargs)
        return
    dtypes = [it for it in (torch.float32, torch.complex64) if it in info.supported_dtypes("cpu")]
    for dtype in dtypes[:1]:
        for it in itertools.islice(info.sample_inputs("cpu", dtype), SAMPLES):
            yield Model(info.op, (it.input, *it.args), it.kwargs)


def other_models():
    """What PyTorch has no samples of."""
    nn, x = torch.nn, torch.rand(2, 3, 4)
    norm = nn.utils.parametrizations.weight_norm

    def packed(x, lengths):
        sequence = nn.utils.rnn.pack_padded_sequence(x, lengths, enforce_sorted=False)
        return nn.utils.rnn.pad_packed_sequence(sequence)

    yield Model(packed, (x, torch.tensor([2, 1, 2])), {})
    for dim in (0, 1, 2):
        yield Model(norm(nn.Conv1d(3, 2, 2), dim=dim), (x,), {})
    layer = nn.TransformerEncoderLayer(4, 2, 8, batch_first=True).eval()
    mask = torch.tensor([[False, False, True], [False, False, False]])
    yield Model(layer, (x,), {"src_key_padding_mask": mask})
    yield Model(nn.TransformerEncoder(layer, 1).eval(), (x,), {"src_key_padding_mask": mask})
    yield Model(layer.self_attn, (x, x, x), {})
    quantization = torch.ao.quantization
    for observer in (
        quantization.MovingAverageMinMaxObserver,
        quantization.MovingAveragePerChannelMinMaxObserver,
    ):
        scheme = (
            torch.per_channel_affine if "Channel" in observer.__name__ else torch.per_tensor_affine
        )
        yield Model(quantization.FusedMovingAvgObsFakeQuantize(observer, qscheme=scheme), (x,), {})
    for fill in ("random_", "bernoulli_", "zero_"):
        yield Model(lambda x, fill=fill: getattr(x + 1, fill)(), (x,), {})


def main():
    warnings.simplefilter("ignore")
    logging.disable(logging.CRITICAL)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    with contextlib.redirect_stdout(sys.stderr):
        for group in [other_models(), *map(models, [*module_db, *op_db])]:
            seen = []
            for model, mode in itertools.product(group, (torch.no_grad, torch.enable_grad)):
                with mode():
                    examine(model, seen)
    print(HEADER)
    for name, calls in sorted(found.items()):
        lines = sorted(calls.values(), key=len, reverse=True)[:MOST_KEPT]
        print("\n".join(f"{name} {line}" for line in lines) or name)


main()
