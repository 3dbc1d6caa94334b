"""Programs that a server keeps for long: with caches, with shared weights, and with odd layers."""

import itertools

import torch
import torch.nn.functional as F
from saving import FOLDER, Lambda, save
from torch import nn, randn
from torch.export import Dim
from torch.export.pt2_archive._package import package_pt2

torch.manual_seed(0)
ROWS = {0: Dim.DYNAMIC}


def mlp(*widths):
    pairs = itertools.pairwise(widths)
    return nn.Sequential(*(it for pair in pairs for it in (nn.Linear(*pair), nn.ReLU())))[:-1]


example = torch.tensor([1, 2, 4, 5, 4, 3]), torch.tensor([0, 2, 4])
save("bags", nn.EmbeddingBag(10, 3), example, [ROWS, ROWS], decomposed=True)
save("broadcast", Lambda(lambda _, x, y: F.mse_loss(x, y)), (randn(3, 1), randn(3)))


def counter(self, x):
    self.total += x
    return self.total.clone()


save(
    "counter", Lambda(counter, total=nn.Buffer(torch.zeros(1), persistent=False)), (torch.ones(1),)
)


@torch.no_grad()
def unrecorded(self, x):
    return cached(self, x)


def cached(self, x):
    self.cache[:1] += self.first(x).type_as(self.last.weight)
    self.seen += 1
    return self.last(self.cache[:1].relu())


for name, forward in [("cached", cached), ("unrecorded", unrecorded)]:
    members = {"first": nn.Linear(512, 512), "last": nn.Linear(512, 512)}
    members |= {"cache": nn.Buffer(torch.zeros(2, 512)), "seen": nn.Buffer(torch.zeros(()))}
    save(name, Lambda(forward, **members), (randn(1, 512),))

save("half", mlp(4, 4, 4).half(), (randn(3, 4).half(),))
save("bfloat16", mlp(64, 64, 8).bfloat16(), (randn(3, 64).bfloat16(),), [ROWS])
save("tiny", mlp(32, 64, 64, 32), (randn(3, 32),), [ROWS])
save("wide", mlp(256, 512, 256), (randn(3, 256),), [ROWS], [(randn(9, 256),)])
save("deep", mlp(*[512] * 12), (randn(3, 512),), [ROWS])
save("lopsided", mlp(2048, 2560, 512, 512), (randn(3, 2048),), [ROWS])

blocks = (it for _ in range(10) for it in (nn.Conv2d(96, 96, 3), nn.BatchNorm2d(96), nn.ReLU()))
save("normed", nn.Sequential(*blocks), (randn(1, 96, 24, 24),))


def reused(self, x, picture):
    """Each weight would be held in two forms or more."""
    for _ in range(3):
        x = self.stack(x)
    x = F.linear(F.linear(x, self.tied), self.tied.t())
    heads = [norm(self.conv(picture)) for norm in self.norms]
    return sum(F.linear(x, it.float()) for it in self.narrow), heads


members = {"stack": mlp(*[1024] * 5), "tied": nn.Parameter(randn(4096, 1024) / 64)}
members |= {
    "conv": nn.Conv2d(512, 512, 3),
    "norms": nn.ModuleList(nn.BatchNorm2d(512) for _ in "abc"),
}
members["narrow"] = nn.ParameterList(randn(4096, 1024).bfloat16() / 32 for _ in "abc")
save("reused", Lambda(reused, **members), (randn(2, 1024), randn(1, 512, 3, 3)))

broad = nn.Linear(134_000, 8, bias=False)
nn.init.ones_(broad.weight)
save("broad", broad, (torch.ones(1, 134_000),))


def strided(self, x, picture):
    return (
        F.linear(x, self.matrix[:, :-1], self.matrix[:, -1]),
        F.linear(x, self.matrix[:, 1:], self.bias[:1].expand(256)),
        F.conv2d(picture, self.kernel, self.bias[::2]),
    )


members = {"matrix": randn(256, 129) / 11, "kernel": randn(8, 3, 3, 3) / 5, "bias": randn(16)}
members = {name: nn.Parameter(it) for name, it in members.items()}
save("strided", Lambda(strided, **members), (randn(5, 128), randn(1, 3, 9, 9)))

dull = 0.6 + 0.003 * randn(1, 3, 224, 224)
save("dull", nn.Sequential(nn.Conv2d(3, 8, 3), nn.GroupNorm(8, 8, eps=1e-3)), (dull,))


def picky(self, x):
    y = self.conv(x)
    return F.max_pool3d(y, 2), torch.kron(y, torch.ones(2, 2)), y.as_strided((3, 5), (7, 2))


save("picky", Lambda(picky, conv=nn.Conv2d(3, 4, 3)), (randn(2, 3, 8, 8),))


