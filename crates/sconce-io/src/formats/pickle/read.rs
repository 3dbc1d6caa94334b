//! The pickle machine. Where Python's would import or call, this one makes an object that says so.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Take};

use super::opcode::*;
use super::{Call, How, Id, Pickle, PyObject};

type Result<T> = std::result::Result<T, String>;

/// Far longer than any module's or class's name.
const MAX_LINE: u64 = 1024;

/// Reads one pickle, and leaves `input` just after it. No length may exceed the input's limit.
pub(crate) fn read(input: &mut Take<&mut dyn BufRead>) -> Result<Pickle> {
    let start = input.limit();
    let mut machine = Machine {
        input,
        objects: Vec::new(),
        stack: Vec::new(),
        marks: Vec::new(),
        memo: HashMap::new(),
        start,
        copied: 0,
    };
    let root = machine.run();
    let len = start - machine.input.limit();
    match root {
        Ok(root) => Ok(Pickle {
            objects: machine.objects,
            root,
            len,
        }),
        Err(why) => Err(format!("its pickle {why} (at byte {len})")),
    }
}

struct Machine<'a, 'b> {
    input: &'a mut Take<&'b mut dyn BufRead>,
    objects: Vec<PyObject>,
    stack: Vec<Id>,
    marks: Vec<usize>,
    memo: HashMap<usize, Id>,
    start: u64,
    /// The bytes of the names that `STACK_GLOBAL` has joined, which it may do over and over.
    copied: u64,
}

impl Machine<'_, '_> {
    fn run(&mut self) -> Result<Id> {
        loop {
            let [opcode] = self.array()?;
            if opcode == STOP {
                return self.pop();
            }
            if let Some(object) = self.step(opcode)? {
                let id = self.add(object);
                self.stack.push(id);
            }
        }
    }

    fn add(&mut self, object: PyObject) -> Id {
        self.objects.push(object);
        self.objects.len() - 1
    }

    /// Runs an instruction, and returns the object that it makes, if any.
    fn step(&mut self, opcode: u8) -> Result<Option<PyObject>> {
        Ok(Some(match opcode {
            NONE => PyObject::None,
            NEWTRUE => PyObject::Bool(true),
            NEWFALSE => PyObject::Bool(false),
            BININT => PyObject::Int(i32::from_le_bytes(self.array()?).into()),
            BININT1 => PyObject::Int(self.unsigned::<1>()? as i64),
            BININT2 => PyObject::Int(self.unsigned::<2>()? as i64),
            // Protocol 1 writes these for booleans, and for integers of more than 32 bits.
            INT | LONG => match &*self.line()? {
                "00" => PyObject::Bool(false),
                "01" => PyObject::Bool(true),
                digits => decimal(digits.trim_end_matches('L')).ok_or("has a bad integer")?,
            },
            LONG1 => integer(self.counted::<1>()?),
            LONG4 => integer(self.counted::<4>()?),
            BINFLOAT => PyObject::Float(f64::from_be_bytes(self.array()?)),
            SHORT_BINUNICODE => self.string::<1>()?,
            BINUNICODE => self.string::<4>()?,
            BINUNICODE8 => self.string::<8>()?,
            SHORT_BINSTRING => python2_str(self.counted::<1>()?),
            BINSTRING => python2_str(self.counted::<4>()?),
            SHORT_BINBYTES => PyObject::Bytes(self.counted::<1>()?),
            BINBYTES => PyObject::Bytes(self.counted::<4>()?),
            BINBYTES8 | BYTEARRAY8 => PyObject::Bytes(self.counted::<8>()?),
            EMPTY_LIST => PyObject::List(Vec::new()),
            EMPTY_DICT => PyObject::Dict(Vec::new()),
            EMPTY_SET => PyObject::Set(Vec::new()),
            EMPTY_TUPLE => PyObject::Tuple(Vec::new()),
            TUPLE => PyObject::Tuple(self.pop_marked()?),
            TUPLE1..=TUPLE3 => PyObject::Tuple(self.pop_last(usize::from(opcode - TUPLE1) + 1)?),
            FROZENSET => PyObject::Set(self.pop_marked()?),
            GLOBAL => global(&self.line()?, &self.line()?),
            STACK_GLOBAL => self.stack_global()?,
            BINPERSID => PyObject::Persistent(self.pop()?),
            REDUCE | NEWOBJ | NEWOBJ_EX => {
                let keywords = (opcode == NEWOBJ_EX).then(|| self.pop()).transpose()?;
                let how = match opcode {
                    REDUCE => How::Call,
                    NEWOBJ => How::New,
                    _ => How::NewWithKeywords,
                };
                let (arguments, callee) = (self.pop()?, self.pop()?);
                call(how, callee, arguments, keywords)
            }
            // An instance of one of Python 2's old classes.
            OBJ => {
                let parts = self.pop_marked()?;
                let (&class, arguments) =
                    parts.split_first().ok_or("makes an object of no class")?;
                let how = if arguments.is_empty() {
                    How::New
                } else {
                    How::Call
                };
                call(
                    how,
                    class,
                    self.add(PyObject::Tuple(arguments.to_vec())),
                    None,
                )
            }
            _ => return self.rearrange(opcode).map(|()| None),
        }))
    }

