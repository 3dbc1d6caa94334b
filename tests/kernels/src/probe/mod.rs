// Generated from the ops file of `probe` by `sconce-gen generate`. Do not edit.
//! The operators in `torch.ops.probe`.
//!
//! Implement [`Kernels`], and call [`register`] first.
#![cfg_attr(rustfmt, rustfmt::skip)]
#![allow(
    deprecated,
    non_snake_case,
    unreachable_pub,
    unused,
    missing_debug_implementations
)]
#![allow(clippy::all, clippy::nursery, clippy::pedantic)]
use std::borrow::Cow;
use sconce::args::{
    IntList, IntoTensorList, OptionalFloatList, OptionalIntList, OptionalRef,
    OptionalScalar, OptionalTensorList, OptionalTensorMut, ScalarList, TensorList,
};
use sconce::library::{Operator, Written};
use sconce::{
    DType, Device, Error, ErrorKind, Generator, Layout, MemoryFormat, QScheme, Result,
    Scalar, Shape, Tensor,
};

/// The body of every `must_` function.
#[inline]
#[track_caller]
fn must<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{}", error),
    }
}

/// Keeps a list of integers as an option.
fn to_shape(ints: impl AsRef<[i64]>) -> Shape {
    Shape::from(ints.as_ref())
}

/// What a kernel does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// PyTorch's `"shape"`.
    Shape,
    /// PyTorch's `"dtype"`.
    Dtype,
    /// PyTorch's `"write"`.
    Write,
    /// PyTorch's `"panic"`.
    Panic,
    /// PyTorch's `"value"`.
    Value,
    /// PyTorch's `"index"`.
    Index,
    /// PyTorch's `"nothing"`.
    Nothing,
}

impl Fault {
    fn value(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Dtype => "dtype",
            Self::Write => "write",
            Self::Panic => "panic",
            Self::Value => "value",
            Self::Index => "index",
            Self::Nothing => "nothing",
        }
    }
}

/// A mode that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// PyTorch's `0`.
    Low,
    /// PyTorch's `1`.
    High,
}

impl Level {
    fn value(self) -> i64 {
        match self {
            Self::Low => 0,
            Self::High => 1,
        }
    }
}

use sconce::library::{Outline, Size};

impl Fault {
    fn of(value: String) -> Result<Self> {
        let all = [
            Self::Shape,
            Self::Dtype,
            Self::Write,
            Self::Panic,
            Self::Value,
            Self::Index,
            Self::Nothing,
        ];
        all.into_iter()
            .find(|it| it.value() == value)
            .ok_or_else(|| {
                let known = all.map(Self::value);
                Error::new(
                    ErrorKind::Value,
                    format!("{value:?} is not one of {known:?}"),
                )
            })
    }
}

impl Level {
    fn of(value: i64) -> Result<Self> {
        let all = [Self::Low, Self::High];
        all.into_iter()
            .find(|it| it.value() == value)
            .ok_or_else(|| {
                let known = all.map(Self::value);
                Error::new(
                    ErrorKind::Value,
                    format!("{value:?} is not one of {known:?}"),
                )
            })
    }
}

