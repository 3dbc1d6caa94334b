"""Runs the example `distributed` under torchrun, kills it, and gives it a libtorch without Gloo."""

import ctypes
import mmap
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import torch

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = Path(sys.argv[1]).resolve()
LIB = Path(torch.__file__).parent / "lib"


def torchrun(ranks, *command, restarts=0):
    options = f"--nproc-per-node={ranks}", f"--max-restarts={restarts}", "--no-python"
    rendezvous = "--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"
    return [
        sys.executable,
        "-m",
        "torch.distributed.run",
        *rendezvous,
        *options,
        *map(str, command),
    ]


def train(ranks, epochs, path):
    said = subprocess.check_output(torchrun(ranks, EXAMPLE, epochs, path), text=True)
    losses = [float(loss) for loss in re.findall(rf"loss (\S+) on {ranks} ranks", said)]
    assert len(losses) == epochs and losses[-1] < losses[0] / 2, said
    return torch.load(path)["model"]


def kill_and_restart(folder):
    """Returns the epoch that the run ended at, and its weights."""
    path, epochs = folder / "killed.pt", folder / "epochs"
    epochs.write_text("1000000")
    script = folder / "rank.sh"
    script.write_text('echo $$ >"$1/pid$RANK"; exec "$2" "$(cat "$1/epochs")" "$3"')
    command = torchrun(2, "sh", script, folder, EXAMPLE, path, restarts=1)
    with ExitStack() as stack:
        run = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(run.terminate)
        assert run.stdout.readline().startswith("epoch 1:")
        victim = int((folder / "pid1").read_text())
        os.kill(victim, signal.SIGSTOP)
        # Rank 0 can finish at most the epoch that it is in.
        last = torch.load(path)["epoch"] + 4
        epochs.write_text(str(last))
        os.kill(victim, signal.SIGKILL)
        said = run.stdout.read()
        run.wait()
    assert run.returncode == 0 and "resuming after epoch" in said, said
    checkpoint = torch.load(path)
    assert checkpoint["epoch"] == last
    return last, checkpoint["model"]


def check_training(folder):
    epochs, resumed = kill_and_restart(folder)
    whole = train(2, epochs, folder / "two.pt")
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)
    torch.testing.assert_close(whole, train(1, epochs, folder / "one.pt"), rtol=0, atol=1e-3)
    print(f"ok: over {epochs} epochs a killed run, a whole one and one process agree")


def check_restart_before_joining(folder):
    """In the first attempt a rank dies while the other, whose address is in the store, waits for it."""
    script = folder / "late.sh"
    script.write_text(
        '[ "$TORCHELASTIC_RESTART_COUNT/$RANK" = "0/$1" ] && sleep 2 && exit 1\n'
        '[ "$TORCHELASTIC_RESTART_COUNT" = 1 ] && [ "$RANK" != "$1" ] && sleep 1\n'
        'exec "$2" 1 "$3"'
    )
    for victim in 0, 1:
        command = torchrun(2, "sh", script, victim, EXAMPLE, folder / f"{victim}.pt", restarts=1)
        said = subprocess.check_output(command, text=True, stderr=subprocess.STDOUT, timeout=120)
        assert "on 2 ranks" in said, said
    print("ok: the attempt after a rank died before joining meets")


def check_without_gloo(folder):
    """One of Gloo's entry points is renamed in a copy of the library."""
    for library in [*LIB.glob("*.so*"), *LIB.parents[1].glob("nvidia/*/lib/*.so*")]:
        (folder / library.name).symlink_to(library)
    copy = folder / "libtorch_cpu.so"
    copy.unlink()
    shutil.copyfile(LIB / copy.name, copy)
    with copy.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        at = 0
        while (at := data.find(b"ProcessGroupGloo19createDefaultDevice", at)) >= 0:
            data[at] = ord("Q")
    env = os.environ | {"LIBTORCH": str(folder)}
    end = subprocess.run([EXAMPLE], env=env, capture_output=True, text=True, check=False)
    assert end.returncode == 1 and "[Unsupported]" in end.stderr and "Gloo" in end.stderr, end
    print("ok: a libtorch without Gloo is unsupported")


def check_nccl_names():
    """The shim finds NCCL by name, which no compiler checks."""
    source = (ROOT / "crates/sconce-distributed/shim/nccl.cpp").read_text()
    names = re.findall(r'"(_ZN\w+)"', source)[:2]
    library = ctypes.CDLL(str(LIB / "libtorch_cuda.so"))
    assert [hasattr(library, name) for name in names] == [True, True], names
    print("ok: the newest libtorch has NCCL's constructors")


with tempfile.TemporaryDirectory() as scratch:
    check_training(Path(scratch))
    check_restart_before_joining(Path(scratch))
    if sys.platform == "linux":
        check_without_gloo(Path(scratch))
        check_nccl_names()
