"""Runs jobs in child processes, since some arguments kill PyTorch."""

import mmap
import os
import pickle
import signal
import struct
import sys
import tempfile
import traceback
from collections import Counter

SECONDS_PER_STEP = 120
BATCHES = 24
PROGRESS = struct.Struct("q120s")

current = None


def attempt(label):
    """Announces a step of the running job. False if the step has killed it before."""
    current.step += 1
    PROGRESS.pack_into(current.progress, 0, current.step, label.encode())
    signal.alarm(SECONDS_PER_STEP)
    return current.step not in current.fatal


class Batch:
    """Jobs that share a process. After a death, the next process starts at that job."""

    def __init__(self, indices):
        self.indices = indices
        self.progress = mmap.mmap(-1, PROGRESS.size)
        self.fatal = set()
        self.step = 0

    def start(self, work, jobs, folder):
        global current
        self.path = os.path.join(folder, str(self.indices[0]))
        if pid := os.fork():
            return pid
        current = self
        try:
            with open(self.path, "wb") as output:
                for index in self.indices:
                    self.step = -1
                    attempt("")
                    pickle.dump(work(jobs[index]), output)
                    output.flush()
                    self.fatal = set()
        except Exception:  # noqa: BLE001
            traceback.print_exc()
            os._exit(1)
        os._exit(0)

    def collect(self, results):
        with open(self.path, "rb") as output:
            while output.peek(1):
                results[self.indices.pop(0)] = pickle.load(output)
                self.fatal = set()

    def note_death(self, job):
        """Marks the step that was running as fatal, and gives its label."""
        step, label = PROGRESS.unpack_from(self.progress)
        if step == 0 or step in self.fatal:
            sys.exit(f"the recorder died outside PyTorch's ops, in {job}")
        self.fatal.add(step)
        return label.rstrip(b"\0").decode()


def run_all(work, jobs):
    """`[work(job) for job in jobs]`, whatever the number of cores."""
    count = min(BATCHES, len(jobs))
    waiting = [Batch(list(range(first, len(jobs), count))) for first in range(count)]
    running, results, deaths = {}, [None] * len(jobs), Counter()
    with tempfile.TemporaryDirectory() as folder:
        while waiting or running:
            if waiting and len(running) < min(os.cpu_count(), 8):
                batch = waiting.pop()
                running[batch.start(work, jobs, folder)] = batch
                continue
            pid, status = os.wait()
            batch = running.pop(pid)
            if os.WIFEXITED(status) and os.WEXITSTATUS(status):
                sys.exit("the recorder failed")
            batch.collect(results)
            if batch.indices:
                deaths[batch.note_death(jobs[batch.indices[0]])] += 1
                waiting.append(batch)
    for label, count in sorted(deaths.items()):
        print(f"left out: {count} calls of {label} that kill PyTorch itself")
    return results
