//! A module with other tensors in place of its parameters.

use std::collections::HashSet;

use sconce_core::{Result, Tensor};

use super::copies::replacing;
use super::place::identity;
use super::{Fields, Module};

/// A clone of `module` that has `parameters` in place of its own, and shares its buffers.
pub fn substituted<M: Module + Clone>(module: &M, parameters: Vec<Tensor>) -> Result<M> {
    let own = module.named_parameters();
    ensure!(
        own.len() == parameters.len(),
        "the module has {} parameters, but {} were given",
        own.len(),
        parameters.len()
    );
    let given: HashSet<_> = parameters.iter().map(identity).collect();
    let mut pairs = Vec::new();
    for ((key, old), new) in own.into_iter().zip(parameters) {
        ensure!(
            old.shape() == new.shape(),
            "`{key}` has the shape {}, but the tensor for it has {}",
            old.shape(),
            new.shape()
        );
        pairs.push((old, new));
    }
    let shared = (module.buffers().into_iter()).map(|it| (it.shallow_clone(), it));
    let copy = replacing(pairs.into_iter().chain(shared), || module.clone())?;
    let mut kept = None;
    Fields::of(&copy).walk(&mut |prefix, fields| {
        let found = fields
            .parameters
            .iter()
            .find(|it| !given.contains(&identity(it.1)));
        kept = kept
            .take()
            .or(found.map(|(name, _)| format!("{prefix}{name}")));
    });
    ensure!(
        kept.is_none(),
        "`{}` is behind an `Arc`, so it cannot be replaced; hold that module directly or in a `Box`",
        kept.unwrap_or_default()
    );
    Ok(copy)
}
