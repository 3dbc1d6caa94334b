//! Splits ops into files, and makes a module of a folder.

use std::collections::BTreeMap;

use quote::quote;

use super::Texts;
use crate::plan::Plan;
use crate::target::rust;
use crate::{Result, names};

/// The plans by the first word of their names, so that a new op moves no other.
pub(super) fn by_word<'a>(
    plans: impl IntoIterator<Item = &'a Plan>,
) -> BTreeMap<String, Vec<&'a Plan>> {
    let mut files: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for plan in plans {
        let word = names::first_word(&plan.signature);
        // Neither a keyword nor a number can name a module.
        let name = if names::is_function_name(&word) {
            word
        } else {
            format!("op_{word}")
        };
        files.entry(name).or_default().push(plan);
    }
    files
}

/// A Rust module in `folder` that re-exports these submodules, each a name and its printed items.
pub(super) fn module(
    folder: &str,
    submodules: impl Iterator<Item = (String, Result<String>)>,
) -> Result<Texts> {
    let (mut texts, mut modules, mut exports) = (Texts::new(), quote!(), quote!());
    for (name, items) in submodules {
        texts.insert(
            format!("{folder}/{name}.rs"),
            rust::print(quote!(
                use super::super::*;
            ))? + &items?,
        );
        let name = rust::ident(&name);
        modules.extend(quote!(mod #name;));
        exports.extend(quote!(pub use self::#name::*;));
    }
    texts.insert(
        format!("{folder}/mod.rs"),
        rust::print(quote!(#modules #exports))?,
    );
    Ok(texts)
}
