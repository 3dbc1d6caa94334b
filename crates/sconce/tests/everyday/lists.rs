//! Lists of tensors: from iterators and parameters, into arrays and tuples, and their sums.

use sconce::prelude::*;
use sconce::{ErrorKind, Value, autograd, nn, optim};

use crate::{counting, exact, fails, floats, pytorch};

#[test]
fn an_iterator_is_a_list() -> Result<()> {
    let rows = counting([3, 2]).unbind(0)?;
    let found = [
        Tensor::cat(rows.iter().rev(), 0)?,
        Tensor::stack(rows.iter().map(Tensor::sum), 0)?,
        Tensor::must_stack((0..2).map(|n| &rows[n] * 2), 1),
        Tensor::cat(rows.iter().skip(2).chain(&rows), 0)?,
    ];
    let wanted = pytorch([
        "exact(counting(3, 2).flip(0).flatten())",
        "exact(counting(3, 2).sum(1))",
        "exact(counting(2, 2).t() * 2)",
        "exact(torch.cat([counting(3, 2)[2], counting(6)]))",
    ]);
    assert_eq!(found.each_ref().map(exact)[..], wanted);
    let failing = rows.iter().map(|row| row.select(0, 7));
    fails(Tensor::stack(failing, 0), ErrorKind::Index, &["select"]);
    assert!(Tensor::cat(rows.iter().take(0), 0).is_err());
    Ok(())
}

#[test]
fn a_list_of_parameters_holds_the_parameters_themselves() -> Result<()> {
    let parameter = |value: f32| nn::Parameter::new(Tensor::new([value])?);
    let (a, b, list) = (parameter(1.)?, parameter(2.)?, vec![parameter(3.)?]);
    let loss = || Tensor::cat([&a, &b, &list[0]], 0)?.square()?.sum();
    let gradients = autograd::grad([loss()?], &list)?;
    assert_eq!(floats(&gradients[0]), [6.]);

    let owned = vec![a.shallow_clone()]
        .into_iter()
        .chain([b.shallow_clone()]);
    let mut optimizers = [optim::SGD::new(owned)?, optim::SGD::new(list.iter())?];
    loss()?.backward()?;
    for optimizer in &mut optimizers {
        optimizer.step()?;
    }
    let wanted = pytorch(["exact(T([1., 2., 3.]).add(T([2., 4., 6.]), alpha=-1e-3))"]);
    assert_eq!(exact(&Tensor::cat(vec![&a, &b, &list[0]], 0)?), wanted[0]);

    let (one, bias) = (Tensor::ones([1, 1])?, Some(parameter(4.)?));
    assert_eq!(floats(&one.linear(&one, &bias)?), [5.]);
    assert_eq!(floats(&one.linear(&one, &parameter(6.)?)?), [7.]);
    Ok(())
}

#[test]
fn pieces_fill_an_array_or_say_why_not() -> Result<()> {
    let x = counting([2, 5]);
    let ([_, _, last], [_, rest], [_, row]) = (
        x.chunk_array(-1)?,
        x.split_array([1, 4], 1)?,
        x.unbind_array(0)?,
    );
    let wanted = pytorch([
        "exact(counting(2, 5).chunk(3, -1)[2])",
        "exact(counting(2, 5).split([1, 4], 1)[1])",
        "exact(counting(2, 5).unbind(0)[1])",
    ]);
    assert_eq!([&last, &rest, &row].map(exact)[..], wanted);
    fails(
        x.chunk_array::<4>(1),
        ErrorKind::Value,
        &["4 pieces", "[2, 5] gives 3"],
    );
    fails(
        x.unbind_array::<3>(0),
        ErrorKind::Value,
        &["3 pieces", "gives 2"],
    );
    assert!(x.split_array([1, 1], 1).is_err() && x.chunk_array::<0>(0).is_err());
    Ok(())
}

#[test]
fn a_sum_is_pythons() -> Result<()> {
    let (x, mask) = (counting([2, 1]), Tensor::new([true, false])?);
    let mut alone: Tensor = [&x].into_iter().sum();
    alone.zero_()?;
    let found: [Tensor; 3] = [
        [&x, &Tensor::new([0.5f32, 1.])?, &x].into_iter().sum(),
        vec![mask; 3].into_iter().sum(),
        std::iter::empty::<Tensor>().sum(),
    ];
    let wanted = pytorch([
        "exact(sum([counting(2, 1), T([0.5, 1.]), counting(2, 1)]))",
        "exact(sum([T([True, False])] * 3))",
        "exact(T(0.))",
    ]);
    assert_eq!(found.each_ref().map(exact)[..], wanted);
    Ok(())
}

#[test]
fn a_value_gives_tuples() -> Result<()> {
    let x = Tensor::ones([1])?;
    let state = Value::tuple([&x, &x]);
    let value = Value::tuple([Value::list([state]), "name".into(), 2.into(), true.into()]);
    let (mut layers, name, rate, flag): (Vec<(Tensor, Tensor)>, String, f64, bool) =
        (&value).try_into()?;
    assert_eq!((layers.len(), &*name, rate, flag), (1, "name", 2., true));
    layers[0].1.zero_()?;
    assert_eq!(floats(&x), [0.]);

    fails(
        <(Tensor, i64)>::try_from(&value),
        ErrorKind::Value,
        &["2 items", "has 4"],
    );
    fails(
        <Vec<(Tensor, i64)>>::try_from(&value[0]),
        ErrorKind::Type,
        &["item 0", "item 1", "Tensor"],
    );
    fails(
        <(Tensor,)>::try_from(Value::from(&x)),
        ErrorKind::Type,
        &["tuple", "Tensor"],
    );
    Ok(())
}
