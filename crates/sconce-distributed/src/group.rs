//! A process group, and the operations that its ranks do together.

use std::fmt;
use std::sync::Arc;

use sconce_core::args::IntoTensorList;
use sconce_core::{Result, Tensor, collect_tensors};

use crate::ffi::Kind;
use crate::link::Link;
use crate::{Backend, ReduceOptions, Work};

/// This process's place among the ranks that work together. See [`init_process_group`].
///
/// Every rank must make the same collective calls in the same order, with tensors of the same shape
/// and dtype. Each call blocks until this rank has its result; its `_async` form returns a [`Work`]
/// instead. Autograd records none of them.
///
/// A clone is the same group. The rank leaves when the last clone, [`Work`] and wrapped model is
/// dropped.
///
/// # Errors
/// A rank that dies, or stays away for longer than the timeout, gives the others an error of kind
/// `Distributed`. The group is then of no more use, and a tensor that was being written has
/// unspecified elements.
///
/// With Gloo, calls that differ between ranks give each an error of kind `Value`, after which the
/// group can go on. That is not checked if a rank is Python's.
///
/// [`init_process_group`]: crate::init_process_group
#[derive(Clone)]
pub struct ProcessGroup(pub(crate) Arc<Link>);

impl ProcessGroup {
    /// This process's number, from 0.
    #[doc(alias = "get_rank")]
    pub fn rank(&self) -> usize {
        self.0.rank
    }

    /// The number of ranks.
    #[doc(alias = "get_world_size")]
    pub fn world_size(&self) -> usize {
        self.0.size
    }

    /// The library that carries its tensors.
    #[doc(alias = "get_backend")]
    pub fn backend(&self) -> Backend {
        if self.0.is_gloo() {
            Backend::Gloo
        } else {
            Backend::Nccl
        }
    }

    /// Replaces `tensor` with the sum of all the ranks'.
    pub fn all_reduce(&self, tensor: &mut Tensor) -> Result<()> {
        self.all_reduce_with(tensor, |o| o)
    }

    /// [`all_reduce`](Self::all_reduce) with options, as in `|o| o.op(ReduceOp::Max)`.
    pub fn all_reduce_with(
        &self,
        tensor: &mut Tensor,
        options: impl FnOnce(ReduceOptions) -> ReduceOptions,
    ) -> Result<()> {
        let op = options(ReduceOptions::default()).op;
        (self.0).in_place(tensor, |dense| self.reduce(op, dense, Vec::new())?())
    }

    /// Starts [`all_reduce`](Self::all_reduce), whose result is then a new tensor.
    pub fn all_reduce_async(&self, tensor: &Tensor) -> Result<Work<Tensor>> {
        self.all_reduce_async_with(tensor, |o| o)
    }

    /// [`all_reduce_async`](Self::all_reduce_async) with options.
    pub fn all_reduce_async_with(
        &self,
        tensor: &Tensor,
        options: impl FnOnce(ReduceOptions) -> ReduceOptions,
    ) -> Result<Work<Tensor>> {
        let op = options(ReduceOptions::default()).op;
        Work::spawn(self.reduce(op, self.0.private(tensor)?, Vec::new())?)
    }

    /// Replaces `tensor` with that of rank `src`.
    pub fn broadcast(&self, tensor: &mut Tensor, src: usize) -> Result<()> {
        if src == self.rank() {
            return self.transfer(Kind::Broadcast, self.0.dense(tensor)?, src)?().map(drop);
        }
        (self.0).in_place(tensor, |dense| {
            self.transfer(Kind::Broadcast, dense, src)?()
        })
    }

    /// Starts [`broadcast`](Self::broadcast), whose result is then a new tensor.
    pub fn broadcast_async(&self, tensor: &Tensor, src: usize) -> Result<Work<Tensor>> {
        Work::spawn(self.transfer(Kind::Broadcast, self.0.private(tensor)?, src)?)
    }

    /// Every rank's `tensor`, in the order of the ranks.
    pub fn all_gather(&self, tensor: &Tensor) -> Result<Vec<Tensor>> {
        self.gather(self.0.dense(tensor)?)?()
    }

    /// Starts [`all_gather`](Self::all_gather).
    pub fn all_gather_async(&self, tensor: &Tensor) -> Result<Work<Vec<Tensor>>> {
        Work::spawn(self.gather(self.0.private(tensor)?)?)
    }

    /// Takes one tensor for each rank, all alike, and gives the sum of those meant for this rank.
    pub fn reduce_scatter(&self, tensors: impl IntoTensorList) -> Result<Tensor> {
        self.reduce_scatter_with(tensors, |o| o)
    }

    /// [`reduce_scatter`](Self::reduce_scatter) with options.
    pub fn reduce_scatter_with(
        &self,
        tensors: impl IntoTensorList,
        options: impl FnOnce(ReduceOptions) -> ReduceOptions,
    ) -> Result<Tensor> {
        let op = options(ReduceOptions::default()).op;
        let parts = self.parts(collect_tensors(tensors)?, Link::dense)?;
        self.reduce(op, self.0.blank(&parts[0])?, parts)?()
    }

    /// Starts [`reduce_scatter`](Self::reduce_scatter).
    pub fn reduce_scatter_async(&self, tensors: impl IntoTensorList) -> Result<Work<Tensor>> {
        self.reduce_scatter_async_with(tensors, |o| o)
    }

    /// [`reduce_scatter_async`](Self::reduce_scatter_async) with options.
    pub fn reduce_scatter_async_with(
        &self,
        tensors: impl IntoTensorList,
        options: impl FnOnce(ReduceOptions) -> ReduceOptions,
    ) -> Result<Work<Tensor>> {
        let op = options(ReduceOptions::default()).op;
        let parts = self.parts(collect_tensors(tensors)?, Link::private)?;
        Work::spawn(self.reduce(op, self.0.blank(&parts[0])?, parts)?)
    }

    /// Sends `tensor` to rank `dst`, and waits for that rank to [`recv`](Self::recv) it. Messages
    /// from one rank to another keep their order.
    pub fn send(&self, tensor: &Tensor, dst: usize) -> Result<()> {
        self.transfer(Kind::Send, self.0.dense(tensor)?, dst)?().map(drop)
    }

    /// Starts [`send`](Self::send).
    #[doc(alias = "isend")]
    pub fn send_async(&self, tensor: &Tensor, dst: usize) -> Result<Work<()>> {
        let pending = self.transfer(Kind::Send, self.0.private(tensor)?, dst)?;
        Work::spawn(|| pending().map(drop))
    }

    /// Replaces `tensor` with the next one that rank `src` sends to this rank.
    pub fn recv(&self, tensor: &mut Tensor, src: usize) -> Result<()> {
        (self.0).in_place(tensor, |dense| self.transfer(Kind::Recv, dense, src)?())
    }

    /// Starts [`recv`](Self::recv), into a new tensor with the shape, dtype and device of `like`.
    #[doc(alias = "irecv")]
    pub fn recv_async(&self, like: &Tensor, src: usize) -> Result<Work<Tensor>> {
        Work::spawn(self.transfer(Kind::Recv, self.0.blank(like)?, src)?)
    }

    /// Waits until every rank has called this.
    pub fn barrier(&self) -> Result<()> {
        self.meet()?()
    }

    /// Starts [`barrier`](Self::barrier).
    pub fn barrier_async(&self) -> Result<Work<()>> {
        Work::spawn(self.meet()?)
    }
}

impl fmt::Debug for ProcessGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProcessGroup")
            .field("backend", &self.backend())
            .field("rank", &self.rank())
            .field("world_size", &self.world_size())
            .finish()
    }
}
