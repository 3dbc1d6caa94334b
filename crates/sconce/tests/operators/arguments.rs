//! Each kind of argument reaches libtorch, in each form that Rust may give it.

use sconce::prelude::*;
use sconce::{
    Complex, EmbeddingBagMode, Generator, MemoryFormat, PadMode, RoundingMode, bf16, internal,
};

use crate::{floats, grid, ints};

#[test]
#[allow(clippy::needless_borrows_for_generic_args)]
fn lists_of_integers() -> Result<()> {
    let (x, sizes) = (grid(), vec![3, 2]);
    let shape = x.t()?.shape();
    for reshaped in [
        x.reshape([3, 2])?,
        x.reshape(&[3, -1])?,
        x.reshape(&sizes[..])?,
        x.reshape(&sizes)?,
        x.reshape(sizes.clone())?,
        x.reshape(&shape)?,
        x.reshape(shape.clone())?,
    ] {
        assert_eq!(reshaped.shape(), [3, 2]);
    }
    assert_eq!(Tensor::ones([])?.dim(), 0);
    assert_eq!(Tensor::ones([1; 9])?.shape(), [1; 9]);
    Ok(())
}

#[test]
fn optional_lists() -> Result<()> {
    let x = grid();
    assert_eq!(x.sum_dim(0)?.to_vec::<i64>()?, [3, 5, 7]);
    for all in [
        x.sum_dim([0, 1])?,
        x.sum_dim(None)?,
        x.sum_dim(Some(&[1, 0][..]))?,
    ] {
        assert_eq!(all.item::<i64>()?, 15);
    }
    let line = floats(&[1., 2.]).reshape([1, 1, 2])?;
    assert_eq!(
        line.upsample_nearest1d_vec(None, [2.])?.to_vec::<f32>()?,
        [1., 1., 2., 2.]
    );
    assert_eq!(
        line.upsample_nearest1d_vec([4], None)?.to_vec::<f32>()?,
        [1., 1., 2., 2.]
    );
    let (counts, edges) = floats(&[1., 2., 1.]).histogram_with(|o| o.bins(2).range([0., 4.]))?;
    assert_eq!(
        (counts.to_vec::<f32>()?, edges.to_vec::<f32>()?),
        (vec![2., 1.], vec![0., 2., 4.])
    );
    Ok(())
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)]
fn lists_of_tensors() -> Result<()> {
    let (a, b) = (ints(&[1]), ints(&[2]));
    let (owned, borrowed) = (vec![a.clone(), b.clone()], vec![&a, &b]);
    for joined in [
        Tensor::cat([&a, &b], 0)?,
        Tensor::cat(&[&a, &b], 0)?,
        Tensor::cat(&borrowed, 0)?,
        Tensor::cat(&borrowed[..], 0)?,
        Tensor::cat(&owned, 0)?,
        Tensor::cat(&owned[..], 0)?,
        Tensor::cat([a.clone(), b.clone()], 0)?,
        Tensor::cat(owned.clone(), 0)?,
    ] {
        assert_eq!(joined.to_vec::<i64>()?, [1, 2]);
    }
    assert_eq!(Tensor::cat(vec![&b; 100], 0)?.to_vec::<i64>()?, [2; 100]);
    Ok(())
}

#[test]
fn lists_of_optional_tensors() -> Result<()> {
    let (mut x, rows, columns) = (grid(), ints(&[1, 0]), ints(&[2, 0]));
    assert_eq!(
        x.index([None, Some(&columns)])?.to_vec::<i64>()?,
        [2, 0, 5, 3]
    );
    assert_eq!(x.index([&rows, &columns])?.to_vec::<i64>()?, [5, 0]);
    x.index_put_(vec![None, Some(columns)], &ints(&[9]))?;
    assert_eq!(x.to_vec::<i64>()?, [9, 1, 9, 9, 4, 9]);
    Ok(())
}

#[test]
fn optional_tensors_and_numbers() -> Result<()> {
    let (x, weight) = (floats(&[2.]), floats(&[3.]).reshape([1, 1])?);
    let (bias, none) = (Some(floats(&[1.])), None::<Tensor>);
    for (result, expected) in [
        (x.linear(&weight, None)?, 6.),
        (x.linear(&weight, &none)?, 6.),
        (x.linear(&weight, &x)?, 8.),
        (x.linear(&weight, &bias)?, 7.),
        (x.linear(&weight, bias.as_ref())?, 7.),
        (x.clamp(None, 1)?, 1.),
        (x.clamp(Some(2.5), None)?, 2.5),
        (x.clamp(&Some(4u8), None)?, 4.),
    ] {
        assert_eq!(result.item::<f32>()?, expected);
    }
    assert_eq!(grid().slice(1, 1, None)?.to_vec::<i64>()?, [1, 2, 4, 5]);
    assert_eq!(grid().slice(1, i64::MIN, -2)?.to_vec::<i64>()?, [0, 3]);
    assert_eq!(grid().argmax(None)?.item::<i64>()?, 5);
    Ok(())
}

