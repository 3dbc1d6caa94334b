//! For `kernels: rust`: the trait that has the kernels, and the function that registers them.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{gradient, types};
use crate::names;
use crate::ops_file::Mode;
use crate::plan::{Api, Base, Count, Kind, Like, Param, Plan};
use crate::target::rust::{about, comment, doc, ident, tokens};
use crate::text::{code, prose};

/// Which of an op's two methods.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Kernel,
    Rule,
}

impl Method {
    fn of(plan: &Plan) -> impl Iterator<Item = Self> {
        let rule = (plan.like == Like::Rule).then_some(Self::Rule);
        [Self::Kernel].into_iter().chain(rule)
    }

    fn name(self, plan: &Plan) -> String {
        match self {
            Self::Kernel => plan.rust.clone(),
            Self::Rule => names::rule(&plan.rust),
        }
    }

    /// The type that holds a value for this method.
    fn owned(self, kind: &Kind) -> String {
        let base = match &kind.base {
            Base::IntMode(_) => Base::Int,
            Base::StrMode(_) => Base::Str,
            other => other.clone(),
        };
        let ty = types::result(&Kind { base, ..*kind }).unwrap_or_else(|| "Generator".to_owned());
        match self {
            Self::Kernel => ty,
            Self::Rule if kind.base == Base::SymInt => ty.replace("i64", "Size"),
            Self::Rule => ty.replace("Tensor", "Outline"),
        }
    }

    fn writes(self, param: &Param) -> bool {
        self == Self::Kernel && param.kind.is_written
    }

    /// The type that it takes, and what makes that of `$`, which is the owned one.
    fn lent(self, param: &Param) -> (String, String) {
        let kind = &param.kind;
        let one = self.owned(&Kind {
            count: Count::One,
            is_optional: false,
            ..kind.clone()
        });
        let (borrow, suffix) = match self.writes(param) {
            true => ("&mut ", "_mut"),
            false => ("&", ""),
        };
        let (ty, plain, optional) = match &kind.base {
            _ if kind.count != Count::One => (
                format!("{borrow}[{one}]"),
                format!("{borrow}$"),
                format!("$.as_deref{suffix}()"),
            ),
            Base::Str => ("&str".into(), "&$".into(), "$.as_deref()".into()),
            Base::Tensor | Base::Generator => (
                format!("{borrow}{one}"),
                format!("{borrow}$"),
                format!("$.as{}()", if suffix.is_empty() { "_ref" } else { suffix }),
            ),
            Base::IntMode(name) | Base::StrMode(name) => (
                name.clone(),
                format!("{name}::of($)?"),
                format!("$.map({name}::of).transpose()?"),
            ),
            _ => (one, "$".into(), "$".into()),
        };
        match kind.is_optional {
            true => (format!("Option<{ty}>"), optional),
            false => (ty, plain),
        }
    }

