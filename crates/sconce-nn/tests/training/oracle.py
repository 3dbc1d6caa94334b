"""PyTorch's side of the training tests.

`record FILE` saves trajectories, half-way checkpoints and batch orders. `resume FILE` continues
from the checkpoints that Rust saved, and fails unless it ends where an unbroken run does.
"""

import copy
import math
import sys
import warnings

import torch
from torch import optim
from torch.optim import lr_scheduler as lr
from torch.utils import data

STEPS, HALF = 50, 25
TUNED = {"lr": 0.03, "weight_decay": 0.1, "maximize": True}
OPTIMIZERS = {
    "sgd": (optim.SGD, {}),
    "sgd tuned": (optim.SGD, TUNED | {"lr": 0.003, "momentum": 0.8, "dampening": 0.2}),
    "sgd nesterov": (optim.SGD, {"lr": 0.01, "momentum": 0.9, "nesterov": True}),
    "sgd sparse": (optim.SGD, {"lr": 0.01, "momentum": 0.5}),
    "sgd sparse nesterov": (optim.SGD, {"lr": 0.01, "momentum": 0.9, "nesterov": True}),
    "adam": (optim.Adam, {}),
    "adam tuned": (optim.Adam, TUNED | {"betas": (0.8, 0.9), "eps": 1e-3, "amsgrad": True}),
    "adamw": (optim.AdamW, {}),
    "adamw tuned": (optim.AdamW, TUNED | {"betas": (0.4, 0.9), "eps": 1e-3, "amsgrad": True}),
    "adamax": (optim.Adamax, {}),
    "adamax tuned": (optim.Adamax, TUNED | {"betas": (0.8, 0.9), "eps": 1e-3}),
    "adadelta": (optim.Adadelta, {}),
    "adadelta tuned": (optim.Adadelta, TUNED | {"rho": 0.7, "eps": 1e-3}),
    "adagrad": (optim.Adagrad, {}),
    "adagrad tuned": (
        optim.Adagrad,
        TUNED | {"lr_decay": 0.05, "initial_accumulator_value": 0.5, "eps": 1e-3},
    ),
    "adagrad sparse": (optim.Adagrad, {"lr": 0.1, "lr_decay": 0.05}),
    "asgd": (optim.ASGD, {}),
    "asgd tuned": (optim.ASGD, TUNED | {"lambd": 0.1, "alpha": 0.5, "t0": 10.0}),
    "rmsprop": (optim.RMSprop, {}),
    "rmsprop centered": (optim.RMSprop, {"centered": True}),
    "rmsprop tuned": (
        optim.RMSprop,
        TUNED | {"alpha": 0.8, "eps": 1e-3, "momentum": 0.5, "centered": True},
    ),
    "rprop": (optim.Rprop, {}),
    "rprop tuned": (
        optim.Rprop,
        {"lr": 0.03, "etas": (0.3, 1.5), "step_sizes": (0.02, 0.1), "maximize": True},
    ),
    "scaler": (optim.Adam, {}),
    "scaler sparse": (optim.SGD, {}),
}
SCHEDULERS = {
    "lambda": lambda o: [lr.LambdaLR(o, lambda epoch: 1 / (2 + epoch))],
    "lambda groups": lambda o: [lr.LambdaLR(o, [lambda e: 1 / (1 + e), lambda e: 2 / (1 + e)])],
    "multiplicative": lambda o: [lr.MultiplicativeLR(o, lambda epoch: 1 - 1 / (9 + epoch))],
    "step": lambda o: [lr.StepLR(o, 20)],
    "step tuned": lambda o: [lr.StepLR(o, 7, gamma=0.5)],
    "multistep": lambda o: [lr.MultiStepLR(o, [10, 30])],
    "multistep tuned": lambda o: [lr.MultiStepLR(o, [40, 0, 9, 40], gamma=0.5)],
    "exponential": lambda o: [lr.ExponentialLR(o, 0.9)],
    "cosine": lambda o: [lr.CosineAnnealingLR(o, 50)],
    "cosine tuned": lambda o: [lr.CosineAnnealingLR(o, 11, eta_min=1e-4)],
    "linear": lambda o: [lr.LinearLR(o)],
    "linear tuned": lambda o: [lr.LinearLR(o, start_factor=0.9, end_factor=0.0, total_iters=40)],
    "chained": lambda o: [lr.LinearLR(o), lr.CosineAnnealingLR(o, 60)],
}


