//! Makes the optimized form of a program, and decides which memory that shares.

use std::collections::HashSet;
use std::sync::Arc;

use sconce_core::modes::outside_inference_mode;
use sconce_core::{Error, ErrorKind, Result, Storage, Tensor};

use super::{Code, Program};
use crate::file::Contents;
use crate::graph::{Constant, Effects, Graph};
use crate::kernels::Weight;
use crate::memory::Copies;
use crate::optimize::{self, Budget, OptimizeOptions, replace_weights};
use crate::pool::WeightPool;

/// A copy of this many bytes is always allowed, since it hardly raises a process's peak.
const LEAST_BUDGET: usize = 16 << 20;

impl Program {
    /// A faster program for inference, whose results differ from this one's only by rounding.
    ///
    /// It folds constants and batch norms, and fuses activations and sums into linear and
    /// convolutional layers. On a CPU, and in a build with optimisation, those run on sconce's own kernels, as do
    /// attention, recurrent layers, norms and element-wise chains. Dynamic sizes stay dynamic.
    /// Its `Display` says why a part was left as it is.
    ///
    /// It has no derivative: a backward pass that reaches its results is an error, and so is a call inside
    /// a function transform. Running, loading or training this program afterwards does not change it.
    pub fn optimize(&self) -> Result<Self> {
        self.optimize_with(|options| options)
    }

    /// [`optimize`](Self::optimize) with options.
    ///
    /// # Errors
    /// If this program is optimized already.
    pub fn optimize_with(
        &self,
        options: impl FnOnce(OptimizeOptions) -> OptimizeOptions,
    ) -> Result<Self> {
        optimize_with_passes(self, None, options(OptimizeOptions::default()))
    }

    /// [`optimize`](Self::optimize), which frees each weight as soon as it is rewritten. Its tensors then
    /// peak at no more than 1.3 times the weights, or 20 MB more than those.
    ///
    /// For that, it leaves as it is a weight that is over a quarter of all, or that it would have to hold in
    /// two forms, such as one that is tied to an embedding. A program with a pool never holds two forms either. A weight
    /// that the graph widens, as from integers, also stays as it is. A lower precision converts all of these, and needs
    /// more memory while it does.
    pub fn into_optimized(self) -> Result<Self> {
        self.into_optimized_with(|options| options)
    }

    /// [`into_optimized`](Self::into_optimized) with options.
    pub fn into_optimized_with(
        self,
        options: impl FnOnce(OptimizeOptions) -> OptimizeOptions,
    ) -> Result<Self> {
        let mut options = options(OptimizeOptions::default());
        let held = self.held();
        let total: usize = held.storages.iter().map(Storage::nbytes).sum();
        options.budget = Budget::Limited((total / 4).max(LEAST_BUDGET));
        let (code, constants, changeable) = (
            self.code.clone(),
            held.constants.clone(),
            held.changeable(false),
        );
        drop(held);
        drop(self);
        code.optimized(constants, &changeable, options, None)
    }
}

/// Optimizes with only the named passes, or with all of them.
pub fn optimize_with_passes(
    program: &Program,
    passes: Option<&[&str]>,
    options: OptimizeOptions,
) -> Result<Program> {
    let _lock = program.call_lock.take()?;
    let held = program.held();
    (program.code).optimized(
        held.constants.clone(),
        &held.changeable(true),
        options,
        passes,
    )
}

impl Code {
    /// The result has none of the `changeable` storages.
    fn optimized(
        &self,
        constants: Vec<Constant>,
        changeable: &HashSet<Storage>,
        mut options: OptimizeOptions,
        passes: Option<&[&str]>,
    ) -> Result<Program> {
        if self.is_optimized {
            let message = "the program is optimized already; optimize the one that was loaded";
            return Err(Error::new(ErrorKind::Value, message));
        }
        if self.pool.is_some() && options.budget == Budget::Any {
            options.budget = Budget::Limited(usize::MAX);
        }
        let _modes = self.enter()?;
        outside_inference_mode(|| {
            let _unrecorded = sconce_core::no_grad_guard();
            let mut graph = Graph {
                constants,
                ..self.graph.clone()
            };
            optimize::rewrite(&mut graph, &options, |name| {
                passes.is_none_or(|it| it.contains(&name))
            })?;
            copy_out_of(&mut graph, changeable)?;
            self.pool
                .iter()
                .try_for_each(|pool| share(&mut graph, pool))?;
            let contents = Contents {
                graph,
                entries: self.entries.clone(),
                device: self.device,
                members: None,
            };
            Program::new(contents, self.signature.clone(), None, true)
        })
    }
}

/// Gives the graph copies of what it has in these storages. Its tensors overlap and are tied as before.
fn copy_out_of(graph: &mut Graph, storages: &HashSet<Storage>) -> Result<()> {
    let mut copies = Copies::default();
    let is_in = |tensor: &Tensor| tensor.storage().is_ok_and(|it| storages.contains(&it));
    for constant in graph.constants.iter_mut().flatten() {
        if let Some(tensor) = constant.as_tensor().filter(|it| is_in(it)) {
            *constant = copies.constant(tensor)?;
        }
    }
    replace_weights(graph, |layer, _| {
        let weight = &layer.weight.tensor;
        Ok(if is_in(weight) {
            Ok(Arc::new(Weight::plain(copies.of(weight)?)))
        } else {
            Err(None)
        })
    })
}

fn share(graph: &mut Graph, pool: &WeightPool) -> Result<()> {
    let effects = Effects::of(graph);
    for (id, constant) in graph.constants.iter_mut().enumerate() {
        if let Some(constant) = constant.as_mut().filter(|_| !effects.is_written(id)) {
            pool.share_constant(constant, &mut HashSet::new())?;
        }
    }
    replace_weights(graph, |layer, _| pool.share_weight(&layer.weight).map(Ok))
}
