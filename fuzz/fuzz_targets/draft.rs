//! Any bytes as a draft, a drawing or another game's layout.

#![no_main]

use tercet::rules::Job;
use tercet::rules::make::{Draft, Maker, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(draft) = Draft::read(bytes) else { return };
    // Small drafts finish within this, and large ones get as far as their first deals.
    if let Some(made) = Maker::new(draft.with_search_limit(1_000)).step(15_000) {
        let is_unproved = matches!(made.verdict, Verdict::Unwinnable | Verdict::Unknown);
        assert_eq!(made.record.lacks_proof(), is_unproved);
        tercet_fuzz::assert_round_trips(&made.record);
    }
});
