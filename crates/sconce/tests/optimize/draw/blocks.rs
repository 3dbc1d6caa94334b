//! Draws what the routines and the recurrent kernel compute, and graphs of one large node.

use super::*;

impl Drawing {
    /// One node of sizes that take several tiles, slabs, blocks and threads, with tails. It has no odd value.
    pub fn large(seed: u64) -> Self {
        let mut this = Self::empty(seed, [2, 3]);
        this.is_large = true;
        let [few, many] = [&[1, 2, 5, 13, 30, 67][..], &[3, 16, 24, 65, 128, 200, 577]];
        let mut shape =
            |sizes: &[&[i64]]| [vec![0], sizes.iter().map(|it| this.pick(it)).collect()].concat();
        let (shape, step): (_, fn(&mut Self, Id) -> _) = match seed % 11 {
            0 => (
                shape(&[&[1, 1, 5, 50, 301], &[31, 64, 520, 1100, 2049]]),
                Self::fused_product,
            ),
            1 | 2 => (shape(&[&many[..5], few, few]), Self::fused_product),
            3 => (shape(&[&many[..5], &[9, 300, 1001]]), Self::convolution),
            4 => (
                shape(&[&[2, 6], &[1, 2, 25, 130, 600], &[7, 16, 64, 80]]),
                Self::attention,
            ),
            5 => (shape(&[few, &[5, 64, 130]]), Self::recurrent),
            6 => (shape(&[few, few, many]), Self::on_pixels),
            9 => (shape(&[few, few, many]), Self::rotary),
            10 => (
                shape(&[&[7, 12, 31], &[1, 14, 25], &[32, 70, 144]]),
                Self::common_convolution,
            ),
            7 => (shape(&[few, few, many]), Self::chain),
            _ => (shape(&[few, many]), Self::last_norm),
        };
        let input = this.model.input(&shape, DType::F32);
        this.live.push(input);
        let result = (0..20).find_map(|_| step(&mut this, input));
        this.model.outputs.push(result.unwrap_or(input));
        this.model.outputs.append(&mut this.states);
        this
    }

    fn fused_product(&mut self, mut x: Id) -> Option<Id> {
        // With the channels last, a light convolution is a layer too.
        if self.shape(x).len() == 4 && !self.one_in(3) {
            x = self.method("contiguous", x, &[("memory_format", Arg::ChannelsLast)])?;
        }
        let y = if self.shape(x).len() == 4 {
            self.convolution(x)
        } else {
            self.linear(x)
        }?;
        let other = self
            .method("cos", x, &[])
            .filter(|&it| self.shape(it) == self.shape(y));
        let y = other
            .and_then(|it| self.method("add.Tensor", y, &[("other", T(it))]))
            .unwrap_or(y);
        self.activation(y)
    }

    /// One of 3 × 3, whose channels are last in memory.
    fn common_convolution(&mut self, x: Id) -> Option<Id> {
        let (channels, outputs) = (self.shape(x)[3], self.pick(&[32, 70, 144]));
        let mut x = self.method("permute", x, &[("dims", Ints(vec![0, 3, 1, 2]))])?;
        // With an infinity, a sum of differences would be NaN.
        if self.one_in(4) {
            x = self.method(
                "threshold",
                x,
                &[("threshold", Float(-3.7)), ("value", Float(f64::INFINITY))],
            )?;
        }
        let weight = self.constant(
            x,
            &[outputs, channels, 3, 3],
            0.3 / (channels as f64).sqrt(),
            0.,
        )?;
        let (bias, padding) = (
            self.optional(x, outputs, 0.)?,
            Ints(vec![self.pick(&[0, 1, 1, 3])]),
        );
        let y = self.model.call(
            "conv2d",
            &[
                ("input", T(x)),
                ("weight", T(weight)),
                ("bias", bias),
                ("padding", padding),
            ],
        )?;
        let y = self
            .method("add.Tensor", y, &[("other", T(x))])
            .unwrap_or(y);
        self.method("relu", y, &[])
    }

    /// A pool or a group norm of channels that are last in memory.
    fn on_pixels(&mut self, x: Id) -> Option<Id> {
        let x = self.method("permute", x, &[("dims", Ints(vec![0, 3, 1, 2]))])?;
        if self.one_in(2) {
            self.pool(x)
        } else {
            self.group_norm(x)
        }
    }

