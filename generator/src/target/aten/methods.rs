//! The methods of `Tensor` and the functions of `sconce::internal`, which call the shim.

use proc_macro2::TokenStream;
use quote::quote;

use super::Aten;
use super::types::{output_of, row_of};
use crate::Result;
use crate::plan::{Api, Kind, Param, Plan, Safety};
use crate::target::functions::{self, Accepted, Dialect, options};
use crate::target::modes;
use crate::target::rust::{about, comment, ident, print, spans};

const LIVE: &str = "SAFETY: each pointer is to a value that outlives the call.";
const VOUCHED: &str =
    "SAFETY: each pointer outlives the call, and the caller vouches for the values.";

/// The module above all that is generated in `sconce-core`, with what the others import.
pub(super) fn root() -> TokenStream {
    quote! {
        #![allow(
            deprecated,
            non_snake_case,
            unused_imports,
            clippy::derivable_impls,
            clippy::should_implement_trait,
            clippy::too_many_arguments,
            clippy::type_complexity,
            clippy::wrong_self_convention
        )]
        use std::borrow::Cow;
        use std::convert::identity;
        use sconce_sys::{Span, abi::Slice, ops};
        use crate::args::*;
        use crate::call::{call, must, require, run};
        use crate::raw::Raw;
        use crate::*;
        pub mod internal;
        pub mod methods;
        pub mod modes;
    }
}

/// The enums for mode arguments.
pub(super) fn enums(api: &Api) -> TokenStream {
    let enums = api.enums.iter().map(|(name, mode)| {
        let (definition, name, value) = (
            modes::definition(name, mode),
            ident(name),
            modes::value(mode),
        );
        let (raw, body) = if mode.is_integer() {
            (quote!(i64), value)
        } else {
            (quote!(Slice<u8>), quote!(let text = #value; text.raw()))
        };
        quote! {
            #definition
            impl Raw for #name {
                type Raw = #raw;
                #[inline]
                fn raw(&self) -> #raw { #body }
            }
        }
    });
    quote!(use super::{Raw, Slice}; #(#enums)*)
}

/// The methods of `Tensor` that return a `Result`, under `doc`; then their `must_` forms, and their options.
///
/// The `must_` forms would double the page of `Tensor`, whose search finds them by their aliases. Their block
/// is hidden and not each of them, because editors do not complete a hidden method.
pub(super) fn public(api: &Api, doc: TokenStream, plans: &[&Plan]) -> Result<String> {
    let (mut fallible, mut panicking, mut options) = (String::new(), String::new(), String::new());
    // Op by op, since the syntax tree of a whole topic would outgrow the processor's caches.
    for plan in plans {
        for pair in functions::of(&Aten::default(), api, plan) {
            fallible += &with_hint(print_member(pair.fallible)?, plan);
            panicking += &with_hint(print_member(pair.panicking)?, plan);
        }
        if plan.options_type().is_some() {
            options += &print(options::of(&Aten::default(), api, plan))?;
        }
    }
    let hidden = quote!(#[doc = " The same methods, which panic on an error."] #[doc(hidden)]);
    let block = |attributes, members| {
        let empty = print(quote!(#attributes impl Tensor {}))?;
        Result::<_>::Ok(format!(
            "{}{members}}}\n",
            empty.trim_end_matches(['}', '\n'])
        ))
    };
    Ok(block(doc, fallible)? + &block(hidden, panicking)? + &options)
}

/// A function as it stands in an `impl`, after a line end.
fn print_member(function: TokenStream) -> Result<String> {
    let text = print(quote!(impl Tensor { #function }))?;
    Ok(text["\nimpl Tensor {".len()..text.len() - "}\n".len()].to_owned())
}

/// Names the other overloads on the first line of a method's signature. The compiler quotes that line
/// when the arguments do not fit, so the error for `x.pow(2)` shows `pow_scalar`.
fn with_hint(mut method: String, plan: &Plan) -> String {
    let signature = method.find("\n    pub ").map(|start| start + 1);
    let end = signature.and_then(|start| Some(start + method[start..].find('\n')?));
    if let Some(end) = end.filter(|_| !plan.siblings.is_empty()) {
        method.insert_str(
            end,
            &format!(" // other overloads: {}", plan.siblings.join(", ")),
        );
    }
    method
}

pub(super) fn internal(api: &Api, plans: &[&Plan]) -> TokenStream {
    plans
        .iter()
        .map(|plan| functions::free(&Aten::default(), api, plan))
        .collect()
}

impl Dialect for Aten {
    fn accepted(&self, kind: &Kind) -> Accepted {
        row_of(kind).rust
    }

    fn returned(&self, kind: &Kind) -> String {
        output_of(kind).rust.to_owned()
    }

    fn call(&self, api: &Api, plan: &Plan) -> TokenStream {
        let symbol = ident(&plan.signature.symbol());
        let requirements = plan.options().filter_map(|param| {
            let spans = spans(api, param.only_in.as_ref()?)?;
            let (flag, what) = (
                options::flag(param),
                format!("the argument `{}`", param.rust),
            );
            Some(quote!(require(&ops::#symbol, options.#flag, #what, #spans)?;))
        });
        let why = comment(if plan.safety == Safety::Safe {
            LIVE
        } else {
            VOUCHED
        });
        let arguments = plan.params.iter().map(argument);
        let arguments = quote!(&ops::#symbol, (#(#arguments,)*));
        let call = if plan.returns_self() {
            quote!(#why let () = unsafe { run(#arguments) }?; Ok(self))
        } else {
            quote!(#why unsafe { call(#arguments) })
        };
        let update = update(api, plan);
        quote!(#(#requirements)* #update #call)
    }
}

/// Tells a save on another thread of writes to optional tensors, such as a norm's running statistics.
/// They are locked for reading, so that threads can share a model that only evaluates.
fn update(api: &Api, plan: &Plan) -> Option<TokenStream> {
    let is_mutated = |param: &&Param| param.kind.is_written && param.kind.is_optional;
    let tensors = Vec::from_iter(
        plan.params
            .iter()
            .filter(is_mutated)
            .map(|it| ident(&it.rust)),
    );
    if tensors.is_empty() || plan.safety != Safety::Safe {
        return None;
    }
    let listing = api.table.iter().find(|it| it.name == plan.schema.name());
    let switch = listing.and_then(|it| it.active_if.as_ref());
    let update = quote!(writes::Update::new([#(#tensors.optional()),*].into_iter().flatten()));
    Some(
        match plan.params.iter().find(|it| Some(&it.name) == switch) {
            Some(param) => {
                let is_active = about("$", &row_of(&param.kind).rust.given(param));
                quote!(let _update = #is_active.then(|| #update);)
            }
            None => quote!(let _update = #update;),
        },
    )
}

fn argument(param: &Param) -> TokenStream {
    let row = row_of(&param.kind);
    about(row.raw, &row.rust.given(param))
}
