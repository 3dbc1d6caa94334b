//! A layer whose weight is computed loads, trains, moves and is copied like any other.

use std::sync::Arc;

use sconce::nn::utils::skip_init;
use sconce::nn::{self, Forward, LoRA, Module, SpectralNorm, WeightNorm};
use sconce_core::autograd::{checkpoint_scope, grad, grad_with};
use sconce_core::{DType, Device, MemoryFormat, Result, Tensor, autocast, inference_mode};
use sconce_func as func;
use sconce_io::StateDict;

use crate::{Tied, assert_refused, floats, sgd, step, train};

const U: &str = "parametrizations.weight.0._u";

#[track_caller]
fn assert_close(a: &Tensor, b: &Tensor) {
    let is_close = a.must_allclose_with(b, |o| o.rtol(1e-4).atol(1e-5));
    assert!(is_close && a.shape() == b.shape(), "{a} is not {b}");
}

fn linear() -> Result<nn::Linear> {
    nn::Linear::new(2, 2)
}

/// One of each kind, from 2 features to 2.
fn all_kinds() -> Result<nn::Sequential> {
    Ok(nn::Sequential::new()
        .append(WeightNorm::new(linear()?)?)
        .append(SpectralNorm::new(linear()?)?)
        .append(LoRA::new(linear()?, 1)?))
}

/// Its singular values are so near each other that each power iteration changes the estimate.
fn slowly_converging() -> Result<SpectralNorm<nn::Linear>> {
    let mut layer = nn::Linear::new(8, 8)?;
    let values = Tensor::arange(8)?.mul_scalar(0.005)?.add_scalar(1)?;
    layer.weight.assign(&values.diag()?)?;
    SpectralNorm::new(layer)
}

#[test]
fn a_weight_norm_has_pytorchs_keys() -> Result<()> {
    let conv = nn::WeightNorm::new(nn::Conv1d::new(2, 4, 3)?)?;
    assert!(
        conv.state_dict()
            .keys()
            .any(|key| key == "parametrizations.weight.original0")
    );
    Ok(())
}

#[test]
fn both_of_pytorchs_spellings_load() -> Result<()> {
    let file = sconce_test::scratch("parametrized.pt");
    let mut python = sconce_test::script("crates/sconce-nn/tests/modules/checkpoints.py");
    assert!(python.arg(&file).status()?.success());
    let saved = StateDict::load(&file)?;
    let build = || {
        let conv = nn::Conv1d::new_with(768, 768, 128, |o| o.padding(64).groups(16))?;
        let encoder = nn::Sequential::new().append(WeightNorm::new_with(conv, |o| o.dim(2))?);
        let last = SpectralNorm::new(nn::ConvTranspose1d::new(768, 5, 2)?)?;
        let head = nn::Sequential::new().append(nn::GELU::new()?).append(last);
        Result::<_>::Ok(
            nn::Sequential::new()
                .append_named("encoder", encoder)
                .append_named("head", head),
        )
    };
    assert!(saved.contains_key("old.state.encoder.0.weight_g"));
    for case in [saved.sub("new"), saved.sub("old")] {
        let mut model = skip_init(build)?;
        model.load_state_dict(&case.sub("state"))?;
        model.eval();
        assert_close(&model.forward(&case["x"])?, &case["y"]);
        assert!(model.state_dict().keys().eq(saved.sub("new.state").keys()));
    }

    let (mut model, mut state) = (skip_init(build)?, saved.sub("old.state"));
    state.insert("encoder.0.weight_g", Tensor::ones([768, 1, 1])?);
    let words = ["`encoder.0.weight_g` has the shape [768, 1, 1]"];
    assert_refused(model.load_state_dict(&state), &words);
    state.extend(saved.sub("new.state"));
    assert_refused(
        model.load_state_dict(&state),
        &["unexpected: `head.1.weight_orig`"],
    );
    Ok(())
}

#[test]
fn an_adapter_loads_a_plain_checkpoint_and_alone_learns() -> Result<()> {
    let (plain, x) = ((linear()?,), Tensor::randn([3, 2])?);
    let mut model = skip_init(|| LoRA::new(linear()?, 1).map(|it| (it,)))?;
    let report = model.load_state_dict_with(&plain.state_dict(), |o| o.strict(false))?;
    let adapters = ["A", "B"].map(|it| format!("0.parametrizations.weight.0.lora_{it}"));
    assert_eq!(report.missing_keys, adapters);
    assert_close(&model.0.forward(&x)?, &plain.0.forward(&x)?);

    train(&model.0)?;
    assert_eq!(floats(&model.0.inner().weight), floats(&plain.0.weight));
    assert_ne!(floats(&model.0.weight()?), floats(&plain.0.weight));
    assert_close(&model.0.merged()?.forward(&x)?, &model.0.forward(&x)?);
    Ok(())
}

