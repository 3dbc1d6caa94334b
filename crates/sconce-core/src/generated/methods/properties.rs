// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Properties
///
/// Questions about a tensor or its dtype.
///
/// [`can_cast`](#method.can_cast)
/// [`get_device`](#method.get_device)
/// [`is_complex`](#method.is_complex)
/// [`is_conj`](#method.is_conj)
/// [`is_distributed`](#method.is_distributed)
/// [`is_floating_point`](#method.is_floating_point)
/// [`is_inference`](#method.is_inference)
/// [`is_neg`](#method.is_neg)
/// [`is_nonzero`](#method.is_nonzero)
/// [`is_pinned`](#method.is_pinned)
/// [`is_same_size`](#method.is_same_size)
/// [`is_set_to`](#method.is_set_to)
/// [`is_signed`](#method.is_signed)
/// [`is_vulkan_available`](#method.is_vulkan_available)
/// [`item_scalar`](#method.item_scalar)
/// [`promote_types`](#method.promote_types)
/// [`result_type_scalar`](#method.result_type_scalar)
/// [`result_type_scalars`](#method.result_type_scalars)
/// [`scalar_result_type`](#method.scalar_result_type)
/// [`result_type`](#method.result_type)
/// [`size`](#method.size)
/// [`stride`](#method.stride)
impl Tensor {
    /// Tells whether a result of the first dtype may be written to an output of dtype `to`. Complex to real, float to integer and non-bool to bool are refused; narrowing is not.
    ///
    /// `can_cast(ScalarType from_, ScalarType to) -> bool`, in every release.
    #[doc(alias("must_can_cast"))]
    #[inline]
    pub fn can_cast(from: DType, to: DType) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::can_cast, (from.raw(), to.raw())) }
    }

    /// Gives the index of the tensor's device, or -1 for the CPU.
    ///
    /// `get_device(Tensor self) -> int`, since libtorch 2.12.
    #[doc(alias("must_get_device"))]
    #[inline]
    pub fn get_device(&self) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::get_device, (self.raw(),)) }
    }

    /// Tells whether the dtype is a complex one.
    ///
    /// `is_complex(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_complex"))]
    #[inline]
    pub fn is_complex(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_complex, (self.raw(),)) }
    }

    /// Tells whether a conjugation is pending on the tensor, as after `conj`.
    ///
    /// `is_conj(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_conj"))]
    #[inline]
    pub fn is_conj(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_conj, (self.raw(),)) }
    }

    /// Gives false for every tensor; it remains for compatibility.
    ///
    /// `is_distributed(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_distributed"))]
    #[inline]
    pub fn is_distributed(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_distributed, (self.raw(),)) }
    }

    /// Tells whether the dtype is a real floating-point one.
    ///
    /// `is_floating_point(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_floating_point"))]
    #[inline]
    pub fn is_floating_point(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_floating_point, (self.raw(),)) }
    }

    /// Tells whether the tensor was made in inference mode, or views one that was.
    ///
    /// `is_inference(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_inference"))]
    #[inline]
    pub fn is_inference(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_inference, (self.raw(),)) }
    }

    /// Tells whether a negation is pending on the tensor, as on the imaginary part of a `conj` view. It says nothing of the elements' signs.
    ///
    /// `is_neg(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_neg"))]
    #[inline]
    pub fn is_neg(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_neg, (self.raw(),)) }
    }

    /// Tells whether the tensor's only element is nonzero. It fails for any other number of elements.
    ///
    /// `is_nonzero(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_nonzero"))]
    #[inline]
    pub fn is_nonzero(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_nonzero, (self.raw(),)) }
    }

    /// Tells whether the tensor lies in page-locked host memory.
    ///
    /// `is_pinned(Tensor self, Device? device=None) -> bool`, in every release.
    /// [`is_pinned_with`](Self::is_pinned_with) overrides `device=None`.
    #[doc(alias("must_is_pinned"))]
    #[inline]
    pub fn is_pinned(&self) -> Result<bool> {
        self.is_pinned_with(identity)
    }

    /// Like [`is_pinned`](Self::is_pinned), but takes a closure that sets its options.
    #[doc(alias("must_is_pinned_with"))]
    #[inline]
    pub fn is_pinned_with(
        &self,
        options: impl FnOnce(IsPinnedOptions) -> IsPinnedOptions,
    ) -> Result<bool> {
        let options = options(IsPinnedOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_pinned, (self.raw(), options.device.raw())) }
    }

    /// Tells whether `other` has the same shape as the tensor.
    ///
    /// `is_same_size(Tensor self, Tensor other) -> bool`, in every release.
    #[doc(alias("must_is_same_size"))]
    #[inline]
    pub fn is_same_size(&self, other: &Tensor) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_same_size, (self.raw(), other.raw())) }
    }

    /// Tells whether `tensor` has the same storage, offset, shape and strides as `self`.
    ///
    /// `is_set_to(Tensor self, Tensor tensor) -> bool`, in every release.
    #[doc(alias("must_is_set_to"))]
    #[inline]
    pub fn is_set_to(&self, tensor: &Tensor) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_set_to, (self.raw(), tensor.raw())) }
    }

    /// Tells whether the dtype can hold negative numbers.
    ///
    /// `is_signed(Tensor self) -> bool`, in every release.
    #[doc(alias("must_is_signed"))]
    #[inline]
    pub fn is_signed(&self) -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_signed, (self.raw(),)) }
    }

    /// Tells whether this libtorch can run on a Vulkan device.
    ///
    /// `is_vulkan_available() -> bool`, in every release.
    #[doc(alias("must_is_vulkan_available"))]
    #[inline]
    pub fn is_vulkan_available() -> Result<bool> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::is_vulkan_available, ()) }
    }

    /// Reads the value of a tensor that has exactly one element, waiting for its device if needed.
    ///
    /// `item(Tensor self) -> Scalar`, in every release.
    #[doc(alias("item", "must_item_scalar"))]
    #[inline]
    pub fn item_scalar(&self) -> Result<Scalar> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::item, (self.raw(),)) }
    }

    /// Finds the common dtype to which `type1` and `type2` promote.
    ///
    /// `promote_types(ScalarType type1, ScalarType type2) -> ScalarType`, in every release.
    #[doc(alias("must_promote_types"))]
    #[inline]
    pub fn promote_types(type1: DType, type2: DType) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::promote_types, (type1.raw(), type2.raw())) }
    }

    /// Finds the dtype to which arithmetic between the tensor and `other` promotes.
    ///
    /// `result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`, in every release.
    ///
    /// Other overloads: [`result_type_scalars`](Self::result_type_scalars), [`scalar_result_type`](Self::scalar_result_type), [`result_type`](Self::result_type).
    #[doc(alias("result_type", "result_type.Scalar", "must_result_type_scalar"))]
    #[inline]
    pub fn result_type_scalar(&self, other: impl Into<Scalar>) -> Result<DType> { // other overloads: result_type_scalars, scalar_result_type, result_type
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::result_type_Scalar, (self.raw(), other.into().raw())) }
    }

    /// Finds the dtype to which arithmetic between `scalar1` and `scalar2` promotes.
    ///
    /// `result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`, in every release.
    ///
    /// Other overloads: [`result_type_scalar`](Self::result_type_scalar), [`scalar_result_type`](Self::scalar_result_type), [`result_type`](Self::result_type).
    #[doc(alias("result_type", "result_type.Scalar_Scalar", "must_result_type_scalars"))]
    #[inline]
    pub fn result_type_scalars( // other overloads: result_type_scalar, scalar_result_type, result_type
        scalar1: impl Into<Scalar>,
        scalar2: impl Into<Scalar>,
    ) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::result_type_Scalar_Scalar,
                (scalar1.into().raw(), scalar2.into().raw()),
            )
        }
    }

    /// Finds the dtype to which arithmetic between `scalar` and `tensor` promotes.
    ///
    /// `result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`, in every release.
    ///
    /// Other overloads: [`result_type_scalar`](Self::result_type_scalar), [`result_type_scalars`](Self::result_type_scalars), [`result_type`](Self::result_type).
    #[doc(alias("result_type", "result_type.Scalar_Tensor", "must_scalar_result_type"))]
    #[inline]
    pub fn scalar_result_type( // other overloads: result_type_scalar, result_type_scalars, result_type
        scalar: impl Into<Scalar>,
        tensor: &Tensor,
    ) -> Result<DType> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::result_type_Scalar_Tensor, (scalar.into().raw(), tensor.raw()))
        }
    }

    /// Finds the dtype to which arithmetic between the tensor and `other` promotes.
    ///
    /// `result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`, in every release.
    ///
    /// Other overloads: [`result_type_scalar`](Self::result_type_scalar), [`result_type_scalars`](Self::result_type_scalars), [`scalar_result_type`](Self::scalar_result_type).
    #[doc(alias("result_type.Tensor", "must_result_type"))]
    #[inline]
    pub fn result_type(&self, other: &Tensor) -> Result<DType> { // other overloads: result_type_scalar, result_type_scalars, scalar_result_type
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::result_type_Tensor, (self.raw(), other.raw())) }
    }

    /// Gives the length of dimension `dim`; a negative one counts from the end. `shape` gives the sizes of all dimensions.
    ///
    /// `size.int(Tensor self, int dim) -> int`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2, 3], [4, 5, 6]])?;
    /// let y = x.size(-1)?;
    /// assert_eq!(y, 3);
    /// ```
    #[doc(alias("size.int", "must_size"))]
    #[inline]
    pub fn size(&self, dim: i64) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::size_int, (self.raw(), dim)) }
    }

    /// Gives the distance in storage, in elements, between neighbors along `dim`.
    ///
    /// `stride.int(Tensor self, int dim) -> int`, in every release.
    #[doc(alias("stride.int", "must_stride"))]
    #[inline]
    pub fn stride(&self, dim: i64) -> Result<i64> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::stride_int, (self.raw(), dim)) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `can_cast`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_can_cast(from: DType, to: DType) -> bool {
        must(Self::can_cast(from, to))
    }

    /// Like `get_device`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_get_device(&self) -> i64 {
        must(self.get_device())
    }

    /// Like `is_complex`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_complex(&self) -> bool {
        must(self.is_complex())
    }

    /// Like `is_conj`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_conj(&self) -> bool {
        must(self.is_conj())
    }

    /// Like `is_distributed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_distributed(&self) -> bool {
        must(self.is_distributed())
    }

    /// Like `is_floating_point`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_floating_point(&self) -> bool {
        must(self.is_floating_point())
    }

    /// Like `is_inference`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_inference(&self) -> bool {
        must(self.is_inference())
    }

    /// Like `is_neg`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_neg(&self) -> bool {
        must(self.is_neg())
    }

    /// Like `is_nonzero`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_nonzero(&self) -> bool {
        must(self.is_nonzero())
    }

    /// Like `is_pinned`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_pinned(&self) -> bool {
        must(self.is_pinned())
    }

    /// Like `is_pinned_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_pinned_with(
        &self,
        options: impl FnOnce(IsPinnedOptions) -> IsPinnedOptions,
    ) -> bool {
        must(self.is_pinned_with(options))
    }

    /// Like `is_same_size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_same_size(&self, other: &Tensor) -> bool {
        must(self.is_same_size(other))
    }

    /// Like `is_set_to`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_set_to(&self, tensor: &Tensor) -> bool {
        must(self.is_set_to(tensor))
    }

    /// Like `is_signed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_signed(&self) -> bool {
        must(self.is_signed())
    }

    /// Like `is_vulkan_available`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_is_vulkan_available() -> bool {
        must(Self::is_vulkan_available())
    }

    /// Like `item_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_item_scalar(&self) -> Scalar {
        must(self.item_scalar())
    }

    /// Like `promote_types`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_promote_types(type1: DType, type2: DType) -> DType {
        must(Self::promote_types(type1, type2))
    }

    /// Like `result_type_scalar`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type_scalar(&self, other: impl Into<Scalar>) -> DType { // other overloads: result_type_scalars, scalar_result_type, result_type
        must(self.result_type_scalar(other))
    }

    /// Like `result_type_scalars`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type_scalars( // other overloads: result_type_scalar, scalar_result_type, result_type
        scalar1: impl Into<Scalar>,
        scalar2: impl Into<Scalar>,
    ) -> DType {
        must(Self::result_type_scalars(scalar1, scalar2))
    }

    /// Like `scalar_result_type`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scalar_result_type(scalar: impl Into<Scalar>, tensor: &Tensor) -> DType { // other overloads: result_type_scalar, result_type_scalars, result_type
        must(Self::scalar_result_type(scalar, tensor))
    }

    /// Like `result_type`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_result_type(&self, other: &Tensor) -> DType { // other overloads: result_type_scalar, result_type_scalars, scalar_result_type
        must(self.result_type(other))
    }

    /// Like `size`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_size(&self, dim: i64) -> i64 {
        must(self.size(dim))
    }

    /// Like `stride`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_stride(&self, dim: i64) -> i64 {
        must(self.stride(dim))
    }
}

/// The options of [`Tensor::is_pinned_with`].
#[must_use]
#[non_exhaustive]
pub struct IsPinnedOptions {
    pub(crate) device: Option<Device>,
}

impl Default for IsPinnedOptions {
    #[inline]
    fn default() -> Self {
        Self { device: None }
    }
}

impl IsPinnedOptions {
    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}
