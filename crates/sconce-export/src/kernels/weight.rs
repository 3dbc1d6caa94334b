//! A layer's weight, in the form that its kernel takes.

use sconce_core::simd::machine;
use sconce_core::{DType, Result, Tensor};
use sconce_simd::Format;

use super::geometry::{self, Geometry};
use super::rows::RowCounts;
use super::simd::Packed;
use super::{int8, mkldnn};
use crate::memory::{arranged, in_order};

pub const CHANNELS_LAST: [i64; 4] = [0, 2, 3, 1];

pub enum Kernel {
    /// The public operators, one after another.
    Plain,
    Packed(Option<Geometry>),
    Int8(int8::Scales),
    /// sconce's own. The others above are oneDNN's.
    Simd(Packed),
}

pub struct Weight {
    /// Only a plain kernel's may share memory with another tensor.
    pub tensor: Tensor,
    pub kernel: Kernel,
    /// What it was before it was packed.
    pub shape: Vec<i64>,
    /// No result is larger than this times the input's largest element. A plain kernel's is infinite.
    pub gain: f64,
    pub rows: RowCounts,
}

impl Weight {
    pub fn plain(tensor: Tensor) -> Self {
        Self {
            shape: tensor.shape().to_vec(),
            tensor,
            kernel: Kernel::Plain,
            gain: f64::INFINITY,
            rows: RowCounts::default(),
        }
    }

    /// What the input is converted to.
    pub fn operands(&self) -> DType {
        match self.kernel {
            Kernel::Int8(_) | Kernel::Simd(_) => DType::F32,
            _ => self.tensor.dtype(),
        }
    }

    /// What its elements are rounded to.
    pub fn dtype(&self) -> DType {
        match &self.kernel {
            Kernel::Simd(packed) => match packed.format {
                Format::F32 => DType::F32,
                Format::BF16 => DType::BF16,
                Format::Int8 => DType::I8,
            },
            _ => self.tensor.dtype(),
        }
    }

    pub fn is_packed(&self) -> bool {
        !matches!(self.kernel, Kernel::Plain)
    }

    pub fn nbytes(&self) -> usize {
        self.tensor.numel() as usize * self.tensor.dtype().itemsize()
    }

