//! Element-wise arithmetic on lists of tensors, so that an update rule is written once for one
//! parameter and for many.

use std::collections::HashMap;

use sconce_core::{Device, Layout, Result, Tensor, internal};

/// Handles to tensors. Lists that meet in an operation have the same shapes, position by position.
#[derive(Default)]
pub(crate) struct List(pub Vec<Tensor>);

/// Each operation has a foreach kernel, and the same for the tensors at one position.
macro_rules! kernels {
    (
        in_place { $($update:ident($($u:ident),* $(; $($us:ident),+)?) = $kernel_:ident($($ua:expr),*), |$ut:ident| $one_:expr;)+ }
        new { $($make:ident($($m:ident),* $(; $($ms:ident),+)?) = $kernel:ident($($ma:expr),*), |$mt:ident| $one:expr;)+ }
    ) => {
        $(#[inline] pub fn $update(&mut self, $($u: &List,)* $($($us: f64),+)?) -> Result<&mut Self> {
            if self.is_for_foreach(&[$($u),*]) {
                // SAFETY: the tensors are dense. Foreach kernels check the lists' lengths, and fall
                // back on the operator unless shapes, strides, dtypes and devices all agree.
                unsafe { internal::$kernel_(&mut self.0, $($ua),*) }?;
                return Ok(self);
            }
            for _position in 0..self.0.len() {
                let ($ut, $($u,)*) = (&mut self.0[_position], $(&$u.0[_position],)*);
                $one_?;
            }
            Ok(self)
        })+
        $(#[inline] pub fn $make(&self, $($m: &List,)* $($($ms: f64),+)?) -> Result<Self> {
            if self.is_for_foreach(&[$($m),*]) {
                // SAFETY: as for the in-place kernels.
                return unsafe { internal::$kernel(&self.0, $($ma),*) }.map(Self);
            }
            let one = |(_position, $mt): (usize, &Tensor)| {
                $(let $m = &$m.0[_position];)*
                $one
            };
            self.0.iter().enumerate().map(one).collect::<Result<_>>().map(Self)
        })+
    };
}

impl List {
    kernels! {
        in_place {
            add_(other; alpha) = _foreach_add_with_(&other.0, |o| o.alpha(alpha)),
                |t| t.add_with_(other, |o| o.alpha(alpha));
            add_scalar_(; value) = _foreach_add_scalar_(value), |t| t.add_scalar_(value);
            addcdiv_(a, b; by) = _foreach_addcdiv_with_(&a.0, &b.0, |o| o.value(by)),
                |t| t.addcdiv_with_(a, b, |o| o.value(by));
            addcmul_(a, b; by) = _foreach_addcmul_with_(&a.0, &b.0, |o| o.value(by)),
                |t| t.addcmul_with_(a, b, |o| o.value(by));
            clamp_max_(; max) = _foreach_clamp_max_scalar_(max), |t| t.clamp_max_(max);
            clamp_min_(; min) = _foreach_clamp_min_scalar_(min), |t| t.clamp_min_(min);
            copy_(source) = _foreach_copy_(&source.0), |t| t.copy_(source);
            div_(other) = _foreach_div_(&other.0), |t| t.div_(other);
            div_scalar_(; value) = _foreach_div_scalar_(value), |t| t.div_scalar_(value);
            lerp_(end; weight) = _foreach_lerp_scalar_(&end.0, weight), |t| t.lerp_scalar_(end, weight);
            maximum_(other) = _foreach_maximum_(&other.0), |t| t.clamp_min_tensor_(other);
            mul_(other) = _foreach_mul_(&other.0), |t| t.mul_(other);
            mul_scalar_(; value) = _foreach_mul_scalar_(value), |t| t.mul_scalar_(value);
            sqrt_() = _foreach_sqrt_(), |t| t.sqrt_();
        }
        new {
            abs() = _foreach_abs(), |t| t.abs();
            add(other; alpha) = _foreach_add_with(&other.0, |o| o.alpha(alpha)),
                |t| t.add_with(other, |o| o.alpha(alpha));
            add_scalar(; value) = _foreach_add_scalar(value), |t| t.add_scalar(value);
            addcmul(a, b; by) = _foreach_addcmul_with(&a.0, &b.0, |o| o.value(by)),
                |t| t.addcmul_with(a, b, |o| o.value(by));
            mul(other) = _foreach_mul(&other.0), |t| t.mul(other);
            norm(; order) = _foreach_norm_with(|o| o.ord(order)), |t| t.linalg_vector_norm_with(|o| o.ord(order));
            neg() = _foreach_neg(), |t| t.neg();
            sign() = _foreach_sign(), |t| t.sign();
            sqrt() = _foreach_sqrt(), |t| t.sqrt();
        }
    }

    /// Sorts rows of tensors into lists that one kernel can take, by the first of each row. On the CPU a kernel
    /// costs little to start, so there each row is alone.
    pub fn batches<const N: usize>(rows: impl IntoIterator<Item = [Tensor; N]>) -> Vec<[Self; N]> {
        let (mut batches, mut shared) = (Vec::new(), HashMap::new());
        for row in rows {
            let (first, mut position) = (&row[0], batches.len());
            if first.device() != Device::Cpu
                && first.layout() == Layout::Strided
                && first.numel() > 0
            {
                position = *shared
                    .entry((first.device(), first.dtype()))
                    .or_insert(position);
            }
            if position == batches.len() {
                batches.push(std::array::from_fn(|_| Self::default()));
            }
            let lists = batches[position].iter_mut();
            lists
                .zip(row)
                .for_each(|(list, tensor)| list.0.push(tensor));
        }
        batches
    }

    /// Multiplies by a tensor with no dimensions, of any device.
    pub fn scale_(&mut self, factor: &Tensor) -> Result<()> {
        if self.is_for_foreach(&[]) {
            let factor = factor.to(self.0[0].device())?;
            // SAFETY: as for the other kernels. This one checks that the factor is one number.
            return unsafe { internal::_foreach_mul_tensor_(&mut self.0, &factor) };
        }
        (self.0.iter_mut()).try_for_each(|it| it.mul_(&factor.to(it.device())?).map(drop))
    }

    /// The foreach kernels go round the checks of the public operators, which sparse tensors need.
    #[inline]
    fn is_for_foreach(&self, others: &[&List]) -> bool {
        let mut tensors = others.iter().flat_map(|list| &list.0).chain(&self.0);
        self.0.len() > 1 && tensors.all(|tensor| tensor.layout() == Layout::Strided)
    }

    #[inline]
    pub fn shallow_clone(&self) -> Self {
        Self(self.0.iter().map(Tensor::shallow_clone).collect())
    }
}
