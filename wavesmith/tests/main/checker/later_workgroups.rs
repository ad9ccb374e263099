//! Workgroups that repeat an earlier one are only compared with it. One that differs in any way must still be found out.

use libtest_mimic::Trial;
use wavesmith::Report;

use super::case::{Case, Variant};

pub fn trials() -> Vec<Trial> {
    trials![
        another_lds_address_is_checked,
        another_lds_address_in_host_code_is_checked,
        another_branch_is_checked,
        other_active_lanes_are_checked,
        other_data_in_one_word_is_checked,
        another_global_address_is_checked,
        a_barrier_still_orders_global_accesses,
        accesses_are_counted_in_every_workgroup,
        halves_of_waves_in_step_collide,
    ]
}

/// Eight workgroups of two waves. In the faulty variant, s12 is 1 in workgroup 5. Otherwise it is 0.
fn run(body: &str, variant: Variant) -> Report {
    let text = format!("; waves: 2\n; workgroups: 8\ns_cmp_eq_u32 s11, 5\ns_cselect_b32 s12, FAULTY, 0\n{body}");
    Case { name: String::new(), text }.run(variant, "gfx942", 0..1).remove(0)
}

fn only_workgroup_5_has(kind: &str, body: &str) {
    let (clean, faulty) = (run(body, Variant::Clean), run(body, Variant::Faulty));
    assert!(clean.findings.is_empty() && clean.notes.is_empty(), "{clean}");
    let [finding] = &faulty.findings[..] else { panic!("{faulty}") };
    assert!(finding.kind.name() == kind && faulty.to_string().contains("workgroup 5"), "{faulty}");
}

fn another_lds_address_is_checked() {
    // Words in a line, and pairs of them, which have no such shape.
    for (write, read) in [("b32 v1, v0", "b32 v4"), ("b64 v8, v[0:1]", "b64 v[4:5]")] {
        let (address, other_wave) = if write.contains("v8") { ("v8", 9) } else { ("v1", 8) };
        let body = format!(
            "v_lshlrev_b32 v8, 3, v0
            ds_write_{write}
            drain
            s_lshl_b32 s12, s12, {other_wave}
            v_xor_b32 v3, s12, {address}
            ds_read_{read}, v3"
        );
        only_workgroup_5_has("race", &body);
    }
}

/// The loop is hot long before workgroup 5, whose last trip alone differs.
fn another_lds_address_in_host_code_is_checked() {
    for [store, load] in [["v3", "v1"], ["v1", "v3"]] {
        let body = format!(
            "s_lshl_b32 s12, s12, 8
            s_movk_i32 s13, 300
        again:
            s_cmp_eq_u32 s13, 1
            s_cselect_b32 s14, s12, 0
            v_xor_b32 v3, s14, v1
            barrier
            ds_write_b32 {store}, v0
            ds_read_b32 v4, {load}
            drain
            s_sub_u32 s13, s13, 1
            s_cmp_lg_u32 s13, 0
            s_cbranch_scc1 again"
        );
        only_workgroup_5_has("race", &body);
        let report = run(&body, Variant::Clean).to_string();
        assert!(report.contains("614,400 LDS accesses"), "{report}");
    }
}

fn another_branch_is_checked() {
    let body = "ds_write_b32 v1, v0
        ds_read_b32 v3, v1
        s_cmp_eq_u32 s12, 1
        s_cbranch_scc1 use
        drain
    use:
        v_mov_b32 v4, v3";
    only_workgroup_5_has("missing-wait", body);
}

fn other_active_lanes_are_checked() {
    let body = "s_xor_b32 exec_lo, -1, s12
        v_mov_b32 v3, 7
        s_mov_b32 exec_lo, -1
        v_lshl_add_u32 v4, s11, 9, v1
        global_store_dword v4, v3, s[6:7]";
    only_workgroup_5_has("uninitialized", body);
}

fn other_data_in_one_word_is_checked() {
    let body = "v_mul_u32_u24 v3, s12, v0
        v_lshlrev_b32 v4, 2, s10
        ds_write_b32 v4, v3";
    only_workgroup_5_has("race", body);
}

fn another_global_address_is_checked() {
    let body = "v_lshl_add_u32 v4, s11, 9, v1
        global_store_dword v4, v0, s[6:7]
        s_lshl_b32 s12, s12, 8
        v_xor_b32 v5, s12, v4
        global_load_dword v3, v5, s[6:7]
        drain
        v_add_u32 v3, 1, v3
        global_store_dword v4, v3, s[8:9]";
    only_workgroup_5_has("race", body);
}

fn a_barrier_still_orders_global_accesses() {
    let body = "v_lshl_add_u32 v4, s11, 9, v1
        global_store_dword v4, v0, s[6:7]
        drain
        barrier
        v_xor_b32 v5, 256, v4
        global_load_dword v3, v5, s[6:7]
        drain
        global_store_dword v4, v3, s[8:9]";
    let report = run(body, Variant::Clean);
    assert!(report.findings.is_empty(), "{report}");
}

fn accesses_are_counted_in_every_workgroup() {
    let body = "ds_write_b32 v1, v0
        drain
        barrier
        v_lshlrev_b32 v4, 8, s12
        v_xor_b32 v4, v4, v1
        ds_read_b32 v3, v4";
    let report = run(body, Variant::Faulty).to_string();
    assert!(report.contains("2,048 LDS accesses") && report.contains("16 barrier signals"), "{report}");
}

fn halves_of_waves_in_step_collide() {
    let body = "s_lshl_b32 s13, s12, 7
        s_not_b32 s13, s13
        v_and_b32 v3, s13, v1
        ds_write_b32 v3, v0";
    only_workgroup_5_has("race", body);
}