    pub(super) fn block(&mut self, x: Id) -> Option<Id> {
        let kinds = [
            Self::chain,
            Self::chain,
            Self::attention,
            Self::attention,
            Self::recurrent,
        ];
        let others = [
            Self::last_norm,
            Self::group_norm,
            Self::pool,
            Self::growing_cache,
            Self::rotary,
        ];
        self.pick(&[&kinds[..], &others].concat())(self, x)
    }

    fn chain(&mut self, mut x: Id) -> Option<Id> {
        for _ in 0..self.pick(&[2, 3, 6, 40]) {
            let number = Float(self.pick(&[0.5, -1.25, 3., 0.]));
            let next = match self.rng.usize(..8) {
                0..2 => self.binary(x),
                2 => self.activation(x),
                3 | 4 => {
                    let name = self.pick(&[
                        "add.Scalar",
                        "sub.Scalar",
                        "rsub.Scalar",
                        "mul.Scalar",
                        "div.Scalar",
                    ]);
                    let number = if name == "div.Scalar" {
                        Float(-3.)
                    } else {
                        number
                    };
                    self.method(name, x, &[("other", number)])
                }
                5 => {
                    let bound = self.pick(&["min", "max"]);
                    self.method("clamp", x, &[(bound, number)])
                }
                // These would magnify rounding without bound.
                _ if self.is_large => self.method("neg", x, &[]),
                // Many functions end at zero, where these would turn a last digit into NaN or infinity.
                6 => {
                    let x = self.method("add.Scalar", x, &[("other", Float(0.3))])?;
                    let name =
                        self.pick(&["neg", "abs", "exp", "sqrt", "rsqrt", "square", "reciprocal"]);
                    self.method(name, x, &[])
                }
                _ => {
                    let (name, other) = (self.pick(&["div.Tensor", "minimum"]), self.any());
                    let other = self.method("add.Scalar", other, &[("other", Float(0.3))])?;
                    self.method(name, x, &[("other", T(other))])
                }
            };
            x = next.unwrap_or(x);
            if self.one_in(3) {
                self.keep(Some(x));
            }
        }
        Some(x)
    }

    fn last_norm(&mut self, x: Id) -> Option<Id> {
        let len = *self.shape(x).last()?;
        let mut args = vec![
            ("input", T(x)),
            ("normalized_shape", Ints(vec![len])),
            ("weight", self.optional(x, len, 1.)?),
        ];
        args.push(("eps", Float(1e-5)));
        match self.rng.usize(..3) {
            0 => return self.model.call("rms_norm", &args),
            1 => {
                args.push(("bias", self.optional(x, len, 0.)?));
                let name = self.pick(&["layer_norm", "native_layer_norm"]);
                return self.model.call(name, &args);
            }
            _ => {}
        }
        // As `transformers` writes it, or nearly so.
        let (power, dim) = (
            Int(self.pick(&[2, 2, 2, 2, 4])),
            self.pick(&[-1, -1, -1, -1, 1]),
        );
        let squares = self.method("pow.Tensor_Scalar", x, &[("exponent", power)])?;
        let mean = self.method(
            "mean.dim",
            squares,
            &[("dim", Ints(vec![dim])), ("keepdim", Bool(true))],
        )?;
        let padded = self.method("add.Scalar", mean, &[("other", Float(1e-5))])?;
        let factor = self.method("rsqrt", padded, &[])?;
        if self.one_in(8) {
            self.write(x);
        }
        let normed = self.method("mul.Tensor", x, &[("other", T(factor))])?;
        let gain = self.constant(x, &[len], 0.3, 1.)?;
        self.method("mul.Tensor", gain, &[("other", T(normed))])
    }

    fn group_norm(&mut self, x: Id) -> Option<Id> {
        let channels = *self.shape(x).get(1)?;
        let groups = ("num_groups", Int(self.pick(&[1, 4, 8, channels])));
        let [gain, shift] = [
            self.optional(x, channels, 1.)?,
            self.optional(x, channels, 0.)?,
        ];
        let eps = ("eps", Float(1e-2));
        let y = (self.model).call(
            "group_norm",
            &[
                ("input", T(x)),
                groups,
                ("weight", gain),
                ("bias", shift),
                eps,
            ],
        )?;
        self.activation(y)
    }

