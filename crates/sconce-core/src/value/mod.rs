//! Python's data, as a checkpoint holds it and as TorchScript takes and returns it.

pub mod boxed;
pub mod by_name;
pub mod object;
mod typed;

use std::fmt;
use std::ops::Index;

use crate::{Complex, DType, Device, Object, Tensor};

/// How many levels `Debug` shows, which is as many as a file may have.
const SHOWN_DEPTH: usize = 128;

/// A tensor, a plain Python value, or a container of them.
///
/// `clone` copies the data of tensors, as [`Tensor`]'s does. [`shallow_clone`](Self::shallow_clone)
/// shares it, and so does every conversion from a reference.
///
/// ```
/// use sconce::Value;
///
/// let checkpoint = Value::dict([("epoch", 3.into()), ("losses", vec![0.9, 0.4].into())]);
/// assert_eq!(checkpoint["epoch"].as_int(), Some(3));
/// assert_eq!(checkpoint["losses"][1].as_float(), Some(0.4));
/// assert!(checkpoint.get("model").is_none());
/// ```
///
/// `try_into` gives a tensor, a `bool`, an `i64`, an `f64`, a `String`, or vectors and tuples of those.
///
/// ```
/// use sconce::Value;
///
/// let output = Value::tuple([Tensor::ones([2])?.into(), Value::list([3, 4])]);
/// let (logits, lengths): (Tensor, Vec<i64>) = output.try_into()?;
/// assert_eq!((logits.numel(), lengths), (2, vec![3, 4]));
/// ```
#[derive(Default)]
#[non_exhaustive]
pub enum Value {
    /// `None`.
    #[default]
    None,
    /// A `bool`.
    Bool(bool),
    /// An `int`.
    Int(i64),
    /// An `int` outside the range of `i64`, in little-endian two's complement.
    BigInt(Vec<u8>),
    /// A `float`.
    Float(f64),
    /// A `complex`.
    Complex(Complex<f64>),
    /// A `str`.
    String(String),
    /// `bytes` or a `bytearray`.
    Bytes(Vec<u8>),
    /// A tensor or a parameter.
    Tensor(Tensor),
    /// A `list`.
    List(Vec<Value>),
    /// A `tuple`, a named one, or a `torch.Size`.
    Tuple(Vec<Value>),
    /// A `set`.
    Set(Vec<Value>),
    /// The keys and values of a `dict`, an `OrderedDict` or a `Counter`, in order.
    Dict(Vec<(Value, Value)>),
    /// A `torch.dtype`.
    DType(DType),
    /// A `torch.device`.
    Device(Device),
    /// Any other object of a checkpoint, as inert data.
    Object(Box<Object>),
}

impl Value {
    /// A dict of these keys and values.
    pub fn dict<K: Into<Value>>(entries: impl IntoIterator<Item = (K, Value)>) -> Self {
        let entry = |(key, value): (K, _)| (key.into(), value);
        Self::Dict(entries.into_iter().map(entry).collect())
    }

