//! A module whose gradients are averaged over the ranks.

use std::fmt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use sconce_core::threads::lock;
use sconce_core::{Result, Tensor, is_grad_enabled};
use sconce_nn::nn::{Fields, Forward, Module};

use crate::ProcessGroup;
use crate::ffi::Bucketing;
use crate::replica::Replica;

/// The options of a [`DistributedDataParallel`]. They must be the same on every rank.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct DistributedDataParallelOptions {
    broadcast_buffers: bool,
    bucket_cap_mb: Option<f64>,
    find_unused_parameters: bool,
}

impl Default for DistributedDataParallelOptions {
    fn default() -> Self {
        Self {
            broadcast_buffers: true,
            bucket_cap_mb: None,
            find_unused_parameters: false,
        }
    }
}

impl DistributedDataParallelOptions {
    /// Gives the buffers rank 0's values, at the start and before each step. On by default.
    pub fn broadcast_buffers(mut self, broadcast_buffers: bool) -> Self {
        self.broadcast_buffers = broadcast_buffers;
        self
    }

    /// How many MiB of gradients are sent together. The default is 25, after a first bucket of 1.
    pub fn bucket_cap_mb(mut self, bucket_cap_mb: f64) -> Self {
        self.bucket_cap_mb = Some(bucket_cap_mb);
        self
    }

    /// Lets a forward pass skip parameters, at the cost of a search of its graph. Each output must
    /// then take part in the loss. Off by default.
    pub fn find_unused_parameters(mut self, find_unused_parameters: bool) -> Self {
        self.find_unused_parameters = find_unused_parameters;
        self
    }
}

/// Wraps this rank's copy of a module, so that a backward pass leaves every rank with the mean of
/// all their gradients. They are sent in buckets while the pass still runs.
///
/// Every rank must take the same steps. Even a forward pass without gradients may communicate, so
/// use [`module`](Self::module) for what one rank does alone. As in PyTorch, its state-dict keys
/// start with `module.`.
///
/// It averages the parameters that require a gradient when it is made. After unfreezing others, wrap
/// [`into_module`](Self::into_module) again; until then a forward pass is an error.
#[doc(alias = "DDP")]
pub struct DistributedDataParallel<M> {
    module: M,
    state: Mutex<State>,
    has_shared_buffers: bool,
    /// How many calls of `no_sync` are running.
    paused: AtomicUsize,
}

struct State {
    replica: Replica,
    /// Whether the last forward pass was a step of training, after which buffers have drifted.
    has_stepped: bool,
}

impl<M: Module> DistributedDataParallel<M> {
    /// Wraps `module` on every rank at once, and gives its parameters and buffers the values of
    /// rank 0. Move it to its device, and freeze what is not to be trained, first.
    ///
    /// # Errors
    /// Of kind `Value`, on every rank, if the modules differ in a name, a shape, a dtype or what is
    /// frozen. If a rank is Python's, only the parameters' shapes are compared, by libtorch.
    pub fn new(module: M, group: &ProcessGroup) -> Result<Self> {
        Self::new_with(module, group, |o| o)
    }

    /// [`new`](Self::new) with options, as in `|o| o.find_unused_parameters(true)`.
    pub fn new_with(
        module: M,
        group: &ProcessGroup,
        options: impl FnOnce(DistributedDataParallelOptions) -> DistributedDataParallelOptions,
    ) -> Result<Self> {
        let options = options(DistributedDataParallelOptions::default());
        let bytes = (options.bucket_cap_mb).map(|cap| (cap * f64::from(1 << 20)) as i64);
        ensure!(
            bytes.is_none_or(|bytes| bytes > 0),
            Value,
            "`bucket_cap_mb` must be positive"
        );
        let bucketing = Bucketing {
            bytes: bytes.unwrap_or(0),
            find_unused: options.find_unused_parameters,
        };
        let mut buffers = module.named_buffers();
        buffers.retain(|_| options.broadcast_buffers);
        let has_shared_buffers = !buffers.is_empty();
        let (parameters, settings) = (module.named_parameters(), format!("{options:?}"));
        let replica = Replica::new(group, parameters, buffers, settings, bucketing)?;
        Ok(Self {
            module,
            state: Mutex::new(State {
                replica,
                has_stepped: true,
            }),
            has_shared_buffers,
            paused: AtomicUsize::new(0),
        })
    }

