//! One tensor or several, with a result for each.

use sconce_core::{Sealed, Tensor, to_tensors};

/// What a derivative is taken with respect to: `&tensor`, or a list of tensors.
///
/// For one tensor, the function takes a `&Tensor`, and the result is a `Tensor`. For a list, they
/// are a `&[Tensor]` and a `Vec<Tensor>`.
pub trait Inputs: Sealed {
    /// What the function takes a reference to.
    type Argument: ?Sized;
    /// One tensor for each input.
    type Each;

    #[doc(hidden)]
    fn list(self) -> Vec<Tensor>;
    #[doc(hidden)]
    fn argument(list: &[Tensor]) -> &Self::Argument;
    #[doc(hidden)]
    fn each(list: Vec<Tensor>) -> Self::Each;
}

impl Inputs for &Tensor {
    type Argument = Tensor;
    type Each = Tensor;

    fn list(self) -> Vec<Tensor> {
        vec![self.shallow_clone()]
    }

    fn argument(list: &[Tensor]) -> &Tensor {
        &list[0]
    }

    fn each(mut list: Vec<Tensor>) -> Tensor {
        list.remove(0)
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty;)+) => {$(
        impl<$($generics)*> Inputs for $list {
            type Argument = [Tensor];
            type Each = Vec<Tensor>;

            fn list(self) -> Vec<Tensor> {
                to_tensors(self)
            }

            fn argument(list: &[Tensor]) -> &[Tensor] {
                list
            }

            fn each(list: Vec<Tensor>) -> Vec<Tensor> {
                list
            }
        }
    )+};
}

lists! {
    [] &[Tensor];
    [] &[&Tensor];
    [] Vec<Tensor>;
    [] Vec<&Tensor>;
    [] &Vec<Tensor>;
    [const N: usize] [Tensor; N];
    [const N: usize] [&Tensor; N];
    [const N: usize] &[Tensor; N];
}
