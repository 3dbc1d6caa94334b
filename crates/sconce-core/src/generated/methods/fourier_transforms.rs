// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Fourier transforms
///
/// Discrete and short-time transforms, and their windows.
///
/// [`bartlett_window`](#method.bartlett_window)
/// [`bartlett_window_periodic`](#method.bartlett_window_periodic)
/// [`blackman_window`](#method.blackman_window)
/// [`blackman_window_periodic`](#method.blackman_window_periodic)
/// [`fft_fft`](#method.fft_fft)
/// [`fft_fft2`](#method.fft_fft2)
/// [`fft_fftfreq`](#method.fft_fftfreq)
/// [`fft_fftn`](#method.fft_fftn)
/// [`fft_fftshift`](#method.fft_fftshift)
/// [`fft_hfft`](#method.fft_hfft)
/// [`fft_hfft2`](#method.fft_hfft2)
/// [`fft_hfftn`](#method.fft_hfftn)
/// [`fft_ifft`](#method.fft_ifft)
/// [`fft_ifft2`](#method.fft_ifft2)
/// [`fft_ifftn`](#method.fft_ifftn)
/// [`fft_ifftshift`](#method.fft_ifftshift)
/// [`fft_ihfft`](#method.fft_ihfft)
/// [`fft_ihfft2`](#method.fft_ihfft2)
/// [`fft_ihfftn`](#method.fft_ihfftn)
/// [`fft_irfft`](#method.fft_irfft)
/// [`fft_irfft2`](#method.fft_irfft2)
/// [`fft_irfftn`](#method.fft_irfftn)
/// [`fft_rfft`](#method.fft_rfft)
/// [`fft_rfft2`](#method.fft_rfft2)
/// [`fft_rfftfreq`](#method.fft_rfftfreq)
/// [`fft_rfftn`](#method.fft_rfftn)
/// [`hamming_window`](#method.hamming_window)
/// [`hamming_window_periodic`](#method.hamming_window_periodic)
/// [`hamming_window_periodic_alpha`](#method.hamming_window_periodic_alpha)
/// [`hamming_window_periodic_alpha_beta`](#method.hamming_window_periodic_alpha_beta)
/// [`hann_window`](#method.hann_window)
/// [`hann_window_periodic`](#method.hann_window_periodic)
/// [`istft`](#method.istft)
/// [`kaiser_window`](#method.kaiser_window)
/// [`kaiser_window_beta`](#method.kaiser_window_beta)
/// [`kaiser_window_periodic`](#method.kaiser_window_periodic)
/// [`stft`](#method.stft)
impl Tensor {
    /// Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`.
    ///
    /// `bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`bartlett_window_with`](Self::bartlett_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_bartlett_window"))]
    #[inline]
    pub fn bartlett_window(window_length: i64) -> Result<Tensor> {
        Self::bartlett_window_with(window_length, identity)
    }