/// The kernels, which [`register`] gives to libtorch. Any thread may call them, with tensors of any device.
pub trait Kernels: 'static {
    /// The kernel of `accumulate(Tensor(a!) total, Tensor(b!)[] others, Tensor x) -> ()`.
    fn accumulate(total: &mut Tensor, others: &mut [Tensor], x: &Tensor) -> Result<()>;

    /// The kernel of `describe(Tensor?[] tensors, Tensor[][] nested, int[2] size, float[]? weights, bool[] flags, str[] words, str? note, Scalar number, ScalarType dtype, Device device, Layout layout, MemoryFormat? format, int? level, SymInt count) -> str`.
    fn describe(
        tensors: &[Option<Tensor>],
        nested: &[Vec<Tensor>],
        size: &[i64],
        weights: Option<&[f64]>,
        flags: &[bool],
        words: &[String],
        note: Option<&str>,
        number: Scalar,
        dtype: DType,
        device: Device,
        layout: Layout,
        format: Option<MemoryFormat>,
        level: Option<Level>,
        count: i64,
    ) -> Result<String>;

    /// The kernel of `doubled(Tensor[] all) -> Tensor[]`.
    fn doubled(all: &[Tensor]) -> Result<Vec<Tensor>>;

    /// The kernel of `expect_positive(Tensor x) -> ()`.
    fn expect_positive(x: &Tensor) -> Result<()>;

    /// The kernel of `flatten(Tensor(a!) x) -> ()`.
    fn flatten(x: &mut Tensor) -> Result<()>;

    /// The kernel of `grow(Tensor x) -> Tensor`.
    fn grow(x: &Tensor) -> Result<Tensor>;

    /// The kernel of `grow_(Tensor(a!) x) -> Tensor(a!)`.
    fn grow_(x: &mut Tensor) -> Result<()>;

    /// The kernel of `halves(Tensor x) -> (Tensor low, Tensor high)`.
    fn halves(x: &Tensor) -> Result<(Tensor, Tensor)>;

    /// The shapes and dtypes of the results of `halves(Tensor x) -> (Tensor low, Tensor high)`.
    fn halves_like(x: &Outline) -> Result<(Outline, Outline)>;

    /// Random numbers, though nothing in the schema says so.
    ///
    /// `jitter(Tensor x) -> Tensor`.
    fn jitter(x: &Tensor) -> Result<Tensor>;

    /// The kernel of `joined(Tensor low, Tensor high) -> Tensor`.
    fn joined(low: &Tensor, high: &Tensor) -> Result<Tensor>;

    /// The shapes and dtypes of the results of `joined(Tensor low, Tensor high) -> Tensor`.
    fn joined_like(low: &Outline, high: &Outline) -> Result<Outline>;

    /// The benchmark's kernel. `tests/benchmarks/workers/leaky.cpp` has the same in C++.
    ///
    /// `leaky(Tensor x, float slope) -> Tensor`.
    fn leaky(x: &Tensor, slope: f64) -> Result<Tensor>;

    /// The kernel of `measure(Tensor x) -> (int[], float, bool, Scalar, Tensor?, Device, str[])`.
    fn measure(
        x: &Tensor,
    ) -> Result<(Vec<i64>, f64, bool, Scalar, Option<Tensor>, Device, Vec<String>)>;

    /// The kernel of `misbehave(Tensor x, str fault) -> Tensor`.
    fn misbehave(x: &Tensor, fault: Fault) -> Result<Tensor>;

    /// The kernel of `noise(int count, Generator? generator=None) -> Tensor`.
    fn noise(count: i64, generator: Option<&Generator>) -> Result<Tensor>;

    /// The kernel of `product(Tensor x, Tensor y) -> Tensor`.
    fn product(x: &Tensor, y: &Tensor) -> Result<Tensor>;

    /// The kernel of `product_(Tensor(a!) x, Tensor y) -> Tensor(a!)`.
    fn product_(x: &mut Tensor, y: &Tensor) -> Result<()>;

    /// The kernel of `replace(Tensor(a!) x) -> ()`.
    fn replace(x: &mut Tensor) -> Result<()>;

    /// The kernel of `row_sums(Tensor x) -> Tensor`.
    fn row_sums(x: &Tensor) -> Result<Tensor>;

    /// The shapes and dtypes of the results of `row_sums(Tensor x) -> Tensor`.
    fn row_sums_like(x: &Outline) -> Result<Outline>;

    /// The kernel of `scale(Tensor x, float by=2.) -> Tensor`.
    fn scale(x: &Tensor, by: f64) -> Result<Tensor>;

    /// The kernel of `scale_(Tensor(a!) x, float by=2.) -> Tensor(a!)`.
    fn scale_(x: &mut Tensor, by: f64) -> Result<()>;

    /// The kernel of `scale.out(Tensor x, float by=2., *, Tensor(a!) out) -> Tensor(a!)`.
    fn scale_out(x: &Tensor, by: f64, out: &mut Tensor) -> Result<()>;

    /// The kernel of `shift(Tensor x, Tensor? by=None, Tensor? ignored=None) -> Tensor`.
    fn shift(
        x: &Tensor,
        by: Option<&Tensor>,
        ignored: Option<&Tensor>,
    ) -> Result<Tensor>;

    /// The kernel of `spread(Tensor sums, SymInt[] repeats) -> Tensor`.
    fn spread(sums: &Tensor, repeats: &[i64]) -> Result<Tensor>;

    /// The shapes and dtypes of the results of `spread(Tensor sums, SymInt[] repeats) -> Tensor`.
    fn spread_like(sums: &Outline, repeats: &[Size]) -> Result<Outline>;

    /// The kernel of `swap(Tensor x, Tensor y) -> (Tensor, Tensor)`.
    fn swap(x: &Tensor, y: &Tensor) -> Result<(Tensor, Tensor)>;

    /// Sets the flag to 1, and tells whether another thread sets it to 2 within 20 seconds.
    ///
    /// `wait(Tensor(a!) flag) -> bool`.
    fn wait(flag: &mut Tensor) -> Result<bool>;
}

