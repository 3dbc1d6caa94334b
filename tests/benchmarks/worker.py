"""Talks to the program that does one contender's work.

A request is the line `WORK COUNT`. The worker prepares that work if it is new, does it COUNT times
and answers `SECONDS CHECK`, where CHECK is a number computed from the work's result.
"""

import os
import re
import subprocess
import sys
from pathlib import Path


class Worker:
    def __init__(self, contender, prefix=()):
        self.name = contender.name
        self.process = subprocess.Popen(
            [*prefix, *contender.command],
            env=os.environ | contender.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, work, count):
        print(work, count, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            sys.exit(f"{self.name} ended during `{work}`")
        seconds, check = map(float, answer.split())
        return seconds, check

    def megabytes(self, figure):
        """`VmHWM` is the peak of its resident memory, and `VmRSS` the present."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{figure}:\s*(\d+)", status)[1]) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()
