//! Turns Rust's declarations of the boundary into assertions about its definitions in C++.
//!
//! It reads `type`, `#[repr(C)] struct`, `#[repr(iN)] enum` and `functions!`, and passes over the rest.
//! `shim/declared.h` says which types fit.

use std::collections::HashMap;

use syn::parse::ParseStream;
use syn::{Attribute, FnArg, ForeignItemFn, GenericArgument, Ident, Item, ItemEnum, ItemMod};
use syn::{ItemStruct, PathArguments, ReturnType, Token, Type, TypePath};

use super::Result;

/// The assertions about `items`, which may use the type aliases among them and among `others`.
pub(super) fn assertions(items: &[Item], others: &[Item]) -> Result<String> {
    let aliases = items.iter().chain(others).filter_map(|item| match item {
        Item::Type(alias) => Some((&alias.ident, &*alias.ty)),
        _ => None,
    });
    let types = Types(aliases.collect());
    let assert = |item: &Item| match item {
        Item::Struct(item) if repr(&item.attrs).is_some_and(|it| it == "C") => {
            types.structure(item)
        }
        Item::Enum(item) => {
            repr(&item.attrs).map_or(Ok(String::new()), |it| enumeration(item, &it))
        }
        Item::Macro(item)
            if item
                .mac
                .path
                .segments
                .iter()
                .any(|it| it.ident == "functions") =>
        {
            let functions = item.mac.parse_body_with(functions)?;
            functions.iter().map(|it| types.function(it)).collect()
        }
        Item::Mod(ItemMod {
            content: Some((_, items)),
            ..
        }) => assertions(items, others),
        _ => Ok(String::new()),
    };
    items.iter().map(assert).collect()
}

/// The `C` of `#[repr(C)]`, or the `i32` of `#[repr(i32)]`.
fn repr(attributes: &[Attribute]) -> Option<String> {
    let repr = attributes.iter().find(|it| it.path().is_ident("repr"))?;
    let mut words = repr.meta.require_list().ok()?.tokens.clone().into_iter();
    Some(words.next()?.to_string())
}

/// The body of `functions!`.
fn functions(input: ParseStream) -> syn::Result<Vec<ForeignItemFn>> {
    if input.parse::<Option<Token![in]>>()?.is_some() {
        input.parse::<syn::Expr>()?;
        input.parse::<Token![;]>()?;
    }
    std::iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

fn enumeration(item: &ItemEnum, integer: &str) -> Result<String> {
    let (name, mut cases, mut values) = (&item.ident, String::new(), String::new());
    for (value, variant) in item.variants.iter().enumerate() {
        if variant.discriminant.is_some() || !variant.fields.is_empty() {
            return Err(format!("a variant of `{name}` has fields or a value of its own").into());
        }
        cases += &format!("case {name}::{}: ", variant.ident);
        values += &format!("SCONCE_VARIANT({name}, {}, {value})\n", variant.ident);
    }
    Ok(format!("SCONCE_ENUM({name}, {integer}, {cases})\n{values}"))
}

/// Spells Rust's types in C++. It holds the type aliases.
struct Types<'a>(HashMap<&'a Ident, &'a Type>);

impl Types<'_> {
    fn structure(&self, item: &ItemStruct) -> Result<String> {
        let (name, count) = (&item.ident, item.fields.len());
        let generics = item.generics.lt_token.map_or("", |_| "<T>");
        let (mut members, mut fields) = (String::new(), String::new());
        for field in &item.fields {
            let ident = (field.ident.as_ref()).ok_or(format!("`{name}` has unnamed fields"))?;
            members += &format!("decltype(Defined::{ident}) {ident}; ");
            fields += &format!("SCONCE_FIELD({name}, {ident}, {})\n", self.spell(&field.ty));
        }
        Ok(format!(
            "SCONCE_STRUCT({name}, {name}{generics}, {count}, {members})\n{fields}}}\n"
        ))
    }

    fn function(&self, item: &ForeignItemFn) -> Result<String> {
        let arguments = item.sig.inputs.iter().map(|argument| match argument {
            FnArg::Typed(argument) => &*argument.ty,
            FnArg::Receiver(argument) => &*argument.ty,
        });
        let (name, signature) = (&item.sig.ident, self.signature(arguments, &item.sig.output));
        Ok(format!("SCONCE_FUNCTION({name}, {signature})\n"))
    }

    fn signature<'a>(&self, inputs: impl Iterator<Item = &'a Type>, output: &ReturnType) -> String {
        let output = match output {
            ReturnType::Default => "void".to_owned(),
            ReturnType::Type(_, ty) => self.spell(ty),
        };
        format!("std::type_identity_t<{output}({})>", self.list(inputs))
    }

    fn list<'a>(&self, types: impl Iterator<Item = &'a Type>) -> String {
        Vec::from_iter(types.map(|it| self.spell(it))).join(", ")
    }

    /// A type that C++ lacks gets a name that the compiler refuses, on the line of its declaration.
    fn spell(&self, ty: &Type) -> String {
        match ty {
            Type::Ptr(pointer) => self.spell(&pointer.elem) + "*",
            Type::Tuple(tuple) if tuple.elems.is_empty() => "Results<>".to_owned(),
            Type::BareFn(it) => self.signature(it.inputs.iter().map(|it| &it.ty), &it.output) + "*",
            Type::Path(TypePath { path, .. }) if path.segments.len() == 1 => {
                self.named(&path.segments[0].ident, &path.segments[0].arguments)
            }
            _ => "a_type_that_cannot_cross_the_boundary".to_owned(),
        }
    }

    fn named(&self, name: &Ident, arguments: &PathArguments) -> String {
        let PathArguments::AngleBracketed(arguments) = arguments else {
            return self
                .0
                .get(name)
                .map_or(name.to_string(), |it| self.spell(it));
        };
        let inner = self.list(arguments.args.iter().filter_map(|it| match it {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        }));
        match &*name.to_string() {
            "NonNull" | "Box" => inner + "*",
            "Option" if inner.ends_with('*') => inner,
            "MaybeUninit" => inner,
            name => format!("{name}<{inner}>"),
        }
    }
}
