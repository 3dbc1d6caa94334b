//! Spectral normalisation.

use sconce_core::modes::is_in_transform;
use sconce_core::{Result, Tensor, remembered};

use super::{Parametrization, Parametrized, check_nonzero, wrap_dim};
use crate::nn::declare::{check_at_least, check_not_negative};
use crate::nn::functional::normalize_with;
use crate::nn::parameter::WriteLock;
use crate::nn::{Buffer, Fields, Forward, Module, Parameter, Training};

options! {
    /// The options of [`SpectralNorm`].
    pub struct SpectralNormOptions {
        /// The name of the layer's parameter. The default is `weight`.
        name: Option<String> = None => |name: impl Into<String>| Some(name.into()),
        /// How many power iterations each call makes in training. The default is 1.
        n_power_iterations: i64 = 1,
        /// The least norm that a vector is divided by. The default is 1e-12.
        eps: f64 = 1e-12,
        /// The weight's dimension of outputs. The default is 0, or 1 for a transposed convolution.
        dim: Option<i64> = None => |dim: impl Into<Option<i64>>| dim.into(),
    }
}

/// A layer whose weight is divided by its largest singular value, as in a GAN's discriminator.
///
/// That value is estimated from two vectors, which each call in training improves by power iteration.
/// Inside a function transform the improved vectors cannot be stored, so if you train only through
/// transforms, also call the layer once outside them in each step.
///
/// The keys are `parametrizations.weight.original`, and `parametrizations.weight.0._u` and `_v` for the
/// vectors. A load also takes PyTorch's older `weight_orig`, `weight_u` and `weight_v`. The iteration is that of
/// `torch.nn.utils.parametrizations`, so until it converges, training differs from PyTorch's older function.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_nn::nn::{self, Forward};
/// let mut linear = nn::Linear::new_with(2, 2, |o| o.bias(false))?;
/// linear.weight.assign(&Tensor::new([[4f32, 0.], [0., 1.]])?)?;
/// let y = nn::SpectralNorm::new(linear)?.forward(&Tensor::ones([2])?)?;
/// assert!(y.allclose(&Tensor::new([1f32, 0.25])?)?);
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "spectral_norm")]
pub struct SpectralNorm<M>(Parametrized<M, PowerMethod>);

impl<M: Module + Clone> SpectralNorm<M> {
    plain_new!(layer: M);

    /// Like [`new`](Self::new), with a closure that sets the options.
    ///
    /// The layer's parameter becomes the original, and keeps its ties.
    ///
    /// # Errors
    /// If the layer lacks the parameter, or that lacks the dimension or is all zeros.
    pub fn new_with(
        layer: M,
        options: impl FnOnce(SpectralNormOptions) -> SpectralNormOptions,
    ) -> Result<Self> {
        let mut o = options(SpectralNormOptions::default());
        let name = o.name.take().unwrap_or_else(|| "weight".into());
        let make = |weight: &Tensor, output_dim| PowerMethod::new(weight, output_dim, &o);
        Parametrized::new(layer, name, make).map(Self)
    }
}

generic_wrapper!(SpectralNorm);

/// The iterations that a new layer makes, besides those of one call.
const FIRST_ITERATIONS: i64 = 15;

#[derive(Clone, Debug)]
struct PowerMethod {
    /// The left and the right singular vector. A weight of one dimension needs none.
    vectors: Option<[Buffer; 2]>,
    iterations: i64,
    eps: f64,
    dim: i64,
    training: Training,
    lock: WriteLock,
}

impl PowerMethod {
    #[inline]
    fn new(weight: &Tensor, output_dim: i64, o: &SpectralNormOptions) -> Result<Self> {
        check_at_least("n_power_iterations", o.n_power_iterations, 1)?;
        check_not_negative("eps", o.eps)?;
        let default = if weight.dim() > 1 { output_dim } else { 0 };
        let dim = wrap_dim(o.dim.unwrap_or(default), weight)?;
        check_nonzero(weight, "the weight", || weight.any())?;
        let mut others = weight.shape().to_vec();
        let rows = others.remove(dim as usize);
        // Under `skip_init` these stand in for the drawn ones. Iterating from zeros would never leave them.
        let unit = |size: i64| weight.new_full([size], (size.max(1) as f64).sqrt().recip());
        let vectors = match weight.dim() {
            1 => None,
            _ => Some([unit(rows)?, unit(others.iter().product())?].map(Buffer::new)),
        };
        Ok(Self {
            vectors,
            iterations: o.n_power_iterations,
            eps: o.eps,
            dim,
            training: Training::default(),
            lock: WriteLock::default(),
        })
    }

