format: 1
namespace: probe
kernels: rust
enums:
  Fault:
    doc: What a kernel does wrong.
    values: {Shape: shape, Dtype: dtype, Write: write, Panic: panic, Value: value, Index: index, Nothing: nothing}
  Level:
    doc: A mode that is a number.
    values: {Low: 0, High: 1}
ops:
  - schema: "scale(Tensor x, float by=2.) -> Tensor"
    rust: scale
    like: x
    gradient: {x: "scale(grad, by)"}
  - schema: "scale_(Tensor(a!) x, float by=2.) -> Tensor(a!)"
  - schema: "scale.out(Tensor x, float by=2., *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "product(Tensor x, Tensor y) -> Tensor"
    rust: product
    like: x
    gradient: {x: "product(grad, y)", y: "product(y=x, x=grad)"}
  - schema: "product_(Tensor(a!) x, Tensor y) -> Tensor(a!)"
  - schema: "grow(Tensor x) -> Tensor"
    rust: grow
    like: x
    gradient: {x: "product(grad, result)"}
  - schema: "grow_(Tensor(a!) x) -> Tensor(a!)"
  - schema: "shift(Tensor x, Tensor? by=None, Tensor? ignored=None) -> Tensor"
    rust: shift
    like: x
    gradient: {x: grad, ignored: none}
  - schema: "accumulate(Tensor(a!) total, Tensor(b!)[] others, Tensor x) -> ()"
    rust: accumulate
  - schema: "row_sums(Tensor x) -> Tensor"
    rust: row_sums
    like: rust
    gradient: {x: "spread(grad, [1, x.size(-1)])"}
  - schema: "spread(Tensor sums, SymInt[] repeats) -> Tensor"
    rust: spread
    like: rust
  - schema: "halves(Tensor x) -> (Tensor low, Tensor high)"
    rust: halves
    like: rust
    gradient: {x: "joined(grad_low, grad_high)"}
  - schema: "joined(Tensor low, Tensor high) -> Tensor"
    rust: joined
    like: rust
  - schema: "swap(Tensor x, Tensor y) -> (Tensor, Tensor)"
    rust: swap
    like: [y, x]
    gradient: {"x, y": "swap(grad0, grad1)"}
  - schema: "doubled(Tensor[] all) -> Tensor[]"
    rust: doubled
    like: all
    gradient: {all: "doubled(grad)"}
  - schema: "describe(Tensor?[] tensors, Tensor[][] nested, int[2] size, float[]? weights, bool[] flags, str[] words, str? note, Scalar number, ScalarType dtype, Device device, Layout layout, MemoryFormat? format, int? level, SymInt count) -> str"
    rust: describe
    args: {level: {enum: Level}}
  - schema: "measure(Tensor x) -> (int[], float, bool, Scalar, Tensor?, Device, str[])"
    rust: measure
  - schema: "noise(int count, Generator? generator=None) -> Tensor"
    rust: noise
  - schema: "jitter(Tensor x) -> Tensor"
    rust: jitter
    doc: Random numbers, though nothing in the schema says so.
    like: x
  - schema: "expect_positive(Tensor x) -> ()"
    rust: expect_positive
  - schema: "flatten(Tensor(a!) x) -> ()"
    rust: flatten
  - schema: "misbehave(Tensor x, str fault) -> Tensor"
    rust: misbehave
    args: {fault: {enum: Fault}}
    like: x
  - schema: "replace(Tensor(a!) x) -> ()"
    rust: replace
  - schema: "wait(Tensor(a!) flag) -> bool"
    rust: wait
    doc: Sets the flag to 1, and tells whether another thread sets it to 2 within 20 seconds.
  - schema: "leaky(Tensor x, float slope) -> Tensor"
    rust: leaky
    doc: The benchmark's kernel. `tests/benchmarks/workers/leaky.cpp` has the same in C++.
    like: x
