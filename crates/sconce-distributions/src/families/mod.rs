//! One module for each family of distributions.

pub mod bernoulli;
pub mod beta;
pub mod categorical;
pub mod dirichlet;
pub mod exponential;
pub mod gamma;
pub mod laplace;
pub mod log_normal;
pub mod multivariate_normal;
pub mod normal;
mod outcomes;
pub mod poisson;
pub mod student_t;
pub mod uniform;

/// A method for each parameter, which returns the field of that name.
macro_rules! parameters {
    ($($(#[$doc:meta])+ $name:ident;)+) => {$(
        $(#[$doc])+
        #[inline]
        pub fn $name(&self) -> &Tensor {
            &self.$name
        }
    )+};
}

/// The methods of `Internals` that only describe a family: its variant of `Family`, and its support.
macro_rules! describe {
    ($($family:ident,)? |$this:pat_param| $support:expr) => {
        #[inline]
        fn spec(&self) -> &Spec {
            &self.spec
        }

        #[inline]
        fn support(&self) -> Result<Support> {
            let $this = self;
            Ok($support)
        }

        $(
            #[inline]
            fn family(&self) -> Family<'_> {
                Family::$family(self)
            }
        )?
    };
}

use {describe, parameters};
