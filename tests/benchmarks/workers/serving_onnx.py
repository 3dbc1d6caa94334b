"""The served models in ONNX Runtime, with all its default optimisations."""

import os
import sys
from pathlib import Path

import numpy
import onnxruntime
from protocol import serve


def prepare(work):
    if work == "start":
        return (lambda: None), 0
    folder, name = Path(sys.argv[1]), work.split("_")[0]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ["OMP_NUM_THREADS"])
    file = f"{name}-int8.onnx" if "int8" in sys.argv else f"{name}.onnx"
    runtime = onnxruntime.InferenceSession(folder / file, options)
    names = (input.name for input in runtime.get_inputs())
    inputs = dict(zip(names, numpy.load(folder / f"{work}.npz").values(), strict=True))
    check = numpy.abs(runtime.run(None, inputs)[0]).mean()
    return (lambda: runtime.run(None, inputs)), check


serve(prepare)
