"""Finds the changes in a release of libtorch that neither its schemas nor a build show.

Each function gives tasks for the maintainer. `root` is the checkout, `libtorch` the folder with
`include`, and `torch` that of the Python package, which has every library.
"""

import ast
import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

CORE = "crates/sconce-core/src"
# Each of libtorch's enums, its header, and the file with our enum of that meaning.
ENUMS = {
    "ScalarType": ("torch/headeronly/core/ScalarType.h", "dtype.rs", "DType"),
    "Layout": ("torch/headeronly/core/Layout.h", "layout.rs", "Layout"),
    "MemoryFormat": ("torch/headeronly/core/MemoryFormat.h", "layout.rs", "MemoryFormat"),
    "QScheme": ("c10/core/QScheme.h", "layout.rs", "QScheme"),
    "DeviceType": ("torch/headeronly/core/DeviceType.h", "device.rs", "KINDS"),
}
COMPILER = ["c++", "-std=c++20", "-w", "-xc++", "-"]
PT2_HEADER = "include/torch/csrc/utils/generated_serialization_types.h"
PT2_SCHEMA = "crates/sconce-export/src/file/schema.rs"


def everything(
    root: Path, libtorch: Path, torch: Path, release: str, older: Callable[[], Path]
) -> list[str]:
    return [
        *new_enum_values(root, libtorch),
        *later_pt2_schema(root, libtorch, torch, older),
        *changed_declarations(root, libtorch),
        *vanished_symbols(root, torch, release),
    ]


def without_comments(text: str) -> str:
    return re.sub(r"//.*|/\*[\s\S]*?\*/", "", text)


def shim_sources(root: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(root.glob("crates/*/shim/**/*.[ch]*")):
        if "generated" not in path.parts:
            yield path.relative_to(root), path.read_text()


def their_values(header: Path, enum: str) -> list[str]:
    """In the order of their codes."""
    text = without_comments(header.read_text()) if header.exists() else ""
    if enum == "ScalarType":
        macro = re.findall(r"#define \w+_WITH_COMPLEX_AND_QINTS\(_\)((?:.*\\\n)*.*)", text)
        return re.findall(r"(\w+)\)", "".join(macro))
    body = "".join(re.findall(rf"enum class {enum}\b[^{{;]*{{([^}}]*)}}", text))
    names = re.findall(r"^\s*(\w+)", body, re.MULTILINE)
    return [name for name in names if not re.match("NumOptions|COMPILE_TIME", name)]


def new_enum_values(root: Path, libtorch: Path) -> Iterator[str]:
    for enum, (header, file, own) in ENUMS.items():
        theirs = their_values(libtorch / "include" / header, enum)
        text = (root / CORE / file).read_text()
        body = re.findall(rf"(?:enum {own} {{|const {own}:.*\[)([\s\S]*?)(?:\n    }}|\];)", text)[0]
        known = len(re.findall(r'(?:= \d+, |^ *)"', body, re.MULTILINE))
        if not theirs:
            yield f"Update ENUMS in tests/upgrade/survey.py: {header} no longer has `{enum}`."
        for code, name in enumerate(theirs[known:], known):
            yield f"Add the new `{enum}::{name}`, with the code {code}, to `{own}` in {CORE}/{file}."


def pt2_fields(libtorch: Path) -> set[str]:
    """Each field of a class, choice of a union and value of an enum, with its owner."""
    found = set()
    text = (libtorch / PT2_HEADER).read_text()
    for owner, body in re.findall(r"^(?:enum )?class (\w+) {([\s\S]*?)^};", text, re.MULTILINE):
        fields = re.findall(r"^ +(?:const )?(.+?)&? get_(\w+)\(\) const", body, re.MULTILINE)
        found |= {f"{owner}.{name}: {kind}" for kind, name in fields}
        found |= {f"{owner}.{it}" for it in re.findall(r"^  (\w+ = \d+),", body, re.MULTILINE)}
    return found


def later_pt2_schema(
    root: Path, libtorch: Path, torch: Path, older: Callable[[], Path]
) -> Iterator[str]:
    """`older` gives the libtorch before this one, which may take a download."""
    source = (torch / "_export/serde/schema.py").read_text()
    theirs = ast.literal_eval(re.findall(r"^SCHEMA_VERSION = (.*)", source, re.MULTILINE)[0])
    own = re.findall(r"major: (\d+),\s+minor: (\d+)", (root / PT2_SCHEMA).read_text())[0]
    if theirs > tuple(map(int, own)):
        old, new = pt2_fields(older()), pt2_fields(libtorch)
        lines = [f"\n+ {it}" for it in sorted(new - old)] + [
            f"\n- {it}" for it in sorted(old - new)
        ]
        yield (
            f"`.pt2` files have the schema {theirs[0]}.{theirs[1]}, and {PT2_SCHEMA} knows "
            f"{'.'.join(own)}. Support what differs, and raise `VERSION` there.{''.join(lines)}"
        )


def changed_declarations(root: Path, libtorch: Path) -> Iterator[str]:
    """The linker compares the arguments of a function that the shim declares, but not its result."""
    copied = r"// From `([\w/.]+)`.*\n(namespace [\w:]+ {)\n((?:TORCH_API .*\n)+)"
    for path, text in shim_sources(root):
        for header, namespace, lines in re.findall(copied, text):
            functions = re.findall(r"TORCH_API (.+?) (\w+)(\(.*\));", lines)
            pointers = (
                f"{result} (*own_{name}){args} = {name};" for result, name, args in functions
            )
            source = "\n".join([f"#include <{header}>", namespace, *pointers, "}"])
            command = [*COMPILER, "-fsyntax-only", f"-I{libtorch}/include"]
            said = subprocess.run(
                command, input=source, text=True, capture_output=True, check=False
            ).stderr
            faulty = re.findall(r"^<stdin>:(\d+):\d+: .*error", said, re.MULTILINE)
            # The pointers start on the third line.
            for index in sorted({int(line) - 3 for line in faulty}):
                what = f"`{functions[index][1]}`" if index >= 0 else "what it copies"
                yield f"Update {path}: {header} no longer declares {what} in that way."


def vanished_symbols(root: Path, torch: Path, release: str) -> Iterator[str]:
    """Those that the shim looks up by their mangled names while it runs."""
    libraries = sorted((torch / "lib").glob("libtorch_c*.so"))
    exported = subprocess.check_output(["nm", "-D", "--defined-only", "-j", *libraries], text=True)
    major, minor = map(int, release.split("."))
    boundary = (root / "crates/sconce-sys/shim/boundary.h").read_text()
    macros = "".join(re.findall(r"#define SCONCE_(?:SINCE|UNTIL).*\n", boundary))
    command = [*COMPILER, "-E", f"-DSCONCE_RELEASE={major * 1000 + minor}"]
    for path, text in shim_sources(root):
        if '"_Z' in text:
            source = macros + re.sub(r"#include.*", "", text)
            active = subprocess.check_output(command, input=source, text=True)
            for symbol in sorted(set(re.findall(r'"(_Z\w+)"', active)) - set(exported.split())):
                yield f"Update {path}: this libtorch does not export `{symbol}`."
