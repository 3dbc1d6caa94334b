//! The name, shapes, dtype and device of a distribution, and the checks of its parameters.

use std::sync::Arc;

use sconce_core::lineage::version;
use sconce_core::{DType, Device, Error, ErrorKind, Result, Shape, Tensor, default_dtype};

use crate::precision::{cast, is_half, widened};
use crate::range::Range;

/// A parameter's name, its tensor and the range of its elements.
pub type Parameter<'a> = (&'static str, &'a Tensor, Range);

/// What every distribution knows of itself, apart from the values of its parameters.
#[derive(Clone, Debug)]
pub struct Spec {
    pub(crate) name: &'static str,
    pub(crate) batch: Shape,
    pub(crate) event: Shape,
    /// The dtype of the parameters as they were given, and of continuous samples.
    pub(crate) dtype: DType,
    pub(crate) device: Device,
    pub(crate) copied: Vec<Arc<Copied>>,
}

/// A parameter with a gradient, from which the distribution has computed what it keeps.
#[derive(Debug)]
pub struct Copied {
    name: &'static str,
    tensor: Tensor,
    version: i64,
}

impl Spec {
    /// Checks the parameters, and finds their common dtype and device. Both shapes start empty.
    #[inline]
    pub(crate) fn new(name: &'static str, parameters: &[Parameter<'_>]) -> Result<Self> {
        let mut spec = Self {
            name,
            batch: Shape::default(),
            event: Shape::default(),
            dtype: DType::F32,
            device: Device::Cpu,
            copied: Vec::new(),
        };
        // As in arithmetic, a float with dimensions decides before one without.
        let mut common: Option<(bool, DType)> = None;
        for &(name, tensor, range) in parameters {
            spec.check_dtype(name, tensor)?;
            spec.check(name, tensor, range)?;
            if spec.device == Device::Cpu {
                spec.device = tensor.device();
            }
            let (has_dims, dtype) = (tensor.dim() > 0, tensor.dtype());
            common = match common {
                _ if !dtype.is_floating_point() => common,
                Some((true, _)) if !has_dims => common,
                Some((had_dims, other)) if had_dims == has_dims && other != dtype => {
                    Some((has_dims, Tensor::promote_types(dtype, other)?))
                }
                _ => Some((has_dims, dtype)),
            };
        }
        spec.dtype = match common {
            Some((_, dtype)) => dtype,
            None => default_dtype(),
        };
        Ok(spec)
    }

    /// For a family of single numbers: also adopts the parameters, and broadcasts them.
    #[inline]
    pub(crate) fn elementwise<const N: usize>(
        name: &'static str,
        parameters: [Parameter<'_>; N],
    ) -> Result<(Self, [Tensor; N])> {
        let mut spec = Self::new(name, &parameters)?;
        for (name, tensor, _) in parameters {
            spec.grow_batch(name, &tensor.shape())?;
        }
        let mut tensors = parameters.map(|(_, tensor, _)| tensor.shallow_clone());
        for (tensor, (name, ..)) in tensors.iter_mut().zip(parameters) {
            *tensor = expanded(&spec.adopt(name, tensor)?, &spec.batch)?;
        }
        Ok((spec, tensors))
    }

    /// For a family with one vector for each distribution: also adopts it, and gives its length.
    #[inline]
    pub(crate) fn of_vectors(
        name: &'static str,
        parameter: Parameter<'_>,
    ) -> Result<(Self, Tensor, i64)> {
        let mut spec = Self::new(name, &[parameter])?;
        let (name, tensor, _) = parameter;
        let length = spec.grow_batch_by_vectors(name, tensor)?;
        let tensor = spec.adopt(name, tensor)?;
        Ok((spec, tensor, length))
    }

    /// A parameter in the dtype to compute in, and on the common device.
    #[inline]
    pub(crate) fn adopt(&mut self, name: &'static str, tensor: &Tensor) -> Result<Tensor> {
        if tensor.dtype() != self.working_dtype() || tensor.device() != self.device {
            self.note_copy(name, tensor);
        }
        let (tensor, device) = (cast(tensor, self.working_dtype())?, self.device);
        match tensor.device() {
            found if found == device => Ok(tensor),
            Device::Cpu if tensor.dim() == 0 => tensor.to(device),
            found => Err(self.invalid(name, &format!("be on {device}, but is on {found}"))),
        }
    }

    /// Notes that the distribution will not follow a change of this parameter.
    #[inline]
    pub(crate) fn note_copy(&mut self, name: &'static str, tensor: &Tensor) {
        if tensor.requires_grad() {
            let (version, tensor) = (version(tensor), tensor.shallow_clone());
            self.copied.push(Arc::new(Copied {
                name,
                tensor,
                version,
            }));
        }
    }

    /// Fails if such a parameter has changed. It would get the gradients of its old values for ever.
    #[inline]
    pub(crate) fn check_copies(&self) -> Result<()> {
        let rule =
            "not change in place while the distribution is in use; make a new one after each step";
        (self.copied.iter())
            .try_for_each(|it| self.require(it.name, rule, version(&it.tensor) == it.version))
    }

    /// Checks a request for samples, and gives the batch shape of all of them.
    #[inline]
    pub(crate) fn batch_of_samples(&self, shape: &[i64]) -> Result<Shape> {
        self.check_copies()?;
        self.require(
            "shape",
            "have no negative size",
            shape.iter().all(|&it| it >= 0),
        )?;
        Ok(joined(shape, &self.batch))
    }

    /// Fails unless `q` has as many categories or elements in an event.
    #[inline]
    pub(crate) fn check_same_length(&self, ours: i64, theirs: i64) -> Result<()> {
        match ours == theirs {
            true => Ok(()),
            false => Err(self.invalid(
                "q",
                &format!("have the same length {ours}, but has {theirs}"),
            )),
        }
    }

    #[inline]
    pub(crate) fn working_dtype(&self) -> DType {
        widened(self.dtype)
    }

    /// Broadcasts the batch shape against that of a parameter.
    #[inline]
    pub(crate) fn grow_batch(&mut self, name: &str, batch: &[i64]) -> Result<()> {
        self.batch = self.broadcast_batch(name, batch)?;
        Ok(())
    }

    /// The same for all but the last dimension of a parameter, whose size is returned.
    #[inline]
    pub(crate) fn grow_batch_by_vectors(&mut self, name: &str, tensor: &Tensor) -> Result<i64> {
        let [ref batch @ .., length @ 1..=i64::MAX] = tensor.shape()[..] else {
            return Err(self.invalid(name, "have a last dimension that is not empty"));
        };
        self.grow_batch(name, batch)?;
        Ok(length)
    }

    #[inline]
    pub(crate) fn broadcast_batch(&self, name: &str, batch: &[i64]) -> Result<Shape> {
        let (mut long, short) = match self.batch.len() < batch.len() {
            true => (Shape::from(batch), &self.batch[..]),
            false => (self.batch.clone(), batch),
        };
        for (size, &other) in long.iter_mut().rev().zip(short.iter().rev()) {
            if *size == 1 {
                *size = other;
            } else if other != 1 && other != *size {
                let ours = &self.batch;
                let rule = format!("broadcast against the batch shape {ours}, but has {batch:?}");
                return Err(self.invalid(name, &rule));
            }
        }
        Ok(long)
    }

    /// Checks the shape of an argument of `log_prob`.
    #[inline]
    pub(crate) fn check_shape(&self, value: &Tensor) -> Result<()> {
        let (shape, event) = (value.shape(), &self.event);
        match shape.strip_suffix(&event[..]) {
            Some(batch) => self.broadcast_batch("value", batch).map(drop),
            None => {
                let rule = format!("end in the event shape {event}, but has the shape {shape}");
                Err(self.invalid("value", &rule))
            }
        }
    }

    #[inline]
    pub(crate) fn check_dtype(&self, name: &str, tensor: &Tensor) -> Result<()> {
        use DType::{Bool, F32, F64, I8, I16, I32, I64, U8};
        match tensor.dtype() {
            F32 | F64 | I64 | I32 | I16 | I8 | U8 | Bool => Ok(()),
            dtype if is_half(dtype) => Ok(()),
            dtype => {
                let rule = format!("be real, in a dtype with arithmetic, but is {dtype}");
                Err(self.invalid(name, &rule).with_kind(ErrorKind::Type))
            }
        }
    }

    /// Checks the range of the elements of an argument.
    #[inline]
    pub(crate) fn check(&self, name: &str, tensor: &Tensor, range: Range) -> Result<()> {
        if range.holds(tensor)? {
            return Ok(());
        }
        Err(match range.outlier(tensor) {
            Ok(Some(found)) => self.invalid(name, &format!("{}, but has {found:?}", range.rule)),
            _ => self.invalid(name, range.rule),
        })
    }

    /// Fails unless an argument keeps a rule that completes the sentence "it must ...".
    #[inline]
    pub(crate) fn require(&self, name: &str, rule: &str, is_kept: bool) -> Result<()> {
        match is_kept {
            true => Ok(()),
            false => Err(self.invalid(name, rule)),
        }
    }

    #[cold]
    #[inline]
    pub(crate) fn invalid(&self, name: &str, rule: &str) -> Error {
        let message = format!("{}: `{name}` must {rule}", self.name);
        Error::new(ErrorKind::Value, message)
    }

    #[cold]
    #[inline]
    pub(crate) fn lacks(&self, what: &str) -> Error {
        let message = format!("{} has no {what}", self.name);
        Error::new(ErrorKind::NotImplemented, message)
    }

    /// Standard normal noise.
    #[inline]
    pub(crate) fn randn(&self, shape: &[i64]) -> Result<Tensor> {
        Tensor::randn_with(shape, |o| o.dtype(self.working_dtype()).device(self.device))
    }

    /// A tensor of one number.
    #[inline]
    pub(crate) fn full(&self, shape: &[i64], number: f64) -> Result<Tensor> {
        Tensor::full_with(shape, number, |o| {
            o.dtype(self.working_dtype()).device(self.device)
        })
    }
}

#[inline]
pub fn joined(first: &[i64], second: &[i64]) -> Shape {
    Shape::from([first, second].concat())
}

/// `expand`, without a node in the graph if there is nothing to do.
#[inline]
pub fn expanded(tensor: &Tensor, shape: &[i64]) -> Result<Tensor> {
    match tensor.shape() == shape {
        true => Ok(tensor.shallow_clone()),
        false => tensor.expand(shape),
    }
}
