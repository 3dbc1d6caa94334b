//! Draws a graph: layers of every geometry among other operators, with views, writes and odd constants.

mod blocks;

use fastrand::Rng;
use sconce::Generator;
use sconce::prelude::*;

use super::model::Arg::{Bool, Float, Int, Ints, Tensor as T, Tensors, Text};
use super::model::{Arg, Id, Model};

pub struct Drawing {
    pub model: Model,
    rng: Rng,
    generator: Generator,
    /// The values that later nodes may take.
    live: Vec<Id>,
    /// Constants that another layer may take again.
    constants: Vec<Id>,
    /// The last states of recurrent layers, which are outputs too.
    states: Vec<Id>,
    is_large: bool,
}

impl Drawing {
    fn empty(seed: u64, batches: [i64; 2]) -> Self {
        Self {
            model: Model::new(batches),
            rng: Rng::with_seed(seed),
            generator: Generator::seeded(seed).unwrap(),
            live: Vec::new(),
            constants: Vec::new(),
            states: Vec::new(),
            is_large: false,
        }
    }

    pub fn new(seed: u64) -> Self {
        let batches = [[2, 3], [3, 5], [3, 5], [1, 1], [4, 4]][seed as usize % 5];
        let mut this = Self::empty(seed, batches);
        for _ in 0..this.pick(&[1, 1, 2]) {
            let (width, channels) = (this.width(), this.pick(&[1, 3, 4, 8, 16]));
            let shape = match this.rng.usize(..40) {
                0 | 1 => vec![0, 3, 96, 96],
                2..10 => vec![0, width],
                10..16 => vec![0, this.rng.i64(1..24), width],
                _ => vec![0, channels, this.rng.i64(1..14), this.rng.i64(1..14)],
            };
            let dtype = if this.one_in(8) {
                this.dtype()
            } else {
                DType::F32
            };
            let input = this.model.input(&shape, dtype);
            this.live.push(input);
        }
        for _ in 0..this.rng.usize(2..12) {
            let x = if this.one_in(4) {
                this.any()
            } else {
                this.last()
            };
            let result = this.step(x);
            this.keep(result);
        }
        this.model.outputs = vec![this.last()];
        for _ in 0..this.pick(&[0, 0, 1, 2]) {
            let other = this.any();
            this.model.outputs.push(other);
        }
        this.model.outputs.append(&mut this.states);
        this
    }

    /// Inputs for one call: ordinary, of low contrast, with a value that is huge or not finite, or with no rows.
    pub fn inputs(&mut self) -> Vec<Tensor> {
        let rows = match self.model.batches {
            [a, b] if a == b => a,
            _ if self.is_large => self.pick(&[1, 1, 2, 9]),
            _ => self.pick(&[0, 1, 2, 3, 7, 19]),
        };
        let ids = self.model.inputs.clone();
        let input = |id: Id| {
            let mut shape = self.shape(id);
            shape[0] = rows;
            let x = self.randn(&shape);
            let x = match self.rng.usize(..10) {
                _ if self.is_large => x,
                0..2 | 9 => x * 0.003 + 0.6,
                2 => x * 30.,
                3..6 if rows > 0 => {
                    let odd =
                        self.pick(&[f64::NAN, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e12]);
                    let place = self.rng.i64(0..x.numel());
                    x.must_view([-1]).must_select(0, place).must_fill_(odd);
                    x
                }
                _ => x,
            };
            x.must_to(self.model.values[id][0].dtype())
        };

        ids.into_iter().map(input).collect()
    }

    pub fn randn(&self, shape: &[i64]) -> Tensor {
        Tensor::must_randn_with(shape, |o| o.generator(&self.generator))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.rng.usize(..count) == 0
    }

    fn width(&mut self) -> i64 {
        self.pick(&[1, 2, 7, 32, 130, 130, 144, 144, 257])
    }

    fn dtype(&mut self) -> DType {
        self.pick(&[DType::F64, DType::F64, DType::BF16, DType::F16])
    }

    fn shape(&self, id: Id) -> Vec<i64> {
        self.model.values[id][0].shape().to_vec()
    }

