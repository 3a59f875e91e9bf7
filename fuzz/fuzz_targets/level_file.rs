//! Any bytes as a level file, and as a pack's.

#![no_main]

use tercet::rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = Record::read(bytes) {
        tercet_fuzz::assert_round_trips(&record);
    }
    tercet_fuzz::check_pack(bytes);
});
