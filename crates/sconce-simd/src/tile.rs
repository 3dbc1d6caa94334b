//! The innermost loops of products, which keep a tile of sums in registers.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::format::{GROUP_HEAD, GROUP_WORDS};
use crate::lanes::{Lanes, prefetch};
use crate::machine::Bytes;
use crate::{Binary, Format, Machine};

const TILE_ROWS: usize = 6;
/// All rows are multiplied by about so many words of each column before the next, which then stay in the cache.
const SLAB: usize = 512;

/// A tile fetches ahead once for so many words.
const STRETCH: usize = 16;

/// What a tile does with a row's inputs and a panel.
#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    /// Each column adds up its products with all the inputs.
    Product(Format),
    /// Each column has an input of its own in each run, whose length is 1.
    Depthwise,
    /// The largest of such inputs. The panel is not read.
    Largest,
}

// The same for generic code, with the instructions that do it.
const FLOATS: u8 = 0;
const HALVES: u8 = 1;
const WIDENED_HALVES: u8 = 2;
const OFFSET_BYTES: u8 = 3;
const SIGNED_BYTES: u8 = 4;
const DEPTHWISE: u8 = 5;
const LARGEST: u8 = 6;

/// Inputs that lie together, from `start` words after a row's pointer. They go with the next `len` words of each column.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: usize,
    pub len: usize,
}

impl Run {
    /// In pieces that each fit a slab.
    pub fn pieces(self, format: Format) -> impl Iterator<Item = Self> {
        let most = (self.len.div_ceil(self.len.div_ceil(SLAB))).next_multiple_of(GROUP_WORDS);
        (0..self.len).step_by(most).map(move |done| Self {
            start: self.start + format.input_words(done),
            len: most.min(self.len - done),
        })
    }
}

/// Some rows, times one panel.
#[derive(Clone, Copy)]
pub struct Product<'a> {
    pub operation: Operation,
    pub rows: &'a [*const f32],
    pub runs: &'a [Run],
    pub panel: *const f32,
    /// From one word of a column to its next.
    pub panel_step: usize,
    /// A panel's width at most. Whole vectors are read and written.
    pub columns: usize,
    pub sums: *mut f32,
    /// From one row's sums to the next.
    pub sums_step: usize,
    /// Whether it adds to the sums.
    pub continues: bool,
    /// The weights to fetch meanwhile, if they are not those after the panel.
    pub next: Option<*const f32>,
}

/// Is given rows whose sums are complete, and the sums of the first.
pub type Done<'a> = &'a mut dyn FnMut(Range<usize>, *const f32);

impl Product<'_> {
    /// With `done`, the sums need not stay.
    ///
    /// # Safety
    /// The runs of each row, the panel's words for them and the sums must be valid. The machine must multiply bytes
    /// if the format is those.
    pub unsafe fn run(&self, machine: &Machine, mut done: Option<Done>) {
        let tiles = self.rows.len().div_ceil(TILE_ROWS);
        let (rows, longer) = (self.rows.len() / tiles, self.rows.len() % tiles);
        let slabs = self.runs.chunks((SLAB / self.runs[0].len).max(1));
        let (last, mut panel) = (slabs.len() - 1, self.panel);
        let vectors = self.columns.div_ceil(machine.lanes());
        let kernels = kernels(machine, self.operation, vectors);
        for (slab, runs) in slabs.enumerate() {
            let depth: usize = runs.iter().map(|it| it.len).sum();
            let after = panel.wrapping_add(depth * self.panel_step);
            let ahead_step = match rows {
                ..4 => 16 * self.panel_step,
                // Each tile fetches its share of the next slab, so that no tile waits for memory.
                _ => self.panel_step.div_ceil(tiles),
            };
            let mut tile = Tile {
                rows: self.rows.as_ptr(),
                runs,
                panel,
                panel_step: self.panel_step,
                sums: self.sums,
                sums_step: self.sums_step,
                continues: self.continues || slab > 0,
                ahead: self.next.unwrap_or(after),
                ahead_step,
            };
            // Handing sums on takes as long as a shallow tile.
            let least = if depth < 128 { 4 * TILE_ROWS } else { 1 };
            let (mut ready, mut first) = (0..0, self.sums);
            for index in 0..tiles {
                let count = rows + usize::from(index < longer);
                // SAFETY: the caller vouches for all that the tile points to.
                unsafe { kernels[count - 1](machine, &tile) };
                tile.rows = tile.rows.wrapping_add(count);
                tile.sums = tile.sums.wrapping_add(count * self.sums_step);
                tile.ahead = tile.ahead.wrapping_add(depth * ahead_step);
                ready.end += count;
                if let Some(done) = done
                    .as_mut()
                    .filter(|_| slab == last && (ready.len() >= least || index + 1 == tiles))
                {
                    done(ready.clone(), first);
                    // Sums that start anew take the same place, which is in the first cache.
                    if !tile.continues {
                        tile.sums = self.sums;
                    }
                    (ready.start, first) = (ready.end, tile.sums);
                }
            }
            panel = after;
        }
    }
}

