// Generated from ops.yaml by `cargo gen generate`. Do not edit.

#![allow(non_upper_case_globals, unused_imports, clippy::type_complexity)]
use crate::abi::*;
use crate::locks::Effect;
use crate::{Function, Span};

/// A function for each overload, named as in libtorch's `at::_ops`.
pub mod ops;
pub(crate) mod releases;
