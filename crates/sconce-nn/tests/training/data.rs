//! Datasets, the loader and pipes.

use std::io::BufRead;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Barrier, Mutex, MutexGuard, PoisonError};

use sconce_core::{Error, ErrorKind, Generator, Result, Tensor};
use sconce_io::Value;
use sconce_nn::data::*;

use crate::support::{RECORDED, assert_close, assert_fails, scratch};

/// Each epoch of a loader without a generator draws from the global one.
fn global_generator() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Twenty-three samples, made by a closure.
struct Made<F>(F);

impl<T, F: Fn(usize) -> Result<T> + Send + Sync> Dataset for Made<F> {
    type Item = T;

    fn len(&self) -> usize {
        23
    }

    fn get(&self, index: usize) -> Result<T> {
        self.0(index)
    }
}

fn three_epochs(
    options: impl FnOnce(DataLoaderOptions) -> DataLoaderOptions,
) -> Result<Vec<Tensor>> {
    let loader = DataLoader::new_with(Made(Ok), |o| options(o.batch_size(5)))?;
    (0..3).flat_map(|_| &loader).collect()
}

#[test]
fn the_order_is_pytorchs_with_any_number_of_workers() -> Result<()> {
    let (expected, _lock) = (&RECORDED["orders"], global_generator());
    for workers in [0, 1, 2, 3, 9] {
        sconce_core::manual_seed(3)?;
        let mut found = three_epochs(|o| o.num_workers(workers).shuffle(true))?;
        found.extend(three_epochs(|o| o.num_workers(workers))?);
        found.push(Tensor::rand([2])?);
        assert_close(&found.into(), &expected["global"], "global");
        for (name, drop_last) in [("seeded", false), ("drop_last", true)] {
            let seeded = Generator::seeded(5)?;
            let found = three_epochs(|o| {
                o.num_workers(workers)
                    .shuffle(true)
                    .generator(&seeded)
                    .drop_last(drop_last)
            })?;
            assert_close(&found.into(), &expected[name], name);
        }
    }
    Ok(())
}

#[test]
fn splits_are_pytorchs() -> Result<()> {
    let _lock = global_generator();
    let rows = || TensorDataset::new([Tensor::must_arange(23)]).unwrap();
    let check = |parts: &[Subset<TensorDataset<1>>], name| -> Result<()> {
        for (index, part) in parts.iter().enumerate() {
            let expected = &RECORDED["orders"][name][index];
            assert_close(&Value::list(part.indices().to_vec()), expected, name);
            let [all] = DataLoader::new_with(part.clone(), |o| o.batch_size(99))?
                .iter()
                .next()
                .unwrap()?;
            assert_close(&all.to_vec::<i64>()?.into(), expected, name);
            assert_close(&part.get(1)?[0].item::<i64>()?.into(), &expected[1], name);
        }
        Ok(())
    };
    check(
        &random_split(rows(), [20, 3], &Generator::seeded(5)?)?,
        "lengths",
    )?;
    check(
        &random_split_fractions(rows(), [0.3, 0.3, 0.4], &Generator::seeded(5)?)?,
        "fractions",
    )
}

#[test]
fn invalid_settings_are_errors() {
    assert_fails(
        DataLoader::new_with(Made(Ok), |o| o.batch_size(0)),
        "`batch_size`",
    );
    assert_fails(
        DataLoader::new_with(Made(Ok), |o| o.prefetch_factor(0)),
        "`prefetch_factor`",
    );
    assert_fails(
        TensorDataset::new([Tensor::must_ones([2]), Tensor::must_ones([3])]),
        "[[2], [3]]",
    );
    assert_fails(
        TensorDataset::new([Tensor::must_ones([])]),
        "first dimension",
    );
    assert_fails(TensorDataset::new([]), "first dimension");
    assert_fails(Subset::new(Made(Ok), [23]), "index 23");
    assert_fails(random_split(Made(Ok), [20, 4], None), "23 samples");
    assert_fails(
        random_split_fractions(Made(Ok), [1.5, -0.5], None),
        "negative",
    );
    assert_fails((0..3).map(Ok).batched(0, false), "at least 1");
    assert_fails(Collate::collate(vec![vec![1], vec![1, 2]]), "entry 1");
}

#[test]
fn samples_are_collated_by_position_or_by_a_closure() -> Result<()> {
    let _lock = global_generator();
    let sample = |index| {
        Ok((
            Tensor::full([3], index as i64)?,
            [index as f32, 0.5],
            format!("#{index}"),
        ))
    };
    let loader = DataLoader::new_with(Made(sample), |o| o.batch_size(2))?;
    let (rows, [first, second], names) = loader.iter().nth(1).unwrap()?;
    assert_eq!(rows.to_list::<Vec<Vec<i64>>>()?, [[2, 2, 2], [3, 3, 3]]);
    assert_eq!(
        [first.to_vec::<f32>()?, second.to_vec()?],
        [[2., 3.], [0.5, 0.5]]
    );
    assert_eq!(names, ["#2", "#3"]);

    let sums = DataLoader::with_collate(
        Made(Ok),
        |all| Ok(all.iter().sum::<usize>()),
        |o| o.batch_size(20),
    )?;
    assert_eq!(sums.iter().collect::<Result<Vec<_>>>()?, [190, 63]);
    Ok(())
}

