//! The manual's program.

mod my;

use sconce::prelude::*;

fn main() -> Result<()> {
    // SAFETY: it is built for this libtorch, and its operators check their arguments.
    unsafe { sconce::load_library("libmy_ops.so") }?;
    let (a, b) = (Tensor::zeros([2])?, Tensor::ones([2])?);
    println!("{}", my::blend_with(&a, &b, |o| o.weight(0.25))?);
    Ok(())
}
