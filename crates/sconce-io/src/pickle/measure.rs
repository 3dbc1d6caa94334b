//! Checks that a pickle unfolds into a tree of bounded depth and size, before any of it is built.

use super::{Id, Node, Pickle};

const MAX_DEPTH: u32 = 128;
/// Each reference to a shared object becomes a copy, so a few bytes could ask for terabytes.
const MAX_GROWTH: u64 = 64;
const ALLOWANCE: u64 = 64 << 20;
const VALUE_BYTES: u64 = 32;

#[derive(Clone, Copy)]
enum Visit {
    New,
    Open,
    Done { height: u32, bytes: u64 },
}

impl Pickle {
    /// Fails on a cycle, on deep nesting, and on growth out of proportion to the pickle's size.
    pub(crate) fn measure(&self) -> Result<(), String> {
        let (_, bytes) = self.visit(self.root, 1, &mut vec![Visit::New; self.nodes.len()])?;
        let limit = ALLOWANCE + MAX_GROWTH * self.len;
        if bytes > limit {
            return Err(format!(
                "its pickle of {} bytes repeats objects until they take over {limit} bytes",
                self.len
            ));
        }
        Ok(())
    }

    /// The height and the size of the tree under `id`.
    fn visit(&self, id: Id, depth: u32, visits: &mut [Visit]) -> Result<(u32, u64), String> {
        let too_deep = || format!("it is nested more than {MAX_DEPTH} levels deep");
        match visits[id] {
            Visit::Open => return Err("it has a container that contains itself".into()),
            Visit::Done { height, bytes } if depth + height <= MAX_DEPTH => {
                return Ok((height, bytes));
            }
            Visit::New if depth <= MAX_DEPTH => visits[id] = Visit::Open,
            _ => return Err(too_deep()),
        }
        let (own, children, more): (usize, &[Id], _) = match &self[id] {
            Node::Str(text) => (text.len(), &[], [None; 3]),
            Node::Bytes(bytes) | Node::BigInt(bytes) => (bytes.len(), &[], [None; 3]),
            Node::List(ids) | Node::Tuple(ids) | Node::Set(ids) | Node::Dict(ids) => {
                (0, ids, [None; 3])
            }
            Node::Persistent(inner) => (0, &[], [Some(*inner), None, None]),
            Node::Call(call) => {
                let parts = [Some(call.callee), Some(call.arguments), call.state];
                (0, &call.items, parts)
            }
            _ => (0, &[], [None; 3]),
        };
        let (mut height, mut bytes) = (0, VALUE_BYTES + own as u64);
        for &child in children.iter().chain(more.iter().flatten()) {
            let (below, size) = self.visit(child, depth + 1, visits)?;
            (height, bytes) = (height.max(below + 1), bytes.saturating_add(size));
        }
        visits[id] = Visit::Done { height, bytes };
        Ok((height, bytes))
    }
}
