//! A call as plain data, which can be changed, printed and read back.

use std::fmt::{self, Display, Formatter};

/// Beyond this, a number may ask for more time or memory than there is.
const MODEST: f64 = 1000.0;

/// An overload's name, and the arguments that are not left to default.
#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub args: Vec<(String, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    None,
    Bool(bool),
    Int(i64),
    Float(f64),
    Imaginary(f64),
    /// A string, or the name of a constant such as a dtype.
    Word(String),
    List(Vec<Arg>),
    Tensor(Spec),
    /// An earlier tensor of the call, by its position among them, written `same0`.
    Alias {
        of: usize,
        sharing: &'static str,
    },
    /// In a chain, a tensor that an earlier step was given or has returned. `$2.1` is the second of
    /// those of the third step.
    Earlier {
        step: usize,
        place: usize,
    },
}

/// What an alias can be: the same handle, a view of all of the tensor, or a view of a part, which is
/// the second half of its rows, or its values if it is sparse.
pub const SHARINGS: [&str; 3] = ["same", "view", "part"];

/// A tensor, written `int64[2,3]{0,50}.transposed`.
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub dtype: String,
    pub shape: Vec<i64>,
    /// Repeated to fill it. With none, integers are 0 and 1, and floats lie between those.
    pub values: Vec<Arg>,
    /// One of the forms in `make.rs`, or empty for a contiguous tensor.
    pub form: String,
}

impl Arg {
    pub fn word(word: &str) -> Self {
        Self::Word(word.to_owned())
    }

    pub fn tensor(dtype: &str, shape: &[i64]) -> Self {
        let (dtype, shape) = (dtype.to_owned(), shape.to_vec());
        Self::Tensor(Spec {
            dtype,
            shape,
            values: Vec::new(),
            form: String::new(),
        })
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(value) => Some(value as f64),
            Self::Float(value) | Self::Imaginary(value) => Some(value),
            _ => None,
        }
    }

    fn is_modest(&self) -> bool {
        match self {
            Self::List(items) | Self::Tensor(Spec { values: items, .. }) => {
                items.iter().all(Self::is_modest)
            }
            Self::Float(value) if *value != 0.0 && value.abs() < 1e-9 => false,
            _ => self.number().is_none_or(|number| number.abs() <= MODEST),
        }
    }
}

impl Call {
    pub fn get(&self, name: &str) -> Option<&Arg> {
        self.args
            .iter()
            .find(|(known, _)| known == name)
            .map(|(_, arg)| arg)
    }

    /// Whether no number in it is extreme, so that it has no excuse for being slow.
    pub fn is_modest(&self) -> bool {
        self.args.iter().all(|(_, arg)| arg.is_modest())
    }

    /// Every argument, with the items of a list in its place.
    pub fn leaves(&mut self) -> impl Iterator<Item = &mut Arg> {
        self.args.iter_mut().flat_map(|(_, arg)| match arg {
            Arg::List(items) => items.iter_mut(),
            _ => std::slice::from_mut(arg).iter_mut(),
        })
    }

    pub fn tensors(&mut self) -> impl Iterator<Item = &mut Spec> {
        self.leaves().filter_map(|arg| match arg {
            Arg::Tensor(spec) => Some(spec),
            _ => None,
        })
    }
}

fn list<T: Display>(f: &mut Formatter<'_>, open: char, items: &[T], close: char) -> fmt::Result {
    write!(f, "{open}")?;
    for (index, item) in items.iter().enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { "," })?;
    }
    write!(f, "{close}")
}

impl Display for Arg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(i64::MAX) => f.write_str("MAX"),
            Self::Int(i64::MIN) => f.write_str("MIN"),
            Self::Int(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Imaginary(value) => write!(f, "{value:?}j"),
            Self::Word(word) => write!(f, "'{word}'"),
            Self::List(items) => list(f, '[', items, ']'),
            Self::Alias { of, sharing } => write!(f, "{sharing}{of}"),
            Self::Earlier { step, place } => write!(f, "${step}.{place}"),
            Self::Tensor(Spec {
                dtype,
                shape,
                values,
                form,
            }) => {
                f.write_str(dtype)?;
                list(f, '[', shape, ']')?;
                if !values.is_empty() {
                    list(f, '{', values, '}')?;
                }
                write!(f, "{}{form}", if form.is_empty() { "" } else { "." })
            }
        }
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.args
            .iter()
            .try_for_each(|(name, arg)| write!(f, " {name}={arg}"))
    }
}
