//! Tensors cross between sconce and `tch` with their storage and their graph.

use sconce_core::{ErrorKind, Result, Tensor};

fn to_tch(tensor: &Tensor) -> tch::Tensor {
    // SAFETY: the pointer is a new handle that nothing else owns.
    unsafe { tch::Tensor::from_ptr(tensor.to_torch_sys()) }
}

fn from_tch(tensor: &tch::Tensor) -> Result<Tensor> {
    // SAFETY: the pointer is that of a live tensor.
    unsafe { Tensor::from_torch_sys(tensor.as_ptr()) }
}

#[test]
fn storage_is_shared_and_outlives_the_first_handle() -> Result<()> {
    let theirs = tch::Tensor::from_slice(&[1f32, 2.]);
    let mut ours = from_tch(&theirs)?;
    assert_eq!(ours.data_ptr()?, theirs.data_ptr());
    ours *= 10;
    assert_eq!(theirs.double_value(&[1]), 20.);
    drop(theirs);
    assert_eq!(ours.to_vec::<f32>()?, [10., 20.]);

    let ours = Tensor::from_vec(vec![1i64, 2], [2])?;
    let mut theirs = to_tch(&ours);
    theirs += 1;
    assert_eq!(ours.to_vec::<i64>()?, [2, 3]);
    drop(ours);
    assert_eq!(theirs.int64_value(&[1]), 3);
    Ok(())
}

#[test]
fn one_graph_runs_through_both() -> Result<()> {
    let w = Tensor::new([3f32])?.with_grad()?;
    from_tch(&to_tch(&(&w * 2)).square())?.backward()?;
    assert_eq!(w.grad().unwrap().item::<f32>()?, 24.);

    let w = tch::Tensor::from_slice(&[3f32]).set_requires_grad(true);
    to_tch(&from_tch(&(&w * 2))?.square()?).backward();
    assert_eq!(w.grad().double_value(&[0]), 24.);
    assert!(!tch::no_grad(sconce_core::is_grad_enabled));
    Ok(())
}

#[test]
fn an_undefined_tensor_is_an_error() {
    assert_eq!(
        from_tch(&tch::Tensor::new()).unwrap_err().kind(),
        ErrorKind::Value
    );
}

#[test]
fn sconce_uses_the_linked_libtorch_and_leaves_its_allocator_alone() -> Result<()> {
    let info = sconce_core::build_info()?;
    assert_eq!((info.version, info.was_in_process), ((2, 16, 0), true));
    assert_eq!(
        sconce_core::memory::stats().unwrap_err().kind(),
        ErrorKind::Unsupported
    );
    Ok(())
}