def tensors(name, seed):
    """Parameters of every kind that takes a path of its own through an optimizer."""
    torch.manual_seed(seed)
    double = {"dtype": torch.float64}
    if "sparse" in name:
        return [torch.randn(6, 3, **double) for _ in range(5)]
    return [
        torch.randn(4, 9),
        torch.randn(3, dtype=torch.complex128),
        torch.randn(3, 5, **double).t(),
        torch.randn(2, 3, 2, 2, **double).contiguous(memory_format=torch.channels_last),
        torch.randn(37, **double),
        torch.randn((), **double),
        torch.randn(5, **double),
        torch.randn(2, **double),
    ]


class Run:
    def __init__(self, name, start):
        self.name, self.targets = name, tensors(name, 1)
        self.params = [tensor.clone().requires_grad_() for tensor in start]
        kind, options = OPTIMIZERS.get(name, (optim.SGD, {"lr": 0.01, "momentum": 0.5}))
        groups = [{"params": self.params[:2]}, {"params": self.params[2:], "lr": 0.004}]
        self.optimizer = kind(groups, **options)
        self.schedulers = SCHEDULERS.get(name, lambda _: [])(self.optimizer)
        self.scaler = torch.amp.GradScaler("cpu", growth_interval=4, enabled="scaler" in name)
        if name == "scaler":
            # PyTorch's scaler has no kernel for complex gradients.
            self.params[1].requires_grad_(False)

    def step(self, step):
        self.optimizer.zero_grad()
        # The last parameter never has a gradient, and the one before it only now and then.
        active = len(self.params) - (1 if step % 3 == 1 else 2)
        loss = torch.zeros((), dtype=torch.float64)
        for param, target in zip(self.params[:active], self.targets, strict=False):
            if "sparse" in self.name:
                rows = torch.tensor([step % 6, 2, step % 4])
                param, target = torch.embedding(param, rows, sparse=True), target[rows]
            loss = loss + (param - target * math.cos(0.3 * step)).abs().square().sum()
        if "scaler" in self.name and step in (7, 8, 30):
            loss = loss * math.inf
        self.scaler.scale(loss).backward()
        self.scaler.step(self.optimizer)
        self.scaler.update()
        for scheduler in self.schedulers:
            scheduler.step()
        return {
            "params": [param.detach().clone() for param in self.params],
            "lrs": [group["lr"] for group in self.optimizer.param_groups],
            "scale": self.scaler.get_scale(),
        }

    def checkpoint(self):
        state = {
            "params": [param.detach() for param in self.params],
            "optimizer": self.optimizer.state_dict(),
            "schedulers": [scheduler.state_dict() for scheduler in self.schedulers],
            "scaler": self.scaler.state_dict(),
        }
        return copy.deepcopy(state)


def record_run(name):
    run = Run(name, tensors(name, 0))
    steps = [run.step(step) for step in range(HALF)]
    half = run.checkpoint()
    steps += [run.step(step) for step in range(HALF, STEPS)]
    return {"start": tensors(name, 0), "targets": run.targets, "steps": steps, "half": half}


def record_orders():
    def epochs(**options):
        loader = data.DataLoader(range(23), batch_size=5, **options)
        return [batch for _ in range(3) for batch in loader]

    def seeded():
        return torch.Generator().manual_seed(5)

    torch.manual_seed(3)
    return {
        "global": [*epochs(shuffle=True), *epochs(), torch.rand(2)],
        "seeded": epochs(shuffle=True, generator=seeded()),
        "drop_last": epochs(shuffle=True, generator=seeded(), drop_last=True),
        "lengths": [part.indices for part in data.random_split(range(23), [20, 3], seeded())],
        "fractions": [p.indices for p in data.random_split(range(23), [0.3, 0.3, 0.4], seeded())],
    }


def resume(name, saved):
    run = Run(name, saved["params"])
    run.optimizer.load_state_dict(saved["optimizer"])
    run.scaler.load_state_dict(saved["scaler"])
    for scheduler, state in zip(run.schedulers, saved["schedulers"], strict=True):
        scheduler.load_state_dict(state)
    steps = [run.step(step) for step in range(HALF, STEPS)]
    expected = record_run(name)["steps"][HALF:]
    torch.testing.assert_close(steps, expected, rtol=1e-5, atol=1e-5, msg=lambda m: f"{name}: {m}")


if __name__ == "__main__":
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    mode, path = sys.argv[1:]
    names = [*OPTIMIZERS, *SCHEDULERS]
    if mode == "record":
        runs = {name: record_run(name) for name in names}
        torch.save({"runs": runs, "orders": record_orders()}, path)
    else:
        checkpoints = torch.load(path)
        for name in names:
            resume(name, checkpoints[name])
