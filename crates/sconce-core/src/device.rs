//! Where a tensor lives.

use std::fmt;
use std::str::FromStr;

use sconce_sys::{abi, functions};

use crate::call::run;
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Tensor, cuda, mps};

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
        if cuda::is_available() {
            Self::Cuda(0)
        } else {
            Self::Cpu
        }
    }

    /// This thread's current NVIDIA GPU if there is one, or else Apple's GPU, or else the CPU.
    ///
    /// A program that was built with the feature `cuda` and finds no GPU gets a [warning](crate::set_warning_handler)
    /// with the reason, once.
    #[doc(alias("accelerator", "current_accelerator"))]
    pub fn best() -> Self {
        match cuda::count() {
            Ok(_) => Self::Cuda(cuda::chosen_device().unwrap_or(0)),
            Err(_) if mps::is_available() => Self::Mps,
            Err(reason) => {
                sconce_sys::warn_of_missing_gpu(reason.message());
                Self::Cpu
            }
        }
    }

    /// Waits until the device has finished the work of all its streams. The CPU always has.
    pub fn synchronize(self) -> Result<()> {
        let device = self.existing()?;
        if !device.is_accelerator() {
            return Ok(());
        }
        // SAFETY: the device exists.
        unsafe { run(&functions::device_synchronize, (device.raw(),)) }
    }

    /// The device as its tensors report it, or an error that names it if it cannot be used.
    pub(crate) fn existing(self) -> Result<Self> {
        match self {
            Self::Cpu | Self::Meta => Ok(self),
            Self::Cuda(_) | Self::CurrentCuda => Ok(Self::Cuda(cuda::index_of(self)? as usize)),
            _ => (Tensor::empty_with([0], |o| o.device(self)).map(|it| it.device()))
                .map_err(|error| error.context(format!("the device {self} cannot be used"))),
        }
    }

    pub(crate) fn is_accelerator(self) -> bool {
        !matches!(self, Self::Cpu | Self::Meta)
    }

    /// A device of each type.
    pub(crate) fn kinds() -> impl Iterator<Item = Self> {
        (0..KINDS.len() as i64).map(|kind| Self::from_abi(abi::Device { kind, index: -1 }))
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
