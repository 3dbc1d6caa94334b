//! Python's subscripts, for [`Tensor::i`](crate::Tensor::i) and [`Tensor::set`](crate::Tensor::set).
//!
//! | Python | Rust |
//! |---|---|
//! | `x[0]`, `x[:, -1]` | `x.i(0)`, `x.i((.., -1))` |
//! | `x[1:]`, `x[:-1]`, `x[1:3]` | `x.i(1..)`, `x.i(..-1)`, `x.i(1..3)` or `x.i(1..=2)` |
//! | `x[::2]` | `x.i(Step(.., 2))` |
//! | `x[None]`, `x[..., 0]` | `x.i(NewAxis)`, `x.i((Ellipsis, 0))` |
//! | `x[mask]`, `x[rows, columns]` | `x.i(&mask)`, `x.i((&rows, &columns))` |
//! | `x[[0, 2]]` | `x.i([0, 2])` |
//! | `x[:, 0] = 1` | `x.set((.., 0), 1)` |
//!
//! Positions are `i32`, `i64` or `usize`. Clippy takes `1..-1` for an empty range; allow
//! `clippy::reversed_empty_ranges` where you write one.

mod apply;
mod parts;

pub use apply::Assignable;
pub use parts::{Ellipsis, Index, Indices, NewAxis, Step};
