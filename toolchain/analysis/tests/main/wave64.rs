//! The hazards of RDNA 3 in waves of 64. Each wait here is where `llc -run-pass=post-RA-hazard-rec` puts it.

use wavesmith_analysis::Step;
use wavesmith_analysis::hazards::HazardTracker;

use crate::{isa, parse};

const SELECT: &str = "v_cndmask_b32 v1, v2, v3, s[4:5]";
const FINDING: Option<bool> = Some(true);
const NOTE: Option<bool> = Some(false);

/// Whether the first hazard that these instructions meet is certain, if they meet one.
fn verdict(target: &str, wave_size: u8, code: &str) -> Option<bool> {
    let (isa, mut found) = (isa(target).with_wave_size(wave_size), Vec::new());
    let mut tracker = HazardTracker::new(isa.target, false);
    for text in code.split("; ") {
        tracker.judge(&Step::new(0, parse(&isa, text), 0), |shortfall| found.push(shortfall.hazard.note.is_none()));
    }
    found.first().copied()
}

/// `WAIT` marks the place of a wait for `counter`.
fn needs(counter: &str, code: &str, expected: Option<bool>) {
    for target in ["gfx1100", "gfx1151"] {
        assert_eq!(verdict(target, 64, &code.replace("WAIT; ", "")), expected, "{code}");
        let waiting = code.replace("WAIT", &format!("s_waitcnt_depctr depctr_{counter}(0)"));
        assert_eq!(verdict(target, 64, &waiting), None, "{waiting}");
    }
}

fn needs_nothing(code: &str) {
    assert_eq!(verdict("gfx1100", 64, code), None, "{code}");
}

#[test]
fn llvm_19_and_22_wait_after_the_scalar_unit_overwrites_the_latest_mask() {
    needs("sa_sdst", &format!("{SELECT}; s_mov_b64 s[4:5], 0; WAIT; s_mov_b32 s8, s5"), FINDING);
    needs("sa_sdst", &format!("{SELECT}; v_mov_b32 v4, 1; s_mov_b32 s5, 0; WAIT; v_mov_b32 v4, s5"), FINDING);
    needs("sa_sdst", "v_div_fmas_f32 v1, v2, v3, v4; s_mov_b64 vcc, 0; WAIT; v_div_fmas_f32 v1, v2, v3, v4", FINDING);
}

#[test]
fn only_llvm_22_waits_for_an_older_mask_and_for_the_vector_alu() {
    for source in ["s8", "12345"] {
        needs("sa_sdst", &format!("{SELECT}; v_mov_b32 v4, {source}; s_mov_b32 s4, 0; WAIT; v_mov_b32 v4, s4"), NOTE);
    }
    needs("va_sdst", &format!("{SELECT}; v_cmp_eq_u32 s[4:5], v1, v2; WAIT; {SELECT}"), NOTE);
    let select = "v_cndmask_b32 v1, v2, v3, vcc";
    needs("va_vcc", &format!("{select}; v_cmp_eq_u32 vcc, v1, v2; WAIT; {select}"), NOTE);
}

#[test]
fn other_registers_other_functions_and_waves_of_32_need_nothing() {
    needs_nothing(&format!("{SELECT}; s_mov_b64 s[6:7], 0; s_mov_b32 s8, s6"));
    needs_nothing("v_cndmask_b32 v1, s6, v3, s[4:5]; s_mov_b32 s6, 0; s_mov_b32 s8, s6");
    needs_nothing(&format!("{SELECT}; s_setpc_b64 s[30:31]; s_mov_b64 s[4:5], 0; s_mov_b32 s8, s4"));
    assert_eq!(verdict("gfx1100", 32, "v_cndmask_b32 v1, v2, v3, s4; s_mov_b32 s4, 0; s_mov_b32 s8, s4"), None);
}

#[test]
fn two_results_around_a_write_of_exec_are_not_read_together_at_once() {
    let code = |between: usize, after: usize, last: &str| {
        let [between, after] = [between, after].map(|count| "v_mov_b32 v9, 1; ".repeat(count));
        format!("v_mov_b32 v1, 1; s_mov_b64 exec, -1; {between}v_mov_b32 v2, 1; {after}{last}")
    };
    let sum = "v_add_nc_u32 v3, v1, v2";
    needs("va_vdst", &code(0, 0, &format!("WAIT; {sum}")), NOTE);
    needs("va_vdst", &code(2, 4, &format!("WAIT; {sum}")), NOTE);
    needs_nothing(&code(3, 0, sum));
    needs_nothing(&code(0, 5, sum));
    needs_nothing(&code(0, 0, "v_add_nc_u32 v3, v4, v2"));
    needs_nothing(&code(0, 0, sum).replace("exec", "s[8:9]"));
}
