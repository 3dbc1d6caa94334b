//! The indices of a sparse tensor are its own.

use sconce::prelude::*;
use sconce::{nn, optim};

use crate::{floats, leaf};

type Convert = fn(&Tensor) -> Result<Tensor>;

const LAYOUTS: [Convert; 7] = [
    |x| x.to_sparse(),
    |x| x.to_sparse_csr(),
    |x| x.to_sparse_csc(),
    |x| x.to_sparse_bsr([1, 1]),
    |x| x.to_sparse_bsr([2, 2]),
    |x| x.to_sparse_bsc([2, 2]),
    |x| x.to_sparse_with(|o| o.dense_dim(1)),
];

/// One element, in the upper right corner.
fn corner() -> Tensor {
    let dense = Tensor::must_zeros([4, 4]);
    dense.must_select(0, 0).must_select(0, 3).must_fill_(5);
    dense
}

#[test]
fn an_alias_stays_whole_when_a_tensor_gains_or_loses_elements() -> Result<()> {
    let writes: [fn(&mut Tensor, &Tensor) -> Result<()>; 4] = [
        |a, b| a.add_(b).map(drop),
        |a, b| b.add_out(b, a),
        |a, _| a.zero_().map(drop),
        |a, _| a.resize_([8, 8]).map(drop),
    ];
    let mut succeeded = 0;
    for (convert, write) in LAYOUTS
        .iter()
        .flat_map(|convert| writes.map(|write| (convert, write)))
    {
        let (mut a, b) = (convert(&corner())?, convert(&Tensor::ones([4, 4])?)?);
        let (alias, transposed) = (a.detach()?, a.t());
        match write(&mut a, &b) {
            Ok(()) => succeeded += 1,
            Err(_) => assert_eq!(floats(&a), floats(&corner())),
        }
        assert_eq!(floats(&alias), floats(&corner()));
        if let Ok(transposed) = transposed {
            assert_eq!(floats(&transposed), floats(&corner().t()?));
        }
    }
    assert!(succeeded >= 10, "{succeeded}");
    let mut a = corner().to_sparse_csr()?;
    a.add_(&Tensor::ones([4, 4])?.to_sparse_csr()?)?;
    assert_eq!(floats(&a), floats(&(corner() + 1)));
    Ok(())
}

#[test]
fn an_alias_sees_a_change_of_the_values_alone() -> Result<()> {
    for convert in LAYOUTS {
        let mut a = convert(&corner())?;
        let alias = a.detach()?;
        a.neg_()?;
        a.values()?.mul_scalar_(2)?;
        assert_eq!(floats(&alias), floats(&(corner() * -2)));
    }
    Ok(())
}

#[test]
fn writing_to_indices_reaches_no_sparse_tensor() -> Result<()> {
    let mut values = Tensor::new([1f32, 2.])?;
    let mut given = [
        Tensor::new([[0i64, 1], [1, 0]])?,
        Tensor::new([0i64, 1, 2])?,
        Tensor::new([1i64, 0])?,
    ];
    let coo = given[0].sparse_coo_tensor_with(&values, [2, 2], |o| o.is_coalesced(true))?;
    let csr = given[1].sparse_csr_tensor(&given[2], &values, [2, 2])?;
    let csc = csr.to_sparse_csc()?;
    let mut taken = [
        coo.indices()?,
        csr.crow_indices()?,
        csr.col_indices()?,
        csc.ccol_indices()?,
        csc.row_indices()?,
    ];
    for indices in given.iter_mut().chain(&mut taken) {
        indices.fill_(1i64 << 40)?.resize_([0])?;
    }
    values.resize_([0])?;
    for sparse in [coo, csr, csc] {
        assert_eq!(floats(&sparse), [0., 1., 2., 0.]);
    }
    Ok(())
}

#[test]
fn writing_to_indices_reaches_no_gradient() -> Result<()> {
    let weight = Tensor::zeros([3, 2])?.with_grad()?;
    let mut rows = Tensor::new([2i64, 0])?;
    weight
        .embedding_with(&rows, |o| o.sparse(true))?
        .sum()?
        .backward()?;
    rows.fill_(1i64 << 40)?;
    assert_eq!(floats(&weight.grad().unwrap()), [1., 1., 0., 0., 1., 1.]);

    let (values, mut indices) = (leaf(&[1., 2.]), Tensor::new([[2i64, 0]])?);
    let dense = indices.sparse_coo_tensor(&values, [3])?.to_dense()?;
    let loss = (dense * Tensor::new([3f32, 4., 5.])?).sum()?;
    indices.fill_(1i64 << 40)?;
    loss.backward()?;
    assert_eq!(floats(&values.grad().unwrap()), [5., 3.]);
    Ok(())
}

#[test]
fn a_failed_write_leaves_a_sparse_tensor_and_its_graph_as_they_were() -> Result<()> {
    let mut a = corner().to_sparse_csc()?;
    let x = Tensor::ones([4, 1])?.with_grad()?;
    let loss = a.mm(&x)?.sum()?;
    assert!(x.detach()?.new_empty_out([7, 9], &mut a).is_err());
    assert_eq!(floats(&a), floats(&corner()));
    loss.backward()?;
    assert_eq!(floats(&x.grad().unwrap()), [0., 0., 0., 5.]);
    Ok(())
}

#[test]
fn one_index_moves_one_row_of_a_sparse_embedding() -> Result<()> {
    type Make = fn(Vec<Tensor>) -> Result<Box<dyn Optimizer>>;
    // Each takes a first step of 1 for a gradient of 1.
    let optimizers: [Make; 4] = [
        |all| Ok(Box::new(optim::SGD::new_with(all, |o| o.lr(1.))?)),
        |all| {
            Ok(Box::new(optim::SGD::new_with(all, |o| {
                o.lr(1.).foreach(true)
            })?))
        },
        |all| {
            Ok(Box::new(optim::SGD::new_with(all, |o| {
                o.lr(1.).momentum(0.5)
            })?))
        },
        |all| {
            Ok(Box::new(optim::Adagrad::new_with(all, |o| {
                o.lr(1.).eps(0.)
            })?))
        },
    ];
    for (make, width, passes) in
        (optimizers.iter()).flat_map(|it| [(it, 1, 1), (it, 3, 1), (it, 1, 2)])
    {
        let table = || nn::Embedding::new_with(5, width, |o| o.sparse(true));
        let mut tables = [table()?, table()?];
        let mut optimizer = make(tables.parameters())?;
        for table in &mut tables {
            nn::init::zeros_(&mut table.weight)?;
            for _ in 0..passes {
                let row = table.forward(&Tensor::new([2i64])?)?;
                (row.sum()? / passes).backward()?;
            }
        }
        optimizer.step()?;
        let expected = [0., 0., -1., 0., 0.]
            .map(|value| vec![value; width as usize])
            .concat();
        assert_eq!(floats(&tables[0].weight), expected);
        assert_eq!(floats(&tables[1].weight), expected);
    }
    Ok(())
}
