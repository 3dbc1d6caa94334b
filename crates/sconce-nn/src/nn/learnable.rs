//! Makes sure that the tensors which an optimizer updates are those that the model computes with.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::ThreadId;

use sconce_core::lineage::{self, Origin};
use sconce_core::threads::lock;
use sconce_core::{Error, ErrorKind, Result, Tensor};

use super::place::{Record, Site, identity};
use super::utils::skip;

fn sites(tensor: &Tensor) -> Vec<Arc<Site>> {
    Record::find(tensor).map_or_else(Vec::new, |record| lock(&record).sites())
}

/// Fails for a tensor that was given in place of a parameter, and would never get its gradient.
pub(crate) fn check_learnable(index: usize, tensor: &Tensor) -> Result<()> {
    let is_leaf = tensor.is_leaf()?;
    // Whoever has turned on its gradient means the copy to be learned.
    if is_leaf && tensor.requires_grad() {
        return Ok(());
    }
    let gets_no_gradient = |site: &Arc<Site>| {
        let state = lock(&site.state);
        state.has_lost_grad || state.is_replaced && !is_leaf
    };
    let why = match lineage::origin(tensor) {
        _ if sites(tensor).iter().any(gets_no_gradient) => {
            "a tensor that has replaced a parameter's own, and gets no gradient; give a parameter \
             new values with `assign`, or `unfreeze` or `freeze` its layer to say whether it learns"
                .to_owned()
        }
        Some(Origin::Copy(key)) => format!(
            "a copy of `{key}`, so it gets no gradient; `clone`, `concat` and `to_vec` copy tensors, \
             so call `parameters()` again, and join lists with `extend` or `chain`"
        ),
        Some(Origin::Entry(key)) => format!(
            "the entry `{key}` of a state dict, so it gets no gradient; pass `parameters()`"
        ),
        None if is_leaf => return Ok(()),
        None => {
            "the result of an operator, so it gets no gradient; call `with_grad` last, after `to` \
              and the like, and join lists with `extend` or `chain`, since `concat` makes a copy"
                .to_owned()
        }
    };
    Err(Error::new(
        ErrorKind::Value,
        format!("parameter {index} is {why}"),
    ))
}

/// The fields that held a group's parameters when an optimizer took them.
#[derive(Default)]
pub(crate) struct Claim {
    /// Each with the position of its parameter.
    sites: Vec<(usize, Arc<Site>)>,
    /// Tells those fields that the optimizer lives.
    _token: Arc<()>,
}

impl Claim {
    pub fn new(params: &[Tensor]) -> Result<Self> {
        (params.iter().enumerate()).try_for_each(|(index, it)| check_learnable(index, it))?;
        let (mut claimed, token) = (Vec::new(), Arc::new(()));
        for (index, param) in params.iter().enumerate() {
            let refusal = Record::find(param).and_then(|record| lock(&record).refusal.take());
            refusal.into_iter().for_each(|hook| hook.remove());
            for site in sites(param) {
                lock(&site.state).note_taken(param, &token);
                claimed.push((index, site));
            }
        }
        Ok(Self {
            sites: claimed,
            _token: token,
        })
    }

    /// Fails if the model now has a tensor in the place of one of `params` that nobody would update.
    /// `is_own` tells whether the optimizer has a tensor in any group.
    pub fn check(&self, params: &[Tensor], is_own: impl Fn(&Tensor) -> bool) -> Result<()> {
        let untaken = |site: &Site| {
            let state = lock(&site.state);
            let tensor = state.tensor.upgrade()?;
            let is_untaken =
                state.dropped_on.is_none() && state.taken().all(|it| it != identity(&tensor));
            let has_lost_grad = state.has_lost_grad;
            drop(state);
            (is_untaken && !is_own(&tensor)).then_some((tensor, has_lost_grad))
        };
        let mut others = None;
        for (index, site) in &self.sites {
            let param = &params[*index];
            ensure!(
                !skip::is_blank(param) || param.grad().is_none(),
                "parameter {index} has had no values since `skip_init`, and zeros would not learn; \
                 load into the whole model with `strict(false)`, which initialises what is lacking"
            );
            let (is_same, dropped_on) = {
                let state = lock(&site.state);
                // A later group has taken the field's next tensor, and that group's claim checks it.
                if state.taken().last() != Some(identity(param)) {
                    continue;
                }
                (state.tensor.is(param), state.dropped_on)
            };
            let is_lost = if !is_same && dropped_on.is_none() {
                untaken(site).is_some_and(|(new, has_lost_grad)| {
                    let old_learns = || param.grad().is_some();
                    match new.is_leaf() {
                        // The new tensor is computed, perhaps from the old one.
                        Ok(false) => !site.is_lent() && !old_learns(),
                        // The field may have got the old one back.
                        _ if site.is_lent() => new.grad().is_some() && !old_learns(),
                        _ => new.requires_grad() || has_lost_grad,
                    }
                })
            } else if dropped_on.is_some() || param.requires_grad() && param.grad().is_none() {
                let has_a_field = sites(param)
                    .iter()
                    .any(|it| lock(&it.state).dropped_on.is_none());
                let others = others.get_or_insert_with(Others::new);
                let replacements = others.replacements(site, dropped_on.filter(|_| !has_a_field));
                let mut replacements = replacements.filter_map(|other| untaken(other));
                let learns =
                    |new: &Tensor| new.is_leaf().is_ok_and(|it| it) && new.grad().is_some();
                if let Some((replacement, _)) = replacements.find(|(new, _)| learns(new)) {
                    let message = format!(
                        "parameter {index} has left its module since the optimizer was made, and one \
                         of shape {} gets gradients that no optimizer applies; if that has replaced it, \
                         use `assign` or make the optimizer afterwards, and otherwise `freeze` its layer",
                        replacement.shape()
                    );
                    return Err(Error::new(ErrorKind::Value, message));
                }
                false
            } else {
                false
            };
            ensure!(
                !is_lost,
                "parameter {index} was replaced in its module after the optimizer was made, so the new \
                 one would not be trained; give a parameter new values with `assign`, or make the \
                 optimizer afterwards"
            );
        }
        Ok(())
    }
}

/// All fields, to tell a parameter that was replaced as a whole from one that is unused or was removed.
#[derive(Default)]
struct Others {
    by_address: HashMap<usize, Vec<Arc<Site>>>,
    /// By the thread that made them.
    by_thread: HashMap<ThreadId, Vec<Arc<Site>>>,
}

impl Others {
    fn new() -> Self {
        let mut others = Self::default();
        for site in Site::all() {
            let (thread, address) = (site.made_on, site.address.load(Relaxed));
            others
                .by_thread
                .entry(thread)
                .or_default()
                .push(site.clone());
            others.by_address.entry(address).or_default().push(site);
        }
        others
    }

    /// The fields that may have replaced `site`: those at its address, and those made by the thread that dropped it.
    fn replacements(
        &self,
        site: &Site,
        dropped_on: Option<ThreadId>,
    ) -> impl Iterator<Item = &Arc<Site>> {
        let there = self.by_address.get(&site.address.load(Relaxed));
        let near = dropped_on.and_then(|thread| self.by_thread.get(&thread));
        there.into_iter().chain(near).flatten()
    }
}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Claim").finish_non_exhaustive()
    }
}
