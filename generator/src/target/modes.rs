//! The enums that stand for mode strings and mode integers.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::rust::{doc, ident};
use crate::ops_file::Mode;
use crate::text::{code, prose};

fn literal(mode: &Mode, value: &str) -> Literal {
    match value.parse() {
        Ok(int) if mode.is_integer() => Literal::i64_unsuffixed(int),
        _ => Literal::string(value),
    }
}

pub(super) fn definition(name: &str, mode: &Mode) -> TokenStream {
    let (name, summary) = (ident(name), doc([prose(&mode.doc)]));
    let variants = mode.values.iter().map(|(variant, value)| {
        let value = code(&literal(mode, value).to_string());
        let (doc, variant) = (doc([format!("PyTorch's {value}.")]), ident(variant));
        quote!(#doc #variant)
    });
    quote! {
        #summary
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum #name { #(#variants,)* }
    }
}

/// The integer or the string that `self` stands for.
pub(super) fn value(mode: &Mode) -> TokenStream {
    let arms = mode.values.iter().map(|(variant, value)| {
        let (variant, value) = (ident(variant), literal(mode, value));
        quote!(Self::#variant => #value,)
    });
    quote!(match self { #(#arms)* })
}
