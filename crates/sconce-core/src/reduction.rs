//! How a loss is reduced.

use crate::raw::coded_enum;

coded_enum! {
    /// How a loss combines the losses of its elements.
    pub enum Reduction {
        /// Keeps one loss for each element.
        None = 0, "none";
        /// Averages them.
        Mean = 1, "mean";
        /// Adds them up.
        Sum = 2, "sum";
    }
}
