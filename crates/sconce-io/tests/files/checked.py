"""Scripts that would crash libtorch on some arguments, or whose meaning the checks could change."""

import math
import platform
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.ao import quantization
from torch.jit._async import fork, wait
from torch.jit._freeze import freeze as jit_freeze
from torch.jit._script import interface as jit_interface
from torch.jit._script import script as jit_script
from torch.jit._trace import trace as jit_trace
from torch.jit._trace import trace_module as jit_trace_module


def bags(offsets: Tensor) -> Tensor:
    return torch.embedding_bag(torch.ones(5, 2), torch.tensor([0, 1, 2, 3, 4]), offsets)[0]


class Lookup:
    def __init__(self, offsets: Tensor):
        self.offsets = offsets

    def run(self) -> Tensor:
        return bags(self.offsets)

    def __enter__(self) -> Tensor:
        return bags(self.offsets)

    # TorchScript demands these types.
    def __exit__(self, kind: Any, value: Any, trace: Any) -> None:  # noqa: PYI036
        pass


class Layer(nn.Module):
    def forward(self, offsets: Tensor) -> Tensor:
        pass


class Bags(nn.Module):
    def forward(self, offsets: Tensor) -> Tensor:
        return bags(offsets)


class Restored(Bags):
    """Its `forward` has run, and so been compiled, before loading ends."""

    @torch.jit.export
    def __getstate__(self):
        return (torch.tensor([0]), self.training)

    @torch.jit.export
    def __setstate__(self, state: tuple[Tensor, bool]):
        self.training = state[1]
        self.forward(state[0])


def look_up(module, inputs: tuple[Tensor]) -> Tensor:
    return bags(inputs[0])


class Ways(nn.Module):
    """Each method reaches `embedding_bag` in another way."""

    chosen: Layer

    def __init__(self):
        super().__init__()
        self.child, self.chosen, self.restored, self.hooked = (
            Bags(),
            Bags(),
            Restored(),
            nn.Identity(),
        )
        self.hooked.register_forward_pre_hook(look_up)

    def forward(self, offsets: Tensor):
        return self.child(offsets)

    @torch.jit.export
    def in_blocks(self, offsets: Tensor):
        total = torch.zeros(3, 2)
        for _ in range(offsets.dim()):
            if offsets.numel() < 10:
                total = bags(offsets)
        return total

    @torch.jit.export
    def forked(self, offsets: Tensor):
        return wait(fork(bags, offsets))

    @torch.jit.export
    def by_interface(self, offsets: Tensor):
        return self.chosen.forward(offsets)

    @torch.jit.export
    def by_class(self, offsets: Tensor):
        return Lookup(offsets).run()

    @torch.jit.export
    def entered(self, offsets: Tensor):
        with Lookup(offsets) as result:
            return result

    @torch.jit.export
    def constant(self):
        return bags(torch.tensor([0, -1_000_000_000, 4]))

    @torch.jit.export
    def remainder(self, a: int, b: int):
        return a % b, a // b


class Meaning(nn.Module):
    """Each method gives in Rust what it gives in Python."""

    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(2, 2)

    @torch.jit.export
    def broadcast_loss(self, x: Tensor):
        return torch.ops.aten.mse_loss(x[:, :1], x[:, 0])

    @torch.jit.export
    def draws_twice(self, x: Tensor):
        return bool((torch.rand(9) != torch.rand(9)).any()), bool(
            (torch.rand_like(x) != torch.rand_like(x)).any()
        )

    @torch.jit.export
    def normalizes_twice(self, x: Tensor):
        mean, variance = torch.zeros(2), torch.ones(2)
        first = F.batch_norm(x, mean, variance, training=True)
        return first + F.batch_norm(x, mean, variance, training=True), mean

    @torch.jit.export
    def writes_to_views(self, x: Tensor):
        y = x.clone()
        before = y + 1
        y[0].mul_(3).add_(1)
        y[torch.tensor([1, 2])] = x[:2]
        torch.index_put_(y, [torch.tensor([2])], x[0], True)
        torch.add(x[0], x[1], out=y[1]).neg_()
        return y, before, y + 1

    @torch.jit.export
    def has_dead_code(self, x: Tensor):
        _ = x.view(7, 7)
        return x

    @torch.jit.export
    def casts(self, x: Tensor):
        with torch.autocast("cpu", torch.bfloat16):
            return self.linear(x).detach()

    @torch.jit.export
    def gradient(self, x: Tensor):
        x = x.clone().requires_grad_()
        return torch.autograd.grad([self.linear(x).relu_().mul(x).sum()], [x])