/// Makes the operators known to libtorch for the rest of the process, with the kernels of `K`.
///
/// # Errors
/// If one of their names is registered already. Then none is added.
pub fn register<K: Kernels>() -> Result<()> {
    use sconce::library::{Definition, Formula, Term};
    let definitions: &[Definition] = const {
        &[
            Definition::new(
                "probe::accumulate(Tensor(a!) total, Tensor(b!)[] others, Tensor x) -> ()",
                |call| {
                    let mut argument0 = call.argument::<Tensor>("total")?;
                    let mut argument1 = call.argument::<Vec<Tensor>>("others")?;
                    let argument2 = call.argument::<Tensor>("x")?;
                    let () = K::accumulate(&mut argument0, &mut argument1, &argument2)?;
                    call.reply(&[&argument0, &argument1])
                },
            ),
            Definition::new(
                "probe::describe(Tensor?[] tensors, Tensor[][] nested, int[2] size, float[]? weights, bool[] flags, str[] words, str? note, Scalar number, ScalarType dtype, Device device, Layout layout, MemoryFormat? format, int? level, SymInt count) -> str",
                |call| {
                    let argument0 = call.argument::<Vec<Option<Tensor>>>("tensors")?;
                    let argument1 = call.argument::<Vec<Vec<Tensor>>>("nested")?;
                    let argument2 = call.argument::<Vec<i64>>("size")?;
                    let argument3 = call.argument::<Option<Vec<f64>>>("weights")?;
                    let argument4 = call.argument::<Vec<bool>>("flags")?;
                    let argument5 = call.argument::<Vec<String>>("words")?;
                    let argument6 = call.argument::<Option<String>>("note")?;
                    let argument7 = call.argument::<Scalar>("number")?;
                    let argument8 = call.argument::<DType>("dtype")?;
                    let argument9 = call.argument::<Device>("device")?;
                    let argument10 = call.argument::<Layout>("layout")?;
                    let argument11 = call.argument::<Option<MemoryFormat>>("format")?;
                    let argument12 = call.argument::<Option<i64>>("level")?;
                    let argument13 = call.argument::<i64>("count")?;
                    let result0 = K::describe(
                        &argument0,
                        &argument1,
                        &argument2,
                        argument3.as_deref(),
                        &argument4,
                        &argument5,
                        argument6.as_deref(),
                        argument7,
                        argument8,
                        argument9,
                        argument10,
                        argument11,
                        argument12.map(Level::of).transpose()?,
                        argument13,
                    )?;
                    call.reply(&[&result0])
                },
            ),
            Definition::new(
                    "probe::doubled(Tensor[] all) -> Tensor[]",
                    |call| {
                        let argument0 = call.argument::<Vec<Tensor>>("all")?;
                        let result0 = K::doubled(&argument0)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0])
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::doubled(Tensor[] all) -> Tensor[]",
                                &[Term::Gradient(0)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                "probe::expect_positive(Tensor x) -> ()",
                |call| {
                    let argument0 = call.argument::<Tensor>("x")?;
                    let () = K::expect_positive(&argument0)?;
                    call.reply(&[])
                },
            ),
            Definition::new(
                "probe::flatten(Tensor(a!) x) -> ()",
                |call| {
                    let mut argument0 = call.argument::<Tensor>("x")?;
                    let () = K::flatten(&mut argument0)?;
                    call.reply(&[&argument0])
                },
            ),
            Definition::new(
                    "probe::grow(Tensor x) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let result0 = K::grow(&argument0)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0])
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::product(Tensor x, Tensor y) -> Tensor",
                                &[Term::Gradient(0), Term::Result(0)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::grow_(Tensor(a!) x) -> Tensor(a!)",
                    |call| {
                        let mut argument0 = call.argument::<Tensor>("x")?;
                        let () = K::grow_(&mut argument0)?;
                        call.reply(&[&argument0])
                    },
                )
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::product(Tensor x, Tensor y) -> Tensor",
                                &[Term::Gradient(0), Term::Result(0)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::halves(Tensor x) -> (Tensor low, Tensor high)",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let (result0, result1) = K::halves(&argument0)?;
                        call.reply(&[&result0, &result1])
                    },
                )
                .rule(|call| {
                    let argument0 = call.argument::<Outline>("x")?;
                    let (result0, result1) = K::halves_like(&argument0)?;
                    call.reply(&[&result0, &result1])
                })
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::joined(Tensor low, Tensor high) -> Tensor",
                                &[Term::Gradient(0), Term::Gradient(1)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::jitter(Tensor x) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let result0 = K::jitter(&argument0)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0]),
            Definition::new(
                    "probe::joined(Tensor low, Tensor high) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("low")?;
                        let argument1 = call.argument::<Tensor>("high")?;
                        let result0 = K::joined(&argument0, &argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .rule(|call| {
                    let argument0 = call.argument::<Outline>("low")?;
                    let argument1 = call.argument::<Outline>("high")?;
                    let result0 = K::joined_like(&argument0, &argument1)?;
                    call.reply(&[&result0])
                }),
            Definition::new(
                    "probe::leaky(Tensor x, float slope) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<f64>("slope")?;
                        let result0 = K::leaky(&argument0, argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0]),
            Definition::new(
                "probe::measure(Tensor x) -> (int[], float, bool, Scalar, Tensor?, Device, str[])",
                |call| {
                    let argument0 = call.argument::<Tensor>("x")?;
                    let (
                        result0,
                        result1,
                        result2,
                        result3,
                        result4,
                        result5,
                        result6,
                    ) = K::measure(&argument0)?;
                    call.reply(
                        &[
                            &result0,
                            &result1,
                            &result2,
                            &result3,
                            &result4,
                            &result5,
                            &result6,
                        ],
                    )
                },
            ),
            Definition::new(
                    "probe::misbehave(Tensor x, str fault) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<String>("fault")?;
                        let result0 = K::misbehave(&argument0, Fault::of(argument1)?)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0]),
            Definition::new(
                "probe::noise(int count, Generator? generator=None) -> Tensor",
                |call| {
                    let argument0 = call.argument::<i64>("count")?;
                    let argument1 = call.optional_generator();
                    let result0 = K::noise(argument0, argument1.as_ref())?;
                    call.reply(&[&result0])
                },
            ),
            Definition::new(
                    "probe::product(Tensor x, Tensor y) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<Tensor>("y")?;
                        let result0 = K::product(&argument0, &argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0])
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::product(Tensor x, Tensor y) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(1)],
                            ),
                        ),
                        Formula(
                            &[1],
                            Term::Call(
                                "probe::product(Tensor x, Tensor y) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(0)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::product_(Tensor(a!) x, Tensor y) -> Tensor(a!)",
                    |call| {
                        let mut argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<Tensor>("y")?;
                        let () = K::product_(&mut argument0, &argument1)?;
                        call.reply(&[&argument0])
                    },
                )
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::product(Tensor x, Tensor y) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(1)],
                            ),
                        ),
                        Formula(
                            &[1],
                            Term::Call(
                                "probe::product(Tensor x, Tensor y) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(0)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                "probe::replace(Tensor(a!) x) -> ()",
                |call| {
                    let mut argument0 = call.argument::<Tensor>("x")?;
                    let () = K::replace(&mut argument0)?;
                    call.reply(&[&argument0])
                },
            ),
            Definition::new(
                    "probe::row_sums(Tensor x) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let result0 = K::row_sums(&argument0)?;
                        call.reply(&[&result0])
                    },
                )
                .rule(|call| {
                    let argument0 = call.argument::<Outline>("x")?;
                    let result0 = K::row_sums_like(&argument0)?;
                    call.reply(&[&result0])
                })
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::spread(Tensor sums, SymInt[] repeats) -> Tensor",
                                &[
                                    Term::Gradient(0),
                                    Term::List(&[Term::Int(1i64), Term::Size(0, -1i64)]),
                                ],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::scale(Tensor x, float by=2.) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<f64>("by")?;
                        let result0 = K::scale(&argument0, argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0])
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::scale(Tensor x, float by=2.) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(1)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::scale_(Tensor(a!) x, float by=2.) -> Tensor(a!)",
                    |call| {
                        let mut argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<f64>("by")?;
                        let () = K::scale_(&mut argument0, argument1)?;
                        call.reply(&[&argument0])
                    },
                )
                .gradient(
                    &[
                        Formula(
                            &[0],
                            Term::Call(
                                "probe::scale(Tensor x, float by=2.) -> Tensor",
                                &[Term::Gradient(0), Term::Argument(1)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                    "probe::scale.out(Tensor x, float by=2., *, Tensor(a!) out) -> Tensor(a!)",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<f64>("by")?;
                        let mut argument2 = call.argument::<Tensor>("out")?;
                        let () = K::scale_out(&argument0, argument1, &mut argument2)?;
                        call.reply(&[&argument2])
                    },
                )
                .out_of(""),
            Definition::new(
                    "probe::shift(Tensor x, Tensor? by=None, Tensor? ignored=None) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<Option<Tensor>>("by")?;
                        let argument2 = call.argument::<Option<Tensor>>("ignored")?;
                        let result0 = K::shift(
                            &argument0,
                            argument1.as_ref(),
                            argument2.as_ref(),
                        )?;
                        call.reply(&[&result0])
                    },
                )
                .like(&[0])
                .gradient(
                    &[Formula(&[0], Term::Gradient(0)), Formula(&[2], Term::None)],
                ),
            Definition::new(
                    "probe::spread(Tensor sums, SymInt[] repeats) -> Tensor",
                    |call| {
                        let argument0 = call.argument::<Tensor>("sums")?;
                        let argument1 = call.argument::<Vec<i64>>("repeats")?;
                        let result0 = K::spread(&argument0, &argument1)?;
                        call.reply(&[&result0])
                    },
                )
                .rule(|call| {
                    let argument0 = call.argument::<Outline>("sums")?;
                    let argument1 = call.argument::<Vec<Size>>("repeats")?;
                    let result0 = K::spread_like(&argument0, &argument1)?;
                    call.reply(&[&result0])
                }),
            Definition::new(
                    "probe::swap(Tensor x, Tensor y) -> (Tensor, Tensor)",
                    |call| {
                        let argument0 = call.argument::<Tensor>("x")?;
                        let argument1 = call.argument::<Tensor>("y")?;
                        let (result0, result1) = K::swap(&argument0, &argument1)?;
                        call.reply(&[&result0, &result1])
                    },
                )
                .like(&[1, 0])
                .gradient(
                    &[
                        Formula(
                            &[0, 1],
                            Term::Call(
                                "probe::swap(Tensor x, Tensor y) -> (Tensor, Tensor)",
                                &[Term::Gradient(0), Term::Gradient(1)],
                            ),
                        ),
                    ],
                ),
            Definition::new(
                "probe::wait(Tensor(a!) flag) -> bool",
                |call| {
                    let mut argument0 = call.argument::<Tensor>("flag")?;
                    let result0 = K::wait(&mut argument0)?;
                    call.reply(&[&result0, &argument0])
                },
            ),
        ]
    };
    // SAFETY: `sconce-gen` has checked it against the schemas.
    unsafe { sconce::library::register(definitions) }
}

