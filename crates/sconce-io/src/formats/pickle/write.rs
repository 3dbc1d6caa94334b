//! Writes protocol 2. Plain data takes only the instructions that `torch.load(weights_only=True)`
//! knows.

use std::ops::Range;

use super::How;
use super::opcode::*;

/// A pickle in the making. Items go between `open_*` and the matching `close_*`.
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub fn new() -> Self {
        Self(vec![PROTO, 2])
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.0.push(STOP);
        self.0
    }

    /// How many bytes it has so far.
    pub fn position(&self) -> usize {
        self.0.len()
    }

    /// Goes on with a `part` of another pickle.
    pub fn resume(&mut self, other: &Self, part: Range<usize>) -> &mut Self {
        self.0[1] = self.0[1].max(other.0[1]);
        self.0.extend(&other.0[part]);
        self
    }

    fn put(&mut self, opcode: u8, operand: &[u8]) -> &mut Self {
        self.0.push(opcode);
        self.0.extend_from_slice(operand);
        self
    }

    pub fn none(&mut self) -> &mut Self {
        self.put(NONE, &[])
    }

    pub fn bool(&mut self, value: bool) -> &mut Self {
        self.put(if value { NEWTRUE } else { NEWFALSE }, &[])
    }

    pub fn int(&mut self, value: i64) -> &mut Self {
        match i32::try_from(value) {
            Ok(small) => self.put(BININT, &small.to_le_bytes()),
            Err(_) => self.big_int(&value.to_le_bytes()),
        }
    }

    /// Takes at most 255 bytes.
    pub fn big_int(&mut self, bytes: &[u8]) -> &mut Self {
        self.put(LONG1, &[bytes.len() as u8]).0.extend(bytes);
        self
    }

    pub fn float(&mut self, value: f64) -> &mut Self {
        self.put(BINFLOAT, &value.to_be_bytes())
    }

    /// Takes less than 4 GiB.
    pub fn str(&mut self, text: &str) -> &mut Self {
        let len = (text.len() as u32).to_le_bytes();
        self.put(BINUNICODE, &len).0.extend(text.as_bytes());
        self
    }

    /// A tuple of integers.
    pub fn ints(&mut self, values: &[i64]) -> &mut Self {
        self.open_tuple();
        for &value in values {
            self.int(value);
        }
        self.close_tuple()
    }

    pub fn global(&mut self, module: &str, name: &str) -> &mut Self {
        // Python looks for a class within a class only from protocol 4 on.
        if name.contains('.') {
            self.0[1] = 4;
        }
        self.put(GLOBAL, format!("{module}\n{name}\n").as_bytes())
    }

    pub fn open_tuple(&mut self) -> &mut Self {
        self.put(MARK, &[])
    }

    pub fn close_tuple(&mut self) -> &mut Self {
        self.put(TUPLE, &[])
    }

    /// Closes a tuple that refers to data outside the pickle.
    pub fn close_persistent(&mut self) -> &mut Self {
        self.close_tuple().put(BINPERSID, &[])
    }

    pub fn open_list(&mut self) -> &mut Self {
        self.put(EMPTY_LIST, &[MARK])
    }

    pub fn close_list(&mut self) -> &mut Self {
        self.put(APPENDS, &[])
    }

    pub fn open_dict(&mut self) -> &mut Self {
        self.put(EMPTY_DICT, &[MARK])
    }

    pub fn close_dict(&mut self) -> &mut Self {
        self.put(SETITEMS, &[])
    }

    pub fn open_call(&mut self, module: &str, name: &str) -> &mut Self {
        self.global(module, name).open_tuple()
    }

    pub fn close_call(&mut self) -> &mut Self {
        self.close_tuple().put(REDUCE, &[])
    }

    /// Makes an object of the callee and the arguments that were just written.
    pub fn make(&mut self, how: How) -> &mut Self {
        let opcode = match how {
            How::Call => REDUCE,
            How::New => NEWOBJ,
            How::NewWithKeywords => NEWOBJ_EX,
        };
        self.put(opcode, &[])
    }

    /// Starts items or entries for the object that was just made. `close_list` or `close_dict` ends
    /// them.
    pub fn open_contents(&mut self) -> &mut Self {
        self.put(MARK, &[])
    }

    /// Gives the value that was just written to the object before it, as its state.
    pub fn set_state(&mut self) -> &mut Self {
        self.put(BUILD, &[])
    }

    /// Its attributes follow, as alternating names and values.
    pub fn open_object(&mut self, module: &str, name: &str) -> &mut Self {
        self.global(module, name)
            .put(EMPTY_TUPLE, &[NEWOBJ])
            .open_dict()
    }

    pub fn close_object(&mut self) -> &mut Self {
        self.close_dict().set_state()
    }
}
