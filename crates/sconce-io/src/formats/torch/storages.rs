//! Chooses the storages of a file: only what its tensors reach, and shared where they overlap.

use std::ops::Range;

use indexmap::IndexMap;
use sconce_core::{DType, Device, Result, Shape, Storage, Tensor};

use crate::formats::view;

/// Where a tensor lies in the file.
#[derive(Clone)]
pub(super) struct Place {
    /// The position of its storage among the [`Block`]s.
    pub block: usize,
    pub offset: i64,
    pub strides: Shape,
}

/// One storage of the file. Its bytes are gathered only when they are written.
pub(super) struct Block {
    source: Storage,
    device: Device,
    content: Content,
    pub len: i64,
}

enum Content {
    /// The source's bytes from this one on.
    Whole(i64),
    /// The same, but with zeros where none of these reaches.
    Masked(i64, Vec<Reach>),
    /// These elements, without the gaps between them.
    Packed(Reach),
}

/// The bytes that a tensor reaches. Dimensions that repeat them are left out.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reach {
    start: i64,
    itemsize: i64,
    /// Sizes and strides, the longest stride first.
    dims: Vec<(i64, i64)>,
}

impl Reach {
    fn of(tensor: &Tensor) -> Result<Self> {
        let itemsize = tensor.dtype().itemsize() as i64;
        let strides = tensor.strides()?;
        let mut dims: Vec<_> = (tensor.shape().iter().zip(&strides[..]))
            .filter(|&(&size, &stride)| size > 1 && stride > 0)
            .map(|(&size, &stride)| (size, stride * itemsize))
            .collect();
        // With cached keys, the sorts in this file share their code, which is slow to compile.
        dims.sort_by_cached_key(|&(_, stride)| -stride);
        let start = tensor.storage_offset()? * itemsize;
        Ok(Self {
            start,
            itemsize,
            dims,
        })
    }

    fn span(&self) -> Range<i64> {
        let last: i64 = self
            .dims
            .iter()
            .map(|(size, stride)| (size - 1) * stride)
            .sum();
        self.start..self.start + last + self.itemsize
    }

    fn bytes(&self) -> i64 {
        (self.dims.iter()).fold(self.itemsize, |bytes, (size, _)| {
            bytes.saturating_mul(*size)
        })
    }

    fn has_gaps(&self) -> bool {
        let mut covered = self.itemsize;
        self.dims.iter().rev().any(|(size, stride)| {
            let is_gap = *stride > covered;
            covered += (size - 1) * stride;
            is_gap
        })
    }

    /// A view of it in `units`, each of whose elements stands for `unit` bytes from `origin` on.
    fn view(&self, units: &Tensor, origin: i64, unit: i64) -> Result<Tensor> {
        let dims = (self.dims.iter().copied()).chain([(self.itemsize / unit, unit)]);
        let (sizes, strides): (Vec<_>, Vec<_>) =
            dims.map(|(size, stride)| (size, stride / unit)).unzip();
        units.as_strided_with(sizes, strides, |o| {
            o.storage_offset((self.start - origin) / unit)
        })
    }
}

/// The widest integer that divides the elements of all.
fn unit<'a>(reaches: impl IntoIterator<Item = &'a Reach>) -> (i64, DType) {
    match reaches.into_iter().map(|reach| reach.itemsize).min() {
        Some(8..) => (8, DType::I64),
        Some(4) => (4, DType::I32),
        Some(2) => (2, DType::I16),
        _ => (1, DType::U8),
    }
}