    /// A list of these items.
    pub fn list(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// A tuple of these items.
    pub fn tuple(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        Self::Tuple(items.into_iter().map(Into::into).collect())
    }

    /// What a dict holds for a string or an integer, or a list or a tuple at a position. Of an
    /// [`Object`] it gives an attribute, an entry or an item.
    pub fn get(&self, key: impl Into<Value>) -> Option<&Value> {
        self.find(&key.into())
    }

    fn find(&self, key: &Value) -> Option<&Value> {
        let matches = |(found, _): &&(Value, Value)| match (found, key) {
            (Self::String(found), Self::String(key)) => found == key,
            (Self::Int(found), Self::Int(key)) => found == key,
            _ => false,
        };
        let by_key = || Some(&self.as_dict()?.iter().rfind(matches)?.1);
        let position = key.as_int().and_then(|key| usize::try_from(key).ok());
        match self {
            Self::List(items) | Self::Tuple(items) => items.get(position?),
            Self::Object(object) => (by_key())
                .or_else(|| object.state()?.find(key))
                .or_else(|| object.sequence().get(position?)),
            _ => by_key(),
        }
    }

    /// Whether it is `None`.
    pub fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    /// The value of a `bool`.
    pub fn as_bool(&self) -> Option<bool> {
        match *self {
            Self::Bool(value) => Some(value),
            _ => None,
        }
    }

    /// The value of an `int`.
    pub fn as_int(&self) -> Option<i64> {
        match *self {
            Self::Int(value) => Some(value),
            _ => None,
        }
    }

    /// The value of a `float`, or of an `int`, which Python programs often write in its place.
    pub fn as_float(&self) -> Option<f64> {
        match *self {
            Self::Float(value) => Some(value),
            Self::Int(value) => Some(value as f64),
            _ => None,
        }
    }

    /// The text of a `str`.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// The content of `bytes`.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Bytes(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// The tensor, if it is one.
    pub fn as_tensor(&self) -> Option<&Tensor> {
        match self {
            Self::Tensor(tensor) => Some(tensor),
            _ => None,
        }
    }

    /// The object, if it is one.
    pub fn as_object(&self) -> Option<&Object> {
        match self {
            Self::Object(object) => Some(object),
            _ => None,
        }
    }

    /// The items of a list, a tuple or a set; or of an [`Object`] that has any.
    pub fn as_slice(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items),
            Self::Object(object) if !object.0.items.is_empty() => Some(&object.0.items),
            _ => None,
        }
    }

    /// The keys and values of a dict, in order; or the entries or attributes of an [`Object`].
    pub fn as_dict(&self) -> Option<&[(Value, Value)]> {
        match self {
            Self::Dict(entries) => Some(entries),
            Self::Object(object) => object.mapping(),
            _ => None,
        }
    }

    /// Python's name for its type, such as `dict`.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::None => "None",
            Self::Bool(_) => "bool",
            Self::Int(_) | Self::BigInt(_) => "int",
            Self::Float(_) => "float",
            Self::Complex(_) => "complex",
            Self::String(_) => "str",
            Self::Bytes(_) => "bytes",
            Self::Tensor(_) => "Tensor",
            Self::List(_) => "list",
            Self::Tuple(_) => "tuple",
            Self::Set(_) => "set",
            Self::Dict(_) => "dict",
            Self::DType(_) => "dtype",
            Self::Device(_) => "device",
            Self::Object(_) => "object",
        }
    }

    /// A copy whose tensors are handles to the same ones.
    pub fn shallow_clone(&self) -> Self {
        self.copy(Tensor::shallow_clone, Object::shallow_clone)
    }

    /// Copies it without recursion, since a program can nest it deeper than a stack holds. Objects
    /// come from files, whose depth is limited.
    fn copy(&self, tensor: fn(&Tensor) -> Tensor, object: fn(&Object) -> Object) -> Self {
        let blank = |items: &[Self]| items.iter().map(|_| Self::None).collect();
        let mut whole = Self::None;
        let (mut next, mut open) = (Some((self, &mut whole)), Vec::new());
        while let Some((from, to)) = next {
            *to = match from {
                Self::None => Self::None,
                Self::Bool(value) => Self::Bool(*value),
                Self::Int(value) => Self::Int(*value),
                Self::BigInt(bytes) => Self::BigInt(bytes.clone()),
                Self::Float(value) => Self::Float(*value),
                Self::Complex(value) => Self::Complex(*value),
                Self::String(text) => Self::String(text.clone()),
                Self::Bytes(bytes) => Self::Bytes(bytes.clone()),
                Self::Tensor(value) => Self::Tensor(tensor(value)),
                Self::List(items) => Self::List(blank(items)),
                Self::Tuple(items) => Self::Tuple(blank(items)),
                Self::Set(items) => Self::Set(blank(items)),
                Self::Dict(all) => Self::Dict(all.iter().map(|_| Default::default()).collect()),
                Self::DType(dtype) => Self::DType(*dtype),
                Self::Device(device) => Self::Device(*device),
                Self::Object(value) => object(value).into(),
            };
            match (from, to) {
                (Self::List(from), Self::List(to))
                | (Self::Tuple(from), Self::Tuple(to))
                | (Self::Set(from), Self::Set(to)) => open.extend(from.iter().zip(to)),
                (Self::Dict(from), Self::Dict(to)) => {
                    for (from, to) in from.iter().zip(to) {
                        open.extend([(&from.0, &mut to.0), (&from.1, &mut to.1)]);
                    }
                }
                _ => {}
            }
            next = open.pop();
        }
        whole
    }
}

