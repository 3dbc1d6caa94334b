//! An invalid setting is an error at construction, and a misshapen input one in `forward`.

use sconce::nn::functional::InterpolateMode;
use sconce::nn::*;
use sconce_core::{ErrorKind, Result, Tensor};

macro_rules! refused {
    ($($attempt:expr => $cause:literal,)+) => {$(
        let error = $attempt.err().expect(stringify!($attempt));
        assert!(error.kind() == ErrorKind::Value && error.message().contains($cause), "{error}");
    )+};
}

#[test]
fn invalid_settings_are_named() {
    refused! {
        Linear::new(-1, 2) => "`in_features` must be at least 0, but is -1",
        Bilinear::new(0, 2, 2) => "in1_features",
        Conv2d::new_with(3, 4, 1, |o| o.groups(2)) => "`in_channels` is 3, which is not divisible by 2 groups",
        Conv2d::new_with(4, 4, 1, |o| o.groups(0)) => "groups",
        Conv2d::new(1, 1, [3, 3, 3]) => "`kernel_size` needs 1 or 2 values",
        Conv1d::new_with(1, 1, 3, |o| o.stride(0)) => "stride",
        Conv1d::new_with(1, 1, 3, |o| o.stride(2).padding_same(true)) => "padding_same",
        Conv3d::new_with(1, 1, 3, |o| o.padding(-1)) => "padding",
        ConvTranspose1d::new_with(1, 1, 3, |o| o.output_padding(1)) => "output_padding",
        Unfold::new(0) => "kernel_size",
        Fold::new(0, 2) => "output_size",
        Embedding::new_with(3, 2, |o| o.padding_idx(3)) => "padding_idx",
        EmbeddingBag::new_with(3, 2, |o| o.max_norm(-1.)) => "max_norm",
        Upsample::new(0.) => "scale",
        Upsample::new_with(|o| o.size(2).scale_factor(2.)) => "either",
        Upsample::new_with(|o| o.size(2).align_corners(true)) => "align_corners",
        MaxPool2d::new_with(2, |o| o.padding(2)) => "over half",
        AvgPool2d::new_with(2, |o| o.divisor_override(0)) => "divisor_override",
        LPPool1d::new(0., 2) => "norm_type",
        AdaptiveAvgPool1d::new(-2) => "output_size",
        ZeroPad2d::new([1, 2]) => "1 or 4 values",
        BatchNorm2d::new_with(2, |o| o.eps(-1.)) => "eps",
        InstanceNorm1d::new_with(2, |o| o.momentum(f64::NAN)) => "momentum",
        GroupNorm::new(4, 6) => "not divisible by 4 groups",
        LayerNorm::new([]) => "normalized_shape",
        LocalResponseNorm::new(0) => "size",
        LSTM::new_with(2, 3, |o| o.proj_size(3)) => "proj_size",
        GRU::new_with(2, 3, |o| o.num_layers(0)) => "num_layers",
        RNN::new_with(2, 3, |o| o.dropout(2.)) => "dropout",
        MultiheadAttention::new(7, 2) => "not divisible by 2 heads",
        Transformer::new_with(|o| o.d_model(8).layers(|o| o.dropout(-0.1))) => "dropout",
        Dropout::new_with(|o| o.p(-0.5)) => "`p` must be between 0 and 1",
        Dropout2d::new_with(|o| o.p(f64::NAN)) => "NaN",
        Softshrink::new_with(|o| o.lambd(-1.)) => "lambd",
        HuberLoss::new_with(|o| o.delta(0.)) => "delta",
        CrossEntropyLoss::new_with(|o| o.label_smoothing(1.5)) => "label_smoothing",
        MultiMarginLoss::new_with(|o| o.p(3)) => "`p`",
        TripletMarginLoss::new_with(|o| o.margin(0.)) => "margin",
    }
}

#[test]
fn sizes_too_large_to_allocate_are_errors() {
    assert!(Linear::new(i64::MAX, 2).is_err());
    assert!(LSTM::new(1, i64::MAX).is_err());
    assert!(MultiheadAttention::new(i64::MAX, 1).is_err());
    assert!(Conv2d::new(1, 1, i64::MAX).is_err());
}

#[test]
fn misshapen_inputs_are_named() -> Result<()> {
    let (matrix, batch) = (Tensor::ones([1, 4])?, Tensor::ones([5, 2, 4])?);
    let enlarge = ConvTranspose1d::new_with(2, 2, 3, |o| o.stride(2))?;
    let attention = MultiheadAttention::new(4, 2)?;
    refused! {
        BatchNorm2d::new(2)?.forward(&batch) => "needs 4 dimensions",
        BatchNorm1d::new(4)?.forward(&matrix) => "over one value",
        LSTM::new(3, 2)?.forward(&batch) => "the last of size 3",
        GRU::new(4, 2)?.forward_from(&batch, &matrix) => "[1, 2, 2]",
        GRU::new(4, 2)?.forward_padded(&batch, [5, 0]) => "sequence 1 has the length 0",
        LSTM::new(4, 2)?.forward_padded(&batch, [6, 1]) => "from 1 to the input's 5 steps",
        RNN::new_with(4, 2, |o| o.batch_first(true))?.forward_padded(&batch, [1, 2]) => "2 lengths for a batch of 5",
        GRU::new(4, 2)?.forward_padded(&matrix, [1]) => "needs 3 dimensions",
        GRU::new(4, 2)?.forward_padded_from(&batch, [1, 2], &matrix) => "[1, 2, 2]",
        enlarge.forward_sized(&batch, 11) => "from [9] to [10]",
        enlarge.forward_sized(&batch, i64::MIN) => "from [9] to [10]",
        enlarge.forward_sized(&batch, [2, 9]) => "needs 1 or 3 values",
        enlarge.forward_sized(&Tensor::ones([4])?, 9) => "needs 2 or 3 dimensions",
        attention.forward(&batch, &matrix, &matrix) => "2 or 3 dimensions",
        attention.forward_with(&batch, &batch, &batch, |o| o.attn_mask(&matrix)) => "[5, 5]",
        attention.forward_with(&batch, &batch, &batch, |o| o.key_padding_mask(&matrix)) => "[2, 5]",
        EmbeddingBag::new(3, 2)?.forward(&Tensor::arange(3)?) => "offsets",
        BCELoss::new()?.forward(&batch, &matrix) => "[1, 4]",
        functional::interpolate(&batch, |o| o.size(2).mode(InterpolateMode::Bilinear)) => "Bilinear",
    }
    Ok(())
}

#[test]
fn unpooling_refuses_a_size_that_the_pool_cannot_have_had() -> Result<()> {
    let (x, indices) = MaxPool2d::new(2)?.forward_with_indices(&Tensor::ones([1, 4, 4])?)?;
    refused! {
        MaxUnpool2d::new(2)?.forward_sized(&x, &indices, [2, 8]) => "[4, 4]",
        MaxUnpool2d::new(2)?.forward_sized(&x, &indices, [6, 5]) => "stride",
    }
    Ok(())
}
