"""Small programs, one for each thing that a graph can do."""

import collections
import dataclasses
import math

import torch
import torch.nn.functional as F
from damaging import damage
from saving import FOLDER, Keywords, Lambda, save
from torch import nn, randn
from torch._higher_order_ops import map as map_
from torch._higher_order_ops import scan, while_loop
from torch.export import Dim

torch.manual_seed(0)
ANY, ROWS = Dim.DYNAMIC, {0: Dim.DYNAMIC}
Pair = collections.namedtuple("Pair", "low high")
torch.utils._pytree._register_namedtuple(Pair, serialized_type_name="programs.Pair")

mlp = nn.Sequential(nn.Linear(64, 256), nn.ReLU(), nn.Linear(256, 4))
calls = [(randn(n, 64),) for n in (1, 7, 32)]
save("mlp", mlp, (randn(3, 64),), [{0: Dim("batch")}], calls, decomposed=True)


def structure(_, x, pair, *, options, times, label=None, scale=0.5):
    y = (x + pair[0] * options["gain"]) * times * scale
    return {"y": y, "rest": [Pair(y.amin(), pair[1] + 1), None, 3, "text"], "rows": x.shape[0] * 2}


def nested(rows, times):
    keywords = Keywords(options={"gain": randn(())}, times=times, label="a", scale=0.5)
    return randn(rows, 2), [randn(2), randn(3)], keywords


shapes = {"x": ROWS, "pair": [None] * 2, "options": {"gain": None}, "times": ANY}
shapes |= {"label": None, "scale": None}
save("structure", Lambda(structure), nested(4, 3), shapes, [nested(5, 7)])

projection = Lambda(lambda self, x: self.layer(x) + torch.ones(4), layer=nn.Linear(64, 4))
save("projection", projection, (randn(3, 64),))


