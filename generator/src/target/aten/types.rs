//! How each type crosses the boundary. A new schema type is one new row.
//!
//! In a row, `$` stands for the argument's name.

use crate::plan::{Base, Count, Kind, Value};

/// How an argument crosses.
pub(super) struct Row {
    /// The type that the Rust method accepts.
    pub accepts: String,
    /// The type in `sconce_sys::abi`.
    pub ffi: String,
    /// The type in `shim/arguments.h`.
    pub c: String,
    /// Turns the first into the second.
    pub via: &'static str,
    /// Turns the third into what libtorch takes.
    pub cpp: &'static str,
    /// The type that a struct of options holds it as, if one can, and how it gets there.
    pub kept: Option<(String, &'static str)>,
}

/// How a result crosses.
pub(super) struct Output {
    pub rust: &'static str,
    /// The type in `sconce_sys::abi`.
    pub ffi: &'static str,
    /// The type that libtorch returns.
    pub cpp: &'static str,
}

/// The `Copy` types, which are passed and kept as they are. The row of `T?` follows from that of `T`.
fn copied(base: &Base) -> Option<Row> {
    let row = match base {
        Base::Bool => row("bool", "bool", "bool").plain(),
        Base::Int | Base::SymInt => row("i64", "i64", "int64_t").plain(),
        Base::Float => row("f64", "f64", "double").plain(),
        Base::DeviceIndex => row("i64", "i64", "DeviceIndex"),
        Base::Device => row("Device", "Device", "Device"),
        Base::Layout => row("Layout", "Code", "Layout"),
        Base::MemoryFormat => row("MemoryFormat", "Code", "MemoryFormat"),
        Base::ScalarType => row("DType", "Code", "DType"),
        Base::Reduction => row("Reduction", "Code", "int64_t").cpp("$"),
        Base::IntMode(name) => row(name, "i64", "int64_t").cpp("$"),
        Base::StrMode(name) => row(name, "Slice<u8>", "Str"),
        _ => return None,
    };
    let kept = row.accepts.clone();
    Some(row.kept(&kept, "$"))
}

#[rustfmt::skip]
pub(super) fn argument(kind: &Kind) -> Option<Row> {
    use Base::*;
    use Count::*;
    const GIVEN: bool = false;
    const OPTIONAL: bool = true;
    const READ: bool = false;
    const WRITTEN: bool = true;
    let length = match kind.count { Exactly(length) => format!("<{length}>"), _ => String::new() };
    let ints = if kind.base == SymInt { "symbolic($)" } else { "$.get()" };
    Some(match (&kind.base, kind.count, kind.is_optional, kind.is_written) {
        (Tensor, One, GIVEN, READ) => row("&Tensor", "TensorRef", "TensorRef"),
        (Tensor, One, GIVEN, WRITTEN) => row("&mut Tensor", "TensorMut", "TensorMut").via("$.raw_mut()"),
        (Tensor, One, OPTIONAL, READ) => maybe("impl OptionalRef<Tensor>", "TensorRef", "TensorRef")
            .via("$.optional().raw()").kept("Option<Tensor>", "$.optional().map(Tensor::shallow_clone)"),
        (Tensor, One, OPTIONAL, WRITTEN) => maybe("impl OptionalTensorMut", "TensorRef", "TensorRef")
            .via("$.optional().raw()"),
        (Tensor, Any, GIVEN, READ) => row("impl TensorList", "Slice<Handle>", "Tensors").via("$.tensors().raw()"),
        (Tensor, Any, GIVEN, WRITTEN) => row("&mut [Tensor]", "Slice<Handle>", "Tensors").via("raw_tensors_mut($)"),
        (OptionalTensor, Any, GIVEN, READ) => row("impl OptionalTensorList", "Slice<OptionalHandle>", "OptionalTensors")
            .via("$.optional_tensors().raw()"),
        (Scalar, One, GIVEN, READ) => row("impl Into<Scalar>", "Scalar", "Scalar")
            .via("$.into().raw()").kept("Scalar", "$.into()"),
        (Scalar, One, OPTIONAL, READ) => maybe("impl OptionalScalar", "Scalar", "Scalar")
            .via("$.optional_scalar().raw()").kept("Option<Scalar>", "$.optional_scalar()"),
        (Scalar, Any, GIVEN, READ) => row("impl ScalarList", "Slice<Scalar>", "Scalars").via("$.scalars().raw()"),
        (Int | SymInt, Any | Exactly(_), GIVEN, READ) => row(&format!("impl IntList{length}"), "Slice<i64>", "Ints")
            .via("$.ints().raw()").cpp(ints).kept("Shape", "to_shape($.ints())"),
        (Int | SymInt, Any | Exactly(_), OPTIONAL, READ) => maybe(&format!("impl OptionalIntList{length}"), "Slice<i64>", "Ints")
            .via("$.optional_ints().raw()").cpp(ints).kept("Option<Shape>", "$.optional_ints().map(to_shape)"),
        (Float, Any, OPTIONAL, READ) => maybe("impl OptionalFloatList", "Slice<f64>", "Floats")
            .via("$.optional_floats().raw()").kept("Option<Vec<f64>>", "$.optional_floats().map(<[f64]>::to_vec)"),
        (Bool, Exactly(count), GIVEN, READ) => row(&format!("[bool; {count}]"), "Slice<bool>", &format!("Flags{length}")),
        (Str, One, GIVEN, READ) => row("&str", "Slice<u8>", "Str").kept("Cow<'static, str>", "Cow::Owned($.to_owned())"),
        (Str, One, OPTIONAL, READ) => maybe("impl OptionalRef<str>", "Slice<u8>", "Str").via("$.optional().raw()")
            .kept("Option<Cow<'static, str>>", "$.optional().map(|text| Cow::Owned(text.to_owned()))"),
        (Generator, One, OPTIONAL, READ) => maybe("impl OptionalRef<Generator>", "Generator", "Generator")
            .via("$.optional().raw()").kept("Option<Generator>", "$.optional().map(Generator::shallow_clone)"),
        (Storage, One, GIVEN, READ) => row("&Storage", "Storage", "Storage"),
        (base, One, GIVEN, READ) => copied(base)?,
        (base, One, OPTIONAL, READ) => {
            let Row { accepts, ffi, c, .. } = copied(base)?;
            maybe(&format!("impl Into<Option<{accepts}>>"), &ffi, &c)
                .via("$.into().raw()").kept(&format!("Option<{accepts}>"), "$.into()")
        }
        _ => return None,
    })
}

/// An optional result is one that the entry lists in `optional`.
#[rustfmt::skip]
pub(super) fn result(kind: &Kind) -> Option<Output> {
    use Base::*;
    use Count::*;
    let [rust, ffi, cpp] = match (&kind.base, kind.count, kind.is_optional) {
        _ if kind.is_written => return None,
        (Tensor, One, false) => ["Tensor", "OptionalHandle", "at::Tensor"],
        (Tensor, One, true) => ["Option<Tensor>", "OptionalHandle", "at::Tensor"],
        (Tensor, Any, false) => ["Vec<Tensor>", "HandleList", "std::vector<at::Tensor>"],
        (Tensor, Any, true) => ["Vec<Option<Tensor>>", "HandleList", "std::vector<at::Tensor>"],
        (Bool, One, false) => ["bool", "i64", "bool"],
        (SymBool, One, false) => ["bool", "i64", "c10::SymBool"],
        (Int, One, false) => ["i64", "i64", "int64_t"],
        (SymInt, One, false) => ["i64", "i64", "c10::SymInt"],
        (Float, One, false) => ["f64", "f64", "double"],
        (Scalar, One, false) => ["Scalar", "Scalar", "at::Scalar"],
        (ScalarType, One, false) => ["DType", "Code", "at::ScalarType"],
        (QScheme, One, false) => ["QScheme", "Code", "at::QScheme"],
        _ => return None,
    };
    Some(Output { rust, ffi, cpp })
}

/// The row of a type in a plan.
pub(super) fn row_of(kind: &Kind) -> Row {
    argument(kind).expect("lowering has asked whether it is taken")
}

/// The row of a result in a plan.
pub(super) fn output_of(kind: &Kind) -> Output {
    result(kind).expect("lowering has asked whether it is returned")
}

/// A value as the type that a struct of options holds.
pub(super) fn initial(kind: &Kind, value: &Value) -> String {
    let (variant, text) = match value {
        Value::None => return "None".to_owned(),
        Value::Bool(flag) => ("Bool", flag.to_string()),
        Value::Int(int) => ("Int", int.to_string()),
        Value::Float(float) => ("Float", format!("{float:?}")),
        Value::Ints(ints) => ("", format!("Shape::from({ints:?})")),
        Value::Str(text) => ("", format!("Cow::Borrowed({text:?})")),
        Value::Variant(name) => (
            "",
            copied(&kind.base)
                .map(|row| format!("{}::{name}", row.accepts))
                .unwrap_or_default(),
        ),
    };
    let text = if kind.base == Base::Scalar {
        format!("Scalar::{variant}({text})")
    } else {
        text
    };
    if kind.is_optional {
        format!("Some({text})")
    } else {
        text
    }
}

fn row(accepts: &str, ffi: &str, c: &str) -> Row {
    Row {
        accepts: accepts.to_owned(),
        ffi: ffi.to_owned(),
        c: c.to_owned(),
        via: "$.raw()",
        cpp: "$.get()",
        kept: None,
    }
}

fn maybe(accepts: &str, ffi: &str, c: &str) -> Row {
    row(accepts, &format!("Maybe<{ffi}>"), &format!("Maybe<{c}>"))
}

impl Row {
    /// The same in Rust, C and C++.
    fn plain(self) -> Self {
        self.via("$").cpp("$")
    }

    fn via(self, via: &'static str) -> Self {
        Self { via, ..self }
    }

    fn cpp(self, cpp: &'static str) -> Self {
        Self { cpp, ..self }
    }

    fn kept(self, ty: &str, store: &'static str) -> Self {
        Self {
            kept: Some((ty.to_owned(), store)),
            ..self
        }
    }
}
