//! Seeded properties: any value survives a round trip, and no damage makes a load panic.

use std::fs;

use fastrand::Rng;
use sconce_core::{DType, ErrorKind, Tensor};
use sconce_io::{Value, load, save};

use crate::describe::{assert_same, exactly, loosely};
use crate::oracle::{ask, path};

fn tensor(rng: &mut Rng) -> Tensor {
    let dtypes = [
        DType::F32,
        DType::BF16,
        DType::I64,
        DType::Bool,
        DType::U16,
        DType::ComplexF64,
    ];
    let base = Tensor::must_arange(200).must_to(rng.choice(dtypes).unwrap());
    let dim = rng.usize(..4);
    let mut numbers = |most| Vec::from_iter((0..dim).map(|_| rng.i64(0..most)));
    let (shape, strides) = (numbers(4), numbers(20));
    base.must_slice(0, rng.i64(0..20), None)
        .must_as_strided(shape, strides)
}

fn value(rng: &mut Rng, depth: u32) -> Value {
    let len = rng.usize(..5);
    match rng.u8(..if depth < 4 { 10 } else { 7 }) {
        0 => Value::None,
        1 => rng.bool().into(),
        2 => (rng.i64(..) >> rng.u32(..64)).into(),
        3 => (rng.f64() - 0.5).into(),
        4 => String::from_iter((0..len).map(|_| rng.char(' '..))).into(),
        5 => Vec::from_iter((0..len).map(|_| rng.u8(..))).into(),
        6 => tensor(rng).into(),
        7 => Value::list((0..len).map(|_| value(rng, depth + 1))),
        8 => Value::tuple((0..len).map(|_| value(rng, depth + 1))),
        _ => Value::dict((0..len).map(|key| (key, value(rng, depth + 1)))),
    }
}

#[test]
fn any_value_survives_a_round_trip() {
    let rng = &mut Rng::with_seed(1);
    let values = Value::list((0..400).map(|_| value(rng, 0)));
    save(&values, path("random.pt")).unwrap();
    let again = load(path("random.pt")).unwrap();
    assert_same(&loosely(&again), &loosely(&values), "here");
    assert_same(&ask("read", "random.pt"), &exactly(&again), "in Python");
}

#[test]
fn damage_gives_an_error_or_a_value() {
    let rng = &mut Rng::with_seed(2);
    let names = "legacy2.pt legacy5.pt state-legacy.pt unsummed.pt script.pt all.safetensors \
                 foreign-legacy.pt arrays/big5.npy mixed.npz arrays/compressed.npz";
    for name in names.split(' ') {
        let (whole, mut errors) = (fs::read(path(name)).unwrap(), 0);
        for round in 0..250 {
            let mut bytes = whole.clone();
            for _ in 0..rng.usize(1..4) {
                // The start and the end describe the rest.
                let at = rng.usize(..bytes.len().min(3000));
                let at = if rng.u8(..4) == 0 {
                    bytes.len() - 1 - at
                } else {
                    at
                };
                bytes[at] = [0, 0xff, bytes[at] ^ 1, rng.u8(..)][rng.usize(..4)];
            }
            fs::write(path("damaged"), bytes).unwrap();
            if let Err(error) = load(path("damaged")) {
                assert_eq!(
                    error.kind(),
                    ErrorKind::Format,
                    "{name}, round {round}: {error}"
                );
                errors += 1;
            }
        }
        assert!(
            errors > 25,
            "{name}: the damage reached little that is parsed"
        );
    }
}
