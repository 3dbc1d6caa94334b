//! The names that PyTorch's pickles give to dtypes, storages and layouts.

use sconce_core::DType::{self, *};
use sconce_core::Layout;

/// The dtypes that have a class `torch.<name>Storage`. The tensors of any other name their dtype, and have an
/// untyped storage.
#[rustfmt::skip]
const STORAGES: [(&str, DType); 17] = [
    ("Float", F32), ("Double", F64), ("Half", F16), ("BFloat16", BF16), ("Long", I64), ("Int", I32),
    ("Short", I16), ("Char", I8), ("Byte", U8), ("Bool", Bool), ("ComplexFloat", ComplexF32),
    ("ComplexDouble", ComplexF64), ("QInt8", QI8), ("QUInt8", QU8), ("QInt32", QI32),
    ("QUInt4x2", QU4x2), ("QUInt2x4", QU2x4),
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
    // A pickle has the full name, and no alias such as `float`.
    (name.parse().ok()).filter(|dtype: &DType| dtype.to_string() == name)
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
