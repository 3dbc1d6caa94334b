//! `set_matmul_backend`. The setting is the process's, so this is one test.

use sconce::prelude::*;
use sconce::{MatmulBackend, set_matmul_backend};

/// Products in several layouts, and gradients through them.
fn products(inputs: &[Tensor; 4]) -> Result<Vec<Tensor>> {
    let [x, weight, bias, batch] = inputs.each_ref().map(|it| it.clone().with_grad().unwrap());
    let mut results = vec![
        x.linear(&weight, &bias)?,
        weight.mm(&x.t()?)?,
        x.t()?.mm(&x)?,
        x.narrow(1, 8, 200)?.mm(&weight.narrow(1, 0, 200)?.t()?)?,
        x.narrow(0, 0, 1)?.expand([300, -1])?.mm(&weight.t()?)?,
        bias.addmm_with(&x, &weight.t()?, |o| o.beta(0.5).alpha(2))?,
        x.narrow(1, 0, 1)?.addmm(&x, &weight.t()?)?,
        batch.bmm(&batch.transpose(1, 2)?)?,
        batch.permute([2, 0, 1])?.bmm(&batch.permute([2, 1, 0])?)?,
    ];
    for result in &results {
        result.square()?.mean()?.backward()?;
    }
    results.extend([x, weight, bias, batch].map(|it| it.grad().unwrap()));
    Ok(results)
}

#[test]
fn the_fastest_gives_the_same_products_and_the_default_comes_back() -> Result<()> {
    let inputs = [&[300, 256][..], &[192, 256], &[192], &[16, 128, 160]].map(Tensor::must_randn);
    let before = products(&inputs)?;
    let exact = products(&inputs.each_ref().map(|it| it.must_to(DType::F64)))?;

    set_matmul_backend(MatmulBackend::Fastest)?;
    for (found, exact) in products(&inputs)?.iter().zip(&exact) {
        let error = found.sub(exact)?.abs()?.max()?.div(&exact.abs()?.max()?)?;
        assert!(
            error.item::<f64>()? < 1e-5,
            "{error} in {:?}",
            found.shape()
        );
    }
    let [x, weight, ..] = &inputs;
    assert!(
        x.mm(weight)
            .unwrap_err()
            .to_string()
            .contains("cannot be multiplied")
    );
    assert!(Tensor::ones([7])?.addmm(x, &weight.t()?).is_err());
    assert!(x.mm(&weight.t()?.to(DType::F64)?).is_err());

    set_matmul_backend(MatmulBackend::default())?;
    for (found, before) in products(&inputs)?.iter().zip(&before) {
        assert!(found.equal(before)?);
    }
    Ok(())
}
