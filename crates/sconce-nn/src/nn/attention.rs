//! Attention with several heads.

use std::sync::Mutex;

use sconce_core::args::OptionalRef;
use sconce_core::modes::is_in_transform;
use sconce_core::threads::lock;
use sconce_core::weak::TensorMap;
use sconce_core::{DType, Device, Result, Tensor, lineage};

use super::declare::{check_at_least, check_probability, hold, times};
use super::functional::{additive, attention_with};
use super::place::identity;
use super::{Buffer, Forward, Linear, Module, Parameter, Training, init};

tensor_options! {
    /// The options of [`MultiheadAttention`].
    pub struct MultiheadAttentionOptions {
        /// The chance of dropping an attention weight while training. The default is 0.
        dropout: f64 = 0.,
        /// Whether the projections have biases, which is the default.
        bias: bool = true,
        /// Whether a learned key and value are appended to each sequence. Off by default.
        add_bias_kv: bool = false,
        /// Whether a key and a value of zeros are appended. Off by default.
        add_zero_attn: bool = false,
        /// The size of the keys. The default is `embed_dim`.
        kdim: Option<i64> = None => |kdim: i64| Some(kdim),
        /// The size of the values. The default is `embed_dim`.
        vdim: Option<i64> = None => |vdim: i64| Some(vdim),
        /// Whether inputs and output are `[batch, sequence, size]`. Off by default.
        batch_first: bool = false,
    }
}

options! {
    /// The optional inputs of [`MultiheadAttention::forward_with`]. A mask is added to the scores;
    /// in a boolean one, true hides a position.
    pub struct MultiheadAttentionInputs {
        /// `[batch, sources]`: the keys to ignore.
        key_padding_mask: Option<Buffer> = None => |mask: impl OptionalRef<Tensor>| hold(mask),
        /// `[targets, sources]`, or `[batch * num_heads, targets, sources]`.
        attn_mask: Option<Buffer> = None => |mask: impl OptionalRef<Tensor>| hold(mask),
        /// Whether no position sees a later one. Unlike in PyTorch, it needs no mask beside it.
        is_causal: bool = false,
        /// Whether the weights are returned, which is the default. Without them it is faster.
        need_weights: bool = true,
        /// Whether they are averaged over the heads, which is the default.
        average_attn_weights: bool = true,
    }
}

/// Attends from a query `[targets, batch, embed_dim]` over keys and values `[sources, batch, ..]`,
/// or the same with no batch.
#[derive(Clone, Debug, Module)]
pub struct MultiheadAttention {
    /// The three projections, stacked, if keys and values have the size `embed_dim`.
    pub in_proj_weight: Option<Parameter>,
    /// Otherwise the projection of the query.
    pub q_proj_weight: Option<Parameter>,
    /// Otherwise that of the keys.
    pub k_proj_weight: Option<Parameter>,
    /// Otherwise that of the values.
    pub v_proj_weight: Option<Parameter>,
    /// The three projections' biases, stacked.
    pub in_proj_bias: Option<Parameter>,
    /// The key that `add_bias_kv` appends.
    pub bias_k: Option<Parameter>,
    /// The value that `add_bias_kv` appends.
    pub bias_v: Option<Parameter>,
    /// The projection of the joined heads.
    pub out_proj: Linear,
    num_heads: i64,
    #[module(skip)]
    options: MultiheadAttentionOptions,
    training: Training,
}

impl MultiheadAttention {
    plain_new!(embed_dim: i64, num_heads: i64);

    /// Like [`new`](Self::new), with a closure that sets the options.
    pub fn new_with(
        embed_dim: i64,
        num_heads: i64,
        options: impl FnOnce(MultiheadAttentionOptions) -> MultiheadAttentionOptions,
    ) -> Result<Self> {
        let o = options(MultiheadAttentionOptions::default());
        let [kdim, vdim] = [o.kdim, o.vdim].map(|size| size.unwrap_or(embed_dim));
        for (name, value) in [
            ("embed_dim", embed_dim),
            ("num_heads", num_heads),
            ("kdim", kdim),
            ("vdim", vdim),
        ] {
            check_at_least(name, value, 1)?;
        }
        check_probability("dropout", o.dropout)?;
        ensure!(
            embed_dim % num_heads == 0,
            "`embed_dim` is {embed_dim}, which is not divisible by {num_heads} heads"
        );

        // The order of these draws is PyTorch's.
        let mut out_proj = Linear::new_with(embed_dim, embed_dim, |c| {
            c.bias(o.bias).device(o.device).dtype(o.dtype)
        })?;
        out_proj
            .bias
            .iter_mut()
            .try_for_each(|bias| init::zeros_(bias))?;
        let draw = |wanted: bool, shape: &[i64], fill: fn(&mut Tensor, f64) -> Result<()>| {
            let make = || {
                let mut tensor = o.factory().empty(shape)?;
                fill(&mut tensor, 1.)?;
                Parameter::new(tensor)
            };
            wanted.then(make).transpose()
        };
        let (is_stacked, stacked) = (kdim == embed_dim && vdim == embed_dim, times(3, embed_dim));
        Ok(Self {
            in_proj_weight: draw(is_stacked, &[stacked, embed_dim], init::xavier_uniform_)?,
            q_proj_weight: draw(!is_stacked, &[embed_dim, embed_dim], init::xavier_uniform_)?,
            k_proj_weight: draw(!is_stacked, &[embed_dim, kdim], init::xavier_uniform_)?,
            v_proj_weight: draw(!is_stacked, &[embed_dim, vdim], init::xavier_uniform_)?,
            in_proj_bias: draw(o.bias, &[stacked], |bias, _| init::zeros_(bias))?,
            bias_k: draw(o.add_bias_kv, &[1, 1, embed_dim], init::xavier_normal_)?,
            bias_v: draw(o.add_bias_kv, &[1, 1, embed_dim], init::xavier_normal_)?,
            out_proj,
            num_heads,
            options: o,
            training: Training::default(),
        })
    }

