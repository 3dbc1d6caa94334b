"""Saves the served models that the given folder lacks, for sconce and for its peers, with their inputs."""

import sys
from pathlib import Path

import numpy
import torch
from onnxruntime.quantization import quantize_dynamic
from served_models import MODELS, make

FOLDER = Path(sys.argv[1])

for name in MODELS:
    if (FOLDER / f"{name}.pt2").exists():
        continue
    model, varying, works = make(name)
    for work, requests in works.items():
        arrays = (tensor.numpy() for request in requests for tensor in request)
        numpy.savez(FOLDER / f"{name}_{work}.npz", *arrays)
    [example, *_], *_ = works.values()
    if varying and varying[0] and 0 in varying[0]:
        # A batch of one would stay fixed.
        example = tuple(torch.cat([it[:1]] * 4) for it in example)
    dynamic = (tuple(varying),) if name == "minilm" else varying
    program = torch.export.export(model, example, dynamic_shapes=dynamic)
    # The older exporter keeps a recurrent layer whole, which the peers run best.
    source = {"args": example, "dynamo": False} if name in ("lstm", "gru") else {}
    onnx = {"f": FOLDER / f"{name}.onnx", "external_data": False, "verbose": False}
    torch.onnx.export(model if source else program, **source, **onnx)
    if name == "minilm":
        quantize_dynamic(FOLDER / "minilm.onnx", FOLDER / "minilm-int8.onnx", ["MatMul"])
    torch.export.save(program, FOLDER / f"{name}.pt2")