#[test]
fn what_a_load_lacks_follows_from_the_weight() -> Result<()> {
    let build = || Result::<_>::Ok((WeightNorm::new(linear()?)?, SpectralNorm::new(linear()?)?));
    let mut model = skip_init(build)?.try_clone()?;
    assert_refused(model.0.merged(), &["skip_init"]);
    model.to(DType::F64)?;
    let state = StateDict::from_iter([("1.weight_orig", Tensor::new([[0f64, 4.], [1., 0.]])?)]);
    model.load_state_dict_with(&state, |o| o.strict(false))?;
    assert_close(&model.0.weight()?, &model.0.inner().weight);
    assert_close(&model.1.weight()?, &state["1.weight_orig"].div_scalar(4)?);

    let mut model = skip_init(build)?;
    let state = StateDict::from_iter([("0.weight_g", Tensor::new([[2f32], [3.]])?)]);
    model.load_state_dict_with(&state, |o| o.strict(false))?;
    assert_close(&model.0.weight()?.norm_except_dim()?, &state["0.weight_g"]);
    train(&model.0)
}

#[test]
fn optimizers_reach_each_parameter_that_is_not_frozen() -> Result<()> {
    let mut model = all_kinds()?;
    let mut optimizer = sgd(model.parameters())?;
    let before = model.state_dict().clone();
    // The adapter's first matrix gets a gradient once its second is not zeros.
    step(&model, &mut optimizer)?;
    step(&model, &mut optimizer)?;
    for (key, tensor) in model.named_parameters() {
        assert_eq!(
            tensor.equal(&before[&key])?,
            !tensor.requires_grad(),
            "{key}"
        );
    }
    model.freeze()?;
    assert!(!model.forward(&Tensor::ones([2])?)?.requires_grad());
    Ok(())
}

#[test]
fn copies_are_independent_and_keep_ties() -> Result<()> {
    let (mut model, x) = (all_kinds()?, Tensor::ones([2])?);
    model.eval();
    let y = model.forward(&x)?;
    for mut copy in [model.clone(), model.try_clone()?] {
        assert_eq!(floats(&copy.forward(&x)?), floats(&y));
        copy.train();
        train(&copy)?;
        assert_ne!(floats(&copy.forward(&x)?), floats(&y));
        assert_eq!(floats(&model.forward(&x)?), floats(&y));
    }

    let Tied {
        embedding, head, ..
    } = Tied::new()?;
    let (embedding, head) = (embedding, SpectralNorm::new(head)?).try_clone()?;
    let table = floats(&embedding.weight);
    assert_ne!(floats(&head.merged()?.weight), table);
    assert_eq!(floats(&embedding.weight), table);
    head.forward(&Tensor::ones([3])?)?.sum()?.backward()?;
    assert!(embedding.weight.grad().is_some());
    Ok(())
}

#[test]
fn they_follow_conversions_and_modes() -> Result<()> {
    let conv = || nn::Conv2d::new(3, 3, 2);
    let model = all_kinds()?;
    let x = Tensor::ones([2])?;
    inference_mode(|| model.forward(&x))?;
    let y = autocast(Device::Cpu, DType::BF16, || model.forward(&x))?;
    assert_eq!(y.dtype(), DType::BF16);
    train(&model)?;
    let merged = autocast(Device::Cpu, DType::BF16, || {
        LoRA::new(linear()?, 1)?.merged()
    })?;
    assert_eq!(merged.weight.dtype(), DType::F32);

    let mut last = conv()?;
    last.to(MemoryFormat::ChannelsLast)?;
    let mut model = nn::Sequential::new()
        .append(SpectralNorm::new(conv()?)?)
        .append(WeightNorm::new(last)?);
    model.eval();
    let x = Tensor::randn([1, 3, 4, 4])?;
    let y = model.forward(&x)?;
    model.to(MemoryFormat::ChannelsLast)?;
    model.to(DType::F64)?;
    assert_close(&model.forward(&x.to(DType::F64)?)?, &y.to(DType::F64)?);
    Ok(())
}

