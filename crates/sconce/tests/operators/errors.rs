//! What libtorch throws comes back as an `Error` that says what happened.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use sconce::ErrorKind;
use sconce::prelude::*;

use crate::{floats, grid, ints};

#[test]
fn an_error_names_the_op_and_its_tensors_with_no_backtrace() {
    let error = grid().add(&floats(&[1., 2.])).unwrap_err();
    assert_eq!(error.op(), Some("add.Tensor"));
    assert_eq!(
        error.to_string(),
        "add.Tensor: The size of tensor a (3) must match the size of tensor b (2) at non-singleton \
         dimension 1\n  self: int64 [2, 3] on cpu\n  other: float32 [2] on cpu"
    );
}

#[test]
fn lists_and_absent_tensors_are_described() {
    let (x, one) = (grid(), ints(&[1]));
    let text = Tensor::stack(
        [&x, &one, &one, &one, &one, &one, &one, &one, &one, &one],
        0,
    )
    .unwrap_err()
    .to_string();
    assert!(
        text.contains("tensors: [int64 [2, 3] on cpu, int64 [1] on cpu,")
            && text.ends_with("and 2 more]"),
        "{text}"
    );
    assert!(
        x.linear(&one, None)
            .unwrap_err()
            .to_string()
            .ends_with("\n  bias: None")
    );
    let text = x.index([None, Some(&ints(&[7]))]).unwrap_err().to_string();
    assert!(
        text.ends_with("indices: [None, int64 [1] on cpu]"),
        "{text}"
    );
}

#[test]
fn kinds_are_pytorchs_exception_classes() -> Result<()> {
    let x = floats(&[1., 2.]);
    for (error, kind) in [
        (grid().reshape([4]).err(), ErrorKind::Runtime),
        (grid().select(0, 9).err(), ErrorKind::Index),
        (Tensor::cat(Vec::<Tensor>::new(), 0).err(), ErrorKind::Value),
        (
            Tensor::cat_out([&x, &x], 0, &mut ints(&[])).err(),
            ErrorKind::Type,
        ),
        (
            x.to_dtype(DType::F8E5M2)?.sin().err(),
            ErrorKind::NotImplemented,
        ),
    ] {
        let error = error.unwrap();
        assert_eq!(error.kind(), kind, "{error}");
    }
    Ok(())
}

#[test]
fn values_that_libtorch_would_misread_are_refused() {
    // It keeps a device index in a byte, and reads a very negative size as a pointer.
    for index in [256, usize::MAX] {
        let error = Tensor::ones_with([1], |o| o.device(Device::Cuda(index))).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Value && error.message().contains("device index"),
            "{error}"
        );
    }
    assert!(grid().reshape([i64::MIN]).is_err());
    assert_eq!(
        grid().to_dtype(DType::Unknown).unwrap_err().kind(),
        ErrorKind::Unsupported
    );
}

#[test]
fn reading_checks_the_dtype_the_count_and_the_layout() -> Result<()> {
    let x = floats(&[1., 2.]);
    let error = x.to_vec::<i64>().unwrap_err();
    assert!(
        error.kind() == ErrorKind::Type
            && error.message().contains("float32")
            && error.message().contains("int64")
    );
    assert!(x.item::<f32>().unwrap_err().message().contains("[2]"));
    assert!(x.dims::<2>().unwrap_err().message().contains("[2]"));
    assert!(
        x.to_sparse()?
            .to_vec::<f32>()
            .unwrap_err()
            .message()
            .contains("to_dense")
    );
    assert!(
        Tensor::ones_with([1], |o| o.device(Device::Meta))?
            .to_vec::<f32>()
            .is_err()
    );
    assert_eq!(
        x.narrow(0, 0, 1)?
            .expand([1 << 46])?
            .to_vec::<f32>()
            .unwrap_err()
            .kind(),
        ErrorKind::OutOfMemory
    );
    Ok(())
}

#[test]
fn must_panics_at_the_callers_line_with_the_same_message() {
    static PLACE: Mutex<Option<(String, u32)>> = Mutex::new(None);
    let (x, thread, earlier) = (grid(), std::thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |info| match info.location() {
        Some(at) if std::thread::current().id() == thread => {
            *PLACE.lock().unwrap() = Some((at.file().into(), at.line()))
        }
        _ => earlier(info),
    }));
    let line = line!() + 1;
    let payload = panic::catch_unwind(AssertUnwindSafe(|| x.must_select(0, 9))).unwrap_err();
    drop(panic::take_hook());
    assert_eq!(
        payload.downcast_ref(),
        Some(&x.select(0, 9).unwrap_err().to_string())
    );
    assert_eq!(
        PLACE.lock().unwrap().take(),
        Some((file!().to_owned(), line))
    );
}
