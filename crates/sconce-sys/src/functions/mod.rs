//! The hand-written functions of the shim. Each module matches the C++ file of its name.

/// Declares `sconce_<name>` for each signature. A fallible function ends with a pointer to its
/// results and returns `Status`. Another crate's starts with `in` and the function that opens its shim.
#[macro_export]
macro_rules! functions {
    (in $open:expr; $($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)+) => {$(
        $(#[$doc])*
        #[allow(non_upper_case_globals)]
        pub static $name: $crate::Function<unsafe extern "C" fn($($argument: $type),*) $(-> $result)?> =
            // SAFETY: the build script has the C++ compiler compare each definition with this.
            unsafe { $crate::Function::new(stringify!($name), $open) };
    )+};
    ($($functions:tt)+) => { $crate::functions!(in $crate::runtime::own_shim; $($functions)+); };
}

mod autograd;
mod boxed;
mod checkpoint;
mod cuda;
mod dlpack;
mod draws;
mod formulas;
mod generator;
mod host_data;
mod kernels;
mod locks;
mod matmul;
mod memory;
mod modes;
mod operators;
mod owner;
mod package;
mod process;
mod script;
mod sharing;
mod streams;
mod switches;
mod tensor;
mod trace;
mod transforms;
mod weak;

pub use autograd::*;
pub use boxed::*;
pub use checkpoint::*;
pub use cuda::*;
pub use dlpack::*;
pub use draws::*;
pub use formulas::*;
pub use generator::*;
pub use host_data::*;
pub use kernels::*;
pub use locks::*;
pub use matmul::*;
pub use memory::*;
pub use modes::*;
pub use operators::*;
pub use owner::*;
pub use package::*;
pub use process::*;
pub use script::*;
pub use sharing::*;
pub use streams::*;
pub use switches::*;
pub use tensor::*;
pub use trace::*;
pub use transforms::*;
pub use weak::*;
