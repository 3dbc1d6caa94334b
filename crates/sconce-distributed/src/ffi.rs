//! Opens the shim around c10d, and declares its functions. Layouts match those in `shim/`.

use std::ffi::{CStr, c_int, c_void};
use std::ptr::NonNull;
use std::sync::OnceLock;

use sconce_core::__private::{error_from_failure, library};
use sconce_core::{Error, ErrorKind, Result, Tensor};
use sconce_sys::abi::{Handle, Slice, Status, TensorRef};
use sconce_sys::{Library, Signature};

static SHIM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shim"));

pub type Object = NonNull<c_void>;
pub type Tensors = Slice<Handle>;

#[repr(C)]
pub struct Meeting {
    pub place: Slice<u8>,
    pub own: Slice<u8>,
    pub port: u16,
    pub serves: bool,
    pub is_reused: bool,
    pub listener: c_int,
    pub rank: c_int,
    pub size: c_int,
    pub timeout: i64,
    pub gpu: i64,
}

#[repr(C)]
pub struct Joined {
    pub group: Object,
    pub only_sconce: bool,
}

#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Kind {
    AllReduce,
    Broadcast,
    AllGather,
    ReduceScatter,
    Send,
    Recv,
    Barrier,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Operation {
    pub kind: Kind,
    pub argument: i32,
    pub tag: i32,
}

#[repr(C)]
pub struct Bucketing {
    pub bytes: i64,
    pub find_unused: bool,
}

macro_rules! functions {
    ($(fn $name:ident($($argument:ty),*) $(-> $result:ty)?;)+) => {
        /// The function `sconce_<name>` for each field.
        pub struct Shim {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)+
        }

        impl Shim {
            fn find(symbol: impl Fn(&CStr) -> Option<Object>) -> Option<Self> {
                Some(Self {$(
                    $name: {
                        let name = concat!("sconce_", stringify!($name), "\0");
                        let address = symbol(CStr::from_bytes_with_nul(name.as_bytes()).ok()?)?;
                        type Pointer = unsafe extern "C" fn($($argument),*) $(-> $result)?;
                        // SAFETY: this is the signature in `shim/`, which is never unloaded.
                        unsafe { std::mem::transmute::<Object, Pointer>(address) }
                    },
                )+})
            }
        }
    };
}

functions! {
    fn has_nccl() -> bool;
    fn group_join(Meeting, *mut Joined) -> Status;
    fn group_duplicate(Object, *mut Joined) -> Status;
    fn group_release(Object);
    fn work_start(Object, Operation, Tensors, Tensors, *mut Object) -> Status;
    fn work_wait(Object, Object, *mut ()) -> Status;
    fn work_release(Object);
    fn will_write(TensorRef, *mut ()) -> Status;
    fn replica_new(Object, Tensors, Tensors, Bucketing, *mut Object) -> Status;
    fn replica_release(Object);
    fn replica_will_rebuild(Object, *mut bool) -> Status;
    fn replica_before_forward(Object, bool, bool, Tensors, *mut ()) -> Status;
    fn replica_before_backward(Object, Tensors, *mut ()) -> Status;
}

/// Opens the shim, unless that has been tried.
pub fn shim() -> Result<&'static Shim> {
    static OPENED: OnceLock<Result<Shim, String>> = OnceLock::new();
    let library = library()?;
    OPENED
        .get_or_init(|| open(library))
        .as_ref()
        .map_err(|why| {
            let message = format!(
                "the libtorch in {} cannot run a process group: {why}\nhelp: use one that was \
                 built with Gloo, as PyTorch's own releases are",
                library.lib_dir().display()
            );
            Error::new(ErrorKind::Unsupported, message)
        })
}

fn open(library: &Library) -> Result<Shim, String> {
    if SHIM.is_empty() {
        return Err("the program was built against one without c10d's headers".into());
    }
    // SAFETY: the build script compiled it against the libtorch and the boundary of `sconce-sys`.
    let symbol = unsafe { library.open_shim(SHIM) }?;
    Shim::find(symbol).ok_or_else(|| "the shim lacks a function".into())
}

/// Calls a fallible function of the shim.
///
/// # Safety
/// Each pointer among the arguments must be valid during the call, and the function must be sound
/// for these arguments.
pub unsafe fn call<F: Signature>(function: F, arguments: F::Arguments) -> Result<F::Results> {
    // SAFETY: the caller's duties are the same.
    unsafe { function.call(arguments) }.map_err(error_from_failure)
}

pub fn raw(tensors: &[Tensor]) -> Tensors {
    Slice {
        data: tensors.as_ptr().cast(),
        len: tensors.len(),
    }
}

/// An object of the shim, which is released with this.
pub struct Owned {
    object: Object,
    release: unsafe extern "C" fn(Object),
}

// SAFETY: a group, a piece of work and a replica are tied to no thread, and each locks itself.
unsafe impl Send for Owned {}
// SAFETY: as for `Send`.
unsafe impl Sync for Owned {}

impl Owned {
    /// # Safety
    /// Nothing else may own `object`, and `release` must be the function for its type.
    pub unsafe fn new(object: Object, release: unsafe extern "C" fn(Object)) -> Self {
        Self { object, release }
    }

    pub fn get(&self) -> Object {
        self.object
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: see `new`.
        unsafe { (self.release)(self.object) }
    }
}
