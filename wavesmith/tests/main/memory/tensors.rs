//! Tensor DMA. The descriptors are written out bit by bit from CDNA 5's tables.

use super::{Snippet, numbered};

pub fn trials() -> Vec<libtest_mimic::Trial> {
    trials![
        a_tile_is_clipped_to_its_tensor_and_padded,
        five_dimensions_are_dense_in_lds,
        iteration_steps_both_addresses,
        a_gather_takes_the_listed_rows,
        a_store_skips_what_is_outside_the_tensor,
        a_polled_barrier_cell_flips_once_the_tile_has_landed,
        a_cluster_shares_the_fetch_of_a_tile,
        a_tile_past_the_end_of_lds_is_a_finding,
    ]
}

const UNTOUCHED: u32 = u32::MAX;
const GATHER: u32 = 1 << 31;
const WORDS: u32 = 2 << 16;
const ARRIVE: u32 = 1 << 18;
const ITERATE: u32 = 1 << 19;
const PAD: u32 = 1 << 20;
/// Where the kernels leave the first 32 words of LDS.
const DUMP: usize = 256;

/// A tile of words from the start of the buffer, at the start of LDS.
#[derive(Default)]
struct Descriptor {
    group0_flags: u32,
    group1_flags: u32,
    barrier_cell: u32,
    tensor: [u32; 2],
    tile: [u32; 3],
    strides: [u32; 2],
    groups2and3: [u32; 8],
}

impl Descriptor {
    /// Fills LDS with ones, and `s[8:27]` with the descriptor.
    fn set_up(&self) -> String {
        let Self { tensor, tile, strides, .. } = self;
        let group1 = [
            WORDS | self.group1_flags,
            self.barrier_cell >> 3 | tensor[0] << 16,
            tensor[1] << 16,
            tile[0] << 16,
            tile[1] | tile[2] << 16,
            strides[0],
            strides[1] << 16,
            0,
        ];
        let words = group1.iter().chain(&self.groups2and3).zip(12..);
        let moves = words.map(|(word, register)| format!("s_mov_b32 s{register}, {word}\n"));
        format!(
            "v_mov_b32 v2, -1
            ds_store_b32 v1, v2
            wait
            s_mov_b32 s8, {flags}
            s_mov_b32 s9, 0
            s_mov_b32 s10, s4
            s_or_b32 s11, s5, 2 << 30
            {moves}",
            flags = 1 | self.group0_flags,
            moves = moves.collect::<String>()
        )
    }

    fn loaded(&self) -> Vec<u32> {
        let body = format!("{}{LOAD}s_wait_tensorcnt 0\n{DUMP_LDS}", self.set_up());
        Snippet::new("gfx1250", &body).run(numbered(288)).split_off(DUMP)
    }
}

const LOAD: &str = "tensor_load_to_lds s[8:11], s[12:19], s[20:23], s[24:27]\n";
const DUMP_LDS: &str = "ds_load_b32 v2, v1\ns_wait_dscnt 0\nglobal_store_b32 v1, v2, s[4:5] offset:1024";

/// Three rows of four words, from a tensor of two rows of three.
fn clipped() -> Descriptor {
    Descriptor { tensor: [3, 2], tile: [4, 3, 0], strides: [10, 0], ..Descriptor::default() }
}

fn a_tile_is_clipped_to_its_tensor_and_padded() {
    // One word of padding after every 16 bytes
    let lds = Descriptor { group1_flags: PAD | 1 << 22, ..clipped() }.loaded();
    assert_eq!(lds[..15], [1000, 1001, 1002, 0, UNTOUCHED, 1010, 1011, 1012, 0, UNTOUCHED, 0, 0, 0, 0, UNTOUCHED]);
}

fn five_dimensions_are_dense_in_lds() {
    // Strides of 4, 10, 40 and 100, and a last dimension of which only one step is inside the tensor
    let groups2and3 = [2, 2, 40, 2 << 16, 100, 1 << 16, 2 << 16, 0];
    let lds =
        Descriptor { tensor: [1, 2], tile: [1, 2, 2], strides: [4, 10], groups2and3, ..Descriptor::default() }.loaded();
    assert_eq!(lds[..17], [1000, 1004, 1010, 1014, 1040, 1044, 1050, 1054, 0, 0, 0, 0, 0, 0, 0, 0, UNTOUCHED]);
}

fn iteration_steps_both_addresses() {
    // Three iterations, 3 words apart in LDS and 20 in memory
    let groups2and3 = [0, 3, 20, 2 << 16, 0, 0, 0, 0];
    let lds = Descriptor { group1_flags: ITERATE, tile: [2, 1, 0], groups2and3, ..clipped() }.loaded();
    assert_eq!(lds[..9], [1000, 1001, UNTOUCHED, 1020, 1021, UNTOUCHED, 1040, 1041, UNTOUCHED]);
}

fn a_gather_takes_the_listed_rows() {
    let groups2and3 = [5 << 16 | 2, 9, 0, 0, 0, 0, 0, 0];
    let lds = Descriptor { group0_flags: GATHER, tensor: [2, 9], tile: [2, 3, 0], groups2and3, ..clipped() }.loaded();
    assert_eq!(lds[..7], [1020, 1021, 1050, 1051, 0, 0, UNTOUCHED]);
}

fn a_store_skips_what_is_outside_the_tensor() {
    let body = clipped().set_up() + "ds_store_b32 v1, v0\nwait\ntensor_store_from_lds s[8:11], s[12:19]";
    let after = Snippet::new("gfx1250", &body).run(numbered(24));
    assert_eq!((&after[..4], &after[10..14], after[20]), (&[0, 1, 2, 1003][..], &[4, 5, 6, 1013][..], 1020));
}

fn a_polled_barrier_cell_flips_once_the_tile_has_landed() {
    let body = format!(
        "{}v_mov_b32 v4, 1024
        v_mov_b64 v[2:3], 0
        ds_store_b64 v4, v[2:3]
        wait
        {LOAD}
    .Lpoll:
        s_sleep 1
        ds_load_b32 v2, v4
        s_wait_dscnt 0
        v_cmp_eq_u32 vcc_lo, 0, v2
        s_cbranch_vccnz .Lpoll
        global_store_b32 v1, v2, s[4:5] offset:512
        {DUMP_LDS}",
        Descriptor { group1_flags: ARRIVE, barrier_cell: 1024, ..clipped() }.set_up()
    );
    let after = Snippet::new("gfx1250", &body).run(numbered(288));
    assert_eq!((after[128], &after[DUMP..][..4]), (7 << 29, &[1000, 1001, 1002, 0][..]));
}

fn a_cluster_shares_the_fetch_of_a_tile() {
    let body = Descriptor { group1_flags: 0b11, ..clipped() }.set_up() + LOAD;
    let report =
        Snippet { workgroups: 2, is_cluster: true, ..Snippet::new("gfx1250", &body) }.report(&mut numbered(24));
    assert_eq!((report.passed(), report.multicast.requests, report.multicast.fetches), (true, 2, 1), "{report}");
}

fn a_tile_past_the_end_of_lds_is_a_finding() {
    let body = Descriptor { tensor: [0, 0], tile: [0xffff; 3], ..clipped() }.set_up() + LOAD;
    let report = Snippet::new("gfx1250", &body).report(&mut numbered(24));
    assert_eq!(report.findings.iter().map(|finding| finding.kind.name()).collect::<Vec<_>>(), ["out-of-bounds"]);
}
