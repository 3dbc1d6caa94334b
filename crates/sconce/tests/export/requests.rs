//! No request kills the server of a trusted model, and `optimize` answers each as the plain program does.

use sconce::export::Precision;
use sconce::{ErrorKind, MatmulBackend, func};
use sconce_sys::platform::Vectors;

use super::*;

fn assert_same_error(found: Result<Vec<Tensor>>, wanted: sconce::Error) {
    let found = found.unwrap_err();
    assert_eq!(
        (found.kind(), found.message()),
        (wanted.kind(), wanted.message())
    );
}

#[test]
fn bad_indices_get_the_errors_of_the_methods() -> Result<()> {
    let indices = Tensor::new([1i64, 2, 4, 5, 4, 3])?;
    for offsets in [
        Tensor::new([0i64, -1_000_000_000, 4])?,
        Tensor::zeros([0])?.to(DType::I64)?,
    ] {
        for program in ["bags", "bags-decomposed"].map(|name| load(served(), name)) {
            for program in [&program.optimize()?, &program] {
                let wanted = Tensor::ones([10, 3])?
                    .embedding_bag(&indices, &offsets)
                    .unwrap_err();
                assert_same_error(program.run([&indices, &offsets]), wanted);
            }
        }
    }
    Ok(())
}

#[test]
fn what_only_sconces_policy_refuses_runs() {
    assert_runs(
        &load(served(), "broadcast"),
        &recorded(served(), "broadcast"),
        0.,
        "broadcast",
    );
}

#[test]
fn odd_weights_layouts_and_values_change_no_answer() -> Result<()> {
    for name in [
        "strided",
        "dull",
        "picky",
        "leaky",
        "overflowing",
        "infinite",
        "normed",
    ] {
        let (optimized, record) = (load(served(), name).optimize()?, recorded(served(), name));
        assert_eq!(
            optimized.to_string().contains("packed"),
            Vectors::detect().wide,
            "{optimized}"
        );
        assert_runs(&optimized, &record, 1e-4, name);
    }
    Ok(())
}

#[test]
fn sequences_and_a_static_cache_run_on_sconces_kernels() -> Result<()> {
    for (name, left) in [
        ("sequences", "aten::permute aten::zeros aten::sym_size"),
        (
            "cached_attention",
            "aten::index_copy_ aten::le aten::unsqueeze",
        ),
    ] {
        let optimized = load(served(), name).optimize()?;
        let graph = optimized.to_string();
        for call in graph.split(' ').filter(|it| it.starts_with("aten::")) {
            assert!(left.split(' ').any(|it| call.starts_with(it)), "{graph}");
        }
        assert_runs(&optimized, &recorded(served(), name), 1e-5, name);
    }
    Ok(())
}

#[test]
fn in_int8_one_huge_input_leaves_the_others_their_digits() -> Result<()> {
    let program = load(served(), "outlier").optimize_with(|o| o.precision(Precision::Int8))?;
    assert_runs(&program, &recorded(served(), "outlier"), 0.03, "outlier");
    Ok(())
}

#[test]
fn the_profiler_lists_sconces_kernels() -> Result<()> {
    let (program, x) = (load(served(), "wide").optimize()?, Tensor::randn([2, 256])?);
    let profile = sconce::profiler::profile(|| program.run([&x]))?
        .1
        .to_string();
    assert!(profile.contains("sconce::linear"), "{profile}");
    Ok(())
}

#[test]
fn a_derivative_through_an_optimized_program_is_an_error() -> Result<()> {
    let (program, x) = (load(served(), "wide").optimize()?, Tensor::randn([2, 256])?);
    let forward = |x: &Tensor| program.run([x])?[0].add(x)?.sum();
    let recorded = x.clone().with_grad()?;
    assert!(forward(&recorded)?.equal(&forward(&x)?)?);
    for error in [
        func::grad(&x, forward).unwrap_err(),
        func::jvp([&x], [&x], |x| program.run(x)).unwrap_err(),
        forward(&recorded)?.backward().unwrap_err(),
    ] {
        assert!(
            error
                .to_string()
                .contains("optimized program has no derivative"),
            "{error}"
        );
        assert_eq!(error.kind(), ErrorKind::NotImplemented);
    }
    Ok(())
}

#[test]
fn in_int8_a_row_does_not_depend_on_the_others() -> Result<()> {
    let program = load(served(), "wide").optimize_with(|o| o.precision(Precision::Int8))?;
    let x = Tensor::randn([8, 256])?;
    let before = program.run([&x])?.remove(0);
    for odd in [1000., f64::NAN, f64::INFINITY] {
        x.i((0, 5))?.fill_(odd)?;
        let after = program.run([&x])?.remove(0);
        assert!(after.i(1..)?.equal(&before.i(1..)?)?, "{odd}");
        assert_eq!(
            after.i(0)?.isfinite()?.any()?.item::<bool>()?,
            odd.is_finite()
        );
    }
    Ok(())
}

#[test]
fn no_sum_overflows_in_int8() -> Result<()> {
    let program = load(served(), "broad").optimize_with(|o| o.precision(Precision::Int8))?;
    assert_runs(&program, &recorded(served(), "broad"), 0.01, "broad");
    Ok(())
}

