//! The enums that stand for mode strings and mode integers.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::ops_file::Mode;
use crate::plan::Api;
use crate::target::rust::{doc, ident};
use crate::text::{code, prose};

pub(super) fn file(api: &Api) -> TokenStream {
    let enums = api.enums.iter().map(|(name, mode)| definition(name, mode));
    quote!(use super::{Raw, Slice}; #(#enums)*)
}

fn definition(name: &str, mode: &Mode) -> TokenStream {
    let (name, summary) = (ident(name), doc([prose(&mode.doc)]));
    let variants: Vec<_> = mode
        .values
        .iter()
        .map(|(variant, _)| ident(variant))
        .collect();
    let literal = |value: &str| match value.parse() {
        Ok(int) if mode.is_integer() => Literal::i64_unsuffixed(int),
        _ => Literal::string(value),
    };
    let values: Vec<Literal> = mode
        .values
        .iter()
        .map(|(_, value)| literal(value))
        .collect();
    let docs = values
        .iter()
        .map(|value| doc([format!("PyTorch's {}.", code(&value.to_string()))]));
    let value = quote!(match self { #(Self::#variants => #values,)* });
    let (raw, body) = if mode.is_integer() {
        (quote!(i64), value)
    } else {
        (quote!(Slice<u8>), quote!(let text = #value; text.raw()))
    };
    quote! {
        #summary
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum #name { #(#docs #variants,)* }

        impl Raw for #name {
            type Raw = #raw;
            #[inline]
            fn raw(&self) -> #raw { #body }
        }
    }
}
