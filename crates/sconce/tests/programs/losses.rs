//! No loss broadcasts its input.

use sconce::prelude::*;
use sconce::{ErrorKind, Reduction, nn};

use crate::fails;

#[test]
fn a_column_is_not_compared_with_a_row() -> Result<()> {
    let losses: [fn(&Tensor, &Tensor) -> Result<Tensor>; 12] = [
        |x, y| x.mse_loss(y),
        |x, y| x.l1_loss(y),
        |x, y| x.smooth_l1_loss(y),
        |x, y| x.huber_loss(y),
        |x, y| x.kl_div(y),
        |x, y| x.soft_margin_loss(y),
        |x, y| x.hinge_embedding_loss(y),
        |x, y| x.binary_cross_entropy_with_logits(y),
        |x, y| x.poisson_nll_loss(y, true, false, 1e-8, Reduction::Mean),
        |x, y| x.margin_ranking_loss(x, y),
        |x, y| nn::MSELoss::new()?.forward(x, y),
        |x, y| nn::MultiLabelSoftMarginLoss::new()?.forward(x, y),
    ];
    let row = Tensor::new([0.1f32, 0.5, 0.9])?;
    let column = row.unsqueeze(1)?;
    for loss in losses {
        fails(loss(&column, &row), ErrorKind::Value, "[3, 1]");
        assert_eq!(loss(&column, &column)?.dim(), 0);
    }
    fails(row.mse_loss(&column), ErrorKind::Value, "broadcast");
    fails(
        column.mse_loss_out(&row, &mut Tensor::zeros([])?),
        ErrorKind::Value,
        "broadcast",
    );
    let (one, three) = (Tensor::ones([1, 4])?, Tensor::ones([3, 4])?);
    fails(
        one.triplet_margin_loss(&three, &three),
        ErrorKind::Value,
        "broadcast",
    );
    fails(
        one.cosine_embedding_loss(&one, &row),
        ErrorKind::Value,
        "broadcast",
    );
    Ok(())
}

#[test]
fn a_target_may_broadcast() -> Result<()> {
    let input = Tensor::new([[1f32, 2.], [3., 4.]])?;
    assert_eq!(
        input.mse_loss(&Tensor::new([1f32, 2.])?)?.item::<f32>()?,
        2.
    );
    assert_eq!(input.l1_loss(&Tensor::new(0f32)?)?.item::<f32>()?, 2.5);
    assert_eq!(input.mse_loss(&input.unsqueeze(0)?)?.item::<f32>()?, 0.);
    Ok(())
}
