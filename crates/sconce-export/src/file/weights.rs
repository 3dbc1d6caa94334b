//! Reads parameters, buffers and constants from their raw storages.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use sconce_core::{Error, ErrorKind, Result, Storage, Tensor, Value};
use sconce_io::error::bad;
use sconce_io::files::archive::Archive;
use sconce_io::formats::view::View;

use super::codes::{self, Devices};
use super::schema::{Payloads, STRIDED, SymInt};
use super::{Members, parse};
use crate::graph::{Graph, Id};
use crate::pool::WeightPool;

pub struct Weights<'a> {
    archive: &'a Archive<'a>,
    devices: Devices,
    pool: Option<&'a WeightPool>,
    /// The state dict and the constants, each with its folder.
    lists: [(String, Payloads); 2],
    /// By the member's name. Tied weights and views share one.
    blocks: BTreeMap<String, Block>,
    /// Those of the blocks, if there is a pool.
    storages: HashSet<Storage>,
}

struct Block {
    bytes: Tensor,
    ids: Vec<Id>,
    /// Tied weights are one tensor.
    views: HashMap<View, Arc<Value>>,
}

/// What the file says of a tensor that was read.
pub struct Stored {
    pub is_in_state_dict: bool,
    pub requires_grad: bool,
}

impl<'a> Weights<'a> {
    pub fn open(
        archive: &'a Archive,
        root: &str,
        model: &str,
        devices: Devices,
        pool: Option<&'a WeightPool>,
    ) -> Result<Self> {
        if archive
            .bytes(&format!("{root}/byteorder"))
            .is_ok_and(|order| order == b"big")
        {
            return Err(bad("it was saved on a big-endian machine"));
        }
        let list = |kind: &str| -> Result<_> {
            let folder = format!("{root}/data/{kind}");
            let name = format!("{folder}/{model}_{kind}_config.json");
            Ok((folder, parse(&name, &archive.bytes(&name)?)?))
        };
        Ok(Self {
            archive,
            devices,
            pool,
            lists: [list("weights")?, list("constants")?],
            blocks: BTreeMap::new(),
            storages: HashSet::new(),
        })
    }

    /// Makes the tensor with this name the graph's constant `id`.
    pub fn read(&mut self, name: &str, graph: &mut Graph, id: Id) -> Result<Stored> {
        let found = self
            .lists
            .iter()
            .find_map(|(folder, list)| Some((folder, list.config.get(name)?)));
        let (folder, payload) =
            found.ok_or_else(|| bad("the graph needs it, but it is not stored"))?;
        let meta = payload
            .tensor_meta
            .as_ref()
            .filter(|meta| !payload.use_pickle && meta.layout == STRIDED);
        let meta = meta.ok_or_else(|| {
            let message = "it is sparse or of a subclass of `Tensor`, which only Python can make";
            Error::new(ErrorKind::Unsupported, message)
        })?;
        let fixed = |size: &SymInt| {
            size.dim()
                .fixed()
                .ok_or_else(|| bad("it has a size that is not a number"))
        };
        let view = View {
            dtype: codes::dtype(meta.dtype)?,
            offset: fixed(&meta.storage_offset)?,
            shape: meta.sizes.iter().map(fixed).collect::<Result<_>>()?,
            strides: meta.strides.iter().map(fixed).collect::<Result<_>>()?,
        };
        if graph
            .meta(id)
            .is_none_or(|it| it.dtype != view.dtype || it.fixed().as_ref() != Some(&view.shape))
        {
            let (dtype, shape) = (view.dtype, &view.shape);
            return Err(bad(format!(
                "it is stored as {dtype} {shape:?}, which is not what the graph says"
            )));
        }
        let member = format!("{folder}/{}", payload.path_name);
        let mut block = match self.blocks.remove(&member) {
            Some(block) => block,
            None => Block {
                bytes: self
                    .archive
                    .block(&member, 0, 1)?
                    .to(self.devices.moved(&meta.device.r#type))?,
                ids: Vec::new(),
                views: HashMap::new(),
            },
        };
        if !block.views.contains_key(&view) {
            let mut constant = Arc::new(Value::Tensor(view.over(&block.bytes)?));
            if let Some(pool) = self.pool {
                block.bytes = pool
                    .share_constant(&mut constant, &mut self.storages)?
                    .unwrap_or(block.bytes);
            }
            block.views.insert(view.clone(), constant);
        }
        graph.constants[id] = Some(block.views[&view].clone());
        block.ids.push(id);
        self.blocks.insert(member, block);
        Ok(Stored {
            is_in_state_dict: self.lists[0].1.config.contains_key(name),
            requires_grad: meta.requires_grad,
        })
    }

    /// The storages that were read, and `others` with those that the lists name beside them.
    pub fn members(&self, root: &str, mut others: Vec<(String, Vec<u8>)>) -> Result<Members> {
        let own = |member: &str| member[root.len() + 1..].to_owned();
        let listed = self.lists.iter().flat_map(|(folder, list)| {
            list.config
                .values()
                .map(move |it| format!("{folder}/{}", it.path_name))
        });
        for member in BTreeSet::from_iter(listed.filter(|it| !self.blocks.contains_key(it))) {
            others.push((own(&member), self.archive.bytes(&member)?));
        }
        let storages = self
            .blocks
            .iter()
            .map(|(member, block)| (own(member), block.ids[0]))
            .collect();
        Ok(Members { storages, others })
    }

    /// The constants that were read, by their storages.
    pub fn into_blocks(self) -> Vec<Arc<[Id]>> {
        self.blocks
            .into_values()
            .map(|block| block.ids.into())
            .collect()
    }
}
