"""Python's side of the tests of files. It answers each line of JSON on its input with one line.

`describe` here and in describe.rs print the same text for the same value, bytes and sharing included.
"""

import atexit
import collections
import json
import os
import shutil
import struct
import sys
import tarfile
import traceback
import warnings
import zipfile
import zlib

import checked
import foreign
import models
import numpy as np
import safetensors.torch
import torch
from models import jit_load, network
from torch import Tensor, nn

warnings.simplefilter("ignore")


def name_of(thing):
    return str(thing).removeprefix("torch.")


def describe_tensor(t, storages, exact):
    head = f"{name_of(t.dtype)} {list(t.shape)}"
    if t.layout != torch.strided:
        return f"{name_of(t.layout)} {describe_tensor(t.to_dense().contiguous(), {}, False)}"
    if t.is_meta:
        return f"meta {head}"
    if exact:
        storage = storages.setdefault(t.untyped_storage()._cdata, len(storages))
        head += f" {list(t.stride())} +{t.storage_offset()} in {storage} grad {str(t.requires_grad).lower()}"
    t = t.dequantize() if t.is_quantized else t.detach().resolve_conj().resolve_neg()
    flat = t.contiguous().as_strided([t.numel()], [1])
    return f"{head} crc {zlib.crc32(flat.view(torch.uint8).numpy()) if t.numel() else 0}"


def describe(value, exact=True, storages=None):
    storages = {} if storages is None else storages

    def each(items):
        return "".join(describe(item, exact, storages) + "\n" for item in items)

    match value:
        case Tensor():
            return describe_tensor(value, storages, exact)
        case None:
            return "None"
        case bool():
            return str(value).lower()
        case int() if not -(2**63) <= value < 2**63:
            return f"int {list(value.to_bytes(value.bit_length() // 8 + 1, 'little', signed=True))}"
        case int():
            return str(value)
        case float():
            return f"float {struct.pack('>d', value).hex()}"
        case complex():
            return f"complex {each([value.real, value.imag])}"
        case str():
            return f"'{value}'"
        case bytes() | bytearray():
            return f"bytes {list(value)}"
        case torch.dtype() | torch.device():
            return name_of(value)
        case dict():
            return f"dict(\n{each(part for entry in value.items() for part in entry)})"
    (kind,) = [kind for kind in (list, tuple, set) if isinstance(value, kind)]
    return f"{kind.__name__}(\n{each(value)})"


def from_numpy(array):
    narrow = {np.longdouble: np.float64, np.clongdouble: np.complex128}.get(array.dtype.type)
    return torch.from_numpy(array.astype(narrow or array.dtype.newbyteorder("=")))


def read(path):
    """What Python's own loader makes of a file."""
    match path.rpartition(".")[2]:
        case "safetensors":
            return describe(safetensors.torch.load_file(path), False)
        case "npy":
            return describe(from_numpy(np.load(path)), False)
        case "npz":
            return describe({key: from_numpy(array) for key, array in np.load(path).items()}, False)
        case "ot":
            return describe(dict(jit_load(path).named_parameters()), False)
    return describe(torch.load(path, weights_only=True, map_location="cpu"))


def read_fully(path):
    """`weights_only` reads only zip files of protocol 2, and these files are our own."""
    return describe(torch.load(path, weights_only=False))


def training():
    model = network()
    optimizer = torch.optim.AdamW(model.parameters())
    scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [2, 5])
    for _ in range(2):
        step(model, optimizer)
        scheduler.step()
    return {
        "model": model.state_dict(),
        "optimizer": optimizer.state_dict(),
        "scheduler": scheduler.state_dict(),
        "rng": torch.get_rng_state(),
        "epoch": 3,
        "note": None,
    }


def step(model, optimizer):
    optimizer.zero_grad()
    model(torch.arange(36.0).reshape(4, 1, 3, 3).sin()).square().sum().backward()
    optimizer.step()


def resume(path):
    checkpoint, model = torch.load(path, weights_only=True), network()
    optimizer = torch.optim.AdamW(model.parameters())
    model.load_state_dict(checkpoint["model"])
    optimizer.load_state_dict(checkpoint["optimizer"])
    step(model, optimizer)
    return describe(model.state_dict())


def of_dtypes(names):
    def noise(dtype):
        return torch.randint(
            2 if dtype == torch.bool else 256, [2, 4 * dtype.itemsize], dtype=torch.uint8
        ).view(dtype)

    return {name: noise(getattr(torch, name)) for name in names.split()}


NUMPY = "bool uint8 int8 int16 uint16 float16 int32 uint32 float32 int64 uint64 float64 complex64"
NARROW = "bfloat16 float8_e5m2 float8_e4m3fn float8_e5m2fnuz float8_e4m3fnuz float8_e8m0fnu float4_e2m1fn_x2"


