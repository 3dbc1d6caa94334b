//! No pickle panics or hangs the reader, and one that passes `measure` is a tree of bounded size.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../src/formats/pickle/mod.rs"]
mod pickle;

use std::io::Read;

use pickle::{Id, Pickle, PyObject};

fn count(pickle: &Pickle, id: Id, depth: u32) -> u64 {
    assert!(depth <= 128);
    let sum = |ids: &[Id]| -> u64 { ids.iter().map(|&id| count(pickle, id, depth + 1)).sum() };
    1 + match &pickle[id] {
        PyObject::List(ids) | PyObject::Tuple(ids) | PyObject::Set(ids) | PyObject::Dict(ids) => {
            sum(ids)
        }
        PyObject::Persistent(id) => sum(&[*id]),
        PyObject::Call(call) => {
            let optional = sum(call.keywords.as_slice()) + sum(call.state.as_slice());
            sum(&[call.callee, call.arguments]) + sum(&call.items) + sum(&call.entries) + optional
        }
        _ => 0,
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input: &mut dyn std::io::BufRead = &mut &*bytes;
    if let Ok(mut pickle) = pickle::read(&mut input.take(bytes.len() as u64))
        && pickle.measure(&|name| name.len() % 2 == 0).is_ok()
    {
        assert!(count(&pickle, pickle.root, 1) <= (2 << 20) + 2 * pickle.len);
    }
});
