// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// `_coalesce(Tensor self) -> Tensor`
pub static _coalesce: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_coalesce");

/// `_coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _coalesce_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_coalesce.out");

/// `coalesce(Tensor(a) self) -> Tensor(a)`
pub static coalesce: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("coalesce");

/// `_coalesced(Tensor self, bool coalesced) -> Tensor`
pub static _coalesced: Function<
    unsafe extern "C" fn(TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_coalesced");

/// `_coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)`
pub static _coalesced_: Function<
    unsafe extern "C" fn(TensorMut, bool, *mut ()) -> Status,
> = Function::op("_coalesced_");

/// `_coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)`
pub static _coalesced_out: Function<
    unsafe extern "C" fn(TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_coalesced.out");

/// `col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`
pub static col2im: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("col2im");

/// `col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`
pub static col2im_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("col2im.out");

/// `col_indices(Tensor(a) self) -> Tensor(a)`
pub static col_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("col_indices");

/// `col_indices_copy(Tensor self) -> Tensor`
pub static col_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("col_indices_copy");

/// `col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static col_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("col_indices_copy.out");

/// `column_stack(Tensor[] tensors) -> Tensor`
pub static column_stack: Function<
    unsafe extern "C" fn(Slice<Handle>, *mut OptionalHandle) -> Status,
> = Function::op("column_stack");

/// `column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
pub static column_stack_out: Function<
    unsafe extern "C" fn(Slice<Handle>, TensorMut, *mut ()) -> Status,
> = Function::op("column_stack.out");

/// `combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`
pub static combinations: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("combinations");

/// `complex(Tensor real, Tensor imag) -> Tensor`
pub static complex: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("complex");

/// `complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`
pub static complex_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("complex.out");

/// `_compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor`
pub static _compute_linear_combination: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_compute_linear_combination");

/// `_compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)`
pub static _compute_linear_combination_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_compute_linear_combination.out");

/// `concat(Tensor[] tensors, int dim=0) -> Tensor`
pub static concat: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("concat");

/// `concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static concat_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("concat.out");

/// `concatenate(Tensor[] tensors, int dim=0) -> Tensor`
pub static concatenate: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, *mut OptionalHandle) -> Status,
> = Function::op("concatenate");

/// `concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static concatenate_out: Function<
    unsafe extern "C" fn(Slice<Handle>, i64, TensorMut, *mut ()) -> Status,
> = Function::op("concatenate.out");

/// `_conj(Tensor(a) self) -> Tensor(a)`
pub static _conj: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_conj");

/// `conj(Tensor(a) self) -> Tensor(a)`
pub static conj: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("conj");

/// `_conj_copy(Tensor self) -> Tensor`
pub static _conj_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_conj_copy");

/// `_conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _conj_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_conj_copy.out");

/// `_conj_physical(Tensor self) -> Tensor`
pub static _conj_physical: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_conj_physical");

/// `_conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static _conj_physical_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_conj_physical.out");

/// `conj_physical(Tensor self) -> Tensor`
pub static conj_physical: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("conj_physical");

/// `conj_physical_(Tensor(a!) self) -> Tensor(a!)`
pub static conj_physical_: Function<
    unsafe extern "C" fn(TensorMut, *mut ()) -> Status,
> = Function::op("conj_physical_");

/// `conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static conj_physical_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("conj_physical.out");

/// `constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
pub static constant_pad_nd: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("constant_pad_nd");

/// `constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static constant_pad_nd_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("constant_pad_nd.out");

/// `contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)`
pub static contiguous: Function<
    unsafe extern "C" fn(TensorRef, Code, *mut OptionalHandle) -> Status,
> = Function::op("contiguous");

/// `conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
pub static conv1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv1d");

/// `conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
pub static conv1d_padding: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<u8>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv1d.padding");

/// `conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
pub static conv2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv2d");

/// `conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
pub static conv2d_padding: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<u8>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv2d.padding");

/// `conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
pub static conv3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv3d");

/// `conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
pub static conv3d_padding: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<u8>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv3d.padding");

/// `_conv_depthwise2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation) -> Tensor`
pub static _conv_depthwise2d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_conv_depthwise2d");

/// `_conv_depthwise2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation, *, Tensor(a!) out) -> Tensor(a!)`
pub static _conv_depthwise2d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_conv_depthwise2d.out");

/// `conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor`
pub static conv_depthwise3d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv_depthwise3d");

/// `conv_depthwise3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation, *, Tensor(a!) out) -> Tensor(a!)`
pub static conv_depthwise3d_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("conv_depthwise3d.out");

/// `conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`
pub static conv_tbc: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv_tbc");

/// `conv_tbc.out(Tensor self, Tensor weight, Tensor bias, int pad=0, *, Tensor(a!) out) -> Tensor(a!)`
pub static conv_tbc_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("conv_tbc.out");

/// `conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)`
pub static conv_tbc_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("conv_tbc_backward");

/// `conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor`
pub static conv_transpose1d: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv_transpose1d");

/// `conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor`
pub static conv_transpose2d_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv_transpose2d.input");

/// `conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor`
pub static conv_transpose3d_input: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        i64,
        Slice<i64>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("conv_transpose3d.input");

/// `_convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor`
pub static _convert_indices_from_coo_to_csr: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, *mut OptionalHandle) -> Status,
> = Function::op("_convert_indices_from_coo_to_csr");

