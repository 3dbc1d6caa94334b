//! Borrowed elements, and the parallel loop.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use sconce::prelude::*;
use sconce::{DlPackAbi, ErrorKind};

const COUNT: i64 = 1 << 14;

/// Another thread's calls could make a loan fall back to a copy.
static ALONE: Mutex<()> = Mutex::new(());

fn is_lent(x: &Tensor) -> Result<bool> {
    let address = x.data_ptr()?.cast_const();
    Ok(x.elements::<f32>()?.as_ptr() == address.cast())
}

#[test]
fn memory_is_lent_where_it_can_be_and_no_write_changes_it() -> Result<()> {
    let _alone = ALONE.lock();
    let x = Tensor::arange(COUNT as f64)?;
    let owned = Tensor::from_vec(x.to_vec::<f32>()?, [COUNT])?;
    assert!(is_lent(&x)? && is_lent(&x.i(5..)?)? && is_lent(&owned)?);
    let columns = x.view([-1, 2])?.t()?;
    assert!(!is_lent(&columns)?);
    assert_eq!(*columns.elements::<f32>()?, columns.to_vec::<f32>()?);

    let writes: [fn(&mut Tensor) -> Result<()>; 5] = [
        |x| x.i(1..)?.zero_().map(drop),
        |x| x.resize_([4 * COUNT])?.zero_().map(drop),
        |x| Tensor::ones([COUNT])?.neg_out(x),
        |x| x.set_data(&Tensor::ones([1])?).map(drop),
        |x| {
            Tensor::from_dlpack(x.to_dlpack(DlPackAbi::Versioned)?)?
                .zero_()
                .map(drop)
        },
    ];
    for write in writes {
        let mut written = x.clone();
        let borrowed = written.elements::<f32>()?;
        write(&mut written)?;
        assert!(written.sum()?.item::<f32>()? <= 1.);
        drop(written);
        assert_eq!(*borrowed, x.to_vec::<f32>()?);
    }

    let (mut x, address) = (x.shallow_clone(), x.data_ptr()?);
    drop(x.elements::<f32>()?);
    assert_eq!(
        x.zero_()?.data_ptr()?,
        address,
        "nothing is borrowed, so nothing moves"
    );
    let again = x.elements::<f32>()?;
    assert_eq!(again.as_ptr(), address.cast());
    x.fill_(1)?;
    assert!(again.iter().all(|it| *it == 0.));
    let _exported = x.to_dlpack(DlPackAbi::Versioned)?;
    assert!(!is_lent(&x)?);
    Ok(())
}

#[test]
fn elements_are_of_one_moment_while_another_thread_writes() -> Result<()> {
    let _alone = ALONE.lock();
    let (x, is_done) = (Tensor::zeros([COUNT])?, AtomicBool::new(false));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                x.shallow_clone().must_add_scalar_(1);
            }
        });
        let is_even = |_| {
            let elements = x.must_elements::<f32>();
            elements.iter().all(|it| *it == elements[0])
        };
        let are_even = (0..300).all(is_even);
        is_done.store(true, Ordering::Relaxed);
        assert!(are_even);
    });
    Ok(())
}

#[test]
fn what_cannot_be_a_slice_is_refused() -> Result<()> {
    let x = Tensor::ones([COUNT])?;
    assert_eq!(x.elements::<f64>().unwrap_err().kind(), ErrorKind::Type);
    assert_eq!(
        x.to_sparse()?.elements::<f32>().unwrap_err().kind(),
        ErrorKind::Type
    );
    let error = x.to(Device::Meta)?.elements::<f32>().unwrap_err();
    assert!(error.to_string().contains("is on meta"), "{error}");
    let bytes = (x * 2).to(DType::U8)?.view_dtype(DType::Bool)?;
    let trues = bytes
        .elements::<bool>()?
        .iter()
        .map(|it| *it as i64)
        .sum::<i64>();
    assert_eq!(trues, COUNT);
    Ok(())
}

#[test]
fn a_parallel_loop_visits_each_chunk_once_on_libtorchs_threads() -> Result<()> {
    sconce::set_num_threads(2)?;
    let (mut items, threads) = (vec![0; 1003], Mutex::new(HashSet::new()));
    sconce::parallel_chunks(&mut items, 10, |index, chunk| {
        threads.lock().unwrap().insert(std::thread::current().id());
        chunk.iter_mut().for_each(|it| *it += index);
    })?;
    assert_eq!(items, Vec::from_iter((0..1003).map(|at| at / 10)));
    assert_eq!(threads.lock().unwrap().len(), 2);

    assert!(sconce::parallel_chunks(&mut items, 0, |_, _| {}).is_err());
    let panicked = std::panic::catch_unwind(|| {
        sconce::parallel_chunks(&mut [0; 8], 1, |index, _| assert!(index != 7, "the last"))
    });
    assert_eq!(panicked.unwrap_err().downcast_ref(), Some(&"the last"));
    Ok(())
}
