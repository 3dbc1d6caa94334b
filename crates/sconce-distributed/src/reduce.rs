//! The ways to combine the ranks' tensors.

use sconce_core::{DType, Result};

/// How the ranks' tensors are combined, element by element.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReduceOp {
    /// The sum, which for booleans is whether any is true.
    #[default]
    Sum,
    /// The mean, of floating-point or complex numbers.
    Avg,
    /// The product.
    Product,
    /// The least.
    Min,
    /// The greatest.
    Max,
    /// The bitwise and, of integers or booleans. NCCL lacks it.
    BAnd,
    /// The bitwise or, likewise.
    BOr,
    /// The bitwise exclusive or, likewise.
    BXor,
}

/// The options of [`all_reduce`](crate::ProcessGroup::all_reduce) and
/// [`reduce_scatter`](crate::ProcessGroup::reduce_scatter).
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct ReduceOptions {
    pub(crate) op: ReduceOp,
}

impl ReduceOptions {
    /// The default is the sum.
    pub fn op(mut self, op: ReduceOp) -> Self {
        self.op = op;
        self
    }
}

/// A reduction as a backend is asked for it.
pub(crate) struct Lowered {
    /// The value of `c10d::ReduceOp`, whose order [`ReduceOp`] has.
    pub code: i32,
    pub dtype: DType,
    /// Whether the result is a sum that is still to be divided.
    pub divides: bool,
}

impl ReduceOp {
    /// Refuses what the backend lacks. The backend's own error would come after the ranks had got out of step.
    pub(crate) fn lower(self, dtype: DType, is_gloo: bool) -> Result<Lowered> {
        use DType::{
            BF16, Bool, ComplexF16, ComplexF32, ComplexF64, F16, F32, F64, I8, I32, I64, U8,
        };

        let is_bitwise = matches!(self, Self::BAnd | Self::BOr | Self::BXor);
        ensure!(
            is_gloo || !is_bitwise,
            Unsupported,
            "NCCL has no reduction {self:?}"
        );
        let is_linear = matches!(self, Self::Sum | Self::Avg);
        let (fits, sent) = match dtype {
            F16 | BF16 | F32 | F64 => (!is_bitwise, dtype),
            U8 | I8 | I32 | I64 => (self != Self::Avg, dtype),
            Bool => (self != Self::Avg, U8),
            ComplexF16 => (is_linear, F16),
            ComplexF32 => (is_linear, F32),
            ComplexF64 => (is_linear, F64),
            _ => (false, dtype),
        };
        ensure!(fits, Type, "the reduction {self:?} does not take {dtype}");
        let op = match self {
            // A sum of bytes would be no boolean.
            Self::Sum if dtype == Bool => Self::Max,
            Self::Avg if is_gloo => Self::Sum,
            op => op,
        };
        Ok(Lowered {
            code: op as i32,
            dtype: sent,
            divides: self == Self::Avg && is_gloo,
        })
    }
}
