//! What must hold of any record or pack that a reader accepts.

use tercet::rules::pack::{Pack, PackOpening};
use tercet::rules::{Job, Record};

pub fn assert_round_trips(record: &Record) {
    assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(record));
    assert_eq!(Record::from_code(&record.to_code()).as_ref(), Ok(record));
}

pub fn check_pack(bytes: &[u8]) {
    if let Ok(Some(Ok(pack))) = PackOpening::new(bytes).map(|mut job| job.step(15_000)) {
        assert_eq!(Pack::open(pack.to_toml().as_bytes()).as_ref(), Ok(&pack));
        assert_eq!(Pack::open(pack.to_code().as_bytes()), Ok(pack));
    }
}
