// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Layers
///
/// Linear maps, embeddings, attention, recurrent layers, normalisation and dropout.
///
/// [`alpha_dropout`](#method.alpha_dropout)
/// [`batch_norm`](#method.batch_norm)
/// [`bilinear`](#method.bilinear)
/// [`dropout`](#method.dropout)
/// [`embedding`](#method.embedding)
/// [`embedding_bag`](#method.embedding_bag)
/// [`embedding_bag_padding_idx`](#method.embedding_bag_padding_idx)
/// [`embedding_renorm_`](#method.embedding_renorm_)
/// [`feature_alpha_dropout`](#method.feature_alpha_dropout)
/// [`feature_dropout`](#method.feature_dropout)
/// [`group_norm`](#method.group_norm)
/// [`gru_packed`](#method.gru_packed)
/// [`gru`](#method.gru)
/// [`gru_cell`](#method.gru_cell)
/// [`instance_norm`](#method.instance_norm)
/// [`layer_norm`](#method.layer_norm)
/// [`linear`](#method.linear)
/// [`lstm_packed`](#method.lstm_packed)
/// [`lstm`](#method.lstm)
/// [`lstm_cell`](#method.lstm_cell)
/// [`native_batch_norm`](#method.native_batch_norm)
/// [`native_dropout`](#method.native_dropout)
/// [`native_group_norm`](#method.native_group_norm)
/// [`native_layer_norm`](#method.native_layer_norm)
/// [`rms_norm`](#method.rms_norm)
/// [`rnn_relu_packed`](#method.rnn_relu_packed)
/// [`rnn_relu`](#method.rnn_relu)
/// [`rnn_relu_cell`](#method.rnn_relu_cell)
/// [`rnn_tanh_packed`](#method.rnn_tanh_packed)
/// [`rnn_tanh`](#method.rnn_tanh)
/// [`rnn_tanh_cell`](#method.rnn_tanh_cell)
/// [`scaled_dot_product_attention`](#method.scaled_dot_product_attention)
impl Tensor {
    /// Drops each element with probability `p` in the way that suits `selu`, preserving zero mean and unit variance. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `alpha_dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[doc(alias("must_alpha_dropout"))]
    #[inline]
    pub fn alpha_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::alpha_dropout, (self.raw(), p, train)) }
    }

    /// Drops each element with probability `p` in the way that suits `selu`, preserving zero mean and unit variance. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[doc(alias("must_alpha_dropout_"))]
    #[inline]
    pub fn alpha_dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::alpha_dropout_, (self.raw_mut(), p, train)) }?;
        Ok(self)
    }

    /// Normalizes each channel of an `[N, C, ..]` tensor, then applies `weight` and `bias`. With `training` it uses the batch's statistics and moves `running_mean` and `running_var` towards them in place by the fraction `momentum`; otherwise it uses those two.
    ///
    /// `batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`, in every release.
    #[doc(alias("must_batch_norm"))]
    #[inline]
    pub fn batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Result<Tensor> {
        let _update = training
            .then(|| writes::Update::new(
                [running_mean.optional(), running_var.optional()].into_iter().flatten(),
            ));
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::batch_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.optional().raw(),
                    running_var.optional().raw(),
                    training,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
            )
        }
    }

    /// Computes `self^T @ weight[k] @ input2 + bias[k]` for each output feature `k`, with `weight` of shape `[out_features, in1_features, in2_features]`.
    ///
    /// `bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`, in every release.
    /// [`bilinear_with`](Self::bilinear_with) overrides `bias=None`.
    #[doc(alias("must_bilinear"))]
    #[inline]
    pub fn bilinear(&self, input2: &Tensor, weight: &Tensor) -> Result<Tensor> {
        self.bilinear_with(input2, weight, identity)
    }

    /// Like [`bilinear`](Self::bilinear), but takes a closure that sets its options.
    #[doc(alias("must_bilinear_with"))]
    #[inline]
    pub fn bilinear_with(
        &self,
        input2: &Tensor,
        weight: &Tensor,
        options: impl FnOnce(BilinearOptions) -> BilinearOptions,
    ) -> Result<Tensor> {
        let options = options(BilinearOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bilinear,
                (self.raw(), input2.raw(), weight.raw(), options.bias.raw()),
            )
        }
    }

    /// Zeroes each element with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[doc(alias("must_dropout"))]
    #[inline]
    pub fn dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dropout, (self.raw(), p, train)) }
    }

    /// Zeroes each element with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[doc(alias("must_dropout_"))]
    #[inline]
    pub fn dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::dropout_, (self.raw_mut(), p, train)) }?;
        Ok(self)
    }

    /// Looks up the rows `indices` of the tensor, a `[rows, D]` table, giving the shape of `indices` plus a last dimension `D`. Row `padding_idx` gets no gradient; -1 means no such row.
    ///
    /// `embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`, in every release.
    /// [`embedding_with`](Self::embedding_with) overrides `padding_idx=-1`, `scale_grad_by_freq=False`, `sparse=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let indices = Tensor::new([1i64, 1, 0])?;
    /// let y = x.embedding(&indices)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[3., 4.], [3., 4.], [1., 2.]]);
    /// ```
    #[doc(alias("must_embedding"))]
    #[inline]
    pub fn embedding(&self, indices: &Tensor) -> Result<Tensor> {
        self.embedding_with(indices, identity)
    }

    /// Like [`embedding`](Self::embedding), but takes a closure that sets its options.
    #[doc(alias("must_embedding_with"))]
    #[inline]
    pub fn embedding_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(EmbeddingOptions) -> EmbeddingOptions,
    ) -> Result<Tensor> {
        let options = options(EmbeddingOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding,
                (
                    self.raw(),
                    indices.raw(),
                    options.padding_idx,
                    options.scale_grad_by_freq,
                    options.sparse,
                ),
            )
        }
    }

    /// Looks up the rows `indices` of the tensor, a `[rows, D]` table, giving the shape of `indices` plus a last dimension `D`. Row `padding_idx` gets no gradient; -1 means no such row. Writes to `out`.
    ///
    /// `embedding.out(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`embedding_out_with`](Self::embedding_out_with) overrides `padding_idx=-1`, `scale_grad_by_freq=False`, `sparse=False`.
    #[doc(alias("embedding", "embedding.out", "must_embedding_out"))]
    #[inline]
    pub fn embedding_out(&self, indices: &Tensor, out: &mut Tensor) -> Result<()> {
        self.embedding_out_with(indices, out, identity)
    }

    /// Like [`embedding_out`](Self::embedding_out), but takes a closure that sets its options.
    #[doc(alias("must_embedding_out_with"))]
    #[inline]
    pub fn embedding_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(EmbeddingOutOptions) -> EmbeddingOutOptions,
    ) -> Result<()> {
        let options = options(EmbeddingOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding_out,
                (
                    self.raw(),
                    indices.raw(),
                    options.padding_idx,
                    options.scale_grad_by_freq,
                    options.sparse,
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Reduces the tensor's rows `indices` in bags that start at `offsets`, by `mode`: their sum, mean or maximum. It gives `(output, offset2bag, bag_size, max_indices)`, of which the last three serve the backward pass.
    ///
    /// `embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
    /// [`embedding_bag_with`](Self::embedding_bag_with) overrides `scale_grad_by_freq=False`, `mode=0`, `sparse=False`, `per_sample_weights=None`, `include_last_offset=False`.
    ///
    /// Other overloads: [`embedding_bag_padding_idx`](Self::embedding_bag_padding_idx).
    #[doc(alias("must_embedding_bag"))]
    #[inline]
    pub fn embedding_bag( // other overloads: embedding_bag_padding_idx
        &self,
        indices: &Tensor,
        offsets: &Tensor,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        self.embedding_bag_with(indices, offsets, identity)
    }

    /// Like [`embedding_bag`](Self::embedding_bag), but takes a closure that sets its options.
    #[doc(alias("must_embedding_bag_with"))]
    #[inline]
    pub fn embedding_bag_with( // other overloads: embedding_bag_padding_idx
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        options: impl FnOnce(EmbeddingBagOptions) -> EmbeddingBagOptions,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        let options = options(EmbeddingBagOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding_bag,
                (
                    self.raw(),
                    indices.raw(),
                    offsets.raw(),
                    options.scale_grad_by_freq,
                    options.mode.raw(),
                    options.sparse,
                    options.per_sample_weights.raw(),
                    options.include_last_offset,
                ),
            )
        }
    }

    /// Reduces the tensor's rows `indices` in bags that start at `offsets`, by `mode` (their sum, mean or maximum), skipping row `padding_idx`. It gives `(output, offset2bag, bag_size, max_indices)`, of which the last three serve the backward pass.
    ///
    /// `embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`embedding_bag`](Self::embedding_bag).
    #[doc(
        alias(
            "embedding_bag",
            "embedding_bag.padding_idx",
            "must_embedding_bag_padding_idx"
        )
    )]
    #[inline]
    pub fn embedding_bag_padding_idx( // other overloads: embedding_bag
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        scale_grad_by_freq: bool,
        mode: EmbeddingBagMode,
        sparse: bool,
        per_sample_weights: impl OptionalRef<Tensor>,
        include_last_offset: bool,
        padding_idx: impl Into<Option<i64>>,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::embedding_bag_padding_idx,
                (
                    self.raw(),
                    indices.raw(),
                    offsets.raw(),
                    scale_grad_by_freq,
                    mode.raw(),
                    sparse,
                    per_sample_weights.optional().raw(),
                    include_last_offset,
                    padding_idx.into().raw(),
                ),
            )
        }
    }

    /// Scales down each row named in `indices` whose `norm_type`-norm exceeds `max_norm` to that norm. In place.
    ///
    /// `embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)`, in every release.
    #[doc(alias("must_embedding_renorm_"))]
    #[inline]
    pub fn embedding_renorm_(
        &mut self,
        indices: &Tensor,
        max_norm: f64,
        norm_type: f64,
    ) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::embedding_renorm_,
                (self.raw_mut(), indices.raw(), max_norm, norm_type),
            )
        }?;
        Ok(self)
    }

    /// Applies `alpha_dropout` to whole channels of an `[N, C, ..]` tensor. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[doc(alias("must_feature_alpha_dropout"))]
    #[inline]
    pub fn feature_alpha_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::feature_alpha_dropout, (self.raw(), p, train)) }
    }

    /// Applies `alpha_dropout` to whole channels of an `[N, C, ..]` tensor. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[doc(alias("must_feature_alpha_dropout_"))]
    #[inline]
    pub fn feature_alpha_dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(&ops::feature_alpha_dropout_, (self.raw_mut(), p, train))
        }?;
        Ok(self)
    }

    /// Zeroes whole channels of an `[N, C, ..]` tensor with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged.
    ///
    /// `feature_dropout(Tensor input, float p, bool train) -> Tensor`, in every release.
    #[doc(alias("must_feature_dropout"))]
    #[inline]
    pub fn feature_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::feature_dropout, (self.raw(), p, train)) }
    }

    /// Zeroes whole channels of an `[N, C, ..]` tensor with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged. In place.
    ///
    /// `feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`, in every release.
    #[doc(alias("must_feature_dropout_"))]
    #[inline]
    pub fn feature_dropout_(&mut self, p: f64, train: bool) -> Result<&mut Self> {
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe { run(&ops::feature_dropout_, (self.raw_mut(), p, train)) }?;
        Ok(self)
    }

    /// Normalizes each sample of an `[N, C, ..]` tensor within `num_groups` equal groups of channels, then applies the per-channel `weight` and `bias`.
    ///
    /// `group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor`, in every release.
    /// [`group_norm_with`](Self::group_norm_with) overrides `eps=1e-05`, `cudnn_enabled=True`.
    #[doc(alias("must_group_norm"))]
    #[inline]
    pub fn group_norm(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.group_norm_with(num_groups, weight, bias, identity)
    }

    /// Like [`group_norm`](Self::group_norm), but takes a closure that sets its options.
    #[doc(alias("must_group_norm_with"))]
    #[inline]
    pub fn group_norm_with(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(GroupNormOptions) -> GroupNormOptions,
    ) -> Result<Tensor> {
        let options = options(GroupNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::group_norm,
                (
                    self.raw(),
                    num_groups,
                    weight.optional().raw(),
                    bias.optional().raw(),
                    options.eps,
                    options.cudnn_enabled,
                ),
            )
        }
    }

    /// Runs a GRU over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    ///
    /// `gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`gru`](Self::gru).
    #[doc(alias("gru", "gru.data", "must_gru_packed"))]
    #[inline]
    pub fn gru_packed( // other overloads: gru
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gru_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
            )
        }
    }

    /// Runs a GRU over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`gru_packed`](Self::gru_packed).
    #[doc(alias("gru.input", "must_gru"))]
    #[inline]
    pub fn gru( // other overloads: gru_packed
        &self,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gru_input,
                (
                    self.raw(),
                    hx.raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
            )
        }
    }

    /// Advances a GRU one step from the state `hx`, giving the next state. The weights stack the reset, update and new gates, in that order.
    ///
    /// `gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`, in every release.
    /// [`gru_cell_with`](Self::gru_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[doc(alias("must_gru_cell"))]
    #[inline]
    pub fn gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Result<Tensor> {
        self.gru_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`gru_cell`](Self::gru_cell), but takes a closure that sets its options.
    #[doc(alias("must_gru_cell_with"))]
    #[inline]
    pub fn gru_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(GruCellOptions) -> GruCellOptions,
    ) -> Result<Tensor> {
        let options = options(GruCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::gru_cell,
                (
                    self.raw(),
                    hx.raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Normalizes each channel of each sample of an `[N, C, ..]` tensor, then applies `weight` and `bias`. With `use_input_stats` it uses the sample's statistics and updates any running ones in place; otherwise it uses the running ones.
    ///
    /// `instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`, in every release.
    #[doc(alias("must_instance_norm"))]
    #[inline]
    pub fn instance_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        use_input_stats: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Result<Tensor> {
        let _update = use_input_stats
            .then(|| writes::Update::new(
                [running_mean.optional(), running_var.optional()].into_iter().flatten(),
            ));
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::instance_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.optional().raw(),
                    running_var.optional().raw(),
                    use_input_stats,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
            )
        }
    }

    /// Normalizes to zero mean and unit variance over the trailing dimensions, which must equal `normalized_shape`, then applies `weight` and `bias` of that shape.
    ///
    /// `layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`, in every release.
    /// [`layer_norm_with`](Self::layer_norm_with) overrides `eps=1e-05`, `cudnn_enable=True`.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2., 3.])?;
    /// let y = x.layer_norm([3], None, None)?;
    /// let expected = Tensor::new([-1.2247f32, 0., 1.2247])?;
    /// assert!(y.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// ```
    #[doc(alias("must_layer_norm"))]
    #[inline]
    pub fn layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.layer_norm_with(normalized_shape, weight, bias, identity)
    }

    /// Like [`layer_norm`](Self::layer_norm), but takes a closure that sets its options.
    #[doc(alias("must_layer_norm_with"))]
    #[inline]
    pub fn layer_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(LayerNormOptions) -> LayerNormOptions,
    ) -> Result<Tensor> {
        let options = options(LayerNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::layer_norm,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    options.eps,
                    options.cudnn_enable,
                ),
            )
        }
    }

    /// Computes `self @ weight^T + bias` over the last dimension, with `weight` of shape `[out_features, in_features]`.
    ///
    /// `linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 1.]])?;
    /// let weight = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let bias = Tensor::new([10f32, 20.])?;
    /// let y = x.linear(&weight, &bias)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[13., 27.]]);
    /// ```
    #[doc(alias("must_linear"))]
    #[inline]
    pub fn linear(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linear, (self.raw(), weight.raw(), bias.optional().raw())) }
    }

    /// Computes `self @ weight^T + bias` over the last dimension, with `weight` of shape `[out_features, in_features]`. Writes to `out`.
    ///
    /// `linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linear", "linear.out", "must_linear_out"))]
    #[inline]
    pub fn linear_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linear_out,
                (self.raw(), weight.raw(), bias.optional().raw(), out.raw_mut()),
            )
        }
    }

    /// Runs an LSTM over packed sequences with `batch_sizes` rows at each step, from the states `hx = [h0, c0]`. It gives `(output, h_n, c_n)`, with the output packed alike.
    ///
    /// `lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`lstm`](Self::lstm).
    #[doc(alias("lstm", "lstm.data", "must_lstm_packed"))]
    #[inline]
    pub fn lstm_packed( // other overloads: lstm
        &self,
        batch_sizes: &Tensor,
        hx: impl IntoTensorList,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lstm_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.into_list()?.tensors().raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
            )
        }
    }

    /// Runs an LSTM over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the states `hx = [h0, c0]`, giving `(output, h_n, c_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`lstm_packed`](Self::lstm_packed).
    #[doc(alias("lstm.input", "must_lstm"))]
    #[inline]
    pub fn lstm( // other overloads: lstm_packed
        &self,
        hx: impl IntoTensorList,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lstm_input,
                (
                    self.raw(),
                    hx.into_list()?.tensors().raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
            )
        }
    }

    /// Advances an LSTM one step from the states `hx = [h, c]`, giving the next `(h, c)`. The weights stack the input, forget, cell and output gates, in that order.
    ///
    /// `lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`, in every release.
    /// [`lstm_cell_with`](Self::lstm_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[doc(alias("must_lstm_cell"))]
    #[inline]
    pub fn lstm_cell(
        &self,
        hx: impl IntoTensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        self.lstm_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`lstm_cell`](Self::lstm_cell), but takes a closure that sets its options.
    #[doc(alias("must_lstm_cell_with"))]
    #[inline]
    pub fn lstm_cell_with(
        &self,
        hx: impl IntoTensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(LstmCellOptions) -> LstmCellOptions,
    ) -> Result<(Tensor, Tensor)> {
        let options = options(LstmCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::lstm_cell,
                (
                    self.raw(),
                    hx.into_list()?.tensors().raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Applies `batch_norm`, giving `(output, mean, invstd)`. The last two are the batch's statistics and are meaningful only with `training`.
    ///
    /// `native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
    #[doc(alias("must_native_batch_norm"))]
    #[inline]
    pub fn native_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let _update = training
            .then(|| writes::Update::new(
                [running_mean.optional(), running_var.optional()].into_iter().flatten(),
            ));
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_batch_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.optional().raw(),
                    running_var.optional().raw(),
                    training,
                    momentum,
                    eps,
                ),
            )
        }
    }

    /// Applies `batch_norm`, giving `(output, mean, invstd)`. The last two are the batch's statistics and are meaningful only with `training`. Writes to `out`, `save_mean`, `save_invstd`.
    ///
    /// `native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    #[doc(
        alias("native_batch_norm", "native_batch_norm.out", "must_native_batch_norm_out")
    )]
    #[inline]
    pub fn native_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        out: &mut Tensor,
        save_mean: &mut Tensor,
        save_invstd: &mut Tensor,
    ) -> Result<()> {
        let _update = training
            .then(|| writes::Update::new(
                [running_mean.optional(), running_var.optional()].into_iter().flatten(),
            ));
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_batch_norm_out,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    running_mean.optional().raw(),
                    running_var.optional().raw(),
                    training,
                    momentum,
                    eps,
                    out.raw_mut(),
                    save_mean.raw_mut(),
                    save_invstd.raw_mut(),
                ),
            )
        }
    }

    /// Applies dropout with probability `p`, giving the result and a bool mask of the kept elements. An absent `train` counts as true.
    ///
    /// `native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`, in every release.
    #[doc(alias("must_native_dropout"))]
    #[inline]
    pub fn native_dropout(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::native_dropout, (self.raw(), p, train.into().raw())) }
    }

    /// Applies dropout with probability `p`, giving the result and a bool mask of the kept elements. An absent `train` counts as true. Writes to `out0`, `out1`.
    ///
    /// `native_dropout.out(Tensor input, float p, bool? train, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`, in every release.
    #[doc(alias("native_dropout", "native_dropout.out", "must_native_dropout_out"))]
    #[inline]
    pub fn native_dropout_out(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_dropout_out,
                (self.raw(), p, train.into().raw(), out0.raw_mut(), out1.raw_mut()),
            )
        }
    }

    /// Applies `group_norm` to `n` samples of `c` channels, giving `(output, mean, rstd)`. The statistics have shape `[n, group]`.
    ///
    /// `native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
    #[doc(alias("must_native_group_norm"))]
    #[inline]
    pub fn native_group_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_group_norm,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                ),
            )
        }
    }

    /// Applies `group_norm` to `n` samples of `c` channels, giving `(output, mean, rstd)`. The statistics have shape `[n, group]`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `native_group_norm.out(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    #[doc(
        alias("native_group_norm", "native_group_norm.out", "must_native_group_norm_out")
    )]
    #[inline]
    pub fn native_group_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_group_norm_out,
                (
                    self.raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Applies `layer_norm`, giving `(output, mean, rstd)`, where `rstd` is `1 / sqrt(variance + eps)`.
    ///
    /// `native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)`, in every release.
    #[doc(alias("must_native_layer_norm"))]
    #[inline]
    pub fn native_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_layer_norm,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    eps,
                ),
            )
        }
    }

    /// Applies `layer_norm`, giving `(output, mean, rstd)`, where `rstd` is `1 / sqrt(variance + eps)`. Writes to `out0`, `out1`, `out2`.
    ///
    /// `native_layer_norm.out(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`, in every release.
    #[doc(
        alias("native_layer_norm", "native_layer_norm.out", "must_native_layer_norm_out")
    )]
    #[inline]
    pub fn native_layer_norm_out(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::native_layer_norm_out,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    bias.optional().raw(),
                    eps,
                    out0.raw_mut(),
                    out1.raw_mut(),
                    out2.raw_mut(),
                ),
            )
        }
    }

    /// Divides by `sqrt(mean(x^2) + eps)` over the trailing dimensions `normalized_shape`, then multiplies by `weight`. An absent `eps` means the machine epsilon of the dtype used to compute.
    ///
    /// `rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`, in every release.
    /// [`rms_norm_with`](Self::rms_norm_with) overrides `eps=None`.
    #[doc(alias("must_rms_norm"))]
    #[inline]
    pub fn rms_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
    ) -> Result<Tensor> {
        self.rms_norm_with(normalized_shape, weight, identity)
    }

    /// Like [`rms_norm`](Self::rms_norm), but takes a closure that sets its options.
    #[doc(alias("must_rms_norm_with"))]
    #[inline]
    pub fn rms_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        options: impl FnOnce(RmsNormOptions) -> RmsNormOptions,
    ) -> Result<Tensor> {
        let options = options(RmsNormOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rms_norm,
                (
                    self.raw(),
                    normalized_shape.ints().raw(),
                    weight.optional().raw(),
                    options.eps.raw(),
                ),
            )
        }
    }

    /// Runs a plain RNN with ReLU over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    ///
    /// `rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`rnn_relu`](Self::rnn_relu).
    #[doc(alias("rnn_relu", "rnn_relu.data", "must_rnn_relu_packed"))]
    #[inline]
    pub fn rnn_relu_packed( // other overloads: rnn_relu
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_relu_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
            )
        }
    }

    /// Runs a plain RNN with ReLU over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`rnn_relu_packed`](Self::rnn_relu_packed).
    #[doc(alias("rnn_relu.input", "must_rnn_relu"))]
    #[inline]
    pub fn rnn_relu( // other overloads: rnn_relu_packed
        &self,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_relu_input,
                (
                    self.raw(),
                    hx.raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
            )
        }
    }

    /// Advances a plain RNN one step, computing `relu(self @ w_ih^T + b_ih + hx @ w_hh^T + b_hh)`.
    ///
    /// `rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`, in every release.
    /// [`rnn_relu_cell_with`](Self::rnn_relu_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[doc(alias("must_rnn_relu_cell"))]
    #[inline]
    pub fn rnn_relu_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Result<Tensor> {
        self.rnn_relu_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`rnn_relu_cell`](Self::rnn_relu_cell), but takes a closure that sets its options.
    #[doc(alias("must_rnn_relu_cell_with"))]
    #[inline]
    pub fn rnn_relu_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(RnnReluCellOptions) -> RnnReluCellOptions,
    ) -> Result<Tensor> {
        let options = options(RnnReluCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_relu_cell,
                (
                    self.raw(),
                    hx.raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Runs a plain RNN with tanh over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    ///
    /// `rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`rnn_tanh`](Self::rnn_tanh).
    #[doc(alias("rnn_tanh", "rnn_tanh.data", "must_rnn_tanh_packed"))]
    #[inline]
    pub fn rnn_tanh_packed( // other overloads: rnn_tanh
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_tanh_data,
                (
                    self.raw(),
                    batch_sizes.raw(),
                    hx.raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
            )
        }
    }

    /// Runs a plain RNN with tanh over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    ///
    /// `rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`, in every release.
    ///
    /// Other overloads: [`rnn_tanh_packed`](Self::rnn_tanh_packed).
    #[doc(alias("rnn_tanh.input", "must_rnn_tanh"))]
    #[inline]
    pub fn rnn_tanh( // other overloads: rnn_tanh_packed
        &self,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> Result<(Tensor, Tensor)> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_tanh_input,
                (
                    self.raw(),
                    hx.raw(),
                    params.into_list()?.tensors().raw(),
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
            )
        }
    }

    /// Advances a plain RNN one step, computing `tanh(self @ w_ih^T + b_ih + hx @ w_hh^T + b_hh)`.
    ///
    /// `rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`, in every release.
    /// [`rnn_tanh_cell_with`](Self::rnn_tanh_cell_with) overrides `b_ih=None`, `b_hh=None`.
    #[doc(alias("must_rnn_tanh_cell"))]
    #[inline]
    pub fn rnn_tanh_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Result<Tensor> {
        self.rnn_tanh_cell_with(hx, w_ih, w_hh, identity)
    }

    /// Like [`rnn_tanh_cell`](Self::rnn_tanh_cell), but takes a closure that sets its options.
    #[doc(alias("must_rnn_tanh_cell_with"))]
    #[inline]
    pub fn rnn_tanh_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(RnnTanhCellOptions) -> RnnTanhCellOptions,
    ) -> Result<Tensor> {
        let options = options(RnnTanhCellOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::rnn_tanh_cell,
                (
                    self.raw(),
                    hx.raw(),
                    w_ih.raw(),
                    w_hh.raw(),
                    options.b_ih.raw(),
                    options.b_hh.raw(),
                ),
            )
        }
    }

    /// Computes `softmax(self @ key^T * scale + attn_mask) @ value` for queries `[.., L, E]`, with `scale` defaulting to `1 / sqrt(E)`. A boolean mask is true where attention is allowed, which is the opposite of `nn::functional::attention` and `MultiheadAttention`. `dropout_p` always applies, so leave it at 0 for inference.
    ///
    /// `scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor`, in every release.
    /// [`scaled_dot_product_attention_with`](Self::scaled_dot_product_attention_with) overrides `attn_mask=None`, `dropout_p=0.0`, `is_causal=False`, `scale=None`, `enable_gqa=False`.
    ///
    /// ```
    /// let x = Tensor::new([[1f32]])?;
    /// let key = Tensor::new([[1f32], [1.]])?;
    /// let value = Tensor::new([[10f32], [20.]])?;
    /// let attn_mask = Tensor::new([[false, true]])?;
    /// let y = x.scaled_dot_product_attention_with(&key, &value, |o| o.attn_mask(&attn_mask))?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[20.]]);
    /// ```
    #[doc(alias("must_scaled_dot_product_attention"))]
    #[inline]
    pub fn scaled_dot_product_attention(
        &self,
        key: &Tensor,
        value: &Tensor,
    ) -> Result<Tensor> {
        self.scaled_dot_product_attention_with(key, value, identity)
    }

    /// Like [`scaled_dot_product_attention`](Self::scaled_dot_product_attention), but takes a closure that sets its options.
    #[doc(alias("must_scaled_dot_product_attention_with"))]
    #[inline]
    pub fn scaled_dot_product_attention_with(
        &self,
        key: &Tensor,
        value: &Tensor,
        options: impl FnOnce(
            ScaledDotProductAttentionOptions,
        ) -> ScaledDotProductAttentionOptions,
    ) -> Result<Tensor> {
        let options = options(ScaledDotProductAttentionOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::scaled_dot_product_attention,
                (
                    self.raw(),
                    key.raw(),
                    value.raw(),
                    options.attn_mask.raw(),
                    options.dropout_p,
                    options.is_causal,
                    options.scale.raw(),
                    options.enable_gqa,
                ),
            )
        }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `alpha_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alpha_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.alpha_dropout(p, train))
    }

    /// Like `alpha_dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_alpha_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.alpha_dropout_(p, train))
    }

    /// Like `batch_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Tensor {
        must(
            self
                .batch_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
        )
    }

    /// Like `bilinear`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bilinear(&self, input2: &Tensor, weight: &Tensor) -> Tensor {
        must(self.bilinear(input2, weight))
    }

    /// Like `bilinear_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bilinear_with(
        &self,
        input2: &Tensor,
        weight: &Tensor,
        options: impl FnOnce(BilinearOptions) -> BilinearOptions,
    ) -> Tensor {
        must(self.bilinear_with(input2, weight, options))
    }

    /// Like `dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.dropout(p, train))
    }

    /// Like `dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.dropout_(p, train))
    }

    /// Like `embedding`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding(&self, indices: &Tensor) -> Tensor {
        must(self.embedding(indices))
    }

    /// Like `embedding_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_with(
        &self,
        indices: &Tensor,
        options: impl FnOnce(EmbeddingOptions) -> EmbeddingOptions,
    ) -> Tensor {
        must(self.embedding_with(indices, options))
    }

    /// Like `embedding_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_out(&self, indices: &Tensor, out: &mut Tensor) {
        must(self.embedding_out(indices, out))
    }

    /// Like `embedding_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_out_with(
        &self,
        indices: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(EmbeddingOutOptions) -> EmbeddingOutOptions,
    ) {
        must(self.embedding_out_with(indices, out, options))
    }

    /// Like `embedding_bag`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag( // other overloads: embedding_bag_padding_idx
        &self,
        indices: &Tensor,
        offsets: &Tensor,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.embedding_bag(indices, offsets))
    }

    /// Like `embedding_bag_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag_with( // other overloads: embedding_bag_padding_idx
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        options: impl FnOnce(EmbeddingBagOptions) -> EmbeddingBagOptions,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(self.embedding_bag_with(indices, offsets, options))
    }

    /// Like `embedding_bag_padding_idx`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_bag_padding_idx( // other overloads: embedding_bag
        &self,
        indices: &Tensor,
        offsets: &Tensor,
        scale_grad_by_freq: bool,
        mode: EmbeddingBagMode,
        sparse: bool,
        per_sample_weights: impl OptionalRef<Tensor>,
        include_last_offset: bool,
        padding_idx: impl Into<Option<i64>>,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        must(
            self
                .embedding_bag_padding_idx(
                    indices,
                    offsets,
                    scale_grad_by_freq,
                    mode,
                    sparse,
                    per_sample_weights,
                    include_last_offset,
                    padding_idx,
                ),
        )
    }

    /// Like `embedding_renorm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_embedding_renorm_(
        &mut self,
        indices: &Tensor,
        max_norm: f64,
        norm_type: f64,
    ) -> &mut Self {
        must(self.embedding_renorm_(indices, max_norm, norm_type))
    }

    /// Like `feature_alpha_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_alpha_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.feature_alpha_dropout(p, train))
    }

    /// Like `feature_alpha_dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_alpha_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.feature_alpha_dropout_(p, train))
    }

    /// Like `feature_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_dropout(&self, p: f64, train: bool) -> Tensor {
        must(self.feature_dropout(p, train))
    }

    /// Like `feature_dropout_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_feature_dropout_(&mut self, p: f64, train: bool) -> &mut Self {
        must(self.feature_dropout_(p, train))
    }

    /// Like `group_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_group_norm(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.group_norm(num_groups, weight, bias))
    }

    /// Like `group_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_group_norm_with(
        &self,
        num_groups: i64,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(GroupNormOptions) -> GroupNormOptions,
    ) -> Tensor {
        must(self.group_norm_with(num_groups, weight, bias, options))
    }

    /// Like `gru_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_packed( // other overloads: gru
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .gru_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Like `gru`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru( // other overloads: gru_packed
        &self,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .gru(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Like `gru_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Tensor {
        must(self.gru_cell(hx, w_ih, w_hh))
    }

    /// Like `gru_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_gru_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(GruCellOptions) -> GruCellOptions,
    ) -> Tensor {
        must(self.gru_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `instance_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_instance_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        use_input_stats: bool,
        momentum: f64,
        eps: f64,
        cudnn_enabled: bool,
    ) -> Tensor {
        must(
            self
                .instance_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    use_input_stats,
                    momentum,
                    eps,
                    cudnn_enabled,
                ),
        )
    }

    /// Like `layer_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.layer_norm(normalized_shape, weight, bias))
    }

    /// Like `layer_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_layer_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        options: impl FnOnce(LayerNormOptions) -> LayerNormOptions,
    ) -> Tensor {
        must(self.layer_norm_with(normalized_shape, weight, bias, options))
    }

    /// Like `linear`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linear(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.linear(weight, bias))
    }

    /// Like `linear_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linear_out(
        &self,
        weight: &Tensor,
        bias: impl OptionalRef<Tensor>,
        out: &mut Tensor,
    ) {
        must(self.linear_out(weight, bias, out))
    }

    /// Like `lstm_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_packed( // other overloads: lstm
        &self,
        batch_sizes: &Tensor,
        hx: impl IntoTensorList,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .lstm_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Like `lstm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm( // other overloads: lstm_packed
        &self,
        hx: impl IntoTensorList,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .lstm(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Like `lstm_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_cell(
        &self,
        hx: impl IntoTensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> (Tensor, Tensor) {
        must(self.lstm_cell(hx, w_ih, w_hh))
    }

    /// Like `lstm_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_lstm_cell_with(
        &self,
        hx: impl IntoTensorList,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(LstmCellOptions) -> LstmCellOptions,
    ) -> (Tensor, Tensor) {
        must(self.lstm_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `native_batch_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_batch_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(
            self
                .native_batch_norm(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                ),
        )
    }

    /// Like `native_batch_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_batch_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        running_mean: impl OptionalTensorMut,
        running_var: impl OptionalTensorMut,
        training: bool,
        momentum: f64,
        eps: f64,
        out: &mut Tensor,
        save_mean: &mut Tensor,
        save_invstd: &mut Tensor,
    ) {
        must(
            self
                .native_batch_norm_out(
                    weight,
                    bias,
                    running_mean,
                    running_var,
                    training,
                    momentum,
                    eps,
                    out,
                    save_mean,
                    save_invstd,
                ),
        )
    }

    /// Like `native_dropout`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_dropout(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
    ) -> (Tensor, Tensor) {
        must(self.native_dropout(p, train))
    }

    /// Like `native_dropout_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_dropout_out(
        &self,
        p: f64,
        train: impl Into<Option<bool>>,
        out0: &mut Tensor,
        out1: &mut Tensor,
    ) {
        must(self.native_dropout_out(p, train, out0, out1))
    }

    /// Like `native_group_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_group_norm(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.native_group_norm(weight, bias, n, c, hx_w, group, eps))
    }

    /// Like `native_group_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_group_norm_out(
        &self,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        n: i64,
        c: i64,
        hx_w: i64,
        group: i64,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(
            self
                .native_group_norm_out(
                    weight,
                    bias,
                    n,
                    c,
                    hx_w,
                    group,
                    eps,
                    out0,
                    out1,
                    out2,
                ),
        )
    }

    /// Like `native_layer_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_layer_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
    ) -> (Tensor, Tensor, Tensor) {
        must(self.native_layer_norm(normalized_shape, weight, bias, eps))
    }

    /// Like `native_layer_norm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_native_layer_norm_out(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        bias: impl OptionalRef<Tensor>,
        eps: f64,
        out0: &mut Tensor,
        out1: &mut Tensor,
        out2: &mut Tensor,
    ) {
        must(
            self
                .native_layer_norm_out(
                    normalized_shape,
                    weight,
                    bias,
                    eps,
                    out0,
                    out1,
                    out2,
                ),
        )
    }

    /// Like `rms_norm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rms_norm(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
    ) -> Tensor {
        must(self.rms_norm(normalized_shape, weight))
    }

    /// Like `rms_norm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rms_norm_with(
        &self,
        normalized_shape: impl IntList,
        weight: impl OptionalRef<Tensor>,
        options: impl FnOnce(RmsNormOptions) -> RmsNormOptions,
    ) -> Tensor {
        must(self.rms_norm_with(normalized_shape, weight, options))
    }

    /// Like `rnn_relu_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_packed( // other overloads: rnn_relu
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_relu_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Like `rnn_relu`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu( // other overloads: rnn_relu_packed
        &self,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_relu(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Like `rnn_relu_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Tensor {
        must(self.rnn_relu_cell(hx, w_ih, w_hh))
    }

    /// Like `rnn_relu_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_relu_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(RnnReluCellOptions) -> RnnReluCellOptions,
    ) -> Tensor {
        must(self.rnn_relu_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `rnn_tanh_packed`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_packed( // other overloads: rnn_tanh
        &self,
        batch_sizes: &Tensor,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_tanh_packed(
                    batch_sizes,
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                ),
        )
    }

    /// Like `rnn_tanh`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh( // other overloads: rnn_tanh_packed
        &self,
        hx: &Tensor,
        params: impl IntoTensorList,
        has_biases: bool,
        num_layers: i64,
        dropout: f64,
        train: bool,
        bidirectional: bool,
        batch_first: bool,
    ) -> (Tensor, Tensor) {
        must(
            self
                .rnn_tanh(
                    hx,
                    params,
                    has_biases,
                    num_layers,
                    dropout,
                    train,
                    bidirectional,
                    batch_first,
                ),
        )
    }

    /// Like `rnn_tanh_cell`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_cell(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
    ) -> Tensor {
        must(self.rnn_tanh_cell(hx, w_ih, w_hh))
    }

    /// Like `rnn_tanh_cell_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_rnn_tanh_cell_with(
        &self,
        hx: &Tensor,
        w_ih: &Tensor,
        w_hh: &Tensor,
        options: impl FnOnce(RnnTanhCellOptions) -> RnnTanhCellOptions,
    ) -> Tensor {
        must(self.rnn_tanh_cell_with(hx, w_ih, w_hh, options))
    }

    /// Like `scaled_dot_product_attention`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scaled_dot_product_attention(
        &self,
        key: &Tensor,
        value: &Tensor,
    ) -> Tensor {
        must(self.scaled_dot_product_attention(key, value))
    }

    /// Like `scaled_dot_product_attention_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_scaled_dot_product_attention_with(
        &self,
        key: &Tensor,
        value: &Tensor,
        options: impl FnOnce(
            ScaledDotProductAttentionOptions,
        ) -> ScaledDotProductAttentionOptions,
    ) -> Tensor {
        must(self.scaled_dot_product_attention_with(key, value, options))
    }
}