/// Runs `probe::accumulate`.
///
/// `probe::accumulate(Tensor(a!) total, Tensor(b!)[] others, Tensor x) -> ()`.
#[inline]
pub fn accumulate(total: &mut Tensor, others: &mut [Tensor], x: &Tensor) -> Result<()> {
    static OPERATOR: Operator = Operator::new(
        "probe::accumulate(Tensor(a!) total, Tensor(b!)[] others, Tensor x) -> ()",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(total), &Written(others), &x], &[]) }
}

/// Like `accumulate`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_accumulate(total: &mut Tensor, others: &mut [Tensor], x: &Tensor) {
    must(self::accumulate(total, others, x))
}

/// Runs `probe::describe`.
///
/// `probe::describe(Tensor?[] tensors, Tensor[][] nested, int[2] size, float[]? weights, bool[] flags, str[] words, str? note, Scalar number, ScalarType dtype, Device device, Layout layout, MemoryFormat? format, int? level, SymInt count) -> str`.
#[inline]
pub fn describe(
    tensors: impl OptionalTensorList,
    nested: &[impl TensorList],
    size: impl IntList<2>,
    weights: impl OptionalFloatList,
    flags: &[bool],
    words: &[&str],
    note: impl OptionalRef<str>,
    number: impl Into<Scalar>,
    dtype: DType,
    device: Device,
    layout: Layout,
    format: impl Into<Option<MemoryFormat>>,
    level: impl Into<Option<Level>>,
    count: i64,
) -> Result<String> {
    static OPERATOR: Operator = Operator::new(
        "probe::describe(Tensor?[] tensors, Tensor[][] nested, int[2] size, float[]? weights, bool[] flags, str[] words, str? note, Scalar number, ScalarType dtype, Device device, Layout layout, MemoryFormat? format, int? level, SymInt count) -> str",
    );
    // SAFETY: its kernel is a safe function.
    unsafe {
        OPERATOR
            .call(
                [
                    &tensors.optional_tensors(),
                    &nested.iter().map(TensorList::tensors).collect::<Vec<_>>(),
                    &size.ints(),
                    &weights.optional_floats(),
                    &flags,
                    &words,
                    &note.optional(),
                    &number.into(),
                    &dtype,
                    &device,
                    &layout,
                    &format.into(),
                    &level.into().map(Level::value),
                    &count,
                ],
                &[0],
            )
    }
}

