"""Prints the value of each line of standard input, or the class of its exception, ended by a NUL."""

import math
import sys
import warnings

import torch

warnings.simplefilter("ignore")
torch.set_num_threads(1)


def counting(*shape):
    return torch.arange(math.prod(shape)).reshape(shape)


def exact(tensor):
    flat = torch.empty(tensor.numel(), dtype=tensor.dtype).copy_(tensor.detach().reshape(-1))
    data = flat.view(torch.uint8).tolist() if flat.numel() else []
    return f"{str(tensor.dtype).removeprefix('torch.')} {list(tensor.shape)} {data}"


def printed(tensor, **options):
    torch.set_printoptions(profile="default", **options)
    return str(tensor)


class Subscript:
    def __getitem__(self, parts):
        return parts


def read(tensor, parts):
    result = tensor[parts]
    return f"{exact(result)} view: {str(result._is_view() and result._base is tensor).lower()}"


def written(tensor, parts, value):
    tensor[parts] = value
    return exact(tensor)


names = {**globals(), "T": torch.tensor, "at": Subscript(), "inf": math.inf, "nan": math.nan}
for line in sys.stdin.read().splitlines():
    try:
        answer = str(eval(line, names))
    except (IndexError, RuntimeError, TypeError, ValueError) as error:
        answer = type(error).__name__
    print(answer, end="\0")
