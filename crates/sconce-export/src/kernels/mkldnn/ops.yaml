# The operators of a library, and how each appears in Rust.
# After an edit, run `sconce-gen generate`. To take a later version, run `sconce-gen import` again.
format: 1
namespace: mkldnn
releases: ["2.11", "2.12", "2.13", "2.14", "2.15", "2.16"]
ops:
  - schema: "_convolution_pointwise(Tensor X, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y"
    rust: convolution_pointwise
    unsafe: libtorch may not check its arguments, so they must be valid.
  - schema: "_convolution_pointwise.binary(Tensor X, Tensor other, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str binary_attr, Scalar? alpha, str? unary_attr, Scalar?[] unary_scalars, str? unary_algorithm) -> Tensor Y"
    rust: convolution_pointwise_binary
    unsafe: libtorch may not check its arguments, so they must be valid.
  - schema: "_convolution_pointwise_.binary(Tensor(a!) other, Tensor X, Tensor W, Tensor? B, int[] padding, int[] stride, int[] dilation, int groups, str binary_attr, Scalar? alpha, str? unary_attr, Scalar?[] unary_scalars, str? unary_algorithm) -> Tensor(a!) Y"
    skip: No pass uses it.
  - schema: "_convolution_transpose_pointwise(Tensor X, Tensor W, Tensor? B, int[] padding, int[] output_padding, int[] stride, int[] dilation, int groups, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y"
    skip: No pass uses it.
  - schema: "data_ptr(Tensor mkldnn_tensor) -> int"
    skip: No pass uses it.
  - schema: "_get_mkldnn_serialized_md(Tensor mkldnn_tensor) -> Tensor"
    skip: No pass uses it.
  - schema: "_is_mkldnn_acl_supported() -> bool _0"
    skip: No pass uses it.
  - schema: "_is_mkldnn_bf16_supported() -> bool _0"
    skip: No pass uses it.
  - schema: "_is_mkldnn_fp16_supported() -> bool _0"
    skip: No pass uses it.
  - schema: "_linear_pointwise(Tensor X, Tensor W, Tensor? B, str attr, Scalar?[] scalars, str? algorithm) -> Tensor Y"
    rust: linear_pointwise
    unsafe: libtorch may not check its arguments, so they must be valid.
  - schema: "_linear_pointwise.binary(Tensor X, Tensor other, Tensor W, Tensor? B, str attr) -> Tensor Y"
    skip: No pass uses it.
  - schema: "_nbytes(Tensor mkldnn_tensor) -> int"
    skip: No pass uses it.
  - schema: "_reorder_convolution_transpose_weight(Tensor self, int[2] padding=0, int[2] output_padding=0, int[2] stride=1, int[2] dilation=1, int groups=1, int[]? input_size=None) -> Tensor Y"
    skip: No pass uses it.
  - schema: "_reorder_convolution_weight(Tensor self, int[2] padding=0, int[2] stride=1, int[2] dilation=1, int groups=1, int[]? input_size=None) -> Tensor Y"
    rust: reorder_convolution_weight
    unsafe: libtorch may not check its arguments, so they must be valid.
  - schema: "_reorder_linear_weight(Tensor self, int? batch_size=None) -> Tensor Y"
    rust: reorder_linear_weight
    unsafe: libtorch may not check its arguments, so they must be valid.
  - schema: "_reorder_mkldnn_rnn_layer_weight(Tensor weight0, Tensor weight1, int hidden_size, bool reverse, bool has_biases, bool batch_first, int[]? input_size=None) -> Tensor[] Y"
    skip: No pass uses it.
