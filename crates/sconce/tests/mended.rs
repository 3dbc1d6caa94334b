//! Calls that crash libtorch or go wrong in it give the right values.

use sconce::prelude::*;

/// Fills and frees blocks, which the next tensors of this length may get.
fn litter(len: i64) {
    drop(Vec::from_iter(
        (0..20).map(|_| Tensor::must_full([len], 7.)),
    ));
}

/// All of the storage of a leaf's gradient.
fn under_gradient(leaf: &Tensor) -> Result<Vec<f32>> {
    let storage = leaf.grad().unwrap().storage()?;
    Tensor::zeros([0])?.set_storage_(&storage)?.to_vec()
}

/// The gradients of the input, the weight and the bias. The numbers are whole, so sums are exact.
fn convolution_gradients(
    dtype: DType,
    [depth, kernel, stride, padding]: [i64; 4],
    transposed: bool,
) -> Result<Vec<Vec<f64>>> {
    let numbers = |shape: &[i64]| {
        let all = Tensor::arange(shape.iter().product::<i64>())?;
        all.remainder_scalar(7)?.reshape(shape)?.to_dtype(dtype)
    };
    let input = numbers(&[2, 2, depth, 4, 4])?.with_grad()?;
    let weight = numbers(&[2, 2, kernel, 3, 3])?.with_grad()?;
    let bias = numbers(&[2])?.with_grad()?;
    let (stride, padding) = ([stride, 1, 1], [padding, 1, 1]);
    let output = input.convolution(
        &weight, &bias, stride, padding, [1; 3], transposed, [0; 3], 1,
    )?;
    output.mul(&numbers(&output.shape())?)?.sum()?.backward()?;
    let gradient = |leaf: &Tensor| leaf.grad().unwrap().to_dtype(DType::F64)?.to_vec();
    [&input, &weight, &bias].into_iter().map(gradient).collect()
}

#[test]
fn a_shallow_volume_with_wide_padding_has_the_gradients_of_float64() -> Result<()> {
    let cases = [
        ([2, 4, 2, 3], false),
        ([5, 5, 2, 3], false),
        ([6, 7, 2, 3], false),
        ([9, 7, 4, 5], false),
        ([4, 5, 2, 3], true),
        ([3, 7, 2, 3], true),
    ];
    for (sizes, transposed) in cases {
        assert_eq!(
            convolution_gradients(DType::F32, sizes, transposed)?,
            convolution_gradients(DType::F64, sizes, transposed)?,
            "{sizes:?}"
        );
    }
    Ok(())
}

#[test]
fn a_sparse_sum_into_a_wider_output_leaves_the_dense_input_alone() -> Result<()> {
    let dense = Tensor::new([[1f32, 2.], [3., 4.]])?;
    let other = Tensor::new([[0f32, 10.], [0., 0.]])?;
    let (coo, csr) = (other.to_sparse()?, other.to_sparse_csr()?);
    let mut out = Tensor::zeros([0])?.to_dtype(DType::F64)?;
    for (left, right) in [(&dense, &coo), (&dense, &csr), (&csr, &dense)] {
        left.add_out(right, &mut out)?;
        assert_eq!(out.to_vec::<f64>()?, [1., 12., 3., 4.]);
        assert_eq!(dense.to_vec::<f32>()?, [1., 2., 3., 4.]);
    }
    let nothing = other.zeros_like()?.to_sparse_csr()?;
    dense.add_out(&nothing, &mut out)?;
    assert_eq!(out.to_vec::<f64>()?, [1., 2., 3., 4.]);
    dense.sub_out(&coo, &mut out)?;
    assert_eq!(out.to_vec::<f64>()?, [1., -8., 3., 4.]);
    assert_eq!(dense.to_vec::<f32>()?, [1., 2., 3., 4.]);
    Ok(())
}

#[test]
fn the_gradient_of_spaced_patches_has_only_zeros_after_it() -> Result<()> {
    let patches = Tensor::ones([1, 512])?.with_grad()?;
    let image = patches.col2im([32, 32], 1, 1, 0, [2, 1])?;
    let loss = image.sum()?;
    litter(1024);
    loss.backward()?;
    let all = under_gradient(&patches)?;
    assert_eq!(all[..512], [1.; 512]);
    assert!(all[512..].iter().all(|value| *value == 0.));
    Ok(())
}

#[test]
fn a_pointwise_output_may_overlap_an_input_with_gaps() -> Result<()> {
    let column = Tensor::new([[1f32, 0.], [2., 0.], [3., 0.], [4., 0.]])?.select(1, 0)?;
    let mut later = column.narrow(0, 1, 3)?;
    column.narrow(0, 0, 3)?.neg_out(&mut later)?;
    assert_eq!(column.to_vec::<f32>()?, [1., -1., -2., -3.]);
    Ok(())
}

#[test]
fn a_product_with_a_sparse_scalar_that_stores_nothing_is_zero() -> Result<()> {
    let (zero, ones) = (Tensor::new(0f32)?.to_sparse()?, Tensor::ones([2, 2])?);
    let (coo, csr) = (ones.to_sparse()?, ones.to_sparse_csr()?);
    let products: [&dyn Fn() -> Result<Tensor>; 2] = [&|| csr.mul(&zero), &|| zero.inner(&coo)];
    for product in products {
        litter(1);
        assert_eq!(product()?.to_dense()?.to_vec::<f32>()?, [0.; 4]);
    }
    Ok(())
}

#[test]
fn the_empty_gradient_of_a_sparse_product_has_only_zeros_under_it() -> Result<()> {
    let factor = Tensor::ones([3, 2, 0])?.with_grad()?;
    let loss = Tensor::ones([3, 2, 2])?.to_sparse()?.bmm(&factor)?.sum()?;
    litter(1);
    loss.backward()?;
    assert!(under_gradient(&factor)?.iter().all(|value| *value == 0.));
    Ok(())
}

#[test]
fn a_sparse_gradient_is_added_to_a_gradient_that_is_a_view() -> Result<()> {
    let (leaf, buffer) = (Tensor::zeros([2])?.with_grad()?, Tensor::ones([6])?);
    leaf.shallow_clone().set_grad(&buffer.narrow(0, 2, 2)?)?;
    let seed = Tensor::new([3f32, 4.])?.to_sparse()?;
    leaf.backward_with(|o| o.gradient(&seed))?;
    assert_eq!(buffer.to_vec::<f32>()?, [1., 1., 4., 5., 1., 1.]);
    Ok(())
}