impl Block {
    /// Its bytes, as a contiguous tensor.
    pub fn gather(&self) -> Result<Tensor> {
        let zeros = |len, dtype| Tensor::zeros_with([len], |o| o.dtype(dtype).device(self.device));
        let source = |dtype| view::whole(&self.source, dtype, self.device);
        match &self.content {
            Content::Whole(start) => source(DType::U8)?.narrow(0, *start, self.len),
            Content::Packed(reach) => {
                let (unit, dtype) = unit([reach]);
                reach.view(&source(dtype)?, 0, unit)?.contiguous()
            }
            Content::Masked(start, reaches) => {
                let (unit, dtype) = unit(reaches);
                let (source, block) = (source(dtype)?, zeros(self.len / unit, dtype)?);
                for reach in reaches {
                    reach
                        .view(&block, *start, unit)?
                        .copy_(&reach.view(&source, 0, unit)?)?;
                }
                Ok(block)
            }
        }
    }
}

/// A reach, and the positions of the tensors that have it.
type Member = (Reach, Vec<usize>);

struct Layout<'a> {
    tensors: &'a [Tensor],
    places: Vec<Place>,
    blocks: Vec<Block>,
}

/// A place for each of the tensors, which must be strided and have data, and the blocks for those.
pub(super) fn lay_out(tensors: &[Tensor]) -> Result<(Vec<Place>, Vec<Block>)> {
    let mut by_storage: IndexMap<Storage, Vec<usize>> = IndexMap::new();
    let mut places = Vec::new();
    for (position, tensor) in tensors.iter().enumerate() {
        by_storage
            .entry(tensor.storage()?)
            .or_default()
            .push(position);
        let (offset, strides) = (tensor.storage_offset()?, tensor.strides()?);
        places.push(Place {
            block: 0,
            offset,
            strides,
        });
    }
    let mut layout = Layout {
        tensors,
        places,
        blocks: Vec::new(),
    };
    for (storage, positions) in by_storage {
        layout.add_storage(storage.nbytes() as i64, &positions)?;
    }
    Ok((layout.places, layout.blocks))
}

impl Layout<'_> {
    fn add_storage(&mut self, len: i64, positions: &[usize]) -> Result<()> {
        let (mut members, mut empty) = (IndexMap::<Reach, Vec<usize>>::new(), Vec::new());
        for &position in positions {
            let tensor = &self.tensors[position];
            let reach = match tensor.dtype() {
                _ if tensor.numel() == 0 => {
                    empty.push(position);
                    continue;
                }
                // Their offsets and strides do not count whole bytes.
                DType::QU4x2 | DType::QU2x4 => Reach {
                    start: 0,
                    itemsize: 1,
                    dims: vec![(len, 1)],
                },
                _ => Reach::of(tensor)?,
            };
            members.entry(reach).or_default().push(position);
        }
        let first = self.blocks.len();
        for run in runs(members.into_iter().collect()) {
            self.add_run(run)?;
        }
        if empty.is_empty() {
            return Ok(());
        }
        // Empty tensors go on sharing their storage if all of it is written. Otherwise they get an empty one.
        if !matches!(&self.blocks[first..], [only] if only.len == len) {
            self.add_block(empty[0], Content::Whole(0), 0)?;
            empty
                .iter()
                .for_each(|&position| self.places[position].offset = 0);
        }
        empty
            .iter()
            .for_each(|&position| self.places[position].block = self.blocks.len() - 1);
        Ok(())
    }

    fn add_run(&mut self, run: Vec<Member>) -> Result<()> {
        if is_covered(&run) {
            return self.add_shared(&run);
        }
        // The spans meet, but the elements need not, as with two columns of a matrix.
        let overlaps = if run.len() > 1 {
            overlaps(&run)?
        } else {
            vec![false]
        };
        let mut overlapping = Vec::new();
        for (member, overlaps) in run.into_iter().zip(overlaps) {
            let (reach, span) = (&member.0, member.0.span());
            if overlaps {
                overlapping.push(member);
            } else if reach.has_gaps() && reach.bytes() < span.end - span.start {
                self.add_packed(member)?;
            } else {
                self.add_shared(&[member])?;
            }
        }
        runs(overlapping)
            .iter()
            .try_for_each(|run| self.add_shared(run))
    }

    /// One block, in which the members lie as they did.
    fn add_shared(&mut self, run: &[Member]) -> Result<()> {
        let (span, reaches) = (span(run), || run.iter().map(|(reach, _)| reach));
        let widest = reaches().map(|reach| reach.itemsize).max().unwrap_or(1);
        let start = span.start / widest * widest;
        let content = match start == span.start && is_covered(run) {
            true => Content::Whole(start),
            false => Content::Masked(start, reaches().cloned().collect()),
        };
        self.add_block(run[0].1[0], content, span.end - start)?;
        for &position in run.iter().flat_map(|(_, positions)| positions) {
            let place = &mut self.places[position];
            place.block = self.blocks.len() - 1;
            place.offset -= start / self.tensors[position].dtype().itemsize() as i64;
        }
        Ok(())
    }

    fn add_packed(&mut self, (reach, positions): Member) -> Result<()> {
        self.add_block(positions[0], Content::Packed(reach.clone()), reach.bytes())?;
        for position in positions {
            let (shape, old) = (
                self.tensors[position].shape(),
                &self.places[position].strides,
            );
            let mut order: Vec<_> = (0..shape.len())
                .filter(|&dim| shape[dim] > 1 && old[dim] > 0)
                .collect();
            order.sort_by_cached_key(|&dim| -old[dim]);
            let (mut strides, mut next) = (old.to_vec(), 1);
            for dim in order.into_iter().rev() {
                (strides[dim], next) = (next, next * shape[dim]);
            }
            let (block, strides) = (self.blocks.len() - 1, Shape::from(&strides[..]));
            self.places[position] = Place {
                block,
                offset: 0,
                strides,
            };
        }
        Ok(())
    }

    fn add_block(&mut self, position: usize, content: Content, len: i64) -> Result<()> {
        let tensor = &self.tensors[position];
        let (source, device) = (tensor.storage()?, tensor.device());
        self.blocks.push(Block {
            source,
            device,
            content,
            len,
        });
        Ok(())
    }
}

