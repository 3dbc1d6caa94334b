//! What every optimizer can do.

use sconce_core::args::IntoTensorList;
use sconce_core::{Result, Tensor, collect_tensors};
use sconce_io::Value;

use super::rate::Rate;
use crate::nn::learnable::Claim;

/// Parameters that share a learning rate and an optimizer's other options.
#[derive(Debug)]
pub struct ParamGroup {
    pub(super) params: Vec<Tensor>,
    pub(super) rate: Rate,
    pub(super) claim: Claim,
}

impl ParamGroup {
    /// Makes a group for an [`Optimizer`] of your own. It holds handles, not copies.
    pub fn new(params: impl IntoTensorList, lr: f64) -> Result<Self> {
        let mut group = Self::empty(Rate::default());
        group.set_lr(lr)?;
        group.params = collect_tensors(params)?;
        group.claim = Claim::new(&group.params)?;
        Ok(group)
    }

    /// A group without parameters.
    pub(super) fn empty(rate: Rate) -> Self {
        Self {
            params: Vec::new(),
            rate,
            claim: Claim::default(),
        }
    }

    /// The parameters, in the order in which they were given.
    pub fn params(&self) -> &[Tensor] {
        &self.params
    }

    /// The learning rate of the next step.
    pub fn lr(&self) -> f64 {
        self.rate.lock().lr
    }

    /// Sets the learning rate, which must not be negative.
    pub fn set_lr(&mut self, lr: f64) -> Result<()> {
        ensure!(lr >= 0., "`lr` must not be negative, but is {lr}");
        let mut rate = self.rate.lock();
        (rate.lr, rate.resumed) = (lr, rate.resumed.and(Some(lr)));
        Ok(())
    }

    /// Gives a group of your own optimizer a momentum, which a scheduler can then cycle.
    #[must_use]
    pub fn with_momentum(self, momentum: f64) -> Self {
        self.rate.lock().momentum = Some(momentum);
        self
    }

    /// The momentum of the next step, or for Adam and its kin the first of `betas`.
    pub fn momentum(&self) -> Option<f64> {
        self.rate.lock().momentum
    }

    /// Sets that, to at least 0 and below 1. It fails if the optimizer has none.
    pub fn set_momentum(&mut self, momentum: f64) -> Result<()> {
        ensure!(
            (0. ..1.).contains(&momentum),
            "a momentum must be at least 0 and below 1, but is {momentum}"
        );
        ensure!(self.momentum().is_some(), "this optimizer has no momentum");
        self.rate.lock().momentum = Some(momentum);
        Ok(())
    }
}

/// Changes parameters in place, by their gradients.
pub trait Optimizer {
    /// Updates each parameter that has a gradient. Autograd records none of it.
    ///
    /// The optimizers here check and allocate before they write, so a step that fails has mostly
    /// changed nothing, and may be made again. If one fails while it writes, later ones fail too,
    /// until a state is loaded.
    fn step(&mut self) -> Result<()>;

    /// Steps with a kernel that also divides the gradients by `scale`, and tells whether it has one for
    /// all of them. If not, it changes nothing.
    #[doc(hidden)]
    fn step_unscaling(&mut self, _scale: f64) -> Result<bool> {
        Ok(false)
    }

    /// Whether [`step_unscaling`](Self::step_unscaling) is worth a try.
    #[doc(hidden)]
    fn may_unscale(&self) -> bool {
        false
    }

    /// Removes every gradient, so that the next backward pass starts anew.
    fn zero_grad(&mut self) -> Result<()> {
        let groups = self.param_groups_mut().iter_mut();
        groups
            .flat_map(|group| &mut group.params)
            .try_for_each(Tensor::zero_grad)
    }

    /// The groups, in the order in which they were added.
    fn param_groups(&self) -> &[ParamGroup];

    /// The groups, for setting their learning rates.
    fn param_groups_mut(&mut self) -> &mut [ParamGroup];

    /// Sets the learning rate of every group.
    fn set_lr(&mut self, lr: f64) -> Result<()> {
        self.param_groups_mut()
            .iter_mut()
            .try_for_each(|group| group.set_lr(lr))
    }

    /// The options and the running state, in the layout of PyTorch's `state_dict()`.
    ///
    /// Its tensors are handles that later steps write to. `clone` it for a snapshot.
    fn state_dict(&self) -> Result<Value>;

    /// Copies in options and state that [`state_dict`](Self::state_dict) or PyTorch saved.
    /// After an error nothing has changed.
    ///
    /// A module's parameters are matched by name if the state has `param_names`, and else by position.
    ///
    /// A group's names are the keys in the module whose `parameters()` it was given. For any other choice of parameters,
    /// they are the keys in the outermost module that has listed them. If two groups would have the same names, they get
    /// the keys of a module that holds both and has listed its `parameters()`, or else no names.
    fn load_state_dict(&mut self, state: &Value) -> Result<()>;
}

impl<O: Optimizer + ?Sized> Optimizer for Box<O> {
    fn step(&mut self) -> Result<()> {
        O::step(self)
    }

    fn step_unscaling(&mut self, scale: f64) -> Result<bool> {
        O::step_unscaling(self, scale)
    }

    fn may_unscale(&self) -> bool {
        O::may_unscale(self)
    }

    fn zero_grad(&mut self) -> Result<()> {
        O::zero_grad(self)
    }

    fn param_groups(&self) -> &[ParamGroup] {
        O::param_groups(self)
    }

    fn param_groups_mut(&mut self) -> &mut [ParamGroup] {
        O::param_groups_mut(self)
    }

    fn set_lr(&mut self, lr: f64) -> Result<()> {
        O::set_lr(self, lr)
    }

    fn state_dict(&self) -> Result<Value> {
        O::state_dict(self)
    }

    fn load_state_dict(&mut self, state: &Value) -> Result<()> {
        O::load_state_dict(self, state)
    }
}
