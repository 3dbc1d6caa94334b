//! The smallest GPT-2, with the state-dict keys of `transformers` and a key-value cache.

use sconce::prelude::*;
use sconce::{GeluApproximation, nn};

/// The most tokens that the model can see.
pub const CONTEXT: usize = 1024;
const VOCABULARY: i64 = 50257;
const WIDTH: i64 = 768;
const HEADS: i64 = 12;
const LAYERS: usize = 12;

/// A linear layer whose weight is stored as `[inputs, outputs]`, the way GPT-2's files have it.
#[derive(Module)]
struct Dense {
    weight: nn::Parameter,
    bias: nn::Parameter,
}

impl Dense {
    fn unloaded(inputs: i64, outputs: i64) -> Result<Self> {
        Ok(Self {
            weight: nn::Parameter::new(Tensor::empty([inputs, outputs])?)?,
            bias: nn::Parameter::new(Tensor::empty([outputs])?)?,
        })
    }
}

impl Forward for Dense {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.bias.addmm(x, &self.weight)
    }
}

/// The keys and values of the tokens so far. Each text has its own, so one model can serve many.
pub struct Cache {
    /// `[layer, key or value, head, position, channel]`, allocated once.
    entries: Tensor,
    len: i64,
}

impl Cache {
    /// Makes room for `tokens` tokens.
    pub fn new(tokens: usize, device: Device) -> Result<Self> {
        let shape = [LAYERS as i64, 2, HEADS, tokens as i64, WIDTH / HEADS];
        let entries = Tensor::empty_with(shape, |o| o.device(device))?;
        Ok(Self { entries, len: 0 })
    }
}

#[derive(Module)]
struct Attention {
    c_attn: Dense,
    c_proj: Dense,
}

impl Attention {
    /// `memory` has this layer's keys and values, and ends with room for those of `x`.
    fn forward(&self, x: &Tensor, memory: &Tensor, mask: &Tensor) -> Result<Tensor> {
        let [new, _] = x.dims()?;
        let projected = self
            .c_attn
            .forward(x)?
            .reshape([new, 3, HEADS, -1])?
            .permute([1, 2, 0, 3])?;
        memory
            .narrow(2, -new, new)?
            .copy_(&projected.narrow(0, 1, 2)?)?;

        let (query, keys, values) = (
            projected.narrow(0, 0, 1)?,
            memory.narrow(0, 0, 1)?,
            memory.narrow(0, 1, 1)?,
        );
        let mixed =
            query.scaled_dot_product_attention_with(&keys, &values, |o| o.attn_mask(mask))?;
        self.c_proj
            .forward(&mixed.transpose(1, 2)?.reshape([new, WIDTH])?)
    }
}

#[derive(Module)]
struct Mlp {
    c_fc: Dense,
    c_proj: Dense,
}

impl Forward for Mlp {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        let hidden = self
            .c_fc
            .forward(x)?
            .gelu_with(|o| o.approximate(GeluApproximation::Tanh))?;
        self.c_proj.forward(&hidden)
    }
}

#[derive(Module)]
struct Block {
    ln_1: nn::LayerNorm,
    attn: Attention,
    ln_2: nn::LayerNorm,
    mlp: Mlp,
}

impl Block {
    fn unloaded() -> Result<Self> {
        Ok(Self {
            ln_1: nn::LayerNorm::new(WIDTH)?,
            attn: Attention {
                c_attn: Dense::unloaded(WIDTH, 3 * WIDTH)?,
                c_proj: Dense::unloaded(WIDTH, WIDTH)?,
            },
            ln_2: nn::LayerNorm::new(WIDTH)?,
            mlp: Mlp {
                c_fc: Dense::unloaded(WIDTH, 4 * WIDTH)?,
                c_proj: Dense::unloaded(4 * WIDTH, WIDTH)?,
            },
        })
    }
}

#[derive(Module)]
pub struct Gpt2 {
    wte: nn::Embedding,
    wpe: nn::Embedding,
    h: Vec<Block>,
    ln_f: nn::LayerNorm,
}

impl Gpt2 {
    pub fn load(mut weights: sconce::StateDict) -> Result<Self> {
        for layer in 0..LAYERS {
            // The file holds each layer's causal mask, which `forward` computes instead.
            weights.remove(&format!("h.{layer}.attn.bias"));
        }
        let mut model = Self::unloaded()?;
        model.load_state_dict(&weights)?;
        Ok(model)
    }

    pub fn unloaded() -> Result<Self> {
        Ok(Self {
            wte: nn::utils::skip_init(|| nn::Embedding::new(VOCABULARY, WIDTH))?,
            wpe: nn::utils::skip_init(|| nn::Embedding::new(CONTEXT as i64, WIDTH))?,
            h: (0..LAYERS)
                .map(|_| Block::unloaded())
                .collect::<Result<_>>()?,
            ln_f: nn::LayerNorm::new(WIDTH)?,
        })
    }

    /// Reads the tokens that follow those in the cache, and returns the logits of the next one.
    pub fn forward(&self, tokens: &[i64], cache: &mut Cache) -> Result<Tensor> {
        self.read(
            &Tensor::from_slice(tokens)?.to(cache.entries.device())?,
            cache,
        )
    }

    /// The same for a tensor of tokens, which a trace can take as its input.
    pub fn read(&self, tokens: &Tensor, cache: &mut Cache) -> Result<Tensor> {
        let end = cache.len + tokens.numel();
        let device = cache.entries.device();
        let positions = Tensor::arange_start_with(cache.len, end, |o| o.device(device))?;
        let mask = Tensor::arange_with(end, |o| o.device(device))?.le(&positions.unsqueeze(1)?)?;

        let mut x = self.wte.forward(tokens)? + self.wpe.forward(&positions)?;
        for (block, memory) in self
            .h
            .iter()
            .zip(cache.entries.narrow(3, 0, end)?.unbind(0)?)
        {
            x = &x
                + block
                    .attn
                    .forward(&block.ln_1.forward(&x)?, &memory, &mask)?;
            x = &x + block.mlp.forward(&block.ln_2.forward(&x)?)?;
        }
        cache.len = end;
        // The output layer is the embedding itself.
        self.wte.weight.mv(&self.ln_f.forward(&x.select(0, -1)?)?)
    }
}
