//! The Rust functions of each op, as every emitter has them. One form makes the call, and the others
//! delegate to it.

mod docs;
mod example;
pub mod options;

use proc_macro2::TokenStream;
use quote::quote;

use super::rust::{comment, ident, tokens};
use crate::names;
use crate::plan::{Api, Kind, Param, Plan, Role, Safety};

const FORWARDED: &str = "SAFETY: the caller's duties are the same.";

/// What an emitter adds to them.
pub trait Dialect {
    /// For a type that the emitter takes.
    fn accepted(&self, kind: &Kind) -> Accepted;

    /// The Rust type of a result that it returns.
    fn returned(&self, kind: &Kind) -> String;

    /// The body of the form that makes the call. Its options are in `options`.
    fn call(&self, api: &Api, plan: &Plan) -> TokenStream;
}

/// How a function takes an argument. In an expression, `$` stands for the argument's name.
pub struct Accepted {
    /// The type that it accepts.
    pub accepts: String,
    /// Turns that into a value of one type.
    pub value: &'static str,
    /// The type that a struct of options holds it as, if one can, and how it gets there.
    pub stored: Option<(String, String)>,
}

impl Accepted {
    pub fn new(accepts: &str) -> Self {
        Self {
            accepts: accepts.to_owned(),
            value: "$",
            stored: None,
        }
    }

    pub fn stored(self, ty: &str, store: &str) -> Self {
        Self {
            stored: Some((ty.to_owned(), store.to_owned())),
            ..self
        }
    }

    /// The expression for what the caller gave.
    pub fn given(&self, param: &Param) -> String {
        let value = if param.is_option() {
            "options.$"
        } else {
            self.value
        };
        value.replace('$', &param.rust)
    }
}

/// An op's functions and its options, for a module.
pub fn free(dialect: &dyn Dialect, api: &Api, plan: &Plan) -> TokenStream {
    let pairs = of(dialect, api, plan).into_iter();
    let functions = pairs.flat_map(|pair| [pair.fallible, pair.panicking]);
    functions.chain([options::of(dialect, api, plan)]).collect()
}

/// A function that returns a `Result`, and its `must_` form.
pub struct Pair {
    pub fallible: TokenStream,
    pub panicking: TokenStream,
}

/// The plain form, and the `_with` form if it has one.
pub fn of(dialect: &dyn Dialect, api: &Api, plan: &Plan) -> Vec<Pair> {
    let (name, doc) = (&plan.rust, docs::main(dialect, api, plan));
    let Some(options) = plan.options_type() else {
        return vec![with_must(
            dialect,
            api,
            plan,
            name,
            doc,
            None,
            dialect.call(api, plan),
        )];
    };
    let with = names::with(name);
    // A library may have an op of that name.
    let path = plan.namespace.as_ref().map(|_| quote!(std::convert::));
    let body = delegate(plan, &with, Some(quote!(#path identity)), |call| call);
    let plain = with_must(dialect, api, plan, name, doc, None, body);
    let options = tokens(&options);
    let call = dialect.call(api, plan);
    let body = quote!(let options = options(#options::default()); #call);
    let with = with_must(
        dialect,
        api,
        plan,
        &with,
        docs::with(plan),
        Some(&options),
        body,
    );
    vec![plain, with]
}

fn with_must(
    dialect: &dyn Dialect,
    api: &Api,
    plan: &Plan,
    name: &str,
    doc: TokenStream,
    options: Option<&TokenStream>,
    body: TokenStream,
) -> Pair {
    let deprecated = api.removed_in(plan).map(|release| {
        let library = if plan.namespace.is_some() {
            "the library for "
        } else {
            ""
        };
        let note = format!("{library}libtorch {release} removed this operator");
        quote!(#[deprecated = #note])
    });
    let unsafety = (plan.safety != Safety::Safe).then(|| quote!(unsafe));
    let closure = options.map(|options| quote!(options: impl FnOnce(#options) -> #options));
    let params: Vec<TokenStream> = plan
        .required()
        .map(|param| tokens(&declaration(dialect, param)))
        .chain(closure)
        .collect();
    let returned = return_type(dialect, plan);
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
        // An argument may have the name of its op.
        _ if plan.namespace.is_some() => quote!(self::),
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

/// A parameter as a signature declares it.
fn declaration(dialect: &dyn Dialect, param: &Param) -> String {
    match param.role {
        Role::Receiver if param.kind.is_written => "&mut self".to_owned(),
        Role::Receiver => "&self".to_owned(),
        _ => format!("{}: {}", param.rust, dialect.accepted(&param.kind).accepts),
    }
}

/// The `T` of the `Result<T>` that an op returns.
fn return_type(dialect: &dyn Dialect, plan: &Plan) -> String {
    let types: Vec<String> = plan
        .outputs
        .iter()
        .map(|kind| dialect.returned(kind))
        .collect();
    match &types[..] {
        _ if plan.returns_self() => "&mut Self".to_owned(),
        [only] => only.to_owned(),
        _ => format!("({})", types.join(", ")),
    }
}

/// For a report: the function that takes no options, then what its `_with` form can set.
pub fn summary(dialect: &dyn Dialect, plan: &Plan) -> String {
    let required =
        Vec::from_iter(plan.required().map(|param| declaration(dialect, param))).join(", ");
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
        return_type(dialect, plan)
    )
}
