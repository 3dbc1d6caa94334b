"""Calls the operator `leaky` of a library, which is in Rust or in C++."""

import importlib.util
import sys

import torch
from protocol import serve

if "sconce" in sys.argv[1].rpartition("/")[2]:
    spec = importlib.util.spec_from_file_location("sconce_probe", sys.argv[1])
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.register()
else:
    torch.ops.load_library(sys.argv[1])


def prepare(name):
    x, leaky = torch.arange(float(name.removeprefix("leaky_"))).cos(), torch.ops.probe.leaky.default
    return lambda: leaky(x, 0.1), leaky(x, 0.1).double().sum()


serve(prepare)