#[test]
fn a_lower_precision_applies_whatever_the_exports_dtype() -> Result<()> {
    let wide = Vectors::detect().wide;
    for name in ["bfloat16", "half"] {
        for (precision, text, has) in [
            (Precision::Int8, "packed int8", wide),
            // For so few rows, any processor that has kernels widens it.
            (Precision::BF16, "packed bfloat16", wide),
        ] {
            let optimized = load(served(), name).optimize_with(|o| o.precision(precision))?;
            assert_eq!(
                optimized.to_string().matches(text).count(),
                if has { 2 } else { 0 },
                "{optimized}"
            );
            assert_runs(&optimized, &recorded(served(), name), 0.03, name);
        }
    }
    Ok(())
}

#[test]
fn the_graph_says_why_a_part_is_left_as_it_is() -> Result<()> {
    let says = |folder, name, words| -> Result<()> {
        let graph = load(folder, name).optimize()?.to_string();
        assert!(graph.contains(words), "{graph}");
        Ok(())
    };
    says(served(), "half", "# no layer: it is not of float32")?;
    says(small(), "control", "# no layer: it is in a branch")?;
    says(
        served(),
        "infinite",
        "# plain kernel: the weight is not finite",
    )?;
    says(served(), "light", "# no layer: putting its channels last")?;
    says(served(), "skipping", "is transposed and skips pixels")?;
    says(served(), "projected", "# no layer: it has a projection")
}

#[test]
fn onednns_variables_act_as_such_a_processor_would() {
    let limits = [
        "SSE41",
        "avx2",
        "AVX2_VNNI",
        "AVX512_CORE",
        "AVX512_CORE_VNNI",
    ]
    .map(|it| ("ONEDNN_MAX_CPU_ISA", it));
    let others = [
        ("DNNL_MAX_CPU_ISA", "AVX2"),
        ("ONEDNN_DEFAULT_FPMATH_MODE", "BF16"),
        ("ONEDNN_CPU_ISA_HINTS", "PREFER_YMM"),
        ("SCONCE_SIMD", "off"),
    ];
    for variable in limits.into_iter().chain(others) {
        let printed = alone(served, &[variable], |folder| {
            let (program, record) = (load(folder, "wide"), recorded(folder, "wide"));
            for (precision, tolerance) in [
                (Precision::F32, 1e-5),
                (Precision::BF16, 0.01),
                (Precision::Int8, 0.03),
            ] {
                assert_runs(
                    &program.optimize_with(|o| o.precision(precision))?,
                    &record,
                    tolerance,
                    "wide",
                );
            }
            let x = Tensor::randn([300, 256])?;
            let wanted = program.run([&x])?;
            sconce::set_matmul_backend(MatmulBackend::Fastest)?;
            assert_close(
                &program.run([&x])?.into(),
                &wanted.into(),
                1e-5,
                "the fastest products",
            );
            Ok(())
        });
        if printed.is_none() {
            return;
        }
    }
}

#[test]
fn the_fastest_products_of_a_few_rows_equal_the_default_ones() {
    alone(served, &[], |_| {
        let products = |x: &Tensor, weight: &Tensor, bias: &Tensor| -> Result<_> {
            let by_vector = weight.t()?.mv(&x.select(0, -1)?)?;
            Ok(vec![x.mm(weight)?, bias.addmm(x, weight)?, by_vector])
        };
        let mut cases = Vec::new();
        for (rows, inputs, outputs) in [
            (1, 768, 2304),
            (2, 131, 257),
            (3, 652, 48),
            (2, 651, 48),
            (5, 577, 80),
            (24, 16, 4200),
            (3, 20_000, 1),
        ] {
            let (x, bias) = (Tensor::randn([rows, inputs])?, Tensor::randn([outputs])?);
            for weight in [
                Tensor::randn([inputs, outputs])?,
                Tensor::randn([outputs, inputs])?.t()?,
            ] {
                let wanted = products(&x, &weight, &bias)?;
                cases.push((x.clone(), weight, bias.clone(), wanted));
            }
        }
        sconce::set_matmul_backend(MatmulBackend::Fastest)?;
        let mut are_all_equal = true;
        for (x, weight, bias, wanted) in cases {
            let found = products(&x, &weight, &bias)?;
            are_all_equal &= found[0].equal(&wanted[0])?;
            assert_close(&found.into(), &wanted.into(), 1e-5, "a few rows");
        }
        assert!(!are_all_equal, "another kernel rounds otherwise");
        Ok(())
    });
}

#[test]
fn every_number_of_rows_gives_the_same_answers() {
    alone(served, &[], |folder| {
        let (program, x) = (load(folder, "wide"), Tensor::randn([1100, 256])?);
        let (wanted, optimized) = (program.run([&x])?.remove(0), program.optimize()?);
        sconce::set_matmul_backend(MatmulBackend::Fastest)?;
        for rows in (1..1100).step_by(23) {
            for program in [&program, &optimized] {
                let found = program.run([x.i(..rows)?])?.remove(0);
                assert_close(&found.into(), &wanted.i(..rows)?.into(), 1e-5, "some rows");
            }
        }
        Ok(())
    });
}
