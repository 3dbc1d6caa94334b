//! Where sconce differs from PyTorch on purpose. `docs/safety.md` gives the reasons.
//!
//! A whole run fails if an op that is listed here has no case that shows its difference.

use sconce_core::{DType, Tensor};
use sconce_dispatch::Value;

use crate::Result;
use crate::observe::Observer;

/// How an op differs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Difference {
    /// It may fail, with these words, where PyTorch does not.
    Refuses(&'static str),
    /// Its result is, or has, a copy of indices or scales that PyTorch shares.
    CopiesIndices,
    /// The values of its result are not PyTorch's, for this reason.
    OtherValues(&'static str),
}

use Difference::*;

#[rustfmt::skip]
pub const DIFFERENCES: &[(Difference, &[&str])] = &[
    (Refuses("would be broadcast"), &[
        "binary_cross_entropy", "cosine_embedding_loss", "hinge_embedding_loss", "huber_loss", "kl_div", "l1_loss",
        "margin_ranking_loss", "mse_loss", "poisson_nll_loss", "smooth_l1_loss", "triplet_margin_loss",
    ]),
    // It leaves the indices unwritten.
    (Refuses("makes a broken"), &["_sparse_compressed_tensor_with_dims"]),
    (CopiesIndices, &[
        "ccol_indices", "col_indices", "crow_indices", "indices", "row_indices", "sparse_bsc_tensor",
        "sparse_bsr_tensor", "sparse_compressed_tensor", "sparse_coo_tensor", "sparse_csc_tensor",
        "sparse_csr_tensor", "q_per_channel_scales", "q_per_channel_zero_points",
    ]),
    (OtherValues("it does not believe a false `is_coalesced`"), &["_sparse_coo_tensor_unsafe"]),
    (OtherValues("it follows the stride of its indices, which libtorch takes to be 1"), &["_embedding_bag"]),
    (OtherValues("it zeroes an output that has the right shape too"), &["empty"]),
    (OtherValues("a tensor that is set to a storage counts the writes to that"), &["_version"]),
];

/// The name that the overloads of an op share.
pub fn op(overload: &str) -> &str {
    overload.split('.').next().unwrap_or(overload)
}

pub fn of(overload: &str) -> Option<Difference> {
    let listed = (DIFFERENCES.iter()).find(|(_, ops)| ops.contains(&op(overload)));
    listed.map(|(difference, _)| *difference)
}

/// Overwrites the indices and scales that a user can reach: those that were given, or else those
/// returned. Every sparse or quantized tensor among `values` must stay as it is.
pub fn check_own_indices(values: &[Value]) -> Result<()> {
    let tensors = values.iter().filter_map(|value| match value {
        Value::Tensor(tensor) => Some(tensor.shallow_clone()),
        _ => None,
    });
    let (owners, dense): (Vec<_>, Vec<_>) =
        tensors.partition(|it| it.layout().is_sparse() || it.dtype().is_quantized());
    let is_quantized = owners.iter().any(|it| it.dtype().is_quantized());
    let observe = || {
        let all = owners.iter().map(Tensor::shallow_clone).collect();
        Observer::default().value(Value::Tensors(all))
    };
    let before = observe()?;
    for mut indices in dense {
        let holds_values = |it: &Tensor| it.dtype() == indices.dtype();
        let is_integer = matches!(indices.dtype(), DType::I32 | DType::I64);
        if is_quantized || is_integer && !owners.iter().any(holds_values) {
            indices.fill_(-1)?;
        }
    }
    match observe()? == before {
        true => Ok(()),
        false => Err("writing to indices or scales has changed their tensor".into()),
    }
}
