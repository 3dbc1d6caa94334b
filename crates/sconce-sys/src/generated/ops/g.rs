// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
pub static gather: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("gather");

/// `gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)`
pub static gather_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("gather.out");

/// `gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor`
pub static gather_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        TensorRef,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("gather_backward");

/// `_gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor`
pub static _gather_sparse_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        TensorRef,
        TensorRef,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_gather_sparse_backward");

/// `gcd(Tensor self, Tensor other) -> Tensor`
pub static gcd: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("gcd");

/// `gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static gcd_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("gcd_");

/// `gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static gcd_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("gcd.out");

/// `ge.Scalar(Tensor self, Scalar other) -> Tensor`
pub static ge_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("ge.Scalar");

/// `ge.Tensor(Tensor self, Tensor other) -> Tensor`
pub static ge_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ge.Tensor");

/// `ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static ge__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("ge_.Scalar");

/// `ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static ge__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("ge_.Tensor");

/// `ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ge_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("ge.Scalar_out");

/// `ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static ge_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ge.Tensor_out");

/// `gelu(Tensor self, *, str approximate='none') -> Tensor`
pub static gelu: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("gelu");

/// `gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`
pub static gelu_: Function<
    unsafe extern "C" fn(TensorMut, Slice<u8>, *mut ()) -> Status,
> = Function::op("gelu_");

/// `gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`
pub static gelu_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("gelu.out");

/// `gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`
pub static gelu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<u8>, *mut OptionalHandle) -> Status,
> = Function::op("gelu_backward");

/// `gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)`
pub static gelu_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Slice<u8>, TensorMut, *mut ()) -> Status,
> = Function::op("gelu_backward.grad_input");

/// `geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor`
pub static geometric: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, *mut OptionalHandle) -> Status,
> = Function::op("geometric");

/// `geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`
pub static geometric_: Function<
    unsafe extern "C" fn(TensorMut, f64, Maybe<Generator>, *mut ()) -> Status,
> = Function::op("geometric_");

/// `geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
pub static geometric_out: Function<
    unsafe extern "C" fn(TensorRef, f64, Maybe<Generator>, TensorMut, *mut ()) -> Status,
> = Function::op("geometric.out");

/// `geqrf(Tensor self) -> (Tensor a, Tensor tau)`
pub static geqrf: Function<
    unsafe extern "C" fn(
        TensorRef,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("geqrf");

/// `geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)`
pub static geqrf_a: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, TensorMut, *mut ()) -> Status,
> = Function::op("geqrf.a");

/// `ger(Tensor self, Tensor vec2) -> Tensor`
pub static ger: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("ger");

/// `ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
pub static ger_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("ger.out");

/// `get_device(Tensor self) -> int`
pub static get_device: Function<unsafe extern "C" fn(TensorRef, *mut i64) -> Status> = Function::op(
        "get_device",
    )
    .only(&[Span::ALL.since(2, 12)]);

/// `glu(Tensor self, int dim=-1) -> Tensor`
pub static glu: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("glu");

/// `glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`
pub static glu_out: Function<
    unsafe extern "C" fn(TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("glu.out");

/// `glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`
pub static glu_backward: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("glu_backward");

/// `glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)`
pub static glu_backward_grad_input: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, TensorMut, *mut ()) -> Status,
> = Function::op("glu_backward.grad_input");

/// `glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor`
pub static glu_backward_jvp: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("glu_backward_jvp");

/// `glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static glu_backward_jvp_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("glu_backward_jvp.out");

/// `glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`
pub static glu_jvp: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("glu_jvp");

/// `glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static glu_jvp_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("glu_jvp.out");

/// `gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_array: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("gradient.array");

/// `gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_scalararray: Function<
    unsafe extern "C" fn(TensorRef, Scalar, Slice<i64>, i64, *mut HandleList) -> Status,
> = Function::op("gradient.scalararray");

/// `gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]`
pub static gradient_scalarint: Function<
    unsafe extern "C" fn(
        TensorRef,
        Maybe<Scalar>,
        Maybe<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.scalarint");

/// `gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_scalarrayarray: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Scalar>,
        Slice<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.scalarrayarray");

/// `gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`
pub static gradient_scalarrayint: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Scalar>,
        Maybe<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.scalarrayint");

/// `gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`
pub static gradient_tensorarray: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Slice<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.tensorarray");

/// `gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`
pub static gradient_tensorarrayint: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<Handle>,
        Maybe<i64>,
        i64,
        *mut HandleList,
    ) -> Status,
> = Function::op("gradient.tensorarrayint");

/// `greater.Scalar(Tensor self, Scalar other) -> Tensor`
pub static greater_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("greater.Scalar");

/// `greater.Tensor(Tensor self, Tensor other) -> Tensor`
pub static greater_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("greater.Tensor");

/// `greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static greater__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("greater_.Scalar");

/// `greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static greater__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("greater_.Tensor");

/// `greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("greater.Scalar_out");

/// `greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("greater.Tensor_out");

/// `greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`
pub static greater_equal_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("greater_equal.Scalar");

/// `greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`
pub static greater_equal_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("greater_equal.Tensor");

/// `greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static greater_equal__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("greater_equal_.Scalar");

/// `greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static greater_equal__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("greater_equal_.Tensor");

/// `greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_equal_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("greater_equal.Scalar_out");

/// `greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static greater_equal_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("greater_equal.Tensor_out");

/// `grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static grid_sampler: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("grid_sampler");

/// `grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static grid_sampler_2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("grid_sampler_2d");

/// `grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static grid_sampler_2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_2d.out");

/// `grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`
pub static grid_sampler_2d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("grid_sampler_2d_backward");

/// `grid_sampler_2d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static grid_sampler_2d_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_2d_backward.out");

/// `_grid_sampler_2d_cpu_fallback(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static _grid_sampler_2d_cpu_fallback: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_grid_sampler_2d_cpu_fallback");

/// `_grid_sampler_2d_cpu_fallback.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static _grid_sampler_2d_cpu_fallback_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_grid_sampler_2d_cpu_fallback.out");

/// `_grid_sampler_2d_cpu_fallback_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> (Tensor, Tensor)`
pub static _grid_sampler_2d_cpu_fallback_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_grid_sampler_2d_cpu_fallback_backward");

/// `grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`
pub static grid_sampler_3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("grid_sampler_3d");

/// `grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)`
pub static grid_sampler_3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_3d.out");

/// `grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`
pub static grid_sampler_3d_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("grid_sampler_3d_backward");

/// `grid_sampler_3d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static grid_sampler_3d_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        i64,
        bool,
        Slice<bool>,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("grid_sampler_3d_backward.out");

/// `group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor`
pub static group_norm: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        f64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("group_norm");

/// `_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor`
pub static _grouped_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_grouped_mm");

/// `_grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static _grouped_mm_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_grouped_mm.out").only(&[Span::ALL.since(2, 16)]);

/// `gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`
pub static gru_data: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("gru.data");

/// `gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
pub static gru_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<Handle>,
        bool,
        i64,
        f64,
        bool,
        bool,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("gru.input");

/// `gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`
pub static gru_cell: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("gru_cell");

/// `gt.Scalar(Tensor self, Scalar other) -> Tensor`
pub static gt_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("gt.Scalar");

/// `gt.Tensor(Tensor self, Tensor other) -> Tensor`
pub static gt_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("gt.Tensor");

/// `gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static gt__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("gt_.Scalar");

/// `gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static gt__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("gt_.Tensor");

/// `gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static gt_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("gt.Scalar_out");

/// `gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static gt_Tensor_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("gt.Tensor_out");
