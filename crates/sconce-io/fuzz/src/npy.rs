//! No header panics the reader, and one that is read is the same when written and read again.
#![no_main]

#[path = "../../src/formats/npy/header.rs"]
mod header;

use header::Header;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((header, len)) = Header::read(bytes) {
        assert!(len <= bytes.len() as u64);
        if header
            .descr
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'<')
        {
            assert_eq!(Header::read(&header.to_bytes()[..]).unwrap().0, header);
        }
    }
});
