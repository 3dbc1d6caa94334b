//! Averages of a model's weights.

use sconce_core::{DType, Result, Tensor};
use sconce_nn::nn::{BatchNorm1d, Forward, Linear, Module};
use sconce_nn::optim::AveragedModel;

use crate::support::{RECORDED, assert_close, assert_fails};

#[test]
fn both_kinds_equal_pytorchs_across_a_checkpoint() -> Result<()> {
    for kind in 0..2 {
        let model = BatchNorm1d::new(2)?;
        let make = || {
            AveragedModel::new_with(&model, |o| {
                if kind == 0 {
                    o
                } else {
                    o.decay(0.7).use_buffers(true)
                }
            })
        };
        let mut average = make()?;
        for step in 0..5u8 {
            model.parameters()[0].detach()?.add_scalar_(step)?;
            model.forward(&Tensor::new([
                [f32::from(step), 1.],
                [2., -f32::from(step)],
            ])?)?;
            average.update_parameters(&model)?;
            let state = average.state_dict();
            average = make()?;
            average.load_state_dict(&state)?;
        }
        let mut state = average.state_dict();
        assert_eq!(
            state
                .remove("module.num_batches_tracked")
                .unwrap()
                .item::<i64>()?,
            5
        );
        assert_close(&state.into(), &RECORDED["averages"][kind], "the average");
    }
    Ok(())
}

#[test]
fn small_updates_of_a_half_precision_model_count() -> Result<()> {
    let mut model = Linear::new_with(1, 1, |o| o.dtype(DType::BF16))?;
    let mut average = AveragedModel::new_with(&model, |o| o.decay(0.999))?;
    for value in [1, 2] {
        model.weight.detach()?.fill_(value)?;
        average.update_parameters(&model)?;
    }
    assert!((average.module.weight.item::<f32>()? - 1.001).abs() < 1e-6);
    model = Linear::new(2, 1)?;
    assert_fails(average.update_parameters(&model), "`weight`");
    assert_fails(
        AveragedModel::new_with(&model, |o| o.decay(99.9)),
        "`decay`",
    );
    Ok(())
}
