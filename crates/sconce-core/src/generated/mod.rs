// Generated from ops.yaml by `cargo gen generate`. Do not edit.

#![allow(
    deprecated,
    non_snake_case,
    unused_imports,
    clippy::derivable_impls,
    clippy::should_implement_trait,
    clippy::too_many_arguments,
    clippy::type_complexity,
    clippy::wrong_self_convention
)]
use std::borrow::Cow;
use std::convert::identity;
use sconce_sys::{Span, abi::Slice, ops};
use crate::args::*;
use crate::call::{call, must, require, run};
use crate::raw::Raw;
use crate::*;
pub mod internal;
pub mod methods;
pub mod modes;
