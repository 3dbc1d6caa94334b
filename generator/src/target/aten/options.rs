//! The structs that `_with` forms pass to their closures.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::docs;
use super::methods::declaration;
use super::types::{initial, row_of};
use crate::names;
use crate::plan::{Api, Param, Plan, Role};
use crate::target::rust::{about, doc, ident, tokens};
use crate::text::code;

/// The field that says whether an option which some releases lack was set.
pub(super) fn flag(param: &Param) -> Ident {
    ident(&format!("{}_is_set", param.rust))
}

/// The op's struct, or nothing if it has no options.
pub(super) fn of(api: &Api, plan: &Plan) -> TokenStream {
    let Some(name) = plan.options_type() else {
        return TokenStream::new();
    };
    let (mut fields, mut initials, mut setters) = (quote!(), quote!(), quote!());
    for param in &plan.params {
        let (Role::Option { default, written }, Some((field, store))) =
            (&param.role, row_of(&param.kind).kept)
        else {
            continue;
        };
        let (name, field, initial) = (
            ident(&param.rust),
            tokens(&field),
            tokens(&initial(&param.kind, default)),
        );
        fields.extend(quote!(pub(crate) #name: #field,));
        initials.extend(quote!(#name: #initial,));

        let mut summary = format!("Sets `{name}`, which is {} by default.", code(written));
        let mut mark = quote!();
        if let Some(releases) = param
            .only_in
            .as_ref()
            .and_then(|only| docs::releases(api, only))
        {
            let flag = flag(param);
            fields.extend(quote!(pub(crate) #flag: bool,));
            initials.extend(quote!(#flag: false,));
            mark = quote!(self.#flag = true;);
            summary += &format!(" Only {releases}.");
        }
        let (doc, declaration) = (doc([summary]), tokens(&declaration(param)));
        let value = about(store, &param.rust);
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
    let owner = if plan.is_internal() { "" } else { "Tensor::" };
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
