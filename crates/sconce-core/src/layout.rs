//! How a tensor's elements are arranged and encoded in memory.

use crate::raw::coded_enum;

coded_enum! {
    /// How a tensor stores its elements: PyTorch's `torch.layout`.
    pub enum Layout {
        /// Dense, with a stride for each dimension.
        Strided = 0, "strided";
        /// Sparse, as a list of coordinates.
        SparseCoo = 1, "sparse_coo";
        /// Sparse, with compressed rows.
        SparseCsr = 2, "sparse_csr";
        /// Dense, in oneDNN's own blocked form.
        Mkldnn = 3, "_mkldnn";
        /// Sparse, with compressed columns.
        SparseCsc = 4, "sparse_csc";
        /// Sparse, with compressed rows of dense blocks.
        SparseBsr = 5, "sparse_bsr";
        /// Sparse, with compressed columns of dense blocks.
        SparseBsc = 6, "sparse_bsc";
        /// Nested, with one ragged dimension.
        Jagged = 7, "jagged";
    }
}

impl Layout {
    /// Whether it is one of the five sparse layouts.
    pub fn is_sparse(self) -> bool {
        !matches!(self, Self::Strided | Self::Mkldnn | Self::Jagged)
    }
}

coded_enum! {
    /// The order of a dense tensor's dimensions in memory: PyTorch's `torch.memory_format`.
    pub enum MemoryFormat {
        /// Row-major: the last dimension varies fastest.
        Contiguous = 0, "contiguous_format";
        /// Whatever order the input has.
        Preserve = 1, "preserve_format";
        /// An `[N, C, H, W]` tensor stored as `N, H, W, C`.
        ChannelsLast = 2, "channels_last";
        /// An `[N, C, D, H, W]` tensor stored as `N, D, H, W, C`.
        ChannelsLast3d = 3, "channels_last_3d";
    }
}

coded_enum! {
    /// How a quantized tensor maps its integers to real numbers: PyTorch's `torch.qscheme`.
    pub enum QScheme {
        /// One scale and one zero point.
        PerTensorAffine = 0, "per_tensor_affine";
        /// A scale and a zero point for each channel.
        PerChannelAffine = 1, "per_channel_affine";
        /// One scale, centred on zero.
        PerTensorSymmetric = 2, "per_tensor_symmetric";
        /// A scale for each channel, centred on zero.
        PerChannelSymmetric = 3, "per_channel_symmetric";
        /// A scale and a fractional zero point for each channel.
        PerChannelAffineFloatQparams = 4, "per_channel_affine_float_qparams";
    }
}
