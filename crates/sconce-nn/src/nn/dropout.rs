//! Layers that drop parts of their input at random while training, and do nothing otherwise.

use sconce_core::{Result, Tensor};

use super::declare::check_probability;
use super::{Forward, Module, Training};

options! {
    /// The options of [`Dropout`] and its relatives.
    pub struct DropoutOptions {
        /// The chance of being dropped. The default is 0.5.
        p: f64 = 0.5,
    }
}

macro_rules! dropouts {
    ($($(#[$doc:meta])+ $name:ident: |$x:ident, $p:ident, $training:ident| $body:expr;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name {
            p: f64,
            training: Training,
        }

        impl $name {
            plain_new!();

            /// Like [`new`](Self::new), with a closure that sets `p`.
            pub fn new_with(
                options: impl FnOnce(DropoutOptions) -> DropoutOptions,
            ) -> Result<Self> {
                let DropoutOptions { p } = options(DropoutOptions::default());
                check_probability("p", p)?;
                Ok(Self { p, training: Training::default() })
            }
        }

        impl Forward for $name {
            #[inline]
            fn forward(&self, $x: &Tensor) -> Result<Tensor> {
                let ($p, $training) = (self.p, self.training.get());
                $body
            }
        }
    )+};
}

dropouts! {
    /// Zeroes single elements, and scales the others up to keep the mean.
    Dropout: |x, p, training| x.dropout(p, training);
    /// Zeroes whole channels of `[batch, channels, length]`, or the same with no batch.
    Dropout1d: |x, p, training| {
        ensure!(matches!(x.dim(), 2 | 3), "Dropout1d needs 2 or 3 dimensions, but the shape is {}", x.shape());
        match x.dim() {
            3 => x.feature_dropout(p, training),
            _ => x.unsqueeze(0)?.feature_dropout(p, training)?.squeeze_dim(0),
        }
    };
    /// Zeroes whole channels of `[batch, channels, height, width]`.
    Dropout2d: |x, p, training| x.feature_dropout(p, training);
    /// Zeroes whole channels of `[batch, channels, depth, height, width]`, or the same with no
    /// batch.
    Dropout3d: |x, p, training| if x.dim() == 5 {
        x.feature_dropout(p, training)
    } else {
        x.unsqueeze(0)?.feature_dropout(p, training)?.squeeze_dim(0)
    };
    /// Drops single elements in a way that keeps both the mean and the variance, for use with SELU.
    AlphaDropout: |x, p, training| x.alpha_dropout(p, training);
    /// Like [`AlphaDropout`], for whole channels.
    FeatureAlphaDropout: |x, p, training| x.feature_alpha_dropout(p, training);
}
