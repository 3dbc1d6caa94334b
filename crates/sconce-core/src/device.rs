//! Where a tensor lives.

use std::fmt;
use std::str::FromStr;

use sconce_sys::abi;

use crate::raw::Raw;
use crate::{Error, ErrorKind, Result};

/// Where a tensor's memory is and its operators run: PyTorch's `torch.device`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The host.
    #[default]
    Cpu,
    /// The NVIDIA GPU with this index.
    Cuda(usize),
    /// The calling thread's current NVIDIA GPU, which PyTorch writes as `cuda` with no index. A
    /// tensor put there reports [`Device::Cuda`].
    CurrentCuda,
    /// Apple's GPU.
    Mps,
    /// Nowhere: the tensor has a shape and a dtype, but no data.
    Meta,
    /// Any other device of libtorch's. A later release may give it a variant of its own.
    Other(OtherDevice),
}

/// A device that [`Device`] has no variant for. It can be printed, compared and passed back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OtherDevice {
    kind: i8,
    index: i8,
}

/// libtorch's device types, at the positions of their codes.
const KINDS: [&str; 21] = [
    "cpu",
    "cuda",
    "mkldnn",
    "opengl",
    "opencl",
    "ideep",
    "hip",
    "fpga",
    "maia",
    "xla",
    "vulkan",
    "metal",
    "xpu",
    "mps",
    "meta",
    "hpu",
    "ve",
    "lazy",
    "ipu",
    "mtia",
    "privateuseone",
];
const CPU: i64 = 0;
const CUDA: i64 = 1;
const MPS: i64 = 13;
const META: i64 = 14;

impl Device {
    /// The first NVIDIA GPU if there is one, and otherwise the CPU.
    pub fn cuda_if_available() -> Self {
        if crate::cuda::is_available() {
            Self::Cuda(0)
        } else {
            Self::Cpu
        }
    }

    #[inline]
    pub(crate) fn from_abi(abi::Device { kind, index }: abi::Device) -> Self {
        match kind {
            CPU => Self::Cpu,
            CUDA => usize::try_from(index).map_or(Self::CurrentCuda, Self::Cuda),
            MPS => Self::Mps,
            META => Self::Meta,
            // libtorch keeps both in a byte.
            _ => Self::Other(OtherDevice {
                kind: kind as i8,
                index: index as i8,
            }),
        }
    }
}

impl Raw for Device {
    type Raw = abi::Device;

    #[inline]
    fn raw(&self) -> abi::Device {
        let (kind, index) = match *self {
            Self::Cpu => (CPU, -1),
            Self::Cuda(index) => (CUDA, i64::try_from(index).unwrap_or(i64::MAX)),
            Self::CurrentCuda => (CUDA, -1),
            Self::Mps => (MPS, -1),
            Self::Meta => (META, -1),
            Self::Other(other) => (other.kind.into(), other.index.into()),
        };
        abi::Device { kind, index }
    }
}

/// Prints PyTorch's string, such as `cpu` or `cuda:1`.
impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let abi::Device { kind, index } = self.raw();
        let name = KINDS.get(kind as usize).unwrap_or(&"unknown");
        if index < 0 {
            f.pad(name)
        } else {
            f.pad(&format!("{name}:{index}"))
        }
    }
}

/// Parses PyTorch's string, such as `cpu`, `cuda` or `cuda:1`. The device need not exist.
impl FromStr for Device {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let invalid = |why: &str| {
            let message = format!("{text:?} is not a device: {why}");
            Error::new(ErrorKind::Value, message)
        };
        let (name, digits) = match text.split_once(':') {
            Some((name, digits)) => (name, Some(digits)),
            None => (text, None),
        };
        let kind = (KINDS.iter().position(|&kind| kind == name)).ok_or_else(|| {
            invalid("expected one such as `cpu`, `cuda`, `cuda:1`, `mps` or `meta`")
        })?;
        let index = match digits {
            None => -1,
            // The comparison rejects a sign and leading zeros, as PyTorch does.
            Some(digits) => (digits.parse::<i8>().ok())
                .filter(|index| *index >= 0 && index.to_string() == digits)
                .ok_or_else(|| invalid("the index must be a number from 0 to 127"))?,
        };
        Ok(Self::from_abi(abi::Device {
            kind: kind as i64,
            index: index.into(),
        }))
    }
}
