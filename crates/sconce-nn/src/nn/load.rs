//! Loads a state dict into a module: all of it or, with every mismatch named, none.

use std::collections::{HashMap, HashSet};
use std::panic::RefUnwindSafe;

use sconce_core::lineage;
use sconce_core::sharing::copy_lazily;
use sconce_core::{Device, Layout, Result, Shape, Storage, Tensor, inference_mode, no_grad};
use sconce_io::StateDict;

use super::mismatch::mismatch;
use super::narrowing::Ranges;
use super::place::identity;
use super::utils::skip;

options! {
    /// The options of [`Module::load_state_dict_with`](super::Module::load_state_dict_with).
    pub struct LoadStateDictOptions {
        /// Whether a missing or unexpected key is an error, which is the default. Another shape
        /// always is.
        strict: bool = true,
    }
}

/// The keys that a load which was not strict passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadReport {
    /// The module's keys that the state dict lacks. Their tensors are as they were, or, if
    /// they were built under [`skip_init`](super::utils::skip_init), initialised now.
    pub missing_keys: Vec<String>,
    /// The state dict's keys that the module lacks.
    pub unexpected_keys: Vec<String>,
}

/// A tensor of a module, or of anything else that loads as one.
pub struct Slot {
    /// Its key in a state dict.
    pub key: String,
    /// A handle to it.
    pub tensor: Tensor,
    /// Whether it is no parameter.
    pub is_buffer: bool,
    /// Whether a state dict must have it.
    pub is_required: bool,
}

/// What the parametrization of a weight does before and after a load. The bounds are those of `Fields`.
pub(super) trait Loading: Sync + RefUnwindSafe {
    /// Renames the slots of the weight `name` in the layer `prefix` to the other spellings that `state` has.
    fn follow_spelling(&self, prefix: &str, name: &str, slots: &mut [Slot], state: &StateDict);

    /// Initialises its tensors that follow from `original`, if they are still blank from `skip_init`.
    fn finish_load(&self, original: &Tensor) -> Result<()>;
}

/// A strict load into what is no module. The errors call that `owner`.
pub fn load_state(own: Vec<Slot>, state: &StateDict, owner: &str) -> Result<()> {
    load(own, owner, state, &LoadStateDictOptions::default()).map(drop)
}

pub(super) fn load(
    own: Vec<Slot>,
    owner: &str,
    state: &StateDict,
    options: &LoadStateDictOptions,
) -> Result<LoadReport> {
    let (mut sources, mut copies, mut unfit) = (HashMap::new(), Vec::new(), Vec::new());
    let pairs = (own.iter()).filter_map(|it| Some((state.get(&it.key)?, it.tensor.dtype())));
    let ranges = Ranges::examine(pairs)?;
    for slot @ Slot {
        key,
        tensor: target,
        ..
    } in &own
    {
        let Some(source) = state.get(key) else {
            continue;
        };
        let (first_key, first) = *sources.entry(identity(target)).or_insert((key, source));
        ensure!(
            !lineage::was_updated_with(source, target),
            "this state dict shares the {owner}'s data, so `{key}` has changed with the {owner} since \
             it was taken; for a snapshot, take `state_dict().clone()`"
        );
        if let Some(why) = why_unfit(source, slot, owner, &ranges)? {
            unfit.push(format!("`{key}` {why}"));
        } else if first_key == key {
            let source = match source.dim() > target.dim() {
                true => source.select(0, 0)?,
                false => source.shallow_clone(),
            };
            copies.push((target.shallow_clone(), source));
        } else if why_unfit(first, slot, owner, &ranges)?.is_none() && !are_equal(first, source)? {
            unfit.push(format!(
                "`{key}` is tied to `{first_key}`, but has other values"
            ));
        }
    }
    let keys: HashSet<&str> = own.iter().map(|slot| slot.key.as_str()).collect();
    let missing = own
        .iter()
        .filter(|slot| slot.is_required && !sources.contains_key(&identity(&slot.tensor)));
    let report = LoadReport {
        missing_keys: missing.map(|slot| slot.key.clone()).collect(),
        unexpected_keys: state
            .keys()
            .filter(|key| !keys.contains(key))
            .map(str::to_owned)
            .collect(),
    };
    let refused = if options.strict {
        report.clone()
    } else {
        LoadReport::default()
    };
    if !unfit.is_empty() || refused != LoadReport::default() {
        return Err(mismatch(&refused, unfit, owner));
    }
    let left = (own.iter()).filter(|slot| !sources.contains_key(&identity(&slot.tensor)));
    skip::run_deferred(left.map(|slot| (&*slot.key, &slot.tensor)))?;
    no_grad(|| copy_all(copies))?;
    Ok(report)
}

