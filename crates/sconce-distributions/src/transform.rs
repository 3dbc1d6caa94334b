//! Invertible maps of each element.

use std::f64::consts::LN_2;
use std::sync::Arc;

use sconce_core::modes::is_in_transform;
use sconce_core::trace::is_tracing;
use sconce_core::{DType, Result, Tensor};

use crate::precision::{above_zero, below_one, is_half};
use crate::range::{Range, all_true};
use crate::spec::Spec;

/// An invertible map of each element, for a [`TransformedDistribution`](crate::TransformedDistribution).
///
/// A clone shares the parameters.
#[derive(Clone, Debug)]
pub struct Transform(Map);

#[derive(Clone, Debug)]
enum Map {
    Tanh,
    Exp,
    Affine {
        /// Clones share it, which shows that they are one map.
        given: Arc<Spec>,
        loc: Arc<Tensor>,
        scale: Arc<Tensor>,
    },
}

impl Transform {
    /// `tanh(x)`, which squashes the real numbers into -1 to 1.
    #[doc(alias = "TanhTransform")]
    #[inline]
    pub fn tanh() -> Self {
        Self(Map::Tanh)
    }

    /// `exp(x)`. A result that would underflow to 0 is the least normal number instead.
    #[doc(alias = "ExpTransform")]
    #[inline]
    pub fn exp() -> Self {
        Self(Map::Exp)
    }

    /// `loc + scale * x`, for a `scale` that is not 0.
    #[doc(alias = "AffineTransform")]
    #[inline]
    pub fn affine(loc: &Tensor, scale: &Tensor) -> Result<Self> {
        let parameters = [("loc", loc, Range::FINITE), ("scale", scale, Range::FINITE)];
        let (spec, [loc, scale]) = Spec::elementwise("Transform::affine", parameters)?;
        spec.require("scale", "not be 0", all_true(&scale.ne_scalar(0)?)?)?;
        let (given, loc, scale) = (spec.into(), loc.into(), scale.into());
        Ok(Self(Map::Affine { given, loc, scale }))
    }

    /// Gives the parameters the dtype and the device of a distribution, whose batch they may grow.
    #[inline]
    pub(crate) fn fit(&mut self, spec: &mut Spec) -> Result<()> {
        let Map::Affine { given, loc, scale } = &mut self.0 else {
            return Ok(());
        };
        let shape = loc.shape();
        let (batch, event) = shape.split_at(shape.len().saturating_sub(spec.event.len()));
        let mut sizes = event.iter().rev().zip(spec.event.iter().rev());
        let fits = sizes.all(|(&size, &wanted)| size == 1 || size == wanted);
        spec.require("transforms", "keep the event shape", fits)?;
        spec.grow_batch("transforms", batch)?;
        spec.copied.extend_from_slice(&given.copied);
        *loc = spec.adopt("loc", loc)?.into();
        *scale = spec.adopt("scale", scale)?.into();
        Ok(())
    }

    #[inline]
    pub(crate) fn forward(&self, x: &Tensor) -> Result<Tensor> {
        match &self.0 {
            Map::Tanh => x.tanh(),
            Map::Exp => x.exp()?.clamp_min(above_zero(x.dtype())?),
            Map::Affine { loc, scale, .. } => loc.add(&scale.mul(x)?),
        }
    }

    /// `rounded_to` is the dtype that `y` had, which says how early tanh reaches 1.
    #[inline]
    pub(crate) fn inverse(&self, y: &Tensor, rounded_to: DType) -> Result<Tensor> {
        match &self.0 {
            Map::Tanh => {
                let limit = match is_half(rounded_to) || rounded_to == DType::F32 {
                    true => below_one(rounded_to),
                    false => below_one(y.dtype()),
                }?;
                y.clamp(-limit, limit)?.atanh()
            }
            Map::Exp => y.log(),
            Map::Affine { loc, scale, .. } => y.sub(loc)?.div(scale),
        }
    }

    /// The logarithm of the size of the derivative at `x`, in the shape of the map's result.
    #[inline]
    pub(crate) fn log_slope(&self, x: &Tensor) -> Result<Tensor> {
        match &self.0 {
            // The slope is 4 * sigmoid(2x) * sigmoid(-2x), and the two logarithms differ by 2x.
            Map::Tanh => {
                let half = x.mul_scalar(2)?.log_sigmoid()?.sub(x)?;
                half.add_scalar(LN_2)?.mul_scalar(2)
            }
            Map::Exp => Ok(x.shallow_clone()),
            Map::Affine { scale, .. } => scale.abs()?.log()?.add(&x.zeros_like()?),
        }
    }

    #[inline]
    pub(crate) fn equals(&self, other: &Self) -> Result<bool> {
        Ok(match (&self.0, &other.0) {
            (Map::Tanh, Map::Tanh) | (Map::Exp, Map::Exp) => true,
            (Map::Affine { given: a, .. }, Map::Affine { given: b, .. }) if Arc::ptr_eq(a, b) => {
                true
            }
            (
                Map::Affine {
                    loc: a, scale: b, ..
                },
                Map::Affine { loc, scale, .. },
            ) => {
                // The divergence depends on a difference between them, so it must be unable to arise.
                let is_learned = [a, b, loc, scale].iter().any(|it| it.requires_grad());
                !(is_learned || is_tracing() || is_in_transform())
                    && all_true(&a.eq(loc)?.logical_and(&b.eq(scale)?)?)?
            }
            _ => false,
        })
    }
}
