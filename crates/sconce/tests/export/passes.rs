//! Each pass of `optimize` does its work, and changes no result.

use sconce::export::{OptimizeOptions, Precision};
use sconce_export::program::optimize_with_passes;
use sconce_sys::platform::Vectors;

use super::*;

/// Runs `pass` after only those that it needs, on every program. In `name` it must take the count of `text` from `before` to `after`.
fn check(needs: &[&str], pass: &str, name: &str, text: &str, [before, after]: [usize; 2]) {
    let rewritten = |name, passes: &[&str]| {
        optimize_with_passes(
            &load(small(), name),
            Some(passes),
            OptimizeOptions::default(),
        )
        .unwrap()
    };
    let passes = [needs, &[pass]].concat();
    for (passes, count) in [(needs, before), (&passes, after)] {
        let graph = rewritten(name, passes).to_string();
        assert_eq!(
            graph.matches(text).count(),
            count,
            "`{text}` after {passes:?} in\n{graph}"
        );
    }
    for name in FLAT {
        assert_runs(
            &rewritten(name, &passes),
            &recorded(small(), name),
            1e-5,
            &format!("{name} after {pass}"),
        );
    }
}

const LAYERS: &str = "find_layers";

#[test]
fn regions_without_gradients_are_inlined() {
    check(&[], "inline", "modes", "Grad(", [1, 0]);
}

#[test]
fn no_ops_are_dropped() {
    check(&[], "drop_no_ops", "block", "aten::dropout", [1, 0]);
}

#[test]
fn unseen_writes_are_removed() {
    check(&[], "remove_writes", "convolutions", "aten::relu_", [1, 0]);
    check(&[], "remove_writes", "aliases", "aten::relu_", [1, 1]);
}

#[test]
fn constants_are_folded() {
    check(&[], "fold_constants", "block", "aten::sin", [1, 0]);
    check(&[], "fold_constants", "aliases", "aten::rand", [1, 1]);
}

#[test]
fn layers_are_found() {
    check(&[], LAYERS, "block", "linear<", [0, 6]);
    check(
        &["fold_constants"],
        LAYERS,
        "mlp-decomposed",
        "linear<",
        [0, 2],
    );
}

#[test]
fn batch_norms_are_folded() {
    check(
        &[LAYERS],
        "fold_batch_norms",
        "convolutions",
        "aten::batch_norm",
        [2, 0],
    );
    check(
        &[LAYERS],
        "fold_batch_norms",
        "convolutions-decomposed",
        "aten::_native_batch_norm",
        [2, 0],
    );
}

#[test]
fn sums_are_fused() {
    check(
        &[LAYERS, "fold_batch_norms"],
        "fuse_sums",
        "convolutions-decomposed",
        "aten::add.Tensor",
        [3, 2],
    );
}

#[test]
fn activations_are_fused() {
    check(&[LAYERS], "fuse_activations", "block", "aten::gelu", [1, 0]);
    check(
        &[LAYERS],
        "fuse_activations",
        "activations",
        "aten::",
        [10, 0],
    );
    let program = load(small(), "activations");
    for (precision, tolerance) in [(Precision::F32, 1e-5), (Precision::Int8, 0.06)] {
        let optimized = program.optimize_with(|o| o.precision(precision)).unwrap();
        assert_runs(
            &optimized,
            &recorded(small(), "activations"),
            tolerance,
            "activations",
        );
    }
}

#[test]
fn unused_nodes_are_pruned() {
    check(&["drop_no_ops"], "prune", "aliases", "aten::cos", [1, 0]);
}

#[test]
fn layouts_are_freed() {
    check(
        &[LAYERS],
        "free_layouts",
        "convolutions",
        "aten::view",
        [1, 0],
    );
}

#[test]
fn routines_are_found() {
    check(&[], "find_routines", "block", "aten::layer_norm", [1, 0]);
}

#[test]
fn chains_are_fused() {
    check(&[], "fuse_chains", "block", "aten::gelu", [1, 0]);
}

#[test]
fn weights_are_packed() {
    let count = if Vectors::detect().wide { 4 } else { 0 };
    check(
        &[LAYERS, "free_layouts"],
        "pack",
        "convolutions",
        "packed",
        [0, count],
    );
}

#[test]
fn all_together_keep_results_in_each_precision() -> Result<()> {
    let wide = Vectors::detect().wide;
    for (precision, tolerance, text, is_used) in [
        (Precision::F32, 1e-5, "packed float32", wide),
        (Precision::BF16, 0.03, "packed bfloat16", wide),
        (Precision::Int8, 0.05, "packed int8", wide),
    ] {
        let optimized = |name| load(small(), name).optimize_with(|o| o.precision(precision));
        for name in FLAT {
            assert_runs(
                &optimized(name)?,
                &recorded(small(), name),
                tolerance,
                &format!("{name} in {precision:?}"),
            );
        }
        let mlp = optimized("mlp")?;
        assert_eq!(mlp.to_string().contains(text), is_used, "{mlp}");
        assert_eq!(mlp.run([Tensor::ones([0, 64])?])?[0].shape(), [0, 4]);
        assert!(
            optimized("block")?.run([Tensor::full([1, 2, 64], f64::NAN)?])?[1]
                .isnan()?
                .all()?
                .item::<bool>()?
        );
    }
    Ok(())
}

#[test]
fn outputs_keep_their_layout() -> Result<()> {
    let outputs = load(small(), "convolutions")
        .optimize()?
        .run([Tensor::ones([2, 3, 16, 16])?])?;
    assert!(outputs.iter().all(Tensor::is_contiguous));
    Ok(())
}

#[test]
fn nan_reaches_the_same_results_as_before() -> Result<()> {
    for (name, shape) in [
        ("activations", &[5, 64][..]),
        ("mlp", &[5, 64]),
        ("convolutions", &[2, 3, 16, 16]),
    ] {
        let (mut program, mut x) = (load(small(), name), Tensor::ones(shape)?);
        let agree = |program: &Program, x: &Tensor| -> Result<()> {
            let (found, wanted) = (program.optimize()?.run([x])?, program.run([x])?);
            assert!(wanted[0].isnan()?.any()?.item::<bool>()?);
            assert_close(&found.into(), &wanted.into(), 1e-5, name);
            Ok(())
        };
        x.view([-1])?.select(0, 3)?.fill_(f64::NAN)?;
        agree(&program, &x)?;

        let state = program.state_dict().clone();
        let (_, weight) = state.iter().find(|it| it.1.dim() > 1).unwrap();
        weight.view([-1])?.select(0, 0)?.fill_(f64::NAN)?;
        program.load_state_dict(&state)?;
        agree(&program, x.fill_(1)?)?;
    }
    Ok(())
}