class Counter:
    def __init__(self):
        self.count = 0


class Counting(nn.Module):
    @torch.jit.export
    def start(self):
        return Counter()

    def forward(self, counter: Counter):
        counter.count += 1
        return counter.count

    @torch.jit.export
    def returning(self, counter: Counter):
        counter.count += 1
        return [counter]

    @torch.jit.export
    def append(self, gain: float, nested: tuple[list[list[int]], int]):
        nested[0][0].append(nested[1])

    @torch.jit.export
    def assign(self, gain: float, named: dict[str, int]):
        named["a"] = 2

    @torch.jit.export
    def read(self, numbers: list[float], tensors: list[Tensor]):
        tensors[0].add_(1)
        return len(numbers)


class Builtins(nn.Module):
    def forward(self, x: Tensor, dtype: int):
        return x.to(dtype)

    @torch.jit.export
    def made(self, x: Tensor, dtype: int):
        return torch.tensor([2], dtype=dtype)

    @torch.jit.export
    def count(self, text: str, sought: str):
        return text.count(sought)

    @torch.jit.export
    def replace(self, text: str, sought: str):
        return text.replace(sought, "x")

    @torch.jit.export
    def rsplit(self, text: str, sought: str):
        return text.rsplit(sought)

    @torch.jit.export
    def widen(self, text: str, width: int):
        return text.center(width) + text.ljust(width) + text.rjust(width) + text.zfill(width)

    @torch.jit.export
    def gcd(self, a: int, b: int):
        return math.gcd(a, b)


class Quantized(nn.Module):
    def __init__(self):
        super().__init__()
        self.lstm, self.cell = nn.LSTM(3, 4), nn.LSTMCell(3, 4)
        self.bag = nn.EmbeddingBag(9, 8, mode="sum", include_last_offset=True)

    def steps(self, x, h, c):
        return self.lstm(x, (h, c))[0]

    def step(self, x, h, c):
        return self.cell(x, (h, c))[0]

    def bags(self, indices, offsets, weights):
        return self.bag(indices, offsets, weights)


def write_quantized():
    if platform.machine() != "x86_64":
        torch.backends.quantized.engine = "qnnpack"
    kinds = dict.fromkeys([nn.LSTM, nn.LSTMCell], quantization.default_dynamic_qconfig)
    kinds[nn.EmbeddingBag] = quantization.float_qparams_weight_only_qconfig
    examples = {
        "steps": (torch.ones(5, 2, 3), torch.ones(1, 2, 4), torch.ones(1, 2, 4)),
        "step": (torch.ones(2, 3), torch.ones(2, 4), torch.ones(2, 4)),
        "bags": (torch.arange(4), torch.tensor([0, 2, 4]), torch.ones(4)),
    }
    model = quantization.quantize_dynamic(Quantized().eval(), kinds)
    jit_trace_module(model, examples).save("quantized-layers.pt")


def ctc(targets):
    lengths = torch.tensor([4]), torch.tensor([2])
    return torch.ctc_loss(torch.zeros(4, 1, 3), targets, *lengths, 0, 0, False)


def write_scripts():
    jit_interface(Layer)
    jit_script(Ways()).save("ways.pt")
    jit_freeze(jit_script(Bags().eval())).save("bags-frozen.pt")
    jit_trace(Bags(), torch.tensor([0, 2, 4])).save("bags-traced.pt")
    jit_trace(ctc, torch.tensor([[1, 2]])).save("ctc.pt")
    jit_script(Meaning()).save("meaning.pt")
    jit_script(Counting()).save("counting.pt")
    jit_script(Builtins()).save("builtins.pt")
    write_quantized()
