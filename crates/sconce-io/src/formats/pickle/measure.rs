//! Makes sure that a pickle unfolds into a tree of bounded depth and size, before any of it is built.

use super::{Id, Node, Pickle};

const MAX_DEPTH: u32 = 128;
/// How deep a foreign object is followed, which leaves room for a tensor in the last.
const MAX_FOREIGN_DEPTH: u32 = 100;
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

struct Walk<'a> {
    nodes: &'a mut Vec<Node>,
    visits: Vec<Visit>,
    is_known: &'a dyn Fn(&str) -> bool,
    /// How many more bytes foreign objects may repeat.
    spare: u64,
}

impl Pickle {
    /// Cuts each reference that closes a cycle, and fails on deep nesting and on growth out of
    /// proportion to the pickle's size.
    ///
    /// An object whose callee is not `is_known` is foreign. It must not cost the rest of the file,
    /// so what lies beyond the limits within it is cut too.
    pub(crate) fn measure(&mut self, is_known: &dyn Fn(&str) -> bool) -> Result<(), String> {
        let limit = ALLOWANCE + MAX_GROWTH * self.len;
        let mut walk = Walk {
            visits: vec![Visit::New; self.nodes.len()],
            nodes: &mut self.nodes,
            is_known,
            spare: limit / 4,
        };
        let (_, bytes) = walk.visit(self.root, 1, false)?;
        if bytes > limit {
            return Err(format!(
                "its pickle of {} bytes repeats objects until they take over {limit} bytes",
                self.len
            ));
        }
        Ok(())
    }
}

impl Node {
    /// The references in it, in the order in which they were written.
    pub(crate) fn children(&mut self) -> Vec<&mut Id> {
        match self {
            Node::List(ids) | Node::Tuple(ids) | Node::Set(ids) | Node::Dict(ids) => {
                ids.iter_mut().collect()
            }
            Node::Persistent(inner) => vec![inner],
            Node::Call(call) => ([&mut call.callee, &mut call.arguments].into_iter())
                .chain(&mut call.keywords)
                .chain(&mut call.items)
                .chain(&mut call.entries)
                .chain(&mut call.state)
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Walk<'_> {
    /// The height and the size of the tree under `id`.
    fn visit(&mut self, id: Id, depth: u32, mut in_foreign: bool) -> Result<(u32, u64), String> {
        match self.visits[id] {
            Visit::Done { height, bytes } if depth + height <= MAX_DEPTH => {
                return Ok((height, bytes));
            }
            Visit::New if depth <= MAX_DEPTH => self.visits[id] = Visit::Open,
            _ => return Err(format!("it is nested more than {MAX_DEPTH} levels deep")),
        }
        let own = match &self.nodes[id] {
            Node::Str(text) | Node::Global(text, _) => text.len(),
            Node::Bytes(bytes) | Node::BigInt(bytes) => bytes.len(),
            Node::Call(call) => {
                let callee = &self.nodes[call.callee];
                in_foreign = !matches!(callee, Node::Global(name, _) if (self.is_known)(name));
                0
            }
            _ => 0,
        };
        let mut children: Vec<Id> = self.nodes[id]
            .children()
            .into_iter()
            .map(|it| *it)
            .collect();
        let (mut height, mut bytes) = (0, VALUE_BYTES + own as u64);
        for child in &mut children {
            if let Some(why) = self.why_cut(*child, depth + 1, in_foreign) {
                *child = self.nodes.len();
                self.nodes.push(Node::Cut(why));
                self.visits.push(Visit::New);
            }
            let (below, size) = self.visit(*child, depth + 1, in_foreign)?;
            (height, bytes) = (height.max(below + 1), bytes.saturating_add(size));
        }
        (self.nodes[id].children().into_iter().zip(children)).for_each(|(place, it)| *place = it);
        self.visits[id] = Visit::Done { height, bytes };
        Ok((height, bytes))
    }

    fn why_cut(&mut self, id: Id, depth: u32, in_foreign: bool) -> Option<&'static str> {
        match self.visits[id] {
            Visit::Open => Some("<cycle>"),
            _ if !in_foreign => None,
            Visit::New => (depth > MAX_FOREIGN_DEPTH).then_some("<too deep>"),
            Visit::Done { height, .. } if depth + height > MAX_DEPTH => Some("<too deep>"),
            // A name or a number costs no more than a cut does.
            Visit::Done { bytes, .. } if bytes <= 4 * VALUE_BYTES => None,
            Visit::Done { bytes, .. } => match self.spare.checked_sub(bytes) {
                Some(spare) => {
                    self.spare = spare;
                    None
                }
                None => Some("<repeated>"),
            },
        }
    }
}
