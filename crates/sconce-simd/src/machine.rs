//! The instructions and the threads that the kernels use.

use fearless_simd::Level;

use crate::Format;

/// Which of an x86-64 processor's instructions may be used, if it has them.
#[derive(Clone, Copy)]
pub struct Allowed {
    /// AVX2, without which no kernel runs.
    pub avx2: bool,
    /// AVX-512.
    pub avx512: bool,
    /// Products of bfloat16.
    pub bfloat16: bool,
    /// Products of bytes.
    pub vnni: bool,
}

/// Another library's pool of threads.
#[derive(Clone, Copy)]
pub struct Threads {
    /// How many the calling thread may use, with itself.
    pub count: fn() -> usize,
    /// Calls the function once with each index below the number, and waits for all.
    pub run: fn(usize, &(dyn Fn(usize) + Sync)),
}

/// A processor that runs the kernels.
#[derive(Clone, Copy)]
pub struct Machine {
    pub(crate) level: Level,
    pub(crate) has_bfloat16: bool,
    pub(crate) bytes: Option<Bytes>,
    /// Without them, all work stays on the calling thread.
    pub(crate) threads: Option<Threads>,
}

/// How the processor multiplies bytes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bytes {
    /// One factor is unsigned, so weights are stored with 128 added.
    Offset,
    Signed,
}

impl Machine {
    /// This processor, unless it lacks the instructions or this crate is compiled without optimisation.
    pub fn detect(allowed: Allowed, threads: Threads) -> Option<Self> {
        let (level, has_bfloat16, bytes) = instructions(allowed).filter(|_| cfg!(optimized))?;
        Some(Self {
            level,
            has_bfloat16,
            bytes,
            threads: Some(threads),
        })
    }

    /// How many floats a vector holds.
    pub fn lanes(&self) -> usize {
        use crate::lanes::Lanes;
        vectorized!(inline self, simd => simd.lanes())
    }

    /// Whether it has instructions for products in this format. Without them it widens bfloat16, which only pays
    /// where reading the weights takes the time, and it cannot multiply bytes.
    pub fn multiplies(&self, format: Format) -> bool {
        match format {
            Format::F32 => true,
            Format::BF16 => self.has_bfloat16,
            Format::Int8 => self.bytes.is_some(),
        }
    }

    /// How many columns of a result are computed together. With six rows, their sums fill the registers.
    pub(crate) fn panel_width(&self) -> usize {
        use crate::lanes::Lanes;
        vectorized!(inline self, simd => simd.lanes() * simd.panel_vectors())
    }

    /// So many floats, in whole vectors.
    pub(crate) fn padded(&self, floats: usize) -> usize {
        let mask = self.lanes() - 1;
        (floats + mask) & !mask
    }

    /// For work inside a task.
    pub(crate) fn alone(&self) -> Self {
        Self {
            threads: None,
            ..*self
        }
    }
}

type Instructions = (Level, bool, Option<Bytes>);

#[cfg(target_arch = "x86_64")]
fn instructions(allowed: Allowed) -> Option<Instructions> {
    let level = Level::new();
    if let Some(simd) = level.as_avx512().filter(|_| allowed.avx512 && allowed.vnni) {
        let has_bfloat16 = allowed.bfloat16 && is_x86_feature_detected!("avx512bf16");
        return Some((Level::Avx512(simd), has_bfloat16, Some(Bytes::Offset)));
    }
    let bytes = match allowed.vnni && is_x86_feature_detected!("avxvnni") {
        true => Bytes::Offset,
        false => Bytes::Signed,
    };
    let simd = level.as_avx2().filter(|_| allowed.avx2)?;
    Some((Level::Avx2(simd), false, Some(bytes)))
}

#[cfg(target_arch = "aarch64")]
fn instructions(_: Allowed) -> Option<Instructions> {
    let bytes = std::arch::is_aarch64_feature_detected!("dotprod").then_some(Bytes::Signed);
    Some((Level::Neon(Level::new().as_neon()?), false, bytes))
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn instructions(_: Allowed) -> Option<Instructions> {
    None
}
