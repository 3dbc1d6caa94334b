// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
pub static movedim_int: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("movedim.int");

/// `movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
pub static movedim_intlist: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("movedim.intlist");