    /// The order in memory that packing for floats starts from.
    fn packing_order(&self) -> &'static [i64] {
        if self.shape.len() == 4 {
            &CHANNELS_LAST
        } else {
            &[0, 1]
        }
    }

    /// This plain weight in that order, unless it has that or must stay plain.
    pub fn arranged(&self) -> Result<Option<Self>> {
        Ok(if is_finite(&self.tensor) {
            arranged(&self.tensor, self.packing_order())?.map(Self::plain)
        } else {
            None
        })
    }

    /// The gain of this plain weight, if its elements are finite.
    fn finite_gain(&self) -> Result<Option<f64>> {
        let within_rows = Vec::from_iter(1..self.tensor.dim());
        let norms = (self.tensor).linalg_vector_norm_with(|o| o.ord(1).dim(&within_rows[..]))?;
        let gain = norms.max()?.to(DType::F64)?.item::<f64>()?;
        Ok((gain.is_finite() && is_finite(&self.tensor)).then_some(gain))
    }

    fn replaced_by(&self, tensor: Tensor, kernel: Kernel, gain: f64) -> Self {
        Self {
            tensor,
            kernel,
            shape: self.shape.clone(),
            gain,
            rows: RowCounts::default(),
        }
    }

    /// This plain weight of the CPU, packed for sconce's kernel, unless it has an element that is not finite.
    pub fn for_simd(&self, geometry: Option<Geometry>, format: Format) -> Result<Option<Self>> {
        let Some((machine, gain)) = machine().zip(self.finite_gain()?) else {
            return Ok(None);
        };
        let (tensor, packed) = Packed::new(machine, format, geometry, &self.tensor)?;
        Ok(Some(self.replaced_by(tensor, Kernel::Simd(packed), gain)))
    }

    /// This plain weight of the CPU, packed for oneDNN and inputs like `example`, unless it has an element that is
    /// not finite or does not fit them. Without `is_int8` it must be of float32 or bfloat16.
    pub fn packed(
        &self,
        geometry: Option<Geometry>,
        example: Option<&[i64]>,
        is_int8: bool,
    ) -> Result<Option<Self>> {
        let Some(gain) = self.finite_gain()? else {
            return Ok(None);
        };
        // The layout for one row would be converted in every call with more.
        let rows = example.map_or(64, geometry::rows).clamp(2, 1024);
        let floats = || in_order(&self.tensor, self.packing_order());
        let (tensor, kernel) = match geometry {
            None if is_int8 => int8::pack(&self.tensor, rows)
                .map(|(tensor, scales)| (tensor, Kernel::Int8(scales)))?,
            None => {
                let weight = &floats()?;
                // SAFETY: it is a matrix of floats on the CPU.
                let packed =
                    unsafe { mkldnn::reorder_linear_weight_with(weight, |o| o.batch_size(rows)) };
                (packed?, Kernel::Packed(None))
            }
            Some(g) => {
                // The packing trusts the geometry.
                let fits = |sizes: &&[i64]| {
                    !sizes.contains(&0)
                        && geometry::result_shape(geometry, &self.shape, sizes).is_some()
                };
                let Some(sizes) = example.filter(fits) else {
                    return Ok(None);
                };
                let (weight, mut sizes) = (&floats()?, sizes.to_vec());
                if g.is_line {
                    sizes.insert(2, 1);
                }
                // SAFETY: it holds floats on the CPU, and fits the geometry and the sizes.
                let packed = unsafe {
                    mkldnn::reorder_convolution_weight_with(weight, |o| {
                        o.padding(g.padding)
                            .stride(g.stride)
                            .dilation(g.dilation)
                            .groups(g.groups)
                            .input_size(&sizes[..])
                    })
                };
                (packed?, Kernel::Packed(geometry))
            }
        };
        Ok(Some(self.replaced_by(tensor, kernel, gain)))
    }

    /// It is the same for equal weights, and seldom for others.
    pub fn fingerprint(&self) -> Result<u64> {
        Ok(match self.kernel {
            Kernel::Plain => self
                .tensor
                .select(0, 0)?
                .to(DType::F32)?
                .sum()?
                .item::<f32>()?
                .to_bits()
                .into(),
            _ => self.gain.to_bits(),
        })
    }

    /// Whether a layer can take `other` in its place.
    pub fn is_same(&self, other: &Self) -> Result<bool> {
        let are_alike = match (&self.kernel, &other.kernel) {
            (Kernel::Plain, Kernel::Plain) => true,
            (Kernel::Packed(own), Kernel::Packed(other)) => own == other,
            (Kernel::Int8(own), Kernel::Int8(other)) => own.is_same(other)?,
            (Kernel::Simd(own), Kernel::Simd(other)) => own == other,
            _ => false,
        };
        let form = |it: &Self| (it.shape.clone(), it.tensor.dtype(), it.tensor.device());
        Ok(are_alike
            && form(self) == form(other)
            && self.tensor.to_dense()?.equal(&other.tensor.to_dense()?)?)
    }
}

/// An upper bound of the elements' magnitudes, which is not finite if an element is not.
pub fn measure(tensor: &Tensor) -> Result<f64> {
    // This norm is far quicker than the largest magnitude. The squares of tiny elements vanish in it.
    Ok(tensor
        .linalg_vector_norm()?
        .to(sconce_core::Device::Cpu)?
        .to(DType::F64)?
        .item::<f64>()?
        + 1.)
}

/// Whether every element is finite, and far from overflowing. A tensor without data counts as finite.
pub fn is_finite(tensor: &Tensor) -> bool {
    measure(tensor).ok().is_none_or(f64::is_finite)
}

/// oneDNN reads the strides even of dimensions of size 1.
pub fn row_major(tensor: &Tensor) -> Result<Tensor> {
    in_order(tensor, &Vec::from_iter(0..tensor.dim()))
}
