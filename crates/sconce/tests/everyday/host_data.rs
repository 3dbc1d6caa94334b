//! Data into tensors and back out.

use std::fmt::Debug;
use std::sync::Arc;

use sconce::args::{NestedVec, TensorData};
use sconce::prelude::*;
use sconce::{Complex, Element, ErrorKind, bf16, f16};

use crate::{counting, exact, fails, floats, pytorch};

/// Takes two values in by every way, checks every way out, and gives what PyTorch should hold.
fn round_trip<E>(values: [E; 2]) -> String
where
    E: Element + TensorData<Element = E> + NestedVec<Element = E> + PartialEq + Debug,
{
    let x = Tensor::must_new(values);
    for made in [
        Tensor::must_new(values.to_vec()),
        Tensor::must_from_slice(&values),
        Tensor::must_from_slice_shaped(&values, [2]),
        Tensor::must_from_vec(values.to_vec(), [2]),
        Tensor::must_from_bytes(&x.must_to_bytes(), [2], E::DTYPE),
    ] {
        assert_eq!(exact(&made), exact(&x));
    }
    assert_eq!(x.must_to_vec::<E>(), values);
    assert_eq!(x.must_to_list::<Vec<E>>(), values);
    assert_eq!(x.must_item_at::<E>([-1]), values[1]);
    assert_eq!(Tensor::must_new(values[0]).must_item::<E>(), values[0]);
    let mut strided = [values[0]; 4];
    (x.must_expand([2, 2]).must_t()).must_copy_to_slice(&mut strided);
    assert_eq!(strided, [values[0], values[0], values[1], values[1]]);
    exact(&x)
}

#[test]
fn every_element_type_has_the_bytes_that_pytorch_gives_it() {
    let (half, brain) = (f16::from_f32, bf16::from_f32);
    let halves = [
        Complex::new(half(1.), half(2.)),
        Complex::new(half(3.), half(-4.)),
    ];
    let cases = [
        ("[True, False], dtype=torch.bool", round_trip([true, false])),
        ("[1, 255], dtype=torch.uint8", round_trip([1, u8::MAX])),
        (
            "[1, 2**16-1], dtype=torch.uint16",
            round_trip([1, u16::MAX]),
        ),
        (
            "[1, 2**32-1], dtype=torch.uint32",
            round_trip([1, u32::MAX]),
        ),
        (
            "[1, 2**64-1], dtype=torch.uint64",
            round_trip([1, u64::MAX]),
        ),
        ("[1, -128], dtype=torch.int8", round_trip([1, i8::MIN])),
        ("[1, -2**15], dtype=torch.int16", round_trip([1, i16::MIN])),
        ("[1, -2**31], dtype=torch.int32", round_trip([1, i32::MIN])),
        ("[2**53+1, -2**63]", round_trip([(1 << 53) + 1, i64::MIN])),
        (
            "[1.5, 0.1], dtype=torch.float16",
            round_trip([half(1.5), half(0.1)]),
        ),
        (
            "[1.5, 0.1], dtype=torch.bfloat16",
            round_trip([brain(1.5), brain(0.1)]),
        ),
        ("[0.1, -inf]", round_trip([0.1, f32::NEG_INFINITY])),
        (
            "[0.1, 1e300], dtype=torch.float64",
            round_trip([0.1, 1e300]),
        ),
        ("[1+2j, 3-4j], dtype=torch.complex32", round_trip(halves)),
        (
            "[1+2j, 3-4j]",
            round_trip([Complex::new(1f32, 2.), Complex::new(3., -4.)]),
        ),
        (
            "[1+2j, 3-4j], dtype=torch.complex128",
            round_trip([Complex::new(1., 2.), Complex::new(3., -4f64)]),
        ),
    ];
    let answers = pytorch(
        cases
            .iter()
            .map(|(python, _)| format!("exact(T({python}))")),
    );
    for ((python, ours), answer) in cases.iter().zip(answers) {
        assert_eq!(*ours, answer, "{python}");
    }
}

