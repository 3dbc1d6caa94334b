// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `nonzero(Tensor self) -> Tensor`
pub static nonzero: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("nonzero");

/// `nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static nonzero_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("nonzero.out");

/// `nonzero_numpy(Tensor self) -> Tensor[]`
pub static nonzero_numpy: Function<
    unsafe extern "C" fn(TensorRef, *mut HandleList) -> Status,
> = Function::op("nonzero_numpy");

/// `nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`
pub static nonzero_static: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("nonzero_static");

/// `nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)`
pub static nonzero_static_out: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("nonzero_static.out");

/// `norm.Scalar(Tensor self, Scalar p=2) -> Tensor`
pub static norm_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("norm.Scalar");

/// `norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
pub static norm_ScalarOpt_dim: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("norm.ScalarOpt_dim");

/// `norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`
pub static norm_ScalarOpt_dim_dtype: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("norm.ScalarOpt_dim_dtype");

/// `norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`
pub static norm_ScalarOpt_dtype: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Scalar>, Code, *mut OptionalHandle) -> Status,
> = Function::op("norm.ScalarOpt_dtype");

/// `norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`
pub static norm_ScalarOpt_dtype_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Scalar>, Code, TensorMut, *mut ()) -> Status,
> = Function::op("norm.ScalarOpt_dtype_out");

/// `norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)`
pub static norm_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("norm.Scalar_out");

/// `norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`
pub static norm_dtype_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        Code,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("norm.dtype_out");

/// `norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static norm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Slice<i64>,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("norm.out");

/// `norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
pub static norm_except_dim: Function<
    unsafe extern "C" fn(TensorRef, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("norm_except_dim");

/// `normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`
pub static normal_Tensor_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("normal.Tensor_Tensor");

/// `normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor`
pub static normal_Tensor_float: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("normal.Tensor_float");

/// `normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
pub static normal_float_Tensor: Function<
    unsafe extern "C" fn(f64, TensorRef, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("normal.float_Tensor");

/// `normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static normal_float_float: Function<
    unsafe extern "C" fn(
        f64,
        f64,
        Slice<i64>,
        Maybe<Generator>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("normal.float_float");

/// `normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)`
pub static normal_: Function<
    unsafe extern "C" fn(TensorMut, f64, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("normal_");

/// `normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_Tensor_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("normal.Tensor_Tensor_out");

/// `normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_Tensor_float_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("normal.Tensor_float_out");

/// `normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_float_Tensor_out: Function<
    unsafe extern "C" fn(f64, TensorRef, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("normal.float_Tensor_out");

/// `normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_float_float_out: Function<
    unsafe extern "C" fn(
        f64,
        f64,
        Slice<i64>,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("normal.float_float_out");

/// `normal.out(Tensor self, float mean=0, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static normal_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("normal.out");

/// `normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor`
pub static normal_functional: Function<
    unsafe extern "C" fn(
        TensorRef,
        f64,
        f64,
        Maybe<Generator>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("normal_functional");

/// `not_equal.Scalar(Tensor self, Scalar other) -> Tensor`
pub static not_equal_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("not_equal.Scalar");

/// `not_equal.Tensor(Tensor self, Tensor other) -> Tensor`
pub static not_equal_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("not_equal.Tensor");

/// `not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static not_equal__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("not_equal_.Scalar");

/// `not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static not_equal__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("not_equal_.Tensor");

/// `not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static not_equal_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("not_equal.Scalar_out");

/// `not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static not_equal_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("not_equal.Tensor_out");

/// `nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`
pub static nuclear_norm: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("nuclear_norm");

/// `nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`
pub static nuclear_norm_dim: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, *mut OptionalHandle) -> Status,
> = Function::op("nuclear_norm.dim");

/// `nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static nuclear_norm_dim_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, bool, TensorMut, *mut ()) -> Status,
> = Function::op("nuclear_norm.dim_out");

/// `nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static nuclear_norm_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("nuclear_norm.out");

/// `numpy_T(Tensor(a) self) -> Tensor(a)`
pub static numpy_T: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("numpy_T");

/// `one_hot(Tensor self, int num_classes=-1) -> Tensor`
pub static one_hot: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("one_hot");

/// `ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static ones: Function<
    unsafe extern "C" fn(
        Slice<i64>,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ones");

/// `ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
pub static ones_out: Function<
    unsafe extern "C" fn(Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("ones.out");

/// `ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
pub static ones_like: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ones_like");

/// `ones_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`
pub static ones_like_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Code>, TensorMut, *mut ()) -> Status,
> = Function::op("ones_like.out");

/// `__or__.Scalar(Tensor self, Scalar other) -> Tensor`
pub static __or___Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("__or__.Scalar");

/// `__or__.Tensor(Tensor self, Tensor other) -> Tensor`
pub static __or___Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("__or__.Tensor");

/// `__ior__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static __ior___Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("__ior__.Scalar");

/// `__ior__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static __ior___Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("__ior__.Tensor");

/// `orgqr(Tensor self, Tensor input2) -> Tensor`
pub static orgqr: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("orgqr");

/// `orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`
pub static orgqr_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("orgqr.out");

/// `ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor`
pub static ormqr: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ormqr");

/// `ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static ormqr_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("ormqr.out");

/// `outer(Tensor self, Tensor vec2) -> Tensor`
pub static outer: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("outer");

/// `outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
pub static outer_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("outer.out");

/// `output_nr(Tensor self) -> int`
pub static output_nr: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
    "output_nr",
);
