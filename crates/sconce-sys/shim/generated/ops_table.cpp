// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"
#include "../table.h"

namespace sconce::table {

inline void check_apart_009f2235ee(Call& call) {
  check::apart(call.read<TensorMut>(3).get(), call.read<TensorRef>(0).get());
  check::apart(call.read<TensorMut>(3).get(), call.read<TensorRef>(2).get());
  check::not_self_overlapping(call.read<TensorMut>(3).get());
}

inline void check_apart_4fb88fec02(Call& call) {
  check::apart(call.read<TensorMut>(2).get(), call.read<TensorRef>(0).get());
  check::apart(call.read<TensorMut>(2).get(), call.read<TensorRef>(1).get());
}

inline void check_apart_726c95c5b3(Call& call) {
  check::apart(call.read<TensorMut>(4).get(), call.read<TensorRef>(0).get());
  check::gather_index(call.read<TensorMut>(4).get(), call.read<TensorRef>(2).get());
}

inline void check_apart_77515a98df(Call& call) {
  check::apart(call.read<TensorMut>(4).get(), call.read<TensorRef>(0).get());
}

inline void check_attention_f3402932ce(Call& call) {
  check::attention(call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_attention_heads_4421eef8ce(Call& call) {
  check::attention_heads(
      call.read<int64_t>(2), call.read<TensorRef>(3).get(), call.read<TensorRef>(4).get());
}

inline void check_attention_heads_75cd8b0dca(Call& call) {
  check::attention_heads(
      call.read<int64_t>(4), call.read<TensorRef>(5).get(), call.read<TensorRef>(6).get());
}

inline void check_bags_8284a7f2bd(Call& call) {
  check::bags(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<int64_t>(4), call.read<Maybe<TensorRef>>(6).get(), call.read<bool>(7));
}

inline void check_batch_norm_400efed29a(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<TensorMut>(3).get(),
      call.read<TensorMut>(4).get(), true);
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_batch_norm_4202b3cdd1(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<TensorRef>(3).get(),
      call.read<TensorRef>(4).get(), true);
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_batch_norm_5150419316(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<TensorRef>(3).get(),
      call.read<TensorRef>(4).get(), call.read<bool>(5));
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_batch_norm_5f7489f36a(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<Maybe<TensorRef>>(3).get(),
      call.read<Maybe<TensorRef>>(4).get(), call.read<bool>(5));
}

inline void check_batch_norm_6f6f4b2b95(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<TensorMut>(3).get(),
      call.read<TensorMut>(4).get(), call.read<bool>(5));
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_batch_norm_755aa416ee(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<TensorRef>(3).get(),
      call.read<TensorRef>(4).get(), false);
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_batch_norm_7fa5e9158a(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<Maybe<TensorRef>>(3).get(),
      call.read<Maybe<TensorRef>>(4).get(), false);
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_batch_norm_aa88873549(Call& call) {
  check::batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<bool>(3));
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_binary_loss_608fc3be09(Call& call) {
  check::binary_loss(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_both_or_neither_meta_008baf436f(Call& call) {
  check::both_or_neither_meta(call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(3).get());
}

inline void check_both_or_neither_meta_506101d779(Call& call) {
  check::both_or_neither_meta(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
  check::sparse_mv(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_both_or_neither_meta_c01ce9d26a(Call& call) {
  check::both_or_neither_meta(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
  check::both_or_neither_meta(call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(2).get());
}

inline void check_bsc_1675edea25(Call& call) {
  check::bsc(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<Ints>(3).get());
}

inline void check_bsc_7a77890518(Call& call) {
  check::bsc(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_bsr_14168add3d(Call& call) {
  check::bsr(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_bsr_2687d4b84b(Call& call) {
  check::bsr(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<Ints>(3).get());
}

inline void check_compressed_0239f3037f(Call& call) {
  check::compressed(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<Maybe<Layout>>(5).get(), symbolic(call.read<Ints>(3)));
}

inline void check_compressed_190723d909(Call& call) {
  check::compressed(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<Maybe<Layout>>(4).get());
}

inline void check_contiguous_e7796e46ba(Call& call) {
  check::contiguous(call.read<Maybe<TensorRef>>(1).get());
  check::contiguous(call.read<Maybe<TensorRef>>(2).get());
  check::contiguous(call.read<TensorRef>(3).get());
  check::contiguous(call.read<TensorRef>(4).get());
}

inline void check_coo_28c1b8970a(Call& call) {
  check::coo(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<Maybe<bool>>(7).get(),
      call.read<Ints>(2).get());
}

inline void check_coo_ee0569551f(Call& call) {
  check::coo(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(),
      call.read<Maybe<bool>>(6).get());
}

inline void check_csc_02a4efda33(Call& call) {
  check::csc(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_csc_7eda22b89e(Call& call) {
  check::csc(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<Ints>(3).get());
}

inline void check_csr_1f4ea64fca(Call& call) {
  check::csr(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_csr_c5464316aa(Call& call) {
  check::csr(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<Ints>(3).get());
}

inline void check_ctc_targets_ee07d43f81(Call& call) {
  check::ctc_targets(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<Ints>(3).get());
}

inline void check_ctc_targets_ff729a23af(Call& call) {
  check::ctc_targets(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(3).get());
}

inline void check_eigenvectors_430df0376e(Call& call) {
  check::eigenvectors(call.read<TensorRef>(0).get());
}

inline void check_fft_dims_02c9e97bab(Call& call) {
  check::fft_dims(call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)));
}

inline void check_fft_dims_474b4dfd43(Call& call) {
  check::fft_dims(call.read<TensorRef>(0).get(), call.read<Ints>(1).get());
}

inline void check_fft_half_91773a2776(Call& call) {
  check::fft_half(call.read<TensorRef>(0).get(), call.read<Ints>(1).get(), call.read<int64_t>(3));
}

inline void check_finite_a809f4ecf1(Call& call) {
  check::finite(call.read<TensorRef>(0).get());
  check::eigenvectors(call.read<TensorRef>(0).get());
}

inline void check_finite_f79dd2e765(Call& call) {
  check::finite(call.read<TensorRef>(0).get());
}

inline void check_flash_attention_6cb0820f73(Call& call) {
  check::flash_attention(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_groups_cc68c37b32(Call& call) {
  check::groups(
      call.read<TensorRef>(0).get(), call.read<int64_t>(3), call.read<int64_t>(4),
      call.read<int64_t>(5));
}

inline void check_index_count_434192f703(Call& call) {
  check::index_count(call.read<TensorRef>(0).get(), call.read<OptionalTensors>(2).get());
}

inline void check_int8_weights_91d78dd59f(Call& call) {
  check::int8_weights(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_lcm_44f19d2a91(Call& call) {
  check::lcm(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_lcm_beeee93b82(Call& call) {
  check::lcm(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_ldl_pivots_bad310cb47(Call& call) {
  check::ldl_pivots(call.read<TensorRef>(1).get());
}

inline void check_length_84e4d44c13(Call& call) {
  check::length(symbolic(call.read<Ints>(1)), 2);
}

inline void check_length_e934a25325(Call& call) {
  check::length(symbolic(call.read<Ints>(1)), 3);
}

inline void check_lstm_layer_54f891eac3(Call& call) {
  check::lstm_layer(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<TensorRef>(3).get(), call.read<TensorRef>(4).get(), call.read<TensorRef>(5).get(),
      call.read<TensorRef>(6).get(), call.read<Ints>(8).get(), call.read<int64_t>(9),
      call.read<int64_t>(10), call.read<bool>(12));
}

inline void check_lstsq_batch_f9b0917573(Call& call) {
  check::lstsq_batch(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_lu_unpack_eb6990d8ef(Call& call) {
  check::lu_unpack(call.read<TensorRef>(0).get(), call.read<bool>(2));
}

inline void check_matrix_batch_6287493d85(Call& call) {
  check::matrix_batch(call.read<TensorMut>(3).get());
  check::matrix_batch(call.read<TensorMut>(4).get());
}

inline void check_matrix_batch_ad0bd55601(Call& call) {
  check::matrix_batch(call.read<TensorMut>(3).get());
}

inline void check_matrix_batch_bffc23ba09(Call& call) {
  check::matrix_batch(call.read<TensorMut>(5).get());
  check::matrix_batch(call.read<TensorMut>(6).get());
}

inline void check_matrix_batch_f6ce9b7612(Call& call) {
  check::matrix_batch(call.read<TensorMut>(2).get());
}

inline void check_mkldnn_batch_norm_8ecb3a0a65(Call& call) {
  check::mkldnn_batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<Maybe<TensorRef>>(3).get(),
      call.read<Maybe<TensorRef>>(4).get());
  check::running_variance(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(4).get(), call.read<bool>(5),
      true);
}

inline void check_mkldnn_batch_norm_946bd7c194(Call& call) {
  check::mkldnn_batch_norm(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(1).get(),
      call.read<Maybe<TensorRef>>(2).get(), call.read<Maybe<TensorRef>>(3).get(),
      call.read<Maybe<TensorRef>>(4).get());
  check::running_variance(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(4).get(), call.read<bool>(5));
}

inline void check_mkldnn_bias_b4d5b2a015(Call& call) {
  check::mkldnn_bias(call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(2).get());
  check::window_steps(symbolic(call.read<Ints>(3)));
}

inline void check_mkldnn_prelu_d24ab02f3e(Call& call) {
  check::mkldnn_prelu(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_mkldnn_transpose_69fddc3a67(Call& call) {
  check::mkldnn_transpose(call.read<TensorRef>(1).get());
  check::mkldnn_transpose(call.read<TensorRef>(2).get());
}

inline void check_new_storage_0f2c4906fc(Call& call) {
  check::new_storage(
      call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get(), call.read<int64_t>(2),
      symbolic(call.read<Ints>(3)), symbolic(call.read<Ints>(4)));
}

inline void check_new_storage_4040b0c4a3(Call& call) {
  check::new_storage(
      call.read<TensorMut>(0).get(), call.read<Storage>(1).get(), call.read<int64_t>(2),
      symbolic(call.read<Ints>(3)), symbolic(call.read<Ints>(4)));
}

inline void check_new_storage_435a56000c(Call& call) {
  check::new_storage(call.read<TensorMut>(0).get(), call.read<Storage>(1).get());
}

inline void check_no_scalars_0bc8ebeb70(Call& call) {
  check::no_scalars(call.read<Tensors>(0).get());
}

inline void check_not_expanded_b858bc734d(Call& call) {
  check::not_expanded(call.read<TensorRef>(0).get(), call.read<int64_t>(1));
}

inline void check_not_mkldnn_3f97277f9d(Call& call) {
  check::not_mkldnn(call.read<TensorRef>(1).get());
}

inline void check_not_mkldnn_8dba90d779(Call& call) {
  check::not_mkldnn(call.read<TensorRef>(2).get());
  check::not_mkldnn(call.read<TensorRef>(3).get());
}

inline void check_not_mkldnn_bb3e8fb353(Call& call) {
  check::not_mkldnn(call.read<TensorRef>(1).get());
  check::not_mkldnn(call.read<TensorRef>(2).get());
}

inline void check_not_mkldnn_f95a58549b(Call& call) {
  check::not_mkldnn(call.read<TensorRef>(0).get());
}

inline void check_not_mkldnn_fa16a35852(Call& call) {
  check::not_mkldnn(call.read<TensorRef>(2).get());
}

inline void check_not_nested_82ae699ba6(Call& call) {
  check::not_nested(call.read<TensorMut>(0).get());
  check::not_nested(call.read<TensorRef>(1).get());
}

inline void check_observer_017f4c2434(Call& call) {
  check::observer(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(3).get(), call.read<TensorRef>(4).get(),
      call.read<TensorRef>(5).get(), call.read<TensorRef>(6).get(), call.read<int64_t>(10),
      call.read<bool>(11));
}

inline void check_observer_a38ee286be(Call& call) {
  check::observer(
      call.read<TensorRef>(0).get(), call.read<TensorMut>(3).get(), call.read<TensorMut>(4).get(),
      call.read<TensorMut>(5).get(), call.read<TensorMut>(6).get(), call.read<int64_t>(10),
      call.read<bool>(11));
}

inline void check_packed_batches_f9da7e9107(Call& call) {
  check::packed_batches(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_packed_rnn_72b43a8c2b(Call& call) {
  check::packed_rnn(
      3, call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(),
      call.read<TensorRef>(2).get(), call.read<Tensors>(3).get(), call.read<bool>(4),
      call.read<int64_t>(5), call.read<bool>(8));
}

inline void check_packed_rnn_aa82f82fd5(Call& call) {
  check::packed_rnn(
      4, call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<Tensors>(2).get(),
      call.read<Tensors>(3).get(), call.read<bool>(4), call.read<int64_t>(5), call.read<bool>(8));
}

inline void check_packed_rnn_d1fe1340c6(Call& call) {
  check::packed_rnn(
      1, call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(),
      call.read<TensorRef>(2).get(), call.read<Tensors>(3).get(), call.read<bool>(4),
      call.read<int64_t>(5), call.read<bool>(8));
}

inline void check_padding_92bbab7fce(Call& call) {
  check::padding(symbolic(call.read<Ints>(1)));
  check::length(symbolic(call.read<Ints>(1)), 2);
  check::quantized_reflection(
      call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)), call.read<TensorMut>(2).get());
}

inline void check_padding_98f5378c7f(Call& call) {
  check::padding(symbolic(call.read<Ints>(1)));
  check::wrapping(
      call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)), call.read<Str>(2).get());
}

inline void check_padding_f5a8daf24e(Call& call) {
  check::padding(symbolic(call.read<Ints>(1)));
}

inline void check_patches_24c25c2171(Call& call) {
  check::patches(
      symbolic(call.read<Ints>(1)), call.read<Ints>(2).get(), call.read<Ints>(3).get(),
      call.read<Ints>(4).get(), call.read<Ints>(5).get());
}

inline void check_patches_302695871b(Call& call) {
  check::patches(
      call.read<TensorRef>(0).get(), call.read<Ints>(1).get(), call.read<Ints>(2).get(),
      call.read<Ints>(3).get(), call.read<Ints>(4).get());
}

inline void check_pdist_95c1e13fcb(Call& call) {
  check::pdist(call.read<TensorRef>(0).get());
}

inline void check_pool_indices_65ebc31845(Call& call) {
  check::pool_indices(call.read<TensorRef>(1).get(), call.read<TensorRef>(7).get());
}

inline void check_pool_window_0751130dc1(Call& call) {
  check::pool_window(
      call.read<TensorRef>(0).get(), 3, call.read<Ints>(3).get(), call.read<Ints>(4).get());
}

inline void check_pool_window_1083f8a349(Call& call) {
  check::pool_window(
      call.read<TensorRef>(0).get(), 2, call.read<Ints>(3).get(), call.read<Ints>(4).get());
  check::mkldnn_pool(
      call.read<TensorRef>(0).get(), call.read<Ints>(1).get(), call.read<Ints>(2).get(),
      call.read<Ints>(3).get(), call.read<bool>(5));
  check::quantized_dilation(call.read<TensorRef>(0).get(), call.read<Ints>(4).get());
}

inline void check_pool_window_1566343cbb(Call& call) {
  check::pool_window(
      call.read<TensorRef>(0).get(), 3, call.read<Ints>(3).get(), call.read<Ints>(4).get());
  check::mkldnn_pool(
      call.read<TensorRef>(0).get(), call.read<Ints>(1).get(), call.read<Ints>(2).get(),
      call.read<Ints>(3).get(), call.read<bool>(5));
  check::quantized_dilation(call.read<TensorRef>(0).get(), call.read<Ints>(4).get());
}

inline void check_pool_window_3cf88995ba(Call& call) {
  check::pool_window(
      call.read<TensorRef>(0).get(), 2, call.read<Ints>(3).get(), call.read<Ints>(4).get());
}

inline void check_pool_window_aebf3e0e09(Call& call) {
  check::pool_window(
      call.read<TensorRef>(0).get(), 1, call.read<Ints>(3).get(), call.read<Ints>(4).get());
}

inline void check_pool_window_eec31c7a8b(Call& call) {
  check::pool_window(
      call.read<TensorRef>(0).get(), 1, call.read<Ints>(3).get(), call.read<Ints>(4).get());
  check::quantized_dilation(call.read<TensorRef>(0).get(), call.read<Ints>(4).get());
}

inline void check_quantized_cat_173e6f3684(Call& call) {
  check::quantized_cat(call.read<Tensors>(0).get(), call.read<TensorMut>(2).get());
  check::apart(call.read<TensorMut>(2).get(), call.read<Tensors>(0).get());
}

inline void check_quantized_dilation_ca56ff21d0(Call& call) {
  check::quantized_dilation(call.read<TensorRef>(0).get(), call.read<Ints>(4).get());
}

inline void check_quantized_put_49969a51d5(Call& call) {
  check::quantized_put(call.read<TensorMut>(0).get(), call.read<TensorRef>(2).get());
}

inline void check_quantized_put_5ecac8ced1(Call& call) {
  check::quantized_put(call.read<TensorRef>(0).get(), call.read<TensorRef>(3).get());
  check::index_count(call.read<TensorRef>(0).get(), call.read<OptionalTensors>(2).get());
}

inline void check_quantized_put_9926d16b1e(Call& call) {
  check::quantized_put(call.read<TensorRef>(0).get(), call.read<TensorRef>(2).get());
}

inline void check_quantized_rank_15b1a7a0cc(Call& call) {
  check::quantized_rank(call.read<TensorRef>(0).get(), 4, 5);
  check::mkldnn_pool(
      call.read<TensorRef>(0).get(), call.read<Ints>(1).get(), call.read<Ints>(2).get(),
      call.read<Ints>(3).get(), call.read<bool>(4));
}

inline void check_quantized_rank_2820499cf1(Call& call) {
  check::quantized_rank(call.read<TensorRef>(0).get(), 3, 4);
  check::mkldnn_pool(
      call.read<TensorRef>(0).get(), call.read<Ints>(1).get(), call.read<Ints>(2).get(),
      call.read<Ints>(3).get(), call.read<bool>(4));
}

inline void check_quantized_rank_411c022e0c(Call& call) {
  check::quantized_rank(call.read<TensorRef>(0).get(), 4, 5);
}

inline void check_quantized_rank_b2653a74d4(Call& call) {
  check::quantized_rank(call.read<TensorRef>(0).get(), 3, 4);
}

inline void check_quantized_top_b0abbd1072(Call& call) {
  check::quantized_top(call.read<TensorRef>(0).get(), call.read<int64_t>(1));
}

inline void check_quantized_volume_a3cbb44565(Call& call) {
  check::quantized_volume(
      call.read<TensorRef>(0).get(), symbolic(call.read<Maybe<Ints>>(1)),
      call.read<Maybe<Floats>>(2).get());
}

inline void check_quotient_16ca28f96b(Call& call) {
  check::quotient(
      call.read<TensorRef>(0).get(), call.read<Scalar>(1).get(), call.read<Maybe<Str>>(2).get());
}

inline void check_quotient_78676b983a(Call& call) {
  check::quotient(
      call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get(), call.read<Maybe<Str>>(2).get());
}

inline void check_quotient_88b472e0bc(Call& call) {
  check::quotient(
      call.read<TensorMut>(0).get(), call.read<Scalar>(1).get(), call.read<Maybe<Str>>(2).get());
}

inline void check_quotient_fb25f03a8e(Call& call) {
  check::quotient(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<Maybe<Str>>(2).get());
}

inline void check_range_219519b6b5(Call& call) {
  check::range(
      call.read<Scalar>(0).get(), call.read<Scalar>(1).get(), call.read<Scalar>(2).get(),
      call.read<TensorMut>(3).get());
}

inline void check_range_d8492bd82c(Call& call) {
  check::range(
      call.read<Scalar>(0).get(), call.read<Scalar>(1).get(), call.read<Scalar>(2).get(),
      call.read<Maybe<DType>>(3).get());
}

inline void check_range_span_f982dc9142(Call& call) {
  check::range_span(
      call.read<Scalar>(0).get(), call.read<Scalar>(1).get(), call.read<Scalar>(2).get());
}

inline void check_rank_461b9881d9(Call& call) {
  check::rank(call.read<TensorRef>(0).get(), 2);
  check::pdist(call.read<TensorRef>(0).get());
}

inline void check_reinterpret_c1cef2c2aa(Call& call) {
  check::reinterpret(call.read<TensorRef>(0).get(), call.read<DType>(1).get());
}

inline void check_restride_6ccbcdaf8e(Call& call) {
  check::restride(
      call.read<TensorMut>(0).get(), symbolic(call.read<Ints>(1)),
      call.read<Maybe<MemoryFormat>>(2).get());
  check::sparse_resize(call.read<TensorMut>(0).get(), symbolic(call.read<Ints>(1)));
}

inline void check_restride_ad4ff8dbbd(Call& call) {
  check::restride(
      call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get(),
      call.read<Maybe<MemoryFormat>>(2).get());
  check::sparse_resize(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_rnn_2ff19b10f8(Call& call) {
  check::rnn(
      3, call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<Tensors>(2).get(),
      call.read<bool>(3), call.read<int64_t>(4), call.read<bool>(7), call.read<bool>(8));
}

inline void check_rnn_9aac45f835(Call& call) {
  check::rnn(
      4, call.read<TensorRef>(0).get(), call.read<Tensors>(1).get(), call.read<Tensors>(2).get(),
      call.read<bool>(3), call.read<int64_t>(4), call.read<bool>(7), call.read<bool>(8));
}

inline void check_rnn_cell_19e3e68138(Call& call) {
  check::rnn_cell(
      4, call.read<Tensors>(1).get(), call.read<TensorRef>(2).get(), call.read<TensorRef>(3).get());
}

inline void check_rnn_cell_4b28017693(Call& call) {
  check::rnn_cell(
      3, call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get(),
      call.read<TensorRef>(3).get());
}

inline void check_rnn_e05c6e83ed(Call& call) {
  check::rnn(
      1, call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<Tensors>(2).get(),
      call.read<bool>(3), call.read<int64_t>(4), call.read<bool>(7), call.read<bool>(8));
}

inline void check_sampling_grid_4bee57bca8(Call& call) {
  check::sampling_grid(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<int64_t>(2),
      call.read<int64_t>(3), call.read<bool>(4));
}

inline void check_scale_12a7a3175f(Call& call) {
  check::scale(call.read<Maybe<double>>(2).get());
  check::scale(call.read<Maybe<double>>(3).get());
}

inline void check_scale_2419649715(Call& call) {
  check::scale(call.read<Maybe<double>>(3).get());
  check::scale(call.read<Maybe<double>>(4).get());
  check::quantized_scaled_size(
      call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)), call.read<bool>(2),
      call.read<Maybe<double>>(3).get(), call.read<Maybe<double>>(4).get());
}

inline void check_scale_372ee89daf(Call& call) {
  check::scale(call.read<Maybe<double>>(2).get());
  check::scale(call.read<Maybe<double>>(3).get());
  check::scale(call.read<Maybe<double>>(4).get());
  check::quantized_volume(call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)));
}

inline void check_scale_5fa1851af1(Call& call) {
  check::scale(call.read<Maybe<double>>(3).get());
  check::scale(call.read<Maybe<double>>(4).get());
}

inline void check_scale_67936313e5(Call& call) {
  check::scale(call.read<Maybe<double>>(3).get());
  check::scale(call.read<Maybe<double>>(4).get());
  check::scale(call.read<Maybe<double>>(5).get());
}

inline void check_scale_9b66ba85b9(Call& call) {
  check::scale(call.read<Maybe<double>>(3).get());
}

inline void check_scale_a0bcaab53d(Call& call) {
  check::scale(call.read<Maybe<double>>(2).get());
}

inline void check_scaled_size_af8ffa540a(Call& call) {
  check::scaled_size(
      call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)), call.read<bool>(2),
      call.read<Maybe<double>>(3).get(), call.read<Maybe<double>>(4).get(), 1);
  check::scale(call.read<Maybe<double>>(3).get());
  check::scale(call.read<Maybe<double>>(4).get());
}

inline void check_scaled_size_ed165cc0dc(Call& call) {
  check::scaled_size(
      call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)), call.read<bool>(2),
      call.read<Maybe<double>>(3).get(), call.read<Maybe<double>>(4).get(), 2);
  check::scale(call.read<Maybe<double>>(3).get());
  check::scale(call.read<Maybe<double>>(4).get());
}

inline void check_segments_f927244b4f(Call& call) {
  check::segments(
      call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(2).get(),
      call.read<Maybe<TensorRef>>(4).get(), call.read<int64_t>(5));
}

inline void check_sizes_f16f8ccc84(Call& call) {
  check::sizes(call.read<Ints>(0).get());
}

inline void check_sparse_accumulator_76452b35ca(Call& call) {
  check::sparse_accumulator(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_sparse_count_812fc87a1a(Call& call) {
  check::sparse_count(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_sparse_mv_3738d3703c(Call& call) {
  check::sparse_mv(call.read<TensorRef>(1).get(), call.read<TensorRef>(2).get());
}

inline void check_sparse_mv_9174a28ef5(Call& call) {
  check::sparse_mv(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorMut>(3).get());
}

inline void check_sparse_mv_f2a33a97c6(Call& call) {
  check::sparse_mv(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorMut>(2).get());
}

inline void check_sparse_offset_3c547b0157(Call& call) {
  check::sparse_offset(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_sparse_product_28c7a12ea2(Call& call) {
  check::sparse_product(call.read<TensorRef>(0).get(), call.read<TensorRef>(2).get());
}

inline void check_sparse_product_36784f39c9(Call& call) {
  check::sparse_product(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<TensorMut>(2).get());
}

inline void check_sparse_product_4e7f623902(Call& call) {
  check::sparse_product(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
  check::sparse_offset(call.read<TensorMut>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_sparse_product_c39e812eff(Call& call) {
  check::sparse_product(call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get());
}

inline void check_sparse_resize_8958d0daf3(Call& call) {
  check::sparse_resize(call.read<TensorMut>(1).get(), symbolic(call.read<Ints>(0)));
}

inline void check_sparse_resize_996b2cbed3(Call& call) {
  check::sparse_resize(call.read<TensorMut>(2).get(), symbolic(call.read<Ints>(0)));
}

inline void check_sparse_resize_a11d800e44(Call& call) {
  check::sparse_resize(call.read<TensorMut>(3).get(), symbolic(call.read<Ints>(2)));
}

inline void check_sparse_resize_a6e64cd03c(Call& call) {
  check::sparse_resize(call.read<TensorMut>(2).get(), symbolic(call.read<Ints>(1)));
}

inline void check_sparse_resize_ebd9acd516(Call& call) {
  check::sparse_resize(call.read<TensorMut>(4).get(), symbolic(call.read<Ints>(2)));
}

inline void check_sparse_resize_ec1d52db0c(Call& call) {
  check::sparse_resize(call.read<TensorMut>(3).get(), symbolic(call.read<Ints>(1)));
}

inline void check_sparse_system_47668aa1b8(Call& call) {
  check::sparse_system(call.read<TensorRef>(1).get(), call.read<TensorRef>(0).get());
}

inline void check_sparse_system_cbf28394ea(Call& call) {
  check::sparse_system(
      call.read<TensorRef>(1).get(), call.read<TensorRef>(0).get(), call.read<TensorMut>(5).get());
}

inline void check_strided_d844262c55(Call& call) {
  check::strided(call.read<TensorRef>(0).get());
}

inline void check_trials_e0c292c7d1(Call& call) {
  check::trials(call.read<TensorRef>(0).get());
}

inline void check_unfolded_fe17dbc10c(Call& call) {
  check::unfolded(
      call.read<TensorRef>(0).get(), symbolic(call.read<Ints>(1)), call.read<int64_t>(2),
      call.read<int64_t>(3), call.read<int64_t>(4));
}

inline void check_view_11fa6f8f59(Call& call) {
  check::view(
      symbolic(call.read<Ints>(1)), symbolic(call.read<Ints>(2)),
      call.read<Maybe<int64_t>>(3).get());
}

inline void check_view_2c4278b8dd(Call& call) {
  check::view(
      symbolic(call.read<Ints>(2)), symbolic(call.read<Ints>(3)),
      call.read<Maybe<int64_t>>(4).get());
}

inline void check_weight_norm_ba766e8a96(Call& call) {
  check::weight_norm(
      call.read<TensorRef>(0).get(), call.read<TensorRef>(1).get(), call.read<int64_t>(2));
}

inline void check_whole_bytes_a6a1d00959(Call& call) {
  check::whole_bytes(call.read<DType>(3).get());
}

inline void check_whole_bytes_cdb2656292(Call& call) {
  check::whole_bytes(call.read<DType>(4).get());
  check::float_zero_points(call.read<TensorRef>(2).get(), call.read<DType>(4).get());
}

inline void check_window_steps_d44ba6d163(Call& call) {
  check::window_steps(symbolic(call.read<Ints>(3)));
  check::mkldnn_bias(call.read<TensorRef>(0).get(), call.read<Maybe<TensorRef>>(2).get());
}

inline void guard_cleared_518ac74a5c(Call& call) {
  guard::cleared guard_0{};
  call.run();
  guard_0.finish();
}

inline void guard_cleared_5654ebe585(Call& call) {
  guard::cleared guard_0{call.lend<guard::cleared, TensorMut>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_cleared_fa6702888c(Call& call) {
  guard::cleared guard_0{call.lend<guard::cleared, TensorRef>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_copied_38fb7f9058(Call& call) {
  guard::copied guard_0{call.lend<guard::copied, TensorMut>(1)};
  call.run();
  guard_0.finish();
}

inline void guard_copied_472847ec3a(Call& call) {
  guard::copied guard_0{call.result()};
  call.run();
  guard_0.finish();
}

inline void guard_extended_950a72696e(Call& call) {
  guard::extended guard_0{call.read<Storage>(1)};
  guard::versioned guard_1{call.lend<guard::versioned, TensorMut>(0), call.read<Storage>(1)};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_extended_d9328c359e(Call& call) {
  guard::extended guard_0{call.lend<guard::extended, TensorMut>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_extended_dcdf758315(Call& call) {
  guard::extended guard_0{call.lend<guard::extended, TensorRef>(1)};
  guard::versioned guard_1{
      call.lend<guard::versioned, TensorMut>(0), call.lend<guard::versioned, TensorRef>(1)};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_handed_to_rust_ab11646192(Call& call) {
  guard::handed_to_rust guard_0{call.lend<guard::handed_to_rust, TensorRef>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_kept_6a574af01f(Call& call) {
  guard::kept guard_0{call.lend<guard::kept, TensorRef>(1)};
  guard::kept guard_1{call.lend<guard::kept, TensorRef>(2)};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_on_host_bea02c4a2e(Call& call) {
  guard::on_host guard_0{call.lend<guard::on_host, TensorRef>(1)};
  call.run();
  guard_0.finish();
}

inline void guard_own_indices_3d3e97ff4f(Call& call) {
  guard::own_indices guard_0{
      call.lend<guard::own_indices, TensorRef>(0), call.lend<guard::own_indices, TensorRef>(1)};
  guard::versioned guard_1{call.result(), call.lend<guard::versioned, TensorRef>(1)};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_own_indices_63b2d87a09(Call& call) {
  guard::own_indices guard_0{call.lend<guard::own_indices, TensorRef>(1), call.read<bool>(4)};
  guard::sparse_gradient guard_1{
      call.lend<guard::sparse_gradient, TensorRef>(0), call.read<bool>(4), call.result()};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_own_indices_6acea7985a(Call& call) {
  guard::own_indices guard_0{call.lend<guard::own_indices, TensorRef>(1), call.read<bool>(5)};
  guard::cleared guard_1{};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_own_indices_dafcc7842e(Call& call) {
  guard::own_indices guard_0{
      call.lend<guard::own_indices, TensorRef>(0), call.lend<guard::own_indices, TensorRef>(2)};
  guard::own_indices guard_1{
      call.lend<guard::own_indices, TensorRef>(1), call.lend<guard::own_indices, TensorRef>(2)};
  guard::versioned guard_2{call.result(), call.lend<guard::versioned, TensorRef>(2)};
  call.run();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_own_indices_f2841257e4(Call& call) {
  guard::own_indices guard_0{call.lend<guard::own_indices, TensorRef>(1), call.read<bool>(4)};
  guard::sparse_gradient guard_1{
      call.lend<guard::sparse_gradient, TensorRef>(0), call.read<bool>(4),
      call.lend<guard::sparse_gradient, TensorMut>(5)};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_packed_174e265f3a(Call& call) {
  guard::packed guard_0{call.lend<guard::packed, TensorRef>(0)};
  guard::packed guard_1{call.lend<guard::packed, TensorRef>(5)};
  guard::packed guard_2{call.lend<guard::packed, TensorRef>(6)};
  guard::cleared guard_3{};
  call.run();
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_packed_281e0c6455(Call& call) {
  guard::packed guard_0{call.lend<guard::packed, TensorRef>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_packed_ab33ee8053(Call& call) {
  guard::packed guard_0{call.lend<guard::packed, TensorRef>(1)};
  guard::packed guard_1{call.lend<guard::packed, TensorRef>(2)};
  guard::own_indices guard_2{call.lend<guard::own_indices, TensorRef>(1), call.read<bool>(5)};
  guard::cleared guard_3{};
  call.run();
  guard_3.finish();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_packed_e04793253e(Call& call) {
  guard::packed guard_0{call.lend<guard::packed, TensorRef>(0)};
  guard::packed guard_1{call.lend<guard::packed, TensorRef>(1)};
  call.run();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_packed_rows_5347384664(Call& call) {
  guard::packed_rows guard_0{call.lend<guard::packed_rows, TensorRef>(0)};
  guard::packed_rows guard_1{call.lend<guard::packed_rows, TensorRef>(1)};
  guard::packed_rows guard_2{call.lend<guard::packed_rows, TensorRef>(2)};
  call.run();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_retained_3aeed7e70b(Call& call) {
  guard::retained guard_0{call.lend<guard::retained, TensorMut>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_retyped_06766ed575(Call& call) {
  guard::retyped guard_0{
      call.lend<guard::retyped, TensorMut>(0), call.lend<guard::retyped, TensorRef>(1)};
  guard::versioned guard_1{
      call.lend<guard::versioned, TensorMut>(0), call.lend<guard::versioned, TensorRef>(1)};
  guard::replaced guard_2{
      call.lend<guard::replaced, TensorMut>(0), call.lend<guard::replaced, TensorRef>(1)};
  call.run();
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
}

inline void guard_sealed_base_16b41ae95e(Call& call) {
  guard::sealed_base guard_0{call.result()};
  call.run();
  guard_0.finish();
}

inline void guard_sparse_gradient_137299d0c5(Call& call) {
  guard::sparse_gradient guard_0{
      call.lend<guard::sparse_gradient, TensorRef>(0), call.read<bool>(3), call.result()};
  call.run();
  guard_0.finish();
}

inline void guard_sparse_gradient_2699544abf(Call& call) {
  guard::sparse_gradient guard_0{
      call.lend<guard::sparse_gradient, TensorRef>(0), call.read<bool>(3),
      call.lend<guard::sparse_gradient, TensorMut>(4)};
  call.run();
  guard_0.finish();
}

inline void guard_statistics_f31cf6bf48(Call& call) {
  guard::statistics guard_0{
      call.lend<guard::statistics, TensorRef>(0), call.lend<guard::statistics, Maybe<TensorRef>>(1),
      call.lend<guard::statistics, Maybe<TensorRef>>(3),
      call.lend<guard::statistics, Maybe<TensorRef>>(4), call.read<bool>(5)};
  call.run();
  guard_0.finish();
}

inline void guard_transferred_6e27b25709(Call& call) {
  guard::transferred guard_0{
      call.lend<guard::transferred, TensorRef>(0), call.read<Device>(1), call.read<bool>(3)};
  call.run();
  guard_0.finish();
}

inline void guard_transferred_841c84a1be(Call& call) {
  guard::transferred guard_0{
      call.lend<guard::transferred, TensorRef>(0), call.lend<guard::transferred, TensorRef>(1)};
  call.run();
  guard_0.finish();
}

inline void guard_transferred_97e09e47fd(Call& call) {
  guard::transferred guard_0{
      call.lend<guard::transferred, TensorRef>(0), call.read<Maybe<Device>>(3), call.read<bool>(5)};
  call.run();
  guard_0.finish();
}

inline void guard_transferred_db6027c647(Call& call) {
  guard::transferred guard_0{
      call.lend<guard::transferred, TensorRef>(1), call.lend<guard::transferred, TensorMut>(0),
      call.read<bool>(2)};
  call.run();
  guard_0.finish();
}

inline void guard_transferred_ed7604cad7(Call& call) {
  guard::transferred guard_0{
      call.lend<guard::transferred, TensorRef>(0), call.lend<guard::transferred, TensorRef>(1),
      call.read<bool>(2)};
  call.run();
  guard_0.finish();
}

inline void guard_unfused_2d4e30acac(Call& call) {
  guard::unfused guard_0{call.lend<guard::unfused, TensorRef>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_versioned_4819e42ca6(Call& call) {
  guard::versioned guard_0{call.result(), call.lend<guard::versioned, TensorRef>(0)};
  call.run();
  guard_0.finish();
}

inline void guard_versioned_ca0ba6e8cb(Call& call) {
  guard::versioned guard_0{call.lend<guard::versioned, TensorMut>(0), call.read<Storage>(1)};
  call.run();
  guard_0.finish();
}

inline void guard_zeroed_20cf03c0d5(Call& call) {
  guard::zeroed guard_0{call.result()};
  call.run();
  guard_0.finish();
}

inline void guard_zeroed_860559b369(Call& call) {
  guard::zeroed guard_0{call.lend<guard::zeroed, TensorMut>(2)};
  call.run();
  guard_0.finish();
}

inline void guard_zeroed_d4cce3d6f4(Call& call) {
  guard::zeroed guard_0{call.lend<guard::zeroed, TensorMut>(3)};
  call.run();
  guard_0.finish();
}

constexpr Row rows[] = {
  {"__and__.Scalar"},
  {"__and__.Tensor"},
  {.name = "__iand__.Scalar", .functional = "__and__.Scalar"},
  {.name = "__iand__.Tensor", .functional = "__and__.Tensor"},
  {.name = "__ilshift__.Scalar", .functional = "__lshift__.Scalar"},
  {.name = "__ilshift__.Tensor", .functional = "__lshift__.Tensor"},
  {.name = "__ior__.Scalar", .functional = "__or__.Scalar"},
  {.name = "__ior__.Tensor", .functional = "__or__.Tensor"},
  {.name = "__irshift__.Scalar", .functional = "__rshift__.Scalar"},
  {.name = "__irshift__.Tensor", .functional = "__rshift__.Tensor"},
  {.name = "__ixor__.Scalar", .functional = "__xor__.Scalar"},
  {.name = "__ixor__.Tensor", .functional = "__xor__.Tensor"},
  {"__lshift__.Scalar"},
  {"__lshift__.Scalar_out"},
  {"__lshift__.Tensor"},
  {"__lshift__.Tensor_out"},
  {"__or__.Scalar"},
  {"__or__.Tensor"},
  {"__rshift__.Scalar"},
  {"__rshift__.Scalar_out"},
  {"__rshift__.Tensor"},
  {"__rshift__.Tensor_out"},
  {"__xor__.Scalar"},
  {"__xor__.Tensor"},
  {.name = "_adaptive_avg_pool2d", .facts = any_layout, .check = check_length_84e4d44c13},
  {.name = "_adaptive_avg_pool2d.out", .check = check_length_84e4d44c13},
  {"_adaptive_avg_pool2d_backward"},
  {"_adaptive_avg_pool2d_backward.out"},
  {.name = "_adaptive_avg_pool3d", .check = check_length_e934a25325},
  {.name = "_adaptive_avg_pool3d.out", .check = check_length_e934a25325},
  {"_adaptive_avg_pool3d_backward"},
  {"_adaptive_avg_pool3d_backward.out"},
  {"_add_batch_dim"},
  {"_add_relu.Scalar"},
  {"_add_relu.Scalar_out"},
  {"_add_relu.Tensor"},
  {"_add_relu.out"},
  {.name = "_add_relu_.Scalar", .functional = "_add_relu.Scalar"},
  {.name = "_add_relu_.Tensor", .functional = "_add_relu.Tensor"},
  {"_addmm_activation"},
  {"_addmm_activation.out"},
  {"_aminmax"},
  {"_aminmax.dim"},
  {"_aminmax.dim_out"},
  {"_aminmax.out"},
  {"_amp_foreach_non_finite_check_and_unscale"},
  {"_amp_foreach_non_finite_check_and_unscale.out"},
  {
      .name = "_amp_foreach_non_finite_check_and_unscale_",
      .functional = "_amp_foreach_non_finite_check_and_unscale"},
  {"_amp_update_scale"},
  {"_amp_update_scale.out"},
  {.name = "_amp_update_scale_", .functional = "_amp_update_scale"},
  {"_assert_async"},
  {"_assert_async.msg"},
  {"_assert_scalar"},
  {"_assert_tensor_metadata"},
  {"_autocast_to_full_precision"},
  {"_autocast_to_reduced_precision"},
  {"_backward"},
  {
      .name = "_batch_norm_impl_index", .active_if = 5, .mutates = 1u << 3 | 1u << 4,
      .check = check_mkldnn_batch_norm_946bd7c194},
  {"_batch_norm_impl_index_backward"},
  {.name = "_batch_norm_no_update", .check = check_batch_norm_7fa5e9158a},
  {.name = "_batch_norm_no_update.out", .check = check_batch_norm_7fa5e9158a},
  {.name = "_batch_norm_with_update", .check = check_batch_norm_400efed29a},
  {.name = "_batch_norm_with_update.out", .check = check_batch_norm_400efed29a},
  {.name = "_batch_norm_with_update_functional", .check = check_batch_norm_4202b3cdd1},
  {"_cast_Byte"},
  {"_cast_Char"},
  {"_cast_Double"},
  {"_cast_Float"},
  {"_cast_Half"},
  {"_cast_Int"},
  {"_cast_Long"},
  {"_cast_Short"},
  {"_cdist_backward"},
  {"_cdist_backward.out"},
  {"_cdist_forward"},
  {"_cdist_forward.out"},
  {"_cholesky_solve_helper"},
  {"_cholesky_solve_helper.out"},
  {"_choose_qparams_per_tensor"},
  {.name = "_chunk_cat", .check = check_no_scalars_0bc8ebeb70},
  {.name = "_chunk_cat.out", .check = check_no_scalars_0bc8ebeb70},
  {.name = "_coalesce", .facts = returns_argument},
  {"_coalesce.out"},
  {"_coalesced"},
  {"_coalesced.out"},
  {.name = "_coalesced_", .facts = reshapes, .functional = "_coalesced"},
  {"_compute_linear_combination"},
  {"_compute_linear_combination.out"},
  {"_conj"},
  {"_conj_copy"},
  {"_conj_copy.out"},
  {"_conj_physical"},
  {"_conj_physical.out"},
  {"_conv_depthwise2d"},
  {"_conv_depthwise2d.out"},
  {"_convert_indices_from_coo_to_csr"},
  {"_convert_indices_from_coo_to_csr.out"},
  {"_convert_indices_from_csr_to_coo"},
  {"_convert_indices_from_csr_to_coo.out"},
  {"_convert_weight_to_int4pack"},
  {"_convert_weight_to_int4pack_for_cpu"},
  {.name = "_convolution", .check = check_window_steps_d44ba6d163},
  {.name = "_convolution.deprecated", .check = check_window_steps_d44ba6d163},
  {.name = "_convolution.out", .check = check_window_steps_d44ba6d163},
  {"_convolution_double_backward"},
  {.name = "_convolution_mode", .check = check_window_steps_d44ba6d163},
  {"_copy_from"},
  {"_copy_from.out"},
  {"_copy_from_and_resize"},
  {"_copy_from_and_resize.out"},
  {"_cslt_compress"},
  {"_cslt_sparse_mm"},
  {"_cslt_sparse_mm_search"},
  {.name = "_ctc_loss", .check = check_ctc_targets_ee07d43f81, .guard = guard_cleared_518ac74a5c},
  {
      .name = "_ctc_loss.Tensor", .check = check_ctc_targets_ff729a23af,
      .guard = guard_cleared_518ac74a5c},
  {
      .name = "_ctc_loss.Tensor_out", .check = check_ctc_targets_ff729a23af,
      .guard = guard_cleared_518ac74a5c},
  {
      .name = "_ctc_loss.out", .check = check_ctc_targets_ee07d43f81,
      .guard = guard_cleared_518ac74a5c},
  {"_ctc_loss_backward"},
  {"_ctc_loss_backward.Tensor"},
  {"_ctc_loss_backward.out"},
  {"_cudnn_attention_backward"},
  {"_cudnn_attention_forward"},
#if SCONCE_SINCE(2, 15)
  {"_cudnn_attention_forward_no_dropout_inplace"},
#endif
  {"_cudnn_ctc_loss"},
  {"_cudnn_ctc_loss.Tensor"},
  {"_cudnn_ctc_loss.out"},
  {"_cudnn_init_dropout_state"},
  {"_cudnn_init_dropout_state.out"},
  {"_cudnn_rnn"},
  {"_cudnn_rnn.out"},
  {"_cudnn_rnn_backward"},
  {"_cudnn_rnn_backward.out"},
  {"_cudnn_rnn_flatten_weight"},
  {"_cudnn_rnn_flatten_weight.out"},
  {"_cufft_clear_plan_cache"},
  {"_cufft_get_plan_cache_max_size"},
  {"_cufft_get_plan_cache_size"},
  {"_cufft_set_plan_cache_max_size"},
  {.name = "_cummax_helper", .facts = reallocates},
  {.name = "_cummin_helper", .facts = reallocates},
  {"_debug_has_internal_overlap"},
  {"_dimI"},
  {"_dimV"},
  {"_dim_arange"},
  {"_dirichlet_grad"},
  {"_dirichlet_grad.out"},
  {"_dyn_quant_matmul_4bit"},
  {"_dyn_quant_pack_4bit_weight"},
  {"_efficient_attention_backward"},
  {"_efficient_attention_forward"},
  {"_efficientzerotensor"},
  {"_efficientzerotensor.out"},
  {.name = "_embedding_bag", .check = check_bags_8284a7f2bd, .guard = guard_packed_ab33ee8053},
  {.name = "_embedding_bag.out", .check = check_bags_8284a7f2bd, .guard = guard_packed_ab33ee8053},
  {"_embedding_bag_backward"},
  {"_embedding_bag_dense_backward"},
  {"_embedding_bag_dense_backward.out"},
  {
      .name = "_embedding_bag_forward_only", .check = check_bags_8284a7f2bd,
      .guard = guard_packed_ab33ee8053},
  {
      .name = "_embedding_bag_forward_only.out", .check = check_bags_8284a7f2bd,
      .guard = guard_packed_ab33ee8053},
  {"_embedding_bag_per_sample_weights_backward"},
  {"_embedding_bag_per_sample_weights_backward.out"},
  {"_embedding_bag_sparse_backward"},
  {"_empty_affine_quantized"},
  {"_empty_affine_quantized.out"},
  {"_empty_per_channel_affine_quantized"},
  {"_empty_per_channel_affine_quantized.out"},
  {"_euclidean_dist"},
  {"_euclidean_dist.out"},
  {"_fake_quantize_learnable_per_channel_affine"},
  {"_fake_quantize_learnable_per_channel_affine.out"},
  {"_fake_quantize_learnable_per_channel_affine_backward"},
  {"_fake_quantize_learnable_per_tensor_affine"},
  {"_fake_quantize_learnable_per_tensor_affine.out"},
  {"_fake_quantize_learnable_per_tensor_affine_backward"},
  {"_fake_quantize_per_tensor_affine_cachemask_tensor_qparams"},
  {"_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out"},
  {.name = "_fft_c2c", .check = check_fft_dims_02c9e97bab},
  {.name = "_fft_c2c.out", .check = check_fft_dims_02c9e97bab},
  {.name = "_fft_c2r", .check = check_fft_half_91773a2776},
  {.name = "_fft_c2r.out", .check = check_fft_half_91773a2776},
  {.name = "_fft_r2c", .check = check_fft_dims_474b4dfd43},
  {.name = "_fft_r2c.out", .check = check_fft_dims_474b4dfd43},
  {"_fill_mem_eff_dropout_mask_"},
  {"_flash_attention_backward"},
  {"_flash_attention_forward"},
  {"_flash_attention_forward.quantized"},
#if SCONCE_SINCE(2, 12)
  {"_flash_attention_forward_no_dropout_inplace"},
#endif
  {"_foobar"},
  {"_foobar.out"},
  {"_foreach_abs"},
  {"_foreach_abs.out"},
  {.name = "_foreach_abs_", .functional = "_foreach_abs"},
  {"_foreach_acos"},
  {"_foreach_acos.out"},
  {.name = "_foreach_acos_", .functional = "_foreach_acos"},
  {"_foreach_add.List"},
  {"_foreach_add.List_out"},
  {"_foreach_add.Scalar"},
  {"_foreach_add.ScalarList"},
  {"_foreach_add.ScalarList_out"},
  {"_foreach_add.Scalar_out"},
  {"_foreach_add.Tensor"},
  {"_foreach_add.Tensor_out"},
  {.name = "_foreach_add_.List", .functional = "_foreach_add.List"},
  {.name = "_foreach_add_.Scalar", .functional = "_foreach_add.Scalar"},
  {.name = "_foreach_add_.ScalarList", .functional = "_foreach_add.ScalarList"},
  {.name = "_foreach_add_.Tensor", .functional = "_foreach_add.Tensor"},
  {"_foreach_addcdiv.Scalar"},
  {"_foreach_addcdiv.ScalarList"},
  {"_foreach_addcdiv.ScalarList_out"},
  {"_foreach_addcdiv.Scalar_out"},
  {"_foreach_addcdiv.Tensor"},
  {"_foreach_addcdiv.Tensor_out"},
  {.name = "_foreach_addcdiv_.Scalar", .functional = "_foreach_addcdiv.Scalar"},
  {.name = "_foreach_addcdiv_.ScalarList", .functional = "_foreach_addcdiv.ScalarList"},
  {.name = "_foreach_addcdiv_.Tensor", .functional = "_foreach_addcdiv.Tensor"},
  {"_foreach_addcmul.Scalar"},
  {"_foreach_addcmul.ScalarList"},
  {"_foreach_addcmul.ScalarList_out"},
  {"_foreach_addcmul.Scalar_out"},
  {"_foreach_addcmul.Tensor"},
  {"_foreach_addcmul.Tensor_out"},
  {.name = "_foreach_addcmul_.Scalar", .functional = "_foreach_addcmul.Scalar"},
  {.name = "_foreach_addcmul_.ScalarList", .functional = "_foreach_addcmul.ScalarList"},
  {.name = "_foreach_addcmul_.Tensor", .functional = "_foreach_addcmul.Tensor"},
  {"_foreach_asin"},
  {"_foreach_asin.out"},
  {.name = "_foreach_asin_", .functional = "_foreach_asin"},
  {"_foreach_atan"},
  {"_foreach_atan.out"},
  {.name = "_foreach_atan_", .functional = "_foreach_atan"},
  {"_foreach_ceil"},
  {"_foreach_ceil.out"},
  {.name = "_foreach_ceil_", .functional = "_foreach_ceil"},
  {"_foreach_clamp_max.List"},
  {"_foreach_clamp_max.List_out"},
  {"_foreach_clamp_max.Scalar"},
  {"_foreach_clamp_max.ScalarList"},
  {"_foreach_clamp_max.ScalarList_out"},
  {"_foreach_clamp_max.Scalar_out"},
  {.name = "_foreach_clamp_max_.List", .functional = "_foreach_clamp_max.List"},
  {.name = "_foreach_clamp_max_.Scalar", .functional = "_foreach_clamp_max.Scalar"},
  {.name = "_foreach_clamp_max_.ScalarList", .functional = "_foreach_clamp_max.ScalarList"},
  {"_foreach_clamp_min.List"},
  {"_foreach_clamp_min.List_out"},
  {"_foreach_clamp_min.Scalar"},
  {"_foreach_clamp_min.ScalarList"},
  {"_foreach_clamp_min.ScalarList_out"},
  {"_foreach_clamp_min.Scalar_out"},
  {.name = "_foreach_clamp_min_.List", .functional = "_foreach_clamp_min.List"},
  {.name = "_foreach_clamp_min_.Scalar", .functional = "_foreach_clamp_min.Scalar"},
  {.name = "_foreach_clamp_min_.ScalarList", .functional = "_foreach_clamp_min.ScalarList"},
#if SCONCE_SINCE(2, 12)
  {"_foreach_clone"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_foreach_clone.out"},
#endif
  {"_foreach_copy"},
  {"_foreach_copy.out"},
  {.name = "_foreach_copy_", .functional = "_foreach_copy"},
  {"_foreach_cos"},
  {"_foreach_cos.out"},
  {.name = "_foreach_cos_", .functional = "_foreach_cos"},
  {"_foreach_cosh"},
  {"_foreach_cosh.out"},
  {.name = "_foreach_cosh_", .functional = "_foreach_cosh"},
  {"_foreach_div.List"},
  {"_foreach_div.List_out"},
  {"_foreach_div.Scalar"},
  {"_foreach_div.ScalarList"},
  {"_foreach_div.ScalarList_out"},
  {"_foreach_div.Scalar_out"},
  {"_foreach_div.Tensor"},
  {"_foreach_div.Tensor_out"},
  {.name = "_foreach_div_.List", .functional = "_foreach_div.List"},
  {.name = "_foreach_div_.Scalar", .functional = "_foreach_div.Scalar"},
  {.name = "_foreach_div_.ScalarList", .functional = "_foreach_div.ScalarList"},
  {.name = "_foreach_div_.Tensor", .functional = "_foreach_div.Tensor"},
  {"_foreach_erf"},
  {"_foreach_erf.out"},
  {.name = "_foreach_erf_", .functional = "_foreach_erf"},
  {"_foreach_erfc"},
  {"_foreach_erfc.out"},
  {.name = "_foreach_erfc_", .functional = "_foreach_erfc"},
  {"_foreach_exp"},
  {"_foreach_exp.out"},
  {.name = "_foreach_exp_", .functional = "_foreach_exp"},
  {"_foreach_expm1"},
  {"_foreach_expm1.out"},
  {.name = "_foreach_expm1_", .functional = "_foreach_expm1"},
  {"_foreach_floor"},
  {"_foreach_floor.out"},
  {.name = "_foreach_floor_", .functional = "_foreach_floor"},
  {"_foreach_frac"},
  {"_foreach_frac.out"},
  {.name = "_foreach_frac_", .functional = "_foreach_frac"},
  {"_foreach_lerp.List"},
  {"_foreach_lerp.List_out"},
  {"_foreach_lerp.Scalar"},
  {"_foreach_lerp.ScalarList"},
  {"_foreach_lerp.ScalarList_out"},
  {"_foreach_lerp.Scalar_out"},
  {.name = "_foreach_lerp_.List", .functional = "_foreach_lerp.List"},
  {.name = "_foreach_lerp_.Scalar", .functional = "_foreach_lerp.Scalar"},
  {.name = "_foreach_lerp_.ScalarList", .functional = "_foreach_lerp.ScalarList"},
  {"_foreach_lgamma"},
  {"_foreach_lgamma.out"},
  {.name = "_foreach_lgamma_", .functional = "_foreach_lgamma"},
  {"_foreach_log"},
  {"_foreach_log.out"},
  {"_foreach_log10"},
  {"_foreach_log10.out"},
  {.name = "_foreach_log10_", .functional = "_foreach_log10"},
  {"_foreach_log1p"},
  {"_foreach_log1p.out"},
  {.name = "_foreach_log1p_", .functional = "_foreach_log1p"},
  {"_foreach_log2"},
  {"_foreach_log2.out"},
  {.name = "_foreach_log2_", .functional = "_foreach_log2"},
  {.name = "_foreach_log_", .functional = "_foreach_log"},
  {"_foreach_max"},
  {"_foreach_max.out"},
  {"_foreach_maximum.List"},
  {"_foreach_maximum.List_out"},
  {"_foreach_maximum.Scalar"},
  {"_foreach_maximum.ScalarList"},
  {"_foreach_maximum.ScalarList_out"},
  {"_foreach_maximum.Scalar_out"},
  {.name = "_foreach_maximum_.List", .functional = "_foreach_maximum.List"},
  {.name = "_foreach_maximum_.Scalar", .functional = "_foreach_maximum.Scalar"},
  {.name = "_foreach_maximum_.ScalarList", .functional = "_foreach_maximum.ScalarList"},
  {"_foreach_minimum.List"},
  {"_foreach_minimum.List_out"},
  {"_foreach_minimum.Scalar"},
  {"_foreach_minimum.ScalarList"},
  {"_foreach_minimum.ScalarList_out"},
  {"_foreach_minimum.Scalar_out"},
  {.name = "_foreach_minimum_.List", .functional = "_foreach_minimum.List"},
  {.name = "_foreach_minimum_.Scalar", .functional = "_foreach_minimum.Scalar"},
  {.name = "_foreach_minimum_.ScalarList", .functional = "_foreach_minimum.ScalarList"},
#if SCONCE_SINCE(2, 13)
  {"_foreach_mm"},
#endif
  {"_foreach_mul.List"},
  {"_foreach_mul.List_out"},
  {"_foreach_mul.Scalar"},
  {"_foreach_mul.ScalarList"},
  {"_foreach_mul.ScalarList_out"},
  {"_foreach_mul.Scalar_out"},
  {"_foreach_mul.Tensor"},
  {"_foreach_mul.Tensor_out"},
  {.name = "_foreach_mul_.List", .functional = "_foreach_mul.List"},
  {.name = "_foreach_mul_.Scalar", .functional = "_foreach_mul.Scalar"},
  {.name = "_foreach_mul_.ScalarList", .functional = "_foreach_mul.ScalarList"},
  {.name = "_foreach_mul_.Tensor", .functional = "_foreach_mul.Tensor"},
  {"_foreach_neg"},
  {"_foreach_neg.out"},
  {.name = "_foreach_neg_", .functional = "_foreach_neg"},
  {"_foreach_norm.Scalar"},
  {"_foreach_norm.Scalar_out"},
  {"_foreach_pow.List"},
  {"_foreach_pow.List_out"},
  {"_foreach_pow.Scalar"},
  {"_foreach_pow.ScalarAndTensor"},
  {"_foreach_pow.ScalarList"},
  {"_foreach_pow.ScalarList_out"},
  {"_foreach_pow.Scalar_out"},
  {.name = "_foreach_pow_.List", .functional = "_foreach_pow.List"},
  {.name = "_foreach_pow_.Scalar", .functional = "_foreach_pow.Scalar"},
  {.name = "_foreach_pow_.ScalarList", .functional = "_foreach_pow.ScalarList"},
  {"_foreach_powsum.Scalar"},
  {"_foreach_powsum.Scalar_out"},
  {"_foreach_reciprocal"},
  {"_foreach_reciprocal.out"},
  {.name = "_foreach_reciprocal_", .functional = "_foreach_reciprocal"},
  {"_foreach_round"},
  {"_foreach_round.out"},
  {.name = "_foreach_round_", .functional = "_foreach_round"},
  {"_foreach_rsqrt"},
  {"_foreach_rsqrt.out"},
  {.name = "_foreach_rsqrt_", .functional = "_foreach_rsqrt"},
  {"_foreach_sigmoid"},
  {"_foreach_sigmoid.out"},
  {.name = "_foreach_sigmoid_", .functional = "_foreach_sigmoid"},
  {"_foreach_sign"},
  {"_foreach_sign.out"},
  {.name = "_foreach_sign_", .functional = "_foreach_sign"},
  {"_foreach_sin"},
  {"_foreach_sin.out"},
  {.name = "_foreach_sin_", .functional = "_foreach_sin"},
  {"_foreach_sinh"},
  {"_foreach_sinh.out"},
  {.name = "_foreach_sinh_", .functional = "_foreach_sinh"},
  {"_foreach_sqrt"},
  {"_foreach_sqrt.out"},
  {.name = "_foreach_sqrt_", .functional = "_foreach_sqrt"},
  {"_foreach_sub.List"},
  {"_foreach_sub.List_out"},
  {"_foreach_sub.Scalar"},
  {"_foreach_sub.ScalarList"},
  {"_foreach_sub.ScalarList_out"},
  {"_foreach_sub.Scalar_out"},
  {.name = "_foreach_sub_.List", .functional = "_foreach_sub.List"},
  {.name = "_foreach_sub_.Scalar", .functional = "_foreach_sub.Scalar"},
  {.name = "_foreach_sub_.ScalarList", .functional = "_foreach_sub.ScalarList"},
  {"_foreach_tan"},
  {"_foreach_tan.out"},
  {.name = "_foreach_tan_", .functional = "_foreach_tan"},
  {"_foreach_tanh"},
  {"_foreach_tanh.out"},
  {.name = "_foreach_tanh_", .functional = "_foreach_tanh"},
  {"_foreach_trunc"},
  {"_foreach_trunc.out"},
  {.name = "_foreach_trunc_", .functional = "_foreach_trunc"},
  {"_foreach_zero"},
  {"_foreach_zero.out"},
  {.name = "_foreach_zero_", .functional = "_foreach_zero"},
  {"_functional_assert_async.msg"},
  {"_functional_assert_scalar"},
  {"_functional_sym_constrain_range"},
  {"_functional_sym_constrain_range_for_size"},
  {"_fused_adagrad"},
  {"_fused_adagrad.out"},
  {"_fused_adagrad.tensor_lr"},
  {"_fused_adagrad.tensor_lr_out"},
  {.name = "_fused_adagrad_", .functional = "_fused_adagrad"},
  {.name = "_fused_adagrad_.tensor_lr", .functional = "_fused_adagrad.tensor_lr"},
  {"_fused_adam"},
  {"_fused_adam.out"},
  {"_fused_adam.tensor_lr"},
  {"_fused_adam.tensor_lr_out"},
  {.name = "_fused_adam_", .functional = "_fused_adam"},
  {.name = "_fused_adam_.tensor_lr", .functional = "_fused_adam.tensor_lr"},
  {"_fused_adamw"},
  {"_fused_adamw.out"},
  {"_fused_adamw.tensor_lr"},
  {"_fused_adamw.tensor_lr_out"},
  {.name = "_fused_adamw_", .functional = "_fused_adamw"},
  {.name = "_fused_adamw_.tensor_lr", .functional = "_fused_adamw.tensor_lr"},
  {"_fused_dropout"},
  {"_fused_dropout.out"},
  {
      .name = "_fused_moving_avg_obs_fq_helper", .facts = reallocates,
      .check = check_observer_a38ee286be, .guard = guard_cleared_518ac74a5c},
  {
      .name = "_fused_moving_avg_obs_fq_helper.out", .check = check_observer_a38ee286be,
      .guard = guard_cleared_518ac74a5c},
  {
      .name = "_fused_moving_avg_obs_fq_helper_functional", .check = check_observer_017f4c2434,
      .guard = guard_cleared_518ac74a5c},
  {"_fused_rms_norm"},
  {"_fused_rms_norm_backward"},
  {"_fused_sdp_choice"},
  {"_fused_sgd"},
  {"_fused_sgd.out"},
  {"_fused_sgd.tensor_lr"},
  {"_fused_sgd.tensor_lr_out"},
  {.name = "_fused_sgd_", .functional = "_fused_sgd"},
  {.name = "_fused_sgd_.tensor_lr", .functional = "_fused_sgd.tensor_lr"},
  {"_fw_primal"},
  {"_fw_primal_copy"},
  {"_fw_primal_copy.out"},
  {"_gather_sparse_backward"},
  {"_grid_sampler_2d_cpu_fallback"},
  {"_grid_sampler_2d_cpu_fallback.out"},
  {"_grid_sampler_2d_cpu_fallback_backward"},
  {"_grouped_mm"},
#if SCONCE_SINCE(2, 16)
  {"_grouped_mm.out"},
#endif
  {"_has_compatible_shallow_copy_type"},
  {"_has_same_storage_numel"},
  {"_histogramdd_bin_edges"},
  {"_histogramdd_bin_edges.out"},
  {"_histogramdd_from_bin_cts"},
  {"_histogramdd_from_bin_cts.out"},
  {"_histogramdd_from_bin_tensors"},
  {"_histogramdd_from_bin_tensors.out"},
  {.name = "_index_put_impl", .check = check_quantized_put_9926d16b1e},
  {.name = "_index_put_impl.out", .check = check_quantized_put_9926d16b1e},
  {
      .name = "_index_put_impl_", .functional = "_index_put_impl",
      .check = check_quantized_put_49969a51d5},
  {"_indices"},
  {"_indices_copy"},
  {"_indices_copy.out"},
  {"_int_mm"},
  {"_int_mm.out"},
  {"_is_all_true"},
  {"_is_any_true"},
  {"_is_zerotensor"},
  {"_jagged_to_padded_dense_forward"},
  {"_lazy_clone"},
  {"_linalg_check_errors"},
  {"_linalg_det"},
  {"_linalg_det.result"},
  {"_linalg_eigh"},
  {"_linalg_eigh.eigenvalues"},
  {.name = "_linalg_eigvals", .check = check_finite_f79dd2e765},
  {"_linalg_slogdet"},
  {"_linalg_slogdet.sign"},
  {"_linalg_solve_ex"},
  {"_linalg_solve_ex.result"},
  {"_linalg_svd"},
  {"_linalg_svd.U"},
  {"_local_scalar_dense"},
  {.name = "_log_softmax", .facts = any_layout},
  {"_log_softmax.out"},
  {"_log_softmax_backward_data"},
  {"_log_softmax_backward_data.out"},
  {"_logcumsumexp"},
  {"_logcumsumexp.out"},
  {"_lstm_mps"},
  {"_lstm_mps.out"},
  {"_lu_with_info"},
  {"_make_dep_token"},
  {"_make_dual"},
  {"_make_dual_copy"},
  {"_make_dual_copy.out"},
  {"_make_per_channel_quantized_tensor"},
  {"_make_per_channel_quantized_tensor.out"},
  {"_make_per_tensor_quantized_tensor"},
  {"_make_per_tensor_quantized_tensor.out"},
  {"_masked_scale"},
  {"_masked_scale.out"},
  {"_masked_softmax"},
  {"_masked_softmax.out"},
  {"_masked_softmax_backward"},
  {"_masked_softmax_backward.out"},
  {"_mixed_dtypes_linear"},
  {.name = "_mkldnn_reshape", .facts = returns_argument},
  {"_mkldnn_reshape.out"},
  {"_mkldnn_transpose"},
  {"_mkldnn_transpose.out"},
  {.name = "_mkldnn_transpose_", .facts = reallocates, .functional = "_mkldnn_transpose"},
  {"_mps_convolution"},
  {"_mps_convolution.out"},
  {"_mps_convolution_transpose"},
  {"_mps_convolution_transpose.out"},
  {.name = "_native_batch_norm_legit", .check = check_batch_norm_6f6f4b2b95},
  {.name = "_native_batch_norm_legit.no_stats", .check = check_batch_norm_aa88873549},
  {.name = "_native_batch_norm_legit.no_stats_out", .check = check_batch_norm_aa88873549},
  {.name = "_native_batch_norm_legit.out", .check = check_batch_norm_6f6f4b2b95},
  {.name = "_native_batch_norm_legit_functional", .check = check_batch_norm_5150419316},
  {
      .name = "_native_batch_norm_legit_no_training", .facts = any_layout,
      .check = check_batch_norm_755aa416ee},
  {.name = "_native_batch_norm_legit_no_training.out", .check = check_batch_norm_755aa416ee},
  {.name = "_native_multi_head_attention", .check = check_attention_heads_75cd8b0dca},
  {.name = "_native_multi_head_attention.out", .check = check_attention_heads_75cd8b0dca},
  {"_neg_view"},
  {"_neg_view_copy"},
  {"_neg_view_copy.out"},
  {"_nested_compute_contiguous_strides_offsets"},
  {.name = "_nested_from_padded", .facts = returns_argument},
  {"_nested_from_padded.out"},
  {.name = "_nested_from_padded_and_nested_example", .facts = returns_argument},
  {"_nested_from_padded_and_nested_example.out"},
  {"_nested_from_padded_tensor"},
  {"_nested_get_jagged_dummy"},
  {.name = "_nested_get_lengths", .facts = returns_argument},
  {.name = "_nested_get_max_seqlen", .facts = returns_argument},
  {.name = "_nested_get_min_seqlen", .facts = returns_argument},
  {.name = "_nested_get_offsets", .facts = returns_argument},
  {"_nested_get_ragged_idx"},
  {"_nested_get_values"},
  {"_nested_get_values_copy"},
  {"_nested_get_values_copy.out"},
  {"_nested_select_backward"},
  {"_nested_sum_backward"},
  {"_nested_tensor_from_mask"},
  {"_nested_tensor_from_mask.out"},
  {"_nested_tensor_from_mask_left_aligned"},
  {"_nested_tensor_from_tensor_list"},
  {"_nested_tensor_from_tensor_list.out"},
  {.name = "_nested_tensor_size", .facts = returns_argument},
  {"_nested_tensor_size.out"},
  {"_nested_tensor_softmax_with_shape"},
  {.name = "_nested_tensor_storage_offsets", .facts = returns_argument},
  {"_nested_tensor_storage_offsets.out"},
  {.name = "_nested_tensor_strides", .facts = returns_argument},
  {"_nested_tensor_strides.out"},
  {"_nested_view_from_buffer"},
  {"_nested_view_from_buffer_copy"},
  {"_nested_view_from_buffer_copy.out"},
  {"_nested_view_from_jagged"},
  {"_nested_view_from_jagged_copy"},
  {"_nested_view_from_jagged_copy.out"},
  {"_new_zeros_with_same_feature_meta"},
  {"_new_zeros_with_same_feature_meta.out"},
  {"_nnpack_available"},
  {"_nnpack_spatial_convolution"},
  {"_nnpack_spatial_convolution.out"},
  {"_nnz"},
  {.name = "_pack_padded_sequence", .facts = returns_argument, .guard = guard_on_host_bea02c4a2e},
  {.name = "_pack_padded_sequence.out", .guard = guard_on_host_bea02c4a2e},
  {"_pack_padded_sequence_backward"},
  {"_pad_circular"},
  {"_pad_enum"},
  {.name = "_pad_packed_sequence", .check = check_packed_batches_f9da7e9107},
  {"_padded_dense_to_jagged_forward"},
  {"_pdist_backward"},
  {"_pdist_backward.out"},
  {.name = "_pdist_forward", .check = check_rank_461b9881d9},
  {.name = "_pdist_forward.out", .check = check_rank_461b9881d9},
#if SCONCE_SINCE(2, 12)
  {"_philox_key_fold_in"},
#endif
#if SCONCE_SINCE(2, 14)
  {"_philox_key_fold_in.Tensor"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_philox_key_split"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_philox_normal"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_philox_normal.out"},
#endif
#if SCONCE_SINCE(2, 12)
  {.name = "_philox_normal_", .functional = "_philox_normal"},
#endif
#if SCONCE_SINCE(2, 15)
  {"_philox_randint"},
#endif
#if SCONCE_SINCE(2, 15)
  {"_philox_randint.out"},
#endif
#if SCONCE_SINCE(2, 15)
  {.name = "_philox_randint_", .functional = "_philox_randint"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_philox_uniform"},
#endif
#if SCONCE_SINCE(2, 16)
  {"_philox_uniform.Tensor"},
#endif
#if SCONCE_SINCE(2, 16)
  {"_philox_uniform.Tensor_out"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_philox_uniform.out"},
#endif
#if SCONCE_SINCE(2, 12)
  {.name = "_philox_uniform_", .functional = "_philox_uniform"},
#endif
#if SCONCE_SINCE(2, 16)
  {.name = "_philox_uniform_.Tensor", .functional = "_philox_uniform.Tensor"},
#endif
  {"_pin_memory"},
  {"_pin_memory.out"},
  {.name = "_prelu_kernel", .check = check_not_mkldnn_f95a58549b},
  {"_prelu_kernel_backward"},
  {"_print"},
  {"_propagate_xla_data"},
#if SCONCE_SINCE(2, 16)
  {"_quantize_tensor"},
#endif
#if SCONCE_SINCE(2, 16)
  {"_quantize_tensor_dual"},
#endif
  {"_remove_batch_dim"},
  {"_reshape_alias"},
  {"_reshape_alias_copy"},
  {"_reshape_alias_copy.out"},
  {"_reshape_copy"},
  {"_reshape_from_tensor"},
  {"_resize_output"},
  {"_resize_output.out"},
  {.name = "_resize_output_", .facts = reallocates, .functional = "_resize_output"},
  {"_rowwise_prune"},
  {"_safe_softmax"},
  {"_sample_dirichlet"},
  {"_sample_dirichlet.out"},
  {.name = "_saturate_weight_to_fp16", .mutates = 1u << 0},
#if SCONCE_SINCE(2, 15)
  {"_scaled_addmm"},
#endif
#if SCONCE_SINCE(2, 15)
  {"_scaled_addmm.out"},
#endif
#if SCONCE_SINCE(2, 15)
  {.name = "_scaled_addmm_", .functional = "_scaled_addmm"},
#endif
  {"_scaled_dot_product_attention_math"},
  {"_scaled_dot_product_attention_math_for_mps"},
  {"_scaled_dot_product_cudnn_attention"},
  {"_scaled_dot_product_cudnn_attention_backward"},
  {"_scaled_dot_product_efficient_attention"},
  {"_scaled_dot_product_efficient_attention_backward"},
  {"_scaled_dot_product_flash_attention"},
  {"_scaled_dot_product_flash_attention.quantized"},
  {"_scaled_dot_product_flash_attention_backward"},
  {
      .name = "_scaled_dot_product_flash_attention_for_cpu",
      .check = check_flash_attention_6cb0820f73, .guard = guard_packed_rows_5347384664},
  {"_scaled_dot_product_flash_attention_for_cpu_backward"},
  {"_scaled_dot_product_fused_attention_overrideable"},
  {"_scaled_dot_product_fused_attention_overrideable_backward"},
  {"_scaled_grouped_mm"},
  {"_scaled_grouped_mm_v2"},
#if SCONCE_SINCE(2, 14)
  {"_scaled_grouped_mm_v2.out"},
#endif
  {"_scaled_mm"},
  {"_scaled_mm.out"},
  {"_scaled_mm_v2"},
  {"_scaled_mm_v2.out"},
  {"_segment_reduce_backward"},
  {"_segment_reduce_backward.out"},
  {"_shape_as_tensor"},
  {"_slow_conv2d_backward.grad_input"},
  {"_slow_conv2d_backward.output_mask"},
  {"_slow_conv2d_backward.output_mask_out"},
  {"_slow_conv2d_forward"},
  {"_slow_conv2d_forward.output"},
  {"_sobol_engine_draw"},
  {"_sobol_engine_ff_"},
  {"_sobol_engine_initialize_state_"},
  {"_sobol_engine_scramble_"},
  {.name = "_softmax", .facts = any_layout},
  {"_softmax.out"},
  {"_softmax_backward_data"},
  {"_softmax_backward_data.out"},
  {"_sparse_addmm"},
  {"_sparse_addmm.out"},
  {"_sparse_broadcast_to"},
  {"_sparse_broadcast_to_copy"},
  {"_sparse_broadcast_to_copy.out"},
  {"_sparse_bsc_tensor_unsafe"},
  {"_sparse_bsr_tensor_unsafe"},
  {"_sparse_compressed_tensor_unsafe"},
  {"_sparse_compressed_tensor_with_dims"},
  {"_sparse_coo_tensor_unsafe"},
  {"_sparse_coo_tensor_with_dims"},
  {"_sparse_coo_tensor_with_dims.out"},
  {.name = "_sparse_coo_tensor_with_dims_and_tensors", .facts = returns_argument},
  {"_sparse_coo_tensor_with_dims_and_tensors.out"},
  {"_sparse_csc_tensor_unsafe"},
  {"_sparse_csr_prod.dim_dtype"},
  {"_sparse_csr_prod.dim_dtype_out"},
  {"_sparse_csr_sum.dim_dtype"},
  {"_sparse_csr_sum.dim_dtype_out"},
  {"_sparse_csr_tensor_unsafe"},
  {"_sparse_log_softmax"},
#if SCONCE_UNTIL(2, 12)
  {"_sparse_log_softmax.Dimname"},
#endif
  {"_sparse_log_softmax.int"},
  {"_sparse_log_softmax.out"},
  {"_sparse_log_softmax_backward_data"},
  {"_sparse_log_softmax_backward_data.out"},
  {"_sparse_mask_projection"},
  {"_sparse_mask_projection.out"},
  {"_sparse_mm"},
  {"_sparse_mm.reduce"},
  {"_sparse_mm_reduce_impl"},
  {"_sparse_mm_reduce_impl_backward"},
  {"_sparse_semi_structured_addmm"},
  {"_sparse_semi_structured_apply"},
  {"_sparse_semi_structured_apply_dense"},
  {"_sparse_semi_structured_linear"},
  {"_sparse_semi_structured_mm"},
  {"_sparse_semi_structured_tile"},
  {"_sparse_softmax"},
#if SCONCE_UNTIL(2, 12)
  {"_sparse_softmax.Dimname"},
#endif
  {"_sparse_softmax.int"},
  {"_sparse_softmax.out"},
  {"_sparse_softmax_backward_data"},
  {"_sparse_softmax_backward_data.out"},
  {"_sparse_sparse_matmul"},
  {"_sparse_sparse_matmul.out"},
  {"_sparse_sum"},
  {"_sparse_sum.dim"},
  {"_sparse_sum.dim_dtype"},
  {"_sparse_sum.dim_out"},
  {"_sparse_sum.dtype"},
  {"_sparse_sum_backward"},
  {"_sparse_sum_backward.out"},
  {"_spdiags"},
  {"_spdiags.out"},
  {"_spsolve"},
  {"_stack"},
  {"_stack.out"},
  {"_standard_gamma"},
  {"_standard_gamma.out"},
  {"_standard_gamma_grad"},
  {"_standard_gamma_grad.out"},
  {"_test_ambiguous_defaults.a"},
  {"_test_ambiguous_defaults.b"},
  {"_test_autograd_multiple_dispatch.fullcoverage"},
  {"_test_autograd_multiple_dispatch.fullcoverage_out"},
  {"_test_autograd_multiple_dispatch.ntonly"},
  {"_test_autograd_multiple_dispatch_view"},
  {"_test_autograd_multiple_dispatch_view_copy"},
  {"_test_autograd_multiple_dispatch_view_copy.out"},
  {"_test_check_tensor"},
  {"_test_functorch_fallback"},
  {"_test_functorch_fallback.out"},
  {"_test_optional_filled_intlist"},
  {"_test_optional_filled_intlist.out"},
  {"_test_optional_floatlist"},
  {"_test_optional_floatlist.out"},
  {"_test_optional_intlist"},
  {"_test_optional_intlist.out"},
  {"_test_parallel_materialize"},
  {"_test_serialization_subcmul"},
  {"_test_string_default"},
  {"_test_warn_in_autograd"},
  {"_test_warn_in_autograd.out"},
  {"_thnn_differentiable_gru_cell_backward"},
  {"_thnn_differentiable_lstm_cell_backward"},
  {"_thnn_fused_gru_cell"},
  {"_thnn_fused_gru_cell.out"},
  {"_thnn_fused_gru_cell_backward"},
  {"_thnn_fused_gru_cell_backward.out"},
  {"_thnn_fused_lstm_cell"},
  {"_thnn_fused_lstm_cell.out"},
  {"_thnn_fused_lstm_cell_backward"},
  {"_thnn_fused_lstm_cell_backward_impl"},
  {"_thnn_fused_lstm_cell_backward_impl.out"},
  {"_to_copy"},
  {"_to_copy.out"},
  {"_to_cpu"},
  {"_to_dense"},
  {"_to_dense.out"},
  {.name = "_to_sparse", .facts = returns_argument},
  {"_to_sparse.out"},
  {.name = "_to_sparse.sparse_dim", .facts = returns_argument},
  {"_to_sparse.sparse_dim_out"},
  {.name = "_to_sparse_bsc", .facts = returns_argument},
  {"_to_sparse_bsc.out"},
  {.name = "_to_sparse_bsr", .facts = returns_argument},
  {"_to_sparse_bsr.out"},
  {.name = "_to_sparse_csc", .facts = returns_argument},
  {"_to_sparse_csc.out"},
  {.name = "_to_sparse_csr", .facts = returns_argument},
  {"_to_sparse_csr.out"},
  {"_to_sparse_semi_structured"},
  {"_transform_bias_rescale_qkv"},
  {"_transform_bias_rescale_qkv.out"},
  {.name = "_transformer_encoder_layer_fwd", .check = check_attention_heads_4421eef8ce},
  {.name = "_transformer_encoder_layer_fwd.out", .check = check_attention_heads_4421eef8ce},
  {"_trilinear"},
  {"_trilinear.out"},
  {"_triton_multi_head_attention"},
  {"_triton_multi_head_attention.out"},
  {"_triton_scaled_dot_attention"},
  {"_triton_scaled_dot_attention.out"},
  {"_unique"},
  {"_unique.out"},
  {"_unique2"},
  {"_unique2.out"},
  {"_unpack_dual"},
  {"_unsafe_index.Tensor"},
  {.name = "_unsafe_index_put", .check = check_quantized_put_9926d16b1e},
  {.name = "_unsafe_masked_index", .check = check_index_count_434192f703},
  {.name = "_unsafe_masked_index_put_accumulate", .check = check_quantized_put_5ecac8ced1},
  {.name = "_unsafe_view", .facts = returns_argument | selects},
  {"_unsafe_view.out"},
  {.name = "_upsample_bicubic2d_aa", .check = check_scaled_size_ed165cc0dc},
  {.name = "_upsample_bicubic2d_aa.out", .check = check_scaled_size_ed165cc0dc},
  {"_upsample_bicubic2d_aa.vec"},
  {"_upsample_bicubic2d_aa_backward"},
  {"_upsample_bicubic2d_aa_backward.grad_input"},
  {.name = "_upsample_bilinear2d_aa", .check = check_scaled_size_af8ffa540a},
  {.name = "_upsample_bilinear2d_aa.out", .check = check_scaled_size_af8ffa540a},
  {"_upsample_bilinear2d_aa.vec"},
  {"_upsample_bilinear2d_aa_backward"},
  {"_upsample_bilinear2d_aa_backward.grad_input"},
#if SCONCE_SINCE(2, 16)
  {"_upsample_inter_area2d"},
#endif
#if SCONCE_SINCE(2, 16)
  {"_upsample_inter_area2d.out"},
#endif
#if SCONCE_SINCE(2, 16)
  {"_upsample_inter_area2d.vec"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_upsample_lanczos2d_aa"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_upsample_lanczos2d_aa.out"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_upsample_lanczos2d_aa.vec"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_upsample_lanczos2d_aa_backward"},
#endif
#if SCONCE_SINCE(2, 12)
  {"_upsample_lanczos2d_aa_backward.grad_input"},
#endif
  {.name = "_upsample_nearest_exact1d", .check = check_scale_a0bcaab53d},
  {.name = "_upsample_nearest_exact1d.out", .check = check_scale_a0bcaab53d},
  {"_upsample_nearest_exact1d.vec"},
  {"_upsample_nearest_exact1d_backward"},
  {"_upsample_nearest_exact1d_backward.grad_input"},
  {.name = "_upsample_nearest_exact2d", .check = check_scale_12a7a3175f},
  {.name = "_upsample_nearest_exact2d.out", .check = check_scale_12a7a3175f},
  {"_upsample_nearest_exact2d.vec"},
  {"_upsample_nearest_exact2d_backward"},
  {"_upsample_nearest_exact2d_backward.grad_input"},
  {.name = "_upsample_nearest_exact3d", .check = check_scale_372ee89daf},
  {.name = "_upsample_nearest_exact3d.out", .check = check_scale_372ee89daf},
  {.name = "_upsample_nearest_exact3d.vec", .check = check_quantized_volume_a3cbb44565},
  {"_upsample_nearest_exact3d_backward"},
  {"_upsample_nearest_exact3d_backward.grad_input"},
  {"_use_cudnn_ctc_loss"},
  {"_use_cudnn_ctc_loss.Tensor"},
  {"_use_cudnn_rnn_flatten_weight"},
  {"_use_miopen_ctc_loss"},
  {"_use_miopen_ctc_loss.Tensor"},
  {"_validate_compressed_sparse_indices"},
  {"_validate_sparse_bsc_tensor_args"},
  {"_validate_sparse_bsr_tensor_args"},
  {"_validate_sparse_compressed_tensor_args"},
  {"_validate_sparse_coo_tensor_args"},
  {"_validate_sparse_csc_tensor_args"},
  {"_validate_sparse_csr_tensor_args"},
  {"_values"},
  {"_values_copy"},
  {"_values_copy.out"},
  {"_version"},
  {"_weight_int4pack_mm"},
  {"_weight_int4pack_mm_for_cpu"},
  {"_weight_int4pack_mm_with_scales_and_zeros"},
  {.name = "_weight_int8pack_mm", .check = check_int8_weights_91d78dd59f},
  {.name = "_weight_norm", .check = check_weight_norm_ba766e8a96},
  {"_weight_norm_differentiable_backward"},
  {
      .name = "_weight_norm_interface", .check = check_weight_norm_ba766e8a96,
      .guard = guard_packed_e04793253e},
  {
      .name = "_weight_norm_interface.out", .check = check_weight_norm_ba766e8a96,
      .guard = guard_packed_e04793253e},
  {"_weight_norm_interface_backward"},
  {"_weight_norm_interface_backward.out"},
  {"_wrapped_linear_prepack"},
  {"_wrapped_quantized_linear_prepacked"},
  {"abs"},
  {"abs.out"},
  {.name = "abs_", .functional = "abs"},
  {"absolute"},
  {"absolute.out"},
  {.name = "absolute_", .functional = "absolute"},
  {"acos"},
  {"acos.out"},
  {.name = "acos_", .functional = "acos"},
  {"acosh"},
  {"acosh.out"},
  {.name = "acosh_", .functional = "acosh"},
  {.name = "adaptive_avg_pool1d", .facts = new_results},
  {"adaptive_avg_pool1d.out"},
  {.name = "adaptive_avg_pool2d", .facts = new_results | any_layout},
  {"adaptive_avg_pool2d.out"},
  {.name = "adaptive_avg_pool3d", .facts = new_results},
  {.name = "adaptive_avg_pool3d.out", .check = check_length_e934a25325},
  {"adaptive_avg_pool3d_backward.grad_input"},
  {"adaptive_max_pool1d"},
  {"adaptive_max_pool2d"},
  {"adaptive_max_pool2d.out"},
  {"adaptive_max_pool2d_backward"},
  {"adaptive_max_pool2d_backward.grad_input"},
  {"adaptive_max_pool3d"},
  {"adaptive_max_pool3d.out"},
  {"adaptive_max_pool3d_backward"},
  {"adaptive_max_pool3d_backward.grad_input"},
  {"add.Scalar"},
  {"add.Scalar_out"},
  {"add.Tensor"},
  {"add.out"},
  {.name = "add_.Scalar", .functional = "add.Scalar"},
  {.name = "add_.Tensor", .functional = "add.Tensor", .check = check_sparse_offset_3c547b0157},
  {"addbmm"},
  {"addbmm.out"},
  {.name = "addbmm_", .functional = "addbmm"},
  {"addcdiv"},
  {"addcdiv.out"},
  {.name = "addcdiv_", .functional = "addcdiv"},
  {"addcmul"},
  {"addcmul.out"},
  {.name = "addcmul_", .functional = "addcmul"},
  {.name = "addmm", .check = check_mkldnn_transpose_69fddc3a67},
  {"addmm.dtype"},
  {"addmm.dtype_out"},
  {.name = "addmm.out", .check = check_mkldnn_transpose_69fddc3a67},
  {.name = "addmm_", .functional = "addmm", .check = check_sparse_accumulator_76452b35ca},
  {.name = "addmv", .check = check_sparse_mv_3738d3703c},
  {.name = "addmv.out", .check = check_sparse_mv_3738d3703c},
  {.name = "addmv_", .functional = "addmv", .check = check_sparse_mv_3738d3703c},
  {"addr"},
  {"addr.out"},
  {.name = "addr_", .functional = "addr"},
  {"adjoint"},
  {"affine_grid_generator"},
  {"affine_grid_generator.out"},
  {"affine_grid_generator_backward"},
  {.name = "alias", .facts = identity | any_layout},
  {"alias_copy"},
  {"alias_copy.out"},
#if SCONCE_UNTIL(2, 12)
  {"align_as"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"align_tensors"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"align_to"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"align_to.ellipsis_idx"},
#endif
  {"all"},
  {"all.all_out"},
  {"all.dim"},
#if SCONCE_UNTIL(2, 12)
  {"all.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"all.dimname_out"},
#endif
  {"all.dims"},
  {"all.dims_out"},
  {"all.out"},
  {"allclose"},
  {
      .name = "alpha_dropout", .facts = identity | any_layout, .active_if = 2,
      .guard = guard_cleared_fa6702888c},
  {
      .name = "alpha_dropout_", .facts = identity | any_layout, .active_if = 2,
      .functional = "alpha_dropout", .guard = guard_cleared_5654ebe585},
  {.name = "amax", .facts = any_layout},
  {"amax.out"},
  {"amin"},
  {"amin.out"},
  {"aminmax"},
  {"aminmax.out"},
  {"angle"},
  {"angle.out"},
  {"any"},
  {"any.all_out"},
  {"any.dim"},
#if SCONCE_UNTIL(2, 12)
  {"any.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"any.dimname_out"},
#endif
  {"any.dims"},
  {"any.dims_out"},
  {"any.out"},
  {"arange"},
  {"arange.out"},
  {"arange.start"},
  {.name = "arange.start_out", .check = check_range_span_f982dc9142},
  {.name = "arange.start_step", .check = check_range_span_f982dc9142},
  {"arccos"},
  {"arccos.out"},
  {.name = "arccos_", .functional = "arccos"},
  {"arccosh"},
  {"arccosh.out"},
  {.name = "arccosh_", .functional = "arccosh"},
  {"arcsin"},
  {"arcsin.out"},
  {.name = "arcsin_", .functional = "arcsin"},
  {"arcsinh"},
  {"arcsinh.out"},
  {.name = "arcsinh_", .functional = "arcsinh"},
  {"arctan"},
  {"arctan.out"},
  {"arctan2"},
  {"arctan2.out"},
  {.name = "arctan2_", .functional = "arctan2"},
  {.name = "arctan_", .functional = "arctan"},
  {"arctanh"},
  {"arctanh.out"},
  {.name = "arctanh_", .functional = "arctanh"},
  {"argmax"},
  {"argmax.out"},
  {"argmin"},
  {"argmin.out"},
  {"argsort"},
#if SCONCE_UNTIL(2, 12)
  {"argsort.dimname"},
#endif
  {"argsort.stable"},
  {"argsort.stable_out"},
  {"argwhere"},
  {.name = "as_strided", .check = check_view_11fa6f8f59},
  {
      .name = "as_strided_", .facts = reshapes, .functional = "as_strided",
      .check = check_view_11fa6f8f59},
  {.name = "as_strided_copy", .check = check_view_11fa6f8f59},
  {.name = "as_strided_copy.out", .check = check_view_11fa6f8f59},
  {.name = "as_strided_scatter", .check = check_view_2c4278b8dd},
  {.name = "as_strided_scatter.out", .check = check_view_2c4278b8dd},
  {"asin"},
  {"asin.out"},
  {.name = "asin_", .functional = "asin"},
  {"asinh"},
  {"asinh.out"},
  {.name = "asinh_", .functional = "asinh"},
  {"atan"},
  {"atan.out"},
  {"atan2"},
  {"atan2.out"},
  {.name = "atan2_", .functional = "atan2"},
  {.name = "atan_", .functional = "atan"},
  {"atanh"},
  {"atanh.out"},
  {.name = "atanh_", .functional = "atanh"},
  {"atleast_1d"},
  {"atleast_1d.Sequence"},
  {"atleast_2d"},
  {"atleast_2d.Sequence"},
  {"atleast_3d"},
  {"atleast_3d.Sequence"},
  {.name = "avg_pool1d", .facts = new_results},
  {"avg_pool1d.out"},
  {.name = "avg_pool2d", .facts = any_layout, .check = check_quantized_rank_2820499cf1},
  {.name = "avg_pool2d.out", .check = check_quantized_rank_b2653a74d4},
  {"avg_pool2d_backward"},
  {"avg_pool2d_backward.grad_input"},
  {.name = "avg_pool3d", .check = check_quantized_rank_15b1a7a0cc},
  {.name = "avg_pool3d.out", .check = check_quantized_rank_411c022e0c},
  {"avg_pool3d_backward"},
  {"avg_pool3d_backward.grad_input"},
  {"baddbmm"},
  {"baddbmm.dtype"},
  {"baddbmm.dtype_out"},
  {"baddbmm.out"},
  {.name = "baddbmm_", .functional = "baddbmm"},
  {"bartlett_window"},
  {"bartlett_window.out"},
  {"bartlett_window.periodic"},
  {"bartlett_window.periodic_out"},
  {
      .name = "batch_norm", .facts = new_results | any_layout, .active_if = 5,
      .mutates = 1u << 3 | 1u << 4, .check = check_mkldnn_batch_norm_946bd7c194,
      .guard = guard_statistics_f31cf6bf48},
  {"batch_norm_backward"},
  {"batch_norm_backward_elemt"},
  {"batch_norm_backward_elemt.out"},
  {"batch_norm_backward_reduce"},
  {"batch_norm_backward_reduce.out"},
  {"batch_norm_elemt"},
  {"batch_norm_elemt.out"},
  {.name = "batch_norm_gather_stats", .mutates = 1u << 3 | 1u << 4},
  {.name = "batch_norm_gather_stats.out", .mutates = 1u << 3 | 1u << 4},
  {.name = "batch_norm_gather_stats_with_counts", .mutates = 1u << 3 | 1u << 4},
  {.name = "batch_norm_gather_stats_with_counts.out", .mutates = 1u << 3 | 1u << 4},
  {"batch_norm_stats"},
  {"batch_norm_stats.out"},
  {.name = "batch_norm_update_stats", .mutates = 1u << 1 | 1u << 2},
  {.name = "batch_norm_update_stats.out", .mutates = 1u << 1 | 1u << 2},
  {"bernoulli"},
  {"bernoulli.Tensor"},
  {"bernoulli.Tensor_out"},
  {"bernoulli.float_out"},
  {"bernoulli.out"},
  {"bernoulli.p"},
  {.name = "bernoulli_.Tensor", .functional = "bernoulli.Tensor"},
  {.name = "bernoulli_.float", .functional = "bernoulli.p"},
  {.name = "bilinear", .facts = new_results},
  {.name = "binary_cross_entropy", .check = check_binary_loss_608fc3be09},
  {.name = "binary_cross_entropy.out", .check = check_binary_loss_608fc3be09},
  {"binary_cross_entropy_backward"},
  {"binary_cross_entropy_backward.grad_input"},
  {"binary_cross_entropy_with_logits"},
  {"binary_cross_entropy_with_logits.out"},
  {"bincount"},
  {"bincount.out"},
  {.name = "binomial", .check = check_trials_e0c292c7d1},
  {.name = "binomial.out", .check = check_trials_e0c292c7d1},
  {"bitwise_and.Scalar"},
  {"bitwise_and.Scalar_Tensor"},
  {"bitwise_and.Scalar_Tensor_out"},
  {"bitwise_and.Scalar_out"},
  {"bitwise_and.Tensor"},
  {"bitwise_and.Tensor_out"},
  {.name = "bitwise_and_.Scalar", .functional = "bitwise_and.Scalar"},
  {.name = "bitwise_and_.Tensor", .functional = "bitwise_and.Tensor"},
  {"bitwise_left_shift.Scalar_Tensor"},
  {"bitwise_left_shift.Scalar_Tensor_out"},
  {"bitwise_left_shift.Tensor"},
  {"bitwise_left_shift.Tensor_Scalar"},
  {"bitwise_left_shift.Tensor_Scalar_out"},
  {"bitwise_left_shift.Tensor_out"},
  {.name = "bitwise_left_shift_.Tensor", .functional = "bitwise_left_shift.Tensor"},
  {.name = "bitwise_left_shift_.Tensor_Scalar", .functional = "bitwise_left_shift.Tensor_Scalar"},
  {"bitwise_not"},
  {"bitwise_not.out"},
  {.name = "bitwise_not_", .functional = "bitwise_not"},
  {"bitwise_or.Scalar"},
  {"bitwise_or.Scalar_Tensor"},
  {"bitwise_or.Scalar_Tensor_out"},
  {"bitwise_or.Scalar_out"},
  {"bitwise_or.Tensor"},
  {"bitwise_or.Tensor_out"},
  {.name = "bitwise_or_.Scalar", .functional = "bitwise_or.Scalar"},
  {.name = "bitwise_or_.Tensor", .functional = "bitwise_or.Tensor"},
  {"bitwise_right_shift.Scalar_Tensor"},
  {"bitwise_right_shift.Scalar_Tensor_out"},
  {"bitwise_right_shift.Tensor"},
  {"bitwise_right_shift.Tensor_Scalar"},
  {"bitwise_right_shift.Tensor_Scalar_out"},
  {"bitwise_right_shift.Tensor_out"},
  {.name = "bitwise_right_shift_.Tensor", .functional = "bitwise_right_shift.Tensor"},
  {
      .name = "bitwise_right_shift_.Tensor_Scalar",
      .functional = "bitwise_right_shift.Tensor_Scalar"},
  {"bitwise_xor.Scalar"},
  {"bitwise_xor.Scalar_Tensor"},
  {"bitwise_xor.Scalar_Tensor_out"},
  {"bitwise_xor.Scalar_out"},
  {"bitwise_xor.Tensor"},
  {"bitwise_xor.Tensor_out"},
  {.name = "bitwise_xor_.Scalar", .functional = "bitwise_xor.Scalar"},
  {.name = "bitwise_xor_.Tensor", .functional = "bitwise_xor.Tensor"},
  {"blackman_window"},
  {"blackman_window.out"},
  {"blackman_window.periodic"},
  {"blackman_window.periodic_out"},
  {"block_diag"},
  {"block_diag.out"},
  {"bmm"},
  {"bmm.dtype"},
  {"bmm.dtype_out"},
  {"bmm.out"},
  {"broadcast_tensors"},
  {"broadcast_to"},
  {"bucketize.Scalar"},
  {"bucketize.Scalar_out"},
  {"bucketize.Tensor"},
  {"bucketize.Tensor_out"},
  {"can_cast"},
  {"cartesian_prod"},
  {.name = "cat", .facts = any_layout},
#if SCONCE_UNTIL(2, 12)
  {"cat.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"cat.names_out"},
#endif
  {.name = "cat.out", .check = check_quantized_cat_173e6f3684},
  {"cauchy"},
  {"cauchy.out"},
  {.name = "cauchy_", .functional = "cauchy"},
  {.name = "ccol_indices", .guard = guard_copied_472847ec3a},
  {"ccol_indices_copy"},
  {"ccol_indices_copy.out"},
  {"cdist"},
  {"ceil"},
  {"ceil.out"},
  {.name = "ceil_", .functional = "ceil"},
  {.name = "celu", .facts = any_layout},
  {"celu.out"},
  {.name = "celu_", .facts = any_layout, .functional = "celu"},
  {"chain_matmul"},
  {"chain_matmul.out"},
  {"chalf"},
  {.name = "channel_shuffle", .facts = returns_argument},
  {"channel_shuffle.out"},
#if SCONCE_UNTIL(2, 13)
  {"cholesky"},
#endif
#if SCONCE_UNTIL(2, 13)
  {"cholesky.out"},
#endif
  {"cholesky_inverse"},
  {"cholesky_inverse.out"},
  {"cholesky_solve"},
  {"cholesky_solve.out"},
  {"choose_qparams_optimized"},
  {.name = "chunk", .facts = any_layout},
  {"clamp"},
  {"clamp.Tensor"},
  {"clamp.Tensor_out"},
  {"clamp.out"},
  {.name = "clamp_", .functional = "clamp"},
  {.name = "clamp_.Tensor", .functional = "clamp.Tensor"},
  {"clamp_max"},
  {"clamp_max.Tensor"},
  {"clamp_max.Tensor_out"},
  {"clamp_max.out"},
  {.name = "clamp_max_", .functional = "clamp_max"},
  {.name = "clamp_max_.Tensor", .functional = "clamp_max.Tensor"},
  {"clamp_min"},
  {"clamp_min.Tensor"},
  {"clamp_min.Tensor_out"},
  {"clamp_min.out"},
  {.name = "clamp_min_", .functional = "clamp_min"},
  {.name = "clamp_min_.Tensor", .functional = "clamp_min.Tensor"},
  {"clip"},
  {"clip.Tensor"},
  {"clip.Tensor_out"},
  {"clip.out"},
  {.name = "clip_", .functional = "clip"},
  {.name = "clip_.Tensor", .functional = "clip.Tensor"},
  {.name = "clone", .facts = selects | any_layout},
  {"clone.out"},
  {"coalesce"},
  {.name = "col2im", .check = check_patches_24c25c2171},
  {.name = "col2im.out", .check = check_patches_24c25c2171},
  {.name = "col_indices", .guard = guard_copied_472847ec3a},
  {"col_indices_copy"},
  {"col_indices_copy.out"},
  {"column_stack"},
  {"column_stack.out"},
  {"combinations"},
  {"complex"},
  {"complex.out"},
  {"concat"},
#if SCONCE_UNTIL(2, 12)
  {"concat.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"concat.names_out"},
#endif
  {.name = "concat.out", .check = check_quantized_cat_173e6f3684},
  {"concatenate"},
#if SCONCE_UNTIL(2, 12)
  {"concatenate.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"concatenate.names_out"},
#endif
  {.name = "concatenate.out", .check = check_quantized_cat_173e6f3684},
  {"conj"},
  {"conj_physical"},
  {"conj_physical.out"},
  {.name = "conj_physical_", .functional = "conj_physical"},
  {.name = "constant_pad_nd", .facts = any_layout},
  {"constant_pad_nd.out"},
  {.name = "contiguous", .facts = selects | any_layout},
  {.name = "conv1d", .facts = new_results, .check = check_mkldnn_bias_b4d5b2a015},
  {.name = "conv1d.padding", .facts = new_results, .check = check_mkldnn_bias_b4d5b2a015},
  {.name = "conv2d", .facts = new_results | any_layout, .check = check_mkldnn_bias_b4d5b2a015},
  {
      .name = "conv2d.padding", .facts = new_results | any_layout,
      .check = check_mkldnn_bias_b4d5b2a015},
  {.name = "conv3d", .facts = new_results, .check = check_mkldnn_bias_b4d5b2a015},
  {.name = "conv3d.padding", .facts = new_results, .check = check_mkldnn_bias_b4d5b2a015},
  {"conv_depthwise3d"},
  {"conv_depthwise3d.out"},
  {"conv_tbc"},
  {"conv_tbc.out"},
  {"conv_tbc_backward"},
  {
      .name = "conv_transpose1d", .facts = new_results, .check = check_mkldnn_bias_b4d5b2a015,
      .guard = guard_sealed_base_16b41ae95e},
  {
      .name = "conv_transpose2d.input", .facts = new_results | any_layout,
      .check = check_mkldnn_bias_b4d5b2a015, .guard = guard_sealed_base_16b41ae95e},
  {
      .name = "conv_transpose3d.input", .facts = new_results, .check = check_mkldnn_bias_b4d5b2a015,
      .guard = guard_sealed_base_16b41ae95e},
  {.name = "convolution", .facts = any_layout, .check = check_mkldnn_bias_b4d5b2a015},
  {.name = "convolution.out", .check = check_mkldnn_bias_b4d5b2a015},
  {"convolution_backward"},
  {"convolution_backward.out"},
  {"convolution_backward_overrideable"},
  {"convolution_backward_overrideable.out"},
  {"convolution_overrideable"},
  {"convolution_overrideable.out"},
  {.name = "copy", .check = check_strided_d844262c55},
  {.name = "copy.out", .check = check_strided_d844262c55},
  {.name = "copy_", .functional = "copy", .guard = guard_transferred_db6027c647},
  {"copy_sparse_to_sparse"},
  {"copy_sparse_to_sparse.out"},
  {.name = "copy_sparse_to_sparse_", .facts = reallocates, .functional = "copy_sparse_to_sparse"},
  {"copysign.Scalar"},
  {"copysign.Scalar_out"},
  {"copysign.Tensor"},
  {"copysign.out"},
  {.name = "copysign_.Scalar", .functional = "copysign.Scalar"},
  {.name = "copysign_.Tensor", .functional = "copysign.Tensor"},
  {"corrcoef"},
  {"cos"},
  {"cos.out"},
  {.name = "cos_", .functional = "cos"},
  {"cosh"},
  {"cosh.out"},
  {.name = "cosh_", .functional = "cosh"},
  {.name = "cosine_embedding_loss", .check = check_sparse_product_c39e812eff},
  {"cosine_similarity"},
  {"count_nonzero"},
  {"count_nonzero.dim_IntList"},
  {"count_nonzero.dim_IntList_out"},
  {"count_nonzero.out"},
  {"cov"},
  {"cross"},
  {"cross.out"},
  {"cross_entropy_loss"},
  {.name = "crow_indices", .guard = guard_copied_472847ec3a},
  {"crow_indices_copy"},
  {"crow_indices_copy.out"},
  {.name = "ctc_loss.IntList", .check = check_ctc_targets_ee07d43f81},
  {.name = "ctc_loss.Tensor", .check = check_ctc_targets_ff729a23af},
  {"cudnn_affine_grid_generator"},
  {"cudnn_affine_grid_generator.out"},
  {"cudnn_affine_grid_generator_backward"},
  {"cudnn_affine_grid_generator_backward.out"},
  {.name = "cudnn_batch_norm", .active_if = 5, .mutates = 1u << 3 | 1u << 4},
  {.name = "cudnn_batch_norm.out", .active_if = 5, .mutates = 1u << 3 | 1u << 4},
  {"cudnn_batch_norm_backward"},
  {"cudnn_batch_norm_backward.out"},
  {"cudnn_convolution"},
  {"cudnn_convolution.out"},
  {"cudnn_convolution_add_relu"},
  {"cudnn_convolution_add_relu.out"},
  {"cudnn_convolution_relu"},
  {"cudnn_convolution_relu.out"},
  {"cudnn_convolution_transpose"},
  {"cudnn_convolution_transpose.out"},
  {"cudnn_grid_sampler"},
  {"cudnn_grid_sampler.out"},
  {"cudnn_grid_sampler_backward"},
  {"cudnn_grid_sampler_backward.out"},
  {"cudnn_is_acceptable"},
  {"cummax"},
#if SCONCE_UNTIL(2, 12)
  {"cummax.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"cummax.dimname_out"},
#endif
  {"cummax.out"},
  {"cummaxmin_backward"},
  {"cummin"},
#if SCONCE_UNTIL(2, 12)
  {"cummin.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"cummin.dimname_out"},
#endif
  {"cummin.out"},
  {"cumprod"},
#if SCONCE_UNTIL(2, 12)
  {"cumprod.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"cumprod.dimname_out"},
#endif
  {"cumprod.out"},
  {.name = "cumprod_", .functional = "cumprod"},
#if SCONCE_UNTIL(2, 12)
  {.name = "cumprod_.dimname", .functional = "cumprod.dimname"},
#endif
  {"cumprod_backward"},
  {"cumsum"},
#if SCONCE_UNTIL(2, 12)
  {"cumsum.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"cumsum.dimname_out"},
#endif
  {"cumsum.out"},
  {.name = "cumsum_", .functional = "cumsum"},
#if SCONCE_UNTIL(2, 12)
  {.name = "cumsum_.dimname", .functional = "cumsum.dimname"},
#endif
  {"cumulative_trapezoid.dx"},
  {"cumulative_trapezoid.x"},
  {.name = "data", .guard = guard_versioned_4819e42ca6},
  {"deg2rad"},
  {"deg2rad.out"},
  {.name = "deg2rad_", .functional = "deg2rad"},
  {"dense_dim"},
  {.name = "dequantize.self", .facts = returns_argument},
  {"dequantize.self_out"},
  {.name = "dequantize.tensors", .facts = returns_argument},
  {"dequantize.tensors_out"},
  {"det"},
  {.name = "detach", .facts = identity | any_layout},
  {.name = "detach_", .facts = identity | any_layout | reshapes, .functional = "detach"},
  {"detach_copy"},
  {"detach_copy.out"},
  {"diag"},
  {"diag.out"},
  {"diag_embed"},
  {"diag_embed.out"},
  {"diagflat"},
  {"diagonal"},
#if SCONCE_UNTIL(2, 12)
  {"diagonal.Dimname"},
#endif
  {"diagonal_backward"},
  {"diagonal_backward.out"},
  {"diagonal_copy"},
  {"diagonal_copy.out"},
  {"diagonal_scatter"},
  {"diagonal_scatter.out"},
  {"diff"},
  {"diff.out"},
  {"digamma"},
  {"digamma.out"},
  {.name = "digamma_", .functional = "digamma"},
#if SCONCE_SINCE(2, 12)
  {"dim"},
#endif
  {"dist"},
  {"dist.out"},
  {"div.Scalar"},
  {.name = "div.Scalar_mode", .check = check_quotient_16ca28f96b},
  {.name = "div.Scalar_mode_out", .check = check_quotient_16ca28f96b},
  {"div.Scalar_out"},
  {"div.Tensor"},
  {.name = "div.Tensor_mode", .check = check_quotient_fb25f03a8e},
  {"div.out"},
  {.name = "div.out_mode", .check = check_quotient_fb25f03a8e},
  {.name = "div_.Scalar", .functional = "div.Scalar"},
  {
      .name = "div_.Scalar_mode", .functional = "div.Scalar_mode",
      .check = check_quotient_88b472e0bc},
  {.name = "div_.Tensor", .functional = "div.Tensor"},
  {
      .name = "div_.Tensor_mode", .functional = "div.Tensor_mode",
      .check = check_quotient_78676b983a},
  {"divide.Scalar"},
  {.name = "divide.Scalar_mode", .check = check_quotient_16ca28f96b},
  {"divide.Tensor"},
  {.name = "divide.Tensor_mode", .check = check_quotient_fb25f03a8e},
  {"divide.out"},
  {.name = "divide.out_mode", .check = check_quotient_fb25f03a8e},
  {.name = "divide_.Scalar", .functional = "divide.Scalar"},
  {
      .name = "divide_.Scalar_mode", .functional = "divide.Scalar_mode",
      .check = check_quotient_88b472e0bc},
  {.name = "divide_.Tensor", .functional = "divide.Tensor"},
  {
      .name = "divide_.Tensor_mode", .functional = "divide.Tensor_mode",
      .check = check_quotient_78676b983a},
  {"dot"},
  {"dot.out"},
  {
      .name = "dropout", .facts = identity | any_layout, .active_if = 2,
      .guard = guard_cleared_fa6702888c},
  {
      .name = "dropout_", .facts = identity | any_layout, .active_if = 2, .functional = "dropout",
      .guard = guard_cleared_5654ebe585},
  {"dsplit.array"},
  {"dsplit.int"},
  {"dstack"},
  {"dstack.out"},
  {"einsum"},
  {.name = "elu", .facts = any_layout},
  {"elu.out"},
  {.name = "elu_", .facts = any_layout, .functional = "elu"},
  {"elu_backward"},
  {"elu_backward.grad_input"},
  {.name = "embedding", .guard = guard_own_indices_63b2d87a09},
  {.name = "embedding.out", .guard = guard_own_indices_f2841257e4},
  {"embedding_backward"},
  {
      .name = "embedding_bag", .facts = new_results, .check = check_bags_8284a7f2bd,
      .guard = guard_own_indices_6acea7985a},
  {
      .name = "embedding_bag.padding_idx", .facts = new_results, .check = check_bags_8284a7f2bd,
      .guard = guard_own_indices_6acea7985a},
  {"embedding_dense_backward"},
  {"embedding_dense_backward.out"},
  {"embedding_renorm"},
  {"embedding_renorm.out"},
  {.name = "embedding_renorm_", .functional = "embedding_renorm"},
  {"embedding_sparse_backward"},
  {.name = "empty.memory_format", .guard = guard_zeroed_20cf03c0d5},
#if SCONCE_UNTIL(2, 12)
  {"empty.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"empty.names_out"},
#endif
  {.name = "empty.out", .check = check_sparse_resize_996b2cbed3, .guard = guard_zeroed_860559b369},
  {.name = "empty_like", .guard = guard_zeroed_20cf03c0d5},
  {.name = "empty_like.out", .guard = guard_zeroed_860559b369},
  {.name = "empty_permuted", .guard = guard_zeroed_20cf03c0d5},
  {.name = "empty_permuted.out", .guard = guard_zeroed_860559b369},
  {"empty_quantized"},
  {"empty_quantized.out"},
  {.name = "empty_strided", .guard = guard_zeroed_20cf03c0d5},
  {.name = "empty_strided.out", .guard = guard_zeroed_860559b369},
  {"eq.Scalar"},
  {"eq.Scalar_out"},
  {"eq.Tensor"},
  {"eq.Tensor_out"},
  {.name = "eq_.Scalar", .functional = "eq.Scalar"},
  {.name = "eq_.Tensor", .functional = "eq.Tensor"},
  {"equal"},
  {"erf"},
  {"erf.out"},
  {.name = "erf_", .functional = "erf"},
  {"erfc"},
  {"erfc.out"},
  {.name = "erfc_", .functional = "erfc"},
  {"erfinv"},
  {"erfinv.out"},
  {.name = "erfinv_", .functional = "erfinv"},
  {"exp"},
  {"exp.out"},
  {"exp2"},
  {"exp2.out"},
  {.name = "exp2_", .functional = "exp2"},
  {.name = "exp_", .functional = "exp"},
  {.name = "expand", .facts = selects | any_layout},
  {"expand_as"},
  {"expand_copy"},
  {"expand_copy.out"},
  {"expm1"},
  {"expm1.out"},
  {.name = "expm1_", .functional = "expm1"},
  {"exponential"},
  {"exponential.out"},
  {.name = "exponential_", .functional = "exponential"},
  {"eye"},
  {"eye.m"},
  {"eye.m_out"},
  {"eye.out"},
  {"fake_quantize_per_channel_affine"},
  {"fake_quantize_per_channel_affine_cachemask"},
  {"fake_quantize_per_channel_affine_cachemask.out"},
  {"fake_quantize_per_channel_affine_cachemask_backward"},
  {"fake_quantize_per_tensor_affine"},
  {"fake_quantize_per_tensor_affine.tensor_qparams"},
  {"fake_quantize_per_tensor_affine_cachemask"},
  {"fake_quantize_per_tensor_affine_cachemask.out"},
  {"fake_quantize_per_tensor_affine_cachemask_backward"},
  {"fbgemm_linear_fp16_weight"},
  {.name = "fbgemm_linear_fp16_weight.out", .facts = reallocates},
  {"fbgemm_linear_fp16_weight_fp32_activation"},
  {.name = "fbgemm_linear_fp16_weight_fp32_activation.out", .facts = reallocates},
  {"fbgemm_linear_int8_weight"},
  {"fbgemm_linear_int8_weight_fp32_activation"},
  {"fbgemm_linear_quantize_weight"},
  {.name = "fbgemm_pack_gemm_matrix_fp16", .mutates = 1u << 0},
  {"fbgemm_pack_quantized_matrix"},
  {"fbgemm_pack_quantized_matrix.KN"},
  {
      .name = "feature_alpha_dropout", .facts = identity | any_layout, .active_if = 2,
      .guard = guard_cleared_fa6702888c},
  {
      .name = "feature_alpha_dropout_", .facts = identity | any_layout, .active_if = 2,
      .functional = "feature_alpha_dropout", .guard = guard_cleared_5654ebe585},
  {
      .name = "feature_dropout", .facts = identity | any_layout, .active_if = 2,
      .guard = guard_cleared_fa6702888c},
  {
      .name = "feature_dropout_", .facts = identity | any_layout, .active_if = 2,
      .functional = "feature_dropout", .guard = guard_cleared_5654ebe585},
  {"fft_fft"},
  {"fft_fft.out"},
  {"fft_fft2"},
  {"fft_fft2.out"},
  {"fft_fftfreq"},
  {"fft_fftfreq.out"},
  {"fft_fftn"},
  {"fft_fftn.out"},
  {"fft_fftshift"},
  {"fft_hfft"},
  {"fft_hfft.out"},
  {"fft_hfft2"},
  {"fft_hfft2.out"},
  {"fft_hfftn"},
  {"fft_hfftn.out"},
  {"fft_ifft"},
  {"fft_ifft.out"},
  {"fft_ifft2"},
  {"fft_ifft2.out"},
  {"fft_ifftn"},
  {"fft_ifftn.out"},
  {"fft_ifftshift"},
  {"fft_ihfft"},
  {"fft_ihfft.out"},
  {"fft_ihfft2"},
  {"fft_ihfft2.out"},
  {"fft_ihfftn"},
  {"fft_ihfftn.out"},
  {"fft_irfft"},
  {"fft_irfft.out"},
  {"fft_irfft2"},
  {"fft_irfft2.out"},
  {"fft_irfftn"},
  {"fft_irfftn.out"},
  {"fft_rfft"},
  {"fft_rfft.out"},
  {"fft_rfft2"},
  {"fft_rfft2.out"},
  {"fft_rfftfreq"},
  {"fft_rfftfreq.out"},
  {"fft_rfftn"},
  {"fft_rfftn.out"},
  {"fill.Scalar"},
  {"fill.Scalar_out"},
  {.name = "fill.Tensor", .guard = guard_cleared_518ac74a5c},
  {.name = "fill.Tensor_out", .guard = guard_cleared_518ac74a5c},
  {.name = "fill_.Scalar", .functional = "fill.Scalar"},
  {.name = "fill_.Tensor", .functional = "fill.Tensor", .guard = guard_cleared_518ac74a5c},
  {"fill_diagonal_"},
  {"fix"},
  {"fix.out"},
  {.name = "fix_", .functional = "fix"},
#if SCONCE_UNTIL(2, 12)
  {"flatten.DimnameList"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"flatten.named_out_dim"},
#endif
  {.name = "flatten.using_ints", .facts = selects | any_layout},
#if SCONCE_UNTIL(2, 12)
  {"flatten.using_names"},
#endif
  {"flatten_dense_tensors"},
  {"flip"},
  {"flip.out"},
  {"fliplr"},
  {"flipud"},
  {"float_power.Scalar"},
  {"float_power.Scalar_out"},
  {"float_power.Tensor_Scalar"},
  {"float_power.Tensor_Scalar_out"},
  {"float_power.Tensor_Tensor"},
  {"float_power.Tensor_Tensor_out"},
  {.name = "float_power_.Scalar", .functional = "float_power.Tensor_Scalar"},
  {.name = "float_power_.Tensor", .functional = "float_power.Tensor_Tensor"},
  {"floor"},
  {"floor.out"},
  {.name = "floor_", .functional = "floor"},
  {"floor_divide"},
  {"floor_divide.Scalar"},
  {"floor_divide.Scalar_out"},
  {"floor_divide.out"},
  {.name = "floor_divide_.Scalar", .functional = "floor_divide.Scalar"},
  {.name = "floor_divide_.Tensor", .functional = "floor_divide"},
  {"fmax"},
  {"fmax.out"},
  {"fmin"},
  {"fmin.out"},
  {"fmod.Scalar"},
  {"fmod.Scalar_out"},
  {"fmod.Tensor"},
  {"fmod.Tensor_out"},
  {.name = "fmod_.Scalar", .functional = "fmod.Scalar"},
  {.name = "fmod_.Tensor", .functional = "fmod.Tensor"},
  {"frac"},
  {"frac.out"},
  {.name = "frac_", .functional = "frac"},
  {"fractional_max_pool2d"},
  {"fractional_max_pool2d.output"},
  {"fractional_max_pool2d_backward"},
  {"fractional_max_pool2d_backward.grad_input"},
  {"fractional_max_pool3d"},
  {"fractional_max_pool3d.output"},
  {"fractional_max_pool3d_backward"},
  {"fractional_max_pool3d_backward.grad_input"},
  {"frexp.Tensor"},
  {"frexp.Tensor_out"},
  {"frobenius_norm.dim"},
  {"frobenius_norm.out"},
  {"from_file"},
  {"from_file.out"},
  {"full"},
#if SCONCE_UNTIL(2, 12)
  {"full.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"full.names_out"},
#endif
  {.name = "full.out", .check = check_sparse_resize_996b2cbed3},
  {"full_like"},
  {"full_like.out"},
  {
      .name = "fused_moving_avg_obs_fake_quant", .facts = reallocates,
      .check = check_observer_a38ee286be, .guard = guard_cleared_518ac74a5c},
  {
      .name = "gather", .check = check_not_mkldnn_fa16a35852,
      .guard = guard_sparse_gradient_137299d0c5},
#if SCONCE_UNTIL(2, 12)
  {"gather.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"gather.dimname_out"},
#endif
  {
      .name = "gather.out", .check = check_apart_726c95c5b3,
      .guard = guard_sparse_gradient_2699544abf},
  {"gather_backward"},
  {"gcd"},
  {"gcd.out"},
  {.name = "gcd_", .functional = "gcd"},
  {"ge.Scalar"},
  {"ge.Scalar_out"},
  {"ge.Tensor"},
  {"ge.Tensor_out"},
  {.name = "ge_.Scalar", .functional = "ge.Scalar"},
  {.name = "ge_.Tensor", .functional = "ge.Tensor"},
  {.name = "gelu", .facts = exact_layout},
  {"gelu.out"},
  {.name = "gelu_", .facts = exact_layout, .functional = "gelu"},
  {"gelu_backward"},
  {"gelu_backward.grad_input"},
  {"geometric"},
  {"geometric.out"},
  {.name = "geometric_", .functional = "geometric"},
  {"geqrf"},
  {"geqrf.a"},
  {"ger"},
  {"ger.out"},
#if SCONCE_SINCE(2, 12)
  {"get_device"},
#endif
  {"glu"},
  {"glu.out"},
  {"glu_backward"},
  {"glu_backward.grad_input"},
  {"glu_backward_jvp"},
  {"glu_backward_jvp.out"},
  {"glu_jvp"},
  {"glu_jvp.out"},
  {"gradient.array"},
  {"gradient.scalararray"},
  {"gradient.scalarint"},
  {"gradient.scalarrayarray"},
  {"gradient.scalarrayint"},
  {"gradient.tensorarray"},
  {"gradient.tensorarrayint"},
  {"greater.Scalar"},
  {"greater.Scalar_out"},
  {"greater.Tensor"},
  {"greater.Tensor_out"},
  {.name = "greater_.Scalar", .functional = "greater.Scalar"},
  {.name = "greater_.Tensor", .functional = "greater.Tensor"},
  {"greater_equal.Scalar"},
  {"greater_equal.Scalar_out"},
  {"greater_equal.Tensor"},
  {"greater_equal.Tensor_out"},
  {.name = "greater_equal_.Scalar", .functional = "greater_equal.Scalar"},
  {.name = "greater_equal_.Tensor", .functional = "greater_equal.Tensor"},
  {.name = "grid_sampler", .facts = new_results, .check = check_sampling_grid_4bee57bca8},
  {.name = "grid_sampler_2d", .check = check_sampling_grid_4bee57bca8},
  {.name = "grid_sampler_2d.out", .check = check_sampling_grid_4bee57bca8},
  {"grid_sampler_2d_backward"},
  {"grid_sampler_2d_backward.out"},
  {"grid_sampler_3d"},
  {"grid_sampler_3d.out"},
  {"grid_sampler_3d_backward"},
  {"grid_sampler_3d_backward.out"},
  {.name = "group_norm", .facts = new_results},
  {.name = "gru.data", .check = check_packed_rnn_72b43a8c2b},
  {.name = "gru.input", .check = check_rnn_2ff19b10f8},
  {.name = "gru_cell", .check = check_rnn_cell_4b28017693},
  {"gt.Scalar"},
  {"gt.Scalar_out"},
  {"gt.Tensor"},
  {"gt.Tensor_out"},
  {.name = "gt_.Scalar", .functional = "gt.Scalar"},
  {.name = "gt_.Tensor", .functional = "gt.Tensor"},
  {"hamming_window"},
  {"hamming_window.out"},
  {"hamming_window.periodic"},
  {"hamming_window.periodic_alpha"},
  {"hamming_window.periodic_alpha_beta"},
  {"hamming_window.periodic_alpha_beta_out"},
  {"hamming_window.periodic_alpha_out"},
  {"hamming_window.periodic_out"},
  {"hann_window"},
  {"hann_window.out"},
  {"hann_window.periodic"},
  {"hann_window.periodic_out"},
  {"hardshrink"},
  {"hardshrink.out"},
  {"hardshrink_backward"},
  {"hardshrink_backward.grad_input"},
  {.name = "hardsigmoid", .facts = any_layout},
  {"hardsigmoid.out"},
  {.name = "hardsigmoid_", .facts = any_layout, .functional = "hardsigmoid"},
  {"hardsigmoid_backward"},
  {"hardsigmoid_backward.grad_input"},
  {.name = "hardswish", .facts = any_layout},
  {"hardswish.out"},
  {.name = "hardswish_", .facts = any_layout, .functional = "hardswish"},
  {"hardswish_backward"},
  {"hardswish_backward.out"},
  {.name = "hardtanh", .facts = any_layout},
  {"hardtanh.out"},
  {.name = "hardtanh_", .facts = any_layout, .functional = "hardtanh"},
  {"hardtanh_backward"},
  {"hardtanh_backward.grad_input"},
  {"hash_tensor"},
  {"hash_tensor.out"},
  {"heaviside"},
  {"heaviside.out"},
  {.name = "heaviside_", .functional = "heaviside"},
  {"hinge_embedding_loss"},
  {"histc"},
  {"histc.out"},
  {.name = "histogram.bin_ct", .check = check_both_or_neither_meta_008baf436f},
  {.name = "histogram.bin_ct_out", .check = check_both_or_neither_meta_008baf436f},
  {.name = "histogram.bins_tensor", .check = check_both_or_neither_meta_c01ce9d26a},
  {.name = "histogram.bins_tensor_out", .check = check_both_or_neither_meta_c01ce9d26a},
  {"histogramdd"},
  {"histogramdd.TensorList_bins"},
  {"histogramdd.int_bins"},
  {"hsplit.array"},
  {"hsplit.int"},
  {"hspmm"},
  {"hspmm.out"},
  {"hstack"},
  {"hstack.out"},
  {"huber_loss"},
  {"huber_loss.out"},
  {"huber_loss_backward"},
  {"huber_loss_backward.out"},
  {"hypot"},
  {"hypot.out"},
  {.name = "hypot_", .functional = "hypot"},
  {"i0"},
  {"i0.out"},
  {.name = "i0_", .functional = "i0"},
  {"igamma"},
  {"igamma.out"},
  {.name = "igamma_", .functional = "igamma"},
  {"igammac"},
  {"igammac.out"},
  {.name = "igammac_", .functional = "igammac"},
  {.name = "im2col", .check = check_patches_302695871b},
  {.name = "im2col.out", .check = check_patches_302695871b},
  {"imag"},
  {"index.Tensor"},
  {"index.Tensor_out"},
  {.name = "index_add", .check = check_not_mkldnn_8dba90d779},
#if SCONCE_UNTIL(2, 12)
  {"index_add.dimname"},
#endif
  {.name = "index_add.out", .check = check_not_mkldnn_8dba90d779},
  {.name = "index_add_", .functional = "index_add", .check = check_not_mkldnn_8dba90d779},
  {.name = "index_copy", .check = check_not_mkldnn_8dba90d779},
#if SCONCE_UNTIL(2, 12)
  {"index_copy.dimname"},
#endif
  {.name = "index_copy.out", .check = check_not_mkldnn_8dba90d779},
  {.name = "index_copy_", .functional = "index_copy", .check = check_not_mkldnn_8dba90d779},
#if SCONCE_UNTIL(2, 12)
  {.name = "index_copy_.dimname", .functional = "index_copy.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"index_fill.Dimname_Scalar"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"index_fill.Dimname_Tensor"},
#endif
  {.name = "index_fill.int_Scalar", .check = check_not_mkldnn_fa16a35852},
  {.name = "index_fill.int_Scalar_out", .check = check_not_mkldnn_fa16a35852},
  {.name = "index_fill.int_Tensor", .check = check_not_mkldnn_fa16a35852},
  {.name = "index_fill.int_Tensor_out", .check = check_not_mkldnn_fa16a35852},
#if SCONCE_UNTIL(2, 12)
  {.name = "index_fill_.Dimname_Scalar", .functional = "index_fill.Dimname_Scalar"},
#endif
#if SCONCE_UNTIL(2, 12)
  {.name = "index_fill_.Dimname_Tensor", .functional = "index_fill.Dimname_Tensor"},
#endif
  {
      .name = "index_fill_.int_Scalar", .functional = "index_fill.int_Scalar",
      .check = check_not_mkldnn_fa16a35852},
  {
      .name = "index_fill_.int_Tensor", .functional = "index_fill.int_Tensor",
      .check = check_not_mkldnn_fa16a35852},
  {.name = "index_put", .check = check_quantized_put_9926d16b1e},
  {.name = "index_put.out", .check = check_quantized_put_9926d16b1e},
  {.name = "index_put_", .functional = "index_put", .check = check_quantized_put_49969a51d5},
  {.name = "index_reduce", .check = check_not_mkldnn_8dba90d779},
  {.name = "index_reduce.out", .check = check_not_mkldnn_8dba90d779},
  {.name = "index_reduce_", .functional = "index_reduce", .check = check_not_mkldnn_8dba90d779},
  {.name = "index_select", .check = check_not_mkldnn_fa16a35852},
#if SCONCE_UNTIL(2, 12)
  {"index_select.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"index_select.dimname_out"},
#endif
  {.name = "index_select.out", .check = check_apart_009f2235ee},
  {"index_select_backward"},
  {.name = "indices", .guard = guard_copied_472847ec3a},
  {"indices_copy"},
  {"indices_copy.out"},
  {"infinitely_differentiable_gelu_backward"},
  {"inner"},
  {"inner.out"},
  {
      .name = "instance_norm", .facts = new_results, .active_if = 5, .mutates = 1u << 3 | 1u << 4,
      .check = check_mkldnn_batch_norm_8ecb3a0a65},
  {"int_repr"},
  {"int_repr.out"},
  {"inverse"},
  {"inverse.out"},
  {"is_coalesced"},
  {"is_complex"},
  {"is_conj"},
#if SCONCE_SINCE(2, 12)
  {"is_contiguous"},
#endif
#if SCONCE_SINCE(2, 12)
  {"is_contiguous.memory_format"},
#endif
  {"is_distributed"},
  {"is_floating_point"},
  {"is_inference"},
  {"is_leaf"},
  {"is_neg"},
  {"is_nonzero"},
  {"is_pinned"},
  {"is_same_size"},
  {"is_set_to"},
  {"is_signed"},
  {"is_vulkan_available"},
  {"isclose"},
  {"isfinite"},
  {"isin.Scalar_Tensor"},
  {"isin.Scalar_Tensor_out"},
  {"isin.Tensor_Scalar"},
  {"isin.Tensor_Scalar_out"},
  {"isin.Tensor_Tensor"},
  {"isin.Tensor_Tensor_out"},
  {"isinf"},
  {"isinf.out"},
  {"isnan"},
  {"isnan.out"},
  {"isneginf"},
  {"isneginf.out"},
  {"isposinf"},
  {"isposinf.out"},
  {"isreal"},
  {"istft"},
  {.name = "item", .guard = guard_handed_to_rust_ab11646192},
  {"kaiser_window"},
  {"kaiser_window.beta"},
  {"kaiser_window.beta_out"},
  {"kaiser_window.out"},
  {"kaiser_window.periodic"},
  {"kaiser_window.periodic_out"},
  {.name = "kl_div", .check = check_sparse_product_c39e812eff},
  {"kron"},
  {"kron.out"},
  {"kthvalue"},
#if SCONCE_UNTIL(2, 12)
  {"kthvalue.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"kthvalue.dimname_out"},
#endif
  {.name = "kthvalue.values", .check = check_apart_77515a98df},
  {"l1_loss"},
  {.name = "layer_norm", .facts = new_results | any_layout},
  {.name = "lcm", .check = check_lcm_44f19d2a91},
  {.name = "lcm.out", .check = check_lcm_44f19d2a91},
  {.name = "lcm_", .functional = "lcm", .check = check_lcm_beeee93b82},
  {.name = "ldexp.Tensor", .guard = guard_cleared_518ac74a5c},
  {.name = "ldexp.out", .guard = guard_cleared_518ac74a5c},
  {.name = "ldexp_", .functional = "ldexp.Tensor", .guard = guard_cleared_518ac74a5c},
  {"le.Scalar"},
  {"le.Scalar_out"},
  {"le.Tensor"},
  {"le.Tensor_out"},
  {.name = "le_.Scalar", .functional = "le.Scalar"},
  {.name = "le_.Tensor", .functional = "le.Tensor"},
  {.name = "leaky_relu", .facts = any_layout},
  {"leaky_relu.out"},
  {.name = "leaky_relu_", .facts = any_layout, .functional = "leaky_relu"},
  {"leaky_relu_backward"},
  {"leaky_relu_backward.grad_input"},
  {"lerp.Scalar"},
  {"lerp.Scalar_out"},
  {"lerp.Tensor"},
  {"lerp.Tensor_out"},
  {.name = "lerp_.Scalar", .functional = "lerp.Scalar"},
  {.name = "lerp_.Tensor", .functional = "lerp.Tensor"},
  {"less.Scalar"},
  {"less.Scalar_out"},
  {"less.Tensor"},
  {"less.Tensor_out"},
  {.name = "less_.Scalar", .functional = "less.Scalar"},
  {.name = "less_.Tensor", .functional = "less.Tensor"},
  {"less_equal.Scalar"},
  {"less_equal.Scalar_out"},
  {"less_equal.Tensor"},
  {"less_equal.Tensor_out"},
  {.name = "less_equal_.Scalar", .functional = "less_equal.Scalar"},
  {.name = "less_equal_.Tensor", .functional = "less_equal.Tensor"},
  {"lgamma"},
  {"lgamma.out"},
  {.name = "lgamma_", .functional = "lgamma"},
  {.name = "lift", .facts = returns_argument},
  {"lift.out"},
  {"lift_fresh"},
  {"lift_fresh_copy"},
  {"lift_fresh_copy.out"},
  {"linalg__powsum"},
  {"linalg_cholesky"},
  {"linalg_cholesky.out"},
  {"linalg_cholesky_ex"},
  {"linalg_cholesky_ex.L"},
  {"linalg_cond"},
  {"linalg_cond.out"},
  {"linalg_cond.p_str"},
  {"linalg_cond.p_str_out"},
  {"linalg_cross"},
  {"linalg_cross.out"},
  {"linalg_det"},
  {"linalg_det.out"},
  {"linalg_diagonal"},
  {.name = "linalg_eig", .check = check_eigenvectors_430df0376e},
  {.name = "linalg_eig.out", .check = check_eigenvectors_430df0376e},
  {"linalg_eigh"},
  {"linalg_eigh.eigvals"},
  {.name = "linalg_eigvals", .check = check_finite_a809f4ecf1},
  {.name = "linalg_eigvals.out", .check = check_finite_f79dd2e765},
  {"linalg_eigvalsh"},
  {"linalg_eigvalsh.out"},
  {"linalg_householder_product"},
  {"linalg_householder_product.out"},
  {"linalg_inv"},
  {"linalg_inv.out"},
  {"linalg_inv_ex"},
  {"linalg_inv_ex.inverse"},
  {"linalg_ldl_factor"},
  {"linalg_ldl_factor.out"},
  {"linalg_ldl_factor_ex"},
  {"linalg_ldl_factor_ex.out"},
  {.name = "linalg_ldl_solve", .check = check_ldl_pivots_bad310cb47},
  {.name = "linalg_ldl_solve.out", .check = check_ldl_pivots_bad310cb47},
  {.name = "linalg_lstsq", .check = check_lstsq_batch_f9b0917573},
  {
      .name = "linalg_lstsq.out", .check = check_lstsq_batch_f9b0917573,
      .guard = guard_cleared_518ac74a5c},
  {"linalg_lu"},
  {.name = "linalg_lu.out", .check = check_matrix_batch_6287493d85},
  {"linalg_lu_factor"},
  {"linalg_lu_factor.out"},
  {"linalg_lu_factor_ex"},
  {"linalg_lu_factor_ex.out"},
  {"linalg_lu_solve"},
  {"linalg_lu_solve.out"},
  {.name = "linalg_matmul", .check = check_both_or_neither_meta_506101d779},
  {.name = "linalg_matmul.out", .check = check_sparse_mv_f2a33a97c6},
  {"linalg_matrix_exp"},
  {"linalg_matrix_exp.out"},
  {"linalg_matrix_norm"},
  {"linalg_matrix_norm.out"},
  {"linalg_matrix_norm.str_ord"},
  {"linalg_matrix_norm.str_ord_out"},
  {"linalg_matrix_power"},
  {"linalg_matrix_power.out"},
  {"linalg_matrix_rank"},
  {"linalg_matrix_rank.atol_rtol_float"},
  {"linalg_matrix_rank.atol_rtol_float_out"},
  {"linalg_matrix_rank.atol_rtol_tensor"},
  {"linalg_matrix_rank.atol_rtol_tensor_out"},
  {"linalg_matrix_rank.out"},
  {"linalg_matrix_rank.out_tol_tensor"},
  {"linalg_matrix_rank.tol_tensor"},
#if SCONCE_SINCE(2, 14)
  {"linalg_matrix_sqrth"},
#endif
#if SCONCE_SINCE(2, 14)
  {"linalg_matrix_sqrth.out"},
#endif
  {"linalg_multi_dot"},
  {"linalg_multi_dot.out"},
  {"linalg_norm"},
  {"linalg_norm.ord_str"},
  {"linalg_norm.ord_str_out"},
  {"linalg_norm.out"},
  {"linalg_pinv"},
  {"linalg_pinv.atol_rtol_float"},
  {"linalg_pinv.atol_rtol_float_out"},
  {"linalg_pinv.atol_rtol_tensor"},
  {"linalg_pinv.atol_rtol_tensor_out"},
  {"linalg_pinv.out"},
  {"linalg_pinv.out_rcond_tensor"},
  {"linalg_pinv.rcond_tensor"},
#if SCONCE_SINCE(2, 14)
  {"linalg_polar"},
#endif
#if SCONCE_SINCE(2, 14)
  {"linalg_polar.out"},
#endif
  {"linalg_qr"},
  {.name = "linalg_qr.out", .check = check_matrix_batch_ad0bd55601},
  {"linalg_slogdet"},
  {"linalg_slogdet.out"},
  {"linalg_solve"},
  {"linalg_solve.out"},
  {"linalg_solve_ex"},
  {"linalg_solve_ex.out"},
  {"linalg_solve_triangular"},
  {"linalg_solve_triangular.out"},
  {"linalg_svd"},
  {"linalg_svd.U"},
  {"linalg_svdvals"},
  {"linalg_svdvals.out"},
  {"linalg_tensorinv"},
  {"linalg_tensorinv.out"},
  {"linalg_tensorsolve"},
  {"linalg_tensorsolve.out"},
  {"linalg_vander"},
  {.name = "linalg_vecdot", .check = check_sparse_product_c39e812eff},
  {.name = "linalg_vecdot.out", .check = check_sparse_product_c39e812eff},
  {"linalg_vector_norm"},
  {"linalg_vector_norm.out"},
  {
      .name = "linear", .facts = new_results | any_layout,
      .check = check_both_or_neither_meta_506101d779},
  {.name = "linear.out", .check = check_sparse_mv_9174a28ef5},
  {"linear_backward"},
  {"linear_backward.out"},
  {"linspace"},
  {"linspace.Scalar_Tensor"},
  {"linspace.Scalar_Tensor_out"},
  {"linspace.Tensor_Scalar"},
  {"linspace.Tensor_Scalar_out"},
  {"linspace.Tensor_Tensor"},
  {"linspace.Tensor_Tensor_out"},
  {"linspace.out"},
  {"log"},
  {"log.out"},
  {"log10"},
  {"log10.out"},
  {.name = "log10_", .functional = "log10"},
  {"log1p"},
  {"log1p.out"},
  {.name = "log1p_", .functional = "log1p"},
  {"log2"},
  {"log2.out"},
  {.name = "log2_", .functional = "log2"},
  {.name = "log_", .functional = "log"},
  {"log_normal"},
  {"log_normal.out"},
  {.name = "log_normal_", .functional = "log_normal"},
  {.name = "log_sigmoid", .facts = new_results | any_layout},
  {"log_sigmoid.out"},
  {"log_sigmoid_backward"},
  {"log_sigmoid_backward.grad_input"},
  {"log_sigmoid_forward"},
  {"log_sigmoid_forward.output"},
#if SCONCE_UNTIL(2, 12)
  {"log_softmax.Dimname"},
#endif
  {.name = "log_softmax.int", .facts = new_results | any_layout},
  {"log_softmax.int_out"},
  {"logaddexp"},
  {"logaddexp.out"},
  {"logaddexp2"},
  {"logaddexp2.out"},
  {"logcumsumexp"},
#if SCONCE_UNTIL(2, 12)
  {"logcumsumexp.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"logcumsumexp.dimname_out"},
#endif
  {"logcumsumexp.out"},
  {"logdet"},
  {"logical_and"},
  {"logical_and.out"},
  {.name = "logical_and_", .functional = "logical_and"},
  {"logical_not"},
  {"logical_not.out"},
  {.name = "logical_not_", .functional = "logical_not"},
  {"logical_or"},
  {"logical_or.out"},
  {.name = "logical_or_", .functional = "logical_or"},
  {"logical_xor"},
  {"logical_xor.out"},
  {.name = "logical_xor_", .functional = "logical_xor"},
  {"logit"},
  {"logit.out"},
  {.name = "logit_", .functional = "logit"},
  {"logit_backward"},
  {"logit_backward.grad_input"},
  {"logspace"},
  {"logspace.Scalar_Tensor"},
  {"logspace.Scalar_Tensor_out"},
  {"logspace.Tensor_Scalar"},
  {"logspace.Tensor_Scalar_out"},
  {"logspace.Tensor_Tensor"},
  {"logspace.Tensor_Tensor_out"},
  {"logspace.out"},
  {"logsumexp"},
#if SCONCE_UNTIL(2, 12)
  {"logsumexp.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"logsumexp.names_out"},
#endif
  {"logsumexp.out"},
  {.name = "lstm.data", .check = check_packed_rnn_aa82f82fd5},
  {.name = "lstm.input", .check = check_rnn_9aac45f835},
  {.name = "lstm_cell", .check = check_rnn_cell_19e3e68138},
  {"lstm_mps_backward"},
  {"lstm_mps_backward.out"},
  {"lt.Scalar"},
  {"lt.Scalar_out"},
  {"lt.Tensor"},
  {"lt.Tensor_out"},
  {.name = "lt_.Scalar", .functional = "lt.Scalar"},
  {.name = "lt_.Tensor", .functional = "lt.Tensor"},
  {"lu_solve"},
  {"lu_solve.out"},
  {.name = "lu_unpack", .check = check_lu_unpack_eb6990d8ef},
  {.name = "lu_unpack.out", .check = check_matrix_batch_bffc23ba09},
  {"mH"},
  {"mT"},
  {.name = "margin_ranking_loss", .check = check_sparse_product_28c7a12ea2},
  {"masked_fill.Scalar"},
  {"masked_fill.Scalar_out"},
  {"masked_fill.Tensor"},
  {"masked_fill.Tensor_out"},
  {.name = "masked_fill_.Scalar", .functional = "masked_fill.Scalar"},
  {.name = "masked_fill_.Tensor", .functional = "masked_fill.Tensor"},
  {"masked_scatter"},
  {"masked_scatter.out"},
  {.name = "masked_scatter_", .functional = "masked_scatter"},
  {"masked_scatter_backward"},
  {"masked_select"},
  {.name = "masked_select.out", .check = check_apart_4fb88fec02},
  {"masked_select_backward"},
  {
      .name = "matmul", .facts = new_results | any_layout,
      .check = check_both_or_neither_meta_506101d779},
  {.name = "matmul.out", .check = check_sparse_mv_f2a33a97c6},
  {"matmul_backward"},
  {"matmul_backward.out"},
  {"matrix_H"},
  {"matrix_exp"},
  {"matrix_exp_backward"},
  {"matrix_power"},
  {"matrix_power.out"},
  {"max"},
  {"max.dim"},
  {"max.dim_max"},
#if SCONCE_UNTIL(2, 12)
  {"max.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"max.names_dim_max"},
#endif
  {"max.other"},
  {"max.out"},
  {"max.unary_out"},
  {.name = "max_pool1d", .facts = new_results, .check = check_pool_window_eec31c7a8b},
  {.name = "max_pool1d_with_indices", .check = check_pool_window_aebf3e0e09},
  {
      .name = "max_pool2d", .facts = new_results | selects | any_layout,
      .check = check_pool_window_1083f8a349},
  {"max_pool2d_backward"},
  {"max_pool2d_backward.out"},
  {
      .name = "max_pool2d_with_indices", .facts = selects | any_layout,
      .check = check_pool_window_3cf88995ba},
  {.name = "max_pool2d_with_indices.out", .check = check_pool_window_3cf88995ba},
  {.name = "max_pool2d_with_indices_backward", .check = check_pool_indices_65ebc31845},
  {.name = "max_pool2d_with_indices_backward.grad_input", .check = check_pool_indices_65ebc31845},
  {.name = "max_pool3d", .facts = new_results, .check = check_pool_window_1566343cbb},
  {.name = "max_pool3d_with_indices", .check = check_pool_window_0751130dc1},
  {.name = "max_pool3d_with_indices.out", .check = check_pool_window_0751130dc1},
  {"max_pool3d_with_indices_backward"},
  {"max_pool3d_with_indices_backward.grad_input"},
  {"max_unpool2d"},
  {"max_unpool2d.out"},
  {"max_unpool3d"},
  {"max_unpool3d.out"},
  {"maximum"},
  {"maximum.out"},
  {"mean"},
  {.name = "mean.dim", .facts = any_layout},
  {"mean.dtype_out"},
#if SCONCE_UNTIL(2, 12)
  {"mean.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"mean.names_out"},
#endif
  {"mean.out"},
  {"median"},
  {.name = "median.dim", .check = check_not_expanded_b858bc734d},
  {.name = "median.dim_values", .check = check_not_expanded_b858bc734d},
#if SCONCE_UNTIL(2, 12)
  {"median.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"median.names_dim_values"},
#endif
  {"median.out"},
  {"meshgrid"},
  {"meshgrid.indexing"},
  {"min"},
  {"min.dim"},
  {"min.dim_min"},
#if SCONCE_UNTIL(2, 12)
  {"min.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"min.names_dim_min"},
#endif
  {"min.other"},
  {"min.out"},
  {"min.unary_out"},
  {"minimum"},
  {"minimum.out"},
  {.name = "miopen_batch_norm", .active_if = 5, .mutates = 1u << 3 | 1u << 4},
  {.name = "miopen_batch_norm.out", .active_if = 5, .mutates = 1u << 3 | 1u << 4},
  {"miopen_batch_norm_backward"},
  {"miopen_batch_norm_backward.out"},
  {"miopen_convolution"},
  {"miopen_convolution.out"},
  {"miopen_convolution_add_relu"},
  {"miopen_convolution_relu"},
  {"miopen_convolution_transpose"},
  {"miopen_convolution_transpose.out"},
  {"miopen_ctc_loss"},
  {"miopen_ctc_loss.Tensor"},
  {"miopen_ctc_loss.out"},
  {"miopen_depthwise_convolution"},
  {"miopen_depthwise_convolution.out"},
  {"miopen_rnn"},
  {"miopen_rnn.out"},
  {"miopen_rnn_backward"},
  {"miopen_rnn_backward.out"},
  {.name = "mish", .facts = any_layout},
  {"mish.out"},
  {.name = "mish_", .facts = any_layout, .functional = "mish"},
  {"mish_backward"},
  {"mkldnn_adaptive_avg_pool2d"},
  {"mkldnn_adaptive_avg_pool2d.out"},
  {"mkldnn_adaptive_avg_pool2d_backward"},
  {"mkldnn_adaptive_avg_pool2d_backward.out"},
  {"mkldnn_convolution"},
  {"mkldnn_convolution.out"},
  {"mkldnn_linear"},
  {"mkldnn_linear.out"},
  {"mkldnn_linear_backward"},
  {"mkldnn_linear_backward.out"},
  {"mkldnn_linear_backward_input"},
  {"mkldnn_linear_backward_input.out"},
  {"mkldnn_linear_backward_weights"},
  {"mkldnn_linear_backward_weights.out"},
  {"mkldnn_max_pool2d"},
  {"mkldnn_max_pool2d.out"},
  {"mkldnn_max_pool2d_backward"},
  {"mkldnn_max_pool2d_backward.out"},
  {"mkldnn_max_pool3d"},
  {"mkldnn_max_pool3d.out"},
  {"mkldnn_max_pool3d_backward"},
  {"mkldnn_max_pool3d_backward.out"},
  {"mkldnn_reorder_conv2d_weight"},
  {"mkldnn_reorder_conv2d_weight.out"},
  {"mkldnn_reorder_conv3d_weight"},
  {"mkldnn_reorder_conv3d_weight.out"},
  {
      .name = "mkldnn_rnn_layer", .check = check_lstm_layer_54f891eac3,
      .guard = guard_packed_174e265f3a},
  {
      .name = "mkldnn_rnn_layer.out", .check = check_lstm_layer_54f891eac3,
      .guard = guard_packed_174e265f3a},
  {.name = "mkldnn_rnn_layer_backward", .mutates = 1u << 22},
  {.name = "mkldnn_rnn_layer_backward.out", .mutates = 1u << 22},
  {"mm"},
  {"mm.dtype"},
  {"mm.dtype_out"},
  {"mm.out"},
  {"mode"},
#if SCONCE_UNTIL(2, 12)
  {"mode.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"mode.dimname_out"},
#endif
  {"mode.values"},
  {"moveaxis.int"},
  {"moveaxis.intlist"},
  {"movedim.int"},
  {"movedim.intlist"},
  {"mps_convolution_backward"},
  {"mps_convolution_backward.out"},
  {"mps_convolution_transpose_backward"},
  {"mps_convolution_transpose_backward.out"},
  {"mse_loss"},
  {"mse_loss.out"},
  {"mse_loss_backward"},
  {"mse_loss_backward.grad_input"},
  {"msort"},
  {"msort.out"},
  {"mul.Scalar"},
  {"mul.Scalar_out"},
  {
      .name = "mul.Tensor", .check = check_sparse_product_c39e812eff,
      .guard = guard_cleared_fa6702888c},
  {.name = "mul.out", .check = check_sparse_product_36784f39c9, .guard = guard_cleared_fa6702888c},
  {.name = "mul_.Scalar", .functional = "mul.Scalar"},
  {
      .name = "mul_.Tensor", .functional = "mul.Tensor", .check = check_sparse_product_4e7f623902,
      .guard = guard_cleared_5654ebe585},
  {.name = "multi_margin_loss", .guard = guard_cleared_518ac74a5c},
  {.name = "multi_margin_loss.out", .guard = guard_cleared_518ac74a5c},
  {"multi_margin_loss_backward"},
  {"multi_margin_loss_backward.grad_input"},
  {.name = "multilabel_margin_loss", .guard = guard_cleared_518ac74a5c},
  {.name = "multilabel_margin_loss.out", .guard = guard_cleared_518ac74a5c},
  {"multilabel_margin_loss_backward"},
  {"multilabel_margin_loss_backward.grad_input"},
  {.name = "multilabel_margin_loss_forward", .guard = guard_cleared_518ac74a5c},
  {.name = "multilabel_margin_loss_forward.output", .guard = guard_cleared_518ac74a5c},
  {"multinomial"},
  {"multinomial.out"},
  {"multiply.Scalar"},
  {
      .name = "multiply.Tensor", .check = check_sparse_product_c39e812eff,
      .guard = guard_cleared_fa6702888c},
  {
      .name = "multiply.out", .check = check_sparse_product_36784f39c9,
      .guard = guard_cleared_fa6702888c},
  {.name = "multiply_.Scalar", .functional = "multiply.Scalar"},
  {
      .name = "multiply_.Tensor", .functional = "multiply.Tensor",
      .check = check_sparse_product_4e7f623902, .guard = guard_cleared_5654ebe585},
  {.name = "mv", .check = check_both_or_neither_meta_506101d779},
  {.name = "mv.out", .check = check_sparse_mv_f2a33a97c6},
  {"mvlgamma"},
  {"mvlgamma.out"},
  {.name = "mvlgamma_", .functional = "mvlgamma"},
  {"nan_to_num"},
  {"nan_to_num.out"},
  {.name = "nan_to_num_", .functional = "nan_to_num"},
  {"nanmean"},
  {"nanmean.out"},
  {"nanmedian"},
  {.name = "nanmedian.dim", .check = check_not_expanded_b858bc734d},
  {.name = "nanmedian.dim_values", .check = check_not_expanded_b858bc734d},
#if SCONCE_UNTIL(2, 12)
  {"nanmedian.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"nanmedian.names_dim_values"},
#endif
  {"nanmedian.out"},
  {"nanquantile"},
  {"nanquantile.out"},
  {"nanquantile.scalar"},
  {"nanquantile.scalar_out"},
  {"nansum"},
  {"nansum.out"},
  {"narrow"},
  {"narrow.Tensor"},
  {"narrow_copy"},
  {"narrow_copy.out"},
  {
      .name = "native_batch_norm", .active_if = 5, .mutates = 1u << 3 | 1u << 4,
      .check = check_batch_norm_5f7489f36a, .guard = guard_statistics_f31cf6bf48},
  {
      .name = "native_batch_norm.out", .active_if = 5, .mutates = 1u << 3 | 1u << 4,
      .check = check_batch_norm_5f7489f36a, .guard = guard_packed_281e0c6455},
  {"native_batch_norm_backward"},
  {"native_batch_norm_backward.out"},
  {"native_channel_shuffle"},
  {.name = "native_dropout", .facts = returns_argument},
  {"native_dropout.out"},
  {"native_dropout_backward"},
  {"native_dropout_backward.out"},
  {.name = "native_group_norm", .check = check_groups_cc68c37b32},
  {.name = "native_group_norm.out", .check = check_groups_cc68c37b32},
  {"native_group_norm_backward"},
  {"native_group_norm_backward.out"},
  {.name = "native_layer_norm", .facts = any_layout},
  {"native_layer_norm.out"},
  {"native_layer_norm_backward"},
  {"native_layer_norm_backward.out"},
  {"native_norm"},
  {"native_norm.ScalarOpt_dim_dtype"},
  {"native_norm.ScalarOpt_dim_dtype_out"},
  {"native_norm.out"},
  {"ne.Scalar"},
  {"ne.Scalar_out"},
  {"ne.Tensor"},
  {"ne.Tensor_out"},
  {.name = "ne_.Scalar", .functional = "ne.Scalar"},
  {.name = "ne_.Tensor", .functional = "ne.Tensor"},
  {"neg"},
  {"neg.out"},
  {.name = "neg_", .functional = "neg"},
  {"negative"},
  {"negative.out"},
  {.name = "negative_", .functional = "negative"},
  {"nested_to_padded_tensor"},
  {.name = "new_empty", .guard = guard_zeroed_20cf03c0d5},
  {.name = "new_empty.out", .guard = guard_zeroed_860559b369},
  {.name = "new_empty_strided", .guard = guard_zeroed_20cf03c0d5},
  {.name = "new_empty_strided.out", .guard = guard_zeroed_d4cce3d6f4},
  {"new_full"},
  {"new_full.out"},
  {"new_ones"},
  {"new_ones.out"},
  {"new_zeros"},
  {"new_zeros.out"},
  {"nextafter"},
  {"nextafter.out"},
  {.name = "nextafter_", .functional = "nextafter"},
  {"nll_loss"},
  {"nll_loss.out"},
  {"nll_loss2d"},
  {"nll_loss2d.out"},
  {"nll_loss2d_backward"},
  {"nll_loss2d_backward.grad_input"},
  {"nll_loss2d_forward"},
  {"nll_loss2d_forward.output"},
  {"nll_loss_backward"},
  {"nll_loss_backward.grad_input"},
  {"nll_loss_forward"},
  {"nll_loss_forward.output"},
  {"nll_loss_nd"},
  {"nonzero"},
  {"nonzero.out"},
  {"nonzero_numpy"},
  {"nonzero_static"},
  {"nonzero_static.out"},
  {"norm.Scalar"},
  {"norm.ScalarOpt_dim"},
  {"norm.ScalarOpt_dim_dtype"},
  {"norm.ScalarOpt_dtype"},
  {"norm.ScalarOpt_dtype_out"},
  {"norm.Scalar_out"},
  {"norm.dtype_out"},
#if SCONCE_UNTIL(2, 12)
  {"norm.names_ScalarOpt_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"norm.names_ScalarOpt_dim_dtype"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"norm.names_dtype_out"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"norm.names_out"},
#endif
  {"norm.out"},
  {"norm_except_dim"},
  {"normal.Tensor_Tensor"},
  {"normal.Tensor_Tensor_out"},
  {"normal.Tensor_float"},
  {"normal.Tensor_float_out"},
  {"normal.float_Tensor"},
  {"normal.float_Tensor_out"},
  {"normal.float_float"},
  {.name = "normal.float_float_out", .check = check_sparse_resize_ebd9acd516},
  {"normal.out"},
  {"normal_"},
  {"normal_functional"},
  {"not_equal.Scalar"},
  {"not_equal.Scalar_out"},
  {"not_equal.Tensor"},
  {"not_equal.Tensor_out"},
  {.name = "not_equal_.Scalar", .functional = "not_equal.Scalar"},
  {.name = "not_equal_.Tensor", .functional = "not_equal.Tensor"},
  {"nuclear_norm"},
  {"nuclear_norm.dim"},
  {"nuclear_norm.dim_out"},
  {"nuclear_norm.out"},
#if SCONCE_SINCE(2, 12)
  {"numel"},
#endif
  {"numpy_T"},
  {"one_hot"},
  {"ones"},
#if SCONCE_UNTIL(2, 12)
  {"ones.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"ones.names_out"},
#endif
  {.name = "ones.out", .check = check_sparse_resize_8958d0daf3},
  {"ones_like"},
  {"ones_like.out"},
  {"orgqr"},
  {"orgqr.out"},
  {"ormqr"},
  {"ormqr.out"},
  {"outer"},
  {"outer.out"},
  {"output_nr"},
  {.name = "pad", .facts = new_results | any_layout, .check = check_padding_98f5378c7f},
  {"pad_sequence"},
  {"pairwise_distance"},
  {.name = "pdist", .check = check_pdist_95c1e13fcb},
  {.name = "permute", .facts = selects | any_layout},
  {"permute_copy"},
  {"permute_copy.out"},
  {"pin_memory"},
  {"pinverse"},
  {"pixel_shuffle"},
  {"pixel_shuffle.out"},
  {"pixel_unshuffle"},
  {"pixel_unshuffle.out"},
  {"poisson"},
  {"poisson.out"},
  {.name = "poisson_nll_loss", .check = check_sparse_product_c39e812eff},
  {"polar"},
  {"polar.out"},
  {"polygamma"},
  {"polygamma.out"},
  {"polygamma_"},
  {"positive"},
  {"pow.Scalar"},
  {"pow.Scalar_out"},
  {"pow.Tensor_Scalar"},
  {"pow.Tensor_Scalar_out"},
  {"pow.Tensor_Tensor"},
  {"pow.Tensor_Tensor_out"},
  {.name = "pow_.Scalar", .functional = "pow.Tensor_Scalar"},
  {.name = "pow_.Tensor", .functional = "pow.Tensor_Tensor"},
  {.name = "prelu", .facts = new_results | any_layout, .check = check_mkldnn_prelu_d24ab02f3e},
  {"prod"},
#if SCONCE_UNTIL(2, 12)
  {"prod.Dimname_out"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"prod.dim_Dimname"},
#endif
  {"prod.dim_int"},
  {"prod.int_out"},
  {"prod.out"},
  {"promote_types"},
  {.name = "put", .check = check_not_mkldnn_bb3e8fb353},
  {.name = "put.out", .check = check_not_mkldnn_bb3e8fb353},
  {.name = "put_", .functional = "put", .check = check_not_mkldnn_bb3e8fb353},
  {"q_per_channel_axis"},
  {.name = "q_per_channel_scales", .guard = guard_copied_472847ec3a},
  {.name = "q_per_channel_scales.out", .guard = guard_copied_38fb7f9058},
  {.name = "q_per_channel_zero_points", .guard = guard_copied_472847ec3a},
  {.name = "q_per_channel_zero_points.out", .guard = guard_copied_38fb7f9058},
  {"q_scale"},
  {"q_zero_point"},
#if SCONCE_UNTIL(2, 13)
  {"qr"},
#endif
#if SCONCE_UNTIL(2, 13)
  {"qr.Q"},
#endif
  {"qscheme"},
  {"quantile"},
  {"quantile.out"},
  {"quantile.scalar"},
  {"quantile.scalar_out"},
  {
      .name = "quantize_per_channel", .check = check_whole_bytes_cdb2656292,
      .guard = guard_kept_6a574af01f},
  {
      .name = "quantize_per_channel.out", .check = check_whole_bytes_cdb2656292,
      .guard = guard_kept_6a574af01f},
  {.name = "quantize_per_tensor", .check = check_whole_bytes_a6a1d00959},
  {.name = "quantize_per_tensor.out", .check = check_whole_bytes_a6a1d00959},
  {.name = "quantize_per_tensor.tensor_qparams", .check = check_whole_bytes_a6a1d00959},
  {.name = "quantize_per_tensor.tensor_qparams_out", .check = check_whole_bytes_a6a1d00959},
  {.name = "quantize_per_tensor.tensors", .check = check_whole_bytes_a6a1d00959},
  {.name = "quantize_per_tensor.tensors_out", .check = check_whole_bytes_a6a1d00959},
  {"quantize_per_tensor_dynamic"},
  {"quantize_per_tensor_dynamic.out"},
  {.name = "quantized_batch_norm", .check = check_contiguous_e7796e46ba},
  {.name = "quantized_batch_norm.out", .check = check_contiguous_e7796e46ba},
  {"quantized_gru_cell"},
  {"quantized_lstm_cell"},
  {.name = "quantized_max_pool1d", .check = check_quantized_dilation_ca56ff21d0},
  {.name = "quantized_max_pool1d.out", .check = check_quantized_dilation_ca56ff21d0},
  {.name = "quantized_max_pool2d", .check = check_quantized_dilation_ca56ff21d0},
  {.name = "quantized_max_pool2d.out", .check = check_quantized_dilation_ca56ff21d0},
  {.name = "quantized_max_pool3d", .check = check_quantized_dilation_ca56ff21d0},
  {.name = "quantized_max_pool3d.out", .check = check_quantized_dilation_ca56ff21d0},
  {"quantized_rnn_relu_cell"},
  {"quantized_rnn_tanh_cell"},
  {"rad2deg"},
  {"rad2deg.out"},
  {.name = "rad2deg_", .functional = "rad2deg"},
  {"rand"},
  {"rand.generator"},
  {.name = "rand.generator_out", .check = check_sparse_resize_996b2cbed3},
#if SCONCE_UNTIL(2, 12)
  {"rand.generator_with_names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"rand.generator_with_names_out"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"rand.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"rand.names_out"},
#endif
  {.name = "rand.out", .check = check_sparse_resize_8958d0daf3},
  {"rand_like"},
  {"rand_like.generator"},
  {"rand_like.generator_out"},
  {"rand_like.out"},
  {"randint"},
  {"randint.generator"},
  {.name = "randint.generator_out", .check = check_sparse_resize_ec1d52db0c},
  {"randint.low"},
  {"randint.low_generator"},
  {.name = "randint.low_generator_out", .check = check_sparse_resize_ebd9acd516},
  {.name = "randint.low_out", .check = check_sparse_resize_a11d800e44},
  {.name = "randint.out", .check = check_sparse_resize_a6e64cd03c},
  {"randint_like"},
  {"randint_like.Tensor"},
  {"randint_like.Tensor_generator"},
  {"randint_like.Tensor_generator_out"},
  {"randint_like.Tensor_out"},
  {"randint_like.generator"},
  {"randint_like.generator_out"},
  {"randint_like.low_dtype"},
  {"randint_like.low_dtype_out"},
  {"randint_like.low_generator_dtype"},
  {"randint_like.low_generator_dtype_out"},
  {"randint_like.out"},
  {"randn"},
  {"randn.generator"},
  {.name = "randn.generator_out", .check = check_sparse_resize_996b2cbed3},
#if SCONCE_UNTIL(2, 12)
  {"randn.generator_with_names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"randn.generator_with_names_out"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"randn.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"randn.names_out"},
#endif
  {.name = "randn.out", .check = check_sparse_resize_8958d0daf3},
  {"randn_like"},
  {"randn_like.generator"},
  {"randn_like.generator_out"},
  {"randn_like.out"},
  {"random"},
  {"random.from"},
  {"random.from_out"},
  {"random.out"},
  {"random.to"},
  {"random.to_out"},
  {.name = "random_", .functional = "random"},
  {.name = "random_.from", .functional = "random.from"},
  {.name = "random_.to", .functional = "random.to"},
  {"randperm"},
  {"randperm.generator"},
  {"randperm.generator_out"},
  {"randperm.out"},
  {"range"},
  {.name = "range.out", .check = check_range_219519b6b5},
  {"range.out_"},
  {.name = "range.step", .check = check_range_d8492bd82c},
  {"ravel"},
  {"real"},
  {"reciprocal"},
  {"reciprocal.out"},
  {.name = "reciprocal_", .functional = "reciprocal"},
  {"record_stream"},
#if SCONCE_UNTIL(2, 12)
  {"refine_names"},
#endif
  {.name = "reflection_pad1d", .check = check_padding_f5a8daf24e},
  {.name = "reflection_pad1d.out", .check = check_padding_92bbab7fce},
  {"reflection_pad1d_backward"},
  {"reflection_pad1d_backward.grad_input"},
  {.name = "reflection_pad2d", .check = check_padding_f5a8daf24e},
  {.name = "reflection_pad2d.out", .check = check_padding_f5a8daf24e},
  {"reflection_pad2d_backward"},
  {"reflection_pad2d_backward.grad_input"},
  {.name = "reflection_pad3d", .check = check_padding_f5a8daf24e},
  {.name = "reflection_pad3d.out", .check = check_padding_f5a8daf24e},
  {"reflection_pad3d_backward"},
  {"reflection_pad3d_backward.grad_input"},
  {.name = "relu", .facts = selects},
  {"relu.out"},
  {.name = "relu6", .facts = new_results | any_layout},
  {.name = "relu6_", .facts = any_layout, .functional = "relu6"},
  {.name = "relu_", .functional = "relu"},
  {"remainder.Scalar"},
  {"remainder.Scalar_Tensor"},
  {"remainder.Scalar_Tensor_out"},
  {"remainder.Scalar_out"},
  {"remainder.Tensor"},
  {"remainder.Tensor_out"},
  {.name = "remainder_.Scalar", .functional = "remainder.Scalar"},
  {.name = "remainder_.Tensor", .functional = "remainder.Tensor"},
#if SCONCE_UNTIL(2, 12)
  {"rename"},
#endif
#if SCONCE_UNTIL(2, 12)
  {.name = "rename_", .functional = "rename"},
#endif
  {"renorm"},
  {"renorm.out"},
  {.name = "renorm_", .functional = "renorm"},
  {"repeat"},
  {"repeat.out"},
  {"repeat_interleave.Tensor"},
  {"repeat_interleave.Tensor_out"},
  {"repeat_interleave.self_Tensor"},
  {"repeat_interleave.self_int"},
  {.name = "replication_pad1d", .check = check_padding_f5a8daf24e},
  {.name = "replication_pad1d.out", .check = check_padding_f5a8daf24e},
  {"replication_pad1d_backward"},
  {"replication_pad1d_backward.grad_input"},
  {.name = "replication_pad2d", .check = check_padding_f5a8daf24e},
  {.name = "replication_pad2d.out", .check = check_padding_f5a8daf24e},
  {"replication_pad2d_backward"},
  {"replication_pad2d_backward.grad_input"},
  {.name = "replication_pad3d", .check = check_padding_f5a8daf24e},
  {.name = "replication_pad3d.out", .check = check_padding_f5a8daf24e},
  {"replication_pad3d_backward"},
  {"replication_pad3d_backward.grad_input"},
  {.name = "requires_grad_", .facts = reshapes},
  {.name = "reshape", .facts = selects | any_layout},
  {"reshape_as"},
  {.name = "resize", .guard = guard_cleared_518ac74a5c},
  {.name = "resize.out", .guard = guard_cleared_518ac74a5c},
  {
      .name = "resize_", .facts = reallocates, .functional = "resize",
      .check = check_restride_6ccbcdaf8e, .guard = guard_extended_d9328c359e},
  {"resize_as"},
  {"resize_as.out"},
  {
      .name = "resize_as_", .facts = reallocates, .functional = "resize_as",
      .check = check_restride_ad4ff8dbbd, .guard = guard_extended_d9328c359e},
  {"resize_as_sparse"},
  {"resize_as_sparse.out"},
  {
      .name = "resize_as_sparse_", .facts = reallocates, .functional = "resize_as_sparse",
      .check = check_sparse_count_812fc87a1a},
  {"resolve_conj"},
  {"resolve_neg"},
  {"result_type.Scalar"},
  {"result_type.Scalar_Scalar"},
  {"result_type.Scalar_Tensor"},
  {"result_type.Tensor"},
  {.name = "retain_grad", .facts = reshapes, .guard = guard_retained_3aeed7e70b},
  {"retains_grad"},
  {.name = "rms_norm", .facts = new_results},
  {.name = "rnn_relu.data", .check = check_packed_rnn_d1fe1340c6},
  {.name = "rnn_relu.input", .check = check_rnn_e05c6e83ed},
  {"rnn_relu_cell"},
  {.name = "rnn_tanh.data", .check = check_packed_rnn_d1fe1340c6},
  {.name = "rnn_tanh.input", .check = check_rnn_e05c6e83ed},
  {"rnn_tanh_cell"},
  {"roll"},
  {"roll.out"},
  {"rot90"},
  {"rot90.out"},
  {"round"},
  {"round.decimals"},
  {"round.decimals_out"},
  {"round.out"},
  {.name = "round_", .functional = "round"},
  {.name = "round_.decimals", .functional = "round.decimals"},
  {.name = "row_indices", .guard = guard_copied_472847ec3a},
  {"row_indices_copy"},
  {"row_indices_copy.out"},
  {"row_stack"},
  {"row_stack.out"},
  {"rrelu"},
  {.name = "rrelu_", .functional = "rrelu"},
  {"rrelu_with_noise"},
  {"rrelu_with_noise.out"},
  {.name = "rrelu_with_noise_", .functional = "rrelu_with_noise"},
  {"rrelu_with_noise_backward"},
  {"rrelu_with_noise_backward.out"},
  {"rrelu_with_noise_functional"},
  {"rsqrt"},
  {"rsqrt.out"},
  {.name = "rsqrt_", .functional = "rsqrt"},
  {"rsub.Scalar"},
  {"rsub.Scalar_out"},
  {"rsub.Tensor"},
  {"rsub.Tensor_out"},
  {"scalar_tensor"},
  {"scalar_tensor.out"},
  {
      .name = "scaled_dot_product_attention", .facts = new_results,
      .check = check_attention_f3402932ce, .guard = guard_unfused_2d4e30acac},
#if SCONCE_UNTIL(2, 12)
  {"scatter.dimname_src"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"scatter.dimname_value"},
#endif
  {.name = "scatter.reduce", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter.reduce_out", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter.src", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter.src_out", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter.value", .check = check_not_mkldnn_fa16a35852},
  {.name = "scatter.value_out", .check = check_not_mkldnn_fa16a35852},
  {.name = "scatter.value_reduce", .check = check_not_mkldnn_fa16a35852},
  {.name = "scatter.value_reduce_out", .check = check_not_mkldnn_fa16a35852},
  {
      .name = "scatter_.reduce", .functional = "scatter.reduce",
      .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter_.src", .functional = "scatter.src", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter_.value", .functional = "scatter.value", .check = check_not_mkldnn_fa16a35852},
  {
      .name = "scatter_.value_reduce", .functional = "scatter.value_reduce",
      .check = check_not_mkldnn_fa16a35852},
  {.name = "scatter_add", .check = check_not_mkldnn_8dba90d779},
#if SCONCE_UNTIL(2, 12)
  {"scatter_add.dimname"},
#endif
  {.name = "scatter_add.out", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter_add_", .functional = "scatter_add", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter_reduce.two", .check = check_not_mkldnn_8dba90d779},
  {.name = "scatter_reduce.two_out", .check = check_not_mkldnn_8dba90d779},
  {
      .name = "scatter_reduce_.two", .functional = "scatter_reduce.two",
      .check = check_not_mkldnn_8dba90d779},
  {"searchsorted.Scalar"},
  {"searchsorted.Scalar_out"},
  {"searchsorted.Tensor"},
  {"searchsorted.Tensor_out"},
  {.name = "segment_reduce", .check = check_segments_f927244b4f},
  {.name = "segment_reduce.out", .check = check_segments_f927244b4f},
#if SCONCE_UNTIL(2, 12)
  {"select.Dimname"},
#endif
  {.name = "select.int", .facts = selects | any_layout},
  {"select_backward"},
  {"select_backward.out"},
  {"select_copy.int"},
  {"select_copy.int_out"},
  {"select_scatter"},
  {"select_scatter.out"},
  {.name = "selu", .facts = new_results | any_layout},
  {.name = "selu_", .facts = any_layout, .functional = "selu"},
  {"set"},
  {"set.out"},
  {.name = "set.source_Storage", .facts = returns_argument},
  {"set.source_Storage_out"},
  {.name = "set.source_Storage_storage_offset", .facts = returns_argument},
  {"set.source_Storage_storage_offset_out"},
  {.name = "set.source_Tensor", .facts = returns_argument},
  {"set.source_Tensor_out"},
  {.name = "set_", .facts = reallocates, .functional = "set"},
  {
      .name = "set_.source_Storage", .facts = reallocates, .functional = "set.source_Storage",
      .check = check_new_storage_435a56000c, .guard = guard_versioned_ca0ba6e8cb},
  {
      .name = "set_.source_Storage_storage_offset", .facts = reallocates,
      .functional = "set.source_Storage_storage_offset", .check = check_new_storage_4040b0c4a3,
      .guard = guard_extended_950a72696e},
  {
      .name = "set_.source_Tensor", .facts = returns_argument | reallocates,
      .functional = "set.source_Tensor", .guard = guard_extended_dcdf758315},
  {
      .name = "set_.source_Tensor_storage_offset", .facts = returns_argument | reallocates,
      .check = check_new_storage_0f2c4906fc, .guard = guard_extended_dcdf758315},
  {
      .name = "set_data", .facts = reallocates, .check = check_not_nested_82ae699ba6,
      .guard = guard_retyped_06766ed575},
  {"sgn"},
  {"sgn.out"},
  {.name = "sgn_", .functional = "sgn"},
  {"sigmoid"},
  {"sigmoid.out"},
  {.name = "sigmoid_", .functional = "sigmoid"},
  {"sigmoid_backward"},
  {"sigmoid_backward.grad_input"},
  {"sign"},
  {"sign.out"},
  {.name = "sign_", .functional = "sign"},
  {"signbit"},
  {"signbit.out"},
  {.name = "silu", .facts = any_layout},
  {"silu.out"},
  {.name = "silu_", .facts = any_layout, .functional = "silu"},
  {"silu_backward"},
  {"silu_backward.grad_input"},
  {"sin"},
  {"sin.out"},
  {.name = "sin_", .functional = "sin"},
  {"sinc"},
  {"sinc.out"},
  {.name = "sinc_", .functional = "sinc"},
  {"sinh"},
  {"sinh.out"},
  {.name = "sinh_", .functional = "sinh"},
#if SCONCE_UNTIL(2, 12)
  {"size.Dimname"},
#endif
  {"size.int"},
  {.name = "slice.Tensor", .facts = selects | any_layout},
  {"slice_backward"},
  {"slice_backward.out"},
  {"slice_copy.Tensor"},
  {"slice_copy.Tensor_out"},
  {"slice_inverse"},
  {"slice_scatter"},
  {"slice_scatter.out"},
  {"slogdet"},
  {"slogdet.out"},
  {"slow_conv3d"},
  {"slow_conv3d.out"},
  {"slow_conv3d_forward"},
  {"slow_conv3d_forward.output"},
  {"slow_conv_dilated2d"},
  {"slow_conv_dilated2d.out"},
  {"slow_conv_dilated3d"},
  {"slow_conv_dilated3d.out"},
  {"slow_conv_transpose2d"},
  {"slow_conv_transpose2d.out"},
  {"slow_conv_transpose3d"},
  {"slow_conv_transpose3d.out"},
  {"smm"},
  {"smooth_l1_loss"},
  {"smooth_l1_loss.out"},
  {"smooth_l1_loss_backward"},
  {"smooth_l1_loss_backward.grad_input"},
  {.name = "soft_margin_loss", .check = check_sparse_product_c39e812eff},
  {.name = "soft_margin_loss.out", .check = check_sparse_product_c39e812eff},
  {"soft_margin_loss_backward"},
  {"soft_margin_loss_backward.grad_input"},
#if SCONCE_UNTIL(2, 12)
  {"softmax.Dimname"},
#endif
  {.name = "softmax.int", .facts = new_results | any_layout},
  {"softmax.int_out"},
  {.name = "softplus", .facts = any_layout},
  {"softplus.out"},
  {"softplus_backward"},
  {"softplus_backward.grad_input"},
  {"softshrink"},
  {"softshrink.out"},
  {"softshrink_backward"},
  {"softshrink_backward.grad_input"},
  {"sort"},
#if SCONCE_UNTIL(2, 12)
  {"sort.dimname"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"sort.dimname_stable"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"sort.dimname_values"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"sort.dimname_values_stable"},
#endif
  {"sort.stable"},
  {"sort.values"},
  {"sort.values_stable"},
  {
      .name = "sparse_bsc_tensor.ccol_row_value", .check = check_bsc_7a77890518,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_bsc_tensor.ccol_row_value_size", .check = check_bsc_1675edea25,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_bsr_tensor.crow_col_value", .check = check_bsr_14168add3d,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_bsr_tensor.crow_col_value_size", .check = check_bsr_2687d4b84b,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_compressed_tensor.comp_plain_value", .check = check_compressed_190723d909,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_compressed_tensor.comp_plain_value_size",
      .check = check_compressed_0239f3037f, .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_coo_tensor.indices", .check = check_coo_ee0569551f,
      .guard = guard_own_indices_3d3e97ff4f},
  {
      .name = "sparse_coo_tensor.indices_size", .check = check_coo_28c1b8970a,
      .guard = guard_own_indices_3d3e97ff4f},
  {.name = "sparse_coo_tensor.size", .check = check_sizes_f16f8ccc84},
  {.name = "sparse_coo_tensor.size_out", .check = check_sizes_f16f8ccc84},
  {
      .name = "sparse_csc_tensor.ccol_row_value", .check = check_csc_02a4efda33,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_csc_tensor.ccol_row_value_size", .check = check_csc_7eda22b89e,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_csr_tensor.crow_col_value", .check = check_csr_1f4ea64fca,
      .guard = guard_own_indices_dafcc7842e},
  {
      .name = "sparse_csr_tensor.crow_col_value_size", .check = check_csr_c5464316aa,
      .guard = guard_own_indices_dafcc7842e},
  {"sparse_dim"},
  {"sparse_mask"},
  {"sparse_mask.out"},
  {"sparse_resize"},
  {"sparse_resize.out"},
  {.name = "sparse_resize_", .facts = reallocates, .functional = "sparse_resize"},
  {"sparse_resize_and_clear"},
  {"sparse_resize_and_clear.out"},
  {
      .name = "sparse_resize_and_clear_", .facts = reallocates,
      .functional = "sparse_resize_and_clear"},
  {"sparse_sampled_addmm"},
  {"sparse_sampled_addmm.out"},
  {"special_airy_ai"},
  {"special_airy_ai.out"},
  {"special_bessel_j0"},
  {"special_bessel_j0.out"},
  {"special_bessel_j1"},
  {"special_bessel_j1.out"},
  {"special_bessel_y0"},
  {"special_bessel_y0.out"},
  {"special_bessel_y1"},
  {"special_bessel_y1.out"},
  {"special_chebyshev_polynomial_t"},
  {"special_chebyshev_polynomial_t.n_scalar"},
  {"special_chebyshev_polynomial_t.n_scalar_out"},
  {"special_chebyshev_polynomial_t.out"},
  {"special_chebyshev_polynomial_t.x_scalar"},
  {"special_chebyshev_polynomial_t.x_scalar_out"},
  {"special_chebyshev_polynomial_u"},
  {"special_chebyshev_polynomial_u.n_scalar"},
  {"special_chebyshev_polynomial_u.n_scalar_out"},
  {"special_chebyshev_polynomial_u.out"},
  {"special_chebyshev_polynomial_u.x_scalar"},
  {"special_chebyshev_polynomial_u.x_scalar_out"},
  {"special_chebyshev_polynomial_v"},
  {"special_chebyshev_polynomial_v.n_scalar"},
  {"special_chebyshev_polynomial_v.n_scalar_out"},
  {"special_chebyshev_polynomial_v.out"},
  {"special_chebyshev_polynomial_v.x_scalar"},
  {"special_chebyshev_polynomial_v.x_scalar_out"},
  {"special_chebyshev_polynomial_w"},
  {"special_chebyshev_polynomial_w.n_scalar"},
  {"special_chebyshev_polynomial_w.n_scalar_out"},
  {"special_chebyshev_polynomial_w.out"},
  {"special_chebyshev_polynomial_w.x_scalar"},
  {"special_chebyshev_polynomial_w.x_scalar_out"},
  {"special_digamma"},
  {"special_digamma.out"},
  {"special_entr"},
  {"special_entr.out"},
  {"special_erf"},
  {"special_erf.out"},
  {"special_erfc"},
  {"special_erfc.out"},
  {"special_erfcx"},
  {"special_erfcx.out"},
  {"special_erfinv"},
  {"special_erfinv.out"},
  {"special_exp2"},
  {"special_exp2.out"},
  {"special_expit"},
  {"special_expit.out"},
  {"special_expm1"},
  {"special_expm1.out"},
  {"special_gammainc"},
  {"special_gammainc.out"},
  {"special_gammaincc"},
  {"special_gammaincc.out"},
  {"special_gammaln"},
  {"special_gammaln.out"},
  {"special_hermite_polynomial_h"},
  {"special_hermite_polynomial_h.n_scalar"},
  {"special_hermite_polynomial_h.n_scalar_out"},
  {"special_hermite_polynomial_h.out"},
  {"special_hermite_polynomial_h.x_scalar"},
  {"special_hermite_polynomial_h.x_scalar_out"},
  {"special_hermite_polynomial_he"},
  {"special_hermite_polynomial_he.n_scalar"},
  {"special_hermite_polynomial_he.n_scalar_out"},
  {"special_hermite_polynomial_he.out"},
  {"special_hermite_polynomial_he.x_scalar"},
  {"special_hermite_polynomial_he.x_scalar_out"},
  {"special_i0"},
  {"special_i0.out"},
  {"special_i0e"},
  {"special_i0e.out"},
  {"special_i1"},
  {"special_i1.out"},
  {"special_i1e"},
  {"special_i1e.out"},
  {"special_laguerre_polynomial_l"},
  {"special_laguerre_polynomial_l.n_scalar"},
  {"special_laguerre_polynomial_l.n_scalar_out"},
  {"special_laguerre_polynomial_l.out"},
  {"special_laguerre_polynomial_l.x_scalar"},
  {"special_laguerre_polynomial_l.x_scalar_out"},
  {"special_legendre_polynomial_p"},
  {"special_legendre_polynomial_p.n_scalar"},
  {"special_legendre_polynomial_p.n_scalar_out"},
  {"special_legendre_polynomial_p.out"},
  {"special_legendre_polynomial_p.x_scalar"},
  {"special_legendre_polynomial_p.x_scalar_out"},
  {"special_log1p"},
  {"special_log1p.out"},
  {"special_log_ndtr"},
  {"special_log_ndtr.out"},
  {"special_log_softmax"},
  {"special_logit"},
  {"special_logit.out"},
  {"special_logsumexp"},
  {"special_logsumexp.out"},
  {"special_modified_bessel_i0"},
  {"special_modified_bessel_i0.out"},
  {"special_modified_bessel_i1"},
  {"special_modified_bessel_i1.out"},
  {"special_modified_bessel_k0"},
  {"special_modified_bessel_k0.out"},
  {"special_modified_bessel_k1"},
  {"special_modified_bessel_k1.out"},
  {"special_multigammaln"},
  {"special_multigammaln.out"},
  {"special_ndtr"},
  {"special_ndtr.out"},
  {"special_ndtri"},
  {"special_ndtri.out"},
  {"special_polygamma"},
  {"special_polygamma.out"},
  {"special_psi"},
  {"special_psi.out"},
  {"special_round"},
  {"special_round.out"},
  {"special_scaled_modified_bessel_k0"},
  {"special_scaled_modified_bessel_k0.out"},
  {"special_scaled_modified_bessel_k1"},
  {"special_scaled_modified_bessel_k1.out"},
  {"special_shifted_chebyshev_polynomial_t"},
  {"special_shifted_chebyshev_polynomial_t.n_scalar"},
  {"special_shifted_chebyshev_polynomial_t.n_scalar_out"},
  {"special_shifted_chebyshev_polynomial_t.out"},
  {"special_shifted_chebyshev_polynomial_t.x_scalar"},
  {"special_shifted_chebyshev_polynomial_t.x_scalar_out"},
  {"special_shifted_chebyshev_polynomial_u"},
  {"special_shifted_chebyshev_polynomial_u.n_scalar"},
  {"special_shifted_chebyshev_polynomial_u.n_scalar_out"},
  {"special_shifted_chebyshev_polynomial_u.out"},
  {"special_shifted_chebyshev_polynomial_u.x_scalar"},
  {"special_shifted_chebyshev_polynomial_u.x_scalar_out"},
  {"special_shifted_chebyshev_polynomial_v"},
  {"special_shifted_chebyshev_polynomial_v.n_scalar"},
  {"special_shifted_chebyshev_polynomial_v.n_scalar_out"},
  {"special_shifted_chebyshev_polynomial_v.out"},
  {"special_shifted_chebyshev_polynomial_v.x_scalar"},
  {"special_shifted_chebyshev_polynomial_v.x_scalar_out"},
  {"special_shifted_chebyshev_polynomial_w"},
  {"special_shifted_chebyshev_polynomial_w.n_scalar"},
  {"special_shifted_chebyshev_polynomial_w.n_scalar_out"},
  {"special_shifted_chebyshev_polynomial_w.out"},
  {"special_shifted_chebyshev_polynomial_w.x_scalar"},
  {"special_shifted_chebyshev_polynomial_w.x_scalar_out"},
  {"special_sinc"},
  {"special_sinc.out"},
  {"special_softmax"},
  {"special_spherical_bessel_j0"},
  {"special_spherical_bessel_j0.out"},
  {"special_xlog1py"},
  {"special_xlog1py.other_scalar"},
  {"special_xlog1py.other_scalar_out"},
  {"special_xlog1py.out"},
  {"special_xlog1py.self_scalar"},
  {"special_xlog1py.self_scalar_out"},
  {"special_xlogy"},
  {"special_xlogy.other_scalar"},
  {"special_xlogy.other_scalar_out"},
  {"special_xlogy.out"},
  {"special_xlogy.self_scalar"},
  {"special_xlogy.self_scalar_out"},
  {"special_zeta"},
  {"special_zeta.other_scalar"},
  {"special_zeta.other_scalar_out"},
  {"special_zeta.out"},
  {"special_zeta.self_scalar"},
  {"special_zeta.self_scalar_out"},
  {.name = "split.Tensor", .facts = any_layout},
  {.name = "split.sizes", .facts = any_layout},
  {"split_copy.Tensor"},
  {"split_copy.Tensor_out"},
  {.name = "split_with_sizes", .facts = any_layout},
  {"split_with_sizes_copy"},
  {"split_with_sizes_copy.out"},
  {"sqrt"},
  {"sqrt.out"},
  {.name = "sqrt_", .functional = "sqrt"},
  {.name = "square", .facts = new_results},
  {"square.out"},
  {.name = "square_", .functional = "square"},
  {.name = "squeeze", .facts = selects | any_layout},
  {.name = "squeeze.dim", .facts = selects | any_layout},
#if SCONCE_UNTIL(2, 12)
  {"squeeze.dimname"},
#endif
  {.name = "squeeze.dims", .facts = selects | any_layout},
  {.name = "squeeze_", .facts = any_layout | reshapes, .functional = "squeeze"},
  {.name = "squeeze_.dim", .facts = any_layout | reshapes, .functional = "squeeze.dim"},
#if SCONCE_UNTIL(2, 12)
  {.name = "squeeze_.dimname", .functional = "squeeze.dimname"},
#endif
  {.name = "squeeze_.dims", .facts = any_layout | reshapes, .functional = "squeeze.dims"},
  {"squeeze_copy"},
  {"squeeze_copy.dim"},
  {"squeeze_copy.dim_out"},
  {"squeeze_copy.dims"},
  {"squeeze_copy.dims_out"},
  {"squeeze_copy.out"},
  {"sspaddmm"},
  {"sspaddmm.out"},
  {.name = "stack", .facts = any_layout},
  {"stack.out"},
  {"std"},
  {"std.correction"},
#if SCONCE_UNTIL(2, 12)
  {"std.correction_names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"std.correction_names_out"},
#endif
  {"std.correction_out"},
  {"std.dim"},
#if SCONCE_UNTIL(2, 12)
  {"std.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"std.names_out"},
#endif
  {"std.out"},
  {"std_mean"},
  {"std_mean.correction"},
#if SCONCE_UNTIL(2, 12)
  {"std_mean.correction_names"},
#endif
  {"std_mean.correction_out"},
  {"std_mean.dim"},
#if SCONCE_UNTIL(2, 12)
  {"std_mean.names_dim"},
#endif
  {"stft"},
  {"stft.center"},
#if SCONCE_SINCE(2, 12)
  {"storage_offset"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"stride.Dimname"},
#endif
  {"stride.int"},
  {"sub.Scalar"},
  {"sub.Scalar_out"},
  {"sub.Tensor"},
  {"sub.out"},
  {.name = "sub_.Scalar", .functional = "sub.Scalar"},
  {.name = "sub_.Tensor", .functional = "sub.Tensor", .check = check_sparse_offset_3c547b0157},
  {"subtract.Scalar"},
  {"subtract.Tensor"},
  {"subtract.out"},
  {.name = "subtract_.Scalar", .functional = "subtract.Scalar"},
  {
      .name = "subtract_.Tensor", .functional = "subtract.Tensor",
      .check = check_sparse_offset_3c547b0157},
  {"sum"},
#if SCONCE_UNTIL(2, 12)
  {"sum.DimnameList_out"},
#endif
  {"sum.IntList_out"},
#if SCONCE_UNTIL(2, 12)
  {"sum.dim_DimnameList"},
#endif
  {.name = "sum.dim_IntList", .facts = any_layout},
  {"sum.out"},
  {"sum_to_size"},
  {"svd"},
  {"svd.U"},
  {"swapaxes"},
  {.name = "swapaxes_", .facts = reshapes, .functional = "swapaxes"},
  {"swapdims"},
  {.name = "swapdims_", .facts = reshapes, .functional = "swapdims"},
  {"sym_constrain_range"},
  {"sym_constrain_range_for_size"},
  {"sym_is_contiguous"},
  {"sym_numel"},
  {.name = "sym_size.int", .facts = any_layout},
  {"sym_storage_offset"},
  {"sym_stride.int"},
  {.name = "t", .facts = selects | any_layout},
  {.name = "t_", .facts = any_layout | reshapes, .functional = "t"},
  {"t_copy"},
  {"t_copy.out"},
  {.name = "take", .check = check_not_mkldnn_3f97277f9d},
  {.name = "take.out", .check = check_apart_4fb88fec02},
  {"take_along_dim"},
  {"take_along_dim.out"},
  {"tan"},
  {"tan.out"},
  {.name = "tan_", .functional = "tan"},
  {"tanh"},
  {"tanh.out"},
  {.name = "tanh_", .functional = "tanh"},
  {"tanh_backward"},
  {"tanh_backward.grad_input"},
  {"tensor_split.indices"},
  {"tensor_split.sections"},
  {.name = "tensor_split.tensor_indices_or_sections", .guard = guard_on_host_bea02c4a2e},
  {"tensordot"},
  {"tensordot.out"},
  {"thnn_conv2d"},
  {"thnn_conv2d.out"},
  {"threshold"},
  {"threshold.out"},
  {.name = "threshold_", .functional = "threshold"},
  {"threshold_backward"},
  {"threshold_backward.grad_input"},
  {"tile"},
  {.name = "to.device", .guard = guard_transferred_6e27b25709},
  {"to.dtype"},
  {.name = "to.dtype_layout", .guard = guard_transferred_97e09e47fd},
  {.name = "to.other", .guard = guard_transferred_ed7604cad7},
  {"to_dense"},
  {"to_dense_backward"},
  {"to_mkldnn"},
  {"to_mkldnn.out"},
  {"to_mkldnn_backward"},
  {"to_padded_tensor"},
  {"to_padded_tensor.out"},
  {"to_sparse"},
  {"to_sparse.sparse_dim"},
  {"to_sparse_bsc"},
  {"to_sparse_bsr"},
  {"to_sparse_csc"},
  {"to_sparse_csr"},
  {.name = "topk", .check = check_quantized_top_b0abbd1072},
  {.name = "topk.values", .check = check_quantized_top_b0abbd1072},
  {"trace"},
  {"trace.out"},
  {"trace_backward"},
#if SCONCE_UNTIL(2, 12)
  {"transpose.Dimname"},
#endif
  {.name = "transpose.int", .facts = selects | any_layout},
  {.name = "transpose_", .facts = any_layout | reshapes, .functional = "transpose.int"},
  {"transpose_copy.int"},
  {"transpose_copy.int_out"},
  {"trapezoid.dx"},
  {"trapezoid.x"},
  {"trapz.dx"},
  {"trapz.x"},
  {.name = "triangular_solve", .check = check_sparse_system_47668aa1b8},
  {.name = "triangular_solve.X", .check = check_sparse_system_cbf28394ea},
  {"tril"},
  {.name = "tril.out", .check = check_matrix_batch_f6ce9b7612},
  {.name = "tril_", .functional = "tril"},
  {"tril_indices"},
  {"tril_indices.out"},
  {"triplet_margin_loss"},
  {"triu"},
  {.name = "triu.out", .check = check_matrix_batch_f6ce9b7612},
  {.name = "triu_", .functional = "triu"},
  {"triu_indices"},
  {"triu_indices.out"},
  {"true_divide.Scalar"},
  {"true_divide.Tensor"},
  {"true_divide.out"},
  {.name = "true_divide_.Scalar", .functional = "true_divide.Scalar"},
  {.name = "true_divide_.Tensor", .functional = "true_divide.Tensor"},
  {"trunc"},
  {"trunc.out"},
  {.name = "trunc_", .functional = "trunc"},
  {.name = "type_as", .guard = guard_transferred_841c84a1be},
#if SCONCE_UNTIL(2, 12)
  {"unbind.Dimname"},
#endif
  {"unbind.int"},
  {"unbind_copy.int"},
  {"unbind_copy.int_out"},
#if SCONCE_UNTIL(2, 12)
  {"unflatten.Dimname"},
#endif
  {"unflatten.int"},
  {"unflatten_dense_tensors"},
  {"unfold"},
  {.name = "unfold_backward", .check = check_unfolded_fe17dbc10c},
  {.name = "unfold_backward.out", .check = check_unfolded_fe17dbc10c},
  {"unfold_copy"},
  {"unfold_copy.out"},
  {"uniform"},
  {"uniform.out"},
  {.name = "uniform_", .functional = "uniform"},
  {"unique_consecutive"},
  {"unique_consecutive.out"},
  {"unique_dim"},
  {"unique_dim.out"},
  {"unique_dim_consecutive"},
  {"unique_dim_consecutive.out"},
  {"unsafe_chunk"},
  {.name = "unsafe_split.Tensor", .facts = returns_argument},
  {"unsafe_split.Tensor_out"},
  {.name = "unsafe_split_with_sizes", .facts = returns_argument},
  {"unsafe_split_with_sizes.out"},
  {.name = "unsqueeze", .facts = selects | any_layout},
  {.name = "unsqueeze_", .facts = any_layout | reshapes, .functional = "unsqueeze"},
  {"unsqueeze_copy"},
  {"unsqueeze_copy.out"},
  {.name = "upsample_bicubic2d", .check = check_scale_5fa1851af1},
  {.name = "upsample_bicubic2d.out", .check = check_scale_5fa1851af1},
  {.name = "upsample_bicubic2d.vec", .facts = new_results},
  {"upsample_bicubic2d_backward"},
  {"upsample_bicubic2d_backward.grad_input"},
  {.name = "upsample_bilinear2d", .check = check_scale_2419649715},
  {.name = "upsample_bilinear2d.out", .check = check_scale_2419649715},
  {.name = "upsample_bilinear2d.vec", .facts = new_results | any_layout},
  {"upsample_bilinear2d.vec_out"},
  {"upsample_bilinear2d_backward"},
  {"upsample_bilinear2d_backward.grad_input"},
  {.name = "upsample_linear1d", .check = check_scale_9b66ba85b9},
  {.name = "upsample_linear1d.out", .check = check_scale_9b66ba85b9},
  {.name = "upsample_linear1d.vec", .facts = new_results},
  {"upsample_linear1d_backward"},
  {"upsample_linear1d_backward.grad_input"},
  {.name = "upsample_nearest1d", .check = check_scale_a0bcaab53d},
  {.name = "upsample_nearest1d.out", .check = check_scale_a0bcaab53d},
  {.name = "upsample_nearest1d.vec", .facts = new_results},
  {"upsample_nearest1d_backward"},
  {"upsample_nearest1d_backward.grad_input"},
  {.name = "upsample_nearest2d", .check = check_scale_12a7a3175f},
  {.name = "upsample_nearest2d.out", .check = check_scale_12a7a3175f},
  {.name = "upsample_nearest2d.vec", .facts = new_results | any_layout},
  {"upsample_nearest2d.vec_out"},
  {"upsample_nearest2d_backward"},
  {"upsample_nearest2d_backward.grad_input"},
  {.name = "upsample_nearest3d", .check = check_scale_372ee89daf},
  {.name = "upsample_nearest3d.out", .check = check_scale_372ee89daf},
  {
      .name = "upsample_nearest3d.vec", .facts = new_results,
      .check = check_quantized_volume_a3cbb44565},
  {"upsample_nearest3d_backward"},
  {"upsample_nearest3d_backward.grad_input"},
  {.name = "upsample_trilinear3d", .check = check_scale_67936313e5},
  {.name = "upsample_trilinear3d.out", .check = check_scale_67936313e5},
  {.name = "upsample_trilinear3d.vec", .facts = new_results},
  {"upsample_trilinear3d_backward"},
  {"upsample_trilinear3d_backward.grad_input"},
  {"value_selecting_reduction_backward"},
  {"values"},
  {"values_copy"},
  {"values_copy.out"},
  {"vander"},
  {"var"},
  {"var.correction"},
#if SCONCE_UNTIL(2, 12)
  {"var.correction_names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"var.correction_names_out"},
#endif
  {"var.correction_out"},
  {"var.dim"},
#if SCONCE_UNTIL(2, 12)
  {"var.names_dim"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"var.names_out"},
#endif
  {"var.out"},
  {"var_mean"},
  {"var_mean.correction"},
#if SCONCE_UNTIL(2, 12)
  {"var_mean.correction_names"},
#endif
  {"var_mean.correction_out"},
  {"var_mean.dim"},
#if SCONCE_UNTIL(2, 12)
  {"var_mean.names_dim"},
#endif
  {"vdot"},
  {"vdot.out"},
  {.name = "view", .facts = selects},
  {.name = "view.dtype", .check = check_reinterpret_c1cef2c2aa},
  {"view_as"},
  {"view_as_complex"},
  {"view_as_complex_copy"},
  {"view_as_complex_copy.out"},
  {"view_as_real"},
  {"view_as_real_copy"},
  {"view_as_real_copy.out"},
  {"view_copy"},
  {.name = "view_copy.dtype", .check = check_reinterpret_c1cef2c2aa},
  {.name = "view_copy.dtype_out", .check = check_reinterpret_c1cef2c2aa},
  {"view_copy.out"},
  {"vsplit.array"},
  {"vsplit.int"},
  {"vstack"},
  {"vstack.out"},
  {"where"},
  {"where.Scalar"},
  {"where.ScalarOther"},
  {"where.ScalarSelf"},
  {"where.self"},
  {"where.self_out"},
  {"xlogy.OutScalar_Other"},
  {"xlogy.OutScalar_Self"},
  {"xlogy.OutTensor"},
  {"xlogy.Scalar_Other"},
  {"xlogy.Scalar_Self"},
  {"xlogy.Tensor"},
  {.name = "xlogy_.Scalar_Other", .functional = "xlogy.Scalar_Other"},
  {.name = "xlogy_.Tensor", .functional = "xlogy.Tensor"},
  {"zero"},
  {"zero.out"},
  {.name = "zero_", .functional = "zero"},
  {"zeros"},
#if SCONCE_UNTIL(2, 12)
  {"zeros.names"},
#endif
#if SCONCE_UNTIL(2, 12)
  {"zeros.names_out"},
#endif
  {.name = "zeros.out", .check = check_sparse_resize_8958d0daf3},
  {"zeros_like"},
  {"zeros_like.out"},
};

c10::ArrayRef<Row> all() { return rows; }

}  // namespace sconce::table
