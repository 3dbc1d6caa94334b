//! Loading a state dict is strict, says what is wrong, and is all or nothing.

use sconce::nn::{self, Module};
use sconce_core::{DType, Device, Result, Tensor};
use sconce_io::StateDict;

use crate::Tied;

fn is_same(a: &StateDict, b: &StateDict) -> bool {
    a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| a.must_equal(b))
}

/// The error of loading `state`, which must leave the model as it was.
fn refusal(state: &StateDict) -> Result<String> {
    let mut model = Tied::new()?;
    let before = model.state_dict().clone();
    let error = model.load_state_dict(state).unwrap_err();
    assert!(is_same(&model.state_dict(), &before));
    Ok(error.to_string())
}

#[test]
fn every_mismatch_is_named_with_near_keys() -> Result<()> {
    let mut state = Tied::new()?.state_dict();
    let bias = state.remove("norm.bias").unwrap();
    state.insert("nrom.bias", bias);
    state.insert("head.bias", Tensor::ones([7])?);
    let lines = [
        "the state dict does not fit the module, so nothing was loaded",
        "  missing: `norm.bias` (the state dict has `nrom.bias`)",
        "  unexpected: `nrom.bias` (the module has `norm.bias`)",
        "  unfit: `head.bias` has the shape [7], but the module's has [5]",
    ];
    assert_eq!(refusal(&state)?, lines.join("\n"));
    Ok(())
}

#[test]
fn what_could_fail_half_way_is_refused_first() -> Result<()> {
    let ones = Tensor::ones([5])?;
    for (key, tensor, cause) in [
        ("head.bias", ones.to(Device::Meta)?, "has no values"),
        ("head.bias", ones.to_sparse()?, "is sparse_coo"),
        ("head.bias", ones.to(DType::ComplexF32)?, "is complex64"),
        (
            "head.bias",
            ones.quantize_per_tensor(1., 0, DType::QU8)?,
            "is quint8",
        ),
        (
            "head.bias",
            Tensor::empty_with([5], |o| o.dtype(DType::Bits8))?,
            "is bits8",
        ),
        (
            "head.weight",
            Tensor::ones([5, 3])?,
            "is tied to `embedding.weight`",
        ),
    ] {
        let mut state = Tied::new()?.state_dict();
        state.insert(key, tensor);
        let message = refusal(&state)?;
        assert!(message.contains(cause), "{message}");
    }
    Ok(())
}

#[test]
fn a_wrappers_prefix_is_named_and_one_call_strips_it() -> Result<()> {
    for prefix in ["module.", "_orig_mod.", "_orig_mod.module."] {
        let (mut state, source) = (StateDict::new(), Tied::new()?.state_dict());
        state.nest(prefix, source.shallow_clone());
        assert!(refusal(&state)?.contains(&format!("strip_prefix(\"{prefix}\")")));
        let mut model = Tied::new()?;
        model.load_state_dict(&state.strip_prefix(prefix)?)?;
        assert!(is_same(&model.state_dict(), &source));
    }
    Ok(())
}

#[test]
fn a_lenient_load_reports_what_it_passed_over() -> Result<()> {
    let mut model = nn::Linear::new(2, 1)?;
    let bias = model.bias.as_deref().unwrap().item::<f32>()?;
    let state = [
        ("weight", Tensor::new([[1i64, 2]])?),
        ("extra", Tensor::ones([])?),
    ]
    .into_iter()
    .collect();
    let report = model.load_state_dict_with(&state, |o| o.strict(false))?;
    assert_eq!(
        (report.missing_keys, report.unexpected_keys),
        (vec!["bias".into()], vec!["extra".into()])
    );
    assert_eq!(
        (
            model.weight.to_vec::<f32>()?,
            model.bias.unwrap().item::<f32>()?
        ),
        (vec![1., 2.], bias)
    );
    Ok(())
}

#[test]
fn one_key_of_a_tie_is_enough_and_the_batch_count_is_optional() -> Result<()> {
    let source = Tied::new()?.state_dict();
    let mut state = source.shallow_clone();
    state.remove("embedding.weight");
    state.remove("norm.num_batches_tracked");
    let mut model = nn::utils::skip_init(Tied::new)?;
    model.load_state_dict(&state)?;
    assert!(is_same(&model.state_dict(), &source));
    Ok(())
}

#[test]
fn a_modules_own_tensors_can_be_swapped() -> Result<()> {
    let mut norm = nn::LayerNorm::new(1)?;
    let own = norm.state_dict();
    let swapped = [("weight", "bias"), ("bias", "weight")]
        .map(|(key, from)| (key, own[from].shallow_clone()));
    norm.load_state_dict(&swapped.into_iter().collect())?;
    assert_eq!(
        (own["weight"].item::<f32>()?, own["bias"].item::<f32>()?),
        (0., 1.)
    );
    Ok(())
}

#[test]
fn skipping_initialisation_draws_nothing_and_ends_with_its_closure() -> Result<()> {
    let mut tensor = Tensor::zeros([4, 4])?;
    nn::utils::skip_init(|| nn::init::xavier_normal_(&mut tensor, 1.))?;
    assert!(!tensor.any()?.item::<bool>()?);
    assert!(std::panic::catch_unwind(|| nn::utils::skip_init(|| panic!("in the middle"))).is_err());
    nn::init::xavier_normal_(&mut tensor, 1.)?;
    assert!(tensor.any()?.item::<bool>()?);
    Ok(())
}

#[test]
fn a_save_fails_if_a_norm_updates_its_statistics_meanwhile() -> Result<()> {
    struct Running<'a>(&'a dyn nn::Forward);

    impl std::io::Write for Running<'_> {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.forward(&Tensor::must_ones([2, 9000, 2])).unwrap();
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    fn check(mut norm: impl Module + nn::Forward) -> Result<()> {
        let mean = norm.state_dict()["running_mean"].shallow_clone();
        let saved = sconce_io::save_to(&mean, Running(&norm), Default::default());
        assert!(saved.unwrap_err().message().contains("changed a tensor"));
        norm.eval();
        sconce_io::save_to(&mean, Running(&norm), Default::default())
    }
    check(nn::BatchNorm1d::new(9000)?)?;
    check(nn::InstanceNorm1d::new_with(9000, |o| {
        o.track_running_stats(true)
    })?)
}
