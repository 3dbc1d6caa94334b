//! `Display`, against PyTorch's `str`.

use fastrand::Rng;
use sconce::prelude::*;
use sconce::{Complex, MemoryFormat};

use crate::{counting, pytorch};

#[track_caller]
fn compare(cases: Vec<(String, String)>) {
    let answers = pytorch(cases.iter().map(|(python, _)| format!("printed({python})")));
    let wrong: Vec<_> = (cases.iter().zip(&answers))
        .filter(|((_, ours), answer)| ours != *answer)
        .map(|((python, ours), answer)| format!("{python:.300}\nours:\n{ours}\nPyTorch:\n{answer}"))
        .collect();
    assert!(
        wrong.is_empty(),
        "{} differ:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(5)].join("\n")
    );
}

#[test]
fn random_values_and_options_print_as_in_pytorch() -> Result<()> {
    use DType::*;
    let mut rng = Rng::with_seed(5);
    let mut cases = Vec::new();
    for _ in 0..500 {
        let shape: Vec<_> = (0..rng.u8(..4))
            .map(|_| *rng.choice(&[0, 1, 2, 2, 3, 3, 5, 7, 7, 12]).unwrap())
            .collect();
        let dtype = rng
            .choice([Bool, I32, I64, F16, BF16, F32, F32, F64, ComplexF32])
            .unwrap();
        let is_float = dtype.is_floating_point() || dtype.is_complex();
        let (scale, whole) = (
            10f64.powi(rng.i32(-6..if is_float { 11 } else { 8 })),
            rng.u8(..4) == 0,
        );
        let value = |_| match rng.u8(..30) {
            0 if is_float => rng
                .choice([f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.])
                .unwrap(),
            1 => 0.,
            _ if whole => f64::from(rng.i32(-200..200)),
            _ => (rng.f64() - 0.3) * scale,
        };
        let values: Vec<_> = (0..shape.iter().product::<i64>()).map(value).collect();
        let x = Tensor::from_slice_shaped(&values, &shape)?.to(dtype)?;
        let values = format!("{values:?}").replace("NaN", "nan");
        let python =
            format!("T({values}, dtype=torch.float64).reshape({shape:?}).to(torch.{dtype})");
        if rng.bool() {
            cases.push((python, x.to_string()));
            continue;
        }
        let (digits, most, edge, width) = (
            rng.usize(..8),
            rng.usize(..60),
            rng.usize(..4),
            rng.usize(10..100),
        );
        let (sci, python_sci) = rng
            .choice([(None, "None"), (Some(true), "True"), (Some(false), "False")])
            .unwrap();
        let ours = x.display_with(|o| {
            o.precision(digits)
                .threshold(most)
                .edgeitems(edge)
                .linewidth(width)
                .sci_mode(sci)
        });
        let options = format!(
            "precision={digits}, threshold={most}, edgeitems={edge}, linewidth={width}, sci_mode={python_sci}"
        );
        cases.push((format!("{python}, {options}"), ours.to_string()));
    }
    compare(cases);
    Ok(())
}

#[test]
fn every_kind_of_tensor_prints_as_in_pytorch() -> Result<()> {
    let x = counting([2, 4]).to(DType::F32)?;
    let leaf = x.clone().with_grad()?;
    let complex = Tensor::new([Complex::new(1f32, -2.5), Complex::new(-30., 0.)])?;
    let (scales, zeros) = (Tensor::new([0.1, 0.5])?, Tensor::new([0i64, 3])?);
    let cases = [
        ("counting(11, 10, 100)", counting([11, 10, 100])),
        ("counting(2, 2, 1, 2, 2)", counting([2, 2, 1, 2, 2])),
        ("X.t()", x.t()?),
        (
            "X[None, None].to(memory_format=torch.channels_last)",
            x.view([1, 1, 2, 4])?.to(MemoryFormat::ChannelsLast)?,
        ),
        (
            "T(1.).expand(10**6, 10**6, 10**6)",
            Tensor::new(1f32)?.expand([1_000_000; 3])?,
        ),
        (
            "T([2**64 - 1], dtype=torch.uint64)",
            Tensor::new([u64::MAX])?,
        ),
        ("X.to(torch.float8_e4m3fn)", x.to(DType::F8E4M3Fn)?),
        ("T([1-2.5j, -30]).conj()", complex.conj()?),
        ("X.requires_grad_()", leaf.shallow_clone()),
        (
            "X.requires_grad_().exp().double()",
            leaf.exp()?.to(DType::F64)?,
        ),
        ("X.requires_grad_().sum()", leaf.sum()?),
        ("X.to('meta')", x.to(Device::Meta)?),
        ("X.long().to('meta')", x.to((Device::Meta, DType::I64))?),
        ("X.to_sparse()", x.to_sparse()?),
        (
            "(X * 0).int().to_sparse()",
            x.zeros_like()?.to(DType::I32)?.to_sparse()?,
        ),
        ("X.to_sparse_csr()", x.to_sparse_csr()?),
        ("X.to_sparse_bsc((2, 2))", x.to_sparse_bsc([2, 2])?),
        ("X.to_mkldnn()", x.to_mkldnn()?),
        (
            "torch.quantize_per_tensor(X, 1e-5, 3, torch.quint8)",
            x.quantize_per_tensor(1e-5, 3, DType::QU8)?,
        ),
        (
            "torch.quantize_per_channel(X, T([.1, .5], dtype=torch.double), T([0, 3]), 0, torch.qint8)",
            x.quantize_per_channel(&scales, &zeros, 0, DType::QI8)?,
        ),
        (
            "torch.nested.nested_tensor([X, X[:1]])",
            // SAFETY: both have the same dtype, device and number of dimensions.
            unsafe { sconce::internal::_nested_tensor_from_tensor_list([&x, &x.i(..1)?]) }?,
        ),
    ];
    let case = |(python, x): (&str, Tensor)| {
        (python.replace('X', "counting(2, 4).float()"), x.to_string())
    };
    let mut cases = Vec::from(cases.map(case));
    cases.push((
        "T([1.2345]), precision=2".into(),
        format!("{:.2}", Tensor::new([1.2345f32])?),
    ));
    compare(cases);
    Ok(())
}

#[test]
fn debug_is_one_line_and_what_cannot_be_printed_says_so() -> Result<()> {
    assert_eq!(
        format!("{:#?}", counting([40, 50])),
        "Tensor(int64 [40, 50] on cpu)"
    );
    let bits = Tensor::from_bytes(&[1], [1], DType::Bits8)?.to_string();
    assert!(
        bits.starts_with("Tensor(bits8 [1] on cpu) (cannot be printed: "),
        "{bits}"
    );
    Ok(())
}

#[test]
fn thousands_of_dimensions_fit_a_threads_stack() {
    let print = || Tensor::must_ones([1]).must_view(vec![1; 5000]).to_string();
    let text = std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(print)
        .unwrap()
        .join()
        .unwrap();
    assert!(
        text.contains(&format!("{}1.{}", "[".repeat(5000), "]".repeat(5000))),
        "{text:.200}"
    );
}
