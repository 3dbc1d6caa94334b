// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
pub static rrelu: Function<
    unsafe extern "C" fn(
        TensorRef,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rrelu");

/// `rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
pub static rrelu_: Function<
    unsafe extern "C" fn(
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_");

/// `rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
pub static rrelu_with_noise: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rrelu_with_noise");

/// `rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
pub static rrelu_with_noise_: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_with_noise_");

/// `rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static rrelu_with_noise_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorMut,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_with_noise.out").effect(Effect::Outputs);

/// `rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor`
pub static rrelu_with_noise_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("rrelu_with_noise_backward");

/// `rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)`
pub static rrelu_with_noise_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("rrelu_with_noise_backward.out").effect(Effect::Outputs);

/// `rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)`
pub static rrelu_with_noise_functional: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        bool,
        Maybe<Generator>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("rrelu_with_noise_functional");
