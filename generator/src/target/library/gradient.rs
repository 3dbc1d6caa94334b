//! The formulas of the field `gradient`, as constants of `sconce::library`.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::plan::{Api, Plan, Term, Value};
use crate::target::rust::comment;

pub(super) const CHECKED: &str = "SAFETY: `sconce-gen` has checked it against the schemas.";

/// A `&[Formula]`, where `Formula` and `Term` are in scope.
pub(super) fn formulas(plan: &Plan) -> TokenStream {
    let formulas = plan.gradient.iter().map(|formula| {
        let (positions, term) = (positions(&formula.arguments), term(&formula.term));
        quote!(Formula(#positions, #term))
    });
    quote!(&[#(#formulas),*])
}

pub(super) fn positions(positions: &[usize]) -> TokenStream {
    let positions = positions.iter().copied().map(Literal::usize_unsuffixed);
    quote!(&[#(#positions),*])
}

fn term(term: &Term) -> TokenStream {
    let at = |position: &usize| Literal::usize_unsuffixed(*position).into_token_stream();
    let all = |terms: &[Term]| {
        let terms = terms.iter().map(self::term);
        quote!(&[#(#terms),*])
    };
    let (variant, fields) = match term {
        Term::Constant(Value::Bool(it)) => ("Bool", quote!(#it)),
        Term::Constant(Value::Int(it)) => ("Int", quote!(#it)),
        Term::Constant(Value::Float(it)) => ("Float", quote!(#it)),
        Term::Constant(Value::Str(it)) => ("Text", quote!(#it)),
        Term::Constant(_) => return quote!(Term::None),
        Term::Default => return quote!(Term::Default),
        Term::Argument(it) => ("Argument", at(it)),
        Term::Result(it) => ("Result", at(it)),
        Term::Gradient(it) => ("Gradient", at(it)),
        Term::Shape(it) => ("Shape", at(it)),
        Term::Size(it, dim) => {
            let it = at(it);
            ("Size", quote!(#it, #dim))
        }
        Term::List(items) => ("List", all(items)),
        Term::Call(schema, arguments) => {
            let arguments = all(arguments);
            ("Call", quote!(#schema, #arguments))
        }
    };
    let variant = format_ident!("{variant}");
    quote!(Term::#variant(#fields))
}

fn name_of(plan: &Plan) -> Ident {
    format_ident!("GRADIENT_OF_{}", plan.rust.to_uppercase())
}

/// The statement with which a function gives its op the gradient, where the kernel is a library's.
pub(super) fn registration(api: &Api, plan: &Plan) -> Option<TokenStream> {
    let (name, why) = (name_of(plan), comment(CHECKED));
    (!api.has_kernels && !plan.gradient.is_empty())
        .then(|| quote!(#why unsafe { #name.register() }?;))
}

/// Those gradients, and the function that registers all of them.
pub(super) fn of_library(api: &Api) -> Option<TokenStream> {
    let plans = Vec::from_iter(api.plans.iter().filter(|it| !it.gradient.is_empty()));
    let namespace = api.namespace.as_deref().unwrap_or_default();
    let statics = plans.iter().map(|plan| {
        let (name, formulas) = (name_of(plan), formulas(plan));
        let schema = format!("{namespace}::{}", plan.schema);
        quote! {
            static #name: sconce::library::Gradient = {
                use sconce::library::{Formula, Gradient, Term};
                Gradient::new(#schema, #formulas)
            };
        }
    });
    let registrations = plans.iter().map(|plan| registration(api, plan));
    (!plans.is_empty()).then(|| {
        quote! {
            #(#statics)*

            #[doc = " Gives the operators their gradients, for scripts and exported programs. A function of this module"]
            #[doc = " does so for its own operator."]
            pub fn register_gradients() -> Result<()> {
                #(#registrations)*
                Ok(())
            }
        }
    })
}
