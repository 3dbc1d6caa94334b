//! The graph of one block, for activation checkpointing.

use crate::abi::{Handle, Slice, Status, TensorRef};

functions! {
    /// The number that the calling thread gives the next node of a graph.
    fn checkpoint_next_node(number: *mut i64) -> Status;
    /// In the nodes that lead to `output`, from `first_node` on, sends each gradient for a tensor of `from` to the one
    /// of `to`, which is as long. It fails if they lead to any other tensor.
    fn checkpoint_reroute(output: TensorRef, first_node: i64, from: Slice<Handle>, to: Slice<Handle>, results: *mut ()) -> Status;
}