#[test]
fn bf16_is_never_taken_for_f16() -> Result<()> {
    let x = Tensor::new(bf16::from_f32(1.5))?;
    assert_eq!(x.dtype(), DType::BF16);
    assert_eq!(x.item::<bf16>()?.to_bits(), 0x3FC0);
    assert_eq!(x.to(DType::F32)?.item::<f32>()?, 1.5);
    fails(
        x.item::<f16>(),
        ErrorKind::Type,
        &["bfloat16", "as float16"],
    );
    Ok(())
}

#[test]
fn nesting_gives_the_shape() -> Result<()> {
    assert_eq!(Tensor::new(7i64)?.dim(), 0);
    let rows = vec![
        vec![[0i64, 1], [2, 3], [4, 5]],
        vec![[6, 7], [8, 9], [10, 11]],
    ];
    let x = Tensor::new(&rows)?;
    assert_eq!(exact(&x), exact(&counting([2, 3, 2])));
    assert_eq!(x.to_list::<Vec<Vec<Vec<i64>>>>()?, rows);
    assert_eq!(Tensor::new([&[1u8, 2][..], &[3, 4][..]])?.shape(), [2, 2]);
    assert_eq!(Tensor::new(Vec::<[f32; 3]>::new())?.shape(), [0, 3]);

    let hollow = vec![Vec::<f32>::new(); 2];
    assert_eq!(Tensor::new(&hollow)?.to_list::<Vec<Vec<f32>>>()?, hollow);
    assert_eq!(Tensor::new(2f32)?.to_list::<f32>()?, 2.);
    fails(
        x.to_list::<Vec<i64>>(),
        ErrorKind::Value,
        &["1 dim", "[2, 3, 2]"],
    );
    Ok(())
}

#[test]
fn wrong_sizes_are_errors_that_give_both() {
    use ErrorKind::Value;
    fails(
        Tensor::from_bytes(&[0; 10], [2, 2], DType::F32),
        Value,
        &["16 bytes", "10 were"],
    );
    fails(
        Tensor::from_bytes(&[], [1 << 50], DType::U8),
        Value,
        &["0 were"],
    );
    fails(
        Tensor::new(vec![vec![1, 2, 3], vec![4, 5]]),
        Value,
        &["length 3", "length 2"],
    );
    fails(
        Tensor::new([[vec![], vec![]], [vec![], vec![1]]]),
        Value,
        &["dimension 2", "length 0", "length 1"],
    );
    fails(
        Tensor::from_slice_shaped(&[1, 2, 3], [2, 2]),
        Value,
        &["4 elements", "3 were"],
    );
    fails(Tensor::from_vec(vec![1, 2], [-1, -2]), Value, &["negative"]);
    fails(
        Tensor::from_vec(Vec::<u8>::new(), [1 << 32, 1 << 32]),
        Value,
        &["0 were"],
    );
    fails(
        counting([3]).copy_to_slice(&mut [0i64; 2]),
        Value,
        &["has 3", "has 2"],
    );
    fails(counting([3]).item::<i64>(), Value, &["[3]"]);
    fails(
        counting([2, 3]).item_at::<i64>([0, 3]),
        ErrorKind::Index,
        &["[0, 3]", "[2, 3]"],
    );
    fails(
        counting([2, 1]).item_at::<i64>([0]),
        ErrorKind::Index,
        &["[0]", "[2, 1]"],
    );
}

#[test]
fn what_cannot_be_read_says_why() -> Result<()> {
    let x = Tensor::ones([2])?;
    fails(x.to_vec::<i64>(), ErrorKind::Type, &["float32", "int64"]);
    fails(
        x.to_sparse()?.to_vec::<f32>(),
        ErrorKind::Type,
        &["to_dense"],
    );
    fails(x.to_sparse()?.data_ptr(), ErrorKind::Type, &["memory"]);
    fails(
        x.to(Device::Meta)?.to_vec::<f32>(),
        ErrorKind::NotImplemented,
        &["meta"],
    );
    fails(
        Tensor::from_bytes(&[0], [1], DType::QI8),
        ErrorKind::Type,
        &["qint8"],
    );
    let huge = Tensor::ones([1])?.expand([1 << 60])?;
    fails(huge.to_vec::<f32>(), ErrorKind::OutOfMemory, &[]);
    Ok(())
}

