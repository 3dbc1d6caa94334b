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

mod autograd;
mod boxed;
mod cuda;
mod dlpack;
mod generator;
mod host_data;
mod memory;
mod modes;
mod owner;
mod package;
mod process;
mod script;
mod sharing;
mod tensor;
mod text;

pub use autograd::*;
pub use boxed::*;
pub use cuda::*;
pub use dlpack::*;
pub use generator::*;
pub use host_data::*;
pub use memory::*;
pub use modes::*;
pub use owner::*;
pub use package::*;
pub use process::*;
pub use script::*;
pub use sharing::*;
pub use tensor::*;
pub use text::*;
