//! PyTorch for Rust: every operator of libtorch, with PyTorch's names, defaults and numbers, and on
//! top of them autograd, layers, optimizers, data loading and checkpoints.
//!
//! # Operators
//!
//! They are the functions of [`Tensor`], whose page lists them [by topic](Tensor#methods-by-topic).
//! Each returns a [`Result`]. An [`Error`] has a [`kind`](Error::kind), and names the operator and
//! the shapes that it was given.
//!
//! ```
//! use sconce::ErrorKind;
//! use sconce::prelude::*;
//!
//! fn main() -> Result<()> {
//!     let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
//!     assert_eq!(x.matmul(&x)?.sum()?.item::<f32>()?, 54.);
//!
//!     let error = x.select(0, 9).unwrap_err();
//!     assert_eq!(error.kind(), ErrorKind::Index);
//!     Ok(())
//! }
//! ```
//!
//! Rust has no overloading, so each overload has a name: `add` takes a tensor and `add_scalar` a
//! number, `sum` adds up everything and `sum_dim` some dimensions. Searching these pages for
//! PyTorch's name, such as `sum.dim_IntList`, finds the method.
//!
//! If you write `x.sum(1)`, `x.mean(1)` or `x.squeeze(1)`, the compiler advises you to remove the argument. Do
//! not: that works on all dimensions. Use `sum_dim`, `mean_dim` or `squeeze_dim`.
//!
//! ## `must_`: panic instead
//!
//! Each operator has a `must_` form that panics at your line, with the error's message. So do `+`, `*` and
//! Rust's other operators.
//!
//! ```
//! # use sconce::prelude::*;
//! let x = Tensor::must_ones([3]);
//! let y = (&x * 2 + &x).must_neg();
//! assert_eq!(y.must_to_vec::<f32>(), [-3., -3., -3.]);
//! ```
//!
//! ## `_with`: set what has a default
//!
//! The plain form takes the required arguments. The `_with` form also takes a closure, which sets
//! any of the [`options`] by name. Layers and optimizers have `new` and `new_with` in the same way.
//!
//! ```
//! # use sconce::prelude::*;
//! let x = Tensor::ones_with([2, 3], |o| o.dtype(DType::I64))?;
//! let rows = x.sum_dim_with(1, |o| o.keepdim(true))?;
//! assert_eq!(rows.shape(), [2, 1]);
//! assert_eq!(rows.must_add_with(&rows, |o| o.alpha(10)).to_vec::<i64>()?, [33, 33]);
//! # Ok::<(), sconce::Error>(())
//! ```
//!
//! ## In place, and into an output
//!
//! As in PyTorch, a name that ends in `_` changes its tensor, and returns it for the next call. An
//! `_out` form writes to a tensor that you pass. Both have `must_` and `_with` forms too.
//!
//! ```
//! # use sconce::prelude::*;
//! let (mut x, one) = (Tensor::zeros([2])?, Tensor::ones([2])?);
//! x.add_(&one)?.add_with_(&one, |o| o.alpha(2))?;
//! assert_eq!(x.to_vec::<f32>()?, [3., 3.]);
//!
//! let mut out = Tensor::empty([2])?;
//! x.mul_out(&x, &mut out)?;
//! assert_eq!(out.to_vec::<f32>()?, [9., 9.]);
//! # Ok::<(), sconce::Error>(())
//! ```
//!
//! # Beyond operators
//!
//! | For | See |
//! |---|---|
//! | Data in and out | [`Tensor::new`], [`Tensor::from_vec`], [`Tensor::to_vec`], [`DlPack`] |
//! | Python's `x[:, -1]` | [`Tensor::i`], [`index`] |
//! | Gradients | [`Tensor::backward`], [`no_grad`], [`autograd`] |
//! | Models and training | [`nn`], [`optim`], [`data`], [`autocast`] |
//! | Sampling and log probabilities | [`distributions`] |
//! | Checkpoints | [`StateDict`], [`load`], [`save`] |
//! | TorchScript, compiled packages and custom operators | [`jit`], [`aoti`], [`load_library`], [`library`] |
//! | Devices and memory | [`Tensor::to`], [`cuda`], [`memory`] |
//! | Finding a fault | [`Error::backtrace`], [`set_warning_handler`] |
//!
//! # Features
//!
//! | Feature | Default | What it adds |
//! |---|---|---|
//! | `download` | yes | The build fetches libtorch if it finds none. `LIBTORCH` names one of your own. |
//! | `mimalloc` | yes | CPU tensors take their memory from mimalloc, which is quicker for large ones. |
//! | `ndarray` | yes | Conversions to and from `ndarray`, and `ExclusiveTensor`, which lends its memory |
//! | `cuda` | no | The build fetches libtorch with CUDA and NVIDIA's libraries, so a machine needs only the driver. |
//! | `hub` | no | The module `hub`, which fetches weights from Hugging Face or a URL |
//! | `distributed` | no | The module `distributed`, for training in several processes |
//! | `export` | no | The module `export`, which runs and optimizes what `torch.export.save` wrote, and traces models in Rust. It turns on `simd`. |
//! | `simd` | no | sconce's own kernels for the CPU, which [`MatmulBackend::Fastest`] uses for products of a few rows |
//! | `func` | no | The module `func`, with `vmap`, `grad`, Jacobians and Hessians |
//! | `profiler` | no | The module `profiler`, which shows the time and the memory of each operator |
//! | `image` | no | Conversions to and from the buffers of `image` 0.25 |
//! | `serde` | no | `Serialize` and `Deserialize` for [`Device`], [`DType`] and [`Shape`] |
//! | `pyo3` | no | In a Python extension made with pyo3 0.30, tensors, dtypes, devices and errors pass to and from PyTorch. |
//! | `torch-sys` | no | Tensors pass to and from `tch` 0.24 to 0.28 without a copy, on the libtorch that it takes. |
//!
//! # Stability
//!
//! The API is the same on every supported release of libtorch. A call that yours lacks fails with
//! [`ErrorKind::Unsupported`].
//!
//! A later sconce adds operators, options and variants, and deprecates what libtorch removes. A new
//! operator hides a method of the same name in a trait of yours, so give such methods a prefix. The
//! crates whose names start with `sconce-` have no stable Rust API of their own.
//!
//! [`struct@f16`] and [`bf16`] are those of `half` 2, [`Complex`] is that of `num-complex` 0.4, and
//! the arrays are those of `ndarray` 0.17. All are re-exported.

// On docs.rs, this labels each item with the feature in its own `cfg`, but not in that of a private module around it.
#![cfg_attr(docsrs, feature(doc_cfg))]

pub use sconce_core::api::*;
#[cfg(feature = "ndarray")]
#[doc(no_inline)]
pub use sconce_core::ndarray;
#[doc(no_inline)]
pub use sconce_core::{Complex, bf16, f16};
#[cfg(feature = "distributed")]
#[doc(inline)]
pub use sconce_distributed as distributed;
#[doc(inline)]
pub use sconce_distributions as distributions;
#[cfg(feature = "export")]
#[doc(inline)]
pub use sconce_export::export;
#[cfg(feature = "func")]
#[doc(inline)]
pub use sconce_func as func;
pub use sconce_io::api::*;
pub use sconce_nn::{data, nn, optim};
#[cfg(feature = "profiler")]
#[doc(inline)]
pub use sconce_profiler as profiler;

/// The names that nearly every program needs.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        DType, Device, Result, Scalar, Shape, Tensor,
        nn::{Forward, Module},
        optim::Optimizer,
    };
}
