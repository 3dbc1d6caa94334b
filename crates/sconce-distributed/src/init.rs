//! Joins a process group.

use std::fmt;
use std::os::fd::IntoRawFd;
use std::sync::Arc;
use std::time::Duration;

use sconce_core::{Device, Error, ErrorKind, Result, cuda};
use sconce_sys::abi::Slice;

use crate::ProcessGroup;
use crate::address::{await_store, listen_on_loopback, locate, torchrun_serves, variable};
use crate::ffi::{self, Meeting};
use crate::link::Link;

/// The library that carries a group's tensors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// For tensors on the CPU. It takes those on a GPU too, and sends them through the host.
    #[default]
    Gloo,
    /// For tensors on the GPU that is current when the group is joined, one GPU for each rank.
    Nccl,
}

impl Backend {
    /// Whether the libtorch in use has it, and for NCCL whether there is a GPU.
    #[doc(alias = "is_gloo_available", alias = "is_nccl_available")]
    pub fn is_available(self) -> bool {
        self.device().is_ok()
    }

    /// Where the group's own small messages live.
    fn device(self) -> Result<Device> {
        let shim = ffi::shim()?;
        if self == Self::Gloo {
            return Ok(Device::Cpu);
        }
        let gpu = cuda::current_device().map_err(|error| {
            let message = format!("NCCL needs a GPU: {}", error.message());
            Error::new(ErrorKind::Unsupported, message)
        })?;
        // SAFETY: it takes no arguments.
        let has_nccl = unsafe { (shim.has_nccl)() };
        ensure!(
            has_nccl,
            Unsupported,
            "this libtorch was built without NCCL"
        );
        Ok(Device::Cuda(gpu))
    }
}

/// Prints PyTorch's name: `gloo` or `nccl`.
impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Gloo => "gloo",
            Self::Nccl => "nccl",
        })
    }
}

/// The options of [`init_process_group_with`].
#[derive(Clone, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct InitOptions {
    backend: Backend,
    init_method: Option<String>,
    rank: Option<usize>,
    world_size: Option<usize>,
    timeout: Option<Duration>,
}

impl InitOptions {
    /// The default is Gloo.
    pub fn backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// Where the ranks meet:
    ///
    /// - `env://`, the default: at `MASTER_ADDR` and `MASTER_PORT`.
    /// - `tcp://HOST:PORT`: at a store that rank 0 serves there.
    /// - `file://PATH`: in a new file that all of them can reach and lock.
    pub fn init_method(mut self, url: impl Into<String>) -> Self {
        self.init_method = Some(url.into());
        self
    }

    /// This process's number in the group, from 0. The default is `RANK`.
    pub fn rank(mut self, rank: usize) -> Self {
        self.rank = Some(rank);
        self
    }

    /// The number of ranks. The default is `WORLD_SIZE`.
    pub fn world_size(mut self, world_size: usize) -> Self {
        self.world_size = Some(world_size);
        self
    }

    /// How long to wait for another rank, when joining and in each operation. The default is 30
    /// minutes for Gloo and 10 for NCCL. More than 24 days counts as that.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }
}

/// Joins the Gloo group that `torchrun`'s variables describe: `RANK`, `WORLD_SIZE`, `MASTER_ADDR`
/// and `MASTER_PORT`. It returns once every rank has joined.
///
/// # Errors
/// `Value` for a missing or wrong setting, `Unsupported` if libtorch lacks the backend, and
/// `Distributed` if the ranks do not all meet in time.
pub fn init_process_group() -> Result<ProcessGroup> {
    init_process_group_with(|o| o)
}

/// [`init_process_group`] with options, as in `|o| o.backend(Backend::Nccl)`.
///
/// For NCCL it sets three of libtorch's environment variables unless they are set, so call it
/// before starting threads that read the environment from C.
pub fn init_process_group_with(
    options: impl FnOnce(InitOptions) -> InitOptions,
) -> Result<ProcessGroup> {
    let options = options(InitOptions::default());
    let device = options.backend.device()?;
    let rank = options.rank.map_or_else(|| variable("RANK"), Ok)?;
    let size = (options.world_size).map_or_else(|| variable("WORLD_SIZE"), Ok)?;
    ensure!(
        rank < size && i32::try_from(size).is_ok(),
        Value,
        "there can be no rank {rank} in a world of size {size}"
    );
    let minutes = if device == Device::Cpu { 30 } else { 10 };
    let timeout = options.timeout.unwrap_or(Duration::from_secs(60 * minutes));
    // libtorch takes 0 for no limit.
    ensure!(
        timeout.as_millis() > 0,
        Value,
        "`timeout` must be at least a millisecond"
    );

    let timeout = timeout.min(Duration::from_millis(i32::MAX as u64));
    let cannot_join = |kind, why: &dyn fmt::Display| {
        Error::new(
            kind,
            format!("rank {rank} of {size} cannot join its group: {why}"),
        )
    };

    let (place, port) = locate(options.init_method.as_deref().unwrap_or("env://"))?;
    let serves = rank == 0 && port != 0 && !torchrun_serves(&place, port);
    if port != 0 && !serves {
        await_store(&place, port, timeout).map_err(|why| {
            let why = format!("no store answered at {place}:{port} within {timeout:?}: {why}");
            cannot_join(ErrorKind::Distributed, &why)
        })?;
    }
    let listener = serves.then(|| listen_on_loopback(&place, port)).flatten();
    let meeting = Meeting {
        place: Slice::new(place.as_bytes()),
        port,
        serves,
        listener: listener.map_or(-1, IntoRawFd::into_raw_fd),
        rank: rank as i32,
        size: size as i32,
        timeout: timeout.as_millis() as i64,
        gpu: match device {
            Device::Cuda(index) => index as i64,
            _ => -1,
        },
    };
    let shim = ffi::shim()?;
    // SAFETY: `place` outlives the call, the rank is in the world, and NCCL is there if asked for.
    let joined = unsafe { ffi::call(shim.group_join, (meeting,)) }
        .map_err(|error| cannot_join(error.kind(), &error))?;
    // SAFETY: the shim has just made it, with these settings.
    let link = unsafe { Link::new(shim, joined, rank, size, device) };
    Ok(ProcessGroup(Arc::new(link)))
}

/// This process's number among the ranks of its machine, which `torchrun` puts in `LOCAL_RANK`. It
/// is the usual choice of a GPU.
#[doc(alias = "get_node_local_rank")]
pub fn local_rank() -> Result<usize> {
    variable("LOCAL_RANK")
}
