//! Reads parameters, buffers and constants from their raw storages.

use std::collections::HashMap;

use sconce_core::{Error, ErrorKind, Result, Tensor};
use sconce_io::__private::{Archive, View, bad};

use super::codes::{self, Devices};
use super::parse;
use super::schema::{Payloads, STRIDED, SymInt};
use crate::graph::Info;

pub struct Weights<'a> {
    archive: &'a Archive<'a>,
    devices: Devices,
    /// The state dict and the constants, each with its folder.
    lists: [(String, Payloads); 2],
    /// Tied weights and views share one.
    blocks: HashMap<String, Tensor>,
}

impl<'a> Weights<'a> {
    pub fn open(archive: &'a Archive, root: &str, model: &str, devices: Devices) -> Result<Self> {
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
            lists: [list("weights")?, list("constants")?],
            blocks: HashMap::new(),
        })
    }

    pub fn is_in_state_dict(&self, name: &str) -> bool {
        self.lists[0].1.config.contains_key(name)
    }

    /// `expected` is what the graph says of it.
    pub fn read(&mut self, name: &str, expected: &Info) -> Result<Tensor> {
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
            size.fixed()
                .ok_or_else(|| bad("it has a size that is not a number"))
        };
        let view = View {
            dtype: codes::dtype(meta.dtype)?,
            offset: fixed(&meta.storage_offset)?,
            shape: meta.sizes.iter().map(fixed).collect::<Result<_>>()?,
            strides: meta.strides.iter().map(fixed).collect::<Result<_>>()?,
        };
        if expected
            .meta
            .as_ref()
            .is_none_or(|it| (it.dtype, &it.sizes) != (view.dtype, &meta.sizes))
        {
            let (dtype, shape) = (view.dtype, &view.shape);
            return Err(bad(format!(
                "it is stored as {dtype} {shape:?}, which is not what the graph says"
            )));
        }
        let member = format!("{folder}/{}", payload.path_name);
        if !self.blocks.contains_key(&member) {
            let block = self
                .archive
                .block(&member, 0, 1)?
                .to(self.devices.moved(&meta.device.r#type))?;
            self.blocks.insert(member.clone(), block);
        }
        view.over(&self.blocks[&member])
    }
}
