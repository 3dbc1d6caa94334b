//! Safe calls that would kill the process in libtorch are errors, and their valid neighbours work.
//!
//! `tests/sweep` replays many more. Expected values are PyTorch's, or follow from the inputs.

use sconce::prelude::*;
use sconce::{DType, Device, EmbeddingBagMode, ErrorKind, RoundingMode};

fn ints(values: &[i64]) -> Tensor {
    Tensor::must_from_slice(values)
}

fn zeros(shape: &[i64]) -> Tensor {
    Tensor::must_zeros(shape)
}

#[track_caller]
fn assert_refused<T>(result: sconce::Result<T>, kind: ErrorKind, cause: &str) {
    let Err(error) = result else {
        panic!("no error about {cause}")
    };
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.message().contains(cause), "{error}");
}

/// One layer from 4 features to 3, without biases.
fn weights(gates: i64) -> [Tensor; 2] {
    [zeros(&[gates * 3, 4]), zeros(&[gates * 3, 3])]
}

#[test]
fn recurrent_layers_check_their_shapes() {
    let input = zeros(&[5, 2, 4]);
    let run = |gates, hx: &Tensor, params: &[Tensor], batch_first| match gates {
        4 => input
            .lstm([hx, hx], params, false, 1, 0.0, false, false, batch_first)
            .map(|all| all.0),
        _ => input
            .gru(hx, params, false, 1, 0.0, false, false, batch_first)
            .map(|all| all.0),
    };
    for gates in [3, 4] {
        let (hx, params) = (zeros(&[1, 2, 3]), weights(gates));
        assert_eq!(*run(gates, &hx, &params, false).unwrap().shape(), [5, 2, 3]);
        assert_refused(
            run(gates, &hx, &params, true),
            ErrorKind::Value,
            "[1, 5, 3], not [1, 2, 3]",
        );
        // Only the LSTM has a fused kernel on the CPU. The GRU's ordinary ops refuse this.
        match run(gates, &zeros(&[1, 1, 3]), &params, false) {
            output if gates == 3 => assert_refused(output, ErrorKind::Runtime, "broadcast"),
            output => assert_refused(output, ErrorKind::Value, "`hx[0]`"),
        }
        assert_refused(
            run(gates, &hx, &weights(1), false),
            ErrorKind::Value,
            "`params[0]`",
        );
        assert_refused(
            run(gates, &hx, &params[..1], false),
            ErrorKind::Value,
            "holds 1",
        );
    }
}

#[test]
fn packed_sequences_check_their_batch_sizes() {
    let (data, hx) = (zeros(&[5, 4]), zeros(&[1, 2, 3]));
    let run = |gates, sizes: &[i64]| match gates {
        4 => data
            .lstm_packed(
                &ints(sizes),
                [&hx, &hx],
                weights(4),
                false,
                1,
                0.0,
                false,
                false,
            )
            .map(|all| all.0),
        _ => data
            .gru_packed(&ints(sizes), &hx, weights(3), false, 1, 0.0, false, false)
            .map(|all| all.0),
    };
    for gates in [3, 4] {
        assert_eq!(*run(gates, &[2, 2, 1]).unwrap().shape(), [5, 3]);
        assert_refused(run(gates, &[]), ErrorKind::Value, "not empty");
        assert_refused(run(gates, &[2, 1, 2]), ErrorKind::Value, "must descend");
        assert_refused(run(gates, &[2, 2, 2]), ErrorKind::Value, "5 rows");
    }
}

#[test]
fn ctc_targets_are_classes_but_their_padding_is_free() {
    let log_probs = zeros(&[4, 1, 3]).must_log_softmax(2);
    let loss = |targets: &[i64]| {
        log_probs.ctc_loss(&ints(targets).must_unsqueeze(0), &ints(&[4]), &ints(&[1]))
    };
    // Ten of the 81 paths spell one given class.
    assert!((loss(&[1, -100]).unwrap().must_item::<f32>() - 8.1f32.ln()).abs() < 1e-5);
    for target in [3, 50, 100_000_000, -1] {
        assert_refused(loss(&[target, 1]), ErrorKind::Index, "for 3 classes");
        let listed = log_probs.ctc_loss_ints(&ints(&[target]), [4], [1]);
        assert_refused(listed, ErrorKind::Index, "for 3 classes");
    }
}

