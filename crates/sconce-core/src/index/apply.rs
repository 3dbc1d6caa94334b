//! Reads and writes through a subscript.

use super::parts::{Index, Indices, Part};
use crate::args::Sealed;
use crate::call::must_form;
use crate::{DType, Device, Error, ErrorKind, Result, Scalar, Tensor};

/// What [`Tensor::set`] writes: a tensor, a reference to one, or a number.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be written into a tensor",
    note = "pass a number or a tensor"
)]
pub trait Assignable: Sealed {
    /// `dtype` is that of the tensor that is written to.
    #[doc(hidden)]
    fn into_value(self, dtype: DType) -> Result<Tensor>;
}

impl Assignable for Tensor {
    fn into_value(self, _: DType) -> Result<Tensor> {
        Ok(self)
    }
}

impl Assignable for &Tensor {
    fn into_value(self, _: DType) -> Result<Tensor> {
        Ok(self.shallow_clone())
    }
}

impl<S: Into<Scalar> + Sealed> Assignable for S {
    fn into_value(self, dtype: DType) -> Result<Tensor> {
        let dtype = if dtype.is_quantized() {
            DType::F32
        } else {
            dtype
        };
        Tensor::scalar_tensor_with(self, |o| o.dtype(dtype).device(Device::Cpu))
    }
}

/// # Subscripts
impl Tensor {
    /// Python's `self[indices]`, as in `x.i((.., -1))`. The module [`index`](crate::index) lists
    /// what a subscript can hold.
    ///
    /// Positions and ranges give a view. A mask, a list or a tensor of positions gives a copy.
    ///
    /// ```
    /// let x = Tensor::new([[1i64, 2], [3, 4]])?;
    /// assert_eq!(x.i((.., -1))?.to_vec::<i64>()?, [2, 4]);
    /// ```
    #[doc(alias = "__getitem__")]
    pub fn i(&self, indices: impl Indices) -> Result<Tensor> {
        read(self, indices.parts().as_ref())
    }
    must_form!(must_i = i(&self, indices: impl Indices) -> Tensor);

    /// Python's `self[indices] = value`, for a number or a tensor that broadcasts to the selection.
    ///
    /// ```
    /// let mut x = Tensor::new([[1i64, 2], [3, 4]])?;
    /// x.set((.., 0), 0)?;
    /// assert_eq!(x.to_vec::<i64>()?, [0, 2, 0, 4]);
    /// ```
    #[doc(alias = "__setitem__")]
    pub fn set(&mut self, indices: impl Indices, value: impl Assignable) -> Result<()> {
        let value = value.into_value(self.dtype())?;
        write(self, indices.parts().as_ref(), value)
    }
    must_form!(must_set = set(&mut self, indices: impl Indices, value: impl Assignable));
}

fn read(tensor: &Tensor, parts: &[Index]) -> Result<Tensor> {
    let Selection { view, picks, .. } = Selection::of(tensor, parts)?;
    if !picks.is_empty() {
        view.index(&picks)
    } else if view.handle() == tensor.handle() {
        view.alias()
    } else {
        Ok(view)
    }
}

fn write(tensor: &Tensor, parts: &[Index], mut value: Tensor) -> Result<()> {
    let Selection {
        mut view, picks, ..
    } = Selection::of(tensor, parts)?;
    if picks.is_empty() && value.dim() == 0 && value.device() == Device::Cpu && view.dim() > 0 {
        return view.fill_tensor_(&value).map(drop);
    }
    // Unlike broadcasting, assignment ignores leading dimensions of size 1.
    let shape = value.shape();
    let ones = shape.iter().take_while(|&&size| size == 1).count();
    if ones > 0 {
        value = value.view(&shape[ones..])?;
    }
    if picks.is_empty() {
        view.copy_(&value).map(drop)
    } else {
        view.index_put_(&picks, &value).map(drop)
    }
}

/// A subscript, split into the view that its positions and ranges make and the tensors that then
/// pick from that view.
struct Selection {
    view: Tensor,
    /// `None` takes a whole dimension.
    picks: Vec<Option<Tensor>>,
    /// The dimension of `view` that the next part applies to.
    dim: i64,
    /// The dimensions that `picks` covers. A mask covers as many as it has.
    covered: i64,
}