/// Like `describe`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_describe(
    tensors: impl OptionalTensorList,
    nested: &[impl TensorList],
    size: impl IntList<2>,
    weights: impl OptionalFloatList,
    flags: &[bool],
    words: &[&str],
    note: impl OptionalRef<str>,
    number: impl Into<Scalar>,
    dtype: DType,
    device: Device,
    layout: Layout,
    format: impl Into<Option<MemoryFormat>>,
    level: impl Into<Option<Level>>,
    count: i64,
) -> String {
    must(
        self::describe(
            tensors,
            nested,
            size,
            weights,
            flags,
            words,
            note,
            number,
            dtype,
            device,
            layout,
            format,
            level,
            count,
        ),
    )
}

/// Runs `probe::doubled`.
///
/// `probe::doubled(Tensor[] all) -> Tensor[]`.
#[inline]
pub fn doubled(all: impl IntoTensorList) -> Result<Vec<Tensor>> {
    static OPERATOR: Operator = Operator::new(
        "probe::doubled(Tensor[] all) -> Tensor[]",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&all.into_list()?.tensors()], &[0]) }
}

/// Like `doubled`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_doubled(all: impl IntoTensorList) -> Vec<Tensor> {
    must(self::doubled(all))
}

/// Runs `probe::expect_positive`.
///
/// `probe::expect_positive(Tensor x) -> ()`.
#[inline]
pub fn expect_positive(x: &Tensor) -> Result<()> {
    static OPERATOR: Operator = Operator::new("probe::expect_positive(Tensor x) -> ()");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x], &[]) }
}

/// Like `expect_positive`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_expect_positive(x: &Tensor) {
    must(self::expect_positive(x))
}

/// Runs `probe::flatten`.
///
/// `probe::flatten(Tensor(a!) x) -> ()`.
#[inline]
pub fn flatten(x: &mut Tensor) -> Result<()> {
    static OPERATOR: Operator = Operator::new("probe::flatten(Tensor(a!) x) -> ()");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(x)], &[]) }
}

/// Like `flatten`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_flatten(x: &mut Tensor) {
    must(self::flatten(x))
}

/// Runs `probe::grow`.
///
/// `probe::grow(Tensor x) -> Tensor`.
#[inline]
pub fn grow(x: &Tensor) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new("probe::grow(Tensor x) -> Tensor");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x], &[0]) }
}

/// Like `grow`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_grow(x: &Tensor) -> Tensor {
    must(self::grow(x))
}

