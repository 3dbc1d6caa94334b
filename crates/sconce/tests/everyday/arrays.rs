//! `ndarray` and `ExclusiveTensor`.

use sconce::ndarray::{Array, Array0, Array2, Array3, ArrayD, Ix1, Ix2, IxDyn, arr0, array, s};
use sconce::prelude::*;
use sconce::{Complex, ErrorKind, ExclusiveTensor, bf16};

use crate::{counting, fails};

#[test]
fn arrays_cross_in_any_memory_order() -> Result<()> {
    let plain = Array::from_iter(0..24i64)
        .into_shape_with_order((2, 3, 4))
        .unwrap();
    let layouts = [
        plain.clone(),
        plain.clone().reversed_axes(),
        plain.clone().permuted_axes([1, 2, 0]),
        plain.clone().slice_move(s![1.., ..;2, 1..3]),
        plain.clone().slice_move(s![.., ..;-1, ..]),
        plain.clone().slice_move(s![.., 0..0, ..]),
    ];
    for array in layouts {
        let expected = array.clone();
        for tensor in [
            Tensor::new(&array)?,
            Tensor::new(array.view())?,
            Tensor::from_array(array)?,
        ] {
            assert!(tensor.to_vec::<i64>()?.iter().eq(&expected));
            let back: Array3<i64> = tensor.to_array()?;
            assert_eq!(back, expected);
        }
    }
    let row = array![1, 2];
    assert_eq!(
        Tensor::new(row.broadcast((2, 2)).unwrap())?.to_vec::<i32>()?,
        [1, 2, 1, 2]
    );
    assert_eq!(Tensor::new([&row, &row])?.shape(), [2, 2]);
    fails(
        Tensor::new([&row, &array![1]]),
        ErrorKind::Value,
        &["length 2", "length 1"],
    );

    let transposed: ArrayD<i64> = counting([2, 3]).t()?.to_array()?;
    assert_eq!(transposed, array![[0, 3], [1, 4], [2, 5]].into_dyn());
    let single: Array0<f32> = Tensor::from_array(arr0(2f32))?.to_array()?;
    assert_eq!(single, arr0(2.));
    fails(
        counting([3]).to_array::<i64, Ix2>(),
        ErrorKind::Value,
        &["2 dim", "[3]"],
    );
    Ok(())
}

#[test]
fn an_owned_array_is_not_copied() -> Result<()> {
    let array = Array2::<f32>::zeros((3, 4))
        .reversed_axes()
        .slice_move(s![1.., ..]);
    let address = array.as_ptr();
    let tensor = Tensor::from_array(array)?;
    assert_eq!(tensor.data_ptr()?.cast_const().cast(), address);
    assert_eq!(tensor.strides()?, [1, 4]);
    Ok(())
}

#[test]
fn an_exclusive_tensor_shares_nothing_until_it_is_given_up() -> Result<()> {
    let mut source = counting([2, 3]).t()?;
    let mut owned = ExclusiveTensor::<i64, Ix2>::try_copy_from(&source)?;
    source.zero_()?;
    assert_eq!(owned.array_view(), array![[0, 3], [1, 4], [2, 5]]);

    let copy = owned.to_tensor()?;
    owned.array_view_mut()[[0, 1]] = 30;
    owned.as_slice_mut()[0] = -1;
    assert_eq!(copy.to_vec::<i64>()?, [0, 3, 1, 4, 2, 5]);

    let address = owned.as_slice().as_ptr();
    let tensor = std::thread::spawn(|| owned.into_tensor()).join().unwrap();
    assert_eq!(tensor.data_ptr()?.cast_const().cast(), address);
    assert_eq!(
        tensor.to_list::<Vec<Vec<i64>>>()?,
        [[-1, 30], [1, 4], [2, 5]]
    );
    Ok(())
}

#[test]
fn exclusive_tensors_of_every_size() -> Result<()> {
    let mut empty = ExclusiveTensor::<f32, _>::ones([0, 3])?;
    assert!(empty.as_slice_mut().is_empty());
    assert_eq!(
        (empty.shape(), empty.array_view().dim()),
        (&[0, 3][..], (0, 3))
    );
    assert_eq!(empty.to_tensor()?.shape(), [0, 3]);

    let single = ExclusiveTensor::<bf16, _>::ones(())?;
    assert_eq!(single.array_view()[()], bf16::ONE);
    assert_eq!(single.into_tensor().dim(), 0);

    assert_eq!(
        ExclusiveTensor::<bool, _>::zeros(vec![1, 2])?.as_slice(),
        [false; 2]
    );
    assert_eq!(
        ExclusiveTensor::<Complex<f32>, _>::ones(1)?.as_slice(),
        [Complex::new(1., 0.)]
    );
    let flags = Tensor::new([0u8, 7])?.view_dtype(DType::Bool)?;
    assert_eq!(
        ExclusiveTensor::<bool, IxDyn>::try_copy_from(&flags)?.as_slice(),
        [false, true]
    );
    Ok(())
}

#[test]
fn exclusive_tensors_refuse_what_does_not_fit() {
    let x = counting([2, 3]);
    fails(
        ExclusiveTensor::<f32, Ix2>::try_copy_from(&x),
        ErrorKind::Type,
        &["int64", "float32"],
    );
    fails(
        ExclusiveTensor::<i64, Ix1>::try_copy_from(&x),
        ErrorKind::Value,
        &["1 dim", "[2, 3]"],
    );
    fails(
        ExclusiveTensor::<u8, _>::zeros([0, usize::MAX]),
        ErrorKind::Value,
        &["too large"],
    );
    fails(
        ExclusiveTensor::<u8, _>::zeros(1 << 60),
        ErrorKind::OutOfMemory,
        &[],
    );
}
