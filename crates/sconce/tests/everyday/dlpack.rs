//! DLPack, seen from a library that knows only the C structs.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::Arc;

use sconce::prelude::*;
use sconce::{Complex, DlPack, DlPackAbi, ErrorKind};

use crate::{counting, exact, fails};

/// `DLDataType`.
#[repr(C)]
struct Code {
    kind: u8,
    bits: u8,
    lanes: u16,
}

/// `DLManagedTensorVersioned`.
#[repr(C)]
struct Managed {
    version: [u32; 2],
    context: *mut c_void,
    deleter: unsafe extern "C" fn(*mut Managed),
    flags: u64,
    data: *const i32,
    device: [i32; 2],
    ndim: i32,
    dtype: Code,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
}

fn produce(data: &Arc<[i32; 5]>, change: impl FnOnce(&mut Managed)) -> DlPack {
    unsafe extern "C" fn delete(managed: *mut Managed) {
        // SAFETY: both were leaked below, and a deleter runs once.
        drop(unsafe { Arc::from_raw(Box::from_raw(managed).context.cast::<[i32; 5]>()) });
    }
    let mut managed = Box::new(Managed {
        version: [1, 0],
        context: Arc::into_raw(data.clone()).cast_mut().cast(),
        deleter: delete,
        flags: 0,
        data: data.as_ptr(),
        device: [1, 0],
        ndim: 2,
        dtype: Code {
            kind: 0,
            bits: 32,
            lanes: 1,
        },
        shape: const { &[2, 2] }.as_ptr(),
        strides: const { &[1, 2] }.as_ptr(),
        byte_offset: 4,
    });
    change(&mut managed);
    // SAFETY: it is a valid struct that nothing else owns, and nothing writes to the data.
    unsafe {
        DlPack::from_raw(
            NonNull::from(Box::leak(managed)).cast(),
            DlPackAbi::Versioned,
        )
    }
}

#[test]
fn an_import_shares_memory_and_calls_the_deleter_once() -> Result<()> {
    let data = Arc::new([0, 1, 2, 3, 4]);
    let x = Tensor::from_dlpack(produce(&data, |_| {}))?;
    assert_eq!(x.to_vec::<i32>()?, [1, 3, 2, 4]);
    assert_eq!(x.data_ptr()?.cast_const().cast(), &raw const data[1]);
    assert_eq!(Arc::strong_count(&data), 2);
    drop(x);
    drop(produce(&data, |_| {}));

    let compact = Tensor::from_dlpack(produce(&data, |it| it.strides = std::ptr::null()))?;
    assert_eq!(compact.to_vec::<i32>()?, [1, 2, 3, 4]);
    drop(compact);
    let mut read_only = Tensor::from_dlpack(produce(&data, |it| it.flags = 1))?;
    read_only.zero_()?;
    assert_eq!(*data, [0, 1, 2, 3, 4]);

    let import = |change: fn(&mut Managed)| Tensor::from_dlpack(produce(&data, change));
    fails(
        import(|it| it.version[0] = 2),
        ErrorKind::Unsupported,
        &["DLPack 2"],
    );
    fails(import(|it| it.dtype.bits = 24), ErrorKind::Runtime, &["24"]);
    fails(
        import(|it| it.strides = const { &[-1, 2] }.as_ptr()),
        ErrorKind::Value,
        &["negative"],
    );
    assert_eq!(Arc::strong_count(&data), 1);
    Ok(())
}

#[test]
fn an_export_describes_the_tensor_as_it_was() -> Result<()> {
    let mut x = counting([2, 3]).to(DType::I32)?.t()?;
    let managed = x
        .to_dlpack(DlPackAbi::Versioned)?
        .into_raw()
        .cast::<Managed>();
    x.t_()?;
    drop(x);
    // SAFETY: the export is alive until its deleter is called, and has two dimensions.
    unsafe {
        let it = managed.as_ref();
        assert_eq!((it.version[0], it.device, it.ndim), (1, [1, 0], 2));
        assert_eq!((it.dtype.kind, it.dtype.bits, it.dtype.lanes), (0, 32, 1));
        assert_eq!(*it.shape.cast::<[i64; 2]>(), [3, 2]);
        assert_eq!(*it.strides.cast::<[i64; 2]>(), [1, 3]);
        assert_eq!(*it.data.byte_add(it.byte_offset as usize).add(5), 5);
        (it.deleter)(managed.as_ptr());
    }
    Ok(())
}

#[test]
fn both_abis_round_trip_and_release_the_storage() -> Result<()> {
    let data = Arc::new([0, 1, 2, 3, 4]);
    for abi in [DlPackAbi::Versioned, DlPackAbi::Unversioned] {
        for dtype in [DType::Bool, DType::BF16, DType::I64, DType::ComplexF32] {
            for x in [
                counting([3, 4]).to(dtype)?.i((1.., 1))?,
                counting([]),
                counting([0, 2]),
            ] {
                let back = Tensor::from_dlpack(x.to_dlpack(abi)?)?;
                assert_eq!((exact(&back), back.data_ptr()?), (exact(&x), x.data_ptr()?));
            }
        }
        let export = Tensor::from_dlpack(produce(&data, |_| {}))?.to_dlpack(abi)?;
        assert_eq!((export.abi(), Arc::strong_count(&data)), (abi, 2));
        drop(export);
        assert_eq!(Arc::strong_count(&data), 1);
    }
    Ok(())
}

#[test]
fn what_dlpack_cannot_describe_is_refused() -> Result<()> {
    let export = |x: Tensor| x.to_dlpack(DlPackAbi::Versioned);
    fails(
        export(Tensor::ones([1])?.with_grad()?),
        ErrorKind::Value,
        &["detach"],
    );
    fails(
        export(Tensor::new(Complex::new(1., 2.))?.conj()?),
        ErrorKind::Value,
        &["resolve_conj"],
    );
    fails(
        export(Tensor::ones([1])?.to_sparse()?),
        ErrorKind::Type,
        &["dense"],
    );
    Ok(())
}
