//! The hand-written functions of the shim. Each module matches the C++ file of its name.

/// Declares `sconce_<name>` for each signature. A fallible function ends with a pointer to its
/// results and returns `Status`.
macro_rules! functions {
    ($($(#[$doc:meta])+ fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)+) => {$(
        $(#[$doc])+
        #[allow(non_upper_case_globals)]
        pub static $name: $crate::Function<unsafe extern "C" fn($($argument: $type),*) $(-> $result)?> =
            $crate::Function::new(stringify!($name));
    )+};
}

mod generator;
mod host_data;
mod tensor;

pub use generator::*;
pub use host_data::*;
pub use tensor::*;
