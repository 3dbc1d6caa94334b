"""What a written scene works with."""

import torch
from capture import Capture
from opinfo import backward
from values import Freezer, thaw

SCENES = []
calls = []
capture = None


def scene(function):
    SCENES.append(function)
    return function


def play(function):
    """The calls that the scene spells out, and those that it causes."""
    global capture
    calls.clear()
    capture = Capture()
    torch.manual_seed(0)
    function()
    return list(calls), capture.harvest()


def made(name, /, *args, **kwargs):
    """An argument that each side makes for itself, as it cannot be copied."""
    return Freezer().call(name, args, kwargs)


def call(name, /, *args, **kwargs):
    """Adds a call that must work, and gives its result. It runs on copies."""
    calls.append(made(name, *args, **kwargs))
    return thaw(calls[-1])


def each(names, /, *args, **kwargs):
    for name in names.split():
        call(name, *args, **kwargs)


def trace(function):
    """Adds the calls that `function` and its backward pass make."""
    with capture:
        backward(function())


def randn(*shape, grad=False):
    return torch.randn(shape, requires_grad=grad)


def positive(*shape):
    return torch.rand(shape) + 0.5


def tensor(*elements):
    return torch.tensor(elements)
