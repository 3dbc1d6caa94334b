//! What the kernels need of a vector beyond `fearless_simd`. All code for one instruction set is here.

use fearless_simd::prelude::*;

/// Evaluates `body` with the machine's token as `simd`, in a function that may use its instructions. All that
/// `body` calls with vectors must be `#[inline(always)]`. With `move` it copies its variables, which a loop
/// would otherwise read again after each store.
macro_rules! vectorized {
    (inline $machine:expr, $simd:ident => $body:expr) => {
        match $machine.level {
            // No such machine exists, and this keeps the bodies from being compiled.
            _ if !cfg!(optimized) => unreachable!(),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512($simd) => $body,
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2($simd) => $body,
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon($simd) => $body,
            #[allow(unreachable_patterns, reason = "Arm has one level")]
            _ => unreachable!(),
        }
    };
    (move $machine:expr, $simd:ident => $body:expr) => {
        vectorized!(inline $machine, $simd => fearless_simd::Simd::vectorize($simd, #[inline(always)] move || $body))
    };
    ($machine:expr, $simd:ident => $body:expr) => {
        vectorized!(inline $machine, $simd => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body))
    };
}

/// Runs `body` for each vector of `len` floats, with the position of its first and their count.
macro_rules! for_vectors {
    ($simd:ident, $len:expr, |$at:ident, $count:ident| $body:expr) => {{
        let (len, mut $at): (usize, usize) = ($len, 0);
        while len - $at >= $simd.lanes() {
            let $count = $simd.lanes();
            $body;
            $at += $count;
        }
        if $at < len {
            let $count = len - $at;
            $body;
        }
    }};
}

/// The most floats in a vector.
pub const MOST_LANES: usize = 16;

/// Its unsafe methods need their pointers to be valid for the floats that they touch.
pub trait Lanes: Simd {
    const PANEL_VECTORS: usize;

    /// The first `count` lanes, which are not all. The others are zero.
    #[inline(always)]
    unsafe fn load_part(self, from: *const f32, count: usize) -> Self::f32s {
        let mut vector = self.splat(0.);
        // SAFETY: the caller vouches for the floats, and the vector has room for them.
        unsafe { from.copy_to_nonoverlapping(vector.as_mut_slice().as_mut_ptr(), count) };
        vector
    }

    #[inline(always)]
    unsafe fn store_part(self, vector: Self::f32s, to: *mut f32, count: usize) {
        // SAFETY: as above.
        unsafe { to.copy_from_nonoverlapping(vector.as_slice().as_ptr(), count) }
    }

    /// Adds to each lane the two products of its bfloat16s. The processor must have that instruction.
    #[inline(always)]
    unsafe fn dot_halves(self, _: Self::f32s, _: Self::f32s, _: Self::f32s) -> Self::f32s {
        unreachable!()
    }

    /// Adds to each integer the four products of its unsigned and signed bytes, under the same condition.
    #[inline(always)]
    unsafe fn dot_offset_bytes(self, _: Self::f32s, _: Self::f32s, _: Self::f32s) -> Self::f32s {
        unreachable!()
    }

    /// The same for signed bytes, none of which is -128.
    #[inline(always)]
    unsafe fn dot_signed_bytes(self, _: Self::f32s, _: Self::f32s, _: Self::f32s) -> Self::f32s {
        unreachable!()
    }

    #[inline(always)]
    fn lanes(self) -> usize {
        Self::f32s::LEN
    }

    #[inline(always)]
    fn panel_vectors(self) -> usize {
        Self::PANEL_VECTORS
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Self::f32s {
        Self::f32s::splat(self, value)
    }

    /// Selects the first `count` lanes.
    #[inline(always)]
    fn first(self, count: usize) -> Self::mask32s {
        Self::mask32s::from_bitmask(self, (1 << count) - 1)
    }

    #[inline(always)]
    unsafe fn load(self, from: *const f32) -> Self::f32s {
        // SAFETY: the caller vouches for the floats.
        Self::f32s::load_array(self, unsafe { from.cast::<Array<Self>>().read() })
    }

    #[inline(always)]
    unsafe fn store(self, vector: Self::f32s, to: *mut f32) {
        // SAFETY: the caller vouches for the floats.
        unsafe { to.cast::<Array<Self>>().write(vector.to_array()) }
    }

    /// At most `count` floats, and then zeros.
    #[inline(always)]
    unsafe fn load_first(self, from: *const f32, count: usize) -> Self::f32s {
        // SAFETY: the caller vouches for the floats.
        unsafe {
            match count >= self.lanes() {
                true => self.load(from),
                false => self.load_part(from, count),
            }
        }
    }

    #[inline(always)]
    unsafe fn store_first(self, vector: Self::f32s, to: *mut f32, count: usize) {
        // SAFETY: the caller vouches for the floats.
        unsafe {
            match count >= self.lanes() {
                true => self.store(vector, to),
                false => self.store_part(vector, to, count),
            }
        }
    }
}

type Array<S> = <<S as Simd>::f32s as SimdBase<S>>::Array;

/// Starts to fetch a line of memory into the second cache. Any address will do.
#[inline(always)]
pub fn prefetch(address: *const f32) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address.cast());
    }
    let _ = address;
}

