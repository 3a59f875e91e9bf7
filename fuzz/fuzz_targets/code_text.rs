//! Any bytes as pasted text, which may hold a share code.

#![no_main]

use tercet::rules::{CodeError, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    assert_eq!(Record::looks_like_code(&text), Record::from_code(&text) != Err(CodeError::NoCode));
    if let Ok(record) = Record::open(bytes) {
        tercet_fuzz::assert_round_trips(&record);
    }
});