def everything():
    base, z, sparse = (
        torch.arange(24.0).reshape(2, 3, 4),
        torch.randn(3, dtype=torch.cfloat),
        torch.eye(4),
    )
    tagged, tagged_parameter = torch.ones(2), nn.Parameter(torch.ones(2))
    tagged.note = tagged_parameter.note = "kept by Python only"
    shared = [1, "twice"]
    return {
        "dtypes": of_dtypes(f"{NUMPY} complex128"),
        "views": [
            base,
            base,
            base[1],
            base.permute(2, 0, 1),
            base[:, ::2, 1:],
            base[0, 0].expand(5, 4),
            base[:0],
        ],
        "odd": [
            torch.tensor(2.5),
            torch.empty(0, 3),
            z.conj(),
            z.conj().clone()._neg_view(),
            tagged,
            tagged_parameter,
        ],
        "channels_last": torch.randn(2, 3, 4, 5).to(memory_format=torch.channels_last),
        "grad": [
            nn.Parameter(torch.ones(2)),
            nn.Parameter(torch.ones(2), False),
            torch.ones(1, requires_grad=True),
        ],
        "sparse": [
            sparse.to_sparse(),
            sparse.to_sparse_csr(),
            sparse.to_sparse_csc(),
            sparse.to_sparse_bsr((2, 2)),
        ],
        "quantized": [
            torch.quantize_per_tensor(base, 0.5, 3, torch.quint8),
            torch.quantize_per_channel(
                base, torch.tensor([0.5, 1, 2]), torch.tensor([0, 1, 2]), 1, torch.qint8
            ),
        ],
        "meta": torch.empty(2, 3, device="meta"),
        "ints": [
            0,
            -1,
            255,
            256,
            65536,
            -(2**31),
            2**31,
            -(2**63),
            2**63 - 1,
            2**63,
            -(2**70) - 1,
            2**128,
        ],
        "plain": (
            True,
            None,
            -0.0,
            float("inf"),
            1 - 2j,
            "",
            "größe ✓",
            "x" * 300,
            b"\x00\xff",
            bytearray(b"ab"),
        ),
        "torch": [torch.Size([2, 3]), torch.bfloat16, torch.device("cpu"), torch.device("cuda", 1)],
        "containers": [
            (),
            [],
            {},
            {7},
            shared,
            shared,
            {1: 2, (1, 2): 3},
            collections.Counter("aab"),
            list(range(2500)),
        ],
    }


