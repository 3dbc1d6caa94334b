"""The served models in a peer: `serving_peer.py FOLDER (onnx | openvino | python) [bf16 | int8]`."""

import os
import sys
from pathlib import Path

import numpy
from protocol import serve

FOLDER, THREADS = Path(sys.argv[1]), int(os.environ["OMP_NUM_THREADS"])


def onnx(name):
    """With all its default optimisations."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    file = f"{name}-int8.onnx" if "int8" in sys.argv else f"{name}.onnx"
    runtime = onnxruntime.InferenceSession(FOLDER / file, options)
    names = [it.name for it in runtime.get_inputs()]
    return len(names), lambda inputs: runtime.run(None, dict(zip(names, inputs, strict=True)))[0]


def openvino(name):
    settings = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_NUM_THREADS": THREADS,
        "INFERENCE_PRECISION_HINT": "bf16" if "bf16" in sys.argv else "f32",
    }
    model = Core().compile_model(FOLDER / f"{name}.onnx", "CPU", settings)
    request, shared = model.create_infer_request(), {"share_inputs": True, "share_outputs": True}
    return len(model.inputs), lambda inputs: request.infer(inputs, **shared)[0]


def python(name):
    model, _, works = make(name)
    [example, *_], *_ = works.values()
    run = torch.inference_mode()(lambda inputs: model(*map(torch.from_numpy, inputs)).numpy())
    return len(example), run


def prepare(work):
    if work == "start":
        return (lambda: None), 0
    name, size, *_ = work.split("_")
    count, run = globals()[sys.argv[2]](name)
    arrays = list(numpy.load(FOLDER / f"{name}_{size}.npz").values())
    requests = [arrays[first : first + count] for first in range(0, len(arrays), count)]
    if work.endswith("_lengths"):
        lengths = [1 + n * 37 % arrays[0].shape[1] for n in range(1000)]
        requests = [[it[: 1 + n % 2, :n].copy() for it in requests[0]] for n in lengths]

    def step():
        for request in requests:
            result = run(request)
        return result

    return step, 0 if work.endswith("_lengths") else numpy.abs(step()).mean()


# Only the one that runs, since the others would count as its memory.
if sys.argv[2] == "onnx":
    import onnxruntime
elif sys.argv[2] == "openvino":
    from openvino import Core
else:
    import torch
    from served_models import make

serve(prepare)
