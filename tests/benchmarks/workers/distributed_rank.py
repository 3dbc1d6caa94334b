"""A rank of distributed.py, which says what it does. distributed.rs is its counterpart."""

import os
import sys
import time

import torch
import torch.distributed as dist
from torch import nn

width, depth, normed = map(int, sys.argv[2:])
rank = int(os.environ["RANK"])
dist.init_process_group("gloo", sys.argv[1], rank=rank, world_size=int(os.environ["WORLD_SIZE"]))

torch.manual_seed(rank)
net = nn.Sequential()
for _ in range(depth):
    net.append(nn.Linear(width, width))
    if normed:
        net.append(nn.BatchNorm1d(width))
    net.append(nn.Tanh())
x, y = torch.randn(32, width), torch.randn(32, width)
model = nn.parallel.DistributedDataParallel(net)
# As sconce's is by default.
sgd = torch.optim.SGD(model.parameters(), lr=0.1, fused=True)

for line in sys.stdin:
    dist.barrier()
    started = time.perf_counter()
    for _ in range(int(line)):
        sgd.zero_grad()
        nn.functional.mse_loss(model(x), y).backward()
        sgd.step()
    answer = [time.perf_counter() - started]
    for parameter in model.parameters():
        answer += parameter.flatten()[:64].tolist()
    print(answer, flush=True)
dist.destroy_process_group()
