//! Weight normalisation.

use sconce_core::modes::{is_higher_order, is_in_transform};
use sconce_core::{Result, Tensor, internal};

use super::{Parametrization, Parametrized, check_nonzero, wrap_dim};
use crate::nn::{Fields, Forward, Module, Parameter};

options! {
    /// The options of [`WeightNorm`].
    pub struct WeightNormOptions {
        /// The name of the layer's parameter. The default is `weight`.
        name: Option<String> = None => |name: impl Into<String>| Some(name.into()),
        /// Each index along this dimension has its own magnitude. The default is 0. With `None`, the
        /// whole weight has one. PyTorch takes -1 for `None`, and not for the last dimension, so -1 is an error.
        dim: Option<i64> = Some(0) => |dim: impl Into<Option<i64>>| dim.into(),
    }
}

/// A layer whose weight is learned as a magnitude `g` and a direction `v`: it is `g * v / norm(v)`.
///
/// The keys of `g` and `v` are `parametrizations.weight.original0` and `original1`. A load also takes
/// PyTorch's older `weight_g` and `weight_v`.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_nn::nn::{self, Forward, Module};
/// let conv = nn::WeightNorm::new(nn::Conv1d::new(2, 4, 3)?)?;
/// assert_eq!(conv.state_dict()["parametrizations.weight.original0"].shape(), [4, 1, 1]);
///
/// let (plain, x): (nn::Conv1d, _) = (conv.merged()?, Tensor::randn([2, 9])?);
/// assert!(plain.forward(&x)?.equal(&conv.forward(&x)?)?);
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "weight_norm")]
pub struct WeightNorm<M>(Parametrized<M, Magnitude>);

impl<M: Module + Clone> WeightNorm<M> {
    plain_new!(layer: M);

    /// Like [`new`](Self::new), with a closure that sets the options.
    ///
    /// The layer computes what it did before. Its parameter becomes `v`, and keeps its ties.
    ///
    /// # Errors
    /// If the layer lacks the parameter, or a part of that is all zeros and so has no direction.
    pub fn new_with(
        layer: M,
        options: impl FnOnce(WeightNormOptions) -> WeightNormOptions,
    ) -> Result<Self> {
        let WeightNormOptions { name, dim } = options(WeightNormOptions::default());
        let name = name.unwrap_or_else(|| "weight".into());
        Parametrized::new(layer, name, |v, _| Magnitude::new(v, dim)).map(Self)
    }
}

generic_wrapper!(WeightNorm);

/// What libtorch takes as the dimension for one norm of the whole weight.
const WHOLE: i64 = -1;

#[derive(Clone, Debug)]
struct Magnitude {
    g: Parameter,
    dim: i64,
}

impl Magnitude {
    #[inline]
    fn new(v: &Tensor, dim: Option<i64>) -> Result<Self> {
        ensure!(
            dim != Some(WHOLE),
            "a `dim` of -1 means the whole weight in PyTorch; give `None` for that, or {} for the last dimension",
            v.dim() - 1
        );
        let dim = dim.map_or(Ok(WHOLE), |dim| wrap_dim(dim, v))?;
        let g = norm(&v.detach()?, dim)?;
        check_nonzero(v, "a part of the weight", || g.all())?;
        let g = Parameter::new(g)?;
        g.set_learning(v.requires_grad())?;
        Ok(Self { g, dim })
    }
}

impl Parametrization for Magnitude {
    const SPELLINGS: &[(&str, &str)] = &[("original0", "_g"), ("original1", "_v")];

    #[inline]
    fn list<'a>(&'a self, v: &'a Parameter, fields: &mut Fields<'a>) {
        fields.add("original0", &self.g);
        fields.add("original1", v);
    }

    #[inline]
    fn weight(&self, v: &Tensor) -> Result<Tensor> {
        // The fused kernel has no forward-mode derivative and no rule for `vmap`.
        if is_in_transform() || is_higher_order() || v.numel() == 0 {
            return v.mul(&self.g.div(&norm(v, self.dim)?)?);
        }
        // SAFETY: the kernel divides by a size of `v`, which is not empty. The shim checks that `g`
        // has an element for each norm.
        unsafe { internal::_weight_norm_with(v, &self.g, |o| o.dim(self.dim)) }
    }

    #[inline]
    fn derived(&self) -> Vec<&Tensor> {
        vec![&self.g]
    }

    #[inline]
    fn derive(&self, v: &Tensor) -> Result<Vec<Tensor>> {
        Ok(vec![norm(v, self.dim)?])
    }
}

#[inline]
fn norm(v: &Tensor, dim: i64) -> Result<Tensor> {
    // The operator views its input, which a channels-last weight does not allow.
    v.contiguous()?.norm_except_dim_with(|o| o.dim(dim))
}
