//! Limited-memory BFGS.

mod memory;
mod search;

use std::sync::Arc;

use sconce_core::args::IntoTensorList;
use sconce_core::lineage;
use sconce_core::modes::outside_inference_mode;
use sconce_core::{Error, ErrorKind, Layout, Result, Tensor, enable_grad};
use sconce_io::Value;

use super::engine::real;
use super::rule::Options;
use super::settings::{self, entry, unfit};
use super::{Optimizer, ParamGroup};
use crate::nn::load::is_expanded;
use crate::nn::place::identity;
use memory::{Memory, scalar};
use search::{Probe, strong_wolfe};

words! {
    /// How [`LBFGS`] chooses the length of a move.
    pub enum LineSearch {
        /// It takes the learning rate.
        None = None,
        /// It tries lengths until the loss has fallen and its slope has flattened enough, which is more robust.
        StrongWolfe = "strong_wolfe",
    }
}

saved_options! {
    /// The options of [`LBFGS`].
    pub struct LBFGSOptions {
        /// The learning rate. The default is 1.
        lr: f64 = 1.,
        /// The most moves in one step. The default is 20.
        max_iter: usize = 20,
        /// A step ends once it has computed the loss this often. With 0, the default, that is 1.25 times `max_iter`.
        max_eval: usize = 0,
        /// A step ends when no element of the gradient is larger. The default is 1e-7.
        tolerance_grad: f64 = 1e-7,
        /// A step ends when the loss or the parameters change by less. The default is 1e-9.
        tolerance_change: f64 = 1e-9,
        /// How many moves it remembers, each in twice the parameters' memory. The default is 100.
        history_size: usize = 100,
        /// The default is `None`.
        line_search_fn: LineSearch = LineSearch::None,
        /// Climbs the gradient instead of descending it. Off by default.
        maximize: bool = false,
    }
}

impl LBFGSOptions {
    #[inline]
    fn check(&self) -> Result<()> {
        ensure_not_negative!(self: lr, tolerance_grad, tolerance_change);
        ensure!(
            self.max_iter > 0 && self.history_size > 0,
            "`max_iter` and `history_size` must be at least 1"
        );
        Ok(())
    }
}

/// A quasi-Newton method for a smooth loss over all the data. It computes the loss many times in a
/// step, so call [`step_with`](Self::step_with) and not `step`.
#[derive(Debug)]
pub struct LBFGS {
    group: [ParamGroup; 1],
    /// Its `lr` is stale: the group's counts.
    options: LBFGSOptions,
    /// The parameters' keys in their module when it was made, if all had one.
    keys: Option<Vec<Arc<str>>>,
    evaluations: usize,
    moves: usize,
    memory: Option<Memory>,
}

type Loss<'a> = &'a mut dyn FnMut() -> Result<Tensor>;

impl LBFGS {
    /// Optimizes `params`, which have one dtype and one device, with PyTorch's defaults.
    pub fn new(params: impl IntoTensorList) -> Result<Self> {
        Self::new_with(params, |o| o)
    }

    /// [`new`](Self::new) with options, as in `|o| o.line_search_fn(LineSearch::StrongWolfe)`.
    pub fn new_with(
        params: impl IntoTensorList,
        options: impl FnOnce(LBFGSOptions) -> LBFGSOptions,
    ) -> Result<Self> {
        let mut options = options(LBFGSOptions::default());
        options.check()?;
        if options.max_eval == 0 {
            options.max_eval = options.max_iter.saturating_add(options.max_iter / 4);
        }
        let group = [ParamGroup::new(params, options.lr)?];
        let lbfgs = Self {
            keys: lineage::keys(&group[0].params),
            group,
            options,
            evaluations: 0,
            moves: 0,
            memory: None,
        };
        lbfgs.check_params()?;
        Ok(lbfgs)
    }

    fn params(&self) -> &[Tensor] {
        &self.group[0].params
    }

