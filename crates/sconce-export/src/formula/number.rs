//! Python's arithmetic, as a graph does it on sizes.

use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Bool(bool),
    /// Wider than a size, since a guard may compare a product with the largest one.
    Int(i128),
    Float(f64),
}

use Number::{Bool, Float, Int};

impl Number {
    pub fn int(self) -> Option<i128> {
        match self {
            Bool(value) => Some(value.into()),
            Int(value) => Some(value),
            Float(_) => None,
        }
    }

    pub fn float(self) -> f64 {
        match self {
            Bool(value) => u8::from(value).into(),
            Int(value) => value as f64,
            Float(value) => value,
        }
    }

    pub fn is_true(self) -> bool {
        self.float() != 0.
    }

    fn compare(self, other: Self) -> Option<Ordering> {
        match self.int().zip(other.int()) {
            Some((a, b)) => Some(a.cmp(&b)),
            None => self.float().partial_cmp(&other.float()),
        }
    }

    fn rounded(self, round: fn(f64) -> f64) -> Option<Self> {
        let whole = || Some(round(self.float())).filter(|it| it.abs() < i128::MAX as f64);
        self.int().or_else(|| Some(whole()? as i128)).map(Int)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bool(value) => f.write_str(if *value { "True" } else { "False" }),
            Int(value) => write!(f, "{value}"),
            Float(value) => write!(f, "{value:?}"),
        }
    }
}

/// Its result is `None` where Python raises, and where an integer overflows.
#[derive(Clone, Copy, Debug)]
pub enum Function {
    Unary(fn(Number) -> Option<Number>),
    /// It folds any number of operands from the left.
    Binary(fn(Number, Number) -> Option<Number>),
    /// It needs only the operands that decide its result.
    Lazy(fn(&[Option<Number>]) -> Option<Number>),
}

impl Function {
    /// By the name that Python's `operator`, `math` or `torch` has for it, or that SymPy prints.
    pub fn named(name: &str) -> Option<Self> {
        use Function::{Binary, Lazy, Unary};
        let name = name.rsplit('.').next()?.trim_start_matches('_');
        let name = name
            .trim_start_matches("sym_")
            .trim_start_matches("OpaqueUnaryFn_");
        macro_rules! real {
            ($method:ident) => {
                Unary(|a| {
                    Some(a.float().$method())
                        .filter(|it| !it.is_nan())
                        .map(Float)
                })
            };
        }
        macro_rules! exact {
            ($int:ident, $float:tt) => {
                Binary(|a, b| match a.int().zip(b.int()) {
                    Some((a, b)) => a.$int(b).map(Int),
                    None => Some(Float(a.float() $float b.float())),
                })
            };
        }
        macro_rules! bits {
            ($operator:tt) => {
                Binary(|a, b| match (a, b) {
                    (Bool(a), Bool(b)) => Some(Bool(a $operator b)),
                    _ => Some(Int(a.int()? $operator b.int()?)),
                })
            };
        }
        macro_rules! order {
            ($holds:ident) => {
                Binary(|a, b| Some(Bool(a.compare(b).is_some_and(Ordering::$holds))))
            };
        }
        Some(match name {
            "add" | "Add" => exact!(checked_add, +),
            "sub" => exact!(checked_sub, -),
            "mul" | "Mul" => exact!(checked_mul, *),
            "floordiv" | "FloorDiv" | "CleanDiv" => Binary(|a, b| Some(divide(a, b)?.0)),
            "mod" | "Mod" | "PythonMod" => Binary(|a, b| Some(divide(a, b)?.1)),
            "truediv" | "IntTrueDiv" | "FloatTrueDiv" | "Rational" => {
                Binary(|a, b| b.is_true().then(|| Float(a.float() / b.float())))
            }
            "pow" | "Pow" | "PowByNatural" | "FloatPow" => Binary(power),
            "lshift" => Binary(|a, b| a.int()?.checked_mul(power(Int(2), b)?.int()?).map(Int)),
            "rshift" => {
                Binary(|a, b| Some(Int(a.int()? >> u32::try_from(b.int()?.min(127)).ok()?)))
            }
            "and_" | "BitwiseFn_bitwise_and" => bits!(&),
            "or_" | "BitwiseFn_bitwise_or" => bits!(|),
            "xor" | "BitwiseFn_bitwise_xor" => bits!(^),
            "max" | "Max" => Binary(|a, b| extreme(a, b, Ordering::Greater)),
            "min" | "Min" => Binary(|a, b| extreme(a, b, Ordering::Less)),
            "eq" => order!(is_eq),
            "ne" => Binary(|a, b| Some(Bool(a.compare(b) != Some(Ordering::Equal)))),
            "lt" => order!(is_lt),
            "le" => order!(is_le),
            "gt" => order!(is_gt),
            "ge" => order!(is_ge),
            "and" => Lazy(|all| decided_by(false, all)),
            "or" => Lazy(|all| decided_by(true, all)),
            "ite" => Lazy(|all| match *all {
                [test, yes, no] => [no, yes][usize::from(test?.is_true())],
                _ => None,
            }),
            "not" => Unary(|a| Some(Bool(!a.is_true()))),
            "pos" | "Integer" | "Identity" => Unary(Some),
            "neg" => Unary(negate),
            "abs" | "Abs" => Unary(|a| if a.float() < 0. { negate(a) } else { Some(a) }),
            "float" | "ToFloat" => Unary(|a| Some(Float(a.float()))),
            "int" | "trunc" | "TruncToInt" | "cast_symbool_to_symint_guardless" => {
                Unary(|a| a.rounded(f64::trunc))
            }
            "floor" | "FloorToInt" => Unary(|a| a.rounded(f64::floor)),
            "ceil" | "ceiling" | "CeilToInt" => Unary(|a| a.rounded(f64::ceil)),
            "round" | "RoundToInt" => Unary(|a| a.rounded(f64::round_ties_even)),
            "isnan" => Unary(|a| Some(Bool(a.float().is_nan()))),
            "sqrt" => real!(sqrt),
            "log2" => real!(log2),
            "sin" => real!(sin),
            "cos" => real!(cos),
            "tan" => real!(tan),
            "asin" => real!(asin),
            "acos" => real!(acos),
            "atan" => real!(atan),
            "sinh" => real!(sinh),
            "cosh" => real!(cosh),
            "tanh" => real!(tanh),
            _ => return None,
        })
    }

