//! The types of arguments and results, and their values.

use crate::ops_file::Mode;
use crate::schema::{Literal, Suffix, Type};

/// The longest list of a fixed length.
const MAX_LENGTH: u32 = 8;

/// The type of an argument or a result.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// What it has one or a list of.
    pub base: Base,
    /// How many.
    pub count: Count,
    /// Whether it may be `None`.
    pub is_optional: bool,
    /// Whether the op writes to it.
    pub is_written: bool,
}

/// A type without its list, named as in schemas.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Base {
    Bool,
    Device,
    DeviceIndex,
    Float,
    Generator,
    Int,
    Layout,
    MemoryFormat,
    QScheme,
    Scalar,
    ScalarType,
    Storage,
    Str,
    SymBool,
    SymFloat,
    SymInt,
    Tensor,
    /// An element of `Tensor?[]`.
    OptionalTensor,
    /// An element of any other `T?[]`.
    OptionOf(Box<Base>),
    /// An element of `T[][]`.
    ListOf(Box<Base>),
    /// A loss's `int reduction`.
    Reduction,
    /// An `int` that the enum of this name stands for.
    IntMode(String),
    /// The same for a `str`.
    StrMode(String),
}

/// How many values there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    /// It is no list.
    One,
    /// `T[]`
    Any,
    /// `T[N]`. One integer stands for all.
    Exactly(u32),
}

/// A default, or another constant.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Ints(Vec<i64>),
    /// Of anything but integers.
    List(Vec<Value>),
    Str(String),
    /// Of the enum that stands for the type.
    Variant(String),
}

impl Base {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::Bool,
            "Device" => Self::Device,
            "DeviceIndex" => Self::DeviceIndex,
            "float" => Self::Float,
            "Generator" => Self::Generator,
            "int" => Self::Int,
            "Layout" => Self::Layout,
            "MemoryFormat" => Self::MemoryFormat,
            "QScheme" => Self::QScheme,
            "Scalar" => Self::Scalar,
            "ScalarType" => Self::ScalarType,
            "Storage" => Self::Storage,
            "str" => Self::Str,
            "SymBool" => Self::SymBool,
            "SymFloat" => Self::SymFloat,
            "SymInt" => Self::SymInt,
            "Tensor" => Self::Tensor,
            _ => return None,
        })
    }

    fn concrete(&self) -> Self {
        match self {
            Self::SymBool => Self::Bool,
            Self::SymFloat => Self::Float,
            Self::SymInt => Self::Int,
            Self::OptionOf(inner) => Self::OptionOf(inner.concrete().into()),
            Self::ListOf(inner) => Self::ListOf(inner.concrete().into()),
            other => other.clone(),
        }
    }

    /// The variant of an enum of sconce's own that libtorch prints as this number.
    fn variant(&self, code: i64) -> Option<Value> {
        let variants = match self {
            Self::Layout => {
                "Strided SparseCoo SparseCsr Mkldnn SparseCsc SparseBsr SparseBsc Jagged"
            }
            Self::MemoryFormat => "Contiguous Preserve ChannelsLast ChannelsLast3d",
            Self::Reduction => "None Mean Sum",
            Self::ScalarType => {
                "U8 I8 I16 I32 I64 F16 F32 F64 ComplexF16 ComplexF32 ComplexF64 Bool QI8 QU8 QI32 BF16"
            }
            _ => return None,
        };
        let name = variants.split(' ').nth(code.try_into().ok()?)?;
        Some(Value::Variant(name.to_owned()))
    }

    /// What a schema writes for a constant of an enum of sconce's own, and the variant.
    fn constants(&self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Layout => &[("strided", "Strided")],
            Self::MemoryFormat => &[
                ("contiguous_format", "Contiguous"),
                ("preserve_format", "Preserve"),
            ],
            Self::Reduction => &[("Mean", "Mean")],
            Self::ScalarType => &[
                ("long", "I64"),
                ("int", "I32"),
                ("float", "F32"),
                ("double", "F64"),
            ],
            _ => &[],
        }
    }
}

impl Kind {
    /// The kind of a schema's type, if it has one.
    pub fn of(ty: &Type) -> Option<Self> {
        use Suffix::{List, Note, Optional};
        let suffixes: Vec<_> = ty
            .suffixes
            .iter()
            .filter(|suffix| !matches!(suffix, Note(_)))
            .collect();
        let (base, length) = match (Base::named(&ty.base)?, &suffixes[..]) {
            (base, [] | [Optional]) => (base, None),
            (base, [List(length)] | [List(length), Optional]) => (base, Some(length)),
            (Base::Tensor, [Optional, List(length)]) => (Base::OptionalTensor, Some(length)),
            (base, [Optional, List(length)]) => (Base::OptionOf(base.into()), Some(length)),
            (base, [List(None), List(length)]) => (Base::ListOf(base.into()), Some(length)),
            _ => return None,
        };
        let count = match length {
            None => Count::One,
            Some(None) => Count::Any,
            Some(&Some(length @ 1..=MAX_LENGTH)) => Count::Exactly(length),
            Some(Some(_)) => return None,
        };
        Some(Self {
            base,
            count,
            is_optional: ty.is_optional(),
            is_written: ty.is_written(),
        })
    }

