"""PyTorch's side of the training tests.

`record FILE` saves trajectories, half-way checkpoints and batch orders. `resume FILE` continues
from the checkpoints that Rust saved, and fails unless it ends where an unbroken run does.
`lbfgs FILE` does so for L-BFGS.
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
    "nadam": (optim.NAdam, {}),
    "nadam tuned": (optim.NAdam, TUNED | {"betas": (0.8, 0.9), "eps": 1e-3, "momentum_decay": 0.1}),
    "nadam decoupled": (optim.NAdam, TUNED | {"decoupled_weight_decay": True}),
    "radam": (optim.RAdam, {}),
    "radam tuned": (optim.RAdam, TUNED | {"betas": (0.8, 0.9), "eps": 1e-3}),
    "radam decoupled": (optim.RAdam, TUNED | {"decoupled_weight_decay": True}),
    "sparse adam": (optim.SparseAdam, {}),
    "sparse adam tuned": (optim.SparseAdam, {"betas": (0.8, 0.9), "eps": 1e-3, "maximize": True}),
    "adafactor": (optim.Adafactor, {"foreach": False}),
    "adafactor tuned": (
        optim.Adafactor,
        TUNED | {"beta2_decay": -0.5, "eps": (0.5, 2.0), "d": 1.1, "foreach": False},
    ),
    "muon": (optim.Muon, {}),
    "muon tuned": (
        optim.Muon,
        {
            "lr": 0.03,
            "weight_decay": 0.3,
            "momentum": 0.5,
            "nesterov": False,
            "ns_steps": 3,
            "ns_coefficients": (3.0, -4.0, 2.0),
            "adjust_lr_fn": "match_rms_adamw",
        },
    ),
    "muon spectral": (optim.Muon, {"adjust_lr_fn": "spectral_unclamped"}),
    "one cycle adam": (optim.Adam, {}),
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
    "constant": lambda o: [lr.ConstantLR(o)],
    "constant tuned": lambda o: [lr.ConstantLR(o, 0.7, 30)],
    "polynomial": lambda o: [lr.PolynomialLR(o)],
    "polynomial tuned": lambda o: [lr.PolynomialLR(o, 40, 2.5)],
    "restarts": lambda o: [lr.CosineAnnealingWarmRestarts(o, 7)],
    "restarts tuned": lambda o: [lr.CosineAnnealingWarmRestarts(o, 3, 2, 1e-4)],
    "one cycle": lambda o: [lr.OneCycleLR(o, 0.02, 51)],
    "one cycle adam": lambda o: [
        lr.OneCycleLR(
            o,
            [0.02, 0.01],
            60,
            pct_start=0.2,
            anneal_strategy="linear",
            three_phase=True,
            div_factor=5,
            final_div_factor=9,
            base_momentum=0.5,
            max_momentum=0.7,
        )
    ],
    "one cycle plain": lambda o: [lr.OneCycleLR(o, 0.02, 51, cycle_momentum=False)],
    "cyclic": lambda o: [lr.CyclicLR(o, 0.001, 0.02)],
    "cyclic halving": lambda o: [
        lr.CyclicLR(o, [0.001, 0.002], 0.02, 4, 7, "triangular2", base_momentum=0.3)
    ],
    "cyclic range": lambda o: [
        lr.CyclicLR(o, 0.001, 0.02, 4, mode="exp_range", gamma=0.9, cycle_momentum=False)
    ],
    "cyclic closure": lambda o: [lr.CyclicLR(o, 0.001, 0.02, 4, scale_fn=lambda n: 1 / n)],
    "swa": lambda o: [optim.swa_utils.SWALR(o, 0.002)],
    "swa tuned": lambda o: [optim.swa_utils.SWALR(o, [0.02, 0.001], 40, "linear")],
    "chain": lambda o: [lr.ChainedScheduler([lr.LinearLR(o), lr.ExponentialLR(o, 0.9)])],
    "sequential": lambda o: [
        lr.SequentialLR(o, [lr.LinearLR(o), lr.CosineAnnealingLR(o, 45)], [5])
    ],
    "sequential late": lambda o: [
        lr.SequentialLR(
            o,
            [lr.ExponentialLR(o, 0.9), lr.StepLR(o, 4), lr.CosineAnnealingWarmRestarts(o, 6)],
            [20, 30],
        )
    ],
    "plateau": lambda o: [lr.ReduceLROnPlateau(o)],
    "plateau tuned": lambda o: [lr.ReduceLROnPlateau(o, "max", 0.5, 2, 0.3, "abs", 2, 5e-4, 1e-4)],
}


def tensors(name, seed):
    """Parameters of every kind that takes a path of its own through an optimizer."""
    torch.manual_seed(seed)
    double = {"dtype": torch.float64}
    if "sparse" in name:
        return [torch.randn(6, 3, **double) for _ in range(5)]
    if "muon" in name:
        return [torch.randn(rows, 4) for rows in (2, 9, 4, 1, 6)]
    if "adafactor" in name:
        shapes = (4, 9), (3,), (2, 3, 2, 2), (), (1, 5), (2,)
        return [torch.randn(shape, **double) for shape in shapes]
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
            scheduler.step(*[2 + math.sin(step / 3)][: "plateau" in self.name])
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

    weights = [n % 5 for n in range(23)]
    torch.manual_seed(4)
    samplers = [
        data.WeightedRandomSampler(weights, 12),
        data.WeightedRandomSampler(weights, 12, False, seeded()),
        data.SubsetRandomSampler([3, 22, 7, 8, 1, 0]),
        data.RandomSampler(range(23), True, 70),
        data.RandomSampler(range(23), False, 30, seeded()),
        [5, 5, 2],
    ]
    drawn = [batch for sampler in samplers for batch in epochs(sampler=sampler)]
    torch.manual_seed(3)
    return {
        "samplers": drawn,
        "global": [*epochs(shuffle=True), *epochs(), torch.rand(2)],
        "seeded": epochs(shuffle=True, generator=seeded()),
        "drop_last": epochs(shuffle=True, generator=seeded(), drop_last=True),
        "lengths": [part.indices for part in data.random_split(range(23), [20, 3], seeded())],
        "fractions": [p.indices for p in data.random_split(range(23), [0.3, 0.3, 0.4], seeded())],
    }


LBFGS = {
    "plain": {"lr": 0.3, "max_iter": 4},
    "wolfe": {"line_search_fn": "strong_wolfe", "max_iter": 5, "max_eval": 20, "history_size": 3},
    "wild": {
        "line_search_fn": "strong_wolfe",
        "lr": 30.0,
        "max_iter": 4,
        "max_eval": 40,
        "maximize": True,
    },
    "timid": {"line_search_fn": "strong_wolfe", "lr": 0.001, "max_iter": 4, "max_eval": 40},
}


def run_lbfgs(name, saved=None):
    """Six steps down a curved valley, or the last three of them."""
    start = torch.tensor([-1.2, 1, 0.5]).double(), torch.tensor([[0.3 + 2j]]).cdouble()
    a, b = params = [it.clone().requires_grad_() for it in (saved["params"] if saved else start)]
    optimizer = optim.LBFGS(params, **LBFGS[name])
    if saved:
        optimizer.load_state_dict(saved["optimizer"])

    def loss():
        optimizer.zero_grad()
        valley = 5 * (a[1:] - a[:-1] ** 2) ** 2 + (1 - a[:-1]) ** 2
        value = (valley.sum() + (b - a[0]).abs().square().sum()) * (-1 if name == "wild" else 1)
        value.backward()
        return value

    def step():
        value = optimizer.step(loss).detach()
        return copy.deepcopy(
            {"loss": value, "params": [a.data, b.data], "optimizer": optimizer.state_dict()}
        )

    return [step() for _ in range(3 if saved else 6)]


def record_averages():
    def run(**options):
        model = torch.nn.BatchNorm1d(2)
        average = optim.swa_utils.AveragedModel(model, **options)
        for step in range(5):
            model.weight.data += step
            model(torch.tensor([[step, 1.0], [2, -step]]))
            average.update_parameters(model)
        return {key: it for key, it in average.state_dict().items() if "tracked" not in key}

    return [run(), run(multi_avg_fn=optim.swa_utils.get_ema_multi_avg_fn(0.7), use_buffers=True)]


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
    names = OPTIMIZERS | SCHEDULERS
    if torch.__version__ < "2.16":
        del names["muon spectral"], LBFGS["wild"]
    if mode == "record":
        runs = {name: record_run(name) for name in names}
        others = {"lbfgs": {name: run_lbfgs(name) for name in LBFGS}, "averages": record_averages()}
        torch.save({"runs": runs, "orders": record_orders()} | others, path)
    elif mode == "lbfgs":
        for name, saved in torch.load(path).items():
            torch.testing.assert_close(
                run_lbfgs(name, saved)[-1]["params"], run_lbfgs(name)[-1]["params"]
            )
    else:
        checkpoints = torch.load(path)
        for name in names:
            resume(name, checkpoints[name])
