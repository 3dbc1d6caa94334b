//! One layer of a Transformer's encoder, and one of its decoder.

use sconce_core::{Result, Tensor};

use super::{AttentionMasks, DecoderMasks};
use crate::nn::{Dropout, Forward, LayerNorm, Linear, Module, MultiheadAttention};

/// The function between the two linear maps of a Transformer layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TransformerActivation {
    /// ReLU.
    Relu,
    /// The exact GELU.
    Gelu,
}

options! {
    /// The options of [`TransformerEncoderLayer`] and [`TransformerDecoderLayer`].
    pub struct TransformerLayerOptions {
        /// The size between the two linear maps. The default is 2048.
        dim_feedforward: i64 = 2048,
        /// The chance of dropping, everywhere in the layer. The default is 0.1.
        dropout: f64 = 0.1,
        /// The default is `Relu`.
        activation: TransformerActivation = TransformerActivation::Relu,
        /// The `eps` of the normalisations. The default is 1e-5.
        layer_norm_eps: f64 = 1e-5,
        /// Whether inputs and output are `[batch, sequence, d_model]`. Off by default.
        batch_first: bool = false,
        /// Whether each block normalises its input instead of its sum. Off by default.
        norm_first: bool = false,
        /// Whether the linear maps and the normalisations have biases, which is the default.
        bias: bool = true,
        /// Where the layer's tensors are made. The default is the CPU.
        device: sconce_core::Device = sconce_core::Device::Cpu,
        /// Their dtype. The default is `default_dtype()`.
        dtype: sconce_core::DType = sconce_core::default_dtype(),
    }
}

impl TransformerLayerOptions {
    #[inline]
    fn attention(&self, d_model: i64, nhead: i64) -> Result<MultiheadAttention> {
        MultiheadAttention::new_with(d_model, nhead, |o| {
            let o = o
                .dropout(self.dropout)
                .bias(self.bias)
                .batch_first(self.batch_first);
            o.device(self.device).dtype(self.dtype)
        })
    }

    #[inline]
    fn linear(&self, inputs: i64, outputs: i64) -> Result<Linear> {
        Linear::new_with(inputs, outputs, |o| {
            o.bias(self.bias).device(self.device).dtype(self.dtype)
        })
    }

    #[inline]
    pub(super) fn norm(&self, d_model: i64) -> Result<LayerNorm> {
        LayerNorm::new_with(d_model, |o| {
            o.eps(self.layer_norm_eps)
                .bias(self.bias)
                .device(self.device)
                .dtype(self.dtype)
        })
    }
}

#[inline]
fn attend(
    attention: &MultiheadAttention,
    x: &Tensor,
    source: &Tensor,
    masks: &AttentionMasks,
) -> Result<Tensor> {
    let (output, _) = attention.forward_with(x, source, source, |o| {
        let o = o
            .attn_mask(masks.mask.as_deref())
            .key_padding_mask(masks.key_padding_mask.as_deref());
        o.is_causal(masks.is_causal).need_weights(false)
    })?;
    Ok(output)
}