    fn last(&self) -> Id {
        self.live[self.live.len() - 1]
    }

    fn any(&mut self) -> Id {
        self.live[self.rng.usize(..self.live.len())]
    }

    fn keep(&mut self, value: Option<Id>) {
        self.live
            .extend(value.filter(|&id| self.model.values[id][0].numel() < 300_000));
    }

    /// A call whose first argument is named `self`.
    fn method(&mut self, name: &str, x: Id, rest: &[(&str, Arg)]) -> Option<Id> {
        self.model.call(name, &[&[("self", T(x))], rest].concat())
    }

    /// Its values are normal, times `scale` and plus `shift`. Its dtype is that of `like`.
    fn constant(&mut self, like: Id, shape: &[i64], scale: f64, shift: f64) -> Option<Id> {
        let dtype = self.model.values[like][0].dtype();
        let fits = |&id: &Id| self.shape(id) == shape && self.model.values[id][0].dtype() == dtype;
        if let Some(earlier) = self.constants.iter().copied().find(fits)
            && shift == 0.
            && self.one_in(2)
        {
            return Some(earlier);
        }
        let count: i64 = shape.iter().product();
        if !(1..if self.is_large { 700_000 } else { 200_000 }).contains(&count)
            || !dtype.is_floating_point()
        {
            return None;
        }
        let whole = (self.randn(&[2 * count + 3]) * scale + shift).must_to(dtype);
        if self.one_in(150) && !self.is_large {
            let odd = self.pick(&[f64::NAN, f64::INFINITY, 0.]);
            whole.must_select(0, 0).must_fill_(odd);
        }
        let first = |skip| whole.must_narrow(0, skip, count).must_view(shape);
        let dims = Vec::from_iter((0..shape.len() as i64).rev());
        let reversed = Vec::from_iter(shape.iter().rev().copied());
        let view = match self.rng.usize(..14) {
            0 => first(3),
            1 => whole
                .must_narrow(0, 0, 2 * count)
                .must_view([-1, 2])
                .must_select(1, 1)
                .must_view(shape),
            2 => first(0).must_view(&reversed[..]).must_permute(&dims[..]),
            3 if !shape.is_empty() => first(0).must_narrow(0, 0, 1).must_expand(shape),
            4 if shape.len() == 4 => {
                let last = [shape[0], shape[2], shape[3], shape[1]];
                first(0).must_view(last).must_permute([0, 3, 1, 2])
            }
            _ => first(0),
        };
        // The second may be written to, which the first must then see.
        let views = vec![view, first(0)];
        let [stored, overlapping] = self.model.weights(&whole, views)[..] else {
            unreachable!()
        };
        let id = match self.rng.usize(..40) {
            0 => {
                self.method("mul_.Scalar", overlapping, &[("other", Float(0.75))])?;
                stored
            }
            1 | 2 if shift == 0. => self.method("_neg_view", stored, &[])?,
            3 if shift == 0. => {
                let complex = self
                    .model
                    .call("complex", &[("real", T(stored)), ("imag", T(stored))])?;
                let conjugate = self.method("conj", complex, &[])?;
                self.method("imag", conjugate, &[])?
            }
            4 => {
                let sparse = self.method("to_sparse", stored, &[])?;
                match shape.len() == 2 && self.one_in(2) {
                    true => return Some(sparse),
                    false => self.method("to_dense", sparse, &[])?,
                }
            }
            5 | 6 => self.method("mul.Scalar", stored, &[("other", Float(1.25))])?,
            7 => self.method("flip", stored, &[("dims", Ints(vec![0]))])?,
            8 => self.method("detach", stored, &[])?,
            _ => stored,
        };
        self.constants.push(id);
        Some(id)
    }

    fn optional(&mut self, like: Id, size: i64, shift: f64) -> Option<Arg> {
        match self.one_in(4) {
            true => Some(Arg::None),
            false => self.constant(like, &[size], 0.3, shift).map(T),
        }
    }

