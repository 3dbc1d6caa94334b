//! A call that takes and returns tensors allocates nothing of the binding's own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use sconce::prelude::*;
use sconce::{GeluApproximation, Generator};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it only counts, and leaves the rest to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's duties are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's duties are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The first run looks up the shim's functions, so the second is counted.
fn allocations(mut calls: impl FnMut() -> Result<()>) -> Result<usize> {
    calls()?;
    let before = ALLOCATIONS.get();
    calls()?;
    Ok(ALLOCATIONS.get() - before)
}

#[test]
fn calls_allocate_nothing() -> Result<()> {
    let (x, mut out) = (Tensor::ones([1, 1, 4, 4])?, Tensor::ones([1, 1, 4, 4])?);
    let (bias, index, generator) = (
        Tensor::ones([1])?,
        Tensor::arange(1)?,
        Generator::seeded(0)?,
    );
    let (owned, borrowed) = (vec![x.clone(); 100], vec![&x; 16]);
    let count = allocations(|| {
        x.add_with(&x, |o| o.alpha(2))?
            .mul_scalar(0.5)?
            .view(x.shape())?
            .max_dim(1)?;
        x.conv2d_with(&x, &bias, |o| o.padding(1).stride([2, 2]))?
            .max_pool2d(2)?;
        x.gelu_with(|o| o.approximate(GeluApproximation::Tanh))?
            .index([None, Some(&index)])?;
        x.add_out(&x, &mut out)?;
        out.relu_()?
            .uniform_with_(0., 1., |o| o.generator(&generator))?;
        Tensor::cat([&x; 64], 0)?;
        Tensor::cat(&owned, 0)?;
        Tensor::cat(&borrowed, 0)?
            .shallow_clone()
            .sum()?
            .item::<f32>()
            .map(drop)
    })?;
    assert_eq!(count, 0);
    Ok(())
}

#[test]
fn a_list_of_results_allocates_only_its_vector() -> Result<()> {
    let x = Tensor::ones([16, 4])?;
    assert_eq!(allocations(|| x.unbind(0).map(drop))?, 1);
    Ok(())
}
