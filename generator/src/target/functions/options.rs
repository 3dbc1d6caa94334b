//! The structs that `_with` forms pass to their closures.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Dialect, declaration, docs};
use crate::names;
use crate::plan::{Api, Base, Count, Kind, Param, Plan, Role, Value};
use crate::target::rust::{about, doc, ident, tokens};
use crate::text::code;

/// The field that says whether an option which some releases lack was set.
pub fn flag(param: &Param) -> Ident {
    ident(&format!("{}_is_set", param.rust))
}

/// The op's struct, or nothing if it has no options.
pub fn of(dialect: &dyn Dialect, api: &Api, plan: &Plan) -> TokenStream {
    let Some(name) = plan.options_type() else {
        return TokenStream::new();
    };
    let visibility = plan.namespace.is_none().then(|| quote!(pub(crate)));
    let (mut fields, mut initials, mut setters) = (quote!(), quote!(), quote!());
    for param in &plan.params {
        let (Role::Option { default, written }, Some((field, store))) =
            (&param.role, dialect.accepted(&param.kind).stored)
        else {
            continue;
        };
        let (name, field, initial) = (
            ident(&param.rust),
            tokens(&field),
            tokens(&initial(dialect, &param.kind, default)),
        );
        fields.extend(quote!(#visibility #name: #field,));
        initials.extend(quote!(#name: #initial,));

        let mut summary = format!("Sets `{name}`, which is {} by default.", code(written));
        let mut mark = quote!();
        if let Some(releases) = param
            .only_in
            .as_ref()
            .and_then(|only| docs::releases(api, only))
        {
            let flag = flag(param);
            fields.extend(quote!(#visibility #flag: bool,));
            initials.extend(quote!(#flag: false,));
            mark = quote!(self.#flag = true;);
            summary += &match plan.namespace {
                Some(_) => " Some versions of the library lack it.".to_owned(),
                None => format!(" Only {releases}."),
            };
        }
        let (doc, declaration) = (doc([summary]), tokens(&declaration(dialect, param)));
        let value = about(&store, &param.rust);
        setters.extend(quote! {
            #doc
            #[inline]
            pub fn #name(mut self, #declaration) -> Self {
                self.#name = #value;
                #mark
                self
            }
        });
    }
    let owner = if plan.is_method() { "Tensor::" } else { "" };

    let (name, doc) = (
        ident(&name),
        doc([format!(
            "The options of [`{owner}{}`].",
            names::with(&plan.rust)
        )]),
    );
    quote! {
        #doc
        #[must_use]
        #[non_exhaustive]
        pub struct #name { #fields }

        impl Default for #name {
            #[inline]
            fn default() -> Self {
                Self { #initials }
            }
        }

        impl #name { #setters }
    }
}

/// A value as the type that a struct of options holds.
pub fn initial(dialect: &dyn Dialect, kind: &Kind, value: &Value) -> String {
    let one = Kind {
        count: Count::One,
        is_optional: false,
        ..kind.clone()
    };
    let scalar = |variant: &str, text: String| match kind.base {
        Base::Scalar => format!("Scalar::{variant}({text})"),
        _ => text,
    };
    let text = match value {
        Value::None => return "None".to_owned(),
        Value::Bool(flag) => scalar("Bool", flag.to_string()),
        Value::Int(int) => scalar("Int", int.to_string()),
        Value::Float(float) => scalar("Float", format!("{float:?}")),
        Value::Ints(ints) => format!("Shape::from({ints:?})"),
        Value::List(items) => {
            let items = items.iter().map(|item| initial(dialect, &one, item));
            format!("vec![{}]", Vec::from_iter(items).join(", "))
        }
        Value::Str(text) => format!("Cow::Borrowed({text:?})"),
        Value::Variant(name) => format!("{}::{name}", dialect.accepted(&one).accepts),
    };
    if kind.is_optional {
        format!("Some({text})")
    } else {
        text
    }
}
