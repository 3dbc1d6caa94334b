//! What L-BFGS keeps of its earlier moves, and the direction that follows from them.

use std::sync::Arc;

use sconce_core::{DType, Device, Result, Tensor};
use sconce_io::Value;

use crate::optim::settings::{self, Settings, entry, unfit};

#[inline]
pub fn scalar(x: Tensor) -> Result<f64> {
    x.to(Device::Cpu)?.to(DType::F64)?.item()
}

/// One move of all the parameters, as a vector, and what that changed their gradient by.
#[derive(Debug)]
struct Pair {
    step: Tensor,
    change: Tensor,
    /// 1 over their dot product.
    weight: f64,
}

/// How things stand after a move. Its tensors are never written to.
#[derive(Debug)]
pub struct Memory {
    pub direction: Tensor,
    pub length: f64,
    /// The gradient from before the move.
    pub grad: Tensor,
    pub loss: f64,
    /// The oldest comes first.
    pairs: Vec<Arc<Pair>>,
    /// What stands for the inverse Hessian where the pairs say nothing.
    scale: f64,
}

impl Memory {
    /// The next move, from a point with this gradient. It keeps up to `room` pairs.
    #[inline]
    pub fn next(
        earlier: Option<&Self>,
        grad: &Tensor,
        loss: f64,
        lr: f64,
        room: usize,
    ) -> Result<Self> {
        let mut next = Self {
            direction: grad.neg()?,
            length: lr,
            grad: grad.shallow_clone(),
            loss,
            pairs: Vec::new(),
            scale: 1.,
        };
        let Some(earlier) = earlier else {
            next.length *= scalar(grad.abs()?.sum()?)?.recip().min(1.);
            return Ok(next);
        };
        (next.pairs, next.scale) = (earlier.pairs.clone(), earlier.scale);
        let (step, change) = (
            earlier.direction.mul_scalar(earlier.length)?,
            grad.sub(&earlier.grad)?,
        );
        let curvature = scalar(step.dot(&change)?)?;
        if curvature > 1e-10 {
            next.scale = curvature / scalar(change.dot(&change)?)?;
            next.pairs.push(Arc::new(Pair {
                step,
                change,
                weight: curvature.recip(),
            }));
            next.pairs.drain(..next.pairs.len().saturating_sub(room));
        }

        // Nocedal and Wright, algorithm 7.4.
        let (direction, mut shares) = (&mut next.direction, Vec::new());
        for pair in next.pairs.iter().rev() {
            let share = pair.weight * scalar(pair.step.dot(direction)?)?;
            direction.add_with_(&pair.change, |o| o.alpha(-share))?;
            shares.push(share);
        }
        direction.mul_scalar_(next.scale)?;
        for (pair, share) in next.pairs.iter().zip(shares.into_iter().rev()) {
            let covered = pair.weight * scalar(pair.change.dot(direction)?)?;
            direction.add_with_(&pair.step, |o| o.alpha(share - covered))?;
        }
        Ok(next)
    }

    #[inline]
    pub fn save(&self) -> Vec<(Value, Value)> {
        let each = |part: fn(&Pair) -> Value| Value::list(self.pairs.iter().map(|it| part(it)));
        let entries = [
            ("d", (&self.direction).into()),
            ("t", self.length.into()),
            ("old_dirs", each(|it| (&it.change).into())),
            ("old_stps", each(|it| (&it.step).into())),
            ("ro", each(|it| it.weight.into())),
            ("H_diag", self.scale.into()),
            ("prev_flat_grad", (&self.grad).into()),
            ("prev_loss", self.loss.into()),
        ];
        entries
            .into_iter()
            .map(|(key, value)| (key.into(), value))
            .collect()
    }

    /// `like` is a vector with the length, the dtype and the device of a gradient.
    #[inline]
    pub fn load(saved: &Value, like: &Tensor) -> Result<Self> {
        let vector = |value: &Value| match value.as_tensor().filter(|it| it.shape() == like.shape())
        {
            Some(tensor) => tensor
                .detach()?
                .to_with((like.device(), like.dtype()), |o| o.copy(true)),
            None => Err(unfit(
                "LBFGS",
                format!(
                    "it has {value:?} where a tensor of shape {} is due",
                    like.shape()
                ),
            )),
        };
        let (mut length, mut loss, mut scale, mut weights) = (0., 0., 0., Vec::new());
        let numbers: Settings = vec![
            ("t", &mut length),
            ("prev_loss", &mut loss),
            ("H_diag", &mut scale),
            ("ro", &mut weights),
        ];
        settings::load(numbers, saved, "LBFGS")?;
        let list = |key| {
            let list = entry(saved, key, "LBFGS")?
                .as_slice()
                .filter(|it| it.len() == weights.len());
            list.ok_or_else(|| unfit("LBFGS", format!("`{key}` is not a list as long as `ro`")))
        };
        let pairs = list("old_stps")?
            .iter()
            .zip(list("old_dirs")?)
            .zip(&weights);
        let pairs = pairs.map(|((step, change), &weight)| {
            Ok(Arc::new(Pair {
                step: vector(step)?,
                change: vector(change)?,
                weight,
            }))
        });
        Ok(Self {
            direction: vector(entry(saved, "d", "LBFGS")?)?,
            grad: vector(entry(saved, "prev_flat_grad", "LBFGS")?)?,
            pairs: pairs.collect::<Result<_>>()?,
            length,
            loss,
            scale,
        })
    }
}
