//! Lets a parameter or a buffer stand in `+`, `-`, `*` and `/` wherever a reference to a tensor can.

use std::ops::{Add, Div, Mul, Neg, Sub};

use sconce_core::Tensor;

use super::{Buffer, Parameter};

macro_rules! binary {
    ($($trait:ident $method:ident),+) => {$(
        binary!(@held $trait $method, Parameter);
        binary!(@held $trait $method, Buffer);
    )+};
    (@held $trait:ident $method:ident, $held:ty) => {
        binary!(@one $trait $method, Tensor, &$held, |x, y| (x, &**y));
        binary!(@one $trait $method, &Tensor, &$held, |x, y| (x, &**y));
        binary!(@one $trait $method, f64, &$held, |x, y| (x, &**y));
        binary!(@one $trait $method, i64, &$held, |x, y| (x, &**y));
        binary!(@one $trait $method, &$held, Tensor, |x, y| (&**x, y));
        binary!(@one $trait $method, &$held, &Tensor, |x, y| (&**x, y));
        binary!(@one $trait $method, &$held, &Parameter, |x, y| (&**x, &**y));
        binary!(@one $trait $method, &$held, &Buffer, |x, y| (&**x, &**y));
        binary!(@one $trait $method, &$held, f64, |x, y| (&**x, y));
        binary!(@one $trait $method, &$held, i64, |x, y| (&**x, y));
    };
    (@one $trait:ident $method:ident, $left:ty, $right:ty, |$x:ident, $y:ident| ($a:expr, $b:expr)) => {
        impl $trait<$right> for $left {
            type Output = Tensor;

            #[inline]
            #[track_caller]
            fn $method(self, $y: $right) -> Tensor {
                let $x = self;
                $trait::$method($a, $b)
            }
        }
    };
}

binary!(Add add, Sub sub, Mul mul, Div div);

macro_rules! negated {
    ($($held:ty),+) => {$(
        impl Neg for &$held {
            type Output = Tensor;

            #[inline]
            #[track_caller]
            fn neg(self) -> Tensor {
                -&**self
            }
        }
    )+};
}

negated!(Parameter, Buffer);
