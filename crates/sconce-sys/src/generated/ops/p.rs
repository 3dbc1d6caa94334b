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
> = Function::op("_pack_padded_sequence.out");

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

/// `pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
pub static pad: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<u8>,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("pad");

/// `_pad_circular(Tensor self, SymInt[] pad) -> Tensor`
pub static _pad_circular: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("_pad_circular");

/// `_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor`
pub static _pad_enum: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        Maybe<f64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_pad_enum");

/// `_pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)`
pub static _pad_packed_sequence: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        Scalar,
        i64,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_pad_packed_sequence");

/// `pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor`
pub static pad_sequence: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        bool,
        f64,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("pad_sequence");

/// `_padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor`
pub static _padded_dense_to_jagged_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_padded_dense_to_jagged_forward");

/// `pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor`
pub static pairwise_distance: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("pairwise_distance");

/// `pdist(Tensor self, float p=2) -> Tensor`
pub static pdist: Function<
    unsafe extern "C" fn(TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("pdist");

/// `_pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor`
pub static _pdist_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_pdist_backward");

/// `_pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)`
pub static _pdist_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        f64,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_pdist_backward.out");

/// `_pdist_forward(Tensor self, float p=2) -> Tensor`
pub static _pdist_forward: Function<
    unsafe extern "C" fn(TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("_pdist_forward");

/// `_pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static _pdist_forward_out: Function<
    unsafe extern "C" fn(TensorRef, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_pdist_forward.out");

/// `permute(Tensor(a) self, int[] dims) -> Tensor(a)`
pub static permute: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("permute");

/// `permute_copy(Tensor self, int[] dims) -> Tensor`
pub static permute_copy: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("permute_copy");

/// `permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`
pub static permute_copy_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("permute_copy.out");

/// `_philox_key_fold_in(Tensor key, int data) -> Tensor`
pub static _philox_key_fold_in: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_key_fold_in").only(&[Span::ALL.since(2, 12)]);

/// `_philox_key_fold_in.Tensor(Tensor key, Tensor data) -> Tensor`
pub static _philox_key_fold_in_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_philox_key_fold_in.Tensor").only(&[Span::ALL.since(2, 14)]);

/// `_philox_key_split(Tensor key, int num_splits) -> Tensor`
pub static _philox_key_split: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_key_split").only(&[Span::ALL.since(2, 12)]);

/// `_philox_normal(Tensor self, Tensor key, float mean=0, float std=1) -> Tensor`
pub static _philox_normal: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_normal").only(&[Span::ALL.since(2, 12)]);

/// `_philox_normal_(Tensor(a!) self, Tensor key, float mean=0, float std=1) -> Tensor(a!)`
pub static _philox_normal_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, f64, f64, *mut ()) -> Status,
> = Function::op("_philox_normal_").only(&[Span::ALL.since(2, 12)]);

/// `_philox_normal.out(Tensor self, Tensor key, float mean=0, float std=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_normal_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_philox_normal.out").only(&[Span::ALL.since(2, 12)]);

/// `_philox_randint(Tensor self, Tensor key, int? low=None, int? high=None) -> Tensor`
pub static _philox_randint: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_philox_randint").only(&[Span::ALL.since(2, 15)]);

/// `_philox_randint_(Tensor(a!) self, Tensor key, int? low=None, int? high=None) -> Tensor(a!)`
pub static _philox_randint_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, Maybe<i64>, Maybe<i64>, *mut ()) -> Status,
> = Function::op("_philox_randint_").only(&[Span::ALL.since(2, 15)]);

/// `_philox_randint.out(Tensor self, Tensor key, int? low=None, int? high=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_randint_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        Maybe<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_philox_randint.out").only(&[Span::ALL.since(2, 15)]);

/// `_philox_uniform(Tensor self, Tensor key, float low=0, float high=1) -> Tensor`
pub static _philox_uniform: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, *mut OptionalHandle) -> Status,
> = Function::op("_philox_uniform").only(&[Span::ALL.since(2, 12)]);

/// `_philox_uniform.Tensor(Tensor self, Tensor key, Tensor low, Tensor high) -> Tensor`
pub static _philox_uniform_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_philox_uniform.Tensor").only(&[Span::ALL.since(2, 16)]);

/// `_philox_uniform_(Tensor(a!) self, Tensor key, float low=0, float high=1) -> Tensor(a!)`
pub static _philox_uniform_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, f64, f64, *mut ()) -> Status,
> = Function::op("_philox_uniform_").only(&[Span::ALL.since(2, 12)]);

/// `_philox_uniform_.Tensor(Tensor(a!) self, Tensor key, Tensor low, Tensor high) -> Tensor(a!)`
pub static _philox_uniform__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("_philox_uniform_.Tensor").only(&[Span::ALL.since(2, 16)]);

