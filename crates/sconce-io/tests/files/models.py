"""The scripts, compiled packages and libraries that the tests run."""

import enum
import os
import subprocess
from typing import NamedTuple

import torch
from torch import Tensor, nn

# PyTorch 2.16 has these only under their private names.
from torch.jit._freeze import freeze as jit_freeze
from torch.jit._script import script as jit_script
from torch.jit._serialization import load as jit_load  # noqa: F401
from torch.jit._trace import trace as jit_trace


def network():
    return nn.Sequential(nn.Conv2d(1, 2, 2), nn.BatchNorm2d(2), nn.Flatten(), nn.Linear(8, 3))


class Pair(NamedTuple):
    first: Tensor
    count: int


class Side(enum.Enum):
    LEFT = 1
    RIGHT = 2


class Scripted(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = network()
        self.gain = nn.Parameter(torch.ones(1))
        self.scale, self.sizes = 2.0, [1, 2]

    def forward(
        self,
        dims: list[int],
        named: dict[str, Tensor],
        extra: Tensor | None = None,
        bias: float = 0.5,
    ):
        total = named["x"] * self.scale + bias
        if extra is not None:
            total = total + extra
        return (total, (len(dims), [size * 2 for size in dims])), {"sum": total.sum()}, extra

    @torch.jit.export
    def kinds(
        self,
        pair: Pair,
        side: Side,
        either: float | int,  # noqa: PYI041
        device: torch.device,
        rest: list[list[str]],
    ):
        return Pair(pair.first.to(device), pair.count + 1), side == Side.RIGHT, either, device, rest

    @torch.jit.export
    def fail(self, x: Tensor):
        return x.view(5, 5)


class Doubling(nn.Module):
    def forward(self, x: Tensor):
        return x * 2


def add_ten(module, inputs: tuple[Tensor]) -> Tensor:
    return inputs[0] + 10


def negate(module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
    return -output


def look(module, inputs: tuple[Tensor], output: Tensor) -> None:
    pass


def hooked():
    model = Doubling()
    model.register_forward_pre_hook(add_ten)
    model.register_forward_hook(negate)
    model.register_forward_hook(look)
    return model


class Memory:
    def __init__(self, total: Tensor):
        self.total, self.steps = total, 0


class Stream(nn.Module):
    seen: list[Tensor]

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(2, 2), nn.Linear(2, 2)
        self.second.weight = self.first.weight
        self.total, self.seen = torch.zeros(64), []
        self.register_buffer("calls", torch.zeros([]))

    @torch.jit.export
    def start(self):
        return Memory(torch.ones(2))

    def forward(self, memory: Memory, x: Tensor):
        return memory.total + x, memory.steps + 1

    @torch.jit.export
    def assign(self):
        self.total = self.total + 1

    @torch.jit.export
    def append(self):
        seen = self.seen
        seen.append(self.total.clone())

    @torch.jit.export
    def write(self):
        self.calls.copy_(self.calls + 1)

    @torch.jit.export
    def meet(self, flags: Tensor, own: int):
        """Whether another call has begun meanwhile."""
        flags[own] = 1
        for _ in range(1_000_000):
            if bool(flags.all()):
                return self.total.dim() == 1
        return False


def write_scripts():
    jit_script(hooked()).save("hooked.pt")
    jit_script(nn.Sequential(hooked())).save("hooked-inside.pt")
    jit_script(Stream()).save("stream.pt", _extra_files={"labels.txt": "cat\ndog", "a/b": b"\xff"})
    model = jit_script(Scripted())
    model.save("script.pt")
    jit_freeze(jit_trace(network().eval(), torch.ones(2, 1, 3, 3))).save("frozen.pt")


class Exported(nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(4, 3)

    def forward(self, x, mask=None, double=True, *, shift):
        y = self.linear(x).relu() * (2 if double else 1) + shift
        return {"y": y, "mask": mask, "total": y.sum()}


# Probing for vector instructions and precompiling headers would each take longer than a model does.
QUICK = {"cpp.vec_isa_ok": False, "aot_inductor.precompile_headers": False}


def compile_package(path):
    model, x, shift = Exported().eval(), torch.randn(5, 4), torch.randn(3)
    shapes = {"x": {0: torch.export.Dim("batch")}, "mask": None, "double": None, "shift": None}
    program = torch.export.export(
        model, (torch.randn(2, 4), None, True), {"shift": shift}, dynamic_shapes=shapes
    )
    torch.export.save(program, f"{path}.exported.pt2")
    quick = dict(QUICK)
    torch._inductor.aoti_compile_and_package(program, package_path=path, inductor_configs=quick)
    results = model(x, shift=shift)
    torch.save([x, shift, results["y"], results["total"]], f"{path}.case.pt")
    quick["aot_inductor.package_constants_in_so"] = False
    quick["aot_inductor.package_constants_on_disk_format"] = "pickle_weights"
    torch._inductor.aoti_compile_and_package(
        program, package_path=f"{path}.apart.pt2", inductor_configs=quick
    )
    return ""


class Tied(nn.Module):
    def forward(self, x, y, unused):
        return x + y


def compile_tied_packages(path):
    """Without `size_asserts`, the code is like that of the releases that check no dynamic size."""
    batch, length = torch.export.Dim("batch", max=50), torch.export.Dim("length")
    shapes = [{0: batch, 1: length}, {0: batch, 1: length}, {0: batch}]
    examples = torch.ones(2, 3), torch.ones(2, 3), torch.ones(2)
    program = torch.export.export(Tied(), examples, dynamic_shapes=shapes)
    for asserts in (False, True):
        configs = QUICK | {"size_asserts": asserts}
        torch._inductor.aoti_compile_and_package(
            program, package_path=f"{path}.{asserts}.pt2", inductor_configs=configs
        )
    return ""


class Opaque(nn.Module):
    def forward(self, x: Tensor):
        return torch.ops.own.opaque(x) + x

    @torch.jit.export
    def in_place(self, x: Tensor):
        y = x.clone()
        torch.ops.own.opaque_(y)
        return y + x


def compile_library(path):
    root, source = (
        os.path.dirname(torch.__file__),
        os.path.join(os.path.dirname(__file__), "custom.cpp"),
    )
    includes = [f"-isystem{root}/include", f"-isystem{root}/include/torch/csrc/api/include"]
    libraries = [f"-L{root}/lib", "-Wl,--no-as-needed", "-ltorch", "-ltorch_cpu", "-lc10"]
    flags = ["-std=c++20", "-shared", "-fPIC", "-Wall", "-Wextra", "-Werror"]
    subprocess.run(["c++", *flags, *includes, source, *libraries, "-o", path], check=True)
    torch.ops.load_library(path)
    jit_trace(lambda x: torch.ops.own.scale(x), torch.ones(1)).save(f"{path}.script.pt")
    jit_script(Opaque()).save(f"{path}.opaque.pt")
    return ""