/// `_convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)`
pub static _convert_indices_from_coo_to_csr_out: Function<
    unsafe extern "C" fn(TensorRef, i64, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_convert_indices_from_coo_to_csr.out");

/// `_convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor`
pub static _convert_indices_from_csr_to_coo: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, *mut OptionalHandle) -> Status,
> = Function::op("_convert_indices_from_csr_to_coo");

/// `_convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)`
pub static _convert_indices_from_csr_to_coo_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_convert_indices_from_csr_to_coo.out");

/// `_convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor`
pub static _convert_weight_to_int4pack: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_convert_weight_to_int4pack");

/// `_convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor`
pub static _convert_weight_to_int4pack_for_cpu: Function<
    unsafe extern "C" fn(TensorRef, i64, *mut OptionalHandle) -> Status,
> = Function::op("_convert_weight_to_int4pack_for_cpu");

/// `_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor`
pub static _convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_convolution");

/// `_convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor`
pub static _convolution_deprecated: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_convolution.deprecated");

/// `_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)`
pub static _convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        bool,
        bool,
        bool,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_convolution.out");

/// `convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`
pub static convolution: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("convolution");

/// `convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static convolution_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("convolution.out");

/// `convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
pub static convolution_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("convolution_backward");

/// `convolution_backward.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static convolution_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Maybe<Slice<i64>>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("convolution_backward.out");

/// `convolution_backward_overrideable(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)`
pub static convolution_backward_overrideable: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("convolution_backward_overrideable");

/// `convolution_backward_overrideable.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
pub static convolution_backward_overrideable_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        Slice<bool>,
        TensorMut,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("convolution_backward_overrideable.out");

/// `_convolution_double_backward(Tensor? ggI, Tensor? ggW, Tensor? ggb, Tensor gO, Tensor weight, Tensor self, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
pub static _convolution_double_backward: Function<
    unsafe extern "C" fn(
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        Slice<bool>,
        *mut Tuple3<OptionalHandle, OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_convolution_double_backward");

/// `_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor`
pub static _convolution_mode: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<u8>,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_convolution_mode");

/// `convolution_overrideable(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`
pub static convolution_overrideable: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("convolution_overrideable");

/// `convolution_overrideable.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)`
pub static convolution_overrideable_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Slice<i64>,
        Slice<i64>,
        Slice<i64>,
        bool,
        Slice<i64>,
        i64,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("convolution_overrideable.out");

/// `copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
pub static copy: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("copy");

/// `copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
pub static copy_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, bool, *mut ()) -> Status,
> = Function::op("copy_");

/// `copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("copy.out");

/// `_copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor`
pub static _copy_from: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("_copy_from");

/// `_copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _copy_from_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("_copy_from.out");

/// `_copy_from_and_resize(Tensor self, Tensor dst) -> Tensor`
pub static _copy_from_and_resize: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_copy_from_and_resize");

/// `_copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)`
pub static _copy_from_and_resize_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("_copy_from_and_resize.out");

/// `copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
pub static copy_sparse_to_sparse: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, *mut OptionalHandle) -> Status,
> = Function::op("copy_sparse_to_sparse");

/// `copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
pub static copy_sparse_to_sparse_: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, bool, *mut ()) -> Status,
> = Function::op("copy_sparse_to_sparse_");

/// `copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static copy_sparse_to_sparse_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, bool, TensorMut, *mut ()) -> Status,
> = Function::op("copy_sparse_to_sparse.out");

/// `copysign.Scalar(Tensor self, Scalar other) -> Tensor`
pub static copysign_Scalar: Function<
    unsafe extern "C" fn(TensorRef, Scalar, *mut OptionalHandle) -> Status,
> = Function::op("copysign.Scalar");

/// `copysign.Tensor(Tensor self, Tensor other) -> Tensor`
pub static copysign_Tensor: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("copysign.Tensor");

/// `copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
pub static copysign__Scalar: Function<
    unsafe extern "C" fn(TensorMut, Scalar, *mut ()) -> Status,
> = Function::op("copysign_.Scalar");

/// `copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
pub static copysign__Tensor: Function<
    unsafe extern "C" fn(TensorMut, TensorRef, *mut ()) -> Status,
> = Function::op("copysign_.Tensor");

/// `copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
pub static copysign_Scalar_out: Function<
    unsafe extern "C" fn(TensorRef, Scalar, TensorMut, *mut ()) -> Status,
