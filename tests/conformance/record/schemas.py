"""The overloads of the installed PyTorch, as PyTorch describes them.

Nothing here reads ops.yaml or uses the generator's parser: they are under test.
"""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torchgen.model import FunctionSchema

COMPOSITE_KEYS = [
    "CompositeImplicitAutograd",
    "CompositeExplicitAutograd",
    "CompositeExplicitAutogradNonFunctional",
]
CPU_KEYS = ["CPU", "SparseCPU", "SparseCsrCPU", "QuantizedCPU", "MkldnnCPU"]
CPU_KEYS += ["NestedTensorCPU", *COMPOSITE_KEYS]
NAMED_DEFAULTS = {"long": torch.long, "contiguous_format": torch.contiguous_format}


@dataclass(frozen=True)
class Param:
    name: str
    # The type without `?`, a list's length or `Sym`: `int[]` for `SymInt[2]?`.
    kind: str
    length: int | None
    nullable: bool
    keyword: bool
    is_out: bool
    is_written: bool
    has_default: bool
    default: object

    @property
    def omissible(self):
        return self.has_default or (self.keyword and self.nullable)


def describe(argument, runtime, is_out):
    text = str(argument.type)
    element, bracket, length = text.removesuffix("?").partition("[")
    return Param(
        name=argument.name,
        kind=element.replace("SymInt", "int") + ("[]" if bracket else ""),
        length=int(length[:-1]) if length[:-1] else None,
        nullable=text.endswith("?"),
        keyword=runtime.kwarg_only,
        is_out=is_out,
        is_written=argument.is_write,
        has_default=argument.default is not None,
        default=NAMED_DEFAULTS.get(argument.default, runtime.default_value),
    )


class Overload:
    def __init__(self, schema):
        self.schema = schema
        self.name = schema.partition("(")[0]
        self.base, _, self.label = self.name.partition(".")

    @cached_property
    def op(self):
        return getattr(getattr(torch.ops.aten, self.base), self.label or "default")

    @cached_property
    def params(self):
        parsed = FunctionSchema.parse(self.schema)
        pairs = zip(parsed.schema_order_arguments(), self.op._schema.arguments, strict=True)
        return [describe(a, r, a in parsed.arguments.out) for a, r in pairs]

    @cached_property
    def inputs(self):
        return [param for param in self.params if not param.is_out]

    @cached_property
    def outs(self):
        return [param for param in self.params if param.is_out]

    @cached_property
    def returns_its_arguments(self):
        notes = [result.alias_info for result in self.op._schema.returns]
        return bool(notes) and all(note and note.is_write for note in notes)

    @cached_property
    def kernels(self):
        has = torch._C._dispatch_has_kernel_for_dispatch_key
        return [key for key in CPU_KEYS if has(f"aten::{self.name}", key)]


def read_overloads():
    header = Path(torch.__file__).parent / "include/ATen/RegistrationDeclarations.h"
    for line in header.read_text().splitlines():
        _, found, rest = line.partition('// {"schema"')
        if found:
            schema = json.loads('{"schema"' + rest)["schema"]
            yield Overload(schema.removeprefix("aten::"))


OVERLOADS = {overload.name: overload for overload in read_overloads()}