    /// Runs an instruction that makes no object.
    fn rearrange(&mut self, opcode: u8) -> Result<()> {
        match opcode {
            PROTO => {
                let [protocol] = self.array()?;
                if protocol > 5 {
                    return Err(format!(
                        "has protocol {protocol}, but 5 is the newest known"
                    ));
                }
            }
            FRAME => drop(self.unsigned::<8>()?),
            READONLY_BUFFER => {}
            MARK => self.marks.push(self.stack.len()),
            POP => drop(self.pop()?),
            POP_MARK => drop(self.pop_marked()?),
            DUP => self.stack.push(self.top()?),
            BINPUT | LONG_BINPUT | MEMOIZE => {
                let key = match opcode {
                    BINPUT => self.unsigned::<1>()? as usize,
                    LONG_BINPUT => self.unsigned::<4>()? as usize,
                    _ => self.memo.len(),
                };
                self.memo.insert(key, self.top()?);
            }
            BINGET | LONG_BINGET => {
                let key = match opcode {
                    BINGET => self.unsigned::<1>()?,
                    _ => self.unsigned::<4>()?,
                };
                let id = self.memo.get(&(key as usize));
                self.stack.push(*id.ok_or("refers to a missing object")?);
            }
            APPEND | APPENDS | SETITEM | SETITEMS | ADDITEMS => self.fill(opcode)?,
            BUILD => {
                let (state, id) = (self.pop()?, self.top()?);
                match &mut self.objects[id] {
                    PyObject::Call(call) => call.state = Some(state),
                    _ => return Err("sets the state of what is no object".into()),
                }
            }
            _ => return Err(format!("has the unknown instruction {opcode:#04x}")),
        }
        Ok(())
    }

    fn fill(&mut self, opcode: u8) -> Result<()> {
        let new = match opcode {
            APPEND => self.pop_last(1)?,
            SETITEM => self.pop_last(2)?,
            _ => self.pop_marked()?,
        };
        if opcode == SETITEMS && new.len() % 2 != 0 {
            return Err("has a key without a value".into());
        }
        let id = self.top()?;
        match (&mut self.objects[id], opcode) {
            (PyObject::List(items), APPEND | APPENDS)
            | (PyObject::Dict(items), SETITEM | SETITEMS)
            | (PyObject::Set(items), ADDITEMS) => items.extend(new),
            (PyObject::Call(call), SETITEM | SETITEMS) => call.entries.extend(new),
            (PyObject::Call(call), _) => call.items.extend(new),
            _ => return Err("adds items to what cannot hold them".into()),
        }
        Ok(())
    }

    fn stack_global(&mut self) -> Result<PyObject> {
        let (name, module) = (self.pop()?, self.pop()?);
        let (PyObject::Str(module), PyObject::Str(name)) =
            (&self.objects[module], &self.objects[name])
        else {
            return Err("names a class with what is no string".into());
        };
        self.copied += (module.len() + name.len()) as u64;
        if self.copied > 16 * (self.start - self.input.limit()) {
            return Err("repeats the names of classes without end".into());
        }
        Ok(global(module, name))
    }

