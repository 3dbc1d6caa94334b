//! What tells one optimizer from another: its options, its state and its arithmetic.

use sconce_core::{DType, Result, Shape, Tensor, Value};

use super::list::List;
use super::settings::Settings;

/// What `saved_options!` implements.
pub(super) trait Options: Clone {
    fn settings(&mut self) -> Settings<'_>;
    fn lr_mut(&mut self) -> &mut f64;

    /// A rule without the option `foreach` is given one parameter at a time.
    fn wants_foreach(&self) -> Option<bool> {
        Some(false)
    }
}

/// An update rule, implemented by its options.
pub(super) trait Rule: Options {
    /// Switches of PyTorch's that have no meaning here, and are saved as off.
    const UNUSED: &[&str] = &["capturable", "differentiable"];
    /// Whether PyTorch expects state for parameters that were never updated.
    const STARTS_WITH_STATE: bool = false;
    /// Whether PyTorch's buffers are sparse as long as the gradients are. Ours are always dense.
    const SAVES_SPARSE: bool = false;
    /// Whether it takes no dense gradients. PyTorch then saves the step as an integer.
    const ONLY_SPARSE: bool = false;
    /// Whether its fused kernel honours [`Batch::grad_scale`].
    const UNSCALES: bool = false;

    fn check(&self) -> Result<()>;

    /// Why it cannot update this parameter, if so.
    fn why_refused(_param: &Tensor) -> Option<&'static str> {
        None
    }

    /// The option that a scheduler cycles, and whether that is the first of `betas`.
    fn momentum_mut(&mut self) -> Option<(&mut f64, bool)> {
        None
    }

    /// The shape of a buffer, if a parameter of this shape has it.
    fn buffer_shape(_name: &str, param: Shape) -> Option<Shape> {
        Some(param)
    }

    /// The numbers kept for each parameter, with their first values. The engine advances `step`.
    fn counters(&self) -> Vec<(&'static str, f64)> {
        vec![("step", 0.)]
    }

    /// The tensors kept for each parameter, with the values that they are first filled with.
    fn buffers(&self) -> Vec<(&'static str, f64)>;

    /// Settles options that were just loaded from the group `saved`, given those from before and the
    /// constructor's. It fails with the reason if another kind of optimizer saved them.
    fn adopt(&mut self, _before: &Self, _defaults: &Self, _saved: &Value) -> Result<(), &str> {
        Ok(())
    }

    fn takes_sparse(&self) -> bool {
        false
    }

    fn update(&self, batch: &mut Batch) -> Result<()>;

    /// The `fused` option, or `Some(false)` for a rule without such a kernel.
    fn wants_fused(&self) -> Option<bool> {
        Some(false)
    }

    /// [`update`](Self::update) in one pass over memory.
    ///
    /// # Safety
    /// The tensors must have one floating-point dtype and one device. Each parameter must be dense,
    /// with the shape and strides of its gradient and of the buffers that `buffers` names.
    unsafe fn update_fused(&self, batch: &mut Batch) -> Result<()> {
        self.update(batch)
    }
}

/// Parameters that can be updated together. Complex tensors appear as pairs of real numbers.
#[derive(Default)]
pub(super) struct Batch {
    pub params: List,
    pub grads: List,
    /// In the order of [`Rule::buffers`].
    pub buffers: Vec<List>,
    /// In the order of [`Rule::counters`]. `step` already counts this update.
    pub counters: Vec<f64>,
    /// Whether the buffers were made for this update.
    pub is_first: bool,
    /// What a fused kernel must first divide the gradients by, in place.
    pub grad_scale: Option<f64>,
}

impl Batch {
    pub fn step(&self) -> f64 {
        self.counters[0]
    }

    /// The step as fused kernels take it: a tensor for each parameter, on its device.
    pub fn steps(&self) -> Result<Vec<Tensor>> {
        let step = self.on_device(self.step())?;
        Ok(self.params.0.iter().map(|_| step.shallow_clone()).collect())
    }

    /// A number as a fused kernel takes it.
    pub fn on_device(&self, number: f64) -> Result<Tensor> {
        let device = self.params.0[0].device();
        Tensor::full_with([], number, |o| o.dtype(DType::F32).device(device))
    }

    /// The gradients to descend, with the L2 penalty. They may be the parameters' own: only read them.
    pub fn descent(&self, maximize: bool, weight_decay: f64) -> Result<List> {
        let grads = if maximize {
            self.grads.neg()?
        } else {
            self.grads.shallow_clone()
        };
        if weight_decay == 0. {
            Ok(grads)
        } else {
            grads.add(&self.params, weight_decay)
        }
    }

    /// [`descent`](Self::descent), or if the decay `is_decoupled`, the same after shrinking the parameters instead.
    pub fn decayed(
        &mut self,
        maximize: bool,
        weight_decay: f64,
        is_decoupled: bool,
        lr: f64,
    ) -> Result<List> {
        if is_decoupled && weight_decay != 0. {
            self.params.mul_scalar_(1. - lr * weight_decay)?;
        }
        self.descent(maximize, if is_decoupled { 0. } else { weight_decay })
    }

    /// Takes the lists of buffers. Those past the rule's last are empty.
    pub fn take_buffers<const N: usize>(&mut self) -> [List; N] {
        let mut lists = self.buffers.drain(..);
        std::array::from_fn(|_| lists.next().unwrap_or_default())
    }
}

pub(super) fn check_betas(betas: (f64, f64)) -> Result<()> {
    let fit = (0. ..1.).contains(&betas.0) && (0. ..1.).contains(&betas.1);
    ensure!(
        fit,
        "`betas` must be at least 0 and below 1, but are {betas:?}"
    );
    Ok(())
}

pub(super) fn check_fraction(name: &str, value: f64) -> Result<()> {
    ensure!(
        (0. ..=1.).contains(&value),
        "`{name}` must be between 0 and 1, but is {value}"
    );
    Ok(())
}

/// Moves the averages that Adam and its kin keep towards the gradients and their squares.
pub(super) fn average(
    mean: &mut List,
    square: &mut List,
    grads: &List,
    betas: (f64, f64),
) -> Result<()> {
    mean.lerp_(grads, 1. - betas.0)?;
    square
        .mul_scalar_(betas.1)?
        .addcmul_(grads, grads, 1. - betas.1)?;
    Ok(())
}

pub(super) fn why_complex(param: &Tensor) -> Option<&'static str> {
    param
        .dtype()
        .is_complex()
        .then_some("takes no complex parameters")
}
