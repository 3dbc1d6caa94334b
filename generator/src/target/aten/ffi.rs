//! The unsafe FFI layer: a typed pointer to each function of the shim.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::types::{output_of, row_of};
use crate::ops_file::Fact;
use crate::plan::{Api, Plan};
use crate::schema::Form;
use crate::target::rust::{doc, ident, spans, tokens};
use crate::text::code;

pub(super) fn root() -> TokenStream {
    quote! {
        #![allow(non_upper_case_globals, unused_imports, clippy::type_complexity)]
        use crate::abi::*;
        use crate::locks::Effect;
        use crate::{Function, Span};
        #[doc = " A function for each overload, named as in libtorch's `at::_ops`."]
        pub mod ops;
        pub(crate) mod releases;
    }
}

pub(super) fn releases(api: &Api) -> TokenStream {
    let releases = api.releases.iter().map(|release| {
        let numbers = [release.major, release.minor].map(Literal::u8_unsuffixed);
        let mut wheels: Vec<_> = api.wheels.get(release).into_iter().flatten().collect();
        wheels.sort_by_key(|wheel| &wheel.file);
        let (files, sums) = (
            wheels.iter().map(|w| &w.file),
            wheels.iter().map(|w| &w.sha256),
        );
        quote!((#(#numbers,)* &[#((#files, #sums)),*]))
    });
    quote! {
        #[doc = " Each release's major and minor version, and its wheels with their SHA-256."]
        #[allow(clippy::type_complexity)]
        pub const RELEASES: &[(u8, u8, &[(&str, &str)])] = &[#(#releases),*];
    }
}

pub(super) fn file(api: &Api, plans: &[&Plan]) -> TokenStream {
    plans.iter().map(|plan| function(api, plan)).collect()
}

fn function(api: &Api, plan: &Plan) -> TokenStream {
    let doc = doc([code(&plan.schema.to_string())]);
    let (symbol, name) = (ident(&plan.signature.symbol()), plan.name());
    let arguments = plan
        .params
        .iter()
        .map(|param| tokens(&row_of(&param.kind).ffi));
    let outputs: Vec<&str> = plan
        .outputs
        .iter()
        .map(|kind| output_of(kind).ffi)
        .collect();
    let results = tokens(&match outputs[..] {
        [] => "()".to_owned(),
        [only] => only.to_owned(),
        _ => format!("Tuple{}<{}>", outputs.len(), outputs.join(", ")),
    });
    let only = spans(api, &plan.releases).map(|spans| quote!(.only(#spans)));
    let effect = match plan.signature.form() {
        _ if plan.facts.contains(&Fact::Reallocates) => quote!(.effect(Effect::Reallocates)),
        Form::Out => quote!(.effect(Effect::Outputs)),
        _ if plan.facts.contains(&Fact::Reshapes) => quote!(.effect(Effect::Reshapes)),
        _ => quote!(),
    };
    quote! {
        #doc
        pub static #symbol: Function<unsafe extern "C" fn(#(#arguments,)* *mut #results) -> Status> =
            Function::op(#name) #effect #only;
    }
}