def sizes(_, x):
    n = x.shape[0]
    whole = [(3 - n) // 2, (3 - n) % 4, n % -3, -n, n**2, torch.sym_max(n, 6), torch.sym_min(n, 6)]
    whole += [math.trunc(n / 4), torch.sym_int(torch.sym_sqrt(n)), torch.sym_ite(n > 6, n, 1 - n)]
    return [x * v for v in (*whole, n / 4, torch.sym_float(n) ** 0.5)], x[: n // 2].reshape(-1)


save("sizes", Lambda(sizes), (randn(8, 2),), [ROWS], [(randn(n, 2),) for n in (5, 11)])


def numbers(_, half, whole):
    limits = (
        half.clamp(-math.inf, math.inf),
        torch.full((2,), math.nan),
        half.masked_fill(half > 0, -math.inf),
    )
    kinds = (
        whole.to(torch.float64),
        torch.ones(2, dtype=torch.bool),
        torch.arange(3, dtype=torch.int16),
    )
    index = torch.tensor([1, 0])
    picked = half[index], half[:, index], half[index, index], half.index_put((index,), half.sum())
    promoted = half * 2.5, half + 1, whole * 2, whole / 2, 2 - whole, whole & True, whole * 1j
    return limits, kinds, picked, promoted, half.max(1)[0], half.unbind(), half.float().std()


example = randn(2, 2).half(), torch.tensor([1, 2], dtype=torch.int8)
save("numbers", Lambda(numbers), example, decomposed=True)


def control(self, x):
    chosen = torch.cond(x.sum() > 0, lambda x: self.layer(x), lambda x: x.cos(), (x,))
    by_size = torch.cond(x.shape[0] > 4, lambda x: (x + 1, x * 2), lambda x: (x - 1, x * 3), (x,))
    looped = while_loop(lambda i, y: i < 3, lambda i, y: (i + 1, y * 2 + x), (torch.tensor(0), x))
    mapped = map_(lambda row, w: (row * w, row.sum()), x, x[0].clone())
    scanned = scan(lambda c, row: (c + row, (c * row).clone()), torch.zeros(3), x)
    return chosen, by_size, looped, mapped, scanned


calls = [(randn(2, 3).abs(),), (-randn(6, 3).abs(),)]
save(
    "control",
    Lambda(control, layer=nn.Linear(3, 3).requires_grad_(False)),
    (randn(5, 3),),
    [ROWS],
    calls,
)


def modes(self, x):
    with torch.autocast("cpu", torch.bfloat16):
        low = self.layer(x)
        with torch.autocast("cpu", enabled=False):
            exact = self.layer(x)
    with torch.no_grad():
        after = self.layer(x)
    return low, exact, after


save("modes", Lambda(modes, layer=nn.Linear(3, 3)), (randn(2, 3),), decomposed=True)


def writes(self, x, total):
    self.count.add_(1)
    self.last[:2].copy_(x[0])
    total += x.sum(0) * self.count
    return total * 2 + self.last[1:], self.count


members = {"count": nn.Buffer(torch.zeros(())), "last": nn.Buffer(torch.ones(3), persistent=False)}
calls = [(randn(n, 2), randn(2)) for n in (2, 5, 3)]
save(
    "writes",
    Lambda(writes, **members),
    (randn(4, 2), randn(2)),
    [ROWS, None],
    calls,
    decomposed=True,
)


def tied(self, tokens):
    scratch = torch.tensor([1.0, 2.0, 3.0, 4.0])
    scratch += tokens.sum()
    return self.head(self.table(tokens)) + self.column, scratch, self.offset, torch.zeros(2)


table, head = nn.Embedding(5, 4), nn.Linear(4, 5, bias=False)
head.weight = table.weight
members = {"column": nn.Buffer(table.weight.detach()[:, 1]), "offset": randn(2)}
members |= {"empty": nn.Buffer(torch.zeros(0, 3))}
calls = [(torch.tensor([n, 1, 4]),) for n in range(3)]
save("tied", Lambda(tied, table=table, head=head, **members), calls[0], None, calls)


def dependent(_, x, count):
    n = count.item()
    torch._check(n >= 0)
    torch._check(n <= x.shape[0])
    return x[x > 0] * 2, x[:n], x.nonzero(), x * x.sum().item()


calls = [(randn(9), torch.tensor(n)) for n in (0, 4)]
save("dependent", Lambda(dependent), (randn(6), torch.tensor(2)), [ROWS, None], calls)


def guarded(_, x, y):
    return (x.reshape(-1, 2) + 1 if x.shape[0] % 3 == 0 else x - 1), y.flatten()[: x.shape[0]]


shapes = [{0: Dim.AUTO}, {0: Dim.AUTO, 1: Dim.AUTO}]
save("guarded", Lambda(guarded), (randn(6), randn(4, 5)), shapes, [(randn(12), randn(3, 7))])


@dataclasses.dataclass
class Record:
    kept: torch.Tensor


def paths(_, pair, record, *rest, **named):
    return Record(
        sum(
            x.sum() for x in (pair.high, record.kept, rest[0], named["mask"]) if x.shape[0] % 3 == 0
        )
    )


torch.export.register_dataclass(Record, serialized_type_name="programs.Record")
for name, strict in [("paths", False), ("paths-strict", True)]:
    leaves, shapes = [randn(6) for _ in range(5)], torch.export.ShapesCollection()
    example = Pair(*leaves[:2]), Record(leaves[2]), leaves[3], Keywords(mask=leaves[4])
    for leaf in leaves:
        shapes[leaf] = {0: Dim.AUTO}
    save(name, Lambda(paths), example, shapes, strict=strict)

n = Dim("n", min=3, max=20)
example, call = ((randn(2 * n + 1), randn(n, n)) for n in (4, 6))
save(
    "ranges",
    Lambda(lambda _, odd, x: odd[1::2] + x),
    example,
    [{0: 2 * n + 1}, {0: n, 1: n}],
    [call],
)

save("viewed", Lambda(lambda _, x: x.contiguous().view(-1) * 2), (randn(3, 4),), decomposed=True)


def convolutions(self, x):
    y = F.relu(self.norm(self.first(x)))
    z = self.last_norm(self.grouped(y))
    z += y
    z = F.max_pool2d(F.relu(z, inplace=True), 3, 2, 1)
    return F.hardswish(self.point(z)).view(x.shape[0], -1), F.silu(self.point(z) + 1), z


def norm():
    layer = nn.BatchNorm2d(16)
    for tensor in (layer.weight, layer.bias, layer.running_mean, layer.running_var):
        tensor.data.uniform_(0.5, 1.5)
    return layer


members = {"first": nn.Conv2d(3, 16, 3, 2, 1, bias=False), "norm": norm(), "last_norm": norm()}
members |= {
    "grouped": nn.Conv2d(16, 16, 3, padding=2, dilation=2, groups=4),
    "point": nn.Conv2d(16, 8, 1),
}
calls = [(randn(1, 3, 21, 30),), (randn(3, 3, 16, 16),)]
shapes = [{0: ANY, 2: Dim.AUTO, 3: Dim.AUTO}]
save(
    "convolutions",
    Lambda(convolutions, **members),
    (randn(2, 3, 24, 28),),
    shapes,
    calls,
    decomposed=True,
)


def block(self, x):
    heads = [layer(x).view(*x.shape[:2], 4, 16).transpose(1, 2) for layer in self.projections]
    y = F.scaled_dot_product_attention(*heads).transpose(1, 2).reshape(x.shape)
    x = self.norm(F.dropout(self.out(y), 0.1, self.training) + x)
    table = torch.arange(64.0).div(64).sin()
    return self.down(F.gelu(self.up(x))) + x + table, x @ self.up.weight.T + 1


members = {
    "projections": nn.ModuleList(nn.Linear(64, 64) for _ in range(3)),
    "out": nn.Linear(64, 64),
}
members |= {"norm": nn.LayerNorm(64), "up": nn.Linear(64, 128), "down": nn.Linear(128, 64)}
calls = [(randn(1, 1, 64),), (randn(3, 40, 64),)]
save(
    "block",
    Lambda(block, **members),
    (randn(2, 5, 64),),
    [{0: ANY, 1: ANY}],
    calls,
    decomposed=True,
)

functions = [
    nn.ReLU(),
    nn.GELU(),
    nn.GELU("tanh"),
    nn.SiLU(),
    nn.Hardswish(),
    nn.Sigmoid(),
    nn.Tanh(),
]
functions += [nn.ReLU6(), nn.Hardtanh(-0.5, 2), nn.LeakyReLU(0.3)]
branches = nn.ModuleList(nn.Sequential(nn.Linear(64, 256), function) for function in functions)
save(
    "activations",
    Lambda(lambda self, x: [it(x) for it in self.all], all=branches),
    (randn(5, 64) * 4,),
)


def aliases(self, x):
    """Each would go wrong under a rewrite that overlooked a write."""
    y = self.layer(x)
    flat = y.view(-1)
    y.relu_()
    table = torch.zeros(64)
    table[1:3] += x[0, :2]
    first = self.layer(x)
    x.mul_(2)
    kept = F.dropout(first, 0.5, False)
    kept.add_(1)
    x.cos()
    skip = x * 3
    early = self.layer(x)
    skip.add_(1)
    return flat, table + 1, first, self.layer(x), early + skip, torch.rand(()) * 0


save(
    "aliases",
    Lambda(aliases, layer=nn.Linear(64, 64)),
    (randn(2, 64),),
    None,
    [(randn(2, 64),) for _ in "ab"],
)


@torch.library.custom_op("absent::twice", mutates_args=())
def twice(x: torch.Tensor) -> torch.Tensor:
    return x * 2


twice.register_fake(torch.empty_like)
torch.export.save(
    torch.export.export(Lambda(lambda _, x: twice(x)), (randn(2),)), FOLDER / "absent.pt2"
)
damage()