impl Selection {
    fn of(tensor: &Tensor, parts: &[Index]) -> Result<Self> {
        let (dims, used) = (tensor.dim(), parts.iter().map(dims_used).sum::<i64>());
        if used > dims {
            let shape = tensor.shape();
            return Err(index_error(format!(
                "too many indices: they take {used} dimensions, but the shape is {shape}"
            )));
        }
        let mut selection = Self {
            view: tensor.shallow_clone(),
            picks: Vec::new(),
            dim: 0,
            covered: 0,
        };
        let (mut left_out, mut source_dim) = (Some(dims - used), 0);
        for part in parts {
            if let Part::Ellipsis = part.0 {
                let count = (left_out.take()).ok_or_else(|| {
                    index_error("a subscript can have only one `Ellipsis`".into())
                })?;
                selection.dim += count;
                source_dim += count;
            }
            selection.apply(&part.0, source_dim)?;
            source_dim += dims_used(part);
        }
        Ok(selection)
    }

    fn apply(&mut self, part: &Part, source_dim: i64) -> Result<()> {
        match part {
            Part::Ellipsis => {}
            &Part::At(at) => {
                let size = self.size();
                if size >= 0 && !(-size..size).contains(&at) {
                    return Err(index_error(format!(
                        "index {at} is out of bounds for dimension {source_dim} with size {size}"
                    )));
                }
                self.view = self.view.select(self.dim, at)?;
            }
            Part::Slice(None, None, 1) => self.dim += 1,
            &Part::Slice(start, end, step) => {
                if step <= 0 {
                    let message = format!("the step must be positive, not {step}; see `flip`");
                    return Err(Error::new(ErrorKind::Value, message));
                }
                // libtorch's arithmetic overflows near the ends of `i64`. No size comes close.
                const FAR: i64 = 1 << 61;
                let [start, end] = [start, end].map(|bound| bound.map(|at| at.clamp(-FAR, FAR)));
                let step = step.min(self.size().max(1));
                self.view = self
                    .view
                    .slice_with(self.dim, start, end, |o| o.step(step))?;
                self.dim += 1;
            }
            Part::NewAxis => {
                self.view = self.view.unsqueeze(self.dim)?;
                self.dim += 1;
            }
            &Part::Flag(flag) => {
                self.view = self.view.unsqueeze(self.dim)?;
                self.pick(Tensor::from_slice(&[0i64][..flag.into()])?);
            }
            Part::Positions(positions) => self.pick(Tensor::from_slice(positions)?),
            Part::Mask(mask) => self.pick(Tensor::from_slice(mask)?),
            Part::Tensor(tensor) => match single(tensor)? {
                Some(part) => self.apply(&part, source_dim)?,
                None => self.pick(tensor.shallow_clone()),
            },
        }
        Ok(())
    }

    /// The size of the next dimension, or -1 if that is ragged or another thread has removed it.
    fn size(&self) -> i64 {
        let shape = self.view.shape();
        shape.get(self.dim as usize).copied().unwrap_or(-1)
    }

    fn pick(&mut self, tensor: Tensor) {
        self.picks.extend((self.covered..self.dim).map(|_| None));
        self.dim += tensor_dims_used(&tensor);
        self.covered = self.dim;
        self.picks.push(Some(tensor));
    }
}

/// The number or flag that a tensor with no dimensions stands for.
fn single(tensor: &Tensor) -> Result<Option<Part>> {
    if tensor.dim() > 0 {
        return Ok(None);
    }
    Ok(match tensor.item_scalar()? {
        Scalar::Bool(flag) => Some(Part::Flag(flag)),
        Scalar::Int(flag) if is_mask(tensor) => Some(Part::Flag(flag != 0)),
        Scalar::Int(at) => Some(Part::At(at)),
        _ => None,
    })
}

fn dims_used(part: &Index) -> i64 {
    match &part.0 {
        Part::NewAxis | Part::Ellipsis | Part::Flag(_) => 0,
        Part::At(_) | Part::Slice(..) | Part::Positions(_) | Part::Mask(_) => 1,
        Part::Tensor(tensor) => tensor_dims_used(tensor),
    }
}

fn tensor_dims_used(tensor: &Tensor) -> i64 {
    if is_mask(tensor) { tensor.dim() } else { 1 }
}

fn is_mask(tensor: &Tensor) -> bool {
    matches!(tensor.dtype(), DType::Bool | DType::U8)
}

fn index_error(message: String) -> Error {
    Error::new(ErrorKind::Index, message)
}
