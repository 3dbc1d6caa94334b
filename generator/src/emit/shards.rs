//! Splits ops into files like the volumes of a dictionary, so that adding one moves no other.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::{Files, rust};
use crate::plan::Plan;
use crate::{Result, names};

/// Where each file starts. Add a word when a file grows past 150 KB.
#[rustfmt::skip]
const STARTS: &[&str] = &[
    "a", "ar", "b", "bi", "c", "co", "cu", "d", "e", "f", "fft", "fi", "foreach", "foreach_cl",
    "foreach_log", "foreach_p", "fr", "fused", "fused_adam", "fused_b", "g", "h", "i", "k",
    "linalg", "linalg_m", "line", "m", "mi", "mk", "n", "ne", "no", "p", "r", "re", "s", "scaled",
    "se", "slow", "sp", "special", "special_l", "spl", "t", "th", "u", "upsample_n", "v",
];

/// The plans of each file that has any, by the file's name.
pub(super) fn split<'a>(plans: &[&'a Plan]) -> BTreeMap<&'static str, Vec<&'a Plan>> {
    let mut shards: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &plan in plans {
        let (word, ..) = names::sort_key(&plan.schema);
        let index = STARTS
            .partition_point(|start| **start <= *word)
            .saturating_sub(1);
        shards.entry(STARTS[index]).or_default().push(plan);
    }
    shards
}

/// A Rust module in `folder` with a submodule for each shard, whose items it may re-export.
pub(super) fn module(
    folder: &str,
    plans: &[&Plan],
    re_export: bool,
    emit: impl Fn(&[&Plan]) -> TokenStream,
) -> Result<Files> {
    let shards = split(plans).into_iter();
    let shards = shards.map(|(shard, plans)| (shard.to_owned(), emit(&plans)));
    module_of(folder, shards, re_export)
}

/// A Rust module in `folder` with these submodules, each a name and its items, in this order.
pub(super) fn module_of(
    folder: &str,
    submodules: impl Iterator<Item = (String, TokenStream)>,
    re_export: bool,
) -> Result<Files> {
    let (mut files, mut modules, mut exports) = (Files::new(), quote!(), quote!());
    for (shard, items) in submodules {
        let name = rust::ident(&shard);
        let text = rust::print(quote!(use super::super::*; #items))?;
        files.insert(format!("{folder}/{shard}.rs"), text);
        modules.extend(quote!(mod #name;));
        exports.extend(re_export.then(|| quote!(pub use #name::*;)));
    }
    files.insert(
        format!("{folder}/mod.rs"),
        rust::print(quote!(#modules #exports))?,
    );
    Ok(files)
}
