// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

impl Tensor {
    /// Converts each element from radians to degrees.
    ///
    /// `rad2deg(Tensor self) -> Tensor`, in every release.
    #[inline]
    pub fn rad2deg(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rad2deg, (self.raw(),)) }
    }

    /// Like [`rad2deg`](Self::rad2deg), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg(&self) -> Tensor {
        must(self.rad2deg())
    }

    /// Converts each element from radians to degrees. In place.
    ///
    /// `rad2deg_(Tensor(a!) self) -> Tensor(a!)`, in every release.
    #[inline]
    pub fn rad2deg_(&mut self) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::rad2deg_, (self.raw_mut(),)) }?;
        Ok(self)
    }

    /// Like [`rad2deg_`](Self::rad2deg_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg_(&mut self) -> &mut Self {
        must(self.rad2deg_())
    }

    /// Converts each element from radians to degrees. Writes to `out`.
    ///
    /// `rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "rad2deg")]
    #[doc(alias = "rad2deg.out")]
    #[inline]
    pub fn rad2deg_out(&self, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::rad2deg_out, (self.raw(), out.raw_mut())) }
    }

    /// Like [`rad2deg_out`](Self::rad2deg_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg_out(&self, out: &mut Tensor) {
        must(self.rad2deg_out(out))
    }

    /// Draws a tensor of shape `size` uniformly from `[0, 1)`.
    ///
    /// `rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`rand_with`](Self::rand_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "rand.generator")]
    #[inline]
    pub fn rand(size: impl IntList) -> Result<Tensor> {
        Self::rand_with(size, identity)
    }

    /// Like [`rand`](Self::rand), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand(size: impl IntList) -> Tensor {
        must(Self::rand(size))
    }

    /// Like [`rand`](Self::rand), but takes a closure that sets its options.
    #[inline]
    pub fn rand_with(
        size: impl IntList,
        options: impl FnOnce(options::RandOptions) -> options::RandOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_generator,
                (
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`rand_with`](Self::rand_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_with(
        size: impl IntList,
        options: impl FnOnce(options::RandOptions) -> options::RandOptions,
    ) -> Tensor {
        must(Self::rand_with(size, options))
    }

    /// Draws a tensor of shape `size` uniformly from `[0, 1)`. Writes to `out`.
    ///
    /// `rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rand_out_with`](Self::rand_out_with) overrides `generator=None`.
    #[doc(alias = "rand")]
    #[doc(alias = "rand.generator_out")]
    #[inline]
    pub fn rand_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::rand_out_with(size, out, identity)
    }

    /// Like [`rand_out`](Self::rand_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_out(size: impl IntList, out: &mut Tensor) {
        must(Self::rand_out(size, out))
    }

    /// Like [`rand_out`](Self::rand_out), but takes a closure that sets its options.
    #[inline]
    pub fn rand_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandOutOptions) -> options::RandOutOptions,
    ) -> Result<()> {
        let options = options(options::RandOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_generator_out,
                (size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`rand_out_with`](Self::rand_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandOutOptions) -> options::RandOutOptions,
    ) {
        must(Self::rand_out_with(size, out, options))
    }

    /// Draws uniformly from `[0, 1)` in the shape of the tensor, by default with its dtype and device.
    ///
    /// `rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`rand_like_with`](Self::rand_like_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias = "rand_like.generator")]
    #[inline]
    pub fn rand_like(&self) -> Result<Tensor> {
        self.rand_like_with(identity)
    }

    /// Like [`rand_like`](Self::rand_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like(&self) -> Tensor {
        must(self.rand_like())
    }

    /// Like [`rand_like`](Self::rand_like), but takes a closure that sets its options.
    #[inline]
    pub fn rand_like_with(
        &self,
        options: impl FnOnce(options::RandLikeOptions) -> options::RandLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_like_generator,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`rand_like_with`](Self::rand_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_with(
        &self,
        options: impl FnOnce(options::RandLikeOptions) -> options::RandLikeOptions,
    ) -> Tensor {
        must(self.rand_like_with(options))
    }

    /// Draws uniformly from `[0, 1)` in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `rand_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`rand_like_out_with`](Self::rand_like_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias = "rand_like")]
    #[doc(alias = "rand_like.generator_out")]
    #[inline]
    pub fn rand_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.rand_like_out_with(out, identity)
    }

    /// Like [`rand_like_out`](Self::rand_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_out(&self, out: &mut Tensor) {
        must(self.rand_like_out(out))
    }

    /// Like [`rand_like_out`](Self::rand_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn rand_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::RandLikeOutOptions) -> options::RandLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::RandLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rand_like_generator_out,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`rand_like_out_with`](Self::rand_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::RandLikeOutOptions) -> options::RandLikeOutOptions,
    ) {
        must(self.rand_like_out_with(out, options))
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[0, high)`, as int64 by default.
    ///
    /// `randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randint_with`](Self::randint_with) overrides `generator=None`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "randint.generator")]
    #[inline]
    pub fn randint(high: i64, size: impl IntList) -> Result<Tensor> {
        Self::randint_with(high, size, identity)
    }

    /// Like [`randint`](Self::randint), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint(high: i64, size: impl IntList) -> Tensor {
        must(Self::randint(high, size))
    }

    /// Like [`randint`](Self::randint), but takes a closure that sets its options.
    #[inline]
    pub fn randint_with(
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintOptions) -> options::RandintOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_generator,
                (
                    high,
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`randint_with`](Self::randint_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_with(
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintOptions) -> options::RandintOptions,
    ) -> Tensor {
        must(Self::randint_with(high, size, options))
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[low, high)`, as int64 by default.
    ///
    /// `randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randint_low_with`](Self::randint_low_with) overrides `generator=None`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "randint")]
    #[doc(alias = "randint.low_generator")]
    #[inline]
    pub fn randint_low(low: i64, high: i64, size: impl IntList) -> Result<Tensor> {
        Self::randint_low_with(low, high, size, identity)
    }

    /// Like [`randint_low`](Self::randint_low), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low(low: i64, high: i64, size: impl IntList) -> Tensor {
        must(Self::randint_low(low, high, size))
    }

    /// Like [`randint_low`](Self::randint_low), but takes a closure that sets its options.
    #[inline]
    pub fn randint_low_with(
        low: i64,
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintLowOptions) -> options::RandintLowOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_low_generator,
                (
                    low,
                    high,
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`randint_low_with`](Self::randint_low_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low_with(
        low: i64,
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintLowOptions) -> options::RandintLowOptions,
    ) -> Tensor {
        must(Self::randint_low_with(low, high, size, options))
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[0, high)`, as int64 by default. Writes to `out`.
    ///
    /// `randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_out_with`](Self::randint_out_with) overrides `generator=None`.
    #[doc(alias = "randint")]
    #[doc(alias = "randint.generator_out")]
    #[inline]
    pub fn randint_out(high: i64, size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::randint_out_with(high, size, out, identity)
    }

    /// Like [`randint_out`](Self::randint_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_out(high: i64, size: impl IntList, out: &mut Tensor) {
        must(Self::randint_out(high, size, out))
    }

    /// Like [`randint_out`](Self::randint_out), but takes a closure that sets its options.
    #[inline]
    pub fn randint_out_with(
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandintOutOptions) -> options::RandintOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_generator_out,
                (high, size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`randint_out_with`](Self::randint_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_out_with(
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandintOutOptions) -> options::RandintOutOptions,
    ) {
        must(Self::randint_out_with(high, size, out, options))
    }

    /// Draws a tensor of shape `size` uniformly from the integers in `[low, high)`, as int64 by default. Writes to `out`.
    ///
    /// `randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_low_out_with`](Self::randint_low_out_with) overrides `generator=None`.
    #[doc(alias = "randint")]
    #[doc(alias = "randint.low_generator_out")]
    #[inline]
    pub fn randint_low_out(
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        Self::randint_low_out_with(low, high, size, out, identity)
    }

    /// Like [`randint_low_out`](Self::randint_low_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low_out(
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
    ) {
        must(Self::randint_low_out(low, high, size, out))
    }

    /// Like [`randint_low_out`](Self::randint_low_out), but takes a closure that sets its options.
    #[inline]
    pub fn randint_low_out_with(
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLowOutOptions,
        ) -> options::RandintLowOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLowOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_low_generator_out,
                (low, high, size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`randint_low_out_with`](Self::randint_low_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low_out_with(
        low: i64,
        high: i64,
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLowOutOptions,
        ) -> options::RandintLowOutOptions,
    ) {
        must(Self::randint_low_out_with(low, high, size, out, options))
    }

    /// Draws integers uniformly from `[0, high)` in the shape and, by default, the dtype of the tensor. `high` must be a zero-dimensional CPU tensor.
    ///
    /// `randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randint_like_tensor_with`](Self::randint_like_tensor_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias = "randint_like")]
    #[doc(alias = "randint_like.Tensor_generator")]
    #[inline]
    pub fn randint_like_tensor(&self, high: &Tensor) -> Result<Tensor> {
        self.randint_like_tensor_with(high, identity)
    }

    /// Like [`randint_like_tensor`](Self::randint_like_tensor), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor(&self, high: &Tensor) -> Tensor {
        must(self.randint_like_tensor(high))
    }

    /// Like [`randint_like_tensor`](Self::randint_like_tensor), but takes a closure that sets its options.
    #[inline]
    pub fn randint_like_tensor_with(
        &self,
        high: &Tensor,
        options: impl FnOnce(
            options::RandintLikeTensorOptions,
        ) -> options::RandintLikeTensorOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLikeTensorOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_Tensor_generator,
                (
                    self.raw(),
                    high.raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`randint_like_tensor_with`](Self::randint_like_tensor_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_with(
        &self,
        high: &Tensor,
        options: impl FnOnce(
            options::RandintLikeTensorOptions,
        ) -> options::RandintLikeTensorOptions,
    ) -> Tensor {
        must(self.randint_like_tensor_with(high, options))
    }

    /// Draws integers uniformly from `[0, high)` in the shape of the tensor. By default they take its dtype, even a float one.
    ///
    /// `randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randint_like_with`](Self::randint_like_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias = "randint_like.generator")]
    #[inline]
    pub fn randint_like(&self, high: i64) -> Result<Tensor> {
        self.randint_like_with(high, identity)
    }

    /// Like [`randint_like`](Self::randint_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like(&self, high: i64) -> Tensor {
        must(self.randint_like(high))
    }

    /// Like [`randint_like`](Self::randint_like), but takes a closure that sets its options.
    #[inline]
    pub fn randint_like_with(
        &self,
        high: i64,
        options: impl FnOnce(options::RandintLikeOptions) -> options::RandintLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_generator,
                (
                    self.raw(),
                    high,
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`randint_like_with`](Self::randint_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_with(
        &self,
        high: i64,
        options: impl FnOnce(options::RandintLikeOptions) -> options::RandintLikeOptions,
    ) -> Tensor {
        must(self.randint_like_with(high, options))
    }

    /// Draws integers uniformly from `[low, high)` in the shape of the tensor. By default they take its dtype, even a float one.
    ///
    /// `randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randint_like_low_with`](Self::randint_like_low_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias = "randint_like")]
    #[doc(alias = "randint_like.low_generator_dtype")]
    #[inline]
    pub fn randint_like_low(&self, low: i64, high: i64) -> Result<Tensor> {
        self.randint_like_low_with(low, high, identity)
    }

    /// Like [`randint_like_low`](Self::randint_like_low), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low(&self, low: i64, high: i64) -> Tensor {
        must(self.randint_like_low(low, high))
    }

    /// Like [`randint_like_low`](Self::randint_like_low), but takes a closure that sets its options.
    #[inline]
    pub fn randint_like_low_with(
        &self,
        low: i64,
        high: i64,
        options: impl FnOnce(
            options::RandintLikeLowOptions,
        ) -> options::RandintLikeLowOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandintLikeLowOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_low_generator_dtype,
                (
                    self.raw(),
                    low,
                    high,
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`randint_like_low_with`](Self::randint_like_low_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_with(
        &self,
        low: i64,
        high: i64,
        options: impl FnOnce(
            options::RandintLikeLowOptions,
        ) -> options::RandintLikeLowOptions,
    ) -> Tensor {
        must(self.randint_like_low_with(low, high, options))
    }

    /// Draws integers uniformly from `[0, high)` in the shape and, by default, the dtype of the tensor. `high` must be a zero-dimensional CPU tensor. Writes to `out`.
    ///
    /// `randint_like.Tensor_generator_out(Tensor self, Tensor high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_like_tensor_out_with`](Self::randint_like_tensor_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias = "randint_like")]
    #[doc(alias = "randint_like.Tensor_generator_out")]
    #[inline]
    pub fn randint_like_tensor_out(
        &self,
        high: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.randint_like_tensor_out_with(high, out, identity)
    }

    /// Like [`randint_like_tensor_out`](Self::randint_like_tensor_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_out(&self, high: &Tensor, out: &mut Tensor) {
        must(self.randint_like_tensor_out(high, out))
    }

    /// Like [`randint_like_tensor_out`](Self::randint_like_tensor_out), but takes a closure that sets its options.
    #[inline]
    pub fn randint_like_tensor_out_with(
        &self,
        high: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeTensorOutOptions,
        ) -> options::RandintLikeTensorOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLikeTensorOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_Tensor_generator_out,
                (
                    self.raw(),
                    high.raw(),
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`randint_like_tensor_out_with`](Self::randint_like_tensor_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_out_with(
        &self,
        high: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeTensorOutOptions,
        ) -> options::RandintLikeTensorOutOptions,
    ) {
        must(self.randint_like_tensor_out_with(high, out, options))
    }

    /// Draws integers uniformly from `[0, high)` in the shape of the tensor. By default they take its dtype, even a float one. Writes to `out`.
    ///
    /// `randint_like.generator_out(Tensor self, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_like_out_with`](Self::randint_like_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias = "randint_like")]
    #[doc(alias = "randint_like.generator_out")]
    #[inline]
    pub fn randint_like_out(&self, high: i64, out: &mut Tensor) -> Result<()> {
        self.randint_like_out_with(high, out, identity)
    }

    /// Like [`randint_like_out`](Self::randint_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_out(&self, high: i64, out: &mut Tensor) {
        must(self.randint_like_out(high, out))
    }

    /// Like [`randint_like_out`](Self::randint_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn randint_like_out_with(
        &self,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeOutOptions,
        ) -> options::RandintLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_generator_out,
                (
                    self.raw(),
                    high,
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`randint_like_out_with`](Self::randint_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_out_with(
        &self,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeOutOptions,
        ) -> options::RandintLikeOutOptions,
    ) {
        must(self.randint_like_out_with(high, out, options))
    }

    /// Draws integers uniformly from `[low, high)` in the shape of the tensor. By default they take its dtype, even a float one. Writes to `out`.
    ///
    /// `randint_like.low_generator_dtype_out(Tensor self, SymInt low, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randint_like_low_out_with`](Self::randint_like_low_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias = "randint_like")]
    #[doc(alias = "randint_like.low_generator_dtype_out")]
    #[inline]
    pub fn randint_like_low_out(
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
    ) -> Result<()> {
        self.randint_like_low_out_with(low, high, out, identity)
    }

    /// Like [`randint_like_low_out`](Self::randint_like_low_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_out(&self, low: i64, high: i64, out: &mut Tensor) {
        must(self.randint_like_low_out(low, high, out))
    }

    /// Like [`randint_like_low_out`](Self::randint_like_low_out), but takes a closure that sets its options.
    #[inline]
    pub fn randint_like_low_out_with(
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeLowOutOptions,
        ) -> options::RandintLikeLowOutOptions,
    ) -> Result<()> {
        let options = options(options::RandintLikeLowOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randint_like_low_generator_dtype_out,
                (
                    self.raw(),
                    low,
                    high,
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`randint_like_low_out_with`](Self::randint_like_low_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_out_with(
        &self,
        low: i64,
        high: i64,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandintLikeLowOutOptions,
        ) -> options::RandintLikeLowOutOptions,
    ) {
        must(self.randint_like_low_out_with(low, high, out, options))
    }

    /// Draws a tensor of shape `size` from the normal distribution with mean 0 and variance 1.
    ///
    /// `randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randn_with`](Self::randn_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "randn.generator")]
    #[inline]
    pub fn randn(size: impl IntList) -> Result<Tensor> {
        Self::randn_with(size, identity)
    }

    /// Like [`randn`](Self::randn), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn(size: impl IntList) -> Tensor {
        must(Self::randn(size))
    }

    /// Like [`randn`](Self::randn), but takes a closure that sets its options.
    #[inline]
    pub fn randn_with(
        size: impl IntList,
        options: impl FnOnce(options::RandnOptions) -> options::RandnOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandnOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_generator,
                (
                    size.ints().raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`randn_with`](Self::randn_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_with(
        size: impl IntList,
        options: impl FnOnce(options::RandnOptions) -> options::RandnOptions,
    ) -> Tensor {
        must(Self::randn_with(size, options))
    }

    /// Draws a tensor of shape `size` from the normal distribution with mean 0 and variance 1. Writes to `out`.
    ///
    /// `randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randn_out_with`](Self::randn_out_with) overrides `generator=None`.
    #[doc(alias = "randn")]
    #[doc(alias = "randn.generator_out")]
    #[inline]
    pub fn randn_out(size: impl IntList, out: &mut Tensor) -> Result<()> {
        Self::randn_out_with(size, out, identity)
    }

    /// Like [`randn_out`](Self::randn_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_out(size: impl IntList, out: &mut Tensor) {
        must(Self::randn_out(size, out))
    }

    /// Like [`randn_out`](Self::randn_out), but takes a closure that sets its options.
    #[inline]
    pub fn randn_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandnOutOptions) -> options::RandnOutOptions,
    ) -> Result<()> {
        let options = options(options::RandnOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_generator_out,
                (size.ints().raw(), options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`randn_out_with`](Self::randn_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandnOutOptions) -> options::RandnOutOptions,
    ) {
        must(Self::randn_out_with(size, out, options))
    }

    /// Draws standard normal values in the shape of the tensor, by default with its dtype and device.
    ///
    /// `randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`, in every release.
    /// [`randn_like_with`](Self::randn_like_with) overrides `generator=None`, `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`, `memory_format=None`.
    #[doc(alias = "randn_like.generator")]
    #[inline]
    pub fn randn_like(&self) -> Result<Tensor> {
        self.randn_like_with(identity)
    }

    /// Like [`randn_like`](Self::randn_like), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like(&self) -> Tensor {
        must(self.randn_like())
    }

    /// Like [`randn_like`](Self::randn_like), but takes a closure that sets its options.
    #[inline]
    pub fn randn_like_with(
        &self,
        options: impl FnOnce(options::RandnLikeOptions) -> options::RandnLikeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandnLikeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_like_generator,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                    options.memory_format.raw(),
                ),
            )
        }
    }

    /// Like [`randn_like_with`](Self::randn_like_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_with(
        &self,
        options: impl FnOnce(options::RandnLikeOptions) -> options::RandnLikeOptions,
    ) -> Tensor {
        must(self.randn_like_with(options))
    }

    /// Draws standard normal values in the shape of the tensor, by default with its dtype and device. Writes to `out`.
    ///
    /// `randn_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randn_like_out_with`](Self::randn_like_out_with) overrides `generator=None`, `memory_format=None`.
    #[doc(alias = "randn_like")]
    #[doc(alias = "randn_like.generator_out")]
    #[inline]
    pub fn randn_like_out(&self, out: &mut Tensor) -> Result<()> {
        self.randn_like_out_with(out, identity)
    }

    /// Like [`randn_like_out`](Self::randn_like_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_out(&self, out: &mut Tensor) {
        must(self.randn_like_out(out))
    }

    /// Like [`randn_like_out`](Self::randn_like_out), but takes a closure that sets its options.
    #[inline]
    pub fn randn_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandnLikeOutOptions,
        ) -> options::RandnLikeOutOptions,
    ) -> Result<()> {
        let options = options(options::RandnLikeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randn_like_generator_out,
                (
                    self.raw(),
                    options.generator.raw(),
                    options.memory_format.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Like [`randn_like_out_with`](Self::randn_like_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(
            options::RandnLikeOutOptions,
        ) -> options::RandnLikeOutOptions,
    ) {
        must(self.randn_like_out_with(out, options))
    }

    /// Fills the tensor with uniform random integers from 0 to the dtype's maximum, inclusive. For a float dtype the top is 2 to the power of its significand bits. In place.
    ///
    /// `random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`random_with_`](Self::random_with_) overrides `generator=None`.
    #[inline]
    pub fn random_(&mut self) -> Result<&mut Self> {
        self.random_with_(identity)
    }

    /// Like [`random_`](Self::random_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_(&mut self) -> &mut Self {
        must(self.random_())
    }

    /// Like [`random_`](Self::random_), but takes a closure that sets its options.
    #[inline]
    pub fn random_with_(
        &mut self,
        options: impl FnOnce(
            options::RandomInPlaceOptions,
        ) -> options::RandomInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RandomInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::random_, (self.raw_mut(), options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Like [`random_with_`](Self::random_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_with_(
        &mut self,
        options: impl FnOnce(
            options::RandomInPlaceOptions,
        ) -> options::RandomInPlaceOptions,
    ) -> &mut Self {
        must(self.random_with_(options))
    }

    /// Fills the tensor with integers drawn uniformly from `[from, to)`. Without `to`, the range runs as far as the dtype holds every integer. In place.
    ///
    /// `random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`random_from_with_`](Self::random_from_with_) overrides `generator=None`.
    #[doc(alias = "random_")]
    #[doc(alias = "random_.from")]
    #[inline]
    pub fn random_from_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
    ) -> Result<&mut Self> {
        self.random_from_with_(from, to, identity)
    }

    /// Like [`random_from_`](Self::random_from_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_from_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
    ) -> &mut Self {
        must(self.random_from_(from, to))
    }

    /// Like [`random_from_`](Self::random_from_), but takes a closure that sets its options.
    #[inline]
    pub fn random_from_with_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RandomFromInPlaceOptions,
        ) -> options::RandomFromInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RandomFromInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::random__from,
                (self.raw_mut(), from, to.into().raw(), options.generator.raw()),
            )
        }?;
        Ok(self)
    }

    /// Like [`random_from_with_`](Self::random_from_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_from_with_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
        options: impl FnOnce(
            options::RandomFromInPlaceOptions,
        ) -> options::RandomFromInPlaceOptions,
    ) -> &mut Self {
        must(self.random_from_with_(from, to, options))
    }

    /// Fills the tensor with integers drawn uniformly from `[0, to)`. In place.
    ///
    /// `random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`, in every release.
    /// [`random_to_with_`](Self::random_to_with_) overrides `generator=None`.
    #[doc(alias = "random_")]
    #[doc(alias = "random_.to")]
    #[inline]
    pub fn random_to_(&mut self, to: i64) -> Result<&mut Self> {
        self.random_to_with_(to, identity)
    }

    /// Like [`random_to_`](Self::random_to_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_to_(&mut self, to: i64) -> &mut Self {
        must(self.random_to_(to))
    }

    /// Like [`random_to_`](Self::random_to_), but takes a closure that sets its options.
    #[inline]
    pub fn random_to_with_(
        &mut self,
        to: i64,
        options: impl FnOnce(
            options::RandomToInPlaceOptions,
        ) -> options::RandomToInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(options::RandomToInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::random__to, (self.raw_mut(), to, options.generator.raw()))
        }?;
        Ok(self)
    }

    /// Like [`random_to_with_`](Self::random_to_with_), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_to_with_(
        &mut self,
        to: i64,
        options: impl FnOnce(
            options::RandomToInPlaceOptions,
        ) -> options::RandomToInPlaceOptions,
    ) -> &mut Self {
        must(self.random_to_with_(to, options))
    }

    /// Shuffles the integers from 0 to `n - 1` into a 1-D tensor, int64 by default.
    ///
    /// `randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`randperm_with`](Self::randperm_with) overrides `generator=None`, `dtype=long`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "randperm.generator")]
    #[inline]
    pub fn randperm(n: i64) -> Result<Tensor> {
        Self::randperm_with(n, identity)
    }

    /// Like [`randperm`](Self::randperm), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm(n: i64) -> Tensor {
        must(Self::randperm(n))
    }

    /// Like [`randperm`](Self::randperm), but takes a closure that sets its options.
    #[inline]
    pub fn randperm_with(
        n: i64,
        options: impl FnOnce(options::RandpermOptions) -> options::RandpermOptions,
    ) -> Result<Tensor> {
        let options = options(options::RandpermOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randperm_generator,
                (
                    n,
                    options.generator.raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`randperm_with`](Self::randperm_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_with(
        n: i64,
        options: impl FnOnce(options::RandpermOptions) -> options::RandpermOptions,
    ) -> Tensor {
        must(Self::randperm_with(n, options))
    }

    /// Shuffles the integers from 0 to `n - 1` into a 1-D tensor, int64 by default. Writes to `out`.
    ///
    /// `randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`randperm_out_with`](Self::randperm_out_with) overrides `generator=None`.
    #[doc(alias = "randperm")]
    #[doc(alias = "randperm.generator_out")]
    #[inline]
    pub fn randperm_out(n: i64, out: &mut Tensor) -> Result<()> {
        Self::randperm_out_with(n, out, identity)
    }

    /// Like [`randperm_out`](Self::randperm_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_out(n: i64, out: &mut Tensor) {
        must(Self::randperm_out(n, out))
    }

    /// Like [`randperm_out`](Self::randperm_out), but takes a closure that sets its options.
    #[inline]
    pub fn randperm_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::RandpermOutOptions) -> options::RandpermOutOptions,
    ) -> Result<()> {
        let options = options(options::RandpermOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::randperm_generator_out,
                (n, options.generator.raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`randperm_out_with`](Self::randperm_out_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::RandpermOutOptions) -> options::RandpermOutOptions,
    ) {
        must(Self::randperm_out_with(n, out, options))
    }

    /// Counts from `start` to `end` inclusive in steps of 1, as floats by default. Prefer `arange`, which excludes `end`.
    ///
    /// `range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`range_with`](Self::range_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[inline]
    pub fn range(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Result<Tensor> {
        Self::range_with(start, end, identity)
    }

    /// Like [`range`](Self::range), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Tensor {
        must(Self::range(start, end))
    }

    /// Like [`range`](Self::range), but takes a closure that sets its options.
    #[inline]
    pub fn range_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(options::RangeOptions) -> options::RangeOptions,
    ) -> Result<Tensor> {
        let options = options(options::RangeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::range,
                (
                    start.into().raw(),
                    end.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`range_with`](Self::range_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(options::RangeOptions) -> options::RangeOptions,
    ) -> Tensor {
        must(Self::range_with(start, end, options))
    }

    /// Counts from `start` to `end` inclusive in steps of `step`, as floats by default. Prefer `arange`, which excludes `end`.
    ///
    /// `range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`, in every release.
    /// [`range_step_with`](Self::range_step_with) overrides `dtype=None`, `layout=None`, `device=None`, `pin_memory=None`.
    #[doc(alias = "range")]
    #[doc(alias = "range.step")]
    #[inline]
    pub fn range_step(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Result<Tensor> {
        Self::range_step_with(start, end, step, identity)
    }

    /// Like [`range_step`](Self::range_step), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::range_step(start, end, step))
    }

    /// Like [`range_step`](Self::range_step), but takes a closure that sets its options.
    #[inline]
    pub fn range_step_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(options::RangeStepOptions) -> options::RangeStepOptions,
    ) -> Result<Tensor> {
        let options = options(options::RangeStepOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::range_step,
                (
                    start.into().raw(),
                    end.into().raw(),
                    step.into().raw(),
                    options.dtype.raw(),
                    options.layout.raw(),
                    options.device.raw(),
                    options.pin_memory.raw(),
                ),
            )
        }
    }

    /// Like [`range_step_with`](Self::range_step_with), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        options: impl FnOnce(options::RangeStepOptions) -> options::RangeStepOptions,
    ) -> Tensor {
        must(Self::range_step_with(start, end, step, options))
    }

    /// Counts from `start` to `end` inclusive in steps of `step`, as floats by default. Prefer `arange`, which excludes `end`. Writes to `out`.
    ///
    /// `range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "range")]
    #[doc(alias = "range.out")]
    #[inline]
    pub fn range_step_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::range_out,
                (start.into().raw(), end.into().raw(), step.into().raw(), out.raw_mut()),
            )
        }
    }

    /// Like [`range_step_out`](Self::range_step_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::range_step_out(start, end, step, out))
    }

    /// Counts from `start` to `end` inclusive in steps of 1, as floats by default. Prefer `arange`, which excludes `end`. Writes to `out`.
    ///
    /// `range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias = "range")]
    #[doc(alias = "range.out_")]
    #[inline]
    pub fn range_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::range_out_, (start.into().raw(), end.into().raw(), out.raw_mut()))
        }
    }

    /// Like [`range_out`](Self::range_out), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::range_out(start, end, out))
    }

    /// Flattens the tensor to one contiguous dimension, copying only if it is not contiguous.
    ///
    /// `ravel(Tensor(a) self) -> Tensor(a)`, in every release.
    #[inline]
    pub fn ravel(&self) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ravel, (self.raw(),)) }
    }

    /// Like [`ravel`](Self::ravel), but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ravel(&self) -> Tensor {
        must(self.ravel())
    }
}
