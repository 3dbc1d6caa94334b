//! The names and the limits of dtypes, and reads into a wider type.

use sconce::prelude::*;
use sconce::{Complex, Element, ErrorKind, bf16, f16};

use crate::{fails, pytorch};

#[test]
fn names_and_limits_are_pytorchs() -> Result<()> {
    let names = pytorch(["' '.join(k for k, v in vars(torch).items() if type(v) is torch.dtype)"]);
    let names = Vec::from_iter(names[0].split(' '));
    assert!(names.len() > 50);
    let ask = |line: &str| pytorch(names.iter().map(|name| line.replace("NAME", name)));
    let full = ask("torch.NAME");
    let floats =
        ask("[(i := torch.finfo(torch.NAME)).bits, i.eps, i.max, i.min, i.tiny, i.resolution]");
    let integers = ask("[(i := torch.iinfo(torch.NAME)).bits, i.max, i.min]");
    for (index, name) in names.iter().enumerate() {
        let dtype: DType = name.parse()?;
        assert_eq!(format!("torch.{dtype}"), full[index]);
        assert_eq!(full[index].parse::<DType>()?, dtype);
        let found = (dtype.finfo().ok()).map(|it| {
            vec![
                it.bits.into(),
                it.eps,
                it.max,
                it.min,
                it.tiny,
                it.resolution,
            ]
        });
        let wanted = floats[index].trim_matches(['[', ']']).split(", ");
        assert_eq!(found, wanted.map(|it| it.parse().ok()).collect(), "{name}");
        match dtype.iinfo() {
            Ok(it) => assert_eq!(
                format!("{:?}", [it.bits.into(), it.max, it.min]),
                integers[index]
            ),
            Err(_) => assert!(integers[index].ends_with("Error"), "{name}"),
        }
    }
    for name in ["", "unknown", "Float32", "f32", "torch."] {
        fails(name.parse::<DType>(), ErrorKind::Value, &["float32"]);
    }
    fails(DType::I64.finfo(), ErrorKind::Type, &["int64", "finfo"]);
    Ok(())
}

/// The dtypes that can be read as `E`, each checked with its extreme values.
fn readable_as<E: Element>() -> Result<String> {
    let mut readable = Vec::new();
    let all = "bool uint8 int8 uint16 int16 uint32 int32 uint64 int64 float8_e5m2 float16 bfloat16 \
               float32 float64 complex64 complex128";
    for name in all.split(' ') {
        let dtype: DType = name.parse()?;
        let x = match (dtype.iinfo(), dtype.finfo()) {
            (Ok(it), _) if it.min < 0 => Tensor::new([it.min as i64, it.max as i64])?,
            (Ok(it), _) => Tensor::new([0, it.max as u64])?,
            (_, Ok(it)) => Tensor::new([it.max, it.min, it.tiny * it.eps, 1. + it.eps])?,
            _ => Tensor::new([false, true])?,
        }
        .to(dtype)?;
        match x.to_vec::<E>() {
            Ok(values) => {
                let back = Tensor::from_slice(&values)?.to(dtype)?;
                assert_eq!(back.to_bytes()?, x.to_bytes()?, "{name} as {}", E::DTYPE);
                readable.push(name);
            }
            Err(error) => fails::<()>(Err(error), ErrorKind::Type, &[name, "convert it first"]),
        }
    }
    Ok(readable.join(" "))
}

#[test]
fn a_read_widens_only_where_nothing_can_be_lost() -> Result<()> {
    let small = "bool uint8 int8 uint16 int16";
    assert_eq!(readable_as::<bool>()?, "bool");
    assert_eq!(readable_as::<i8>()?, "bool int8");
    assert_eq!(readable_as::<u64>()?, "bool uint8 uint16 uint32 uint64");
    assert_eq!(readable_as::<i32>()?, format!("{small} int32"));
    assert_eq!(readable_as::<i64>()?, format!("{small} uint32 int32 int64"));
    assert_eq!(readable_as::<f16>()?, "bool uint8 int8 float8_e5m2 float16");
    assert_eq!(
        readable_as::<bf16>()?,
        "bool uint8 int8 float8_e5m2 bfloat16"
    );
    let single = "float8_e5m2 float16 bfloat16 float32";
    assert_eq!(readable_as::<f32>()?, format!("{small} {single}"));
    assert_eq!(
        readable_as::<f64>()?,
        format!("{small} uint32 int32 {single} float64")
    );
    assert_eq!(
        readable_as::<Complex<f32>>()?,
        format!("{small} {single} complex64")
    );
    Ok(())
}

#[test]
fn every_read_widens() -> Result<()> {
    let x = Tensor::new([[0.1f32, 2.], [3., 4.]])?.with_grad()?.t()?;
    let tenth = f64::from(0.1f32);
    assert_eq!(x.item_at::<f64>([0, 0])?, tenth);
    assert_eq!(x.max()?.item::<f64>()?, 4.);
    assert_eq!(x.to_list::<Vec<Vec<f64>>>()?, [[tenth, 3.], [2., 4.]]);
    let mut slice = [0f64; 4];
    x.copy_to_slice(&mut slice)?;
    assert_eq!(slice, [tenth, 3., 2., 4.]);
    fails(x.item::<f64>(), ErrorKind::Value, &["one element"]);
    fails(
        x.to_sparse()?.to_vec::<f64>(),
        ErrorKind::Type,
        &["to_dense"],
    );
    Ok(())
}
