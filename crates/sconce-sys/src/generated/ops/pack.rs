// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)`
pub static _pack_padded_sequence: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_pack_padded_sequence");

/// `_pack_padded_sequence.out(Tensor input, Tensor lengths, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _pack_padded_sequence_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_pack_padded_sequence.out").effect(Effect::Outputs);

/// `_pack_padded_sequence_backward(Tensor grad, SymInt[] input_size, Tensor batch_sizes, bool batch_first) -> Tensor`
pub static _pack_padded_sequence_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_pack_padded_sequence_backward");
