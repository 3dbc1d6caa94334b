//! The constant arguments of a node, converted once to the form that the shim takes.

use sconce_core::Value;
use sconce_core::value::boxed::Arena;
use sconce_sys::functions::RawValue;

use super::Arg;

pub struct Literals {
    /// One for each argument. They point into the other fields' heap memory, which never changes.
    raws: Vec<Option<RawValue>>,
    _values: Vec<Option<Value>>,
    _arena: Arena,
}

// SAFETY: it owns all that its pointers point at, and nothing is ever written through them.
unsafe impl Send for Literals {}
// SAFETY: as above.
unsafe impl Sync for Literals {}

impl Literals {
    pub fn new(args: &[Arg]) -> Self {
        let (values, mut arena) = (
            Vec::from_iter(args.iter().map(|it| it.constant().cloned())),
            Arena::default(),
        );
        Self {
            raws: values
                .iter()
                .map(|it| arena.value(it.as_ref()?, 0).ok())
                .collect(),
            _values: values,
            _arena: arena,
        }
    }

    /// It is valid for as long as `self` lives.
    pub fn get(&self, position: usize) -> Option<RawValue> {
        *self.raws.get(position)?
    }
}
