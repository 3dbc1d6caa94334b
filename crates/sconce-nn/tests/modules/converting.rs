//! A load or a conversion keeps every value, but for a float's rounding.

use sconce::nn::{self, Buffer, Module};
use sconce_core::{Complex, DType, Device, Result, Tensor, inference_mode};
use sconce_io::StateDict;

use crate::{assert_refused, floats};

/// Loads `source`, behind zeros enough for several chunks, into a buffer of `dtype` beside another.
fn load(source: Tensor, dtype: DType) -> Result<Tensor> {
    let source = Tensor::cat([source.new_zeros([300_000])?, source], 0)?;
    let target = Tensor::zeros_with(source.shape(), |o| o.dtype(dtype))?;
    let mut module = [Buffer::new(Tensor::zeros([])?), Buffer::new(target)];
    let state = StateDict::from_iter([("0", Tensor::ones([])?), ("1", source)]);
    let loaded = module.load_state_dict(&state);
    assert_eq!(module[0].item::<f32>()?, f32::from(loaded.is_ok()));
    loaded.and_then(|()| module[1].select(0, -1))
}

#[test]
fn a_value_that_would_change_is_refused() -> Result<()> {
    let cases = [
        (
            Tensor::new([1e5f32])?,
            DType::F16,
            "would be inf in float16",
        ),
        (Tensor::new([f32::NAN, -1e5])?, DType::F16, "would be -inf"),
        (Tensor::new([1e300])?, DType::F32, "would be inf in float32"),
        (Tensor::new([1e4f32])?, DType::F8E4M3Fn, "float8_e4m3fn"),
        (
            Tensor::new([Complex::new(0., 1e300)])?,
            DType::ComplexF32,
            "complex64",
        ),
        (
            Tensor::new([-1i64])?,
            DType::U8,
            "holds -1, which would be 255",
        ),
        (
            Tensor::new([-1i8])?,
            DType::U8,
            "holds -1, which would be 255",
        ),
        (Tensor::new([1i64 << 40])?, DType::I32, "would be 0"),
        (
            Tensor::new([0.5f32])?,
            DType::I64,
            "holds 0.5, which would be 0",
        ),
        (Tensor::new([f32::NAN])?, DType::I32, "int32"),
        (Tensor::new([2i64])?, DType::Bool, "holds 2"),
        (
            Tensor::new([(1i64 << 24) + 1])?,
            DType::F32,
            "holds 16777217",
        ),
        (
            Tensor::new([(1i64 << 53) + 1])?,
            DType::F64,
            "holds 9007199254740993",
        ),
    ];
    for (source, dtype, words) in cases {
        assert_refused(load(source, dtype), &["`1`", words]);
    }
    Ok(())
}

#[test]
fn a_value_that_is_kept_or_rounded_loads() -> Result<()> {
    let cases = [
        (Tensor::new([1.0001f32])?, DType::F16, 1.),
        (Tensor::new([1e-30f32])?, DType::F16, 0.),
        (
            Tensor::new([f32::NAN, f32::NEG_INFINITY])?,
            DType::F16,
            f64::NEG_INFINITY,
        ),
        (Tensor::new([3f32])?, DType::I64, 3.),
        (Tensor::new([255i64])?, DType::U8, 255.),
        (Tensor::new([1i64 << 40])?, DType::F32, 2f64.powi(40)),
        (Tensor::new([true])?, DType::F32, 1.),
        (Tensor::new([1f32])?, DType::Bool, 1.),
    ];
    for (source, dtype, expected) in cases {
        assert_eq!(
            load(source, dtype)?.to(DType::F64)?.item::<f64>()?,
            expected
        );
    }
    Ok(())
}

#[test]
fn a_module_is_not_converted_to_a_dtype_that_lacks_its_values() -> Result<()> {
    let mut linear = nn::Linear::new(2, 2)?;
    nn::init::constant_(linear.bias.as_mut().unwrap(), 1e5)?;
    assert_refused(linear.to(DType::F16), &["`bias`", "inf in float16"]);
    assert_eq!(linear.weight.dtype(), DType::F32);
    linear.to(DType::BF16)
}

