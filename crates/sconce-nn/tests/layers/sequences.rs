//! Recurrent layers, attention and the Transformer.

use sconce_core::Result;
use sconce_nn::nn::*;

use crate::harness::Cases;

fn encoder_layer() -> Result<TransformerEncoderLayer> {
    TransformerEncoderLayer::new_with(8, 2, |o| o.dim_feedforward(6))
}

fn decoder_layer() -> Result<TransformerDecoderLayer> {
    TransformerDecoderLayer::new_with(8, 2, |o| o.dim_feedforward(6))
}

pub fn add(cases: &mut Cases) {
    cases! { cases;
        "RNN(3, 4)", "r(5, 2, 3)", RNN::new(3, 4);
        "RNN(3, 4, 2, 'relu', False, True, 0.3, True)", "r(2, 5, 3), r(4, 2, 4)",
            RNN::new_with(3, 4, |o| o.num_layers(2).nonlinearity(RNNNonlinearity::Relu).bias(false).batch_first(true).dropout(0.3).bidirectional(true)),
            "m(*x)", |m, x| m.forward_from(&x[0], &x[1]);
        "GRU(3, 4)", "r(5, 2, 3)", GRU::new(3, 4);
        "GRU(3, 4, 3, batch_first=True, dropout=0.3)", "r(5, 3), r(3, 4)", GRU::new_with(3, 4, |o| o.num_layers(3).batch_first(true).dropout(0.3)), "m(*x)", |m, x| m.forward_from(&x[0], &x[1]);
        "LSTM(3, 4)", "r(5, 2, 3)", LSTM::new(3, 4);
        "LSTM(3, 4, bias=False, bidirectional=True)", "r(5, 3)", LSTM::new_with(3, 4, |o| o.bias(false).bidirectional(true));
        "LSTM(3, 4, 2, True, True, 0.3, True, 2)", "r(3, 5, 3), r(4, 3, 2), r(4, 3, 4)",
            LSTM::new_with(3, 4, |o| o.num_layers(2).batch_first(true).dropout(0.3).bidirectional(true).proj_size(2)),
            "m(x[0], (x[1], x[2]))", |m, x| m.forward_from(&x[0], (&x[1], &x[2]));

        "LSTM(3, 5)", "r(4, 2, 3)", LSTM::new(3, 5), "padded(m, x[0], [2, 4])", |m, x| m.forward_padded(&x[0], [2, 4]);
        "LSTM(3, 4, 2, True, True, 0.3, True, 2)", "r(4, 6, 3), r(4, 4, 2), r(4, 4, 4)",
            LSTM::new_with(3, 4, |o| o.num_layers(2).batch_first(true).dropout(0.3).bidirectional(true).proj_size(2)),
            "padded(m, x[0], [3, 1, 5, 3], (x[1], x[2]))", |m, x| m.forward_padded_from(&x[0], [3, 1, 5, 3], (&x[1], &x[2]));
        "GRU(3, 4, 2, bidirectional=True)", "nan_padded([2, 5, 3], 5, 3, 3), r(4, 3, 4)", GRU::new_with(3, 4, |o| o.num_layers(2).bidirectional(true)),
            "padded(m, x[0], [2, 5, 3], x[1])", |m, x| m.forward_padded_from(&x[0], [2, 5, 3], &x[1]);
        "GRU(3, 4, batch_first=True)", "r(2, 3, 3)", GRU::new_with(3, 4, |o| o.batch_first(true)), "padded(m, x[0], [3, 3])", |m, x| m.forward_padded(&x[0], [3, 3]);
        "RNN(3, 4, bias=False)", "r(5, 3, 3)", RNN::new_with(3, 4, |o| o.bias(false)), "padded(m, x[0], [1, 2, 4])", |m, x| m.forward_padded(&x[0], [1, 2, 4]);
        "RNN(3, 4, nonlinearity='relu')", "r(5, 2, 3)", RNN::new_with(3, 4, |o| o.nonlinearity(RNNNonlinearity::Relu)),
            "padded(m, x[0], [5, 2])", |m, x| m.forward_padded(&x[0], [5, 2]);
        "GRU(3, 4, 2, bidirectional=True)", "nan_padded([2, 4, 3], 5, 3, 3)", GRU::new_with(3, 4, |o| o.num_layers(2).bidirectional(true)),
            "one_by_one(m, x[0], [2, 4, 3])", |m, x| m.forward_padded(&x[0], [2, 4, 3]);
        "LSTM(3, 4, bidirectional=True, proj_size=2)", "r(4, 2, 3)", LSTM::new_with(3, 4, |o| o.bidirectional(true).proj_size(2)),
            "one_by_one(m, x[0], [1, 4])", |m, x| m.forward_padded(&x[0], [1, 4]);

        "MultiheadAttention(8, 2)", "r(5, 3, 8)", MultiheadAttention::new(8, 2), "m(x[0], x[0], x[0])", |m, x| m.forward(&x[0], &x[0], &x[0]);
        "MultiheadAttention(8, 2, bias=False)", "r(5, 8), r(4, 8), r(4, 8), tensor([False, True, False, False])", MultiheadAttention::new_with(8, 2, |o| o.bias(false)),
            "m(*x)", |m, x| m.forward_with(&x[0], &x[1], &x[2], |o| o.key_padding_mask(&x[3]));
        "MultiheadAttention(8, 4, 0.3, True, True, True, 3, 5, True)", "r(2, 5, 8), r(2, 4, 3), r(2, 4, 5), randn(2, 4), randn(8, 5, 4)",
            MultiheadAttention::new_with(8, 4, |o| o.dropout(0.3).add_bias_kv(true).add_zero_attn(true).kdim(3).vdim(5).batch_first(true)),
            "m(*x[:4], attn_mask=x[4], average_attn_weights=False)",
            |m, x| m.forward_with(&x[0], &x[1], &x[2], |o| o.key_padding_mask(&x[3]).attn_mask(&x[4]).average_attn_weights(false));
        "MultiheadAttention(8, 2, 0.3)", "r(5, 3, 8)", MultiheadAttention::new_with(8, 2, |o| o.dropout(0.3)),
            "m(x[0], x[0], x[0], need_weights=False, attn_mask=causal(5), is_causal=True)", |m, x| m.forward_with(&x[0], &x[0], &x[0], |o| o.need_weights(false).is_causal(true));
        "MultiheadAttention(8, 2)", "r(5, 3, 8)", MultiheadAttention::new(8, 2),
            "m(x[0], x[0], x[0], attn_mask=causal(5), is_causal=True)", |m, x| m.forward_with(&x[0], &x[0], &x[0], |o| o.is_causal(true));

        "TransformerEncoderLayer(8, 2)", "r(5, 3, 8)", TransformerEncoderLayer::new(8, 2);
        "TransformerEncoderLayer(8, 2, 6, 0.2, 'gelu', 0.1, True, True, False)", "r(2, 3, 8), causal(3) < 0, tensor([[False, False, True]] * 2)",
            TransformerEncoderLayer::new_with(8, 2, |o| {
                o.dim_feedforward(6).dropout(0.2).activation(TransformerActivation::Gelu).layer_norm_eps(0.1).batch_first(true).norm_first(true).bias(false)
            }),
            "m(*x)", |m, x| m.forward_with(&x[0], |o| o.mask(&x[1]).key_padding_mask(&x[2]));
        "TransformerDecoderLayer(8, 2)", "r(5, 3, 8), r(4, 3, 8)", TransformerDecoderLayer::new(8, 2), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "TransformerDecoderLayer(8, 2, 6, norm_first=True)", "r(5, 8), r(4, 8), randn(5, 5), randn(5, 4)",
            TransformerDecoderLayer::new_with(8, 2, |o| o.dim_feedforward(6).norm_first(true)),
            "m(*x)", |m, x| m.forward_with(&x[0], &x[1], |o| o.tgt(|o| o.mask(&x[2])).memory(|o| o.mask(&x[3])));
        "TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 6), 2)", "r(5, 3, 8)", TransformerEncoder::new(&encoder_layer()?, 2);
        "TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 6), 3, nn.LayerNorm(8))", "r(5, 3, 8)",
            TransformerEncoder::new_with(&encoder_layer()?, 3, |o| o.norm(LayerNorm::new(8).unwrap())), "m(x[0], causal(5))", |m, x| m.forward_with(&x[0], |o| o.is_causal(true));
        "TransformerDecoder(nn.TransformerDecoderLayer(8, 2, 6), 2)", "r(5, 3, 8), r(4, 3, 8)", TransformerDecoder::new(&decoder_layer()?, 2), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "Transformer(8, dim_feedforward=6)", "r(4, 3, 8), r(5, 3, 8)", Transformer::new_with(|o| o.d_model(8).layers(|o| o.dim_feedforward(6))), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "Transformer(8, 2, 1, 2, 6, 0.2, batch_first=True)", "r(2, 3, 8), r(2, 5, 8), tensor([[False, False, True]] * 2)",
            Transformer::new_with(|o| o.d_model(8).nhead(2).num_encoder_layers(1).num_decoder_layers(2).layers(|o| o.dim_feedforward(6).dropout(0.2).batch_first(true))),
            "m(x[0], x[1], tgt_mask=causal(5), src_key_padding_mask=x[2], memory_key_padding_mask=x[2])",
            |m, x| m.forward_with(&x[0], &x[1], |o| o.src(|o| o.key_padding_mask(&x[2])).tgt(|o| o.is_causal(true)).memory(|o| o.key_padding_mask(&x[2])));

        "RNNCell(3, 4)", "r(2, 3)", RNNCell::new(3, 4);
        "RNNCell(3, 4, False, 'relu')", "r(3), r(4)", RNNCell::new_with(3, 4, |o| o.bias(false).nonlinearity(RNNNonlinearity::Relu)), "m(*x)", |m, x| m.forward_from(&x[0], &x[1]);
        "GRUCell(3, 4)", "r(3)", GRUCell::new(3, 4);
        "GRUCell(3, 4)", "r(2, 3), r(2, 4)", GRUCell::new(3, 4), "m(*x)", |m, x| m.forward_from(&x[0], &x[1]);
        "LSTMCell(3, 4)", "r(2, 3)", LSTMCell::new(3, 4);
        "LSTMCell(3, 4, False)", "r(3), r(4), r(4)", LSTMCell::new_with(3, 4, |o| o.bias(false)), "m(x[0], (x[1], x[2]))", |m, x| m.forward_from(&x[0], (&x[1], &x[2]));
    }
}
