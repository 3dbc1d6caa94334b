"""Saves what `torch.func` gives for the cases of oracle.rs, in their order."""

import sys
import warnings

import torch
from torch import func, nn
from torch.nn import functional as F

warnings.simplefilter("ignore")
a, b = torch.arange(6.0).view(2, 3).cos(), torch.arange(3.0).sin() + 2
labels = torch.tensor([2, 0])
torch.manual_seed(0)
net = nn.Sequential(nn.Linear(3, 3), nn.LayerNorm(3), nn.Linear(3, 3))
net[2].weight = net[0].weight


def mixed(a, b):
    return (a * b).tanh() @ b


def loss(parameters, x, label):
    return F.cross_entropy(func.functional_call(net, parameters, (x,)), label)


def noisy(randomness, chunk_size):
    torch.manual_seed(0)
    return func.vmap(lambda x: x + torch.rand(2), randomness=randomness, chunk_size=chunk_size)(b)


value, pullback = func.vjp(mixed, a, b)
parameters = dict(net.named_parameters())
cases = [
    func.vmap(lambda a, b: (a * b, b.new_ones(2)), (-1, 0), (1, 0), chunk_size=2)(a, b),
    [func.vmap(lambda row: func.vmap(lambda x: row * x)(b))(a)],
    [noisy(randomness, size) for randomness in ("same", "different") for size in (None, 2)],
    func.grad(lambda a, b, unused: mixed(a, b).sum(), (0, 1, 2))(a, b, b),
    func.grad_and_value(lambda b: func.grad(lambda b: mixed(a, b).sum())(b).square().sum())(b),
    [value, *pullback(value), *pullback(value * 2)],
    func.jvp(mixed, (a, b), (a * 2, b * 3)),
    func.jacrev(mixed, (0, 1), chunk_size=1)(a, b),
    func.jacfwd(mixed, (0, 1))(a, b),
    [func.hessian(lambda b: mixed(a, b))(b)],
    [func.jacfwd(func.jacfwd(lambda b: mixed(a, b)))(b)],
    [func.hessian(lambda a: F.cross_entropy(net(a), labels))(a)],
    func.vmap(func.grad(loss), (None, 0, 0))(parameters, a, labels).values(),
    torch.autograd.grad(func.jacrev(net)(b).square().sum(), [net[0].weight]),
]
torch.save([[it.detach() for it in case] for case in cases], sys.argv[1])
