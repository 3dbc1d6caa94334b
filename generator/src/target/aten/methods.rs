//! The Rust functions of each op. One form calls the shim, and the others delegate to it.

use proc_macro2::TokenStream;
use quote::quote;

use super::types::{output_of, row_of};
use super::{docs, options};
use crate::names;
use crate::plan::{Api, Param, Plan, Role, Safety};
use crate::target::rust::{about, comment, ident, spans, tokens};

const LIVE: &str = "SAFETY: each pointer is to a value that outlives the call.";
const VOUCHED: &str =
    "SAFETY: each pointer outlives the call, and the caller vouches for the values.";
const FORWARDED: &str = "SAFETY: the caller's duties are the same.";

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

/// A function that returns a `Result`, and its twin that panics.
struct Pair {
    fallible: TokenStream,
    panicking: TokenStream,
}

/// The methods of `Tensor` that return a `Result`, under `doc`; then their twins, and their options.
///
/// The twins would double the page of `Tensor`, whose search finds them by their aliases. Their block
/// is hidden and not each of them, because editors do not complete a hidden method.
pub(super) fn public(api: &Api, doc: TokenStream, plans: &[&Plan]) -> TokenStream {
    let pairs = plans.iter().flat_map(|plan| functions(api, plan));
    let (fallible, panicking): (Vec<_>, Vec<_>) =
        pairs.map(|pair| (pair.fallible, pair.panicking)).unzip();
    let options = plans.iter().map(|plan| options::of(api, plan));
    quote! {
        #doc
        impl Tensor { #(#fallible)* }
        #[doc = " The same methods, which panic on an error."]
        #[doc(hidden)]
        impl Tensor { #(#panicking)* }
        #(#options)*
    }
}

pub(super) fn internal(api: &Api, plans: &[&Plan]) -> TokenStream {
    let items = plans.iter().flat_map(|plan| {
        let pairs = functions(api, plan).into_iter();
        (pairs.flat_map(|pair| [pair.fallible, pair.panicking])).chain([options::of(api, plan)])
    });
    items.collect()
}

fn functions(api: &Api, plan: &Plan) -> Vec<Pair> {
    let (name, doc) = (&plan.rust, docs::main(api, plan));
    let Some(options) = plan.options_type() else {
        return vec![with_must(api, plan, name, doc, None, call_shim(api, plan))];
    };
    let with = names::with(name);
    let body = delegate(plan, &with, Some(quote!(identity)), |call| call);
    let plain = with_must(api, plan, name, doc, None, body);
    let options = tokens(&options);
    let shim = call_shim(api, plan);
    let body = quote!(let options = options(#options::default()); #shim);
    let with = with_must(api, plan, &with, docs::with(plan), Some(&options), body);
    vec![plain, with]
}

fn with_must(
    api: &Api,
    plan: &Plan,
    name: &str,
    doc: TokenStream,
    options: Option<&TokenStream>,
    body: TokenStream,
) -> Pair {
    let deprecated = api.removed_in(plan).map(|release| {
        let note = format!("libtorch {release} removed this operator");
        quote!(#[deprecated = #note])
    });
    let unsafety = (plan.safety != Safety::Safe).then(|| quote!(unsafe));
    let closure = options.map(|options| quote!(options: impl FnOnce(#options) -> #options));
    let params: Vec<TokenStream> = plan
        .required()
        .map(|param| tokens(&declaration(param)))
        .chain(closure)
        .collect();
    let returned = return_type(plan);
    let (result, arrow) = (
        tokens(&returned),
        (returned != "()").then(|| tokens(&format!("-> {returned}"))),
    );
    let must_doc = docs::must(plan, name);
    let must_body = delegate(
        plan,
        name,
        options.map(|_| quote!(options)),
        |call| quote!(must(#call)),
    );
    let (name, must_name) = (ident(name), ident(&names::must(name)));
    let fallible = quote! {
        #doc
        #deprecated
        #[inline]
        pub #unsafety fn #name(#(#params),*) -> Result<#result> { #body }
    };
    let panicking = quote! {
        #must_doc
        #deprecated
        #[inline]
        #[track_caller]
        pub #unsafety fn #must_name(#(#params),*) #arrow { #must_body }
    };
    Pair {
        fallible,
        panicking,
    }
}

/// A call of another form of the same op, with `last` after the required arguments.
fn delegate(
    plan: &Plan,
    name: &str,
    last: Option<TokenStream>,
    wrap: impl Fn(TokenStream) -> TokenStream,
) -> TokenStream {
    let positional = plan
        .params
        .iter()
        .filter(|param| param.role == Role::Positional);
    let arguments = positional.map(|param| tokens(&param.rust)).chain(last);
    let path = match plan.params.first() {
        _ if plan.is_internal() => quote!(),
        Some(first) if first.role == Role::Receiver => quote!(self.),
        _ => quote!(Self::),
    };
    let name = ident(name);
    let call = wrap(quote!(#path #name(#(#arguments),*)));
    if plan.safety == Safety::Safe {
        return call;
    }
    let why = comment(FORWARDED);
    quote!(#why unsafe { #call })
}

fn call_shim(api: &Api, plan: &Plan) -> TokenStream {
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
    quote!(#(#requirements)* #call)
}

fn argument(param: &Param) -> TokenStream {
    let via = match (&param.role, row_of(&param.kind).via) {
        (Role::Option { .. }, "$") => "options.$",
        (Role::Option { .. }, _) => "options.$.raw()",
        (_, via) => via,
    };
    about(via, &param.rust)
}

/// A parameter as a signature declares it.
pub(super) fn declaration(param: &Param) -> String {
    match param.role {
        Role::Receiver if param.kind.is_written => "&mut self".to_owned(),
        Role::Receiver => "&self".to_owned(),
        _ => format!("{}: {}", param.rust, row_of(&param.kind).accepts),
    }
}

/// The `T` of the `Result<T>` that an op returns.
fn return_type(plan: &Plan) -> String {
    let types: Vec<&str> = plan
        .outputs
        .iter()
        .map(|kind| output_of(kind).rust)
        .collect();
    match types[..] {
        _ if plan.returns_self() => "&mut Self".to_owned(),
        [only] => only.to_owned(),
        _ => format!("({})", types.join(", ")),
    }
}

/// For a report: the function that takes no options, then what its `_with` form can set.
pub fn summary(plan: &Plan) -> String {
    let required = Vec::from_iter(plan.required().map(declaration)).join(", ");
    let options = plan.params.iter().filter_map(|param| match &param.role {
        Role::Option { written, .. } => Some(format!("{}={written}", param.rust)),
        _ => None,
    });
    let options = Vec::from_iter(options).join(", ");
    let with = if options.is_empty() { "" } else { " with " };
    let unsafety = if plan.safety == Safety::Safe {
        ""
    } else {
        "unsafe "
    };
    format!(
        "{unsafety}fn {}({required}) -> Result<{}>{with}{options}",
        plan.path(),
        return_type(plan)
    )
}