    /// Returns the output, shaped like the query, and the weights `[batch, targets, sources]`.
    #[inline]
    pub fn forward(
        &self,
        query: &Tensor,
        key: &Tensor,
        value: &Tensor,
    ) -> Result<(Tensor, Option<Tensor>)> {
        self.forward_with(query, key, value, |inputs| inputs)
    }

    /// Like [`forward`](Self::forward), with a closure that gives masks or turns off the weights.
    pub fn forward_with(
        &self,
        query: &Tensor,
        key: &Tensor,
        value: &Tensor,
        inputs: impl FnOnce(MultiheadAttentionInputs) -> MultiheadAttentionInputs,
    ) -> Result<(Tensor, Option<Tensor>)> {
        let (inputs, rank) = (inputs(MultiheadAttentionInputs::default()), query.dim());
        let fits = matches!(rank, 2 | 3) && key.dim() == rank && value.dim() == rank;
        ensure!(
            fits,
            "query, key and value need 2 or 3 dimensions alike, but have {rank}, {} and {}",
            key.dim(),
            value.dim()
        );
        let [q, mut k, mut v] = self.project([query, key, value])?;
        let ([targets, batch, size], [sources, key_batch, _]) = (q.dims()?, k.dims()?);
        ensure!(
            key_batch == batch && k.shape() == v.shape(),
            "the batches, or the lengths of key and value, differ"
        );

        for (sequence, bias) in [(&mut k, &self.bias_k), (&mut v, &self.bias_v)] {
            if let Some(bias) = bias {
                *sequence = Tensor::cat([&*sequence, &bias.expand([1, batch, size])?], 0)?;
            }
            if self.options.add_zero_attn {
                *sequence = sequence.pad([0, 0, 0, 0, 0, 1])?;
            }
        }
        let appended = k.size(0)? - sources;
        let leaves_it_to_the_kernel = inputs.is_causal
            && (inputs.key_padding_mask.is_none() && !inputs.need_weights && appended == 0)
            && (inputs.attn_mask.as_deref()).map_or(Ok(true), |mask| {
                hides_only_the_future(mask, [targets, sources])
            })?;
        let mask = (!leaves_it_to_the_kernel).then(|| self.mask(&inputs, &q, sources));
        let mask = match mask.transpose()?.flatten() {
            Some(mask) if appended > 0 => Some(mask.pad([0, appended])?),
            mask => mask,
        };

        let heads = |x: &Tensor| {
            x.unflatten(2, [self.num_heads, size / self.num_heads])?
                .permute([1, 2, 0, 3])
        };
        let (q, k, v) = (heads(&q)?, heads(&k)?, heads(&v)?);
        let dropout = if self.training.get() {
            self.options.dropout
        } else {
            0.
        };
        let (output, weights) = if inputs.need_weights {
            let (output, weights) = attention_with(&q, &k, &v, |o| o.mask(&mask).dropout(dropout))?;
            (
                output,
                Some(if inputs.average_attn_weights {
                    weights.mean_dim(1)?
                } else {
                    weights
                }),
            )
        } else {
            let output = q.scaled_dot_product_attention_with(&k, &v, |o| {
                o.attn_mask(&mask)
                    .dropout_p(dropout)
                    .is_causal(leaves_it_to_the_kernel)
            });
            (output?, None)
        };
        let output = self.out_proj.forward(
            &output
                .permute([2, 0, 1, 3])?
                .reshape([targets, batch, size])?,
        )?;
        Ok(match rank {
            2 => (
                output.squeeze_dim(1)?,
                weights.map(|weights| weights.squeeze_dim(0)).transpose()?,
            ),
            _ if self.options.batch_first => (output.transpose(0, 1)?, weights),
            _ => (output, weights),
        })
    }

