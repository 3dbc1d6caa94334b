"""Saves the value of the expression in its argument as `answer.pt`, in the current folder."""

import math
import os
import re
import sys
import warnings

import torch
from torch import nn
from torch.jit._script import script as jit_script
from torch.utils import _pytree as pytree
from torch.utils._python_dispatch import TorchDispatchMode

warnings.simplefilter("ignore")
F = nn.functional
DEVICE, RANDOM = ("cpu", torch) if "SCONCE_TEST_SIMULATED" in os.environ else ("cuda", torch.cuda)


def randn(*shape):
    return torch.randn(shape, device=DEVICE)


def counting(*shape):
    return torch.arange(math.prod(shape), device=DEVICE).reshape(shape)


def seeded(seed, work):
    torch.manual_seed(seed)
    return work()


def libraries():
    """The files that are mapped once the kernels that load more of them have run."""
    x = randn(2, 2, 64, 64)
    torch.linalg.inv(x), torch.fft.rfft(x), x.lgamma(), F.conv2d(x, x)
    F.scaled_dot_product_attention(x.half(), x.half(), x.half())
    with open("/proc/self/maps") as maps:
        return maps.read()


def draws():
    torch.manual_seed(5)
    own = torch.Generator(DEVICE).manual_seed(9)
    values = [
        randn(1000),
        torch.randperm(50, device=DEVICE),
        F.dropout(torch.ones(99, device=DEVICE), 0.5),
        torch.rand(7, device=DEVICE, generator=own),
    ]
    return values, RANDOM.get_rng_state(), randn(3)


def model():
    layers = [nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.Dropout(), nn.Flatten()]
    return nn.Sequential(*layers, nn.Linear(64, 3)).to(DEVICE)


class Run:
    """The counterpart of `Run` in `training.rs`."""

    def __init__(self, checkpoint=None):
        torch.backends.cudnn.deterministic = True
        torch.manual_seed(0)
        self.model = model()
        self.adam = torch.optim.AdamW(self.model.parameters(), lr=1e-2, eps=1e-3)
        self.scaler = torch.amp.GradScaler(DEVICE, init_scale=2.0**20, growth_interval=3)
        if checkpoint:
            saved = torch.load(checkpoint)
            self.model.load_state_dict(saved["model"])
            self.adam.load_state_dict(saved["adam"])
            self.scaler.load_state_dict(saved["scaler"])
            RANDOM.set_rng_state(saved["random"])

    def train(self, steps):
        for _ in range(steps):
            self.adam.zero_grad()
            with torch.autocast(DEVICE, torch.float16):
                loss = F.cross_entropy(self.model(randn(8, 2, 6, 6)), counting(8) % 3)
            self.scaler.scale(loss).backward()
            self.scaler.unscale_(self.adam)
            nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
            self.scaler.step(self.adam)
            self.scaler.update()
        return {
            "model": self.model.state_dict(),
            "adam": self.adam.state_dict(),
            "scaler": self.scaler.state_dict(),
            "random": RANDOM.get_rng_state(),
        }


def descend(make):
    torch.manual_seed(0)
    params = [randn(100_000), randn(3, 5).double(), randn(7).bfloat16()]
    params += [randn(4, 3, size, size).to(memory_format=torch.channels_last) for size in (2, 1)]
    optimizer = make([param.requires_grad_() for param in params])
    for _ in range(5):
        optimizer.zero_grad()
        for param in params:
            param.square().sum().backward()
        optimizer.step()
    return params


def assorted():
    x = counting(3, 4).float()
    return {
        "whole": x,
        "view": x.t()[1:],
        "bfloat16": x.bfloat16(),
        "mask": x > 4,
        "empty": x[:0].clone(),
        "coo": x.to_sparse(),
        "csr": x.to_sparse_csr(),
    }


class Kernels(TorchDispatchMode):
    """Counts the ops that would launch a kernel on a GPU."""

    count = 0

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        result = op(*args, **(kwargs or {}))
        makes_nothing = op.is_view or re.search("profiler|empty|_local_scalar|lift_fresh", str(op))
        # PyTorch counts an optimizer's steps on the host.
        is_count = any(id(it) in self.on_host for it in pytree.tree_leaves(args))
        self.count += not makes_nothing and not is_count
        return result


class Deep:
    """The counterpart of `deep` in `simulated.rs`, with the kernels that PyTorch chooses on a GPU."""

    def __init__(self):
        self.model = nn.Sequential(*(nn.Linear(64, 64) for _ in range(50)))
        self.adam = torch.optim.AdamW(self.model.parameters(), foreach=True)
        averaging = torch.optim.swa_utils.get_swa_multi_avg_fn()
        self.mean = torch.optim.swa_utils.AveragedModel(self.model, multi_avg_fn=averaging)
        self.x, self.labels = randn(4, 64), counting(4)
        self.train()
        self.average()

    def kernels(self, work):
        mode = Kernels()
        mode.on_host = {id(it["step"]) for it in self.adam.state.values()}
        with mode:
            work(self)
        return mode.count

    def train(self):
        self.adam.zero_grad()
        F.cross_entropy(self.model(self.x), self.labels).backward()
        self.adam.step()

    def clip_norm(self):
        nn.utils.clip_grad_norm_(self.model.parameters(), 1.0, foreach=True)

    def clip_value(self):
        nn.utils.clip_grad_value_(self.model.parameters(), 1.0, foreach=True)

    def average(self):
        self.mean.update_parameters(self.model)


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(4, 3)

    def forward(self, x):
        return (self.linear(x).sigmoid() * 2 + 1).tanh()


def script():
    net, x = Net().to(DEVICE), randn(5, 4)
    jit_script(net).save("script.pt")
    return x, net(x).detach()


def package():
    net, x = Net().to(DEVICE), randn(5, 4)
    quick = {"cpp.vec_isa_ok": False, "aot_inductor.precompile_headers": False}
    program = torch.export.export(net, (x,))
    torch._inductor.aoti_compile_and_package(
        program, package_path="net.pt2", inductor_configs=quick
    )
    return x, net(x).detach()


torch.save(eval(sys.argv[1]), "answer.pt")