/// The options of [`Tensor::bilinear_with`].
#[must_use]
#[non_exhaustive]
pub struct BilinearOptions {
    pub(crate) bias: Option<Tensor>,
}

impl Default for BilinearOptions {
    #[inline]
    fn default() -> Self {
        Self { bias: None }
    }
}

impl BilinearOptions {
    /// Sets `bias`, which is `None` by default.
    #[inline]
    pub fn bias(mut self, bias: impl OptionalRef<Tensor>) -> Self {
        self.bias = bias.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::embedding_with`].
#[must_use]
#[non_exhaustive]
pub struct EmbeddingOptions {
    pub(crate) padding_idx: i64,
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) sparse: bool,
}

impl Default for EmbeddingOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding_idx: -1,
            scale_grad_by_freq: false,
            sparse: false,
        }
    }
}

impl EmbeddingOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }

    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }
}

/// The options of [`Tensor::embedding_out_with`].
#[must_use]
#[non_exhaustive]
pub struct EmbeddingOutOptions {
    pub(crate) padding_idx: i64,
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) sparse: bool,
}

impl Default for EmbeddingOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            padding_idx: -1,
            scale_grad_by_freq: false,
            sparse: false,
        }
    }
}

impl EmbeddingOutOptions {
    /// Sets `padding_idx`, which is `-1` by default.
    #[inline]
    pub fn padding_idx(mut self, padding_idx: i64) -> Self {
        self.padding_idx = padding_idx;
        self
    }

    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }
}

/// The options of [`Tensor::embedding_bag_with`].
#[must_use]
#[non_exhaustive]
pub struct EmbeddingBagOptions {
    pub(crate) scale_grad_by_freq: bool,
    pub(crate) mode: EmbeddingBagMode,
    pub(crate) sparse: bool,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
}

impl Default for EmbeddingBagOptions {
    #[inline]
    fn default() -> Self {
        Self {
            scale_grad_by_freq: false,
            mode: EmbeddingBagMode::Sum,
            sparse: false,
            per_sample_weights: None,
            include_last_offset: false,
        }
    }
}

impl EmbeddingBagOptions {
    /// Sets `scale_grad_by_freq`, which is `False` by default.
    #[inline]
    pub fn scale_grad_by_freq(mut self, scale_grad_by_freq: bool) -> Self {
        self.scale_grad_by_freq = scale_grad_by_freq;
        self
    }

    /// Sets `mode`, which is `0` by default.
    #[inline]
    pub fn mode(mut self, mode: EmbeddingBagMode) -> Self {
        self.mode = mode;
        self
    }

    /// Sets `sparse`, which is `False` by default.
    #[inline]
    pub fn sparse(mut self, sparse: bool) -> Self {
        self.sparse = sparse;
        self
    }

    /// Sets `per_sample_weights`, which is `None` by default.
    #[inline]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalRef<Tensor>,
    ) -> Self {
        self.per_sample_weights = per_sample_weights
            .optional()
            .map(Tensor::shallow_clone);
        self
    }

    /// Sets `include_last_offset`, which is `False` by default.
    #[inline]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }
}

/// The options of [`Tensor::group_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct GroupNormOptions {
    pub(crate) eps: f64,
    pub(crate) cudnn_enabled: bool,
}

impl Default for GroupNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            eps: 1e-5,
            cudnn_enabled: true,
        }
    }
}