    /// The projected query, keys and values, each as `[sequence, batch, embed_dim]`.
    #[inline]
    fn project(&self, inputs: [&Tensor; 3]) -> Result<[Tensor; 3]> {
        let project = |x: &Tensor, weight: &Tensor, bias: Option<&Tensor>| match x.dim() {
            2 => x.unsqueeze(1)?.linear(weight, bias),
            _ if self.options.batch_first => x.transpose(0, 1)?.linear(weight, bias),
            _ => x.linear(weight, bias),
        };
        let (stacked, bias) = (self.in_proj_weight.as_deref(), self.in_proj_bias.as_deref());
        let is_self_attention = inputs.iter().all(|x| identity(x) == identity(inputs[0]));
        let projected = if let Some(weight) = stacked.filter(|_| is_self_attention) {
            project(inputs[0], weight, bias)?.chunk(3, -1)?
        } else {
            let separate = [
                &self.q_proj_weight,
                &self.k_proj_weight,
                &self.v_proj_weight,
            ];
            let separate = separate
                .into_iter()
                .flatten()
                .map(|weight| weight.shallow_clone());
            let weights =
                stacked.map_or_else(|| Ok(separate.collect()), |weight| weight.chunk(3, 0))?;
            let biases = bias
                .map(|bias| bias.chunk(3, 0))
                .transpose()?
                .unwrap_or_default();
            let each = inputs.iter().zip(&weights).enumerate();
            each.map(|(index, (x, weight))| project(x, weight, biases.get(index)))
                .collect::<Result<_>>()?
        };
        projected.try_into().map_err(|_| {
            sconce_core::Error::new(
                sconce_core::ErrorKind::Value,
                "the layer lacks one of its three projections",
            )
        })
    }

    /// All the masks as one to add to scores of `[batch, num_heads, targets, sources]`.
    #[inline]
    fn mask(
        &self,
        inputs: &MultiheadAttentionInputs,
        q: &Tensor,
        sources: i64,
    ) -> Result<Option<Tensor>> {
        let ([targets, batch, _], heads, mut masks) = (q.dims()?, self.num_heads, Vec::new());
        if let Some(mask) = inputs.attn_mask.as_deref() {
            let (shape, plain, each) = (
                mask.shape(),
                [targets, sources],
                [batch * heads, targets, sources],
            );
            ensure!(
                shape == plain || shape == each,
                "`attn_mask` must have the shape {plain:?} or {each:?}, but has {shape}"
            );
            masks.push(if shape == plain {
                mask.shallow_clone()
            } else {
                mask.unflatten(0, [batch, heads])?
            });
        }
        if let Some(mask) = inputs.key_padding_mask.as_deref() {
            let (shape, wanted) = (mask.shape(), [batch, sources]);
            ensure!(
                shape == wanted || batch == 1 && shape == [sources],
                "`key_padding_mask` must have the shape {wanted:?}, but has {shape}"
            );
            masks.push(mask.reshape([batch, 1, 1, sources])?);
        }
        if inputs.is_causal {
            masks.push(
                Tensor::ones_with([targets, sources], |o| {
                    o.dtype(DType::Bool).device(q.device())
                })?
                .triu(1)?,
            );
        }
        let masks = masks.iter().map(|mask| additive(mask, q.dtype()));
        masks.reduce(|sum, mask| sum?.add(&mask?)).transpose()
    }
}

/// Whether `is_causal` hides all that the mask does, so that the fastest kernel, which takes no mask, may run.
///
/// Finding out waits for a GPU, so there the answer is kept until the mask changes.
fn hides_only_the_future(mask: &Tensor, shape: [i64; 2]) -> Result<bool> {
    static KNOWN: Mutex<TensorMap<(i64, bool)>> = Mutex::new(TensorMap::new());
    let version = lineage::version(mask);
    let is_mask = mask.dtype() == DType::Bool || mask.dtype().is_floating_point();
    let is_fixed = version >= 0
        && !mask.requires_grad()
        && !is_in_transform()
        && !sconce_core::trace::is_tracing();
    if !is_mask || !is_fixed || mask.shape() != shape || mask.device() == Device::Meta {
        return Ok(false);
    }
    if let Some(&(_, answer)) = lock(&KNOWN).get(mask).filter(|it| it.0 == version) {
        return Ok(answer);
    }
    let answer = !mask.tril(0)?.any()?.item::<bool>()?;
    if mask.device() != Device::Cpu {
        lock(&KNOWN).insert(mask, (version, answer));
    }
    Ok(answer)
}