    /// Runs a forward pass of any signature, as in `model.run(|net| net.forward(&x, &mask))`. For a
    /// module that implements [`Forward`], the wrapper does too.
    pub fn run<T: Outputs>(&self, forward: impl FnOnce(&M) -> Result<T>) -> Result<T> {
        let records = is_grad_enabled();
        let averages = records && self.paused.load(Ordering::Relaxed) == 0;
        let mut state = lock(&self.state);
        if records {
            state
                .replica
                .check_learned(&self.module.named_parameters())?;
        }
        let buffers = match self.has_shared_buffers && state.has_stepped {
            true => self.module.named_buffers(),
            false => Vec::new(),
        };
        state.replica.before_forward(records, averages, buffers)?;
        drop(state);

        let outputs = forward(&self.module)?;
        let mut state = lock(&self.state);
        state.has_stepped = averages;
        if averages {
            let mut tensors = Vec::new();
            outputs.collect(&mut tensors);
            state.replica.before_backward(&tensors)?;
        }
        Ok(outputs)
    }
}

impl<M> DistributedDataParallel<M> {
    /// Runs `accumulate`, whose forward and backward passes only add to this rank's gradients. The
    /// next pass outside it averages the totals.
    pub fn no_sync<T>(&self, accumulate: impl FnOnce() -> T) -> T {
        struct Resume<'a>(&'a AtomicUsize);

        impl Drop for Resume<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Ordering::Relaxed);
            }
        }

        self.paused.fetch_add(1, Ordering::Relaxed);
        let _resume = Resume(&self.paused);
        accumulate()
    }

    /// The module, whose own `forward` does not communicate.
    pub fn module(&self) -> &M {
        &self.module
    }

    /// The module, as for loading a checkpoint. Its parameters must stay the same tensors, and
    /// every rank must make the same changes.
    pub fn module_mut(&mut self) -> &mut M {
        &mut self.module
    }

    /// Stops averaging, and gives the module back.
    pub fn into_module(self) -> M {
        self.module
    }
}

impl<M: Module> Module for DistributedDataParallel<M> {
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        fields.add("module", &self.module);
    }
}

impl<M: Module + Forward> Forward for DistributedDataParallel<M> {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.run(|module| module.forward(x))
    }
}

impl<M: fmt::Debug> fmt::Debug for DistributedDataParallel<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistributedDataParallel")
            .field("module", &self.module)
            .finish_non_exhaustive()
    }
}

/// What a forward pass may return: a tensor, or an option, an array, a vector or a tuple of those.
pub trait Outputs: sealed::Collect {}

impl<T: sealed::Collect> Outputs for T {}

mod sealed {
    use sconce_core::Tensor;

    pub trait Collect {
        fn collect(&self, tensors: &mut Vec<Tensor>);
    }

    impl Collect for Tensor {
        fn collect(&self, tensors: &mut Vec<Tensor>) {
            tensors.push(self.shallow_clone());
        }
    }

    macro_rules! collections {
        ($([$($generics:tt)*] $type:ty;)+) => {$(
            impl<T: Collect, $($generics)*> Collect for $type {
                fn collect(&self, tensors: &mut Vec<Tensor>) {
                    self.iter().for_each(|item| item.collect(tensors));
                }
            }
        )+};
    }

    collections! {
        [] Option<T>;
        [] Vec<T>;
        [const N: usize] [T; N];
    }

    macro_rules! tuples {
        ($(($($index:tt $type:ident),+))+) => {$(
            impl<$($type: Collect),+> Collect for ($($type,)+) {
                fn collect(&self, tensors: &mut Vec<Tensor>) {
                    $(self.$index.collect(tensors);)+
                }
            }
        )+};
    }

    tuples! {
        (0 A, 1 B)
        (0 A, 1 B, 2 C)
        (0 A, 1 B, 2 C, 3 D)
        (0 A, 1 B, 2 C, 3 D, 4 E)
        (0 A, 1 B, 2 C, 3 D, 4 E, 5 F)
    }
}
