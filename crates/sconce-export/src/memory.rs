//! Where tensors lie in memory, and copies that lie elsewhere or otherwise.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::Arc;

use sconce_core::{DType, Result, Storage, Tensor, Value};
use sconce_io::formats::view::{View, whole};

/// All of a tensor's storage, as bytes.
pub fn bytes_of(tensor: &Tensor) -> Result<Tensor> {
    whole(&tensor.storage()?, DType::U8, tensor.device())
}

pub fn view_of(tensor: &Tensor) -> Result<View> {
    let (shape, strides) = (tensor.shape().to_vec(), tensor.strides()?.to_vec());
    Ok(View {
        dtype: tensor.dtype(),
        offset: tensor.storage_offset()?,
        shape,
        strides,
    })
}

/// Two tensors with the same are the same elements.
pub fn place(tensor: &Tensor) -> Result<(Storage, View)> {
    Ok((tensor.storage()?, view_of(tensor)?))
}

/// Its storage, and the bytes there from its first element to its last.
pub fn extent(tensor: &Tensor) -> Option<(Storage, Range<u64>)> {
    let (storage, view) = place(tensor).ok()?;
    Some((
        storage,
        view.offset as u64 * view.dtype.itemsize() as u64..view.bytes().ok()?,
    ))
}

/// Copies each storage once, so that the copies of tensors overlap as the tensors do.
#[derive(Default)]
pub struct Copies {
    storages: HashMap<Storage, Tensor>,
    constants: HashMap<(Storage, View), Arc<Value>>,
}

impl Copies {
    pub fn of(&mut self, tensor: &Tensor) -> Result<Tensor> {
        let bytes = match self.storages.entry(tensor.storage()?) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(bytes_of(tensor)?.try_clone()?),
        };
        view_of(tensor)?.over(bytes)
    }

    /// The copy as a constant. Tied weights stay one tensor.
    pub fn constant(&mut self, tensor: &Tensor) -> Result<Arc<Value>> {
        let copy = Arc::new(Value::Tensor(self.of(tensor)?));
        Ok(self.constants.entry(place(tensor)?).or_insert(copy).clone())
    }
}

/// [`arranged`], or else the tensor itself.
pub fn in_order(tensor: &Tensor, order: &[i64]) -> Result<Tensor> {
    Ok(arranged(tensor, order)?.unwrap_or_else(|| tensor.shallow_clone()))
}

/// The tensor without gaps and with its dimensions in this order in memory, unless it is so already.
///
/// The strides of dimensions of size 1 are set too, since kernels choose their results' layout by them.
pub fn arranged(tensor: &Tensor, order: &[i64]) -> Result<Option<Tensor>> {
    let (shape, strides) = (tensor.shape(), tensor.strides()?);
    // A `squeeze` drops a dynamic dimension of size 1, which the export did not foresee.
    if shape.len() != order.len() {
        return arranged(tensor, &Vec::from_iter(0..tensor.dim()));
    }
    let end = order.iter().rev().try_fold(1, |stride, &dim| {
        (strides[dim as usize] == stride).then(|| stride * shape[dim as usize].max(1))
    });
    if end.is_some() {
        return Ok(None);
    }
    let mut inverse = vec![0; order.len()];
    (0..)
        .zip(order)
        .for_each(|(position, &dim)| inverse[dim as usize] = position);
    let permuted = tensor.permute(order)?;
    let flat = permuted.contiguous()?.view([tensor.numel()])?;
    flat.view(permuted.shape())?.permute(&inverse[..]).map(Some)
}
