//! Safe code reads no memory that it never wrote, and none that was freed.

use sconce::DlPackAbi;
use sconce::prelude::*;

use crate::floats;

const LEN: i64 = 1024;

/// Runs `make` just after blocks of the sizes that it may want were filled and freed, and gives all
/// of the storage under its result.
fn storage_after_litter(make: impl FnOnce() -> Result<Tensor>) -> Vec<f32> {
    let sizes = [LEN, 2 * LEN - 1, 2 * LEN].into_iter().cycle().take(60);
    drop(
        sizes
            .map(|len| Tensor::must_full([len], 7.))
            .collect::<Vec<_>>(),
    );
    let storage = make().unwrap().must_storage();
    floats(Tensor::must_zeros([0]).must_set_storage_(&storage))
}

#[test]
fn empty_and_its_kin_give_zeros() {
    let like = Tensor::must_ones([LEN]);
    let into = |write: fn(&Tensor, &mut Tensor) -> Result<()>| {
        let mut out = Tensor::zeros([0])?;
        write(&like, &mut out).map(|()| out)
    };
    let makers: [&dyn Fn() -> Result<Tensor>; 10] = [
        &|| Tensor::empty([LEN]),
        &|| like.empty_like(),
        &|| like.new_empty([LEN]),
        &|| Tensor::empty_strided([LEN], [2]),
        &|| like.new_empty_strided([LEN], [2]),
        &|| Tensor::empty_permuted([2, LEN], [1, 0]),
        &|| like.to_sparse()?.empty_like()?.to_dense(),
        &|| into(|_, out| Tensor::empty_out([LEN], out)),
        &|| into(|like, out| like.empty_like_out(out)),
        &|| into(|like, out| like.new_empty_out([LEN], out)),
    ];
    for (index, make) in makers.into_iter().enumerate() {
        let values = storage_after_litter(make);
        assert!(values.len() >= LEN as usize, "maker {index}");
        assert!(values.iter().all(|value| *value == 0.), "maker {index}");
    }
}

#[test]
fn what_a_storage_gains_is_zero() {
    let growers: [fn(&mut Tensor) -> Result<()>; 5] = [
        |x| x.resize_([LEN]).map(drop),
        |x| x.resize_as_(&Tensor::zeros([1])?.expand([LEN])?).map(drop),
        |x| {
            Tensor::zeros([0])?
                .set_storage_strided_(&x.storage()?, 0, [LEN])
                .map(drop)
        },
        |x| {
            Tensor::zeros([0])?
                .set_source_strided_(x, 0, [LEN])
                .map(drop)
        },
        // The output is written at its offset, beyond the end of the old storage.
        |x| {
            Tensor::zeros_out(
                [1],
                &mut x.as_strided_with([0], [1], |o| o.storage_offset(LEN - 1))?,
            )
        },
    ];
    let mut expected = vec![0.; LEN as usize];
    expected[..2].fill(1.);
    for (index, grow) in growers.into_iter().enumerate() {
        let values = storage_after_litter(|| {
            let mut x = Tensor::ones([2])?;
            grow(&mut x).map(|()| x)
        });
        assert_eq!(values, expected, "grower {index}");
    }
}

#[test]
fn uninit_has_the_form_that_is_asked_for() -> Result<()> {
    // SAFETY: both are filled before they are read.
    let mut x = unsafe { Tensor::uninit([2, 3], DType::F64, Device::Cpu) }?;
    // SAFETY: as above.
    let mut y = unsafe { x.fill_(1)?.t()?.uninit_like() }?;
    assert_eq!(y.fill_(2)?.to_vec::<f64>()?, [2.; 6]);
    assert_eq!((y.shape(), y.strides()?), ([3, 2].into(), [1, 3].into()));
    Ok(())
}

#[test]
fn an_import_keeps_its_values_when_the_source_grows() -> Result<()> {
    for abi in [DlPackAbi::Versioned, DlPackAbi::Unversioned] {
        let mut a = Tensor::full([LEN], 3.)?;
        let b = Tensor::from_dlpack(a.to_dlpack(abi)?)?;
        a.resize_([100 * LEN])?;
        let _litter = Tensor::full([LEN], 7.)?;
        assert_eq!(floats(&b), [3.; LEN as usize]);
    }
    Ok(())
}

#[test]
fn an_export_keeps_its_memory_when_the_source_grows() -> Result<()> {
    let mut a = Tensor::full([LEN], 3.)?;
    let export = a.to_dlpack(DlPackAbi::Unversioned)?.into_raw();
    a.resize_([100 * LEN])?;
    let _litter: Vec<_> = (0..20).map(|_| Tensor::must_full([LEN], 7.)).collect();
    // SAFETY: the struct starts with the address of the data, which it keeps until it is deleted.
    unsafe {
        let data = export.cast::<*const f32>().read();
        assert_eq!(
            std::slice::from_raw_parts(data, LEN as usize),
            [3.; LEN as usize]
        );
        drop(sconce::DlPack::from_raw(export, DlPackAbi::Unversioned));
    }
    Ok(())
}
