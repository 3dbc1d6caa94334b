//! Brings tensors into the form that the backends take for granted.

use sconce_core::raw::{handle, raw_mut};
use sconce_core::{DType, Device, Layout, Result, Tensor};

use crate::ffi;
use crate::link::Link;

/// Its dtype and shape, which the ranks must agree on.
pub fn describe(tensor: &Tensor) -> String {
    format!("{} {:?}", tensor.dtype(), &tensor.shape()[..])
}

/// The elements of a dense tensor as a flat view with another dtype, which is no larger.
pub fn flat(tensor: &Tensor, dtype: DType) -> Result<Tensor> {
    tensor.as_strided([tensor.numel()], [1])?.view_dtype(dtype)
}

impl Link {
    pub fn check(&self, tensor: &Tensor) -> Result<()> {
        ensure!(
            tensor.layout() == Layout::Strided && !tensor.is_nested() && !tensor.is_quantized(),
            Type,
            "a process group takes only plain tensors, not sparse, nested or quantized ones"
        );
        let device = tensor.device();
        if self.is_gloo() {
            ensure!(
                matches!(device, Device::Cpu | Device::Cuda(_)),
                Value,
                "Gloo takes tensors on the CPU or on a CUDA device, but this one is on {device}"
            );
        } else {
            ensure!(
                device == self.device,
                Value,
                "this NCCL group takes tensors on {}, but this one is on {device}",
                self.device
            );
        }
        Ok(())
    }

    /// The tensor's elements in row-major order, in its own memory if they are so there.
    pub fn dense(&self, tensor: &Tensor) -> Result<Tensor> {
        self.check(tensor)?;
        make_dense(&tensor.detach()?)
    }

    /// A dense copy. Work that outlasts its call must not use memory that the caller can reach.
    pub fn private(&self, tensor: &Tensor) -> Result<Tensor> {
        self.check(tensor)?;
        // SAFETY: the next line writes all of it, or it is dropped.
        let mut copy = unsafe { Tensor::uninit(tensor.shape(), tensor.dtype(), tensor.device()) }?;
        copy.copy_(&tensor.detach()?)?;
        Ok(copy)
    }

    /// A dense tensor of zeros like this one.
    pub fn blank(&self, like: &Tensor) -> Result<Tensor> {
        self.check(like)?;
        Tensor::empty_with(like.shape(), |o| {
            o.dtype(like.dtype()).device(like.device())
        })
    }

    /// Lets `write` change the tensor through a dense form of it.
    pub fn in_place(
        &self,
        tensor: &mut Tensor,
        write: impl FnOnce(Tensor) -> Result<Tensor>,
    ) -> Result<()> {
        self.check(tensor)?;
        // SAFETY: the tensor outlives the call.
        unsafe { ffi::call(&ffi::will_write, (raw_mut(tensor),)) }?;
        let mut alias = tensor.detach()?;
        let written = write(make_dense(&alias)?)?;
        if handle(&written) != handle(&alias) {
            alias.copy_(&written)?;
        }
        Ok(())
    }
}

fn make_dense(tensor: &Tensor) -> Result<Tensor> {
    tensor.resolve_conj()?.resolve_neg()?.contiguous()
}