macro_rules! layers {
    ($(
        $(#[$meta:meta])+
        $name:ident {
            attentions: [$($(#[$about:meta])+ $attention:ident),+],
            norms: [$($norm:ident),+]
        }
    )+) => {$(
        $(#[$meta])+
        #[derive(Clone, Debug, Module)]
        pub struct $name {
            $($(#[$about])+ pub $attention: MultiheadAttention,)+
            /// The map to `dim_feedforward`.
            pub linear1: Linear,
            /// The map back to `d_model`.
            pub linear2: Linear,
            $(
                /// The normalisation of the block with this number.
                pub $norm: LayerNorm,
            )+
            dropout: Dropout,
            #[module(skip)]
            options: TransformerLayerOptions,
        }

        impl $name {
            plain_new!(d_model: i64, nhead: i64);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                d_model: i64,
                nhead: i64,
                options: impl FnOnce(TransformerLayerOptions) -> TransformerLayerOptions,
            ) -> Result<Self> {
                let o = options(TransformerLayerOptions::default());
                Ok(Self {
                    $($attention: o.attention(d_model, nhead)?,)+
                    linear1: o.linear(d_model, o.dim_feedforward)?,
                    linear2: o.linear(o.dim_feedforward, d_model)?,
                    $($norm: o.norm(d_model)?,)+
                    dropout: Dropout::new_with(|c| c.p(o.dropout))?,
                    options: o,
                })
            }

            /// Adds what `block` makes of `x` to `x`, with the normalisation before or after.
            fn residual(
                &self,
                x: &Tensor,
                norm: &LayerNorm,
                block: impl FnOnce(&Tensor) -> Result<Tensor>,
            ) -> Result<Tensor> {
                if self.options.norm_first {
                    x.add(&self.dropout.forward(&block(&norm.forward(x)?)?)?)
                } else {
                    norm.forward(&x.add(&self.dropout.forward(&block(x)?)?)?)
                }
            }

            #[inline]
            fn feed_forward(&self, x: &Tensor) -> Result<Tensor> {
                let hidden = self.linear1.forward(x)?;
                let hidden = match self.options.activation {
                    TransformerActivation::Relu => hidden.relu()?,
                    TransformerActivation::Gelu => hidden.gelu()?,
                };
                self.linear2.forward(&self.dropout.forward(&hidden)?)
            }
        }
    )+};
}

layers! {
    /// Attention within `[sequence, batch, d_model]`, then a two-layer network at each position.
    TransformerEncoderLayer {
        attentions: [/** The attention within the input. */ self_attn],
        norms: [norm1, norm2]
    }

    /// Like [`TransformerEncoderLayer`], with attention over an encoder's output between the two.
    TransformerDecoderLayer {
        attentions: [
            /** The attention within the target. */ self_attn,
            /** The attention over the encoder's output. */ multihead_attn
        ],
        norms: [norm1, norm2, norm3]
    }
}

impl TransformerEncoderLayer {
    /// Like `forward`, with a closure that gives masks.
    pub fn forward_with(
        &self,
        src: &Tensor,
        masks: impl FnOnce(AttentionMasks) -> AttentionMasks,
    ) -> Result<Tensor> {
        self.masked(src, &masks(AttentionMasks::default()))
    }

    #[inline]
    pub(super) fn masked(&self, x: &Tensor, masks: &AttentionMasks) -> Result<Tensor> {
        let x = self.residual(x, &self.norm1, |x| attend(&self.self_attn, x, x, masks))?;
        self.residual(&x, &self.norm2, |x| self.feed_forward(x))
    }
}

impl Forward for TransformerEncoderLayer {
    #[inline]
    fn forward(&self, src: &Tensor) -> Result<Tensor> {
        self.forward_with(src, |masks| masks)
    }
}

impl TransformerDecoderLayer {
    /// Decodes `tgt`, attending over `memory`, which is the encoder's output.
    #[inline]
    pub fn forward(&self, tgt: &Tensor, memory: &Tensor) -> Result<Tensor> {
        self.forward_with(tgt, memory, |masks| masks)
    }

    /// Like [`forward`](Self::forward), with a closure that gives masks.
    pub fn forward_with(
        &self,
        tgt: &Tensor,
        memory: &Tensor,
        masks: impl FnOnce(DecoderMasks) -> DecoderMasks,
    ) -> Result<Tensor> {
        self.masked(tgt, memory, &masks(DecoderMasks::default()))
    }

    #[inline]
    pub(super) fn masked(
        &self,
        x: &Tensor,
        memory: &Tensor,
        masks: &DecoderMasks,
    ) -> Result<Tensor> {
        let x = self.residual(x, &self.norm1, |x| {
            attend(&self.self_attn, x, x, &masks.tgt)
        })?;
        let x = self.residual(&x, &self.norm2, |x| {
            attend(&self.multihead_attn, x, memory, &masks.memory)
        })?;
        self.residual(&x, &self.norm3, |x| self.feed_forward(x))
    }
}
