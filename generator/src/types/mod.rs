//! How each schema type crosses the boundary. A new schema type is one new row.
//!
//! In a row, `$` stands for the argument's name and `#` for the length of a list such as `int[2]`.

mod lookup;

pub use lookup::{Crossing, Kept, Output, Use, argument, result};

/// The types of arguments. `!` marks one that the operator writes to. The row of `T?` follows from
/// that of `T` if that is a [`value`].
#[rustfmt::skip]
const ARGUMENTS: &[Row<'static>] = &[
    // Schema types, the Rust type, the type in `sconce_sys::abi`, and the one in `arguments.h`.
    value("bool", "bool", "bool", "bool").plain().defaults(Defaults::Bool),
    value("int SymInt", "i64", "i64", "int64_t").plain().defaults(Defaults::Int),
    value("float", "f64", "f64", "double").plain().defaults(Defaults::Float),
    value("DeviceIndex", "i64", "i64", "DeviceIndex").defaults(Defaults::Int),
    value("Device", "Device", "Device", "Device"),
    value("Layout", "Layout", "Code", "Layout").named(&[("strided", "Strided")]),
    value("MemoryFormat", "MemoryFormat", "Code", "MemoryFormat").named(MEMORY_FORMATS),
    value("ScalarType", "DType", "Code", "DType").named(DTYPES),
    value(REDUCTION, "Reduction", "Code", "int64_t").cpp("$").named(REDUCTIONS),

    // The same, but the Rust type is what the method accepts. `via` is how it is passed on, and
    // `kept` how a struct of options holds it and stores it.
    row("Tensor", "&Tensor", "TensorRef", "TensorRef"),
    row("Tensor!", "&mut Tensor", "TensorMut", "TensorMut").via("$.raw_mut()"),
    row("Tensor?", "impl OptionalRef<Tensor>", "Maybe<TensorRef>", "Maybe<TensorRef>")
        .via("$.optional().raw()").kept("Option<Tensor>", "$.optional().map(Tensor::shallow_clone)"),
    row("Tensor?!", "impl OptionalTensorMut", "Maybe<TensorRef>", "Maybe<TensorRef>")
        .via("$.raw_optional()"),
    row("Tensor[]", "impl TensorList", "Slice<Handle>", "Tensors").via("$.tensors().raw()"),
    row("Tensor[]!", "&mut [Tensor]", "Slice<Handle>", "Tensors").via("raw_tensors_mut($)"),
    row("Tensor?[]", "impl OptionalTensorList", "Slice<OptionalHandle>", "OptionalTensors")
        .via("$.optional_tensors().raw()"),
    row("Scalar", "impl Into<Scalar>", "Scalar", "Scalar")
        .via("$.into().raw()").kept("Scalar", "$.into()").defaults(Defaults::Scalar),
    row("Scalar?", "impl OptionalScalar", "Maybe<Scalar>", "Maybe<Scalar>")
        .via("$.optional_scalar().raw()").kept("Option<Scalar>", "$.optional_scalar()")
        .defaults(Defaults::Scalar),
    row("Scalar[]", "impl ScalarList", "Slice<Scalar>", "Scalars").via("$.scalars().raw()"),
    ints("int[]", "impl IntList"),
    ints("int[N]", "impl IntList<#>"),
    ints("SymInt[]", "impl IntList").cpp("symbolic($)"),
    ints("SymInt[N]", "impl IntList<#>").cpp("symbolic($)"),
    optional_ints("int[]?", "impl OptionalIntList"),
    optional_ints("int[N]?", "impl OptionalIntList<#>"),
    optional_ints("SymInt[]?", "impl OptionalIntList").cpp("symbolic($)"),
    optional_ints("SymInt[N]?", "impl OptionalIntList<#>").cpp("symbolic($)"),
    row("float[]?", "impl OptionalFloatList", "Maybe<Slice<f64>>", "Maybe<Floats>")
        .via("$.optional_floats().raw()")
        .kept("Option<Vec<f64>>", "$.optional_floats().map(<[f64]>::to_vec)"),
    row("bool[N]", "[bool; #]", "Slice<bool>", "Flags<#>"),
    row("str", "&str", "Slice<u8>", "Str")
        .kept("Cow<'static, str>", "Cow::Owned($.to_owned())").defaults(Defaults::Str),
    row("str?", "impl OptionalRef<str>", "Maybe<Slice<u8>>", "Maybe<Str>")
        .via("$.optional().raw()").defaults(Defaults::Str)
        .kept("Option<Cow<'static, str>>", "$.optional().map(|text| Cow::Owned(text.to_owned()))"),
    row("Generator?", "impl OptionalRef<Generator>", "Maybe<Generator>", "Maybe<Generator>")
        .via("$.optional().raw()")
        .kept("Option<Generator>", "$.optional().map(Generator::shallow_clone)"),
    row("Storage", "&Storage", "Storage", "Storage"),
];