impl GroupNormOptions {
    /// Sets `eps`, which is `1e-05` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `cudnn_enabled`, which is `True` by default.
    #[inline]
    pub fn cudnn_enabled(mut self, cudnn_enabled: bool) -> Self {
        self.cudnn_enabled = cudnn_enabled;
        self
    }
}

/// The options of [`Tensor::gru_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct GruCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for GruCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl GruCellOptions {
    /// Sets `b_ih`, which is `None` by default.
    #[inline]
    pub fn b_ih(mut self, b_ih: impl OptionalRef<Tensor>) -> Self {
        self.b_ih = b_ih.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `b_hh`, which is `None` by default.
    #[inline]
    pub fn b_hh(mut self, b_hh: impl OptionalRef<Tensor>) -> Self {
        self.b_hh = b_hh.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::layer_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct LayerNormOptions {
    pub(crate) eps: f64,
    pub(crate) cudnn_enable: bool,
}

impl Default for LayerNormOptions {
    #[inline]
    fn default() -> Self {
        Self {
            eps: 1e-5,
            cudnn_enable: true,
        }
    }
}

impl LayerNormOptions {
    /// Sets `eps`, which is `1e-05` by default.
    #[inline]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }

    /// Sets `cudnn_enable`, which is `True` by default.
    #[inline]
    pub fn cudnn_enable(mut self, cudnn_enable: bool) -> Self {
        self.cudnn_enable = cudnn_enable;
        self
    }
}

/// The options of [`Tensor::lstm_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct LstmCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for LstmCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl LstmCellOptions {
    /// Sets `b_ih`, which is `None` by default.
    #[inline]
    pub fn b_ih(mut self, b_ih: impl OptionalRef<Tensor>) -> Self {
        self.b_ih = b_ih.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `b_hh`, which is `None` by default.
    #[inline]
    pub fn b_hh(mut self, b_hh: impl OptionalRef<Tensor>) -> Self {
        self.b_hh = b_hh.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rms_norm_with`].
#[must_use]
#[non_exhaustive]
pub struct RmsNormOptions {
    pub(crate) eps: Option<f64>,
}

impl Default for RmsNormOptions {
    #[inline]
    fn default() -> Self {
        Self { eps: None }
    }
}

impl RmsNormOptions {
    /// Sets `eps`, which is `None` by default.
    #[inline]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// The options of [`Tensor::rnn_relu_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct RnnReluCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for RnnReluCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl RnnReluCellOptions {
    /// Sets `b_ih`, which is `None` by default.
    #[inline]
    pub fn b_ih(mut self, b_ih: impl OptionalRef<Tensor>) -> Self {
        self.b_ih = b_ih.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `b_hh`, which is `None` by default.
    #[inline]
    pub fn b_hh(mut self, b_hh: impl OptionalRef<Tensor>) -> Self {
        self.b_hh = b_hh.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::rnn_tanh_cell_with`].
#[must_use]
#[non_exhaustive]
pub struct RnnTanhCellOptions {
    pub(crate) b_ih: Option<Tensor>,
    pub(crate) b_hh: Option<Tensor>,
}

impl Default for RnnTanhCellOptions {
    #[inline]
    fn default() -> Self {
        Self { b_ih: None, b_hh: None }
    }
}

impl RnnTanhCellOptions {
    /// Sets `b_ih`, which is `None` by default.
    #[inline]
    pub fn b_ih(mut self, b_ih: impl OptionalRef<Tensor>) -> Self {
        self.b_ih = b_ih.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `b_hh`, which is `None` by default.
    #[inline]
    pub fn b_hh(mut self, b_hh: impl OptionalRef<Tensor>) -> Self {
        self.b_hh = b_hh.optional().map(Tensor::shallow_clone);
        self
    }
}

/// The options of [`Tensor::scaled_dot_product_attention_with`].
#[must_use]
#[non_exhaustive]
pub struct ScaledDotProductAttentionOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
}

impl Default for ScaledDotProductAttentionOptions {
    #[inline]
    fn default() -> Self {
        Self {
            attn_mask: None,
            dropout_p: 0.0,
            is_causal: false,
            scale: None,
            enable_gqa: false,
        }
    }
}

impl ScaledDotProductAttentionOptions {
    /// Sets `attn_mask`, which is `None` by default.
    #[inline]
    pub fn attn_mask(mut self, attn_mask: impl OptionalRef<Tensor>) -> Self {
        self.attn_mask = attn_mask.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `dropout_p`, which is `0.0` by default.
    #[inline]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }

    /// Sets `is_causal`, which is `False` by default.
    #[inline]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }

    /// Sets `scale`, which is `None` by default.
    #[inline]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }

    /// Sets `enable_gqa`, which is `False` by default.
    #[inline]
    pub fn enable_gqa(mut self, enable_gqa: bool) -> Self {
        self.enable_gqa = enable_gqa;
        self
    }
}
