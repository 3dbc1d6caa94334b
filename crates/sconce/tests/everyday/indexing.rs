//! Subscripts, against PyTorch.

use fastrand::Rng;
use sconce::ErrorKind;
use sconce::index::{Ellipsis, Index, NewAxis, Step};
use sconce::prelude::*;

use crate::{counting, exact, fails, floats, pytorch};

fn rows(tensor: Result<Tensor>) -> Vec<Vec<i64>> {
    tensor.unwrap().must_to_list()
}

#[test]
fn negative_bounds_empty_ranges_and_masks() -> Result<()> {
    let x = counting([2, 3]);
    assert_eq!(rows(x.i((.., ..-1))), [[0, 1], [3, 4]]);
    assert_eq!(rows(x.i((.., -2..))), [[1, 2], [4, 5]]);
    assert_eq!(x.i((.., 5..))?.shape(), [2, 0]);
    assert_eq!(x.i(x.gt_scalar(3)?)?.to_vec::<i64>()?, [4, 5]);
    Ok(())
}

#[test]
fn every_rust_spelling() -> Result<()> {
    let x = counting([2, 3]);
    assert_eq!(x.i((1usize, -1i64))?.item::<i64>()?, 5);
    assert_eq!(rows(x.i((..1usize, 1i64..3))), [[1, 2]]);
    assert_eq!(rows(x.i((..=0, -2..=-1))), [[1, 2]]);
    assert_eq!(rows(x.i((1..=usize::MAX, Step(.., i64::MAX)))), [[3]]);
    assert_eq!(rows(x.i((i64::MIN..1, Step(..=-1, 2)))), [[0, 2]]);
    assert_eq!(rows(x.i((NewAxis, Ellipsis, 0))), [[0, 3]]);
    assert_eq!(rows(x.i(([false, true], ..))), [[3, 4, 5]]);
    assert_eq!(rows(x.i((.., vec![2usize, 0]))), [[2, 0], [5, 3]]);
    assert_eq!(rows(x.i(())), rows(x.i(..)));

    // The result is a view of its own, even when nothing is left out.
    x.i(..)?.t_()?;
    assert_eq!(x.shape(), [2, 3]);
    Ok(())
}

#[test]
fn mistakes_name_the_dimension_as_written() {
    let mut x = counting([2, 3]);
    fails(
        x.i((0, NewAxis, 3)),
        ErrorKind::Index,
        &["index 3", "dimension 1", "size 3"],
    );
    fails(x.i(usize::MAX), ErrorKind::Index, &["out of bounds"]);
    fails(x.i((0, 0, 0)), ErrorKind::Index, &["too many", "[2, 3]"]);
    fails(
        x.i((Ellipsis, Ellipsis)),
        ErrorKind::Index,
        &["one `Ellipsis`"],
    );
    fails(x.i(Step(.., -1)), ErrorKind::Value, &["positive", "flip"]);
    fails(x.i(Tensor::must_new(0.5)), ErrorKind::Index, &["indices"]);
    fails(x.set(0, counting([2])), ErrorKind::Runtime, &["[2]", "[3]"]);
    assert_eq!(exact(&x), exact(&counting([2, 3])));
}

#[test]
fn gradients_flow_through_reads_and_writes() -> Result<()> {
    let w = Tensor::new([1f32, 2., 3.])?.with_grad()?;
    let mut y = Tensor::zeros([4])?;
    y.set(..2, w.i(0)?)?;
    y.set([2, 3], w.i([2, 2])?)?;
    y.set(3, 9)?;
    assert_eq!(floats(&y), [1., 1., 3., 9.]);
    y.sum()?.backward()?;
    assert_eq!(floats(&w.grad().unwrap()), [2., 0., 1.]);
    Ok(())
}

fn python_bool(flag: bool) -> &'static str {
    if flag { "True" } else { "False" }
}

/// A tensor, and Python that makes it.
fn literal(values: Vec<i64>, shape: &[i64], dtype: DType) -> (Tensor, String) {
    let python = format!("T({values:?}).reshape({shape:?}).to(torch.{dtype})");
    (Tensor::must_from_vec(values, shape).must_to(dtype), python)
}