struct Tile<'a> {
    rows: *const *const f32,
    runs: &'a [Run],
    panel: *const f32,
    panel_step: usize,
    sums: *mut f32,
    sums_step: usize,
    /// Whether the sums hold those of earlier slabs.
    continues: bool,
    ahead: *const f32,
    /// How many words it fetches for each that it reads of a column. For under four rows, how far ahead.
    ahead_step: usize,
}

/// One for each number of rows.
type Kernels = &'static [unsafe fn(&Machine, &Tile); TILE_ROWS];

fn kernels(machine: &Machine, operation: Operation, vectors: usize) -> Kernels {
    fn of_kind<const KIND: u8>(vectors: usize) -> Kernels {
        [
            of_width::<KIND, 1>,
            of_width::<KIND, 2>,
            of_width::<KIND, 3>,
            of_width::<KIND, 4>,
        ][vectors - 1]()
    }
    fn of_width<const K: u8, const V: usize>() -> Kernels {
        &[
            kernel::<K, 1, V>,
            kernel::<K, 2, V>,
            kernel::<K, 3, V>,
            kernel::<K, 4, V>,
            kernel::<K, 5, V>,
            kernel::<K, 6, V>,
        ]
    }
    unsafe fn kernel<const KIND: u8, const ROWS: usize, const VECTORS: usize>(
        machine: &Machine,
        tile: &Tile,
    ) {
        // SAFETY: the caller vouches for the tile.
        vectorized!(machine, simd => unsafe { tile.compute::<_, KIND, ROWS, VECTORS>(simd) })
    }
    match operation {
        Operation::Product(Format::F32) => of_kind::<FLOATS>(vectors),
        Operation::Product(Format::BF16) if machine.has_bfloat16 => of_kind::<HALVES>(vectors),
        Operation::Product(Format::BF16) => of_kind::<WIDENED_HALVES>(vectors),
        Operation::Product(Format::Int8) => match machine.bytes.expect("it multiplies bytes") {
            Bytes::Offset => of_kind::<OFFSET_BYTES>(vectors),
            Bytes::Signed => of_kind::<SIGNED_BYTES>(vectors),
        },
        Operation::Depthwise => of_kind::<DEPTHWISE>(vectors),
        Operation::Largest => of_kind::<LARGEST>(vectors),
    }
}

/// Where a tile is in its panel, and what it fetches meanwhile.
struct Cursor {
    panel: *const f32,
    ahead: *const f32,
    /// How far it should have fetched.
    due: *const f32,
}