    fn pool(&mut self, x: Id) -> Option<Id> {
        if self.one_in(3) {
            let (dims, keeps) = (
                self.pick(&[vec![2, 3], vec![-1, -2], vec![1, 2]]),
                self.one_in(2),
            );
            return self.method(
                "mean.dim",
                x,
                &[("dim", Ints(dims)), ("keepdim", Bool(keeps))],
            );
        }
        let mut pair = |choices: &[i64]| Ints(vec![self.pick(choices), self.pick(choices)]);
        let mut args = vec![
            ("kernel_size", pair(&[1, 2, 3, 3, 5])),
            ("stride", pair(&[1, 2, 4])),
        ];
        args.extend([("padding", pair(&[0, 1])), ("dilation", pair(&[1, 1, 2]))]);
        args.push(("ceil_mode", Bool(self.one_in(6))));
        self.method("max_pool2d", x, &args)
    }

    /// As `transformers` writes it, or nearly so.
    fn rotary(&mut self, x: Id) -> Option<Id> {
        let shape = self.shape(x);
        let sizes = &shape[shape.len().saturating_sub(2).max(1).min(shape.len())..];
        let middle = Int(sizes.last()? / 2 + self.pick(&[0, 0, 0, 0, 1]));
        let first = self.method(
            "slice.Tensor",
            x,
            &[("dim", Int(-1)), ("end", middle.clone())],
        )?;
        let second = self.method("slice.Tensor", x, &[("dim", Int(-1)), ("start", middle)])?;
        let mut parts = vec![self.method("neg", second, &[])?, first];
        if self.one_in(8) {
            parts.reverse();
        }
        let turned = self
            .model
            .call("cat", &[("tensors", Tensors(parts)), ("dim", Int(-1))])?;
        let [kept, turned] = [x, turned].map(|it| {
            let factor = self.constant(x, sizes, 0.5, 0.)?;
            self.method("mul.Tensor", it, &[("other", T(factor))])
        });
        self.method("add.Tensor", kept?, &[("other", T(turned?))])
    }

    fn growing_cache(&mut self, x: Id) -> Option<Id> {
        let empty = self.model.call("zeros", &[("size", Ints(vec![0]))])?;
        let (other, dims) = (self.any(), [-1, self.pick(&[-1, -1, 1])]);
        let other = if self.shape(other) == self.shape(x) {
            other
        } else {
            x
        };
        let mut cat = |parts, dim| {
            self.model
                .call("cat", &[("tensors", Tensors(parts)), ("dim", Int(dim))])
        };
        let past = cat(vec![empty, x], dims[0])?;
        cat(vec![past, other], dims[1])
    }

