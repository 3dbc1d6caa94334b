//! What the export knows of a tensor: its dtype, its sizes and its layout.

use std::cmp::Reverse;

use sconce_core::{DType, Device};

#[derive(Clone, PartialEq)]
pub struct Meta {
    pub dtype: DType,
    pub device: Device,
    pub sizes: Vec<Dim>,
    /// Whether it is neither sparse nor of oneDNN's layout.
    pub is_strided: bool,
    /// The strides for the export's example, unless they depend on data.
    pub strides: Option<Vec<i64>>,
}

/// One size.
#[derive(Clone, PartialEq)]
pub enum Dim {
    Fixed(i64),
    /// A size that depends on data has no example.
    Dynamic {
        formula: String,
        example: Option<i64>,
    },
}

impl Dim {
    pub fn fixed(&self) -> Option<i64> {
        match self {
            Self::Fixed(size) => Some(*size),
            Self::Dynamic { .. } => None,
        }
    }

    pub fn example(&self) -> Option<i64> {
        match self {
            Self::Fixed(size) => Some(*size),
            Self::Dynamic { example, .. } => *example,
        }
    }
}

impl Meta {
    pub fn fixed(&self) -> Option<Vec<i64>> {
        self.sizes.iter().map(Dim::fixed).collect()
    }

    pub fn example(&self) -> Option<Vec<i64>> {
        self.sizes.iter().map(Dim::example).collect()
    }

    /// Whether some of its elements are the same memory.
    pub fn is_expanded(&self) -> bool {
        self.strides.as_ref().is_none_or(|it| it.contains(&0))
    }

    /// Whether the example's elements fill their memory.
    pub fn is_dense(&self) -> bool {
        let end = || {
            let (sizes, strides) = (self.example()?, self.strides.as_ref()?);
            let mut dims = self
                .order()?
                .into_iter()
                .rev()
                .map(|it| it as usize)
                .filter(|&dim| sizes[dim] > 1);
            dims.try_fold(1i64, |stride, dim| {
                (strides[dim] == stride).then(|| stride.saturating_mul(sizes[dim]))
            })
        };
        end().is_some()
    }

    /// The dimensions from the outermost in memory to the innermost, if it has strides.
    pub fn order(&self) -> Option<Vec<i64>> {
        let strides = self.strides.as_ref()?;
        // An expanded dimension keeps its place. One of size 1 has the stride of its outer neighbour.
        let mut sorted = Vec::from_iter((0..strides.len()).filter(|&dim| strides[dim] != 0));
        sorted.sort_by_key(|&dim| (Reverse(strides[dim]), self.sizes[dim] == Dim::Fixed(1)));
        let mut sorted = sorted.into_iter();
        (0..strides.len())
            .map(|dim| {
                Some(if strides[dim] == 0 {
                    dim
                } else {
                    sorted.next()?
                } as i64)
            })
            .collect()
    }
}
