//! Finds a step length that meets the strong Wolfe conditions: Nocedal and Wright, algorithms 3.5 and 3.6.

use sconce_core::{Result, Tensor};

/// The share of the first slope's promise that a step must keep.
const DECREASE: f64 = 1e-4;
/// The share of the first slope that may be left.
const CURVATURE: f64 = 0.9;
/// A range that changes no parameter by more than this is not narrowed further.
const FINEST: f64 = 1e-9;

/// The function at one length of the step.
pub struct Probe {
    pub length: f64,
    pub loss: f64,
    pub slope: f64,
    pub grad: Tensor,
}

impl Probe {
    #[inline]
    fn share(&self) -> Self {
        Self {
            grad: self.grad.shallow_clone(),
            ..*self
        }
    }

    /// Where the cubic through two probes is lowest within the bounds, or else their middle.
    #[inline]
    fn lowest(&self, other: &Self, [least, most]: [f64; 2]) -> f64 {
        let span = other.length - self.length;
        let bend = self.slope + other.slope - 3. * (other.loss - self.loss) / span;
        let root = (bend * bend - self.slope * other.slope)
            .sqrt()
            .copysign(span);
        let lowest = other.length
            - span * (other.slope + root - bend) / (other.slope - self.slope + 2. * root);
        if lowest.is_nan() {
            (least + most) / 2.
        } else {
            lowest.max(least).min(most)
        }
    }
}

/// Starts from `origin` with a step of `length`, and probes at most `spare` more times.
/// `reach` is the most that a step of length 1 changes a parameter by.
#[inline]
pub fn strong_wolfe(
    origin: &Probe,
    length: f64,
    reach: f64,
    spare: usize,
    probe: &mut dyn FnMut(f64) -> Result<Probe>,
) -> Result<Probe> {
    // NaN is too high.
    let descends = |it: &Probe| it.loss <= origin.loss + DECREASE * it.length * origin.slope;
    let is_flat = |it: &Probe| it.slope.abs() <= -CURVATURE * origin.slope;

    // Longer steps, until a minimum lies between the last two.
    let (mut earlier, mut latest, mut used) = (origin.share(), probe(length)?, 0);
    loop {
        if used == spare {
            return Ok(if latest.loss < origin.loss {
                latest
            } else {
                origin.share()
            });
        } else if !descends(&latest) || (used > 1 && latest.loss >= earlier.loss) {
            break;
        } else if is_flat(&latest) {
            return Ok(latest);
        } else if latest.slope >= 0. {
            break;
        }
        let bounds = [
            latest.length + (latest.length - earlier.length) / 100.,
            latest.length * 10.,
        ];
        let next = probe(earlier.lowest(&latest, bounds))?;
        (earlier, latest, used) = (latest, next, used + 1);
    }

    let ordered = |a: Probe, b: Probe| if b.loss < a.loss { (b, a) } else { (a, b) };
    let ((mut best, mut other), mut was_near_end) = (ordered(earlier, latest), false);
    for _ in used..spare {
        let [least, most] = [best.length.min(other.length), best.length.max(other.length)];
        if (most - least) * reach < FINEST {
            break;
        }
        // Two probes in a row near an end would hardly narrow the range.
        let (mut length, margin) = (best.lowest(&other, [least, most]), (most - least) / 10.);
        let inner = length.max(least + margin).min(most - margin);
        if was_near_end || length <= least || length >= most {
            length = inner;
        }
        was_near_end = length != inner;

        let next = probe(length)?;
        (best, other) = if !descends(&next) || next.loss >= best.loss {
            ordered(best, next)
        } else if is_flat(&next) {
            return Ok(next);
        } else if next.slope * (other.length - best.length) >= 0. {
            (next, best)
        } else {
            (next, other)
        };
    }
    Ok(best)
}