    /// Like [`bartlett_window`](Self::bartlett_window), but takes a closure that sets its options.
    #[doc(alias("must_bartlett_window_with"))]
    #[inline]
    pub fn bartlett_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BartlettWindowOptions,
        ) -> options::BartlettWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::BartlettWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bartlett_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`bartlett_window_periodic_with`](Self::bartlett_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(
        alias(
            "bartlett_window",
            "bartlett_window.periodic",
            "must_bartlett_window_periodic"
        )
    )]
    #[inline]
    pub fn bartlett_window_periodic(
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::bartlett_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`bartlett_window_periodic`](Self::bartlett_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_bartlett_window_periodic_with"))]
    #[inline]
    pub fn bartlett_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BartlettWindowPeriodicOptions,
        ) -> options::BartlettWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::BartlettWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bartlett_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `bartlett_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bartlett_window", "bartlett_window.out", "must_bartlett_window_out"))]
    #[inline]
    pub fn bartlett_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bartlett_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `bartlett_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "bartlett_window",
            "bartlett_window.periodic_out",
            "must_bartlett_window_periodic_out"
        )
    )]
    #[inline]
    pub fn bartlett_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bartlett_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Makes a periodic Blackman window of `window_length` points, as suits `stft`.
    ///
    /// `blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`blackman_window_with`](Self::blackman_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_blackman_window"))]
    #[inline]
    pub fn blackman_window(window_length: i64) -> Result<Tensor> {
        Self::blackman_window_with(window_length, identity)
    }

    /// Like [`blackman_window`](Self::blackman_window), but takes a closure that sets its options.
    #[doc(alias("must_blackman_window_with"))]
    #[inline]
    pub fn blackman_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::BlackmanWindowOptions,
        ) -> options::BlackmanWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::BlackmanWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::blackman_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`blackman_window_periodic_with`](Self::blackman_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(
        alias(
            "blackman_window",
            "blackman_window.periodic",
            "must_blackman_window_periodic"
        )
    )]
    #[inline]
    pub fn blackman_window_periodic(
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::blackman_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`blackman_window_periodic`](Self::blackman_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_blackman_window_periodic_with"))]
    #[inline]
    pub fn blackman_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::BlackmanWindowPeriodicOptions,
        ) -> options::BlackmanWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::BlackmanWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::blackman_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a periodic Blackman window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("blackman_window", "blackman_window.out", "must_blackman_window_out"))]
    #[inline]
    pub fn blackman_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::blackman_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "blackman_window",
            "blackman_window.periodic_out",
            "must_blackman_window_periodic_out"
        )
    )]
    #[inline]
    pub fn blackman_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::blackman_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, unscaled), `forward` (`1 / n`) or `ortho` (`1 / sqrt(n)`).
    ///
    /// `fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_fft_with`](Self::fft_fft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_fft"))]
    #[inline]
    pub fn fft_fft(&self) -> Result<Tensor> {
        self.fft_fft_with(identity)
    }

    /// Like [`fft_fft`](Self::fft_fft), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft_with"))]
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

    /// Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, unscaled), `forward` (`1 / n`) or `ortho` (`1 / sqrt(n)`). Writes to `out`.
    ///
    /// `fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fft_out_with`](Self::fft_fft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_fft", "fft_fft.out", "must_fft_fft_out"))]
    #[inline]
    pub fn fft_fft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fft_out_with(out, identity)
    }

    /// Like [`fft_fft_out`](Self::fft_fft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft_out_with"))]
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

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_fft2_with`](Self::fft_fft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_fft2"))]
    #[inline]
    pub fn fft_fft2(&self) -> Result<Tensor> {
        self.fft_fft2_with(identity)
    }

    /// Like [`fft_fft2`](Self::fft_fft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft2_with"))]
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

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fft2_out_with`](Self::fft_fft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_fft2", "fft_fft2.out", "must_fft_fft2_out"))]
    #[inline]
    pub fn fft_fft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fft2_out_with(out, identity)
    }

    /// Like [`fft_fft2_out`](Self::fft_fft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fft2_out_with"))]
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

    /// Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones.
    ///
    /// `fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`fft_fftfreq_with`](Self::fft_fftfreq_with) overrides `d=1.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_fft_fftfreq"))]
    #[inline]
    pub fn fft_fftfreq(n: i64) -> Result<Tensor> {
        Self::fft_fftfreq_with(n, identity)
    }

    /// Like [`fft_fftfreq`](Self::fft_fftfreq), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftfreq_with"))]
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

    /// Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones. Writes to `out`.
    ///
    /// `fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fftfreq_out_with`](Self::fft_fftfreq_out_with) overrides `d=1.0`.
    #[doc(alias("fft_fftfreq", "fft_fftfreq.out", "must_fft_fftfreq_out"))]
    #[inline]
    pub fn fft_fftfreq_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::fft_fftfreq_out_with(n, out, identity)
    }

    /// Like [`fft_fftfreq_out`](Self::fft_fftfreq_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftfreq_out_with"))]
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

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_fftn_with`](Self::fft_fftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_fftn"))]
    #[inline]
    pub fn fft_fftn(&self) -> Result<Tensor> {
        self.fft_fftn_with(identity)
    }

    /// Like [`fft_fftn`](Self::fft_fftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftn_with"))]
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

    /// Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_fftn_out_with`](Self::fft_fftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_fftn", "fft_fftn.out", "must_fft_fftn_out"))]
    #[inline]
    pub fn fft_fftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_fftn_out_with(out, identity)
    }

    /// Like [`fft_fftn_out`](Self::fft_fftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftn_out_with"))]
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

    /// Rolls a spectrum so that frequency zero sits in the middle of the dimensions `dim`, by default all of them, batch ones included.
    ///
    /// `fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`, in every release.
    /// [`fft_fftshift_with`](Self::fft_fftshift_with) overrides `dim=None`.
    #[doc(alias("must_fft_fftshift"))]
    #[inline]
    pub fn fft_fftshift(&self) -> Result<Tensor> {
        self.fft_fftshift_with(identity)
    }

    /// Like [`fft_fftshift`](Self::fft_fftshift), but takes a closure that sets its options.
    #[doc(alias("must_fft_fftshift_with"))]
    #[inline]
    pub fn fft_fftshift_with(
        &self,
        options: impl FnOnce(options::FftFftshiftOptions) -> options::FftFftshiftOptions,
    ) -> Result<Tensor> {
        let options = options(options::FftFftshiftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::fft_fftshift, (self.raw(), options.dim.raw())) }
    }

    /// Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfft_with`](Self::fft_hfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_hfft"))]
    #[inline]
    pub fn fft_hfft(&self) -> Result<Tensor> {
        self.fft_hfft_with(identity)
    }

    /// Like [`fft_hfft`](Self::fft_hfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft_with"))]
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

    /// Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfft_out_with`](Self::fft_hfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_hfft", "fft_hfft.out", "must_fft_hfft_out"))]
    #[inline]
    pub fn fft_hfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfft_out_with(out, identity)
    }

    /// Like [`fft_hfft_out`](Self::fft_hfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft_out_with"))]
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

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfft2_with`](Self::fft_hfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_hfft2"))]
    #[inline]
    pub fn fft_hfft2(&self) -> Result<Tensor> {
        self.fft_hfft2_with(identity)
    }

    /// Like [`fft_hfft2`](Self::fft_hfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft2_with"))]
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

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfft2_out_with`](Self::fft_hfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_hfft2", "fft_hfft2.out", "must_fft_hfft2_out"))]
    #[inline]
    pub fn fft_hfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfft2_out_with(out, identity)
    }

    /// Like [`fft_hfft2_out`](Self::fft_hfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfft2_out_with"))]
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

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_hfftn_with`](Self::fft_hfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_hfftn"))]
    #[inline]
    pub fn fft_hfftn(&self) -> Result<Tensor> {
        self.fft_hfftn_with(identity)
    }

    /// Like [`fft_hfftn`](Self::fft_hfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfftn_with"))]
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

    /// Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_hfftn_out_with`](Self::fft_hfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_hfftn", "fft_hfftn.out", "must_fft_hfftn_out"))]
    #[inline]
    pub fn fft_hfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_hfftn_out_with(out, identity)
    }

    /// Like [`fft_hfftn_out`](Self::fft_hfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_hfftn_out_with"))]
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

    /// Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, `1 / n`), `forward` (unscaled) or `ortho` (`1 / sqrt(n)`).
    ///
    /// `fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifft_with`](Self::fft_ifft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_ifft"))]
    #[inline]
    pub fn fft_ifft(&self) -> Result<Tensor> {
        self.fft_ifft_with(identity)
    }

    /// Like [`fft_ifft`](Self::fft_ifft), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft_with"))]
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

    /// Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `backward` (the default, `1 / n`), `forward` (unscaled) or `ortho` (`1 / sqrt(n)`). Writes to `out`.
    ///
    /// `fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifft_out_with`](Self::fft_ifft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_ifft", "fft_ifft.out", "must_fft_ifft_out"))]
    #[inline]
    pub fn fft_ifft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifft_out_with(out, identity)
    }

    /// Like [`fft_ifft_out`](Self::fft_ifft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft_out_with"))]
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

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifft2_with`](Self::fft_ifft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_ifft2"))]
    #[inline]
    pub fn fft_ifft2(&self) -> Result<Tensor> {
        self.fft_ifft2_with(identity)
    }

    /// Like [`fft_ifft2`](Self::fft_ifft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft2_with"))]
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

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifft2_out_with`](Self::fft_ifft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_ifft2", "fft_ifft2.out", "must_fft_ifft2_out"))]
    #[inline]
    pub fn fft_ifft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifft2_out_with(out, identity)
    }

    /// Like [`fft_ifft2_out`](Self::fft_ifft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifft2_out_with"))]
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

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ifftn_with`](Self::fft_ifftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_ifftn"))]
    #[inline]
    pub fn fft_ifftn(&self) -> Result<Tensor> {
        self.fft_ifftn_with(identity)
    }

    /// Like [`fft_ifftn`](Self::fft_ifftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifftn_with"))]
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

    /// Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ifftn_out_with`](Self::fft_ifftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_ifftn", "fft_ifftn.out", "must_fft_ifftn_out"))]
    #[inline]
    pub fn fft_ifftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ifftn_out_with(out, identity)
    }

    /// Like [`fft_ifftn_out`](Self::fft_ifftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifftn_out_with"))]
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

    /// Undoes `fft_fftshift` over the dimensions `dim`, by default all, moving frequency zero back to the front.
    ///
    /// `fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`, in every release.
    /// [`fft_ifftshift_with`](Self::fft_ifftshift_with) overrides `dim=None`.
    #[doc(alias("must_fft_ifftshift"))]
    #[inline]
    pub fn fft_ifftshift(&self) -> Result<Tensor> {
        self.fft_ifftshift_with(identity)
    }

    /// Like [`fft_ifftshift`](Self::fft_ifftshift), but takes a closure that sets its options.
    #[doc(alias("must_fft_ifftshift_with"))]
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

    /// Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfft_with`](Self::fft_ihfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_ihfft"))]
    #[inline]
    pub fn fft_ihfft(&self) -> Result<Tensor> {
        self.fft_ihfft_with(identity)
    }

    /// Like [`fft_ihfft`](Self::fft_ihfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft_with"))]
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

    /// Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfft_out_with`](Self::fft_ihfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_ihfft", "fft_ihfft.out", "must_fft_ihfft_out"))]
    #[inline]
    pub fn fft_ihfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfft_out_with(out, identity)
    }

    /// Like [`fft_ihfft_out`](Self::fft_ihfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft_out_with"))]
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

    /// Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfft2_with`](Self::fft_ihfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_ihfft2"))]
    #[inline]
    pub fn fft_ihfft2(&self) -> Result<Tensor> {
        self.fft_ihfft2_with(identity)
    }

    /// Like [`fft_ihfft2`](Self::fft_ihfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft2_with"))]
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

    /// Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfft2_out_with`](Self::fft_ihfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_ihfft2", "fft_ihfft2.out", "must_fft_ihfft2_out"))]
    #[inline]
    pub fn fft_ihfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfft2_out_with(out, identity)
    }

    /// Like [`fft_ihfft2_out`](Self::fft_ihfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfft2_out_with"))]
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

    /// Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_ihfftn_with`](Self::fft_ihfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_ihfftn"))]
    #[inline]
    pub fn fft_ihfftn(&self) -> Result<Tensor> {
        self.fft_ihfftn_with(identity)
    }

    /// Like [`fft_ihfftn`](Self::fft_ihfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfftn_with"))]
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

    /// Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_ihfftn_out_with`](Self::fft_ihfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_ihfftn", "fft_ihfftn.out", "must_fft_ihfftn_out"))]
    #[inline]
    pub fn fft_ihfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_ihfftn_out_with(out, identity)
    }

    /// Like [`fft_ihfftn_out`](Self::fft_ihfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_ihfftn_out_with"))]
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

    /// Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfft_with`](Self::fft_irfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_irfft"))]
    #[inline]
    pub fn fft_irfft(&self) -> Result<Tensor> {
        self.fft_irfft_with(identity)
    }

    /// Like [`fft_irfft`](Self::fft_irfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft_with"))]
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

    /// Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfft_out_with`](Self::fft_irfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_irfft", "fft_irfft.out", "must_fft_irfft_out"))]
    #[inline]
    pub fn fft_irfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfft_out_with(out, identity)
    }

    /// Like [`fft_irfft_out`](Self::fft_irfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft_out_with"))]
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

    /// Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfft2_with`](Self::fft_irfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_irfft2"))]
    #[inline]
    pub fn fft_irfft2(&self) -> Result<Tensor> {
        self.fft_irfft2_with(identity)
    }

    /// Like [`fft_irfft2`](Self::fft_irfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft2_with"))]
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

    /// Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfft2_out_with`](Self::fft_irfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_irfft2", "fft_irfft2.out", "must_fft_irfft2_out"))]
    #[inline]
    pub fn fft_irfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfft2_out_with(out, identity)
    }

    /// Like [`fft_irfft2_out`](Self::fft_irfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfft2_out_with"))]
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

    /// Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_irfftn_with`](Self::fft_irfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_irfftn"))]
    #[inline]
    pub fn fft_irfftn(&self) -> Result<Tensor> {
        self.fft_irfftn_with(identity)
    }

    /// Like [`fft_irfftn`](Self::fft_irfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfftn_with"))]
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

    /// Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_irfftn_out_with`](Self::fft_irfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_irfftn", "fft_irfftn.out", "must_fft_irfftn_out"))]
    #[inline]
    pub fn fft_irfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_irfftn_out_with(out, identity)
    }

    /// Like [`fft_irfftn_out`](Self::fft_irfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_irfftn_out_with"))]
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

    /// Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfft_with`](Self::fft_rfft_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("must_fft_rfft"))]
    #[inline]
    pub fn fft_rfft(&self) -> Result<Tensor> {
        self.fft_rfft_with(identity)
    }

    /// Like [`fft_rfft`](Self::fft_rfft), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft_with"))]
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

    /// Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfft_out_with`](Self::fft_rfft_out_with) overrides `n=None`, `dim=-1`, `norm=None`.
    #[doc(alias("fft_rfft", "fft_rfft.out", "must_fft_rfft_out"))]
    #[inline]
    pub fn fft_rfft_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfft_out_with(out, identity)
    }

    /// Like [`fft_rfft_out`](Self::fft_rfft_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft_out_with"))]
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

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfft2_with`](Self::fft_rfft2_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("must_fft_rfft2"))]
    #[inline]
    pub fn fft_rfft2(&self) -> Result<Tensor> {
        self.fft_rfft2_with(identity)
    }

    /// Like [`fft_rfft2`](Self::fft_rfft2), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft2_with"))]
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

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfft2_out_with`](Self::fft_rfft2_out_with) overrides `s=None`, `dim=[-2,-1]`, `norm=None`.
    #[doc(alias("fft_rfft2", "fft_rfft2.out", "must_fft_rfft2_out"))]
    #[inline]
    pub fn fft_rfft2_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfft2_out_with(out, identity)
    }

    /// Like [`fft_rfft2_out`](Self::fft_rfft2_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfft2_out_with"))]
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

    /// Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart.
    ///
    /// `fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`fft_rfftfreq_with`](Self::fft_rfftfreq_with) overrides `d=1.0`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_fft_rfftfreq"))]
    #[inline]
    pub fn fft_rfftfreq(n: i64) -> Result<Tensor> {
        Self::fft_rfftfreq_with(n, identity)
    }

    /// Like [`fft_rfftfreq`](Self::fft_rfftfreq), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftfreq_with"))]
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

    /// Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart. Writes to `out`.
    ///
    /// `fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfftfreq_out_with`](Self::fft_rfftfreq_out_with) overrides `d=1.0`.
    #[doc(alias("fft_rfftfreq", "fft_rfftfreq.out", "must_fft_rfftfreq_out"))]
    #[inline]
    pub fn fft_rfftfreq_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::fft_rfftfreq_out_with(n, out, identity)
    }

    /// Like [`fft_rfftfreq_out`](Self::fft_rfftfreq_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftfreq_out_with"))]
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

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`.
    ///
    /// `fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`, in every release.
    /// [`fft_rfftn_with`](Self::fft_rfftn_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("must_fft_rfftn"))]
    #[inline]
    pub fn fft_rfftn(&self) -> Result<Tensor> {
        self.fft_rfftn_with(identity)
    }

    /// Like [`fft_rfftn`](Self::fft_rfftn), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftn_with"))]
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

    /// Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `backward` (the default), `forward` or `ortho`, as for `fft_fft`. Writes to `out`.
    ///
    /// `fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`fft_rfftn_out_with`](Self::fft_rfftn_out_with) overrides `s=None`, `dim=None`, `norm=None`.
    #[doc(alias("fft_rfftn", "fft_rfftn.out", "must_fft_rfftn_out"))]
    #[inline]
    pub fn fft_rfftn_out(&self, out: &mut Tensor) -> Result<()> {
        self.fft_rfftn_out_with(out, identity)
    }

    /// Like [`fft_rfftn_out`](Self::fft_rfftn_out), but takes a closure that sets its options.
    #[doc(alias("must_fft_rfftn_out_with"))]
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

    /// Makes a periodic Hamming window of `window_length` points, as suits `stft`.
    ///
    /// `hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_with`](Self::hamming_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_hamming_window"))]
    #[inline]
    pub fn hamming_window(window_length: i64) -> Result<Tensor> {
        Self::hamming_window_with(window_length, identity)
    }

    /// Like [`hamming_window`](Self::hamming_window), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_with"))]
    #[inline]
    pub fn hamming_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::HammingWindowOptions,
        ) -> options::HammingWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_with`](Self::hamming_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic",
            "must_hamming_window_periodic"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic(
        window_length: i64,
        periodic: bool,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`hamming_window_periodic`](Self::hamming_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_periodic_with"))]
    #[inline]
    pub fn hamming_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HammingWindowPeriodicOptions,
        ) -> options::HammingWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    ///
    /// `hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_alpha_with`](Self::hamming_window_periodic_alpha_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha",
            "must_hamming_window_periodic_alpha"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha(
        window_length: i64,
        periodic: bool,
        alpha: f64,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_alpha_with(
            window_length,
            periodic,
            alpha,
            identity,
        )
    }

    /// Like [`hamming_window_periodic_alpha`](Self::hamming_window_periodic_alpha), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_periodic_alpha_with"))]
    #[inline]
    pub fn hamming_window_periodic_alpha_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaOptions,
        ) -> options::HammingWindowPeriodicAlphaOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowPeriodicAlphaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha,
                (
                    window_length,
                    periodic,
                    alpha,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    ///
    /// `hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hamming_window_periodic_alpha_beta_with`](Self::hamming_window_periodic_alpha_beta_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha_beta",
            "must_hamming_window_periodic_alpha_beta"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
    ) -> Result<Tensor> {
        Self::hamming_window_periodic_alpha_beta_with(
            window_length,
            periodic,
            alpha,
            beta,
            identity,
        )
    }

    /// Like [`hamming_window_periodic_alpha_beta`](Self::hamming_window_periodic_alpha_beta), but takes a closure that sets its options.
    #[doc(alias("must_hamming_window_periodic_alpha_beta_with"))]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_with(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        options: impl FnOnce(
            options::HammingWindowPeriodicAlphaBetaOptions,
        ) -> options::HammingWindowPeriodicAlphaBetaOptions,
    ) -> Result<Tensor> {
        let options = options(options::HammingWindowPeriodicAlphaBetaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha_beta,
                (
                    window_length,
                    periodic,
                    alpha,
                    beta,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a periodic Hamming window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hamming_window", "hamming_window.out", "must_hamming_window_out"))]
    #[inline]
    pub fn hamming_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hamming_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out. Writes to `out`.
    ///
    /// `hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha_beta_out",
            "must_hamming_window_periodic_alpha_beta_out"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        beta: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha_beta_out,
                (window_length, periodic, alpha, beta, out.raw_mut()),
            )
        }
    }

    /// Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out. Writes to `out`.
    ///
    /// `hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_alpha_out",
            "must_hamming_window_periodic_alpha_out"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_alpha_out(
        window_length: i64,
        periodic: bool,
        alpha: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_alpha_out,
                (window_length, periodic, alpha, out.raw_mut()),
            )
        }
    }

    /// Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "hamming_window",
            "hamming_window.periodic_out",
            "must_hamming_window_periodic_out"
        )
    )]
    #[inline]
    pub fn hamming_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hamming_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Makes a periodic Hann window of `window_length` points, as suits `stft`.
    ///
    /// `hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hann_window_with`](Self::hann_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_hann_window"))]
    #[inline]
    pub fn hann_window(window_length: i64) -> Result<Tensor> {
        Self::hann_window_with(window_length, identity)
    }

    /// Like [`hann_window`](Self::hann_window), but takes a closure that sets its options.
    #[doc(alias("must_hann_window_with"))]
    #[inline]
    pub fn hann_window_with(
        window_length: i64,
        options: impl FnOnce(options::HannWindowOptions) -> options::HannWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::HannWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hann_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`hann_window_periodic_with`](Self::hann_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("hann_window", "hann_window.periodic", "must_hann_window_periodic"))]
    #[inline]
    pub fn hann_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::hann_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`hann_window_periodic`](Self::hann_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_hann_window_periodic_with"))]
    #[inline]
    pub fn hann_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::HannWindowPeriodicOptions,
        ) -> options::HannWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::HannWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hann_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a periodic Hann window of `window_length` points, as suits `stft`. Writes to `out`.
    ///
    /// `hann_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("hann_window", "hann_window.out", "must_hann_window_out"))]
    #[inline]
    pub fn hann_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::hann_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `hann_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("hann_window", "hann_window.periodic_out", "must_hann_window_periodic_out")
    )]
    #[inline]
    pub fn hann_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::hann_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Rebuilds a signal from a complex `[.., frequencies, frames]` tensor by overlap-add, given the settings that `stft` used. `length` cuts or zero-pads it to that many samples.
    ///
    /// `istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`, in every release.
    /// [`istft_with`](Self::istft_with) overrides `hop_length=None`, `win_length=None`, `window=None`, `center=True`, `normalized=False`, `onesided=None`, `length=None`, `return_complex=False`.
    #[doc(alias("must_istft"))]
    #[inline]
    pub fn istft(&self, n_fft: i64) -> Result<Tensor> {
        self.istft_with(n_fft, identity)
    }

    /// Like [`istft`](Self::istft), but takes a closure that sets its options.
    #[doc(alias("must_istft_with"))]
    #[inline]
    pub fn istft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::IstftOptions) -> options::IstftOptions,
    ) -> Result<Tensor> {
        let options = options(options::IstftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::istft,
                (
                    self.raw(),
                    n_fft,
                    options.hop_length.raw(),
                    options.win_length.raw(),
                    options.window.raw(),
                    options.center,
                    options.normalized,
                    options.onesided.raw(),
                    options.length.raw(),
                    options.return_complex,
                ),
            )
        }
    }

    /// Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`.
    ///
    /// `kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_with`](Self::kaiser_window_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("must_kaiser_window"))]
    #[inline]
    pub fn kaiser_window(window_length: i64) -> Result<Tensor> {
        Self::kaiser_window_with(window_length, identity)
    }

    /// Like [`kaiser_window`](Self::kaiser_window), but takes a closure that sets its options.
    #[doc(alias("must_kaiser_window_with"))]
    #[inline]
    pub fn kaiser_window_with(
        window_length: i64,
        options: impl FnOnce(
            options::KaiserWindowOptions,
        ) -> options::KaiserWindowOptions,
    ) -> Result<Tensor> {
        let options = options(options::KaiserWindowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window,
                (
                    window_length,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set.
    ///
    /// `kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_beta_with`](Self::kaiser_window_beta_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias("kaiser_window", "kaiser_window.beta", "must_kaiser_window_beta"))]
    #[inline]
    pub fn kaiser_window_beta(
        window_length: i64,
        periodic: bool,
        beta: f64,
    ) -> Result<Tensor> {
        Self::kaiser_window_beta_with(window_length, periodic, beta, identity)
    }

    /// Like [`kaiser_window_beta`](Self::kaiser_window_beta), but takes a closure that sets its options.
    #[doc(alias("must_kaiser_window_beta_with"))]
    #[inline]
    pub fn kaiser_window_beta_with(
        window_length: i64,
        periodic: bool,
        beta: f64,
        options: impl FnOnce(
            options::KaiserWindowBetaOptions,
        ) -> options::KaiserWindowBetaOptions,
    ) -> Result<Tensor> {
        let options = options(options::KaiserWindowBetaOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_beta,
                (
                    window_length,
                    periodic,
                    beta,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    ///
    /// `kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`kaiser_window_periodic_with`](Self::kaiser_window_periodic_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(
        alias("kaiser_window", "kaiser_window.periodic", "must_kaiser_window_periodic")
    )]
    #[inline]
    pub fn kaiser_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::kaiser_window_periodic_with(window_length, periodic, identity)
    }

    /// Like [`kaiser_window_periodic`](Self::kaiser_window_periodic), but takes a closure that sets its options.
    #[doc(alias("must_kaiser_window_periodic_with"))]
    #[inline]
    pub fn kaiser_window_periodic_with(
        window_length: i64,
        periodic: bool,
        options: impl FnOnce(
            options::KaiserWindowPeriodicOptions,
        ) -> options::KaiserWindowPeriodicOptions,
    ) -> Result<Tensor> {
        let options = options(options::KaiserWindowPeriodicOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_periodic,
                (
                    window_length,
                    periodic,
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set. Writes to `out`.
    ///
    /// `kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("kaiser_window", "kaiser_window.beta_out", "must_kaiser_window_beta_out")
    )]
    #[inline]
    pub fn kaiser_window_beta_out(
        window_length: i64,
        periodic: bool,
        beta: f64,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_beta_out,
                (window_length, periodic, beta, out.raw_mut()),
            )
        }
    }

    /// Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`. Writes to `out`.
    ///
    /// `kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("kaiser_window", "kaiser_window.out", "must_kaiser_window_out"))]
    #[inline]
    pub fn kaiser_window_out(window_length: i64, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kaiser_window_out, (window_length, out.raw_mut())) }
    }

    /// Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer. Writes to `out`.
    ///
    /// `kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias(
            "kaiser_window",
            "kaiser_window.periodic_out",
            "must_kaiser_window_periodic_out"
        )
    )]
    #[inline]
    pub fn kaiser_window_periodic_out(
        window_length: i64,
        periodic: bool,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::kaiser_window_periodic_out,
                (window_length, periodic, out.raw_mut()),
            )
        }
    }

    /// Takes Fourier transforms of frames `hop_length` apart (by default `n_fft / 4`), giving `[.., frequencies, frames]`; real input needs `return_complex` to be set. The default `window` is rectangular, and `center` pads both ends by `n_fft / 2` using `pad_mode`.
    ///
    /// `stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`, in every release.
    /// [`stft_with`](Self::stft_with) overrides `hop_length=None`, `win_length=None`, `window=None`, `center=True`, `pad_mode="reflect"`, `normalized=False`, `onesided=None`, `return_complex=None`, `align_to_window=None`.
    #[doc(alias("stft.center", "must_stft"))]
    #[inline]
    pub fn stft(&self, n_fft: i64) -> Result<Tensor> {
        self.stft_with(n_fft, identity)
    }

    /// Like [`stft`](Self::stft), but takes a closure that sets its options.
    #[doc(alias("must_stft_with"))]
    #[inline]
    pub fn stft_with(
        &self,
        n_fft: i64,
        options: impl FnOnce(options::StftOptions) -> options::StftOptions,
    ) -> Result<Tensor> {
        let options = options(options::StftOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::stft_center,
                (
                    self.raw(),
                    n_fft,
                    options.hop_length.raw(),
                    options.win_length.raw(),
                    options.window.raw(),
                    options.center,
                    options.pad_mode.raw(),
                    options.normalized,
                    options.onesided.raw(),
                    options.return_complex.raw(),
                    options.align_to_window.raw(),
                ),
            )
        }
    }
}
