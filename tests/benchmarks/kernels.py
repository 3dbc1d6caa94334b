"""An operator in Rust beside the same in C++, both called from Python."""

import os

from programs import TARGET, WORKERS, Contender, output
from race import race


def kernels(setup):
    """A leaky ReLU on 4, 1,000, 100,000 and 16 million elements."""
    build = "cargo", "build", "--quiet", "--release", "--package=sconce-probe", "--features=python"
    env = os.environ | {"LIBTORCH": str(setup.libtorch), "PYO3_BUILD_EXTENSION_MODULE": "1"}
    output(*build, "--target-dir", TARGET / "bench", env=env)
    rust, cpp = TARGET / "bench/release/libsconce_probe.so", setup.folder / "leaky.so"
    setup.folder.mkdir(parents=True, exist_ok=True)
    flags = "-std=c++20", "-O3", "-DNDEBUG", "-fopenmp", "-fno-trapping-math", "-shared", "-fPIC"
    libtorch = "-isystem", setup.libtorch / "include", f"-L{setup.libtorch}/lib"
    output("c++", *flags, *libtorch, WORKERS / "leaky.cpp", "-ltorch_cpu", "-lc10", "-o", cpp)

    contenders = [
        Contender(name, (setup.python, WORKERS / "leaky.py", library), setup.env)
        for name, library in [("sconce", rust), ("C++", cpp)]
    ]
    goals = {"leaky_4": 1.15, "leaky_1000": 1.15, "leaky_100000": 1.15, "leaky_16000000": 1.05}
    results = race(list(goals), contenders, launches=5, rounds=9, turn=0.05)
    yield from ((f"{work} / C++", it.ratio("C++"), goals[work]) for work, it in results.items())
