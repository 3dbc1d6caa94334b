//! Finds an argument's or a result's row, and fills it in.

use super::{ARGUMENTS, Defaults, MAX_LENGTH, REDUCTION, RESULTS, Row, value};
use crate::ops_file::Mode;
use crate::schema::{Argument, Literal, Type};

/// How one argument crosses the boundary. In expressions, `$` stands for its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// The row's schema type, such as `int[N]?` or `Tensor!`; for an enum, the enum's name.
    pub key: String,
    /// The type that the Rust method accepts.
    pub accepts: String,
    /// Turns that into the FFI type.
    pub via: String,
    /// How a struct of options holds it, if one can.
    pub kept: Option<Kept>,
    /// The type in `sconce_sys::abi`.
    pub ffi: String,
    /// The type in `shim/arguments.h`.
    pub c: String,
    /// Turns that into what libtorch takes.
    pub cpp: String,
}

/// How a struct of options holds an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// The field's type.
    pub ty: String,
    /// Turns the accepted type into that.
    pub store: String,
    /// The schema's default as that type, if it has one that the row knows.
    pub default: Option<String>,
}

/// How one result crosses the boundary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output {
    /// The type that the Rust method returns.
    pub rust: &'static str,
    /// The type in `sconce_sys::abi`.
    pub ffi: &'static str,
    /// The type that libtorch returns.
    pub cpp: &'static str,
}

/// What an entry's fields add to an argument's type.
#[derive(Clone, Copy, Default)]
pub struct Use<'a> {
    /// It is written to, though the schema does not say so.
    pub mutated: bool,
    /// The name and the definition of the enum that stands for it.
    pub mode: Option<(&'a str, &'a Mode)>,
}

/// How `argument` crosses, or `None` if no row fits.
pub fn argument(argument: &Argument, usage: Use<'_>) -> Option<Crossing> {
    let mut key = argument.ty.outline();
    if argument
        .ty
        .length()
        .is_some_and(|length| !(1..=MAX_LENGTH).contains(&length))
    {
        return None;
    }
    if let Some((name, mode)) = usage.mode {
        let names: Vec<_> = mode
            .values
            .iter()
            .map(|(variant, value)| (&**value, &**variant))
            .collect();
        let (base, row) = if mode.is_integer() {
            ("int", value(name, name, "i64", "int64_t").cpp("$"))
        } else {
            ("str", value(name, name, "Slice<u8>", "Str"))
        };
        let suffix = key.strip_prefix(base)?;
        return find(&[row.named(&names)], &format!("{name}{suffix}"), argument);
    }
    if argument.ty.is_written() || usage.mutated {
        key.push('!');
    } else if key == "int" && argument.name == "reduction" {
        REDUCTION.clone_into(&mut key);
    }
    find(ARGUMENTS, &key, argument)
}

/// How a result of type `ty` crosses, or `None` if no row fits.
pub fn result(ty: &Type, may_be_undefined: bool) -> Option<Output> {
    let key = ty.outline() + if may_be_undefined { "?" } else { "" };
    let row = RESULTS
        .iter()
        .find(|row| row[0] == key && !ty.is_optional());
    row.map(|&[_, rust, ffi, cpp]| Output { rust, ffi, cpp })
}

fn find(rows: &[Row<'_>], key: &str, argument: &Argument) -> Option<Crossing> {
    let row_of = |key| {
        rows.iter()
            .find(|row| row.keys.split(' ').any(|known| known == key))
    };
    if let Some(row) = row_of(key) {
        return Some(fill(row, row.accepts, key, argument));
    }
    let row = row_of(key.strip_suffix('?')?).filter(|row| row.is_value)?;
    let (accepts, kept) = (
        format!("impl Into<Option<{}>>", row.accepts),
        format!("Option<{}>", row.accepts),
    );
    let (ffi, c) = (format!("Maybe<{}>", row.ffi), format!("Maybe<{}>", row.c));
    let optional = super::row(key, &accepts, &ffi, &c)
        .via("$.into().raw()")
        .kept(&kept, "$.into()")
        .defaults(row.defaults);
    Some(fill(&optional, row.accepts, key, argument))
}

fn fill(row: &Row<'_>, named_type: &str, key: &str, argument: &Argument) -> Crossing {
    let length = argument.ty.length().unwrap_or(1);
    let sized = |text: &str| text.replace('#', &length.to_string());
    let default = argument.implied().and_then(|text| {
        let present = |literal| default(row.defaults, named_type, literal, length as usize);
        match Literal::parse(text) {
            Literal::None => argument.ty.is_optional().then(|| "None".to_owned()),
            literal if argument.ty.is_optional() => Some(format!("Some({})", present(literal)?)),
            literal => present(literal),
        }
    });
    Crossing {
        key: key.to_owned(),
        accepts: sized(row.accepts),
        via: row.via.to_owned(),
        kept: row.kept.map(|(ty, store)| Kept {
            ty: ty.to_owned(),
            store: store.to_owned(),
            default,
        }),
        ffi: row.ffi.to_owned(),
        c: sized(row.c),
        cpp: row.cpp.to_owned(),
    }
}

fn default(
    defaults: Defaults<'_>,
    named_type: &str,
    literal: Literal,
    length: usize,
) -> Option<String> {
    let variant = |names: &[(&str, &str)], text: &str| {
        let (_, variant) = names.iter().find(|(name, _)| *name == text)?;
        Some(format!("{named_type}::{variant}"))
    };
    Some(match (defaults, literal) {
        (Defaults::Bool, Literal::Bool(value)) => value.to_string(),
        (Defaults::Int, Literal::Int(value)) => value.to_string(),
        (Defaults::Float, Literal::Int(value)) => format!("{:?}", value as f64),
        (Defaults::Float, Literal::Float(value)) => format!("{value:?}"),
        (Defaults::Scalar, Literal::Bool(value)) => format!("Scalar::Bool({value})"),
        (Defaults::Scalar, Literal::Int(value)) => format!("Scalar::Int({value})"),
        (Defaults::Scalar, Literal::Float(value)) => format!("Scalar::Float({value:?})"),
        (Defaults::Ints, Literal::Int(value)) => format!("Shape::from({:?})", vec![value; length]),
        (Defaults::Ints, Literal::Ints(values)) => format!("Shape::from({values:?})"),
        (Defaults::Str, Literal::Str(text)) => format!("Cow::Borrowed({text:?})"),
        (Defaults::Named(names), Literal::Name(text) | Literal::Str(text)) => {
            variant(names, &text)?
        }
        (Defaults::Named(names), Literal::Int(value)) => variant(names, &value.to_string())?,
        _ => return None,
    })
}
