// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_sobol_engine_draw(Tensor quasi, int n, Tensor sobolstate, int dimension, int num_generated, ScalarType? dtype) -> (Tensor, Tensor)`
pub static _sobol_engine_draw: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        i64,
        i64,
        Maybe<Code>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_sobol_engine_draw");

/// `_sobol_engine_ff_(Tensor(a!) self, int n, Tensor sobolstate, int dimension, int num_generated) -> Tensor(a!)`
pub static _sobol_engine_ff_: Function<
    unsafe extern "C" fn(TensorMut, i64, TensorRef, i64, i64, *mut ()) -> Status,
> = Function::op("_sobol_engine_ff_");

/// `_sobol_engine_initialize_state_(Tensor(a!) self, int dimension) -> Tensor(a!)`
pub static _sobol_engine_initialize_state_: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("_sobol_engine_initialize_state_");

/// `_sobol_engine_scramble_(Tensor(a!) self, Tensor ltm, int dimension) -> Tensor(a!)`
pub static _sobol_engine_scramble_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, i64, *mut ()) -> Status,
> = Function::op("_sobol_engine_scramble_");
