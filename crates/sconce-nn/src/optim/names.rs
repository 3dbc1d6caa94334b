//! Matches the parameters of a saved state to an optimizer's, by their names.

use std::collections::{HashMap, HashSet};

/// For each of a group's `own` keys, the position of its entry among as many `saved` names.
///
/// Either side may have a prefix that the other lacks, such as `module.`. Where names do not pair
/// up, positions count, unless a name shows that those are wrong. That is the error.
pub(super) fn positions(own: &[&str], saved: &[&str]) -> Result<Vec<usize>, String> {
    let agrees = |index: usize| {
        let (own, saved) = (own[index], saved[index]);
        endings(own).any(|it| it == saved) || endings(saved).any(|it| it == own)
    };
    if let Some(found) = paired(own, saved).or_else(|| paired(&bare(own), &bare(saved))) {
        return Ok(found);
    }
    let whole: HashSet<&str> = saved.iter().copied().collect();
    let ends: HashSet<&str> = saved.iter().flat_map(|name| endings(name)).collect();
    let is_elsewhere = |key| ends.contains(key) || endings(key).any(|it| whole.contains(it));
    match (0..own.len()).find(|&index| !agrees(index) && is_elsewhere(own[index])) {
        None => Ok((0..own.len()).collect()),
        Some(index) => Err(format!(
            "its parameter {index} is `{}`, and the optimizer's is `{}`; give the optimizer its \
             parameters in the order of `param_names`",
            saved[index], own[index]
        )),
    }
}

fn paired(own: &[&str], saved: &[&str]) -> Option<Vec<usize>> {
    let mut places: HashMap<_, _> = saved.iter().zip(0..).collect();
    own.iter().map(|key| places.remove(key)).collect()
}

/// `a.b.c`, `b.c` and `c`.
fn endings(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |rest| Some(rest.split_once('.')?.1))
}

/// The names without the modules that all of them lie in.
fn bare<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let mut names = names.to_vec();
    while let Some(dot) = names.first().and_then(|first| first.find('.')) {
        let prefix = &names[0][..=dot];
        match names.iter().map(|name| name.strip_prefix(prefix)).collect() {
            Some(shorter) => names = shorter,
            None => break,
        }
    }
    names
}
