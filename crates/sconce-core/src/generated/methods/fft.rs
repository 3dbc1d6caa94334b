// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, unscaled), `forward` (`1 / n`) or `ortho` (`1 / sqrt(n)`).
    ///
    /// `fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_fft_with`](Self::fft_fft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[inline]
    pub fn fft_fft(&self) -> Result<Tensor> {
        self.fft_fft_with(identity)
    }

    /// Like [`fft_fft`](Self::fft_fft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft(&self) -> Tensor {
        must(self.fft_fft())
    }

    /// Like [`fft_fft`](Self::fft_fft), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fft_with(
        &self,
        options: impl FnOnce(options::FftFftOptions) -> options::FftFftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftFftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Like [`fft_fft_with`](Self::fft_fft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_with(
        &self,
        options: impl FnOnce(options::FftFftOptions) -> options::FftFftOptions,
    ) -> Tensor {
        must(self.fft_fft_with(options))
    }

    /// Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, unscaled), `forward` (`1 / n`) or `ortho` (`1 / sqrt(n)`). Writes to `out`.
    ///
    /// `fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fft_out_with`](Self::fft_fft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias = "fft_fft")]
    #[doc(alias = "fft_fft.out")]
    #[inline]
    pub fn fft_fft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fft_out_with(out, identity)
    }

    /// Like [`fft_fft_out`](Self::fft_fft_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_out(&self, out: &mut Tensor) {
        must(self.fft_fft_out(out))
    }

    /// Like [`fft_fft_out`](Self::fft_fft_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFftOutOptions) -> options::FftFftOutOptions,
    ) -> Result<()> {
        let options = options(options::FftFftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_fft_out_with`](Self::fft_fft_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFftOutOptions) -> options::FftFftOutOptions,
    ) {
        must(self.fft_fft_out_with(out, options))
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_fft2_with`](Self::fft_fft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[inline]
    pub fn fft_fft2(&self) -> Result<Tensor> {
        self.fft_fft2_with(identity)
    }

    /// Like [`fft_fft2`](Self::fft_fft2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2(&self) -> Tensor {
        must(self.fft_fft2())
    }

    /// Like [`fft_fft2`](Self::fft_fft2), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fft2_with(
        &self,
        options: impl FnOnce(options::FftFft2Options) -> options::FftFft2Options,
    ) -> Result<Tensor> {
        let options = options(options::FftFft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_fft2_with`](Self::fft_fft2_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_with(
        &self,
        options: impl FnOnce(options::FftFft2Options) -> options::FftFft2Options,
    ) -> Tensor {
        must(self.fft_fft2_with(options))
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fft2_out_with`](Self::fft_fft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias = "fft_fft2")]
    #[doc(alias = "fft_fft2.out")]
    #[inline]
    pub fn fft_fft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fft2_out_with(out, identity)
    }

    /// Like [`fft_fft2_out`](Self::fft_fft2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_out(&self, out: &mut Tensor) {
        must(self.fft_fft2_out(out))
    }

    /// Like [`fft_fft2_out`](Self::fft_fft2_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFft2OutOptions) -> options::FftFft2OutOptions,
    ) -> Result<()> {
        let options = options(options::FftFft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_fft2_out_with`](Self::fft_fft2_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFft2OutOptions) -> options::FftFft2OutOptions,
    ) {
        must(self.fft_fft2_out_with(out, options))
    }

    /// Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones.
    ///
    /// `fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`fft_fftfreq_with`](Self::fft_fftfreq_with) overrides `d=1.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn fft_fftfreq(n: i64) -> Result<Tensor> {
        Self::fft_fftfreq_with(n, identity)
    }

    /// Like [`fft_fftfreq`](Self::fft_fftfreq), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq(n: i64) -> Tensor {
        must(Self::fft_fftfreq(n))
    }

    /// Like [`fft_fftfreq`](Self::fft_fftfreq), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fftfreq_with(
        n: i64,
        options: impl FnOnce(options::FftFftfreqOptions) -> options::FftFftfreqOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftFftfreqOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fftfreq,
                (
                    n,
                    options.d,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`fft_fftfreq_with`](Self::fft_fftfreq_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_with(
        n: i64,
        options: impl FnOnce(options::FftFftfreqOptions) -> options::FftFftfreqOptions,
    ) -> Tensor {
        must(Self::fft_fftfreq_with(n, options))
    }

    /// Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones. Writes to `out`.
    ///
    /// `fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fftfreq_out_with`](Self::fft_fftfreq_out_with) overrides `d=1.0`.
    #[doc(alias = "fft_fftfreq")]
    #[doc(alias = "fft_fftfreq.out")]
    #[inline]
    pub fn fft_fftfreq_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::fft_fftfreq_out_with(n, out, identity)
    }

    /// Like [`fft_fftfreq_out`](Self::fft_fftfreq_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_out(n: i64, out: &mut Tensor) {
        must(Self::fft_fftfreq_out(n, out))
    }

    /// Like [`fft_fftfreq_out`](Self::fft_fftfreq_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftFftfreqOutOptions,
        ) -> options::FftFftfreqOutOptions,
    ) -> Result<()> {
        let options = options(options::FftFftfreqOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_fftfreq_out, (n, options.d, out.raw_mut())) }
    }

    /// Like [`fft_fftfreq_out_with`](Self::fft_fftfreq_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftFftfreqOutOptions,
        ) -> options::FftFftfreqOutOptions,
    ) {
        must(Self::fft_fftfreq_out_with(n, out, options))
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_fftn_with`](Self::fft_fftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[inline]
    pub fn fft_fftn(&self) -> Result<Tensor> {
        self.fft_fftn_with(identity)
    }

    /// Like [`fft_fftn`](Self::fft_fftn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn(&self) -> Tensor {
        must(self.fft_fftn())
    }

    /// Like [`fft_fftn`](Self::fft_fftn), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fftn_with(
        &self,
        options: impl FnOnce(options::FftFftnOptions) -> options::FftFftnOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftFftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_fftn_with`](Self::fft_fftn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_with(
        &self,
        options: impl FnOnce(options::FftFftnOptions) -> options::FftFftnOptions,
    ) -> Tensor {
        must(self.fft_fftn_with(options))
    }

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fftn_out_with`](Self::fft_fftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias = "fft_fftn")]
    #[doc(alias = "fft_fftn.out")]
    #[inline]
    pub fn fft_fftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fftn_out_with(out, identity)
    }

    /// Like [`fft_fftn_out`](Self::fft_fftn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_out(&self, out: &mut Tensor) {
        must(self.fft_fftn_out(out))
    }

    /// Like [`fft_fftn_out`](Self::fft_fftn_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFftnOutOptions) -> options::FftFftnOutOptions,
    ) -> Result<()> {
        let options = options(options::FftFftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_fftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_fftn_out_with`](Self::fft_fftn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftFftnOutOptions) -> options::FftFftnOutOptions,
    ) {
        must(self.fft_fftn_out_with(out, options))
    }

    /// Rolls a spectrum so that frequency zero sits in the middle of the dimensions `dim`, by default all of them, batch ones included.
    ///
    /// `fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`, in every release.
    /// [`fft_fftshift_with`](Self::fft_fftshift_with) overrides `dim=None`.
    #[inline]
    pub fn fft_fftshift(&self) -> Result<Tensor> {
        self.fft_fftshift_with(identity)
    }

    /// Like [`fft_fftshift`](Self::fft_fftshift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftshift(&self) -> Tensor {
        must(self.fft_fftshift())
    }

    /// Like [`fft_fftshift`](Self::fft_fftshift), but takes a closure that sets its options.
    #[inline]
    pub fn fft_fftshift_with(
        &self,
        options: impl FnOnce(options::FftFftshiftOptions) -> options::FftFftshiftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftFftshiftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_fftshift, (self.raw(), options.dim.raw())) }
    }

    /// Like [`fft_fftshift_with`](Self::fft_fftshift_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_fftshift_with(
        &self,
        options: impl FnOnce(options::FftFftshiftOptions) -> options::FftFftshiftOptions,
    ) -> Tensor {
        must(self.fft_fftshift_with(options))
    }

    /// Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfft_with`](Self::fft_hfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[inline]
    pub fn fft_hfft(&self) -> Result<Tensor> {
        self.fft_hfft_with(identity)
    }

    /// Like [`fft_hfft`](Self::fft_hfft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft(&self) -> Tensor {
        must(self.fft_hfft())
    }

    /// Like [`fft_hfft`](Self::fft_hfft), but takes a closure that sets its options.
    #[inline]
    pub fn fft_hfft_with(
        &self,
        options: impl FnOnce(options::FftHfftOptions) -> options::FftHfftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftHfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Like [`fft_hfft_with`](Self::fft_hfft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_with(
        &self,
        options: impl FnOnce(options::FftHfftOptions) -> options::FftHfftOptions,
    ) -> Tensor {
        must(self.fft_hfft_with(options))
    }

    /// Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfft_out_with`](Self::fft_hfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias = "fft_hfft")]
    #[doc(alias = "fft_hfft.out")]
    #[inline]
    pub fn fft_hfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfft_out_with(out, identity)
    }

    /// Like [`fft_hfft_out`](Self::fft_hfft_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_out(&self, out: &mut Tensor) {
        must(self.fft_hfft_out(out))
    }

    /// Like [`fft_hfft_out`](Self::fft_hfft_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_hfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfftOutOptions) -> options::FftHfftOutOptions,
    ) -> Result<()> {
        let options = options(options::FftHfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_hfft_out_with`](Self::fft_hfft_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfftOutOptions) -> options::FftHfftOutOptions,
    ) {
        must(self.fft_hfft_out_with(out, options))
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfft2_with`](Self::fft_hfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[inline]
    pub fn fft_hfft2(&self) -> Result<Tensor> {
        self.fft_hfft2_with(identity)
    }

    /// Like [`fft_hfft2`](Self::fft_hfft2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2(&self) -> Tensor {
        must(self.fft_hfft2())
    }

    /// Like [`fft_hfft2`](Self::fft_hfft2), but takes a closure that sets its options.
    #[inline]
    pub fn fft_hfft2_with(
        &self,
        options: impl FnOnce(options::FftHfft2Options) -> options::FftHfft2Options,
    ) -> Result<Tensor> {
        let options = options(options::FftHfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_hfft2_with`](Self::fft_hfft2_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_with(
        &self,
        options: impl FnOnce(options::FftHfft2Options) -> options::FftHfft2Options,
    ) -> Tensor {
        must(self.fft_hfft2_with(options))
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfft2_out_with`](Self::fft_hfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias = "fft_hfft2")]
    #[doc(alias = "fft_hfft2.out")]
    #[inline]
    pub fn fft_hfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfft2_out_with(out, identity)
    }

    /// Like [`fft_hfft2_out`](Self::fft_hfft2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_out(&self, out: &mut Tensor) {
        must(self.fft_hfft2_out(out))
    }

    /// Like [`fft_hfft2_out`](Self::fft_hfft2_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_hfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfft2OutOptions) -> options::FftHfft2OutOptions,
    ) -> Result<()> {
        let options = options(options::FftHfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_hfft2_out_with`](Self::fft_hfft2_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfft2OutOptions) -> options::FftHfft2OutOptions,
    ) {
        must(self.fft_hfft2_out_with(out, options))
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfftn_with`](Self::fft_hfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[inline]
    pub fn fft_hfftn(&self) -> Result<Tensor> {
        self.fft_hfftn_with(identity)
    }

    /// Like [`fft_hfftn`](Self::fft_hfftn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn(&self) -> Tensor {
        must(self.fft_hfftn())
    }

    /// Like [`fft_hfftn`](Self::fft_hfftn), but takes a closure that sets its options.
    #[inline]
    pub fn fft_hfftn_with(
        &self,
        options: impl FnOnce(options::FftHfftnOptions) -> options::FftHfftnOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftHfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_hfftn_with`](Self::fft_hfftn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_with(
        &self,
        options: impl FnOnce(options::FftHfftnOptions) -> options::FftHfftnOptions,
    ) -> Tensor {
        must(self.fft_hfftn_with(options))
    }

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfftn_out_with`](Self::fft_hfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias = "fft_hfftn")]
    #[doc(alias = "fft_hfftn.out")]
    #[inline]
    pub fn fft_hfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfftn_out_with(out, identity)
    }

    /// Like [`fft_hfftn_out`](Self::fft_hfftn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_out(&self, out: &mut Tensor) {
        must(self.fft_hfftn_out(out))
    }

    /// Like [`fft_hfftn_out`](Self::fft_hfftn_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_hfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfftnOutOptions) -> options::FftHfftnOutOptions,
    ) -> Result<()> {
        let options = options(options::FftHfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_hfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_hfftn_out_with`](Self::fft_hfftn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_hfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftHfftnOutOptions) -> options::FftHfftnOutOptions,
    ) {
        must(self.fft_hfftn_out_with(out, options))
    }

    /// Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, `1 / n`), `forward` (unscaled) or `ortho` (`1 / sqrt(n)`).
    ///
    /// `fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifft_with`](Self::fft_ifft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[inline]
    pub fn fft_ifft(&self) -> Result<Tensor> {
        self.fft_ifft_with(identity)
    }

    /// Like [`fft_ifft`](Self::fft_ifft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft(&self) -> Tensor {
        must(self.fft_ifft())
    }

    /// Like [`fft_ifft`](Self::fft_ifft), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifft_with(
        &self,
        options: impl FnOnce(options::FftIfftOptions) -> options::FftIfftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Like [`fft_ifft_with`](Self::fft_ifft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_with(
        &self,
        options: impl FnOnce(options::FftIfftOptions) -> options::FftIfftOptions,
    ) -> Tensor {
        must(self.fft_ifft_with(options))
    }

    /// Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, `1 / n`), `forward` (unscaled) or `ortho` (`1 / sqrt(n)`). Writes to `out`.
    ///
    /// `fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifft_out_with`](Self::fft_ifft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias = "fft_ifft")]
    #[doc(alias = "fft_ifft.out")]
    #[inline]
    pub fn fft_ifft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifft_out_with(out, identity)
    }

    /// Like [`fft_ifft_out`](Self::fft_ifft_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_out(&self, out: &mut Tensor) {
        must(self.fft_ifft_out(out))
    }

    /// Like [`fft_ifft_out`](Self::fft_ifft_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfftOutOptions) -> options::FftIfftOutOptions,
    ) -> Result<()> {
        let options = options(options::FftIfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_ifft_out_with`](Self::fft_ifft_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfftOutOptions) -> options::FftIfftOutOptions,
    ) {
        must(self.fft_ifft_out_with(out, options))
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifft2_with`](Self::fft_ifft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[inline]
    pub fn fft_ifft2(&self) -> Result<Tensor> {
        self.fft_ifft2_with(identity)
    }

    /// Like [`fft_ifft2`](Self::fft_ifft2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2(&self) -> Tensor {
        must(self.fft_ifft2())
    }

    /// Like [`fft_ifft2`](Self::fft_ifft2), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifft2_with(
        &self,
        options: impl FnOnce(options::FftIfft2Options) -> options::FftIfft2Options,
    ) -> Result<Tensor> {
        let options = options(options::FftIfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_ifft2_with`](Self::fft_ifft2_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_with(
        &self,
        options: impl FnOnce(options::FftIfft2Options) -> options::FftIfft2Options,
    ) -> Tensor {
        must(self.fft_ifft2_with(options))
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifft2_out_with`](Self::fft_ifft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias = "fft_ifft2")]
    #[doc(alias = "fft_ifft2.out")]
    #[inline]
    pub fn fft_ifft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifft2_out_with(out, identity)
    }

    /// Like [`fft_ifft2_out`](Self::fft_ifft2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_out(&self, out: &mut Tensor) {
        must(self.fft_ifft2_out(out))
    }

    /// Like [`fft_ifft2_out`](Self::fft_ifft2_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfft2OutOptions) -> options::FftIfft2OutOptions,
    ) -> Result<()> {
        let options = options(options::FftIfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_ifft2_out_with`](Self::fft_ifft2_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfft2OutOptions) -> options::FftIfft2OutOptions,
    ) {
        must(self.fft_ifft2_out_with(out, options))
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifftn_with`](Self::fft_ifftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[inline]
    pub fn fft_ifftn(&self) -> Result<Tensor> {
        self.fft_ifftn_with(identity)
    }

    /// Like [`fft_ifftn`](Self::fft_ifftn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn(&self) -> Tensor {
        must(self.fft_ifftn())
    }

    /// Like [`fft_ifftn`](Self::fft_ifftn), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifftn_with(
        &self,
        options: impl FnOnce(options::FftIfftnOptions) -> options::FftIfftnOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_ifftn_with`](Self::fft_ifftn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_with(
        &self,
        options: impl FnOnce(options::FftIfftnOptions) -> options::FftIfftnOptions,
    ) -> Tensor {
        must(self.fft_ifftn_with(options))
    }

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifftn_out_with`](Self::fft_ifftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias = "fft_ifftn")]
    #[doc(alias = "fft_ifftn.out")]
    #[inline]
    pub fn fft_ifftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifftn_out_with(out, identity)
    }

    /// Like [`fft_ifftn_out`](Self::fft_ifftn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_out(&self, out: &mut Tensor) {
        must(self.fft_ifftn_out(out))
    }

    /// Like [`fft_ifftn_out`](Self::fft_ifftn_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfftnOutOptions) -> options::FftIfftnOutOptions,
    ) -> Result<()> {
        let options = options(options::FftIfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ifftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_ifftn_out_with`](Self::fft_ifftn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIfftnOutOptions) -> options::FftIfftnOutOptions,
    ) {
        must(self.fft_ifftn_out_with(out, options))
    }

    /// Undoes `fft_fftshift` over the dimensions `dim`, by default all, moving frequency zero back to the front.
    ///
    /// `fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`, in every release.
    /// [`fft_ifftshift_with`](Self::fft_ifftshift_with) overrides `dim=None`.
    #[inline]
    pub fn fft_ifftshift(&self) -> Result<Tensor> {
        self.fft_ifftshift_with(identity)
    }

    /// Like [`fft_ifftshift`](Self::fft_ifftshift), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftshift(&self) -> Tensor {
        must(self.fft_ifftshift())
    }

    /// Like [`fft_ifftshift`](Self::fft_ifftshift), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ifftshift_with(
        &self,
        options: impl FnOnce(
            options::FftIfftshiftOptions,
        ) -> options::FftIfftshiftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIfftshiftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_ifftshift, (self.raw(), options.dim.raw())) }
    }

    /// Like [`fft_ifftshift_with`](Self::fft_ifftshift_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ifftshift_with(
        &self,
        options: impl FnOnce(
            options::FftIfftshiftOptions,
        ) -> options::FftIfftshiftOptions,
    ) -> Tensor {
        must(self.fft_ifftshift_with(options))
    }

    /// Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfft_with`](Self::fft_ihfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[inline]
    pub fn fft_ihfft(&self) -> Result<Tensor> {
        self.fft_ihfft_with(identity)
    }

    /// Like [`fft_ihfft`](Self::fft_ihfft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft(&self) -> Tensor {
        must(self.fft_ihfft())
    }

    /// Like [`fft_ihfft`](Self::fft_ihfft), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ihfft_with(
        &self,
        options: impl FnOnce(options::FftIhfftOptions) -> options::FftIhfftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIhfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Like [`fft_ihfft_with`](Self::fft_ihfft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_with(
        &self,
        options: impl FnOnce(options::FftIhfftOptions) -> options::FftIhfftOptions,
    ) -> Tensor {
        must(self.fft_ihfft_with(options))
    }

    /// Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfft_out_with`](Self::fft_ihfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias = "fft_ihfft")]
    #[doc(alias = "fft_ihfft.out")]
    #[inline]
    pub fn fft_ihfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfft_out_with(out, identity)
    }

    /// Like [`fft_ihfft_out`](Self::fft_ihfft_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_out(&self, out: &mut Tensor) {
        must(self.fft_ihfft_out(out))
    }

    /// Like [`fft_ihfft_out`](Self::fft_ihfft_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ihfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIhfftOutOptions) -> options::FftIhfftOutOptions,
    ) -> Result<()> {
        let options = options(options::FftIhfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_ihfft_out_with`](Self::fft_ihfft_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIhfftOutOptions) -> options::FftIhfftOutOptions,
    ) {
        must(self.fft_ihfft_out_with(out, options))
    }

    /// Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfft2_with`](Self::fft_ihfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[inline]
    pub fn fft_ihfft2(&self) -> Result<Tensor> {
        self.fft_ihfft2_with(identity)
    }

    /// Like [`fft_ihfft2`](Self::fft_ihfft2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2(&self) -> Tensor {
        must(self.fft_ihfft2())
    }

    /// Like [`fft_ihfft2`](Self::fft_ihfft2), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ihfft2_with(
        &self,
        options: impl FnOnce(options::FftIhfft2Options) -> options::FftIhfft2Options,
    ) -> Result<Tensor> {
        let options = options(options::FftIhfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_ihfft2_with`](Self::fft_ihfft2_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_with(
        &self,
        options: impl FnOnce(options::FftIhfft2Options) -> options::FftIhfft2Options,
    ) -> Tensor {
        must(self.fft_ihfft2_with(options))
    }

    /// Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfft2_out_with`](Self::fft_ihfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias = "fft_ihfft2")]
    #[doc(alias = "fft_ihfft2.out")]
    #[inline]
    pub fn fft_ihfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfft2_out_with(out, identity)
    }

    /// Like [`fft_ihfft2_out`](Self::fft_ihfft2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_out(&self, out: &mut Tensor) {
        must(self.fft_ihfft2_out(out))
    }

    /// Like [`fft_ihfft2_out`](Self::fft_ihfft2_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ihfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIhfft2OutOptions,
        ) -> options::FftIhfft2OutOptions,
    ) -> Result<()> {
        let options = options(options::FftIhfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_ihfft2_out_with`](Self::fft_ihfft2_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIhfft2OutOptions,
        ) -> options::FftIhfft2OutOptions,
    ) {
        must(self.fft_ihfft2_out_with(out, options))
    }

    /// Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfftn_with`](Self::fft_ihfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[inline]
    pub fn fft_ihfftn(&self) -> Result<Tensor> {
        self.fft_ihfftn_with(identity)
    }

    /// Like [`fft_ihfftn`](Self::fft_ihfftn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn(&self) -> Tensor {
        must(self.fft_ihfftn())
    }

    /// Like [`fft_ihfftn`](Self::fft_ihfftn), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ihfftn_with(
        &self,
        options: impl FnOnce(options::FftIhfftnOptions) -> options::FftIhfftnOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIhfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_ihfftn_with`](Self::fft_ihfftn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_with(
        &self,
        options: impl FnOnce(options::FftIhfftnOptions) -> options::FftIhfftnOptions,
    ) -> Tensor {
        must(self.fft_ihfftn_with(options))
    }

    /// Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfftn_out_with`](Self::fft_ihfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias = "fft_ihfftn")]
    #[doc(alias = "fft_ihfftn.out")]
    #[inline]
    pub fn fft_ihfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfftn_out_with(out, identity)
    }

    /// Like [`fft_ihfftn_out`](Self::fft_ihfftn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_out(&self, out: &mut Tensor) {
        must(self.fft_ihfftn_out(out))
    }

    /// Like [`fft_ihfftn_out`](Self::fft_ihfftn_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_ihfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIhfftnOutOptions,
        ) -> options::FftIhfftnOutOptions,
    ) -> Result<()> {
        let options = options(options::FftIhfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_ihfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_ihfftn_out_with`](Self::fft_ihfftn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_ihfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIhfftnOutOptions,
        ) -> options::FftIhfftnOutOptions,
    ) {
        must(self.fft_ihfftn_out_with(out, options))
    }

    /// Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfft_with`](Self::fft_irfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[inline]
    pub fn fft_irfft(&self) -> Result<Tensor> {
        self.fft_irfft_with(identity)
    }

    /// Like [`fft_irfft`](Self::fft_irfft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft(&self) -> Tensor {
        must(self.fft_irfft())
    }

    /// Like [`fft_irfft`](Self::fft_irfft), but takes a closure that sets its options.
    #[inline]
    pub fn fft_irfft_with(
        &self,
        options: impl FnOnce(options::FftIrfftOptions) -> options::FftIrfftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIrfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Like [`fft_irfft_with`](Self::fft_irfft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_with(
        &self,
        options: impl FnOnce(options::FftIrfftOptions) -> options::FftIrfftOptions,
    ) -> Tensor {
        must(self.fft_irfft_with(options))
    }

    /// Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfft_out_with`](Self::fft_irfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias = "fft_irfft")]
    #[doc(alias = "fft_irfft.out")]
    #[inline]
    pub fn fft_irfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfft_out_with(out, identity)
    }

    /// Like [`fft_irfft_out`](Self::fft_irfft_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_out(&self, out: &mut Tensor) {
        must(self.fft_irfft_out(out))
    }

    /// Like [`fft_irfft_out`](Self::fft_irfft_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_irfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIrfftOutOptions) -> options::FftIrfftOutOptions,
    ) -> Result<()> {
        let options = options(options::FftIrfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_irfft_out_with`](Self::fft_irfft_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftIrfftOutOptions) -> options::FftIrfftOutOptions,
    ) {
        must(self.fft_irfft_out_with(out, options))
    }

    /// Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfft2_with`](Self::fft_irfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[inline]
    pub fn fft_irfft2(&self) -> Result<Tensor> {
        self.fft_irfft2_with(identity)
    }

    /// Like [`fft_irfft2`](Self::fft_irfft2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2(&self) -> Tensor {
        must(self.fft_irfft2())
    }

    /// Like [`fft_irfft2`](Self::fft_irfft2), but takes a closure that sets its options.
    #[inline]
    pub fn fft_irfft2_with(
        &self,
        options: impl FnOnce(options::FftIrfft2Options) -> options::FftIrfft2Options,
    ) -> Result<Tensor> {
        let options = options(options::FftIrfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_irfft2_with`](Self::fft_irfft2_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_with(
        &self,
        options: impl FnOnce(options::FftIrfft2Options) -> options::FftIrfft2Options,
    ) -> Tensor {
        must(self.fft_irfft2_with(options))
    }

    /// Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfft2_out_with`](Self::fft_irfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias = "fft_irfft2")]
    #[doc(alias = "fft_irfft2.out")]
    #[inline]
    pub fn fft_irfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfft2_out_with(out, identity)
    }

    /// Like [`fft_irfft2_out`](Self::fft_irfft2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_out(&self, out: &mut Tensor) {
        must(self.fft_irfft2_out(out))
    }

    /// Like [`fft_irfft2_out`](Self::fft_irfft2_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_irfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIrfft2OutOptions,
        ) -> options::FftIrfft2OutOptions,
    ) -> Result<()> {
        let options = options(options::FftIrfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_irfft2_out_with`](Self::fft_irfft2_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIrfft2OutOptions,
        ) -> options::FftIrfft2OutOptions,
    ) {
        must(self.fft_irfft2_out_with(out, options))
    }

    /// Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfftn_with`](Self::fft_irfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[inline]
    pub fn fft_irfftn(&self) -> Result<Tensor> {
        self.fft_irfftn_with(identity)
    }

    /// Like [`fft_irfftn`](Self::fft_irfftn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn(&self) -> Tensor {
        must(self.fft_irfftn())
    }

    /// Like [`fft_irfftn`](Self::fft_irfftn), but takes a closure that sets its options.
    #[inline]
    pub fn fft_irfftn_with(
        &self,
        options: impl FnOnce(options::FftIrfftnOptions) -> options::FftIrfftnOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftIrfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_irfftn_with`](Self::fft_irfftn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_with(
        &self,
        options: impl FnOnce(options::FftIrfftnOptions) -> options::FftIrfftnOptions,
    ) -> Tensor {
        must(self.fft_irfftn_with(options))
    }

    /// Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfftn_out_with`](Self::fft_irfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias = "fft_irfftn")]
    #[doc(alias = "fft_irfftn.out")]
    #[inline]
    pub fn fft_irfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfftn_out_with(out, identity)
    }

    /// Like [`fft_irfftn_out`](Self::fft_irfftn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_out(&self, out: &mut Tensor) {
        must(self.fft_irfftn_out(out))
    }

    /// Like [`fft_irfftn_out`](Self::fft_irfftn_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_irfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIrfftnOutOptions,
        ) -> options::FftIrfftnOutOptions,
    ) -> Result<()> {
        let options = options(options::FftIrfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_irfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_irfftn_out_with`](Self::fft_irfftn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_irfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftIrfftnOutOptions,
        ) -> options::FftIrfftnOutOptions,
    ) {
        must(self.fft_irfftn_out_with(out, options))
    }

    /// Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfft_with`](Self::fft_rfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[inline]
    pub fn fft_rfft(&self) -> Result<Tensor> {
        self.fft_rfft_with(identity)
    }

    /// Like [`fft_rfft`](Self::fft_rfft), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft(&self) -> Tensor {
        must(self.fft_rfft())
    }

    /// Like [`fft_rfft`](Self::fft_rfft), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfft_with(
        &self,
        options: impl FnOnce(options::FftRfftOptions) -> options::FftRfftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftRfftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft,
                (self.raw(), options.n.raw(), options.dim, options.norm.raw()),
            )
        }
    }

    /// Like [`fft_rfft_with`](Self::fft_rfft_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_with(
        &self,
        options: impl FnOnce(options::FftRfftOptions) -> options::FftRfftOptions,
    ) -> Tensor {
        must(self.fft_rfft_with(options))
    }

    /// Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfft_out_with`](Self::fft_rfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias = "fft_rfft")]
    #[doc(alias = "fft_rfft.out")]
    #[inline]
    pub fn fft_rfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfft_out_with(out, identity)
    }

    /// Like [`fft_rfft_out`](Self::fft_rfft_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_out(&self, out: &mut Tensor) {
        must(self.fft_rfft_out(out))
    }

    /// Like [`fft_rfft_out`](Self::fft_rfft_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfftOutOptions) -> options::FftRfftOutOptions,
    ) -> Result<()> {
        let options = options(options::FftRfftOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft_out,
                (
                    self.raw(),
                    options.n.raw(),
                    options.dim,
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_rfft_out_with`](Self::fft_rfft_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfftOutOptions) -> options::FftRfftOutOptions,
    ) {
        must(self.fft_rfft_out_with(out, options))
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfft2_with`](Self::fft_rfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[inline]
    pub fn fft_rfft2(&self) -> Result<Tensor> {
        self.fft_rfft2_with(identity)
    }

    /// Like [`fft_rfft2`](Self::fft_rfft2), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2(&self) -> Tensor {
        must(self.fft_rfft2())
    }

    /// Like [`fft_rfft2`](Self::fft_rfft2), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfft2_with(
        &self,
        options: impl FnOnce(options::FftRfft2Options) -> options::FftRfft2Options,
    ) -> Result<Tensor> {
        let options = options(options::FftRfft2Options::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft2,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_rfft2_with`](Self::fft_rfft2_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_with(
        &self,
        options: impl FnOnce(options::FftRfft2Options) -> options::FftRfft2Options,
    ) -> Tensor {
        must(self.fft_rfft2_with(options))
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfft2_out_with`](Self::fft_rfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias = "fft_rfft2")]
    #[doc(alias = "fft_rfft2.out")]
    #[inline]
    pub fn fft_rfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfft2_out_with(out, identity)
    }

    /// Like [`fft_rfft2_out`](Self::fft_rfft2_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_out(&self, out: &mut Tensor) {
        must(self.fft_rfft2_out(out))
    }

    /// Like [`fft_rfft2_out`](Self::fft_rfft2_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfft2OutOptions) -> options::FftRfft2OutOptions,
    ) -> Result<()> {
        let options = options(options::FftRfft2OutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfft2_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_rfft2_out_with`](Self::fft_rfft2_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfft2_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfft2OutOptions) -> options::FftRfft2OutOptions,
    ) {
        must(self.fft_rfft2_out_with(out, options))
    }

    /// Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart.
    ///
    /// `fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`fft_rfftfreq_with`](Self::fft_rfftfreq_with) overrides `d=1.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn fft_rfftfreq(n: i64) -> Result<Tensor> {
        Self::fft_rfftfreq_with(n, identity)
    }

    /// Like [`fft_rfftfreq`](Self::fft_rfftfreq), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq(n: i64) -> Tensor {
        must(Self::fft_rfftfreq(n))
    }

    /// Like [`fft_rfftfreq`](Self::fft_rfftfreq), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfftfreq_with(
        n: i64,
        options: impl FnOnce(options::FftRfftfreqOptions) -> options::FftRfftfreqOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftRfftfreqOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfftfreq,
                (
                    n,
                    options.d,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`fft_rfftfreq_with`](Self::fft_rfftfreq_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_with(
        n: i64,
        options: impl FnOnce(options::FftRfftfreqOptions) -> options::FftRfftfreqOptions,
    ) -> Tensor {
        must(Self::fft_rfftfreq_with(n, options))
    }

    /// Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart. Writes to `out`.
    ///
    /// `fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfftfreq_out_with`](Self::fft_rfftfreq_out_with) overrides `d=1.0`.
    #[doc(alias = "fft_rfftfreq")]
    #[doc(alias = "fft_rfftfreq.out")]
    #[inline]
    pub fn fft_rfftfreq_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::fft_rfftfreq_out_with(n, out, identity)
    }

    /// Like [`fft_rfftfreq_out`](Self::fft_rfftfreq_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_out(n: i64, out: &mut Tensor) {
        must(Self::fft_rfftfreq_out(n, out))
    }

    /// Like [`fft_rfftfreq_out`](Self::fft_rfftfreq_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftRfftfreqOutOptions,
        ) -> options::FftRfftfreqOutOptions,
    ) -> Result<()> {
        let options = options(options::FftRfftfreqOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_rfftfreq_out, (n, options.d, out.raw_mut())) }
    }

    /// Like [`fft_rfftfreq_out_with`](Self::fft_rfftfreq_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftfreq_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::FftRfftfreqOutOptions,
        ) -> options::FftRfftfreqOutOptions,
    ) {
        must(Self::fft_rfftfreq_out_with(n, out, options))
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfftn_with`](Self::fft_rfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[inline]
    pub fn fft_rfftn(&self) -> Result<Tensor> {
        self.fft_rfftn_with(identity)
    }

    /// Like [`fft_rfftn`](Self::fft_rfftn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn(&self) -> Tensor {
        must(self.fft_rfftn())
    }

    /// Like [`fft_rfftn`](Self::fft_rfftn), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfftn_with(
        &self,
        options: impl FnOnce(options::FftRfftnOptions) -> options::FftRfftnOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftRfftnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfftn,
                (self.raw(), options.s.raw(), options.dim.raw(), options.norm.raw()),
            )
        }
    }

    /// Like [`fft_rfftn_with`](Self::fft_rfftn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_with(
        &self,
        options: impl FnOnce(options::FftRfftnOptions) -> options::FftRfftnOptions,
    ) -> Tensor {
        must(self.fft_rfftn_with(options))
    }

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfftn_out_with`](Self::fft_rfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias = "fft_rfftn")]
    #[doc(alias = "fft_rfftn.out")]
    #[inline]
    pub fn fft_rfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfftn_out_with(out, identity)
    }

    /// Like [`fft_rfftn_out`](Self::fft_rfftn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_out(&self, out: &mut Tensor) {
        must(self.fft_rfftn_out(out))
    }

    /// Like [`fft_rfftn_out`](Self::fft_rfftn_out), but takes a closure that sets its options.
    #[inline]
    pub fn fft_rfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfftnOutOptions) -> options::FftRfftnOutOptions,
    ) -> Result<()> {
        let options = options(options::FftRfftnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::fft_rfftn_out,
                (
                    self.raw(),
                    options.s.raw(),
                    options.dim.raw(),
                    options.norm.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`fft_rfftn_out_with`](Self::fft_rfftn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_fft_rfftn_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::FftRfftnOutOptions) -> options::FftRfftnOutOptions,
    ) {
        must(self.fft_rfftn_out_with(out, options))
    }
}
