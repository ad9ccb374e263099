//! Range checks and element formats of buffers.

use super::{Snippet, numbered};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    trials![
        a_raw_buffer_is_checked_word_by_word,
        an_indexed_buffer_is_checked_by_record,
        a_typed_load_converts_and_a_typed_store_saturates,
        a_formatted_load_follows_the_descriptors_selects,
    ]
}

/// Makes `s[8:11]` describe the buffer.
fn descriptor(stride: u32, records: u32, last_word: u32) -> String {
    format!("s_mov_b32 s8, s4\ns_or_b32 s9, s5, {stride} << 16\ns_mov_b32 s10, {records}\ns_mov_b32 s11, {last_word}\n")
}

const RAW_WORDS: u32 = 0x20000;

fn one_lane(target: &str, descriptor: String, body: &str, data: Vec<u32>) -> Vec<u32> {
    Snippet { items: 1, ..Snippet::new(target, &(descriptor + body)) }.run(data)
}

fn a_raw_buffer_is_checked_word_by_word() {
    let body = "buffer_load_dwordx4 v[2:5], off, s[8:11], 0 offset:4
        wait
        buffer_store_dwordx4 v[2:5], off, s[8:11], 0
        global_store_dwordx4 v1, v[2:5], s[4:5] offset:16";
    let after = one_lane("gfx942", descriptor(0, 12, RAW_WORDS), body, numbered(8));
    assert_eq!(after, [1001, 1002, 0, 1003, 1001, 1002, 0, 0]);
}

fn an_indexed_buffer_is_checked_by_record() {
    let body = descriptor(8, 2, RAW_WORDS)
        + "buffer_load_dword v2, v0, s[8:11], 0 idxen offset:4
        wait
        global_store_dword v1, v2, s[4:5] offset:32";
    assert_eq!(Snippet { items: 3, ..Snippet::new("gfx90a", &body) }.run(numbered(11))[8..], [1001, 1003, 0]);
}

fn a_typed_load_converts_and_a_typed_store_saturates() {
    let body = "tbuffer_load_format_xyzw v[2:5], off, s[8:11], 0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM]
        wait
        global_store_dwordx4 v1, v[2:5], s[4:5] offset:8
        tbuffer_store_format_xyzw v[2:5], off, s[8:11], 0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_UNORM] offset:4";
    for (target, last_word) in [("gfx90a", RAW_WORDS), ("gfx1030", 0x3101_6000)] {
        let after = one_lane(target, descriptor(0, 8, last_word), body, vec![0x7f00_807f, 0, 0, 0, 0, 0]);
        assert_eq!(after[2..], [1.0_f32, -1.0, 0.0, 1.0].map(f32::to_bits));
        assert_eq!(after[1], 0xc000_03ff);
    }
}

fn a_formatted_load_follows_the_descriptors_selects() {
    // 16_16 and FLOAT, selecting the second component, the first, 0 and 1
    let last_word = 5 << 15 | 7 << 12 | 0o1045;
    let body = "buffer_load_format_xyzw v[2:5], off, s[8:11], 0
        wait
        global_store_dwordx4 v1, v[2:5], s[4:5]";
    let after = one_lane("gfx942", descriptor(0, 4, last_word), body, vec![0xc000_3800, 0, 0, 0]);
    assert_eq!(after, [-2.0_f32, 0.5, 0.0, 1.0].map(f32::to_bits));
}
