//! Samplers, and the errors of a batch.

use std::error::Error as _;

use sconce_core::{Error, Generator, Result, Tensor, Value};
use sconce_nn::data::*;

use crate::support::{RECORDED, assert_close, assert_fails};

/// Each sample is what the function gives for its position.
struct Made<T>(fn(usize) -> Result<T>);

impl<T> Dataset for Made<T> {
    type Item = T;

    fn len(&self) -> usize {
        23
    }

    fn get(&self, index: usize) -> Result<T> {
        self.0(index)
    }
}

#[test]
fn they_draw_pytorchs_orders() -> Result<()> {
    // It seeds the global generator, which other tests draw from.
    if std::env::var_os("SCONCE_TEST_CHILD").is_none() {
        let file = crate::support::scratch("samplers.pt");
        let output = sconce_test::this_test()
            .env("SCONCE_TEST_CHILD", &file)
            .output()?;
        assert!(output.status.success(), "{output:?}");
        assert_close(
            &sconce_io::load(&file)?,
            &RECORDED["orders"]["samplers"],
            "the batches",
        );
        return Ok(std::fs::remove_file(file)?);
    }
    let weights = Vec::from_iter((0..23).map(|n| f64::from(n % 5)));
    let (loader, seeded) = (
        || DataLoader::new_with(Made(Ok), |o| o.batch_size(5).num_workers(2)),
        || Generator::seeded(5),
    );
    let loaders = [
        loader()?.with_sampler(WeightedRandomSampler::new(&weights, 12, true, None)?)?,
        loader()?.with_sampler(WeightedRandomSampler::new(&weights, 12, false, &seeded()?)?)?,
        loader()?.with_sampler(SubsetRandomSampler::new([3, 22, 7, 8, 1, 0], None))?,
        loader()?.with_sampler(RandomSampler::new(23, 70, true, None)?)?,
        loader()?.with_sampler(RandomSampler::new(23, 30, false, &seeded()?)?)?,
        loader()?.with_sampler(vec![5, 5, 2])?,
    ];
    assert_eq!(loaders.each_ref().map(DataLoader::len), [3, 3, 2, 14, 6, 1]);
    sconce_core::manual_seed(4)?;
    let batches = loaders
        .iter()
        .flat_map(|loader| (0..3).flat_map(move |_| loader));
    let batches = Value::list(batches.collect::<Result<Vec<_>>>()?);
    sconce_io::save(batches, std::env::var_os("SCONCE_TEST_CHILD").unwrap())
}

#[test]
fn a_batch_sampler_chooses_whole_batches() -> Result<()> {
    let loader = DataLoader::new(Made(Ok))?.with_batch_sampler(vec![vec![4], vec![9, 0, 9]])?;
    let batches: Result<Vec<_>> = loader.iter().map(|it| it?.to_vec::<i64>()).collect();
    assert_eq!((loader.len(), batches?), (2, vec![vec![4], vec![9, 0, 9]]));

    assert_fails(
        loader.with_sampler(vec![1, 23])?.iter().next().unwrap(),
        "the sampler: index 23",
    );
    assert_fails(
        DataLoader::new_with(Made(Ok), |o| o.shuffle(true))?.with_sampler(vec![1]),
        "`shuffle`",
    );
    assert_fails(
        DataLoader::new_with(Made(Ok), |o| o.batch_size(2))?.with_batch_sampler(vec![vec![1]]),
        "`batch_size`",
    );
    assert_fails(
        WeightedRandomSampler::new(&[1., 0.], 2, false, None),
        "without `replacement`",
    );
    assert_fails(
        WeightedRandomSampler::new(&[1., f64::NAN], 2, true, None),
        "weight 1",
    );
    Ok(())
}

#[test]
fn an_error_names_the_datasets_index_and_keeps_its_source() -> Result<()> {
    let ragged = || Made(|index| Ok((index, Tensor::ones([2 + i64::from(index == 17)])?)));
    assert_fails(
        ragged().batch(&[9, 4, 17]),
        "sample 17 has the shape [3], but sample 9 has the shape [2]",
    );
    assert_fails(
        Made(|index| Ok(vec![1; index])).batch(&[2, 3]),
        "sample 3 has 3 items",
    );
    let refusing =
        DataLoader::<()>::with_collate(ragged(), |_| Err(Error::other("no")), |o| o.batch_size(2))?;
    assert_fails(
        refusing.iter().nth(1).unwrap(),
        "the batch of samples [2, 3]: no",
    );

    let error = Made(|_| "x".parse::<i64>().map_err(Error::other))
        .batch(&[6])
        .unwrap_err();
    assert!(error.to_string().starts_with("sample 6: invalid digit"));
    assert!(error.source().unwrap().is::<std::num::ParseIntError>());
    Ok(())
}