    fn step(&mut self, x: Id) -> Option<Id> {
        match self.rng.usize(..25) {
            0..7 => self.layer(x),
            20.. => self.block(x),
            7..9 => self.activation(x),
            9..11 => self.binary(x),
            11..13 => self.norm(x),
            13..16 => self.view(x),
            16 => self.write(x),
            _ => self.other(x),
        }
    }

    /// With what is often fused into it.
    fn layer(&mut self, x: Id) -> Option<Id> {
        let is_picture = matches!(self.shape(x).len(), 3 | 4) && self.shape(x)[1] < 40;
        let mut y = match is_picture && !self.one_in(8) {
            true => self.convolution(x),
            false => self.linear(x),
        }?;
        for next in [Self::batch_norm, Self::binary, Self::activation] {
            if self.one_in(2) {
                if self.one_in(10) {
                    self.keep(Some(y));
                }
                y = next(self, y).unwrap_or(y);
            }
        }
        if self.one_in(5) {
            y = self.norm(y).unwrap_or(y);
        }
        Some(y)
    }

    fn linear(&mut self, x: Id) -> Option<Id> {
        let (inputs, outputs) = (*self.shape(x).last()?, self.width());
        let scale = (inputs as f64).powf(-0.5);
        let weight = self.constant(x, &[outputs, inputs], scale, 0.)?;
        if self.one_in(2) {
            let bias = match self.one_in(10) {
                true => T(self.constant(x, &[1], 1., 0.)?),
                false => self.optional(x, outputs, 0.)?,
            };
            return self.model.call(
                "linear",
                &[("input", T(x)), ("weight", T(weight)), ("bias", bias)],
            );
        }
        let weight = match self.one_in(2) {
            true => self.method("t", weight, &[])?,
            false => self.constant(x, &[inputs, outputs], scale, 0.)?,
        };
        match self.rng.usize(..4) {
            0 => self.method("mm", x, &[("mat2", T(weight))]),
            1 => {
                let bias = self.constant(x, &[outputs], 1., 0.)?;
                let [beta, alpha] = [(); 2].map(|()| Int(self.pick(&[1, 1, 1, 1, 0, 2])));
                let rest = [
                    ("mat1", T(x)),
                    ("mat2", T(weight)),
                    ("beta", beta),
                    ("alpha", alpha),
                ];
                self.method("addmm", bias, &rest)
            }
            _ => self.method("matmul", x, &[("other", T(weight))]),
        }
    }

    fn convolution(&mut self, x: Id) -> Option<Id> {
        let shape = self.shape(x);
        let is_line = shape.len() == 3 && (self.is_large || !self.one_in(4));
        let channels = shape[shape.len() - 3 + usize::from(is_line)].max(1);
        let groups = self.pick(&[1, 1, 1, 2, 4, channels]);
        let mut outputs = groups
            * self.pick(if groups == 1 {
                &[1, 3, 8, 40, 70]
            } else {
                &[1, 1, 2, 8]
            });
        let mut pair = |choices: &[i64]| [(); 2].map(|()| self.pick(choices));
        let (mut kernel, mut stride) = (pair(&[1, 1, 2, 3, 3, 5]), pair(&[1, 1, 1, 2, 3]));
        let (mut padding, mut dilation) = (pair(&[0, 0, 1, 2, 4]), pair(&[1, 1, 1, 1, 2, 7]));
        // So that a residual sum can follow.
        if self.one_in(3) {
            let half = self.pick(&[0, 1]);
            (outputs, kernel, padding) = (channels, [2 * half + 1; 2], [half; 2]);
            (stride, dilation) = ([1; 2], [1; 2]);
        }
        let [kernel, stride, padding, dilation] =
            [kernel, stride, padding, dilation].map(|it| it[usize::from(is_line)..].to_vec());
        let is_transposed = self.one_in(5);
        let sides = match is_transposed {
            true => [channels, (outputs / groups).max(1)],
            false => [outputs, (channels / groups).max(1)],
        };
        let scale = ((kernel.iter().product::<i64>() * channels / groups).max(1) as f64).powf(-0.5);
        let extra = (
            "output_padding",
            Ints(
                stride
                    .iter()
                    .map(|&it| self.rng.i64(0..it) * i64::from(is_transposed))
                    .collect(),
            ),
        );
        let is_same = !is_transposed && stride.iter().all(|&it| it == 1) && self.one_in(2);
        let count = self.pick(&[1, 2, 2, 2]).min(padding.len());
        let mut args = vec![
            ("input", T(x)),
            (
                "weight",
                T(self.constant(x, &[&sides[..], &kernel].concat(), scale, 0.)?),
            ),
            ("bias", self.optional(x, outputs, 0.)?),
            ("stride", Ints(stride)),
            (
                "padding",
                if is_same {
                    Text("same")
                } else {
                    Ints(padding[..count].into())
                },
            ),
            ("dilation", Ints(dilation)),
            ("groups", Int(groups)),
        ];
        let names = match (is_same, is_transposed) {
            (true, _) => ["conv2d.padding", "conv1d.padding"],
            _ if self.one_in(2) => {
                args.extend([("transposed", Bool(is_transposed)), extra]);
                ["convolution"; 2]
            }
            (_, true) => {
                args.push(extra);
                ["conv_transpose2d.input", "conv_transpose1d"]
            }
            _ => ["conv2d", "conv1d"],
        };
        self.model.call(names[usize::from(is_line)], &args)
    }

