//! One operator for each library that libtorch loads, and the switches that choose among kernels.

use std::collections::HashMap;
use std::fs;

use sconce::prelude::*;
use sconce::{ErrorKind, MemoryFormat, cuda};

use crate::{GPU, alone, close, counting, fails, pytorch, randn, tensor};

type Op = fn(&Tensor) -> Result<Tensor>;

fn attention(x: &Tensor, dtype: DType) -> Result<Tensor> {
    let x = x.to(dtype)?.with_grad()?;
    let y = x.scaled_dot_product_attention_with(&x, &x, |o| o.is_causal(true))?;
    y.sum()?.backward()?;
    assert!(x.grad().unwrap().isfinite()?.all()?.item::<bool>()?);
    Ok(y)
}

const OPS: [(&str, Op); 17] = [
    ("x @ x", |x| x.matmul(x)),
    ("x.bfloat16() @ x.bfloat16()", |x| {
        x.to(DType::BF16)?.matmul(&x.to(DType::BF16)?)
    }),
    ("F.conv2d(x, x[..., :3, :3])", |x| {
        x.conv2d(&x.i((.., .., ..3, ..3))?, None)
    }),
    (
        "F.conv2d(x.half().to(memory_format=torch.channels_last), x.half())",
        |x| {
            x.to((DType::F16, MemoryFormat::ChannelsLast))?
                .conv2d(&x.to(DType::F16)?, None)
        },
    ),
    ("torch.linalg.inv(x)", Tensor::linalg_inv),
    ("torch.linalg.svdvals(x)", Tensor::linalg_svdvals),
    ("torch.linalg.eigvalsh(x)", Tensor::linalg_eigvalsh),
    ("torch.fft.rfft(x)", Tensor::fft_rfft),
    // These three are compiled at run time.
    ("x.lgamma()", Tensor::lgamma),
    ("torch.special.i0e(x)", Tensor::special_i0e),
    ("x.cfloat().tan()", |x| x.to(DType::ComplexF32)?.tan()),
    ("x.sort(-1)[1]", |x| Ok(x.sort(-1)?.1)),
    ("x.long().unique()", |x| x.to(DType::I64)?.unique()),
    ("x[0, 0].relu().to_sparse_csr() @ x[0, 1]", |x| {
        x.i((0, 0))?.relu()?.to_sparse_csr()?.matmul(&x.i((0, 1))?)
    }),
    (
        "F.scaled_dot_product_attention(*[x.clone().requires_grad_()] * 3, is_causal=True)",
        |x| attention(&x.clone(), DType::F32),
    ),
    (
        "F.scaled_dot_product_attention(*[x.half().requires_grad_()] * 3, is_causal=True)",
        |x| attention(x, DType::F16),
    ),
    (
        "F.scaled_dot_product_attention(*[x.bfloat16().requires_grad_()] * 3, is_causal=True)",
        |x| attention(x, DType::BF16),
    ),
];

#[test]
#[ignore = "needs a GPU"]
fn operators_give_the_numbers_of_pytorch() {
    alone(|| {
        let calls = OPS.map(|(python, _)| python).join(", ");
        let theirs = pytorch(&format!(
            "(lambda x: [{calls}])(seeded(0, lambda: randn(2, 2, 64, 64)))"
        ));
        sconce::manual_seed(0)?;
        let x = randn([2, 2, 64, 64]);
        for (index, (python, op)) in OPS.into_iter().enumerate() {
            close(python, &op(&x)?, tensor(&theirs[index]), 1e-5);
        }
        Ok(())
    });
}

/// The files of NVIDIA's libraries in the text of `/proc/self/maps`, by their names without versions.
fn nvidia_libraries(maps: &str) -> HashMap<&str, &str> {
    let files = maps
        .lines()
        .filter_map(|line| Some(&line[line.find('/')?..]));
    files
        .filter_map(|file| Some((file.rsplit('/').next()?.split_once(".so")?.0, file)))
        .filter(|(name, _)| name.starts_with("libcu") || name.starts_with("libnv"))
        .collect()
}

#[test]
#[ignore = "needs a GPU"]
fn the_libraries_are_the_files_that_python_loads() {
    alone(|| {
        let x = randn([2, 2, 64, 64]);
        OPS.iter().try_for_each(|(_, op)| op(&x).map(drop))?;
        let (ours, theirs) = (
            fs::read_to_string("/proc/self/maps")?,
            pytorch("libraries()"),
        );
        let (ours, theirs) = (
            nvidia_libraries(&ours),
            nvidia_libraries(theirs.as_str().unwrap()),
        );
        println!("{ours:#?}");
        assert!(ours.contains_key("libcudnn") && ours.contains_key("libnvrtc"));
        for (name, file) in ours {
            assert_eq!(theirs.get(name).unwrap_or(&file), &file);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn tensor_float_32_can_be_switched() {
    alone(|| {
        let x = randn([4, 64, 64, 64]);
        let is_exact = |op: Op| {
            let error = op(&x)?.to(DType::F64)? - op(&x.to(DType::F64)?)?;
            Result::<_>::Ok(error.abs()?.mean()?.item::<f64>()? < 2e-4)
        };
        let product: Op = |x| x.matmul(x);
        let convolution: Op = |x| x.conv2d(&x.i((0, .., .., ..1))?.unsqueeze(-1)?, None);
        assert_eq!((is_exact(product)?, is_exact(convolution)?), (true, false));
        cuda::set_matmul_allow_tf32(true)?;
        cuda::set_cudnn_allow_tf32(false)?;
        assert_eq!((is_exact(product)?, is_exact(convolution)?), (false, true));
        cuda::set_cudnn_benchmark(true)?;
        cuda::set_cudnn_deterministic(true)?;
        assert!(is_exact(|x| x.conv2d(&x.i((.., .., ..1, ..1))?, None))?);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn deterministic_algorithms_repeat_or_refuse() {
    alone(|| {
        let (x, bins) = (randn([1 << 20]), counting([1 << 20]) % 3);
        let sums = || Tensor::zeros([3])?.to(GPU)?.index_add(0, &bins, &x);
        bins.bincount_with(|o| o.weights(&x))?;
        sconce::use_deterministic_algorithms(true)?;
        close("the sums", &sums()?, &sums()?, 0.);
        fails(
            bins.bincount_with(|o| o.weights(&x)),
            ErrorKind::Runtime,
            &["deterministic"],
        );
        Ok(())
    });
}
