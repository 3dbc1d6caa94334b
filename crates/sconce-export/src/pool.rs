//! Lets programs hold equal weights once.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex, Weak};

use sconce_core::threads::lock;
use sconce_core::{Device, Result, Storage, Tensor, Value};

use crate::kernels::Weight;
use crate::memory::{bytes_of, view_of};

/// How many bytes of a storage are compared before all of it is.
const SAMPLE: i64 = 251;
/// From this many bytes on, equal weights of one program are held once too.
const LEAST_TIED: i64 = 1 << 20;

/// The programs that are loaded with one pool hold equal weights once, also after `optimize`: the
/// files for a prompt and for the next token, say, or an encoder and a decoder.
///
/// It keeps nothing alive, and can be dropped once they are loaded. Each program still has its own
/// copy of what it writes, and loading weights into one does not change the others.
///
/// ```no_run
/// # use sconce_core::Device;
/// # use sconce_export::export::{Program, WeightPool};
/// let pool = WeightPool::new();
/// let load = |file| Program::load_with(file, Device::Cpu, |o| o.pool(&pool))?.into_optimized();
/// let (prefill, decode) = (load("prefill.pt2")?, load("decode.pt2")?);
/// # Ok::<(), sconce_core::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct WeightPool(Arc<Mutex<Tables>>);

#[derive(Default)]
struct Tables {
    /// By the size of the storage, and a sample of it.
    constants: Table<(i64, Vec<u8>), Value>,
    /// By the shape and the fingerprint.
    weights: Table<(Vec<i64>, u64), Weight>,
}

type Table<K, T> = HashMap<K, Vec<Weak<T>>>;

/// Those of a table's entry that are alive. It forgets the others.
fn alive<T>(known: &mut Vec<Weak<T>>) -> Vec<Arc<T>> {
    known.retain(|it| it.strong_count() > 0);
    known.iter().filter_map(Weak::upgrade).collect()
}

impl WeightPool {
    /// An empty pool.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves a tensor into a known storage that equals its own, and returns that as bytes. From then on,
    /// nothing may write to the tensor. A small one stays out of the storages that are `taken` by its own
    /// program: two new layer norms are equal, but not tied.
    pub(crate) fn share_constant(
        &self,
        constant: &mut Arc<Value>,
        taken: &mut HashSet<Storage>,
    ) -> Result<Option<Tensor>> {
        let Some(tensor) = constant
            .as_tensor()
            .filter(|it| it.device() != Device::Meta)
        else {
            return Ok(None);
        };
        let (bytes, storage) = (bytes_of(tensor)?, tensor.storage()?);
        // With an odd step, the sample has bytes from every position within an element.
        let sample = bytes
            .slice_with(0, None, None, |o| o.step((bytes.numel() / SAMPLE) | 1))?
            .to(Device::Cpu)?
            .to_vec()?;
        let mut tables = lock(&self.0);
        let known = tables.constants.entry((bytes.numel(), sample)).or_default();
        let mut others = HashMap::new();
        for other in alive(known).iter().filter_map(|it| it.as_tensor()) {
            others.insert(other.storage()?, other.shallow_clone());
        }
        let mut found = None;
        if !others.contains_key(&storage) {
            others.retain(|storage, _| bytes.numel() >= LEAST_TIED || !taken.contains(storage));
            for other in others.values().filter(|it| it.device() == tensor.device()) {
                let other = bytes_of(other)?;
                if other.equal(&bytes)? {
                    found = Some(other);
                    break;
                }
            }
        }
        taken.insert(found.as_ref().map_or(Ok(storage), Tensor::storage)?);
        if let Some(found) = &found {
            *constant = Arc::new(Value::Tensor(view_of(tensor)?.over(found)?));
        }
        known.push(Arc::downgrade(constant));
        Ok(found)
    }

    /// A known weight that equals this one, or else itself.
    pub(crate) fn share_weight(&self, weight: &Arc<Weight>) -> Result<Arc<Weight>> {
        if weight.tensor.device() == Device::Meta {
            return Ok(weight.clone());
        }
        let mut tables = lock(&self.0);
        let known = tables
            .weights
            .entry((weight.shape.clone(), weight.fingerprint()?))
            .or_default();
        for other in alive(known) {
            if other.is_same(weight)? {
                return Ok(other);
            }
        }
        known.push(Arc::downgrade(weight));
        Ok(weight.clone())
    }
}

impl fmt::Debug for WeightPool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeightPool").finish_non_exhaustive()
    }
}