fn all_but_seven(index: usize) -> Result<usize> {
    if index == 7 {
        Err(Error::new(ErrorKind::Format, "torn"))
    } else {
        Ok(index)
    }
}

#[test]
fn an_error_takes_the_place_of_its_batch() -> Result<()> {
    let _lock = global_generator();
    for workers in [0, 3] {
        let loader = DataLoader::new_with(Made(all_but_seven), |o| {
            o.batch_size(5).num_workers(workers)
        })?;
        let mut batches: Vec<_> = loader.iter().collect();
        let error = batches.remove(1).unwrap_err();
        assert_eq!(
            (error.kind(), error.message()),
            (ErrorKind::Format, "sample 7: torn")
        );
        assert_eq!(batches.into_iter().flatten().count(), 4);
    }
    Ok(())
}

#[test]
#[should_panic = "a bug in the dataset"]
fn a_workers_panic_reaches_the_loop() {
    let _lock = global_generator();
    let sample = |index| Ok(all_but_seven(index).expect("a bug in the dataset"));
    DataLoader::new_with(Made(sample), |o| o.num_workers(2))
        .unwrap()
        .iter()
        .for_each(drop);
}

#[test]
fn workers_run_together_a_bounded_way_ahead_and_are_joined_on_drop() -> Result<()> {
    let _lock = global_generator();
    let (fetched, barrier) = (Arc::new(AtomicUsize::new(0)), Barrier::new(2));
    let counter = Arc::clone(&fetched);
    let dataset = Made(move |index| {
        if index < 2 {
            barrier.wait();
        }
        Ok(counter.fetch_add(1, Ordering::SeqCst))
    });
    let mut epoch = DataLoader::new_with(dataset, |o| o.num_workers(2).prefetch_factor(3))?.iter();
    epoch.next().unwrap()?;
    assert_eq!(epoch.len(), 22);
    drop(epoch);
    assert_eq!(
        Arc::strong_count(&fetched),
        1,
        "a worker still holds the dataset"
    );
    assert!(fetched.load(Ordering::SeqCst) <= 1 + 2 * 3);
    Ok(())
}

#[test]
fn a_pipe_loses_no_sample_to_an_error_and_repeats_with_its_seed() -> Result<()> {
    let run = |seed| -> Result<Vec<i64>> {
        let batches = (0..23)
            .map(all_but_seven)
            .shuffled(8, seed)?
            .batched(5, false)?
            .prefetched(2)?;
        let (batches, errors): (Vec<_>, Vec<_>) = batches.partition(Result::is_ok);
        assert_eq!((batches.len(), errors.len()), (5, 1));
        Ok(batches
            .into_iter()
            .flatten()
            .flat_map(|batch| batch.must_to_vec::<i64>())
            .collect())
    };
    let mut order = run(1)?;
    assert_eq!(order, run(1)?);
    assert_ne!(order, run(2)?);
    order.sort();
    assert!(order.into_iter().eq((0..23).filter(|&index| index != 7)));
    assert_eq!((0..23).map(Ok).batched(5, true)?.count(), 4);
    // An endless source stops when its reader does.
    assert_eq!((0u64..).map(Ok).prefetched(1)?.nth(3).unwrap()?, 3);
    Ok(())
}

#[test]
fn files_are_listed_in_order_and_opened() -> Result<()> {
    let folder = scratch("files");
    std::fs::create_dir_all(folder.join("inner"))?;
    for name in ["b.txt", "a.TXT", "c.png", "inner/d.txt"] {
        std::fs::write(folder.join(name), name)?;
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(&folder, folder.join("inner/loop"))?;
    assert_eq!(
        list_files(&folder)?,
        ["a.TXT", "b.txt", "c.png"].map(|name| folder.join(name))
    );
    let texts = list_files_with(&folder, |o| o.recursive(true).extensions(["txt"]))?;
    let lines: Vec<_> = open_files(texts)
        .map(|file| file.unwrap().1.lines().next().unwrap().unwrap())
        .collect();
    assert_eq!(lines, ["a.TXT", "b.txt", "inner/d.txt"]);
    assert_fails(open_files([folder.join("gone")]).next().unwrap(), "gone");
    assert_fails(list_files(folder.join("gone")), "gone");
    Ok(std::fs::remove_dir_all(folder)?)
}