    fn batch_norm(&mut self, x: Id) -> Option<Id> {
        let channels = *self.shape(x).get(1)?;
        let mut args = vec![
            ("input", T(x)),
            ("weight", self.optional(x, channels, 1.)?),
            ("bias", self.optional(x, channels, 0.)?),
            ("running_mean", T(self.constant(x, &[channels], 0.3, 0.1)?)),
            ("running_var", T(self.constant(x, &[channels], 0.1, 1.)?)),
            ("momentum", Float(0.1)),
            ("eps", Float(self.pick(&[1e-5, 1e-3, 0.5]))),
        ];
        if self.one_in(3) && self.model.values[x][0].dtype() == DType::F32 {
            return self
                .model
                .call("_native_batch_norm_legit_no_training", &args);
        }
        args.extend([
            ("training", Bool(self.one_in(8))),
            ("cudnn_enabled", Bool(false)),
        ]);
        self.model.call("batch_norm", &args)
    }

    fn norm(&mut self, x: Id) -> Option<Id> {
        let (shape, input) = (self.shape(x), ("input", T(x)));
        let last = ("normalized_shape", Ints(vec![*shape.last()?]));
        match self.rng.usize(..6) {
            0 => self.batch_norm(x),
            1 => self.model.call("layer_norm", &[input, last]),
            2 => self.model.call("rms_norm", &[input, last]),
            3 => {
                let absent =
                    ["weight", "bias", "running_mean", "running_var"].map(|it| (it, Arg::None));
                let flags = [
                    ("use_input_stats", Bool(true)),
                    ("cudnn_enabled", Bool(false)),
                ];
                let numbers = [("momentum", Float(0.1)), ("eps", Float(1e-5)), input];
                self.model
                    .call("instance_norm", &[&absent[..], &flags, &numbers].concat())
            }
            _ => {
                let groups = self.pick(&[1, 2, *shape.get(1)?]);
                self.model
                    .call("group_norm", &[input, ("num_groups", Int(groups))])
            }
        }
    }

    fn activation(&mut self, x: Id) -> Option<Id> {
        let plain = [
            "relu",
            "relu",
            "relu6",
            "silu",
            "hardswish",
            "hardsigmoid",
            "sigmoid",
            "tanh",
            "elu",
            "mish",
        ];
        let (name, args) = match self.rng.usize(..14) {
            10 => (
                "gelu",
                vec![("approximate", Text(self.pick(&["none", "tanh"])))],
            ),
            11 | 12 => (
                "leaky_relu",
                vec![(
                    "negative_slope",
                    Float(self.pick(&[0., 0.01, 0.2, -1., 3.])),
                )],
            ),
            13 => {
                let min = Float(self.pick(&[-1., 0., 0.5, f64::NEG_INFINITY]));
                (
                    "hardtanh",
                    vec![
                        ("min_val", min),
                        ("max_val", Float(self.pick(&[0.5, 6., f64::INFINITY]))),
                    ],
                )
            }
            number => (plain[number], Vec::new()),
        };
        let suffix = self.pick(&["", "", "_"]);
        self.method(&format!("{name}{suffix}"), x, &args)
    }

