//! Exchanges between lanes, and loads that transpose.

use super::Snippet;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    trials![
        swizzles_give_the_guides_examples,
        permutes_give_the_guides_examples,
        transposing_loads_turn_rows_into_columns,
    ]
}

/// `v2` in each lane after the instructions.
fn result(target: &str, items: u32, instructions: &str) -> Vec<u32> {
    let body = format!("{instructions}\nwait\nglobal_store_dword v1, v2, s[4:5]");
    Snippet { items, ..Snippet::new(target, &body) }.run(vec![0; items as usize])
}

fn swizzles_give_the_guides_examples() {
    let cases = [
        ("0xe000", [1, 0x11, 9, 0x19, 5, 0x15, 0xd, 0x1d]),
        ("0xe010", [1, 9, 5, 0xd, 3, 0xb, 7, 0xf]),
        ("swizzle(ROTATE,0,1)", [2, 3, 4, 5, 6, 7, 8, 9]),
        ("0xc421", [0x1f, 2, 1, 4, 3, 6, 5, 8]),
        ("swizzle(QUAD_PERM,3,0,0,1)", [4, 1, 1, 2, 8, 5, 5, 6]),
        ("swizzle(REVERSE,4)", [4, 3, 2, 1, 8, 7, 6, 5]),
    ];
    for (pattern, expected) in cases {
        let lanes = result("gfx942", 64, &format!("v_add_u32 v3, 1, v0\nds_swizzle_b32 v2, v3 offset:{pattern}"));
        assert_eq!((&lanes[..8], &lanes[32..40]), (&expected[..], &expected.map(|value| value + 32)[..]), "{pattern}");
    }
}

/// The lanes hold A, B, C and D, and the addresses 0, 0, 12 and 4.
fn permutes_give_the_guides_examples() {
    let permuted = |instruction: &str, exec: u32| {
        let body = format!(
            "v_add_nc_u32 v3, 0xa, v0
            v_mov_b32 v2, 0xf
            v_bfe_u32 v4, 0x4c00, v1, 4
            s_mov_b32 exec_lo, {exec}
            {instruction} v2, v4, v3
            wait
            s_mov_b32 exec_lo, 0xf"
        );
        result("gfx1250", 4, &body)
    };
    assert_eq!(permuted("ds_bpermute_b32", 0xf), [0xa, 0xa, 0xd, 0xb]);
    assert_eq!(permuted("ds_bpermute_b32", 0xa), [0xf, 0, 0xf, 0xb]);
    assert_eq!(permuted("ds_bpermute_fi_b32", 0xa), [0xf, 0xa, 0xf, 0xb]);
    assert_eq!(permuted("ds_permute_b32", 0xf), [0xb, 0xd, 0, 0xc]);
}

/// Each lane loads its own 16 bytes of `memory`. Gives the first two registers of a lane.
fn transposed(target: &str, instruction: &str, memory: Vec<u32>, lane: usize) -> u64 {
    let body = format!(
        "v_lshlrev_b32 v1, 4, v0
        global_load_dwordx4 v[2:5], v1, s[4:5]
        wait
        ds_write_b128 v1, v[2:5]
        {instruction}
        wait
        global_store_dwordx2 v1, v[2:3], s[4:5]"
    );
    let after = Snippet::new(target, &body).run(memory);
    u64::from(after[4 * lane + 1]) << 32 | u64::from(after[4 * lane])
}

fn transposing_loads_turn_rows_into_columns() {
    let fill = |word: fn(u32, u32) -> u32| (0..256).map(|index| word(index / 4, index % 4)).collect::<Vec<_>>();
    // An element holds its lane's number, then its own.
    let halves = || fill(|lane, word| (lane << 8 | (2 * word)) * 0x1_0001 + 0x1_0000);
    let bytes = || fill(|lane, word| (lane % 16 * 16 + 4 * word) * 0x0101_0101 + 0x0302_0100);
    assert_eq!(transposed("gfx950", "ds_read_b64_tr_b16 v[2:3], v1", halves(), 22), 0x1d02_1902_1502_1102);
    assert_eq!(transposed("gfx950", "ds_read_b64_tr_b8 v[2:3], v1", bytes(), 10), 0xf2d2_b292_7252_3212);
    assert_eq!(transposed("gfx1250", "ds_load_tr16_b128 v[2:5], v1", halves(), 13), 0x0b05_0a05_0905_0805);
    assert_eq!(transposed("gfx1250", "global_load_tr8_b64 v[2:3], v1, s[4:5]", bytes(), 10), 0xf2e2_d2c2_7262_5242);
    // All elements of a lane hold its number.
    let nibbles = fill(|lane, _| lane % 16 * 0x1111_1111);
    assert_eq!(transposed("gfx950", "ds_read_b64_tr_b4 v[2:3], v1", nibbles, 3), 0xfedc_ba98_7654_3210);
}
