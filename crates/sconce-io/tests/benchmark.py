"""Times the loading and saving of each format here and in Python: `benchmark.py EXAMPLES WEIGHTS`.

EXAMPLES is the folder of the built examples, and WEIGHTS a safetensors file. Each load runs in a process of its own, with
the file in the page cache. The two sides take turns, and the best of five counts.
"""

import functools
import os
import subprocess
import sys
import tempfile
import time
import warnings

import numpy as np
import safetensors.torch
import torch


def status(field):
    with open("/proc/self/status") as lines:
        return next(1024 * int(line.split()[1]) for line in lines if line.startswith(field))


def measure(load):
    """The seconds until it is loaded and until every tensor is summed, and the growth of memory in loading."""
    reader, writer = os.pipe()
    if os.fork() == 0:
        torch.ones(1 << 16).sum()
        before, start = status("VmRSS:"), time.perf_counter()
        tensors = load()
        loaded, peak = time.perf_counter() - start, status("VmHWM:") - before
        for tensor in tensors.values():
            torch.as_tensor(tensor).sum()
        os.write(writer, f"{loaded} {time.perf_counter() - start} {peak}".encode())
        os._exit(0)
    os.wait()
    os.close(writer)
    with open(reader) as figures:
        return figures.read()


def write(weights):
    state = safetensors.torch.load_file(weights)
    state = {key: torch.from_numpy(tensor.numpy().copy()) for key, tensor in state.items()}
    safetensors.torch.save_file(state, "all.safetensors")
    torch.save(state, "zip.pt")
    torch.save(state, "legacy.pt", _use_new_zipfile_serialization=False)
    np.savez("arrays.npz", **{key: tensor.numpy() for key, tensor in state.items()})
    np.save("array.npy", np.concatenate([tensor.numpy().ravel() for tensor in state.values()]))
    os.sync()
    return sum(tensor.nbytes for tensor in state.values())


def compare_saves(program):
    state = torch.load("zip.pt")
    savers = {
        "pt": torch.save,
        "safetensors": safetensors.torch.save_file,
        "npz": lambda state, path: np.savez(path, **state),
    }

    def pythons(save, path):
        start = time.perf_counter()
        save(state, path)
        with open(path) as file:
            os.fsync(file.fileno())
        return time.perf_counter() - start

    print(f"{'':20}{'save':>10}{'/ Python and a sync':>22}")
    for extension, save in savers.items():
        path, runs = f"saved.{extension}", []
        for _ in range(5):
            ours = float(subprocess.check_output([program, "zip.pt", path]))
            os.remove(path)
            runs.append((ours, pythons(save, path)))
            os.remove(path)
        ours, theirs = np.min(runs, axis=0)
        print(f".{extension:19}{1000 * ours:7.0f} ms{ours / theirs:10.2f}", flush=True)


def main(examples, weights):
    program = f"{examples}/time_load"
    size, weights = write(weights), "all.safetensors"
    load = functools.partial(torch.load, weights_only=True)
    cases = [
        ("torch.save", ["zip.pt"], lambda: load("zip.pt")),
        ("torch.save, mapped", ["zip.pt", "mmap"], lambda: load("zip.pt", mmap=True)),
        ("torch.save, pre-zip", ["legacy.pt"], lambda: load("legacy.pt", weights_only=False)),
        ("safetensors", [weights], lambda: safetensors.torch.load_file(weights, backend="pread")),
        ("safetensors, mapped", [weights, "mmap"], lambda: safetensors.torch.load_file(weights)),
        (".npz", ["arrays.npz"], lambda: dict(np.load("arrays.npz"))),
        (".npy", ["array.npy"], lambda: {"": np.load("array.npy")}),
    ]
    print(
        f"{size / 1e6:.0f} MB of weights\n{'':20}{'load':>10}{'/ Python':>10}{'and sum':>10}{'/ Python':>10}  memory"
    )
    for name, arguments, pythons in cases:
        runs = [
            (subprocess.check_output([program, *arguments], text=True), measure(pythons))
            for _ in range(5)
        ]
        ours, theirs = np.array([[figures.split() for figures in run] for run in runs], float).min(
            axis=0
        )
        times = "".join(f"{1000 * ours[i]:7.0f} ms{ours[i] / theirs[i]:10.2f}" for i in (0, 1))
        print(f"{name:20}{times}{ours[2] / size:8.2f}", flush=True)
    compare_saves(f"{examples}/time_save")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    paths = [os.path.abspath(path) for path in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(*paths)