    fn declaration(self, plan: &Plan) -> TokenStream {
        let schema = code(&plan.schema.to_string());
        let lines = match (self, &plan.doc) {
            (Self::Rule, _) => vec![format!("The shapes and dtypes of the results of {schema}.")],
            (_, Some(text)) => vec![prose(text), String::new(), format!("{schema}.")],
            (_, None) => vec![format!("The kernel of {schema}.")],
        };
        let params = (plan.params.iter()).map(|it| format!("{}: {}", it.rust, self.lent(it).0));
        let params = params.map(|it| tokens(&it));
        let results = plan.outputs.iter().map(|it| tokens(&self.owned(it)));
        let (doc, name, result) = (
            doc(lines),
            ident(&self.name(plan)),
            tuple(results.collect()),
        );
        quote!(#doc fn #name(#(#params),*) -> Result<#result>;)
    }

    /// A closure that takes the arguments from a `Call`, and replies.
    fn closure(self, plan: &Plan) -> TokenStream {
        let (mut taken, mut given, mut written) = (Vec::new(), Vec::new(), Vec::new());
        for (index, param) in plan.params.iter().enumerate() {
            let (local, name) = (format_ident!("argument{index}"), &param.name);
            let take = match (&param.kind.base, param.kind.is_optional) {
                (Base::Generator, true) => quote!(call.optional_generator()),
                (Base::Generator, false) => quote!(call.generator(#name)?),
                _ => {
                    let ty = tokens(&self.owned(&param.kind));
                    quote!(call.argument::<#ty>(#name)?)
                }
            };
            let mutable = self.writes(param).then(|| quote!(mut));
            taken.push(quote!(let #mutable #local = #take;));
            given.push(about(&self.lent(param).1, &local.to_string()));
            written.extend(self.writes(param).then_some(local));
        }
        let results = Vec::from_iter((0..plan.outputs.len()).map(|it| format_ident!("result{it}")));
        let pattern = tuple(results.iter().map(|it| quote!(#it)).collect());
        let (name, replied) = (ident(&self.name(plan)), results.iter().chain(&written));
        quote!(|call| {
            #(#taken)*
            let #pattern = K::#name(#(#given),*)?;
            call.reply(&[#(&#replied),*])
        })
    }
}

fn tuple(items: Vec<TokenStream>) -> TokenStream {
    match &items[..] {
        [only] => only.clone(),
        all => quote!((#(#all),*)),
    }
}

fn definition(plan: &Plan) -> TokenStream {
    let schema = format!(
        "{}::{}",
        plan.namespace.as_deref().unwrap_or_default(),
        plan.schema
    );
    let kernel = Method::Kernel.closure(plan);
    let like = match &plan.like {
        Like::Unknown => quote!(),
        Like::Arguments(positions) => {
            let positions = gradient::positions(positions);
            quote!(.like(#positions))
        }
        Like::Functional(overload) => quote!(.out_of(#overload)),
        Like::Rule => {
            let rule = Method::Rule.closure(plan);
            quote!(.rule(#rule))
        }
    };
    let formulas = gradient::formulas(plan);
    let gradient = (!plan.gradient.is_empty()).then(|| quote!(.gradient(#formulas)));
    quote!(Definition::new(#schema, #kernel) #like #gradient)
}

/// The function that finds an enum's variant by the value that a kernel is given.
fn variant_of(name: &str, mode: &Mode) -> TokenStream {
    let (ty, name) = (
        if mode.is_integer() { "i64" } else { "String" },
        ident(name),
    );
    let (ty, variants) = (ident(ty), mode.values.iter().map(|(it, _)| ident(it)));
    quote! {
        impl #name {
            fn of(value: #ty) -> Result<Self> {
                let all = [#(Self::#variants),*];
                all.into_iter().find(|it| it.value() == value).ok_or_else(|| {
                    let known = all.map(Self::value);
                    Error::new(ErrorKind::Value, format!("{value:?} is not one of {known:?}"))
                })
            }
        }
    }
}

pub(super) fn items(api: &Api) -> TokenStream {
    let methods =
        (api.plans.iter()).flat_map(|plan| Method::of(plan).map(|it| it.declaration(plan)));
    let (definitions, why) = (api.plans.iter().map(definition), comment(gradient::CHECKED));
    let enums = api.enums.iter().map(|(name, mode)| variant_of(name, mode));
    quote! {
        use sconce::library::{Outline, Size};

        #(#enums)*

        #[doc = " The kernels, which [`register`] gives to libtorch. Any thread may call them, with tensors of any device."]
        pub trait Kernels: 'static {
            #(#methods)*
        }

        #[doc = " Makes the operators known to libtorch for the rest of the process, with the kernels of `K`."]
        #[doc = ""]
        #[doc = " # Errors"]
        #[doc = " If one of their names is registered already. Then none is added."]
        pub fn register<K: Kernels>() -> Result<()> {
            use sconce::library::{Definition, Formula, Term};
            let definitions: &[Definition] = const { &[#(#definitions),*] };
            #why
            unsafe { sconce::library::register(definitions) }
        }
    }
}
