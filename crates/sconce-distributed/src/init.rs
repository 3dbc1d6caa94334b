//! Joins a process group.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt};

use sconce_core::{Device, Error, ErrorKind, Result, cuda};
use sconce_sys::abi::Slice;
use sconce_sys::platform::files::IntoRawFd;

use crate::ProcessGroup;
use crate::address::{LISTEN_HELP, LISTEN_VARIABLE, variable};
use crate::ffi::{self, Rendezvous};
use crate::link::Link;
use crate::route::Rank;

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
        let has_nccl = sconce_core::call::ready(&ffi::has_nccl)?.loaded();
        if self == Self::Gloo {
            return Ok(Device::Cpu);
        }
        let gpu = cuda::current_device().map_err(|error| {
            let message = format!("NCCL needs a GPU: {}", error.message());
            Error::new(ErrorKind::Unsupported, message)
        })?;
        // SAFETY: it takes no arguments.
        let has_nccl = unsafe { has_nccl() };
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
    listen_address: Option<IpAddr>,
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

    /// The address of this machine on which rank 0's store, and Gloo, listen. The default is
    /// `SCONCE_LISTEN_ADDR`. Without either, the store listens on the address of `init_method` alone,
    /// and Gloo on the one through which this rank reaches the store.
    ///
    /// With `0.0.0.0` the store listens on every interface. `GLOO_SOCKET_IFNAME` decides for Gloo if
    /// it is set.
    pub fn listen_address(mut self, address: impl Into<IpAddr>) -> Self {
        self.listen_address = Some(address.into());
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

    let is_named = env::var_os(LISTEN_VARIABLE).is_some_and(|value| !value.is_empty());
    let named = || is_named.then(|| variable(LISTEN_VARIABLE)).transpose();
    let this = Rank {
        rank,
        size,
        chosen: options
            .listen_address
            .map_or_else(named, |address| Ok(Some(address)))?,
        uses_gloo: options.backend == Backend::Gloo,
        timeout,
    };
    let route = (this.route(options.init_method.as_deref().unwrap_or("env://")))
        .map_err(|error| cannot_join(error.kind(), &error))?;
    let help = match route.serves && route.listener.is_none() {
        true => format!("\n{LISTEN_HELP}; or choose another port"),
        false => String::new(),
    };
    let own = route.own.map(|own| own.to_string()).unwrap_or_default();
    let rendezvous = Rendezvous {
        place: Slice::new(route.place.as_bytes()),
        own: Slice::new(own.as_bytes()),
        port: route.port,
        serves: route.serves,
        is_reused: route.is_reused,
        listener: route.listener.map_or(-1, IntoRawFd::into_raw_fd),
        rank: rank as i32,
        size: size as i32,
        timeout: timeout.as_millis() as i64,
        gpu: match device {
            Device::Cuda(index) => index as i64,
            _ => -1,
        },
    };
    // SAFETY: the addresses outlive the call, the rank is in the world, and NCCL is there if asked for.
    let joined = unsafe { ffi::call(&ffi::group_join, (rendezvous,)) }
        .map_err(|error| cannot_join(error.kind(), &format!("{error}{help}")))?;
    // SAFETY: the shim has just made it, with these settings.
    let link = unsafe { Link::new(joined, rank, size, device) };
    Ok(ProcessGroup(Arc::new(link)))
}

/// This process's number among the ranks of its machine, which `torchrun` puts in `LOCAL_RANK`. It
/// is the usual choice of a GPU.
#[doc(alias = "get_node_local_rank")]
pub fn local_rank() -> Result<usize> {
    variable("LOCAL_RANK")
}
