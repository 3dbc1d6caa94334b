//! Prints tensors as PyTorch does.

mod grid;
mod numbers;
mod options;
mod tensor;

use std::fmt;

pub use options::{PrintOptions, set_print_options};

use crate::Tensor;

/// Prints what PyTorch prints, with large tensors summarised. A precision, as in `{:.2}`, overrides
/// that of [`set_print_options`].
impl fmt::Display for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printed(self, PrintOptions::current()).fmt(f)
    }
}

/// # Printing
impl Tensor {
    /// Prints with other options for once, as in `x.display_with(|o| o.threshold(usize::MAX))`.
    pub fn display_with(
        &self,
        options: impl FnOnce(PrintOptions) -> PrintOptions,
    ) -> impl fmt::Display {
        Printed(self, options(PrintOptions::current()))
    }
}

struct Printed<'a>(&'a Tensor, PrintOptions);

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self(tensor, options) = self;
        let options = f
            .precision()
            .map_or(options, |digits| options.precision(digits));
        match tensor::render(tensor, &options) {
            Ok(text) => f.write_str(&text),
            // A `fmt::Error` would make `println!` panic, and hide the cause.
            Err(error) => write!(f, "{tensor:?} (cannot be printed: {})", error.message()),
        }
    }
}