/// `_philox_uniform.Tensor_out(Tensor self, Tensor key, Tensor low, Tensor high, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_uniform_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_philox_uniform.Tensor_out").only(&[Span::ALL.since(2, 16)]);

/// `_philox_uniform.out(Tensor self, Tensor key, float low=0, float high=1, *, Tensor(a!) out) -> Tensor(a!)`
pub static _philox_uniform_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, f64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("_philox_uniform.out").only(&[Span::ALL.since(2, 12)]);

/// `_pin_memory(Tensor self, Device? device=None) -> Tensor`
pub static _pin_memory: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, *mut OptionalHandle) -> Status,
> = Function::op("_pin_memory");

/// `_pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _pin_memory_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, TensorMut, *mut ()) -> Status,
> = Function::op("_pin_memory.out");

/// `pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`
pub static pin_memory: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Device>, *mut OptionalHandle) -> Status,
> = Function::op("pin_memory");

/// `pinverse(Tensor self, float rcond=1e-15) -> Tensor`
pub static pinverse: Function<
    unsafe extern "C" fn(TensorRef, f64, *mut OptionalHandle) -> Status,
> = Function::op("pinverse");

/// `pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`
pub static pixel_shuffle: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("pixel_shuffle");

/// `pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)`
pub static pixel_shuffle_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("pixel_shuffle.out");

/// `pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`
pub static pixel_unshuffle: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("pixel_unshuffle");

/// `pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)`
pub static pixel_unshuffle_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("pixel_unshuffle.out");

/// `poisson(Tensor self, Generator? generator=None) -> Tensor`
pub static poisson: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("poisson");

/// `poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static poisson_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("poisson.out");

/// `poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`
pub static poisson_nll_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        bool,
        bool,
        f64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("poisson_nll_loss");

/// `polar(Tensor abs, Tensor angle) -> Tensor`
pub static polar: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("polar");

/// `polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`
pub static polar_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("polar.out");

/// `polygamma(int n, Tensor self) -> Tensor`
pub static polygamma: Function<
    unsafe extern "C" fn(i64, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("polygamma");

/// `polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`
pub static polygamma_: Function<
    unsafe extern "C" fn(TensorMut, i64, *mut ()) -> Status,
> = Function::op("polygamma_");

/// `polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static polygamma_out: Function<
    unsafe extern "C" fn(i64, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("polygamma.out");

/// `positive(Tensor(a) self) -> Tensor(a)`
pub static positive: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("positive");

/// `pow.Scalar(Scalar self, Tensor exponent) -> Tensor`
pub static pow_Scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("pow.Scalar");

/// `pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
pub static pow_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("pow.Tensor_Scalar");

/// `pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
pub static pow_Tensor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("pow.Tensor_Tensor");

/// `pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
pub static pow__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("pow_.Scalar");

/// `pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
pub static pow__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("pow_.Tensor");

/// `pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static pow_Scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("pow.Scalar_out");

/// `pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static pow_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("pow.Tensor_Scalar_out");

/// `pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static pow_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("pow.Tensor_Tensor_out");

/// `prelu(Tensor self, Tensor weight) -> Tensor`
pub static prelu: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("prelu");

/// `_prelu_kernel(Tensor self, Tensor weight) -> Tensor`
pub static _prelu_kernel: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_prelu_kernel");

/// `_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)`
pub static _prelu_kernel_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_prelu_kernel_backward");

/// `_print(str s) -> ()`
pub static _print: Function<unsafe extern "C" fn(Slice<u8>, *mut ()) -> Status> = Function::op(
    "_print",
);

/// `prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
pub static prod: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, *mut OptionalHandle) -> Status,
> = Function::op("prod");

/// `prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`
pub static prod_dim_int: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        bool,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("prod.dim_int");

/// `prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static prod_int_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("prod.int_out");

/// `prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
pub static prod_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("prod.out");

/// `promote_types(ScalarType type1, ScalarType type2) -> ScalarType`
pub static promote_types: Function<
    unsafe extern "C" fn(Code, Code, *mut Code) -> Status,
> = Function::op("promote_types");

/// `_propagate_xla_data(Tensor input, Tensor output) -> ()`
pub static _propagate_xla_data: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut ()) -> Status,
> = Function::op("_propagate_xla_data");

/// `put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
pub static put: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("put");

/// `put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)`
pub static put_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, TensorRef, bool, *mut ()) -> Status,
> = Function::op("put_");

/// `put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static put_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("put.out");

/// `q_per_channel_axis(Tensor self) -> int`
pub static q_per_channel_axis: Function<
    unsafe extern "C" fn(TensorRef, *mut i64) -> Status,
> = Function::op("q_per_channel_axis");

/// `q_per_channel_scales(Tensor self) -> Tensor`
pub static q_per_channel_scales: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("q_per_channel_scales");