    #[inline]
    fn check_params(&self) -> Result<()> {
        let (params, mut seen) = (self.params(), std::collections::HashSet::new());
        ensure!(!params.is_empty(), "LBFGS was given no parameters");
        for (index, param) in params.iter().enumerate() {
            ensure!(
                seen.insert(identity(param)),
                "parameter {index} was already given to LBFGS, and would be updated twice"
            );
            ensure!(
                param.layout() == Layout::Strided && !is_expanded(param) && !param.is_conj()?,
                "parameter {index} is sparse, expanded or a lazy conjugate, so it cannot be updated"
            );
            ensure!(
                (real(param)?.dtype(), param.device())
                    == (real(&params[0])?.dtype(), params[0].device()),
                "LBFGS needs one dtype and one device, but has {:?} and {param:?}",
                params[0]
            );
        }
        Ok(())
    }

    /// Takes a step of up to `max_iter` moves, and returns the loss from before it.
    ///
    /// Each time that it needs the loss, it clears the gradients, calls `loss` and runs the backward
    /// pass. If that fails, the parameters stay where the last whole move left them.
    pub fn step_with(&mut self, mut loss: impl FnMut() -> Result<Tensor>) -> Result<Tensor> {
        let _update = sconce_core::writes::Update::new(self.params());
        outside_inference_mode(|| self.descend(&mut loss))
    }

    #[inline]
    fn descend(&mut self, loss: Loss<'_>) -> Result<Tensor> {
        self.check_params()?;
        let (o, lr, before) = (self.options.clone(), self.group[0].lr(), self.evaluations);
        let largest = |x: &Tensor| {
            if x.numel() == 0 {
                Ok(0.)
            } else {
                scalar(x.abs()?.max()?)
            }
        };
        let (first, mut here) = self.evaluate(loss)?;
        let is_own = |new: &Tensor| self.params().iter().any(|it| identity(it) == identity(new));
        self.group[0].claim.check(self.params(), is_own)?;
        for iteration in 1..=o.max_iter {
            if largest(&here.grad)? <= o.tolerance_grad {
                break;
            }
            ensure!(
                here.loss.is_finite() && largest(&here.grad)?.is_finite(),
                "LBFGS met a loss or a gradient that is not finite; lower `lr`, or set `line_search_fn`"
            );
            let mut next = Memory::next(
                self.memory.as_ref(),
                &here.grad,
                here.loss,
                lr,
                o.history_size,
            )?;
            (here.length, here.slope) = (0., scalar(here.grad.dot(&next.direction)?)?);
            let (reach, start, descends) = (
                largest(&next.direction)?,
                here.loss,
                here.slope <= -o.tolerance_change,
            );
            if descends && o.line_search_fn == LineSearch::StrongWolfe {
                let spare = o.max_eval.saturating_sub(self.evaluations - before);
                here = strong_wolfe(&here, next.length, reach, spare, &mut |length| {
                    self.probe(&next.direction, length, loss)
                })?;
                next.length = here.length;
            }
            if descends {
                self.shift(&next.direction, next.length)?;
            }
            let moved = reach * next.length;
            (self.memory, self.moves) = (Some(next), self.moves + 1);
            if !descends || iteration == o.max_iter {
                break;
            } else if o.line_search_fn == LineSearch::None {
                here = self.evaluate(loss)?.1;
            }
            let has_settled =
                moved <= o.tolerance_change || (here.loss - start).abs() < o.tolerance_change;
            if has_settled || self.evaluations - before >= o.max_eval {
                break;
            }
        }
        Ok(first)
    }

    /// The loss as it was given, and as it is minimized.
    #[inline]
    fn evaluate(&mut self, loss: Loss<'_>) -> Result<(Tensor, Probe)> {
        self.zero_grad()?;
        let value = enable_grad(loss)?;
        value.backward()?;
        self.evaluations += 1;
        let (value, sign) = (
            value.detach()?,
            if self.options.maximize { -1. } else { 1. },
        );
        let (loss, grad) = (
            sign * scalar(value.shallow_clone())?,
            self.gradient()?.mul_scalar(sign)?,
        );
        Ok((
            value,
            Probe {
                length: 0.,
                slope: 0.,
                loss,
                grad,
            },
        ))
    }

    /// All the gradients as one vector.
    #[inline]
    fn gradient(&self) -> Result<Tensor> {
        let flat = |it: &Tensor| {
            real(
                &it.grad()
                    .map_or_else(|| it.zeros_like(), |it| it.to_dense())?,
            )?
            .reshape([-1])
        };
        Tensor::cat(
            self.params().iter().map(flat).collect::<Result<Vec<_>>>()?,
            0,
        )
    }