#[test]
fn scalars_keep_their_types() -> Result<()> {
    assert!(Tensor::full([], true)?.item::<bool>()?);
    assert_eq!(Tensor::full([], 3usize)?.item::<i64>()?, 3);
    assert_eq!(Tensor::full([], bf16::from_f32(1.5))?.item::<f32>()?, 1.5);
    let large = Tensor::full_with([], (1u64 << 63) + 1, |o| o.dtype(DType::U64))?;
    assert_eq!(large.item::<u64>()?, 9223372036854775809);
    let turned = Tensor::from_slice(&[Complex::new(1f32, 2.)])?.mul_scalar(Complex::new(0., 1.))?;
    assert_eq!(turned.item::<Complex<f32>>()?, Complex::new(-2., 1.));

    let x = floats(&[1., 2., 4., 8.]).reshape([2, 2])?;
    let slopes = x.gradient_spacings([Scalar::Int(2), Scalar::Float(0.5)])?;
    assert_eq!(slopes[0].to_vec::<f32>()?, [1.5, 3., 1.5, 3.]);
    assert_eq!(slopes[1].to_vec::<f32>()?, [2., 2., 8., 8.]);
    Ok(())
}

#[test]
fn strings_and_modes() -> Result<()> {
    assert_eq!(
        Tensor::einsum("ij->j", [&grid()])?.to_vec::<i64>()?,
        [3, 5, 7]
    );
    assert!(Tensor::einsum("i\0é", [&grid()]).is_err());
    let x = ints(&[-7, 7]);
    assert_eq!(x.div_scalar(2)?.to_vec::<f32>()?, [-3.5, 3.5]);
    for (mode, quotients) in [
        (RoundingMode::Floor, [-4, 3]),
        (RoundingMode::Trunc, [-3, 3]),
    ] {
        assert_eq!(
            x.div_scalar_with(2, |o| o.rounding_mode(mode))?
                .to_vec::<i64>()?,
            quotients
        );
    }
    let padded = floats(&[1., 2., 3.])
        .unsqueeze(0)?
        .pad_with([2, 0], |o| o.mode(PadMode::Reflect))?;
    assert_eq!(padded.to_vec::<f32>()?, [3., 2., 1., 2., 3.]);
    let table = floats(&[1., 5.]).reshape([2, 1])?;
    let (bags, ..) = table.embedding_bag_with(&ints(&[0, 1]), &ints(&[0]), |o| {
        o.mode(EmbeddingBagMode::Max)
    })?;
    assert_eq!(bags.item::<f32>()?, 5.);
    Ok(())
}

#[test]
fn a_generator_gives_pytorchs_stream() -> Result<()> {
    let generator = Generator::seeded(7)?;
    let normal = Tensor::randn_with([3], |o| o.generator(&generator))?;
    assert!(normal.allclose(&floats(&[-0.1467951, 0.7861413, 0.9468216]))?);
    assert_eq!(
        Tensor::randperm_with(5, |o| o.generator(&generator))?.to_vec::<i64>()?,
        [3, 2, 0, 4, 1]
    );
    Ok(())
}

#[test]
fn options_own_their_values() -> Result<()> {
    let weighted = grid()
        .flatten(0, -1)?
        .bincount_with(|o| o.weights(&Tensor::must_full([6], 0.5)))?;
    assert_eq!(weighted.to_vec::<f32>()?, [0.5; 6]);
    Ok(())
}

#[test]
fn devices_and_memory_formats() -> Result<()> {
    let x = Tensor::empty_with([2, 3, 4, 5], |o| {
        o.device(Device::Meta)
            .memory_format(MemoryFormat::ChannelsLast)
    })?;
    assert_eq!(
        (x.device(), x.strides()?),
        (Device::Meta, [60, 1, 15, 3].into())
    );
    assert!(x.is_contiguous_in(MemoryFormat::ChannelsLast) && !x.is_contiguous());
    Ok(())
}

#[test]
fn a_storage_is_shared_and_kept_alive() -> Result<()> {
    let storage = grid().storage()?;
    let mut view = ints(&[]);
    view.set_storage_strided_(&storage, 4, [2])?;
    assert_eq!(
        (view.to_vec::<i64>()?, view.storage_offset()?),
        (vec![4, 5], 4)
    );
    assert_eq!((storage.nbytes(), view.storage()?), (48, storage));
    Ok(())
}

#[test]
fn running_statistics_are_written() -> Result<()> {
    let (mut mean, mut variance) = (floats(&[0.]), Some(floats(&[1.])));
    let x = floats(&[1., 3.]).reshape([2, 1])?;
    x.batch_norm(None, None, &mut mean, &mut variance, true, 0.5, 1e-5, false)?;
    assert_eq!(
        (mean.item::<f32>()?, variance.unwrap().item::<f32>()?),
        (1., 1.5)
    );
    Ok(())
}

#[test]
fn a_written_list_is_written() -> Result<()> {
    let mut tensors = [floats(&[1.]), floats(&[2.])];
    // SAFETY: there is one scalar for each tensor.
    unsafe { internal::_foreach_mul_scalars_(&mut tensors, [2, 3]) }?;
    assert_eq!(Tensor::cat(tensors, 0)?.to_vec::<f32>()?, [2., 6.]);
    Ok(())
}
