//! What the table says of an overload whose Rust function follows another schema than the release.

use proc_macro2::TokenStream;
use quote::quote;

use sconce_gen::plan::{Base, Count, Kind, Plan, Source, Value, Variant};

/// The overload's `Option<Adapter>`.
pub fn describe(plan: &Plan, variant: &Variant) -> TokenStream {
    let (own, theirs) = (&plan.signature, &variant.schema);
    // The signature may end with options that only other releases have.
    if own.arguments.starts_with(&theirs.arguments) && own.returns == theirs.returns {
        return quote!(None);
    }
    let pairs = variant.arguments.iter().zip(&theirs.arguments);
    let fixed = pairs.filter_map(|(source, argument)| {
        let Source::Constant(value) = source else {
            return None;
        };
        let (name, text) = (&argument.name, as_recorded(value));
        Some(quote!((#name, #text)))
    });
    let results = &variant.results;
    quote!(Some(crate::Adapter { fixed: &[#(#fixed),*], results: &[#(#results),*] }))
}

/// The value as the conformance record prints it, or empty for an enum's.
fn as_recorded(value: &Value) -> String {
    match value {
        Value::None => "nil".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(int) => int.to_string(),
        Value::Float(float) => float.to_string(),
        Value::Ints(ints) => format!("{ints:?}"),
        Value::Str(text) => format!("{text:?}"),
        Value::List(_) | Value::Variant(_) => String::new(),
    }
}

/// The table's `Value` for an argument that the release lacks: the `assumed` one, or else any.
///
/// # Panics
/// For a type that has no such value here.
pub fn literal(kind: &Kind, assumed: Option<&Value>) -> TokenStream {
    match (assumed, kind.concrete().base, kind.count) {
        (Some(Value::None), ..) => quote!(Value::None),
        (Some(Value::Bool(it)), Base::Scalar, _) => quote!(Value::Scalar(#it.into())),
        (Some(Value::Int(it)), Base::Scalar, _) => quote!(Value::Scalar(#it.into())),
        (Some(Value::Float(it)), Base::Scalar, _) => quote!(Value::Scalar(#it.into())),
        (Some(Value::Bool(it)), ..) => quote!(Value::Bool(#it)),
        (Some(Value::Int(it)), ..) => quote!(Value::Int(#it)),
        (Some(Value::Float(it)), ..) => quote!(Value::Float(#it)),
        (Some(Value::Ints(it)), ..) => quote!(Value::Ints(vec![#(#it),*])),
        (Some(Value::Str(it)), ..) => quote!(Value::Str(#it.to_owned())),
        (None, ..) if kind.is_optional => quote!(Value::None),
        (None, Base::Bool, Count::One) => quote!(Value::Bool(false)),
        (None, Base::Int, Count::One) => quote!(Value::Int(0)),
        (None, Base::Int, _) => quote!(Value::Ints(vec![])),
        (None, Base::Float, Count::One) => quote!(Value::Float(0.)),
        (None, Base::Scalar, Count::One) => quote!(Value::Scalar(0.into())),
        (None, Base::Tensor, Count::One) => quote!(Value::Tensor(Tensor::zeros([0])?)),
        _ => panic!("{} has no value for {kind:?}", file!()),
    }
}
