//! How each type crosses the boundary. A new schema type is one new row.
//!
//! In a row, `$` stands for the argument's name.

use crate::plan::{Base, Count, Kind};
use crate::target::functions::Accepted;

/// How an argument crosses.
pub struct Row {
    /// What the Rust method accepts.
    pub rust: Accepted,
    /// The type in `sconce_sys::abi`.
    pub ffi: String,
    /// The type in `shim/arguments.h`.
    pub c: String,
    /// Turns the value of the first into the second.
    pub raw: &'static str,
    /// Turns the third into what libtorch takes.
    pub cpp: &'static str,
}

/// How a result crosses.
pub(super) struct Output {
    pub rust: &'static str,
    /// The type in `sconce_sys::abi`.
    pub ffi: &'static str,
    /// The type that libtorch returns.
    pub cpp: &'static str,
}

/// The `Copy` types, which are passed and stored as they are. The row of `T?` follows from that of `T`.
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
    let stored = row.rust.accepts.clone();
    Some(row.stored(&stored, "$"))
}

#[rustfmt::skip]
pub fn argument(kind: &Kind) -> Option<Row> {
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
        (Tensor, One, GIVEN, WRITTEN) => row("&mut Tensor", "TensorMut", "TensorMut").raw("$.raw_mut()"),
        (Tensor, One, OPTIONAL, READ) => maybe("impl OptionalRef<Tensor>", "TensorRef", "TensorRef")
            .value("$.optional()").stored("Option<Tensor>", "$.optional().map(Tensor::shallow_clone)"),
        (Tensor, One, OPTIONAL, WRITTEN) => maybe("impl OptionalTensorMut", "TensorRef", "TensorRef")
            .value("$.optional()"),
        (Tensor, Any, GIVEN, READ) => row("impl IntoTensorList", "Slice<Handle>", "Tensors")
            .value("$.into_list()?.tensors()"),
        (Tensor, Any, GIVEN, WRITTEN) => row("&mut [Tensor]", "TensorsMut", "Tensors").raw("raw_tensors_mut($)"),
        (OptionalTensor, Any, GIVEN, READ) => row("impl OptionalTensorList", "Slice<OptionalHandle>", "OptionalTensors")
            .value("$.optional_tensors()"),
        (Scalar, One, GIVEN, READ) => row("impl Into<Scalar>", "Scalar", "Scalar")
            .value("$.into()").stored("Scalar", "$.into()"),
        (Scalar, One, OPTIONAL, READ) => maybe("impl OptionalScalar", "Scalar", "Scalar")
            .value("$.optional_scalar()").stored("Option<Scalar>", "$.optional_scalar()"),
        (Scalar, Any, GIVEN, READ) => row("impl ScalarList", "Slice<Scalar>", "Scalars").value("$.scalars()"),
        (Int | SymInt, Any | Exactly(_), GIVEN, READ) => row(&format!("impl IntList{length}"), "Slice<i64>", "Ints")
            .value("$.ints()").cpp(ints).stored("Shape", "to_shape($.ints())"),
        (Int | SymInt, Any | Exactly(_), OPTIONAL, READ) => maybe(&format!("impl OptionalIntList{length}"), "Slice<i64>", "Ints")
            .value("$.optional_ints()").cpp(ints).stored("Option<Shape>", "$.optional_ints().map(to_shape)"),
        (Float, Any, OPTIONAL, READ) => maybe("impl OptionalFloatList", "Slice<f64>", "Floats")
            .value("$.optional_floats()").stored("Option<Vec<f64>>", "$.optional_floats().map(<[f64]>::to_vec)"),
        (Bool, Exactly(count), GIVEN, READ) => row(&format!("[bool; {count}]"), "Slice<bool>", &format!("Flags{length}")),
        (Str, One, GIVEN, READ) => row("&str", "Slice<u8>", "Str").stored("Cow<'static, str>", "Cow::Owned($.to_owned())"),
        (Str, One, OPTIONAL, READ) => maybe("impl OptionalRef<str>", "Slice<u8>", "Str").value("$.optional()")
            .stored("Option<Cow<'static, str>>", "$.optional().map(|text| Cow::Owned(text.to_owned()))"),
        (Generator, One, OPTIONAL, READ) => maybe("impl OptionalRef<Generator>", "Generator", "Generator")
            .value("$.optional()").stored("Option<Generator>", "$.optional().map(Generator::shallow_clone)"),
        (Storage, One, GIVEN, READ) => row("&Storage", "Storage", "Storage"),
        (base, One, GIVEN, READ) => copied(base)?,
        (base, One, OPTIONAL, READ) => {
            let Row { rust: Accepted { accepts, .. }, ffi, c, .. } = copied(base)?;
            maybe(&format!("impl Into<Option<{accepts}>>"), &ffi, &c)
                .value("$.into()").stored(&format!("Option<{accepts}>"), "$.into()")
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
        (OptionalTensor, Any, false) => ["Vec<Option<Tensor>>", "HandleList", "std::vector<at::Tensor>"],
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

fn row(accepts: &str, ffi: &str, c: &str) -> Row {
    Row {
        rust: Accepted::new(accepts),
        ffi: ffi.to_owned(),
        c: c.to_owned(),
        raw: "$.raw()",
        cpp: "$.get()",
    }
}

fn maybe(accepts: &str, ffi: &str, c: &str) -> Row {
    row(accepts, &format!("Maybe<{ffi}>"), &format!("Maybe<{c}>"))
}

impl Row {
    /// The same in Rust, C and C++.
    fn plain(self) -> Self {
        self.raw("$").cpp("$")
    }

    fn value(mut self, value: &'static str) -> Self {
        self.rust.value = value;
        self
    }

    fn raw(self, raw: &'static str) -> Self {
        Self { raw, ..self }
    }

    fn cpp(self, cpp: &'static str) -> Self {
        Self { cpp, ..self }
    }

    fn stored(self, ty: &str, store: &str) -> Self {
        Self {
            rust: self.rust.stored(ty, store),
            ..self
        }
    }
}