/// One part for the dimensions `rest`, mostly a valid one; its Python; and how many it takes.
fn part(rng: &mut Rng, rest: &[i64]) -> (Index, String, usize) {
    let size = rest.first().copied().unwrap_or(1);
    let position = |rng: &mut Rng| {
        if size == 0 || rng.u8(..25) == 0 {
            rng.i64(-5..5)
        } else {
            rng.i64(-size..size)
        }
    };
    let (start, end, step) = (
        rng.i64(-5..6),
        rng.i64(-5..6),
        rng.i64(0..12).min(rng.i64(1..4)),
    );
    match rng.u8(..14) {
        0 | 1 => {
            let at = position(rng);
            (at.into(), at.to_string(), 1)
        }
        2 => ((..).into(), ":".into(), 1),
        3 => ((start..end).into(), format!("{start}:{end}"), 1),
        4 => (Step(start.., step).into(), format!("{start}::{step}"), 1),
        5 => (Step(..end, step).into(), format!(":{end}:{step}"), 1),
        6 => (NewAxis.into(), "None".into(), 0),
        7 => (Ellipsis.into(), "...".into(), rng.usize(..=rest.len())),
        8 => {
            let flag = rng.u8(..4) > 0;
            (flag.into(), python_bool(flag).into(), 0)
        }
        9 => {
            let list: Vec<_> = (0..rng.u8(..3)).map(|_| position(rng)).collect();
            ((&list).into(), format!("{list:?}"), 1)
        }
        10 | 11 => {
            let shape = rng.choice([&[][..], &[1], &[2], &[2, 1], &[1, 2]]).unwrap();
            let values = (0..shape.iter().product()).map(|_| position(rng)).collect();
            let dtype = if rng.bool() { DType::I64 } else { DType::I32 };
            let (tensor, python) = literal(values, shape, dtype);
            (tensor.into(), python, 1)
        }
        _ => {
            let shape = &rest[..rng.usize(..=rest.len().min(2))];
            let values = (0..shape.iter().product()).map(|_| rng.i64(0..2)).collect();
            let (tensor, python) = literal(values, shape, DType::Bool);
            (tensor.into(), python, shape.len())
        }
    }
}

fn subscript(rng: &mut Rng, shape: &[i64]) -> (Vec<Index>, String) {
    let (mut parts, mut python, mut dim) = (Vec::new(), String::new(), 0);
    for _ in 0..rng.usize(1..=shape.len() + 1) {
        let (part, text, taken) = part(rng, &shape[dim.min(shape.len())..]);
        if text != "..." || !python.contains("...") {
            parts.push(part);
            python += &format!("{text}, ");
            dim += taken;
        }
    }
    (parts, format!("at[{python}]"))
}

/// A shape that usually fits `selected`: a suffix of it, with some ones.
fn value_shape(rng: &mut Rng, selected: &[i64]) -> Vec<i64> {
    let mut shape = vec![1; rng.usize(..2)];
    for &size in &selected[rng.usize(..=selected.len())..] {
        shape.push(
            *rng.choice(&[1, 1, 2, size, size, size, size, size, size])
                .unwrap(),
        );
    }
    shape
}

#[test]
fn random_subscripts_read_and_write_as_in_pytorch() {
    let mut rng = Rng::with_seed(5);
    let outcome =
        |result: Result<String>| result.unwrap_or_else(|error| format!("{:?}Error", error.kind()));
    let mut cases = Vec::new();
    for _ in 0..3000 {
        let size = |rng: &mut Rng| if rng.u8(..20) == 0 { 0 } else { rng.i64(1..5) };
        let shape: Vec<_> = (0..rng.u8(..5)).map(|_| size(&mut rng)).collect();
        let (mut x, source) = (
            counting(&shape).clone(),
            format!("counting(*{shape:?}).clone()"),
        );
        let (parts, python) = subscript(&mut rng, &shape);

        let read = x.i(&parts);
        let selected = read.as_ref().map(Tensor::shape).ok();
        let is_view = |read: &Tensor| read.must_storage() == x.must_storage();
        let read = read.map(|read| format!("{} view: {}", exact(&read), is_view(&read)));
        cases.push((format!("read({source}, {python})"), outcome(read)));

        let Some(selected) = selected else { continue };
        let (written, value) = if rng.bool() {
            (x.set(&parts, -7.5), "-7.5".into())
        } else {
            let shape = value_shape(&mut rng, &selected);
            (
                x.set(&parts, -counting(&shape)),
                format!("-counting(*{shape:?})"),
            )
        };
        let written = outcome(written.map(|()| exact(&x)));
        cases.push((format!("written({source}, {python}, {value})"), written));
    }

    let answers = pytorch(cases.iter().map(|(python, _)| python));
    let errors = answers
        .iter()
        .filter(|answer| answer.ends_with("Error"))
        .count();
    assert!(
        (300..cases.len() / 3).contains(&errors),
        "{errors} of {} fail",
        cases.len()
    );
    let wrong: Vec<_> = (cases.iter().zip(&answers))
        .filter(|((_, ours), answer)| ours != *answer)
        .map(|((python, ours), answer)| {
            format!("{python}\n  ours: {ours:.80}\n  PyTorch: {answer:.80}")
        })
        .collect();
    assert!(
        wrong.is_empty(),
        "{} differ:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(12)].join("\n")
    );
}