/// Groups the members whose spans overlap or touch, each in the order of their starts.
fn runs(mut members: Vec<Member>) -> Vec<Vec<Member>> {
    members.sort_by_cached_key(|(reach, _)| reach.start);
    let (mut runs, mut end) = (Vec::<Vec<Member>>::new(), 0);
    for member in members {
        let span = member.0.span();
        match runs.last_mut().filter(|_| span.start <= end) {
            Some(run) => run.push(member),
            None => runs.push(vec![member]),
        }
        end = end.max(span.end);
    }
    runs
}

fn span(run: &[Member]) -> Range<i64> {
    let ends = run.iter().map(|(reach, _)| reach.span().end);
    run[0].0.start..ends.max().unwrap_or_default()
}

/// Whether the members without gaps reach every byte of the run's span.
fn is_covered(run: &[Member]) -> bool {
    let whole = span(run);
    let gapless = run
        .iter()
        .filter(|(reach, _)| !reach.has_gaps())
        .map(|(reach, _)| reach.span());
    let extend = |end: i64, span: Range<i64>| {
        if span.start <= end {
            end.max(span.end)
        } else {
            end
        }
    };
    gapless.fold(whole.start, extend) == whole.end
}

/// For each member, whether it has a byte in common with another.
fn overlaps(run: &[Member]) -> Result<Vec<bool>> {
    let (span, reaches) = (span(run), || run.iter().map(|(reach, _)| reach));
    let (unit, _) = unit(reaches());
    let flags = || Tensor::zeros_with([(span.end - span.start) / unit], |o| o.dtype(DType::Bool));
    let (once, twice) = (flags()?, flags()?);
    for reach in reaches() {
        let mut reached = reach.view(&once, span.start, unit)?;
        reach
            .view(&twice, span.start, unit)?
            .logical_or_(&reached)?;
        reached.fill_(true)?;
    }
    reaches()
        .map(|reach| reach.view(&twice, span.start, unit)?.any()?.item())
        .collect()
}