#[test]
fn transforms_give_the_gradients_of_a_backward_pass() -> Result<()> {
    let (mut model, samples) = (all_kinds()?, Tensor::randn([3, 2])?.to(DType::F64)?);
    model.to(DType::F64)?;
    model.unfreeze()?;
    let each = func::vmap([&samples], |sample| {
        func::grad(model.parameters(), |parameters| {
            func::with_parameters(&model, parameters)?
                .forward(&sample[0])?
                .sum()
        })
    })?;
    let tangents = Vec::from_iter(model.parameters().iter().map(Tensor::must_ones_like));
    let (_, along) = func::jvp(model.parameters(), tangents, |parameters| {
        Ok(vec![
            func::with_parameters(&model, parameters)?
                .forward(&samples)?
                .sum()?,
        ])
    })?;
    model.forward(&samples)?.sum()?.backward()?;
    let mut total = Tensor::zeros([])?;
    for (each, parameter) in each.iter().zip(model.parameters()) {
        assert_close(&each.sum_dim([0])?, &parameter.grad().unwrap());
        total = total.add(&each.sum()?)?;
    }
    assert_close(&along[0], &total);
    Ok(())
}

#[test]
fn only_a_call_in_training_iterates() -> Result<()> {
    let (layer, x) = (slowly_converging()?, Tensor::ones([8])?);
    let (twin, before) = (layer.clone(), floats(&layer.state_dict()[U]));
    layer.weight()?;
    layer.merged()?;
    assert_eq!(floats(&layer.state_dict()[U]), before);

    checkpoint_scope(|scope| {
        let y = scope.checkpoint([&x], layer.parameters(), |x| layer.forward(&x[0]))?;
        y.sum()?.backward()
    })?;
    twin.forward(&x)?.sum()?.backward()?;
    assert_ne!(floats(&layer.state_dict()[U]), before);
    assert_eq!(
        floats(&layer.state_dict()[U]),
        floats(&twin.state_dict()[U])
    );
    let [found, wanted] = [layer, twin].map(|it| it.inner().weight.grad().unwrap());
    assert_close(&found, &wanted);
    Ok(())
}

#[test]
fn threads_lose_no_iteration_and_no_statistic() -> Result<()> {
    let norm = nn::BatchNorm1d::new_with(8, |o| o.momentum(None))?;
    let shared = nn::Sequential::new()
        .append(slowly_converging()?)
        .append(WeightNorm::new(norm)?);
    let (alone, x) = (shared.clone(), Tensor::randn([4, 8])?);
    let run = |model: &nn::Sequential, times| {
        (0..times).try_for_each(|_| model.forward(&x)?.sum()?.backward())
    };
    std::thread::scope(|scope| {
        let threads = [(); 4].map(|()| scope.spawn(|| run(&shared, 25)));
        threads.into_iter().try_for_each(|it| it.join().unwrap())
    })?;
    run(&alone, 100)?;
    for (found, wanted) in shared.buffers().iter().zip(alone.buffers()) {
        assert_close(found, &wanted);
    }
    Ok(())
}

#[test]
fn what_cannot_be_wrapped_is_named() -> Result<()> {
    assert_refused(
        WeightNorm::new(nn::GRU::new(2, 2)?),
        &["no parameter `weight`", "weight_hh_l0"],
    );
    assert_refused(
        SpectralNorm::new(WeightNorm::new(linear()?)?),
        &["`weight` is computed by a wrapper already"],
    );
    assert_refused(WeightNorm::new(Arc::new(linear()?)), &["`Arc`"]);
    assert_refused(
        WeightNorm::new_with(linear()?, |o| o.dim(-1)),
        &["`None`", "1 for the last"],
    );
    assert_refused(
        WeightNorm::new_with(linear()?, |o| o.dim(2)),
        &["`dim` is 2", "[2, 2]"],
    );
    let table = nn::Embedding::new_with(3, 2, |o| o.padding_idx(0))?;
    assert_refused(WeightNorm::new(table), &["all zeros"]);
    assert_refused(
        SpectralNorm::new_with(linear()?, |o| o.dim(-3)),
        &["`dim` is -3"],
    );
    assert_refused(
        SpectralNorm::new_with(linear()?, |o| o.n_power_iterations(0)),
        &["n_power_iterations"],
    );
    assert_refused(LoRA::new(linear()?, 0), &["rank"]);
    assert_refused(
        LoRA::new_with(linear()?, 1, |o| o.alpha(f64::NAN)),
        &["alpha"],
    );
    assert_refused(
        LoRA::new_with(linear()?, 1, |o| o.dropout(2.)),
        &["dropout"],
    );
    Ok(())
}