def infinite(self, x):
    """Each gives other values for infinity in another layout."""
    y = self.conv(x)
    return F.gelu(y + 1), F.gelu(self.conv(x)), self.broken(y[:, :, 5:])


members = {"conv": nn.Conv2d(3, 4, 1), "broken": nn.Conv2d(4, 8, (1, 3), padding=(0, 4))}
members["broken"].weight.data[0, 0, 0, 0] = torch.inf
x = randn(2, 3, 8, 8)
x[0, 0, 1, 1] = torch.inf
save("infinite", Lambda(infinite, **members), (x,))

hidden = nn.Sequential(nn.Linear(128, 256), nn.LeakyReLU(0))
save("leaky", hidden, (randn(2, 128),), None, [(torch.full((2, 128), torch.nan),)])
overflowing = nn.Sequential(*mlp(128, 256, 256), nn.ReLU())
overflowing[0].weight.data *= 1e30
save("overflowing", overflowing, (randn(2, 128),), None, [(randn(2, 128) * 1e12,)])


def sequences(self, x):
    x = self.even(F.leaky_relu(self.up(x))).permute(0, 2, 1)
    x, last = self.gru(x)
    return self.lstm(x), last


members = {"up": nn.ConvTranspose1d(5, 9, 5, 3, 1, 2), "even": nn.Conv1d(9, 7, 4, padding="same")}
members["gru"] = nn.GRU(7, 10, 2, batch_first=True, bidirectional=True)
members["lstm"] = nn.LSTM(20, 17, bias=False)
save("sequences", Lambda(sequences, **members), (randn(3, 5, 6),))
save("light", nn.Conv1d(64, 64, 4, groups=64), (randn(1, 64, 400),))
save("skipping", nn.ConvTranspose2d(8, 8, 3, 2, dilation=2), (randn(1, 8, 4, 4),))
save("projected", nn.LSTM(4, 5, proj_size=3), (randn(3, 2, 4),))


def cached_attention(self, x, key, positions):
    self.keys.index_copy_(2, positions, key)
    keys = self.keys[:, :, None].expand(1, 2, 3, 40, 16).reshape(1, 6, 40, 16)
    x = x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-5)
    x = x * self.cos + torch.cat([-x[..., 8:], x[..., :8]], -1) * self.sin
    return F.scaled_dot_product_attention(x, keys, keys, torch.arange(40) <= positions[:, None])


members = {"keys": torch.zeros(1, 2, 40, 16), "cos": randn(16), "sin": randn(16)}
spans = itertools.pairwise([0, 19, 20, 22, 40])
steps = [(randn(1, 6, b - a, 16), randn(1, 2, b - a, 16), torch.arange(a, b)) for a, b in spans]
model = Lambda(cached_attention, **{name: nn.Buffer(it) for name, it in members.items()})
save("cached_attention", model, steps[0], [{2: Dim.DYNAMIC}] * 2 + [ROWS], steps)

# As in a language model. The layer ignores the huge input, and those that share its scale.
outlier, x = nn.Linear(256, 64), randn(4, 256)
outlier.weight.data[:, :32], x[:, 5] = 0, 1000
save("outlier", outlier, (x,))


class Decoder(nn.Module):
    def __init__(self):
        super().__init__()
        self.table, self.body = nn.Embedding(2000, 256), mlp(256, 512, 256)
        self.norms = nn.Sequential(nn.LayerNorm(256), nn.LayerNorm(256))
        self.head = nn.Linear(256, 2000, bias=False)
        self.head.weight = self.table.weight
        self.calls = nn.Buffer(torch.zeros(256))

    def forward(self, tokens):
        self.calls += 1
        return self.head(self.norms(self.body(self.table(tokens)) + self.calls))


decoder, programs = Decoder(), {}
for name, tokens in [("prefill", torch.arange(16)), ("decode", torch.tensor([7]))]:
    decoder.calls.zero_()
    programs[name] = torch.export.export(decoder, (tokens,))
    save(name, decoder, (tokens,))
decoder.calls.zero_()
package_pt2(FOLDER / "both.pt2", exported_programs=programs)

# Fine-tuning: the weights after three steps of SGD, of which one layer is frozen.
table, head = nn.Embedding(5, 4), nn.Linear(4, 5)
head.weight = table.weight
tuned = nn.Sequential(table, nn.Linear(4, 4).requires_grad_(False), head)
tokens = torch.tensor([0, 3, 1])
save("tuned", tuned, (tokens,))
optimizer = torch.optim.SGD(tuned.parameters(), lr=0.1)
for _ in range(3):
    optimizer.zero_grad()
    tuned(tokens).square().mean().backward()
    optimizer.step()
torch.save(tuned.state_dict(), FOLDER / "tuned-after.pt")
