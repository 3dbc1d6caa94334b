// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// The options of [`Tensor::to_device_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDeviceDtypeOptions {
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToDeviceDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToDeviceDtypeOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDtypeOptions {
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToDtypeOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_dtype_layout_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDtypeLayoutOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToDtypeLayoutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            layout: None,
            device: None,
            pin_memory: None,
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToDtypeLayoutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }

    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_other_with`].
#[must_use]
#[non_exhaustive]
pub struct ToOtherOptions {
    pub(crate) non_blocking: bool,
    pub(crate) copy: bool,
    pub(crate) memory_format: Option<MemoryFormat>,
}

impl Default for ToOtherOptions {
    #[inline]
    fn default() -> Self {
        Self {
            non_blocking: false,
            copy: false,
            memory_format: None,
        }
    }
}

impl ToOtherOptions {
    /// Sets `non_blocking`, which is `False` by default.
    #[inline]
    pub fn non_blocking(mut self, non_blocking: bool) -> Self {
        self.non_blocking = non_blocking;
        self
    }

    /// Sets `copy`, which is `False` by default.
    #[inline]
    pub fn copy(mut self, copy: bool) -> Self {
        self.copy = copy;
        self
    }

    /// Sets `memory_format`, which is `None` by default.
    #[inline]
    pub fn memory_format(
        mut self,
        memory_format: impl Into<Option<MemoryFormat>>,
    ) -> Self {
        self.memory_format = memory_format.into();
        self
    }
}

/// The options of [`Tensor::to_dense_with`].
#[must_use]
#[non_exhaustive]
pub struct ToDenseOptions {
    pub(crate) dtype: Option<DType>,
    pub(crate) masked_grad: Option<bool>,
}

impl Default for ToDenseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dtype: None,
            masked_grad: None,
        }
    }
}

impl ToDenseOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `masked_grad`, which is `None` by default.
    #[inline]
    pub fn masked_grad(mut self, masked_grad: impl Into<Option<bool>>) -> Self {
        self.masked_grad = masked_grad.into();
        self
    }
}

/// The options of [`Tensor::to_mkldnn_with`].
#[must_use]
#[non_exhaustive]
pub struct ToMkldnnOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ToMkldnnOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ToMkldnnOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::to_mkldnn_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ToMkldnnOutOptions {
    pub(crate) dtype: Option<DType>,
}

impl Default for ToMkldnnOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dtype: None }
    }
}

impl ToMkldnnOutOptions {
    /// Sets `dtype`, which is `None` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }
}

/// The options of [`Tensor::to_padded_tensor_with`].
#[must_use]
#[non_exhaustive]
pub struct ToPaddedTensorOptions {
    pub(crate) output_size: Option<Shape>,
}

impl Default for ToPaddedTensorOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl ToPaddedTensorOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl OptionalIntList) -> Self {
        self.output_size = output_size.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::to_padded_tensor_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ToPaddedTensorOutOptions {
    pub(crate) output_size: Option<Shape>,
}

impl Default for ToPaddedTensorOutOptions {
    #[inline]
    fn default() -> Self {
        Self { output_size: None }
    }
}

impl ToPaddedTensorOutOptions {
    /// Sets `output_size`, which is `None` by default.
    #[inline]
    pub fn output_size(mut self, output_size: impl OptionalIntList) -> Self {
        self.output_size = output_size.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::to_sparse_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseOptions {
    pub(crate) layout: Option<Layout>,
    pub(crate) blocksize: Option<Shape>,
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseOptions {
    #[inline]
    fn default() -> Self {
        Self {
            layout: None,
            blocksize: None,
            dense_dim: None,
        }
    }
}

impl ToSparseOptions {
    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `blocksize`, which is `None` by default.
    #[inline]
    pub fn blocksize(mut self, blocksize: impl OptionalIntList<2>) -> Self {
        self.blocksize = blocksize.optional_ints().map(to_shape);
        self
    }

    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_bsc_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseBscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseBscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseBscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_bsr_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseBsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseBsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseBsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_csc_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseCscOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseCscOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseCscOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::to_sparse_csr_with`].
#[must_use]
#[non_exhaustive]
pub struct ToSparseCsrOptions {
    pub(crate) dense_dim: Option<i64>,
}

impl Default for ToSparseCsrOptions {
    #[inline]
    fn default() -> Self {
        Self { dense_dim: None }
    }
}

impl ToSparseCsrOptions {
    /// Sets `dense_dim`, which is `None` by default.
    #[inline]
    pub fn dense_dim(mut self, dense_dim: impl Into<Option<i64>>) -> Self {
        self.dense_dim = dense_dim.into();
        self
    }
}

/// The options of [`Tensor::topk_with`].
#[must_use]
#[non_exhaustive]
pub struct TopkOptions {
    pub(crate) largest: bool,
    pub(crate) sorted: bool,
}

impl Default for TopkOptions {
    #[inline]
    fn default() -> Self {
        Self {
            largest: true,
            sorted: true,
        }
    }
}

impl TopkOptions {
    /// Sets `largest`, which is `True` by default.
    #[inline]
    pub fn largest(mut self, largest: bool) -> Self {
        self.largest = largest;
        self
    }

    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }
}

/// The options of [`Tensor::topk_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TopkOutOptions {
    pub(crate) largest: bool,
    pub(crate) sorted: bool,
}

impl Default for TopkOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            largest: true,
            sorted: true,
        }
    }
}

impl TopkOutOptions {
    /// Sets `largest`, which is `True` by default.
    #[inline]
    pub fn largest(mut self, largest: bool) -> Self {
        self.largest = largest;
        self
    }

    /// Sets `sorted`, which is `True` by default.
    #[inline]
    pub fn sorted(mut self, sorted: bool) -> Self {
        self.sorted = sorted;
        self
    }
}

