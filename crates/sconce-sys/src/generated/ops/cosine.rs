// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`
pub static cosine_embedding_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cosine_embedding_loss");

/// `cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
pub static cosine_similarity: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, f64, *mut OptionalHandle) -> Status,
> = Function::op("cosine_similarity");
