//! Effects, operators that take graphs, and those that PyTorch defines in Python.

use super::*;

fn folder() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| export("higher_order"))
}

#[test]
fn they_give_what_eager_gives() -> Result<()> {
    let both = ["algebra", "accumulated", "regions", "widened"]
        .map(|it| [it.into(), format!("{it}-decomposed")]);
    for name in both.as_flattened() {
        let (program, record) = (load(folder(), name), recorded(folder(), name));
        assert_runs(&program, &record, 1e-5, name);
        assert_runs(&program.optimize()?, &record, 1e-5, name);
    }
    assert_eq!(
        load(folder(), "regions")
            .optimize()?
            .to_string()
            .matches("linear<")
            .count(),
        2
    );
    Ok(())
}

#[test]
fn quantizations_operators_give_pytorchs_bits() -> Result<()> {
    let (program, record) = (load(folder(), "quantized"), recorded(folder(), "quantized"));
    assert_runs(&program, &record, 0., "quantized");
    let optimized = program.optimize()?;
    assert!(optimized.to_string().contains("linear<"), "{optimized}");
    assert_runs(&optimized, &record, 1e-6, "quantized");
    Ok(())
}

#[test]
fn a_decomposed_check_still_fails() -> Result<()> {
    let program = load(folder(), "algebra-decomposed");
    for program in [&program.optimize()?, &program] {
        let error = program
            .run([Tensor::zeros([3, 3])?, Tensor::ones([3])?])
            .unwrap_err();
        assert!(error.to_string().contains("singular"), "{error}");
    }
    Ok(())
}

#[test]
fn a_scan_of_no_rows_gives_its_start_and_no_rows() -> Result<()> {
    for (name, width) in [("scanned", 6), ("scanned-wide", 5)] {
        let outputs = load(folder(), name).run([Tensor::ones([0, width])?])?;
        let wanted = [
            Tensor::new(1f32)?,
            Tensor::zeros([0, width])?,
            Tensor::zeros([0, 2])?.to(DType::I64)?,
        ];
        assert_close(&outputs.into(), &Value::list(wanted), 0., name);
    }
    Ok(())
}

#[test]
fn the_error_for_vmap_names_what_removes_it() -> Result<()> {
    let error = Program::load(folder().join("mapped.pt2"), Device::Cpu).unwrap_err();
    assert!(
        error.to_string().contains("`run_decompositions({})`"),
        "{error}"
    );
    let outputs = load(folder(), "unmapped").run([Tensor::ones([2, 3])?])?;
    assert_eq!(outputs[0].to_vec::<f32>()?, [1., 2., 3., 1., 2., 3.]);
    Ok(())
}

#[test]
fn a_graph_prints() {
    let printed = alone(folder, &[], |folder| {
        load(folder, "printing")
            .optimize()?
            .run([Tensor::ones([2])?])
            .map(drop)
    });
    assert!(printed.is_none_or(|it| it.contains("2 rows, and the sum 2")));
}
