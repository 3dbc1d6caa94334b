//! How tensors are printed.

use std::sync::Mutex;

use crate::threads::lock;

/// How tensors are printed: the arguments of `torch.set_printoptions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    pub(super) precision: usize,
    pub(super) threshold: usize,
    pub(super) edgeitems: usize,
    pub(super) linewidth: usize,
    pub(super) sci_mode: Option<bool>,
}

static CURRENT: Mutex<PrintOptions> = Mutex::new(PrintOptions::DEFAULT);

/// Changes how all threads print tensors. The closure is given the present options.
#[doc(alias = "set_printoptions")]
pub fn set_print_options(options: impl FnOnce(PrintOptions) -> PrintOptions) {
    let options = options(PrintOptions::current());
    *lock(&CURRENT) = options;
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl PrintOptions {
    const DEFAULT: Self = Self {
        precision: 4,
        threshold: 1000,
        edgeitems: 3,
        linewidth: 80,
        sci_mode: None,
    };

    pub(super) fn current() -> Self {
        *lock(&CURRENT)
    }

    /// The digits after the point. The default is 4.
    #[must_use]
    pub fn precision(mut self, precision: usize) -> Self {
        // No `f64` has more, and `format!` panics at some larger number.
        self.precision = precision.min(1074);
        self
    }

    /// The most elements that are printed in full. The default is 1000.
    #[must_use]
    pub fn threshold(mut self, threshold: usize) -> Self {
        self.threshold = threshold;
        self
    }

    /// The entries that a summary shows at each end of each dimension. The default is 3.
    #[must_use]
    pub fn edgeitems(mut self, edgeitems: usize) -> Self {
        self.edgeitems = edgeitems;
        self
    }

    /// The width at which lines are broken. The default is 80.
    #[must_use]
    pub fn linewidth(mut self, linewidth: usize) -> Self {
        self.linewidth = linewidth;
        self
    }

    /// Whether to use scientific notation. With `None`, the default, the values decide.
    #[must_use]
    pub fn sci_mode(mut self, sci_mode: impl Into<Option<bool>>) -> Self {
        self.sci_mode = sci_mode.into();
        self
    }
}
