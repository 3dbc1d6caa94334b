//! A file has only what its tensors reach, and they share where they overlap.

use std::collections::HashSet;

use fastrand::Rng;
use sconce_core::{DType, Tensor};
use sconce_io::{FileFormat, StateDict, Value, load, load_bytes, save, save_to};

use crate::describe::{assert_same, exactly, loosely};
use crate::oracle::{ask, path};

#[test]
fn a_part_of_a_table_is_saved_without_the_rest() {
    let table = Tensor::must_full_with([100_000, 10], b'S', |o| o.dtype(DType::U8));
    let parts = [
        table.must_select(0, 7),
        table.must_select(0, 99_999).must_expand([50, 10]),
        table
            .must_slice_with(0, 1, None, |o| o.step(10_000))
            .must_select(1, 3),
        table.must_narrow(0, 0, 0),
    ];
    table.must_select(0, 7).must_fill_(1);
    table.must_select(0, 99_999).must_fill_(2);
    parts[2].shallow_clone().must_fill_(3);
    let state = StateDict::from_iter(["row", "wide", "column", "none"].into_iter().zip(parts));
    for format in [FileFormat::Torch, FileFormat::CppArchive] {
        let mut bytes = Vec::new();
        save_to(&state, &mut bytes, format).unwrap();
        assert!(bytes.len() < 4000, "{format:?} takes {}", bytes.len());
        assert!(!bytes.windows(3).any(|three| three == b"SSS"));
        assert_same(
            &loosely(load_bytes(&bytes).unwrap()),
            &loosely(&state),
            "parts",
        );
    }
}

/// For each byte of each tensor, its storage and its position in that.
fn places(tensors: &Value) -> Vec<(usize, i64)> {
    let (mut storages, mut places) = (Vec::new(), Vec::new());
    for tensor in tensors
        .as_slice()
        .unwrap()
        .iter()
        .filter_map(Value::as_tensor)
    {
        storages.push(tensor.must_storage());
        let storage = storages
            .iter()
            .position(|it| *it == tensor.must_storage())
            .unwrap();
        let elements = Tensor::must_arange(1000).must_as_strided_with(
            tensor.shape(),
            tensor.must_strides(),
            |o| o.storage_offset(tensor.must_storage_offset()),
        );
        let width = tensor.dtype().itemsize() as i64;
        for element in elements.must_to_vec::<i64>() {
            places.extend((0..width).map(|byte| (storage, element * width + byte)));
        }
    }
    places
}

#[test]
fn any_views_keep_their_values_and_their_overlaps_and_bring_nothing_else() {
    let (rng, mut all, mut compared) = (&mut Rng::with_seed(3), Vec::new(), 0);
    for round in 0..500 {
        let base = Tensor::must_randint_low_with(1, 128, [800], |o| o.dtype(DType::U8));
        let views = Value::list((0..rng.usize(1..5)).map(|_| {
            let dtype = rng
                .choice([DType::U8, DType::I16, DType::I16, DType::F32])
                .unwrap();
            let (dim, offset) = (rng.usize(..3), rng.i64(0..30));
            let mut numbers = |most| Vec::from_iter((0..dim).map(|_| rng.i64(0..most)));
            let (shape, strides) = (numbers(6), numbers(12));
            let view = base
                .must_view_dtype(dtype)
                .must_as_strided_with(shape, strides, |o| o.storage_offset(offset));
            Value::from(view)
        }));
        let mut bytes = Vec::new();
        save_to(&views, &mut bytes, FileFormat::Torch).unwrap();
        let again = load_bytes(&bytes).unwrap();
        assert_same(
            &loosely(&again),
            &loosely(&views),
            &format!("round {round}"),
        );

        all.push(views.shallow_clone());
        // A view with gaps is packed, also if it reaches an element twice.
        let repeats = |view: &Value| {
            let own = places(&Value::list([view]));
            HashSet::<_>::from_iter(&own).len() < own.len()
        };
        if views.as_slice().unwrap().iter().any(repeats) {
            continue;
        }
        compared += 1;

        let (before, after) = (places(&views), places(&again));
        let reached = HashSet::<_>::from_iter(&before).len();
        assert_eq!(
            HashSet::<_>::from_iter(&after).len(),
            reached,
            "round {round}"
        );
        assert_eq!(
            HashSet::<_>::from_iter(before.iter().zip(&after)).len(),
            reached,
            "round {round}"
        );

        // No byte of the base is zero, so any that came along would be counted.
        let storages = again
            .as_slice()
            .unwrap()
            .iter()
            .map(|it| it.as_tensor().unwrap().must_storage());
        let count = |storage| {
            let mut block = Tensor::must_zeros_with([0], |o| o.dtype(DType::U8));
            block
                .must_set_storage_(&storage)
                .must_count_nonzero()
                .must_item::<i64>() as usize
        };
        assert_eq!(
            HashSet::<_>::from_iter(storages)
                .into_iter()
                .map(count)
                .sum::<usize>(),
            reached
        );
    }
    assert!(compared > 200);
    save(Value::List(all), path("views.pt")).unwrap();
    assert_same(
        &ask("read", "views.pt"),
        &exactly(&load(path("views.pt")).unwrap()),
        "in Python",
    );
}