/// `q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static q_per_channel_scales_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("q_per_channel_scales.out");

/// `q_per_channel_zero_points(Tensor self) -> Tensor`
pub static q_per_channel_zero_points: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("q_per_channel_zero_points");

/// `q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static q_per_channel_zero_points_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("q_per_channel_zero_points.out");

/// `q_scale(Tensor self) -> float`
pub static q_scale: Function<unsafe extern "C" fn(TensorRef, *mut f64) -> Status> = Function::op(
    "q_scale",
);

/// `q_zero_point(Tensor self) -> int`
pub static q_zero_point: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "q_zero_point",
);

/// `qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)`
pub static qr: Function<
    unsafe extern "C" fn(
        TensorRef,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("qr").only(&[Span::ALL.until(2, 13)]);

/// `qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`
pub static qr_Q: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("qr.Q").only(&[Span::ALL.until(2, 13)]);

/// `qscheme(Tensor self) -> QScheme`
pub static qscheme: Function<unsafe extern "C" fn(TensorRef, *mut Code) -> Status> = Function::op(
    "qscheme",
);

/// `quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
pub static quantile: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        bool,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantile");

/// `quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`
pub static quantile_scalar: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<i64>,
        bool,
        Slice<u8>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantile.scalar");

/// `quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
pub static quantile_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<i64>,
        bool,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantile.out");

/// `quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
pub static quantile_scalar_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        Maybe<i64>,
        bool,
        Slice<u8>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantile.scalar_out");

/// `quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor`
pub static quantize_per_channel: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantize_per_channel");

/// `quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_channel_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantize_per_channel.out");

/// `quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor`
pub static quantize_per_tensor: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, Code, *mut OptionalHandle) -> Status,
> = Function::op("quantize_per_tensor");

/// `quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor`
pub static quantize_per_tensor_tensor_qparams: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantize_per_tensor.tensor_qparams");

/// `quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]`
pub static quantize_per_tensor_tensors: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorRef,
        TensorRef,
        Code,
        *mut HandleList,
    ) -> Status,
> = Function::op("quantize_per_tensor.tensors");

/// `quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_tensor_out: Function<
    unsafe extern "C" fn(TensorRef, f64, i64, Code, TensorMut, *mut ()) -> Status,
> = Function::op("quantize_per_tensor.out");

/// `quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_tensor_tensor_qparams_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantize_per_tensor.tensor_qparams_out");

/// `quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()`
pub static quantize_per_tensor_tensors_out: Function<
    unsafe extern "C" fn(
        Slice<Handle>,
        TensorRef,
        TensorRef,
        Code,
        Slice<Handle>,
        *mut (),
    ) -> Status,
> = Function::op("quantize_per_tensor.tensors_out");

/// `quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor`
pub static quantize_per_tensor_dynamic: Function<
    unsafe extern "C" fn(TensorRef, Code, bool, *mut OptionalHandle) -> Status,
> = Function::op("quantize_per_tensor_dynamic");

/// `quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantize_per_tensor_dynamic_out: Function<
    unsafe extern "C" fn(TensorRef, Code, bool, TensorMut, *mut ()) -> Status,
> = Function::op("quantize_per_tensor_dynamic.out");

/// `_quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`
pub static _quantize_tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        Code,
        i64,
        i64,
        bool,
        *mut HandleList,
    ) -> Status,
> = Function::op("_quantize_tensor").only(&[Span::ALL.since(2, 16)]);

/// `_quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]`
pub static _quantize_tensor_dual: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        i64,
        Code,
        i64,
        i64,
        bool,
        *mut HandleList,
    ) -> Status,
> = Function::op("_quantize_tensor_dual").only(&[Span::ALL.since(2, 16)]);

/// `quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor`
pub static quantized_batch_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        f64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_batch_norm");

/// `quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_batch_norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        f64,
        f64,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantized_batch_norm.out");

/// `quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`
pub static quantized_gru_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_gru_cell");

/// `quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)`
pub static quantized_lstm_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("quantized_lstm_cell");

/// `quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`
pub static quantized_max_pool1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_max_pool1d");

/// `quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_max_pool1d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantized_max_pool1d.out");

/// `quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
pub static quantized_max_pool2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_max_pool2d");

/// `quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_max_pool2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantized_max_pool2d.out");

/// `quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
pub static quantized_max_pool3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_max_pool3d");

/// `quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static quantized_max_pool3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("quantized_max_pool3d.out");

/// `quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`
pub static quantized_rnn_relu_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_rnn_relu_cell");

/// `quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`
pub static quantized_rnn_tanh_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Scalar,
        Scalar,
        Scalar,
        Scalar,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("quantized_rnn_tanh_cell");
