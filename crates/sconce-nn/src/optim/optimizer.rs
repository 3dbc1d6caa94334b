//! What every optimizer can do.

use sconce_core::__private::to_tensors;
use sconce_core::args::TensorList;
use sconce_core::{Result, Tensor};
use sconce_io::Value;

/// Parameters that share a learning rate and an optimizer's other options.
#[derive(Debug)]
pub struct ParamGroup {
    pub(super) params: Vec<Tensor>,
    pub(super) lr: f64,
    pub(super) initial_lr: Option<f64>,
}

impl ParamGroup {
    /// Makes a group for an [`Optimizer`] of your own. It holds handles, not copies.
    pub fn new(params: impl TensorList, lr: f64) -> Result<Self> {
        let mut group = Self {
            params: to_tensors(params),
            lr: 0.,
            initial_lr: None,
        };
        group.set_lr(lr)?;
        for (index, param) in group.params.iter().enumerate() {
            ensure!(
                param.is_leaf()?,
                "parameter {index} is the result of an operator, so it gets no gradient; \
                 call `with_grad` last, after `to` and the like"
            );
        }
        Ok(group)
    }

    /// The parameters, in the order in which they were given.
    pub fn params(&self) -> &[Tensor] {
        &self.params
    }

    /// The learning rate of the next step.
    pub fn lr(&self) -> f64 {
        self.lr
    }

    /// Sets the learning rate, which must not be negative.
    pub fn set_lr(&mut self, lr: f64) -> Result<()> {
        ensure!(lr >= 0., "`lr` must not be negative, but is {lr}");
        self.lr = lr;
        Ok(())
    }
}

/// Changes parameters in place, by their gradients.
pub trait Optimizer {
    /// Updates each parameter that has a gradient. Autograd records none of it.
    fn step(&mut self) -> Result<()>;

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
    /// Parameters are matched by position. After an error nothing has changed.
    fn load_state_dict(&mut self, state: &Value) -> Result<()>;
}

impl<O: Optimizer + ?Sized> Optimizer for Box<O> {
    fn step(&mut self) -> Result<()> {
        O::step(self)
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