/// Runs `probe::grow_`. In place.
///
/// `probe::grow_(Tensor(a!) x) -> Tensor(a!)`.
#[inline]
pub fn grow_(x: &mut Tensor) -> Result<()> {
    static OPERATOR: Operator = Operator::new(
        "probe::grow_(Tensor(a!) x) -> Tensor(a!)",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(x)], &[]) }
}

/// Like `grow_`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_grow_(x: &mut Tensor) {
    must(self::grow_(x))
}

/// Runs `probe::halves`.
///
/// `probe::halves(Tensor x) -> (Tensor low, Tensor high)`.
#[inline]
pub fn halves(x: &Tensor) -> Result<(Tensor, Tensor)> {
    static OPERATOR: Operator = Operator::new(
        "probe::halves(Tensor x) -> (Tensor low, Tensor high)",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x], &[0, 1]) }
}

/// Like `halves`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_halves(x: &Tensor) -> (Tensor, Tensor) {
    must(self::halves(x))
}

/// Random numbers, though nothing in the schema says so.
///
/// `probe::jitter(Tensor x) -> Tensor`.
#[inline]
pub fn jitter(x: &Tensor) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new("probe::jitter(Tensor x) -> Tensor");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x], &[0]) }
}

/// Like `jitter`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_jitter(x: &Tensor) -> Tensor {
    must(self::jitter(x))
}

/// Runs `probe::joined`.
///
/// `probe::joined(Tensor low, Tensor high) -> Tensor`.
#[inline]
pub fn joined(low: &Tensor, high: &Tensor) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "probe::joined(Tensor low, Tensor high) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&low, &high], &[0]) }
}

/// Like `joined`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_joined(low: &Tensor, high: &Tensor) -> Tensor {
    must(self::joined(low, high))
}

/// The benchmark's kernel. `tests/benchmarks/workers/leaky.cpp` has the same in C++.
///
/// `probe::leaky(Tensor x, float slope) -> Tensor`.
#[inline]
pub fn leaky(x: &Tensor, slope: f64) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "probe::leaky(Tensor x, float slope) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &slope], &[0]) }
}

/// Like `leaky`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_leaky(x: &Tensor, slope: f64) -> Tensor {
    must(self::leaky(x, slope))
}

/// Runs `probe::measure`.
///
/// `probe::measure(Tensor x) -> (int[], float, bool, Scalar, Tensor?, Device, str[])`.
#[inline]
pub fn measure(
    x: &Tensor,
) -> Result<(Vec<i64>, f64, bool, Scalar, Option<Tensor>, Device, Vec<String>)> {
    static OPERATOR: Operator = Operator::new(
        "probe::measure(Tensor x) -> (int[], float, bool, Scalar, Tensor?, Device, str[])",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x], &[0, 1, 2, 3, 4, 5, 6]) }
}

/// Like `measure`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_measure(
    x: &Tensor,
) -> (Vec<i64>, f64, bool, Scalar, Option<Tensor>, Device, Vec<String>) {
    must(self::measure(x))
}

/// Runs `probe::misbehave`.
///
/// `probe::misbehave(Tensor x, str fault) -> Tensor`.
#[inline]
pub fn misbehave(x: &Tensor, fault: Fault) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "probe::misbehave(Tensor x, str fault) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &fault.value()], &[0]) }
}

/// Like `misbehave`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_misbehave(x: &Tensor, fault: Fault) -> Tensor {
    must(self::misbehave(x, fault))
}

/// Runs `probe::noise`.
///
/// `probe::noise(int count, Generator? generator=None) -> Tensor`.
/// [`noise_with()`] overrides `generator=None`.
#[inline]
pub fn noise(count: i64) -> Result<Tensor> {
    self::noise_with(count, std::convert::identity)
}

/// Like `noise`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_noise(count: i64) -> Tensor {
    must(self::noise(count))
}

/// Like [`noise()`], but takes a closure that sets its options.
#[inline]
pub fn noise_with(
    count: i64,
    options: impl FnOnce(NoiseOptions) -> NoiseOptions,
) -> Result<Tensor> {
    let options = options(NoiseOptions::default());
    static OPERATOR: Operator = Operator::new(
        "probe::noise(int count, Generator? generator=None) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&count, &options.generator], &[0]) }
}

/// Like `noise_with`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_noise_with(
    count: i64,
    options: impl FnOnce(NoiseOptions) -> NoiseOptions,
) -> Tensor {
    must(self::noise_with(count, options))
}

/// The options of [`noise_with`].
#[must_use]
#[non_exhaustive]
pub struct NoiseOptions {
    generator: Option<Generator>,
}

impl Default for NoiseOptions {
    #[inline]
    fn default() -> Self {
        Self { generator: None }
    }
}

impl NoiseOptions {
    /// Sets `generator`, which is `None` by default.
    #[inline]
    pub fn generator(mut self, generator: impl OptionalRef<Generator>) -> Self {
        self.generator = generator.optional().map(Generator::shallow_clone);
        self
    }
}

/// Runs `probe::product`.
///
/// `probe::product(Tensor x, Tensor y) -> Tensor`.
#[inline]
pub fn product(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "probe::product(Tensor x, Tensor y) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &y], &[0]) }
}

