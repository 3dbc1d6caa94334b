// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `fill.Scalar(Tensor self, Scalar value) -> Tensor`
pub static fill_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("fill.Scalar");

/// `fill.Tensor(Tensor self, Tensor value) -> Tensor`
pub static fill_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fill.Tensor");

/// `fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`
pub static fill__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("fill_.Scalar");

/// `fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`
pub static fill__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("fill_.Tensor");

/// `fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`
pub static fill_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("fill.Scalar_out");

/// `fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)`
pub static fill_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fill.Tensor_out");

/// `fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
pub static fill_diagonal_: Function<
    unsafe extern "C" fn(TensorMut, Scalar, bool, *mut ()) -> Status,
> = Function::op("fill_diagonal_");

/// `_fill_mem_eff_dropout_mask_(Tensor(a!) self, float dropout_p, int seed, int offset) -> Tensor(a!)`
pub static _fill_mem_eff_dropout_mask_: Function<
    unsafe extern "C" fn(TensorMut, f64, i64, i64, *mut ()) -> Status,
> = Function::op("_fill_mem_eff_dropout_mask_");

/// `fix(Tensor self) -> Tensor`
pub static fix: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fix");

/// `fix_(Tensor(a!) self) -> Tensor(a!)`
pub static fix_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "fix_",
);

/// `fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static fix_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fix.out");

/// `_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? grad_logsumexp=None) -> (Tensor, Tensor, Tensor)`
pub static _flash_attention_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        f64,
        bool,
        TensorRef,
        TensorRef,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_flash_attention_backward");

/// `_flash_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
pub static _flash_attention_forward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        f64,
        bool,
        bool,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_flash_attention_forward");

/// `_flash_attention_forward.quantized(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)`
pub static _flash_attention_forward_quantized: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        f64,
        bool,
        bool,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut Tuple5<
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
            OptionalHandle,
        >,
    ) -> Status,
> = Function::op("_flash_attention_forward.quantized");

/// `_flash_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> Tensor softmax_logsumexp`
pub static _flash_attention_forward_no_dropout_inplace: Function<
    unsafe extern "C" fn(
        TensorMut,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        i64,
        i64,
        f64,
        bool,
        bool,
        Maybe<f64>,
        Maybe<i64>,
        Maybe<i64>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_flash_attention_forward_no_dropout_inplace")
    .only(&[Span::ALL.since(2, 12)]);

/// `flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
pub static flatten_using_ints: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("flatten.using_ints");

/// `flatten_dense_tensors(Tensor[] tensors) -> Tensor`
pub static flatten_dense_tensors: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("flatten_dense_tensors");

/// `flip(Tensor self, int[] dims) -> Tensor`
pub static flip: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("flip");

/// `flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)`
pub static flip_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("flip.out");

/// `fliplr(Tensor self) -> Tensor`
pub static fliplr: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fliplr");

/// `flipud(Tensor self) -> Tensor`
pub static flipud: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("flipud");

/// `float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`
pub static float_power_Scalar: Function<
    unsafe extern "C" fn(Scalar, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("float_power.Scalar");

/// `float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
pub static float_power_Tensor_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("float_power.Tensor_Scalar");

/// `float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
pub static float_power_Tensor_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("float_power.Tensor_Tensor");

/// `float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
pub static float_power__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("float_power_.Scalar");

/// `float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
pub static float_power__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("float_power_.Tensor");

/// `float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static float_power_Scalar_out: Function<
    unsafe extern "C" fn(Scalar, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("float_power.Scalar_out");

/// `float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static float_power_Tensor_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("float_power.Tensor_Scalar_out");

/// `float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
pub static float_power_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("float_power.Tensor_Tensor_out");

/// `floor(Tensor self) -> Tensor`
pub static floor: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("floor");

/// `floor_(Tensor(a!) self) -> Tensor(a!)`
pub static floor_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "floor_",
);

/// `floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static floor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("floor.out");

/// `floor_divide(Tensor self, Tensor other) -> Tensor`
pub static floor_divide: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("floor_divide");

/// `floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`
pub static floor_divide_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("floor_divide.Scalar");

/// `floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static floor_divide__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("floor_divide_.Scalar");

/// `floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static floor_divide__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("floor_divide_.Tensor");

/// `floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static floor_divide_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("floor_divide.Scalar_out");

/// `floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static floor_divide_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("floor_divide.out");

/// `fmax(Tensor self, Tensor other) -> Tensor`
pub static fmax: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fmax");

/// `fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmax_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fmax.out");

/// `fmin(Tensor self, Tensor other) -> Tensor`
pub static fmin: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fmin");

/// `fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmin_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fmin.out");

/// `fmod.Scalar(Tensor self, Scalar other) -> Tensor`
pub static fmod_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("fmod.Scalar");

/// `fmod.Tensor(Tensor self, Tensor other) -> Tensor`
pub static fmod_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("fmod.Tensor");

/// `fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static fmod__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("fmod_.Scalar");

/// `fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static fmod__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("fmod_.Tensor");

/// `fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmod_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("fmod.Scalar_out");

/// `fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static fmod_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("fmod.Tensor_out");

/// `_foobar(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True) -> Tensor`
pub static _foobar: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("_foobar");

/// `_foobar.out(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True, Tensor(a!) out) -> Tensor(a!)`
pub static _foobar_out: Function<
    unsafe extern "C" fn(TensorRef, bool, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_foobar.out");