    fn binary(&mut self, x: Id) -> Option<Id> {
        let shape = self.shape(x);
        let alike = Vec::from_iter(
            self.live
                .iter()
                .copied()
                .filter(|&id| self.shape(id) == shape),
        );
        let other = match self.rng.usize(..6) {
            0 => self.any(),
            1..5 if !alike.is_empty() => self.pick(&alike),
            _ => {
                let skipped = self.rng.usize(..=shape.len());
                self.constant(x, &shape[skipped..], 1., 0.)?
            }
        };
        let (a, b) = if self.one_in(4) {
            (other, x)
        } else {
            (x, other)
        };
        let alpha = [("other", T(b)), ("alpha", Int(self.pick(&[1, 1, 1, 1, 2])))];
        match self.pick(&[
            "add", "add", "add", "add_", "add_", "sub", "mul", "mul_", "maximum",
        ]) {
            "maximum" => self.method("maximum", a, &alpha[..1]),
            name @ ("mul" | "mul_") => self.method(&format!("{name}.Tensor"), a, &alpha[..1]),
            name => self.method(&format!("{name}.Tensor"), a, &alpha),
        }
    }

    fn view(&mut self, x: Id) -> Option<Id> {
        let shape = self.shape(x);
        let rank = shape.len().max(1) as i64;
        let (dim, inner) = (self.rng.i64(0..rank), self.rng.i64(0..rank).max(1));
        let row: i64 = shape.iter().skip(1).product();
        let size = Ints(self.pick(&[
            vec![-1, row],
            vec![-1, *shape.last()?],
            vec![-1, 2, 1, row / 2],
        ]));
        let mut order = Vec::from_iter(0..rank);
        self.rng.shuffle(&mut order);
        let (name, args) = match self.rng.usize(..18) {
            0 | 1 => ("view", vec![("size", size)]),
            2 => ("_unsafe_view", vec![("size", size)]),
            3 => ("reshape", vec![("shape", size)]),
            4 => ("flatten.using_ints", vec![("start_dim", Int(dim))]),
            5 => ("permute", vec![("dims", Ints(order))]),
            6 => ("transpose.int", vec![("dim0", Int(dim)), ("dim1", Int(-1))]),
            7 => (
                "slice.Tensor",
                vec![
                    ("dim", Int(inner)),
                    ("start", Int(1)),
                    ("step", Int(self.pick(&[1, 2]))),
                ],
            ),
            8 => ("select.int", vec![("dim", Int(inner)), ("index", Int(-1))]),
            9 => ("unsqueeze", vec![("dim", Int(dim))]),
            10 => ("squeeze.dim", vec![("dim", Int(inner))]),
            11 => (
                self.pick(&["chunk", "unsafe_chunk"]),
                vec![("chunks", Int(2)), ("dim", Int(inner))],
            ),
            12 => (
                "as_strided",
                vec![
                    ("size", Ints(vec![2, 3])),
                    ("stride", Ints(vec![self.rng.i64(0..5), 1])),
                ],
            ),
            13 => ("contiguous", vec![("memory_format", Arg::ChannelsLast)]),
            14 => (
                "unfold",
                vec![("dimension", Int(-1)), ("size", Int(2)), ("step", Int(1))],
            ),
            15 => {
                return self.model.call(
                    "dropout",
                    &[("input", T(x)), ("p", Float(0.5)), ("train", Bool(false))],
                );
            }
            _ => (
                self.pick(&["alias", "detach", "contiguous", "_neg_view", "ravel"]),
                Vec::new(),
            ),
        };
        self.method(name, x, &args)
    }