    /// Whether it is a tensor or a list of them.
    pub fn holds_tensors(&self) -> bool {
        matches!(self.base, Base::Tensor | Base::OptionalTensor)
    }

    /// Whether it is one tensor, which is always there.
    pub fn is_tensor(&self) -> bool {
        (&self.base, self.count, self.is_optional) == (&Base::Tensor, Count::One, false)
    }

    /// The `N` of `T[N]`, or else 1.
    pub fn length(&self) -> u32 {
        match self.count {
            Count::Exactly(length) => length,
            _ => 1,
        }
    }

    /// The same without what only libtorch tells apart.
    pub fn concrete(&self) -> Self {
        let base = self.base.concrete();
        Self { base, ..*self }
    }

    /// Whether a value can be passed where a release takes `wanted`. If that is narrower, each call
    /// checks that its value fits.
    pub fn converts_to(&self, wanted: &Self) -> bool {
        use Base::{Bool, Float, Int, Scalar};
        let (given, wanted) = (self.concrete(), wanted.concrete());
        if given.is_written || wanted.is_written {
            return given == wanted;
        }
        let are_single = (given.count, wanted.count) == (Count::One, Count::One);
        match (given.base, wanted.base) {
            (Int, Int) => true,
            (Bool | Int | Float, Scalar) | (Scalar, Bool | Int | Float) | (Int, Float) => {
                are_single
            }
            (from, to) => from == to && given.count == wanted.count,
        }
    }

    /// The value that a schema writes as `text`. `mode` is the enum that stands for the type, if any.
    pub fn value(&self, text: &str, mode: Option<&Mode>) -> Option<Value> {
        let variant = |text: &str| {
            let declared = mode
                .iter()
                .flat_map(|mode| &mode.values)
                .map(|(name, value)| (&**value, &**name));
            let mut constants = declared.chain(self.base.constants().iter().copied());
            constants
                .find(|(known, _)| *known == text)
                .map(|(_, name)| Value::Variant(name.to_owned()))
        };
        Some(
            match (
                self.concrete().base,
                self.count != Count::One,
                Literal::parse(text),
            ) {
                (_, _, Literal::None) if self.is_optional => Value::None,
                (Base::Int, true, Literal::Int(int)) => {
                    Value::Ints(vec![int; self.length() as usize])
                }
                (Base::Int, true, Literal::Ints(ints)) => Value::Ints(ints),
                (base, true, _) => {
                    let (count, is_optional) = (Count::One, false);
                    let one = Self {
                        base,
                        count,
                        is_optional,
                        ..*self
                    };
                    let items = text
                        .strip_prefix('[')?
                        .strip_suffix(']')?
                        .split_terminator(',');
                    Value::List(
                        items
                            .map(|item| one.value(item.trim(), None))
                            .collect::<Option<_>>()?,
                    )
                }
                (Base::Bool | Base::Scalar, _, Literal::Bool(flag)) => Value::Bool(flag),
                (Base::Int | Base::DeviceIndex | Base::Scalar, _, Literal::Int(int)) => {
                    Value::Int(int)
                }
                (Base::Float, _, Literal::Int(int)) => Value::Float(int as f64),
                (Base::Float | Base::Scalar, _, Literal::Float(float)) => Value::Float(float),
                (Base::Str, _, Literal::Str(text)) => Value::Str(text),
                (_, _, Literal::Name(name) | Literal::Str(name)) => variant(&name)?,
                (base, _, Literal::Int(code)) => {
                    base.variant(code).or_else(|| variant(&code.to_string()))?
                }
                _ => return None,
            },
        )
    }
}

impl Value {
    /// The value that a schema writes as `text` for a type that may be unknown. Only the name of a
    /// constant has none.
    pub fn untyped(text: &str, ty: &Type) -> Option<Self> {
        let is_list = ty
            .suffixes
            .iter()
            .any(|suffix| matches!(suffix, Suffix::List(_)));
        Some(match Literal::parse(text) {
            Literal::None if ty.is_optional() => Self::None,
            Literal::Ints(ints) if is_list => Self::Ints(ints),
            Literal::Int(int) if is_list => Self::Ints(vec![
                int;
                ty.length().filter(|n| *n <= MAX_LENGTH)?
                    as usize
            ]),
            _ if is_list => return None,
            Literal::Bool(flag) => Self::Bool(flag),
            Literal::Int(int) => Self::Int(int),
            Literal::Float(float) => Self::Float(float),
            Literal::Str(text) => Self::Str(text),
            Literal::None | Literal::Ints(_) | Literal::Name(_) => return None,
        })
    }
}
