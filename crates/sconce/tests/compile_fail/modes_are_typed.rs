use sconce::{Reduction, Tensor};

fn call(x: &Tensor) {
    x.must_gelu_with(|o| o.approximate("tanh"));
    x.must_mse_loss_with(x, |o| o.reduction(1));
}

fn name(reduction: Reduction) -> u8 {
    match reduction {
        Reduction::None | Reduction::Mean | Reduction::Sum => 0,
    }
}

fn main() {}