    /// Every key is seen by some query, since NaN in another does not reach an optimized program's result.
    fn attention(&mut self, query: Id) -> Option<Id> {
        let [.., heads, queries, features] = self.shape(query)[..] else {
            return None;
        };
        let mut key = self.method("flip", query, &[("dims", Ints(vec![-2]))])?;
        if self.one_in(2) {
            let copies = Tensors(vec![key; self.pick(&[2, 5])]);
            let joined = self
                .model
                .call("cat", &[("tensors", copies), ("dim", Int(-2))])?;
            key = self
                .method("cumsum", joined, &[("dim", Int(-2))])
                .and_then(|it| self.method("sin", it, &[]))?;
        }
        let mut value = match self.one_in(3) {
            true => self.method("slice.Tensor", key, &[("dim", Int(-1)), ("start", Int(1))]),
            false => self.method("cos", key, &[]),
        }?;
        let (keys, mut is_grouped) = (self.shape(key)[self.shape(key).len() - 2], false);
        if self.shape(query).len() == 4 && heads % 2 == 0 && !self.one_in(3) {
            is_grouped = self.one_in(2);
            for it in [&mut key, &mut value] {
                *it = self.method(
                    "slice.Tensor",
                    *it,
                    &[("dim", Int(1)), ("end", Int(heads / 2))],
                )?;
                if !is_grouped {
                    let size = self.shape(*it)[3];
                    let single = self.method("unsqueeze", *it, &[("dim", Int(2))])?;
                    let expanded =
                        self.method("expand", single, &[("size", Ints(vec![-1, -1, 2, -1, -1]))])?;
                    *it = self.method(
                        "reshape",
                        expanded,
                        &[("shape", Ints(vec![-1, heads, keys, size]))],
                    )?;
                }
            }
        }
        let mut args = vec![
            ("query", T(query)),
            ("key", T(key)),
            ("value", T(value)),
            ("enable_gqa", Bool(is_grouped)),
        ];
        if self.one_in(2) {
            args.push(("scale", Float(0.5 / features as f64)));
        }
        let terms = self.randn(&[queries, keys]);
        let mask = match self.rng.usize(..5) {
            0 if keys <= queries => {
                args.push(("is_causal", Bool(true)));
                None
            }
            1 => Some(terms.must_masked_fill(&terms.must_gt_scalar(0.5), f64::NEG_INFINITY)),
            2 | 3 => {
                let visible = terms.must_gt_scalar(-0.5).must_tril(keys - queries);
                // Where nothing is odd, the last keys may stay hidden, as in a static cache.
                let seen = if self.is_large {
                    self.rng.i64(0..=keys)
                } else {
                    keys
                };
                visible.must_select(0, -1).must_fill_(true);
                visible.must_narrow(1, seen, keys - seen).must_fill_(false);
                Some(visible)
            }
            _ => None,
        };
        if let Some(mask) = mask.filter(|it| it.numel() > 0) {
            args.push((
                "attn_mask",
                T(self.model.weights(&mask, vec![mask.shallow_clone()])[0]),
            ));
        }
        self.model.call("scaled_dot_product_attention", &args)
    }

    fn recurrent(&mut self, x: Id) -> Option<Id> {
        let [_, steps, features] = self.shape(x)[..] else {
            return None;
        };
        let (name, gates) = self.pick(&[
            ("lstm", 4),
            ("lstm", 4),
            ("gru", 3),
            ("rnn_tanh", 1),
            ("rnn_relu", 1),
        ]);
        let (layers, directions, size) = (
            self.pick(&[1, 2]),
            self.pick(&[1, 2]),
            self.pick(&[1, 5, 32, 70]),
        );
        let (has_biases, is_batch_first) = (!self.one_in(4), self.one_in(2));
        let mut weights = Vec::new();
        for index in 0..layers * directions {
            for inputs in [
                if index < directions {
                    features
                } else {
                    directions * size
                },
                size,
            ] {
                weights.push(self.constant(
                    x,
                    &[gates * size, inputs],
                    0.7 / (inputs as f64).sqrt(),
                    0.,
                )?);
            }
            for _ in 0..2 * usize::from(has_biases) {
                weights.push(self.constant(x, &[gates * size], 0.3, 0.)?);
            }
        }
        let mut state = || match is_batch_first {
            false => self.constant(x, &[layers * directions, steps, size], 0.5, 0.),
            true => {
                let first = self.method("select.int", x, &[("dim", Int(1)), ("index", Int(0))])?;
                let weight =
                    self.constant(x, &[features, size], 0.5 / (features as f64).sqrt(), 0.)?;
                let state = self.method("matmul", first, &[("other", T(weight))])?;
                self.method(
                    "repeat",
                    state,
                    &[("repeats", Ints(vec![layers * directions, 1, 1]))],
                )
            }
        };
        let states = if gates == 4 {
            Tensors(vec![state()?, state()?])
        } else {
            T(state()?)
        };
        let flags = [
            ("has_biases", has_biases),
            ("train", false),
            ("bidirectional", directions == 2),
            ("batch_first", is_batch_first),
        ];
        let mut args = vec![
            ("input", T(x)),
            ("hx", states),
            ("params", Tensors(weights)),
        ];
        args.extend([("num_layers", Int(layers)), ("dropout", Float(0.5))]);
        args.extend(flags.map(|(name, flag)| (name, Bool(flag))));
        let output = self.model.call(&format!("{name}.input"), &args)?;
        self.states.extend(output + 1..self.model.values.len());
        Some(output)
    }
}
