//! The processor's vector instructions, as far as oneDNN's environment variables let it use them.

use std::sync::OnceLock;

/// The instructions that oneDNN's kernels can use here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vectors {
    /// AVX2, which is the least that they are worth it for.
    pub wide: bool,
    /// AVX-512.
    pub widest: bool,
    /// AMX, whose products of large matrices in bfloat16 no vectors can match.
    pub tiles: bool,
    /// Whether products of float32 keep all their digits.
    pub full_floats: bool,
    /// Products of bfloat16.
    pub bfloat16: bool,
    /// Products of bytes that cannot saturate.
    pub bytes: bool,
    /// AVX-512 on a processor of AMD's, where MKL does not use it.
    pub unused_by_mkl: bool,
}

impl Vectors {
    /// Those of this process. oneDNN too reads its variables only once.
    pub fn detect() -> Self {
        static FOUND: OnceLock<Vectors> = OnceLock::new();
        *FOUND.get_or_init(Self::find)
    }

    #[cfg(target_arch = "x86_64")]
    fn find() -> Self {
        const LEVELS: [&str; 7] = [
            "SSE41",
            "AVX",
            "AVX2",
            "AVX2_VNNI",
            "AVX2_VNNI_2",
            "AVX512_CORE",
            "AVX512_CORE_VNNI",
        ];
        let variable = |name| {
            let mut values = ["ONEDNN", "DNNL"]
                .into_iter()
                .filter_map(|it| std::env::var(format!("{it}_{name}")).ok());
            values
                .find(|it| !it.is_empty())
                .unwrap_or_default()
                .to_uppercase()
        };
        // Any other is a later one, or no limit.
        let limit = variable("MAX_CPU_ISA");
        let allows = |level| {
            LEVELS
                .iter()
                .take_while(|&&it| it != level)
                .all(|&it| it != limit)
        };
        let has_512 = allows("AVX512_CORE") && is_x86_feature_detected!("avx512f");
        let full_floats = matches!(&*variable("DEFAULT_FPMATH_MODE"), "" | "STRICT");
        Self {
            wide: allows("AVX2") && is_x86_feature_detected!("avx2"),
            widest: has_512,
            tiles: has_512 && (limit.contains("AMX") || !limit.starts_with("AVX")) && has_amx(),
            full_floats,
            bfloat16: allows("AVX512_CORE_BF16") && is_x86_feature_detected!("avx512bf16"),
            bytes: match has_512 {
                true => allows("AVX512_CORE_VNNI") && is_x86_feature_detected!("avx512vnni"),
                false => allows("AVX2_VNNI") && is_x86_feature_detected!("avxvnni"),
            },
            // Only AMD has SSE4a.
            unused_by_mkl: has_512 && full_floats && is_x86_feature_detected!("sse4a"),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn find() -> Self {
        Self::default()
    }
}

/// Rust's detection of it is not stable.
#[cfg(target_arch = "x86_64")]
#[allow(unused_unsafe, reason = "the call is safe in later releases of Rust")]
fn has_amx() -> bool {
    // SAFETY: every x86-64 processor has the instruction, and one with AVX-512 this leaf.
    unsafe { std::arch::x86_64::__cpuid_count(7, 0) }.edx & 1 << 22 != 0
}
