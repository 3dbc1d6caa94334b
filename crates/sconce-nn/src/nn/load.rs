//! Loads a state dict into a module: all of it or, with every mismatch named, none.

use std::collections::{HashMap, HashSet};

use sconce_core::{Device, Error, ErrorKind, Layout, Result, Storage, Tensor, no_grad};
use sconce_io::StateDict;

use super::parameter::identity;

/// How many keys of one kind an error names.
const NAMED: usize = 20;

/// What PyTorch's wrappers put before the keys of the model inside them.
const WRAPPERS: [&str; 2] = ["module.", "_orig_mod."];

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
    /// The module's keys that the state dict lacks. Their tensors are as they were.
    pub missing_keys: Vec<String>,
    /// The state dict's keys that the module lacks.
    pub unexpected_keys: Vec<String>,
}

/// `own` is each of the module's keys with its tensor, and whether it is required.
pub(super) fn load(
    own: Vec<(String, Tensor, bool)>,
    state: &StateDict,
    options: &LoadStateDictOptions,
) -> Result<LoadReport> {
    let (mut sources, mut copies, mut unfit) = (HashMap::new(), Vec::new(), Vec::new());
    for (key, target, _) in &own {
        let Some(source) = state.get(key) else {
            continue;
        };
        let (first_key, first) = *sources.entry(identity(target)).or_insert((key, source));
        if let Some(why) = why_unfit(source, target) {
            unfit.push(format!("`{key}` {why}"));
        } else if first_key == key {
            copies.push((target.shallow_clone(), source.shallow_clone()));
        } else if why_unfit(first, target).is_none() && !are_equal(first, source)? {
            unfit.push(format!(
                "`{key}` is tied to `{first_key}`, but has other values"
            ));
        }
    }
    let keys: HashSet<&str> = own.iter().map(|(key, ..)| key.as_str()).collect();
    let missing = own
        .iter()
        .filter(|(_, target, required)| *required && !sources.contains_key(&identity(target)));
    let report = LoadReport {
        missing_keys: missing.map(|(key, ..)| key.clone()).collect(),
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
        return Err(mismatch(&refused, unfit));
    }
    no_grad(|| copy_all(copies))?;
    Ok(report)
}

fn why_unfit(source: &Tensor, target: &Tensor) -> Option<String> {
    let (found, wanted) = (source.shape(), target.shape());
    if found != wanted {
        Some(format!(
            "has the shape {found}, but the module's has {wanted}"
        ))
    } else if source.device() == Device::Meta {
        Some("is on the device `meta`, and has no values".to_owned())
    } else if source.layout() != target.layout() {
        Some(format!(
            "is {}, but the module's is {}",
            source.layout(),
            target.layout()
        ))
    } else if !can_convert(source, target) {
        Some(format!(
            "is {}, which does not convert to {}",
            source.dtype(),
            target.dtype()
        ))
    } else {
        None
    }
}

/// Tries the copy on one element, since not every pair of dtypes has a kernel.
fn can_convert(source: &Tensor, target: &Tensor) -> bool {
    let (from, to) = (source.dtype(), target.dtype());
    let trial = || Tensor::empty_with([1], |o| o.dtype(from))?.to(to);
    from == to || !from.is_quantized() && (to.is_complex() || !from.is_complex()) && trial().is_ok()
}

fn are_equal(a: &Tensor, b: &Tensor) -> Result<bool> {
    let b = b.to((a.device(), a.dtype()))?;
    Ok(a.equal(&b)? || a.allclose_with(&b, |o| o.rtol(0.).atol(0.).equal_nan(true))?)
}

fn copy_all(mut copies: Vec<(Tensor, Tensor)>) -> Result<()> {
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
    copies
        .iter_mut()
        .try_for_each(|(target, source)| target.copy_(source).map(drop))
}

fn mismatch(report: &LoadReport, unfit: Vec<String>) -> Error {
    let LoadReport {
        missing_keys: missing,
        unexpected_keys: unexpected,
    } = report;
    let with_near = |key: &String, others: &[String], label| {
        let distance = |other: &&String| strsim::damerau_levenshtein(key, other);
        match others
            .iter()
            .min_by_key(distance)
            .filter(|near| distance(near) <= (key.len() / 4).max(2))
        {
            Some(near) => format!("`{key}` ({label} `{near}`)"),
            None => format!("`{key}`"),
        }
    };
    let mut message = "the state dict does not fit the module, so nothing was loaded".to_owned();
    let mut section = |title, count: usize, lines: &mut dyn Iterator<Item = String>| {
        lines
            .take(NAMED)
            .for_each(|line| message += &format!("\n  {title}: {line}"));
        if count > NAMED {
            message += &format!("\n  {title}: {} more", count - NAMED);
        }
    };
    section(
        "missing",
        missing.len(),
        &mut missing
            .iter()
            .map(|key| with_near(key, unexpected, "the state dict has")),
    );
    section(
        "unexpected",
        unexpected.len(),
        &mut unexpected
            .iter()
            .map(|key| with_near(key, missing, "the module has")),
    );
    section("unfit", unfit.len(), &mut unfit.into_iter());
    if let Some(prefix) = shared_prefix(report) {
        let origin = if WRAPPERS.iter().any(|wrapper| prefix.contains(wrapper)) {
            ", as a model inside DistributedDataParallel or torch.compile saves them"
        } else {
            ""
        };
        message += &format!(
            "\n  help: the keys start with `{prefix}`{origin}; remove it with `strip_prefix(\"{prefix}\")`"
        );
    }
    Error::new(ErrorKind::Value, message)
}

/// What the unexpected keys have in front of the missing ones, if that explains all the missing.
fn shared_prefix(
    LoadReport {
        missing_keys: missing,
        unexpected_keys: unexpected,
    }: &LoadReport,
) -> Option<&str> {
    let (first, found) = (missing.first()?, unexpected.iter().collect::<HashSet<_>>());
    let mut prefixes = unexpected
        .iter()
        .filter_map(|key| key.strip_suffix(first.as_str()));
    prefixes.find(|prefix| {
        prefix.ends_with('.')
            && missing
                .iter()
                .all(|key| found.contains(&format!("{prefix}{key}")))
    })
}
