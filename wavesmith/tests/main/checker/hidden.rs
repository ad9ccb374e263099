//! Faults that the order of one run, or another fault, could hide.

use libtest_mimic::Trial;
use wavesmith::{Options, Report};

use super::case::{Case, Variant};
use super::launch_of;

pub fn trials() -> Vec<Trial> {
    trials![
        a_store_equal_to_an_update_races_with_its_load,
        a_loop_that_only_updates_acquires_nothing,
        a_wait_for_too_few_arrivals_is_found_by_default,
        a_guess_hides_no_earlier_store_of_its_wave,
        an_update_between_two_holdings_of_a_lock_is_found_by_default,
        a_race_hides_no_unwritten_memory_elsewhere,
        nothing_starts_as_zero,
    ]
}

fn run(text: &str, options: Options) -> Report {
    Case { name: String::new(), text: text.to_owned() }.run_with(Variant::Faulty, "gfx942", [options]).remove(0)
}

fn kinds(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.kind.name()).collect()
}

fn a_store_equal_to_an_update_races_with_its_load() {
    // Whole lines, and single words, which the shadow keeps in another form.
    for lanes in ["-1", "1"] {
        let text = format!(
            "; waves: 2
            s_mov_b64 exec, {lanes}
            v_mov_b32 v3, 7
            unless_wave 0, store
            global_load_dword v3, v2, s[6:7]
            drain
            v_add_u32 v3, 7, v3
        store:
            global_store_dword v2, v3, s[6:7]"
        );
        let report = run(&text, Options::default());
        assert_eq!(kinds(&report), ["race"], "{report}");
    }
}

fn a_loop_that_only_updates_acquires_nothing() {
    // Wave 0 runs first. Its store comes before its update, and the load of wave 1 after its own.
    let text = |use_of_result: &str| {
        format!(
            "; waves: 2
            s_mov_b64 exec, 1
            v_mov_b32 v5, 0
            unless_wave 0, retry
            global_store_dword v2, v5, s[6:7]
            drain
        retry:
            v_add_u32 v4, 1, v5
            global_atomic_cmpswap v3, v2, v[4:5], s[8:9] sc0
            drain
            v_cmp_ne_u32 vcc, v3, v5
            v_mov_b32 v5, v3
            s_cbranch_vccnz retry
            {use_of_result}
            unless_wave 1, done
            global_load_dword v6, v2, s[6:7]
            drain
            global_store_dword v2, v6, s[4:5]
        done:"
        )
    };
    let report = run(&text(""), Options::default());
    assert!(kinds(&report) == ["race"] && !report.findings[0].reversed && report.findings[0].seed == 0, "{report}");

    let report = run(&text("v_cmp_eq_u32 vcc, 1, v5\ns_cbranch_vccz done"), Options::default());
    assert!(report.passed(), "{report}");
}

fn a_wait_for_too_few_arrivals_is_found_by_default() {
    // Wave 0 is there before all others or after them, and then finds that all have arrived.
    let text = "; waves: 4
        v_mov_b32 v4, 0
        v_mov_b32 v5, 1
        s_mov_b64 exec, 1
        unless_wave 0, arrive
    poll:
        global_load_dword v3, v4, s[8:9] sc1
        drain
        v_cmp_gt_u32 vcc, 2, v3
        s_cbranch_vccnz poll
        ds_write_b32 v4, v4 offset:512
        s_endpgm
    arrive:
        ds_write_b32 v1, v0
        drain
        global_atomic_add v4, v5, s[8:9]";
    let report = run(text, Options::default());
    let [finding] = &report.findings[..] else { panic!("{report}") };
    assert!(report.to_string().contains(&format!("`--seed {}` replays it", finding.seed)), "{report}");
    assert_eq!(kinds(&run(text, Options { seed: finding.seed, ..Options::default() })), ["race"]);
    assert!(run(&text.replace("vcc, 2", "vcc, 3"), Options::default()).passed());
}

fn a_guess_hides_no_earlier_store_of_its_wave() {
    // Wave 0 stores a word and updates it twice, all before wave 1 updates it.
    let text = |barrier: &str| {
        format!(
            "; waves: 2
            v_mov_b32 v4, 0
            ds_write_b32 v1, v4
            drain
            barrier
            s_mov_b64 exec, 1
            unless_wave 0, update
            v_mov_b32 v3, 7
            ds_write_b32 v4, v3
            drain
        update:
            {barrier}
            .rept 2
            ds_read_b32 v3, v4
            drain
        1:  v_add_u32 v5, 1, v3
            ds_cmpst_rtn_b32 v6, v4, v3, v5
            drain
            v_cmp_ne_u32 vcc, v6, v3
            v_mov_b32 v3, v6
            s_cbranch_vccnz 1b
            .endr"
        )
    };
    let report = run(&text("").replace("ds_write_b32 v4, v3", "ds_write_b8 v4, v3"), Options::default());
    assert!(kinds(&report) == ["race"] && !report.findings[0].reversed && report.findings[0].seed == 0, "{report}");
    assert!(run(&text("barrier"), Options::default()).passed());
}

fn an_update_between_two_holdings_of_a_lock_is_found_by_default() {
    // The lock orders that update unless workgroup 0 takes it just after workgroup 1 has freed it for the first time.
    let text = |between: &str| {
        format!(
            "; workgroups: 2
            .macro update
            global_load_dword v3, v4, s[6:7] sc1
            drain
            v_add_u32 v3, 1, v3
            global_store_dword v4, v3, s[6:7]
            drain
            .endm
            .macro locked_update
        1:  global_atomic_swap v3, v4, v5, s[8:9] sc0
            drain
            buffer_inv sc1
            v_cmp_ne_u32 vcc, 0, v3
            s_cbranch_vccnz 1b
            update
            buffer_wbl2 sc1
            drain
            global_atomic_swap v4, v4, s[8:9]
            .endm
            s_mov_b64 exec, 1
            v_mov_b32 v4, 0
            v_mov_b32 v5, 1
            locked_update
            unless_workgroup 1, done
            {between}
            locked_update
        done:"
        )
    };
    assert_eq!(kinds(&run(&text("update"), Options::default())), ["race"]);
    assert!(run(&text(""), Options::default()).passed());
}

fn a_race_hides_no_unwritten_memory_elsewhere() {
    let text = "; waves: 2
        global_store_dword v2, v0, s[8:9]
        ds_read_b32 v3, v1
        drain
        global_store_dword v1, v3, s[6:7]";
    let report = run(text, Options::default());
    assert_eq!(kinds(&report), ["race", "uninitialized"], "{report}");
}

fn nothing_starts_as_zero() {
    let sandbox = launch_of(
        "v_mov_b32 v4, s40
        ds_load_b32 v5, v1
        scratch_load_b32 v6, off, off
        drain
        v_lshlrev_b32 v1, 4, v0
        v_mov_b32 v7, v31
        global_store_b128 v1, v[4:7], s[6:7]",
    );
    let mut launch = wavesmith::LaunchFile::load(sandbox.path("launch.yaml")).unwrap();
    launch.run(&Options { check: false, ..Options::default() }).unwrap();
    let buffers = launch.buffers();
    let (words, _) = buffers[1].array.bytes()[..64 * 16].as_chunks::<4>();
    assert!(words.iter().all(|&word| word != [0; 4]), "{words:?}");
}
