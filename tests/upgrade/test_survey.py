"""The survey finds nothing in the newest release, and each change that is planted in a copy of it."""

import os
import re
import tempfile
import unittest
from pathlib import Path

import survey
import torch

ROOT, TORCH = Path(__file__).parents[2], Path(torch.__path__[0])
RELEASE = ".".join(torch.__version__.split(".")[:2])


class Planted(unittest.TestCase):
    def copy(self, original, *changes):
        """Links to all of `original`, but for each change: a path, a pattern and its replacement."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "copy")
        folder.symlink_to(original)
        for path, pattern, replacement in changes:
            for parent in reversed((folder / path).relative_to(folder.parent).parents[:-1]):
                if (link := folder.parent / parent).is_symlink():
                    real = link.resolve()
                    link.unlink()
                    link.mkdir()
                    for name in os.listdir(real):
                        (link / name).symlink_to(real / name)
            text, count = re.subn(pattern, replacement, (folder / path).read_text(), count=1)
            self.assertEqual(count, 1, pattern)
            (folder / path).unlink()
            (folder / path).write_text(text)
        return folder

    def assert_named(self, tasks, *parts):
        tasks = list(tasks)
        self.assertEqual(len(tasks), len(parts), tasks)
        for task, part in zip(tasks, parts, strict=True):
            self.assertRegex(task, part)

    def test_nothing_is_left_in_the_newest_release(self):
        self.assertEqual(survey.everything(ROOT, TORCH, TORCH, RELEASE, self.fail), [])

    def test_a_new_dtype_and_device(self):
        core = "include/torch/headeronly/core"
        dtypes = r"(_AND_QINTS\(_\)(?:.*\\\n)*.*)"
        libtorch = self.copy(
            TORCH,
            (f"{core}/ScalarType.h", dtypes, r"\1 _(float, Float3)"),
            (f"{core}/DeviceType.h", r"(  COMPILE_TIME_MAX_DEVICE_TYPES =)", r"  QPU,\n\1"),
        )
        tasks = survey.new_enum_values(ROOT, libtorch)
        self.assert_named(tasks, "ScalarType::Float3.*DType", "DeviceType::QPU.* 21,")

    def test_a_later_schema_of_programs(self):
        libtorch = self.copy(
            TORCH,
            ("_export/serde/schema.py", r"(\nSCHEMA_VERSION = \(\d+), \d+", r"\1, 99"),
            (survey.PT2_HEADER, "get_storage_offset", "get_start"),
        )
        tasks = survey.later_pt2_schema(ROOT, libtorch, libtorch, lambda: TORCH)
        fields = r"\n\+ TensorMeta.start: SymInt\n- TensorMeta.storage_offset: SymInt$"
        self.assert_named(tasks, rf"schema \d+\.99.*{fields}")

    def test_another_result_of_a_copied_declaration(self):
        change = "include/ATen/DLConvertor.h", r"ScalarType (toScalarType)", r"long \1"
        tasks = survey.changed_declarations(ROOT, self.copy(TORCH, change))
        self.assert_named(tasks, "dlpack.cpp.*`toScalarType`")

    def test_a_vanished_symbol(self):
        change = "crates/sconce-profiler/shim/profiler.cpp", "severityLevel_", "severityLevel2"
        tasks = survey.vanished_symbols(self.copy(ROOT, change), TORCH, RELEASE)
        self.assert_named(tasks, "profiler.cpp.*severityLevel2")


unittest.main()