/// The options of [`Tensor::trapezoid_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapezoidOptions {
    pub(crate) dx: Scalar,
    pub(crate) dim: i64,
}

impl Default for TrapezoidOptions {
    #[inline]
    fn default() -> Self {
        Self {
            dx: Scalar::Int(1),
            dim: -1,
        }
    }
}

impl TrapezoidOptions {
    /// Sets `dx`, which is `1` by default.
    #[inline]
    pub fn dx(mut self, dx: impl Into<Scalar>) -> Self {
        self.dx = dx.into();
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::trapezoid_x_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapezoidXOptions {
    pub(crate) dim: i64,
}

impl Default for TrapezoidXOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl TrapezoidXOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::trapz_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapzOptions {
    pub(crate) dx: f64,
    pub(crate) dim: i64,
}

impl Default for TrapzOptions {
    #[inline]
    fn default() -> Self {
        Self { dx: 1.0, dim: -1 }
    }
}

impl TrapzOptions {
    /// Sets `dx`, which is `1` by default.
    #[inline]
    pub fn dx(mut self, dx: f64) -> Self {
        self.dx = dx;
        self
    }

    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::trapz_x_with`].
#[must_use]
#[non_exhaustive]
pub struct TrapzXOptions {
    pub(crate) dim: i64,
}

impl Default for TrapzXOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl TrapzXOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::triangular_solve_with`].
#[must_use]
#[non_exhaustive]
pub struct TriangularSolveOptions {
    pub(crate) upper: bool,
    pub(crate) transpose: bool,
    pub(crate) unitriangular: bool,
}

impl Default for TriangularSolveOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: true,
            transpose: false,
            unitriangular: false,
        }
    }
}

impl TriangularSolveOptions {
    /// Sets `upper`, which is `True` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::triangular_solve_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TriangularSolveOutOptions {
    pub(crate) upper: bool,
    pub(crate) transpose: bool,
    pub(crate) unitriangular: bool,
}

impl Default for TriangularSolveOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            upper: true,
            transpose: false,
            unitriangular: false,
        }
    }
}

impl TriangularSolveOutOptions {
    /// Sets `upper`, which is `True` by default.
    #[inline]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }

    /// Sets `transpose`, which is `False` by default.
    #[inline]
    pub fn transpose(mut self, transpose: bool) -> Self {
        self.transpose = transpose;
        self
    }

    /// Sets `unitriangular`, which is `False` by default.
    #[inline]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// The options of [`Tensor::tril_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct TrilIndicesOptions {
    pub(crate) offset: i64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for TrilIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl TrilIndicesOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dtype`, which is `long` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::tril_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TrilIndicesOutOptions {
    pub(crate) offset: i64,
}

impl Default for TrilIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { offset: 0 }
    }
}

impl TrilIndicesOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }
}

/// The options of [`Tensor::triplet_margin_loss_with`].
#[must_use]
#[non_exhaustive]
pub struct TripletMarginLossOptions {
    pub(crate) margin: f64,
    pub(crate) p: f64,
    pub(crate) eps: f64,
    pub(crate) swap: bool,
    pub(crate) reduction: Reduction,
}

impl Default for TripletMarginLossOptions {
    #[inline]
    fn default() -> Self {
        Self {
            margin: 1.0,
            p: 2.0,
            eps: 1e-6,
            swap: false,
            reduction: Reduction::Mean,
        }
    }
}

impl TripletMarginLossOptions {
    /// Sets `margin`, which is `1.0` by default.
    #[inline]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }

    /// Sets `p`, which is `2` by default.
    #[inline]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }

    /// Sets `eps`, which is `1e-06` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `swap`, which is `False` by default.
    #[inline]
    pub fn swap(mut self, swap: bool) -> Self {
        self.swap = swap;
        self
    }

    /// Sets `reduction`, which is `Mean` by default.
    #[inline]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The options of [`Tensor::triu_indices_with`].
#[must_use]
#[non_exhaustive]
pub struct TriuIndicesOptions {
    pub(crate) offset: i64,
    pub(crate) dtype: Option<DType>,
    pub(crate) layout: Option<Layout>,
    pub(crate) device: Option<Device>,
    pub(crate) pin_memory: Option<bool>,
}

impl Default for TriuIndicesOptions {
    #[inline]
    fn default() -> Self {
        Self {
            offset: 0,
            dtype: Some(DType::I64),
            layout: None,
            device: None,
            pin_memory: None,
        }
    }
}

impl TriuIndicesOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }

    /// Sets `dtype`, which is `long` by default.
    #[inline]
    pub fn dtype(mut self, dtype: impl Into<Option<DType>>) -> Self {
        self.dtype = dtype.into();
        self
    }

    /// Sets `layout`, which is `None` by default.
    #[inline]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.layout = layout.into();
        self
    }

    /// Sets `device`, which is `None` by default.
    #[inline]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }

    /// Sets `pin_memory`, which is `None` by default.
    #[inline]
    pub fn pin_memory(mut self, pin_memory: impl Into<Option<bool>>) -> Self {
        self.pin_memory = pin_memory.into();
        self
    }
}

/// The options of [`Tensor::triu_indices_out_with`].
#[must_use]
#[non_exhaustive]
pub struct TriuIndicesOutOptions {
    pub(crate) offset: i64,
}

impl Default for TriuIndicesOutOptions {
    #[inline]
    fn default() -> Self {
        Self { offset: 0 }
    }
}

impl TriuIndicesOutOptions {
    /// Sets `offset`, which is `0` by default.
    #[inline]
    pub fn offset(mut self, offset: i64) -> Self {
        self.offset = offset;
        self
    }
}