    pub fn takes(self, operands: usize) -> bool {
        match self {
            Self::Unary(_) => operands == 1,
            Self::Binary(_) | Self::Lazy(_) => operands >= 2,
        }
    }

    pub fn apply(self, operands: &[Option<Number>]) -> Option<Number> {
        match self {
            Self::Unary(function) => function((*operands.first()?)?),
            Self::Binary(function) => operands.iter().copied().reduce(|a, b| function(a?, b?))?,
            Self::Lazy(function) => function(operands),
        }
    }
}

fn negate(a: Number) -> Option<Number> {
    match a.int() {
        Some(a) => a.checked_neg().map(Int),
        None => Some(Float(-a.float())),
    }
}

/// The quotient is rounded down, so the remainder has the divisor's sign.
fn divide(a: Number, b: Number) -> Option<(Number, Number)> {
    if let Some((a, b)) = a.int().zip(b.int()) {
        let (quotient, rest) = (a.checked_div(b)?, a % b);
        let down = i128::from(rest != 0 && (rest < 0) != (b < 0));
        return Some((Int(quotient - down), Int(rest + down * b)));
    }
    let (a, b) = (a.float(), b.is_true().then(|| b.float())?);
    let rest = a % b;
    let rest = if rest != 0. && (rest < 0.) != (b < 0.) {
        rest + b
    } else {
        rest
    };
    Some((Float(((a - rest) / b).round()), Float(rest)))
}

fn power(a: Number, b: Number) -> Option<Number> {
    match a.int().zip(b.int()) {
        Some((a, b @ 0..)) => a.checked_pow(b.try_into().ok()?).map(Int),
        _ => Some(a.float().powf(b.float()))
            .filter(|it| it.is_finite())
            .map(Float),
    }
}

/// One float makes the result a float, as in `torch.sym_max`.
fn extreme(a: Number, b: Number, wanted: Ordering) -> Option<Number> {
    let chosen = if b.compare(a) == Some(wanted) { b } else { a };
    Some(
        a.int()
            .and(b.int())
            .map_or(Float(chosen.float()), |_| chosen),
    )
}

fn decided_by(truth: bool, operands: &[Option<Number>]) -> Option<Number> {
    let mut rest = operands
        .iter()
        .filter(|it| it.is_none_or(|it| it.is_true() == truth));
    *rest.next().or(operands.last())?
}
