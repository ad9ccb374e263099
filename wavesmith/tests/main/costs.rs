//! Bank conflicts and cache lines, as `--stats` and `--html` rank them.

use std::collections::BTreeSet;

use libtest_mimic::Trial;
use serde_json::json;
use wavesmith::inspect::{Inspection, InstructionCounts};
use wavesmith::{Options, Program};

use crate::example::Example;
use crate::support::{Sandbox, assert_has, kernel_text};

pub fn trials() -> Vec<Trial> {
    trials![
        passes_follow_the_measured_lane_groups,
        source_lines_are_ranked_by_conflicts,
        source_lines_are_ranked_by_cache_lines,
        waves_in_step_and_hot_loops_cost_what_single_waves_do,
        unknown_lane_groups_are_not_counted,
        counts_do_not_depend_on_the_schedule,
    ]
}

/// An instruction, its words, its banks, and the groups of its first 32 lanes as ranges.
type Published = (&'static str, u32, u32, &'static [&'static [[u32; 2]]]);

const OCTETS: &[&[[u32; 2]]] = &[&[[0, 3], [20, 23]], &[[4, 7], [16, 19]], &[[8, 11], [28, 31]], &[[12, 15], [24, 27]]];
/// As HipKittens measured them.
const GFX950: [Published; 4] = [
    ("ds_read_b128 v[4:7], v1", 4, 64, &[&[[0, 3], [12, 15], [20, 27]], &[[4, 11], [16, 19], [28, 31]]]),
    ("ds_read_b96 v[4:6], v1", 3, 32, OCTETS),
    ("ds_read_b64 v[4:5], v1", 2, 64, &[&[[0, 31]]]),
    ("ds_write_b64 v1, v[0:1]", 2, 32, &[&[[0, 15]], &[[16, 31]]]),
];
/// As Composable Kernel's manual gives them.
const GFX942: [Published; 2] = [
    ("ds_read_b128 v[4:7], v1", 4, 32, OCTETS),
    ("ds_write_b128 v1, v[0:3]", 4, 32, &[&[[0, 7]], &[[8, 15]], &[[16, 23]], &[[24, 31]]]),
];

fn published_passes(&(_, words, banks, groups): &Published, addresses: &[u32]) -> u64 {
    let passes = |half: &[u32], group: &[[u32; 2]]| {
        let starts = group.iter().flat_map(|&[first, last]| first..=last).map(|lane| half[lane as usize] / 4);
        let touched = BTreeSet::from_iter(starts.flat_map(|start| start..start + words));
        (0..banks).map(|bank| touched.iter().filter(|&word| word % banks == bank).count() as u64).max().unwrap()
    };
    addresses.chunks(32).flat_map(|half| groups.iter().map(move |group| passes(half, group))).sum()
}

fn passes_follow_the_measured_lane_groups() {
    let inspection = Inspection { statistics: true, ..Inspection::default() };
    let options = Options { check: false, inspection: Some(&inspection), ..Options::default() };
    let mut random = fastrand::Rng::with_seed(1);
    for (target, published) in GFX950.map(|it| ("gfx950", it)).iter().chain(&GFX942.map(|it| ("gfx942", it))) {
        let body = format!(
            "v_lshlrev_b32 v0, 2, v0\nglobal_load_dword v1, v0, s[2:3]\ns_waitcnt vmcnt(0)\n{}\ns_waitcnt lgkmcnt(0)",
            published.0
        );
        let program = Program::from_bytes("k.s", kernel_text(target, &body).as_bytes(), None).unwrap();
        let step = 4 * published.1.next_power_of_two();
        for number in 0..25 {
            // Strides, with a broadcast first, and then any addresses.
            let place = |lane: u32| if number < 17 { lane * number } else { random.u32(..8 << (number - 17)) };
            let mut addresses = Vec::from_iter((0..64).map(place).map(|place| place * step));
            let expected = published_passes(published, &addresses);
            let launch = program.only_kernel().unwrap().launch([1], [64]).buffer("addresses", &mut addresses);
            let counts = launch.run(&options).unwrap().recording.statistics.instructions;
            let InstructionCounts { lds_passes, .. } =
                counts.values().find(|it| it.mnemonic.starts_with("ds_")).unwrap();
            let ideal = 2 * published.3.len() as u64;
            assert_eq!((lds_passes.actual, lds_passes.ideal), (expected, ideal), "{target} {published:?} {number}");
        }
    }
}

/// One wave of gfx950, with a buffer of 64 KiB at `s[2:3]`.
fn launch_of(body: &str) -> Example {
    let sandbox = Sandbox::new();
    sandbox.write("filter.s", kernel_text("gfx950", body));
    let launch = "code: filter.s\ngrid: [1]\nblock: [64]\nargs: [{buffer: data, zeros: [16384], dtype: int32}]";
    sandbox.write("launch.yaml", launch);
    Example { sandbox }
}

fn source_lines_are_ranked_by_conflicts() {
    let example = launch_of(
        "v_lshlrev_b32 v1, 3, v0\nv_lshlrev_b32 v2, 4, v0\nv_lshlrev_b32 v3, 7, v0
         ds_write_b64 v1, v[0:1]\nds_write_b64 v2, v[0:1]\nds_write_b64 v3, v[0:1]\nds_write_b32 v3, v0",
    );
    let line = |text: &str, extra: u32| {
        let place = format!("filter.s:{}", example.line_of(text));
        json!({"place": place, "text": text, "ideal_passes": 4, "extra_passes": extra})
    };
    let statistics = example.run_json(&["--stats"]).1["statistics"].take();
    let expected = json!([line("ds_write_b64 v3, v[0:1]", 4 * 15), line("ds_write_b64 v2, v[0:1]", 4)]);
    assert_eq!(statistics["bank_conflicts"], expected);
    assert_eq!(statistics["unknown_lane_groups"], json!({"ds_write_b32": 1}));
    let text = example.run(&["--stats", "--html", "page.html"]).stdout;
    for shown in [text, example.read("page.html")] {
        assert_has(&shown, &["64 passes where 4 would do", "not known: ds_write_b32"]);
    }
}

fn source_lines_are_ranked_by_cache_lines() {
    let example = launch_of(
        "v_lshlrev_b32 v1, 1, v0\nv_lshlrev_b32 v2, 3, v0\nv_lshlrev_b32 v3, 8, v0
         global_load_ushort v4, v1, s[2:3]\nglobal_load_dword v5, v2, s[2:3]\ns_waitcnt vmcnt(0)
         global_store_dword v3, v5, s[2:3]",
    );
    let line = |text: &str, lines: u32| {
        let place = format!("filter.s:{}", example.line_of(text));
        json!({"place": place, "text": text, "lines": lines, "ideal_lines": 2, "bytes_used": 256})
    };
    let expected = json!([line("global_store_dword v3, v5, s[2:3]", 64), line("global_load_dword v5, v2, s[2:3]", 4)]);
    assert_eq!(example.run_json(&["--stats"]).1["statistics"]["cache_lines"], expected);
    example.run(&["--html", "page.html"]);
    assert_has(&example.read("page.html"), &["64 lines for 256 bytes, where 2 would do"]);
}

fn waves_in_step_and_hot_loops_cost_what_single_waves_do() {
    let body = "v_lshlrev_b32 v1, 1, v0\nv_lshlrev_b32 v2, 4, v0\nglobal_load_ushort v3, v1, s[2:3]\ns_movk_i32 s8, 300
        again: ds_read_b64 v[4:5], v2\ns_waitcnt 0\ns_sub_u32 s8, s8, 1\ns_cmp_lg_u32 s8, 0\ns_cbranch_scc1 again";
    let program = Program::from_bytes("k.s", kernel_text("gfx950", body).as_bytes(), None).unwrap();
    let inspection = Inspection { statistics: true, ..Inspection::default() };
    for check in [false, true] {
        let (mut data, options) = ([0u16; 128], Options { check, inspection: Some(&inspection), ..Options::default() });
        let launch = program.only_kernel().unwrap().launch([5], [128]).buffer("data", &mut data);
        let counts = launch.run(&options).unwrap().recording.statistics.instructions;
        let of = |mnemonic| counts.values().find(|it| it.mnemonic == mnemonic).unwrap();
        // Each of ten waves loads one line of 128 bytes. Each half of it reads 8 bytes of every 16, in two passes.
        let (lines, passes) = (of("global_load_ushort").cache_lines, of("ds_read_b64").lds_passes);
        assert_eq!([lines.actual, lines.ideal, passes.actual, passes.ideal], [10, 10, 10 * 300 * 4, 10 * 300 * 2]);
    }
}

fn unknown_lane_groups_are_not_counted() {
    let statistics = Example::new().run_json(&["--stats"]).1["statistics"].take();
    assert_eq!(statistics["bank_conflicts"], json!(null));
    assert_eq!(statistics["unknown_lane_groups"], json!({"ds_load_b32": 16 * 64}));
}

fn counts_do_not_depend_on_the_schedule() {
    let example = Example::new();
    let counts = |flags: &[&str]| {
        let mut report = example.run_json(&[flags, &["--stats"]].concat()).1;
        let executions = report["statistics"]["instructions"].as_object().unwrap().values();
        assert_eq!(report["wave_instructions"], executions.map(|count| count.as_u64().unwrap()).sum::<u64>());
        ["instructions", "bytes", "cache_lines"].map(|key| report["statistics"][key].take())
    };
    for flags in [&["--no-check"][..], &["--seed", "3"], &["--threads", "1"], &["--trace", "trace.json"]] {
        assert_eq!(counts(flags), counts(&[]), "{flags:?}");
    }
}
