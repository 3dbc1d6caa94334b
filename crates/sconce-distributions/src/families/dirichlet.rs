//! The Dirichlet distribution.

use sconce_core::autograd::{BackwardContext, ForwardContext, Function};
use sconce_core::modes::is_in_transform;
use sconce_core::trace::is_tracing;
use sconce_core::{DType, Device, Result, Shape, Tensor, internal, is_grad_enabled};

use super::{describe, parameters};
use crate::distribution::Distribution;
use crate::internals::Internals;
use crate::kl::Family;
use crate::math::xlogy;
use crate::precision::cast;
use crate::range::Range;
use crate::spec::{Spec, expanded, joined};
use crate::support::Support;

/// The Dirichlet distribution, of vectors of probabilities.
#[derive(Debug)]
pub struct Dirichlet {
    spec: Spec,
    concentration: Tensor,
}

impl Dirichlet {
    /// Takes positive concentrations, whose last dimension is the event.
    #[inline]
    pub fn new(concentration: &Tensor) -> Result<Self> {
        let parameter = ("concentration", concentration, Range::POSITIVE);
        let (spec, concentration, length) = Spec::of_vectors("Dirichlet", parameter)?;
        Ok(Self::unchecked(spec, concentration, length))
    }

    #[inline]
    pub(crate) fn unchecked(mut spec: Spec, concentration: Tensor, length: i64) -> Self {
        spec.event = Shape::from([length]);
        Self {
            spec,
            concentration,
        }
    }

    parameters! {
        /// The weight of each element, often called alpha.
        concentration;
    }

    /// The logarithm of the multivariate beta function.
    #[inline]
    fn log_normalizer(&self) -> Result<Tensor> {
        let parts = self.concentration.lgamma()?.sum_dim(-1)?;
        parts.sub(&self.concentration.sum_dim(-1)?.lgamma()?)
    }

    #[inline]
    pub(crate) fn log_density(&self, value: &Tensor) -> Result<Tensor> {
        let powers = xlogy(&self.concentration.sub_scalar(1)?, value)?;
        powers.sum_dim(-1)?.sub(&self.log_normalizer()?)
    }

    /// The mean logarithm of each element.
    #[inline]
    pub(crate) fn mean_log(&self) -> Result<Tensor> {
        let alpha = &self.concentration;
        alpha.digamma()?.sub(&total(alpha)?.digamma()?)
    }

    /// The mean of `log_prob` under any distribution with these mean logarithms.
    #[inline]
    pub(crate) fn mean_log_prob(&self, mean_log: &Tensor) -> Result<Tensor> {
        let powers = self.concentration.sub_scalar(1)?.mul(mean_log)?;
        powers.sum_dim(-1)?.sub(&self.log_normalizer()?)
    }
}

#[inline]
fn total(vectors: &Tensor) -> Result<Tensor> {
    vectors.sum_dim_with(-1, |o| o.keepdim(true))
}

impl Distribution for Dirichlet {}

impl Internals for Dirichlet {
    describe!(Dirichlet, |_| Support::Simplex);

    #[inline]
    fn compute_log_prob(&self, value: &Tensor) -> Result<Tensor> {
        self.log_density(&self.checked(value)?)
    }

    #[inline]
    fn compute_entropy(&self) -> Result<Tensor> {
        self.mean_log_prob(&self.mean_log()?)?.neg()
    }

    #[inline]
    fn compute_mean(&self) -> Result<Tensor> {
        self.concentration.div(&total(&self.concentration)?)
    }

    #[inline]
    fn compute_variance(&self) -> Result<Tensor> {
        let total = total(&self.concentration)?;
        let rest = total.sub(&self.concentration)?.div(&total)?;
        self.mean()?.mul(&rest)?.div(&total.add_scalar(1)?)
    }

    #[inline]
    fn draw(&self, batch: &[i64]) -> Result<Tensor> {
        let concentration = expanded(&self.concentration, &joined(batch, &self.spec.event))?;
        if is_in_transform() || is_tracing() {
            return normalized_gammas(&concentration);
        }
        if !is_grad_enabled() || !concentration.requires_grad() {
            return concentration.sample_dirichlet();
        }
        Ok(Draw.apply([&concentration])?.swap_remove(0))
    }

    #[inline]
    fn kl(&self, q: Family<'_>) -> Result<Option<Tensor>> {
        let Family::Dirichlet(q) = q else {
            return Ok(None);
        };
        (self.spec).check_same_length(self.spec.event[0], q.spec.event[0])?;
        let powers = (self.concentration.sub(&q.concentration)?).mul(&self.mean_log()?)?;
        let constants = q.log_normalizer()?.sub(&self.log_normalizer()?)?;
        powers.sum_dim(-1)?.add(&constants).map(Some)
    }
}

/// A draw whose gradient is that of the gamma sampler. It serves where a `Function` cannot, and is noisier.
#[inline]
fn normalized_gammas(concentration: &Tensor) -> Result<Tensor> {
    let dtype = concentration.dtype();
    // In float32, the draws for small concentrations would often all underflow.
    let wide = if concentration.device() == Device::Mps {
        dtype
    } else {
        DType::F64
    };
    let gammas = cast(concentration, wide)?.standard_gamma()?;
    Support::Simplex.rounded(&gammas.div(&total(&gammas)?)?, dtype)
}

/// `sample_dirichlet`, to which libtorch attaches no gradient.
struct Draw;

impl Function for Draw {
    #[inline]
    fn forward(&mut self, context: &mut ForwardContext, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        let sample = inputs[0].sample_dirichlet()?;
        context.save_for_backward([&inputs[0], &sample]);
        Ok(vec![sample])
    }

    #[inline]
    fn backward(&self, context: &BackwardContext, grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        let (alpha, sample) = (&context.saved_tensors()[0], &context.saved_tensors()[1]);
        let sum = total(alpha)?.expand_as(alpha)?;
        // SAFETY: the op works element by element, and its arguments have one shape and one dtype.
        let speed = unsafe { internal::_dirichlet_grad(sample, alpha, &sum) }?;
        // A greater concentration moves the sample straight towards its corner of the simplex.
        let towards_corner = grads[0].sub(&total(&grads[0].mul(sample)?)?)?;
        Ok(vec![Some(speed.mul(&towards_corner)?)])
    }
}