#[test]
fn reads_are_in_logical_order_with_lazy_flags_resolved() -> Result<()> {
    let x = counting([2, 3]);
    assert_eq!(x.t()?.to_vec::<i64>()?, [0, 3, 1, 4, 2, 5]);
    assert_eq!(x.select(0, 1)?.to_vec::<i64>()?, [3, 4, 5]);
    assert!(
        counting([300_000])
            .to_vec::<i64>()?
            .into_iter()
            .eq(0..300_000)
    );

    let conjugate = Tensor::new([Complex::new(1f32, 2.)])?.conj()?;
    assert!(conjugate.is_conj()? && conjugate.imag()?.is_neg()?);
    assert_eq!(conjugate.item::<Complex<f32>>()?, Complex::new(1., -2.));
    assert_eq!(conjugate.imag()?.item::<f32>()?, -2.);

    let flags = Tensor::new([0u8, 2, 255])?.view_dtype(DType::Bool)?;
    assert_eq!(flags.to_vec::<bool>()?, [false, true, true]);
    Ok(())
}

#[test]
fn from_vec_keeps_the_very_memory_and_can_grow() -> Result<()> {
    let elements = vec![1f32, 2., 3., 4.];
    let address = elements.as_ptr();
    let mut x = Tensor::from_vec(elements, [2, 2])?;
    assert_eq!(x.data_ptr()?.cast_const().cast(), address);
    x.resize_([1000])?;
    assert_eq!(floats(&x.i(..4)?), [1., 2., 3., 4.]);
    assert_eq!(Tensor::from_vec(Vec::<f32>::new(), [0, 3])?.shape(), [0, 3]);
    assert_eq!(Tensor::from_vec(vec![5u8], [])?.item::<u8>()?, 5);
    Ok(())
}

#[test]
fn a_blob_is_viewed_with_its_strides_and_its_owner_lives_as_long_as_the_storage() -> Result<()> {
    let owner = Arc::new([0i32, 1, 2, 3, 4, 5]);
    let blob = |offset: usize, shape: &[i64], strides: &[i64]| {
        let data = owner.as_ptr().cast_mut().wrapping_byte_add(offset).cast();
        // SAFETY: the one call that is accepted stays within the array, and nothing writes.
        unsafe { Tensor::from_blob(data, shape, strides, DType::I32, Device::Cpu, owner.clone()) }
    };
    let column = blob(0, &[3, 2], &[1, 3])?.i((.., 1))?;
    assert_eq!(column.to_vec::<i32>()?, [3, 4, 5]);
    assert_eq!(Arc::strong_count(&owner), 2);
    drop(column);
    assert_eq!(Arc::strong_count(&owner), 1);

    fails(
        blob(0, &[2], &[-1]),
        ErrorKind::Value,
        &["negative strides"],
    );
    fails(blob(0, &[2], &[1, 1]), ErrorKind::Value, &["length"]);
    fails(blob(1, &[2], &[1]), ErrorKind::Value, &["aligned"]);
    fails(
        blob(0, &[4], &[i64::MAX]),
        ErrorKind::Runtime,
        &["overflow"],
    );
    assert_eq!(Arc::strong_count(&owner), 1);
    Ok(())
}

#[test]
fn layouts_and_distinct_elements() -> Result<()> {
    let x = Tensor::new([[3f32, 0.], [1., 3.]])?;
    let (coo, csr) = (x.to_sparse()?, x.to_sparse_csr()?);
    assert!(coo.is_sparse() && !csr.is_sparse() && csr.layout().is_sparse() && !x.is_sparse());
    assert!(x.to_mkldnn()?.is_mkldnn() && !x.is_mkldnn());
    assert!(!x.is_nested() && !x.is_quantized() && !x.is_cuda());
    assert_eq!((coo.nnz()?, csr.nnz()?), (3, 3));
    fails(x.nnz(), ErrorKind::Type, &["strided"]);

    assert_eq!(floats(&x.unique()?), [0., 1., 3.]);
    let (_, inverse, counts) = x.unique_all()?;
    assert_eq!(inverse.to_list::<Vec<Vec<i64>>>()?, [[2, 0], [1, 2]]);
    assert_eq!(counts.to_vec::<i64>()?, [1, 1, 2]);
    Ok(())
}
