//! PyTorch's operator schemas. A parsed schema prints back to its input.

mod literal;
mod parse;

use std::fmt;

pub use literal::Literal;
pub use parse::SyntaxError;

/// One overload, such as `add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schema {
    /// The operator: `add`.
    pub op: String,
    /// The overload's label, which may be empty: `Tensor`.
    pub overload: String,
    /// The arguments, those that are keyword-only last.
    pub arguments: Vec<Argument>,
    /// The results.
    pub returns: Vec<Return>,
    /// Whether the results are in parentheses, which is a choice only when there is one.
    pub parenthesized: bool,
}

/// One argument of a schema.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// Its type.
    pub ty: Type,
    /// Its name, which is empty for `...`.
    pub name: String,
    /// Its default, as written. [`Literal::parse`] reads it.
    pub default: Option<String>,
    /// Whether it follows the `*`.
    pub keyword_only: bool,
}

/// One result of a schema.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Return {
    /// Its type.
    pub ty: Type,
    /// Its name, if it has one.
    pub name: Option<String>,
}

/// A type, such as `Tensor(a!)[]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Type {
    /// The name that it starts with: `Tensor`.
    pub base: String,
    /// What follows the name, in order.
    pub suffixes: Vec<Suffix>,
}

/// A part of a type after its name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suffix {
    /// `?`
    Optional,
    /// `[]`, or `[2]` with a length.
    List(Option<u32>),
    /// Text in parentheses: an alias annotation such as `a!`, or a container's element types.
    Note(String),
}

/// What an overload does with its tensors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Form {
    /// It is neither of the others.
    Functional,
    /// It overwrites its first argument, and is named for that: `add_`.
    InPlace,
    /// It writes its results to keyword-only arguments: `add.out`.
    Out,
}

impl Schema {
    /// The overload's full name: `add.Tensor`, or `cat` if it has no label.
    pub fn name(&self) -> String {
        if self.overload.is_empty() {
            self.op.clone()
        } else {
            format!("{}.{}", self.op, self.overload)
        }
    }

    /// Its struct in libtorch's `at::_ops`: `add_Tensor`.
    pub fn symbol(&self) -> String {
        self.name().replace('.', "_")
    }

    /// Whether it is functional, in place or `out`.
    pub fn form(&self) -> Form {
        let writes_first = self
            .arguments
            .first()
            .is_some_and(|first| first.ty.is_written());
        if self.arguments.iter().any(Argument::is_out) {
            Form::Out
        } else if writes_first && self.op.ends_with('_') {
            Form::InPlace
        } else {
            Form::Functional
        }
    }

    /// The name that all forms of the operator share: `add` for `add_`, `and` for `__iand__`.
    pub fn family(&self) -> &str {
        let in_place = self.form() == Form::InPlace;
        match self
            .op
            .strip_prefix("__")
            .and_then(|op| op.strip_suffix("__"))
        {
            Some(op) if in_place => op.strip_prefix('i').unwrap_or(op),
            Some(op) => op,
            None if in_place => self.op.strip_suffix('_').unwrap_or(&self.op),
            None => &self.op,
        }
    }

    /// The name of the result at `index`, or else `result0` or the like.
    pub fn result_label(&self, index: usize) -> String {
        (self.returns[index].name.clone()).unwrap_or_else(|| format!("result{index}"))
    }

    /// The position of the argument with this name.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.arguments
            .iter()
            .position(|argument| argument.name == name)
    }
}

impl Argument {
    /// Whether it receives a result of an `out` overload.
    pub fn is_out(&self) -> bool {
        self.keyword_only && self.ty.is_written()
    }

    /// The value that it has when a caller leaves it out, as written in a schema.
    pub fn implied(&self) -> Option<&str> {
        let implied_none = self.keyword_only && self.ty.is_optional();
        self.default.as_deref().or(implied_none.then_some("None"))
    }
}

impl Type {
    /// Whether the operator writes to it.
    pub fn is_written(&self) -> bool {
        let writes = |suffix: &Suffix| matches!(suffix, Suffix::Note(note) if note.contains('!'));
        self.suffixes.iter().any(writes)
    }

    /// Whether it has an annotation such as `(a)` or `(a!)`.
    pub fn is_aliased(&self) -> bool {
        self.base == "Tensor" && (self.suffixes.iter()).any(|it| matches!(it, Suffix::Note(_)))
    }

    /// Whether it may be `None`.
    pub fn is_optional(&self) -> bool {
        self.suffixes.last() == Some(&Suffix::Optional)
    }

    /// The `N` of a list such as `int[N]`.
    pub fn length(&self) -> Option<u32> {
        self.suffixes.iter().find_map(|suffix| match suffix {
            Suffix::List(length) => *length,
            _ => None,
        })
    }

    /// Whether the two differ at most in annotations, lengths, and `int` against `SymInt`.
    pub fn is_like(&self, other: &Type) -> bool {
        self.concrete_outline() == other.concrete_outline()
    }

    /// The [`outline`](Self::outline), with `int` for `SymInt`.
    pub fn concrete_outline(&self) -> String {
        self.outline().replace("SymInt", "int")
    }

    /// The type without annotations, and with `N` for any length: `int[N]?`.
    pub fn outline(&self) -> String {
        let suffixes = self.suffixes.iter().map(|suffix| match suffix {
            Suffix::Optional => "?",
            Suffix::List(None) => "[]",
            Suffix::List(Some(_)) => "[N]",
            Suffix::Note(_) => "",
        });
        std::iter::once(self.base.as_str())
            .chain(suffixes)
            .collect()
    }
}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut arguments: Vec<String> = self.arguments.iter().map(Argument::to_string).collect();
        if let Some(star) = self
            .arguments
            .iter()
            .position(|argument| argument.keyword_only)
        {
            arguments.insert(star, "*".to_owned());
        }
        let returns: Vec<String> = self.returns.iter().map(Return::to_string).collect();
        let (open, close) = if self.parenthesized {
            ("(", ")")
        } else {
            ("", "")
        };
        let (arguments, returns) = (arguments.join(", "), returns.join(", "));
        write!(f, "{}({arguments}) -> {open}{returns}{close}", self.name())
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.name.is_empty() { "" } else { " " };
        write!(f, "{}{space}{}", self.ty, self.name)?;
        self.default
            .iter()
            .try_for_each(|default| write!(f, "={default}"))
    }
}

impl fmt::Display for Return {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.ty)?;
        self.name.iter().try_for_each(|name| write!(f, " {name}"))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.base)?;
        self.suffixes.iter().try_for_each(|suffix| match suffix {
            Suffix::Optional => f.write_str("?"),
            Suffix::List(None) => f.write_str("[]"),
            Suffix::List(Some(length)) => write!(f, "[{length}]"),
            Suffix::Note(note) => write!(f, "({note})"),
        })
    }
}
