//! What the modules that `sconce-gen` has written into users' crates call. `tests/libraries` has such modules.

use sconce::args::*;
use sconce::library::{Argument, Operator, Output, Written};
use sconce::prelude::*;
use sconce::{ErrorKind, Generator};

use crate::{counting, fails, floats};

/// Only for aten's operators that check their arguments.
fn call<T: Output, const N: usize>(
    schema: &'static str,
    arguments: [&dyn Argument; N],
) -> Result<T> {
    // SAFETY: those here do.
    unsafe { Box::leak(Box::new(Operator::new(schema))).call(arguments, &[0]) }
}

/// Never called: that it compiles shows that the hidden methods still serve.
#[allow(dead_code, clippy::too_many_arguments)]
fn hidden_methods(
    a: impl IntList<2>,
    b: impl OptionalIntList,
    c: impl OptionalFloatList,
    d: impl OptionalRef<Generator>,
    e: impl OptionalScalar,
    f: impl ScalarList,
    g: impl TensorList,
    h: impl OptionalTensorList,
    i: impl OptionalTensorMut,
) -> Result<()> {
    let kept = (
        Shape::from(a.ints().as_ref()),
        d.optional().map(Generator::shallow_clone),
    );
    call(
        "",
        [
            &kept.0,
            &kept.1,
            &a.ints(),
            &b.optional_ints(),
            &c.optional_floats(),
            &d.optional(),
            &e.optional_scalar(),
            &f.scalars(),
            &g.tensors(),
            &h.optional_tensors(),
            &Written(i.optional()),
        ],
    )
}

#[test]
fn arguments_are_converted_by_the_registered_schema() -> Result<()> {
    let mut x = counting([2]).to(DType::F32)?;
    let cat = "aten::cat(Tensor[] tensors, int dim=0) -> Tensor";
    assert_eq!(
        floats(&call(cat, [&[&x, &x].tensors(), &0i64])?),
        [0., 1., 0., 1.]
    );
    let fill = "aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)";
    call::<Tensor, 2>(fill, [&Written(&mut x), &Scalar::UInt(1 << 63)])?;
    assert_eq!(floats(&x), [2f32.powi(63); 2]);

    fails(
        call::<Tensor, 2>(cat, [&x, &0i64]),
        ErrorKind::Type,
        &["aten::cat: `tensors`"],
    );
    fails(
        call::<Tensor, 1>(cat, [&x]),
        ErrorKind::Type,
        &["number of arguments"],
    );
    fails(
        call::<i64, 2>(cat, [&[&x], &0i64]),
        ErrorKind::Runtime,
        &["`i64`"],
    );
    Ok(())
}

#[test]
fn only_the_same_schema_is_called() {
    let x = counting([2]);
    // The spelling may differ.
    call::<Tensor, 1>("aten::neg(Tensor  self) -> (Tensor)", [&x]).unwrap();
    for schema in [
        "aten::neg(Tensor? self) -> Tensor",
        "aten::neg(Tensor self) -> int",
        "aten::neg(",
        "aten::neg",
    ] {
        let shown = [schema, "registered: aten::neg(Tensor self) -> Tensor"];
        fails(
            call::<Tensor, 1>(schema, [&x]),
            ErrorKind::Unsupported,
            &shown,
        );
    }
    // libtorch boxes both as a number.
    let schema = "aten::view.dtype(Tensor(a) self, int dtype) -> Tensor(a)";
    fails(
        call::<Tensor, 2>(schema, [&x, &99i64]),
        ErrorKind::Unsupported,
        &["ScalarType dtype"],
    );
    fails(
        call::<(), 0>("", []),
        ErrorKind::Unsupported,
        &["registered: nothing"],
    );
}