> = Function::op("copysign.Scalar_out");

/// `copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
pub static copysign_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("copysign.out");

/// `corrcoef(Tensor self) -> Tensor`
pub static corrcoef: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("corrcoef");

/// `cos(Tensor self) -> Tensor`
pub static cos: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("cos");

/// `cos_(Tensor(a!) self) -> Tensor(a!)`
pub static cos_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "cos_",
);

/// `cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static cos_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("cos.out");

/// `cosh(Tensor self) -> Tensor`
pub static cosh: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("cosh");

/// `cosh_(Tensor(a!) self) -> Tensor(a!)`
pub static cosh_: Function<unsafe extern "C" fn(TensorMut, *mut ()) -> Status> = Function::op(
    "cosh_",
);

/// `cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static cosh_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("cosh.out");

/// `cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`
pub static cosine_embedding_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        f64,
        Code,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cosine_embedding_loss");

/// `cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
pub static cosine_similarity: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, i64, f64, *mut OptionalHandle) -> Status,
> = Function::op("cosine_similarity");

/// `count_nonzero(Tensor self, int? dim=None) -> Tensor`
pub static count_nonzero: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("count_nonzero");

/// `count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
pub static count_nonzero_dim_IntList: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, *mut OptionalHandle) -> Status,
> = Function::op("count_nonzero.dim_IntList");

/// `count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)`
pub static count_nonzero_dim_IntList_out: Function<
    unsafe extern "C" fn(TensorRef, Slice<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("count_nonzero.dim_IntList_out");

/// `count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static count_nonzero_out: Function<
    unsafe extern "C" fn(TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("count_nonzero.out");

/// `cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`
pub static cov: Function<
    unsafe extern "C" fn(
        TensorRef,
        i64,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cov");

/// `cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
pub static cross: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, *mut OptionalHandle) -> Status,
> = Function::op("cross");

/// `cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
pub static cross_out: Function<
    unsafe extern "C" fn(TensorRef, TensorRef, Maybe<i64>, TensorMut, *mut ()) -> Status,
> = Function::op("cross.out");

/// `cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`
pub static cross_entropy_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Code,
        i64,
        f64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("cross_entropy_loss");

/// `crow_indices(Tensor(a) self) -> Tensor(a)`
pub static crow_indices: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("crow_indices");

/// `crow_indices_copy(Tensor self) -> Tensor`
pub static crow_indices_copy: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("crow_indices_copy");

/// `crow_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
pub static crow_indices_copy_out: Function<
    unsafe extern "C" fn(TensorRef, TensorMut, *mut ()) -> Status,
> = Function::op("crow_indices_copy.out");

/// `_cslt_compress(Tensor input) -> Tensor`
pub static _cslt_compress: Function<
    unsafe extern "C" fn(TensorRef, *mut OptionalHandle) -> Status,
> = Function::op("_cslt_compress");

/// `_cslt_sparse_mm(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False, int alg_id=0, int split_k=1, int split_k_mode=-1) -> Tensor`
pub static _cslt_sparse_mm: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        i64,
        i64,
        i64,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_cslt_sparse_mm");

/// `_cslt_sparse_mm_search(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False) -> int`
pub static _cslt_sparse_mm_search: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Maybe<TensorRef>,
        Maybe<TensorRef>,
        Maybe<Code>,
        bool,
        *mut i64,
    ) -> Status,
> = Function::op("_cslt_sparse_mm_search");

/// `_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
pub static _ctc_loss: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_ctc_loss");

/// `_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
pub static _ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        *mut Tuple2<OptionalHandle, OptionalHandle>,
    ) -> Status,
> = Function::op("_ctc_loss.Tensor");

/// `_ctc_loss.Tensor_out(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _ctc_loss_Tensor_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_ctc_loss.Tensor_out");

/// `_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))`
pub static _ctc_loss_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        bool,
        TensorMut,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_ctc_loss.out");

/// `ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
pub static ctc_loss_IntList: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        i64,
        Code,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ctc_loss.IntList");

/// `ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
pub static ctc_loss_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        Code,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("ctc_loss.Tensor");

/// `_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`
pub static _ctc_loss_backward: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_ctc_loss_backward");

/// `_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`
pub static _ctc_loss_backward_Tensor: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        TensorRef,
        i64,
        bool,
        *mut OptionalHandle,
    ) -> Status,
> = Function::op("_ctc_loss_backward.Tensor");

/// `_ctc_loss_backward.out(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False, *, Tensor(a!) out) -> Tensor(a!)`
pub static _ctc_loss_backward_out: Function<
    unsafe extern "C" fn(
        TensorRef,
        TensorRef,
        TensorRef,
        Slice<i64>,
        Slice<i64>,
        TensorRef,
        TensorRef,
        i64,
        bool,
        TensorMut,
        *mut (),
    ) -> Status,
> = Function::op("_ctc_loss_backward.out");