    /// Through a view, so that `x` changes unseen.
    fn write(&mut self, x: Id) -> Option<Id> {
        let view = self.view(x)?;
        match self.rng.usize(..4) {
            0 => self.method("zero_", view, &[]),
            1 => self.method("add_.Scalar", view, &[("other", Float(1.5))]),
            2 => self.method("relu_", view, &[]),
            _ => {
                let source = self.constant(view, &[*self.shape(view).last()?], 1., 0.)?;
                self.method("copy_", view, &[("src", T(source))])
            }
        }?;
        Some(x)
    }

    fn other(&mut self, x: Id) -> Option<Id> {
        let dim = self.rng.i64(0..self.shape(x).len().max(2) as i64).max(1);
        let (window, dims) = (("kernel_size", Ints(vec![2, 2])), ("dim", Ints(vec![dim])));
        let doubled = [
            ("input", T(x)),
            ("output_size", Arg::None),
            ("scale_factors", Arg::None),
        ];
        let (name, args) = match self.rng.usize(..22) {
            0 => (
                self.pick(&["max_pool2d", "max_pool2d_with_indices", "avg_pool2d"]),
                vec![window],
            ),
            1 => (
                self.pick(&["max_pool3d", "avg_pool3d"]),
                vec![("kernel_size", Ints(vec![1, 2, 2]))],
            ),
            2 => (
                "adaptive_avg_pool2d",
                vec![("output_size", Ints(vec![self.pick(&[1, 1, 3]); 2]))],
            ),
            3 => (
                self.pick(&["mean.dim", "sum.dim_IntList", "amax"]),
                vec![dims, ("keepdim", Bool(self.one_in(2)))],
            ),
            4 => (
                self.pick(&["softmax.int", "log_softmax.int", "cumsum", "glu"]),
                vec![("dim", Int(dim))],
            ),
            5 => (
                "kron",
                vec![("other", T(self.constant(x, &[2, 2], 1., 0.)?))],
            ),
            6 => (
                "pad",
                vec![
                    ("pad", Ints(vec![1, 0, 0, 1])),
                    (
                        "mode",
                        Text(self.pick(&["constant", "reflect", "replicate", "circular"])),
                    ),
                ],
            ),
            7 => ("pixel_shuffle", vec![("upscale_factor", Int(2))]),
            8 => ("channel_shuffle", vec![("groups", Int(2))]),
            9 => ("flip", vec![("dims", Ints(vec![dim]))]),
            10 => ("roll", vec![("shifts", Ints(vec![1]))]),
            11 | 12 => (
                "to.dtype",
                vec![(
                    "dtype",
                    Arg::DType(if self.one_in(2) {
                        self.dtype()
                    } else {
                        DType::F32
                    }),
                )],
            ),
            13 => (
                "prelu",
                vec![("weight", T(self.constant(x, &[1], 1., 0.)?))],
            ),
            14 => (
                "im2col",
                vec![
                    window,
                    ("dilation", Ints(vec![1, 1])),
                    ("padding", Ints(vec![0, 0])),
                    ("stride", Ints(vec![2, 2])),
                ],
            ),
            15 => {
                let mut args = doubled.to_vec();
                args[1].1 = Ints(vec![5, 6]);
                if self.one_in(2) {
                    return self.model.call("upsample_nearest2d.vec", &args);
                }
                args.push(("align_corners", Bool(false)));
                return self.model.call("upsample_bilinear2d.vec", &args);
            }
            16 | 17 => {
                let (name, other) = (self.pick(&["cat", "cat", "stack"]), self.any());
                let other = if self.shape(other) == self.shape(x) {
                    other
                } else {
                    x
                };
                return self.model.call(
                    name,
                    &[("tensors", Tensors(vec![x, other])), ("dim", Int(dim))],
                );
            }
            18 => {
                return self.model.call(
                    "scaled_dot_product_attention",
                    &["query", "key", "value"].map(|it| (it, T(x))),
                );
            }
            _ => (
                self.pick(&["clone", "abs", "neg", "cos", "tril", "zeros_like"]),
                Vec::new(),
            ),
        };
        self.method(name, x, &args)
    }
}
