// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::{Raw, Slice};

/// A convolution's padding by its effect: none, or enough to keep the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConvPadding {
    /// PyTorch's `"valid"`.
    Valid,
    /// PyTorch's `"same"`.
    Same,
}

impl Raw for ConvPadding {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Valid => "valid",
            Self::Same => "same",
        };
        text.raw()
    }
}

/// How the embeddings in one bag are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EmbeddingBagMode {
    /// PyTorch's `0`.
    Sum,
    /// PyTorch's `1`.
    Mean,
    /// PyTorch's `2`.
    Max,
}

impl Raw for EmbeddingBagMode {
    type Raw = i64;
    #[inline]
    fn raw(&self) -> i64 {
        match self {
            Self::Sum => 0,
            Self::Mean => 1,
            Self::Max => 2,
        }
    }
}

/// Which direction of a Fourier transform is divided by `n`. `Ortho` divides both by its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FftNorm {
    /// PyTorch's `"backward"`.
    Backward,
    /// PyTorch's `"forward"`.
    Forward,
    /// PyTorch's `"ortho"`.
    Ortho,
}

impl Raw for FftNorm {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Backward => "backward",
            Self::Forward => "forward",
            Self::Ortho => "ortho",
        };
        text.raw()
    }
}

/// Whether GELU is computed exactly, or through `tanh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeluApproximation {
    /// PyTorch's `"none"`.
    None,
    /// PyTorch's `"tanh"`.
    Tanh,
}

impl Raw for GeluApproximation {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::None => "none",
            Self::Tanh => "tanh",
        };
        text.raw()
    }
}

/// How a grid sample between pixels is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridInterpolation {
    /// PyTorch's `0`.
    Bilinear,
    /// PyTorch's `1`.
    Nearest,
    /// PyTorch's `2`.
    Bicubic,
}

impl Raw for GridInterpolation {
    type Raw = i64;
    #[inline]
    fn raw(&self) -> i64 {
        match self {
            Self::Bilinear => 0,
            Self::Nearest => 1,
            Self::Bicubic => 2,
        }
    }
}

/// What a grid sample outside the input reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridPadding {
    /// PyTorch's `0`.
    Zeros,
    /// PyTorch's `1`.
    Border,
    /// PyTorch's `2`.
    Reflection,
}

impl Raw for GridPadding {
    type Raw = i64;
    #[inline]
    fn raw(&self) -> i64 {
        match self {
            Self::Zeros => 0,
            Self::Border => 1,
            Self::Reflection => 2,
        }
    }
}

/// A matrix norm that has a name and no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatrixNorm {
    /// PyTorch's `"fro"`.
    Frobenius,
    /// PyTorch's `"nuc"`.
    Nuclear,
}

impl Raw for MatrixNorm {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Frobenius => "fro",
            Self::Nuclear => "nuc",
        };
        text.raw()
    }
}

/// The order of the first two dimensions of a grid: as given, or swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MeshgridIndexing {
    /// PyTorch's `"ij"`.
    Ij,
    /// PyTorch's `"xy"`.
    Xy,
}

impl Raw for MeshgridIndexing {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Ij => "ij",
            Self::Xy => "xy",
        };
        text.raw()
    }
}

/// What padding is filled with: a constant, a mirror image, the edge, or the opposite side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PadMode {
    /// PyTorch's `"constant"`.
    Constant,
    /// PyTorch's `"reflect"`.
    Reflect,
    /// PyTorch's `"replicate"`.
    Replicate,
    /// PyTorch's `"circular"`.
    Circular,
}

impl Raw for PadMode {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Constant => "constant",
            Self::Reflect => "reflect",
            Self::Replicate => "replicate",
            Self::Circular => "circular",
        };
        text.raw()
    }
}

/// Which factors a QR decomposition gives: the thin ones, the full ones, or `R` alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QrMode {
    /// PyTorch's `"reduced"`.
    Reduced,
    /// PyTorch's `"complete"`.
    Complete,
    /// PyTorch's `"r"`.
    R,
}

impl Raw for QrMode {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Reduced => "reduced",
            Self::Complete => "complete",
            Self::R => "r",
        };
        text.raw()
    }
}

/// What a quantile is when it falls between two elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QuantileInterpolation {
    /// PyTorch's `"linear"`.
    Linear,
    /// PyTorch's `"lower"`.
    Lower,
    /// PyTorch's `"higher"`.
    Higher,
    /// PyTorch's `"nearest"`.
    Nearest,
    /// PyTorch's `"midpoint"`.
    Midpoint,
}

impl Raw for QuantileInterpolation {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Linear => "linear",
            Self::Lower => "lower",
            Self::Higher => "higher",
            Self::Nearest => "nearest",
            Self::Midpoint => "midpoint",
        };
        text.raw()
    }
}

/// How a quotient is rounded to an integer: towards zero, or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RoundingMode {
    /// PyTorch's `"trunc"`.
    Trunc,
    /// PyTorch's `"floor"`.
    Floor,
}

impl Raw for RoundingMode {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Trunc => "trunc",
            Self::Floor => "floor",
        };
        text.raw()
    }
}

/// How a scattered value is combined with the one that is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScatterOperation {
    /// PyTorch's `"add"`.
    Add,
    /// PyTorch's `"multiply"`.
    Multiply,
}

impl Raw for ScatterOperation {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Add => "add",
            Self::Multiply => "multiply",
        };
        text.raw()
    }
}

/// How values that land on one element are combined. `index_reduce` takes all but the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScatterReduction {
    /// PyTorch's `"sum"`.
    Sum,
    /// PyTorch's `"prod"`.
    Prod,
    /// PyTorch's `"mean"`.
    Mean,
    /// PyTorch's `"amax"`.
    Amax,
    /// PyTorch's `"amin"`.
    Amin,
}

impl Raw for ScatterReduction {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Sum => "sum",
            Self::Prod => "prod",
            Self::Mean => "mean",
            Self::Amax => "amax",
            Self::Amin => "amin",
        };
        text.raw()
    }
}

/// How the elements of one segment are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SegmentReduction {
    /// PyTorch's `"sum"`.
    Sum,
    /// PyTorch's `"mean"`.
    Mean,
    /// PyTorch's `"max"`.
    Max,
    /// PyTorch's `"min"`.
    Min,
    /// PyTorch's `"prod"`.
    Prod,
}

impl Raw for SegmentReduction {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Sum => "sum",
            Self::Mean => "mean",
            Self::Max => "max",
            Self::Min => "min",
            Self::Prod => "prod",
        };
        text.raw()
    }
}

/// One end of a sequence, or of a run of equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// PyTorch's `"left"`.
    Left,
    /// PyTorch's `"right"`.
    Right,
}

impl Raw for Side {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Left => "left",
            Self::Right => "right",
        };
        text.raw()
    }
}

/// The half of a symmetric matrix that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Triangle {
    /// PyTorch's `"L"`.
    Lower,
    /// PyTorch's `"U"`.
    Upper,
}

impl Raw for Triangle {
    type Raw = Slice<u8>;
    #[inline]
    fn raw(&self) -> Slice<u8> {
        let text = match self {
            Self::Lower => "L",
            Self::Upper => "U",
        };
        text.raw()
    }
}