#[test]
fn a_module_that_cannot_hold_values_refuses_them() -> Result<()> {
    let state = nn::Linear::new(2, 2)?.state_dict();
    let mut meta = nn::Linear::new_with(2, 2, |o| o.device(Device::Meta))?;
    assert_refused(meta.load_state_dict(&state), &["`meta`", "skip_init"]);

    let mut linear = nn::Linear::new(2, 2)?;
    linear.bias = Some(nn::Parameter::new(Tensor::zeros([1])?.expand([2])?)?);
    let before = floats(&linear.weight);
    assert_refused(linear.load_state_dict(&state), &["`bias` is expanded"]);
    assert_eq!(floats(&linear.weight), before);

    let mut frozen = inference_mode(|| nn::Linear::new(2, 2))?;
    frozen.load_state_dict(&state)?;
    assert_eq!(floats(&frozen.weight), floats(&state["weight"]));
    Ok(())
}

#[test]
fn a_count_that_was_saved_as_a_list_of_one_loads() -> Result<()> {
    let mut norm = nn::BatchNorm1d::new(2)?;
    let mut state = norm.state_dict().clone();
    state.insert("num_batches_tracked", Tensor::new([7i64])?);
    norm.load_state_dict(&state)?;
    let count = &norm.state_dict()["num_batches_tracked"];
    assert_eq!((count.dim(), count.item::<i64>()?), (0, 7));
    Ok(())
}

#[test]
fn a_complex_tensor_stays_complex() -> Result<()> {
    let value = Complex::new(1., 2.);
    let mut module = (
        nn::Parameter::new(Tensor::new(value)?)?,
        nn::Linear::new(1, 1)?,
    );
    module.to(Device::Cpu)?;
    assert_eq!(module.0.dtype(), DType::ComplexF64);
    for (dtype, complex) in [
        (DType::F32, DType::ComplexF32),
        (DType::BF16, DType::ComplexF32),
        (DType::F64, DType::ComplexF64),
    ] {
        module.to(dtype)?;
        assert_eq!(
            (module.0.dtype(), module.1.weight.dtype()),
            (complex, dtype)
        );
    }
    assert_eq!(module.0.item::<Complex<f64>>()?, value);
    Ok(())
}

#[test]
fn only_a_mask_in_a_buffer_may_overflow() -> Result<()> {
    for (masked, dtype) in [(f32::MIN, DType::BF16), (-1e9, DType::F16)] {
        let mask = Tensor::new([0., masked])?;
        let mut module = (Buffer::new(mask.clone()),);
        module.to(dtype)?;
        assert_eq!(
            module.0.to(DType::F32)?.to_vec::<f32>()?,
            [0., f32::NEG_INFINITY]
        );
        assert!(load(mask.clone(), dtype)?.isneginf()?.item::<bool>()?);
        assert_refused((nn::Parameter::new(mask.clone())?,).to(dtype), &["-inf"]);
        assert_refused((Buffer::new(mask.neg()?),).to(dtype), &["inf"]);
    }
    Ok(())
}

#[test]
fn a_model_that_threads_may_be_using_is_not_changed() -> Result<()> {
    let mut model = std::sync::Arc::new(nn::Linear::new(2, 2)?);
    let (served, state) = (model.clone(), nn::Linear::new(2, 2)?.state_dict());
    assert_refused(model.load_state_dict(&state), &["`Arc`", "swap"]);
    assert_refused(
        Box::new(model.clone()).load_state_dict_with(&state, |o| o),
        &["`Arc`"],
    );
    assert_refused(model.to(DType::F64), &["`Arc`"]);
    assert!(!served.weight.equal(&state["weight"])?);

    let mut parent = (model.clone(),);
    parent.load_state_dict(&parent.state_dict().clone())?;
    drop((served, parent));
    model.load_state_dict(&state)
}

#[test]
fn a_block_keeps_its_keys_and_an_assigned_parameter_its_handles() -> Result<()> {
    use sconce::nn::Forward;

    let net = nn::Sequential::new()
        .append_with(nn::Linear::new(2, 2)?, |inner, x| inner.forward(x)?.add(x));
    assert!(net.state_dict().keys().eq(["0.weight", "0.bias"]));
    let (x, state) = (Tensor::ones([2])?, net.state_dict());
    assert!(
        net.forward(&x)?
            .equal(&x.linear(&state["0.weight"], &state["0.bias"])?.add(&x)?)?
    );

    let mut layer = nn::Linear::new(2, 1)?;
    let earlier = layer.parameters();
    layer.weight.assign(&Tensor::ones([1, 2])?)?;
    assert_eq!(earlier[0].to_vec::<f32>()?, [1., 1.]);
    assert!(layer.weight.requires_grad());
    assert_refused(layer.weight.assign(&x), &["has the shape [2]"]);
    Ok(())
}
