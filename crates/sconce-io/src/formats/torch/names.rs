//! The names that PyTorch's pickles give to dtypes, storages and layouts.

use sconce_core::DType::{self, *};
use sconce_core::Layout;

/// The dtypes that have a class `torch.<name>Storage`.
#[rustfmt::skip]
const STORAGES: [(&str, DType); 17] = [
    ("Float", F32), ("Double", F64), ("Half", F16), ("BFloat16", BF16), ("Long", I64), ("Int", I32),
    ("Short", I16), ("Char", I8), ("Byte", U8), ("Bool", Bool), ("ComplexFloat", ComplexF32),
    ("ComplexDouble", ComplexF64), ("QInt8", QI8), ("QUInt8", QU8), ("QInt32", QI32),
    ("QUInt4x2", QU4x2), ("QUInt2x4", QU2x4),
];

/// The others, whose tensors name their dtype and have an untyped storage.
#[rustfmt::skip]
const UNTYPED: [DType; 31] = [
    ComplexF16, ComplexBF16, U16, U32, U64,
    F8E5M2, F8E4M3Fn, F8E5M2Fnuz, F8E4M3Fnuz, F8E8M0Fnu, F8E5M3Fnu, F4E2M1FnX2,
    Bits1x8, Bits2x4, Bits4x2, Bits8, Bits16,
    U1, U2, U3, U4, U5, U6, U7, I1, I2, I3, I4, I5, I6, I7,
];

const SPARSE: [Layout; 5] = [
    Layout::SparseCoo,
    Layout::SparseCsr,
    Layout::SparseCsc,
    Layout::SparseBsr,
    Layout::SparseBsc,
];

/// The dtype of a global such as `torch.float32`.
pub(super) fn dtype(global: &str) -> Option<DType> {
    let name = global.strip_prefix("torch.")?;
    let mut all = STORAGES.iter().map(|&(_, dtype)| dtype).chain(UNTYPED);
    all.find(|dtype| dtype.to_string() == name)
}

/// The dtype of a global such as `torch.FloatStorage`.
pub(super) fn storage_dtype(global: &str) -> Option<DType> {
    let name = global.strip_prefix("torch.")?.strip_suffix("Storage")?;
    if matches!(name, "storage.Untyped" | "Untyped") {
        return Some(U8);
    }
    let name = name.strip_prefix("cuda.").unwrap_or(name);
    let found = STORAGES.iter().find(|(known, _)| *known == name);
    found.map(|&(_, dtype)| dtype)
}

/// The class of storage for a dtype, without `torch.`.
pub(super) fn storage_class(dtype: DType) -> Option<String> {
    let found = STORAGES.iter().find(|(_, known)| *known == dtype);
    found.map(|(name, _)| format!("{name}Storage"))
}

/// The layout of a name such as `torch.sparse_coo`.
pub(super) fn sparse_layout(name: &str) -> Option<Layout> {
    let name = name.strip_prefix("torch.")?;
    SPARSE.into_iter().find(|layout| layout.to_string() == name)
}