/// The types of results: the schema's, Rust's, the one in `sconce_sys::abi`, and libtorch's. `?`
/// marks one that the entry lists in `optional`.
#[rustfmt::skip]
const RESULTS: &[[&str; 4]] = &[
    ["Tensor", "Tensor", "OptionalHandle", "at::Tensor"],
    ["Tensor?", "Option<Tensor>", "OptionalHandle", "at::Tensor"],
    ["Tensor[]", "Vec<Tensor>", "HandleList", "std::vector<at::Tensor>"],
    ["Tensor[]?", "Vec<Option<Tensor>>", "HandleList", "std::vector<at::Tensor>"],
    ["bool", "bool", "i64", "bool"],
    ["SymBool", "bool", "i64", "c10::SymBool"],
    ["int", "i64", "i64", "int64_t"],
    ["SymInt", "i64", "i64", "c10::SymInt"],
    ["float", "f64", "f64", "double"],
    ["Scalar", "Scalar", "Scalar", "at::Scalar"],
    ["ScalarType", "DType", "Code", "at::ScalarType"],
    ["QScheme", "QScheme", "Code", "at::QScheme"],
];

/// The row of a loss's `int reduction`, which the schema grammar has no type for.
const REDUCTION: &str = "Reduction";

/// The length up to which `IntList<N>` takes one integer.
const MAX_LENGTH: u32 = 8;

type Names<'a> = &'a [(&'a str, &'a str)];

const REDUCTIONS: Names<'_> = &[("Mean", "Mean"), ("0", "None"), ("1", "Mean"), ("2", "Sum")];
const DTYPES: Names<'_> = &[
    ("long", "I64"),
    ("int", "I32"),
    ("float", "F32"),
    ("double", "F64"),
];
const MEMORY_FORMATS: Names<'_> = &[
    ("contiguous_format", "Contiguous"),
    ("preserve_format", "Preserve"),
];

#[derive(Clone, Copy)]
struct Row<'a> {
    keys: &'a str,
    accepts: &'a str,
    via: &'a str,
    kept: Option<(&'a str, &'a str)>,
    defaults: Defaults<'a>,
    ffi: &'a str,
    c: &'a str,
    cpp: &'a str,
    is_value: bool,
}

/// The defaults that a type can have, besides `None`.
#[derive(Clone, Copy)]
enum Defaults<'a> {
    Bool,
    Int,
    Float,
    Scalar,
    Ints,
    Str,
    /// What the schema writes, and the variant of the Rust type.
    Named(Names<'a>),
}

const fn row<'a>(keys: &'a str, accepts: &'a str, ffi: &'a str, c: &'a str) -> Row<'a> {
    Row {
        keys,
        accepts,
        via: "$.raw()",
        kept: None,
        defaults: Defaults::Named(&[]),
        ffi,
        c,
        cpp: "$.get()",
        is_value: false,
    }
}

/// A `Copy` type that is passed and kept as it is.
const fn value<'a>(keys: &'a str, rust: &'a str, ffi: &'a str, c: &'a str) -> Row<'a> {
    let mut row = row(keys, rust, ffi, c).kept(rust, "$");
    row.is_value = true;
    row
}

const fn ints<'a>(keys: &'a str, accepts: &'a str) -> Row<'a> {
    row(keys, accepts, "Slice<i64>", "Ints")
        .via("$.ints().raw()")
        .kept("Shape", "to_shape($.ints())")
        .defaults(Defaults::Ints)
}

const fn optional_ints<'a>(keys: &'a str, accepts: &'a str) -> Row<'a> {
    row(keys, accepts, "Maybe<Slice<i64>>", "Maybe<Ints>")
        .via("$.optional_ints().raw()")
        .kept("Option<Shape>", "$.optional_ints().map(to_shape)")
        .defaults(Defaults::Ints)
}

impl<'a> Row<'a> {
    /// The same in Rust, C and C++.
    const fn plain(self) -> Self {
        self.via("$").cpp("$")
    }

    const fn via(self, via: &'a str) -> Self {
        Self { via, ..self }
    }

    const fn cpp(self, cpp: &'a str) -> Self {
        Self { cpp, ..self }
    }

    const fn kept(self, ty: &'a str, store: &'a str) -> Self {
        Self {
            kept: Some((ty, store)),
            ..self
        }
    }

    const fn defaults(self, defaults: Defaults<'a>) -> Self {
        Self { defaults, ..self }
    }

    const fn named(self, names: Names<'a>) -> Self {
        self.defaults(Defaults::Named(names))
    }
}
