//! Turns each operation on dense tensors into a job, and submits it.

use sconce_core::{DType, Device, Result, Tensor};

use crate::ffi::Kind;
use crate::link::{Job, Link};
use crate::tensors::{describe, flat};
use crate::{ProcessGroup, ReduceOp};

/// A submitted operation, as the function that waits for its result.
pub trait Pending<T>: FnOnce() -> Result<T> + Send + 'static {}

impl<T, F: FnOnce() -> Result<T> + Send + 'static> Pending<T> for F {}

impl ProcessGroup {
    /// Reduces `parts` into `result`, or without parts, `result` itself.
    pub(crate) fn reduce(
        &self,
        op: ReduceOp,
        mut result: Tensor,
        parts: Vec<Tensor>,
    ) -> Result<impl Pending<Tensor> + use<>> {
        let lowered = op.lower(result.dtype(), self.0.is_gloo())?;
        let (kind, name) = match parts[..] {
            [] => (Kind::AllReduce, "all_reduce"),
            _ => (Kind::ReduceScatter, "reduce_scatter"),
        };
        let finish = self.0.submit(Job {
            label: format!("{name} ({op:?}) of {}", describe(&result)),
            kind,
            argument: lowered.code,
            own: Some(flat(&result, lowered.dtype)?),
            each: all_flat(&parts, lowered.dtype)?,
        })?;
        let ranks = self.world_size() as f64;
        Ok(move || {
            finish()?;
            if lowered.divides {
                sconce_core::inference_mode(|| result.div_scalar_(ranks).map(drop))?;
            }
            Ok(result)
        })
    }

    /// A broadcast from `peer`, or a message to or from it.
    pub(crate) fn transfer(
        &self,
        kind: Kind,
        tensor: Tensor,
        peer: usize,
    ) -> Result<impl Pending<Tensor> + use<>> {
        let size = self.world_size();
        ensure!(
            peer < size,
            Value,
            "there is no rank {peer} in a world of size {size}"
        );
        let (mut label, home) = (describe(&tensor), tensor.device());
        let mut carried = tensor;
        if let Kind::Broadcast = kind {
            label = format!("broadcast from rank {peer} of {label}");
        } else {
            ensure!(
                peer != self.rank(),
                Value,
                "rank {peer} cannot exchange a message with itself"
            );
            // Gloo would hand a GPU's pointer to the socket.
            if self.0.is_gloo() && home != Device::Cpu {
                carried = carried.to(Device::Cpu)?;
            }
        }
        let finish = self.0.submit(Job {
            label,
            kind,
            argument: peer as i32,
            own: Some(flat(&carried, DType::U8)?),
            each: Vec::new(),
        })?;
        Ok(move || {
            finish()?;
            match kind {
                Kind::Recv if carried.device() != home => carried.to(home),
                _ => Ok(carried),
            }
        })
    }

    pub(crate) fn gather(&self, tensor: Tensor) -> Result<impl Pending<Vec<Tensor>> + use<>> {
        let blanks = (0..self.world_size()).map(|_| self.0.blank(&tensor));
        let gathered = blanks.collect::<Result<Vec<_>>>()?;
        let finish = self.0.submit(Job {
            label: format!("all_gather of {}", describe(&tensor)),
            kind: Kind::AllGather,
            argument: 0,
            own: Some(flat(&tensor, DType::U8)?),
            each: all_flat(&gathered, DType::U8)?,
        })?;
        Ok(|| finish().map(|()| gathered))
    }

    pub(crate) fn meet(&self) -> Result<impl Pending<()> + use<>> {
        self.0.submit(Job {
            label: "barrier".into(),
            kind: Kind::Barrier,
            argument: 0,
            own: None,
            each: Vec::new(),
        })
    }

    pub(crate) fn parts(
        &self,
        tensors: Vec<Tensor>,
        prepare: fn(&Link, &Tensor) -> Result<Tensor>,
    ) -> Result<Vec<Tensor>> {
        let (count, size) = (tensors.len(), self.world_size());
        ensure!(
            count == size,
            Value,
            "`reduce_scatter` takes one tensor for each of the {size} ranks, but was given {count}"
        );
        let kind = |tensor: &Tensor| format!("{} on {}", describe(tensor), tensor.device());
        let first = kind(&tensors[0]);
        for other in tensors.iter().map(kind) {
            ensure!(
                other == first,
                Value,
                "`reduce_scatter` takes tensors that are alike, but was given {first} and {other}"
            );
        }
        (tensors.iter().map(|tensor| prepare(&self.0, tensor))).collect()
    }
}

fn all_flat(tensors: &[Tensor], dtype: DType) -> Result<Vec<Tensor>> {
    tensors.iter().map(|tensor| flat(tensor, dtype)).collect()
}
