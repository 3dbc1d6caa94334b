"""Loads extension.rs after PyTorch, and shares tensors with it. Runs in the library's folder."""

import ctypes
import weakref
from ctypes import c_char_p, c_int, c_void_p, py_object, pythonapi

import numpy
import torch

library = ctypes.CDLL("./libextension.so")
function = ctypes.CFUNCTYPE(c_void_p, c_void_p)(("double_and_transpose", library))
unwrap = ctypes.PYFUNCTYPE(c_void_p, py_object, c_char_p)(("PyCapsule_GetPointer", pythonapi))
disown = ctypes.PYFUNCTYPE(c_int, py_object, c_void_p)(("PyCapsule_SetDestructor", pythonapi))
wrap = ctypes.PYFUNCTYPE(py_object, c_void_p, c_char_p, c_void_p)(("PyCapsule_New", pythonapi))


def double_and_transpose(x):
    capsule = x.__dlpack__()
    disown(capsule, None)
    result = function(unwrap(capsule, b"dltensor"))
    if not result:
        raise RuntimeError("double_and_transpose failed")
    return torch.from_dlpack(wrap(result, b"dltensor", None))


# Python's memory goes to Rust and comes back.
x = torch.arange(12.0).reshape(3, 4)[1:, ::2]
expected = (x * 2).t()
y = double_and_transpose(x)
assert torch.equal(y, expected) and torch.equal(x, expected.t())
assert y.data_ptr() == x.data_ptr() and y.stride() == x.t().stride()

# It lives as long as the result, and no longer.
array = numpy.ones((2, 2))
alive = weakref.ref(array)
y = double_and_transpose(torch.from_numpy(array))
del array
assert alive() is not None
del y
assert alive() is None

# An error frees it too.
array = numpy.ones((2, 2, 2))
alive = weakref.ref(array)
try:
    double_and_transpose(torch.from_numpy(array))
except RuntimeError:
    del array
assert alive() is None

# Rust's memory comes to Python, from the one generator that they share.
library.random.restype = c_void_p
address = ctypes.c_size_t()
torch.manual_seed(7)
managed = library.random(ctypes.c_int64(1000), ctypes.byref(address))
y = torch.from_dlpack(wrap(managed, b"dltensor", None))
torch.manual_seed(7)
assert torch.equal(y, torch.randn(1000)) and y.data_ptr() == address.value

with open("/proc/self/maps") as maps:
    loaded = {line.split(maxsplit=5)[-1].strip() for line in maps if "libtorch_cpu" in line}
assert len(loaded) == 1 and "site-packages" in loaded.pop()
print("extension: ok")
