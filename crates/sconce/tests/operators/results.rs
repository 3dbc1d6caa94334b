//! Each kind of result comes back, and is owned.

use sconce::prelude::*;
use sconce::{Complex, QScheme, internal};

use crate::{floats, grid, ints};

#[test]
fn numbers_and_enums() -> Result<()> {
    let x = grid();
    assert_eq!(
        (x.size(-1)?, x.equal(&x)?, x.is_floating_point()?),
        (3, true, false)
    );
    assert_eq!(x.result_type_scalar(0.5)?, DType::F32);
    let quantized = floats(&[1., 3.]).quantize_per_tensor(0.5, 2, DType::QU8)?;
    assert_eq!(
        (quantized.qscheme()?, quantized.q_scale()?),
        (QScheme::PerTensorAffine, 0.5)
    );
    assert_eq!(quantized.int_repr()?.to_vec::<u8>()?, [4, 8]);
    Ok(())
}

#[test]
fn a_scalar_of_each_type() -> Result<()> {
    for (scalar, dtype) in [
        (Scalar::Bool(true), DType::Bool),
        (Scalar::Int(i64::MIN), DType::I64),
        (Scalar::UInt(u64::MAX), DType::U64),
        (Scalar::Float(0.1), DType::F64),
        (Scalar::Complex(Complex::new(0.1, -2.)), DType::ComplexF64),
    ] {
        assert_eq!(
            Tensor::full_with([], scalar, |o| o.dtype(dtype))?.item_scalar()?,
            scalar
        );
    }
    Ok(())
}

#[test]
fn lists_and_tuples_outlive_their_source() -> Result<()> {
    let rows = grid().unbind(0)?;
    assert_eq!((rows.len(), rows[1].to_vec::<i64>()?), (2, vec![3, 4, 5]));
    assert!(ints(&[]).unbind(0)?.is_empty());
    let (counts, edges) = floats(&[1., 2., 1.]).reshape([3, 1])?.histogramdd([2])?;
    assert_eq!(
        (counts.to_vec::<f32>()?, edges[0].to_vec::<f32>()?),
        (vec![2., 1.], vec![1., 1.5, 2.])
    );
    Ok(())
}

#[test]
fn an_undefined_result_is_none_where_that_is_declared() -> Result<()> {
    let x = floats(&[1., 3.]).reshape([1, 2])?;
    let (_, mean, rstd) = x.native_layer_norm([2], None, None, 1e-5)?;
    // SAFETY: these are the values of the forward pass, and no gradient of a missing weight is asked.
    let (input, weight, bias) = unsafe {
        internal::native_layer_norm_backward(
            &x,
            &x,
            [2],
            &mean,
            &rstd,
            None,
            None,
            [true, false, false],
        )
    }?;
    assert!(
        input.is_some_and(|input| input.shape() == [1, 2]) && weight.is_none() && bias.is_none()
    );
    Ok(())
}

#[test]
fn in_place_and_out_forms_write_through_aliases() -> Result<()> {
    let mut x = floats(&[1., 2.]);
    let (alias, copy) = (x.shallow_clone(), x.clone());
    x.add_scalar_with_(1, |o| o.alpha(2))?.must_neg_();
    assert_eq!(
        (alias.to_vec::<f32>()?, copy.to_vec::<f32>()?),
        (vec![-3., -4.], vec![1., 2.])
    );

    let (mut values, mut indices) = (ints(&[]), ints(&[]));
    let shape = values.shape();
    grid().max_dim_out(1, &mut values, &mut indices)?;
    assert_eq!(
        (values.to_vec::<i64>()?, indices.to_vec::<i64>()?),
        (vec![2, 5], vec![2, 2])
    );
    assert_eq!(shape, [0]);
    Ok(())
}

#[test]
fn a_kernel_may_rebind_its_output() -> Result<()> {
    let x = floats(&[1., 3.]).quantize_per_tensor(0.5, 2, DType::QU8)?;
    let mut out = x.clone();
    x.mean_dim_out(0, &mut out)?;
    assert_eq!(out.dequantize()?.item::<f32>()?, 2.);
    Ok(())
}
