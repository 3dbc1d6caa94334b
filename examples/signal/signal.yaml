format: 1
namespace: signal
kernels: rust
ops:
  - schema: "smooth(Tensor x, *, float decay=0.5) -> Tensor"
    rust: smooth
    doc: A running average along the last dimension.
    like: x
    gradient: {x: "smooth_backward(grad, decay=decay)"}
  - schema: "smooth_backward(Tensor grad, *, float decay) -> Tensor"
    rust: smooth_backward
    like: grad