impl Clone for Value {
    fn clone(&self) -> Self {
        self.copy(Tensor::clone, Object::clone)
    }
}

/// What is nested more than 128 levels deep shows as `..`.
impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Shown(self, 0).fmt(f)
    }
}

/// A value and its depth.
struct Shown<'a>(&'a Value, usize);

impl fmt::Debug for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let below = |value| Shown(value, self.1 + 1);
        let all = |items| Vec::from_iter(<[_]>::iter(items).map(below));
        let (variant, content): (_, &dyn fmt::Debug) = match self.0 {
            _ if self.1 > SHOWN_DEPTH => return f.write_str(".."),
            Value::None => return f.write_str("None"),
            Value::Bool(value) => ("Bool", value),
            Value::Int(value) => ("Int", value),
            Value::BigInt(bytes) => ("BigInt", bytes),
            Value::Float(value) => ("Float", value),
            Value::Complex(value) => ("Complex", value),
            Value::String(text) => ("String", text),
            Value::Bytes(bytes) => ("Bytes", bytes),
            Value::Tensor(tensor) => ("Tensor", tensor),
            Value::List(items) => ("List", &all(items)),
            Value::Tuple(items) => ("Tuple", &all(items)),
            Value::Set(items) => ("Set", &all(items)),
            Value::Dict(entries) => {
                let entries = entries.iter().map(|it| (below(&it.0), below(&it.1)));
                ("Dict", &Vec::from_iter(entries))
            }
            Value::DType(dtype) => ("DType", dtype),
            Value::Device(device) => ("Device", device),
            Value::Object(object) => ("Object", object),
        };
        f.debug_tuple(variant).field(content).finish()
    }
}

/// As [`Value::get`], but panics if there is no such entry.
impl<K: Into<Value>> Index<K> for Value {
    type Output = Value;

    #[track_caller]
    fn index(&self, key: K) -> &Value {
        let key = key.into();
        match self.find(&key) {
            Some(value) => value,
            None => panic!("this {} has no entry {key:?}", self.type_name()),
        }
    }
}

macro_rules! conversions {
    ($($variant:ident: $($type:ty),+;)+) => {$($(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )+)+};
}

conversions! {
    Bool: bool;
    Int: i32, i64, u32;
    Float: f32, f64;
    Complex: Complex<f64>;
    String: &str, &String, String;
    Bytes: &[u8], Vec<u8>;
    Tensor: Tensor;
    DType: DType;
    Device: Device;
}

impl From<u64> for Value {
    fn from(value: u64) -> Self {
        let wide = |_| Self::BigInt(u128::from(value).to_le_bytes()[..9].to_vec());
        i64::try_from(value).map_or_else(wide, Self::Int)
    }
}

impl From<usize> for Value {
    fn from(value: usize) -> Self {
        Self::from(value as u64)
    }
}

impl From<&Tensor> for Value {
    fn from(tensor: &Tensor) -> Self {
        Self::Tensor(tensor.shallow_clone())
    }
}

impl From<&Value> for Value {
    fn from(value: &Value) -> Self {
        value.shallow_clone()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}
