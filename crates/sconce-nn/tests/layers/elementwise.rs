//! Linear maps, activations, dropout, embeddings, containers and the helper functions.

use sconce_core::{DType, EmbeddingBagMode, GeluApproximation, Result, Tensor};
use sconce_nn::nn::init::{FanMode, Nonlinearity};
use sconce_nn::nn::utils::*;
use sconce_nn::nn::*;

use crate::harness::Cases;

/// A linear layer whose weight `fill` has drawn again.
fn refilled(inputs: i64, fill: impl FnOnce(&mut Tensor) -> Result<()>) -> Result<Linear> {
    let mut layer = Linear::new(inputs, 5)?;
    fill(&mut layer.weight)?;
    Ok(layer)
}

/// The gradients of one pass after `clip`, with what that returns.
fn clipped(
    m: &Linear,
    x: &Tensor,
    clip: fn(&[Tensor]) -> Result<Tensor>,
) -> Result<(Tensor, Tensor)> {
    m.forward(x)?.square()?.sum()?.backward()?;
    Ok((clip(&m.parameters())?, m.forward(x)?))
}

pub fn add(cases: &mut Cases) {
    cases! { cases;
        "Identity()", "r(2, 3)", Identity::new();
        "Linear(3, 4)", "r(2, 5, 3)", Linear::new(3, 4);
        "Linear(3, 4, bias=False, dtype=float64)", "leaf(randn(3).double())", Linear::new_with(3, 4, |o| o.bias(false).dtype(DType::F64));
        "Linear(0, 2)", "r(3, 0)", Linear::new(0, 2);
        "Bilinear(2, 3, 4)", "r(5, 2), r(5, 3)", Bilinear::new(2, 3, 4), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "Bilinear(2, 3, 4, bias=False)", "r(5, 2), r(5, 3)", Bilinear::new_with(2, 3, 4, |o| o.bias(false)), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "Flatten()", "r(2, 3, 4)", Flatten::new();
        "Flatten(0, 1)", "r(2, 3, 4)", Flatten::new_with(|o| o.start_dim(0).end_dim(1));

        "Sequential(nn.Linear(3, 4), nn.BatchNorm1d(4), nn.Dropout(), nn.Linear(4, 2))", "r(5, 3)",
            Ok(Sequential::new().append(Linear::new(3, 4)?).append(BatchNorm1d::new(4)?).append(Dropout::new()?).append(Linear::new(4, 2)?));
        "ModuleList([nn.Linear(3, 3), nn.Linear(3, 2)])", "r(5, 3)", Ok::<ModuleList<_>, _>(vec![Linear::new(3, 3)?, Linear::new(3, 2)?]),
            "m[1](m[0](x[0]))", |m, x| m[1].forward(&m[0].forward(&x[0])?);
        "ParameterList([randn(3), randn(3)])", "r(3)", (0..2).map(|_| Parameter::new(Tensor::randn([3])?)).collect::<Result<ParameterList>>(),
            "x[0] * m[0] + m[1]", |m, x| x[0].mul(&m[0])?.add(&m[1]);

        "ReLU()", "r(9)", ReLU::new();
        "LeakyReLU()", "r(9)", LeakyReLU::new();
        "LeakyReLU(0.3)", "r(9)", LeakyReLU::new_with(|o| o.negative_slope(0.3));
        "PReLU()", "r(9)", PReLU::new();
        "PReLU(3, 0.1)", "r(4, 3, 2)", PReLU::new_with(|o| o.num_parameters(3).init(0.1));
        "GELU()", "r(30)", GELU::new();
        "GELU('tanh')", "r(30)", GELU::new_with(|o| o.approximate(GeluApproximation::Tanh));
        "SiLU()", "r(9)", SiLU::new();
        "Sigmoid()", "r(9)", Sigmoid::new();
        "LogSigmoid()", "r(9)", LogSigmoid::new();
        "Tanh()", "r(9)", Tanh::new();
        "Softplus()", "r(9)", Softplus::new();
        "Softplus(2, 1)", "r(30)", Softplus::new_with(|o| o.beta(2.).threshold(1.));
        "Softsign()", "r(9)", Softsign::new();
        "Tanhshrink()", "r(9)", Tanhshrink::new();
        "Hardshrink()", "r(30)", Hardshrink::new();
        "Hardshrink(1.0)", "r(30)", Hardshrink::new_with(|o| o.lambd(1.));
        "Softshrink()", "r(30)", Softshrink::new();
        "Softshrink(0.2)", "r(30)", Softshrink::new_with(|o| o.lambd(0.2));
        "Softmax(0)", "r(3, 4)", Softmax::new(0);
        "Softmin(-1)", "r(3, 4)", Softmin::new(-1);
        "LogSoftmax(1)", "r(2, 3, 4)", LogSoftmax::new(1);
        "Softmax2d()", "r(2, 3, 4, 2)", Softmax2d::new();
        "Softmax2d()", "r(3, 4, 2)", Softmax2d::new();

        "Dropout()", "r(4, 9)", Dropout::new();
        "Dropout(0.2)", "r(4, 9)", Dropout::new_with(|o| o.p(0.2));
        "Dropout2d()", "r(3, 6, 2, 2)", Dropout2d::new();
        "Dropout2d(0.2)", "r(3, 6, 2)", Dropout2d::new_with(|o| o.p(0.2));
        "Dropout3d()", "r(3, 6, 2, 2, 2)", Dropout3d::new();
        "Dropout3d(0.3)", "r(9, 2, 2, 2)", Dropout3d::new_with(|o| o.p(0.3));
        "AlphaDropout()", "r(4, 9)", AlphaDropout::new();
        "AlphaDropout(0.2)", "r(4, 9)", AlphaDropout::new_with(|o| o.p(0.2));
        "FeatureAlphaDropout()", "r(3, 6, 2, 2)", FeatureAlphaDropout::new();
        "FeatureAlphaDropout(0.2)", "r(3, 6, 2, 2)", FeatureAlphaDropout::new_with(|o| o.p(0.2));

        "Embedding(6, 3)", "randint(6, (2, 4))", Embedding::new(6, 3);
        "Embedding(4, 3, padding_idx=-1, max_norm=0.8, norm_type=1, scale_grad_by_freq=True)", "randint(4, (2, 6))",
            Embedding::new_with(4, 3, |o| o.padding_idx(-1).max_norm(0.8).norm_type(1.).scale_grad_by_freq(true));
        "Embedding(6, 3, sparse=True)", "randint(6, (5,))", Embedding::new_with(6, 3, |o| o.sparse(true));
        "EmbeddingBag(6, 3)", "randint(6, (2, 4))", EmbeddingBag::new(6, 3);
        "EmbeddingBag(4, 3, mode='max', padding_idx=1, max_norm=1.0)", "randint(4, (3, 4))",
            EmbeddingBag::new_with(4, 3, |o| o.mode(EmbeddingBagMode::Max).padding_idx(1).max_norm(1.));
        "EmbeddingBag(6, 3, mode='sum', include_last_offset=True)", "randint(6, (5,)), tensor([0, 2, 2, 5]), r(5)",
            EmbeddingBag::new_with(6, 3, |o| o.mode(EmbeddingBagMode::Sum).include_last_offset(true)),
            "m(*x)", |m, x| m.forward_with(&x[0], |o| o.offsets(&x[1]).per_sample_weights(&x[2]));

        "Identity()", "r(2, 3, 4)", Identity::new(), "F.normalize(x[0])", |_, x| functional::normalize(&x[0]);
        "Identity()", "r(2, 3)", Identity::new(), "F.normalize(x[0], 1, 0, 1.5)", |_, x| functional::normalize_with(&x[0], |o| o.p(1.).dim(0).eps(1.5));
        "Identity()", "r(2, 4, 3), r(2, 4, 3), r(2, 4, 5)", Identity::new(), "F.scaled_dot_product_attention(*x, is_causal=True, scale=0.3)",
            |_, x| Ok(functional::attention_with(&x[0], &x[1], &x[2], |o| o.mask(&functional::causal_mask(4).unwrap().must_to(x[0].device())).scale(0.3))?.0);

        "Linear(3, 5).apply(lambda m: nn.init.xavier_uniform_(m.weight, nn.init.calculate_gain('tanh')))", "r(3)",
            refilled(3, |w| init::xavier_uniform_(w, init::calculate_gain(Nonlinearity::Tanh)));
        "Linear(3, 5).apply(lambda m: nn.init.xavier_normal_(m.weight, nn.init.calculate_gain('selu')))", "r(3)",
            refilled(3, |w| init::xavier_normal_(w, init::calculate_gain(Nonlinearity::Selu)));
        "Linear(3, 5).apply(lambda m: nn.init.kaiming_uniform_(m.weight))", "r(3)", refilled(3, |w| init::kaiming_uniform_(w, FanMode::FanIn, Nonlinearity::Relu));
        "Linear(3, 5).apply(lambda m: nn.init.kaiming_normal_(m.weight, 0.2, 'fan_out'))", "r(3)",
            refilled(3, |w| init::kaiming_normal_(w, FanMode::FanOut, Nonlinearity::LeakyRelu(0.2)));
        "Linear(3, 5).apply(lambda m: nn.init.orthogonal_(m.weight, 2))", "r(3)", refilled(3, |w| init::orthogonal_(w, 2.));
        "Linear(8, 5).apply(lambda m: nn.init.orthogonal_(m.weight))", "r(8)", refilled(8, |w| init::orthogonal_(w, 1.));
        "Linear(3, 5).apply(lambda m: nn.init.eye_(m.weight))", "r(3)", refilled(3, init::eye_);
        "Linear(3, 5).apply(lambda m: nn.init.ones_(m.weight))", "r(3)", refilled(3, init::ones_);

        "Linear(3, 4)", "r(5, 3)", Linear::new(3, 4), "m(x[0]).square().sum().backward(), nn.utils.clip_grad_norm_(m.parameters(), 0.5), m(x[0])",
            |m, x| clipped(m, &x[0], |p| clip_grad_norm_(p, 0.5));
        "Linear(3, 4)", "r(5, 3)", Linear::new(3, 4), "m(x[0]).square().sum().backward(), nn.utils.clip_grad_norm_(m.parameters(), 99, inf), m(x[0])",
            |m, x| clipped(m, &x[0], |p| clip_grad_norm_with_(p, 99., |o| o.norm_type(f64::INFINITY)));
        "Linear(3, 4)", "r(5, 3)", Linear::new(3, 4), "m(x[0]).square().sum().backward(), nn.utils.clip_grad_value_(m.parameters(), 0.5), zeros(()), m(x[0])",
            |m, x| clipped(m, &x[0], |p| clip_grad_value_(p, 0.5).and(Tensor::zeros([])));

        "ReLU6()", "leaf(randn(3, 4) * 5)", ReLU6::new();
        "SELU()", "r(3, 4)", SELU::new();
        "Mish()", "r(3, 4)", Mish::new();
        "Hardsigmoid()", "leaf(randn(3, 4) * 3)", Hardsigmoid::new();
        "Hardswish()", "leaf(randn(3, 4) * 3)", Hardswish::new();
        "ELU()", "r(3, 4)", ELU::new();
        "ELU(0.3)", "r(3, 4)", ELU::new_with(|o| o.alpha(0.3));
        "CELU()", "r(3, 4)", CELU::new();
        "CELU(0.3)", "r(3, 4)", CELU::new_with(|o| o.alpha(0.3));
        "Hardtanh()", "r(3, 4)", Hardtanh::new();
        "Hardtanh(-0.2, 0.7)", "r(3, 4)", Hardtanh::new_with(|o| o.min_val(-0.2).max_val(0.7));
        "GLU()", "r(2, 4)", GLU::new();
        "GLU(0)", "r(2, 4)", GLU::new_with(|o| o.dim(0));
        "Threshold(0.2, -3)", "r(3, 4)", Threshold::new(0.2, -3.);
        "RReLU()", "r(3, 4)", RReLU::new();
        "RReLU(0.4, 0.9)", "r(3, 4)", RReLU::new_with(|o| o.lower(0.4).upper(0.9));
        "Dropout1d()", "r(3, 4, 2)", Dropout1d::new();
        "Dropout1d(0.3)", "r(9, 2)", Dropout1d::new_with(|o| o.p(0.3));
    }
}
