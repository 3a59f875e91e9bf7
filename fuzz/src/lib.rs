//! What must hold of any record that a reader accepts.

use tercet::rules::Record;

pub fn assert_round_trips(record: &Record) {
    assert_eq!(Record::read(record.to_toml().as_bytes()).as_ref(), Ok(record));
    assert_eq!(Record::from_code(&record.to_code()).as_ref(), Ok(record));
}
