//! Hazards of RDNA that llc's record cannot show. The sequences that need nothing are from clang 22's output.

use wavesmith_analysis::Step;
use wavesmith_analysis::hazards::HazardTracker;

use crate::{isa, parse};

/// The hazards that these instructions meet, one after another.
fn hazards(target: &str, code: &str) -> Vec<&'static str> {
    let (isa, mut found) = (isa(target), Vec::new());
    let mut tracker = HazardTracker::new(isa.target, false);
    for text in code.split("; ") {
        tracker.judge(&Step::new(0, parse(&isa, text), 0), |shortfall| found.push(shortfall.hazard.name));
    }
    found
}

#[test]
fn a_transcendental_result_in_one_half_leaves_the_other_free() {
    let reading = |half| hazards("gfx1100", &format!("v_sqrt_f16_e64 v3.l, |s2|; v_cvt_f32_f16_e32 v4, v3.{half}"));
    assert_eq!(reading("l"), ["transcendental_result_not_forwarded"]);
    assert!(reading("h").is_empty());
}

#[test]
fn a_return_needs_no_wait_for_the_address_that_its_call_wrote() {
    let after = |write| hazards("gfx1201", &format!("v_writelane_b32 v1, s30, 0; {write}; s_setpc_b64 s[30:31]"));
    assert_eq!(after("s_mov_b64 s[30:31], s[0:1]"), ["stale_after_scalar_write"]);
    assert!(after("s_swappc_b64 s[30:31], s[0:1]").is_empty());
}

/// clang leaves the wait out if another path to the read comes from the comparison.
#[test]
fn a_scalar_read_of_vcc_needs_its_wait_less_certainly_than_a_vector_read() {
    let meeting = |read| {
        let found = hazards("gfx1201", &format!("v_cndmask_b32 v1, v2, v3, vcc_lo; s_or_b32 vcc_lo, s0, s1; {read}"));
        let all = isa("gfx1201").target.hazards.iter();
        Vec::from_iter(all.filter(|hazard| found.contains(&hazard.name)).map(|hazard| hazard.note.is_none()))
    };
    assert_eq!(meeting("v_cndmask_b32 v1, v2, v3, vcc_lo"), [true]);
    assert_eq!(meeting("s_and_saveexec_b32 s1, vcc_lo"), [false]);
    assert_eq!(meeting("s_wait_alu depctr_sa_sdst(0); s_and_saveexec_b32 s1, vcc_lo"), [false; 0]);
}

#[test]
fn a_call_is_no_branch_between_lds_and_global_memory() {
    let across = |jump| hazards("gfx1010", &format!("ds_read_b32 v1, v0; {jump}; global_store_byte v2, v3, s[0:1]"));
    assert_eq!(across("s_branch 0"), ["memory_after_lds_and_branch"]);
    assert!(across("s_branch 0; s_swappc_b64 s[30:31], s[4:5]").is_empty());
    assert!(across("s_setpc_b64 s[30:31]").is_empty());
}

#[test]
fn registers_are_freed_only_after_a_no_op() {
    let after = |first| hazards("gfx1100", &format!("{first}; s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)"));
    assert_eq!(after("global_store_b32 v[0:1], v2, off"), ["registers_freed_too_soon"]);
    assert!(after("global_store_b32 v[0:1], v2, off; s_nop 0").is_empty());
}
