//! Makes sure that a pickle unfolds into a tree of bounded depth and size, before any of it is built.

use super::{Id, Pickle, PyObject};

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
    objects: &'a mut Vec<PyObject>,
    visits: Vec<Visit>,
    is_known: &'a dyn Fn(&str) -> bool,
    /// How many more bytes foreign objects may repeat.
    spare: u64,
}

impl Pickle {
    /// Cuts each reference that closes a cycle, and fails on deep nesting and on growth out of
    /// proportion to the pickle's size.
    ///
    /// An object whose callee is not `is_known` is foreign. It must not make the whole file fail,
    /// so what lies beyond the limits within it is cut too.
    pub(crate) fn measure(&mut self, is_known: &dyn Fn(&str) -> bool) -> Result<(), String> {
        let limit = ALLOWANCE + MAX_GROWTH * self.len;
        let mut walk = Walk {
            visits: vec![Visit::New; self.objects.len()],
            objects: &mut self.objects,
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

impl PyObject {
    /// The references in it, in the order in which they were written.
    pub(crate) fn children(&mut self) -> Vec<&mut Id> {
        match self {
            PyObject::List(ids)
            | PyObject::Tuple(ids)
            | PyObject::Set(ids)
            | PyObject::Dict(ids) => ids.iter_mut().collect(),
            PyObject::Persistent(inner) => vec![inner],
            PyObject::Call(call) => ([&mut call.callee, &mut call.arguments].into_iter())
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
        let own = match &self.objects[id] {
            PyObject::Str(text) | PyObject::Global(text, _) => text.len(),
            PyObject::Bytes(bytes) | PyObject::BigInt(bytes) => bytes.len(),
            PyObject::Call(call) => {
                let callee = &self.objects[call.callee];
                in_foreign = !matches!(callee, PyObject::Global(name, _) if (self.is_known)(name));
                0
            }
            _ => 0,
        };
        let mut children: Vec<Id> = self.objects[id]
            .children()
            .into_iter()
            .map(|it| *it)
            .collect();
        let (mut height, mut bytes) = (0, VALUE_BYTES + own as u64);
        for child in &mut children {
            if let Some(why) = self.why_cut(*child, depth + 1, in_foreign) {
                *child = self.objects.len();
                self.objects.push(PyObject::Cut(why));
                self.visits.push(Visit::New);
            }
            let (below, size) = self.visit(*child, depth + 1, in_foreign)?;
            (height, bytes) = (height.max(below + 1), bytes.saturating_add(size));
        }
        (self.objects[id].children().into_iter().zip(children)).for_each(|(place, it)| *place = it);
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
