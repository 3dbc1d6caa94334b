//! The hand-written types agree with libtorch's own.

use sconce::prelude::*;
use sconce::{Complex, Element, Layout, bf16, f16, internal};

use crate::{floats, grid};

/// libtorch's name for a tensor's dtype, which the shim puts in errors.
pub fn described(tensor: &Tensor) -> String {
    let text = tensor.size(9).unwrap_err().to_string();
    text.split_once("self: ")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn each_dtype_has_libtorchs_code_name_size_and_class() -> Result<()> {
    use DType::*;
    for dtype in [
        U8, I8, I16, I32, I64, F16, F32, F64, ComplexF16, ComplexF32, ComplexF64, Bool, QI8, QU8,
        QI32, BF16, QU4x2, QU2x4, Bits1x8, Bits2x4, Bits4x2, Bits8, Bits16, F8E5M2, F8E4M3Fn,
        F8E5M2Fnuz, F8E4M3Fnuz, U16, U32, U64, U1, U2, U3, U4, U5, U6, U7, I1, I2, I3, I4, I5, I6,
        I7, F8E8M0Fnu, F4E2M1FnX2,
    ] {
        let tensor = Tensor::empty_with([4], |o| o.dtype(dtype))?;
        assert_eq!(
            (tensor.dtype(), described(&tensor)),
            (dtype, dtype.to_string())
        );
        assert_eq!(
            dtype.is_floating_point(),
            tensor.is_floating_point()?,
            "{dtype}"
        );
        assert_eq!(dtype.is_complex(), tensor.is_complex()?, "{dtype}");
        assert_eq!(dtype.is_quantized(), dtype.to_string().starts_with('q'));
        if !dtype.is_quantized() {
            assert_eq!(tensor.storage()?.nbytes(), 4 * dtype.itemsize(), "{dtype}");
        }
    }
    Ok(())
}

#[test]
fn each_element_type_has_its_dtypes_bits() -> Result<()> {
    fn check<E: Element + PartialEq + std::fmt::Debug>(one: E) -> Result<()> {
        assert_eq!(
            floats(&[1., 1.]).to_dtype(E::DTYPE)?.to_vec::<E>()?,
            [one, one]
        );
        assert_eq!(
            Tensor::from_slice(&[one])?
                .to_dtype(DType::ComplexF64)?
                .item::<Complex<f64>>()?,
            Complex::new(1., 0.)
        );
        assert_eq!(Tensor::from_slice::<E>(&[])?.to_vec::<E>()?, []);
        Ok(())
    }
    macro_rules! check {
        ($($one:expr),+) => { $(check($one)?;)+ };
    }
    check!(
        true,
        1u8,
        1u16,
        1u32,
        1u64,
        1i8,
        1i16,
        1i32,
        1i64,
        f16::ONE,
        bf16::ONE,
        1f32,
        1f64
    );
    check!(
        Complex::new(f16::ONE, f16::ZERO),
        Complex::new(1f32, 0.),
        Complex::new(1f64, 0.)
    );
    Ok(())
}

#[test]
fn elements_are_read_in_logical_order_and_as_valid_values() -> Result<()> {
    assert_eq!(grid().t()?.to_vec::<i64>()?, [0, 3, 1, 4, 2, 5]);
    let conjugate = Tensor::from_slice(&[Complex::new(1f32, 2.)])?.conj()?;
    assert_eq!(
        (conjugate.item()?, conjugate.imag()?.item()?),
        (Complex::new(1f32, -2.), -2f32)
    );
    let flags = Tensor::from_slice(&[0u8, 2])?
        .view_dtype(DType::Bool)?
        .to_vec::<bool>()?;
    assert_eq!(flags.into_iter().map(u8::from).collect::<Vec<_>>(), [0, 1]);
    Ok(())
}

#[test]
fn properties_never_fail() -> Result<()> {
    let x = grid().to_dtype(DType::F32)?;
    for (tensor, layout) in [
        (x.clone(), Layout::Strided),
        (x.to_sparse()?, Layout::SparseCoo),
        (x.to_sparse_csr()?, Layout::SparseCsr),
        (x.to_sparse_csc()?, Layout::SparseCsc),
        (x.to_sparse_bsr(1)?, Layout::SparseBsr),
        (x.to_sparse_bsc(1)?, Layout::SparseBsc),
        (x.to_mkldnn()?, Layout::Mkldnn),
    ] {
        assert_eq!(
            (tensor.shape(), tensor.dim(), tensor.numel()),
            ([2, 3].into(), 2, 6)
        );
        assert_eq!(
            (tensor.dtype(), tensor.device(), tensor.layout()),
            (DType::F32, Device::Cpu, layout)
        );
    }
    // SAFETY: the tensors have one dtype and one rank.
    let nested =
        unsafe { internal::_nested_tensor_from_tensor_list([floats(&[1.]), floats(&[2., 3.])]) }?;
    assert_eq!(
        (nested.shape(), nested.dim(), nested.numel()),
        ([2, -1].into(), 2, 3)
    );
    Ok(())
}

#[test]
fn a_tensor_is_one_pointer_that_threads_can_share() -> Result<()> {
    assert_eq!(size_of::<Option<Tensor>>(), size_of::<usize>());
    let x = grid();
    let sum = std::thread::scope(|scope| scope.spawn(|| x.sum()).join().unwrap())?;
    assert_eq!(sum.item::<i64>()?, 15);
    Ok(())
}