/// Like `product`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_product(x: &Tensor, y: &Tensor) -> Tensor {
    must(self::product(x, y))
}

/// Runs `probe::product_`. In place.
///
/// `probe::product_(Tensor(a!) x, Tensor y) -> Tensor(a!)`.
#[inline]
pub fn product_(x: &mut Tensor, y: &Tensor) -> Result<()> {
    static OPERATOR: Operator = Operator::new(
        "probe::product_(Tensor(a!) x, Tensor y) -> Tensor(a!)",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(x), &y], &[]) }
}

/// Like `product_`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_product_(x: &mut Tensor, y: &Tensor) {
    must(self::product_(x, y))
}

/// Runs `probe::replace`.
///
/// `probe::replace(Tensor(a!) x) -> ()`.
#[inline]
pub fn replace(x: &mut Tensor) -> Result<()> {
    static OPERATOR: Operator = Operator::new("probe::replace(Tensor(a!) x) -> ()");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(x)], &[]) }
}

/// Like `replace`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_replace(x: &mut Tensor) {
    must(self::replace(x))
}

/// Runs `probe::row_sums`.
///
/// `probe::row_sums(Tensor x) -> Tensor`.
#[inline]
pub fn row_sums(x: &Tensor) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new("probe::row_sums(Tensor x) -> Tensor");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x], &[0]) }
}

/// Like `row_sums`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_row_sums(x: &Tensor) -> Tensor {
    must(self::row_sums(x))
}

/// Runs `probe::scale`.
///
/// `probe::scale(Tensor x, float by=2.) -> Tensor`.
/// [`scale_with()`] overrides `by=2.`.
#[inline]
pub fn scale(x: &Tensor) -> Result<Tensor> {
    self::scale_with(x, std::convert::identity)
}

/// Like `scale`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_scale(x: &Tensor) -> Tensor {
    must(self::scale(x))
}

/// Like [`scale()`], but takes a closure that sets its options.
#[inline]
pub fn scale_with(
    x: &Tensor,
    options: impl FnOnce(ScaleOptions) -> ScaleOptions,
) -> Result<Tensor> {
    let options = options(ScaleOptions::default());
    static OPERATOR: Operator = Operator::new(
        "probe::scale(Tensor x, float by=2.) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &options.by], &[0]) }
}

/// Like `scale_with`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_scale_with(
    x: &Tensor,
    options: impl FnOnce(ScaleOptions) -> ScaleOptions,
) -> Tensor {
    must(self::scale_with(x, options))
}

/// The options of [`scale_with`].
#[must_use]
#[non_exhaustive]
pub struct ScaleOptions {
    by: f64,
}

impl Default for ScaleOptions {
    #[inline]
    fn default() -> Self {
        Self { by: 2.0 }
    }
}

impl ScaleOptions {
    /// Sets `by`, which is `2.` by default.
    #[inline]
    pub fn by(mut self, by: f64) -> Self {
        self.by = by;
        self
    }
}

/// Runs `probe::scale_`. In place.
///
/// `probe::scale_(Tensor(a!) x, float by=2.) -> Tensor(a!)`.
/// [`scale_with_()`] overrides `by=2.`.
#[inline]
pub fn scale_(x: &mut Tensor) -> Result<()> {
    self::scale_with_(x, std::convert::identity)
}

/// Like `scale_`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_scale_(x: &mut Tensor) {
    must(self::scale_(x))
}

/// Like [`scale_()`], but takes a closure that sets its options.
#[inline]
pub fn scale_with_(
    x: &mut Tensor,
    options: impl FnOnce(ScaleInPlaceOptions) -> ScaleInPlaceOptions,
) -> Result<()> {
    let options = options(ScaleInPlaceOptions::default());
    static OPERATOR: Operator = Operator::new(
        "probe::scale_(Tensor(a!) x, float by=2.) -> Tensor(a!)",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(x), &options.by], &[]) }
}

/// Like `scale_with_`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_scale_with_(
    x: &mut Tensor,
    options: impl FnOnce(ScaleInPlaceOptions) -> ScaleInPlaceOptions,
) {
    must(self::scale_with_(x, options))
}

/// The options of [`scale_with_`].
#[must_use]
#[non_exhaustive]
pub struct ScaleInPlaceOptions {
    by: f64,
}

impl Default for ScaleInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self { by: 2.0 }
    }
}

impl ScaleInPlaceOptions {
    /// Sets `by`, which is `2.` by default.
    #[inline]
    pub fn by(mut self, by: f64) -> Self {
        self.by = by;
        self
    }
}

/// Runs `probe::scale.out`. Writes to `out`.
///
/// `probe::scale.out(Tensor x, float by=2., *, Tensor(a!) out) -> Tensor(a!)`.
/// [`scale_out_with()`] overrides `by=2.`.
#[doc(alias("scale", "scale.out"))]
#[inline]
pub fn scale_out(x: &Tensor, out: &mut Tensor) -> Result<()> {
    self::scale_out_with(x, out, std::convert::identity)
}

