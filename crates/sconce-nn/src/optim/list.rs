//! Element-wise arithmetic on lists of tensors, so that an update rule is written once for one
//! parameter and for many.

use sconce_core::{Result, Tensor, internal};

/// Handles to tensors. Lists that meet in an operation have the same shapes, position by position.
#[derive(Default)]
pub(super) struct List(pub Vec<Tensor>);

macro_rules! kernels {
    (
        in_place { $($update:ident($($u:ident: $ut:ty),*) = $kernel_:ident($($ua:expr),*);)+ }
        new { $($make:ident($($m:ident: $mt:ty),*) = $kernel:ident($($ma:expr),*);)+ }
    ) => {
        $(pub fn $update(&mut self, $($u: $ut),*) -> Result<&mut Self> {
            // SAFETY: foreach kernels check the lists' lengths, and fall back on the public
            // operator unless layouts, shapes, strides, dtypes and devices all agree.
            unsafe { internal::$kernel_(&mut self.0, $($ua),*) }?;
            Ok(self)
        })+
        $(pub fn $make(&self, $($m: $mt),*) -> Result<Self> {
            // SAFETY: as for the in-place kernels.
            unsafe { internal::$kernel(&self.0, $($ma),*) }.map(Self)
        })+
    };
}

impl List {
    kernels! {
        in_place {
            add_(other: &List, alpha: f64) = _foreach_add_with_(&other.0, |o| o.alpha(alpha));
            add_scalar_(value: f64) = _foreach_add_scalar_(value);
            addcdiv_(a: &List, b: &List, by: f64) = _foreach_addcdiv_with_(&a.0, &b.0, |o| o.value(by));
            addcmul_(a: &List, b: &List, by: f64) = _foreach_addcmul_with_(&a.0, &b.0, |o| o.value(by));
            clamp_max_(max: f64) = _foreach_clamp_max_scalar_(max);
            clamp_min_(min: f64) = _foreach_clamp_min_scalar_(min);
            copy_(source: &List) = _foreach_copy_(&source.0);
            div_(other: &List) = _foreach_div_(&other.0);
            div_scalar_(value: f64) = _foreach_div_scalar_(value);
            lerp_(end: &List, weight: f64) = _foreach_lerp_scalar_(&end.0, weight);
            maximum_(other: &List) = _foreach_maximum_(&other.0);
            mul_(other: &List) = _foreach_mul_(&other.0);
            mul_scalar_(value: f64) = _foreach_mul_scalar_(value);
            sqrt_() = _foreach_sqrt_();
        }
        new {
            abs() = _foreach_abs();
            add(other: &List, alpha: f64) = _foreach_add_with(&other.0, |o| o.alpha(alpha));
            add_scalar(value: f64) = _foreach_add_scalar(value);
            addcmul(a: &List, b: &List, by: f64) = _foreach_addcmul_with(&a.0, &b.0, |o| o.value(by));
            mul(other: &List) = _foreach_mul(&other.0);
            neg() = _foreach_neg();
            sign() = _foreach_sign();
            sqrt() = _foreach_sqrt();
        }
    }

    pub fn shallow_clone(&self) -> Self {
        Self(self.0.iter().map(Tensor::shallow_clone).collect())
    }
}