    #[inline]
    fn shift(&self, direction: &Tensor, length: f64) -> Result<()> {
        let mut start = 0;
        for param in self.params() {
            let mut param = real(param).inspect(|_| lineage::note_update(param))?;
            let part = direction
                .narrow(0, start, param.numel())?
                .view(param.shape())?;
            start += param.add_with_(&part, |o| o.alpha(length))?.numel();
        }
        Ok(())
    }

    /// Evaluates after a move, and takes that back exactly.
    #[inline]
    fn probe(&mut self, direction: &Tensor, length: f64, loss: Loss<'_>) -> Result<Probe> {
        let saved = self
            .params()
            .iter()
            .map(Tensor::try_clone)
            .collect::<Result<Vec<_>>>()?;
        let found = self
            .shift(direction, length)
            .and_then(|()| self.evaluate(loss));
        for (param, saved) in self.group[0].params.iter_mut().zip(&saved) {
            param.copy_(saved)?;
        }
        let (_, probe) = found?;
        Ok(Probe {
            length,
            slope: scalar(probe.grad.dot(direction)?)?,
            ..probe
        })
    }
}

impl Optimizer for LBFGS {
    #[inline]
    fn step(&mut self) -> Result<()> {
        Err(Error::new(
            ErrorKind::Value,
            "LBFGS computes the loss many times in a step; call `step_with`",
        ))
    }

    fn param_groups(&self) -> &[ParamGroup] {
        &self.group
    }

    fn param_groups_mut(&mut self) -> &mut [ParamGroup] {
        &mut self.group
    }

    #[inline]
    fn state_dict(&self) -> Result<Value> {
        let mut group = settings::save(self.options.clone().lr(self.group[0].lr()).settings());
        group.extend(self.group[0].rate.save());
        if let Some(keys) = &self.keys {
            group.push((
                "param_names".into(),
                Value::list(keys.iter().map(|key| &**key)),
            ));
        }
        group.push(("params".into(), Value::list(0..self.params().len())));
        let mut state = vec![
            ("func_evals".into(), self.evaluations.into()),
            ("n_iter".into(), self.moves.into()),
        ];
        state.extend(self.memory.iter().flat_map(Memory::save));
        let states = Value::dict((self.evaluations > 0).then_some((0, Value::Dict(state))));
        Ok(Value::dict([
            ("state", states),
            ("param_groups", Value::list([Value::Dict(group)])),
        ]))
    }

    #[inline]
    fn load_state_dict(&mut self, saved: &Value) -> Result<()> {
        let Some([group]) = entry(saved, "param_groups", "LBFGS")?.as_slice() else {
            return Err(unfit("LBFGS", "it must have one parameter group".into()));
        };
        let mut options = self.options.clone();
        settings::load(options.settings(), group, "LBFGS")?;
        options
            .check()
            .map_err(|error| unfit("LBFGS", error.to_string()))?;
        // The state is one vector over all the parameters, so their order cannot differ.
        let names = group.get("param_names").and_then(Value::as_slice);
        let names = names.and_then(|it| it.iter().map(Value::as_str).collect::<Option<Vec<_>>>());
        if let (Some(keys), Some(names)) = (&self.keys, names) {
            let keys = Vec::from_iter(keys.iter().map(|key| &**key));
            if keys.len() != names.len()
                || !super::names::positions(&keys, &names).is_ok_and(|it| it.is_sorted())
            {
                return Err(unfit(
                    "LBFGS",
                    format!("its parameters are {names:?}, and must be given in that order"),
                ));
            }
        }
        let (mut evaluations, mut moves, mut memory) = (0, 0, None);
        if let Some((_, state)) = entry(saved, "state", "LBFGS")?
            .as_dict()
            .and_then(<[_]>::first)
        {
            settings::load(
                vec![("func_evals", &mut evaluations), ("n_iter", &mut moves)],
                state,
                "LBFGS",
            )?;
            if moves > 0 {
                memory = Some(outside_inference_mode(|| {
                    Memory::load(state, &self.gradient()?)
                })?);
            }
        }
        self.group[0].rate.load(options.lr, group);
        (self.options, self.evaluations, self.moves, self.memory) =
            (options, evaluations, moves, memory);
        Ok(())
    }
}
