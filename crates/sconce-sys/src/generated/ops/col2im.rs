// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
pub static col2im: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("col2im");

/// `col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static col2im_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("col2im.out").effect(Effect::Outputs);
