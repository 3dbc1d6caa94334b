//! Rust's operators, against Python's.

use sconce::prelude::*;

use crate::{counting, exact, pytorch};

#[test]
fn operators_mean_what_they_mean_in_python() {
    let (x, n) = (
        Tensor::must_new([-7.3f32, 0.7, 3.]),
        Tensor::must_new([5i64, 2, 3]),
    );
    let (python_x, python_n) = ("T([-7.3, 0.7, 3.])", "T([5, 2, 3])");
    let mut cases = Vec::new();
    macro_rules! compare {
        ($left:ident, $python:ident, $number:literal: $($op:tt $assign:tt $method:literal)+) => {$(
            let op = stringify!($op);
            let (number, left) = (stringify!($number), $python);
            let mut by_tensor = [$left.clone(), $left.clone()];
            by_tensor[0] $assign &n;
            by_tensor[1] $assign n.clone();
            let mut by_number = $left.clone();
            by_number $assign $number;
            for ours in [&$left $op &n, $left.clone() $op &n, &$left $op n.clone(), $left.clone() $op n.clone()] {
                cases.push((format!("{left} {op} {python_n}"), ours));
            }
            cases.extend(by_tensor.map(|ours| (format!("{left}.__i{}__({python_n})", $method), ours)));
            cases.push((format!("{left}.__i{}__({number})", $method), by_number));
            cases.push((format!("{left} {op} {number}"), &$left $op $number));
            cases.push((format!("{python_n} {op} {number}"), n.clone() $op $number));
            cases.push((format!("{number} {op} {left}"), $number $op &$left));
            cases.push((format!("{number} {op} {python_n}"), $number $op n.clone()));
        )+};
    }
    compare!(x, python_x, 1.7: + += "add" - -= "sub" * *= "mul" / /= "truediv" % %= "mod");
    compare!(x, python_x, 3: + += "add" - -= "sub" * *= "mul" / /= "truediv" % %= "mod");
    compare!(n, python_n, 6: & &= "and" | |= "or" ^ ^= "xor" << <<= "lshift" >> >>= "rshift");
    cases.push((format!("-{python_x}"), -&x));
    cases.push((format!("~{python_n}"), !&n));
    cases.push((format!("~({python_n} > 2)"), !n.must_gt_scalar(2)));

    let answers = pytorch(cases.iter().map(|(python, _)| format!("exact({python})")));
    for ((python, ours), answer) in cases.iter().zip(answers) {
        assert_eq!(exact(ours), answer, "{python}");
    }
}

#[test]
fn an_owned_operand_is_not_written_to() {
    let x = counting([2]);
    assert_eq!((x.shallow_clone() + 1).must_to_vec::<i64>(), [1, 2]);
    assert_eq!(x.must_to_vec::<i64>(), [0, 1]);
}

#[test]
#[should_panic(expected = "add.Tensor: The size of tensor a (2) must match")]
fn a_failing_operator_panics_with_the_error() {
    let _ = counting([2]) + counting([3]);
}
