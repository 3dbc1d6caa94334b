//! The tensors that one program holds, and which of them it shares with others.

use std::collections::HashSet;
use std::sync::Arc;

use sconce_core::{Device, Result, Storage, Tensor};

use crate::graph::{Constant, Effects, Graph, Id};
use crate::memory::{Copies, bytes_of};

/// A clone shares all the tensors.
#[derive(Clone)]
pub struct Held {
    pub constants: Vec<Constant>,
    blocks: Vec<Block>,
    /// Those of the constants, which a call must not hand out.
    pub storages: Arc<HashSet<Storage>>,
}

/// The constants that lie in one storage.
#[derive(Clone)]
struct Block {
    ids: Arc<[Id]>,
    /// Every fork that has this storage has a handle.
    holders: Arc<()>,
    /// Whether a pool may have given it to another program, or to another block.
    is_pooled: bool,
    /// Whether the graph writes to it.
    is_written: bool,
    /// Whether `parameters` has handed it out.
    is_trained: bool,
}

impl Block {
    fn is_shared(&self) -> bool {
        self.is_pooled || Arc::strong_count(&self.holders) > 1
    }
}

impl Held {
    /// Takes the graph's constants.
    pub fn new(graph: &mut Graph, effects: &Effects, is_pooled: bool) -> Result<Self> {
        let block = |ids: &Arc<[Id]>| Block {
            ids: ids.clone(),
            holders: Arc::default(),
            is_pooled,
            is_written: effects.is_written(ids[0]),
            is_trained: false,
        };
        let mut this = Self {
            constants: std::mem::take(&mut graph.constants),
            blocks: graph.blocks.iter().map(block).collect(),
            storages: Arc::default(),
        };
        this.copy_blocks(|block| block.is_written && block.is_pooled)?;
        Ok(this)
    }

    pub fn tensor(&self, id: Id) -> Option<&Tensor> {
        self.constants[id].as_ref()?.as_tensor()
    }

    /// The constants that the graph writes to.
    pub fn written(&self) -> impl Iterator<Item = (Id, &Tensor)> {
        let ids = self
            .blocks
            .iter()
            .filter(|it| it.is_written)
            .flat_map(|it| &*it.ids);
        ids.filter_map(|&id| Some((id, self.tensor(id)?)))
    }

    /// The storages that may change though this program is gone: those of its forks and its optimizers.
    /// With `is_kept`, also those that it may change itself.
    pub fn changeable(&self, is_kept: bool) -> HashSet<Storage> {
        let blocks = self
            .blocks
            .iter()
            .filter(|it| !it.is_pooled && (is_kept || it.is_trained || it.is_shared()));
        blocks
            .flat_map(|it| &*it.ids)
            .filter_map(|&id| self.tensor(id)?.storage().ok())
            .collect()
    }

    pub fn fork(&self) -> Result<Self> {
        let mut fork = self.clone();
        fork.copy_blocks(|block| block.is_written || block.is_trained)?;
        Ok(fork)
    }

    /// Moves each chosen block to a copy of its storage, which is this program's own.
    fn copy_blocks(&mut self, is_chosen: impl Fn(&Block) -> bool) -> Result<()> {
        let copied = self
            .blocks
            .iter_mut()
            .filter(|block| is_chosen(block))
            .try_for_each(|block| {
                // All are made before any is stored, so that a failure leaves the block whole.
                let mut copies = Copies::default();
                let tensors = block
                    .ids
                    .iter()
                    .filter_map(|&id| Some((id, self.constants[id].as_ref()?.as_tensor()?)));
                let made = tensors.map(|(id, tensor)| Ok((id, copies.constant(tensor)?)));
                for (id, copy) in made.collect::<Result<Vec<_>>>()? {
                    self.constants[id] = Some(copy);
                }
                (block.holders, block.is_pooled, block.is_trained) = (Arc::default(), false, false);
                Ok(())
            });
        self.list_storages();
        copied
    }

    fn list_storages(&mut self) {
        self.storages = Arc::new(
            (0..self.constants.len())
                .filter_map(|id| self.tensor(id)?.storage().ok())
                .collect(),
        );
    }

    /// Makes these constants this program's own for good, since an optimizer may write to them at any
    /// time. It returns those that were not so before.
    pub fn train(&mut self, ids: &HashSet<Id>) -> Result<HashSet<Id>> {
        let is_new =
            |block: &Block| !block.is_trained && block.ids.iter().any(|id| ids.contains(id));
        self.copy_blocks(|block| block.is_shared() && is_new(block))?;
        let mut new = HashSet::new();
        for block in self.blocks.iter_mut().filter(|block| is_new(block)) {
            block.is_trained = true;
            new.extend(block.ids.iter());
        }
        Ok(new)
    }

    /// Has `write` change these constants, and no other program's. A shared one that keeps its values stays shared.
    pub fn edit(
        &mut self,
        ids: &HashSet<Id>,
        write: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<()> {
        let shared = self
            .blocks
            .iter()
            .filter(|block| block.is_shared() && block.ids.iter().any(|id| ids.contains(id)));
        let shared = HashSet::<_>::from_iter(shared.map(|block| block.ids[0]));
        let mut draft = self.clone();
        draft.copy_blocks(|block| shared.contains(&block.ids[0]))?;
        write(&draft)?;
        for (position, new) in draft
            .blocks
            .iter()
            .enumerate()
            .filter(|it| shared.contains(&it.1.ids[0]))
        {
            let pair = new
                .ids
                .iter()
                .find_map(|&id| self.tensor(id).zip(draft.tensor(id)));
            let is_same = |(old, new): (&Tensor, &Tensor)| {
                Ok(old.device() == Device::Meta || bytes_of(old)?.equal(&bytes_of(new)?)?)
            };
            if !pair.map_or(Ok::<_, sconce_core::Error>(true), is_same)? {
                new.ids
                    .iter()
                    .for_each(|&id| self.constants[id] = draft.constants[id].clone());
                self.blocks[position] = new.clone();
            }
        }
        self.list_storages();
        Ok(())
    }
}
