//! A second writer of a code's outer layers, from docs/sharing-format.md. The fuzzer uses it too.

/// A code with a good checksum, whatever `packed` holds.
pub fn code_holding(version: char, packed: &[u8]) -> String {
    sealed(version, &miniz_oxide::deflate::compress_to_vec(packed, 1))
}

pub fn sealed(version: char, data: &[u8]) -> String {
    let checksum = crc32fast::hash(&[&[version as u8], data].concat());
    let spell_group = |group: &[u8]| {
        let number = group.iter().fold(0, |number, &byte| 256 * number + u64::from(byte));
        base62(number, [2, 3, 5, 6, 7, 9, 10, 11][group.len() - 1])
    };
    let body: String =
        [data, &checksum.to_le_bytes()].concat().chunks(8).map(spell_group).collect();
    format!("TCT{version}{}{body}", base62(body.len() as u64, 4))
}

fn base62(mut number: u64, width: usize) -> String {
    let digits: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut spelt = String::new();
    for _ in 0..width {
        spelt.insert(0, digits[(number % 62) as usize]);
        number /= 62;
    }
    spelt
}