    /// The weight with a row for each output.
    #[inline]
    fn matrix(&self, weight: &Tensor) -> Result<Tensor> {
        match self.dim {
            0 => weight.flatten(1, -1),
            dim => weight.movedim(dim, 0)?.flatten(1, -1),
        }
    }

    #[inline]
    fn normalize(&self, vector: &Tensor) -> Result<Tensor> {
        normalize_with(vector, |o| o.dim(0).eps(self.eps))
    }

    /// Both vectors after `count` iterations from `v`, and at least one. They have no gradient.
    #[inline]
    fn iterate(&self, matrix: &Tensor, v: &Tensor, count: i64) -> Result<[Tensor; 2]> {
        let matrix = matrix.detach()?;
        let adjoint = matrix.t()?.conj()?;
        let step = |v: &Tensor| {
            let u = self.normalize(&matrix.mv(v)?)?;
            let v = self.normalize(&adjoint.mv(&u)?)?;
            Ok([u, v])
        };
        (1..count).try_fold(step(v)?, |[_, v], _| step(&v))
    }

    #[inline]
    fn divide(&self, weight: &Tensor, iterates: bool) -> Result<Tensor> {
        let Some([stored_u, stored_v]) = &self.vectors else {
            return self.normalize(weight);
        };
        let matrix = self.matrix(weight)?;
        // The graph gets vectors of its own, since a second call may write the stored ones before the backward pass.
        let vectors = remembered(|| {
            let _pair = self.training.get().then(|| self.lock.hold());
            if iterates {
                let [u, v] = self.iterate(&matrix, stored_v, self.iterations)?;
                if !is_in_transform() {
                    stored_u.write(&u)?;
                    stored_v.write(&v)?;
                }
                Ok(vec![u, v])
            } else {
                Ok(vec![stored_u.try_clone()?, stored_v.try_clone()?])
            }
        })?;
        weight.div(&vectors[0].vdot(&matrix.mv(&vectors[1])?)?)
    }
}

impl Module for PowerMethod {
    #[inline]
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        if let Some([u, v]) = &self.vectors {
            fields.add("_u", u);
            fields.add("_v", v);
        }
        fields.add("training", &self.training);
    }
}

impl Parametrization for PowerMethod {
    const SPELLINGS: &[(&str, &str)] = &[("original", "_orig"), ("0._u", "_u"), ("0._v", "_v")];

    #[inline]
    fn list<'a>(&'a self, original: &'a Parameter, fields: &mut Fields<'a>) {
        fields.add("original", original);
        fields.add("0", self);
    }

    #[inline]
    fn weight(&self, original: &Tensor) -> Result<Tensor> {
        self.divide(original, false)
    }

    #[inline]
    fn weight_for_call(&self, original: &Tensor) -> Result<Tensor> {
        self.divide(original, self.training.get())
    }

    #[inline]
    fn derived(&self) -> Vec<&Tensor> {
        self.vectors.iter().flatten().map(|it| &**it).collect()
    }

    #[inline]
    fn derive(&self, original: &Tensor) -> Result<Vec<Tensor>> {
        let Some([u, v]) = &self.vectors else {
            return Ok(Vec::new());
        };
        // No iteration reads `u`, but PyTorch draws it, and later draws under one seed must agree.
        let (_, v) = (u.randn_like()?, self.normalize(&v.randn_like()?)?);
        let count = self.iterations.saturating_add(FIRST_ITERATIONS);
        Ok(self.iterate(&self.matrix(original)?, &v, count)?.into())
    }
}
