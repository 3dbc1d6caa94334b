// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;
#[doc(hidden)]
impl Tensor {
    /// Like `rad2deg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg(&self) -> Tensor {
        must(self.rad2deg())
    }

    /// Like `rad2deg_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg_(&mut self) -> &mut Self {
        must(self.rad2deg_())
    }

    /// Like `rad2deg_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rad2deg_out(&self, out: &mut Tensor) {
        must(self.rad2deg_out(out))
    }

    /// Like `rand`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand(size: impl IntList) -> Tensor {
        must(Self::rand(size))
    }

    /// Like `rand_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_with(
        size: impl IntList,
        options: impl FnOnce(options::RandOptions) -> options::RandOptions,
    ) -> Tensor {
        must(Self::rand_with(size, options))
    }

    /// Like `rand_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_out(size: impl IntList, out: &mut Tensor) {
        must(Self::rand_out(size, out))
    }

    /// Like `rand_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandOutOptions) -> options::RandOutOptions,
    ) {
        must(Self::rand_out_with(size, out, options))
    }

    /// Like `rand_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like(&self) -> Tensor {
        must(self.rand_like())
    }

    /// Like `rand_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_with(
        &self,
        options: impl FnOnce(options::RandLikeOptions) -> options::RandLikeOptions,
    ) -> Tensor {
        must(self.rand_like_with(options))
    }

    /// Like `rand_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_out(&self, out: &mut Tensor) {
        must(self.rand_like_out(out))
    }

    /// Like `rand_like_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rand_like_out_with(
        &self,
        out: &mut Tensor,
        options: impl FnOnce(options::RandLikeOutOptions) -> options::RandLikeOutOptions,
    ) {
        must(self.rand_like_out_with(out, options))
    }

    /// Like `randint`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint(high: i64, size: impl IntList) -> Tensor {
        must(Self::randint(high, size))
    }

    /// Like `randint_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_with(
        high: i64,
        size: impl IntList,
        options: impl FnOnce(options::RandintOptions) -> options::RandintOptions,
    ) -> Tensor {
        must(Self::randint_with(high, size, options))
    }

    /// Like `randint_low`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_low(low: i64, high: i64, size: impl IntList) -> Tensor {
        must(Self::randint_low(low, high, size))
    }

    /// Like `randint_low_with`, but panics on an error.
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

    /// Like `randint_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_out(high: i64, size: impl IntList, out: &mut Tensor) {
        must(Self::randint_out(high, size, out))
    }

    /// Like `randint_out_with`, but panics on an error.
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

    /// Like `randint_low_out`, but panics on an error.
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

    /// Like `randint_low_out_with`, but panics on an error.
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

    /// Like `randint_like_tensor`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor(&self, high: &Tensor) -> Tensor {
        must(self.randint_like_tensor(high))
    }

    /// Like `randint_like_tensor_with`, but panics on an error.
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

    /// Like `randint_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like(&self, high: i64) -> Tensor {
        must(self.randint_like(high))
    }

    /// Like `randint_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_with(
        &self,
        high: i64,
        options: impl FnOnce(options::RandintLikeOptions) -> options::RandintLikeOptions,
    ) -> Tensor {
        must(self.randint_like_with(high, options))
    }

    /// Like `randint_like_low`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low(&self, low: i64, high: i64) -> Tensor {
        must(self.randint_like_low(low, high))
    }

    /// Like `randint_like_low_with`, but panics on an error.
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

    /// Like `randint_like_tensor_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_tensor_out(&self, high: &Tensor, out: &mut Tensor) {
        must(self.randint_like_tensor_out(high, out))
    }

    /// Like `randint_like_tensor_out_with`, but panics on an error.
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

    /// Like `randint_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_out(&self, high: i64, out: &mut Tensor) {
        must(self.randint_like_out(high, out))
    }

    /// Like `randint_like_out_with`, but panics on an error.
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

    /// Like `randint_like_low_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randint_like_low_out(&self, low: i64, high: i64, out: &mut Tensor) {
        must(self.randint_like_low_out(low, high, out))
    }

    /// Like `randint_like_low_out_with`, but panics on an error.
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

    /// Like `randn`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn(size: impl IntList) -> Tensor {
        must(Self::randn(size))
    }

    /// Like `randn_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_with(
        size: impl IntList,
        options: impl FnOnce(options::RandnOptions) -> options::RandnOptions,
    ) -> Tensor {
        must(Self::randn_with(size, options))
    }

    /// Like `randn_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_out(size: impl IntList, out: &mut Tensor) {
        must(Self::randn_out(size, out))
    }

    /// Like `randn_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_out_with(
        size: impl IntList,
        out: &mut Tensor,
        options: impl FnOnce(options::RandnOutOptions) -> options::RandnOutOptions,
    ) {
        must(Self::randn_out_with(size, out, options))
    }

    /// Like `randn_like`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like(&self) -> Tensor {
        must(self.randn_like())
    }

    /// Like `randn_like_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_with(
        &self,
        options: impl FnOnce(options::RandnLikeOptions) -> options::RandnLikeOptions,
    ) -> Tensor {
        must(self.randn_like_with(options))
    }

    /// Like `randn_like_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randn_like_out(&self, out: &mut Tensor) {
        must(self.randn_like_out(out))
    }

    /// Like `randn_like_out_with`, but panics on an error.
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

    /// Like `random_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_(&mut self) -> &mut Self {
        must(self.random_())
    }

    /// Like `random_with_`, but panics on an error.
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

    /// Like `random_from_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_from_(
        &mut self,
        from: i64,
        to: impl Into<Option<i64>>,
    ) -> &mut Self {
        must(self.random_from_(from, to))
    }

    /// Like `random_from_with_`, but panics on an error.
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

    /// Like `random_to_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_random_to_(&mut self, to: i64) -> &mut Self {
        must(self.random_to_(to))
    }

    /// Like `random_to_with_`, but panics on an error.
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

    /// Like `randperm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm(n: i64) -> Tensor {
        must(Self::randperm(n))
    }

    /// Like `randperm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_with(
        n: i64,
        options: impl FnOnce(options::RandpermOptions) -> options::RandpermOptions,
    ) -> Tensor {
        must(Self::randperm_with(n, options))
    }

    /// Like `randperm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_out(n: i64, out: &mut Tensor) {
        must(Self::randperm_out(n, out))
    }

    /// Like `randperm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_randperm_out_with(
        n: i64,
        out: &mut Tensor,
        options: impl FnOnce(options::RandpermOutOptions) -> options::RandpermOutOptions,
    ) {
        must(Self::randperm_out_with(n, out, options))
    }

    /// Like `range`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Tensor {
        must(Self::range(start, end))
    }

    /// Like `range_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_with(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        options: impl FnOnce(options::RangeOptions) -> options::RangeOptions,
    ) -> Tensor {
        must(Self::range_with(start, end, options))
    }

    /// Like `range_step`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_step(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        step: impl Into<Scalar>,
    ) -> Tensor {
        must(Self::range_step(start, end, step))
    }

    /// Like `range_step_with`, but panics on an error.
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

    /// Like `range_step_out`, but panics on an error.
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

    /// Like `range_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_range_out(
        start: impl Into<Scalar>,
        end: impl Into<Scalar>,
        out: &mut Tensor,
    ) {
        must(Self::range_out(start, end, out))
    }

    /// Like `ravel`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ravel(&self) -> Tensor {
        must(self.ravel())
    }
}
