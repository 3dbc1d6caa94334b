"""Saves the value of the expression in its argument as `answer.pt`, in the current folder."""

import math
import sys
import warnings

import torch
from torch import nn
from torch.jit._script import script as jit_script

warnings.simplefilter("ignore")
F = nn.functional


def randn(*shape):
    return torch.randn(shape, device="cuda")


def counting(*shape):
    return torch.arange(math.prod(shape), device="cuda").reshape(shape)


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
    own = torch.Generator("cuda").manual_seed(9)
    values = [
        randn(1000),
        torch.randperm(50, device="cuda"),
        F.dropout(torch.ones(99, device="cuda"), 0.5),
        torch.rand(7, device="cuda", generator=own),
    ]
    return values, torch.cuda.get_rng_state(), randn(3)


def model():
    layers = [nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.Dropout(), nn.Flatten()]
    return nn.Sequential(*layers, nn.Linear(64, 3)).cuda()


class Run:
    """The counterpart of `Run` in `training.rs`."""

    def __init__(self, checkpoint=None):
        torch.backends.cudnn.deterministic = True
        torch.manual_seed(0)
        self.model = model()
        self.adam = torch.optim.AdamW(self.model.parameters(), lr=1e-2, eps=1e-3)
        self.scaler = torch.amp.GradScaler("cuda", init_scale=2.0**20, growth_interval=3)
        if checkpoint:
            saved = torch.load(checkpoint)
            self.model.load_state_dict(saved["model"])
            self.adam.load_state_dict(saved["adam"])
            self.scaler.load_state_dict(saved["scaler"])
            torch.cuda.set_rng_state(saved["random"])

    def train(self, steps):
        for _ in range(steps):
            self.adam.zero_grad()
            with torch.autocast("cuda", torch.float16):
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
            "random": torch.cuda.get_rng_state(),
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


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(4, 3)

    def forward(self, x):
        return (self.linear(x).sigmoid() * 2 + 1).tanh()


def script():
    net, x = Net().cuda(), randn(5, 4)
    jit_script(net).save("script.pt")
    return x, net(x).detach()


def package():
    net, x = Net().cuda(), randn(5, 4)
    quick = {"cpp.vec_isa_ok": False, "aot_inductor.precompile_headers": False}
    program = torch.export.export(net, (x,))
    torch._inductor.aoti_compile_and_package(
        program, package_path="net.pt2", inductor_configs=quick
    )
    return x, net(x).detach()


torch.save(eval(sys.argv[1]), "answer.pt")
