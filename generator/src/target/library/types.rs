//! The Rust type of each type in a library's schema. Those that the methods take are taken as there.

use crate::plan::{Base, Count, Kind};
use crate::target::aten;
use crate::target::functions::Accepted;

/// One value that a function owns.
fn owned(base: &Base) -> Option<String> {
    Some(match base {
        Base::Bool => "bool".into(),
        Base::Int | Base::DeviceIndex => "i64".into(),
        Base::Float => "f64".into(),
        Base::Scalar => "Scalar".into(),
        Base::Str => "String".into(),
        Base::ScalarType => "DType".into(),
        Base::Device => "Device".into(),
        Base::Layout => "Layout".into(),
        Base::MemoryFormat => "MemoryFormat".into(),
        Base::QScheme => "QScheme".into(),
        Base::Tensor => "Tensor".into(),
        Base::OptionalTensor => "Option<Tensor>".into(),
        Base::OptionOf(inner) => format!("Option<{}>", owned(inner)?),
        Base::ListOf(inner) => format!("Vec<{}>", owned(inner)?),
        _ => return None,
    })
}

/// An element of a slice that a function is lent: its type, the type that an option keeps, and what turns
/// `it`, a reference to the first, into the second.
fn element(base: &Base) -> Option<[String; 3]> {
    Some(match base {
        Base::QScheme => return None,
        Base::Tensor => ["&Tensor", "Tensor", "it.shallow_clone()"].map(String::from),
        Base::Str => ["&str", "Cow<'static, str>", "Cow::Owned(it.to_string())"].map(String::from),
        Base::OptionalTensor => element(&Base::OptionOf(Base::Tensor.into()))?,
        Base::OptionOf(inner) => {
            let [lent, stored, keep] = element(inner)?;
            [
                format!("Option<{lent}>"),
                format!("Option<{stored}>"),
                format!("it.as_ref().map(|it| {keep})"),
            ]
        }
        Base::ListOf(inner) => {
            let [lent, stored, keep] = element(inner)?;
            [
                format!("&[{lent}]"),
                format!("Vec<{stored}>"),
                format!("it.iter().map(|it| {keep}).collect()"),
            ]
        }
        copied => [owned(copied)?, owned(copied)?, "*it".into()],
    })
}

pub(super) fn argument(kind: &Kind) -> Option<Accepted> {
    let kind = kind.concrete();
    let optional = |ty: String| {
        if kind.is_optional {
            format!("Option<{ty}>")
        } else {
            ty
        }
    };
    let has_tensor_lists = kind.base == Base::ListOf(Base::Tensor.into());
    if let Some(row) = aten::types::argument(&kind).filter(|_| kind.base != Base::Storage) {
        return Some(row.rust);
    }
    match kind.count {
        Count::One => {
            (kind.base == Base::Generator && !kind.is_written).then(|| Accepted::new("&Generator"))
        }
        _ if kind.is_written => {
            let element = owned(&kind.base).filter(|_| kind.holds_tensors() || has_tensor_lists)?;
            Some(Accepted::new(&optional(format!("&mut [{element}]"))))
        }
        _ if has_tensor_lists => Some(Accepted {
            value: "$.iter().map(TensorList::tensors).collect::<Vec<_>>()",
            ..Accepted::new("&[impl TensorList]")
        }),
        _ => {
            let [lent, stored, keep] = element(&kind.base)?;
            let store = match kind.is_optional {
                true => format!("$.map(|list| list.iter().map(|it| {keep}).collect())"),
                false => format!("$.iter().map(|it| {keep}).collect()"),
            };
            let accepted = Accepted::new(&optional(format!("&[{lent}]")));
            Some(accepted.stored(&optional(format!("Vec<{stored}>")), &store))
        }
    }
}

pub(super) fn result(kind: &Kind) -> Option<String> {
    let mut ty = owned(&kind.concrete().base)?;
    if kind.count != Count::One {
        ty = format!("Vec<{ty}>");
    }
    Some(if kind.is_optional {
        format!("Option<{ty}>")
    } else {
        ty
    })
}
