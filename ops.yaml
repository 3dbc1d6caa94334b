# The operators of libtorch, and how each appears in Rust. See docs/ops-yaml.md.
# After an edit, run `cargo gen generate`.
format: 1
releases: ["2.11", "2.12", "2.13", "2.14", "2.15", "2.16"]
wheels:
  "2.11":
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_aarch64.whl: "796bd679890ee55fb14a94629b698b6db54bcfd833d391d5e94017dd9d7d3151"
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_x86_64.whl: "4eb01c08e859bf924d222250d2e8f8b8ff6d3db4721288cf35d14252a4d933c8"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "ef9bcbe90493a2b9d810e43d249adb3d02e98dd30200d86607d8d02687c43f55"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "7f82250d7782aa23b6cfe765ecc7db554bd3c2870c43f3d1821f1d18aebf0548"
    torch-2.11.0-cp312-cp312-macosx_11_0_arm64.whl: "4b5866312ee6e52ea625cd211dcb97d6a2cdc1131a5f15cc0d87eec948f6dd34"
    torch-2.11.0-cp312-cp312-manylinux_2_28_aarch64.whl: "f99924682ef0aa6a4ab3b1b76f40dc6e273fca09f367d15a524266db100a723f"
    torch-2.11.0-cp312-cp312-manylinux_2_28_x86_64.whl: "0f68f4ac6d95d12e896c3b7a912b5871619542ec54d3649cf48cc1edd4dd2756"
  "2.12":
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_aarch64.whl: "796bd679890ee55fb14a94629b698b6db54bcfd833d391d5e94017dd9d7d3151"
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_x86_64.whl: "4eb01c08e859bf924d222250d2e8f8b8ff6d3db4721288cf35d14252a4d933c8"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "ef9bcbe90493a2b9d810e43d249adb3d02e98dd30200d86607d8d02687c43f55"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "7f82250d7782aa23b6cfe765ecc7db554bd3c2870c43f3d1821f1d18aebf0548"
    torch-2.12.1-cp312-cp312-macosx_14_0_arm64.whl: "d2dd0f2c5f7ccbddaf34cade0deaf476808368f902b9cdb7f36a2ab42301bc0e"
    torch-2.12.1-cp312-cp312-manylinux_2_28_aarch64.whl: "2de4e19b88a481482c6c75291f2d6a52eda3ce51f311b29aa9b68499c830c07c"
    torch-2.12.1-cp312-cp312-manylinux_2_28_x86_64.whl: "649e4ced014ba646f76f8cb9c9726735a6323eb321b7919f942790a923f90921"
  "2.13":
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_aarch64.whl: "796bd679890ee55fb14a94629b698b6db54bcfd833d391d5e94017dd9d7d3151"
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_x86_64.whl: "4eb01c08e859bf924d222250d2e8f8b8ff6d3db4721288cf35d14252a4d933c8"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "ef9bcbe90493a2b9d810e43d249adb3d02e98dd30200d86607d8d02687c43f55"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "7f82250d7782aa23b6cfe765ecc7db554bd3c2870c43f3d1821f1d18aebf0548"
    torch-2.13.0-cp312-cp312-macosx_14_0_arm64.whl: "2fe228aba290d14b9f31b049be550dbd469c3fd3013d7a19705b30454da97027"
    torch-2.13.0-cp312-cp312-manylinux_2_28_aarch64.whl: "572df8be8ffb4599c88cbd6a0726f1f854f4da65d2e3c09f0e2c2283333cd6d4"
    torch-2.13.0-cp312-cp312-manylinux_2_28_x86_64.whl: "796633c4cdf0fe2cdced72d8f88f22e73dbcfce83132763162f6d4bff13b820b"
  "2.14":
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_aarch64.whl: "796bd679890ee55fb14a94629b698b6db54bcfd833d391d5e94017dd9d7d3151"
    nvidia_cuda_cupti-13.0.85-py3-none-manylinux_2_25_x86_64.whl: "4eb01c08e859bf924d222250d2e8f8b8ff6d3db4721288cf35d14252a4d933c8"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "ef9bcbe90493a2b9d810e43d249adb3d02e98dd30200d86607d8d02687c43f55"
    nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "7f82250d7782aa23b6cfe765ecc7db554bd3c2870c43f3d1821f1d18aebf0548"
    torch-2.14.1-cp312-cp312-macosx_14_0_arm64.whl: "420dbf314c180ee4b86e9bc00aee5746a7d6e5bacdd7df925af671ed393f0b2e"
    torch-2.14.1-cp312-cp312-manylinux_2_28_aarch64.whl: "0b13acde294b401509830d85a8906cbf2fc97425a12a66cce1d9fa13c5106a2a"
    torch-2.14.1-cp312-cp312-manylinux_2_28_x86_64.whl: "23011fe29a99b591eabb3a31a25080c62e2c2f0690a3c798744e5489dae50451"
  "2.15":
    nvidia_cuda_cupti-13.2.86-py3-none-manylinux_2_25_aarch64.whl: "d9a5c133f73fcb9013f3ada0da6fb54d4117618d81f3f5a0419417ea6ee829d4"
    nvidia_cuda_cupti-13.2.86-py3-none-manylinux_2_25_x86_64.whl: "8fa29f15dd8336181f961764d9d95236fc6b931dd0c8fcf8cd70aab0c310b586"
    nvidia_cuda_runtime-13.2.86-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "37844957894bfdecf90243568d21a2cb251b66106915b71459a23c8e6ef2da69"
    nvidia_cuda_runtime-13.2.86-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "3498247680dfddce31bad102af7e3e26fc795342a3cac64722bb0fa95e7f60f0"
    torch-2.15.0-cp312-cp312-macosx_14_0_arm64.whl: "593e5fd0c204284890d1c3dff643be34e549e1d24523e13402510f960d4da438"
    torch-2.15.0-cp312-cp312-manylinux_2_28_aarch64.whl: "9e51cf9460c5441dcd2a4f31ece207e35ea7c3d2535be0f929cca4944e2eeb18"
    torch-2.15.0-cp312-cp312-manylinux_2_28_x86_64.whl: "6d8c86f4e33a9f12a58149bd9b0d64351632b8eb44479be8ff85e5389932dd79"
  "2.16":
    nvidia_cublas-13.4.3.11-py3-none-manylinux_2_27_aarch64.whl: "6dcd22a3f6e7feaef1a22bfa98faa101c85673b4986926064f1c220437ea038e"
    nvidia_cublas-13.4.3.11-py3-none-manylinux_2_27_x86_64.whl: "56682374ec2a1c386b20308a834ebb346c438db29db143e6e75b70b1b0009eea"
    nvidia_cuda_cccl-13.3.5.0.6-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "6f30b8076b3e69951c459c94ae190bde51924b320076ebaec376d36848b4c76e"
    nvidia_cuda_cccl-13.3.5.0.6-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "d5230098fa2df5021e1a00c0c4eee41797671a91119d31e892463e5ccf3ee326"
    nvidia_cuda_cupti-13.2.86-py3-none-manylinux_2_25_aarch64.whl: "d9a5c133f73fcb9013f3ada0da6fb54d4117618d81f3f5a0419417ea6ee829d4"
    nvidia_cuda_cupti-13.2.86-py3-none-manylinux_2_25_x86_64.whl: "8fa29f15dd8336181f961764d9d95236fc6b931dd0c8fcf8cd70aab0c310b586"
    nvidia_cuda_nvrtc-13.2.86-py3-none-manylinux2010_x86_64.manylinux_2_12_x86_64.whl: "8111c5130e967b78222ea2124145f8efe9ce201b752b2579a2513100a53be1c5"
    nvidia_cuda_nvrtc-13.2.86-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "1e5d7b411a2eb83f5c71c98d58133a763fc9fa86a4241ee320c5c4782d9ad1fd"
    nvidia_cuda_runtime-13.2.86-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "37844957894bfdecf90243568d21a2cb251b66106915b71459a23c8e6ef2da69"
    nvidia_cuda_runtime-13.2.86-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "3498247680dfddce31bad102af7e3e26fc795342a3cac64722bb0fa95e7f60f0"
    nvidia_cudnn_cu13-9.28.1.4-py3-none-manylinux_2_27_aarch64.whl: "759b6a4919951ed8ec603dec97b96f6a6396c8269b95b3d345526e2471fb433d"
    nvidia_cudnn_cu13-9.28.1.4-py3-none-manylinux_2_27_x86_64.whl: "a54f205b1db1f2895d99f398754db1369816f0569dd459731f925635cf7b65ec"
    nvidia_cufft-12.2.0.57-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "1ed438568ae1088ba2c25789d10205d4104b8b140b7bd942e39a787947a0fb74"
    nvidia_cufft-12.2.0.57-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "34da27fadf3979b0b042c43823f0530be8408b86df31ee0108e1ca0b621d4ef6"
    nvidia_cufile-1.17.1.22-py3-none-manylinux_2_27_aarch64.whl: "bec33d7f1f12691dce330275246587569c2ed90b1ce43b0f94b3e1ce9268744b"
    nvidia_cufile-1.17.1.22-py3-none-manylinux_2_27_x86_64.whl: "87feaf8c3ad20d3d03a01933181801ff6892bace5c8f0b1e4b48f319d3e62d36"
    nvidia_cusolver-12.2.0.11-py3-none-manylinux_2_27_aarch64.whl: "8be097fca28de6be0990ab216ee9b804dd51077e1d1d83acf6c9850650bdc64d"
    nvidia_cusolver-12.2.0.11-py3-none-manylinux_2_27_x86_64.whl: "fab5778f6769947389a1a6abc07e635576825a08c0ffc68c3ae7f1392c794b42"
    nvidia_cusparse-12.7.10.12-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "597eff2cd83e3ab1d1e3a0dce9c9c879d77cf64ec2659bfdb5af6a5d02e7aaa9"
    nvidia_cusparse-12.7.10.12-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "25907c75e4db1581685f06f61cc6cdecc04611765516a52373e0a18ebd69fa00"
    nvidia_cusparselt_cu13-0.8.1.post1-py3-none-manylinux2014_aarch64.whl: "a09083b10c1290385107431c834d623580ff53df7dd5acd9b25f724e67fba8bf"
    nvidia_cusparselt_cu13-0.8.1.post1-py3-none-manylinux2014_x86_64.whl: "0dd8522d704f8181f5fa60b14e350495096bc53990749b7685e82262ac53b48c"
    nvidia_nccl_cu13-2.32.3-py3-none-manylinux_2_27_aarch64.whl: "a5bee92b2f4af218c109f8d221c3c9adcc752b94ae0ffcb0ed5abf9341a7724c"
    nvidia_nccl_cu13-2.32.3-py3-none-manylinux_2_27_x86_64.whl: "1459723080ac889d73a26edfa3e04383a7928ab31ac8f0ec43b3ea9548b04ff3"
    nvidia_nvjitlink-13.5.79-py3-none-manylinux2010_x86_64.manylinux_2_12_x86_64.whl: "a5921ccc7a3b110952e60bfac6b4886d296f526d51c07beeef7e51113651dcf0"
    nvidia_nvjitlink-13.5.79-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "65e301e7ebdad11a93179582067b56fda847f6c180471d2078817ecd6c7fbfe9"
    nvidia_nvshmem_cu13-3.8.0-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "8120175024f52a64323cfc5d645e95ac7345f1ee243a998d140ce19163285294"
    nvidia_nvshmem_cu13-3.8.0-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl: "81a4d1f666543e6d34df6d2ff940c7da1435e34e186aab6f3c2b48861b64ef38"
    nvidia_nvtx-13.2.86-py3-none-manylinux1_x86_64.manylinux_2_5_x86_64.whl: "968ce72baee2a01791c7d3254000eac81f24677b0b91c62d21b449a1f309c245"
    nvidia_nvtx-13.2.86-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.whl: "1c6ae1be92fba569dd271f7b9b3056f99f5642726dc6c53d1b93ae4110c398fb"
    torch-2.16.0-cp312-cp312-macosx_14_0_arm64.whl: "c37a42e09e3cf742c4c17f7dd55bee2165025c4bc57162112e200f9dfa3f5af2"
    torch-2.16.0-cp312-cp312-manylinux_2_28_aarch64.whl: "6f072f0e05a62d210adfe544369ffc66ab0cf4cd5e00511ff8f53fd8170ad603"
    torch-2.16.0-cp312-cp312-manylinux_2_28_x86_64.whl: "a65d916fa7979bbd29200201754b53eeda68d6028b3ba93cff1efb6aea5ac56d"
enums:
  ConvPadding:
    doc: "A convolution's padding by its effect: none, or enough to keep the size."
    values: {Valid: valid, Same: same}
  EmbeddingBagMode:
    doc: How the embeddings in one bag are combined.
    values: {Sum: 0, Mean: 1, Max: 2}
  FftNorm:
    doc: Which direction of a Fourier transform is divided by `n`. `Ortho` divides both by its root.
    values: {Backward: backward, Forward: forward, Ortho: ortho}
  GeluApproximation:
    doc: Whether GELU is computed exactly, or through `tanh`.
    values: {None: none, Tanh: tanh}
  GridInterpolation:
    doc: How a grid sample between pixels is computed.
    values: {Bilinear: 0, Nearest: 1, Bicubic: 2}
  GridPadding:
    doc: What a grid sample outside the input reads.
    values: {Zeros: 0, Border: 1, Reflection: 2}
  MatrixNorm:
    doc: A matrix norm that has a name and no number.
    values: {Frobenius: fro, Nuclear: nuc}
  MeshgridIndexing:
    doc: "The order of the first two dimensions of a grid: as given, or swapped."
    values: {Ij: ij, Xy: xy}
  PadMode:
    doc: "What padding is filled with: a constant, a mirror image, the edge, or the opposite side."
    values: {Constant: constant, Reflect: reflect, Replicate: replicate, Circular: circular}
  QrMode:
    doc: "Which factors a QR decomposition gives: the thin ones, the full ones, or `R` alone."
    values: {Reduced: reduced, Complete: complete, R: r}
  QuantileInterpolation:
    doc: What a quantile is when it falls between two elements.
    values: {Linear: linear, Lower: lower, Higher: higher, Nearest: nearest, Midpoint: midpoint}
  RoundingMode:
    doc: "How a quotient is rounded to an integer: towards zero, or down."
    values: {Trunc: trunc, Floor: floor}
  ScatterOperation:
    doc: How a scattered value is combined with the one that is there.
    values: {Add: add, Multiply: multiply}
  ScatterReduction:
    doc: How values that land on one element are combined. `index_reduce` takes all but the sum.
    values: {Sum: sum, Prod: prod, Mean: mean, Amax: amax, Amin: amin}
  SegmentReduction:
    doc: How the elements of one segment are combined.
    values: {Sum: sum, Mean: mean, Max: max, Min: min, Prod: prod}
  Side:
    doc: One end of a sequence, or of a run of equal values.
    values: {Left: left, Right: right}
  Triangle:
    doc: The half of a symmetric matrix that is read.
    values: {Lower: L, Upper: U}
topics:
  creation: New tensors of a given shape, or like another.
  random_numbers: Tensors drawn from a distribution.
  properties: Questions about a tensor or its dtype.
  copying_and_converting: Other dtypes, devices and layouts; filling, resizing and replacing memory.
  gradients: Leaving the graph, and what autograd keeps.
  shapes_and_views: The same elements in another shape or order.
  joining_and_splitting: Several tensors into one, one into several, and repeats.
  indexing: Reading parts of a tensor by position or mask.
  scattering: Writing parts of a tensor by position or mask.
  arithmetic: Sums, products, quotients and signs of elements.
  powers_and_logarithms: Roots, exponentials and their inverses.
  trigonometry: Circular and hyperbolic functions, and their inverses.
  rounding_and_clamping: Whole numbers, bounds, and the larger or smaller of two.
  comparisons: Tests of elements, and of whole tensors.
  logic_and_bits: Boolean and bitwise operators, and shifts.
  complex_numbers: Their parts, conjugates and angles.
  reductions: Sums, extremes and norms, over everything or along dimensions.
  statistics: Spreads, quantiles, correlations and histograms.
  running_sums_and_differences: Cumulative operators, numerical derivatives and integrals.
  sorting_and_searching: Order, the largest few, and distinct values.
  matrix_products: Products of vectors, matrices and batches of them.
  decompositions: Cholesky, LU, QR, singular values and eigenvalues.
  linear_algebra: Solvers, inverses, determinants, norms and functions of a matrix.
  fourier_transforms: Discrete and short-time transforms, and their windows.
  special_functions: Error, gamma and Bessel functions, and others of `torch.special`.
  orthogonal_polynomials: Chebyshev, Hermite, Laguerre and Legendre polynomials.
  activations: Nonlinearities, and the softmax.
  layers: Linear maps, embeddings, attention, recurrent layers, normalisation and dropout.
  convolutions_and_pooling: Operators that slide a window.
  padding_and_resampling: Wider borders, other resolutions, and shuffled pixels.
  losses_and_distances: How far one tensor is from another.
  sparse_tensors: Making them, converting them, and reading their parts.
  quantization: Integers that stand for real numbers.
  copies_of_views: What a view would show, in memory of its own.
ops:
  - schema: "abs(Tensor self) -> Tensor"
    rust: abs
    doc: Takes the absolute value of each element, which for a complex one is its magnitude.
    example: "[-1., 0., 2.] -> [1., 0., 2.]"
    topic: arithmetic
  - schema: "abs_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "absolute(Tensor self) -> Tensor"
    rust: absolute
    doc: Takes the absolute value of each element. Same as `abs`.
    topic: arithmetic
  - schema: "absolute_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "acos(Tensor self) -> Tensor"
    rust: acos
    doc: Takes the inverse cosine of each element, in radians. Reals outside `[-1, 1]` give NaN.
    topic: trigonometry
  - schema: "acos_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "acosh(Tensor self) -> Tensor"
    rust: acosh
    doc: Takes the inverse hyperbolic cosine of each element. Reals below 1 give NaN.
    topic: trigonometry
  - schema: "acosh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor"
    rust: adaptive_avg_pool1d
    doc: Averages an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`.
    topic: convolutions_and_pooling
    facts: [new_results]
  - schema: "adaptive_avg_pool1d.out(Tensor self, int[1] output_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor"
    rust: _adaptive_avg_pool2d
    check: length(output_size, 2)
    facts: [any_layout]
    internal: Private to PyTorch.
  - schema: "_adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor"
    rust: adaptive_avg_pool2d
    doc: Averages an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`.
    example: "[[[1., 2., 3., 4.], [5., 6., 7., 8.]]], 1 -> [[[4.5]]]"
    topic: convolutions_and_pooling
    facts: [new_results, any_layout]
  - schema: "adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: _adaptive_avg_pool2d_backward
    internal: A backward kernel.
  - schema: "_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor"
    rust: _adaptive_avg_pool3d
    check: length(output_size, 3)
    internal: Private to PyTorch.
  - schema: "_adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor"
    rust: adaptive_avg_pool3d
    doc: Averages an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`.
    topic: convolutions_and_pooling
    facts: [new_results]
  - schema: "adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)"
    check: length(output_size, 3)
  - schema: "_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: _adaptive_avg_pool3d_backward
    internal: A backward kernel.
  - schema: "_adaptive_avg_pool3d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)"
    rust: adaptive_avg_pool3d_backward_out
    internal: A backward kernel.
  - schema: "adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)"
    rust: adaptive_max_pool1d
    doc: Max-pools an `[N, C, L]` or unbatched tensor over windows chosen so that `[L]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    topic: convolutions_and_pooling
  - schema: "adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)"
    rust: adaptive_max_pool2d
    doc: Max-pools an `[N, C, H, W]` or unbatched tensor over windows chosen so that `[H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    topic: convolutions_and_pooling
  - schema: "adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))"
  - schema: "adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor"
    rust: adaptive_max_pool2d_backward
    internal: A backward kernel.
  - schema: "adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)"
    rust: adaptive_max_pool3d
    doc: Max-pools an `[N, C, D, H, W]` or unbatched tensor over windows chosen so that `[D, H, W]` becomes `output_size`. It gives the maxima and their int64 positions in each flattened input channel.
    topic: convolutions_and_pooling
  - schema: "adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))"
  - schema: "adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor"
    rust: adaptive_max_pool3d_backward
    internal: A backward kernel.
  - schema: "adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
    rust: add_scalar
    doc: Adds `other`, scaled by `alpha`, to each element.
    example: "[1., 2.], 10 -> [11., 12.]"
    topic: arithmetic
  - schema: "add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
    rust: add
    doc: Adds `other`, scaled by `alpha`, element by element.
    example: "[1., 2.], [3., 4.], alpha=2 -> [7., 10.]"
    topic: arithmetic
  - schema: "add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)"
  - schema: "add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)"
    check: sparse_offset(self, other)
  - schema: "add.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_add_batch_dim(Tensor self, int batch_dim, int level) -> Tensor"
    rust: _add_batch_dim
    internal: Private to PyTorch.
  - schema: "_add_relu.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
    rust: _add_relu_scalar
    internal: Private to PyTorch.
  - schema: "_add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
    rust: _add_relu
    internal: Private to PyTorch.
  - schema: "_add_relu_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)"
  - schema: "_add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)"
  - schema: "_add_relu.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_add_relu.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: addbmm
    doc: Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix.
    topic: matrix_products
  - schema: "addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)"
  - schema: "addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor"
    rust: addcdiv
    doc: Adds `value * tensor1 / tensor2`, element by element. It refuses to divide two integer tensors.
    topic: arithmetic
  - schema: "addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)"
  - schema: "addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor"
    rust: addcmul
    doc: Adds `value * tensor1 * tensor2`, element by element.
    topic: arithmetic
  - schema: "addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)"
  - schema: "addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: addmm
    doc: Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored.
    example: "[10., 20.], [[1., 2.], [3., 4.]], [[1., 0.], [0., 1.]] -> [[11., 22.], [13., 24.]]"
    topic: matrix_products
    check: mkldnn_transpose(mat1); mkldnn_transpose(mat2)
  - schema: "addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: addmm_dtype
    doc: Computes `beta * self + alpha * (mat1 @ mat2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    topic: matrix_products
  - schema: "addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)"
    check: sparse_accumulator(self, mat1)
  - schema: "addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_addmm_activation(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False) -> Tensor"
    rust: _addmm_activation
    internal: Private to PyTorch.
  - schema: "_addmm_activation.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, bool use_gelu=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: addmv
    doc: Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector.
    topic: matrix_products
    check: sparse_mv(mat, vec)
  - schema: "addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)"
  - schema: "addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: addr
    doc: Computes `beta * self + alpha * outer(vec1, vec2)`.
    topic: matrix_products
  - schema: "addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)"
  - schema: "addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "adjoint(Tensor(a) self) -> Tensor(a)"
    rust: adjoint
    doc: Views each matrix in the last two dimensions as its conjugate transpose.
    topic: shapes_and_views
  - schema: "affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor"
    rust: affine_grid_generator
    doc: Turns affine matrices of shape `[N, 2, 3]` or `[N, 3, 4]` into a grid for `grid_sampler`. `size` is the output's shape, `[N, C, H, W]` or `[N, C, D, H, W]`.
    topic: padding_and_resampling
  - schema: "affine_grid_generator.out(Tensor theta, SymInt[] size, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor"
    rust: affine_grid_generator_backward
    internal: A backward kernel.
  - schema: "alias(Tensor(a) self) -> Tensor(a)"
    rust: alias
    doc: "Views the whole tensor unchanged: a distinct tensor that shares its data and passes gradients back to it."
    topic: shapes_and_views
    facts: [identity, any_layout]
  - schema: "alias_copy(Tensor self) -> Tensor"
    rust: alias_copy
    doc: Copies what `alias` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "alias_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "align_as(Tensor self, Tensor other) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "align_tensors(Tensor[] tensors) -> Tensor[]"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "align_to(Tensor(a) self, Dimname[] names) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "align_to.ellipsis_idx(Tensor(a) self, Dimname[] order, int ellipsis_idx) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "all(Tensor self) -> Tensor"
    rust: all
    doc: Tests whether every element is nonzero, giving a zero-dimensional tensor. An empty tensor passes.
    example: "[True, False] -> False"
    topic: reductions
  - schema: "all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor"
    rust: all_dim
    doc: Tests whether every element along `dim` is nonzero.
    example: "[[True, False], [True, True]], 1 -> [False, True]"
    topic: reductions
  - schema: "all.dimname(Tensor self, Dimname dim, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor"
    rust: all_dims
    doc: Tests whether every element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none.
    topic: reductions
    positional: [dim]
  - schema: "all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "all.dimname_out(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool"
    rust: allclose
    doc: Tells whether `abs(self - other) <= atol + rtol * abs(other)` holds everywhere, after broadcasting. Two NaNs count as close only with `equal_nan`.
    example: "[1., 2.], [1., 2.05], atol=0.1 -> True"
    topic: comparisons
  - schema: "alpha_dropout(Tensor input, float p, bool train) -> Tensor"
    rust: alpha_dropout
    doc: Drops each element with probability `p` in the way that suits `selu`, preserving zero mean and unit variance. If `train` is false, the same tensor comes back unchanged.
    topic: layers
    guard: cleared(input)
    active_if: train
    facts: [identity, any_layout]
  - schema: "alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)"
    guard: cleared(self)
  - schema: "amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor"
    rust: amax
    doc: Finds the largest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly.
    example: "[[1, 2, 3], [4, 5, 6]], dim=0 -> [4, 5, 6]"
    topic: reductions
    positional: [dim]
    facts: [any_layout]
  - schema: "amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor"
    rust: amin
    doc: Finds the smallest elements over the dimensions `dim`, or over all if it is empty, without their indices. Ties share the gradient evenly.
    example: "[[1, 2, 3], [4, 5, 6]], dim=0 -> [1, 2, 3]"
    topic: reductions
    positional: [dim]
  - schema: "amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_aminmax(Tensor self) -> (Tensor, Tensor)"
    rust: _aminmax
    internal: Private to PyTorch.
  - schema: "_aminmax.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor, Tensor)"
    rust: _aminmax_dim
    internal: Private to PyTorch.
  - schema: "_aminmax.dim_out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_aminmax.out(Tensor self, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)"
    rust: aminmax
    doc: Finds `(min, max)` in one pass, along `dim` or by default over all elements.
    topic: reductions
  - schema: "aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)"
  - schema: "_amp_foreach_non_finite_check_and_unscale(Tensor[] self, Tensor found_inf, Tensor inv_scale) -> (Tensor[] self_out, Tensor found_inf_out)"
    rust: _amp_foreach_non_finite_check_and_unscale
    internal: Private to PyTorch.
  - schema: "_amp_foreach_non_finite_check_and_unscale_(Tensor(a!)[] self, Tensor(b!) found_inf, Tensor inv_scale) -> ()"
  - schema: "_amp_foreach_non_finite_check_and_unscale.out(Tensor[] self, Tensor(b!) found_inf, Tensor inv_scale, *, Tensor(a!)[] out) -> ()"
  - schema: "_amp_update_scale(Tensor self, Tensor growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> (Tensor, Tensor growth_tracker_out)"
    rust: _amp_update_scale
    internal: Private to PyTorch.
  - schema: "_amp_update_scale_(Tensor(a!) self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval) -> Tensor(a!)"
  - schema: "_amp_update_scale.out(Tensor self, Tensor(b!) growth_tracker, Tensor found_inf, float scale_growth_factor, float scale_backoff_factor, int growth_interval, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "__and__.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: and_scalar
    doc: Takes the bitwise AND with `other`. Same as `bitwise_and`.
    topic: logic_and_bits
  - schema: "__and__.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: and
    doc: Takes the bitwise AND with `other`. Same as `bitwise_and`.
    topic: logic_and_bits
  - schema: "__iand__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
    doc: Takes the bitwise AND with `other` in place. Same as `bitwise_and_`.
  - schema: "__iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    doc: Takes the bitwise AND with `other` in place. Same as `bitwise_and_`.
  - schema: "angle(Tensor self) -> Tensor"
    rust: angle
    doc: Takes the phase of each element in radians. Negative reals give pi and other reals 0.
    topic: complex_numbers
  - schema: "angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "any(Tensor self) -> Tensor"
    rust: any
    doc: Tests whether some element is nonzero, giving a zero-dimensional tensor. An empty tensor gives false.
    example: "[True, False] -> True"
    topic: reductions
  - schema: "any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor"
    rust: any_dim
    doc: Tests whether some element along `dim` is nonzero.
    example: "[[True, False], [False, False]], 1 -> [True, False]"
    topic: reductions
  - schema: "any.dimname(Tensor self, Dimname dim, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor"
    rust: any_dims
    doc: Tests whether some element over the dimensions `dim` is nonzero. An absent `dim` reduces all dimensions, and an empty one none.
    topic: reductions
    positional: [dim]
  - schema: "any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "any.dimname_out(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: arange
    doc: Counts from 0 up to but excluding `end`, in steps of 1. An integer `end` gives int64 by default.
    example: "4 -> [0, 1, 2, 3]"
    topic: creation
  - schema: "arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: arange_start
    doc: Counts from `start` up to but excluding `end`, in steps of 1. Integer bounds give int64 by default.
    example: "2, 5 -> [2, 3, 4]"
    topic: creation
  - schema: "arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: arange_step
    doc: Counts from `start` towards `end`, which is excluded, in steps of `step`. The default dtype is int64 if all three are integers.
    topic: creation
    positional: [step]
    check: range_span(start, end, step)
  - schema: "arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arccos(Tensor self) -> Tensor"
    rust: arccos
    doc: Takes the inverse cosine of each element. Same as `acos`.
    topic: trigonometry
  - schema: "arccos_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arccosh(Tensor self) -> Tensor"
    rust: arccosh
    doc: Takes the inverse hyperbolic cosine of each element. Same as `acosh`.
    topic: trigonometry
  - schema: "arccosh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arcsin(Tensor self) -> Tensor"
    rust: arcsin
    doc: Takes the inverse sine of each element. Same as `asin`.
    topic: trigonometry
  - schema: "arcsin_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arcsinh(Tensor self) -> Tensor"
    rust: arcsinh
    doc: Takes the inverse hyperbolic sine of each element. Same as `asinh`.
    topic: trigonometry
  - schema: "arcsinh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arctan(Tensor self) -> Tensor"
    rust: arctan
    doc: Takes the inverse tangent of each element. Same as `atan`.
    topic: trigonometry
  - schema: "arctan_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arctan2(Tensor self, Tensor other) -> Tensor"
    rust: arctan2
    doc: Finds the angle of each point whose y is in the tensor and whose x is in `other`. Same as `atan2`.
    topic: trigonometry
  - schema: "arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "arctanh(Tensor self) -> Tensor"
    rust: arctanh
    doc: Takes the inverse hyperbolic tangent of each element. Same as `atanh`.
    topic: trigonometry
  - schema: "arctanh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor"
    rust: argmax
    doc: Finds the int64 index of the largest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins.
    example: "[[1., 9.], [7., 4.]], dim=1 -> [1, 0]"
    topic: reductions
    positional: [dim]
  - schema: "argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor"
    rust: argmin
    doc: Finds the int64 index of the smallest element along `dim`, or in the flattened tensor if `dim` is absent. The first of equal elements wins.
    example: "[[1., 9.], [7., 4.]], dim=1 -> [0, 1]"
    topic: reductions
    positional: [dim]
  - schema: "argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor"
    rust: argsort
    doc: Finds the int64 indices that would sort the tensor along `dim`, ascending by default. The order of ties is unspecified.
    example: "[3., 1., 2.], -1 -> [1, 2, 0]"
    topic: sorting_and_searching
    positional: [dim]
  - schema: "argsort.dimname(Tensor self, Dimname dim, bool descending=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor"
    rust: argsort_stable
    doc: Finds the int64 indices that would sort the tensor along `dim`, ascending by default. With `stable`, equal elements keep their order.
    topic: sorting_and_searching
    positional: [dim]
  - schema: "argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "argwhere(Tensor self) -> Tensor"
    rust: argwhere
    doc: Lists the positions of the nonzero elements, one a row. Same as `nonzero`.
    topic: indexing
  - schema: "as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)"
    rust: as_strided
    doc: Views the tensor's storage with any `size`, `stride` and `storage_offset`, counted in elements. The offset is from the start of the storage and defaults to the tensor's own.
    topic: shapes_and_views
    check: view(size, stride, storage_offset)
  - schema: "as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)"
    doc: Replaces the tensor's own `size`, `stride` and `storage_offset`, counted in elements, keeping its storage.
    facts: [reshapes]
  - schema: "as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor"
    rust: as_strided_copy
    doc: Copies what `as_strided` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
    check: view(size, stride, storage_offset)
  - schema: "as_strided_copy.out(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor"
    rust: as_strided_scatter
    doc: Copies the tensor with `src` in place of the part that `as_strided` would view with the same arguments.
    topic: scattering
    check: view(size, stride, storage_offset)
  - schema: "as_strided_scatter.out(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "asin(Tensor self) -> Tensor"
    rust: asin
    doc: Takes the inverse sine of each element, in radians. Reals outside `[-1, 1]` give NaN.
    topic: trigonometry
  - schema: "asin_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "asinh(Tensor self) -> Tensor"
    rust: asinh
    doc: Takes the inverse hyperbolic sine of each element.
    topic: trigonometry
  - schema: "asinh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_assert_async(Tensor self) -> ()"
    rust: _assert_async
    internal: Private to PyTorch.
  - schema: "_assert_async.msg(Tensor self, str assert_msg) -> ()"
    rust: _assert_async_msg
    internal: Private to PyTorch.
  - schema: "_assert_scalar(Scalar self, str assert_msg) -> ()"
    rust: _assert_scalar
    internal: Private to PyTorch.
  - schema: "_assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()"
    rust: _assert_tensor_metadata
    internal: Private to PyTorch.
  - schema: "atan(Tensor self) -> Tensor"
    rust: atan
    doc: Takes the inverse tangent of each element, in radians.
    topic: trigonometry
  - schema: "atan_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "atan2(Tensor self, Tensor other) -> Tensor"
    rust: atan2
    doc: Finds the angle in `[-pi, pi]` of each point whose y is in the tensor and whose x is in `other`.
    example: "[1., 1.], [1., -1.] -> [0.7854, 2.3562]"
    topic: trigonometry
  - schema: "atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "atanh(Tensor self) -> Tensor"
    rust: atanh
    doc: Takes the inverse hyperbolic tangent of each element. Reals outside `[-1, 1]` give NaN.
    topic: trigonometry
  - schema: "atanh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "atleast_1d(Tensor self) -> Tensor"
    rust: atleast_1d
    doc: Views a zero-dimensional tensor as shape `[1]`. Any other comes back as it is.
    topic: shapes_and_views
  - schema: "atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]"
    rust: atleast_1d_list
    doc: Applies `atleast_1d` to each of `tensors`, giving views or the tensors themselves.
    topic: shapes_and_views
  - schema: "atleast_2d(Tensor self) -> Tensor"
    rust: atleast_2d
    doc: Views a zero-dimensional tensor as `[1, 1]` and `[N]` as `[1, N]`. Any other comes back as it is.
    topic: shapes_and_views
  - schema: "atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]"
    rust: atleast_2d_list
    doc: Applies `atleast_2d` to each of `tensors`, giving views or the tensors themselves.
    topic: shapes_and_views
  - schema: "atleast_3d(Tensor self) -> Tensor"
    rust: atleast_3d
    doc: Views a zero-dimensional tensor as `[1, 1, 1]`, `[N]` as `[1, N, 1]` and `[M, N]` as `[M, N, 1]`. Any other comes back as it is.
    topic: shapes_and_views
  - schema: "atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]"
    rust: atleast_3d_list
    doc: Applies `atleast_3d` to each of `tensors`, giving views or the tensors themselves.
    topic: shapes_and_views
  - schema: "_autocast_to_full_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled) -> Tensor(a)"
    rust: _autocast_to_full_precision
    internal: Private to PyTorch.
  - schema: "_autocast_to_reduced_precision(Tensor(a) self, bool cuda_enabled, bool cpu_enabled, ScalarType cuda_dtype, ScalarType cpu_dtype) -> Tensor(a)"
    rust: _autocast_to_reduced_precision
    internal: Private to PyTorch.
  - schema: "avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor"
    rust: avg_pool1d
    doc: Averages each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    topic: convolutions_and_pooling
    facts: [new_results]
  - schema: "avg_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor"
    rust: avg_pool2d
    doc: Averages each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    example: "[[[1., 2., 3., 4.], [5., 6., 7., 8.]]], 2 -> [[[3.5, 5.5]]]"
    topic: convolutions_and_pooling
    check: quantized_rank(self, 3, 4); mkldnn_pool(self, kernel_size, stride, padding, ceil_mode)
    facts: [any_layout]
  - schema: "avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)"
    check: quantized_rank(self, 3, 4)
  - schema: "avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor"
    rust: avg_pool2d_backward
    internal: A backward kernel.
  - schema: "avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor"
    rust: avg_pool3d
    doc: Averages each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padded zeros count unless `count_include_pad` is false.
    topic: convolutions_and_pooling
    check: quantized_rank(self, 4, 5); mkldnn_pool(self, kernel_size, stride, padding, ceil_mode)
  - schema: "avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)"
    check: quantized_rank(self, 4, 5)
  - schema: "avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor"
    rust: avg_pool3d_backward
    internal: A backward kernel.
  - schema: "avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_backward(Tensor self, Tensor[] inputs, Tensor? gradient=None, bool? retain_graph=None, bool create_graph=False) -> ()"
    rust: _backward
    internal: A backward kernel.
  - schema: "baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: baddbmm
    doc: Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension.
    topic: matrix_products
  - schema: "baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: baddbmm_dtype
    doc: Computes `beta * self + alpha * (batch1 @ batch2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    topic: matrix_products
  - schema: "baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)"
  - schema: "baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: bartlett_window
    doc: Makes a periodic triangular (Bartlett) window of `window_length` points, as suits `stft`.
    topic: fourier_transforms
  - schema: "bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: bartlett_window_periodic
    doc: Makes a triangular (Bartlett) window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    topic: fourier_transforms
  - schema: "bartlett_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bartlett_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor"
    rust: batch_norm
    doc: Normalizes each channel of an `[N, C, ..]` tensor, then applies `weight` and `bias`. With `training` it uses the batch's statistics and moves `running_mean` and `running_var` towards them in place by the fraction `momentum`; otherwise it uses those two.
    topic: layers
    check: mkldnn_batch_norm(input, weight, bias, running_mean, running_var); running_variance(input, running_var, training)
    guard: statistics(input, weight, running_mean, running_var, training)
    mutates: [running_mean, running_var]
    active_if: training
    facts: [new_results, any_layout]
  - schema: "batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)"
    rust: batch_norm_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor"
    rust: batch_norm_backward_elemt
    internal: A backward kernel.
  - schema: "batch_norm_backward_elemt.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: batch_norm_backward_reduce
    internal: A backward kernel.
  - schema: "batch_norm_backward_reduce.out(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))"
  - schema: "batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor"
    rust: batch_norm_elemt
    doc: Normalizes each channel with the given `mean` and `invstd`, then applies `weight` and `bias`. It has no CPU kernel.
    internal: One step of a public operator.
  - schema: "batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)"
    rust: batch_norm_gather_stats
    doc: Merges the `mean` and `invstd` of several replicas, each over `count` elements, into one `(mean, invstd)`, updating the running statistics in place. It has no CPU kernel.
    mutates: [running_mean, running_var]
    internal: One step of a public operator.
  - schema: "batch_norm_gather_stats.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)"
    rust: batch_norm_gather_stats_with_counts
    doc: Merges the `mean` and `invstd` of several replicas, weighted by `counts`, into one `(mean, invstd)`, updating the running statistics in place. It has no CPU kernel.
    mutates: [running_mean, running_var]
    internal: One step of a public operator.
  - schema: "batch_norm_gather_stats_with_counts.out(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_batch_norm_impl_index(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> (Tensor, Tensor, Tensor, Tensor, int)"
    rust: _batch_norm_impl_index
    check: mkldnn_batch_norm(input, weight, bias, running_mean, running_var); running_variance(input, running_var, training)
    mutates: [running_mean, running_var]
    active_if: training
    internal: Private to PyTorch.
  - schema: "_batch_norm_impl_index_backward(int impl_index, Tensor input, Tensor grad_output, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var_transform, bool train, float eps, bool[3] output_mask, Tensor reservedSpace) -> (Tensor, Tensor, Tensor)"
    rust: _batch_norm_impl_index_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "_batch_norm_no_update(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: _batch_norm_no_update
    check: batch_norm(input, weight, bias, running_mean, running_var, false); not_mkldnn(input)
    internal: Private to PyTorch.
  - schema: "_batch_norm_no_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))"
  - schema: "batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)"
    rust: batch_norm_stats
    doc: Computes each channel's `(mean, invstd)`, where `invstd` is `1 / sqrt(variance + eps)`. It has no CPU kernel.
    internal: One step of a public operator.
  - schema: "batch_norm_stats.out(Tensor input, float eps, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)"
    rust: batch_norm_update_stats
    doc: Computes each channel's mean and biased variance, in that order, and moves `running_mean` and `running_var` in place by the fraction `momentum`.
    mutates: [running_mean, running_var]
    internal: One step of a public operator.
  - schema: "batch_norm_update_stats.out(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_batch_norm_with_update(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: _batch_norm_with_update
    check: batch_norm(input, weight, bias, running_mean, running_var, true); not_mkldnn(input)
    internal: Private to PyTorch.
  - schema: "_batch_norm_with_update.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd, Tensor(g!) reserve) -> (Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))"
  - schema: "_batch_norm_with_update_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)"
    rust: _batch_norm_with_update_functional
    check: batch_norm(input, weight, bias, running_mean, running_var, true); not_mkldnn(input)
    internal: Private to PyTorch.
  - schema: "bernoulli(Tensor self, *, Generator? generator=None) -> Tensor"
    rust: bernoulli
    doc: Draws 1 with the probability that each element gives, and 0 otherwise, in the tensor's dtype.
    topic: random_numbers
  - schema: "bernoulli.Tensor(Tensor self, Tensor p, *, Generator? generator=None) -> Tensor"
    rust: bernoulli_tensor
    doc: Draws 1 with the probabilities in `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored.
    internal: The functional overload of an in-place operator.
  - schema: "bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor"
    rust: bernoulli_p
    doc: Draws 1 with probability `p` and 0 otherwise, in the shape and dtype of the tensor, whose values are ignored.
    topic: random_numbers
    positional: [p]
  - schema: "bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)"
    rust: bernoulli_tensor_
    doc: Sets each element to 1 with the matching probability in `p`, and to 0 otherwise.
    topic: random_numbers
  - schema: "bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)"
    rust: bernoulli_
    doc: Sets each element to 1 with probability `p`, and to 0 otherwise.
    topic: random_numbers
    positional: [p]
  - schema: "bernoulli.Tensor_out(Tensor self, Tensor p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bernoulli.float_out(Tensor self, float p=0.5, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor"
    rust: bilinear
    doc: Computes `self^T @ weight[k] @ input2 + bias[k]` for each output feature `k`, with `weight` of shape `[out_features, in1_features, in2_features]`.
    topic: layers
    facts: [new_results]
  - schema: "binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor"
    rust: binary_cross_entropy
    doc: Measures the cross entropy of probabilities in `[0, 1]` against a float `target` of the same shape. Logarithms are floored at -100, so the loss stays finite.
    example: "[0.9, 0.2], [1., 0.] -> 0.1643"
    topic: losses_and_distances
    check: binary_loss(self, target)
  - schema: "binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor"
    rust: binary_cross_entropy_backward
    internal: A backward kernel.
  - schema: "binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor"
    rust: binary_cross_entropy_with_logits
    doc: Measures the binary cross entropy of raw logits against a float `target`, more stably than after a `sigmoid`. `pos_weight` scales the term of the positive class.
    example: "[2., -1.], [1., 0.] -> 0.2201"
    topic: losses_and_distances
    policy: loss(self, target)
  - schema: "binary_cross_entropy_with_logits.out(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor"
    rust: bincount
    doc: Counts how often each value occurs in a 1-D tensor of non-negative integers, or sums their `weights`. The result has `max + 1` entries, and at least `minlength`.
    example: "[0, 2, 2, 3] -> [1, 0, 2, 1]"
    topic: statistics
  - schema: "bincount.out(Tensor self, Tensor? weights=None, SymInt minlength=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor"
    rust: binomial
    doc: Draws a number of successes for each element, with that element as the count of trials and `prob` as their probability. Both are float tensors.
    topic: random_numbers
    check: trials(count)
  - schema: "binomial.out(Tensor count, Tensor prob, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: bitwise_and_scalar
    doc: Takes the bitwise AND of each integer or bool element with `other`.
    topic: logic_and_bits
  - schema: "bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor"
    rust: scalar_bitwise_and
    doc: Takes the bitwise AND of a number with each integer or bool element of `other`.
    topic: logic_and_bits
  - schema: "bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: bitwise_and
    doc: Takes the bitwise AND of each integer or bool element with `other`.
    topic: logic_and_bits
  - schema: "bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor"
    rust: scalar_bitwise_left_shift
    doc: Shifts an integer left by each bit count in `other`.
    topic: logic_and_bits
  - schema: "bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: bitwise_left_shift
    doc: Shifts each integer element left by `other` bits.
    topic: logic_and_bits
  - schema: "bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor"
    rust: bitwise_left_shift_scalar
    doc: Shifts each integer element left by `other` bits.
    topic: logic_and_bits
  - schema: "bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "bitwise_left_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_not(Tensor self) -> Tensor"
    rust: bitwise_not
    doc: Flips every bit of each integer element, or negates each bool.
    topic: logic_and_bits
  - schema: "bitwise_not_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: bitwise_or_scalar
    doc: Takes the bitwise OR of each integer or bool element with `other`.
    topic: logic_and_bits
  - schema: "bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor"
    rust: scalar_bitwise_or
    doc: Takes the bitwise OR of a number with each integer or bool element of `other`.
    topic: logic_and_bits
  - schema: "bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: bitwise_or
    doc: Takes the bitwise OR of each integer or bool element with `other`.
    topic: logic_and_bits
  - schema: "bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "bitwise_or.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor"
    rust: scalar_bitwise_right_shift
    doc: Shifts an integer right by each bit count in `other`. Signed values keep their sign.
    topic: logic_and_bits
  - schema: "bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: bitwise_right_shift
    doc: Shifts each integer element right by `other` bits. Signed values keep their sign.
    topic: logic_and_bits
  - schema: "bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor"
    rust: bitwise_right_shift_scalar
    doc: Shifts each integer element right by `other` bits. Signed values keep their sign.
    topic: logic_and_bits
  - schema: "bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "bitwise_right_shift.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: bitwise_xor_scalar
    doc: Takes the bitwise XOR of each integer or bool element with `other`.
    topic: logic_and_bits
  - schema: "bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor"
    rust: scalar_bitwise_xor
    doc: Takes the bitwise XOR of a number with each integer or bool element of `other`.
    topic: logic_and_bits
  - schema: "bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: bitwise_xor
    doc: Takes the bitwise XOR of each integer or bool element with `other`.
    topic: logic_and_bits
  - schema: "bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: blackman_window
    doc: Makes a periodic Blackman window of `window_length` points, as suits `stft`.
    topic: fourier_transforms
  - schema: "blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: blackman_window_periodic
    doc: Makes a Blackman window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    topic: fourier_transforms
  - schema: "blackman_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "blackman_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "block_diag(Tensor[] tensors) -> Tensor"
    rust: block_diag
    doc: Places `tensors`, each of at most two dimensions, along the diagonal of a matrix that is zero elsewhere.
    topic: joining_and_splitting
  - schema: "block_diag.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bmm(Tensor self, Tensor mat2) -> Tensor"
    rust: bmm
    doc: Multiplies a `[b, n, m]` batch of matrices by the `[b, m, p]` batch `mat2`, without broadcasting.
    example: "[[[1., 2.]]], [[[3.], [4.]]] -> [[[11.]]]"
    topic: matrix_products
  - schema: "bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor"
    rust: bmm_dtype
    doc: Multiplies by the batch of matrices `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    topic: matrix_products
  - schema: "bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "broadcast_tensors(Tensor[] tensors) -> Tensor[]"
    rust: broadcast_tensors
    doc: Views each of `tensors` broadcast to their common shape. Repeated elements share memory.
    topic: shapes_and_views
  - schema: "broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)"
    rust: broadcast_to
    doc: Views the tensor broadcast to `size`. Same as `expand`.
    example: "[1, 2], [2, 2] -> [[1, 2], [1, 2]]"
    topic: shapes_and_views
  - schema: "bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor"
    rust: scalar_bucketize
    doc: Finds where a number would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`.
    topic: sorting_and_searching
  - schema: "bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor"
    rust: bucketize
    doc: Finds where each element would be inserted in the ascending 1-D `boundaries`. It goes before equal boundaries, or after them with `right`.
    topic: sorting_and_searching
  - schema: "bucketize.Scalar_out(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "can_cast(ScalarType from_, ScalarType to) -> bool"
    rust: can_cast
    doc: Tells whether a result of the first dtype may be written to an output of dtype `to`. Complex to real, float to integer and non-bool to bool are refused; narrowing is not.
    topic: properties
  - schema: "cartesian_prod(Tensor[] tensors) -> Tensor"
    rust: cartesian_prod
    doc: Lists every way to pick one element from each of the 1-D `tensors`, one pick a row. A single input comes back 1-D.
    topic: joining_and_splitting
  - schema: "_cast_Byte(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_byte
    internal: Private to PyTorch.
  - schema: "_cast_Char(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_char
    internal: Private to PyTorch.
  - schema: "_cast_Double(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_double
    internal: Private to PyTorch.
  - schema: "_cast_Float(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_float
    internal: Private to PyTorch.
  - schema: "_cast_Half(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_half
    internal: Private to PyTorch.
  - schema: "_cast_Int(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_int
    internal: Private to PyTorch.
  - schema: "_cast_Long(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_long
    internal: Private to PyTorch.
  - schema: "_cast_Short(Tensor self, bool non_blocking=False) -> Tensor"
    rust: _cast_short
    internal: Private to PyTorch.
  - schema: "cat(Tensor[] tensors, int dim=0) -> Tensor"
    rust: cat
    doc: Joins `tensors` along the existing dimension `dim`. Their other sizes must match.
    example: "[[1, 2], [3]], 0 -> [1, 2, 3]"
    topic: joining_and_splitting
    positional: [dim]
    facts: [any_layout]
  - schema: "cat.names(Tensor[] tensors, Dimname dim) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cat.names_out(Tensor[] tensors, Dimname dim, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)"
    check: quantized_cat(tensors, out); apart(out, tensors)
  - schema: "cauchy(Tensor self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor"
    rust: cauchy
    doc: Applies `cauchy_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)"
    rust: cauchy_
    doc: Fills the tensor with Cauchy draws centered on `median`, with scale `sigma`.
    topic: random_numbers
  - schema: "cauchy.out(Tensor self, float median=0, float sigma=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ccol_indices(Tensor(a) self) -> Tensor(a)"
    rust: ccol_indices
    doc: "Copies the column offsets of a CSC or BSC tensor: column `i` holds the stored elements from offset `i` up to offset `i + 1`."
    topic: sparse_tensors
    guard: copied(result)
  - schema: "ccol_indices_copy(Tensor self) -> Tensor"
    rust: ccol_indices_copy
    doc: Copies what `ccol_indices` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "ccol_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor"
    rust: cdist
    doc: Measures the `p`-norm distance from each row of the `[.., P, M]` tensor to each row of `x2`, `[.., R, M]`, giving `[.., P, R]`. For `p` of 2, a `compute_mode` of 1 forces and 2 forbids the faster, less exact matrix product.
    example: "[[0., 0.]], [[3., 4.], [0., 1.]] -> [[5., 1.]]"
    topic: losses_and_distances
  - schema: "_cdist_backward(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor"
    rust: _cdist_backward
    earlier:
      "2.13": "_cdist_backward(Tensor grad, Tensor x1, Tensor x2, float p, Tensor cdist) -> Tensor"
    internal: A backward kernel.
  - schema: "_cdist_backward.out(Tensor grad_output, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)"
    earlier:
      "2.13": "_cdist_backward.out(Tensor grad, Tensor x1, Tensor x2, float p, Tensor cdist, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor"
    rust: _cdist_forward
    internal: Private to PyTorch.
  - schema: "_cdist_forward.out(Tensor x1, Tensor x2, float p, int? compute_mode, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ceil(Tensor self) -> Tensor"
    rust: ceil
    doc: Rounds each element up to a whole number, keeping the dtype.
    example: "[-1.5, 1.5] -> [-1., 2.]"
    topic: rounding_and_clamping
  - schema: "ceil_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "celu(Tensor self, Scalar alpha=1.0) -> Tensor"
    rust: celu
    doc: Leaves positive elements and maps the rest to `alpha * (exp(x / alpha) - 1)`.
    topic: activations
    facts: [any_layout]
  - schema: "celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)"
  - schema: "celu.out(Tensor self, Scalar alpha=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "chain_matmul(Tensor[] matrices) -> Tensor"
    rust: chain_matmul
    doc: Multiplies `matrices` with the cheapest grouping. Prefer `linalg_multi_dot`.
    topic: matrix_products
  - schema: "chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor"
    rust: chalf
    doc: Converts the tensor to complex numbers with float16 parts.
    topic: copying_and_converting
  - schema: "channel_shuffle(Tensor self, SymInt groups) -> Tensor"
    rust: channel_shuffle
    doc: Splits the channels of an `[N, C, ..]` tensor into `groups` equal groups and interleaves them. Nothing is random.
    topic: padding_and_resampling
    facts: [returns_argument]
  - schema: "channel_shuffle.out(Tensor self, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cholesky(Tensor self, bool upper=False) -> Tensor"
    rust: cholesky
    doc: Computes the lower Cholesky factor of each positive-definite matrix, or the upper one with `upper`. Removed in libtorch 2.14; `linalg_cholesky` replaces it.
    topic: decompositions
    until: "2.13"
  - schema: "cholesky.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.13"
  - schema: "cholesky_inverse(Tensor self, bool upper=False) -> Tensor"
    rust: cholesky_inverse
    doc: Inverts the matrix whose Cholesky factor is the tensor, which is lower triangular unless `upper` is set.
    topic: linear_algebra
  - schema: "cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor"
    rust: cholesky_solve
    doc: Solves `A @ X = self` for `X`, given the Cholesky factor `input2` of `A`, which is lower triangular unless `upper` is set.
    topic: linear_algebra
  - schema: "cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor"
    rust: _cholesky_solve_helper
    internal: Private to PyTorch.
  - schema: "_cholesky_solve_helper.out(Tensor self, Tensor A, bool upper, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)"
    rust: choose_qparams_optimized
    doc: Searches for the clipping range that least distorts the first `numel` elements when quantized to `bit_width` bits, giving `(max, min)` in that order.
    internal: One step of a public operator.
  - schema: "_choose_qparams_per_tensor(Tensor self, bool reduce_range=False) -> (float, int)"
    rust: _choose_qparams_per_tensor
    internal: Private to PyTorch.
  - schema: "chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]"
    rust: chunk
    doc: Splits the tensor along `dim` into at most `chunks` views of equal length, the last perhaps shorter. For exactly that many pieces, use `tensor_split`.
    example: "[1, 2, 3], 2, 0 -> [[1, 2], [3]]"
    topic: joining_and_splitting
    positional: [dim]
    facts: [any_layout]
  - schema: "_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor"
    rust: _chunk_cat
    check: no_scalars(tensors)
    internal: Private to PyTorch.
  - schema: "_chunk_cat.out(Tensor[] tensors, int dim, int num_chunks, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor"
    rust: clamp
    doc: Limits each element to the range from `min` to `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins.
    example: "[-1., 0., 2.], 0, 1 -> [0., 0., 1.]"
    topic: rounding_and_clamping
    positional: [min, max]
  - schema: "clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor"
    rust: clamp_tensor
    doc: Limits each element to the range between the matching elements of `min` and `max`, of which one may be absent. Where `min` exceeds `max`, `max` wins.
    topic: rounding_and_clamping
    positional: [min, max]
  - schema: "clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)"
  - schema: "clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)"
  - schema: "clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clamp_max(Tensor self, Scalar max) -> Tensor"
    rust: clamp_max
    doc: Lowers each element that is above `max` to `max`.
    example: "[-1., 0., 2.], 0 -> [-1., 0., 0.]"
    topic: rounding_and_clamping
  - schema: "clamp_max.Tensor(Tensor self, Tensor max) -> Tensor"
    rust: clamp_max_tensor
    doc: Lowers each element that is above `max` to `max`.
    topic: rounding_and_clamping
  - schema: "clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)"
  - schema: "clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)"
  - schema: "clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clamp_min(Tensor self, Scalar min) -> Tensor"
    rust: clamp_min
    doc: Raises each element that is below `min` to `min`.
    example: "[-1., 0., 2.], 0 -> [0., 0., 2.]"
    topic: rounding_and_clamping
  - schema: "clamp_min.Tensor(Tensor self, Tensor min) -> Tensor"
    rust: clamp_min_tensor
    doc: Raises each element that is below `min` to `min`.
    topic: rounding_and_clamping
  - schema: "clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)"
  - schema: "clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)"
  - schema: "clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor"
    rust: clip
    doc: Limits each element to the range from `min` to `max`. Same as `clamp`.
    topic: rounding_and_clamping
    positional: [min, max]
  - schema: "clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor"
    rust: clip_tensor
    doc: Limits each element to the range from `min` to `max`. Same as `clamp`.
    topic: rounding_and_clamping
    positional: [min, max]
  - schema: "clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)"
  - schema: "clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)"
  - schema: "clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor"
    rust: try_clone
    doc: Copies the tensor's data to new memory. Gradients still flow back to the original.
    topic: copying_and_converting
    facts: [selects, any_layout]
  - schema: "clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
    rust: clone_out
    doc: Copies the tensor's data.
    topic: copying_and_converting
  - schema: "_coalesce(Tensor self) -> Tensor"
    rust: _coalesce
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_coalesce.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "coalesce(Tensor(a) self) -> Tensor(a)"
    rust: coalesce
    doc: Sorts a sparse COO tensor's positions and sums the values of repeated ones. A tensor already coalesced comes back as it is.
    topic: sparse_tensors
  - schema: "_coalesced(Tensor self, bool coalesced) -> Tensor"
    rust: _coalesced
    internal: Private to PyTorch.
  - schema: "_coalesced_(Tensor(a!) self, bool coalesced) -> Tensor(a!)"
    facts: [reshapes]
  - schema: "_coalesced.out(Tensor self, bool coalesced, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor"
    rust: col2im
    doc: Assembles the columns of a `[N, C * kH * kW, patches]` tensor into images of height and width `output_size`, summing where patches overlap.
    topic: convolutions_and_pooling
    check: patches(output_size, kernel_size, dilation, padding, stride)
  - schema: "col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "col_indices(Tensor(a) self) -> Tensor(a)"
    rust: col_indices
    doc: Copies the column of each element or block stored in a CSR or BSR tensor.
    topic: sparse_tensors
    guard: copied(result)
  - schema: "col_indices_copy(Tensor self) -> Tensor"
    rust: col_indices_copy
    doc: Copies what `col_indices` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "col_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "column_stack(Tensor[] tensors) -> Tensor"
    rust: column_stack
    doc: Joins `tensors` along dimension 1, treating 1-D ones as columns.
    topic: joining_and_splitting
  - schema: "column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor"
    rust: combinations
    doc: Lists every choice of `r` elements from a 1-D tensor, one a row. `with_replacement` lets an element be chosen more than once.
    topic: joining_and_splitting
  - schema: "complex(Tensor real, Tensor imag) -> Tensor"
    rust: complex
    doc: Builds complex numbers from the tensor as real parts and `imag` as imaginary parts. Both must have the same float dtype.
    topic: complex_numbers
  - schema: "complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_compute_linear_combination(Tensor input, Tensor coefficients) -> Tensor"
    rust: _compute_linear_combination
    internal: Private to PyTorch.
  - schema: "_compute_linear_combination.out(Tensor input, Tensor coefficients, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "concat(Tensor[] tensors, int dim=0) -> Tensor"
    rust: concat
    doc: Joins `tensors` along the existing dimension `dim`. Same as `cat`.
    topic: joining_and_splitting
    positional: [dim]
  - schema: "concat.names(Tensor[] tensors, Dimname dim) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "concat.names_out(Tensor[] tensors, Dimname dim, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)"
    check: quantized_cat(tensors, out); apart(out, tensors)
  - schema: "concatenate(Tensor[] tensors, int dim=0) -> Tensor"
    rust: concatenate
    doc: Joins `tensors` along the existing dimension `dim`. Same as `cat`.
    topic: joining_and_splitting
    positional: [dim]
  - schema: "concatenate.names(Tensor[] tensors, Dimname dim) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "concatenate.names_out(Tensor[] tensors, Dimname dim, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)"
    check: quantized_cat(tensors, out); apart(out, tensors)
  - schema: "_conj(Tensor(a) self) -> Tensor(a)"
    rust: _conj
    internal: Private to PyTorch.
  - schema: "conj(Tensor(a) self) -> Tensor(a)"
    rust: conj
    doc: Views the tensor as its complex conjugate by setting a flag, without touching the data. A real tensor comes back as it is.
    topic: complex_numbers
  - schema: "_conj_copy(Tensor self) -> Tensor"
    rust: _conj_copy
    internal: Private to PyTorch.
  - schema: "_conj_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_conj_physical(Tensor self) -> Tensor"
    rust: _conj_physical
    internal: Private to PyTorch.
  - schema: "_conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "conj_physical(Tensor self) -> Tensor"
    rust: conj_physical
    doc: Negates the imaginary part of each element in memory, where `conj` only sets a flag. A real tensor comes back as it is.
    topic: complex_numbers
  - schema: "conj_physical_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor"
    rust: constant_pad_nd
    doc: Pads with `value` by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. Negative amounts crop.
    topic: padding_and_resampling
    facts: [any_layout]
  - schema: "constant_pad_nd.out(Tensor self, SymInt[] pad, Scalar value=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)"
    rust: contiguous
    doc: Lays the data out densely in `memory_format`, by default row-major. It gives back the same tensor if that already holds, else a copy.
    topic: copying_and_converting
    facts: [selects, any_layout]
  - schema: "conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor"
    rust: conv1d
    doc: Cross-correlates an `[N, C, L]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, k]`, and adds `bias`. `padding` adds zeros on both sides.
    example: "[[1., 2., 4.]], [[[1., -1.]]], None -> [[-1., -2.]]"
    topic: convolutions_and_pooling
    positional: [bias]
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [new_results]
  - schema: "conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding=\"valid\", SymInt[1] dilation=1, SymInt groups=1) -> Tensor"
    rust: conv1d_padding
    doc: Cross-correlates an `[N, C, L]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, k]`, and adds `bias`. `padding` is `Valid` (none) or `Same` (keeps the size, and needs a stride of 1).
    topic: convolutions_and_pooling
    positional: [bias, padding]
    args: {padding: {enum: ConvPadding}}
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [new_results]
  - schema: "conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor"
    rust: conv2d
    doc: Cross-correlates an `[N, C, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kH, kW]`, and adds `bias`. `padding` adds zeros on both sides.
    example: "[[[1., 2., 3., 4.], [5., 6., 7., 8.]]], [[[[1., 0.], [0., 1.]]]], None, stride=2 -> [[[7., 11.]]]"
    topic: convolutions_and_pooling
    positional: [bias]
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [new_results, any_layout]
  - schema: "conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding=\"valid\", SymInt[2] dilation=1, SymInt groups=1) -> Tensor"
    rust: conv2d_padding
    doc: Cross-correlates an `[N, C, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kH, kW]`, and adds `bias`. `padding` is `Valid` (none) or `Same` (keeps the size, and needs a stride of 1).
    topic: convolutions_and_pooling
    positional: [bias, padding]
    args: {padding: {enum: ConvPadding}}
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [new_results, any_layout]
  - schema: "conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor"
    rust: conv3d
    doc: Cross-correlates an `[N, C, D, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kD, kH, kW]`, and adds `bias`. `padding` adds zeros on both sides.
    topic: convolutions_and_pooling
    positional: [bias]
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [new_results]
  - schema: "conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding=\"valid\", SymInt[3] dilation=1, SymInt groups=1) -> Tensor"
    rust: conv3d_padding
    doc: Cross-correlates an `[N, C, D, H, W]` or unbatched tensor with the filters `weight`, of shape `[C_out, C / groups, kD, kH, kW]`, and adds `bias`. `padding` is `Valid` (none) or `Same` (keeps the size, and needs a stride of 1).
    topic: convolutions_and_pooling
    positional: [bias, padding]
    args: {padding: {enum: ConvPadding}}
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [new_results]
  - schema: "_conv_depthwise2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation) -> Tensor"
    rust: _conv_depthwise2d
    internal: Private to PyTorch.
  - schema: "_conv_depthwise2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, SymInt[2] dilation, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor"
    rust: conv_depthwise3d
    doc: Runs a 3-D convolution in which each input channel has its own filters. It has no CPU kernel; prefer `conv3d` with `groups`.
    internal: One step of a public operator.
  - schema: "conv_depthwise3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor"
    rust: conv_tbc
    doc: Convolves a `[time, batch, in_channels]` tensor over time with `weight` of shape `[kernel, in_channels, out_channels]`, after adding `pad` zeros at both ends.
    topic: convolutions_and_pooling
  - schema: "conv_tbc.out(Tensor self, Tensor weight, Tensor bias, int pad=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)"
    rust: conv_tbc_backward
    internal: A backward kernel.
  - schema: "conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor"
    rust: conv_transpose1d
    doc: Applies a transposed convolution to an `[N, C, L]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, k]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    topic: convolutions_and_pooling
    check: mkldnn_bias(input, bias); window_steps(stride)
    guard: sealed_base(result)
    facts: [new_results]
  - schema: "conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor"
    rust: conv_transpose2d
    doc: Applies a transposed convolution to an `[N, C, H, W]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, kH, kW]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    topic: convolutions_and_pooling
    check: mkldnn_bias(input, bias); window_steps(stride)
    guard: sealed_base(result)
    facts: [new_results, any_layout]
  - schema: "conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor"
    rust: conv_transpose3d
    doc: Applies a transposed convolution to an `[N, C, D, H, W]` or unbatched tensor, with `weight` of shape `[C, C_out / groups, kD, kH, kW]`. `padding` trims both sides of the result, and `output_padding` lengthens its far side.
    topic: convolutions_and_pooling
    check: mkldnn_bias(input, bias); window_steps(stride)
    guard: sealed_base(result)
    facts: [new_results]
  - schema: "_convert_indices_from_coo_to_csr(Tensor self, int size, *, bool out_int32=False) -> Tensor"
    rust: _convert_indices_from_coo_to_csr
    internal: Private to PyTorch.
  - schema: "_convert_indices_from_coo_to_csr.out(Tensor self, int size, *, bool out_int32=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_convert_indices_from_csr_to_coo(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False) -> Tensor"
    rust: _convert_indices_from_csr_to_coo
    internal: Private to PyTorch.
  - schema: "_convert_indices_from_csr_to_coo.out(Tensor crow_indices, Tensor col_indices, *, bool out_int32=False, bool transpose=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_convert_weight_to_int4pack(Tensor self, int innerKTiles) -> Tensor"
    rust: _convert_weight_to_int4pack
    internal: Private to PyTorch.
  - schema: "_convert_weight_to_int4pack_for_cpu(Tensor self, int innerKTiles) -> Tensor"
    rust: _convert_weight_to_int4pack_for_cpu
    internal: Private to PyTorch.
  - schema: "_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor"
    rust: _convolution
    check: window_steps(stride); mkldnn_bias(input, bias)
    internal: Private to PyTorch.
  - schema: "_convolution.deprecated(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, int[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled) -> Tensor"
    rust: _convolution_deprecated
    check: window_steps(stride); mkldnn_bias(input, bias)
    internal: Private to PyTorch.
  - schema: "_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor"
    rust: convolution
    doc: Runs a convolution over one to three spatial dimensions, as the rank of `weight` implies, or its transpose if `transposed` is set. `output_padding` matters only for the transpose.
    topic: convolutions_and_pooling
    check: mkldnn_bias(input, bias); window_steps(stride)
    facts: [any_layout]
  - schema: "convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: convolution_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "convolution_backward.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "convolution_backward_overrideable(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)"
    rust: convolution_backward_overrideable
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "convolution_backward_overrideable.out(Tensor grad_output, Tensor input, Tensor weight, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_convolution_double_backward(Tensor? ggI, Tensor? ggW, Tensor? ggb, Tensor gO, Tensor weight, Tensor self, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: _convolution_double_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "_convolution_mode(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, str padding, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: _convolution_mode
    check: window_steps(stride); mkldnn_bias(input, bias)
    internal: Private to PyTorch.
  - schema: "convolution_overrideable(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor"
    rust: convolution_overrideable
    doc: Runs `convolution` on a backend that lives outside libtorch. It fails on the built-in devices.
    internal: One step of a public operator.
  - schema: "convolution_overrideable.out(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor"
    rust: copy
    doc: Copies `src` into a new tensor with the shape, dtype and device of `self`. It is the out-of-place form of `copy_`.
    check: strided(self)
    internal: The functional overload of an in-place operator.
  - schema: "copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)"
    rust: copy_
    doc: Overwrites the tensor with `src`, broadcasting it and converting its dtype and device as needed.
    example: "[0., 0.], [1, 2] -> [1., 2.]"
    topic: copying_and_converting
    guard: transferred(src, self, non_blocking)
  - schema: "copy.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_copy_from(Tensor self, Tensor dst, bool non_blocking=False) -> Tensor"
    rust: _copy_from
    internal: Private to PyTorch.
  - schema: "_copy_from.out(Tensor self, Tensor dst, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_copy_from_and_resize(Tensor self, Tensor dst) -> Tensor"
    rust: _copy_from_and_resize
    internal: Private to PyTorch.
  - schema: "_copy_from_and_resize.out(Tensor self, Tensor dst, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "copy_sparse_to_sparse(Tensor self, Tensor src, bool non_blocking=False) -> Tensor"
    rust: copy_sparse_to_sparse
    doc: Applies `copy_sparse_to_sparse_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)"
    rust: copy_sparse_to_sparse_
    doc: Overwrites a sparse COO tensor with the shape, indices and values of the sparse `src`.
    facts: [reallocates]
    internal: One step of a public operator.
  - schema: "copy_sparse_to_sparse.out(Tensor self, Tensor src, bool non_blocking=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "copysign.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: copysign_scalar
    doc: Gives each element the sign of `other`, keeping its magnitude.
    topic: arithmetic
  - schema: "copysign.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: copysign
    doc: Gives each element the sign of `other`, keeping its magnitude.
    topic: arithmetic
  - schema: "copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "corrcoef(Tensor self) -> Tensor"
    rust: corrcoef
    doc: Computes the matrix of Pearson correlations, with one variable a row and one observation a column.
    topic: statistics
  - schema: "cos(Tensor self) -> Tensor"
    rust: cos
    doc: Takes the cosine of each element, given in radians.
    example: "[0., 1.] -> [1.0000, 0.5403]"
    topic: trigonometry
  - schema: "cos_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cosh(Tensor self) -> Tensor"
    rust: cosh
    doc: Takes the hyperbolic cosine of each element.
    topic: trigonometry
  - schema: "cosh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor"
    rust: cosine_embedding_loss
    doc: Scores the cosine `c` between each row and that of `input2` as `1 - c` where `target` is 1, and as `max(0, c - margin)` where it is -1.
    topic: losses_and_distances
    policy: pair_loss(input1, input2, target)
    check: sparse_product(input1, input2)
  - schema: "cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor"
    rust: cosine_similarity
    doc: Takes the cosine of the angle between the tensor and `x2` along `dim`, which is removed. Norms below `eps` count as `eps`.
    example: "[[1., 0.]], [[1., 1.]] -> [0.7071]"
    topic: losses_and_distances
  - schema: "count_nonzero(Tensor self, int? dim=None) -> Tensor"
    rust: count_nonzero
    doc: Counts the nonzero elements along `dim`, or in the whole tensor by default.
    example: "[0, 5, 7] -> 2"
    topic: reductions
  - schema: "count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor"
    rust: count_nonzero_dim
    doc: Counts the nonzero elements over the dimensions `dim`.
    topic: reductions
  - schema: "count_nonzero.dim_IntList_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "count_nonzero.out(Tensor self, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor"
    rust: cov
    doc: Computes the covariance matrix, with one variable a row and one observation a column. `fweights` are integer repeat counts of the observations, and `aweights` their relative weights.
    topic: statistics
  - schema: "cross(Tensor self, Tensor other, int? dim=None) -> Tensor"
    rust: cross
    doc: Takes the cross product of 3-vectors along `dim`. By default that is the first dimension of size 3, where `linalg_cross` uses the last dimension.
    topic: matrix_products
  - schema: "cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor"
    rust: cross_entropy_loss
    doc: "Measures the cross entropy of raw logits, `[C]` or `[N, C, ..]`, against `target`: int64 class indices without the `C` dimension, or probabilities of the same shape. Indices equal to `ignore_index` do not count, and `weight` scales each class."
    example: "[[2., 0.], [1., 3.]], [0, 1] -> 0.1269"
    topic: losses_and_distances
  - schema: "crow_indices(Tensor(a) self) -> Tensor(a)"
    rust: crow_indices
    doc: "Copies the row offsets of a CSR or BSR tensor: row `i` holds the stored elements from offset `i` up to offset `i + 1`."
    topic: sparse_tensors
    guard: copied(result)
  - schema: "crow_indices_copy(Tensor self) -> Tensor"
    rust: crow_indices_copy
    doc: Copies what `crow_indices` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "crow_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_cslt_compress(Tensor input) -> Tensor"
    rust: _cslt_compress
    internal: Private to PyTorch.
  - schema: "_cslt_sparse_mm(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False, int alg_id=0, int split_k=1, int split_k_mode=-1) -> Tensor"
    rust: _cslt_sparse_mm
    internal: Private to PyTorch.
  - schema: "_cslt_sparse_mm_search(Tensor compressed_A, Tensor dense_B, Tensor? bias=None, Tensor? alpha=None, ScalarType? out_dtype=None, bool transpose_result=False) -> int"
    rust: _cslt_sparse_mm_search
    internal: Private to PyTorch.
  - schema: "_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)"
    rust: _ctc_loss
    check: ctc_targets(log_probs, targets, target_lengths)
    guard: cleared()
    internal: Private to PyTorch.
  - schema: "_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)"
    rust: _ctc_loss_tensor
    check: ctc_targets(log_probs, targets, target_lengths)
    guard: cleared()
    internal: Private to PyTorch.
  - schema: "_ctc_loss.Tensor_out(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor"
    rust: ctc_loss_ints
    doc: Measures the connectionist temporal classification loss of `[T, N, C]` log-probabilities against `targets`, padded to `[N, S]` or concatenated. The mean first divides each loss by its target length, and `zero_infinity` zeroes infinite losses.
    topic: losses_and_distances
    check: ctc_targets(log_probs, targets, target_lengths)
  - schema: "ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor"
    rust: ctc_loss
    doc: Measures the connectionist temporal classification loss of `[T, N, C]` log-probabilities against `targets`, padded to `[N, S]` or concatenated. The mean first divides each loss by its target length, and `zero_infinity` zeroes infinite losses.
    topic: losses_and_distances
    check: ctc_targets(log_probs, targets, target_lengths)
  - schema: "_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor"
    rust: _ctc_loss_backward
    internal: A backward kernel.
  - schema: "_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor"
    rust: _ctc_loss_backward_tensor
    internal: A backward kernel.
  - schema: "_ctc_loss_backward.out(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_affine_grid_generator(Tensor theta, int N, int C, int H, int W) -> Tensor grid"
    rust: cudnn_affine_grid_generator
    internal: A kernel of one backend.
  - schema: "cudnn_affine_grid_generator.out(Tensor theta, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_affine_grid_generator_backward(Tensor grad, int N, int C, int H, int W) -> Tensor grad_theta"
    rust: cudnn_affine_grid_generator_backward
    internal: A backward kernel.
  - schema: "cudnn_affine_grid_generator_backward.out(Tensor grad, int N, int C, int H, int W, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)"
    rust: _cudnn_attention_backward
    internal: A backward kernel.
  - schema: "_cudnn_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)"
    rust: _cudnn_attention_forward
    earlier:
      "2.13": "_cudnn_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)"
    internal: Private to PyTorch.
  - schema: "_cudnn_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, bool is_causal=False, *, float? scale=None, Tensor? seqused_k=None, Tensor? block_table=None) -> Tensor logsumexp"
    rust: _cudnn_attention_forward_no_dropout_inplace
    since: "2.15"
    internal: Private to PyTorch.
  - schema: "cudnn_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: cudnn_batch_norm
    mutates: [running_mean, running_var]
    active_if: training
    internal: A kernel of one backend.
  - schema: "cudnn_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))"
  - schema: "cudnn_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace) -> (Tensor, Tensor, Tensor)"
    rust: cudnn_batch_norm_backward
    internal: A backward kernel.
  - schema: "cudnn_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, Tensor reserveSpace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "cudnn_convolution(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor"
    rust: cudnn_convolution
    internal: A kernel of one backend.
  - schema: "cudnn_convolution.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: cudnn_convolution_add_relu
    internal: A kernel of one backend.
  - schema: "cudnn_convolution_add_relu.out(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: cudnn_convolution_relu
    internal: A kernel of one backend.
  - schema: "cudnn_convolution_relu.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32) -> Tensor"
    rust: cudnn_convolution_transpose
    internal: A kernel of one backend.
  - schema: "cudnn_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, bool allow_tf32, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)"
    rust: _cudnn_ctc_loss
    internal: Private to PyTorch.
  - schema: "_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)"
    rust: _cudnn_ctc_loss_tensor
    internal: Private to PyTorch.
  - schema: "_cudnn_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "cudnn_grid_sampler(Tensor self, Tensor grid) -> Tensor output"
    rust: cudnn_grid_sampler
    internal: A kernel of one backend.
  - schema: "cudnn_grid_sampler.out(Tensor self, Tensor grid, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_grid_sampler_backward(Tensor self, Tensor grid, Tensor grad_output) -> (Tensor grad_self, Tensor grad_grid)"
    rust: cudnn_grid_sampler_backward
    internal: A backward kernel.
  - schema: "cudnn_grid_sampler_backward.out(Tensor self, Tensor grid, Tensor grad_output, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_cudnn_init_dropout_state(float dropout, bool train, int dropout_seed, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: _cudnn_init_dropout_state
    internal: Private to PyTorch.
  - schema: "_cudnn_init_dropout_state.out(float dropout, bool train, int dropout_seed, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cudnn_is_acceptable(Tensor self) -> bool"
    rust: cudnn_is_acceptable
    internal: A kernel of one backend.
  - schema: "_cudnn_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _cudnn_rnn
    internal: Private to PyTorch.
  - schema: "_cudnn_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor? weight_buf, Tensor hx, Tensor? cx, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))"
  - schema: "_cudnn_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])"
    rust: _cudnn_rnn_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "_cudnn_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, SymInt[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()"
  - schema: "_cudnn_rnn_flatten_weight(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional) -> Tensor"
    rust: _cudnn_rnn_flatten_weight
    internal: Private to PyTorch.
  - schema: "_cudnn_rnn_flatten_weight.out(Tensor[] weight_arr, int weight_stride0, SymInt input_size, int mode, SymInt hidden_size, SymInt proj_size, int num_layers, bool batch_first, bool bidirectional, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_cufft_clear_plan_cache(DeviceIndex device_index) -> ()"
    rust: _cufft_clear_plan_cache
    internal: Private to PyTorch.
  - schema: "_cufft_get_plan_cache_max_size(DeviceIndex device_index) -> int"
    rust: _cufft_get_plan_cache_max_size
    internal: Private to PyTorch.
  - schema: "_cufft_get_plan_cache_size(DeviceIndex device_index) -> int"
    rust: _cufft_get_plan_cache_size
    internal: Private to PyTorch.
  - schema: "_cufft_set_plan_cache_max_size(DeviceIndex device_index, int max_size) -> ()"
    rust: _cufft_set_plan_cache_max_size
    internal: Private to PyTorch.
  - schema: "cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)"
    rust: cummax
    doc: Computes the running maximum along `dim` and where each was found, as `(values, indices)`.
    topic: running_sums_and_differences
  - schema: "cummax.dimname(Tensor self, Dimname dim) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cummax.dimname_out(Tensor self, Dimname dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "_cummax_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()"
    rust: _cummax_helper
    facts: [reallocates]
    internal: Private to PyTorch.
  - schema: "cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor"
    rust: cummaxmin_backward
    internal: A backward kernel.
  - schema: "cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)"
    rust: cummin
    doc: Computes the running minimum along `dim` and where each was found, as `(values, indices)`.
    topic: running_sums_and_differences
  - schema: "cummin.dimname(Tensor self, Dimname dim) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cummin.dimname_out(Tensor self, Dimname dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "_cummin_helper(Tensor self, Tensor(a!) values, Tensor(b!) indices, int dim) -> ()"
    rust: _cummin_helper
    facts: [reallocates]
    internal: Private to PyTorch.
  - schema: "cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor"
    rust: cumprod
    doc: Computes running products along `dim`. Integers and bools are multiplied as int64 unless `dtype` is given.
    example: "[1, 2, 3], 0 -> [1, 2, 6]"
    topic: running_sums_and_differences
  - schema: "cumprod.dimname(Tensor self, Dimname dim, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)"
  - schema: "cumprod_.dimname(Tensor(a!) self, Dimname dim, *, ScalarType? dtype=None) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cumprod.dimname_out(Tensor self, Dimname dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor"
    rust: cumprod_backward
    internal: A backward kernel.
  - schema: "cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor"
    rust: cumsum
    doc: Computes running sums along `dim`. Integers and bools are summed as int64 unless `dtype` is given.
    example: "[1, 2, 3], 0 -> [1, 3, 6]"
    topic: running_sums_and_differences
  - schema: "cumsum.dimname(Tensor self, Dimname dim, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)"
  - schema: "cumsum_.dimname(Tensor(a!) self, Dimname dim, *, ScalarType? dtype=None) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cumsum.dimname_out(Tensor self, Dimname dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor"
    rust: cumulative_trapezoid
    doc: Computes the running trapezoid-rule integral along `dim` with the samples `dx` apart. That dimension gets shorter by one.
    topic: running_sums_and_differences
  - schema: "cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor"
    rust: cumulative_trapezoid_x
    doc: Computes the running trapezoid-rule integral along `dim` over the positions `x`. That dimension gets shorter by one.
    topic: running_sums_and_differences
  - schema: "data(Tensor self) -> Tensor"
    rust: data
    doc: Views the tensor's data outside autograd, as `detach` does.
    topic: gradients
    guard: versioned(result, self)
  - schema: "_debug_has_internal_overlap(Tensor self) -> int"
    rust: _debug_has_internal_overlap
    internal: Private to PyTorch.
  - schema: "deg2rad(Tensor self) -> Tensor"
    rust: deg2rad
    doc: Converts each element from degrees to radians.
    topic: trigonometry
  - schema: "deg2rad_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "dense_dim(Tensor self) -> int"
    rust: dense_dim
    doc: Counts the trailing dimensions that a sparse tensor stores densely, which for a strided tensor is all of them.
    topic: sparse_tensors
  - schema: "dequantize.self(Tensor self) -> Tensor"
    rust: dequantize
    doc: Converts a quantized tensor to float32, computing `(q - zero_point) * scale`.
    topic: quantization
    facts: [returns_argument]
  - schema: "dequantize.tensors(Tensor[] tensors) -> Tensor[]"
    rust: dequantize_list
    doc: Converts each of the quantized `tensors` to float32.
    topic: quantization
    facts: [returns_argument]
  - schema: "dequantize.self_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "dequantize.tensors_out(Tensor[] tensors, *, Tensor(a!)[] out) -> ()"
  - schema: "det(Tensor self) -> Tensor"
    rust: det
    doc: Computes the determinant of each square matrix. Same as `linalg_det`.
    topic: linear_algebra
  - schema: "detach(Tensor(a) self) -> Tensor(a)"
    rust: detach
    doc: Views the tensor cut off from the autograd graph. The data is still shared, so writes to either show in both.
    topic: gradients
    facts: [identity, any_layout]
  - schema: "detach_(Tensor(a!) self) -> Tensor(a!)"
    doc: Cuts the tensor itself off from the autograd graph, making it a leaf that needs no gradient. It fails on a view.
    facts: [reshapes]
  - schema: "detach_copy(Tensor self) -> Tensor"
    rust: detach_copy
    doc: Copies the data that `detach` would share.
    topic: copies_of_views
  - schema: "detach_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "diag(Tensor self, int diagonal=0) -> Tensor"
    rust: diag
    doc: Builds a matrix with a 1-D tensor on its diagonal, or copies out the diagonal of a 2-D one. A positive `diagonal` lies above the main one.
    example: "[1, 2] -> [[1, 0], [0, 2]]"
    topic: indexing
  - schema: "diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor"
    rust: diag_embed
    doc: Turns each vector in the last dimension into diagonal `offset` of a square matrix that spans `dim1` and `dim2` of the result.
    topic: indexing
  - schema: "diag_embed.out(Tensor self, int offset=0, int dim1=-2, int dim2=-1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "diagflat(Tensor self, int offset=0) -> Tensor"
    rust: diagflat
    doc: Builds a square matrix with the flattened tensor on diagonal `offset` and zeros elsewhere.
    topic: indexing
  - schema: "diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)"
    rust: diagonal
    doc: Views diagonal `offset` of the matrices in `dim1` and `dim2`, by default the first two dimensions, as a new last dimension. A positive offset lies above the main diagonal.
    example: "[[1., 2.], [3., 4.]] -> [1., 4.]"
    topic: indexing
  - schema: "diagonal.Dimname(Tensor(a) self, *, Dimname outdim, Dimname dim1, Dimname dim2, int offset=0) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor"
    rust: diagonal_backward
    internal: A backward kernel.
  - schema: "diagonal_backward.out(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor"
    rust: diagonal_copy
    doc: Copies what `diagonal` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "diagonal_copy.out(Tensor self, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor"
    rust: diagonal_scatter
    doc: Copies the tensor with `src` in place of diagonal `offset` of `dim1` and `dim2`.
    topic: scattering
  - schema: "diagonal_scatter.out(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor"
    rust: diff
    doc: Subtracts each element from its successor along `dim`, `n` times over, shortening that dimension by `n`. `prepend` and `append` are joined on first.
    example: "[1, 4, 9] -> [3, 5]"
    topic: running_sums_and_differences
  - schema: "diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "digamma(Tensor self) -> Tensor"
    rust: digamma
    doc: Takes the derivative of `lgamma` at each element.
    topic: special_functions
  - schema: "digamma_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "dim(Tensor self) -> int"
    rust: dim
    since: "2.12"
    manual: Read straight from the tensor, on every release.
  - schema: "_dim_arange(Tensor like, int dim) -> Tensor"
    rust: _dim_arange
    internal: Private to PyTorch.
  - schema: "_dimI(Tensor self) -> int"
    rust: _dim_i
    internal: Private to PyTorch.
  - schema: "_dimV(Tensor self) -> int"
    rust: _dim_v
    internal: Private to PyTorch.
  - schema: "_dirichlet_grad(Tensor x, Tensor alpha, Tensor total) -> Tensor"
    rust: _dirichlet_grad
    internal: Private to PyTorch.
  - schema: "_dirichlet_grad.out(Tensor x, Tensor alpha, Tensor total, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "dist(Tensor self, Tensor other, Scalar p=2) -> Tensor"
    rust: dist
    doc: Takes the `p`-norm of `self - other` over all elements.
    topic: reductions
  - schema: "dist.out(Tensor self, Tensor other, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "div.Scalar(Tensor self, Scalar other) -> Tensor"
    skip: The overload with `rounding_mode` does the same when that is left out.
  - schema: "div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor"
    rust: div_scalar
    doc: Divides each element by `other`. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards).
    example: "[1, 2], 4 -> [0.25, 0.5]"
    topic: arithmetic
    args: {rounding_mode: {enum: RoundingMode}}
    check: quotient(self, other, rounding_mode)
  - schema: "div.Tensor(Tensor self, Tensor other) -> Tensor"
    skip: The overload with `rounding_mode` does the same when that is left out.
  - schema: "div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor"
    rust: div
    doc: Divides by `other`, element by element. Integer inputs give floats unless `rounding_mode` is `Trunc` (towards zero) or `Floor` (downwards).
    example: "[7, -7], [2, 2], rounding_mode='floor' -> [3, -4]"
    topic: arithmetic
    args: {rounding_mode: {enum: RoundingMode}}
    check: quotient(self, other, rounding_mode)
  - schema: "div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)"
  - schema: "div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)"
  - schema: "div.Scalar_mode_out(Tensor self, Scalar other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)"
  - schema: "div.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)"
  - schema: "divide.Scalar(Tensor self, Scalar other) -> Tensor"
    skip: The overload with `rounding_mode` does the same when that is left out.
  - schema: "divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor"
    rust: divide_scalar
    doc: Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`.
    topic: arithmetic
    args: {rounding_mode: {enum: RoundingMode}}
    check: quotient(self, other, rounding_mode)
  - schema: "divide.Tensor(Tensor self, Tensor other) -> Tensor"
    skip: The overload with `rounding_mode` does the same when that is left out.
  - schema: "divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor"
    rust: divide
    doc: Divides each element by `other`, rounding if `rounding_mode` is `Trunc` or `Floor`. Same as `div`.
    topic: arithmetic
    args: {rounding_mode: {enum: RoundingMode}}
    check: quotient(self, other, rounding_mode)
  - schema: "divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)"
  - schema: "divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)"
  - schema: "divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)"
  - schema: "dot(Tensor self, Tensor tensor) -> Tensor"
    rust: dot
    doc: Takes the dot product of two 1-D tensors of equal length, conjugating neither.
    example: "[1., 2.], [3., 4.] -> 11."
    topic: matrix_products
  - schema: "dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "dropout(Tensor input, float p, bool train) -> Tensor"
    rust: dropout
    doc: Zeroes each element with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged.
    topic: layers
    guard: cleared(input)
    active_if: train
    facts: [identity, any_layout]
  - schema: "dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)"
    guard: cleared(self)
  - schema: "dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]"
    rust: dsplit_indices
    doc: Cuts the tensor into views before each of `indices` along dimension 2.
    topic: joining_and_splitting
  - schema: "dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]"
    rust: dsplit
    doc: Splits the tensor into `sections` equal views along dimension 2. The size must divide evenly.
    topic: joining_and_splitting
  - schema: "dstack(Tensor[] tensors) -> Tensor"
    rust: dstack
    doc: Joins `tensors` along dimension 2, after reshaping each as `atleast_3d` does.
    topic: joining_and_splitting
  - schema: "dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_dyn_quant_matmul_4bit(Tensor inp, Tensor packed_weights, int block_size, int in_features, int out_features) -> Tensor"
    rust: _dyn_quant_matmul_4bit
    internal: Private to PyTorch.
  - schema: "_dyn_quant_pack_4bit_weight(Tensor weights, Tensor scales_zeros, Tensor? bias, int block_size, int in_features, int out_features) -> Tensor"
    rust: _dyn_quant_pack_4bit_weight
    internal: Private to PyTorch.
  - schema: "_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor out, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt max_seqlen_q, SymInt max_seqlen_k, Tensor logsumexp, float dropout_p, Tensor philox_seed, Tensor philox_offset, int custom_mask_type, bool bias_requires_grad, *, float? scale=None, int? num_splits_key=None, int? window_size=None, bool shared_storage_dqdkdv=False) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: _efficient_attention_backward
    internal: A backward kernel.
  - schema: "_efficient_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? bias, Tensor? cu_seqlens_q, Tensor? cu_seqlens_k, SymInt? max_seqlen_q, SymInt? max_seqlen_k, float dropout_p, int custom_mask_type, bool compute_log_sumexp=False, *, float? scale=None, Tensor? seqlen_k=None, int? window_size=None) -> (Tensor output, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, SymInt max_seqlen_batch_q, SymInt max_seqlen_batch_k)"
    rust: _efficient_attention_forward
    internal: Private to PyTorch.
  - schema: "_efficientzerotensor(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _efficientzerotensor
    internal: Private to PyTorch.
  - schema: "_efficientzerotensor.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor"
    rust: einsum
    doc: Sums products of `tensors` as the subscripts in `equation` say, such as `ij,jk->ik`, with `...` for batch dimensions. They are contracted left to right unless `path` lists pairs of operand positions.
    example: "'ij,j->i', [[[1., 2.], [3., 4.]], [1., 10.]] -> [21., 43.]"
    topic: matrix_products
  - schema: "elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor"
    rust: elu
    doc: Maps positive `x` to `scale * x`, and the rest to `scale * alpha * (exp(input_scale * x) - 1)`.
    topic: activations
    facts: [any_layout]
  - schema: "elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)"
  - schema: "elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor"
    rust: elu_backward
    internal: A backward kernel.
  - schema: "elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor"
    rust: embedding
    doc: Looks up the rows `indices` of the tensor, a `[rows, D]` table, giving the shape of `indices` plus a last dimension `D`. Row `padding_idx` gets no gradient; -1 means no such row.
    example: "[[1., 2.], [3., 4.]], [1, 1, 0] -> [[3., 4.], [3., 4.], [1., 2.]]"
    topic: layers
    guard: own_indices(indices, sparse); sparse_gradient(weight, sparse, result)
  - schema: "embedding.out(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor"
    rust: embedding_backward
    internal: A backward kernel.
  - schema: "_embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: _embedding_bag
    check: bags(weight, indices, offsets, mode, per_sample_weights, include_last_offset)
    guard: packed(indices); packed(offsets); own_indices(indices, sparse); cleared()
    internal: Private to PyTorch.
  - schema: "_embedding_bag.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))"
  - schema: "embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: embedding_bag
    doc: "Reduces the tensor's rows `indices` in bags that start at `offsets`, by `mode`: their sum, mean or maximum. It gives `(output, offset2bag, bag_size, max_indices)`, of which the last three serve the backward pass."
    topic: layers
    args: {mode: {enum: EmbeddingBagMode}}
    check: bags(weight, indices, offsets, mode, per_sample_weights, include_last_offset)
    guard: own_indices(indices, sparse); cleared()
    facts: [new_results]
  - schema: "embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: embedding_bag_padding_idx
    doc: Reduces the tensor's rows `indices` in bags that start at `offsets`, by `mode` (their sum, mean or maximum), skipping row `padding_idx`. It gives `(output, offset2bag, bag_size, max_indices)`, of which the last three serve the backward pass.
    topic: layers
    args: {mode: {enum: EmbeddingBagMode}}
    check: bags(weight, indices, offsets, mode, per_sample_weights, include_last_offset)
    guard: own_indices(indices, sparse); cleared()
    facts: [new_results]
  - schema: "_embedding_bag_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor"
    rust: _embedding_bag_backward
    internal: A backward kernel.
  - schema: "_embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor"
    rust: _embedding_bag_dense_backward
    internal: A backward kernel.
  - schema: "_embedding_bag_dense_backward.out(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_embedding_bag_forward_only(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: _embedding_bag_forward_only
    check: bags(weight, indices, offsets, mode, per_sample_weights, include_last_offset)
    guard: packed(indices); packed(offsets); own_indices(indices, sparse); cleared()
    internal: Private to PyTorch.
  - schema: "_embedding_bag_forward_only.out(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int padding_idx=-1, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))"
  - schema: "_embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor"
    rust: _embedding_bag_per_sample_weights_backward
    internal: A backward kernel.
  - schema: "_embedding_bag_per_sample_weights_backward.out(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_embedding_bag_sparse_backward(Tensor grad, Tensor indices, Tensor offsets, Tensor offset2bag, Tensor bag_size, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor"
    rust: _embedding_bag_sparse_backward
    internal: A backward kernel.
  - schema: "embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor"
    rust: embedding_dense_backward
    internal: A backward kernel.
  - schema: "embedding_dense_backward.out(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "embedding_renorm(Tensor self, Tensor indices, float max_norm, float norm_type) -> Tensor"
    rust: embedding_renorm
    doc: Applies `embedding_renorm_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)"
    rust: embedding_renorm_
    doc: Scales down each row named in `indices` whose `norm_type`-norm exceeds `max_norm` to that norm.
    topic: layers
  - schema: "embedding_renorm.out(Tensor self, Tensor indices, float max_norm, float norm_type, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor"
    rust: embedding_sparse_backward
    internal: A backward kernel.
  - schema: "empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: empty
    doc: Makes a tensor of zeros with shape `size`. The `unsafe` function `uninit` leaves the memory unwritten.
    topic: creation
    guard: zeroed(result)
  - schema: "empty.names(int[] size, *, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "empty.names_out(int[] size, *, Dimname[]? names, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "_empty_affine_quantized(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format) -> Tensor"
    rust: _empty_affine_quantized
    internal: Private to PyTorch.
  - schema: "_empty_affine_quantized.out(SymInt[] size, *, float scale=1, int zero_point=0, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)"
  - schema: "empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: empty_like
    doc: Makes a tensor of zeros with the shape of `self` and, by default, its dtype and device.
    topic: creation
    guard: zeroed(result)
  - schema: "empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_empty_per_channel_affine_quantized(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=contiguous_format) -> Tensor"
    rust: _empty_per_channel_affine_quantized
    internal: Private to PyTorch.
  - schema: "_empty_per_channel_affine_quantized.out(SymInt[] size, *, Tensor scales, Tensor zero_points, int axis, MemoryFormat? memory_format=contiguous_format, Tensor(a!) out) -> Tensor(a!)"
  - schema: "empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: empty_permuted
    doc: Makes a dense tensor of zeros with shape `size` whose dimensions lie in memory in the order `physical_layout`, outermost first.
    topic: creation
    guard: zeroed(result)
  - schema: "empty_permuted.out(SymInt[] size, int[] physical_layout, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: empty_quantized
    doc: Allocates an uninitialized quantized tensor of shape `size` with the quantization parameters of `qtensor`.
    internal: One step of a public operator.
  - schema: "empty_quantized.out(int[] size, Tensor qtensor, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: empty_strided
    doc: Makes a tensor of zeros with the given `size` and `stride`, the latter counted in elements.
    topic: creation
    guard: zeroed(result)
  - schema: "empty_strided.out(SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "eq.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: eq_scalar
    doc: Tests whether each element equals `other`.
    example: "[1, 2], 2 -> [False, True]"
    topic: comparisons
  - schema: "eq.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: eq
    doc: Tests whether each element equals the matching one of `other`, after broadcasting.
    example: "[1, 2], [1, 3] -> [True, False]"
    topic: comparisons
  - schema: "eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "equal(Tensor self, Tensor other) -> bool"
    rust: equal
    doc: Tells whether `other` has the same shape and elements as the tensor. NaN equals nothing, itself included.
    example: "[1, 2], [1, 2] -> True"
    topic: comparisons
  - schema: "erf(Tensor self) -> Tensor"
    rust: erf
    doc: Takes the error function of each element.
    topic: special_functions
  - schema: "erf_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "erfc(Tensor self) -> Tensor"
    rust: erfc
    doc: Takes `1 - erf(x)` of each element, staying accurate for large `x`.
    topic: special_functions
  - schema: "erfc_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "erfinv(Tensor self) -> Tensor"
    rust: erfinv
    doc: Takes the inverse error function of each element. Values outside `[-1, 1]` give NaN.
    topic: special_functions
  - schema: "erfinv_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_euclidean_dist(Tensor x1, Tensor x2) -> Tensor"
    rust: _euclidean_dist
    internal: Private to PyTorch.
  - schema: "_euclidean_dist.out(Tensor x1, Tensor x2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "exp(Tensor self) -> Tensor"
    rust: exp
    doc: Raises e to the power of each element.
    example: "[0., 1.] -> [1.0000, 2.7183]"
    topic: powers_and_logarithms
  - schema: "exp_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "exp2(Tensor self) -> Tensor"
    rust: exp2
    doc: Raises 2 to the power of each element.
    topic: powers_and_logarithms
  - schema: "exp2_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)"
    rust: expand
    doc: Views the tensor broadcast to `size`, where -1 keeps a dimension as it is. Repeated elements share memory, so copy the result before writing to it.
    example: "[[1], [2]], [-1, 3] -> [[1, 1, 1], [2, 2, 2]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "expand_as(Tensor(a) self, Tensor other) -> Tensor(a)"
    rust: expand_as
    doc: Views the tensor broadcast to the shape of `other`. Repeated elements share memory.
    topic: shapes_and_views
  - schema: "expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor"
    rust: expand_copy
    doc: Copies what `expand` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "expand_copy.out(Tensor self, SymInt[] size, *, bool implicit=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "expm1(Tensor self) -> Tensor"
    rust: expm1
    doc: Takes `exp(x) - 1` of each element, staying accurate near zero.
    topic: powers_and_logarithms
  - schema: "expm1_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "exponential(Tensor self, float lambd=1, *, Generator? generator=None) -> Tensor"
    rust: exponential
    doc: Applies `exponential_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)"
    rust: exponential_
    doc: Fills the tensor with exponential draws of rate `lambd`, whose mean is `1 / lambd`.
    topic: random_numbers
  - schema: "exponential.out(Tensor self, float lambd=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: eye
    doc: Makes the `n` by `n` identity matrix.
    example: "2 -> [[1., 0.], [0., 1.]]"
    topic: creation
  - schema: "eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: eye_m
    doc: Makes an `n` by `m` matrix with ones on the main diagonal and zeros elsewhere.
    topic: creation
  - schema: "eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_fake_quantize_learnable_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor"
    rust: _fake_quantize_learnable_per_channel_affine
    internal: Private to PyTorch.
  - schema: "_fake_quantize_learnable_per_channel_affine.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_fake_quantize_learnable_per_channel_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)"
    rust: _fake_quantize_learnable_per_channel_affine_backward
    internal: A backward kernel.
  - schema: "_fake_quantize_learnable_per_tensor_affine(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> Tensor"
    rust: _fake_quantize_learnable_per_tensor_affine
    internal: Private to PyTorch.
  - schema: "_fake_quantize_learnable_per_tensor_affine.out(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_fake_quantize_learnable_per_tensor_affine_backward(Tensor grad, Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max, float grad_factor=1.0) -> (Tensor, Tensor, Tensor)"
    rust: _fake_quantize_learnable_per_tensor_affine_backward
    internal: A backward kernel.
  - schema: "fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor"
    rust: fake_quantize_per_channel_affine
    doc: Quantizes with a `scale` and `zero_point` for each index along `axis`, clamps to `[quant_min, quant_max]` and converts back, staying in floats.
    topic: quantization
  - schema: "fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)"
    rust: fake_quantize_per_channel_affine_cachemask
    doc: Applies `fake_quantize_per_channel_affine`, giving the result and a bool mask of the elements that were not clamped.
    topic: quantization
  - schema: "fake_quantize_per_channel_affine_cachemask.out(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor"
    rust: fake_quantize_per_channel_affine_cachemask_backward
    internal: A backward kernel.
  - schema: "fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor"
    rust: fake_quantize_per_tensor_affine
    doc: Quantizes with `scale` and `zero_point`, clamps to `[quant_min, quant_max]` and converts back, staying in floats. Gradients pass straight through where nothing was clamped.
    topic: quantization
  - schema: "fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor"
    rust: fake_quantize_per_tensor_affine_qparams
    doc: Quantizes with `scale` and `zero_point`, clamps to `[quant_min, quant_max]` and converts back, staying in floats. Gradients pass straight through where nothing was clamped.
    topic: quantization
  - schema: "fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)"
    rust: fake_quantize_per_tensor_affine_cachemask
    doc: Applies `fake_quantize_per_tensor_affine`, giving the result and a bool mask of the elements that were not clamped.
    topic: quantization
  - schema: "fake_quantize_per_tensor_affine_cachemask.out(Tensor self, float scale, int zero_point, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor"
    rust: fake_quantize_per_tensor_affine_cachemask_backward
    internal: A backward kernel.
  - schema: "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max) -> (Tensor output, Tensor mask)"
    rust: _fake_quantize_per_tensor_affine_cachemask_tensor_qparams
    internal: Private to PyTorch.
  - schema: "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out(Tensor self, Tensor scale, Tensor zero_point, Tensor fake_quant_enabled, int quant_min, int quant_max, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "fbgemm_linear_fp16_weight(Tensor input, Tensor packed_weight, Tensor bias) -> Tensor"
    rust: fbgemm_linear_fp16_weight
    internal: A kernel of one backend.
  - schema: "fbgemm_linear_fp16_weight.out(Tensor input, Tensor packed_weight, Tensor bias, Tensor(a!) output) -> Tensor"
    rust: fbgemm_linear_fp16_weight_out
    facts: [reallocates]
    internal: A kernel of one backend.
  - schema: "fbgemm_linear_fp16_weight_fp32_activation(Tensor input, Tensor packed_weight, Tensor? bias) -> Tensor"
    rust: fbgemm_linear_fp16_weight_fp32_activation
    internal: A kernel of one backend.
  - schema: "fbgemm_linear_fp16_weight_fp32_activation.out(Tensor input, Tensor packed_weight, Tensor? bias, Tensor(a!) output) -> Tensor"
    rust: fbgemm_linear_fp16_weight_fp32_activation_out
    facts: [reallocates]
    internal: A kernel of one backend.
  - schema: "fbgemm_linear_int8_weight(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor"
    rust: fbgemm_linear_int8_weight
    internal: A kernel of one backend.
  - schema: "fbgemm_linear_int8_weight_fp32_activation(Tensor input, Tensor weight, Tensor packed, Tensor col_offsets, Scalar weight_scale, Scalar weight_zero_point, Tensor bias) -> Tensor"
    rust: fbgemm_linear_int8_weight_fp32_activation
    internal: A kernel of one backend.
  - schema: "fbgemm_linear_quantize_weight(Tensor input) -> (Tensor, Tensor, float, int)"
    rust: fbgemm_linear_quantize_weight
    internal: A kernel of one backend.
  - schema: "fbgemm_pack_gemm_matrix_fp16(Tensor input) -> Tensor"
    rust: fbgemm_pack_gemm_matrix_fp16
    mutates: [input]
    internal: A kernel of one backend.
  - schema: "fbgemm_pack_quantized_matrix(Tensor input) -> Tensor"
    rust: fbgemm_pack_quantized_matrix
    internal: A kernel of one backend.
  - schema: "fbgemm_pack_quantized_matrix.KN(Tensor input, int K, int N) -> Tensor"
    rust: fbgemm_pack_quantized_matrix_kn
    internal: A kernel of one backend.
  - schema: "feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor"
    rust: feature_alpha_dropout
    doc: Applies `alpha_dropout` to whole channels of an `[N, C, ..]` tensor. If `train` is false, the same tensor comes back unchanged.
    topic: layers
    guard: cleared(input)
    active_if: train
    facts: [identity, any_layout]
  - schema: "feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)"
    guard: cleared(self)
  - schema: "feature_dropout(Tensor input, float p, bool train) -> Tensor"
    rust: feature_dropout
    doc: Zeroes whole channels of an `[N, C, ..]` tensor with probability `p` and scales the rest by `1 / (1 - p)`. If `train` is false, the same tensor comes back unchanged.
    topic: layers
    guard: cleared(input)
    active_if: train
    facts: [identity, any_layout]
  - schema: "feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)"
    guard: cleared(self)
  - schema: "_fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor"
    rust: _fft_c2c
    check: fft_dims(self, dim)
    internal: Private to PyTorch.
  - schema: "_fft_c2c.out(Tensor self, SymInt[] dim, int normalization, bool forward, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor"
    rust: _fft_c2r
    check: fft_half(self, dim, last_dim_size)
    internal: Private to PyTorch.
  - schema: "_fft_c2r.out(Tensor self, int[] dim, int normalization, SymInt last_dim_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor"
    rust: fft_fft
    doc: Takes the discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `Backward` (the default, unscaled), `Forward` (`1 / n`) or `Ortho` (`1 / sqrt(n)`).
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor"
    rust: fft_fft2
    doc: Takes the discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: fft_fftfreq
    doc: "Lists the frequency of each bin of `fft_fft` for `n` samples taken `d` apart: zero, the positive ones, then the negative ones."
    topic: fourier_transforms
  - schema: "fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor"
    rust: fft_fftn
    doc: Takes the discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor"
    rust: fft_fftshift
    doc: Rolls a spectrum so that frequency zero sits in the middle of the dimensions `dim`, by default all of them, batch ones included.
    topic: fourier_transforms
  - schema: "fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor"
    rust: fft_hfft
    doc: Takes the Fourier transform along `dim` of a Hermitian signal given by its first half, giving `n` real values, by default `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor"
    rust: fft_hfft2
    doc: Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor"
    rust: fft_hfftn
    doc: Takes the Fourier transform of a Hermitian signal, halved in the last of the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor"
    rust: fft_ifft
    doc: Takes the inverse discrete Fourier transform along `dim`, first cutting or zero-padding to length `n`. `norm` is `Backward` (the default, `1 / n`), `Forward` (unscaled) or `Ortho` (`1 / sqrt(n)`).
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor"
    rust: fft_ifft2
    doc: Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last two, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor"
    rust: fft_ifftn
    doc: Takes the inverse discrete Fourier transform over the dimensions `dim`, by default the last ones that `s` covers, or all, first cutting or zero-padding to the sizes `s`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor"
    rust: fft_ifftshift
    doc: Undoes `fft_fftshift` over the dimensions `dim`, by default all, moving frequency zero back to the front.
    topic: fourier_transforms
  - schema: "fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor"
    rust: fft_ihfft
    doc: Inverts `fft_hfft` along `dim`, turning `n` real values into the first `n / 2 + 1` of a Hermitian signal. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor"
    rust: fft_ihfft2
    doc: Inverts `fft_hfft2` for real input over the dimensions `dim`, by default the last two, keeping `size / 2 + 1` entries of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor"
    rust: fft_ihfftn
    doc: Inverts `fft_hfftn` for real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping `size / 2 + 1` entries of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor"
    rust: fft_irfft
    doc: Inverts `fft_rfft` along `dim`, giving `n` real samples; `n` defaults to `2 * (size - 1)`, so pass it to get an odd length back. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor"
    rust: fft_irfft2
    doc: Inverts `fft_rfft2` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor"
    rust: fft_irfftn
    doc: Inverts `fft_rfftn` over the dimensions `dim`, giving real output of sizes `s`; without `s`, the final one is `2 * (size - 1)`. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor"
    rust: _fft_r2c
    check: fft_dims(self, dim)
    internal: Private to PyTorch.
  - schema: "_fft_r2c.out(Tensor self, int[] dim, int normalization, bool onesided, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor"
    rust: fft_rfft
    doc: Takes the Fourier transform of `n` real samples along `dim`, keeping the `n / 2 + 1` non-negative frequencies. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor"
    rust: fft_rfft2
    doc: Takes the Fourier transform of real input over the dimensions `dim`, by default the last two, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: fft_rfftfreq
    doc: Lists the `n / 2 + 1` frequencies of the bins of `fft_rfft` for `n` samples taken `d` apart.
    topic: fourier_transforms
  - schema: "fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor"
    rust: fft_rfftn
    doc: Takes the Fourier transform of real input over the dimensions `dim`, by default the last ones that `s` covers, or all, keeping only the `size / 2 + 1` non-negative frequencies of the final one. `norm` is `Backward` (the default), `Forward` or `Ortho`, as for `fft_fft`.
    topic: fourier_transforms
    args: {norm: {enum: FftNorm}}
  - schema: "fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fill.Scalar(Tensor self, Scalar value) -> Tensor"
    rust: fill
    doc: Sets every element to `value`.
    example: "[1., 2.], 7 -> [7., 7.]"
    topic: copying_and_converting
  - schema: "fill.Tensor(Tensor self, Tensor value) -> Tensor"
    rust: fill_tensor
    doc: Sets every element to `value`, which must be zero-dimensional.
    topic: copying_and_converting
    guard: cleared()
  - schema: "fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)"
    doc: Sets every element to `value`.
  - schema: "fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)"
    doc: Sets every element to `value`, which must be zero-dimensional.
  - schema: "fill.Scalar_out(Tensor self, Scalar value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fill.Tensor_out(Tensor self, Tensor value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)"
    rust: fill_diagonal_
    doc: Sets the main diagonal to `fill_value`; beyond two dimensions, all sizes must be equal. With `wrap`, the diagonal of a tall matrix starts over after skipping one row.
    topic: copying_and_converting
  - schema: "_fill_mem_eff_dropout_mask_(Tensor(a!) self, float dropout_p, int seed, int offset) -> Tensor(a!)"
    rust: _fill_mem_eff_dropout_mask_
    internal: Private to PyTorch.
  - schema: "fix(Tensor self) -> Tensor"
    rust: fix
    doc: Rounds each element towards zero. Same as `trunc`.
    topic: rounding_and_clamping
  - schema: "fix_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? grad_logsumexp=None) -> (Tensor, Tensor, Tensor)"
    rust: _flash_attention_backward
    earlier:
      "2.15": "_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor rng_state, Tensor unused, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None) -> (Tensor, Tensor, Tensor)"
    internal: A backward kernel.
  - schema: "_flash_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)"
    rust: _flash_attention_forward
    earlier:
      "2.11": "_flash_attention_forward(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)"
    internal: Private to PyTorch.
  - schema: "_flash_attention_forward.quantized(Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None) -> (Tensor output, Tensor softmax_logsumexp, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)"
    rust: _flash_attention_forward_quantized
    internal: Private to PyTorch.
  - schema: "_flash_attention_forward_no_dropout_inplace(Tensor(a!) out, Tensor query, Tensor key, Tensor value, Tensor? cum_seq_q, Tensor? cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, bool return_debug_mask, *, float? scale=None, SymInt? window_size_left=None, SymInt? window_size_right=None, Tensor? seqused_k=None, Tensor? alibi_slopes=None, Tensor? block_table=None, int? num_splits=None) -> Tensor softmax_logsumexp"
    rust: _flash_attention_forward_no_dropout_inplace
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "flatten.DimnameList(Tensor(a) self, Dimname[] dims, Dimname out_dim) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "flatten.named_out_dim(Tensor(a) self, int start_dim, int end_dim, Dimname out_dim) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)"
    rust: flatten
    doc: Merges the dimensions from `start_dim` to `end_dim` inclusive into one. The result may be the same tensor, a view or a copy.
    example: "[[1, 2, 3], [4, 5, 6]], 0, -1 -> [1, 2, 3, 4, 5, 6]"
    topic: shapes_and_views
    positional: [start_dim, end_dim]
    facts: [selects, any_layout]
  - schema: "flatten.using_names(Tensor(a) self, Dimname start_dim, Dimname end_dim, Dimname out_dim) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "flatten_dense_tensors(Tensor[] tensors) -> Tensor"
    rust: flatten_dense_tensors
    doc: Flattens each of `tensors` and joins them into one 1-D tensor. With a single input the result may be a view of it.
    topic: shapes_and_views
  - schema: "flip(Tensor self, int[] dims) -> Tensor"
    rust: flip
    doc: Reverses the order of elements along each of `dims`. The result is a copy, not a view.
    example: "[[1, 2, 3], [4, 5, 6]], [1] -> [[3, 2, 1], [6, 5, 4]]"
    topic: shapes_and_views
  - schema: "flip.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fliplr(Tensor self) -> Tensor"
    rust: fliplr
    doc: Reverses the order of elements along dimension 1, as a copy.
    topic: shapes_and_views
  - schema: "flipud(Tensor self) -> Tensor"
    rust: flipud
    doc: Reverses the order of elements along dimension 0, as a copy.
    topic: shapes_and_views
  - schema: "float_power.Scalar(Scalar self, Tensor exponent) -> Tensor"
    rust: scalar_float_power
    doc: Raises a number to the power of each element of `exponent` in double precision, giving float64 or complex128.
    topic: powers_and_logarithms
  - schema: "float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor"
    rust: float_power_scalar
    doc: Raises each element to the power `exponent` in double precision, giving float64 or complex128.
    topic: powers_and_logarithms
  - schema: "float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor"
    rust: float_power
    doc: Raises each element to the power `exponent` in double precision, giving float64 or complex128.
    topic: powers_and_logarithms
  - schema: "float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)"
  - schema: "float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)"
  - schema: "float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "floor(Tensor self) -> Tensor"
    rust: floor
    doc: Rounds each element down to a whole number, keeping the dtype.
    example: "[-1.5, 1.5] -> [-2., 1.]"
    topic: rounding_and_clamping
  - schema: "floor_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "floor_divide(Tensor self, Tensor other) -> Tensor"
    rust: floor_divide
    doc: Divides each element by `other` and rounds towards negative infinity.
    topic: arithmetic
  - schema: "floor_divide.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: floor_divide_scalar
    doc: Divides each element by `other` and rounds towards negative infinity.
    topic: arithmetic
  - schema: "floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "floor_divide.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fmax(Tensor self, Tensor other) -> Tensor"
    rust: fmax
    doc: Takes the larger of the tensor and `other`, element by element, giving NaN only where both are NaN.
    topic: rounding_and_clamping
  - schema: "fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fmin(Tensor self, Tensor other) -> Tensor"
    rust: fmin
    doc: Takes the smaller of the tensor and `other`, element by element, giving NaN only where both are NaN.
    topic: rounding_and_clamping
  - schema: "fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fmod.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: fmod_scalar
    doc: Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    topic: arithmetic
  - schema: "fmod.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: fmod
    doc: Takes the remainder of dividing each element by `other`. The result has the sign of the dividend, as with Rust's `%`.
    topic: arithmetic
  - schema: "fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_foobar(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True) -> Tensor"
    rust: _foobar
    internal: Private to PyTorch.
  - schema: "_foobar.out(Tensor self, bool arg1=True, bool arg2=True, *, bool arg3=True, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_foreach_abs(Tensor[] self) -> Tensor[]"
    rust: _foreach_abs
    internal: Private to PyTorch.
  - schema: "_foreach_abs_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_abs.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_acos(Tensor[] self) -> Tensor[]"
    rust: _foreach_acos
    internal: Private to PyTorch.
  - schema: "_foreach_acos_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_acos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_add.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]"
    rust: _foreach_add
    internal: Private to PyTorch.
  - schema: "_foreach_add.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_add_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_add.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_add_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_add.Tensor(Tensor[] self, Tensor other, *, Scalar alpha=1) -> Tensor[]"
    rust: _foreach_add_tensor
    internal: Private to PyTorch.
  - schema: "_foreach_add_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()"
  - schema: "_foreach_add_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_add_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_add_.Tensor(Tensor(a!)[] self, Tensor other, *, Scalar alpha=1) -> ()"
  - schema: "_foreach_add.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_add.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_add.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_add.Tensor_out(Tensor[] self, Tensor other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_addcdiv.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]"
    rust: _foreach_addcdiv
    internal: Private to PyTorch.
  - schema: "_foreach_addcdiv.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_addcdiv_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_addcdiv.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]"
    rust: _foreach_addcdiv_tensor
    internal: Private to PyTorch.
  - schema: "_foreach_addcdiv_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()"
  - schema: "_foreach_addcdiv_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()"
  - schema: "_foreach_addcdiv_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()"
  - schema: "_foreach_addcdiv.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_addcdiv.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_addcdiv.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_addcmul.Scalar(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> Tensor[]"
    rust: _foreach_addcmul
    internal: Private to PyTorch.
  - schema: "_foreach_addcmul.ScalarList(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_addcmul_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_addcmul.Tensor(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> Tensor[]"
    rust: _foreach_addcmul_tensor
    internal: Private to PyTorch.
  - schema: "_foreach_addcmul_.Scalar(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1) -> ()"
  - schema: "_foreach_addcmul_.ScalarList(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars) -> ()"
  - schema: "_foreach_addcmul_.Tensor(Tensor(a!)[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars) -> ()"
  - schema: "_foreach_addcmul.ScalarList_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_addcmul.Scalar_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Scalar value=1, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_addcmul.Tensor_out(Tensor[] self, Tensor[] tensor1, Tensor[] tensor2, Tensor scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_asin(Tensor[] self) -> Tensor[]"
    rust: _foreach_asin
    internal: Private to PyTorch.
  - schema: "_foreach_asin_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_asin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_atan(Tensor[] self) -> Tensor[]"
    rust: _foreach_atan
    internal: Private to PyTorch.
  - schema: "_foreach_atan_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_atan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_ceil(Tensor[] self) -> Tensor[]"
    rust: _foreach_ceil
    internal: Private to PyTorch.
  - schema: "_foreach_ceil_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_ceil.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]"
    rust: _foreach_clamp_max
    internal: Private to PyTorch.
  - schema: "_foreach_clamp_max.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_clamp_max_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_clamp_max.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_clamp_max_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_clamp_max_.List(Tensor(a!)[] self, Tensor[] other) -> ()"
  - schema: "_foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_clamp_max.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clamp_max.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clamp_max.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clamp_min.List(Tensor[] self, Tensor[] other) -> Tensor[]"
    rust: _foreach_clamp_min
    internal: Private to PyTorch.
  - schema: "_foreach_clamp_min.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_clamp_min_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_clamp_min.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_clamp_min_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_clamp_min_.List(Tensor(a!)[] self, Tensor[] other) -> ()"
  - schema: "_foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_clamp_min.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clamp_min.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clamp_min.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_clone(Tensor[] self, *, MemoryFormat? memory_format=None) -> Tensor[]"
    rust: _foreach_clone
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_foreach_clone.out(Tensor[] self, *, MemoryFormat? memory_format=None, Tensor(a!)[] out) -> ()"
    since: "2.12"
  - schema: "_foreach_copy(Tensor[] self, Tensor[] src, bool non_blocking=False) -> Tensor[] self_out"
    rust: _foreach_copy
    internal: Private to PyTorch.
  - schema: "_foreach_copy_(Tensor(a!)[] self, Tensor[] src, bool non_blocking=False) -> ()"
  - schema: "_foreach_copy.out(Tensor[] self, Tensor[] src, bool non_blocking=False, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_cos(Tensor[] self) -> Tensor[]"
    rust: _foreach_cos
    internal: Private to PyTorch.
  - schema: "_foreach_cos_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_cos.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_cosh(Tensor[] self) -> Tensor[]"
    rust: _foreach_cosh
    internal: Private to PyTorch.
  - schema: "_foreach_cosh_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_cosh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_div.List(Tensor[] self, Tensor[] other) -> Tensor[]"
    rust: _foreach_div
    internal: Private to PyTorch.
  - schema: "_foreach_div.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_div_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_div.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_div_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_div.Tensor(Tensor[] self, Tensor other) -> Tensor[]"
    rust: _foreach_div_tensor
    internal: Private to PyTorch.
  - schema: "_foreach_div_.List(Tensor(a!)[] self, Tensor[] other) -> ()"
  - schema: "_foreach_div_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_div_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_div_.Tensor(Tensor(a!)[] self, Tensor other) -> ()"
  - schema: "_foreach_div.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_div.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_div.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_div.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_erf(Tensor[] self) -> Tensor[]"
    rust: _foreach_erf
    internal: Private to PyTorch.
  - schema: "_foreach_erf_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_erf.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_erfc(Tensor[] self) -> Tensor[]"
    rust: _foreach_erfc
    internal: Private to PyTorch.
  - schema: "_foreach_erfc_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_erfc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_exp(Tensor[] self) -> Tensor[]"
    rust: _foreach_exp
    internal: Private to PyTorch.
  - schema: "_foreach_exp_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_exp.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_expm1(Tensor[] self) -> Tensor[]"
    rust: _foreach_expm1
    internal: Private to PyTorch.
  - schema: "_foreach_expm1_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_expm1.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_floor(Tensor[] self) -> Tensor[]"
    rust: _foreach_floor
    internal: Private to PyTorch.
  - schema: "_foreach_floor_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_floor.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_frac(Tensor[] self) -> Tensor[]"
    rust: _foreach_frac
    internal: Private to PyTorch.
  - schema: "_foreach_frac_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_frac.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_lerp.List(Tensor[] self, Tensor[] tensors1, Tensor[] weights) -> Tensor[]"
    rust: _foreach_lerp
    internal: Private to PyTorch.
  - schema: "_foreach_lerp.Scalar(Tensor[] self, Tensor[] tensors1, Scalar weight) -> Tensor[]"
    rust: _foreach_lerp_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_lerp.ScalarList(Tensor[] self, Tensor[] tensors1, Scalar[] weight) -> Tensor[]"
    rust: _foreach_lerp_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_lerp_.List(Tensor(a!)[] self, Tensor[] tensors1, Tensor[] weights) -> ()"
  - schema: "_foreach_lerp_.Scalar(Tensor(a!)[] self, Tensor[] tensors1, Scalar weight) -> ()"
  - schema: "_foreach_lerp_.ScalarList(Tensor(a!)[] self, Tensor[] tensors1, Scalar[] weight) -> ()"
  - schema: "_foreach_lerp.List_out(Tensor[] self, Tensor[] tensors1, Tensor[] weights, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_lerp.ScalarList_out(Tensor[] self, Tensor[] tensors1, Scalar[] weight, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_lerp.Scalar_out(Tensor[] self, Tensor[] tensors1, Scalar weight, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_lgamma(Tensor[] self) -> Tensor[]"
    rust: _foreach_lgamma
    internal: Private to PyTorch.
  - schema: "_foreach_lgamma_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_lgamma.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_log(Tensor[] self) -> Tensor[]"
    rust: _foreach_log
    internal: Private to PyTorch.
  - schema: "_foreach_log_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_log.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_log10(Tensor[] self) -> Tensor[]"
    rust: _foreach_log10
    internal: Private to PyTorch.
  - schema: "_foreach_log10_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_log10.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_log1p(Tensor[] self) -> Tensor[]"
    rust: _foreach_log1p
    internal: Private to PyTorch.
  - schema: "_foreach_log1p_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_log1p.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_log2(Tensor[] self) -> Tensor[]"
    rust: _foreach_log2
    internal: Private to PyTorch.
  - schema: "_foreach_log2_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_log2.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_max(Tensor[] self) -> Tensor[]"
    rust: _foreach_max
    internal: Private to PyTorch.
  - schema: "_foreach_max.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_maximum.List(Tensor[] self, Tensor[] other) -> Tensor[]"
    rust: _foreach_maximum
    internal: Private to PyTorch.
  - schema: "_foreach_maximum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_maximum_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_maximum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_maximum_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_maximum_.List(Tensor(a!)[] self, Tensor[] other) -> ()"
  - schema: "_foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_maximum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_maximum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_maximum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_minimum.List(Tensor[] self, Tensor[] other) -> Tensor[]"
    rust: _foreach_minimum
    internal: Private to PyTorch.
  - schema: "_foreach_minimum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_minimum_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_minimum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_minimum_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_minimum_.List(Tensor(a!)[] self, Tensor[] other) -> ()"
  - schema: "_foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_minimum.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_minimum.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_minimum.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_mm(Tensor[] self, Tensor[] mat2) -> Tensor[]"
    rust: _foreach_mm
    since: "2.13"
    internal: Private to PyTorch.
  - schema: "_foreach_mul.List(Tensor[] self, Tensor[] other) -> Tensor[]"
    rust: _foreach_mul
    internal: Private to PyTorch.
  - schema: "_foreach_mul.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_mul_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_mul.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_mul_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_mul.Tensor(Tensor[] self, Tensor other) -> Tensor[]"
    rust: _foreach_mul_tensor
    internal: Private to PyTorch.
  - schema: "_foreach_mul_.List(Tensor(a!)[] self, Tensor[] other) -> ()"
  - schema: "_foreach_mul_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_mul_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_mul_.Tensor(Tensor(a!)[] self, Tensor other) -> ()"
  - schema: "_foreach_mul.List_out(Tensor[] self, Tensor[] other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_mul.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_mul.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_mul.Tensor_out(Tensor[] self, Tensor other, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_neg(Tensor[] self) -> Tensor[]"
    rust: _foreach_neg
    internal: Private to PyTorch.
  - schema: "_foreach_neg_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_neg.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_norm.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]"
    rust: _foreach_norm
    internal: Private to PyTorch.
  - schema: "_foreach_norm.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_pow.List(Tensor[] self, Tensor[] exponent) -> Tensor[]"
    rust: _foreach_pow
    internal: Private to PyTorch.
  - schema: "_foreach_pow.Scalar(Tensor[] self, Scalar exponent) -> Tensor[]"
    rust: _foreach_pow_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_pow.ScalarAndTensor(Scalar self, Tensor[] exponent) -> Tensor[]"
    rust: _scalar_foreach_pow
    internal: Private to PyTorch.
  - schema: "_foreach_pow.ScalarList(Tensor[] self, Scalar[] exponent) -> Tensor[]"
    rust: _foreach_pow_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_pow_.List(Tensor(a!)[] self, Tensor[] exponent) -> ()"
  - schema: "_foreach_pow_.Scalar(Tensor(a!)[] self, Scalar exponent) -> ()"
  - schema: "_foreach_pow_.ScalarList(Tensor(a!)[] self, Scalar[] exponent) -> ()"
  - schema: "_foreach_pow.List_out(Tensor[] self, Tensor[] exponent, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_pow.ScalarList_out(Tensor[] self, Scalar[] exponent, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_pow.Scalar_out(Tensor[] self, Scalar exponent, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_powsum.Scalar(Tensor[] self, Scalar ord=2, ScalarType? dtype=None) -> Tensor[]"
    rust: _foreach_powsum
    internal: Private to PyTorch.
  - schema: "_foreach_powsum.Scalar_out(Tensor[] self, Scalar ord=2, ScalarType? dtype=None, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_reciprocal(Tensor[] self) -> Tensor[]"
    rust: _foreach_reciprocal
    internal: Private to PyTorch.
  - schema: "_foreach_reciprocal_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_reciprocal.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_round(Tensor[] self) -> Tensor[]"
    rust: _foreach_round
    internal: Private to PyTorch.
  - schema: "_foreach_round_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_round.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_rsqrt(Tensor[] self) -> Tensor[]"
    rust: _foreach_rsqrt
    internal: Private to PyTorch.
  - schema: "_foreach_rsqrt_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_rsqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sigmoid(Tensor[] self) -> Tensor[]"
    rust: _foreach_sigmoid
    internal: Private to PyTorch.
  - schema: "_foreach_sigmoid_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_sigmoid.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sign(Tensor[] self) -> Tensor[]"
    rust: _foreach_sign
    internal: Private to PyTorch.
  - schema: "_foreach_sign_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_sign.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sin(Tensor[] self) -> Tensor[]"
    rust: _foreach_sin
    internal: Private to PyTorch.
  - schema: "_foreach_sin_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_sin.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sinh(Tensor[] self) -> Tensor[]"
    rust: _foreach_sinh
    internal: Private to PyTorch.
  - schema: "_foreach_sinh_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_sinh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sqrt(Tensor[] self) -> Tensor[]"
    rust: _foreach_sqrt
    internal: Private to PyTorch.
  - schema: "_foreach_sqrt_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_sqrt.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sub.List(Tensor[] self, Tensor[] other, *, Scalar alpha=1) -> Tensor[]"
    rust: _foreach_sub
    internal: Private to PyTorch.
  - schema: "_foreach_sub.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]"
    rust: _foreach_sub_scalar
    internal: Private to PyTorch.
  - schema: "_foreach_sub.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]"
    rust: _foreach_sub_scalars
    internal: Private to PyTorch.
  - schema: "_foreach_sub_.List(Tensor(a!)[] self, Tensor[] other, *, Scalar alpha=1) -> ()"
  - schema: "_foreach_sub_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()"
  - schema: "_foreach_sub_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()"
  - schema: "_foreach_sub.List_out(Tensor[] self, Tensor[] other, *, Scalar alpha=1, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sub.ScalarList_out(Tensor[] self, Scalar[] scalars, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_sub.Scalar_out(Tensor[] self, Scalar scalar, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_tan(Tensor[] self) -> Tensor[]"
    rust: _foreach_tan
    internal: Private to PyTorch.
  - schema: "_foreach_tan_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_tan.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_tanh(Tensor[] self) -> Tensor[]"
    rust: _foreach_tanh
    internal: Private to PyTorch.
  - schema: "_foreach_tanh_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_tanh.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_trunc(Tensor[] self) -> Tensor[]"
    rust: _foreach_trunc
    internal: Private to PyTorch.
  - schema: "_foreach_trunc_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_trunc.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "_foreach_zero(Tensor[] self) -> Tensor[] self_out"
    rust: _foreach_zero
    internal: Private to PyTorch.
  - schema: "_foreach_zero_(Tensor(a!)[] self) -> ()"
  - schema: "_foreach_zero.out(Tensor[] self, *, Tensor(a!)[] out) -> ()"
  - schema: "frac(Tensor self) -> Tensor"
    rust: frac
    doc: Takes the fractional part of each element, keeping its sign.
    topic: rounding_and_clamping
  - schema: "frac_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)"
    rust: fractional_max_pool2d
    doc: Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 2]` in `[0, 1)`, places the windows.
    topic: convolutions_and_pooling
  - schema: "fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))"
  - schema: "fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor"
    rust: fractional_max_pool2d_backward
    internal: A backward kernel.
  - schema: "fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)"
    rust: fractional_max_pool3d
    doc: Max-pools down to `output_size` at irregular strides, giving the values and their flat indices. `random_samples`, of shape `[N, C, 3]` in `[0, 1)`, places the windows.
    topic: convolutions_and_pooling
  - schema: "fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))"
  - schema: "fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor"
    rust: fractional_max_pool3d_backward
    internal: A backward kernel.
  - schema: "fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)"
    rust: frexp
    doc: Splits each float into `(mantissa, exponent)` with `x = mantissa * 2^exponent`. Exponents are int32, and nonzero finite mantissas have a magnitude in `[0.5, 1)`.
    topic: powers_and_logarithms
  - schema: "frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)"
  - schema: "frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor"
    rust: frobenius_norm
    doc: Takes the root of the summed squared magnitudes over one or two dimensions `dim`. Prefer `linalg_matrix_norm` or `linalg_vector_norm`.
    topic: reductions
  - schema: "frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: from_file
    doc: Maps `size` elements of the raw file `filename` into memory as a 1-D CPU tensor. Writes reach the file only if `shared` is true.
    topic: creation
    unsafe: The file is mapped into memory, so nothing may shorten or change it while the tensor or a view of it is alive.
  - schema: "from_file.out(str filename, bool? shared=None, int? size=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: full
    doc: Makes a tensor of shape `size` filled with `fill_value`. Unless `dtype` is given, the kind of that value (bool, integer, float or complex) decides the dtype.
    example: "[2], 0.5 -> [0.5, 0.5]"
    topic: creation
  - schema: "full.names(int[] size, Scalar fill_value, *, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "full.names_out(int[] size, Scalar fill_value, *, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: full_like
    doc: Repeats `fill_value` in the shape of the tensor, by default with its dtype and device.
    example: "[1, 2], 7 -> [7, 7]"
    topic: creation
  - schema: "full_like.out(Tensor self, Scalar fill_value, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_functional_assert_async.msg(Tensor self, str assert_msg, Tensor dep_token) -> Tensor"
    rust: _functional_assert_async
    internal: Private to PyTorch.
  - schema: "_functional_assert_scalar(Scalar self, str assert_msg, Tensor dep_token) -> Tensor"
    rust: _functional_assert_scalar
    internal: Private to PyTorch.
  - schema: "_functional_sym_constrain_range(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor"
    rust: _functional_sym_constrain_range
    internal: Private to PyTorch.
  - schema: "_functional_sym_constrain_range_for_size(Scalar size, int? min, int? max, Tensor dep_token) -> Tensor"
    rust: _functional_sym_constrain_range_for_size
    internal: Private to PyTorch.
  - schema: "_fused_adagrad(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out, Tensor[] state_steps_out)"
    rust: _fused_adagrad
    internal: Private to PyTorch.
  - schema: "_fused_adagrad.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] state_sums_out)"
    rust: _fused_adagrad_tensor_lr
    internal: Private to PyTorch.
  - schema: "_fused_adagrad_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_adagrad_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_adagrad.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor(d!)[] state_steps, *, float lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_adagrad.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] state_sums, Tensor[] state_steps, *, Tensor lr, float lr_decay, float weight_decay, float eps, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_adam(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)"
    rust: _fused_adam
    internal: Private to PyTorch.
  - schema: "_fused_adam.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)"
    rust: _fused_adam_tensor_lr
    internal: Private to PyTorch.
  - schema: "_fused_adam_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_adam_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_adam.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_adam.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_adamw(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)"
    rust: _fused_adamw
    internal: Private to PyTorch.
  - schema: "_fused_adamw.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] exp_avgs, Tensor[] exp_avg_sqs, Tensor[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] exp_avgs_out, Tensor[] exp_avg_sqs_out, Tensor[] max_exp_avg_sqs_out)"
    rust: _fused_adamw_tensor_lr
    internal: Private to PyTorch.
  - schema: "_fused_adamw_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_adamw_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_adamw.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, float lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_adamw.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] exp_avgs, Tensor(d!)[] exp_avg_sqs, Tensor(e!)[] max_exp_avg_sqs, Tensor[] state_steps, *, Tensor lr, float beta1, float beta2, float weight_decay, float eps, bool amsgrad, bool maximize, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_dropout(Tensor self, float p, Generator? generator=None) -> (Tensor, Tensor)"
    rust: _fused_dropout
    internal: Private to PyTorch.
  - schema: "_fused_dropout.out(Tensor self, float p, Generator? generator=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor"
    rust: fused_moving_avg_obs_fake_quant
    doc: Moves `running_min` and `running_max` towards the tensor's range if `observer_on` is set. If `fake_quant_on` is set, it then updates `scale` and `zero_point` and fake-quantizes with them.
    topic: quantization
    check: observer(self, running_min, running_max, scale, zero_point, ch_axis, per_row_fake_quant)
    guard: cleared()
    facts: [reallocates]
    unsafe: "`running_min`, `running_max`, `scale` and `zero_point` must be contiguous, and either all empty or all hold one element for each channel (one in all, unless `per_row_fake_quant`)."
  - schema: "_fused_moving_avg_obs_fq_helper(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask)"
    rust: _fused_moving_avg_obs_fq_helper
    check: observer(self, running_min, running_max, scale, zero_point, ch_axis, per_row_fake_quant)
    guard: cleared()
    facts: [reallocates]
    internal: Private to PyTorch.
  - schema: "_fused_moving_avg_obs_fq_helper.out(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False, *, Tensor(e!) out0, Tensor(f!) out1) -> (Tensor(e!), Tensor(f!))"
  - schema: "_fused_moving_avg_obs_fq_helper_functional(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor running_min, Tensor running_max, Tensor scale, Tensor zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> (Tensor output, Tensor mask, Tensor running_min_out, Tensor running_max_out, Tensor scale_out, Tensor zero_point_out)"
    rust: _fused_moving_avg_obs_fq_helper_functional
    check: observer(self, running_min, running_max, scale, zero_point, ch_axis, per_row_fake_quant)
    guard: cleared()
    internal: Private to PyTorch.
  - schema: "_fused_rms_norm(Tensor input, int[] normalized_shape, Tensor? weight, float? eps) -> (Tensor, Tensor)"
    rust: _fused_rms_norm
    internal: Private to PyTorch.
  - schema: "_fused_rms_norm_backward(Tensor grad_out, Tensor input, int[] normalized_shape, Tensor rstd, Tensor? weight, bool[2] output_mask) -> (Tensor, Tensor)"
    rust: _fused_rms_norm_backward
    optional: [0, 1]
    internal: A backward kernel.
  - schema: "_fused_sdp_choice(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> int"
    rust: _fused_sdp_choice
    internal: Private to PyTorch.
  - schema: "_fused_sgd(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)"
    rust: _fused_sgd
    internal: Private to PyTorch.
  - schema: "_fused_sgd.tensor_lr(Tensor[] self, Tensor[] grads, Tensor[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> (Tensor[] self_out, Tensor[] grads_out, Tensor[] momentum_buffer_list_out)"
    rust: _fused_sgd_tensor_lr
    internal: Private to PyTorch.
  - schema: "_fused_sgd_(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_sgd_.tensor_lr(Tensor(a!)[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None) -> ()"
  - schema: "_fused_sgd.out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, float lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fused_sgd.tensor_lr_out(Tensor[] self, Tensor(b!)[] grads, Tensor(c!)[] momentum_buffer_list, *, float weight_decay, float momentum, Tensor lr, float dampening, bool nesterov, bool maximize, bool is_first_step, Tensor? grad_scale=None, Tensor? found_inf=None, Tensor(a!)[] out) -> ()"
  - schema: "_fw_primal(Tensor(a) self, int level) -> Tensor(a)"
    rust: _fw_primal
    internal: Private to PyTorch.
  - schema: "_fw_primal_copy(Tensor self, int level) -> Tensor"
    rust: _fw_primal_copy
    internal: Private to PyTorch.
  - schema: "_fw_primal_copy.out(Tensor self, int level, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor"
    rust: gather
    doc: Picks one element along `dim` for each entry of `index`, whose shape the result takes. For a matrix and `dim` 1, `result[i][j] = self[i][index[i][j]]`.
    example: "[[1, 2, 3], [4, 5, 6]], 1, [[2], [0]] -> [[3], [4]]"
    topic: indexing
    check: not_mkldnn(index)
    guard: sparse_gradient(self, sparse_grad, result)
  - schema: "gather.dimname(Tensor self, Dimname dim, Tensor index, *, bool sparse_grad=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "gather.dimname_out(Tensor self, Dimname dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)"
    check: apart(out, self); gather_index(out, index)
  - schema: "gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor"
    rust: gather_backward
    internal: A backward kernel.
  - schema: "_gather_sparse_backward(Tensor self, int dim, Tensor index, Tensor grad) -> Tensor"
    rust: _gather_sparse_backward
    internal: A backward kernel.
  - schema: "gcd(Tensor self, Tensor other) -> Tensor"
    rust: gcd
    doc: Finds the greatest common divisor with `other`, element by element, for integer tensors.
    topic: arithmetic
  - schema: "gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ge.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: ge_scalar
    doc: Tests whether each element is at least `other`.
    example: "[1, 2, 3], 2 -> [False, True, True]"
    topic: comparisons
  - schema: "ge.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: ge
    doc: Tests whether each element is at least the matching one of `other`, after broadcasting.
    topic: comparisons
  - schema: "ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "gelu(Tensor self, *, str approximate='none') -> Tensor"
    rust: gelu
    doc: Multiplies each element by the standard normal distribution function at it. `approximate` is `None` for the exact form or `Tanh` for the tanh estimate.
    example: "[-1., 0., 2.] -> [-0.1587, 0.0000, 1.9545]"
    topic: activations
    args: {approximate: {enum: GeluApproximation}}
    # Infinity gives NaN in a contiguous tensor, and infinity in any other.
    facts: [exact_layout]
  - schema: "gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)"
  - schema: "gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)"
  - schema: "gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor"
    rust: gelu_backward
    internal: A backward kernel.
  - schema: "gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "geometric(Tensor self, float p, *, Generator? generator=None) -> Tensor"
    rust: geometric
    doc: Applies `geometric_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)"
    rust: geometric_
    doc: Fills the tensor with counts of trials up to and including the first success, each of probability `p`. The counts start at 1.
    topic: random_numbers
  - schema: "geometric.out(Tensor self, float p, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "geqrf(Tensor self) -> (Tensor a, Tensor tau)"
    rust: geqrf
    doc: "Computes a QR factorization in packed form, as `(a, tau)`: `a` holds `R` on and above the diagonal and Householder vectors below it, and `tau` their scales."
    topic: decompositions
  - schema: "geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)"
  - schema: "ger(Tensor self, Tensor vec2) -> Tensor"
    rust: ger
    doc: Takes the outer product with `vec2`. Same as `outer`.
    topic: matrix_products
  - schema: "ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "get_device(Tensor self) -> int"
    rust: get_device
    doc: Gives the index of the tensor's device, or -1 for the CPU.
    topic: properties
    since: "2.12"
  - schema: "glu(Tensor self, int dim=-1) -> Tensor"
    rust: glu
    doc: Splits the tensor along `dim` into halves `a` and `b` and computes `a * sigmoid(b)`. That dimension must have an even size.
    topic: activations
    positional: [dim]
  - schema: "glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor"
    rust: glu_backward
    internal: A backward kernel.
  - schema: "glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor"
    rust: glu_backward_jvp
    internal: A backward kernel.
  - schema: "glu_backward_jvp.out(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor"
    rust: glu_jvp
    doc: Computes the forward-mode derivative of `glu` from its output, which is the receiver, its input `x` and the tangent `dx`.
    internal: One step of a public operator.
  - schema: "glu_jvp.out(Tensor glu, Tensor x, Tensor dx, int dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]"
    rust: gradient_dims
    doc: Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie 1 apart; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]"
    rust: gradient_spacing_dims
    doc: Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie `spacing` apart; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]"
    rust: gradient
    doc: Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie `spacing` apart, by default 1; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]"
    rust: gradient_spacings_dims
    doc: Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie apart by the matching entry of `spacing`; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]"
    rust: gradient_spacings
    doc: Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie apart by one entry of `spacing` for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]"
    rust: gradient_coordinates_dims
    doc: Estimates the derivative by central differences along each of the dimensions `dim`, giving one tensor for each. Samples lie at the coordinates in `spacing`, one vector for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]"
    rust: gradient_coordinates
    doc: Estimates the derivative by central differences along `dim`, or along every dimension if it is absent, giving one tensor for each. Samples lie at the coordinates in `spacing`, one vector for each dimension; `edge_order`, 1 or 2, is the accuracy at the ends.
    topic: running_sums_and_differences
  - schema: "greater.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: greater_scalar
    doc: Tests whether each element is greater than `other`. Same as `gt`.
    topic: comparisons
  - schema: "greater.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: greater
    doc: Tests whether each element is greater than `other`. Same as `gt`.
    topic: comparisons
  - schema: "greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "greater_equal.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: greater_equal_scalar
    doc: Tests whether each element is at least `other`. Same as `ge`.
    topic: comparisons
  - schema: "greater_equal.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: greater_equal
    doc: Tests whether each element is at least `other`. Same as `ge`.
    topic: comparisons
  - schema: "greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor"
    rust: grid_sampler
    doc: Samples a 4-D or 5-D tensor at the points in `grid`, given x first and scaled to `[-1, 1]`. `padding_mode` says what a point outside reads. `GridInterpolation::Bicubic` needs a 4-D tensor.
    topic: padding_and_resampling
    args: {interpolation_mode: {enum: GridInterpolation}, padding_mode: {enum: GridPadding}}
    check: sampling_grid(input, grid, interpolation_mode, padding_mode, align_corners)
    facts: [new_results]
  - schema: "grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor"
    rust: grid_sampler_2d
    doc: Samples `[N, C, H, W]` images at the (x, y) points in `grid`, `[N, H_out, W_out, 2]`, scaled to `[-1, 1]`. `padding_mode` says what a point outside reads.
    topic: padding_and_resampling
    args: {interpolation_mode: {enum: GridInterpolation}, padding_mode: {enum: GridPadding}}
    check: sampling_grid(input, grid, interpolation_mode, padding_mode, align_corners)
  - schema: "grid_sampler_2d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)"
    rust: grid_sampler_2d_backward
    optional: [0]
    internal: A backward kernel.
  - schema: "grid_sampler_2d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_grid_sampler_2d_cpu_fallback(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor"
    rust: _grid_sampler_2d_cpu_fallback
    internal: Private to PyTorch.
  - schema: "_grid_sampler_2d_cpu_fallback.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_grid_sampler_2d_cpu_fallback_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> (Tensor, Tensor)"
    rust: _grid_sampler_2d_cpu_fallback_backward
    internal: A backward kernel.
  - schema: "grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor"
    rust: grid_sampler_3d
    doc: Samples `[N, C, D, H, W]` volumes at the (x, y, z) points in `grid`, `[N, D_out, H_out, W_out, 3]`, scaled to `[-1, 1]`. `padding_mode` says what a point outside reads.
    topic: padding_and_resampling
    args: {interpolation_mode: {enum: GridInterpolation}, padding_mode: {enum: GridPadding}}
  - schema: "grid_sampler_3d.out(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)"
    rust: grid_sampler_3d_backward
    optional: [0]
    internal: A backward kernel.
  - schema: "grid_sampler_3d_backward.out(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor"
    rust: group_norm
    doc: Normalizes each sample of an `[N, C, ..]` tensor within `num_groups` equal groups of channels, then applies the per-channel `weight` and `bias`.
    topic: layers
    positional: [weight, bias]
    facts: [new_results]
  - schema: "_grouped_mm(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None) -> Tensor"
    rust: _grouped_mm
    internal: Private to PyTorch.
  - schema: "_grouped_mm.out(Tensor self, Tensor mat2, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.16"
  - schema: "gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)"
    rust: gru_packed
    doc: Runs a GRU over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    topic: layers
    check: packed_rnn(3, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional)
  - schema: "gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)"
    rust: gru
    doc: Runs a GRU over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    topic: layers
    check: rnn(3, input, hx, params, has_biases, num_layers, bidirectional, batch_first)
  - schema: "gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor"
    rust: gru_cell
    doc: Advances a GRU one step from the state `hx`, giving the next state. The weights stack the reset, update and new gates, in that order.
    topic: layers
    check: rnn_cell(3, hx, w_ih, w_hh)
  - schema: "gt.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: gt_scalar
    doc: Tests whether each element is greater than `other`.
    example: "[1, 2, 3], 2 -> [False, False, True]"
    topic: comparisons
  - schema: "gt.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: gt
    doc: Tests whether each element is greater than the matching one of `other`, after broadcasting.
    example: "[1, 5], [2, 2] -> [False, True]"
    topic: comparisons
  - schema: "gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: hamming_window
    doc: Makes a periodic Hamming window of `window_length` points, as suits `stft`.
    topic: fourier_transforms
  - schema: "hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: hamming_window_periodic
    doc: Makes a Hamming window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    topic: fourier_transforms
  - schema: "hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: hamming_window_periodic_alpha
    doc: Makes a window of `window_length` points shaped `alpha - 0.46 * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    topic: fourier_transforms
  - schema: "hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: hamming_window_periodic_alpha_beta
    doc: Makes a window of `window_length` points shaped `alpha - beta * cos(t)` over one turn of `t`. With `periodic`, the turn's end point is left out.
    topic: fourier_transforms
  - schema: "hamming_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hamming_window.periodic_alpha_beta_out(int window_length, bool periodic, float alpha, float beta, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hamming_window.periodic_alpha_out(int window_length, bool periodic, float alpha, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hamming_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: hann_window
    doc: Makes a periodic Hann window of `window_length` points, as suits `stft`.
    topic: fourier_transforms
  - schema: "hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: hann_window_periodic
    doc: Makes a Hann window of `window_length` points. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    topic: fourier_transforms
  - schema: "hann_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hann_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor"
    rust: hardshrink
    doc: Zeroes each element whose magnitude is at most `lambd`, leaving the rest.
    topic: activations
  - schema: "hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor"
    rust: hardshrink_backward
    internal: A backward kernel.
  - schema: "hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "hardsigmoid(Tensor self) -> Tensor"
    rust: hardsigmoid
    doc: Takes `x / 6 + 1 / 2` of each element, limited to `[0, 1]`.
    topic: activations
    facts: [any_layout]
  - schema: "hardsigmoid_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: hardsigmoid_backward
    internal: A backward kernel.
  - schema: "hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "hardswish(Tensor self) -> Tensor"
    rust: hardswish
    doc: Takes `x * hardsigmoid(x)` of each element.
    topic: activations
    facts: [any_layout]
  - schema: "hardswish_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hardswish_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: hardswish_backward
    internal: A backward kernel.
  - schema: "hardswish_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor"
    rust: hardtanh
    doc: Limits each element to the range from `min_val` to `max_val`.
    topic: activations
    facts: [any_layout]
  - schema: "hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)"
  - schema: "hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor"
    rust: hardtanh_backward
    internal: A backward kernel.
  - schema: "hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_has_compatible_shallow_copy_type(Tensor self, Tensor from) -> bool"
    rust: _has_compatible_shallow_copy_type
    internal: Private to PyTorch.
  - schema: "_has_same_storage_numel(Tensor self, Tensor other) -> bool"
    rust: _has_same_storage_numel
    internal: Private to PyTorch.
  - schema: "hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor"
    rust: hash_tensor
    doc: Hashes the elements over the dimensions `dim`, or over all by default, to uint64. `mode` 0 combines their bits by XOR, so their order has no effect.
    topic: reductions
  - schema: "hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)"
  - schema: "heaviside(Tensor self, Tensor values) -> Tensor"
    rust: heaviside
    doc: Maps negative elements to 0, positive ones to 1, and zeros to the matching element of `values`.
    topic: rounding_and_clamping
  - schema: "heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)"
  - schema: "heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor"
    rust: hinge_embedding_loss
    doc: Scores each element as `x` where `target` is 1, and as `max(0, margin - x)` where it is -1.
    topic: losses_and_distances
    policy: loss(self, target)
  - schema: "histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor"
    rust: histc
    doc: Counts the elements in `bins` equal bins from `min` to `max`, ignoring those outside. If both bounds are 0, the data's own range is used.
    topic: statistics
  - schema: "histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)"
    rust: histogram
    doc: Counts the elements in `bins` equal bins over `range`, by default the data's own, giving the counts and the `bins + 1` edges. With `density` the counts are scaled to integrate to 1.
    topic: statistics
    check: both_or_neither_meta(self, weight)
  - schema: "histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)"
    rust: histogram_edges
    doc: Counts the elements between the increasing edges `bins`, giving the counts and the edges. Only the last bin includes its right edge.
    topic: statistics
    check: both_or_neither_meta(self, bins); both_or_neither_meta(self, weight)
  - schema: "histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)"
  - schema: "histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)"
  - schema: "histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)"
    rust: histogramdd
    doc: Counts points of shape `[.., D]` on a grid with `bins[i]` equal bins along axis `i`, giving the counts and each axis's edges. `range` lists a low and a high bound for each axis in turn.
    topic: statistics
  - schema: "histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)"
    rust: histogramdd_edges
    doc: Counts points of shape `[.., D]` on a grid whose edges along axis `i` are `bins[i]`, giving the counts and the edges.
    topic: statistics
  - schema: "histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)"
    rust: histogramdd_uniform
    doc: Counts points of shape `[.., D]` on a grid with `bins` equal bins along every axis, giving the counts and each axis's edges. `range` lists a low and a high bound for each axis in turn.
    topic: statistics
  - schema: "_histogramdd_bin_edges(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]"
    rust: _histogramdd_bin_edges
    internal: Private to PyTorch.
  - schema: "_histogramdd_bin_edges.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!)[] out) -> ()"
  - schema: "_histogramdd_from_bin_cts(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor"
    rust: _histogramdd_from_bin_cts
    internal: Private to PyTorch.
  - schema: "_histogramdd_from_bin_cts.out(Tensor self, int[] bins, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_histogramdd_from_bin_tensors(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False) -> Tensor"
    rust: _histogramdd_from_bin_tensors
    internal: Private to PyTorch.
  - schema: "_histogramdd_from_bin_tensors.out(Tensor self, Tensor[] bins, *, Tensor? weight=None, bool density=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]"
    rust: hsplit_indices
    doc: Cuts the tensor into views before each of `indices` along dimension 1, or 0 if it is 1-D.
    topic: joining_and_splitting
  - schema: "hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]"
    rust: hsplit
    doc: Splits the tensor into `sections` equal views along dimension 1, or 0 if it is 1-D. The size must divide evenly.
    topic: joining_and_splitting
  - schema: "hspmm(Tensor mat1, Tensor mat2) -> Tensor"
    rust: hspmm
    doc: Multiplies a sparse COO matrix by the dense `mat2`, giving a COO matrix with one sparse and one dense dimension.
    topic: sparse_tensors
  - schema: "hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "hstack(Tensor[] tensors) -> Tensor"
    rust: hstack
    doc: Joins `tensors` along dimension 1, or end to end if they are 1-D.
    topic: joining_and_splitting
  - schema: "hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor"
    rust: huber_loss
    doc: Measures each difference `d` from `target` as `d^2 / 2` where `abs(d) < delta`, and as `delta * (abs(d) - delta / 2)` elsewhere.
    topic: losses_and_distances
    policy: loss(self, target)
  - schema: "huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor"
    rust: huber_loss_backward
    internal: A backward kernel.
  - schema: "huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "hypot(Tensor self, Tensor other) -> Tensor"
    rust: hypot
    doc: Computes `sqrt(self^2 + other^2)` element by element.
    topic: powers_and_logarithms
  - schema: "hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "i0(Tensor self) -> Tensor"
    rust: i0
    doc: Takes the modified Bessel function of the first kind and order 0 of each element.
    topic: special_functions
  - schema: "i0_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "igamma(Tensor self, Tensor other) -> Tensor"
    rust: igamma
    doc: Evaluates the regularized lower incomplete gamma function `P(a, x)`, with `a` from the tensor and `x` from `other`.
    topic: special_functions
  - schema: "igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "igammac(Tensor self, Tensor other) -> Tensor"
    rust: igammac
    doc: Evaluates the regularized upper incomplete gamma function `Q(a, x)`, with `a` from the tensor and `x` from `other`.
    topic: special_functions
  - schema: "igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor"
    rust: im2col
    doc: Copies each sliding `kernel_size` patch of `[N, C, H, W]` images into a column, giving `[N, C * kH * kW, patches]`.
    topic: convolutions_and_pooling
    check: patches(self, kernel_size, dilation, padding, stride)
  - schema: "im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "imag(Tensor(a) self) -> Tensor(a)"
    rust: imag
    doc: Views the imaginary parts of a complex tensor. It fails on a real one.
    topic: complex_numbers
  - schema: "index.Tensor(Tensor self, Tensor?[] indices) -> Tensor"
    rust: index
    doc: Copies out the elements picked by `indices`, which are integer tensors or bool masks for successive dimensions and broadcast together. An absent entry keeps its whole dimension.
    topic: indexing
  - schema: "index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor"
    rust: index_add
    doc: Adds slice `i` of `source`, scaled by `alpha`, at position `index[i]` along `dim`. Repeated positions accumulate.
    example: "[0., 0., 0.], 0, [2, 0, 2], [1., 2., 4.] -> [2., 0., 5.]"
    topic: scattering
    check: not_mkldnn(index); not_mkldnn(source)
  - schema: "index_add.dimname(Tensor self, Dimname dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)"
  - schema: "index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor"
    rust: index_copy
    doc: Writes slice `i` of `source` to position `index[i]` along `dim`. Which slice a repeated position gets is unspecified.
    topic: scattering
    check: not_mkldnn(index); not_mkldnn(source)
  - schema: "index_copy.dimname(Tensor self, Dimname dim, Tensor index, Tensor source) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)"
  - schema: "index_copy_.dimname(Tensor(a!) self, Dimname dim, Tensor index, Tensor source) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_fill.Dimname_Scalar(Tensor self, Dimname dim, Tensor index, Scalar value) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_fill.Dimname_Tensor(Tensor self, Dimname dim, Tensor index, Tensor value) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor"
    rust: index_fill
    doc: Sets the slices at the positions `index` along `dim` to `value`.
    topic: scattering
    check: not_mkldnn(index)
  - schema: "index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor"
    rust: index_fill_tensor
    doc: Sets the slices at the positions `index` along `dim` to the zero-dimensional `value`.
    topic: scattering
    check: not_mkldnn(index)
  - schema: "index_fill_.Dimname_Scalar(Tensor(a!) self, Dimname dim, Tensor index, Scalar value) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_fill_.Dimname_Tensor(Tensor(a!) self, Dimname dim, Tensor index, Tensor value) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)"
  - schema: "index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)"
  - schema: "index_fill.int_Scalar_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_fill.int_Tensor_out(Tensor self, int dim, Tensor index, Tensor value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor"
    rust: index_put
    doc: Writes `values`, broadcast, at the positions that `indices` pick as in `index`. With `accumulate` it adds them; without, which value a repeated position gets is unspecified.
    topic: scattering
    check: quantized_put(self, values)
  - schema: "index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)"
  - schema: "index_put.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_index_put_impl(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor"
    rust: _index_put_impl
    check: quantized_put(self, values)
    internal: Private to PyTorch.
  - schema: "_index_put_impl_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor(a!)"
  - schema: "_index_put_impl.out(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor"
    rust: index_reduce
    doc: "Combines slice `i` of `source` into position `index[i]` along `dim` by `reduce`: `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false."
    topic: scattering
    args: {reduce: {enum: ScatterReduction}}
    check: not_mkldnn(index); not_mkldnn(source)
  - schema: "index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)"
  - schema: "index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)"
  - schema: "index_select(Tensor self, int dim, Tensor index) -> Tensor"
    rust: index_select
    doc: Copies out the slices along `dim` at the positions in the 1-D `index`, which may repeat but not be negative.
    example: "[[1, 2, 3], [4, 5, 6]], 1, [2, 0] -> [[3, 1], [6, 4]]"
    topic: indexing
    check: not_mkldnn(index)
  - schema: "index_select.dimname(Tensor self, Dimname dim, Tensor index) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_select.dimname_out(Tensor self, Dimname dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)"
    check: apart(out, self); apart(out, index); not_self_overlapping(out)
  - schema: "index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor"
    rust: index_select_backward
    internal: A backward kernel.
  - schema: "_indices(Tensor(a) self) -> Tensor(a)"
    rust: _indices
    internal: Private to PyTorch.
  - schema: "indices(Tensor(a) self) -> Tensor(a)"
    rust: indices
    doc: Copies the positions stored in a coalesced sparse COO tensor, with shape `[sparse_dim, nnz]`.
    topic: sparse_tensors
    guard: copied(result)
  - schema: "_indices_copy(Tensor self) -> Tensor"
    rust: _indices_copy
    internal: Private to PyTorch.
  - schema: "_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "indices_copy(Tensor self) -> Tensor"
    rust: indices_copy
    doc: Copies what `indices` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor"
    rust: infinitely_differentiable_gelu_backward
    internal: A backward kernel.
  - schema: "inner(Tensor self, Tensor other) -> Tensor"
    rust: inner
    doc: Sums products over the last dimension of both tensors. The result has the remaining dimensions of `self`, then those of `other`.
    topic: matrix_products
  - schema: "inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor"
    rust: instance_norm
    doc: Normalizes each channel of each sample of an `[N, C, ..]` tensor, then applies `weight` and `bias`. With `use_input_stats` it uses the sample's statistics and updates any running ones in place; otherwise it uses the running ones.
    topic: layers
    check: mkldnn_batch_norm(input, weight, bias, running_mean, running_var); running_variance(input, running_var, use_input_stats, true)
    mutates: [running_mean, running_var]
    active_if: use_input_stats
    facts: [new_results]
  - schema: "_int_mm(Tensor self, Tensor mat2) -> Tensor"
    rust: _int_mm
    internal: Private to PyTorch.
  - schema: "_int_mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "int_repr(Tensor self) -> Tensor"
    rust: int_repr
    doc: Copies the integers stored in a quantized tensor into an ordinary integer tensor.
    topic: quantization
  - schema: "int_repr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "inverse(Tensor self) -> Tensor"
    rust: inverse
    doc: Inverts each square matrix. Same as `linalg_inv`.
    topic: linear_algebra
  - schema: "inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_is_all_true(Tensor self) -> Tensor"
    rust: _is_all_true
    internal: Private to PyTorch.
  - schema: "_is_any_true(Tensor self) -> Tensor"
    rust: _is_any_true
    internal: Private to PyTorch.
  - schema: "is_coalesced(Tensor self) -> bool"
    rust: is_coalesced
    doc: Tells whether a sparse COO tensor is marked as having sorted positions without repeats.
    topic: sparse_tensors
  - schema: "is_complex(Tensor self) -> bool"
    rust: is_complex
    doc: Tells whether the dtype is a complex one.
    topic: properties
  - schema: "is_conj(Tensor self) -> bool"
    rust: is_conj
    doc: Tells whether a conjugation is pending on the tensor, as after `conj`.
    topic: properties
  - schema: "is_contiguous(Tensor self) -> bool"
    rust: is_contiguous
    since: "2.12"
    manual: Read straight from the tensor, on every release.
  - schema: "is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool"
    rust: is_contiguous_in
    since: "2.12"
    manual: Read straight from the tensor, on every release.
  - schema: "is_distributed(Tensor self) -> bool"
    rust: is_distributed
    doc: Gives false for every tensor; it remains for compatibility.
    topic: properties
  - schema: "is_floating_point(Tensor self) -> bool"
    rust: is_floating_point
    doc: Tells whether the dtype is a real floating-point one.
    topic: properties
  - schema: "is_inference(Tensor self) -> bool"
    rust: is_inference
    doc: Tells whether the tensor was made in inference mode, or views one that was.
    topic: properties
  - schema: "is_leaf(Tensor self) -> bool"
    rust: is_leaf
    doc: Tells whether the tensor has no recorded operation behind it, as is true of parameters and of tensors that need no gradient.
    topic: gradients
  - schema: "is_neg(Tensor self) -> bool"
    rust: is_neg
    doc: Tells whether a negation is pending on the tensor, as on the imaginary part of a `conj` view. It says nothing of the elements' signs.
    topic: properties
  - schema: "is_nonzero(Tensor self) -> bool"
    rust: is_nonzero
    doc: Tells whether the tensor's only element is nonzero. It fails for any other number of elements.
    topic: properties
  - schema: "is_pinned(Tensor self, Device? device=None) -> bool"
    rust: is_pinned
    doc: Tells whether the tensor lies in page-locked host memory.
    topic: properties
  - schema: "is_same_size(Tensor self, Tensor other) -> bool"
    rust: is_same_size
    doc: Tells whether `other` has the same shape as the tensor.
    topic: properties
  - schema: "is_set_to(Tensor self, Tensor tensor) -> bool"
    rust: is_set_to
    doc: Tells whether `tensor` has the same storage, offset, shape and strides as `self`.
    topic: properties
  - schema: "is_signed(Tensor self) -> bool"
    rust: is_signed
    doc: Tells whether the dtype can hold negative numbers.
    topic: properties
  - schema: "is_vulkan_available() -> bool"
    rust: is_vulkan_available
    doc: Tells whether this libtorch can run on a Vulkan device.
    topic: properties
  - schema: "_is_zerotensor(Tensor self) -> bool"
    rust: _is_zerotensor
    internal: Private to PyTorch.
  - schema: "isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor"
    rust: isclose
    doc: Tests `abs(self - other) <= atol + rtol * abs(other)` element by element. Two NaNs count as close only with `equal_nan`.
    topic: comparisons
  - schema: "isfinite(Tensor self) -> Tensor"
    rust: isfinite
    doc: Tests whether each element is neither NaN nor infinite.
    example: "[1., inf, nan] -> [True, False, False]"
    topic: comparisons
  - schema: "isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor"
    rust: scalar_isin
    doc: Tests whether `element` occurs in `test_elements`, giving a zero-dimensional bool tensor; `invert` flips the answer.
    topic: comparisons
  - schema: "isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor"
    rust: isin_scalar
    doc: Tests whether each element equals `test_element`; `invert` flips the answers.
    topic: comparisons
  - schema: "isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor"
    rust: isin
    doc: Tests whether each element occurs anywhere in `test_elements`; `invert` flips the answers. `assume_unique` promises that neither side has duplicates.
    topic: comparisons
  - schema: "isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isinf(Tensor self) -> Tensor"
    rust: isinf
    doc: Tests whether each element is an infinity of either sign.
    topic: comparisons
  - schema: "isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isnan(Tensor self) -> Tensor"
    rust: isnan
    doc: Tests whether each element is NaN.
    example: "[1., nan] -> [False, True]"
    topic: comparisons
  - schema: "isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isneginf(Tensor self) -> Tensor"
    rust: isneginf
    doc: Tests whether each element is negative infinity.
    topic: comparisons
  - schema: "isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isposinf(Tensor self) -> Tensor"
    rust: isposinf
    doc: Tests whether each element is positive infinity.
    topic: comparisons
  - schema: "isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "isreal(Tensor self) -> Tensor"
    rust: isreal
    doc: Tests whether each element has an imaginary part of zero.
    topic: comparisons
  - schema: "istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor"
    rust: istft
    doc: Rebuilds a signal from a complex `[.., frequencies, frames]` tensor by overlap-add, given the settings that `stft` used. `length` cuts or zero-pads it to that many samples.
    topic: fourier_transforms
  - schema: "item(Tensor self) -> Scalar"
    rust: item_scalar
    doc: Reads the value of a tensor that has exactly one element, waiting for its device if needed.
    topic: properties
    guard: handed_to_rust(self)
  - schema: "_jagged_to_padded_dense_forward(Tensor values, Tensor[] offsets, SymInt[] max_lengths, float padding_value=0.0) -> Tensor"
    rust: _jagged_to_padded_dense_forward
    internal: Private to PyTorch.
  - schema: "kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: kaiser_window
    doc: Makes a periodic Kaiser window of `window_length` points with a beta of 12, as suits `stft`.
    topic: fourier_transforms
  - schema: "kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: kaiser_window_beta
    doc: Makes a Kaiser window of `window_length` points, narrower for a larger `beta`. It is symmetric unless `periodic` is set.
    topic: fourier_transforms
  - schema: "kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: kaiser_window_periodic
    doc: Makes a Kaiser window of `window_length` points with a beta of 12. It is symmetric unless `periodic` is set, which drops the last point of a window one longer.
    topic: fourier_transforms
  - schema: "kaiser_window.beta_out(int window_length, bool periodic, float beta, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "kaiser_window.out(int window_length, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "kaiser_window.periodic_out(int window_length, bool periodic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor"
    rust: kl_div
    doc: Computes `target * (log(target) - self)` for a tensor of log-probabilities; with `log_target`, `target` is given as logarithms too. The mean is over all elements, so for the true divergence sum and divide by the batch size.
    topic: losses_and_distances
    policy: loss(self, target)
    check: sparse_product(self, target)
  - schema: "kron(Tensor self, Tensor other) -> Tensor"
    rust: kron
    doc: "Takes the Kronecker product: a block for each element, holding `other` scaled by it."
    topic: matrix_products
  - schema: "kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)"
    rust: kthvalue
    doc: Finds the element of rank `k` along `dim` as `(values, indices)`, where rank 1 is the smallest.
    topic: sorting_and_searching
    positional: [dim]
  - schema: "kthvalue.dimname(Tensor self, SymInt k, Dimname dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "kthvalue.dimname_out(Tensor self, SymInt k, Dimname dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    check: apart(values, self)
  - schema: "l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor"
    rust: l1_loss
    doc: Measures the absolute difference from `target`, averaged over all elements by default.
    example: "[1., 2.], [1., 5.] -> 1.5"
    topic: losses_and_distances
    policy: loss(self, target)
  - schema: "layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor"
    rust: layer_norm
    doc: Normalizes to zero mean and unit variance over the trailing dimensions, which must equal `normalized_shape`, then applies `weight` and `bias` of that shape.
    example: "[1., 2., 3.], [3], None, None -> [-1.2247, 0.0000, 1.2247]"
    topic: layers
    positional: [weight, bias]
    facts: [new_results, any_layout]
  - schema: "_lazy_clone(Tensor self) -> Tensor"
    rust: _lazy_clone
    internal: Private to PyTorch.
  - schema: "lcm(Tensor self, Tensor other) -> Tensor"
    rust: lcm
    doc: Finds the least common multiple with `other`, element by element, for integer tensors.
    topic: arithmetic
    check: lcm(self, other)
  - schema: "lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ldexp.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: ldexp
    doc: Multiplies each element by 2 to the power `other`.
    topic: powers_and_logarithms
    guard: cleared()
  - schema: "ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "le.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: le_scalar
    doc: Tests whether each element is at most `other`.
    example: "[1, 2, 3], 2 -> [True, True, False]"
    topic: comparisons
  - schema: "le.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: le
    doc: Tests whether each element is at most the matching one of `other`, after broadcasting.
    topic: comparisons
  - schema: "le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor"
    rust: leaky_relu
    doc: Multiplies each negative element by `negative_slope`, leaving the rest.
    example: "[-1., 0., 2.], negative_slope=0.25 -> [-0.25, 0., 2.]"
    topic: activations
    facts: [any_layout]
  - schema: "leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)"
  - schema: "leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor"
    rust: leaky_relu_backward
    internal: A backward kernel.
  - schema: "leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor"
    rust: lerp_scalar
    doc: Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    topic: arithmetic
  - schema: "lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor"
    rust: lerp
    doc: Interpolates linearly towards `end`, computing `self + weight * (end - self)`.
    example: "[0., 10.], [4., 20.], 0.5 -> [2., 15.]"
    topic: arithmetic
  - schema: "lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)"
  - schema: "lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)"
  - schema: "lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "less.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: less_scalar
    doc: Tests whether each element is less than `other`. Same as `lt`.
    topic: comparisons
  - schema: "less.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: less
    doc: Tests whether each element is less than `other`. Same as `lt`.
    topic: comparisons
  - schema: "less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "less_equal.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: less_equal_scalar
    doc: Tests whether each element is at most `other`. Same as `le`.
    topic: comparisons
  - schema: "less_equal.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: less_equal
    doc: Tests whether each element is at most `other`. Same as `le`.
    topic: comparisons
  - schema: "less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lgamma(Tensor self) -> Tensor"
    rust: lgamma
    doc: Takes `log(abs(gamma(x)))` of each element.
    topic: special_functions
  - schema: "lgamma_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lift(Tensor self) -> Tensor"
    rust: lift
    doc: Marks a constant for graph tracing. Outside tracing it gives back the same tensor.
    facts: [returns_argument]
    internal: For tracing and compilers.
  - schema: "lift.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lift_fresh(Tensor(a) self) -> Tensor(a)"
    rust: lift_fresh
    doc: Marks a constant for graph tracing. Outside tracing it gives back the same tensor.
    internal: For tracing and compilers.
  - schema: "lift_fresh_copy(Tensor self) -> Tensor"
    rust: lift_fresh_copy
    doc: Copies the tensor, marking it as a constant for graph tracing.
    internal: For tracing and compilers.
  - schema: "lift_fresh_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg__powsum(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: linalg_powsum
    doc: "Sums `abs(x)^ord` over the dimensions `dim`, or over all by default: a vector norm without the final root."
    internal: Private to PyTorch.
  - schema: "_linalg_check_errors(Tensor info, str api_name, *, bool is_matrix) -> ()"
    rust: _linalg_check_errors
    internal: Private to PyTorch.
  - schema: "linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor"
    rust: linalg_cholesky
    doc: Factors each Hermitian positive-definite matrix as `L @ L^H`, giving the lower triangular `L`, or `L^H` with `upper`. It fails if a matrix is not positive-definite.
    topic: decompositions
  - schema: "linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)"
    rust: linalg_cholesky_ex
    doc: Factors as `linalg_cholesky` does, giving `(L, info)`. A matrix that is not positive-definite gets a nonzero `info`, and is an error only with `check_errors`.
    topic: decompositions
  - schema: "linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)"
  - schema: "linalg_cond(Tensor self, Scalar? p=None) -> Tensor"
    rust: linalg_cond
    doc: "Computes the condition number of each matrix in the norm `p`: 1, 2, infinity or their negatives. By default it is the largest singular value over the smallest."
    topic: linear_algebra
  - schema: "linalg_cond.p_str(Tensor self, str p) -> Tensor"
    rust: linalg_cond_named
    doc: Computes the condition number of each square matrix in the norm `p`, `Frobenius` or `Nuclear`.
    topic: linear_algebra
    args: {p: {enum: MatrixNorm}}
  - schema: "linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor"
    rust: linalg_cross
    doc: Takes the cross product of 3-vectors along `dim`, broadcasting the other dimensions.
    topic: matrix_products
  - schema: "linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)"
    rust: _linalg_det
    internal: Private to PyTorch.
  - schema: "_linalg_det.result(Tensor A, *, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots)"
  - schema: "linalg_det(Tensor A) -> Tensor"
    rust: linalg_det
    doc: Computes the determinant of each square matrix.
    example: "[[2., 1.], [0., 4.]] -> 8."
    topic: linear_algebra
  - schema: "linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)"
    rust: linalg_diagonal
    doc: Views diagonal `offset` of each matrix. Same as `diagonal`, but on the last two dimensions by default.
    topic: linear_algebra
  - schema: "linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)"
    rust: linalg_eig
    doc: Computes `(eigenvalues, eigenvectors)` of each square matrix, with the vectors as unit columns. Both are complex even for real input, and come in no set order.
    topic: decompositions
    check: eigenvectors(self)
  - schema: "linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)"
  - schema: "_linalg_eigh(Tensor A, str UPLO=\"L\", bool compute_v=True) -> (Tensor eigenvalues, Tensor eigenvectors)"
    rust: _linalg_eigh
    internal: Private to PyTorch.
  - schema: "_linalg_eigh.eigenvalues(Tensor A, str UPLO=\"L\", bool compute_v=True, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)"
  - schema: "linalg_eigh(Tensor self, str UPLO=\"L\") -> (Tensor eigenvalues, Tensor eigenvectors)"
    rust: linalg_eigh
    doc: Computes `(eigenvalues, eigenvectors)` of each symmetric or Hermitian matrix, with real ascending values and the vectors as columns. It reads only the triangle `uplo`, `Lower` or `Upper`.
    topic: decompositions
    args: {UPLO: {enum: Triangle}}
  - schema: "linalg_eigh.eigvals(Tensor self, str UPLO=\"L\", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)"
  - schema: "_linalg_eigvals(Tensor self) -> Tensor"
    rust: _linalg_eigvals
    check: finite(self)
    internal: Private to PyTorch.
  - schema: "linalg_eigvals(Tensor self) -> Tensor"
    rust: linalg_eigvals
    doc: Computes the eigenvalues of each square matrix, always as complex numbers and in no set order.
    topic: decompositions
    check: finite(self); eigenvectors(self)
  - schema: "linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
    check: finite(self)
  - schema: "linalg_eigvalsh(Tensor self, str UPLO=\"L\") -> Tensor"
    rust: linalg_eigvalsh
    doc: Computes the real eigenvalues of each symmetric or Hermitian matrix in ascending order. It reads only the triangle `uplo`, `Lower` or `Upper`.
    topic: decompositions
    args: {UPLO: {enum: Triangle}}
  - schema: "linalg_eigvalsh.out(Tensor self, str UPLO=\"L\", *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_householder_product(Tensor input, Tensor tau) -> Tensor"
    rust: linalg_householder_product
    doc: Builds the leading columns of `Q` from Householder vectors and their scales `tau`, as `geqrf` gives them.
    topic: decompositions
  - schema: "linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_inv(Tensor A) -> Tensor"
    rust: linalg_inv
    doc: Inverts each square matrix, failing if one is singular. To apply an inverse, `linalg_solve` is faster and more accurate.
    example: "[[2., 1.], [0., 4.]] -> [[0.5, -0.125], [0., 0.25]]"
    topic: linear_algebra
  - schema: "linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)"
    rust: linalg_inv_ex
    doc: Inverts each square matrix, giving `(inverse, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`.
    topic: linear_algebra
  - schema: "linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)"
  - schema: "linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)"
    rust: linalg_ldl_factor
    doc: Computes the packed LDL factorization of each symmetric matrix, or Hermitian one with `hermitian`, as `(LD, pivots)`. The matrix need not be definite.
    topic: decompositions
  - schema: "linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)"
  - schema: "linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)"
    rust: linalg_ldl_factor_ex
    doc: Factors as `linalg_ldl_factor` does, giving `(LD, pivots, info)`. A zero on the diagonal of `D` gives a nonzero `info`, and is an error only with `check_errors`.
    topic: decompositions
  - schema: "linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)"
  - schema: "linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor"
    rust: linalg_ldl_solve
    doc: Solves `A @ X = b`, where the tensor and `pivots` come from `linalg_ldl_factor` of `A`.
    topic: linear_algebra
    check: ldl_pivots(pivots)
  - schema: "linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)"
    check: ldl_pivots(pivots)
  - schema: "linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)"
    rust: linalg_lstsq
    doc: Minimizes the norm of `self @ X - b`, giving `(solution, residuals, rank, singular_values)`; the last three may be empty, depending on the driver and shape. `driver` is `gelsy` (the CPU default), `gelsd`, `gelss` or `gels` (the only one on CUDA).
    topic: linear_algebra
    check: lstsq_batch(self, b)
  - schema: "linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)"
    check: lstsq_batch(self, b)
    guard: cleared()
  - schema: "linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)"
    rust: linalg_lu
    doc: Factors each matrix as `P @ L @ U`, giving the permutation, unit lower triangular and upper triangular matrices in that order. Turning `pivot` off needs a GPU and leaves `P` empty.
    topic: decompositions
  - schema: "linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)"
    check: matrix_batch(L); matrix_batch(U)
  - schema: "linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)"
    rust: linalg_lu_factor
    doc: Computes the LU factorization of each matrix as `(LU, pivots)`, for `linalg_lu_solve`. `LU` packs both triangles, and the int32 pivots are row swaps counted from 1.
    topic: decompositions
  - schema: "linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)"
  - schema: "linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)"
    rust: linalg_lu_factor_ex
    doc: Factors as `linalg_lu_factor` does, giving `(LU, pivots, info)`. A zero pivot gives a nonzero `info`, and is an error only with `check_errors`.
    topic: decompositions
  - schema: "linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)"
  - schema: "linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor"
    rust: linalg_lu_solve
    doc: Solves `A @ X = b`, or `X @ A = b` if `left` is false, where the tensor and `pivots` come from `linalg_lu_factor` of `A`. `adjoint` uses `A^H` instead.
    topic: linear_algebra
  - schema: "linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matmul(Tensor self, Tensor other) -> Tensor"
    rust: linalg_matmul
    doc: Multiplies matrices, broadcasting batch dimensions. Same as `matmul`.
    topic: matrix_products
    check: both_or_neither_meta(self, other); sparse_mv(self, other)
  - schema: "linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_mv(self, other, out)
  - schema: "linalg_matrix_exp(Tensor self) -> Tensor"
    rust: linalg_matrix_exp
    doc: Computes the matrix exponential of each square matrix, which is not `exp` of its elements.
    topic: linear_algebra
  - schema: "linalg_matrix_exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: linalg_matrix_norm
    doc: "Takes the norm `ord` of each matrix in the dimensions `dim`: 1 is the largest absolute column sum, infinity the largest absolute row sum and 2 the largest singular value. Their negatives take the smallest instead."
    topic: linear_algebra
  - schema: "linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: linalg_matrix_norm_named
    doc: "Takes the norm `ord` of each matrix in the dimensions `dim`: `Frobenius` or `Nuclear` (the sum of the singular values)."
    topic: linear_algebra
    positional: [ord]
    args: {ord: {enum: MatrixNorm}}
  - schema: "linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_power(Tensor self, int n) -> Tensor"
    rust: linalg_matrix_power
    doc: Raises each square matrix to the power `n`. Zero gives the identity, and a negative power inverts first.
    topic: linear_algebra
  - schema: "linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor"
    rust: linalg_matrix_rank_tol
    doc: Counts the singular values of each matrix that exceed the absolute tolerance `tol`.
    topic: linear_algebra
  - schema: "linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor"
    rust: linalg_matrix_rank
    doc: Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side.
    topic: linear_algebra
  - schema: "linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor"
    rust: linalg_matrix_rank_tensor
    doc: Counts the singular values of each matrix that exceed `max(atol, rtol * largest)`. With neither given, `rtol` is the dtype's epsilon times the longer side.
    topic: linear_algebra
  - schema: "linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor"
    rust: linalg_matrix_rank_tol_tensor
    doc: Counts the singular values of each matrix that exceed the absolute tolerance `tol`.
    topic: linear_algebra
  - schema: "linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_matrix_sqrth(Tensor self) -> Tensor"
    rust: linalg_matrix_sqrth
    doc: Computes the principal square root of each symmetric or Hermitian positive-definite matrix.
    topic: linear_algebra
    since: "2.14"
  - schema: "linalg_matrix_sqrth.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.14"
  - schema: "linalg_multi_dot(Tensor[] tensors) -> Tensor"
    rust: linalg_multi_dot
    doc: Multiplies two or more matrices with the cheapest grouping. The first and last may be vectors.
    topic: matrix_products
  - schema: "linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: linalg_norm
    doc: Takes a vector norm of order `ord` over one dimension `dim`, or a matrix norm over two. Without `dim` the tensor must be 1-D or 2-D, unless `ord` is absent too, which gives the 2-norm of all elements.
    topic: linear_algebra
  - schema: "linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: linalg_norm_named
    doc: Takes the matrix norm `ord`, `Frobenius` or `Nuclear`, over the two dimensions `dim`, or of a 2-D tensor if `dim` is absent.
    topic: linear_algebra
    args: {ord: {enum: MatrixNorm}}
  - schema: "linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor"
    rust: linalg_pinv_rcond
    doc: Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero.
    topic: linear_algebra
  - schema: "linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor"
    rust: linalg_pinv
    doc: Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side.
    topic: linear_algebra
  - schema: "linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor"
    rust: linalg_pinv_tensor
    doc: Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `max(atol, rtol * largest)` as zero. With neither given, `rtol` is the dtype's epsilon times the longer side.
    topic: linear_algebra
  - schema: "linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor"
    rust: linalg_pinv_rcond_tensor
    doc: Computes the Moore-Penrose pseudoinverse of each matrix, treating singular values up to `rcond` times the largest as zero.
    topic: linear_algebra
  - schema: "linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_polar(Tensor A) -> (Tensor U, Tensor H)"
    rust: linalg_polar
    doc: Factors each matrix as `U @ H`, giving `(U, H)`, where `U` has orthonormal columns and `H` is Hermitian positive-semidefinite.
    topic: decompositions
    since: "2.14"
  - schema: "linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)"
    since: "2.14"
  - schema: "linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)"
    rust: linalg_qr
    doc: Factors each `[m, n]` matrix into `(Q, R)`, with orthonormal columns in `Q` and an upper triangular `R`. `mode` is `Reduced` (`Q` has `min(m, n)` columns), `Complete` (`Q` is square) or `R` (`Q` is empty).
    topic: decompositions
    args: {mode: {enum: QrMode}}
  - schema: "linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)"
    check: matrix_batch(R)
  - schema: "_linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)"
    rust: _linalg_slogdet
    internal: Private to PyTorch.
  - schema: "_linalg_slogdet.sign(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots) -> (Tensor(a!) sign, Tensor(b!) logabsdet, Tensor(c!) LU, Tensor(d!) pivots)"
  - schema: "linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)"
    rust: linalg_slogdet
    doc: Computes the sign of each square matrix's determinant and the logarithm of its magnitude, in that order. A singular matrix gives 0 and negative infinity.
    topic: linear_algebra
  - schema: "linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)"
  - schema: "linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor"
    rust: linalg_solve
    doc: Solves `self @ X = b` for each square matrix, or `X @ self = b` if `left` is false. It fails if a matrix is singular.
    example: "[[2., 1.], [0., 4.]], [4., 8.] -> [1., 2.]"
    topic: linear_algebra
  - schema: "linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)"
    rust: _linalg_solve_ex
    internal: Private to PyTorch.
  - schema: "_linalg_solve_ex.result(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info) -> (Tensor(a!) result, Tensor(b!) LU, Tensor(c!) pivots, Tensor(d!) info)"
  - schema: "linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)"
    rust: linalg_solve_ex
    doc: Solves as `linalg_solve` does, giving `(result, info)`. A singular matrix gets a nonzero `info`, and is an error only with `check_errors`.
    topic: linear_algebra
  - schema: "linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)"
  - schema: "linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor"
    rust: linalg_solve_triangular
    doc: Solves `self @ X = b`, or `X @ self = b` if `left` is false, reading only the triangle that `upper` selects. `unitriangular` takes the diagonal to be all ones.
    topic: linear_algebra
  - schema: "linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)"
    rust: _linalg_svd
    internal: Private to PyTorch.
  - schema: "_linalg_svd.U(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)"
  - schema: "linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)"
    rust: linalg_svd
    doc: Factors each matrix as `U @ diag(S) @ Vh`, giving `(U, S, Vh)` with `S` descending; `U` and `Vh` are square unless `full_matrices` is false. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`.
    topic: decompositions
  - schema: "linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)"
  - schema: "linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor"
    rust: linalg_svdvals
    doc: Computes the singular values of each matrix in descending order. `driver`, for CUDA only, is `gesvd`, `gesvdj` or `gesvda`.
    topic: decompositions
  - schema: "linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_tensorinv(Tensor self, int ind=2) -> Tensor"
    rust: linalg_tensorinv
    doc: Inverts the tensor as a square matrix whose rows span its first `ind` dimensions and whose columns span the rest. The result has those two groups of dimensions swapped.
    topic: linear_algebra
  - schema: "linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor"
    rust: linalg_tensorsolve
    doc: Finds the `X` whose contraction with the tensor's trailing dimensions equals `other`. The tensor's dimensions `dims`, if given, are first moved to the end.
    topic: linear_algebra
  - schema: "linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor"
    rust: linalg_vander
    doc: Lists the powers 0 to `n - 1` of each element in a new last dimension. By default `n` is the size of the tensor's last dimension.
    topic: linear_algebra
  - schema: "linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor"
    rust: linalg_vecdot
    doc: Takes dot products with `y` along `dim`, conjugating the tensor and broadcasting the other dimensions.
    topic: matrix_products
    check: sparse_product(x, y)
  - schema: "linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: linalg_vector_norm
    doc: Takes the vector norm of order `ord` over the dimensions `dim`, or over all by default. Order 0 counts nonzeros, and the infinities give the largest and smallest magnitude.
    example: "[3., 4.] -> 5."
    topic: linear_algebra
  - schema: "linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor"
    rust: linear
    doc: Computes `self @ weight^T + bias` over the last dimension, with `weight` of shape `[out_features, in_features]`.
    example: "[[1., 1.]], [[1., 2.], [3., 4.]], [10., 20.] -> [[13., 27.]]"
    topic: layers
    positional: [bias]
    check: both_or_neither_meta(input, weight); sparse_mv(input, weight)
    facts: [new_results, any_layout]
  - schema: "linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_mv(input, weight, out)
  - schema: "linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: linear_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: linspace
    doc: Spaces `steps` values evenly from `start` to `end`, both included.
    example: "0, 1, 5 -> [0., 0.25, 0.5, 0.75, 1.]"
    topic: creation
  - schema: "linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: linspace_tensor_end
    doc: Spaces `steps` values evenly from `start` to the zero-dimensional `end`, both included.
    topic: creation
  - schema: "linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: linspace_tensor_start
    doc: Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included.
    topic: creation
  - schema: "linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: linspace_tensor
    doc: Spaces `steps` values evenly from the value of the zero-dimensional tensor to `end`, both included.
    topic: creation
  - schema: "linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_local_scalar_dense(Tensor self) -> Scalar"
    rust: _local_scalar_dense
    internal: Private to PyTorch.
  - schema: "log(Tensor self) -> Tensor"
    rust: log
    doc: Takes the natural logarithm of each element.
    example: "[1., 10.] -> [0.0000, 2.3026]"
    topic: powers_and_logarithms
  - schema: "log_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log10(Tensor self) -> Tensor"
    rust: log10
    doc: Takes the base-10 logarithm of each element.
    topic: powers_and_logarithms
  - schema: "log10_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log1p(Tensor self) -> Tensor"
    rust: log1p
    doc: Takes `log(1 + x)` of each element, staying accurate near zero.
    example: "[0., 1.] -> [0.0000, 0.6931]"
    topic: powers_and_logarithms
  - schema: "log1p_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log2(Tensor self) -> Tensor"
    rust: log2
    doc: Takes the base-2 logarithm of each element.
    topic: powers_and_logarithms
  - schema: "log2_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log_normal(Tensor self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor"
    rust: log_normal
    doc: Applies `log_normal_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)"
    rust: log_normal_
    doc: Fills the tensor with draws whose logarithm is normal with the given `mean` and `std`. These default to 1 and 2, not 0 and 1.
    topic: random_numbers
  - schema: "log_normal.out(Tensor self, float mean=1, float std=2, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log_sigmoid(Tensor self) -> Tensor"
    rust: log_sigmoid
    doc: Takes `log(sigmoid(x))` of each element, staying accurate for very negative `x`.
    topic: activations
    facts: [new_results, any_layout]
  - schema: "log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor"
    rust: log_sigmoid_backward
    internal: A backward kernel.
  - schema: "log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)"
    rust: log_sigmoid_forward
    internal: One step of a public operator.
  - schema: "log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))"
  - schema: "_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor"
    rust: _log_softmax
    facts: [any_layout]
    internal: Private to PyTorch.
  - schema: "_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "log_softmax.Dimname(Tensor self, Dimname dim, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor"
    rust: log_softmax
    doc: Takes the logarithm of the softmax along `dim`, more stably than the two steps apart. With `dtype`, the tensor is converted first.
    example: "[1., 2.], 0 -> [-1.3133, -0.3133]"
    topic: activations
    facts: [new_results, any_layout]
  - schema: "log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor"
    rust: _log_softmax_backward_data
    internal: A backward kernel.
  - schema: "_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logaddexp(Tensor self, Tensor other) -> Tensor"
    rust: logaddexp
    doc: Computes `log(exp(self) + exp(other))` element by element, without overflow.
    topic: powers_and_logarithms
  - schema: "logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logaddexp2(Tensor self, Tensor other) -> Tensor"
    rust: logaddexp2
    doc: Computes `log2(2^self + 2^other)` element by element, without overflow.
    topic: powers_and_logarithms
  - schema: "logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_logcumsumexp(Tensor self, int dim) -> Tensor"
    rust: _logcumsumexp
    internal: Private to PyTorch.
  - schema: "_logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logcumsumexp(Tensor self, int dim) -> Tensor"
    rust: logcumsumexp
    doc: Computes `log(cumsum(exp(x)))` along `dim`, without overflow.
    topic: running_sums_and_differences
  - schema: "logcumsumexp.dimname(Tensor self, Dimname dim) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "logcumsumexp.dimname_out(Tensor self, Dimname dim, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logdet(Tensor self) -> Tensor"
    rust: logdet
    doc: Computes the logarithm of each square matrix's determinant, which is NaN if that is negative.
    topic: linear_algebra
  - schema: "logical_and(Tensor self, Tensor other) -> Tensor"
    rust: logical_and
    doc: Tests whether both the tensor and `other` are nonzero, element by element.
    example: "[True, True], [True, False] -> [True, False]"
    topic: logic_and_bits
  - schema: "logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logical_not(Tensor self) -> Tensor"
    rust: logical_not
    doc: Tests whether each element is zero or false.
    example: "[True, False] -> [False, True]"
    topic: logic_and_bits
  - schema: "logical_not_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logical_or(Tensor self, Tensor other) -> Tensor"
    rust: logical_or
    doc: Tests whether the tensor or `other` is nonzero, element by element.
    example: "[True, False], [False, False] -> [True, False]"
    topic: logic_and_bits
  - schema: "logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logical_xor(Tensor self, Tensor other) -> Tensor"
    rust: logical_xor
    doc: Tests whether exactly one of the tensor and `other` is nonzero, element by element.
    topic: logic_and_bits
  - schema: "logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logit(Tensor self, float? eps=None) -> Tensor"
    rust: logit
    doc: Takes `log(x / (1 - x))` of each element, the inverse of `sigmoid`. With `eps`, elements are first clamped to `[eps, 1 - eps]`.
    topic: powers_and_logarithms
  - schema: "logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)"
  - schema: "logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor"
    rust: logit_backward
    internal: A backward kernel.
  - schema: "logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: logspace
    doc: Raises `base` to `steps` exponents spaced evenly from `start` to `end`, both included.
    topic: creation
  - schema: "logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: logspace_tensor_end
    doc: Raises `base` to `steps` exponents spaced evenly from `start` to the zero-dimensional `end`, both included.
    topic: creation
  - schema: "logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: logspace_tensor_start
    doc: Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included.
    topic: creation
  - schema: "logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: logspace_tensor
    doc: Raises `base` to `steps` exponents spaced evenly from the value of the zero-dimensional tensor to `end`, both included.
    topic: creation
  - schema: "logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor"
    rust: logsumexp
    doc: Computes `log(sum(exp(x)))` over the dimensions `dim`, without overflow.
    example: "[1., 2.], 0 -> 2.3133"
    topic: reductions
  - schema: "logsumexp.names(Tensor self, Dimname[1] dim, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "logsumexp.names_out(Tensor self, Dimname[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "__lshift__.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: lshift_scalar
    doc: Shifts each element left by `other` bits. Same as `bitwise_left_shift`.
    topic: logic_and_bits
  - schema: "__lshift__.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: lshift
    doc: Shifts each element left by `other` bits. Same as `bitwise_left_shift`.
    topic: logic_and_bits
  - schema: "__ilshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
    doc: Shifts each element left by `other` bits in place. Same as `bitwise_left_shift_`.
  - schema: "__ilshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    doc: Shifts each element left by `other` bits in place. Same as `bitwise_left_shift_`.
  - schema: "__lshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "__lshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)"
    rust: lstm_packed
    doc: Runs an LSTM over packed sequences with `batch_sizes` rows at each step, from the states `hx = [h0, c0]`. It gives `(output, h_n, c_n)`, with the output packed alike.
    topic: layers
    check: packed_rnn(4, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional)
  - schema: "lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)"
    rust: lstm
    doc: Runs an LSTM over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the states `hx = [h0, c0]`, giving `(output, h_n, c_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    topic: layers
    check: rnn(4, input, hx, params, has_biases, num_layers, bidirectional, batch_first)
  - schema: "lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)"
    rust: lstm_cell
    doc: Advances an LSTM one step from the states `hx = [h, c]`, giving the next `(h, c)`. The weights stack the input, forget, cell and output gates, in that order.
    topic: layers
    check: rnn_cell(4, hx, w_ih, w_hh)
  - schema: "_lstm_mps(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _lstm_mps
    internal: Private to PyTorch.
  - schema: "_lstm_mps.out(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!))"
  - schema: "lstm_mps_backward(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor[], Tensor[])"
    rust: lstm_mps_backward
    internal: A backward kernel.
  - schema: "lstm_mps_backward.out(Tensor? grad_y, Tensor? grad_hy, Tensor? grad_cy, Tensor z_state, Tensor cell_state_fwd, Tensor input, Tensor layersOutputs, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first, *, Tensor(a!) out0, Tensor(b!)[] out1, Tensor(c!)[] out2) -> ()"
  - schema: "lt.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: lt_scalar
    doc: Tests whether each element is less than `other`.
    example: "[1, 2, 3], 2 -> [True, False, False]"
    topic: comparisons
  - schema: "lt.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: lt
    doc: Tests whether each element is less than the matching one of `other`, after broadcasting.
    topic: comparisons
  - schema: "lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor"
    rust: lu_solve
    doc: Solves `A @ X = self`, given the packed factorization `lu_data` and `lu_pivots` of `A`. Prefer `linalg_lu_solve`.
    topic: linear_algebra
  - schema: "lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)"
    rust: lu_unpack
    doc: Expands a packed LU factorization and its `lu_pivots` into the matrices `(P, L, U)`. `P` is empty without `unpack_pivots`, and `L` and `U` without `unpack_data`.
    topic: decompositions
    check: lu_unpack(LU_data, unpack_data)
  - schema: "lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)"
    check: matrix_batch(L); matrix_batch(U)
  - schema: "_lu_with_info(Tensor self, bool pivot=True, bool check_errors=True) -> (Tensor LU, Tensor pivots, Tensor info)"
    rust: _lu_with_info
    internal: Private to PyTorch.
  - schema: "_make_dep_token(*, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: _make_dep_token
    internal: Private to PyTorch.
  - schema: "_make_dual(Tensor(a) primal, Tensor tangent, int level) -> Tensor(a)"
    rust: _make_dual
    internal: Private to PyTorch.
  - schema: "_make_dual_copy(Tensor primal, Tensor tangent, int level) -> Tensor"
    rust: _make_dual_copy
    internal: Private to PyTorch.
  - schema: "_make_dual_copy.out(Tensor primal, Tensor tangent, int level, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_make_per_channel_quantized_tensor(Tensor self, Tensor scale, Tensor zero_point, int axis) -> Tensor"
    rust: _make_per_channel_quantized_tensor
    internal: Private to PyTorch.
  - schema: "_make_per_channel_quantized_tensor.out(Tensor self, Tensor scale, Tensor zero_point, int axis, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_make_per_tensor_quantized_tensor(Tensor self, float scale, int zero_point) -> Tensor"
    rust: _make_per_tensor_quantized_tensor
    internal: Private to PyTorch.
  - schema: "_make_per_tensor_quantized_tensor.out(Tensor self, float scale, int zero_point, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor"
    rust: margin_ranking_loss
    doc: Computes `max(0, margin - target * (self - input2))`, where `target` is 1 if `self` should be the larger and -1 otherwise.
    topic: losses_and_distances
    policy: loss(input1, input2, target)
    check: sparse_product(input1, target)
  - schema: "masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor"
    rust: masked_fill
    doc: Sets the elements where the bool `mask`, broadcast, is true to `value`.
    example: "[1., 2., 3.], [True, False, True], 0 -> [0., 2., 0.]"
    topic: scattering
  - schema: "masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor"
    rust: masked_fill_tensor
    doc: Sets the elements where the bool `mask`, broadcast, is true to the zero-dimensional `value`.
    topic: scattering
  - schema: "masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)"
  - schema: "masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)"
  - schema: "masked_fill.Scalar_out(Tensor self, Tensor mask, Scalar value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "masked_fill.Tensor_out(Tensor self, Tensor mask, Tensor value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_masked_scale(Tensor self, Tensor mask, float scale) -> Tensor"
    rust: _masked_scale
    internal: Private to PyTorch.
  - schema: "_masked_scale.out(Tensor self, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor"
    rust: masked_scatter
    doc: Fills the positions where the bool `mask` is true with successive elements of `source`, in row-major order. `source` needs at least that many elements.
    topic: scattering
  - schema: "masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)"
  - schema: "masked_scatter.out(Tensor self, Tensor mask, Tensor source, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor"
    rust: masked_scatter_backward
    internal: A backward kernel.
  - schema: "masked_select(Tensor self, Tensor mask) -> Tensor"
    rust: masked_select
    doc: Copies the elements where the bool `mask`, broadcast, is true into a 1-D tensor, in row-major order.
    example: "[1., 2., 3.], [True, False, True] -> [1., 3.]"
    topic: indexing
  - schema: "masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)"
    check: apart(out, self); apart(out, mask)
  - schema: "masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor"
    rust: masked_select_backward
    internal: A backward kernel.
  - schema: "_masked_softmax(Tensor self, Tensor mask, int? dim=None, int? mask_type=None) -> Tensor"
    rust: _masked_softmax
    internal: Private to PyTorch.
  - schema: "_masked_softmax.out(Tensor self, Tensor mask, int? dim=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_masked_softmax_backward(Tensor grad_output, Tensor output, Tensor mask, int? dim=None) -> Tensor"
    rust: _masked_softmax_backward
    internal: A backward kernel.
  - schema: "_masked_softmax_backward.out(Tensor grad_output, Tensor output, Tensor mask, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "matmul(Tensor self, Tensor other) -> Tensor"
    rust: matmul
    doc: Multiplies the matrices in the last two dimensions, broadcasting the leading ones. A 1-D operand acts as a row on the left or a column on the right, and that added dimension is dropped again.
    example: "[[1., 2.], [3., 4.]], [1., 10.] -> [21., 43.]"
    topic: matrix_products
    check: both_or_neither_meta(self, other); sparse_mv(self, other)
    facts: [new_results, any_layout]
  - schema: "matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_mv(self, other, out)
  - schema: "matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)"
    rust: matmul_backward
    optional: [0, 1]
    internal: A backward kernel.
  - schema: "matmul_backward.out(Tensor grad, Tensor self, Tensor other, bool[2] mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "matrix_exp(Tensor self) -> Tensor"
    rust: matrix_exp
    doc: Computes the matrix exponential of each square matrix. Same as `linalg_matrix_exp`.
    topic: linear_algebra
  - schema: "matrix_exp_backward(Tensor self, Tensor grad) -> Tensor"
    rust: matrix_exp_backward
    internal: A backward kernel.
  - schema: "matrix_H(Tensor(a) self) -> Tensor(a)"
    rust: matrix_h
    doc: Views a 2-D tensor as its conjugate transpose.
    topic: shapes_and_views
  - schema: "matrix_power(Tensor self, int n) -> Tensor"
    rust: matrix_power
    doc: Raises each square matrix to the power `n`. Same as `linalg_matrix_power`.
    topic: linear_algebra
  - schema: "matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "max(Tensor self) -> Tensor"
    rust: max
    doc: Finds the largest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Python's `max(dim)` is `max_dim`, so do not drop that argument when the compiler advises it.
    example: "[[1, 2, 3], [4, 5, 6]] -> 6"
    topic: reductions
  - schema: "max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    rust: max_dim
    doc: Finds the largest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins.
    example: "[[1., 9.], [7., 4.]], 1 -> [9., 7.], [1, 0]"
    topic: reductions
  - schema: "max.names_dim(Tensor self, Dimname dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "max.other(Tensor self, Tensor other) -> Tensor"
    rust: max_other
    doc: Takes the larger of the tensor and `other`, element by element. Same as `maximum`.
    topic: reductions
  - schema: "max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "max.names_dim_max(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: max_pool1d
    doc: Takes the maximum of each `kernel_size` window of an `[N, C, L]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    topic: convolutions_and_pooling
    check: pool_window(self, 1, padding, dilation); quantized_dilation(self, dilation)
    facts: [new_results]
  - schema: "max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)"
    rust: max_pool1d_with_indices
    doc: Pools as `max_pool1d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    topic: convolutions_and_pooling
    check: pool_window(self, 1, padding, dilation)
  - schema: "max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: max_pool2d
    doc: Takes the maximum of each `kernel_size` window of an `[N, C, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    example: "[[[1., 2., 3., 4.], [5., 6., 7., 8.]]], 2 -> [[[6., 8.]]]"
    topic: convolutions_and_pooling
    check: pool_window(self, 2, padding, dilation); mkldnn_pool(self, kernel_size, stride, padding, ceil_mode); quantized_dilation(self, dilation)
    facts: [new_results, selects, any_layout]
  - schema: "max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: max_pool2d_backward
    internal: A backward kernel.
  - schema: "max_pool2d_backward.out(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)"
    rust: max_pool2d_with_indices
    doc: Pools as `max_pool2d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    topic: convolutions_and_pooling
    check: pool_window(self, 2, padding, dilation)
    facts: [selects, any_layout]
  - schema: "max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))"
  - schema: "max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor"
    rust: max_pool2d_with_indices_backward
    check: pool_indices(self, indices)
    internal: A backward kernel.
  - schema: "max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: max_pool3d
    doc: Takes the maximum of each `kernel_size` window of an `[N, C, D, H, W]` or unbatched tensor. An empty `stride` means `kernel_size`, and padding counts as negative infinity.
    topic: convolutions_and_pooling
    check: pool_window(self, 3, padding, dilation); mkldnn_pool(self, kernel_size, stride, padding, ceil_mode); quantized_dilation(self, dilation)
    facts: [new_results]
  - schema: "max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)"
    rust: max_pool3d_with_indices
    doc: Pools as `max_pool3d` does, giving the maxima and their int64 positions in each flattened input channel. An empty `stride` means `kernel_size`.
    topic: convolutions_and_pooling
    check: pool_window(self, 3, padding, dilation)
  - schema: "max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))"
  - schema: "max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor"
    rust: max_pool3d_with_indices_backward
    internal: A backward kernel.
  - schema: "max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor"
    rust: max_unpool2d
    doc: Writes each element at its position in `indices`, as given by max pooling, in planes of `output_size` that are zero elsewhere.
    topic: convolutions_and_pooling
  - schema: "max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor"
    rust: max_unpool3d
    doc: Writes each element at its position in `indices`, as given by max pooling, in volumes of `output_size` that are zero elsewhere.
    topic: convolutions_and_pooling
  - schema: "max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "maximum(Tensor self, Tensor other) -> Tensor"
    rust: maximum
    doc: Takes the larger of the tensor and `other`, element by element. NaN in either gives NaN.
    example: "[1, 5], [2, 2] -> [2, 5]"
    topic: rounding_and_clamping
  - schema: "maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mean(Tensor self, *, ScalarType? dtype=None) -> Tensor"
    rust: mean
    doc: Averages all elements into a zero-dimensional tensor. An integer tensor needs a float `dtype`. Python's `mean(dim)` is `mean_dim`, so do not drop that argument when the compiler advises it.
    example: "[[1., 2.], [3., 4.]] -> 2.5"
    topic: reductions
  - schema: "mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: mean_dim
    doc: Averages over the dimensions `dim`, or over all if it is absent or empty. An integer tensor needs a float `dtype`.
    example: "[[1., 2.], [3., 4.]], 0 -> [2., 3.]"
    topic: reductions
    facts: [any_layout]
  - schema: "mean.names_dim(Tensor self, Dimname[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mean.names_out(Tensor self, Dimname[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "median(Tensor self) -> Tensor"
    rust: median
    doc: Finds the median of all elements, taking the lower middle value of an even count. Any NaN makes the result NaN.
    example: "[4, 1, 3, 2] -> 2"
    topic: statistics
  - schema: "median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    rust: median_dim
    doc: Finds the medians along `dim` as `(values, indices)`, taking the lower middle value of an even count.
    topic: statistics
    check: not_expanded(self, dim)
  - schema: "median.names_dim(Tensor self, Dimname dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    check: not_expanded(self, dim)
  - schema: "median.names_dim_values(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "median.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "meshgrid(Tensor[] tensors) -> Tensor[]"
    rust: meshgrid
    doc: Expands 1-D `tensors` into one coordinate grid each, as views in which input `i` varies along dimension `i`.
    topic: joining_and_splitting
  - schema: "meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]"
    rust: meshgrid_indexing
    doc: Expands 1-D `tensors` into one coordinate grid each, as views. With `indexing` of `Ij`, input `i` varies along dimension `i`; `Xy` swaps the first two dimensions.
    topic: joining_and_splitting
    args: {indexing: {enum: MeshgridIndexing}}
  - schema: "mH(Tensor(a) self) -> Tensor(a)"
    rust: mh
    doc: Views each matrix in the last two dimensions as its conjugate transpose.
    topic: shapes_and_views
  - schema: "min(Tensor self) -> Tensor"
    rust: min
    doc: Finds the smallest of all elements, as a zero-dimensional tensor. Any NaN makes it NaN, and an empty tensor is an error. Python's `min(dim)` is `min_dim`, so do not drop that argument when the compiler advises it.
    example: "[[1, 2, 3], [4, 5, 6]] -> 1"
    topic: reductions
  - schema: "min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    rust: min_dim
    doc: Finds the smallest elements along `dim` and their int64 positions, as `(values, indices)`. The first of equal elements wins.
    example: "[[1., 9.], [7., 4.]], 1 -> [1., 4.], [0, 1]"
    topic: reductions
  - schema: "min.names_dim(Tensor self, Dimname dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "min.other(Tensor self, Tensor other) -> Tensor"
    rust: min_other
    doc: Takes the smaller of the tensor and `other`, element by element. Same as `minimum`.
    topic: reductions
  - schema: "min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "min.names_dim_min(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "minimum(Tensor self, Tensor other) -> Tensor"
    rust: minimum
    doc: Takes the smaller of the tensor and `other`, element by element. NaN in either gives NaN.
    example: "[1, 5], [2, 2] -> [1, 2]"
    topic: rounding_and_clamping
  - schema: "minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "miopen_batch_norm(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon) -> (Tensor, Tensor, Tensor)"
    rust: miopen_batch_norm
    mutates: [running_mean, running_var]
    active_if: training
    internal: A kernel of one backend.
  - schema: "miopen_batch_norm.out(Tensor input, Tensor weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float exponential_average_factor, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "miopen_batch_norm_backward(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon) -> (Tensor, Tensor, Tensor)"
    rust: miopen_batch_norm_backward
    internal: A backward kernel.
  - schema: "miopen_batch_norm_backward.out(Tensor input, Tensor grad_output, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, float epsilon, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "miopen_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor"
    rust: miopen_convolution
    internal: A kernel of one backend.
  - schema: "miopen_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "miopen_convolution_add_relu(Tensor self, Tensor weight, Tensor z, Scalar? alpha, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: miopen_convolution_add_relu
    internal: A kernel of one backend.
  - schema: "miopen_convolution_relu(Tensor self, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: miopen_convolution_relu
    internal: A kernel of one backend.
  - schema: "miopen_convolution_transpose(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor"
    rust: miopen_convolution_transpose
    internal: A kernel of one backend.
  - schema: "miopen_convolution_transpose.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)"
    rust: miopen_ctc_loss
    internal: A kernel of one backend.
  - schema: "miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank, bool deterministic, bool zero_infinity) -> (Tensor, Tensor)"
    rust: miopen_ctc_loss_tensor
    internal: A kernel of one backend.
  - schema: "miopen_ctc_loss.out(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool deterministic, bool zero_infinity, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "miopen_depthwise_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic) -> Tensor"
    rust: miopen_depthwise_convolution
    internal: A kernel of one backend.
  - schema: "miopen_depthwise_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool benchmark, bool deterministic, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "miopen_rnn(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: miopen_rnn
    internal: A kernel of one backend.
  - schema: "miopen_rnn.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor hx, Tensor? cx, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))"
  - schema: "miopen_rnn_backward(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask) -> (Tensor, Tensor, Tensor, Tensor[])"
    rust: miopen_rnn_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "miopen_rnn_backward.out(Tensor input, Tensor[] weight, int weight_stride0, Tensor weight_buf, Tensor hx, Tensor? cx, Tensor output, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, int mode, int hidden_size, int num_layers, bool batch_first, float dropout, bool train, bool bidirectional, int[] batch_sizes, Tensor? dropout_state, Tensor reserve, bool[4] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!)[] out3) -> ()"
  - schema: "mish(Tensor self) -> Tensor"
    rust: mish
    doc: Takes `x * tanh(softplus(x))` of each element.
    topic: activations
    facts: [any_layout]
  - schema: "mish_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mish_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: mish_backward
    internal: A backward kernel.
  - schema: "_mixed_dtypes_linear(Tensor input, Tensor weight, Tensor scale, *, Tensor? bias=None, str? activation=None) -> Tensor"
    rust: _mixed_dtypes_linear
    internal: Private to PyTorch.
  - schema: "mkldnn_adaptive_avg_pool2d(Tensor self, int[2] output_size) -> Tensor"
    rust: mkldnn_adaptive_avg_pool2d
    internal: A kernel of one backend.
  - schema: "mkldnn_adaptive_avg_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: mkldnn_adaptive_avg_pool2d_backward
    internal: A backward kernel.
  - schema: "mkldnn_adaptive_avg_pool2d_backward.out(Tensor grad_output, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: mkldnn_convolution
    internal: A kernel of one backend.
  - schema: "mkldnn_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_linear(Tensor self, Tensor weight, Tensor? bias=None) -> Tensor"
    rust: mkldnn_linear
    internal: A kernel of one backend.
  - schema: "mkldnn_linear.out(Tensor self, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: mkldnn_linear_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "mkldnn_linear_backward.out(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "mkldnn_linear_backward_input(int[] input_size, Tensor grad_output, Tensor weight) -> Tensor"
    rust: mkldnn_linear_backward_input
    internal: A backward kernel.
  - schema: "mkldnn_linear_backward_input.out(int[] input_size, Tensor grad_output, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_linear_backward_weights(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined) -> (Tensor, Tensor)"
    rust: mkldnn_linear_backward_weights
    internal: A backward kernel.
  - schema: "mkldnn_linear_backward_weights.out(Tensor grad_output, Tensor input, Tensor weight, bool bias_defined, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "mkldnn_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: mkldnn_max_pool2d
    internal: A kernel of one backend.
  - schema: "mkldnn_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_max_pool2d_backward(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: mkldnn_max_pool2d_backward
    internal: A backward kernel.
  - schema: "mkldnn_max_pool2d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: mkldnn_max_pool3d
    internal: A kernel of one backend.
  - schema: "mkldnn_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_max_pool3d_backward(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: mkldnn_max_pool3d_backward
    internal: A backward kernel.
  - schema: "mkldnn_max_pool3d_backward.out(Tensor grad_output, Tensor output, Tensor input, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_reorder_conv2d_weight(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor"
    rust: mkldnn_reorder_conv2d_weight
    internal: A kernel of one backend.
  - schema: "mkldnn_reorder_conv2d_weight.out(Tensor self, SymInt[2] padding=0, SymInt[2] stride=1, SymInt[2] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_reorder_conv3d_weight(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None) -> Tensor"
    rust: mkldnn_reorder_conv3d_weight
    internal: A kernel of one backend.
  - schema: "mkldnn_reorder_conv3d_weight.out(Tensor self, SymInt[3] padding=0, SymInt[3] stride=1, SymInt[3] dilation=1, SymInt groups=1, SymInt[]? input_size=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_mkldnn_reshape(Tensor self, int[] shape) -> Tensor"
    rust: _mkldnn_reshape
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_mkldnn_reshape.out(Tensor self, int[] shape, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mkldnn_rnn_layer(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: mkldnn_rnn_layer
    check: lstm_layer(input, weight0, weight1, weight2, weight3, hx_, cx_, batch_sizes, mode, hidden_size, has_biases)
    guard: packed(input); packed(hx_); packed(cx_); cleared()
    optional: [3]
    internal: A kernel of one backend.
  - schema: "mkldnn_rnn_layer.out(Tensor input, Tensor weight0, Tensor weight1, Tensor weight2, Tensor weight3, Tensor hx_, Tensor cx_, bool reverse, int[] batch_sizes, int mode, int hidden_size, int num_layers, bool has_biases, bool bidirectional, bool batch_first, bool train, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!))"
  - schema: "mkldnn_rnn_layer_backward(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace) -> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: mkldnn_rnn_layer_backward
    mutates: [workspace]
    internal: A backward kernel.
  - schema: "mkldnn_rnn_layer_backward.out(Tensor input, Tensor weight1, Tensor weight2, Tensor weight3, Tensor weight4, Tensor hx_, Tensor cx_tmp, Tensor output, Tensor hy_, Tensor cy_, Tensor? grad_output, Tensor? grad_hy, Tensor? grad_cy, bool reverse, int mode, int hidden_size, int num_layers, bool has_biases, bool train, bool bidirectional, int[] batch_sizes, bool batch_first, Tensor workspace, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4, Tensor(f!) out5, Tensor(g!) out6) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!), Tensor(f!), Tensor(g!))"
  - schema: "_mkldnn_transpose(Tensor self, int dim0, int dim1) -> Tensor"
    rust: _mkldnn_transpose
    internal: Private to PyTorch.
  - schema: "_mkldnn_transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)"
    facts: [reallocates]
  - schema: "_mkldnn_transpose.out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mm(Tensor self, Tensor mat2) -> Tensor"
    rust: mm
    doc: Multiplies an `[n, m]` matrix by the `[m, p]` matrix `mat2`, without broadcasting.
    example: "[[1., 2.], [3., 4.]], [[1.], [10.]] -> [[21.], [43.]]"
    topic: matrix_products
  - schema: "mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor"
    rust: mm_dtype
    doc: Multiplies by the matrix `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    topic: matrix_products
  - schema: "mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)"
    rust: mode
    doc: Finds the most frequent value along `dim` and one place where it occurs, as `(values, indices)`.
    topic: statistics
  - schema: "mode.dimname(Tensor self, Dimname dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "mode.dimname_out(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)"
    rust: moveaxis
    doc: Views the tensor with the dimensions at `source` moved to `destination`. Same as `movedim`.
    topic: shapes_and_views
  - schema: "moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)"
    rust: moveaxis_list
    doc: Views the tensor with the dimensions at `source` moved to `destination`. Same as `movedim`.
    topic: shapes_and_views
  - schema: "movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)"
    rust: movedim
    doc: Views the tensor with dimension `source` moved to position `destination`, the rest keeping their order.
    example: "[[[1, 2, 3], [4, 5, 6]]], 0, 2 -> [[[1], [2], [3]], [[4], [5], [6]]]"
    topic: shapes_and_views
  - schema: "movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)"
    rust: movedim_list
    doc: Views the tensor with each dimension in `source` moved to the matching position in `destination`, the rest keeping their order.
    topic: shapes_and_views
  - schema: "_mps_convolution(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: _mps_convolution
    internal: Private to PyTorch.
  - schema: "_mps_convolution.out(Tensor self, Tensor weight, Tensor? bias, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mps_convolution_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: mps_convolution_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "mps_convolution_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_mps_convolution_transpose(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups) -> Tensor"
    rust: _mps_convolution_transpose
    internal: Private to PyTorch.
  - schema: "_mps_convolution_transpose.out(Tensor self, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mps_convolution_transpose_backward(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask) -> (Tensor, Tensor)"
    rust: mps_convolution_transpose_backward
    optional: [0, 1]
    internal: A backward kernel.
  - schema: "mps_convolution_transpose_backward.out(Tensor self, Tensor grad_output, Tensor weight, SymInt[] padding, SymInt[] output_padding, SymInt[] stride, SymInt[] dilation, SymInt groups, bool[2] output_mask, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor"
    rust: mse_loss
    doc: Measures the squared difference from `target`, averaged over all elements by default.
    example: "[1., 2.], [1., 5.] -> 4.5"
    topic: losses_and_distances
    policy: loss(self, target)
  - schema: "mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor"
    rust: mse_loss_backward
    internal: A backward kernel.
  - schema: "mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "msort(Tensor self) -> Tensor"
    rust: msort
    doc: Sorts ascending along the first dimension, giving the values only.
    topic: sorting_and_searching
  - schema: "msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mT(Tensor(a) self) -> Tensor(a)"
    rust: mt
    doc: Views the tensor with its last two dimensions swapped, transposing each matrix of a batch.
    topic: shapes_and_views
  - schema: "mul.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: mul_scalar
    doc: Multiplies each element by `other`.
    example: "[1., 2.], 10 -> [10., 20.]"
    topic: arithmetic
  - schema: "mul.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: mul
    doc: Multiplies by `other`, element by element.
    example: "[1., 2.], [3., 4.] -> [3., 8.]"
    topic: arithmetic
    check: sparse_product(self, other)
    guard: cleared(self)
  - schema: "mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    check: sparse_product(self, other); sparse_offset(self, other)
  - schema: "mul.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_product(self, other, out)
  - schema: "multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor"
    rust: multi_margin_loss
    doc: Sums `max(0, margin - x[target] + x[i])^p` over the wrong classes `i` of each row of scores and divides by the number of classes. `p` is 1 or 2.
    topic: losses_and_distances
    guard: cleared()
  - schema: "multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor"
    rust: multi_margin_loss_backward
    internal: A backward kernel.
  - schema: "multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor"
    rust: multilabel_margin_loss
    doc: Sums `max(0, 1 - x[j] + x[i])` over each row's right classes `j` and wrong classes `i` and divides by the number of classes. Each row of `target` lists the right classes, ended by -1.
    topic: losses_and_distances
    guard: cleared()
  - schema: "multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor"
    rust: multilabel_margin_loss_backward
    internal: A backward kernel.
  - schema: "multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)"
    rust: multilabel_margin_loss_forward
    guard: cleared()
    internal: One step of a public operator.
  - schema: "multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))"
  - schema: "multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor"
    rust: multinomial
    doc: Draws `num_samples` int64 indices from a vector of non-negative weights, or from each row of a matrix; the weights need not sum to 1. No index repeats within a row unless `replacement` is set.
    example: "[0.25, 0., 0.75], 4, replacement=True -> [2, 2, 2, 2]"
    topic: random_numbers
  - schema: "multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "multiply.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: multiply_scalar
    doc: Multiplies each element by `other`. Same as `mul`.
    topic: arithmetic
  - schema: "multiply.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: multiply
    doc: Multiplies each element by `other`. Same as `mul`.
    topic: arithmetic
    check: sparse_product(self, other)
    guard: cleared(self)
  - schema: "multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    check: sparse_product(self, other); sparse_offset(self, other)
  - schema: "multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_product(self, other, out)
  - schema: "mv(Tensor self, Tensor vec) -> Tensor"
    rust: mv
    doc: Multiplies an `[n, m]` matrix by the vector `vec` of length `m`.
    topic: matrix_products
    check: both_or_neither_meta(self, vec); sparse_mv(self, vec)
  - schema: "mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_mv(self, vec, out)
  - schema: "mvlgamma(Tensor self, int p) -> Tensor"
    rust: mvlgamma
    doc: Takes the logarithm of the multivariate gamma function of dimension `p` at each element. It is defined for elements above `(p - 1) / 2`.
    topic: special_functions
  - schema: "mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)"
  - schema: "mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor"
    rust: nan_to_num
    doc: Replaces NaN with `nan` and the infinities with `posinf` and `neginf`. These default to zero and the dtype's greatest and least finite values.
    example: "[1., nan] -> [1., 0.]"
    topic: rounding_and_clamping
  - schema: "nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)"
  - schema: "nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: nanmean
    doc: Averages the elements that are not NaN over the dimensions `dim`, or over all by default.
    topic: reductions
  - schema: "nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nanmedian(Tensor self) -> Tensor"
    rust: nanmedian
    doc: Finds the median of all elements that are not NaN, taking the lower middle value of an even count.
    topic: statistics
  - schema: "nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    rust: nanmedian_dim
    doc: Finds the medians along `dim` as `(values, indices)`, skipping NaN and taking the lower middle value of an even count.
    topic: statistics
    check: not_expanded(self, dim)
  - schema: "nanmedian.names_dim(Tensor self, Dimname dim, bool keepdim=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    check: not_expanded(self, dim)
  - schema: "nanmedian.names_dim_values(Tensor self, Dimname dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "nanmedian.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor"
    rust: nanquantile
    doc: Computes the quantiles `q` as `quantile` does, skipping NaN. A 1-D `q` adds a leading dimension.
    topic: statistics
    args: {interpolation: {enum: QuantileInterpolation}}
  - schema: "nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor"
    rust: nanquantile_scalar
    doc: Computes the quantile `q`, in `[0, 1]`, as `quantile` does, skipping NaN.
    topic: statistics
    args: {interpolation: {enum: QuantileInterpolation}}
  - schema: "nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)"
  - schema: "nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)"
  - schema: "nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: nansum
    doc: Sums over the dimensions `dim`, or over all by default, counting NaN as zero.
    topic: reductions
  - schema: "nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)"
    rust: narrow
    doc: Views `length` consecutive positions along `dim`, beginning at `start`. Unlike `slice`, it fails if they run out of range.
    example: "[[1, 2, 3], [4, 5, 6]], 1, 1, 2 -> [[2, 3], [5, 6]]"
    topic: indexing
  - schema: "narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)"
    rust: narrow_tensor
    doc: Views `length` consecutive positions along `dim`, beginning at the zero-dimensional integer `start`.
    topic: indexing
  - schema: "narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor"
    rust: narrow_copy
    doc: Copies what `narrow` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)"
    rust: native_batch_norm
    doc: Applies `batch_norm`, giving `(output, mean, invstd)`. The last two are the batch's statistics and are meaningful only with `training`.
    topic: layers
    check: batch_norm(input, weight, bias, running_mean, running_var, training)
    guard: statistics(input, weight, running_mean, running_var, training)
    mutates: [running_mean, running_var]
    active_if: training
  - schema: "native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
    check: batch_norm(input, weight, bias, running_mean, running_var, training)
    guard: packed(input)
  - schema: "native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: native_batch_norm_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "native_batch_norm_backward.out(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_native_batch_norm_legit(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)"
    rust: _native_batch_norm_legit
    check: batch_norm(input, weight, bias, running_mean, running_var, training); not_mkldnn(input)
    internal: Private to PyTorch.
  - schema: "_native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)"
    rust: _native_batch_norm_legit_no_stats
    check: batch_norm(input, weight, bias, training); not_mkldnn(input)
    internal: Private to PyTorch.
  - schema: "_native_batch_norm_legit.no_stats_out(Tensor input, Tensor? weight, Tensor? bias, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_native_batch_norm_legit.out(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!) running_mean, Tensor(b!) running_var, bool training, float momentum, float eps, *, Tensor(d!) out, Tensor(e!) save_mean, Tensor(f!) save_invstd) -> (Tensor(d!), Tensor(e!), Tensor(f!))"
  - schema: "_native_batch_norm_legit_functional(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor, Tensor running_mean_out, Tensor running_var_out)"
    rust: _native_batch_norm_legit_functional
    check: batch_norm(input, weight, bias, running_mean, running_var, training); not_mkldnn(input)
    internal: Private to PyTorch.
  - schema: "_native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor)"
    rust: _native_batch_norm_legit_no_training
    check: batch_norm(input, weight, bias, running_mean, running_var, false); not_mkldnn(input)
    facts: [any_layout]
    internal: Private to PyTorch.
  - schema: "_native_batch_norm_legit_no_training.out(Tensor input, Tensor? weight, Tensor? bias, Tensor running_mean, Tensor running_var, float momentum, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "native_channel_shuffle(Tensor self, SymInt groups) -> Tensor"
    rust: native_channel_shuffle
    doc: Interleaves `groups` equal groups of channels. Same as `channel_shuffle`, always with libtorch's own kernel.
    internal: One step of a public operator.
  - schema: "native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)"
    rust: native_dropout
    doc: Applies dropout with probability `p`, giving the result and a bool mask of the kept elements. An absent `train` counts as true.
    topic: layers
    facts: [returns_argument]
  - schema: "native_dropout.out(Tensor input, float p, bool? train, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor"
    rust: native_dropout_backward
    internal: A backward kernel.
  - schema: "native_dropout_backward.out(Tensor grad_output, Tensor mask, float scale, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)"
    rust: native_group_norm
    doc: Applies `group_norm` to `n` samples of `c` channels, giving `(output, mean, rstd)`. The statistics have shape `[n, group]`.
    topic: layers
    check: groups(input, N, C, HxW)
  - schema: "native_group_norm.out(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: native_group_norm_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "native_group_norm_backward.out(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)"
    rust: native_layer_norm
    doc: Applies `layer_norm`, giving `(output, mean, rstd)`, where `rstd` is `1 / sqrt(variance + eps)`.
    topic: layers
    facts: [any_layout]
  - schema: "native_layer_norm.out(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)"
    rust: native_layer_norm_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "native_layer_norm_backward.out(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_native_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None) -> (Tensor, Tensor)"
    rust: _native_multi_head_attention
    check: attention_heads(num_head, qkv_weight, qkv_bias)
    optional: [1]
    internal: Private to PyTorch.
  - schema: "_native_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, bool need_weights=True, bool average_attn_weights=True, int? mask_type=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "native_norm(Tensor self, Scalar p=2) -> Tensor"
    rust: native_norm
    doc: Takes the `p`-norm of all values of a sparse COO tensor.
    internal: One step of a public operator.
  - schema: "native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor"
    rust: native_norm_dim
    doc: Takes the `p`-norm of a sparse COO tensor. Only a reduction over all dimensions, without `keepdim` or `dtype`, is supported.
    internal: One step of a public operator.
  - schema: "native_norm.ScalarOpt_dim_dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "native_norm.out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ne.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: ne_scalar
    doc: Tests whether each element differs from `other`.
    example: "[1, 2], 2 -> [True, False]"
    topic: comparisons
  - schema: "ne.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: ne
    doc: Tests whether each element differs from the matching one of `other`, after broadcasting.
    topic: comparisons
  - schema: "ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "neg(Tensor self) -> Tensor"
    rust: neg
    doc: Negates each element.
    example: "[1, -2] -> [-1, 2]"
    topic: arithmetic
  - schema: "neg_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_neg_view(Tensor(a) self) -> Tensor(a)"
    rust: _neg_view
    internal: Private to PyTorch.
  - schema: "_neg_view_copy(Tensor self) -> Tensor"
    rust: _neg_view_copy
    internal: Private to PyTorch.
  - schema: "_neg_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "negative(Tensor self) -> Tensor"
    rust: negative
    doc: Negates each element. Same as `neg`.
    topic: arithmetic
  - schema: "negative_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_compute_contiguous_strides_offsets(Tensor nested_size) -> (Tensor, Tensor)"
    rust: _nested_compute_contiguous_strides_offsets
    internal: Private to PyTorch.
  - schema: "_nested_from_padded(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False) -> Tensor"
    rust: _nested_from_padded
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_from_padded.out(Tensor padded, Tensor cpu_nested_shape_example, bool fuse_transform_0213=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_from_padded_and_nested_example(Tensor padded, Tensor nt_example) -> Tensor"
    rust: _nested_from_padded_and_nested_example
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_from_padded_and_nested_example.out(Tensor padded, Tensor nt_example, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_from_padded_tensor(Tensor padded, Tensor offsets, Tensor dummy, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, SymInt? sum_S=None) -> Tensor"
    rust: _nested_from_padded_tensor
    internal: Private to PyTorch.
  - schema: "_nested_get_jagged_dummy(Tensor any) -> Tensor"
    rust: _nested_get_jagged_dummy
    internal: Private to PyTorch.
  - schema: "_nested_get_lengths(Tensor self) -> Tensor"
    rust: _nested_get_lengths
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_get_max_seqlen(Tensor self) -> Tensor"
    rust: _nested_get_max_seqlen
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_get_min_seqlen(Tensor self) -> Tensor"
    rust: _nested_get_min_seqlen
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_get_offsets(Tensor self) -> Tensor"
    rust: _nested_get_offsets
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_get_ragged_idx(Tensor self) -> int"
    rust: _nested_get_ragged_idx
    internal: Private to PyTorch.
  - schema: "_nested_get_values(Tensor(a) self) -> Tensor(a)"
    rust: _nested_get_values
    internal: Private to PyTorch.
  - schema: "_nested_get_values_copy(Tensor self) -> Tensor"
    rust: _nested_get_values_copy
    internal: Private to PyTorch.
  - schema: "_nested_get_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_select_backward(Tensor grad_output, Tensor self, int dim, SymInt index) -> Tensor"
    rust: _nested_select_backward
    internal: A backward kernel.
  - schema: "_nested_sum_backward(Tensor grad, Tensor self, int[1]? dim, bool keepdim=False) -> Tensor"
    rust: _nested_sum_backward
    internal: A backward kernel.
  - schema: "_nested_tensor_from_mask(Tensor t, Tensor mask, bool mask_check=True) -> Tensor"
    rust: _nested_tensor_from_mask
    internal: Private to PyTorch.
  - schema: "_nested_tensor_from_mask.out(Tensor t, Tensor mask, bool mask_check=True, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_tensor_from_mask_left_aligned(Tensor t, Tensor mask) -> bool"
    rust: _nested_tensor_from_mask_left_aligned
    internal: Private to PyTorch.
  - schema: "_nested_tensor_from_tensor_list(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _nested_tensor_from_tensor_list
    internal: Private to PyTorch.
  - schema: "_nested_tensor_from_tensor_list.out(Tensor[] list, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_tensor_size(Tensor self) -> Tensor"
    rust: _nested_tensor_size
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_tensor_size.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_tensor_softmax_with_shape(Tensor self, Tensor query) -> Tensor"
    rust: _nested_tensor_softmax_with_shape
    internal: Private to PyTorch.
  - schema: "_nested_tensor_storage_offsets(Tensor self) -> Tensor"
    rust: _nested_tensor_storage_offsets
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_tensor_storage_offsets.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_tensor_strides(Tensor self) -> Tensor"
    rust: _nested_tensor_strides
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_nested_tensor_strides.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor"
    rust: nested_to_padded_tensor
    doc: Copies a nested tensor into an ordinary one, filling the gaps with `padding`. Same as `to_padded_tensor`.
    topic: copying_and_converting
  - schema: "_nested_view_from_buffer(Tensor(a) self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor(a)"
    rust: _nested_view_from_buffer
    internal: Private to PyTorch.
  - schema: "_nested_view_from_buffer_copy(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets) -> Tensor"
    rust: _nested_view_from_buffer_copy
    internal: Private to PyTorch.
  - schema: "_nested_view_from_buffer_copy.out(Tensor self, Tensor nested_size, Tensor nested_strides, Tensor offsets, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nested_view_from_jagged(Tensor(a) self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor(a)"
    rust: _nested_view_from_jagged
    internal: Private to PyTorch.
  - schema: "_nested_view_from_jagged_copy(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None) -> Tensor"
    rust: _nested_view_from_jagged_copy
    internal: Private to PyTorch.
  - schema: "_nested_view_from_jagged_copy.out(Tensor self, Tensor offsets, Tensor dummy, Tensor? lengths=None, int ragged_idx=1, Tensor? min_seqlen=None, Tensor? max_seqlen=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: new_empty
    doc: Makes a tensor of zeros of shape `size`, by default with the dtype and device of `self`.
    topic: creation
    guard: zeroed(result)
  - schema: "new_empty.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: new_empty_strided
    doc: Makes a tensor of zeros with the given `size` and `stride`, by default with the dtype and device of `self`.
    topic: creation
    guard: zeroed(result)
  - schema: "new_empty_strided.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: new_full
    doc: Makes a tensor of shape `size` filled with `fill_value`, by default with the dtype and device of `self`.
    topic: creation
  - schema: "new_full.out(Tensor self, SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: new_ones
    doc: Makes ones of shape `size`, by default with the tensor's dtype and device.
    topic: creation
  - schema: "new_ones.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: new_zeros
    doc: Makes zeros of shape `size`, by default with the tensor's dtype and device.
    topic: creation
  - schema: "new_zeros.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_new_zeros_with_same_feature_meta(Tensor self, Tensor other, *, int self_num_batch_dims=0) -> Tensor"
    rust: _new_zeros_with_same_feature_meta
    internal: Private to PyTorch.
  - schema: "_new_zeros_with_same_feature_meta.out(Tensor self, Tensor other, *, int self_num_batch_dims=0, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nextafter(Tensor self, Tensor other) -> Tensor"
    rust: nextafter
    doc: Steps each element to the adjacent representable float in the direction of `other`.
    topic: rounding_and_clamping
  - schema: "nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor"
    rust: nll_loss
    doc: Negates the log-probability of each class in `target`, for a `[C]` or `[N, C]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    example: "[[-0.5, -1.], [-2., -0.25]], [0, 1] -> 0.375"
    topic: losses_and_distances
  - schema: "nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor"
    rust: nll_loss2d
    doc: Negates the log-probability of each class in `target`, `[N, H, W]`, for an `[N, C, H, W]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    topic: losses_and_distances
  - schema: "nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor"
    rust: nll_loss2d_backward
    internal: A backward kernel.
  - schema: "nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)"
    rust: nll_loss2d_forward
    internal: One step of a public operator.
  - schema: "nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))"
  - schema: "nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor"
    rust: nll_loss_backward
    internal: A backward kernel.
  - schema: "nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)"
    rust: nll_loss_forward
    internal: One step of a public operator.
  - schema: "nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))"
  - schema: "nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor"
    rust: nll_loss_nd
    doc: Negates the log-probability of each class in `target`, for a `[C]` or `[N, C, ..]` tensor of log-probabilities. The mean is weighted by the class `weight` and skips targets equal to `ignore_index`.
    topic: losses_and_distances
  - schema: "_nnpack_available() -> bool"
    rust: _nnpack_available
    internal: Private to PyTorch.
  - schema: "_nnpack_spatial_convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1) -> Tensor"
    rust: _nnpack_spatial_convolution
    internal: Private to PyTorch.
  - schema: "_nnpack_spatial_convolution.out(Tensor input, Tensor weight, Tensor? bias, SymInt[2] padding, SymInt[2] stride=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_nnz(Tensor self) -> int"
    rust: _nnz
    internal: Private to PyTorch.
  - schema: "nonzero(Tensor self) -> Tensor"
    rust: nonzero
    doc: Lists the positions of the `N` nonzero elements as an int64 tensor of shape `[N, ndim]`, in row-major order.
    example: "[[0, 5], [7, 0]] -> [[0, 1], [1, 0]]"
    topic: indexing
  - schema: "nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nonzero_numpy(Tensor self) -> Tensor[]"
    rust: nonzero_numpy
    doc: Finds the positions of the nonzero elements as one 1-D int64 tensor for each dimension.
    topic: indexing
  - schema: "nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor"
    rust: nonzero_static
    doc: Lists the positions of the nonzero elements in exactly `size` rows, dropping the excess or padding with `fill_value`.
    topic: indexing
  - schema: "nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "norm.Scalar(Tensor self, Scalar p=2) -> Tensor"
    rust: norm
    doc: Takes the `p`-norm of all elements as one vector. Prefer `linalg_vector_norm`.
    topic: reductions
  - schema: "norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor"
    rust: norm_dim
    doc: Takes the vector `p`-norm over the dimensions `dim`. An absent `p` means 2.
    topic: reductions
  - schema: "norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor"
    rust: norm_dim_dtype
    doc: Takes the vector `p`-norm over the dimensions `dim`, computed in `dtype`. An absent `p` means 2.
    topic: reductions
  - schema: "norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor"
    rust: norm_dtype
    doc: Takes the `p`-norm of all elements as one vector, computed in `dtype`. An absent `p` means 2.
    topic: reductions
  - schema: "norm.names_ScalarOpt_dim(Tensor self, Scalar? p, Dimname[1] dim, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "norm.names_ScalarOpt_dim_dtype(Tensor self, Scalar? p, Dimname[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "norm.ScalarOpt_dtype_out(Tensor self, Scalar? p, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)"
  - schema: "norm.Scalar_out(Tensor self, Scalar p=2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)"
  - schema: "norm.names_dtype_out(Tensor self, Scalar? p, Dimname[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "norm.names_out(Tensor self, Scalar? p, Dimname[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor"
    rust: norm_except_dim
    doc: Takes the `pow`-norm over every dimension but `dim`, leaving those at size 1. A `dim` of -1 means the norm of the whole tensor, not the last dimension.
    topic: reductions
  - schema: "normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor"
    rust: normal
    doc: Draws one normal value for each element, with that element as its mean and the matching one of `std` as its standard deviation.
    topic: random_numbers
  - schema: "normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor"
    rust: normal_scalar
    doc: Draws one normal value for each element, with that element as its mean and `std` as its standard deviation.
    topic: random_numbers
    positional: [std]
  - schema: "normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor"
    rust: scalar_normal
    doc: Draws one normal value around `mean` for each standard deviation in `std`.
    topic: random_numbers
  - schema: "normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: normal_size
    doc: Draws a tensor of shape `size` from the normal distribution with the given `mean` and standard deviation `std`.
    topic: random_numbers
  - schema: "normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)"
    rust: normal_
    doc: Fills the tensor with normal draws of the given `mean` and standard deviation `std`.
    topic: random_numbers
    positional: [mean, std]
  - schema: "normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "normal.out(Tensor self, float mean=0, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
    rust: normal_out
    internal: The functional overload of an in-place operator.
  - schema: "normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor"
    rust: normal_functional
    doc: Applies `normal_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "not_equal.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: not_equal_scalar
    doc: Tests whether each element differs from `other`. Same as `ne`.
    topic: comparisons
  - schema: "not_equal.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: not_equal
    doc: Tests whether each element differs from `other`. Same as `ne`.
    topic: comparisons
  - schema: "not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nuclear_norm(Tensor self, bool keepdim=False) -> Tensor"
    rust: nuclear_norm
    doc: Sums the singular values of a matrix. Prefer `linalg_matrix_norm`.
    topic: reductions
  - schema: "nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor"
    rust: nuclear_norm_dim
    doc: Sums the singular values of each matrix in the two dimensions `dim`. Prefer `linalg_matrix_norm`.
    topic: reductions
  - schema: "nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "numel(Tensor self) -> int"
    rust: numel
    since: "2.12"
    manual: Read straight from the tensor, on every release.
  - schema: "numpy_T(Tensor(a) self) -> Tensor(a)"
    rust: numpy_t
    doc: Views the tensor with its dimensions in reverse order. It is meant for matrices; use `permute` for other ranks.
    topic: shapes_and_views
  - schema: "one_hot(Tensor self, int num_classes=-1) -> Tensor"
    rust: one_hot
    doc: Encodes int64 class indices as int64 rows of zeros with a single one, in a new last dimension of size `num_classes`. With -1, that size is the largest index plus one.
    example: "[2, 0], num_classes=3 -> [[0, 0, 1], [1, 0, 0]]"
    topic: creation
    positional: [num_classes]
  - schema: "ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: ones
    doc: Makes a tensor of shape `size` filled with ones.
    example: "[2], dtype=long -> [1, 1]"
    topic: creation
  - schema: "ones.names(int[] size, *, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "ones.names_out(int[] size, *, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: ones_like
    doc: Makes ones in the shape of the tensor, by default with its dtype and device.
    example: "[5., 6.] -> [1., 1.]"
    topic: creation
  - schema: "ones_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "__or__.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: or_scalar
    doc: Takes the bitwise OR with `other`. Same as `bitwise_or`.
    topic: logic_and_bits
  - schema: "__or__.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: or
    doc: Takes the bitwise OR with `other`. Same as `bitwise_or`.
    topic: logic_and_bits
  - schema: "__ior__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
    doc: Takes the bitwise OR with `other` in place. Same as `bitwise_or_`.
  - schema: "__ior__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    doc: Takes the bitwise OR with `other` in place. Same as `bitwise_or_`.
  - schema: "orgqr(Tensor self, Tensor input2) -> Tensor"
    rust: orgqr
    doc: Builds `Q` from Householder vectors and their scales `input2`. Same as `linalg_householder_product`.
    topic: decompositions
  - schema: "orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor"
    rust: ormqr
    doc: Multiplies `input3` by the `Q` whose Householder vectors are the tensor and whose scales are `input2`. `Q` stands on the left unless `left` is false, and `transpose` uses its conjugate transpose.
    topic: decompositions
  - schema: "ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "outer(Tensor self, Tensor vec2) -> Tensor"
    rust: outer
    doc: Multiplies every element of a vector of length `n` by every one of `vec2`, of length `m`, giving `[n, m]`.
    example: "[1, 2], [1, 10] -> [[1, 10], [2, 20]]"
    topic: matrix_products
  - schema: "outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "output_nr(Tensor self) -> int"
    rust: output_nr
    doc: Tells which output of its autograd node the tensor is, counting from 0.
    topic: gradients
  - schema: "_pack_padded_sequence(Tensor input, Tensor lengths, bool batch_first) -> (Tensor, Tensor)"
    rust: _pack_padded_sequence
    guard: on_host(lengths)
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_pack_padded_sequence.out(Tensor input, Tensor lengths, bool batch_first, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_pack_padded_sequence_backward(Tensor grad, SymInt[] input_size, Tensor batch_sizes, bool batch_first) -> Tensor"
    rust: _pack_padded_sequence_backward
    internal: A backward kernel.
  - schema: "pad(Tensor self, SymInt[] pad, str mode=\"constant\", float? value=None) -> Tensor"
    rust: pad
    doc: Pads by the (before, after) pairs in `pad`, last dimension first, as in `[left, right, top, bottom]`. `mode` is `Constant` (with `value`, by default 0), `Reflect`, `Replicate` or `Circular`.
    example: "[[1., 2., 3.]], [1, 2], mode='reflect' -> [[2., 1., 2., 3., 2., 1.]]"
    topic: padding_and_resampling
    args: {mode: {enum: PadMode}}
    check: padding(pad); wrapping(self, pad, mode)
    facts: [new_results, any_layout]
  - schema: "_pad_circular(Tensor self, SymInt[] pad) -> Tensor"
    rust: _pad_circular
    internal: Private to PyTorch.
  - schema: "_pad_enum(Tensor self, SymInt[] pad, int mode, float? value=None) -> Tensor"
    rust: _pad_enum
    internal: Private to PyTorch.
  - schema: "_pad_packed_sequence(Tensor data, Tensor batch_sizes, bool batch_first, Scalar padding_value, int total_length) -> (Tensor, Tensor)"
    rust: _pad_packed_sequence
    check: packed_batches(data, batch_sizes)
    internal: Private to PyTorch.
  - schema: "pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side=\"right\") -> Tensor"
    rust: pad_sequence
    doc: Stacks `sequences` of different lengths into `[longest, batch, ..]`, or `[batch, longest, ..]` with `batch_first`. `padding_value` fills the gap on `padding_side`, `Right` or `Left`.
    topic: padding_and_resampling
    args: {padding_side: {enum: Side}}
  - schema: "_padded_dense_to_jagged_forward(Tensor dense, Tensor[] offsets, SymInt? total_L=None) -> Tensor"
    rust: _padded_dense_to_jagged_forward
    internal: Private to PyTorch.
  - schema: "pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor"
    rust: pairwise_distance
    doc: Takes the `p`-norm of `self - x2 + eps` over the last dimension.
    topic: losses_and_distances
  - schema: "pdist(Tensor self, float p=2) -> Tensor"
    rust: pdist
    doc: Measures the `p`-norm distance between every two of a matrix's `N` rows, giving the `N * (N - 1) / 2` values above the diagonal, row by row.
    topic: losses_and_distances
    check: pdist(self)
  - schema: "_pdist_backward(Tensor grad_output, Tensor self, float p, Tensor pdist) -> Tensor"
    rust: _pdist_backward
    earlier:
      "2.13": "_pdist_backward(Tensor grad, Tensor self, float p, Tensor pdist) -> Tensor"
    internal: A backward kernel.
  - schema: "_pdist_backward.out(Tensor grad_output, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)"
    earlier:
      "2.13": "_pdist_backward.out(Tensor grad, Tensor self, float p, Tensor pdist, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_pdist_forward(Tensor self, float p=2) -> Tensor"
    rust: _pdist_forward
    check: rank(self, 2); pdist(self)
    internal: Private to PyTorch.
  - schema: "_pdist_forward.out(Tensor self, float p=2, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "permute(Tensor(a) self, int[] dims) -> Tensor(a)"
    rust: permute
    doc: "Views the tensor with its dimensions reordered: dimension `i` of the result is dimension `dims[i]` of the tensor."
    example: "[[[1, 2, 3], [4, 5, 6]]], [2, 0, 1] -> [[[1, 4]], [[2, 5]], [[3, 6]]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "permute_copy(Tensor self, int[] dims) -> Tensor"
    rust: permute_copy
    doc: Copies what `permute` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "permute_copy.out(Tensor self, int[] dims, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_philox_key_fold_in(Tensor key, int data) -> Tensor"
    rust: _philox_key_fold_in
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_philox_key_fold_in.Tensor(Tensor key, Tensor data) -> Tensor"
    rust: _philox_key_fold_in_tensor
    since: "2.14"
    internal: Private to PyTorch.
  - schema: "_philox_key_split(Tensor key, int num_splits) -> Tensor"
    rust: _philox_key_split
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_philox_normal(Tensor self, Tensor key, float mean=0, float std=1) -> Tensor"
    rust: _philox_normal
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_philox_normal_(Tensor(a!) self, Tensor key, float mean=0, float std=1) -> Tensor(a!)"
    since: "2.12"
  - schema: "_philox_normal.out(Tensor self, Tensor key, float mean=0, float std=1, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.12"
  - schema: "_philox_randint(Tensor self, Tensor key, int? low=None, int? high=None) -> Tensor"
    rust: _philox_randint
    since: "2.15"
    internal: Private to PyTorch.
  - schema: "_philox_randint_(Tensor(a!) self, Tensor key, int? low=None, int? high=None) -> Tensor(a!)"
    since: "2.15"
  - schema: "_philox_randint.out(Tensor self, Tensor key, int? low=None, int? high=None, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.15"
  - schema: "_philox_uniform(Tensor self, Tensor key, float low=0, float high=1) -> Tensor"
    rust: _philox_uniform
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_philox_uniform.Tensor(Tensor self, Tensor key, Tensor low, Tensor high) -> Tensor"
    rust: _philox_uniform_tensor
    since: "2.16"
    internal: Private to PyTorch.
  - schema: "_philox_uniform_(Tensor(a!) self, Tensor key, float low=0, float high=1) -> Tensor(a!)"
    since: "2.12"
  - schema: "_philox_uniform_.Tensor(Tensor(a!) self, Tensor key, Tensor low, Tensor high) -> Tensor(a!)"
    since: "2.16"
  - schema: "_philox_uniform.Tensor_out(Tensor self, Tensor key, Tensor low, Tensor high, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.16"
  - schema: "_philox_uniform.out(Tensor self, Tensor key, float low=0, float high=1, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.12"
  - schema: "_pin_memory(Tensor self, Device? device=None) -> Tensor"
    rust: _pin_memory
    internal: Private to PyTorch.
  - schema: "_pin_memory.out(Tensor self, Device? device=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)"
    rust: pin_memory
    doc: Copies a CPU tensor to page-locked memory for faster transfers, which needs an accelerator. A tensor already pinned comes back as it is.
    topic: copying_and_converting
  - schema: "pinverse(Tensor self, float rcond=1e-15) -> Tensor"
    rust: pinverse
    doc: Computes the pseudoinverse of each matrix. Same as `linalg_pinv` with the relative cutoff `rcond`.
    topic: linear_algebra
  - schema: "pixel_shuffle(Tensor self, int upscale_factor) -> Tensor"
    rust: pixel_shuffle
    doc: Moves channels into space, turning `[.., C * r * r, H, W]` into `[.., C, H * r, W * r]`, where `r` is `upscale_factor`.
    topic: padding_and_resampling
  - schema: "pixel_shuffle.out(Tensor self, int upscale_factor, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor"
    rust: pixel_unshuffle
    doc: Moves space into channels, turning `[.., C, H * r, W * r]` into `[.., C * r * r, H, W]`, where `r` is `downscale_factor`.
    topic: padding_and_resampling
  - schema: "pixel_unshuffle.out(Tensor self, int downscale_factor, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "poisson(Tensor self, Generator? generator=None) -> Tensor"
    rust: poisson
    doc: Draws a Poisson count for each element, with that element as its rate, in the tensor's float dtype.
    topic: random_numbers
  - schema: "poisson.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor"
    rust: poisson_nll_loss
    doc: Computes `exp(self) - target * self` with `log_input`, and `self - target * log(self + eps)` without. `full` adds Stirling's estimate of `log(target!)`.
    topic: losses_and_distances
    policy: loss(input, target)
    check: sparse_product(input, target)
  - schema: "polar(Tensor abs, Tensor angle) -> Tensor"
    rust: polar
    doc: Builds complex numbers from the tensor as magnitudes and `angle` as phases in radians.
    topic: complex_numbers
  - schema: "polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "polygamma(int n, Tensor self) -> Tensor"
    rust: polygamma
    doc: Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative.
    topic: special_functions
  - schema: "polygamma_(Tensor(a!) self, int n) -> Tensor(a!)"
    rust: polygamma_
    doc: Takes the derivative of order `n` of the digamma function at each element; `n` must not be negative.
    topic: special_functions
  - schema: "polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "positive(Tensor(a) self) -> Tensor(a)"
    rust: positive
    doc: Gives back the same tensor, as a unary plus would. It refuses bool tensors.
    topic: arithmetic
  - schema: "pow.Scalar(Scalar self, Tensor exponent) -> Tensor"
    rust: scalar_pow
    doc: Raises a number to the power of each element of `exponent`.
    topic: powers_and_logarithms
  - schema: "pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor"
    rust: pow_scalar
    doc: Raises each element to the power `exponent`. An integer tensor refuses a negative integer exponent.
    example: "[2., 3.], 2 -> [4., 9.]"
    topic: powers_and_logarithms
  - schema: "pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor"
    rust: pow
    doc: Raises each element to the power of the matching element of `exponent`.
    example: "[2., 3.], [3., 2.] -> [8., 9.]"
    topic: powers_and_logarithms
  - schema: "pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)"
  - schema: "pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)"
  - schema: "pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "prelu(Tensor self, Tensor weight) -> Tensor"
    rust: prelu
    doc: Multiplies each negative element by a slope from `weight`, which holds one value, or one for each channel in dimension 1.
    topic: activations
    check: mkldnn_prelu(self, weight)
    facts: [new_results, any_layout]
  - schema: "_prelu_kernel(Tensor self, Tensor weight) -> Tensor"
    rust: _prelu_kernel
    check: not_mkldnn(self)
    internal: Private to PyTorch.
  - schema: "_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)"
    rust: _prelu_kernel_backward
    internal: A backward kernel.
  - schema: "_print(str s) -> ()"
    rust: _print
    internal: Private to PyTorch.
  - schema: "prod(Tensor self, *, ScalarType? dtype=None) -> Tensor"
    rust: prod
    doc: Multiplies all elements into a zero-dimensional tensor. Integers and bools give int64 unless `dtype` is given.
    example: "[2, 3, 4] -> 24"
    topic: reductions
  - schema: "prod.dim_Dimname(Tensor self, Dimname dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: prod_dim
    doc: Multiplies the elements along `dim`. Integers and bools give int64 unless `dtype` is given.
    topic: reductions
  - schema: "prod.Dimname_out(Tensor self, Dimname dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "prod.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "promote_types(ScalarType type1, ScalarType type2) -> ScalarType"
    rust: promote_types
    doc: Finds the common dtype to which `type1` and `type2` promote.
    topic: properties
  - schema: "_propagate_xla_data(Tensor input, Tensor output) -> ()"
    rust: _propagate_xla_data
    internal: Private to PyTorch.
  - schema: "put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor"
    rust: put
    doc: Writes `source` at the row-major positions `index` of the flattened tensor, keeping its shape. With `accumulate` it adds instead.
    topic: scattering
    check: not_mkldnn(index); not_mkldnn(source)
  - schema: "put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)"
  - schema: "put.out(Tensor self, Tensor index, Tensor source, bool accumulate=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "q_per_channel_axis(Tensor self) -> int"
    rust: q_per_channel_axis
    doc: Gives the channel dimension of a tensor that is quantized per channel.
    topic: quantization
  - schema: "q_per_channel_scales(Tensor self) -> Tensor"
    rust: q_per_channel_scales
    doc: Gives the scales of a tensor that is quantized per channel, one for each channel.
    topic: quantization
    guard: copied(result)
  - schema: "q_per_channel_scales.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "q_per_channel_zero_points(Tensor self) -> Tensor"
    rust: q_per_channel_zero_points
    doc: Gives the zero points of a tensor that is quantized per channel, one for each channel.
    topic: quantization
    guard: copied(result)
  - schema: "q_per_channel_zero_points.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "q_scale(Tensor self) -> float"
    rust: q_scale
    doc: Gives the scale of a tensor that is quantized per tensor.
    topic: quantization
  - schema: "q_zero_point(Tensor self) -> int"
    rust: q_zero_point
    doc: Gives the stored integer that stands for zero in a tensor that is quantized per tensor.
    topic: quantization
  - schema: "qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)"
    rust: qr
    doc: Factors each matrix into `(Q, R)`, reduced unless `some` is false. Removed in libtorch 2.14; `linalg_qr` replaces it.
    topic: decompositions
    until: "2.13"
  - schema: "qr.Q(Tensor self, bool some=True, *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)"
    until: "2.13"
  - schema: "qscheme(Tensor self) -> QScheme"
    rust: qscheme
    doc: Tells how a quantized tensor is quantized, such as per tensor or per channel.
    topic: quantization
  - schema: "quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor"
    rust: quantile
    doc: Computes the quantiles `q`, each in `[0, 1]`, along `dim` or over all elements; a 1-D `q` adds a leading dimension. `interpolation` is `Linear`, `Lower`, `Higher`, `Nearest` or `Midpoint`.
    topic: statistics
    args: {interpolation: {enum: QuantileInterpolation}}
  - schema: "quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor"
    rust: quantile_scalar
    doc: Computes the quantile `q`, in `[0, 1]`, along `dim` or over all elements. `interpolation` is `Linear`, `Lower`, `Higher`, `Nearest` or `Midpoint`.
    topic: statistics
    args: {interpolation: {enum: QuantileInterpolation}}
  - schema: "quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor"
    rust: quantize_per_channel
    doc: Quantizes a float32 tensor to the quantized `dtype` with one entry of `scales` and `zero_points` for each index along `axis`.
    topic: quantization
    check: whole_bytes(dtype); float_zero_points(zero_points, dtype)
    guard: kept(scales); kept(zero_points)
  - schema: "quantize_per_channel.out(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor"
    rust: quantize_per_tensor
    doc: Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range.
    topic: quantization
    check: whole_bytes(dtype)
  - schema: "quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor"
    rust: quantize_per_tensor_qparams
    doc: Quantizes a float32 tensor to the quantized `dtype`, storing `round(x / scale) + zero_point` clamped to its range.
    topic: quantization
    check: whole_bytes(dtype)
  - schema: "quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]"
    rust: quantize_per_tensor_list
    doc: Quantizes each of `tensors` to the quantized `dtype` with its own entry of `scales` and `zero_points`.
    topic: quantization
    check: whole_bytes(dtype)
  - schema: "quantize_per_tensor.out(Tensor self, float scale, int zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantize_per_tensor.tensor_qparams_out(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantize_per_tensor.tensors_out(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype, *, Tensor(a!)[] out) -> ()"
  - schema: "quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor"
    rust: quantize_per_tensor_dynamic
    doc: Quantizes to `dtype` with a scale and zero point chosen from the tensor's own range. `reduce_range` leaves one bit unused.
    topic: quantization
  - schema: "quantize_per_tensor_dynamic.out(Tensor self, ScalarType dtype, bool reduce_range, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_quantize_tensor(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]"
    rust: _quantize_tensor
    since: "2.16"
    internal: Private to PyTorch.
  - schema: "_quantize_tensor_dual(Tensor input, *, int[] dim, int scaling_type, ScalarType qdata_dtype, int scaling_algorithm, int swizzle_type, bool scaling_type_use_square_block_size=False) -> Tensor[]"
    rust: _quantize_tensor_dual
    since: "2.16"
    internal: Private to PyTorch.
  - schema: "quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor"
    rust: quantized_batch_norm
    doc: Normalizes each channel of a quantized tensor with the given `mean` and `var`, quantizing the result with `output_scale` and `output_zero_point`.
    topic: quantization
    check: contiguous(weight); contiguous(bias); contiguous(mean); contiguous(var)
  - schema: "quantized_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor"
    rust: quantized_gru_cell
    doc: Runs `gru_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
    internal: A kernel of one backend.
  - schema: "quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)"
    rust: quantized_lstm_cell
    doc: Runs `lstm_cell` with int8 weights packed for FBGEMM, giving the next `(h, c)` in floats.
    internal: A kernel of one backend.
  - schema: "quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: quantized_max_pool1d
    doc: Applies `max_pool1d` to a quantized tensor, keeping its scale and zero point.
    topic: quantization
    check: quantized_dilation(self, dilation)
  - schema: "quantized_max_pool1d.out(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: quantized_max_pool2d
    doc: Applies `max_pool2d` to a quantized tensor, keeping its scale and zero point.
    topic: quantization
    check: quantized_dilation(self, dilation)
  - schema: "quantized_max_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor"
    rust: quantized_max_pool3d
    doc: Applies `max_pool3d` to a quantized tensor, keeping its scale and zero point.
    topic: quantization
    check: quantized_dilation(self, dilation)
  - schema: "quantized_max_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor"
    rust: quantized_rnn_relu_cell
    doc: Runs `rnn_relu_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
    internal: A kernel of one backend.
  - schema: "quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor"
    rust: quantized_rnn_tanh_cell
    doc: Runs `rnn_tanh_cell` with int8 weights packed for FBGEMM, giving the next state in floats.
    internal: A kernel of one backend.
  - schema: "rad2deg(Tensor self) -> Tensor"
    rust: rad2deg
    doc: Converts each element from radians to degrees.
    topic: trigonometry
  - schema: "rad2deg_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: rand
    doc: Draws a tensor of shape `size` uniformly from `[0, 1)`.
    example: "[2] -> [0.4963, 0.7682]"
    topic: random_numbers
  - schema: "rand.generator_with_names(SymInt[] size, *, Generator? generator, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "rand.names(SymInt[] size, *, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "rand.generator_with_names_out(SymInt[] size, *, Generator? generator, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "rand.names_out(SymInt[] size, *, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: rand_like
    doc: Draws uniformly from `[0, 1)` in the shape of the tensor, by default with its dtype and device.
    topic: random_numbers
  - schema: "rand_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rand_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: randint
    doc: Draws a tensor of shape `size` uniformly from the integers in `[0, high)`, as int64 by default.
    example: "10, [3] -> [4, 9, 3]"
    topic: random_numbers
  - schema: "randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: randint_low
    doc: Draws a tensor of shape `size` uniformly from the integers in `[low, high)`, as int64 by default.
    topic: random_numbers
  - schema: "randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: randint_like_tensor
    doc: Draws integers uniformly from `[0, high)` in the shape and, by default, the dtype of the tensor. `high` must be a zero-dimensional CPU tensor.
    topic: random_numbers
  - schema: "randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: randint_like
    doc: Draws integers uniformly from `[0, high)` in the shape of the tensor. By default they take its dtype, even a float one.
    topic: random_numbers
  - schema: "randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: randint_like_low
    doc: Draws integers uniformly from `[low, high)` in the shape of the tensor. By default they take its dtype, even a float one.
    topic: random_numbers
  - schema: "randint_like.Tensor_generator_out(Tensor self, Tensor high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randint_like.Tensor_out(Tensor self, Tensor high, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randint_like.generator_out(Tensor self, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randint_like.low_dtype_out(Tensor self, SymInt low, SymInt high, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randint_like.low_generator_dtype_out(Tensor self, SymInt low, SymInt high, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randint_like.out(Tensor self, SymInt high, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: randn
    doc: Draws a tensor of shape `size` from the normal distribution with mean 0 and variance 1.
    example: "[2] -> [1.5410, -0.2934]"
    topic: random_numbers
  - schema: "randn.generator_with_names(SymInt[] size, *, Generator? generator, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "randn.names(SymInt[] size, *, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "randn.generator_with_names_out(SymInt[] size, *, Generator? generator, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "randn.names_out(SymInt[] size, *, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: randn_like
    doc: Draws standard normal values in the shape of the tensor, by default with its dtype and device.
    example: "[0., 0.] -> [1.5410, -0.2934]"
    topic: random_numbers
  - schema: "randn_like.generator_out(Tensor self, *, Generator? generator, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randn_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "random(Tensor self, *, Generator? generator=None) -> Tensor"
    rust: random
    doc: Applies `random_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "random.from(Tensor self, int from, int? to, *, Generator? generator=None) -> Tensor"
    rust: random_from
    doc: Applies `random_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "random.to(Tensor self, int to, *, Generator? generator=None) -> Tensor"
    rust: random_to
    doc: Applies `random_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)"
    rust: random_
    doc: Fills the tensor with uniform random integers from 0 to the dtype's maximum, inclusive. For a float dtype the top is 2 to the power of its significand bits.
    topic: random_numbers
  - schema: "random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)"
    rust: random_from_
    doc: Fills the tensor with integers drawn uniformly from `[from, to)`. Without `to`, the range runs as far as the dtype holds every integer.
    topic: random_numbers
  - schema: "random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)"
    rust: random_to_
    doc: Fills the tensor with integers drawn uniformly from `[0, to)`.
    topic: random_numbers
  - schema: "random.from_out(Tensor self, int from, int? to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "random.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "random.to_out(Tensor self, int to, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    skip: The overload with `generator` does the same when that is left out.
  - schema: "randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: randperm
    doc: Shuffles the integers from 0 to `n - 1` into a 1-D tensor, int64 by default.
    example: "4 -> [0, 1, 3, 2]"
    topic: random_numbers
  - schema: "randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)"
  - schema: "randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: range
    doc: Counts from `start` to `end` inclusive in steps of 1, as floats by default. Prefer `arange`, which excludes `end`.
    topic: creation
  - schema: "range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: range_step
    doc: Counts from `start` to `end` inclusive in steps of `step`, as floats by default. Prefer `arange`, which excludes `end`.
    topic: creation
    positional: [step]
    check: range(start, end, step, dtype)
  - schema: "range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)"
    check: range(start, end, step, out)
  - schema: "range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "ravel(Tensor(a) self) -> Tensor(a)"
    rust: ravel
    doc: Flattens the tensor to one contiguous dimension, copying only if it is not contiguous.
    topic: shapes_and_views
  - schema: "real(Tensor(a) self) -> Tensor(a)"
    rust: real
    doc: Views the real parts of a complex tensor. A real tensor comes back as it is.
    topic: complex_numbers
  - schema: "reciprocal(Tensor self) -> Tensor"
    rust: reciprocal
    doc: Takes `1 / x` of each element. Integer inputs give floats.
    example: "[2., 4.] -> [0.5, 0.25]"
    topic: arithmetic
  - schema: "reciprocal_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "record_stream(Tensor(a!) self, Stream s) -> ()"
    skip: sconce has no type for CUDA streams.
  - schema: "refine_names(Tensor(a) self, Dimname[] names) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor"
    rust: reflection_pad1d
    doc: Pads the last dimension by `[left, right]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    topic: padding_and_resampling
    check: padding(padding)
  - schema: "reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)"
    check: padding(padding); length(padding, 2); quantized_reflection(self, padding, out)
  - schema: "reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor"
    rust: reflection_pad1d_backward
    internal: A backward kernel.
  - schema: "reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor"
    rust: reflection_pad2d
    doc: Pads the last two dimensions by `[left, right, top, bottom]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    topic: padding_and_resampling
    check: padding(padding)
  - schema: "reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)"
    check: padding(padding)
  - schema: "reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor"
    rust: reflection_pad2d_backward
    internal: A backward kernel.
  - schema: "reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor"
    rust: reflection_pad3d
    doc: Pads the last three dimensions by `[left, right, top, bottom, front, back]` with a mirror image that leaves out the edge element. Each amount must be less than the size of its dimension.
    topic: padding_and_resampling
    check: padding(padding)
  - schema: "reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)"
    check: padding(padding)
  - schema: "reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor"
    rust: reflection_pad3d_backward
    internal: A backward kernel.
  - schema: "reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "relu(Tensor self) -> Tensor"
    rust: relu
    doc: Replaces each negative element with zero.
    example: "[-1., 0., 2.] -> [0., 0., 2.]"
    topic: activations
    facts: [selects]
  - schema: "relu_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "relu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "relu6(Tensor self) -> Tensor"
    rust: relu6
    doc: Limits each element to `[0, 6]`.
    topic: activations
    facts: [new_results, any_layout]
  - schema: "relu6_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "remainder.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: remainder_scalar
    doc: Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    example: "[7, -7], 3 -> [1, 2]"
    topic: arithmetic
  - schema: "remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor"
    rust: scalar_remainder
    doc: Takes a number modulo each element of `other`. The result has the sign of the divisor.
    topic: arithmetic
  - schema: "remainder.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: remainder
    doc: Takes each element modulo `other`. The result has the sign of `other`, unlike that of `fmod` or Rust's `%`.
    topic: arithmetic
  - schema: "remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "remainder.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_remove_batch_dim(Tensor self, int level, SymInt batch_size, int out_dim) -> Tensor"
    rust: _remove_batch_dim
    internal: Private to PyTorch.
  - schema: "rename(Tensor(a) self, Dimname[]? names) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "rename_(Tensor(a!) self, Dimname[]? names) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor"
    rust: renorm
    doc: Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm` to that norm, leaving the others as they are.
    topic: reductions
  - schema: "renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)"
  - schema: "renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "repeat(Tensor self, SymInt[] repeats) -> Tensor"
    rust: repeat
    doc: Copies the whole tensor `repeats[i]` times along each dimension `i`. `repeats` needs an entry for every dimension, and extra ones add leading dimensions.
    example: "[1, 2], [2] -> [1, 2, 1, 2]"
    topic: joining_and_splitting
  - schema: "repeat.out(Tensor self, SymInt[] repeats, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor"
    rust: repeat_interleave_indices
    doc: Lists each index `i` as many times as element `i` of the 1-D tensor says, so `[2, 1]` gives `[0, 0, 1]`.
    topic: joining_and_splitting
  - schema: "repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor"
    rust: repeat_interleave_tensor
    doc: Repeats element `i` along `dim` `repeats[i]` times in a row, flattening first if `dim` is absent. Passing the total as `output_size` saves a device synchronization.
    topic: joining_and_splitting
    positional: [dim]
  - schema: "repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor"
    rust: repeat_interleave
    doc: Repeats each element `repeats` times in a row along `dim`. Without `dim`, the tensor is flattened first.
    example: "[1, 2], 2, 0 -> [1, 1, 2, 2]"
    topic: joining_and_splitting
    positional: [dim]
  - schema: "repeat_interleave.Tensor_out(Tensor repeats, *, SymInt? output_size=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor"
    rust: replication_pad1d
    doc: Pads the last dimension by `[left, right]`, repeating the edge elements.
    topic: padding_and_resampling
    check: padding(padding)
  - schema: "replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)"
    check: padding(padding)
  - schema: "replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor"
    rust: replication_pad1d_backward
    internal: A backward kernel.
  - schema: "replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor"
    rust: replication_pad2d
    doc: Pads the last two dimensions by `[left, right, top, bottom]`, repeating the edge elements.
    topic: padding_and_resampling
    check: padding(padding)
  - schema: "replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)"
    check: padding(padding)
  - schema: "replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor"
    rust: replication_pad2d_backward
    internal: A backward kernel.
  - schema: "replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor"
    rust: replication_pad3d
    doc: Pads the last three dimensions by `[left, right, top, bottom, front, back]`, repeating the edge elements.
    topic: padding_and_resampling
    check: padding(padding)
  - schema: "replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)"
    check: padding(padding)
  - schema: "replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor"
    rust: replication_pad3d_backward
    internal: A backward kernel.
  - schema: "replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)"
    rust: requires_grad_
    doc: Sets whether autograd records operations on the tensor. Only float and complex tensors can turn it on, and only leaves can turn it off.
    topic: gradients
    facts: [reshapes]
  - schema: "reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)"
    rust: reshape
    doc: Arranges the elements, in row-major order, into `shape`, in which one entry may be -1 to be inferred. The result is a view if the strides allow it, else a copy.
    example: "[[1, 2, 3], [4, 5, 6]], [3, -1] -> [[1, 2], [3, 4], [5, 6]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "_reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)"
    rust: _reshape_alias
    internal: Private to PyTorch.
  - schema: "_reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor"
    rust: _reshape_alias_copy
    internal: Private to PyTorch.
  - schema: "_reshape_alias_copy.out(Tensor self, SymInt[] size, SymInt[] stride, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)"
    rust: reshape_as
    doc: Arranges the elements into the shape of `other`. The result is a view if the strides allow it, else a copy.
    topic: shapes_and_views
  - schema: "_reshape_copy(Tensor self, SymInt[] size) -> Tensor"
    rust: _reshape_copy
    internal: Private to PyTorch.
  - schema: "_reshape_from_tensor(Tensor self, Tensor shape) -> Tensor"
    rust: _reshape_from_tensor
    internal: Private to PyTorch.
  - schema: "resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor"
    rust: resize
    doc: Applies `resize_` to a copy of the tensor, leaving the original unchanged.
    guard: cleared()
    internal: The functional overload of an in-place operator.
  - schema: "resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)"
    rust: resize_
    doc: Changes the tensor's shape to `size`, growing its storage if needed. The storage is reread contiguously whatever the old strides were, and what it gains is zero.
    topic: copying_and_converting
    check: restride(self, size, memory_format); sparse_resize(self, size)
    guard: extended(self)
    facts: [reallocates]
  - schema: "resize.out(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor"
    rust: resize_as
    doc: Applies `resize_as_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)"
    rust: resize_as_
    doc: Changes the tensor's shape to that of `the_template`, as `resize_` does. What the storage gains is zero.
    topic: copying_and_converting
    check: restride(self, the_template, memory_format); sparse_resize(self, the_template)
    guard: extended(self)
    facts: [reallocates]
  - schema: "resize_as.out(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "resize_as_sparse(Tensor self, Tensor the_template) -> Tensor"
    rust: resize_as_sparse
    doc: Applies `resize_as_sparse_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)"
    rust: resize_as_sparse_
    doc: Gives a sparse tensor the shape and the numbers of sparse and dense dimensions of the sparse `the_template`.
    topic: sparse_tensors
    check: sparse_count(self, the_template)
    facts: [reallocates]
  - schema: "resize_as_sparse.out(Tensor self, Tensor the_template, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_resize_output(Tensor self, SymInt[] size, Device device) -> Tensor"
    rust: _resize_output
    internal: Private to PyTorch.
  - schema: "_resize_output_(Tensor(a!) self, SymInt[] size, Device device) -> Tensor(a!)"
    facts: [reallocates]
  - schema: "_resize_output.out(Tensor self, SymInt[] size, Device device, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "resolve_conj(Tensor(a) self) -> Tensor(a)"
    rust: resolve_conj
    doc: Applies a pending conjugation to a copy of the data. A tensor with none pending comes back as it is.
    topic: complex_numbers
  - schema: "resolve_neg(Tensor(a) self) -> Tensor(a)"
    rust: resolve_neg
    doc: Applies a pending negation to a copy of the data. A tensor with none pending comes back as it is.
    topic: complex_numbers
  - schema: "result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType"
    rust: result_type_scalar
    doc: Finds the dtype to which arithmetic between the tensor and `other` promotes.
    topic: properties
  - schema: "result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType"
    rust: result_type_scalars
    doc: Finds the dtype to which arithmetic between `scalar1` and `scalar2` promotes.
    topic: properties
  - schema: "result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType"
    rust: scalar_result_type
    doc: Finds the dtype to which arithmetic between `scalar` and `tensor` promotes.
    topic: properties
  - schema: "result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType"
    rust: result_type
    doc: Finds the dtype to which arithmetic between the tensor and `other` promotes.
    topic: properties
  - schema: "retain_grad(Tensor(a!) self) -> ()"
    rust: retain_grad
    doc: Makes backward passes store the gradient of this tensor although it is not a leaf.
    topic: gradients
    guard: retained(self)
    facts: [reshapes]
  - schema: "retains_grad(Tensor self) -> bool"
    rust: retains_grad
    doc: Tells whether the tensor is a non-leaf that stores its gradient, as set by `retain_grad`.
    topic: gradients
  - schema: "rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor"
    rust: rms_norm
    doc: Divides by `sqrt(mean(x^2) + eps)` over the trailing dimensions `normalized_shape`, then multiplies by `weight`. An absent `eps` means the machine epsilon of the dtype used to compute.
    topic: layers
    positional: [weight]
    facts: [new_results]
  - schema: "rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)"
    rust: rnn_relu_packed
    doc: Runs a plain RNN with ReLU over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    topic: layers
    check: packed_rnn(1, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional)
  - schema: "rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)"
    rust: rnn_relu
    doc: Runs a plain RNN with ReLU over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    topic: layers
    check: rnn(1, input, hx, params, has_biases, num_layers, bidirectional, batch_first)
  - schema: "rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor"
    rust: rnn_relu_cell
    doc: Advances a plain RNN one step, computing `relu(self @ w_ih^T + b_ih + hx @ w_hh^T + b_hh)`.
    topic: layers
  - schema: "rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)"
    rust: rnn_tanh_packed
    doc: Runs a plain RNN with tanh over packed sequences with `batch_sizes` rows at each step, from the state `hx`. It gives `(output, h_n)`, with the output packed alike.
    topic: layers
    check: packed_rnn(1, data, batch_sizes, hx, params, has_biases, num_layers, bidirectional)
  - schema: "rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)"
    rust: rnn_tanh
    doc: Runs a plain RNN with tanh over `[T, N, F]` sequences, or `[N, T, F]` with `batch_first`, from the state `hx`, giving `(output, h_n)`. `params` lists `w_ih`, `w_hh` and, with `has_biases`, `b_ih`, `b_hh` for each layer and direction.
    topic: layers
    check: rnn(1, input, hx, params, has_biases, num_layers, bidirectional, batch_first)
  - schema: "rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor"
    rust: rnn_tanh_cell
    doc: Advances a plain RNN one step, computing `tanh(self @ w_ih^T + b_ih + hx @ w_hh^T + b_hh)`.
    topic: layers
  - schema: "roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor"
    rust: roll
    doc: Shifts elements towards higher indices by `shifts` along `dims`, wrapping around at the end. With empty `dims` it rolls the flattened tensor and restores the shape.
    example: "[1, 2, 3], 1, 0 -> [3, 1, 2]"
    topic: shapes_and_views
    positional: [dims]
  - schema: "roll.out(Tensor self, SymInt[1] shifts, int[1] dims=[], *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor"
    rust: rot90
    doc: Rotates by `k` quarter turns in the plane of the two `dims`, counterclockwise for a matrix by default. The result is a copy.
    topic: shapes_and_views
  - schema: "rot90.out(Tensor self, int k=1, int[] dims=[0,1], *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "round(Tensor self) -> Tensor"
    rust: round
    doc: Rounds each element to the nearest whole number. Halves go to the even neighbor, unlike with Rust's `f64::round`.
    example: "[0.5, 1.5, 2.75] -> [0., 2., 3.]"
    topic: rounding_and_clamping
  - schema: "round.decimals(Tensor self, *, int decimals) -> Tensor"
    rust: round_decimals
    doc: Rounds each element to `decimals` decimal places, halves to even. A negative count rounds to tens, hundreds and so on.
    topic: rounding_and_clamping
  - schema: "round_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)"
  - schema: "round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)"
  - schema: "round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "row_indices(Tensor(a) self) -> Tensor(a)"
    rust: row_indices
    doc: Copies the row of each element or block stored in a CSC or BSC tensor.
    topic: sparse_tensors
    guard: copied(result)
  - schema: "row_indices_copy(Tensor self) -> Tensor"
    rust: row_indices_copy
    doc: Copies what `row_indices` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "row_indices_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "row_stack(Tensor[] tensors) -> Tensor"
    rust: row_stack
    doc: Joins `tensors` along dimension 0, treating 1-D ones as rows. Same as `vstack`.
    topic: joining_and_splitting
  - schema: "row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_rowwise_prune(Tensor weight, Tensor mask, ScalarType compressed_indices_dtype) -> (Tensor, Tensor)"
    rust: _rowwise_prune
    internal: Private to PyTorch.
  - schema: "rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor"
    rust: rrelu
    doc: Multiplies each negative element by a slope drawn uniformly between `lower` and `upper` if `training` is set, and otherwise by their average.
    topic: activations
  - schema: "rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)"
  - schema: "rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor"
    rust: rrelu_with_noise
    doc: Applies `rrelu` and, if `training` is set, writes the factor used for each element into `noise`.
    topic: activations
  - schema: "rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)"
  - schema: "rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor"
    rust: rrelu_with_noise_backward
    internal: A backward kernel.
  - schema: "rrelu_with_noise_backward.out(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rrelu_with_noise_functional(Tensor self, Tensor noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> (Tensor, Tensor noise_out)"
    rust: rrelu_with_noise_functional
    doc: Applies `rrelu`, giving the result and a copy of `noise` that, if `training` is set, holds the factor used for each element.
    internal: The functional overload of an in-place operator.
  - schema: "__rshift__.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: rshift_scalar
    doc: Shifts each element right by `other` bits. Same as `bitwise_right_shift`.
    topic: logic_and_bits
  - schema: "__rshift__.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: rshift
    doc: Shifts each element right by `other` bits. Same as `bitwise_right_shift`.
    topic: logic_and_bits
  - schema: "__irshift__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
    doc: Shifts each element right by `other` bits in place. Same as `bitwise_right_shift_`.
  - schema: "__irshift__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    doc: Shifts each element right by `other` bits in place. Same as `bitwise_right_shift_`.
  - schema: "__rshift__.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "__rshift__.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rsqrt(Tensor self) -> Tensor"
    rust: rsqrt
    doc: Takes `1 / sqrt(x)` of each element.
    example: "[4., 16.] -> [0.5, 0.25]"
    topic: powers_and_logarithms
  - schema: "rsqrt_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
    rust: rsub_scalar
    doc: Subtracts the tensor from `other`, computing `other - alpha * self`.
    topic: arithmetic
  - schema: "rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
    rust: rsub
    doc: Subtracts the tensor from `other`, computing `other - alpha * self`.
    topic: arithmetic
  - schema: "rsub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "rsub.Tensor_out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor"
    rust: _safe_softmax
    internal: Private to PyTorch.
  - schema: "_sample_dirichlet(Tensor self, Generator? generator=None) -> Tensor"
    rust: sample_dirichlet
    doc: Draws from a Dirichlet distribution for each vector of concentrations along the last dimension, in float32 or float64. The result has no gradient, and is meaningless unless the concentrations are positive and finite.
    topic: random_numbers
  - schema: "_sample_dirichlet.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_saturate_weight_to_fp16(Tensor weight) -> Tensor"
    rust: _saturate_weight_to_fp16
    mutates: [weight]
    internal: Private to PyTorch.
  - schema: "scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: scalar_tensor
    doc: Makes a zero-dimensional tensor holding `s`. It has the default float dtype unless told otherwise, even for an integer `s`.
    topic: creation
  - schema: "scalar_tensor.out(Scalar s, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_scaled_addmm(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor"
    rust: _scaled_addmm
    since: "2.15"
    internal: Private to PyTorch.
  - schema: "_scaled_addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False) -> Tensor(a!)"
    since: "2.15"
  - schema: "_scaled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, int[] contraction_dim=[], *, Scalar beta=1, Scalar alpha=1, bool use_fast_accum=False, Tensor(a!) out) -> Tensor(a!)"
    since: "2.15"
  - schema: "scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor"
    rust: scaled_dot_product_attention
    doc: Computes `softmax(self @ key^T * scale + attn_mask) @ value` for queries `[.., L, E]`, with `scale` defaulting to `1 / sqrt(E)`. A boolean mask is true where attention is allowed, which is the opposite of `nn::functional::attention` and `MultiheadAttention`. `dropout_p` always applies, so leave it at 0 for inference.
    example: "[[1.]], [[1.], [1.]], [[10.], [20.]], attn_mask=[[False, True]] -> [[20.]]"
    topic: layers
    check: attention(key, value)
    guard: unfused(query)
    facts: [new_results]
  - schema: "_scaled_dot_product_attention_math(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)"
    rust: _scaled_dot_product_attention_math
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_attention_math_for_mps(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None, bool enable_gqa=False) -> (Tensor, Tensor)"
    rust: _scaled_dot_product_attention_math_for_mps
    earlier:
      "2.11": "_scaled_dot_product_attention_math_for_mps(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, Tensor? dropout_mask=None, *, float? scale=None) -> (Tensor, Tensor)"
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_cudnn_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)"
    rust: _scaled_dot_product_cudnn_attention
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_cudnn_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, Tensor attn_bias, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, *, float? scale=None) -> (Tensor, Tensor, Tensor)"
    rust: _scaled_dot_product_cudnn_attention_backward
    internal: A backward kernel.
  - schema: "_scaled_dot_product_efficient_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_bias, bool compute_log_sumexp, float dropout_p=0.0, bool is_causal=False, *, float? scale=None) -> (Tensor output, Tensor log_sumexp, Tensor philox_seed, Tensor philox_offset)"
    rust: _scaled_dot_product_efficient_attention
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_efficient_attention_backward(Tensor grad_out_, Tensor query, Tensor key, Tensor value, Tensor attn_bias, Tensor out, Tensor logsumexp, Tensor philox_seed, Tensor philox_offset, float dropout_p, bool[4] grad_input_mask, bool is_causal=False, *, float? scale=None) -> (Tensor, Tensor, Tensor, Tensor)"
    rust: _scaled_dot_product_efficient_attention_backward
    optional: [0, 1, 2, 3]
    internal: A backward kernel.
  - schema: "_scaled_dot_product_flash_attention(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)"
    rust: _scaled_dot_product_flash_attention
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_flash_attention.quantized(Tensor query, Tensor key, Tensor value, Tensor? q_descale, Tensor? k_descale, Tensor? v_descale, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor rng_state, Tensor unused, Tensor debug_attn_mask)"
    rust: _scaled_dot_product_flash_attention_quantized
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_flash_attention_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)"
    rust: _scaled_dot_product_flash_attention_backward
    internal: A backward kernel.
  - schema: "_scaled_dot_product_flash_attention_for_cpu(Tensor query, Tensor key, Tensor value, float dropout_p=0.0, bool is_causal=False, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor output, Tensor logsumexp)"
    rust: _scaled_dot_product_flash_attention_for_cpu
    check: flash_attention(query, key, value)
    guard: packed_rows(query); packed_rows(key); packed_rows(value)
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_flash_attention_for_cpu_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor out, Tensor logsumexp, float dropout_p, bool is_causal, *, Tensor? attn_mask=None, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value)"
    rust: _scaled_dot_product_flash_attention_for_cpu_backward
    internal: A backward kernel.
  - schema: "_scaled_dot_product_fused_attention_overrideable(Tensor query, Tensor key, Tensor value, Tensor? attn_bias=None, float dropout_p=0.0, bool is_causal=False, bool return_debug_mask=False, *, float? scale=None) -> (Tensor output, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, Tensor philox_seed, Tensor philox_offset, Tensor debug_attn_mask)"
    rust: _scaled_dot_product_fused_attention_overrideable
    internal: Private to PyTorch.
  - schema: "_scaled_dot_product_fused_attention_overrideable_backward(Tensor grad_out, Tensor query, Tensor key, Tensor value, Tensor attn_bias, bool[4] grad_input_mask, Tensor out, Tensor logsumexp, Tensor cum_seq_q, Tensor cum_seq_k, SymInt max_q, SymInt max_k, float dropout_p, bool is_causal, Tensor philox_seed, Tensor philox_offset, *, float? scale=None) -> (Tensor grad_query, Tensor grad_key, Tensor grad_value, Tensor grad_attn_bias)"
    rust: _scaled_dot_product_fused_attention_overrideable_backward
    optional: [0, 1, 2, 3]
    internal: A backward kernel.
  - schema: "_scaled_grouped_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? offs=None, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor"
    rust: _scaled_grouped_mm
    internal: Private to PyTorch.
  - schema: "_scaled_grouped_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor"
    rust: _scaled_grouped_mm_v2
    internal: Private to PyTorch.
  - schema: "_scaled_grouped_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? offs=None, Tensor? bias=None, ScalarType? out_dtype=None, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.14"
  - schema: "_scaled_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor"
    rust: _scaled_mm
    internal: Private to PyTorch.
  - schema: "_scaled_mm.out(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_scaled_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor"
    rust: _scaled_mm_v2
    internal: Private to PyTorch.
  - schema: "_scaled_mm_v2.out(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "scatter.dimname_src(Tensor self, Dimname dim, Tensor index, Tensor src) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "scatter.dimname_value(Tensor self, Dimname dim, Tensor index, Scalar value) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor"
    rust: scatter_src_reduce
    doc: "Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`. Prefer the `scatter_reduce` operator, which has more modes."
    topic: scattering
    args: {reduce: {enum: ScatterOperation}}
    check: not_mkldnn(index); not_mkldnn(src)
  - schema: "scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor"
    rust: scatter
    doc: "Writes the elements of `src` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = src[i][j]`. Which value a repeated position gets is unspecified."
    example: "[0, 0, 0], 0, [2, 0], [7, 8] -> [8, 0, 7]"
    topic: scattering
    check: not_mkldnn(index); not_mkldnn(src)
  - schema: "scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor"
    rust: scatter_value
    doc: "Writes `value` at the positions along `dim` that `index` gives: for a matrix and `dim` 1, `self[i][index[i][j]] = value`."
    topic: scattering
    check: not_mkldnn(index)
  - schema: "scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor"
    rust: scatter_value_reduce
    doc: "Combines `value` into the positions along `dim` that `index` gives, by `reduce`: `Add` or `Multiply`."
    topic: scattering
    args: {reduce: {enum: ScatterOperation}}
    check: not_mkldnn(index)
  - schema: "scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)"
  - schema: "scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)"
  - schema: "scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)"
  - schema: "scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)"
  - schema: "scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)"
  - schema: "scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)"
  - schema: "scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor"
    rust: scatter_add
    doc: Adds the elements of `src` at the positions along `dim` that `index` gives, as in `scatter`. Repeated positions accumulate.
    example: "[0, 0, 0], 0, [2, 0, 2], [1, 2, 4] -> [2, 0, 5]"
    topic: scattering
    check: not_mkldnn(index); not_mkldnn(src)
  - schema: "scatter_add.dimname(Tensor self, Dimname dim, Tensor index, Tensor src) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)"
  - schema: "scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor"
    rust: scatter_reduce
    doc: "Combines `src` into the positions along `dim` that `index` gives, by `reduce`: `Sum`, `Prod`, `Mean`, `Amax` or `Amin`. The values already there take part unless `include_self` is false."
    topic: scattering
    args: {reduce: {enum: ScatterReduction}}
    check: not_mkldnn(index); not_mkldnn(src)
  - schema: "scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)"
  - schema: "scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)"
  - schema: "searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor"
    rust: searchsorted_scalar
    doc: "Finds where a number would be inserted in the ascending 1-D tensor: before equal elements, or after them if `right` is set or `side` is `Right` instead of `Left`. `sorter` gives the sorting indices of an unsorted tensor."
    topic: sorting_and_searching
    args: {side: {enum: Side}}
  - schema: "searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor"
    rust: searchsorted
    doc: "Finds where each given value would be inserted in the tensor's ascending last dimension: before equal elements, or after them if `right` is set or `side` is `Right` instead of `Left`. `sorter` gives the sorting indices of an unsorted tensor."
    example: "[1, 3, 5], [2, 5] -> [1, 2]"
    topic: sorting_and_searching
    args: {side: {enum: Side}}
  - schema: "searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor"
    rust: segment_reduce
    doc: "Reduces consecutive runs along `axis`, marked by `lengths` or `offsets`, by `reduce`: `Sum`, `Prod`, `Mean`, `Max` or `Min`. `initial` seeds each run, and `indices` is not supported."
    topic: reductions
    args: {reduce: {enum: SegmentReduction}}
    check: segments(data, lengths, offsets, axis)
  - schema: "segment_reduce.out(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_segment_reduce_backward(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None) -> Tensor"
    rust: _segment_reduce_backward
    internal: A backward kernel.
  - schema: "_segment_reduce_backward.out(Tensor grad, Tensor output, Tensor data, str reduce, *, Tensor? lengths=None, Tensor? offsets=None, int axis=0, Scalar? initial=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "select.Dimname(Tensor(a) self, Dimname dim, int index) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)"
    rust: select
    doc: Views the slice at `index` along `dim`, without that dimension. A negative index counts from the end.
    example: "[[1, 2, 3], [4, 5, 6]], 1, -1 -> [3, 6]"
    topic: indexing
    facts: [selects, any_layout]
  - schema: "select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor"
    rust: select_backward
    internal: A backward kernel.
  - schema: "select_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "select_copy.int(Tensor self, int dim, SymInt index) -> Tensor"
    rust: select_copy
    doc: Copies what `select` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "select_copy.int_out(Tensor self, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor"
    rust: select_scatter
    doc: Copies the tensor with `src` in place of the slice at `index` along `dim`.
    topic: scattering
  - schema: "select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "selu(Tensor self) -> Tensor"
    rust: selu
    doc: Applies `elu` with the self-normalizing constants, an alpha of about 1.6733 and a scale of about 1.0507.
    topic: activations
    facts: [new_results, any_layout]
  - schema: "selu_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "set(Tensor self) -> Tensor"
    rust: set
    doc: Applies `set_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "set.source_Storage(Tensor self, Storage source) -> Tensor"
    rust: set_storage
    doc: Applies `set_` to a copy of the tensor, leaving the original unchanged.
    facts: [returns_argument]
    internal: The functional overload of an in-place operator.
  - schema: "set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor"
    rust: set_storage_strided
    doc: Applies `set_` to a copy of the tensor, leaving the original unchanged.
    facts: [returns_argument]
    internal: The functional overload of an in-place operator.
  - schema: "set.source_Tensor(Tensor self, Tensor source) -> Tensor"
    rust: set_source
    doc: Applies `set_` to a copy of the tensor, leaving the original unchanged.
    facts: [returns_argument]
    internal: The functional overload of an in-place operator.
  - schema: "set_(Tensor(a!) self) -> Tensor(a!)"
    rust: set_
    doc: Points the tensor at a new, empty storage, leaving it with shape `[0]`.
    topic: copying_and_converting
    facts: [reallocates]
  - schema: "set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)"
    rust: set_storage_
    doc: Makes the tensor a 1-D view of all of the storage `source`.
    topic: copying_and_converting
    check: new_storage(self, source)
    guard: versioned(self, source)
    facts: [reallocates]
  - schema: "set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)"
    rust: set_storage_strided_
    doc: Makes the tensor view the storage `source` from `storage_offset` with the given `size` and `stride`. An empty `stride` means contiguous.
    topic: copying_and_converting
    check: new_storage(self, source, storage_offset, size, stride)
    guard: extended(source); versioned(self, source)
    facts: [reallocates]
  - schema: "set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)"
    rust: set_source_
    doc: Makes the tensor share the storage, offset, shape and strides of `source`.
    topic: copying_and_converting
    guard: extended(source); versioned(self, source)
    facts: [returns_argument, reallocates]
  - schema: "set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)"
    rust: set_source_strided_
    doc: Makes the tensor view the storage of the contiguous `source` with the given `size` and `stride`, starting `storage_offset` elements after the first one of `source`.
    topic: copying_and_converting
    check: new_storage(self, source, storage_offset, size, stride)
    guard: extended(source); versioned(self, source)
    facts: [returns_argument, reallocates]
  - schema: "set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "set_data(Tensor(a!) self, Tensor new_data) -> ()"
    rust: set_data
    doc: Makes the tensor share the storage, shape and dtype of `new_data`, keeping its identity. A backward pass that needs the old data fails.
    topic: gradients
    check: not_nested(self); not_nested(new_data)
    guard: retyped(self, new_data); versioned(self, new_data); replaced(self, new_data)
    facts: [reallocates]
  - schema: "sgn(Tensor self) -> Tensor"
    rust: sgn
    doc: Scales each element to magnitude 1, leaving zeros as they are. It extends `sign` to complex numbers.
    topic: arithmetic
  - schema: "sgn_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_shape_as_tensor(Tensor self) -> Tensor"
    rust: _shape_as_tensor
    internal: Private to PyTorch.
  - schema: "sigmoid(Tensor self) -> Tensor"
    rust: sigmoid
    doc: Takes `1 / (1 + exp(-x))` of each element.
    example: "[-1., 0., 2.] -> [0.2689, 0.5000, 0.8808]"
    topic: activations
  - schema: "sigmoid_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor"
    rust: sigmoid_backward
    internal: A backward kernel.
  - schema: "sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "sign(Tensor self) -> Tensor"
    rust: sign
    doc: Maps each real element to -1, 0 or 1 by its sign. NaN gives 0.
    example: "[-1., 0., 2.] -> [-1., 0., 1.]"
    topic: arithmetic
  - schema: "sign_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "signbit(Tensor self) -> Tensor"
    rust: signbit
    doc: Tests whether each element has its sign bit set, as negative zero does.
    topic: arithmetic
  - schema: "signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "silu(Tensor self) -> Tensor"
    rust: silu
    doc: Takes `x * sigmoid(x)` of each element, also known as swish.
    example: "[-1., 0., 2.] -> [-0.2689, 0.0000, 1.7616]"
    topic: activations
    facts: [any_layout]
  - schema: "silu_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "silu_backward(Tensor grad_output, Tensor self) -> Tensor"
    rust: silu_backward
    internal: A backward kernel.
  - schema: "silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "sin(Tensor self) -> Tensor"
    rust: sin
    doc: Takes the sine of each element, given in radians.
    example: "[0., 1.] -> [0.0000, 0.8415]"
    topic: trigonometry
  - schema: "sin_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sinc(Tensor self) -> Tensor"
    rust: sinc
    doc: Takes `sin(pi * x) / (pi * x)` of each element, which is 1 at zero.
    topic: trigonometry
  - schema: "sinc_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sinh(Tensor self) -> Tensor"
    rust: sinh
    doc: Takes the hyperbolic sine of each element.
    topic: trigonometry
  - schema: "sinh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "size.Dimname(Tensor self, Dimname dim) -> int"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "size.int(Tensor self, int dim) -> int"
    rust: size
    doc: Gives the length of dimension `dim`; a negative one counts from the end. `shape` gives the sizes of all dimensions.
    example: "[[1, 2, 3], [4, 5, 6]], -1 -> 3"
    topic: properties
  - schema: "slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)"
    rust: slice
    doc: Views the positions from `start` up to but excluding `end` along `dim`, a positive `step` apart. Negative bounds count from the end, and bounds out of range are clamped.
    example: "[1, 2, 3, 4], 0, 1, None, step=2 -> [2, 4]"
    topic: indexing
    positional: [dim, start, end]
    facts: [selects, any_layout]
  - schema: "slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor"
    rust: slice_backward
    internal: A backward kernel.
  - schema: "slice_backward.out(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor"
    rust: slice_copy
    doc: Copies what `slice` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
    positional: [dim, start, end]
  - schema: "slice_copy.Tensor_out(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)"
    rust: slice_inverse
    doc: Views the storage of a tensor made by `slice` with the shape, strides and offset of its base `src`, undoing the slicing.
    internal: One step of a public operator.
  - schema: "slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor"
    rust: slice_scatter
    doc: Copies the tensor with `src` in place of the part that `slice` would view with the same arguments.
    topic: scattering
    positional: [dim, start, end]
  - schema: "slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)"
    rust: slogdet
    doc: Computes each determinant's sign and the logarithm of its magnitude. Same as `linalg_slogdet`.
    topic: linear_algebra
  - schema: "slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)"
  - schema: "_slow_conv2d_backward.output_mask(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)"
    rust: _slow_conv2d_backward
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "_slow_conv2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) grad_input, Tensor(b!) grad_weight, Tensor(c!) grad_bias) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
    rust: _slow_conv2d_backward_grad_input_out
    internal: A backward kernel.
  - schema: "_slow_conv2d_backward.output_mask_out(Tensor grad_output, Tensor self, Tensor weight, SymInt[2] kernel_size, SymInt[2] stride, SymInt[2] padding, bool[3] output_mask, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_slow_conv2d_forward(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding) -> Tensor"
    rust: _slow_conv2d_forward
    internal: Private to PyTorch.
  - schema: "_slow_conv2d_forward.output(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding, *, Tensor(a!) output) -> Tensor(a!)"
  - schema: "slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor"
    rust: slow_conv3d
    internal: A kernel of one backend.
  - schema: "slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor"
    rust: slow_conv3d_forward
    internal: A kernel of one backend.
  - schema: "slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)"
  - schema: "slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor"
    rust: slow_conv_dilated2d
    internal: A kernel of one backend.
  - schema: "slow_conv_dilated2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor"
    rust: slow_conv_dilated3d
    internal: A kernel of one backend.
  - schema: "slow_conv_dilated3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor"
    rust: slow_conv_transpose2d
    internal: A kernel of one backend.
  - schema: "slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor"
    rust: slow_conv_transpose3d
    internal: A kernel of one backend.
  - schema: "slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "smm(Tensor self, Tensor mat2) -> Tensor"
    rust: smm
    doc: Multiplies a sparse COO matrix by the dense `mat2`, giving a sparse matrix.
    topic: sparse_tensors
  - schema: "smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor"
    rust: smooth_l1_loss
    doc: Measures each difference `d` from `target` as `d^2 / (2 * beta)` where `abs(d) < beta`, and as `abs(d) - beta / 2` elsewhere.
    topic: losses_and_distances
    policy: loss(self, target)
  - schema: "smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor"
    rust: smooth_l1_loss_backward
    internal: A backward kernel.
  - schema: "smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_sobol_engine_draw(Tensor quasi, int n, Tensor sobolstate, int dimension, int num_generated, ScalarType? dtype) -> (Tensor, Tensor)"
    rust: _sobol_engine_draw
    internal: Private to PyTorch.
  - schema: "_sobol_engine_ff_(Tensor(a!) self, int n, Tensor sobolstate, int dimension, int num_generated) -> Tensor(a!)"
    rust: _sobol_engine_ff_
    internal: Private to PyTorch.
  - schema: "_sobol_engine_initialize_state_(Tensor(a!) self, int dimension) -> Tensor(a!)"
    rust: _sobol_engine_initialize_state_
    internal: Private to PyTorch.
  - schema: "_sobol_engine_scramble_(Tensor(a!) self, Tensor ltm, int dimension) -> Tensor(a!)"
    rust: _sobol_engine_scramble_
    internal: Private to PyTorch.
  - schema: "soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor"
    rust: soft_margin_loss
    doc: Computes `log(1 + exp(-target * self))` for targets of 1 or -1.
    topic: losses_and_distances
    policy: loss(self, target)
    check: sparse_product(self, target)
  - schema: "soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor"
    rust: soft_margin_loss_backward
    internal: A backward kernel.
  - schema: "soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_softmax(Tensor self, int dim, bool half_to_float) -> Tensor"
    rust: _softmax
    facts: [any_layout]
    internal: Private to PyTorch.
  - schema: "_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "softmax.Dimname(Tensor self, Dimname dim, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor"
    rust: softmax
    doc: Exponentiates the elements and scales them to sum to 1 along `dim`. With `dtype`, the tensor is converted first.
    example: "[1., 2.], -1 -> [0.2689, 0.7311]"
    topic: activations
    facts: [new_results, any_layout]
  - schema: "softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor"
    rust: _softmax_backward_data
    internal: A backward kernel.
  - schema: "_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor"
    rust: softplus
    doc: Takes `log(1 + exp(beta * x)) / beta` of each element, or just `x` where `beta * x` exceeds `threshold`.
    example: "[-1., 0., 2.] -> [0.3133, 0.6931, 2.1269]"
    topic: activations
    facts: [any_layout]
  - schema: "softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor"
    rust: softplus_backward
    internal: A backward kernel.
  - schema: "softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "softshrink(Tensor self, Scalar lambd=0.5) -> Tensor"
    rust: softshrink
    doc: Moves each element towards zero by `lambd`, stopping at zero.
    topic: activations
  - schema: "softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor"
    rust: softshrink_backward
    internal: A backward kernel.
  - schema: "softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)"
    skip: "`sort.stable` does the same when `stable` is left out."
  - schema: "sort.dimname(Tensor self, Dimname dim, bool descending=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "sort.dimname_stable(Tensor self, *, bool? stable, Dimname dim, bool descending=False) -> (Tensor values, Tensor indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)"
    rust: sort
    doc: Sorts along `dim`, ascending by default and with NaN as the largest value, giving the values and their original indices. Only `stable` guarantees that equal elements keep their order.
    example: "[3., 1., 2.], dim=-1 -> [1., 2., 3.], [1, 2, 0]"
    topic: sorting_and_searching
    positional: [dim]
  - schema: "sort.dimname_values(Tensor self, Dimname dim, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "sort.dimname_values_stable(Tensor self, *, bool? stable, Dimname dim, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "_sparse_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: _sparse_addmm
    internal: Private to PyTorch.
  - schema: "_sparse_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_broadcast_to(Tensor(a) self, int[] size) -> Tensor(a)"
    rust: _sparse_broadcast_to
    internal: Private to PyTorch.
  - schema: "_sparse_broadcast_to_copy(Tensor self, int[] size) -> Tensor"
    rust: _sparse_broadcast_to_copy
    internal: Private to PyTorch.
  - schema: "_sparse_broadcast_to_copy.out(Tensor self, int[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_bsc_tensor_inferred
    doc: Builds a BSC tensor from the receiver as block-column offsets, `row_indices` and the dense blocks `values`. Its shape is the smallest that holds them.
    topic: sparse_tensors
    check: bsc(ccol_indices, row_indices, values)
    guard: own_indices(ccol_indices, values); own_indices(row_indices, values); versioned(result, values)
  - schema: "sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_bsc_tensor
    doc: Builds a BSC tensor with shape `size` from the receiver as block-column offsets, `row_indices` and the dense blocks `values`. The indices are checked and copied.
    topic: sparse_tensors
    check: bsc(ccol_indices, row_indices, values, size)
    guard: own_indices(ccol_indices, values); own_indices(row_indices, values); versioned(result, values)
  - schema: "_sparse_bsc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _sparse_bsc_tensor_unsafe
    internal: Private to PyTorch.
  - schema: "sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_bsr_tensor_inferred
    doc: Builds a BSR tensor from the receiver as block-row offsets, `col_indices` and the dense blocks `values`. Its shape is the smallest that holds them.
    topic: sparse_tensors
    check: bsr(crow_indices, col_indices, values)
    guard: own_indices(crow_indices, values); own_indices(col_indices, values); versioned(result, values)
  - schema: "sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_bsr_tensor
    doc: Builds a BSR tensor with shape `size` from the receiver as block-row offsets, `col_indices` and the dense blocks `values`. The indices are checked and copied.
    topic: sparse_tensors
    check: bsr(crow_indices, col_indices, values, size)
    guard: own_indices(crow_indices, values); own_indices(col_indices, values); versioned(result, values)
  - schema: "_sparse_bsr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _sparse_bsr_tensor_unsafe
    internal: Private to PyTorch.
  - schema: "sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_compressed_tensor_inferred
    doc: Builds a sparse tensor in the compressed `layout` from the receiver as offsets, `plain_indices` and `values`. Its shape is the smallest that holds them.
    topic: sparse_tensors
    check: compressed(compressed_indices, plain_indices, values, layout)
    guard: own_indices(compressed_indices, values); own_indices(plain_indices, values); versioned(result, values)
  - schema: "sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_compressed_tensor
    doc: Builds a sparse tensor in the compressed `layout` with shape `size` from the receiver as offsets, `plain_indices` and `values`. The indices are checked and copied.
    topic: sparse_tensors
    check: compressed(compressed_indices, plain_indices, values, layout, size)
    guard: own_indices(compressed_indices, values); own_indices(plain_indices, values); versioned(result, values)
  - schema: "_sparse_compressed_tensor_unsafe(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _sparse_compressed_tensor_unsafe
    internal: Private to PyTorch.
  - schema: "_sparse_compressed_tensor_with_dims(int nnz, int dense_dim, int[] size, int[] blocksize, ScalarType index_dtype, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: _sparse_compressed_tensor_with_dims
    internal: Private to PyTorch.
  - schema: "sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor"
    rust: sparse_coo_tensor_inferred
    doc: Builds a sparse COO tensor from the receiver, int64 positions of shape `[sparse_dim, nnz]`, and their `values`. Its shape is the smallest that holds them, and repeated positions add up.
    topic: sparse_tensors
    check: coo(indices, values, is_coalesced)
    guard: own_indices(indices, values); versioned(result, values)
  - schema: "sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor"
    rust: sparse_coo_tensor
    doc: Builds a sparse COO tensor of shape `size` from the receiver, int64 positions of shape `[sparse_dim, nnz]`, and their `values`. The positions are checked and copied.
    topic: sparse_tensors
    check: coo(indices, values, is_coalesced, size)
    guard: own_indices(indices, values); versioned(result, values)
  - schema: "sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_coo_tensor_empty
    doc: Makes a sparse COO tensor of shape `size` with no stored elements.
    topic: sparse_tensors
    check: sizes(size)
  - schema: "sparse_coo_tensor.size_out(int[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sizes(size)
  - schema: "_sparse_coo_tensor_unsafe(Tensor indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor"
    rust: _sparse_coo_tensor_unsafe
    internal: Private to PyTorch.
  - schema: "_sparse_coo_tensor_with_dims(int sparse_dim, int dense_dim, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: _sparse_coo_tensor_with_dims
    internal: Private to PyTorch.
  - schema: "_sparse_coo_tensor_with_dims.out(int sparse_dim, int dense_dim, int[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_coo_tensor_with_dims_and_tensors(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False, bool? is_coalesced=None) -> Tensor"
    rust: _sparse_coo_tensor_with_dims_and_tensors
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_sparse_coo_tensor_with_dims_and_tensors.out(int sparse_dim, int dense_dim, SymInt[] size, Tensor indices, Tensor values, *, bool? is_coalesced=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_csc_tensor_inferred
    doc: Builds a CSC tensor from the receiver as column offsets, `row_indices` and `values`. Its shape is the smallest that holds them.
    topic: sparse_tensors
    check: csc(ccol_indices, row_indices, values)
    guard: own_indices(ccol_indices, values); own_indices(row_indices, values); versioned(result, values)
  - schema: "sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_csc_tensor
    doc: Builds a CSC tensor with shape `size` from the receiver as column offsets, `row_indices` and `values`. The indices are checked and copied.
    topic: sparse_tensors
    check: csc(ccol_indices, row_indices, values, size)
    guard: own_indices(ccol_indices, values); own_indices(row_indices, values); versioned(result, values)
  - schema: "_sparse_csc_tensor_unsafe(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _sparse_csc_tensor_unsafe
    internal: Private to PyTorch.
  - schema: "_sparse_csr_prod.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: _sparse_csr_prod
    internal: Private to PyTorch.
  - schema: "_sparse_csr_prod.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_csr_sum.dim_dtype(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: _sparse_csr_sum
    internal: Private to PyTorch.
  - schema: "_sparse_csr_sum.dim_dtype_out(Tensor self, int[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_csr_tensor_inferred
    doc: Builds a CSR tensor from the receiver as row offsets, `col_indices` and `values`. Its shape is the smallest that holds them.
    topic: sparse_tensors
    check: csr(crow_indices, col_indices, values)
    guard: own_indices(crow_indices, values); own_indices(col_indices, values); versioned(result, values)
  - schema: "sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor"
    rust: sparse_csr_tensor
    doc: Builds a CSR tensor with shape `size` from the receiver as row offsets, `col_indices` and `values`. The indices are checked and copied.
    topic: sparse_tensors
    check: csr(crow_indices, col_indices, values, size)
    guard: own_indices(crow_indices, values); own_indices(col_indices, values); versioned(result, values)
  - schema: "_sparse_csr_tensor_unsafe(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: _sparse_csr_tensor_unsafe
    internal: Private to PyTorch.
  - schema: "sparse_dim(Tensor self) -> int"
    rust: sparse_dim
    doc: Counts the dimensions that a sparse tensor's indices address, which is 0 for a strided tensor.
    topic: sparse_tensors
  - schema: "_sparse_log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor"
    rust: _sparse_log_softmax
    internal: Private to PyTorch.
  - schema: "_sparse_log_softmax.Dimname(Tensor self, Dimname dim, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "_sparse_log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor"
    rust: _sparse_log_softmax_dim
    internal: Private to PyTorch.
  - schema: "_sparse_log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor"
    rust: _sparse_log_softmax_backward_data
    internal: A backward kernel.
  - schema: "_sparse_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sparse_mask(Tensor self, Tensor mask) -> Tensor"
    rust: sparse_mask
    doc: Picks the tensor's values at the positions stored in the sparse `mask`, giving a sparse tensor. The mask's own values are ignored.
    topic: sparse_tensors
  - schema: "sparse_mask.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_mask_projection(Tensor self, Tensor mask, bool accumulate_matches=False) -> Tensor"
    rust: _sparse_mask_projection
    internal: Private to PyTorch.
  - schema: "_sparse_mask_projection.out(Tensor self, Tensor mask, bool accumulate_matches=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_mm(Tensor sparse, Tensor dense) -> Tensor"
    rust: _sparse_mm
    internal: Private to PyTorch.
  - schema: "_sparse_mm.reduce(Tensor sparse, Tensor dense, str reduce) -> Tensor"
    rust: _sparse_mm_reduce
    internal: Private to PyTorch.
  - schema: "_sparse_mm_reduce_impl(Tensor self, Tensor other, str reduce) -> (Tensor, Tensor)"
    rust: _sparse_mm_reduce_impl
    internal: Private to PyTorch.
  - schema: "_sparse_mm_reduce_impl_backward(Tensor self, Tensor grad_out, Tensor weight, str reduce, Tensor arg_out, bool[2] output_mask) -> (Tensor, Tensor)"
    rust: _sparse_mm_reduce_impl_backward
    optional: [0, 1]
    internal: A backward kernel.
  - schema: "sparse_resize(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor"
    rust: sparse_resize
    doc: Applies `sparse_resize_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)"
    rust: sparse_resize_
    doc: Changes a sparse COO tensor's shape to `size`, with `sparse_dim` sparse and `dense_dim` dense dimensions. If it stores any elements, it cannot shrink and those two counts cannot change.
    topic: sparse_tensors
    facts: [reallocates]
  - schema: "sparse_resize.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sparse_resize_and_clear(Tensor self, int[] size, int sparse_dim, int dense_dim) -> Tensor"
    rust: sparse_resize_and_clear
    doc: Applies `sparse_resize_and_clear_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)"
    rust: sparse_resize_and_clear_
    doc: Drops all stored elements of a sparse COO tensor and gives it shape `size`, with `sparse_dim` sparse and `dense_dim` dense dimensions.
    topic: sparse_tensors
    facts: [reallocates]
  - schema: "sparse_resize_and_clear.out(Tensor self, int[] size, int sparse_dim, int dense_dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: sparse_sampled_addmm
    doc: Computes `beta * self + alpha * (mat1 @ mat2)` only at the positions stored in the CSR tensor, for dense `mat1` and `mat2`.
    topic: sparse_tensors
  - schema: "sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_semi_structured_addmm(Tensor input, Tensor mat1, Tensor mat1_meta, Tensor mat2, *, Scalar alpha=1, Scalar beta=1, ScalarType? out_dtype=None) -> Tensor"
    rust: _sparse_semi_structured_addmm
    internal: Private to PyTorch.
  - schema: "_sparse_semi_structured_apply(Tensor input, Tensor thread_masks) -> (Tensor, Tensor)"
    rust: _sparse_semi_structured_apply
    internal: Private to PyTorch.
  - schema: "_sparse_semi_structured_apply_dense(Tensor input, Tensor thread_masks) -> Tensor"
    rust: _sparse_semi_structured_apply_dense
    internal: Private to PyTorch.
  - schema: "_sparse_semi_structured_linear(Tensor input, Tensor weight, Tensor meta, *, Tensor? bias=None, str? activation=None, ScalarType? out_dtype=None) -> Tensor"
    rust: _sparse_semi_structured_linear
    internal: Private to PyTorch.
  - schema: "_sparse_semi_structured_mm(Tensor mat1, Tensor mat1_meta, Tensor mat2, *, ScalarType? out_dtype=None) -> Tensor"
    rust: _sparse_semi_structured_mm
    internal: Private to PyTorch.
  - schema: "_sparse_semi_structured_tile(Tensor input, str algorithm=\"\", bool use_cutlass=True) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _sparse_semi_structured_tile
    internal: Private to PyTorch.
  - schema: "_sparse_softmax(Tensor self, int dim, bool half_to_float) -> Tensor"
    rust: _sparse_softmax
    internal: Private to PyTorch.
  - schema: "_sparse_softmax.Dimname(Tensor self, Dimname dim, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "_sparse_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor"
    rust: _sparse_softmax_dim
    internal: Private to PyTorch.
  - schema: "_sparse_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_softmax_backward_data(Tensor grad_output, Tensor output, int dim, Tensor self) -> Tensor"
    rust: _sparse_softmax_backward_data
    internal: A backward kernel.
  - schema: "_sparse_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_sparse_matmul(Tensor self, Tensor other) -> Tensor"
    rust: _sparse_sparse_matmul
    internal: Private to PyTorch.
  - schema: "_sparse_sparse_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_sum(Tensor self) -> Tensor"
    rust: _sparse_sum
    internal: Private to PyTorch.
  - schema: "_sparse_sum.dim(Tensor self, int[1] dim) -> Tensor"
    rust: _sparse_sum_dim
    internal: Private to PyTorch.
  - schema: "_sparse_sum.dim_dtype(Tensor self, int[1] dim, *, ScalarType dtype) -> Tensor"
    rust: _sparse_sum_dim_dtype
    internal: Private to PyTorch.
  - schema: "_sparse_sum.dtype(Tensor self, *, ScalarType dtype) -> Tensor"
    rust: _sparse_sum_dtype
    internal: Private to PyTorch.
  - schema: "_sparse_sum.dim_out(Tensor self, int[1] dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_sparse_sum_backward(Tensor grad, Tensor self, int[] dim) -> Tensor"
    rust: _sparse_sum_backward
    internal: A backward kernel.
  - schema: "_sparse_sum_backward.out(Tensor grad, Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_spdiags(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None) -> Tensor"
    rust: _spdiags
    internal: Private to PyTorch.
  - schema: "_spdiags.out(Tensor diagonals, Tensor offsets, int[] shape, Layout? layout=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_airy_ai(Tensor x) -> Tensor"
    rust: special_airy_ai
    doc: Takes the Airy function Ai of each element.
    topic: special_functions
  - schema: "special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_bessel_j0(Tensor self) -> Tensor"
    rust: special_bessel_j0
    doc: Takes the Bessel function of the first kind and order 0 of each element.
    topic: special_functions
  - schema: "special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_bessel_j1(Tensor self) -> Tensor"
    rust: special_bessel_j1
    doc: Takes the Bessel function of the first kind and order 1 of each element.
    topic: special_functions
  - schema: "special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_bessel_y0(Tensor self) -> Tensor"
    rust: special_bessel_y0
    doc: Takes the Bessel function of the second kind and order 0 of each element. Negative elements give NaN.
    topic: special_functions
  - schema: "special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_bessel_y1(Tensor self) -> Tensor"
    rust: special_bessel_y1
    doc: Takes the Bessel function of the second kind and order 1 of each element. Negative elements give NaN.
    topic: special_functions
  - schema: "special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor"
    rust: special_chebyshev_polynomial_t
    doc: Evaluates the Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_chebyshev_polynomial_t_scalar
    doc: Evaluates the Chebyshev polynomial of the first kind at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_chebyshev_polynomial_t
    doc: Evaluates the Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor"
    rust: special_chebyshev_polynomial_u
    doc: Evaluates the Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_chebyshev_polynomial_u_scalar
    doc: Evaluates the Chebyshev polynomial of the second kind at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_chebyshev_polynomial_u
    doc: Evaluates the Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor"
    rust: special_chebyshev_polynomial_v
    doc: Evaluates the Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_chebyshev_polynomial_v_scalar
    doc: Evaluates the Chebyshev polynomial of the third kind at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_chebyshev_polynomial_v
    doc: Evaluates the Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor"
    rust: special_chebyshev_polynomial_w
    doc: Evaluates the Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_chebyshev_polynomial_w_scalar
    doc: Evaluates the Chebyshev polynomial of the fourth kind at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_chebyshev_polynomial_w
    doc: Evaluates the Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_digamma(Tensor self) -> Tensor"
    rust: special_digamma
    doc: Takes the digamma function of each element. Same as `digamma`.
    topic: special_functions
  - schema: "special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_entr(Tensor self) -> Tensor"
    rust: special_entr
    doc: Takes `-x * log(x)` of each element, which is 0 at zero and negative infinity below it.
    topic: special_functions
  - schema: "special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_erf(Tensor self) -> Tensor"
    rust: special_erf
    doc: Takes the error function of each element. Same as `erf`.
    topic: special_functions
  - schema: "special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_erfc(Tensor self) -> Tensor"
    rust: special_erfc
    doc: Takes `1 - erf(x)` of each element. Same as `erfc`.
    topic: special_functions
  - schema: "special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_erfcx(Tensor self) -> Tensor"
    rust: special_erfcx
    doc: Takes `exp(x^2) * erfc(x)` of each element, without underflow for large `x`.
    topic: special_functions
  - schema: "special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_erfinv(Tensor self) -> Tensor"
    rust: special_erfinv
    doc: Takes the inverse error function of each element. Same as `erfinv`.
    topic: special_functions
  - schema: "special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_exp2(Tensor self) -> Tensor"
    rust: special_exp2
    doc: Takes `2^x` of each element. Same as `exp2`.
    topic: special_functions
  - schema: "special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_expit(Tensor self) -> Tensor"
    rust: special_expit
    doc: Takes `1 / (1 + exp(-x))` of each element. Same as `sigmoid`.
    topic: special_functions
  - schema: "special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_expm1(Tensor self) -> Tensor"
    rust: special_expm1
    doc: Takes `exp(x) - 1` of each element. Same as `expm1`.
    topic: special_functions
  - schema: "special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_gammainc(Tensor self, Tensor other) -> Tensor"
    rust: special_gammainc
    doc: Evaluates the regularized lower incomplete gamma function. Same as `igamma`.
    topic: special_functions
  - schema: "special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_gammaincc(Tensor self, Tensor other) -> Tensor"
    rust: special_gammaincc
    doc: Evaluates the regularized upper incomplete gamma function. Same as `igammac`.
    topic: special_functions
  - schema: "special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_gammaln(Tensor self) -> Tensor"
    rust: special_gammaln
    doc: Takes `log(abs(gamma(x)))` of each element. Same as `lgamma`.
    topic: special_functions
  - schema: "special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor"
    rust: special_hermite_polynomial_h
    doc: Evaluates the physicists' Hermite polynomial at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_hermite_polynomial_h_scalar
    doc: Evaluates the physicists' Hermite polynomial at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_hermite_polynomial_h
    doc: Evaluates the physicists' Hermite polynomial at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor"
    rust: special_hermite_polynomial_he
    doc: Evaluates the probabilists' Hermite polynomial at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_hermite_polynomial_he_scalar
    doc: Evaluates the probabilists' Hermite polynomial at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_hermite_polynomial_he
    doc: Evaluates the probabilists' Hermite polynomial at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_i0(Tensor self) -> Tensor"
    rust: special_i0
    doc: Takes the modified Bessel function I0 of each element. Same as `i0`.
    topic: special_functions
  - schema: "special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_i0e(Tensor self) -> Tensor"
    rust: special_i0e
    doc: Takes `exp(-abs(x)) * i0(x)` of each element, a scaled modified Bessel function that does not overflow.
    topic: special_functions
  - schema: "special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_i1(Tensor self) -> Tensor"
    rust: special_i1
    doc: Takes the modified Bessel function of the first kind and order 1 of each element.
    topic: special_functions
  - schema: "special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_i1e(Tensor self) -> Tensor"
    rust: special_i1e
    doc: Takes `exp(-abs(x)) * i1(x)` of each element, a scaled modified Bessel function that does not overflow.
    topic: special_functions
  - schema: "special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor"
    rust: special_laguerre_polynomial_l
    doc: Evaluates the Laguerre polynomial at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_laguerre_polynomial_l_scalar
    doc: Evaluates the Laguerre polynomial at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_laguerre_polynomial_l
    doc: Evaluates the Laguerre polynomial at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor"
    rust: special_legendre_polynomial_p
    doc: Evaluates the Legendre polynomial at each element, with the matching element of `n` as its degree.
    topic: orthogonal_polynomials
  - schema: "special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_legendre_polynomial_p_scalar
    doc: Evaluates the Legendre polynomial at each element, with degree `n`.
    topic: orthogonal_polynomials
  - schema: "special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_legendre_polynomial_p
    doc: Evaluates the Legendre polynomial at the number `x`, for each degree in `n`.
    topic: orthogonal_polynomials
  - schema: "special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_log1p(Tensor self) -> Tensor"
    rust: special_log1p
    doc: Takes `log(1 + x)` of each element. Same as `log1p`.
    topic: special_functions
  - schema: "special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_log_ndtr(Tensor self) -> Tensor"
    rust: special_log_ndtr
    doc: Takes the logarithm of the standard normal distribution function of each element, staying accurate far into the lower tail.
    topic: special_functions
  - schema: "special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor"
    rust: special_log_softmax
    doc: Takes the logarithm of the softmax along `dim`. Same as `log_softmax`.
    topic: special_functions
  - schema: "special_logit(Tensor self, float? eps=None) -> Tensor"
    rust: special_logit
    doc: Takes `log(x / (1 - x))` of each element. Same as `logit`.
    topic: special_functions
  - schema: "special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor"
    rust: special_logsumexp
    doc: Computes `log(sum(exp(x)))` over the dimensions `dim`. Same as `logsumexp`.
    topic: special_functions
  - schema: "special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_modified_bessel_i0(Tensor self) -> Tensor"
    rust: special_modified_bessel_i0
    doc: Takes the modified Bessel function of the first kind and order 0 of each element.
    topic: special_functions
  - schema: "special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_modified_bessel_i1(Tensor self) -> Tensor"
    rust: special_modified_bessel_i1
    doc: Takes the modified Bessel function of the first kind and order 1 of each element.
    topic: special_functions
  - schema: "special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_modified_bessel_k0(Tensor self) -> Tensor"
    rust: special_modified_bessel_k0
    doc: Takes the modified Bessel function of the second kind and order 0 of each element. Negative elements give NaN.
    topic: special_functions
  - schema: "special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_modified_bessel_k1(Tensor self) -> Tensor"
    rust: special_modified_bessel_k1
    doc: Takes the modified Bessel function of the second kind and order 1 of each element. Negative elements give NaN.
    topic: special_functions
  - schema: "special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_multigammaln(Tensor self, int p) -> Tensor"
    rust: special_multigammaln
    doc: Takes the multivariate log-gamma function of dimension `p` of each element. Same as `mvlgamma`.
    topic: special_functions
  - schema: "special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_ndtr(Tensor self) -> Tensor"
    rust: special_ndtr
    doc: "Takes the standard normal distribution function of each element: the probability of a draw below it."
    topic: special_functions
  - schema: "special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_ndtri(Tensor self) -> Tensor"
    rust: special_ndtri
    doc: Takes the standard normal quantile of each probability, inverting `special_ndtr`.
    topic: special_functions
  - schema: "special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_polygamma(int n, Tensor self) -> Tensor"
    rust: special_polygamma
    doc: Takes the derivative of order `n` of the digamma function at each element. Same as `polygamma`.
    topic: special_functions
  - schema: "special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_psi(Tensor self) -> Tensor"
    rust: special_psi
    doc: Takes the digamma function of each element. Same as `digamma`.
    topic: special_functions
  - schema: "special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_round(Tensor self, *, int decimals=0) -> Tensor"
    rust: special_round
    doc: Rounds each element to `decimals` places, halves to even. Same as `round`.
    topic: special_functions
  - schema: "special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_scaled_modified_bessel_k0(Tensor x) -> Tensor"
    rust: special_scaled_modified_bessel_k0
    doc: Takes `exp(x) * K0(x)` of each element, where `K0` is the modified Bessel function of the second kind and order 0.
    topic: special_functions
  - schema: "special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_scaled_modified_bessel_k1(Tensor x) -> Tensor"
    rust: special_scaled_modified_bessel_k1
    doc: Takes `exp(x) * K1(x)` of each element, where `K1` is the modified Bessel function of the second kind and order 1.
    topic: special_functions
  - schema: "special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_t
    doc: Evaluates the shifted Chebyshev polynomial of the first kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_t_scalar
    doc: Evaluates the shifted Chebyshev polynomial of the first kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_shifted_chebyshev_polynomial_t
    doc: Evaluates the shifted Chebyshev polynomial of the first kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_u
    doc: Evaluates the shifted Chebyshev polynomial of the second kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_u_scalar
    doc: Evaluates the shifted Chebyshev polynomial of the second kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_shifted_chebyshev_polynomial_u
    doc: Evaluates the shifted Chebyshev polynomial of the second kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_v
    doc: Evaluates the shifted Chebyshev polynomial of the third kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_v_scalar
    doc: Evaluates the shifted Chebyshev polynomial of the third kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_shifted_chebyshev_polynomial_v
    doc: Evaluates the shifted Chebyshev polynomial of the third kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_w
    doc: Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with the matching element of `n` as its degree. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor"
    rust: special_shifted_chebyshev_polynomial_w_scalar
    doc: Evaluates the shifted Chebyshev polynomial of the fourth kind at each element, with degree `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor"
    rust: scalar_special_shifted_chebyshev_polynomial_w
    doc: Evaluates the shifted Chebyshev polynomial of the fourth kind at the number `x`, for each degree in `n`. It equals the unshifted one at `2 * x - 1`.
    topic: orthogonal_polynomials
  - schema: "special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_sinc(Tensor self) -> Tensor"
    rust: special_sinc
    doc: Takes `sin(pi * x) / (pi * x)` of each element. Same as `sinc`.
    topic: special_functions
  - schema: "special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor"
    rust: special_softmax
    doc: Exponentiates the elements and scales them to sum to 1 along `dim`. Same as `softmax`.
    topic: special_functions
  - schema: "special_spherical_bessel_j0(Tensor x) -> Tensor"
    rust: special_spherical_bessel_j0
    doc: Takes `sin(x) / x` of each element, the spherical Bessel function of order 0, which is 1 at zero.
    topic: special_functions
  - schema: "special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_xlog1py(Tensor self, Tensor other) -> Tensor"
    rust: special_xlog1py
    doc: Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    topic: special_functions
  - schema: "special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor"
    rust: special_xlog1py_scalar
    doc: Computes `self * log(1 + other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    topic: special_functions
  - schema: "special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor"
    rust: scalar_special_xlog1py
    doc: Multiplies a number by `log(1 + other)`, element by element. A factor of 0 gives 0, except where `other` is NaN.
    topic: special_functions
  - schema: "special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_xlogy(Tensor self, Tensor other) -> Tensor"
    rust: special_xlogy
    doc: Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`.
    topic: special_functions
  - schema: "special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor"
    rust: special_xlogy_scalar
    doc: Computes `self * log(other)`, with 0 where `self` is 0. Same as `xlogy`.
    topic: special_functions
  - schema: "special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor"
    rust: scalar_special_xlogy
    doc: Multiplies a number by the logarithm of each element of `other`. Same as `xlogy`.
    topic: special_functions
  - schema: "special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_zeta(Tensor self, Tensor other) -> Tensor"
    rust: special_zeta
    doc: "Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0."
    topic: special_functions
  - schema: "special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor"
    rust: special_zeta_scalar
    doc: "Evaluates the Hurwitz zeta function element by element: the sum of `(k + other)^-self` over all `k` from 0."
    topic: special_functions
  - schema: "special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor"
    rust: scalar_special_zeta
    doc: "Evaluates the Hurwitz zeta function for one exponent `s`: the sum of `(k + other)^-s` over all `k` from 0, element by element."
    topic: special_functions
  - schema: "special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]"
    rust: split
    doc: Splits the tensor along `dim` into views of length `split_size`, the last perhaps shorter.
    example: "[1, 2, 3], 2, 0 -> [[1, 2], [3]]"
    topic: joining_and_splitting
    positional: [dim]
    facts: [any_layout]
  - schema: "split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]"
    rust: split_sizes
    doc: Splits the tensor along `dim` into views with the lengths in `split_size`, which must add up to that dimension's size.
    topic: joining_and_splitting
    positional: [dim]
    facts: [any_layout]
  - schema: "split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]"
    rust: split_copy
    doc: Splits as `split` does, but into copies that share no memory with the tensor.
    topic: copies_of_views
    positional: [dim]
  - schema: "split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()"
  - schema: "split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]"
    rust: split_with_sizes
    doc: Splits the tensor along `dim` into views with the lengths in `split_sizes`, which must add up to that dimension's size.
    example: "[1, 2, 3], [1, 2], 0 -> [[1], [2, 3]]"
    topic: joining_and_splitting
    positional: [dim]
    facts: [any_layout]
  - schema: "split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]"
    rust: split_with_sizes_copy
    doc: Splits as `split_with_sizes` does, but into copies that share no memory with the tensor.
    topic: copies_of_views
    positional: [dim]
  - schema: "split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()"
  - schema: "_spsolve(Tensor A, Tensor B, *, bool left=True) -> Tensor"
    rust: _spsolve
    internal: Private to PyTorch.
  - schema: "sqrt(Tensor self) -> Tensor"
    rust: sqrt
    doc: Takes the square root of each element. Negative reals give NaN.
    example: "[4., 9.] -> [2., 3.]"
    topic: powers_and_logarithms
  - schema: "sqrt_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "square(Tensor self) -> Tensor"
    rust: square
    doc: Multiplies each element by itself.
    example: "[-2, 3] -> [4, 9]"
    topic: powers_and_logarithms
    facts: [new_results]
  - schema: "square_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "squeeze(Tensor(a) self) -> Tensor(a)"
    rust: squeeze
    doc: Views the tensor without any of its dimensions of size 1. Python's `squeeze(dim)` is `squeeze_dim`, so do not drop that argument when the compiler advises it.
    example: "[[[1], [2]]] -> [1, 2]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)"
    rust: squeeze_dim
    doc: Views the tensor without dimension `dim` if that has size 1, and with its shape unchanged otherwise.
    example: "[[[1], [2]]], 0 -> [[1], [2]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "squeeze.dimname(Tensor(a) self, Dimname dim) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)"
    rust: squeeze_dims
    doc: Views the tensor without those of the dimensions `dim` that have size 1.
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "squeeze_(Tensor(a!) self) -> Tensor(a!)"
    doc: Drops every dimension of size 1 from the tensor's own shape.
    facts: [reshapes]
  - schema: "squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)"
    doc: Drops dimension `dim` from the tensor's own shape if it has size 1.
    facts: [reshapes]
  - schema: "squeeze_.dimname(Tensor(a!) self, Dimname dim) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)"
    doc: Drops those of the dimensions `dim` that have size 1 from the tensor's own shape.
    facts: [reshapes]
  - schema: "squeeze_copy(Tensor self) -> Tensor"
    rust: squeeze_copy
    doc: Copies what `squeeze` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "squeeze_copy.dim(Tensor self, int dim) -> Tensor"
    rust: squeeze_copy_dim
    doc: Copies the tensor without dimension `dim` if that has size 1.
    topic: copies_of_views
  - schema: "squeeze_copy.dims(Tensor self, int[] dim) -> Tensor"
    rust: squeeze_copy_dims
    doc: Copies the tensor without those of the dimensions `dim` that have size 1.
    topic: copies_of_views
  - schema: "squeeze_copy.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "squeeze_copy.dims_out(Tensor self, int[] dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "squeeze_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor"
    rust: sspaddmm
    doc: Computes `beta * self + alpha * (mat1 @ mat2)`, where `mat2` is dense and the rest, result included, are sparse COO.
    topic: sparse_tensors
  - schema: "sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_stack(Tensor[] tensors, int dim=0) -> Tensor"
    rust: _stack
    internal: Private to PyTorch.
  - schema: "_stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "stack(Tensor[] tensors, int dim=0) -> Tensor"
    rust: stack
    doc: Joins `tensors`, all of one shape, along a new dimension at position `dim`.
    example: "[[1, 2], [3, 4]], 1 -> [[1, 3], [2, 4]]"
    topic: joining_and_splitting
    positional: [dim]
    facts: [any_layout]
  - schema: "stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_standard_gamma(Tensor self, Generator? generator=None) -> Tensor"
    rust: standard_gamma
    doc: Draws from a gamma distribution of rate 1 for each element, with that element as its concentration, which gets a gradient. The result is meaningless unless the concentration is positive.
    topic: random_numbers
  - schema: "_standard_gamma.out(Tensor self, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_standard_gamma_grad(Tensor self, Tensor output) -> Tensor"
    rust: _standard_gamma_grad
    internal: Private to PyTorch.
  - schema: "_standard_gamma_grad.out(Tensor self, Tensor output, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "std(Tensor self, bool unbiased=True) -> Tensor"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor"
    rust: std
    doc: Computes the standard deviation over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    example: "[1., 2., 6.] -> 2.6458"
    topic: statistics
  - schema: "std.correction_names(Tensor self, Dimname[1] dim, *, Scalar? correction=None, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "std.names_dim(Tensor self, Dimname[1] dim, bool unbiased=True, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "std.correction_names_out(Tensor self, Dimname[1] dim, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "std.names_out(Tensor self, Dimname[1] dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)"
    rust: std_mean
    doc: Computes the standard deviation and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    topic: statistics
  - schema: "std_mean.correction_names(Tensor self, Dimname[1] dim, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "std_mean.names_dim(Tensor self, Dimname[1] dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "std_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor"
    skip: "`stft.center` does the same with `center=False`, and is what `torch.stft` calls."
  - schema: "stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode=\"reflect\", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor"
    rust: stft
    doc: Takes Fourier transforms of frames `hop_length` apart (by default `n_fft / 4`), giving `[.., frequencies, frames]`; real input needs `return_complex` to be set. The default `window` is rectangular, and `center` pads both ends by `n_fft / 2` using `pad_mode`.
    topic: fourier_transforms
    args: {pad_mode: {enum: PadMode}}
  - schema: "storage_offset(Tensor self) -> int"
    rust: storage_offset
    since: "2.12"
    manual: Read straight from the tensor, on every release.
  - schema: "stride.Dimname(Tensor self, Dimname dim) -> int"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "stride.int(Tensor self, int dim) -> int"
    rust: stride
    doc: Gives the distance in storage, in elements, between neighbors along `dim`.
    topic: properties
  - schema: "sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
    rust: sub_scalar
    doc: Subtracts `other`, scaled by `alpha`, from each element.
    example: "[5., 6.], 1 -> [4., 5.]"
    topic: arithmetic
  - schema: "sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
    rust: sub
    doc: Subtracts `other`, scaled by `alpha`, element by element.
    example: "[5., 5.], [1., 2.] -> [4., 3.]"
    topic: arithmetic
  - schema: "sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)"
  - schema: "sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)"
    check: sparse_offset(self, other)
  - schema: "sub.Scalar_out(Tensor self, Scalar other, Scalar alpha=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor"
    rust: subtract_scalar
    doc: Subtracts `other`, scaled by `alpha`. Same as `sub`.
    topic: arithmetic
  - schema: "subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor"
    rust: subtract
    doc: Subtracts `other`, scaled by `alpha`. Same as `sub`.
    topic: arithmetic
  - schema: "subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)"
  - schema: "subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)"
    check: sparse_offset(self, other)
  - schema: "subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sum(Tensor self, *, ScalarType? dtype=None) -> Tensor"
    rust: sum
    doc: Adds up all elements into a zero-dimensional tensor. Integers and bools are summed as int64 unless `dtype` is given. Python's `sum(dim)` is `sum_dim`, so do not drop that argument when the compiler advises it.
    example: "[[1., 2.], [3., 4.]] -> 10."
    topic: reductions
  - schema: "sum.dim_DimnameList(Tensor self, Dimname[1] dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
    rust: sum_dim
    doc: Sums over the dimensions `dim`, or over all if it is absent or empty. Integers and bools are summed as int64 unless `dtype` is given.
    example: "[[1., 2.], [3., 4.]], 1, keepdim=True -> [[3.], [7.]]"
    topic: reductions
    facts: [any_layout]
  - schema: "sum.DimnameList_out(Tensor self, Dimname[1] dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sum.out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "sum_to_size(Tensor self, SymInt[] size) -> Tensor"
    rust: sum_to_size
    doc: Sums the tensor down to shape `size`, undoing a broadcast from that shape. It may give back the same tensor if the shape already matches.
    topic: reductions
  - schema: "svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)"
    rust: svd
    doc: Factors each matrix as `U @ diag(S) @ V^H`, giving `(U, S, V)`. Unlike `linalg_svd`, which is preferred, it gives `V` rather than `V^H` and is reduced by default.
    topic: decompositions
  - schema: "svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)"
  - schema: "swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)"
    rust: swapaxes
    doc: Views the tensor with `axis0` and `axis1` swapped. Same as `transpose`.
    topic: shapes_and_views
  - schema: "swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)"
    doc: Swaps the tensor's own dimensions `axis0` and `axis1`. Same as `transpose_`.
    facts: [reshapes]
  - schema: "swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)"
    rust: swapdims
    doc: Views the tensor with `dim0` and `dim1` swapped. Same as `transpose`.
    topic: shapes_and_views
  - schema: "swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)"
    doc: Swaps the tensor's own dimensions `dim0` and `dim1`. Same as `transpose_`.
    facts: [reshapes]
  - schema: "sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()"
    rust: sym_constrain_range
    doc: Fails unless the integer `size` lies between `min` and `max` inclusive, which a tracing compiler may then assume.
    internal: For tracing and compilers.
  - schema: "sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()"
    rust: sym_constrain_range_for_size
    doc: Fails unless the integer `size` lies between `min`, by default 0, and `max` inclusive. A tracing compiler may then treat it as a dimension's length.
    internal: For tracing and compilers.
  - schema: "sym_is_contiguous(Tensor self, MemoryFormat memory_format=contiguous_format) -> SymBool"
    rust: sym_is_contiguous
    doc: Tells whether the tensor is dense in `memory_format`. Same as `is_contiguous` outside symbolic tracing.
    internal: For tracing and compilers.
  - schema: "sym_numel(Tensor self) -> SymInt"
    rust: sym_numel
    doc: Counts the elements. Same as `numel` outside symbolic tracing.
    internal: For tracing and compilers.
  - schema: "sym_size.int(Tensor self, int dim) -> SymInt"
    rust: sym_size
    doc: Gives the length of dimension `dim`. Same as `size` outside symbolic tracing.
    facts: [any_layout]
    internal: For tracing and compilers.
  - schema: "sym_storage_offset(Tensor self) -> SymInt"
    rust: sym_storage_offset
    doc: Gives the position of the first element in storage. Same as `storage_offset` outside symbolic tracing.
    internal: For tracing and compilers.
  - schema: "sym_stride.int(Tensor self, int dim) -> SymInt"
    rust: sym_stride
    doc: Gives the stride of dimension `dim`. Same as `stride` outside symbolic tracing.
    internal: For tracing and compilers.
  - schema: "t(Tensor(a) self) -> Tensor(a)"
    rust: t
    doc: Views a matrix transposed. Fewer than two dimensions stay as they are, and more are an error.
    example: "[[1, 2, 3], [4, 5, 6]] -> [[1, 4], [2, 5], [3, 6]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "t_(Tensor(a!) self) -> Tensor(a!)"
    doc: Transposes a matrix by swapping its own sizes and strides. Fewer than two dimensions stay as they are, and more are an error.
    facts: [reshapes]
  - schema: "t_copy(Tensor self) -> Tensor"
    rust: t_copy
    doc: Copies what `t` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "t_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "take(Tensor self, Tensor index) -> Tensor"
    rust: take
    doc: Picks elements by their row-major positions in the flattened tensor. The result has the shape of `index`.
    topic: indexing
    check: not_mkldnn(index)
  - schema: "take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)"
    check: apart(out, self); apart(out, index)
  - schema: "take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor"
    rust: take_along_dim
    doc: Picks elements along `dim` at `indices`, as `gather` does but with the other dimensions broadcast. Without `dim`, both are flattened first.
    topic: indexing
  - schema: "take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "tan(Tensor self) -> Tensor"
    rust: tan
    doc: Takes the tangent of each element, given in radians.
    topic: trigonometry
  - schema: "tan_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "tanh(Tensor self) -> Tensor"
    rust: tanh
    doc: Takes the hyperbolic tangent of each element.
    example: "[-1., 0., 2.] -> [-0.7616, 0.0000, 0.9640]"
    topic: trigonometry
  - schema: "tanh_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "tanh_backward(Tensor grad_output, Tensor output) -> Tensor"
    rust: tanh_backward
    internal: A backward kernel.
  - schema: "tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]"
    rust: tensor_split_indices
    doc: Cuts the tensor along `dim` before each of `indices`, giving one view more than there are indices.
    topic: joining_and_splitting
    positional: [dim]
  - schema: "tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]"
    rust: tensor_split
    doc: Splits the tensor along `dim` into exactly `sections` views whose lengths differ by at most one, the longer ones first.
    topic: joining_and_splitting
    positional: [dim]
  - schema: "tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]"
    rust: tensor_split_tensor
    doc: Splits the tensor along `dim` into views. The int64 CPU tensor `tensor_indices_or_sections` is their count if zero-dimensional, and the cut positions if 1-D.
    topic: joining_and_splitting
    positional: [dim]
    guard: on_host(tensor_indices_or_sections)
  - schema: "tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor"
    rust: tensordot
    doc: Sums products over the dimensions `dims_self`, paired with `dims_other` of `other`. The result has the remaining dimensions of `self`, then those of `other`.
    topic: matrix_products
  - schema: "tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_ambiguous_defaults.a(Tensor dummy, int a=1, int b=1) -> Tensor"
    rust: _test_ambiguous_defaults_a
    internal: Private to PyTorch.
  - schema: "_test_ambiguous_defaults.b(Tensor dummy, int a=2, str b=\"2\") -> Tensor"
    rust: _test_ambiguous_defaults_b
    internal: Private to PyTorch.
  - schema: "_test_autograd_multiple_dispatch.fullcoverage(Tensor self) -> Tensor"
    rust: _test_autograd_multiple_dispatch_fullcoverage
    internal: Private to PyTorch.
  - schema: "_test_autograd_multiple_dispatch.ntonly(Tensor self, bool b) -> Tensor"
    rust: _test_autograd_multiple_dispatch_ntonly
    internal: Private to PyTorch.
  - schema: "_test_autograd_multiple_dispatch.fullcoverage_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_autograd_multiple_dispatch_view(Tensor(a) self) -> Tensor(a)"
    rust: _test_autograd_multiple_dispatch_view
    internal: Private to PyTorch.
  - schema: "_test_autograd_multiple_dispatch_view_copy(Tensor self) -> Tensor"
    rust: _test_autograd_multiple_dispatch_view_copy
    internal: Private to PyTorch.
  - schema: "_test_autograd_multiple_dispatch_view_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_check_tensor(Tensor self) -> Tensor"
    rust: _test_check_tensor
    internal: Private to PyTorch.
  - schema: "_test_functorch_fallback(Tensor self, Tensor other) -> Tensor"
    rust: _test_functorch_fallback
    internal: Private to PyTorch.
  - schema: "_test_functorch_fallback.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_optional_filled_intlist(Tensor values, int[2]? addends) -> Tensor"
    rust: _test_optional_filled_intlist
    internal: Private to PyTorch.
  - schema: "_test_optional_filled_intlist.out(Tensor values, int[2]? addends, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_optional_floatlist(Tensor values, float[]? addends) -> Tensor"
    rust: _test_optional_floatlist
    internal: Private to PyTorch.
  - schema: "_test_optional_floatlist.out(Tensor values, float[]? addends, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_optional_intlist(Tensor values, int[]? addends) -> Tensor"
    rust: _test_optional_intlist
    internal: Private to PyTorch.
  - schema: "_test_optional_intlist.out(Tensor values, int[]? addends, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_test_parallel_materialize(Tensor self, int num_parallel, bool skip_first=False) -> Tensor"
    rust: _test_parallel_materialize
    internal: Private to PyTorch.
  - schema: "_test_serialization_subcmul(Tensor self, Tensor other, Scalar alpha=1) -> Tensor"
    rust: _test_serialization_subcmul
    internal: Private to PyTorch.
  - schema: "_test_string_default(Tensor dummy, str a=\"\\\"'\\\\\", str b='\"\\'\\\\') -> Tensor"
    rust: _test_string_default
    internal: Private to PyTorch.
  - schema: "_test_warn_in_autograd(Tensor self) -> Tensor"
    rust: _test_warn_in_autograd
    internal: Private to PyTorch.
  - schema: "_test_warn_in_autograd.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor"
    rust: thnn_conv2d
    doc: Runs an ungrouped, undilated 2-D convolution with libtorch's fallback kernel. Prefer `conv2d`, which picks the kernel.
    internal: A kernel of one backend.
  - schema: "thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_thnn_differentiable_gru_cell_backward(Tensor grad_hy, Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias, Tensor? hidden_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _thnn_differentiable_gru_cell_backward
    optional: [3, 4]
    internal: A backward kernel.
  - schema: "_thnn_differentiable_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor input_gates, Tensor hidden_gates, Tensor? input_bias, Tensor? hidden_bias, Tensor cx, Tensor cy) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _thnn_differentiable_lstm_cell_backward
    optional: [0, 1, 2, 3, 4]
    internal: A backward kernel.
  - schema: "_thnn_fused_gru_cell(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor)"
    rust: _thnn_fused_gru_cell
    internal: Private to PyTorch.
  - schema: "_thnn_fused_gru_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor hx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_thnn_fused_gru_cell_backward(Tensor grad_hy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _thnn_fused_gru_cell_backward
    optional: [3, 4]
    internal: A backward kernel.
  - schema: "_thnn_fused_gru_cell_backward.out(Tensor grad_hy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2, Tensor(d!) out3, Tensor(e!) out4) -> (Tensor(a!), Tensor(b!), Tensor(c!), Tensor(d!), Tensor(e!))"
  - schema: "_thnn_fused_lstm_cell(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None) -> (Tensor, Tensor, Tensor)"
    rust: _thnn_fused_lstm_cell
    internal: Private to PyTorch.
  - schema: "_thnn_fused_lstm_cell.out(Tensor input_gates, Tensor hidden_gates, Tensor cx, Tensor? input_bias=None, Tensor? hidden_bias=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_thnn_fused_lstm_cell_backward(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
    rust: _thnn_fused_lstm_cell_backward
    optional: [0, 1, 2, 3, 4]
    internal: A backward kernel.
  - schema: "_thnn_fused_lstm_cell_backward_impl(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias) -> (Tensor, Tensor, Tensor)"
    rust: _thnn_fused_lstm_cell_backward_impl
    optional: [0, 1, 2]
    internal: A backward kernel.
  - schema: "_thnn_fused_lstm_cell_backward_impl.out(Tensor? grad_hy, Tensor? grad_cy, Tensor cx, Tensor cy, Tensor workspace, bool has_bias, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor"
    rust: threshold
    doc: Replaces each element that is at most `threshold` with `value`.
    topic: activations
  - schema: "threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)"
  - schema: "threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor"
    rust: threshold_backward
    internal: A backward kernel.
  - schema: "threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "tile(Tensor self, SymInt[] dims) -> Tensor"
    rust: tile
    doc: Copies the whole tensor `dims[i]` times along each dimension `i`. Unlike `repeat`, it pads a short `dims` with leading ones.
    example: "[1, 2], [2, 1] -> [[1, 2], [1, 2]]"
    topic: joining_and_splitting
  - schema: "to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)"
    rust: to_device_dtype
    doc: Moves the tensor to `device` and converts it to `dtype`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    topic: copying_and_converting
    guard: transferred(self, device, non_blocking)
  - schema: "to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)"
    rust: to_dtype
    doc: Converts the tensor to `dtype`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    topic: copying_and_converting
  - schema: "to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)"
    rust: to_dtype_layout
    doc: Converts the tensor to the given `dtype` and `device`, keeping what is left unset. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    topic: copying_and_converting
    guard: transferred(self, device, non_blocking)
  - schema: "to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)"
    rust: to_other
    doc: Converts the tensor to the dtype and device of `other`. It gives back the same tensor if nothing needs to change, unless `copy` is set.
    topic: copying_and_converting
    guard: transferred(self, other, non_blocking)
  - schema: "_to_copy(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, MemoryFormat? memory_format=None) -> Tensor"
    rust: _to_copy
    internal: Private to PyTorch.
  - schema: "_to_copy.out(Tensor self, *, bool non_blocking=False, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_to_cpu(Tensor[] tensors) -> Tensor[]"
    rust: _to_cpu
    internal: Private to PyTorch.
  - schema: "_to_dense(Tensor self, ScalarType? dtype=None, bool? masked_grad=None) -> Tensor"
    rust: _to_dense
    internal: Private to PyTorch.
  - schema: "_to_dense.out(Tensor self, ScalarType? dtype=None, bool? masked_grad=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor"
    rust: to_dense
    doc: Converts a sparse tensor to the ordinary strided layout, with zeros where nothing is stored. A strided tensor may come back as it is.
    topic: sparse_tensors
  - schema: "to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor"
    rust: to_dense_backward
    internal: A backward kernel.
  - schema: "to_mkldnn(Tensor self, ScalarType? dtype=None) -> Tensor"
    rust: to_mkldnn
    doc: Copies a dense CPU tensor into oneDNN's blocked layout; `to_dense` converts it back.
    topic: copying_and_converting
  - schema: "to_mkldnn.out(Tensor self, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_mkldnn_backward(Tensor grad, Tensor input) -> Tensor"
    rust: to_mkldnn_backward
    internal: A backward kernel.
  - schema: "to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor"
    rust: to_padded_tensor
    doc: Copies a nested tensor into an ordinary one, filling the gaps with `padding`. The shape is `output_size`, by default the smallest that fits.
    topic: copying_and_converting
  - schema: "to_padded_tensor.out(Tensor self, float padding, SymInt[]? output_size=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor"
    rust: _to_sparse
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor"
    rust: _to_sparse_dim
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_to_sparse.out(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_to_sparse.sparse_dim_out(Tensor self, int sparse_dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor"
    rust: to_sparse
    doc: Converts the tensor to the sparse `layout`, by default COO. Block layouts need `blocksize`, and the last `dense_dim` dimensions stay dense.
    topic: sparse_tensors
  - schema: "to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor"
    rust: to_sparse_dim
    doc: Converts the tensor to the sparse COO layout, with its first `sparse_dim` dimensions sparse and the rest dense.
    topic: sparse_tensors
  - schema: "_to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor"
    rust: _to_sparse_bsc
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_to_sparse_bsc.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor"
    rust: to_sparse_bsc
    doc: Converts the tensor to compressed sparse columns of dense blocks, whose `blocksize` must divide the matrix's sides.
    topic: sparse_tensors
  - schema: "_to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor"
    rust: _to_sparse_bsr
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_to_sparse_bsr.out(Tensor self, int[2] blocksize, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor"
    rust: to_sparse_bsr
    doc: Converts the tensor to compressed sparse rows of dense blocks, whose `blocksize` must divide the matrix's sides.
    topic: sparse_tensors
  - schema: "_to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor"
    rust: _to_sparse_csc
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_to_sparse_csc.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor"
    rust: to_sparse_csc
    doc: Converts the tensor to compressed sparse columns, keeping the last `dense_dim` dimensions dense.
    topic: sparse_tensors
  - schema: "_to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor"
    rust: _to_sparse_csr
    facts: [returns_argument]
    internal: Private to PyTorch.
  - schema: "_to_sparse_csr.out(Tensor self, int? dense_dim=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor"
    rust: to_sparse_csr
    doc: Converts the tensor to compressed sparse rows, keeping the last `dense_dim` dimensions dense.
    topic: sparse_tensors
  - schema: "_to_sparse_semi_structured(Tensor dense) -> (Tensor, Tensor)"
    rust: _to_sparse_semi_structured
    internal: Private to PyTorch.
  - schema: "topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)"
    rust: topk
    doc: Picks the `k` largest elements along `dim` as `(values, indices)`, or the smallest if `largest` is false. The order of ties is unspecified.
    example: "[3., 9., 5.], 2, -1 -> [9., 5.], [1, 2]"
    topic: sorting_and_searching
    positional: [dim]
    check: quantized_top(self, k)
  - schema: "topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)"
  - schema: "trace(Tensor self) -> Tensor"
    rust: trace
    doc: Sums the main diagonal of a 2-D tensor.
    example: "[[1., 2.], [3., 4.]] -> 5."
    topic: reductions
  - schema: "trace.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "trace_backward(Tensor grad, SymInt[] sizes) -> Tensor"
    rust: trace_backward
    internal: A backward kernel.
  - schema: "_transform_bias_rescale_qkv(Tensor qkv, Tensor qkv_bias, int num_heads) -> (Tensor, Tensor, Tensor)"
    rust: _transform_bias_rescale_qkv
    internal: Private to PyTorch.
  - schema: "_transform_bias_rescale_qkv.out(Tensor qkv, Tensor qkv_bias, int num_heads, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_transformer_encoder_layer_fwd(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None) -> Tensor"
    rust: _transformer_encoder_layer_fwd
    check: attention_heads(num_heads, qkv_weight, qkv_bias)
    internal: Private to PyTorch.
  - schema: "_transformer_encoder_layer_fwd.out(Tensor src, int embed_dim, int num_heads, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, bool use_gelu, bool norm_first, float eps, Tensor norm_weight_1, Tensor norm_bias_1, Tensor norm_weight_2, Tensor norm_bias_2, Tensor ffn_weight_1, Tensor ffn_bias_1, Tensor ffn_weight_2, Tensor ffn_bias_2, Tensor? mask=None, int? mask_type=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "transpose.Dimname(Tensor(a) self, Dimname dim0, Dimname dim1) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)"
    rust: transpose
    doc: Views the tensor with dimensions `dim0` and `dim1` swapped.
    example: "[[1, 2, 3], [4, 5, 6]], 0, 1 -> [[1, 4], [2, 5], [3, 6]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)"
    doc: Swaps the tensor's own dimensions `dim0` and `dim1`, moving no data.
    facts: [reshapes]
  - schema: "transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor"
    rust: transpose_copy
    doc: Copies what `transpose` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "transpose_copy.int_out(Tensor self, int dim0, int dim1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor"
    rust: trapezoid
    doc: Integrates along `dim` by the trapezoid rule, with the samples `dx` apart.
    topic: running_sums_and_differences
  - schema: "trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor"
    rust: trapezoid_x
    doc: Integrates along `dim` by the trapezoid rule, with the samples taken at the positions `x`.
    topic: running_sums_and_differences
  - schema: "trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor"
    rust: trapz
    doc: Integrates along `dim` with the samples `dx` apart. Same as `trapezoid`.
    topic: running_sums_and_differences
  - schema: "trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor"
    rust: trapz_x
    doc: Integrates along `dim` over the positions `x`. Same as `trapezoid`.
    topic: running_sums_and_differences
  - schema: "triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)"
    rust: triangular_solve
    doc: Solves `a @ X = self` for a triangular `a`, upper by default, giving `X` and a copy of `a`. Prefer `linalg_solve_triangular`, which takes its operands the other way round.
    topic: linear_algebra
    check: sparse_system(A, self)
  - schema: "triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)"
    check: sparse_system(A, self, X)
  - schema: "tril(Tensor self, SymInt diagonal=0) -> Tensor"
    rust: tril
    doc: Zeroes everything above diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it.
    example: "[[1., 2.], [3., 4.]], 0 -> [[1., 0.], [3., 4.]]"
    topic: indexing
    positional: [diagonal]
  - schema: "tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)"
  - schema: "tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)"
    check: matrix_batch(out)
  - schema: "tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: tril_indices
    doc: "Lists the positions on and below diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices."
    topic: creation
  - schema: "tril_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_trilinear(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1) -> Tensor"
    rust: _trilinear
    internal: Private to PyTorch.
  - schema: "_trilinear.out(Tensor i1, Tensor i2, Tensor i3, int[] expand1, int[] expand2, int[] expand3, int[] sumdim, int unroll_dim=1, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor"
    rust: triplet_margin_loss
    doc: Computes `max(0, d(self, positive) - d(self, negative) + margin)` with the `p`-norm distance `d`. With `swap`, `d(positive, negative)` replaces the second distance where it is smaller.
    topic: losses_and_distances
    policy: loss(anchor, positive, negative)
  - schema: "_triton_multi_head_attention(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None) -> Tensor"
    rust: _triton_multi_head_attention
    internal: Private to PyTorch.
  - schema: "_triton_multi_head_attention.out(Tensor query, Tensor key, Tensor value, int embed_dim, int num_head, Tensor qkv_weight, Tensor qkv_bias, Tensor proj_weight, Tensor proj_bias, Tensor? mask=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_triton_scaled_dot_attention(Tensor q, Tensor k, Tensor v, float dropout_p=0.0) -> Tensor"
    rust: _triton_scaled_dot_attention
    internal: Private to PyTorch.
  - schema: "_triton_scaled_dot_attention.out(Tensor q, Tensor k, Tensor v, float dropout_p=0.0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "triu(Tensor self, SymInt diagonal=0) -> Tensor"
    rust: triu
    doc: Zeroes everything below diagonal `diagonal` of each matrix in the last two dimensions. 0 is the main diagonal, and positive ones lie above it.
    example: "[[1., 2.], [3., 4.]], 1 -> [[0., 2.], [0., 0.]]"
    topic: indexing
    positional: [diagonal]
  - schema: "triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)"
  - schema: "triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)"
    check: matrix_batch(out)
  - schema: "triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: triu_indices
    doc: "Lists the positions on and above diagonal `offset` of a `row` by `col` matrix as a `[2, N]` tensor: row indices, then column indices."
    topic: creation
  - schema: "triu_indices.out(int row, int col, int offset=0, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "true_divide.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: true_divide_scalar
    doc: Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    topic: arithmetic
  - schema: "true_divide.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: true_divide
    doc: Divides by `other`, giving floats even for integers. Same as `div` without a rounding mode.
    topic: arithmetic
  - schema: "true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "trunc(Tensor self) -> Tensor"
    rust: trunc
    doc: Rounds each element towards zero, keeping the dtype.
    topic: rounding_and_clamping
  - schema: "trunc_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "type_as(Tensor self, Tensor other) -> Tensor"
    rust: type_as
    doc: Converts the tensor to the dtype and device of `other`, giving back the same tensor if they already match.
    topic: copying_and_converting
    guard: transferred(self, other)
  - schema: "unbind.Dimname(Tensor(a -> *) self, Dimname dim) -> Tensor(a)[]"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]"
    rust: unbind
    doc: Splits the tensor into one view for each index along `dim`, each without that dimension.
    example: "[[1, 2, 3], [4, 5, 6]], 0 -> [[1, 2, 3], [4, 5, 6]]"
    topic: joining_and_splitting
    positional: [dim]
  - schema: "unbind_copy.int(Tensor self, int dim=0) -> Tensor[]"
    rust: unbind_copy
    doc: Splits as `unbind` does, but into copies that share no memory with the tensor.
    topic: copies_of_views
    positional: [dim]
  - schema: "unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()"
  - schema: "unflatten.Dimname(Tensor(a) self, Dimname dim, SymInt[] sizes, Dimname[] names) -> Tensor(a)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)"
    rust: unflatten
    doc: Views dimension `dim` as several with the given `sizes`, of which one may be -1 to be inferred.
    example: "[1, 2, 3, 4], 0, [2, -1] -> [[1, 2], [3, 4]]"
    topic: shapes_and_views
  - schema: "unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]"
    rust: unflatten_dense_tensors
    doc: Cuts a 1-D tensor into views shaped like each of `tensors`, undoing `flatten_dense_tensors`.
    topic: shapes_and_views
  - schema: "unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)"
    rust: unfold
    doc: Views every window of `size` elements along `dimension`, `step` apart. That dimension then counts the windows, and a new last one runs within each.
    example: "[1, 2, 3, 4], 0, 3, 1 -> [[1, 2, 3], [2, 3, 4]]"
    topic: shapes_and_views
  - schema: "unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor"
    rust: unfold_backward
    check: unfolded(grad_in, input_sizes, dim, size, step)
    internal: A backward kernel.
  - schema: "unfold_backward.out(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor"
    rust: unfold_copy
    doc: Copies what `unfold` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "unfold_copy.out(Tensor self, int dimension, int size, int step, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "uniform(Tensor self, float from=0, float to=1, *, Generator? generator=None) -> Tensor"
    rust: uniform
    doc: Applies `uniform_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)"
    rust: uniform_
    doc: Fills the tensor with uniform draws from `[from, to)`.
    topic: random_numbers
    positional: [from, to]
  - schema: "uniform.out(Tensor self, float from=0, float to=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_unique(Tensor self, bool sorted=True, bool return_inverse=False) -> (Tensor, Tensor)"
    rust: _unique
    internal: Private to PyTorch.
  - schema: "_unique.out(Tensor self, bool sorted=True, bool return_inverse=False, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_unique2(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)"
    rust: _unique2
    internal: Private to PyTorch.
  - schema: "_unique2.out(Tensor self, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)"
    rust: unique_consecutive
    doc: Collapses each run of equal elements, or of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    topic: sorting_and_searching
  - schema: "unique_consecutive.out(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)"
    rust: unique_dim
    doc: Finds the distinct slices along `dim`, sorted, as `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    topic: sorting_and_searching
  - schema: "unique_dim.out(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)"
    rust: unique_dim_consecutive
    doc: Collapses each run of equal slices along `dim`, giving `(values, inverse, counts)`. The last two are meaningful only with `return_inverse` and `return_counts`.
    topic: sorting_and_searching
  - schema: "unique_dim_consecutive.out(Tensor self, int dim, bool return_inverse=False, bool return_counts=False, *, Tensor(a!) out0, Tensor(b!) out1, Tensor(c!) out2) -> (Tensor(a!), Tensor(b!), Tensor(c!))"
  - schema: "_unpack_dual(Tensor(a) dual, int level) -> (Tensor(a) primal, Tensor tangent)"
    rust: _unpack_dual
    optional: [tangent]
    internal: Private to PyTorch.
  - schema: "unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]"
    rust: unsafe_chunk
    doc: Splits as `chunk` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
    internal: Its views escape the checks of autograd.
  - schema: "_unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor"
    rust: _unsafe_index
    internal: Private to PyTorch.
  - schema: "_unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor"
    rust: _unsafe_index_put
    check: quantized_put(self, values)
    internal: Private to PyTorch.
  - schema: "_unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor"
    rust: _unsafe_masked_index
    check: index_count(self, indices)
    internal: Private to PyTorch.
  - schema: "_unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor"
    rust: _unsafe_masked_index_put_accumulate
    check: quantized_put(self, values); index_count(self, indices)
    internal: Private to PyTorch.
  - schema: "unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]"
    rust: unsafe_split
    doc: Splits as `split` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
    facts: [returns_argument]
    internal: Its views escape the checks of autograd.
  - schema: "unsafe_split.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()"
  - schema: "unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]"
    rust: unsafe_split_with_sizes
    doc: Splits as `split_with_sizes` does, but autograd does not track the pieces as views. Gradients may be silently wrong if both the tensor and a piece are changed in place.
    facts: [returns_argument]
    internal: Its views escape the checks of autograd.
  - schema: "unsafe_split_with_sizes.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()"
  - schema: "_unsafe_view(Tensor self, SymInt[] size) -> Tensor"
    rust: _unsafe_view
    facts: [returns_argument, selects]
    internal: Private to PyTorch.
  - schema: "_unsafe_view.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "unsqueeze(Tensor(a) self, int dim) -> Tensor(a)"
    rust: unsqueeze
    doc: Views the tensor with a new dimension of size 1 at position `dim`; -1 puts it last.
    example: "[1, 2], 1 -> [[1], [2]]"
    topic: shapes_and_views
    facts: [selects, any_layout]
  - schema: "unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)"
    doc: Inserts a dimension of size 1 at position `dim` of the tensor's own shape; -1 puts it last.
    facts: [reshapes]
  - schema: "unsqueeze_copy(Tensor self, int dim) -> Tensor"
    rust: unsqueeze_copy
    doc: Copies what `unsqueeze` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "unsqueeze_copy.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_bicubic2d
    doc: Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bicubic interpolation, which may overshoot the input's range. `align_corners` lines up the centers of the end elements instead of their outer edges.
    topic: padding_and_resampling
    check: scale(scales_h); scale(scales_w)
  - schema: "upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: upsample_bicubic2d_vec
    doc: Resizes an `[N, C, H, W]` tensor, up or down, by bicubic interpolation, which may overshoot the input's range. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    facts: [new_results]
  - schema: "upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_bicubic2d_aa
    check: scaled_size(self, output_size, align_corners, scales_h, scales_w, 2); scale(scales_h); scale(scales_w)
    internal: Private to PyTorch.
  - schema: "_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: _upsample_bicubic2d_aa_vec
    internal: Private to PyTorch.
  - schema: "_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_bicubic2d_aa_backward
    internal: A backward kernel.
  - schema: "_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_bicubic2d_backward
    internal: A backward kernel.
  - schema: "upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_bilinear2d
    doc: Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by bilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    topic: padding_and_resampling
    check: scale(scales_h); scale(scales_w); quantized_scaled_size(self, output_size, align_corners, scales_h, scales_w)
  - schema: "upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: upsample_bilinear2d_vec
    doc: Resizes an `[N, C, H, W]` tensor, up or down, by bilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    facts: [new_results, any_layout]
  - schema: "upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_bilinear2d.vec_out(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_bilinear2d_aa
    check: scaled_size(self, output_size, align_corners, scales_h, scales_w, 1); scale(scales_h); scale(scales_w)
    internal: Private to PyTorch.
  - schema: "_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: _upsample_bilinear2d_aa_vec
    internal: Private to PyTorch.
  - schema: "_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_bilinear2d_aa_backward
    internal: A backward kernel.
  - schema: "_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_bilinear2d_backward
    internal: A backward kernel.
  - schema: "upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_upsample_inter_area2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_inter_area2d
    since: "2.16"
    internal: Private to PyTorch.
  - schema: "_upsample_inter_area2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: _upsample_inter_area2d_vec
    since: "2.16"
    internal: Private to PyTorch.
  - schema: "_upsample_inter_area2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.16"
  - schema: "_upsample_lanczos2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_lanczos2d_aa
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_upsample_lanczos2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: _upsample_lanczos2d_aa_vec
    since: "2.12"
    internal: Private to PyTorch.
  - schema: "_upsample_lanczos2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
    since: "2.12"
  - schema: "_upsample_lanczos2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_lanczos2d_aa_backward
    since: "2.12"
    internal: A backward kernel.
  - schema: "_upsample_lanczos2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
    since: "2.12"
  - schema: "upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor"
    rust: upsample_linear1d
    doc: Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by linear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    topic: padding_and_resampling
    check: scale(scales)
  - schema: "upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: upsample_linear1d_vec
    doc: Resizes an `[N, C, L]` tensor, up or down, by linear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    facts: [new_results]
  - schema: "upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor"
    rust: upsample_linear1d_backward
    internal: A backward kernel.
  - schema: "upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor"
    rust: upsample_nearest1d
    doc: Resizes an `[N, C, L]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    topic: padding_and_resampling
    check: scale(scales)
  - schema: "upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: upsample_nearest1d_vec
    doc: Resizes an `[N, C, L]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    facts: [new_results]
  - schema: "upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor"
    rust: upsample_nearest1d_backward
    internal: A backward kernel.
  - schema: "upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_nearest2d
    doc: Resizes an `[N, C, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    topic: padding_and_resampling
    check: scale(scales_h); scale(scales_w)
  - schema: "upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: upsample_nearest2d_vec
    doc: Resizes an `[N, C, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    facts: [new_results, any_layout]
  - schema: "upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_nearest2d.vec_out(Tensor input, SymInt[]? output_size, float[]? scale_factors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_nearest2d_backward
    internal: A backward kernel.
  - schema: "upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_nearest3d
    doc: Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by copying the element at the rounded-down source position.
    topic: padding_and_resampling
    check: scale(scales_d); scale(scales_h); scale(scales_w); quantized_volume(self, output_size)
  - schema: "upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: upsample_nearest3d_vec
    doc: Resizes an `[N, C, D, H, W]` tensor, up or down, by copying the element at the rounded-down source position. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    check: quantized_volume(input, output_size, scale_factors)
    facts: [new_results]
  - schema: "upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_nearest3d_backward
    internal: A backward kernel.
  - schema: "upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor"
    rust: _upsample_nearest_exact1d
    check: scale(scales)
    internal: Private to PyTorch.
  - schema: "_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: _upsample_nearest_exact1d_vec
    internal: Private to PyTorch.
  - schema: "_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor"
    rust: _upsample_nearest_exact1d_backward
    internal: A backward kernel.
  - schema: "_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_nearest_exact2d
    check: scale(scales_h); scale(scales_w)
    internal: Private to PyTorch.
  - schema: "_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: _upsample_nearest_exact2d_vec
    internal: Private to PyTorch.
  - schema: "_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_nearest_exact2d_backward
    internal: A backward kernel.
  - schema: "_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_nearest_exact3d
    check: scale(scales_d); scale(scales_h); scale(scales_w); quantized_volume(self, output_size)
    internal: Private to PyTorch.
  - schema: "_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
    rust: _upsample_nearest_exact3d_vec
    check: quantized_volume(input, output_size, scale_factors)
    internal: Private to PyTorch.
  - schema: "_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: _upsample_nearest_exact3d_backward
    internal: A backward kernel.
  - schema: "_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_trilinear3d
    doc: Resizes an `[N, C, D, H, W]` tensor, up or down, to the spatial size `output_size` by trilinear interpolation. `align_corners` lines up the centers of the end elements instead of their outer edges.
    topic: padding_and_resampling
    check: scale(scales_d); scale(scales_h); scale(scales_w)
  - schema: "upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor"
    rust: upsample_trilinear3d_vec
    doc: Resizes an `[N, C, D, H, W]` tensor, up or down, by trilinear interpolation. Give exactly one of `output_size` and `scale_factors`, with an entry for each spatial dimension.
    topic: padding_and_resampling
    facts: [new_results]
  - schema: "upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor"
    rust: upsample_trilinear3d_backward
    internal: A backward kernel.
  - schema: "upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)"
  - schema: "_use_cudnn_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool"
    rust: _use_cudnn_ctc_loss
    internal: Private to PyTorch.
  - schema: "_use_cudnn_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool"
    rust: _use_cudnn_ctc_loss_tensor
    internal: Private to PyTorch.
  - schema: "_use_cudnn_rnn_flatten_weight() -> bool"
    rust: _use_cudnn_rnn_flatten_weight
    internal: Private to PyTorch.
  - schema: "_use_miopen_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank) -> bool"
    rust: _use_miopen_ctc_loss
    internal: Private to PyTorch.
  - schema: "_use_miopen_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank) -> bool"
    rust: _use_miopen_ctc_loss_tensor
    internal: Private to PyTorch.
  - schema: "_validate_compressed_sparse_indices(bool is_crow, Tensor compressed_idx, Tensor plain_idx, int cdim, int dim, int nnz) -> ()"
    rust: _validate_compressed_sparse_indices
    internal: Private to PyTorch.
  - schema: "_validate_sparse_bsc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()"
    rust: _validate_sparse_bsc_tensor_args
    internal: Private to PyTorch.
  - schema: "_validate_sparse_bsr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()"
    rust: _validate_sparse_bsr_tensor_args
    internal: Private to PyTorch.
  - schema: "_validate_sparse_compressed_tensor_args(Tensor compressed_indices, Tensor plain_indices, Tensor values, int[] size, Layout layout, bool? check_pinning=None) -> ()"
    rust: _validate_sparse_compressed_tensor_args
    internal: Private to PyTorch.
  - schema: "_validate_sparse_coo_tensor_args(Tensor indices, Tensor values, int[] size, bool? is_coalesced=None, bool? check_pinning=None) -> ()"
    rust: _validate_sparse_coo_tensor_args
    internal: Private to PyTorch.
  - schema: "_validate_sparse_csc_tensor_args(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()"
    rust: _validate_sparse_csc_tensor_args
    internal: Private to PyTorch.
  - schema: "_validate_sparse_csr_tensor_args(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, bool? check_pinning=None) -> ()"
    rust: _validate_sparse_csr_tensor_args
    internal: Private to PyTorch.
  - schema: "value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor"
    rust: value_selecting_reduction_backward
    internal: A backward kernel.
  - schema: "_values(Tensor(a) self) -> Tensor(a)"
    rust: _values
    internal: Private to PyTorch.
  - schema: "values(Tensor(a) self) -> Tensor(a)"
    rust: values
    doc: Views the values stored in a sparse tensor. A COO tensor must be coalesced first.
    topic: sparse_tensors
  - schema: "_values_copy(Tensor self) -> Tensor"
    rust: _values_copy
    internal: Private to PyTorch.
  - schema: "_values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "values_copy(Tensor self) -> Tensor"
    rust: values_copy
    doc: Copies what `values` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "values_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "vander(Tensor x, int? N=None, bool increasing=False) -> Tensor"
    rust: vander
    doc: Builds a matrix whose columns are `n` successive powers of a 1-D tensor, the highest first unless `increasing` is set. It is square by default.
    topic: creation
  - schema: "var(Tensor self, bool unbiased=True) -> Tensor"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor"
    rust: var
    doc: Computes the variance over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    example: "[1., 2., 6.] -> 7."
    topic: statistics
  - schema: "var.correction_names(Tensor self, Dimname[1] dim, *, Scalar? correction=None, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "var.names_dim(Tensor self, Dimname[1] dim, bool unbiased=True, bool keepdim=False) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "var.correction_names_out(Tensor self, Dimname[1] dim, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)"
  - schema: "var.names_out(Tensor self, Dimname[1] dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)"
    rust: var_mean
    doc: Computes the variance and the mean, in that order, over the dimensions `dim`, or over all by default. The squared deviations are divided by `N - correction`, and `correction` defaults to 1.
    topic: statistics
  - schema: "var_mean.correction_names(Tensor self, Dimname[1] dim, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)"
    skip: The overload with `correction` covers it; `unbiased=False` is a correction of 0.
  - schema: "var_mean.names_dim(Tensor self, Dimname[1] dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "var_mean.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "vdot(Tensor self, Tensor other) -> Tensor"
    rust: vdot
    doc: Takes the dot product of two 1-D tensors of equal length, conjugating `self` first.
    topic: matrix_products
  - schema: "vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_version(Tensor self) -> int"
    rust: _version
    internal: Private to PyTorch.
  - schema: "view(Tensor(a) self, SymInt[] size) -> Tensor(a)"
    rust: view
    doc: Views the same data with shape `size`, in which one entry may be -1 to be inferred. It fails where the strides would force a copy; `reshape` does not.
    example: "[[1, 2, 3], [4, 5, 6]], [-1] -> [1, 2, 3, 4, 5, 6]"
    topic: shapes_and_views
    facts: [selects]
  - schema: "view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)"
    rust: view_dtype
    doc: Views the same bytes as elements of `dtype`, without converting them. If the element size differs, the last dimension grows or shrinks to match.
    topic: shapes_and_views
    check: reinterpret(self, dtype)
  - schema: "view_as(Tensor(a) self, Tensor other) -> Tensor(a)"
    rust: view_as
    doc: Views the same data with the shape of `other`. It fails where the strides would force a copy.
    topic: shapes_and_views
  - schema: "view_as_complex(Tensor(a) self) -> Tensor(a)"
    rust: view_as_complex
    doc: Views pairs of floats as complex numbers, dropping the last dimension, which must have size 2 and stride 1.
    topic: complex_numbers
  - schema: "view_as_complex_copy(Tensor self) -> Tensor"
    rust: view_as_complex_copy
    doc: Copies what `view_as_complex` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "view_as_complex_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "view_as_real(Tensor(a) self) -> Tensor(a)"
    rust: view_as_real
    doc: Views a complex tensor as floats, with an added last dimension of size 2 for the real and imaginary parts.
    topic: complex_numbers
  - schema: "view_as_real_copy(Tensor self) -> Tensor"
    rust: view_as_real_copy
    doc: Copies what `view_as_real` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "view_as_real_copy.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "view_copy(Tensor self, SymInt[] size) -> Tensor"
    rust: view_copy
    doc: Copies what `view` would view, so that the result shares no memory with the tensor.
    topic: copies_of_views
  - schema: "view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor"
    rust: view_copy_dtype
    doc: Copies the bytes of the tensor, read as elements of `dtype` without conversion.
    topic: copies_of_views
    check: reinterpret(self, dtype)
  - schema: "view_copy.dtype_out(Tensor self, ScalarType dtype, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "view_copy.out(Tensor self, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]"
    rust: vsplit_indices
    doc: Cuts a tensor of two or more dimensions into views before each of `indices` along dimension 0.
    topic: joining_and_splitting
  - schema: "vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]"
    rust: vsplit
    doc: Splits a tensor of two or more dimensions into `sections` equal views along dimension 0. The size must divide evenly.
    topic: joining_and_splitting
  - schema: "vstack(Tensor[] tensors) -> Tensor"
    rust: vstack
    doc: Joins `tensors` along dimension 0, treating 1-D ones as rows.
    topic: joining_and_splitting
  - schema: "vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_weight_int4pack_mm(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor"
    rust: _weight_int4pack_mm
    internal: Private to PyTorch.
  - schema: "_weight_int4pack_mm_for_cpu(Tensor self, Tensor mat2, int qGroupSize, Tensor qScaleAndZeros) -> Tensor"
    rust: _weight_int4pack_mm_for_cpu
    internal: Private to PyTorch.
  - schema: "_weight_int4pack_mm_with_scales_and_zeros(Tensor self, Tensor mat2, int qGroupSize, Tensor qScale, Tensor qZeros) -> Tensor"
    rust: _weight_int4pack_mm_with_scales_and_zeros
    internal: Private to PyTorch.
  - schema: "_weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor"
    rust: _weight_int8pack_mm
    check: int8_weights(self, mat2, scales)
    internal: Private to PyTorch.
  - schema: "_weight_norm(Tensor v, Tensor g, int dim=0) -> Tensor"
    rust: _weight_norm
    check: weight_norm(v, g, dim)
    internal: Private to PyTorch.
  - schema: "_weight_norm_differentiable_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)"
    rust: _weight_norm_differentiable_backward
    internal: A backward kernel.
  - schema: "_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)"
    rust: _weight_norm_interface
    check: weight_norm(v, g, dim)
    guard: packed(v); packed(g)
    internal: Private to PyTorch.
  - schema: "_weight_norm_interface.out(Tensor v, Tensor g, int dim=0, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)"
    rust: _weight_norm_interface_backward
    internal: A backward kernel.
  - schema: "_weight_norm_interface_backward.out(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim, *, Tensor(a!) out0, Tensor(b!) out1) -> (Tensor(a!), Tensor(b!))"
  - schema: "where(Tensor condition) -> Tensor[]"
    rust: where_indices
    doc: Finds the positions of the nonzero elements as one 1-D int64 tensor for each dimension.
    topic: indexing
  - schema: "where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor"
    rust: where_cond_scalars
    doc: Chooses the first number where the bool receiver is true, and `other` where it is false.
    topic: indexing
  - schema: "where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor"
    rust: where_cond_scalar_other
    doc: Chooses the element of the given tensor where the bool receiver is true, and the number `other` where it is false.
    topic: indexing
  - schema: "where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor"
    rust: where_cond_scalar_input
    doc: Chooses the given number where the bool receiver is true, and the element of `other` where it is false.
    topic: indexing
  - schema: "where.self(Tensor condition, Tensor self, Tensor other) -> Tensor"
    rust: where_cond
    doc: "Chooses between two tensors element by element, with the bool receiver as the condition: the first where it is true, and `other` where it is false. All three broadcast."
    example: "[True, False], [1, 2], [10, 20] -> [1, 20]"
    topic: indexing
  - schema: "where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "_wrapped_linear_prepack(Tensor weight, Tensor weight_scale, Tensor weight_zero_point, Tensor bias) -> Tensor"
    rust: _wrapped_linear_prepack
    internal: Private to PyTorch.
  - schema: "_wrapped_quantized_linear_prepacked(Tensor input, Tensor input_scale, Tensor input_zero_point, Tensor packed_weight, Tensor output_scale, Tensor output_zero_point, int out_channel) -> Tensor"
    rust: _wrapped_quantized_linear_prepacked
    internal: Private to PyTorch.
  - schema: "xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor"
    rust: xlogy_scalar
    doc: Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    topic: powers_and_logarithms
  - schema: "xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor"
    rust: scalar_xlogy
    doc: Multiplies a number by the logarithm of each element of `other`. A factor of 0 gives 0, except where `other` is NaN.
    topic: powers_and_logarithms
  - schema: "xlogy.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: xlogy
    doc: Computes `self * log(other)` element by element. It gives 0 where `self` is 0, unless `other` is NaN.
    topic: powers_and_logarithms
  - schema: "xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)"
  - schema: "xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
  - schema: "xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "__xor__.Scalar(Tensor self, Scalar other) -> Tensor"
    rust: xor_scalar
    doc: Takes the bitwise XOR with `other`. Same as `bitwise_xor`.
    topic: logic_and_bits
  - schema: "__xor__.Tensor(Tensor self, Tensor other) -> Tensor"
    rust: xor
    doc: Takes the bitwise XOR with `other`. Same as `bitwise_xor`.
    topic: logic_and_bits
  - schema: "__ixor__.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)"
    doc: Takes the bitwise XOR with `other` in place. Same as `bitwise_xor_`.
  - schema: "__ixor__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)"
    doc: Takes the bitwise XOR with `other` in place. Same as `bitwise_xor_`.
  - schema: "zero(Tensor self) -> Tensor"
    rust: zero
    doc: Applies `zero_` to a copy of the tensor, leaving the original unchanged.
    internal: The functional overload of an in-place operator.
  - schema: "zero_(Tensor(a!) self) -> Tensor(a!)"
    rust: zero_
    doc: Sets every element to zero.
    example: "[1., 2.] -> [0., 0.]"
    topic: copying_and_converting
  - schema: "zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    rust: zeros
    doc: Makes a tensor of shape `size` filled with zeros.
    example: "[2, 2] -> [[0., 0.], [0., 0.]]"
    topic: creation
  - schema: "zeros.names(int[] size, *, Dimname[]? names, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "zeros.names_out(int[] size, *, Dimname[]? names, Tensor(a!) out) -> Tensor(a!)"
    until: "2.12"
    skip: Named tensors were an experiment, which libtorch 2.13 removed.
  - schema: "zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)"
    check: sparse_resize(out, size)
  - schema: "zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor"
    rust: zeros_like
    doc: Makes zeros in the shape of the tensor, by default with its dtype and device.
    example: "[5, 6] -> [0, 0]"
    topic: creation
  - schema: "zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)"
