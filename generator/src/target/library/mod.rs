//! The emitter for any other operators: one Rust module, which calls them through `sconce::library`.

mod call;
mod gradient;
mod kernels;
mod types;

use proc_macro2::TokenStream;
use quote::quote;

use super::functions::{self, Accepted, Dialect};
use super::{Declared, Emitter, Files, Helper, modes, rust};
use crate::Result;
use crate::plan::{Api, Kind, Plan};

/// The one file that is generated.
pub const FILE: &str = "mod.rs";

/// What the module imports, or takes from the prelude.
const RESERVED: &str = "must to_shape AsRef Cow DType Default Device Err Error ErrorKind FnOnce Generator IntList Into \
    IntoTensorList Layout MemoryFormat None Ok Operator Option OptionalFloatList OptionalIntList OptionalRef OptionalScalar \
    OptionalTensorList OptionalTensorMut QScheme Result Scalar ScalarList Shape Some String Tensor TensorList \
    Vec Written";

/// The emitter.
pub struct Library;

/// The first line of the module for `namespace`.
pub fn header(namespace: &str) -> String {
    format!(
        "// Generated from the ops file of `{namespace}` by `sconce-gen generate`. Do not edit."
    )
}

impl Emitter for Library {
    fn takes(&self, kind: &Kind) -> bool {
        types::argument(kind).is_some()
    }

    fn stores_as_option(&self, kind: &Kind) -> bool {
        types::argument(kind).is_some_and(|row| row.stored.is_some())
    }

    fn returns(&self, kind: &Kind) -> bool {
        types::result(kind).is_some()
    }

    fn new_type_fix(&self) -> &'static str {
        "change the type in the schema, and import a library's op again"
    }

    fn is_reserved(&self, name: &str, _: bool) -> bool {
        RESERVED.split(' ').any(|word| word == name)
    }

    fn declared(&self, _: Helper) -> Option<&Declared> {
        None
    }

    fn files(&self, api: &Api) -> Result<Files> {
        let namespace = api.namespace.as_deref().unwrap_or_default();
        let mut text = header(namespace) + &rust::print(preamble(namespace, api.has_kernels))?;
        for (name, mode) in &api.enums {
            let (definition, name) = (modes::definition(name, mode), rust::ident(name));
            let (ty, value) = (
                if mode.is_integer() {
                    quote!(i64)
                } else {
                    quote!(&'static str)
                },
                modes::value(mode),
            );
            text +=
                &rust::print(quote!(#definition impl #name { fn value(self) -> #ty { #value } }))?;
        }
        let registering = match api.has_kernels {
            true => Some(kernels::items(api)),
            false => gradient::of_library(api),
        };
        text.extend(registering.map(rust::print).transpose()?);
        for plan in &api.plans {
            text += &rust::print(functions::free(self, api, plan))?;
        }
        Ok(Files {
            folders: &[],
            texts: [(FILE.to_owned(), text)].into(),
        })
    }
}

impl Dialect for Library {
    fn accepted(&self, kind: &Kind) -> Accepted {
        types::argument(kind).expect("lowering has asked whether it is taken")
    }

    fn returned(&self, kind: &Kind) -> String {
        types::result(kind).expect("lowering has asked whether it is returned")
    }

    fn call(&self, api: &Api, plan: &Plan) -> TokenStream {
        call::body(api, plan)
    }
}

/// No setting of rustfmt's and no later lint may make a user's checks fail on a file that they cannot edit.
fn preamble(namespace: &str, has_kernels: bool) -> TokenStream {
    let first = match has_kernels {
        true => " Implement [`Kernels`], and call [`register`] first.",
        false => {
            " Unless they are libtorch's own, [`sconce::load_library`] must register them first."
        }
    };
    let summary = format!(" The operators in `torch.ops.{namespace}`.");
    quote! {
        #![doc = #summary]
        #![doc = ""]
        #![doc = #first]
        #![cfg_attr(rustfmt, rustfmt::skip)]
        #![allow(deprecated, non_snake_case, unreachable_pub, unused, missing_debug_implementations)]
        #![allow(clippy::all, clippy::nursery, clippy::pedantic)]

        use std::borrow::Cow;
        use sconce::args::{
            IntList, IntoTensorList, OptionalFloatList, OptionalIntList, OptionalRef, OptionalScalar,
            OptionalTensorList, OptionalTensorMut, ScalarList, TensorList,
        };
        use sconce::library::{Operator, Written};
        use sconce::{
            DType, Device, Error, ErrorKind, Generator, Layout, MemoryFormat, QScheme, Result, Scalar, Shape,
            Tensor,
        };

        #[doc = " The body of every `must_` function."]
        #[inline]
        #[track_caller]
        fn must<T>(result: Result<T>) -> T {
            match result {
                Ok(value) => value,
                Err(error) => panic!("{}", error),
            }
        }

        #[doc = " Keeps a list of integers as an option."]
        fn to_shape(ints: impl AsRef<[i64]>) -> Shape {
            Shape::from(ints.as_ref())
        }
    }
}
