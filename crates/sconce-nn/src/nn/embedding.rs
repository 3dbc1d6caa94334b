//! Tables of learned vectors.

use sconce_core::args::OptionalRef;
use sconce_core::{EmbeddingBagMode, Result, Tensor, no_grad};

use super::declare::{Factory, check_at_least, check_not_negative, hold};
use super::parameter::WriteLock;
use super::{Buffer, Forward, Module, Parameter, init};

macro_rules! tables {
    ($($(#[$doc:meta])+ $name:ident($options:ident) { $($fields:tt)* })+) => {$(
        tensor_options! {
            #[doc = concat!("The options of [`", stringify!($name), "`].")]
            pub struct $options {
                /// A row that starts as zeros and gets no gradient. It may count from the end.
                padding_idx: Option<i64> = None => |index: i64| Some(index),
                /// If set, each row that is looked up is first scaled, in the table, to at most
                /// this norm.
                max_norm: Option<f64> = None => |norm: f64| Some(norm),
                /// The order of that norm. The default is 2.
                norm_type: f64 = 2.,
                /// Whether a row's gradient is divided by how often the batch has it. Off by
                /// default.
                scale_grad_by_freq: bool = false,
                /// Whether the table's gradient is a sparse tensor. Off by default.
                sparse: bool = false,
                $($fields)*
            }
        }

        $(#[$doc])+
        #[derive(Clone, Debug, Module)]
        pub struct $name {
            /// `[num_embeddings, embedding_dim]`
            pub weight: Parameter,
            #[module(skip)]
            options: $options,
            lock: WriteLock,
        }

        impl $name {
            plain_new!(num_embeddings: i64, embedding_dim: i64);

            /// Like [`new`](Self::new), with a closure that sets the options.
            pub fn new_with(
                num_embeddings: i64,
                embedding_dim: i64,
                options: impl FnOnce($options) -> $options,
            ) -> Result<Self> {
                let mut options = options($options::default());
                check_not_negative("max_norm", options.max_norm.unwrap_or_default())?;
                let weight =
                    table(options.factory(), num_embeddings, embedding_dim, &mut options.padding_idx)?;
                Ok(Self { weight, options, lock: WriteLock::default() })
            }

            /// Runs `look_up`, after applying `max_norm` to the rows at `indices`.
            fn renormed(
                &self,
                indices: &Tensor,
                look_up: impl FnOnce() -> Result<Tensor>,
            ) -> Result<Tensor> {
                let Some(max_norm) = self.options.max_norm else { return look_up() };
                let _writing = self.lock.hold();
                let mut weight = self.weight.detach()?;
                let (indices, order) = (indices.contiguous()?, self.options.norm_type);
                no_grad(|| weight.embedding_renorm_(&indices, max_norm, order).map(drop))?;
                look_up()
            }
        }
    )+};
}

tables! {
    /// Maps integer indices of any shape to vectors, which add a last dimension.
    Embedding(EmbeddingOptions) {}

    /// Looks up bags of indices, and reduces each bag to one vector.
    ///
    /// `forward` takes `[bags, indices]`. For bags of different sizes, use
    /// [`forward_with`](Self::forward_with).
    EmbeddingBag(EmbeddingBagOptions) {
        /// How a bag is reduced. The default is its mean.
        mode: EmbeddingBagMode = EmbeddingBagMode::Mean,
        /// Whether `offsets` ends with the end of the last bag. Off by default.
        include_last_offset: bool = false,
    }
}

/// Draws a table, and makes `padding_idx` count from its start.
#[inline]
fn table(
    factory: Factory,
    rows: i64,
    size: i64,
    padding_idx: &mut Option<i64>,
) -> Result<Parameter> {
    check_at_least("num_embeddings", rows, 0)?;
    check_at_least("embedding_dim", size, 0)?;
    if let Some(index) = padding_idx {
        ensure!(
            (-rows..rows).contains(index),
            "`padding_idx` is {index}, but there are {rows} embeddings"
        );
        *index = index.rem_euclid(rows);
    }
    let mut weight = factory.empty([rows, size])?;
    let padding_idx = *padding_idx;
    init::draw(&mut weight, move |weight| {
        weight.normal_(0., 1.)?;
        padding_idx.map_or(Ok(()), |index| weight.select(0, index)?.zero_().map(drop))
    })?;
    Parameter::new(weight)
}

impl Forward for Embedding {
    #[inline]
    fn forward(&self, indices: &Tensor) -> Result<Tensor> {
        let o = &self.options;
        self.renormed(indices, || {
            self.weight.embedding_with(indices, |c| {
                c.padding_idx(o.padding_idx.unwrap_or(-1))
                    .scale_grad_by_freq(o.scale_grad_by_freq)
                    .sparse(o.sparse)
            })
        })
    }
}

options! {
    /// The optional inputs of [`EmbeddingBag::forward_with`].
    pub struct EmbeddingBagInputs {
        /// Where each bag starts, for indices in one dimension.
        offsets: Option<Buffer> = None => |offsets: impl OptionalRef<Tensor>| hold(offsets),
        /// A factor for each index, in the mode `Sum`.
        per_sample_weights: Option<Buffer> = None
            => |weights: impl OptionalRef<Tensor>| hold(weights),
    }
}

impl EmbeddingBag {
    /// Applies the layer, with a closure that gives offsets or weights.
    pub fn forward_with(
        &self,
        indices: &Tensor,
        inputs: impl FnOnce(EmbeddingBagInputs) -> EmbeddingBagInputs,
    ) -> Result<Tensor> {
        let (o, inputs, shape) = (
            &self.options,
            inputs(EmbeddingBagInputs::default()),
            indices.shape(),
        );
        let (offsets, has_last) = match (&shape[..], inputs.offsets.as_deref()) {
            ([_], Some(offsets)) => (offsets.shallow_clone(), o.include_last_offset),
            (sizes, offsets) => {
                ensure!(
                    sizes.len() == 2 && offsets.is_none(),
                    "indices need 1 dimension with offsets, or 2 without, but the shape is {shape}"
                );
                let bags = Tensor::arange_with(sizes[0], |c| {
                    c.dtype(indices.dtype()).device(indices.device())
                })?;
                (bags.mul_scalar(sizes[1])?, false)
            }
        };
        let weights = inputs.per_sample_weights.as_deref();
        ensure!(
            weights.is_none_or(|weights| weights.shape() == shape),
            "`per_sample_weights` must have the shape {shape}"
        );
        let (indices, weights) = (
            indices.reshape([-1])?,
            weights.map(|weights| weights.reshape([-1])).transpose()?,
        );
        self.renormed(&indices, || {
            let (scale, padding) = (o.scale_grad_by_freq, o.padding_idx);
            Ok(self
                .weight
                .embedding_bag_padding_idx(
                    &indices, &offsets, scale, o.mode, o.sparse, &weights, has_last, padding,
                )?
                .0)
        })
    }
}

impl Forward for EmbeddingBag {
    #[inline]
    fn forward(&self, indices: &Tensor) -> Result<Tensor> {
        self.forward_with(indices, |inputs| inputs)
    }
}
