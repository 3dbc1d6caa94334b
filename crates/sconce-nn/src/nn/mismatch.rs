//! The error for a state dict that does not fit a module.

use std::collections::HashSet;

use sconce_core::{Error, ErrorKind};

use super::LoadReport;

/// How many keys of one kind an error names.
const NAMED: usize = 20;

/// What PyTorch's wrappers put before the keys of the model inside them.
const WRAPPERS: [&str; 2] = ["module.", "_orig_mod."];

pub(super) fn mismatch(report: &LoadReport, unfit: Vec<String>, owner: &str) -> Error {
    let LoadReport {
        missing_keys: missing,
        unexpected_keys: unexpected,
    } = report;
    let with_near = |key: &String, others: &[String], label: &str| match near(key, others) {
        Some(near) => format!("`{key}` ({label} `{near}`)"),
        None => format!("`{key}`"),
    };
    let mut message = format!("the state dict does not fit the {owner}, so nothing was loaded");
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
            .map(|key| with_near(key, missing, &format!("the {owner} has"))),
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

/// The one among `others` that `key` may be a slip for.
fn near<'a>(key: &str, others: &'a [String]) -> Option<&'a String> {
    // The distance takes the product of the lengths, so only those with most alike ends get it.
    const TRIED: usize = 4;
    let unlike = |other: &&String| {
        let pairs = || key.bytes().zip(other.bytes());
        let start = pairs().take_while(|(a, b)| a == b).count();
        let backwards = key.bytes().rev().zip(other.bytes().rev());
        let end = backwards.take_while(|(a, b)| a == b).count();
        key.len().max(other.len()) - (start + end).min(pairs().len())
    };
    let mut best: Vec<(usize, &String)> = Vec::new();
    for other in others {
        let rank = unlike(&other);
        best.insert(
            best.partition_point(|(known, _)| *known <= rank),
            (rank, other),
        );
        best.truncate(TRIED);
    }
    let distances =
        (best.into_iter()).map(|(_, other)| (strsim::damerau_levenshtein(key, other), other));
    let (distance, near) = distances.min_by_key(|(distance, _)| *distance)?;
    (distance <= (key.len() / 4).max(2)).then_some(near)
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
