//! Turns off random initialisation.

use std::cell::Cell;

thread_local! {
    static IS_SKIPPING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `build` with random initialisation turned off on this thread, for a model whose weights are
/// loaded next.
///
/// The random functions of [`init`](crate::nn::init), and so the layers' constructors, then leave their
/// tensors unwritten. Do not use the model before loading it.
pub fn skip_init<T>(build: impl FnOnce() -> T) -> T {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            IS_SKIPPING.set(self.0);
        }
    }

    let _restore = Restore(IS_SKIPPING.replace(true));
    build()
}

pub(in crate::nn) fn is_skipping() -> bool {
    IS_SKIPPING.get()
}
