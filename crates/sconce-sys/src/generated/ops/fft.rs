// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor`
pub static _fft_c2c: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_fft_c2c");

/// `_fft_c2c.out(Tensor self, SymInt[] dim, int normalization, bool forward, *, Tensor(a!) out) -> Tensor(a!)`
pub static _fft_c2c_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_fft_c2c.out").effect(Effect::Outputs);

/// `_fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor`
pub static _fft_c2r: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, *mut OptionalHandle) -> Status,
> = Function::op("_fft_c2r");

/// `_fft_c2r.out(Tensor self, int[] dim, int normalization, SymInt last_dim_size, *, Tensor(a!) out) -> Tensor(a!)`
pub static _fft_c2r_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, i64, TensorMut, *mut ()) -> Status,
> = Function::op("_fft_c2r.out").effect(Effect::Outputs);

/// `fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
pub static fft_fft: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_fft");

/// `fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_fft_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_fft.out").effect(Effect::Outputs);

/// `fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`
pub static fft_fft2: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_fft2");

/// `fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_fft2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_fft2.out").effect(Effect::Outputs);

/// `fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static fft_fftfreq: Function<
    unsafe extern "C" fn(
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_fftfreq");

/// `fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_fftfreq_out: Function<
    unsafe extern "C" fn(i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("fft_fftfreq.out").effect(Effect::Outputs);

/// `fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
pub static fft_fftn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_fftn");

/// `fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_fftn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_fftn.out").effect(Effect::Outputs);

/// `fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`
pub static fft_fftshift: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, *mut OptionalHandle) -> Status,
> = Function::op("fft_fftshift");

/// `fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
pub static fft_hfft: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_hfft");

/// `fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_hfft_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_hfft.out").effect(Effect::Outputs);

/// `fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`
pub static fft_hfft2: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_hfft2");

/// `fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_hfft2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_hfft2.out").effect(Effect::Outputs);

/// `fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
pub static fft_hfftn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_hfftn");

/// `fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_hfftn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_hfftn.out").effect(Effect::Outputs);

/// `fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
pub static fft_ifft: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_ifft");

/// `fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_ifft_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_ifft.out").effect(Effect::Outputs);

/// `fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`
pub static fft_ifft2: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_ifft2");

/// `fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_ifft2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_ifft2.out").effect(Effect::Outputs);

/// `fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
pub static fft_ifftn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_ifftn");

/// `fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_ifftn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_ifftn.out").effect(Effect::Outputs);

/// `fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`
pub static fft_ifftshift: Function<
    unsafe extern "C" fn(TensorRef, Maybe<Slice<i64>>, *mut OptionalHandle) -> Status,
> = Function::op("fft_ifftshift");

/// `fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
pub static fft_ihfft: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_ihfft");

/// `fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_ihfft_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_ihfft.out").effect(Effect::Outputs);

/// `fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`
pub static fft_ihfft2: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_ihfft2");

/// `fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_ihfft2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_ihfft2.out").effect(Effect::Outputs);

/// `fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
pub static fft_ihfftn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_ihfftn");

/// `fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_ihfftn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_ihfftn.out").effect(Effect::Outputs);

/// `fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
pub static fft_irfft: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_irfft");

/// `fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_irfft_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_irfft.out").effect(Effect::Outputs);

/// `fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`
pub static fft_irfft2: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_irfft2");

/// `fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_irfft2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_irfft2.out").effect(Effect::Outputs);

/// `fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
pub static fft_irfftn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_irfftn");

/// `fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_irfftn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_irfftn.out").effect(Effect::Outputs);

/// `_fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor`
pub static _fft_r2c: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_fft_r2c");

/// `_fft_r2c.out(Tensor self, int[] dim, int normalization, bool onesided, *, Tensor(a!) out) -> Tensor(a!)`
pub static _fft_r2c_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_fft_r2c.out").effect(Effect::Outputs);

/// `fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
pub static fft_rfft: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_rfft");

/// `fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_rfft_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<i64>,
        i64,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_rfft.out").effect(Effect::Outputs);

/// `fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`
pub static fft_rfft2: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_rfft2");

/// `fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_rfft2_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_rfft2.out").effect(Effect::Outputs);

/// `fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
pub static fft_rfftfreq: Function<
    unsafe extern "C" fn(
        i64,
        f64,
        Maybe<Code>,
        Maybe<Code>,
        Maybe<Device>,
        Maybe<bool>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_rfftfreq");

/// `fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_rfftfreq_out: Function<
    unsafe extern "C" fn(i64, f64, TensorMut, *mut ()) -> Status,
> = Function::op("fft_rfftfreq.out").effect(Effect::Outputs);

/// `fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
pub static fft_rfftn: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("fft_rfftn");

/// `fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static fft_rfftn_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Slice<i64>>,
        Maybe<Slice<i64>>,
        Maybe<Slice<u8>>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("fft_rfftn.out").effect(Effect::Outputs);
