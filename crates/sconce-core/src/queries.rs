//! Questions about a tensor's kind and content that PyTorch answers outside its public operators.

use sconce_sys::functions;

use crate::call::must_form;
use crate::raw::Raw;
use crate::{Device, Error, ErrorKind, Layout, Result, Tensor, internal};

/// # Kinds of tensor
impl Tensor {
    /// Whether the layout is [`Layout::SparseCoo`]. As in PyTorch, the compressed layouts do not
    /// count; [`Layout::is_sparse`] covers them all.
    #[inline]
    pub fn is_sparse(&self) -> bool {
        self.layout() == Layout::SparseCoo
    }

    /// Whether the layout is [`Layout::Mkldnn`].
    #[inline]
    pub fn is_mkldnn(&self) -> bool {
        self.layout() == Layout::Mkldnn
    }

    /// Whether this is a list of tensors whose sizes may differ.
    #[inline]
    pub fn is_nested(&self) -> bool {
        // SAFETY: `self` is alive.
        unsafe { functions::tensor_is_nested.loaded()(self.raw()) }
    }

    /// Whether the dtype is a quantized one.
    #[inline]
    pub fn is_quantized(&self) -> bool {
        self.dtype().is_quantized()
    }

    /// Whether the tensor is on an NVIDIA GPU.
    #[inline]
    pub fn is_cuda(&self) -> bool {
        matches!(self.device(), Device::Cuda(_))
    }

    /// The number of entries that a sparse tensor stores.
    pub fn nnz(&self) -> Result<i64> {
        let layout = self.layout();
        if !layout.is_sparse() {
            let message = format!("`nnz` needs a sparse tensor, but the layout is {layout}");
            return Err(Error::new(ErrorKind::Type, message));
        }
        // SAFETY: it only reads a size of a sparse tensor.
        unsafe { internal::_nnz(self) }
    }
    must_form!(must_nnz = nnz(&self) -> i64);
}

/// # Distinct elements
impl Tensor {
    /// The distinct elements, in ascending order. For distinct rows, see
    /// [`unique_dim`](Self::unique_dim).
    pub fn unique(&self) -> Result<Tensor> {
        // SAFETY: `torch.unique` passes it any tensor unchecked.
        Ok(unsafe { internal::_unique2(self) }?.0)
    }
    must_form!(must_unique = unique(&self) -> Tensor);

    /// The distinct elements in ascending order, the position among them of each element of this
    /// tensor, and how often each occurs: `torch.unique` with `return_inverse` and `return_counts`.
    pub fn unique_all(&self) -> Result<(Tensor, Tensor, Tensor)> {
        // SAFETY: `torch.unique` passes it any tensor unchecked.
        unsafe { internal::_unique2_with(self, |o| o.return_inverse(true).return_counts(true)) }
    }
    must_form!(must_unique_all = unique_all(&self) -> (Tensor, Tensor, Tensor));
}
