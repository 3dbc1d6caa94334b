//! Inputs that go wrong in bindings of libtorch.

use sconce::ErrorKind;
use sconce::prelude::*;

use crate::{floats, ints};

#[test]
fn a_defaulted_scalar_can_be_set() -> Result<()> {
    let sum = ints(&[1, 2, 3]).add_with(&ints(&[1, 1, 1]), |o| o.alpha(-2))?;
    assert_eq!(sum.to_vec::<i64>()?, [-1, 0, 1]);
    let leaky = floats(&[-2., 3.]).leaky_relu_with(|o| o.negative_slope(0.2))?;
    assert_eq!(leaky.to_vec::<f32>()?, [-0.4, 3.]);
    Ok(())
}

#[test]
fn one_call_takes_a_float_and_an_integer_scalar() -> Result<()> {
    let [a, b, c] = [1., 2., 3.].map(|value| floats(&[value]).must_reshape([1, 1]));
    let result = a.addmm_with(&b, &c, |o| o.beta(0.5).alpha(2))?;
    assert_eq!(
        (result.shape(), result.item::<f32>()?),
        ([1, 1].into(), 12.5)
    );
    Ok(())
}

#[test]
fn an_integer_scalar_makes_no_trip_through_a_double() -> Result<()> {
    assert_eq!(
        ints(&[(1 << 53) + 1]).add_scalar(2)?.item::<i64>()?,
        9007199254740995
    );
    Ok(())
}

#[test]
fn a_float_scalar_promotes_as_a_number_and_not_as_a_tensor() -> Result<()> {
    assert_eq!(ints(&[1, 2]).mul_scalar(1.5)?.to_vec::<f32>()?, [1.5, 3.]);
    Ok(())
}

#[test]
fn factories_of_integers_give_int64() -> Result<()> {
    for tensor in [
        Tensor::randint(10, [2])?,
        Tensor::arange(3)?,
        Tensor::full([2], 7)?,
    ] {
        assert_eq!(tensor.dtype(), DType::I64);
    }
    Ok(())
}

#[test]
fn one_integer_fills_a_sized_list_and_an_empty_default_stays_empty() -> Result<()> {
    let pooled = Tensor::arange(16.)?.reshape([1, 1, 4, 4])?.max_pool2d(2)?;
    assert_eq!(pooled.shape(), [1, 1, 2, 2]);
    assert_eq!(pooled.to_vec::<f32>()?, [5., 7., 13., 15.]);
    Ok(())
}

#[test]
fn a_singular_matrix_is_a_linalg_error() -> Result<()> {
    assert_eq!(
        Tensor::zeros([2, 2])?.linalg_inv().unwrap_err().kind(),
        ErrorKind::LinAlg
    );
    Ok(())
}

#[test]
fn the_op_after_running_out_of_memory_works() -> Result<()> {
    assert_eq!(
        Tensor::empty([1 << 46]).unwrap_err().kind(),
        ErrorKind::OutOfMemory
    );
    assert_eq!(Tensor::ones([2])?.sum()?.item::<f32>()?, 2.);
    Ok(())
}
