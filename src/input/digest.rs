//! A short number that tells texts apart.

/// FNV-1a, which unlike the standard hasher is the same in every build.
pub fn digest(text: &str) -> u32 {
    const OFFSET: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    text.bytes().fold(OFFSET, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
}