/// Like `scale_out`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_scale_out(x: &Tensor, out: &mut Tensor) {
    must(self::scale_out(x, out))
}

/// Like [`scale_out()`], but takes a closure that sets its options.
#[inline]
pub fn scale_out_with(
    x: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ScaleOutOptions) -> ScaleOutOptions,
) -> Result<()> {
    let options = options(ScaleOutOptions::default());
    static OPERATOR: Operator = Operator::new(
        "probe::scale.out(Tensor x, float by=2., *, Tensor(a!) out) -> Tensor(a!)",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &options.by, &Written(out)], &[]) }
}

/// Like `scale_out_with`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_scale_out_with(
    x: &Tensor,
    out: &mut Tensor,
    options: impl FnOnce(ScaleOutOptions) -> ScaleOutOptions,
) {
    must(self::scale_out_with(x, out, options))
}

/// The options of [`scale_out_with`].
#[must_use]
#[non_exhaustive]
pub struct ScaleOutOptions {
    by: f64,
}

impl Default for ScaleOutOptions {
    #[inline]
    fn default() -> Self {
        Self { by: 2.0 }
    }
}

impl ScaleOutOptions {
    /// Sets `by`, which is `2.` by default.
    #[inline]
    pub fn by(mut self, by: f64) -> Self {
        self.by = by;
        self
    }
}

/// Runs `probe::shift`.
///
/// `probe::shift(Tensor x, Tensor? by=None, Tensor? ignored=None) -> Tensor`.
/// [`shift_with()`] overrides `by=None`, `ignored=None`.
#[inline]
pub fn shift(x: &Tensor) -> Result<Tensor> {
    self::shift_with(x, std::convert::identity)
}

/// Like `shift`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_shift(x: &Tensor) -> Tensor {
    must(self::shift(x))
}

/// Like [`shift()`], but takes a closure that sets its options.
#[inline]
pub fn shift_with(
    x: &Tensor,
    options: impl FnOnce(ShiftOptions) -> ShiftOptions,
) -> Result<Tensor> {
    let options = options(ShiftOptions::default());
    static OPERATOR: Operator = Operator::new(
        "probe::shift(Tensor x, Tensor? by=None, Tensor? ignored=None) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &options.by, &options.ignored], &[0]) }
}

/// Like `shift_with`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_shift_with(
    x: &Tensor,
    options: impl FnOnce(ShiftOptions) -> ShiftOptions,
) -> Tensor {
    must(self::shift_with(x, options))
}

/// The options of [`shift_with`].
#[must_use]
#[non_exhaustive]
pub struct ShiftOptions {
    by: Option<Tensor>,
    ignored: Option<Tensor>,
}

impl Default for ShiftOptions {
    #[inline]
    fn default() -> Self {
        Self { by: None, ignored: None }
    }
}

impl ShiftOptions {
    /// Sets `by`, which is `None` by default.
    #[inline]
    pub fn by(mut self, by: impl OptionalRef<Tensor>) -> Self {
        self.by = by.optional().map(Tensor::shallow_clone);
        self
    }

    /// Sets `ignored`, which is `None` by default.
    #[inline]
    pub fn ignored(mut self, ignored: impl OptionalRef<Tensor>) -> Self {
        self.ignored = ignored.optional().map(Tensor::shallow_clone);
        self
    }
}

/// Runs `probe::spread`.
///
/// `probe::spread(Tensor sums, SymInt[] repeats) -> Tensor`.
#[inline]
pub fn spread(sums: &Tensor, repeats: impl IntList) -> Result<Tensor> {
    static OPERATOR: Operator = Operator::new(
        "probe::spread(Tensor sums, SymInt[] repeats) -> Tensor",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&sums, &repeats.ints()], &[0]) }
}

/// Like `spread`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_spread(sums: &Tensor, repeats: impl IntList) -> Tensor {
    must(self::spread(sums, repeats))
}

/// Runs `probe::swap`.
///
/// `probe::swap(Tensor x, Tensor y) -> (Tensor, Tensor)`.
#[inline]
pub fn swap(x: &Tensor, y: &Tensor) -> Result<(Tensor, Tensor)> {
    static OPERATOR: Operator = Operator::new(
        "probe::swap(Tensor x, Tensor y) -> (Tensor, Tensor)",
    );
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&x, &y], &[0, 1]) }
}

/// Like `swap`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_swap(x: &Tensor, y: &Tensor) -> (Tensor, Tensor) {
    must(self::swap(x, y))
}

/// Sets the flag to 1, and tells whether another thread sets it to 2 within 20 seconds.
///
/// `probe::wait(Tensor(a!) flag) -> bool`.
#[inline]
pub fn wait(flag: &mut Tensor) -> Result<bool> {
    static OPERATOR: Operator = Operator::new("probe::wait(Tensor(a!) flag) -> bool");
    // SAFETY: its kernel is a safe function.
    unsafe { OPERATOR.call([&Written(flag)], &[0]) }
}

/// Like `wait`, but panics on an error.
#[inline]
#[track_caller]
pub fn must_wait(flag: &mut Tensor) -> bool {
    must(self::wait(flag))
}
