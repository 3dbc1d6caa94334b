"""Calls the operators of ops.yaml and the functions of src/python.rs. PyTorch's own operators are the oracle."""

import subprocess
import sys
import threading
import time
import unittest

import sconce_probe
import torch
from torch.autograd import gradcheck, gradgradcheck
from torch.export import Dim
from torch.jit._script import script

sconce_probe.register()
probe = torch.ops.probe


def leaf(*shape):
    return torch.randn(*shape, dtype=torch.double, requires_grad=True)


class Model(torch.nn.Module):
    def forward(self, x):
        low, high = probe.halves(probe.row_sums(probe.grow(probe.scale(x, 0.5))))
        return probe.joined(high, low)


def plain(x):
    sums = (x * 0.5).exp().sum(1)
    return sums.roll(-(len(sums) // 2))


class Operators(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)

    def test_they_pass_opcheck(self):
        x = torch.randn(4)
        for op, arguments in [
            (probe.scale.default, (leaf(3, 2).T, 3.0)),
            (probe.product.default, (leaf(3), leaf(3))),
            (probe.grow.default, (leaf(2, 3),)),
            (probe.shift.default, (leaf(4),)),
            (probe.row_sums.default, (leaf(3, 4),)),
            (probe.halves.default, (leaf(7),)),
            (probe.swap.default, (leaf(2), leaf(3))),
            (probe.doubled.default, ([leaf(2), leaf(3, 2)],)),
            (probe.accumulate.default, (x.clone(), [x.clone(), x.clone()], x)),
            (probe.leaky.default, (x, 0.1)),
        ]:
            with self.subTest(op):
                self.assertEqual(set(torch.library.opcheck(op, arguments).values()), {"SUCCESS"})

    def test_gradients_are_the_numerical_ones(self):
        in_place = lambda x, y: probe.scale_(probe.product_(x.clone(), y), 3.0)
        for function, arguments in [
            (probe.product, (leaf(3), leaf(3))),
            (probe.grow, (leaf(3),)),
            (probe.swap, (leaf(2), leaf(3))),
            (lambda *all: probe.doubled(all), (leaf(2), leaf(3))),
            (in_place, (leaf(3), leaf(3))),
            (lambda x: probe.scale_(x.clone()[1:], 3.0)._base, (leaf(3),)),
        ]:
            self.assertTrue(gradcheck(function, arguments) and gradgradcheck(function, arguments))
        self.assertTrue(gradcheck(probe.row_sums, leaf(3, 4)))
        self.assertTrue(gradcheck(lambda x: probe.halves(x)[1], leaf(5)))

    def test_a_script_an_export_and_a_compiled_graph_call_them(self):
        x, other = torch.randn(6, 3), torch.randn(9, 3)
        exported = torch.export.export(Model(), (x,), dynamic_shapes=[{0: Dim.DYNAMIC}])
        compiled = torch.compile(Model(), backend="aot_eager", fullgraph=True, dynamic=True)
        for model in script(Model()), exported.module(), compiled:
            torch.testing.assert_close(model(x), plain(x))
            torch.testing.assert_close(model(other), plain(other))

    def test_transforms_run_them_for_each_sample(self):
        x = torch.randn(5, 3)
        for grow in probe.grow, lambda x: probe.grow_(x * 1):
            slopes = torch.vmap(torch.func.grad(lambda x, grow=grow: grow(x).sum()))(x)
            torch.testing.assert_close(slopes, x.exp())
            self.assertTrue(gradcheck(torch.vmap(torch.vmap(grow), 1), leaf(2, 3)))
        leaked = torch.vmap(probe.leaky, (1, None), 1)(x, 0.25)
        torch.testing.assert_close(leaked, torch.nn.functional.leaky_relu(x, 0.25))
        first, second = torch.vmap(lambda row: probe.doubled([row, x]))(x)
        torch.testing.assert_close((first, second), (2 * x, 2 * x.expand(5, 5, 3)))

        def accumulated(row):
            total, other = row * 1, row * 2
            probe.accumulate(total, [other], row)
            return total * other

        torch.testing.assert_close(torch.vmap(accumulated)(x), 6 * x * x)
        shared = torch.vmap(lambda row: probe.product_(x[0].clone(), row))
        self.assertRaisesRegex(RuntimeError, "all samples share", shared, x)
        self.assertRaisesRegex(NotImplementedError, "than tensors", torch.vmap(probe.measure), x)

    def test_random_numbers_follow_the_randomness_of_vmap(self):
        x, noisy = torch.zeros(2, 3), lambda row: row + probe.noise(3)
        self.assertRaisesRegex(RuntimeError, "randomness", torch.vmap(noisy), x)
        self.assertTrue(torch.equal(*torch.vmap(noisy, randomness="same")(x)))
        self.assertFalse(torch.equal(*torch.vmap(noisy, randomness="different")(x)))

    def test_a_compiler_merges_no_calls_and_can_keep_a_check(self):
        torch.fx.node.has_side_effect(probe.expect_positive.default)

        def model(x):
            probe.expect_positive(x.detach())
            return x * (probe.jitter(x.detach()) - probe.jitter(x.detach()))

        x = torch.ones(4, requires_grad=True)
        compiled = torch.compile(model, backend="aot_eager", fullgraph=True)
        self.assertTrue(compiled(x).any())
        self.assertRaisesRegex(ValueError, "not positive", compiled, -x)

    def test_sizes_in_a_formula_stay_symbols(self):
        compiled = torch.compile(probe.row_sums, backend="aot_eager", fullgraph=True, dynamic=True)
        for columns in range(4, 16):
            x = leaf(3, columns)
            compiled(x).sum().backward()
            self.assertTrue(x.grad.equal(torch.ones_like(x)))

    def test_no_trace_misses_a_resize(self):
        class Into(torch.nn.Module):
            def forward(self, x, size):
                return probe.scale(x, out=torch.empty(size)).mean()

        x = torch.ones(3)
        self.assertEqual(torch.export.export(Into(), (x, 3)).module()(x, 3), 2)
        self.assertRaisesRegex(RuntimeError, "cannot resize", torch.export.export, Into(), (x, 0))
        self.assertRaisesRegex(RuntimeError, "changed the shape", probe.flatten, torch.ones(2, 2))

    def test_every_type_arrives(self):
        x = torch.ones(2, dtype=torch.double)
        text = probe.describe(
            [x, None], [[x, x], []], 3, [0.5], [True], ["é"], None, 2, torch.half, "cpu",
            torch.strided, torch.channels_last, 1, 7,
        )  # fmt: skip
        wanted = '[true, false] [2, 0] [3, 3] Some([0.5]) [true] ["é"] None 2 float16 cpu '
        self.assertEqual(text, wanted + "Strided Some(ChannelsLast) Some(High) 7")
        self.assertEqual(probe.measure(x), ([2], 2.0, False, 3, None, x.device, ["float64"]))
        seeded = lambda: torch.Generator().manual_seed(5)
        self.assertTrue(probe.noise(3, seeded()).equal(torch.rand(3, generator=seeded())))
        out = torch.empty(0, dtype=torch.double)
        self.assertIs(probe.scale(x, 4.0, out=out), out)
        self.assertEqual(out.tolist(), [4, 4])

    def test_a_fault_is_an_exception(self):
        x = torch.ones(2)
        for kind, words, call in [
            (ValueError, "not today", lambda: probe.misbehave(x, "value")),
            (IndexError, "index 99", lambda: probe.misbehave(x, "index")),
            (RuntimeError, "panicked: out of luck", lambda: probe.misbehave(x, "panic")),
            (ValueError, '"soon" is not one of', lambda: probe.misbehave(x, "soon")),
            (TypeError, "`x` has a `None`", lambda: probe.scale(None)),
            (RuntimeError, "has no `like`", lambda: probe.measure(x.to("meta"))),
            (RuntimeError, "registered already", sconce_probe.register),
            (NotImplementedError, "forward-mode", lambda: torch.func.jvp(probe.grow, (x,), (x,))),
        ]:
            with self.assertRaisesRegex(kind, words):
                call()
        self.assertEqual(probe.misbehave(x, "nothing").tolist(), [-1, -1])

    def test_a_kernel_does_not_hold_the_gil(self):
        flag = torch.tensor(0)

        def answer():
            while flag.item() != 1:
                time.sleep(0.001)
            flag.fill_(2)

        threading.Thread(target=answer, daemon=True).start()
        self.assertTrue(probe.wait(flag))


class Functions(unittest.TestCase):
    def test_values_pass_both_ways(self):
        x = torch.nn.Parameter(torch.ones(2))
        for dtype in torch.bfloat16, torch.bool, torch.complex128, torch.uint16:
            same, *others = sconce_probe.same(x, dtype, "cuda:1")
            self.assertIs(same, x)
            self.assertEqual(others, [dtype, torch.device("cuda:1")])
        self.assertEqual(sconce_probe.same(x, x.dtype, x.device)[2], x.device)
        self.assertEqual(x._use_count(), 1)

    def test_graphs_pass_both_ways(self):
        x, seen = leaf(3, 3), []
        x.register_hook(seen.append)
        sconce_probe.backward(sconce_probe.inverse(x).square().sum())
        torch.testing.assert_close(seen[0], torch.autograd.grad(x.inverse().square().sum(), x)[0])

    def test_errors_are_pytorchs(self):
        kinds = [RuntimeError, IndexError, ValueError, TypeError, NotImplementedError]
        for index, kind in enumerate(
            [*kinds, torch.OutOfMemoryError, torch.AcceleratorError, OSError]
        ):
            with self.assertRaisesRegex(kind, "as asked") as caught:
                sconce_probe.fail(index)
            self.assertIs(type(caught.exception), kind)
        self.assertRaises(torch.linalg.LinAlgError, sconce_probe.inverse, torch.zeros(2, 2))
        self.assertRaisesRegex(TypeError, "found `list`", sconce_probe.inverse, [1])
        self.assertRaisesRegex(
            TypeError, "torch.func", torch.vmap(sconce_probe.inverse), leaf(2, 2, 2)
        )
        with torch._subclasses.FakeTensorMode():
            self.assertRaisesRegex(TypeError, "traced", sconce_probe.inverse, torch.ones(2, 2))

    def test_no_write_changes_borrowed_elements(self):
        x = torch.ones(4096)
        self.assertEqual(sconce_probe.borrow(x, x[1:].zero_), (4096, True))
        self.assertEqual(x.sum(), 1)
        x = torch.ones(4096)
        array = x.numpy()
        self.assertEqual(sconce_probe.borrow(x, lambda: array.fill(0)), (4096, False))
        self.assertEqual(x.sum(), 0)

    def test_pytorch_need_not_be_imported_first(self):
        code = "import sconce_probe; print(sconce_probe.ones(2))"
        self.assertEqual(
            subprocess.check_output([sys.executable, "-c", code]), b"tensor([1., 1.])\n"
        )


unittest.main()