    /// A `str`. One with a lone surrogate, as the name of a file may have, is no Rust string, so it
    /// becomes the call that would make it.
    fn string<const N: usize>(&mut self) -> Result<PyObject> {
        let bytes = match String::from_utf8(self.counted::<N>()?) {
            Ok(text) => return Ok(PyObject::Str(text)),
            Err(error) => PyObject::Bytes(error.into_bytes()),
        };
        let arguments = [
            bytes,
            PyObject::Str("utf-8".into()),
            PyObject::Str("surrogatepass".into()),
        ];
        let arguments = PyObject::Tuple(arguments.map(|object| self.add(object)).into());
        Ok(call(
            How::Call,
            self.add(global("builtins", "str")),
            self.add(arguments),
            None,
        ))
    }

    fn top(&self) -> Result<Id> {
        Ok(*self.stack.last().ok_or("takes from an empty stack")?)
    }

    fn pop(&mut self) -> Result<Id> {
        Ok(self.stack.pop().ok_or("takes from an empty stack")?)
    }

    fn pop_last(&mut self, count: usize) -> Result<Vec<Id>> {
        let start = self.stack.len().checked_sub(count);
        let start = start.ok_or("takes from an empty stack")?;
        Ok(self.stack.drain(start..).collect())
    }

    fn pop_marked(&mut self) -> Result<Vec<Id>> {
        let count = (self.marks.pop()).and_then(|mark| self.stack.len().checked_sub(mark));
        self.pop_last(count.ok_or("closes a group that is not open")?)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.input.read_exact(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    fn unsigned<const N: usize>(&mut self) -> Result<u64> {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(&self.array::<N>()?);
        Ok(u64::from_le_bytes(bytes))
    }

    /// Bytes that follow their count, which takes `N` bytes.
    fn counted<const N: usize>(&mut self) -> Result<Vec<u8>> {
        let (len, left) = (self.unsigned::<N>()?, self.input.limit());
        if len > left {
            return Err(format!(
                "is truncated: it announces {len} bytes, but {left} are left"
            ));
        }
        let mut bytes = vec![0; len as usize];
        self.input.read_exact(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    fn line(&mut self) -> Result<String> {
        let mut line = Vec::new();
        let mut input = self.input.by_ref().take(MAX_LINE);
        input.read_until(b'\n', &mut line).map_err(unreadable)?;
        match line.pop() {
            Some(b'\n') => text(line),
            _ => Err("is truncated in a name".into()),
        }
    }
}

fn global(module: &str, name: &str) -> PyObject {
    PyObject::Global(format!("{module}.{name}"), module.len())
}

fn call(how: How, callee: Id, arguments: Id, keywords: Option<Id>) -> PyObject {
    PyObject::Call(Box::new(Call {
        how,
        callee,
        arguments,
        keywords,
        items: Vec::new(),
        entries: Vec::new(),
        state: None,
    }))
}

fn decimal(text: &str) -> Option<PyObject> {
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or((1, text), |digits| (-1, digits));
    // Two's complement, with room enough: a digit takes less than half a byte.
    let mut bytes = vec![0u8; digits.len() / 2 + 2];
    for digit in digits.chars() {
        let mut carry = sign * digit.to_digit(10)? as i32;
        for byte in &mut bytes {
            carry += 10 * i32::from(*byte);
            (*byte, carry) = (carry as u8, carry >> 8);
        }
    }
    (!digits.is_empty()).then(|| integer(bytes))
}

fn unreadable(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => "is truncated".into(),
        _ => format!("cannot be read: {error}"),
    }
}

fn text(bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes).map_err(|_| "has a name that is not UTF-8".into())
}

fn python2_str(bytes: Vec<u8>) -> PyObject {
    String::from_utf8(bytes).map_or_else(|error| PyObject::Bytes(error.into_bytes()), PyObject::Str)
}

fn integer(mut bytes: Vec<u8>) -> PyObject {
    while let [.., 0..=0x7f, 0] | [.., 0x80..=0xff, 0xff] = bytes[..] {
        bytes.pop();
    }
    if bytes.len() > 8 {
        return PyObject::BigInt(bytes);
    }
    let is_negative = bytes.last().is_some_and(|&top| top >= 0x80);
    let mut word = [if is_negative { 0xff } else { 0 }; 8];
    word[..bytes.len()].copy_from_slice(&bytes);
    PyObject::Int(i64::from_le_bytes(word))
}
