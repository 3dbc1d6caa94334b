// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
pub static histogram_bin_ct: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("histogram.bin_ct");

/// `histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
pub static histogram_bins_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("histogram.bins_tensor");

/// `histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`
pub static histogram_bin_ct_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<Slice<f64>>,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("histogram.bin_ct_out").effect(Effect::Outputs);

/// `histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`
pub static histogram_bins_tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("histogram.bins_tensor_out").effect(Effect::Outputs);
