"""Calls from OpInfo, the samples and error inputs that PyTorch tests itself with."""

import contextlib
from itertools import islice

import torch
import workers
from capture import Capture
from torch.testing._internal import common_methods_invocations as catalogue
from torch.utils._pytree import tree_leaves

OPINFOS = [
    *catalogue.op_db,
    *catalogue.foreach_unary_op_db,
    *catalogue.foreach_binary_op_db,
    *catalogue.foreach_pointwise_op_db,
    *catalogue.foreach_reduce_op_db,
    *catalogue.foreach_other_op_db,
]
OTHER_DTYPES = [torch.int64, torch.complex64, torch.bool, torch.bfloat16]
SPARSE_LAYOUTS = [torch.sparse_coo, torch.sparse_csr, torch.sparse_bsc]


def spread(samples, count):
    """`count` samples, evenly spaced among the first few times as many."""
    found = []
    # Some generators give up midway on the CPU.
    with contextlib.suppress(Exception):
        for sample in islice(samples(), count * 6):
            found.append(sample)  # noqa: PERF402
    step = max(len(found) / count, 1)
    return [found[int(i * step)] for i in range(min(count, len(found)))]


def backward(results):
    outputs = [t for t in tree_leaves(results) if torch.is_tensor(t) and t.requires_grad]
    if outputs:
        torch.autograd.backward(outputs, [torch.randn_like(t) for t in outputs])


def run(capture, op, sample, grad=False):
    if not workers.attempt(getattr(op, "__name__", "an OpInfo")):
        return
    # Inference mode leaves composite ops whole, where autograd takes them apart.
    # Whether a call fails is found out later, by the oracle.
    with contextlib.suppress(Exception), torch.inference_mode(not grad), capture:
        results = op(sample.input, *sample.args, **sample.kwargs)
        if grad:
            backward(results)


def harvest(index):
    info = OPINFOS[index]
    capture = Capture()
    torch.manual_seed(index)
    supported = info.supported_dtypes("cpu")
    dtypes = [d for d in [torch.float32, *OTHER_DTYPES] if d in supported]
    dtypes = dtypes or sorted(supported, key=str)[:1]

    def samples(dtype, count, grad=False):
        return spread(lambda: info.sample_inputs("cpu", dtype, grad), count)

    # The rarer dtypes go first, lest the many samples of the first fill every place.
    for dtype in dtypes[:1]:
        many = samples(dtype, 20)
        for sample in many[1::4]:
            run(capture, info.op, sample)
        for other in dtypes[1:]:
            for sample in samples(other, 2)[-1:]:
                run(capture, info.op, sample)
        for position, sample in enumerate(many):
            if position % 4 != 1:
                run(capture, info.op, sample)
        if info.supports_autograd and dtype.is_floating_point:
            for sample in samples(dtype, 10, grad=True):
                run(capture, info.op, sample, grad=True)
        for layout in filter(info.supports_sparse_layout, SPARSE_LAYOUTS):
            sparse = info.sample_inputs_sparse
            for sample in spread(lambda: sparse(layout, "cpu", dtype), 1):  # noqa: B023
                run(capture, info.op, sample)
    if info.error_inputs_func:
        capture.failing = True
        for error in spread(lambda: info.error_inputs("cpu"), 8):
            run(capture, info.op, error.sample_input)
    name = info.aten_name or info.name
    return name.removeprefix("nn.functional.").replace(".", "_"), capture.harvest()