/// A method that is one instruction, which `fearless_simd`'s levels do not enable.
macro_rules! instruction {
    ($name:ident, $feature:literal, $class:ident: $vector:ty, $($text:literal),+) => {
        #[inline(always)]
        unsafe fn $name(self, sums: Self::f32s, a: Self::f32s, b: Self::f32s) -> Self::f32s {
            #[inline]
            #[target_feature(enable = $feature)]
            unsafe fn run(mut sums: $vector, a: $vector, b: $vector) -> $vector {
                // SAFETY: the caller knows that the processor has it, and it touches only these registers.
                unsafe {
                    std::arch::asm!($($text),+, inout($class) sums, in($class) a, in($class) b, options(pure, nomem, nostack, preserves_flags));
                }
                sums
            }
            // SAFETY: the token proves the feature, and the caller vouches for the instruction.
            unsafe { run(sums.into(), a.into(), b.into()) }.simd_into(self)
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512};

    use super::Lanes;

    impl Lanes for Avx512 {
        const PANEL_VECTORS: usize = 4;

        #[inline(always)]
        unsafe fn load_part(self, from: *const f32, count: usize) -> Self::f32s {
            // SAFETY: the token proves the instruction, which touches only the selected floats.
            unsafe { _mm512_maskz_loadu_ps((1 << count) - 1, from) }.simd_into(self)
        }

        #[inline(always)]
        unsafe fn store_part(self, vector: Self::f32s, to: *mut f32, count: usize) {
            // SAFETY: as above.
            unsafe { _mm512_mask_storeu_ps(to, (1 << count) - 1, vector.into()) }
        }

        instruction!(dot_halves, "avx512f", zmm_reg: __m512, "vdpbf16ps {}, {}, {}");
        instruction!(dot_offset_bytes, "avx512f", zmm_reg: __m512, "vpdpbusd {}, {}, {}");
    }

    impl Lanes for Avx2 {
        const PANEL_VECTORS: usize = 2;

        #[inline(always)]
        unsafe fn load_part(self, from: *const f32, count: usize) -> Self::f32s {
            // SAFETY: the token proves the instruction, which touches only the selected floats.
            unsafe { _mm256_maskload_ps(from, self.first(count).to_vector().into()) }
                .simd_into(self)
        }

        #[inline(always)]
        unsafe fn store_part(self, vector: Self::f32s, to: *mut f32, count: usize) {
            // SAFETY: as above.
            unsafe { _mm256_maskstore_ps(to, self.first(count).to_vector().into(), vector.into()) }
        }

        instruction!(dot_offset_bytes, "avx", ymm_reg: __m256, "{{vex}} vpdpbusd {}, {}, {}");

        #[inline(always)]
        unsafe fn dot_signed_bytes(
            self,
            sums: Self::f32s,
            a: Self::f32s,
            b: Self::f32s,
        ) -> Self::f32s {
            let [sums, a, b]: [__m256i; 3] = [
                sums.to_bits().into(),
                a.to_bits().into(),
                b.to_bits().into(),
            ];
            // SAFETY: the token proves the instructions.
            unsafe {
                // One factor must be unsigned. Below 128, two products cannot overflow their 16 bits.
                let pairs = _mm256_maddubs_epi16(_mm256_abs_epi8(b), _mm256_sign_epi8(a, b));
                let added = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
                _mm256_castsi256_ps(added).simd_into(self)
            }
        }
    }
}

#[cfg(target_arch = "aarch64")]
impl Lanes for fearless_simd::Neon {
    const PANEL_VECTORS: usize = 4;

    instruction!(dot_signed_bytes, "neon", vreg: std::arch::aarch64::float32x4_t, ".arch_extension dotprod", "sdot {:v}.4s, {:v}.16b, {:v}.16b");
}