#[allow(
    clippy::needless_range_loop,
    reason = "these loops are unrolled into registers"
)]
impl Tile<'_> {
    #[inline(always)]
    unsafe fn compute<S: Lanes, const KIND: u8, const ROWS: usize, const VECTORS: usize>(
        &self,
        simd: S,
    ) {
        assert!(VECTORS <= S::PANEL_VECTORS);
        let (first, step) = (self.sums, self.sums_step);
        let place =
            |row: usize, vector: usize| first.wrapping_add(row * step + vector * S::f32s::LEN);
        let mut cursor = Cursor {
            panel: self.panel,
            ahead: self.ahead,
            due: self.ahead,
        };
        let empty = simd.splat(if KIND == LARGEST {
            f32::NEG_INFINITY
        } else {
            0.
        });
        let mut sums = [[empty; VECTORS]; ROWS];
        // SAFETY: the caller vouches for the rows, the panel and the sums.
        unsafe {
            let rows = self.rows.cast::<[*const f32; ROWS]>().read();
            if let OFFSET_BYTES | SIGNED_BYTES = KIND {
                // The registers hold a group's integers, so the floats stay in memory.
                let mut continues = self.continues;
                for run in self.runs {
                    for group in 0..run.len / GROUP_WORDS {
                        let head = run.start + group * (GROUP_HEAD + GROUP_WORDS);
                        for row in 0..ROWS {
                            sums[row] = [simd.splat(*rows[row].add(head + 1)); VECTORS];
                        }
                        let bytes = Run {
                            start: head + GROUP_HEAD,
                            len: GROUP_WORDS,
                        };
                        self.add::<S, KIND, ROWS, VECTORS>(
                            simd,
                            &mut sums,
                            &rows,
                            bytes,
                            &mut cursor,
                        );
                        for row in 0..ROWS {
                            let scale = *rows[row].add(head);
                            for vector in 0..VECTORS {
                                let sum: S::f32s =
                                    sums[row][vector].to_bits().cast_signed().to_float();
                                let before = if continues {
                                    simd.load(place(row, vector))
                                } else {
                                    empty
                                };
                                simd.store(sum.mul_add(scale, before), place(row, vector));
                            }
                        }
                        continues = true;
                    }
                }
                return;
            }
            if self.continues {
                for row in 0..ROWS {
                    for vector in 0..VECTORS {
                        sums[row][vector] = simd.load(place(row, vector));
                    }
                }
            }
            // So few sums would each wait for their last addition, so four sets of them take turns.
            let mut others = [[[empty; VECTORS]; ROWS]; 3];
            let takes_turns = ROWS * VECTORS <= 2 && !matches!(KIND, DEPTHWISE | LARGEST);
            for &Run { mut start, mut len } in self.runs {
                if let DEPTHWISE | LARGEST = KIND {
                    len = 1;
                }
                while takes_turns && len >= 4 {
                    for sums in &mut others {
                        self.add::<S, KIND, ROWS, VECTORS>(
                            simd,
                            sums,
                            &rows,
                            Run { start, len: 1 },
                            &mut cursor,
                        );
                        start += 1;
                    }
                    self.add::<S, KIND, ROWS, VECTORS>(
                        simd,
                        &mut sums,
                        &rows,
                        Run { start, len: 1 },
                        &mut cursor,
                    );
                    (start, len) = (start + 1, len - 4);
                }
                while ROWS >= 4 && len > STRETCH {
                    self.add::<S, KIND, ROWS, VECTORS>(
                        simd,
                        &mut sums,
                        &rows,
                        Run {
                            start,
                            len: STRETCH,
                        },
                        &mut cursor,
                    );
                    (start, len) = (start + STRETCH, len - STRETCH);
                }
                self.add::<S, KIND, ROWS, VECTORS>(
                    simd,
                    &mut sums,
                    &rows,
                    Run { start, len },
                    &mut cursor,
                );
            }
            for row in 0..ROWS {
                for vector in 0..VECTORS {
                    let mut sum = sums[row][vector];
                    for others in &others[..if takes_turns { 3 } else { 0 }] {
                        sum += others[row][vector];
                    }
                    simd.store(sum, place(row, vector));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn add<S: Lanes, const KIND: u8, const ROWS: usize, const VECTORS: usize>(
        &self,
        simd: S,
        sums: &mut [[S::f32s; VECTORS]; ROWS],
        rows: &[*const f32; ROWS],
        run: Run,
        cursor: &mut Cursor,
    ) {
        let (panel_step, ahead_step) = (self.panel_step, self.ahead_step);
        if ROWS >= 4 && !matches!(KIND, DEPTHWISE | LARGEST) {
            // Each line once, since asking for it again takes as long as a load.
            cursor.due = cursor.due.wrapping_add(run.len * ahead_step);
            while cursor.ahead < cursor.due {
                prefetch(cursor.ahead);
                cursor.ahead = cursor.ahead.wrapping_add(16);
            }
        }
        for at in run.start..run.start + run.len {
            // SAFETY: the caller vouches for the memory, and for the instructions of this kind.
            unsafe {
                let mut weights = [simd.splat(0.); VECTORS];
                for vector in 0..if KIND == LARGEST { 0 } else { VECTORS } {
                    weights[vector] = simd.load(cursor.panel.wrapping_add(vector * simd.lanes()));
                }
                // So few rows are the only tile, and as quick as memory.
                if ROWS < 4 && !matches!(KIND, DEPTHWISE | LARGEST) {
                    for line in (0..VECTORS * simd.lanes()).step_by(16) {
                        prefetch(cursor.panel.wrapping_add(ahead_step + line));
                    }
                }
                for row in 0..ROWS {
                    let input = rows[row].wrapping_add(at);
                    for vector in 0..VECTORS {
                        let inputs = match KIND {
                            DEPTHWISE | LARGEST => {
                                simd.load(input.wrapping_add(vector * simd.lanes()))
                            }
                            _ => simd.splat(*input),
                        };
                        sums[row][vector] =
                            step::<S, KIND>(simd, sums[row][vector], weights[vector], inputs);
                    }
                }
            }
            cursor.panel = cursor.panel.wrapping_add(panel_step);
        }
    }
}

/// The processor must have the instructions of this kind.
#[inline(always)]
unsafe fn step<S: Lanes, const KIND: u8>(
    simd: S,
    sums: S::f32s,
    weights: S::f32s,
    inputs: S::f32s,
) -> S::f32s {
    // SAFETY: the caller vouches for the instructions.
    unsafe {
        match KIND {
            HALVES => simd.dot_halves(sums, weights, inputs),
            OFFSET_BYTES => simd.dot_offset_bytes(sums, weights, inputs),
            SIGNED_BYTES => simd.dot_signed_bytes(sums, weights, inputs),
            WIDENED_HALVES => {
                let (weights, inputs) = (weights.to_bits(), inputs.to_bits());
                let low = S::f32s::from_bits(weights << 16)
                    .mul_add(S::f32s::from_bits(inputs << 16), sums);
                S::f32s::from_bits(weights & 0xffff_0000)
                    .mul_add(S::f32s::from_bits(inputs & 0xffff_0000), low)
            }
            LARGEST => Binary::Maximum.of(simd, sums, inputs),
            _ => weights.mul_add(inputs, sums),
        }
    }
}
