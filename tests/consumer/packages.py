"""Checks the packaged crates, and adds them to a folder that stands in for the registry.

usage: packages.py PACKAGES REGISTRY, in the workspace
"""

import graphlib
import hashlib
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def numbers(version: str) -> list[int]:
    return [*map(int, version.split(".")), 0][:3]


def check(package: Json, archive: Path) -> None:
    name = package["name"]
    assert archive.stat().st_size < 10_000_000, f"{name} is too large"
    for field in ["description", "license", "readme", "keywords", "categories", "rust_version"]:
        assert package[field], f"{name} has no {field}"
    assert "docs" in (package["metadata"] or {}), f"{name} has no settings for docs.rs"
    for dependency in package["dependencies"]:
        if "path" in dependency and dependency["kind"] != "dev":
            assert dependency["req"] == f"={package['version']}", f"{name}: {dependency}"
    with tarfile.open(archive) as tar:
        for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"]:
            packed = tar.extractfile(f"{archive.stem}/{file}").read()
            assert packed == Path(file).read_bytes(), f"{name} has another {file}"


def check_rust_version(package: Json, metadata: Json) -> None:
    """No crate that a user of `package` builds asks for a later Rust."""
    packages = {other["id"]: other for other in metadata["packages"]}
    edges = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    reached = [package["id"]]
    for user in reached:
        name, needs = packages[user]["name"], packages[user]["rust_version"] or "1.0"
        assert numbers(needs) <= numbers(package["rust_version"]), f"{name} needs Rust {needs}"
        for edge in edges[user]:
            is_built = any(kind["kind"] != "dev" for kind in edge["dep_kinds"])
            if is_built and edge["pkg"] not in reached:
                reached.append(edge["pkg"])


def in_order(packages: list[Json]) -> list[Json]:
    """Each after those that a registry must have before it. A cycle among them is an error."""
    by_name = {package["name"]: package for package in packages}
    # Packaging drops a dev-dependency that has no version.
    needs = {
        name: [it["name"] for it in package["dependencies"] if "path" in it and it["req"] != "*"]
        for name, package in by_name.items()
    }
    return [by_name[name] for name in graphlib.TopologicalSorter(needs).static_order()]


def published(metadata: Json) -> list[Json]:
    members = [it for it in metadata["packages"] if it["id"] in metadata["workspace_members"]]
    for package in members:
        folder = Path(package["manifest_path"]).parent.relative_to(metadata["workspace_root"])
        is_product = folder.parts[0] in ["crates", "generator"]
        assert is_product == (package["publish"] is None), f"{folder} has the wrong `publish`"
    return [package for package in members if package["publish"] is None]


archives, registry = map(Path, sys.argv[1:])
command = "cargo metadata --format-version 1 --all-features --filter-platform host-tuple"
metadata = json.loads(subprocess.check_output(command.split()))
for package in in_order(published(metadata)):
    archive = archives / f"{package['name']}-{package['version']}.crate"
    check(package, archive)
    check_rust_version(package, metadata)
    subprocess.check_call(["tar", "-xzf", archive, "-C", registry])
    sums = {"files": {}, "package": hashlib.sha256(archive.read_bytes()).hexdigest()}
    (registry / archive.stem / ".cargo-checksum.json").write_text(json.dumps(sums))
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.2f} MB")