#[test]
fn embedding_bags_take_flat_indices_and_ascending_offsets() {
    let (weight, indices) = (
        Tensor::must_from_slice(&[1f32, 2.0, 3.0]).must_unsqueeze(1),
        ints(&[0, 1, 2, 0]),
    );
    let bags = |indices: &Tensor, offsets| {
        weight.embedding_bag_with(indices, &ints(offsets), |o| o.mode(EmbeddingBagMode::Max))
    };
    assert_eq!(
        bags(&indices, &[0, 2]).unwrap().0.must_to_vec::<f32>(),
        [2.0, 3.0]
    );
    assert_refused(
        bags(&indices.must_reshape([2, 2]), &[0, 2]),
        ErrorKind::Value,
        "1 dimension",
    );
    assert_refused(bags(&indices, &[0, 50, 2]), ErrorKind::Index, "must ascend");
    assert_refused(bags(&indices, &[]), ErrorKind::Value, "no bag");
}

#[test]
fn batch_norm_statistics_have_one_element_a_channel() {
    let run = |length| {
        let (mut mean, mut var) = (zeros(&[length]), zeros(&[length]));
        zeros(&[2, 300]).native_batch_norm(None, None, &mut mean, &mut var, true, 0.1, 1e-5)
    };
    assert_eq!(*run(300).unwrap().0.shape(), [2, 300]);
    assert_refused(
        run(4),
        ErrorKind::Value,
        "`running_mean` must have 300 elements",
    );
}

#[test]
fn sparse_indices_lie_inside_the_tensor() {
    let (one, block, starts) = (
        Tensor::must_ones([1]),
        Tensor::must_ones([1, 1, 1]),
        ints(&[0, 1, 1]),
    );
    let all = |index| {
        let plain = ints(&[index]);
        [
            ints(&[index])
                .must_unsqueeze(0)
                .sparse_coo_tensor(&one, [2]),
            starts.sparse_csr_tensor(&plain, &one, [2, 2]),
            starts.sparse_csc_tensor(&plain, &one, [2, 2]),
            starts.sparse_bsr_tensor(&plain, &block, [2, 2]),
            starts.sparse_bsc_tensor(&plain, &block, [2, 2]),
        ]
    };
    for sparse in all(1) {
        assert_eq!(
            sparse
                .unwrap()
                .must_to_dense()
                .must_sum()
                .must_item::<f32>(),
            1.0
        );
    }
    for sparse in all(100_000_000).into_iter().chain(all(-1)) {
        assert_refused(sparse, ErrorKind::Runtime, "ind");
    }
    let too_far = ints(&[0, 50, 1]).sparse_csr_tensor(&ints(&[0]), &one, [2, 100]);
    assert_refused(too_far, ErrorKind::Index, "index 50");
}

#[test]
fn integer_ranges_need_a_whole_step() {
    let range = |dtype| Tensor::range_step_with(1, 1, 0.5, |o| o.dtype(dtype));
    assert_eq!(range(DType::F32).unwrap().must_to_vec::<f32>(), [1.0]);
    assert_refused(range(DType::I64), ErrorKind::Value, "a step of 0.5");
}

#[test]
fn the_least_integer_is_not_divided_by_minus_one() {
    let trunc = RoundingMode::Trunc;
    let least = ints(&[i64::MIN, 6]);
    let divide = |divisors| least.div_with(&ints(divisors), |o| o.rounding_mode(trunc));
    assert_eq!(
        divide(&[1, -1]).unwrap().must_to_vec::<i64>(),
        [i64::MIN, -6]
    );
    assert_refused(divide(&[-1]), ErrorKind::Value, "overflow");
    for dividend in [least, Tensor::must_from_slice(&[i32::MIN])] {
        assert_refused(
            dividend.div_scalar_with(-1, |o| o.rounding_mode(trunc)),
            ErrorKind::Value,
            "overflow",
        );
    }
}

#[test]
fn an_output_that_cannot_grow_is_left_empty_and_usable() {
    let mut out = ints(&[1, 2]);
    let view = out.must_alias();
    assert_eq!(
        Tensor::zeros_out([1 << 46], &mut out).unwrap_err().kind(),
        ErrorKind::OutOfMemory
    );
    assert_eq!(*out.must_fill_(7).shape(), [0]);
    assert_eq!(view.must_to_vec::<i64>(), [1, 2]);
}

#[test]
fn any_other_error_leaves_the_output_alone() {
    let mut out = ints(&[1, 2]);
    assert!(out.add_(&ints(&[1, 2, 3])).is_err());
    assert_refused(out.resize_([-1]), ErrorKind::Value, "negative");
    assert_eq!(out.must_to_vec::<i64>(), [1, 2]);

    let mut sparse = out.must_to_sparse();
    assert!(sparse.add_(&ints(&[1, 2, 3]).must_to_sparse()).is_err());
    assert_eq!(sparse.must_to_dense().must_to_vec::<i64>(), [1, 2]);
}

#[test]
fn checks_do_not_read_meta_tensors() {
    let meta = Tensor::must_empty_with([3], |o| o.dtype(DType::I64).device(Device::Meta));
    assert_eq!(
        *meta
            .must_div_with(&meta, |o| o.rounding_mode(RoundingMode::Trunc))
            .shape(),
        [3]
    );
}

