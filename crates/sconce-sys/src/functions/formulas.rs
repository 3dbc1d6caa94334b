//! The gradients that ops files give to operators.

use super::{OperatorCache, RawValue};
use crate::abi::{Slice, Status};

functions! {
    /// Gives a library's operator these formulas, unless it has a gradient.
    fn formulas_register(schema: Slice<u8>, cache: OperatorCache, formulas: RawValue, results: *mut ()) -> Status;
}
