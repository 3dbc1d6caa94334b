//! `#[derive(Module)]`.
//!
//! This crate is an implementation detail, and changes with any release. Use `sconce`.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Error, Field, Fields, LitStr, Member, Result, Variant, parse_quote};

/// Implements `Module` for a struct or an enum, by listing its fields under their names.
///
/// An enum has the fields of its present variant. A variant such as `Dense(Linear)`, which holds one
/// module without a name, has that module's keys.
///
/// `#[module(rename = "name")]` gives a field another name in state-dict keys, and
/// `#[module(skip)]` leaves it out.
#[proc_macro_derive(Module, attributes(module))]
pub fn derive_module(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    expand(input)
        .unwrap_or_else(Error::into_compile_error)
        .into()
}

fn expand(mut input: DeriveInput) -> Result<TokenStream> {
    let variants: Vec<(TokenStream, &Fields)> = match &input.data {
        Data::Struct(data) => vec![(quote!(Self), &data.fields)],
        Data::Enum(data) => data
            .variants
            .iter()
            .map(|Variant { ident, fields, .. }| (quote!(Self::#ident), fields))
            .collect(),
        Data::Union(_) => {
            return Err(Error::new(
                input.ident.span(),
                "`Module` can be derived only for a struct or an enum",
            ));
        }
    };
    let on_variants = match &input.data {
        Data::Enum(data) => data.variants.iter().flat_map(|it| &it.attrs).collect(),
        _ => Vec::new(),
    };
    if let Some(attribute) = input
        .attrs
        .iter()
        .chain(on_variants)
        .find(|attribute| attribute.path().is_ident("module"))
    {
        return Err(Error::new_spanned(
            attribute,
            "`#[module(..)]` belongs on a field",
        ));
    }
    let is_generic = input.generics.type_params().next().is_some();
    let (mut arms, mut bounds) = (Vec::new(), Vec::new());
    for (path, fields) in variants {
        let (mut names, mut patterns, mut adds) = (Vec::new(), Vec::new(), Vec::new());
        let merges = matches!((&input.data, fields), (Data::Enum(_), Fields::Unnamed(_)))
            && fields.len() == 1;
        for (field, member) in fields.iter().zip(fields.members()) {
            let Some(name) = name_of(field, &member)? else {
                continue;
            };
            if names.contains(&name) {
                return Err(Error::new_spanned(
                    field,
                    format!("two fields are named `{name}`"),
                ));
            }
            let (ty, binding) = (&field.ty, format_ident!("field_{}", names.len()));
            patterns.push(quote!(#member: ref #binding));
            adds.push(match merges && name == "0" {
                true => quote_spanned!(ty.span()=> <#ty as ::sconce::nn::Field>::merge_into(#binding, fields);),
                false => quote_spanned!(ty.span()=> fields.add::<#ty>(#name, #binding);),
            });
            // A bound on a type that contains the module itself would never be resolved.
            if is_generic && !mentions(ty.to_token_stream(), &input.ident) {
                bounds.push(parse_quote!(#ty: ::sconce::nn::Field));
            }
            names.push(name);
        }
        arms.push(quote!(#path { #(#patterns,)* .. } => { #(#adds)* }));
    }
    let predicates = &mut input.generics.make_where_clause().predicates;
    predicates.extend::<Vec<syn::WherePredicate>>(bounds);
    let (name, (parameters, arguments, clause)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        #[automatically_derived]
        impl #parameters ::sconce::nn::Module for #name #arguments #clause {
            #[allow(unused_variables)]
            #[inline]
            fn fields<'module>(&'module self, fields: &mut ::sconce::nn::Fields<'module>) {
                match *self { #(#arms)* }
            }
        }
    })
}

/// The field's name in keys, unless it is skipped.
fn name_of(field: &Field, member: &Member) -> Result<Option<String>> {
    let mut name = match member {
        Member::Named(name) => name.unraw().to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    };
    let mut is_skipped = false;
    for attribute in field
        .attrs
        .iter()
        .filter(|attribute| attribute.path().is_ident("module"))
    {
        attribute.parse_nested_meta(|meta| {
            if meta.path.is_ident("skip") {
                is_skipped = true;
            } else if meta.path.is_ident("rename") {
                let text: LitStr = meta.value()?.parse()?;
                name = text.value();
                if name.split('.').any(str::is_empty) {
                    return Err(Error::new(
                        text.span(),
                        "a name cannot be empty, nor any part of it",
                    ));
                }
            } else {
                return Err(meta.error("expected `skip` or `rename = \"name\"`"));
            }
            Ok(())
        })?;
    }
    Ok((!is_skipped).then_some(name))
}

fn mentions(tokens: TokenStream, name: &syn::Ident) -> bool {
    tokens.into_iter().any(|token| match token {
        proc_macro2::TokenTree::Ident(ident) => ident == *name || ident == "Self",
        proc_macro2::TokenTree::Group(group) => mentions(group.stream(), name),
        _ => false,
    })
}