#[test]
fn an_output_may_be_an_input_that_has_to_be_resized() {
    let column = ints(&[1, 2, 3]).must_unsqueeze(1);
    let row = ints(&[1, 10]).must_unsqueeze(0);
    let mut out = row.shallow_clone();
    column.matmul_out(&row, &mut out).unwrap();
    assert_eq!(*row.shape(), [3, 2]);
    assert_eq!(row.must_to_vec::<i64>(), [1, 10, 2, 20, 3, 30]);

    let line = ints(&[1, 2, 3]).must_unsqueeze(0);
    let mut view = line.must_alias();
    line.reflection_pad1d_out([2, 1], &mut view).unwrap();
    assert_eq!(view.must_to_vec::<i64>(), [3, 2, 1, 2, 3, 2]);
    assert_eq!(line.must_to_vec::<i64>(), [3, 2, 1]);
}

#[test]
fn an_output_may_overlap_an_input() {
    let rows = ints(&[1, 2, 3, 4, 0, 0]).must_reshape([3, 2]);
    let square = rows.must_narrow(0, 0, 2);
    square
        .mm_out(&square, &mut rows.must_narrow(0, 1, 2))
        .unwrap();
    assert_eq!(rows.must_to_vec::<i64>(), [1, 2, 7, 10, 15, 22]);
}

#[test]
fn a_failed_op_leaves_an_output_that_is_its_input_alone() {
    let row = ints(&[1, 2]).must_unsqueeze(0);
    let failed = row.mm_out(&row, &mut row.shallow_clone());
    assert_refused(failed, ErrorKind::Runtime, "1x2 and 1x2");
    assert_eq!(row.must_to_vec::<i64>(), [1, 2]);

    let weight = Tensor::must_ones([1, 1]).must_with_grad();
    let failed = weight.mm_out(&weight, &mut weight.shallow_clone());
    assert_refused(failed, ErrorKind::Runtime, "automatic differentiation");
}

#[test]
fn pointwise_outputs_overlap_as_in_pytorch() {
    let all = ints(&[1, 2, 3]);
    all.add_out(&all, &mut all.shallow_clone()).unwrap();
    assert_eq!(all.must_to_vec::<i64>(), [2, 4, 6]);
    let start = all.must_narrow(0, 0, 2);
    let shifted = start.add_out(&start, &mut all.must_narrow(0, 1, 2));
    assert_refused(shifted, ErrorKind::Runtime, "single memory location");
}

#[test]
fn an_expanded_output_is_refused_unless_it_is_resized() {
    let line = ints(&[1, 2, 3]).must_unsqueeze(0);
    let pad = |width| {
        let mut out = ints(&[0]).must_expand([1, width]);
        line.reflection_pad1d_out([1, 0], &mut out).map(|()| out)
    };
    assert_refused(pad(4), ErrorKind::Runtime, "single memory location");
    assert_eq!(pad(2).unwrap().must_to_vec::<i64>(), [2, 1, 2, 3]);
}

#[test]
fn a_sparse_tensor_is_not_added_beside_a_view() {
    let (all, sparse) = (ints(&[0, 0, 0, 0, 0, 0]), ints(&[1, 2]).must_to_sparse());
    let mut middle = all.must_narrow(0, 2, 2);
    assert_refused(middle.add_(&sparse), ErrorKind::NotImplemented, "offset");
    ints(&[10, 20]).add_out(&sparse, &mut middle).unwrap();
    all.must_narrow(0, 0, 2).add_(&sparse).unwrap();
    assert_eq!(all.must_to_vec::<i64>(), [1, 2, 11, 22, 0, 0]);
}

#[test]
fn the_least_integer_is_found_anywhere_in_a_long_dividend() {
    for place in [0, 255, 256, 700, 999] {
        let mut dividend = vec![6; 1000];
        let divide = |dividend: &[i64]| {
            ints(dividend).div_with(&ints(&[-1; 1000]), |o| o.rounding_mode(RoundingMode::Trunc))
        };
        assert_eq!(divide(&dividend).unwrap().must_to_vec::<i64>(), [-6; 1000]);
        dividend[place] = i64::MIN;
        assert_refused(divide(&dividend), ErrorKind::Value, "overflow");
    }
}

#[test]
fn what_only_the_backward_pass_cannot_do_works_without_gradients() {
    let no_rows = zeros(&[0, 4]).must_with_grad();
    assert_refused(no_rows.pdist(), ErrorKind::Value, "no gradient");
    assert_eq!(*sconce::no_grad(|| no_rows.must_pdist()).shape(), [0]);
}
