//! The Rust functions of each op. One form calls the shim, and the others delegate to it.

use proc_macro2::TokenStream;
use quote::quote;

use super::rust::{about, comment, ident, spans, tokens};
use super::{docs, options};
use crate::names;
use crate::plan::{Api, Param, Plan, Role, Safety};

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
        mod methods;
        pub mod modes;
        mod must;
        pub mod options;
    }
}

/// A function that returns a `Result`, and its twin that panics.
struct Pair {
    fallible: TokenStream,
    panicking: TokenStream,
}

/// The methods of `Tensor` that return a `Result`.
pub(super) fn fallible(api: &Api, plans: &[&Plan]) -> TokenStream {
    let pairs = plans.iter().flat_map(|plan| functions(api, plan));
    pairs.map(|pair| pair.fallible).collect()
}

/// Their twins, which would double the page of `Tensor`. Its search finds them by their aliases.
///
/// The block is hidden and not each method, because editors do not complete a hidden method.
pub(super) fn panicking(api: &Api, plans: &[&Plan]) -> TokenStream {
    let pairs = plans.iter().flat_map(|plan| functions(api, plan));
    let twins = pairs.map(|pair| pair.panicking);
    quote!(#[doc(hidden)] impl Tensor { #(#twins)* })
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
    let options = tokens(&if plan.is_internal() {
        options
    } else {
        format!("options::{options}")
    });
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
        .map(|param| tokens(&param.declaration()))
        .chain(closure)
        .collect();
    let returned = plan.return_type();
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
    let symbol = ident(&plan.schema.symbol());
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
    match param.role {
        Role::Option { .. } if param.crossing.via == "$" => about("options.$", &param.rust),
        Role::Option { .. } => about("options.$.raw()", &param.rust),
        _ => about(&param.crossing.via, &param.rust),
    }
}