def rezip(source, target, edit=lambda name, data: data, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", compression) as new:
        for name in old.namelist():
            if (data := edit(name, old.read(name))) is not None:
                new.writestr(name, data)


def write_checkpoints():
    torch.save(network().state_dict(), "state.pt")
    torch.save(network().state_dict(), "state-legacy.pt", _use_new_zipfile_serialization=False)
    torch.save(training(), "training.pt")
    torch.save(of_dtypes(f"{NARROW} complex32 bits16"), "narrow.pt")
    torch.save(torch.arange(3_000_001.0), "threads.pt")
    first = {"state": network().state_dict(), "plain": [True, 2**40, -(2**70), 0.5, "ü", None]}
    for name, is_zip in ("zip1.pt", True), ("legacy1.pt", False):
        torch.save(first, name, pickle_protocol=1, _use_new_zipfile_serialization=is_zip)
    for protocol in 2, 3, 4, 5:
        torch.save(everything(), f"zip{protocol}.pt", pickle_protocol=protocol)
        old = {key: value for key, value in everything().items() if key != "dtypes"} | of_dtypes(
            "bool int8 float64"
        )
        torch.save(
            old,
            f"legacy{protocol}.pt",
            pickle_protocol=protocol,
            _use_new_zipfile_serialization=False,
        )
    rezip("zip2.pt", "deflated.pt", compression=zipfile.ZIP_DEFLATED)
    rezip(
        "state.pt", "cuda.pt", lambda _, data: data.replace(b"X\x03\0\0\0cpu", b"X\x06\0\0\0cuda:0")
    )
    torch.serialization.set_crc32_options(False)
    torch.save(network().state_dict(), "unsummed.pt")
    torch.serialization.set_crc32_options(True)

    tensors = of_dtypes(f"{NUMPY} {NARROW}") | {
        "scalar": torch.tensor(1.5),
        "empty": torch.empty(0, 2),
    }
    safetensors.torch.save_file(tensors, "all.safetensors", {"format": "pt"})
    state = torch.load("state.pt")
    safetensors.torch.save_file(state, "state.safetensors")
    safetensors.torch.save_file(state, "noted.safetensors", {"format": "pt", "license": "größe"})
    for extension, save in ("safetensors", safetensors.torch.save_file), ("bin", torch.save):
        files = {key: f"shard-{index % 2}.{extension}" for index, key in enumerate(state)}
        for file in set(files.values()):
            save({key: state[key] for key in state if files[key] == file}, file)
        with open(f"{extension}.index.json", "w") as index:
            json.dump({"metadata": {"total_size": 1}, "weight_map": files}, index, indent=2)


def write_arrays():
    grid = np.arange(-5, 19).reshape(2, 3, 4) / 3
    arrays = {
        "scalar": np.array(2.5),
        "empty": np.zeros((0, 3)),
        "fortran": np.asfortranarray(grid),
    }
    # The bytes of a `longdouble` mean something else on other processors.
    has_long = sys.argv[2] == "x86_64"
    for index, code in enumerate("?bhilBHILefdgFDG" if has_long else "?bhilBHILefdFD"):
        values = (grid + 1j * grid[::-1] if code in "FDG" else grid).astype(code)
        arrays |= {
            f"little{index}": values,
            f"big{index}": values.astype(values.dtype.newbyteorder(">")),
        }
    arrays["extremes"] = np.array([0, -np.inf, 5e-324, 1.7e308], "g" if has_long else "d")
    os.mkdir("arrays")
    for name, array in arrays.items():
        np.save(f"arrays/{name}.npy", array)
    for version in 2, 3:
        with open(f"arrays/version{version}.npy", "wb") as file:
            np.lib.format.write_array(file, grid, (version, 0))
    np.savez("arrays/stored.npz", **arrays)
    np.savez_compressed("arrays/compressed.npz", **arrays)
    np.savez("arrays/none.npz")
    others = {"format": b"csr", "names": ["größe", ""], "objects": np.array([{}, 1])}
    np.savez_compressed("mixed.npz", data=grid, records=np.zeros(2, [("a", "f4", 2)]), **others)


def write_refused():
    deep, doubled = [], []
    for _ in range(200):
        deep = [deep]
    for _ in range(60):
        doubled = [doubled, doubled]
    for name, value in ("deep", deep), ("doubled", doubled):
        torch.save(value, f"{name}.pt")
    torch.save(torch.ones(7, 11), "one.pt")
    rezip(
        "one.pt", "strides.pt", lambda _, data: data.replace(b"K\x0bK\x01\x86", b"K\x7fK\x01\x86")
    )
    rezip("one.pt", "short.pt", lambda name, data: data[:8] if name.endswith("data/0") else data)
    rezip("one.pt", "lacking.pt", lambda name, data: None if name.endswith("data/0") else data)
    rezip(
        "one.pt", "big-endian.pt", lambda name, data: b"big" if name.endswith("byteorder") else data
    )
    torch.save(torch.sparse_coo_tensor([[10**8]], [1.0], [2], check_invariants=False), "sparse.pt")
    np.savez_compressed("bomb.npz", zeros=np.zeros(320 << 20, np.uint8))
    np.save("objects.npy", np.array([{}, 1]))
    np.save("strings.npy", np.array(["a"]))
    np.save("records.npy", np.zeros(2, [("a", "f4")]))
    with tarfile.open("first.tar", "w", format=tarfile.PAX_FORMAT) as first:
        for name in "sys_info", "pickle", "tensors", "storages":
            first.add("one.pt", name)
    with zipfile.ZipFile("other.zip", "w") as other:
        other.writestr("README", "hello")


def write_distributed(folder):
    import torch.distributed.checkpoint as dcp

    dcp.save(network().state_dict(), checkpoint_id=folder, no_dist=True)
    return ""


def write_huge(path):
    huge = torch.empty(2**32 + 64, dtype=torch.uint8)
    huge[-4:] = torch.arange(1, 5)
    torch.save({"huge": huge, "z": torch.arange(5, dtype=torch.uint8)}, path)
    return read_huge(path)


def read_huge(path):
    loaders = {"npz": np.load, "safetensors": safetensors.torch.load_file}
    state = loaders.get(
        path.rpartition(".")[2], lambda path: torch.load(path, weights_only=True, mmap=True)
    )(path)
    huge = torch.as_tensor(state["huge"])
    return describe((huge.numel(), huge[-4:], torch.as_tensor(state["z"])), False)


def evaluate(expression):
    return describe(eval(expression), False)


def write_all():
    torch.manual_seed(0)
    write_checkpoints()
    write_arrays()
    write_refused()
    foreign.write()
    models.write_scripts()
    checked.write_scripts()
    return ""


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    atexit.register(shutil.rmtree, sys.argv[1])
    for line in sys.stdin:
        function, *arguments = json.loads(line)
        try:
            answer = {"Ok": eval(function)(*arguments)}
        except Exception:  # noqa: BLE001
            answer = {"Err": traceback.format_exc()}
        print(json.dumps(answer), flush=True)
