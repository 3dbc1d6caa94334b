# Operators of the methods, bound as a library's are. After an edit, run `cargo gen generate` with this folder as `--out`.
format: 1
namespace: aten
releases: ["2.16"]
ops:
  - schema: "add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)"
    rust: add_
  - schema: "mul.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: mul
  - schema: "sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: sum_dim
