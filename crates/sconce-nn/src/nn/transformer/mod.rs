//! The Transformer, its encoder and its decoder.

mod layers;

use sconce_core::args::OptionalRef;
use sconce_core::{Result, Tensor};

pub use layers::{
    TransformerActivation, TransformerDecoderLayer, TransformerEncoderLayer,
    TransformerLayerOptions,
};

use super::declare::{check_at_least, hold};
use super::{Buffer, Forward, LayerNorm, Module, init};

options! {
    /// The masks of one attention in a Transformer. A mask is added to the scores; in a boolean
    /// one, true hides a position.
    pub struct AttentionMasks {
        /// `[targets, sources]`, or `[batch * nhead, targets, sources]`.
        mask: Option<Buffer> = None => |mask: impl OptionalRef<Tensor>| hold(mask),
        /// `[batch, sources]`: the positions to ignore.
        key_padding_mask: Option<Buffer> = None => |mask: impl OptionalRef<Tensor>| hold(mask),
        /// Whether no position sees a later one. Unlike in PyTorch, it needs no mask beside it.
        is_causal: bool = false,
    }
}

/// Declares a struct that holds the masks of several attentions.
macro_rules! masks {
    ($(#[$meta:meta])+ $name:ident { $($(#[$doc:meta])+ $field:ident,)+ }) => {
        options! {
            $(#[$meta])+
            pub struct $name {$(
                $(#[$doc])+
                $field: AttentionMasks = AttentionMasks::default()
                    => |masks: impl FnOnce(AttentionMasks) -> AttentionMasks|
                        masks(AttentionMasks::default()),
            )+}
        }
    };
}

masks! {
    /// The masks of a decoder, as in `|m| m.tgt(|m| m.is_causal(true))`.
    DecoderMasks {
        /// Those of the attention within the target.
        tgt,
        /// Those of the attention over the encoder's output.
        memory,
    }
}

masks! {
    /// The masks of a [`Transformer`], as in `|m| m.tgt(|m| m.is_causal(true))`.
    TransformerMasks {
        /// Those of the attention within the source.
        src,
        /// Those of the attention within the target.
        tgt,
        /// Those of the attention from the target over the encoded source.
        memory,
    }
}

options! {
    /// The options of [`TransformerEncoder`] and [`TransformerDecoder`].
    pub struct TransformerStackOptions {
        /// A normalisation after the last layer. By default there is none.
        norm: Option<LayerNorm> = None => |norm: LayerNorm| Some(norm),
    }
}

macro_rules! stacks {
    ($($(#[$doc:meta])+ $name:ident($layer:ident);)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        #[non_exhaustive]
        pub struct $name {
            /// The layers. As in PyTorch, all start as copies of one.
            pub layers: Vec<$layer>,
            /// The normalisation after the last.
            pub norm: Option<LayerNorm>,
        }

        impl $name {
            plain_new!(layer: &$layer, num_layers: i64);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                layer: &$layer,
                num_layers: i64,
                options: impl FnOnce(TransformerStackOptions) -> TransformerStackOptions,
            ) -> Result<Self> {
                check_at_least("num_layers", num_layers, 0)?;
                Ok(Self {
                    layers: (0..num_layers).map(|_| layer.try_clone()).collect::<Result<_>>()?,
                    norm: options(TransformerStackOptions::default()).norm,
                })
            }

            fn each(
                &self,
                x: &Tensor,
                apply: impl Fn(&$layer, &Tensor) -> Result<Tensor>,
            ) -> Result<Tensor> {
                let x =
                    self.layers.iter().try_fold(x.shallow_clone(), |x, layer| apply(layer, &x))?;
                self.norm.iter().try_fold(x, |x, norm| norm.forward(&x))
            }
        }
    )+};
}

stacks! {
    /// A stack of [`TransformerEncoderLayer`].
    TransformerEncoder(TransformerEncoderLayer);
    /// A stack of [`TransformerDecoderLayer`].
    TransformerDecoder(TransformerDecoderLayer);
}

impl TransformerEncoder {
    /// Like `forward`, with a closure that gives masks.
    pub fn forward_with(
        &self,
        src: &Tensor,
        masks: impl FnOnce(AttentionMasks) -> AttentionMasks,
    ) -> Result<Tensor> {
        let masks = masks(AttentionMasks::default());
        self.each(src, |layer, x| layer.masked(x, &masks))
    }
}

impl Forward for TransformerEncoder {
    #[inline]
    fn forward(&self, src: &Tensor) -> Result<Tensor> {
        self.forward_with(src, |masks| masks)
    }
}

impl TransformerDecoder {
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
        let masks = masks(DecoderMasks::default());
        self.each(tgt, |layer, x| layer.masked(x, memory, &masks))
    }
}

options! {
    /// The options of [`Transformer`].
    pub struct TransformerOptions {
        /// The size of each position's vector. The default is 512.
        d_model: i64 = 512,
        /// The number of attention heads. The default is 8.
        nhead: i64 = 8,
        /// The default is 6.
        num_encoder_layers: i64 = 6,
        /// The default is 6.
        num_decoder_layers: i64 = 6,
        /// The options of every layer, as in `.layers(|o| o.dropout(0.).batch_first(true))`.
        layers: TransformerLayerOptions = TransformerLayerOptions::default()
            => |options: impl FnOnce(TransformerLayerOptions) -> TransformerLayerOptions|
                options(Default::default()),
    }
}

/// An encoder and a decoder, each with a final normalisation.
#[derive(Clone, Debug, Module)]
#[non_exhaustive]
pub struct Transformer {
    /// The encoder.
    pub encoder: TransformerEncoder,
    /// The decoder.
    pub decoder: TransformerDecoder,
}

impl Transformer {
    plain_new!();

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        options: impl FnOnce(TransformerOptions) -> TransformerOptions,
    ) -> Result<Self> {
        let o = options(TransformerOptions::default());
        let encoder = TransformerEncoderLayer::new_with(o.d_model, o.nhead, |_| o.layers.clone())?;
        let decoder = TransformerDecoderLayer::new_with(o.d_model, o.nhead, |_| o.layers.clone())?;
        let (encoder_norm, decoder_norm) = (o.layers.norm(o.d_model)?, o.layers.norm(o.d_model)?);
        let transformer = Self {
            encoder: TransformerEncoder::new_with(&encoder, o.num_encoder_layers, |c| {
                c.norm(encoder_norm)
            })?,
            decoder: TransformerDecoder::new_with(&decoder, o.num_decoder_layers, |c| {
                c.norm(decoder_norm)
            })?,
        };
        for weight in transformer
            .parameters()
            .iter_mut()
            .filter(|tensor| tensor.dim() > 1)
        {
            init::xavier_uniform_(weight, 1.)?;
        }
        Ok(transformer)
    }

    /// Encodes `src`, and decodes `tgt` with it. Both are `[sequence, batch, d_model]`, unless the
    /// layers are `batch_first`.
    #[inline]
    pub fn forward(&self, src: &Tensor, tgt: &Tensor) -> Result<Tensor> {
        self.forward_with(src, tgt, |masks| masks)
    }

    /// Like [`forward`](Self::forward), with a closure that gives masks.
    pub fn forward_with(
        &self,
        src: &Tensor,
        tgt: &Tensor,
        masks: impl FnOnce(TransformerMasks) -> TransformerMasks,
    ) -> Result<Tensor> {
        let masks = masks(TransformerMasks::default());
        let encoded = self.encoder.forward_with(src, |_| masks.src)?;
        self.decoder.forward_with(tgt, &encoded, |_| DecoderMasks {
            tgt: masks.tgt,
            memory: masks.memory,
        })
    }
}
