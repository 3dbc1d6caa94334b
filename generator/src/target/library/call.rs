//! The call of a library's op, in whichever of its schemas is registered.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::{Library, gradient};
use crate::plan::{Api, Base, Param, Plan, Safety, Source, Value, Variant};
use crate::target::functions::{Dialect, options};
use crate::target::rust::{comment, tokens};

const LOADED: &str = "SAFETY: the ops file has no `unsafe` for it, so whoever loaded it vouches.";
const IN_RUST: &str = "SAFETY: its kernel is a safe function.";
const VOUCHED: &str = "SAFETY: the caller vouches for the values.";

pub(super) fn body(api: &Api, plan: &Plan) -> TokenStream {
    let namespace = plan.namespace.as_deref().unwrap_or_default();
    let (mut statics, mut earlier, mut newest) = (quote!(), quote!(), quote!());
    for (index, variant) in plan.variants.iter().enumerate() {
        let name = if index == 0 {
            format_ident!("OPERATOR")
        } else {
            format_ident!("EARLIER_{index}")
        };
        let schema = format!("{namespace}::{}", variant.schema);
        statics.extend(quote!(static #name: Operator = Operator::new(#schema);));
        let (refusals, arguments) = (
            refusals(plan, variant),
            variant.arguments.iter().map(|it| argument(plan, it)),
        );
        let results = variant
            .results
            .iter()
            .copied()
            .map(Literal::usize_unsuffixed);
        let call = quote!(unsafe { #name.call([#(&#arguments),*], &[#(#results),*]) });
        let why = comment(match plan.safety {
            Safety::Safe if api.has_kernels => IN_RUST,
            Safety::Safe => LOADED,
            _ => VOUCHED,
        });
        if index == 0 {
            let gradient = gradient::registration(api, plan);
            newest = quote!(#refusals #gradient #why #call);
        } else {
            earlier.extend(quote!(if #name.is_registered() { #refusals #why return #call; }));
        }
    }
    quote!(#statics #earlier #newest)
}

/// The statements that refuse what this schema cannot be told.
fn refusals(plan: &Plan, variant: &Variant) -> TokenStream {
    let refuse = |condition: TokenStream, what: String| {
        let message = format!("{}: this version of the library {what}", plan.path());
        quote!(if #condition { return Err(Error::new(ErrorKind::Unsupported, #message)); })
    };
    let lacking = (plan.params.iter().enumerate()).filter(|(index, param)| {
        param.is_option() && param.only_in.is_some() && !variant.takes(*index)
    });
    let lacking = lacking.map(|(_, param)| {
        let flag = options::flag(param);
        refuse(
            quote!(options.#flag),
            format!("lacks the argument `{}`", param.rust),
        )
    });
    let assumed = variant.assumed.iter().map(|(index, value)| {
        let param = &plan.params[*index];
        let given = given(param);
        let only = match value {
            Value::Str(_) => constant(value),
            _ => options::initial(&Library, &param.kind, value),
        };
        let differs = if *value == Value::None {
            format!("{given}.is_some()")
        } else {
            format!("{given} != {only}")
        };
        refuse(
            tokens(&differs),
            format!("acts as if `{}` were {only}", param.rust),
        )
    });
    lacking.chain(assumed).collect()
}

fn given(param: &Param) -> String {
    Library.accepted(&param.kind).given(param)
}

fn argument(plan: &Plan, source: &Source) -> TokenStream {
    let (param, is_negated) = match source {
        Source::Param {
            index, is_negated, ..
        } => (&plan.params[*index], *is_negated),
        Source::Constant(value) => return tokens(&constant(value)),
    };
    let given = given(param);
    tokens(&match &param.kind.base {
        Base::IntMode(name) | Base::StrMode(name) if param.kind.is_optional => {
            format!("{given}.map({name}::value)")
        }
        Base::IntMode(_) | Base::StrMode(_) => format!("{given}.value()"),
        _ if param.kind.is_written => format!("Written({given})"),
        _ if is_negated => format!("!{given}"),
        _ => given,
    })
}

fn constant(value: &Value) -> String {
    match value {
        Value::None => "None::<i64>".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(int) => format!("{int}_i64"),
        Value::Float(float) => format!("{float:?}_f64"),
        Value::Ints(ints) => format!("Shape::from({ints:?})"),
        Value::List(items) => format!(
            "[{}]",
            Vec::from_iter(items.iter().map(constant)).join(", ")
        ),
        Value::Str(text) | Value::Variant(text) => format!("{text:?}"),
    }
}
