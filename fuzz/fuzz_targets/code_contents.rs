//! Any bytes inside a share code with a good checksum: as its packed record, and as its DEFLATE data.

#![no_main]

#[path = "../../tests/rules/code_by_the_book.rs"]
mod code_by_the_book;

use code_by_the_book::{code_holding, sealed};
use tercet::rules::invitation::Invitation;
use tercet::rules::{CodeError, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let codes = ['1', '2', '3'].map(|version| code_holding(version, bytes));
    for code in codes.into_iter().chain([sealed('3', bytes)]) {
        match Record::from_code(&code) {
            Ok(record) => tercet_fuzz::assert_round_trips(&record),
            Err(CodeError::InvalidLevel(_) | CodeError::TooLarge | CodeError::Newer) => {}
            Err(CodeError::Pack) => tercet_fuzz::check_pack(code.as_bytes()),
            Err(CodeError::Invitation) => _ = Invitation::from_code(&code),
            Err(other) => panic!("a whole code was refused: {other}"),
        }
    }
});
