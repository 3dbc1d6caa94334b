"""PyTorch's side of python.rs: `peer.py mixed [cuda]` or `peer.py shards`."""

import itertools
import sys
from datetime import timedelta

import torch
import torch.distributed as dist
from torch import nn
from torch.utils.data import DistributedSampler


def mixed(kind="cpu"):
    device = torch.device(kind, 0) if kind == "cuda" else None
    backend = "nccl" if device else "gloo"
    dist.init_process_group(backend, timeout=timedelta(seconds=120), device_id=device)
    rank, other = dist.get_rank(), 1 - dist.get_rank()

    def own():
        return torch.tensor([10.0, 20.0], device=device)

    dist.all_reduce(tensor := own())
    assert tensor.tolist() == [11, 22]
    dist.all_reduce(tensor := own(), dist.ReduceOp.AVG)
    assert tensor.tolist() == [5.5, 11]
    dist.broadcast(own(), rank)
    dist.all_gather(both := [own(), own()], own())
    assert both[other].tolist() == [1, 2]
    dist.reduce_scatter(tensor, [own(), own()])
    assert tensor.tolist() == [11, 22]
    dist.recv(tensor, other)
    assert tensor.tolist() == [1, 2]
    dist.send(own(), other)
    dist.barrier()

    layers = nn.Linear(3, 700), nn.BatchNorm1d(700), nn.Linear(700, 500), nn.Linear(500, 1)
    model = nn.parallel.DistributedDataParallel(nn.Sequential(*layers).to(device))
    sgd = torch.optim.SGD(model.parameters())
    for step in range(3):
        x = (torch.arange(12.0, device=device).reshape(4, 3) * (1 + rank + step)).sin()
        sgd.zero_grad()
        model(x).square().mean().backward()
        sgd.step()
    weights = nn.utils.parameters_to_vector(model.parameters()).detach()
    dist.all_gather(both := [weights.clone(), weights.clone()], weights)
    torch.testing.assert_close(*both)
    dist.barrier()
    dist.destroy_process_group()


def shards():
    cases = itertools.product([0, 1, 7, 12], [1, 3, 4], [0, 1], [0, 1], [(0, 0), (5, 2)])
    for length, size, shuffle, drop_last, (seed, epoch) in cases:
        for rank in range(size):
            sampler = DistributedSampler(range(length), size, rank, shuffle, seed, drop_last)
            sampler.set_epoch(epoch)
            print(length, size, rank, shuffle, drop_last, seed, epoch, *sampler)


{"mixed": mixed, "shards": shards}[sys.argv[1]](*sys.argv[2:])