#[test]
fn an_empty_weight_gives_an_empty_output() -> Result<()> {
    let (empty, x) = (|| nn::Linear::new(2, 0), Tensor::ones([3, 2])?);
    assert_eq!(SpectralNorm::new(empty()?)?.forward(&x)?.shape(), [3, 0]);
    assert_eq!(LoRA::new(empty()?, 1)?.forward(&x)?.shape(), [3, 0]);
    assert_eq!(
        WeightNorm::new_with(empty()?, |o| o.dim(None))?
            .forward(&x)?
            .shape(),
        [3, 0]
    );
    Ok(())
}

/// PyTorch's fused kernel gets it wrong, so the expected values are those of the definition.
#[test]
fn a_weight_norm_has_the_right_second_derivative() -> Result<()> {
    for dim in [0, 2] {
        let layer = WeightNorm::new_with(nn::Conv1d::new(2, 4, 3)?, |o| o.dim(dim))?;
        let (g_and_v, factor) = (&layer.parameters()[1..], Tensor::randn([4, 2, 3])?);
        let second = |weight: Tensor| {
            let loss = weight.mul(&factor)?.sin()?.sum()?;
            let first = grad_with([loss], g_and_v, |o| o.create_graph(true))?;
            grad(
                [first[0].square()?.sum()? + first[1].square()?.sum()?],
                g_and_v,
            )
        };
        let (g, v) = (&g_and_v[0], &g_and_v[1]);
        let norms = v
            .square()?
            .sum_dim_with([1, 2 - dim], |o| o.keepdim(true))?
            .sqrt()?;
        for (found, wanted) in second(layer.weight()?)?.iter().zip(&second(g * v / norms)?) {
            assert!(
                found.allclose_with(wanted, |o| o.rtol(1e-3).atol(1e-3))?,
                "{found} is not {wanted}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_checkpoint_repeats_each_call_of_a_spectral_norm() -> Result<()> {
    let (plain, x) = (slowly_converging()?, Tensor::randn([3, 8])?);
    let saving = plain.try_clone()?;
    let twice = |layer: &SpectralNorm<nn::Linear>, x: &Tensor| layer.forward(&layer.forward(x)?);
    (twice(&plain, &twice(&plain, &x)?)?.sum()? - plain.forward(&x)?.sum()?).backward()?;
    checkpoint_scope(|scope| {
        let y = scope.checkpoint([&x], saving.parameters(), |x| {
            let inner = scope.checkpoint(x, saving.parameters(), |x| twice(&saving, &x[0]))?;
            twice(&saving, &inner)
        })?;
        (y.sum()? - saving.forward(&x)?.sum()?).backward()
    })?;
    for (found, wanted) in saving.parameters().iter().zip(plain.parameters()) {
        assert_close(&found.grad().unwrap(), &wanted.grad().unwrap());
    }
    assert!(saving.state_dict()[U].equal(&plain.state_dict()[U])?);
    Ok(())
}

#[test]
fn adapters_may_be_wider_than_their_layer_which_no_old_gradient_moves() -> Result<()> {
    let layer = linear()?;
    let x = Tensor::ones([2])?;
    layer.forward(&x)?.sum()?.backward()?;
    let mut adapted = LoRA::new(layer, 1)?;
    assert!(adapted.inner().weight.grad().is_none());
    adapted.inner_mut().to(DType::BF16)?;
    let x = x.to(DType::BF16)?;
    assert!(
        adapted
            .forward(&x)?
            .equal(&adapted.merged()?.forward(&x)?)?
    );
    Ok(())
}

#[test]
fn a_wrapper_waits_for_values_and_refuses_those_without_a_norm() -> Result<()> {
    let (mut normed, plain) = (skip_init(|| WeightNorm::new(linear()?))?, linear()?);
    normed.inner_mut().load_state_dict(&plain.state_dict())?;
    assert_close(&normed.weight()?, &plain.weight);
    let mut zeros = linear()?;
    zeros.weight.assign(&Tensor::zeros([2, 2])?)?;
    assert_refused(SpectralNorm::new(zeros), &["all zeros"]);
    Ok(())
}
