# The ops of ops.cpp, as if a later libtorch had come with a version that changes each.
format: 1
namespace: my
releases: ["2.15", "2.16"]
ops:
  - schema: "grow(int by, float rate, int[] axes=[0]) -> str"
    rust: grow
    earlier:
      "2.15": "grow(int by) -> str"
    args: {rate: {absent: 1.5}}
  - schema: "results(Tensor x, bool lacks_tensor) -> (bool result4, int[] result0)"
    rust: results
    earlier:
      "2.15": "results(Tensor x, bool has_tensor) -> (int[], Tensor?, Tensor[], float, bool, str, Scalar, ScalarType, Device, float[])"
    args: {lacks_tensor: {is: not has_tensor}}
  - schema: "shift(int[2] by) -> str"
    rust: shift
    earlier:
      "2.15": "shift(int by, int fill=0, bool wrap=True) -> str"
