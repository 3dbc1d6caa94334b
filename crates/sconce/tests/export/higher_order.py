"""Programs with effects, with operators that take graphs, and with those that PyTorch defines in Python."""

import torch
import torch.ao.quantization.fx._decomposed
from saving import FOLDER, Lambda, save
from torch import nn, randn
from torch._higher_order_ops import associative_scan, hints_wrapper, scan
from torch._higher_order_ops import map as map_
from torch._higher_order_ops.out_dtype import out_dtype
from torch.export import Dim

torch.manual_seed(0)
ROWS = {0: Dim.DYNAMIC}
aten, quantized = torch.ops.aten, torch.ops.quantized_decomposed


def algebra(_, a, b):
    positive = a @ a.T + torch.eye(3)
    return torch.linalg.inv(a), torch.linalg.cholesky(positive), torch.linalg.solve(a, b)


save("algebra", Lambda(algebra), (randn(3, 3) + 3 * torch.eye(3), randn(3)), decomposed=True)


def accumulated(_, x):
    def compose(a, b):
        return a[0] * b[0], a[1] * b[0] + b[1]

    return associative_scan(torch.add, x, 0), associative_scan(compose, (x, x + 1), 1, reverse=True)


calls = [(randn(n, 3),) for n in (2, 7)]
save("accumulated", Lambda(accumulated), (randn(5, 3),), [ROWS], calls, decomposed=True)


class Region(nn.Linear):
    @torch.compiler.nested_compile_region
    def forward(self, x):
        return super().forward(x).sin() + x


def regions(self, x):
    return hints_wrapper(lambda y: y * 2, (self.second(self.first(x)),), {}, hints={"outer": True})


model = Lambda(regions, first=Region(4, 4), second=Region(4, 4))
save("regions", model, (randn(3, 4),), decomposed=True, strict=True)


def widened(_, a, b, half):
    product = out_dtype(aten.mm.default, torch.int32, a, b)
    scaled = out_dtype(aten.mul.Tensor, torch.int32, product, 0.37)
    return product, scaled, out_dtype(aten.linear.default, torch.float32, half, half)


example = *(torch.randint(-128, 127, (4, 4), dtype=torch.int8) for _ in "ab"), randn(2, 9).half()
save("widened", Lambda(widened), example, decomposed=True)


def scanned(_, x):
    carried, rows = scan(lambda c, row: (c + row.sum(), row * c), torch.ones(()), x)
    return carried, rows, map_(lambda row: row[:2].long(), x)


for name, width in [("scanned-wide", Dim.DYNAMIC), ("scanned", Dim.STATIC)]:
    program = torch.export.export(
        Lambda(scanned), (randn(4, 6),), dynamic_shapes=[ROWS | {1: width}]
    )
    torch.export.save(program, FOLDER / f"{name}.pt2")


def printing(_, x):
    torch._higher_order_ops.print("{} rows, and the sum {total}", 2, total=x.sum().item())
    return x + 1


program = torch.export.export(Lambda(printing), (torch.ones(2),))
torch.export.save(program.run_decompositions(), FOLDER / "printing.pt2")

program = torch.export.export(
    Lambda(lambda _, x: torch.vmap(torch.cumsum, (0, None))(x, 0)), (randn(2, 3),)
)
torch.export.save(program, FOLDER / "mapped.pt2")
torch.export.save(program.run_decompositions({}), FOLDER / "unmapped.pt2")


def formulas(self, x):
    """Each operator that quantization leaves in a graph."""
    byte, results = (-128, 127, torch.int8), []

    def there_and_back(name, overload, x, *args, last=(), **keywords):
        there, back = (
            getattr(getattr(quantized, f"{way}quantize_per_{name}"), overload) for way in ("", "de")
        )
        integers = there(x, *args)
        results.extend([integers, back(integers, *args, *last, **keywords)])

    there_and_back("tensor", "default", x, 0.013, 3, *byte)
    there_and_back(
        "tensor", "default", x.bfloat16(), 0.02, 9, 0, 255, torch.uint8, out_dtype=torch.half
    )
    for choose in (quantized.choose_qparams.tensor, quantized.choose_qparams_symmetric.tensor):
        for limits in (byte, (0, 255, torch.uint8)):
            chosen = choose(x, *limits[:2], 1e-7, limits[2])
            there_and_back("tensor", "tensor", x, *chosen, *limits)
            results.extend(it.reshape(1) for it in chosen)
    there_and_back("tensor", "tensor2", x, *chosen, *self.limits, torch.int32)
    there_and_back("channel", "default", x, self.scales, self.zeros, 1, *byte)
    results.append(quantized.fake_quant_per_channel(x, self.scales, self.zeros, 1, *byte[:2]))
    for choose in (
        quantized.choose_qparams_per_token,
        quantized.choose_qparams_per_token_asymmetric,
    ):
        there_and_back("token", "default", x, *choose(x, torch.int8), *byte, last=[torch.float32])
    grid = self.scales.float().view(4, 2), self.zeros.view(4, 2)
    there_and_back("channel_group", "default", x, *grid, -8, 7, torch.int8, 4, last=[torch.half])
    weight = quantized.dequantize_per_channel(self.weight, self.scales, None, 0, *byte)
    return results, x @ weight.T, quantized.convert_element_type.no_fuse(x, torch.half)


members = {
    "scales": nn.Buffer(torch.rand(8).double() / 20 + 0.01),
    "zeros": nn.Buffer(torch.arange(8) - 4),
    "limits": nn.Buffer(torch.tensor([0, 200])),
    "weight": nn.Buffer(torch.randint(-128, 127, (8, 8), dtype=torch.int8)),
}
calls = [(it,) for it in (randn(4, 8), randn(4, 8).abs() * 9, -torch.rand(4, 8), torch.zeros(4, 8))]
save("quantized", Lambda(formulas, **members), calls[0], None, calls)