fn why_unfit(source: &Tensor, slot: &Slot, owner: &str, ranges: &Ranges) -> Result<Option<String>> {
    let target = &slot.tensor;
    let (found, wanted) = (source.shape(), target.shape());
    // Old versions of PyTorch saved a number as a list of one.
    Ok(Some(
        if found != wanted && !(wanted.is_empty() && found == [1]) {
            format!("has the shape {found}, but the {owner}'s has {wanted}")
        } else if source.device() == Device::Meta {
            "is on the device `meta`, and has no values".to_owned()
        } else if target.device() == Device::Meta {
            format!(
                "is on the device `meta` in the {owner}, which holds no values; use another device, \
                 where `nn::utils::skip_init` builds a module quickly"
            )
        } else if source.layout() != target.layout() {
            format!(
                "is {}, but the {owner}'s is {}",
                source.layout(),
                target.layout()
            )
        } else if is_expanded(target) {
            format!(
                "is expanded in the {owner}, so it cannot hold other values; make it `contiguous`"
            )
        } else if !can_convert(source, target) {
            format!(
                "is {}, which does not convert to {}",
                source.dtype(),
                target.dtype()
            )
        } else {
            return ranges.change(source, target.dtype(), slot.is_buffer);
        },
    ))
}

/// Whether several of its elements lie at one address, so that it cannot be written.
pub fn is_expanded(tensor: &Tensor) -> bool {
    let repeats = |strides: Shape| {
        (tensor.shape().iter().zip(&strides[..])).any(|(&size, &stride)| size > 1 && stride == 0)
    };
    tensor.layout() == Layout::Strided
        && !tensor.is_contiguous()
        && tensor.strides().is_ok_and(repeats)
}

/// Tries the copy on one element, since not every pair of dtypes has a kernel.
fn can_convert(source: &Tensor, target: &Tensor) -> bool {
    let (from, to) = (source.dtype(), target.dtype());
    let trial = || Tensor::empty_with([1], |o| o.dtype(from))?.to(to);
    from == to || !from.is_quantized() && (to.is_complex() || !from.is_complex()) && trial().is_ok()
}

fn are_equal(a: &Tensor, b: &Tensor) -> Result<bool> {
    let b = b.to((a.device(), a.dtype()))?.reshape(a.shape())?;
    Ok(a.equal(&b)? || a.allclose_with(&b, |o| o.rtol(0.).atol(0.).equal_nan(true))?)
}

pub(super) fn copy_all(mut copies: Vec<(Tensor, Tensor)>) -> Result<()> {
    let storage = |tensor: &Tensor| {
        (tensor.layout() == Layout::Strided)
            .then(|| tensor.storage())
            .transpose()
    };
    let written: HashSet<Option<Storage>> = copies
        .iter()
        .map(|(target, _)| storage(target))
        .collect::<Result<_>>()?;
    // A source that is part of the module itself would be overwritten before it is read.
    for (_, source) in &mut copies {
        if written.contains(&storage(source)?) {
            *source = source.try_clone()?;
        }
    }
    let _update = sconce_core::writes::Update::new(copies.iter().map(|(target, _)| target));
    for (target, source) in &mut copies {
        lineage::note_update(target);
        skip::forget(target);
        match target.is_inference()? {
            true => inference_mode(|| copy_lazily(target, source))?,
            false => copy_lazily(target, source)?,
        }
    }
    Ok(())
}
