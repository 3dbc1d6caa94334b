"""Programs that are exported on the CPU and run on a GPU. Every listed release can export them."""

import torch
from saving import Lambda, save
from torch import nn, randn
from torch.export import Dim

torch.manual_seed(0)
mlp = nn.Sequential(nn.Linear(64, 256), nn.ReLU(), nn.Linear(256, 4))
save("mlp", mlp, (randn(3, 64),), [{0: Dim("batch")}], [(randn(n, 64),) for n in (1, 7)])

norm = nn.BatchNorm2d(8)
norm(randn(4, 8, 2, 2) + 1)
save("convolution", nn.Sequential(nn.Conv2d(3, 8, 3), norm, nn.ReLU()), (randn(2, 3, 9, 9),))
save("block", nn.TransformerEncoderLayer(16, 2, 32, batch_first=True), (randn(2, 5, 16),))


def control(_, x):
    return torch.cond(x.sum() > 0, lambda x: x + torch.arange(3), torch.cos, (x,))


save("control", Lambda(control), (randn(3),), calls=[(torch.ones(3),), (-torch.ones(3),)])


def split(model, x):
    return [part.sum() for part in x.tensor_split(model.places)]


save("split", Lambda(split, places=torch.tensor([1, 3])), (randn(5),))
