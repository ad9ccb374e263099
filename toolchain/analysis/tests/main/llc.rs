//! Holds the spec's hazards to what llc puts between instructions, as `cargo xtask oracle` has recorded it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;

use wavesmith_analysis::Step;
use wavesmith_analysis::hazards::HazardTracker;
use wavesmith_encoding::{Access, Inst, Isa, Target, Unit};
use wavesmith_tables::TARGETS;

use crate::parse;

/// Where we ask for more than llc gives: the hazard, words that the target or the instructions have, and our source.
const BEYOND_LLC: &[(&str, &[&str], &str)] = &[
    ("vector_skip_not_ready", &[], "the guides"),
    ("zero_flag_not_ready", &[], "the guides"),
    ("priority_not_ready", &[], "the guide of CDNA 5"),
    ("dot_result_not_ready", &["mfma"], "the guides: any other opcode"),
    ("sgemm_addend_not_ready", &["gfx942"], "the guide of CDNA 3 has XDL after SGEMM"),
    ("sgemm_addend_not_ready", &["gfx9-4-generic"], "the same"),
    ("dgemm_result_not_ready", &["gfx950", "f64_16x16x4"], "the guide of CDNA 4 has 19 for a write too"),
    ("buffer_store_data_overwritten", &[], "later versions of LLVM"),
    ("dense_result_not_ready_for_transcendental", &[], "later versions of LLVM"),
    ("sparse_result_not_ready_for_transcendental", &[], "later versions of LLVM"),
    ("dense_factor_overwritten_by_transcendental", &[], "later versions of LLVM"),
    ("sparse_factor_overwritten_by_transcendental", &[], "later versions of LLVM"),
    ("vector_clause_source_overwritten", &["_store_"], "LLVM looks only at clauses that already have a result"),
    ("vector_clause_source_overwritten", &["lds"], "LLVM looks only at clauses that already have a result"),
    ("arrival_still_reading", &["s_branch"], "llc has put its wait before the branch"),
];

/// The hazards that no recorded pair shows, each with the reason.
const UNRECORDED: &[(&str, &str)] = &[
    ("register_banks_lost", "the guide of CDNA 5 has it, and a later pass of LLVM"),
    ("registers_freed_too_soon", "LLVM's pass that inserts the message puts the no-op before it"),
    ("stale_after_scalar_write", "it is the business of LLVM's pass AMDGPUWaitSGPRHazards"),
    ("stale_after_vector_write", "the same"),
    ("stale_vcc", "the same"),
    ("stale_vcc_after_scalar_write", "the same"),
    ("stale_vcc_within_scalar_unit", "the same"),
    ("latest_mask_overwritten", "the record is of waves of 32 lanes, and `wave64.rs` has llc's answers for 64"),
    ("stale_after_latest_mask", "the same"),
    ("mask_overwritten", "the same"),
    ("stale_after_mask", "the same"),
    ("stale_after_mask_and_vector_write", "the same"),
    ("stale_vcc_after_mask", "the same"),
    ("results_around_exec_write", "the same"),
    ("result_forwarded_in_part", "the same"),
    ("m0_not_ready_for_gds", "llvm-mc has no GDS on these targets"),
];

fn is_cdna_5(inst: &Inst) -> bool {
    inst.isa().target.name.starts_with("gfx125")
}

/// RDNA 4's matrix instructions. llc never makes them for gfx1250, and we take them for as slow as their relatives.
fn is_foreign_wmma(inst: &Inst) -> bool {
    let is_sparse = inst.mnemonic().starts_with("v_swmmac");
    let shapes: &[&str] = if is_sparse { &["16x16x32", "iu4"] } else { &["16x16x16", "iu4"] };
    is_cdna_5(inst) && shapes.iter().any(|shape| inst.mnemonic().contains(shape))
}

/// Why llc gives more than the hardware needs between two instructions, if it is known to.
fn llc_excess(first: &Recorded, second: &Recorded, filler: &str) -> Option<&'static str> {
    let is = |instruction: &Recorded, words: &[&str]| words.iter().any(|word| instruction.text.contains(word));
    let [earlier, later] = [first, second].map(|each| &each.step.effects);
    let is_gfx1250 = is_cdna_5(&first.step.inst);
    let loads = earlier.access.is_some() && earlier.writes().next().is_some();
    let uses_result = earlier.writes().any(|result| later.uses().iter().any(|used| used.registers.overlaps(result)));
    Some(match () {
        _ if loads && uses_result => "the pair lacks a wait for the load, which is another finding",
        _ if loads && later.unit == Unit::VectorMemory && later.access != Some(Access::Load) && filler == "1" => {
            "LLVM ends a clause before every store, whatever it stores to"
        }
        _ if is_gfx1250 && is(first, &["f8f6f4", "wmma_f32_16x16x64", "wmma_f16_16x16x64"]) && !is(first, &["iu8"]) => {
            "later versions of LLVM have halved these distances"
        }
        _ if is_gfx1250
            && (is(second, &["barrier_arrive", "STATUS", "MODE, 0, 1)"]) || is(first, &["barrier_arrive"])) =>
        {
            "LLVM always waits here, and we only if something is to be waited for"
        }
        _ if earlier.unit == Unit::Dot && first.text == second.text => {
            "the guides let a dot product accumulate at once"
        }
        _ if is(first, &["s_sendmsg"]) => "LLVM has every message read EXEC, which only those of graphics do",
        _ if is(second, &["v_cvt_pk_fp8_f32"]) => "LLVM counts the half of the result that stays as read",
        _ => return None,
    })
}

struct Recorded {
    text: String,
    step: Step,
    /// `*`, `+` or nothing.
    mark: String,
    /// By the numbers of the instructions that follow.
    fillers: HashMap<String, String>,
}

fn read(target: &'static Target) -> Vec<Recorded> {
    let record = fs::read_to_string(format!("{}/tests/llc/{}.txt", env!("CARGO_MANIFEST_DIR"), target.name)).unwrap();
    let recorded = |line: &str| {
        let ((number, rest), isa) = (line.split_once(' ').unwrap(), Isa::new(target));
        let (text, fillers) = rest.rsplit_once(" |").unwrap();
        let fillers = fillers.split_whitespace().map(|filler| filler.split_once('=').unwrap());
        Recorded {
            text: text.to_owned(),
            step: Step::new(0, parse(&isa, text), 0),
            mark: number.trim_start_matches(char::is_numeric).to_owned(),
            fillers: fillers.map(|(following, filler)| (following.to_owned(), filler.to_owned())).collect(),
        }
    };
    record.lines().filter(|line| line.starts_with(char::is_numeric)).map(recorded).collect()
}

/// Puts before `step` what it needs and lets it pass. Gives those fillers in the words of the record, and their causes.
fn separate(tracker: &mut HazardTracker, step: &Step) -> (Option<String>, Vec<&'static str>) {
    let (mut fillers, mut hazards) = (Vec::new(), Vec::new());
    while let Some(shortfall) = tracker.longest_shortfall(step) {
        let filler = shortfall.filler(step);
        tracker.pass(&Step::new(0, parse(step.inst.isa(), &filler), 0));
        fillers.push(filler);
        hazards.push(shortfall.hazard.name);
    }
    tracker.pass(step);
    tracker.open(step);
    let wait_states = fillers.iter().map(|text| Some(1 + text.strip_prefix("s_nop ")?.parse::<u32>().ok()?));
    let summary = match wait_states.sum::<Option<u32>>() {
        Some(0) => None,
        Some(total) => Some(total.to_string()),
        None if fillers.iter().all(|text| text == "v_nop") => Some(format!("{}v", fillers.len())),
        None => Some("x".to_owned()),
    };
    (summary, hazards)
}

fn amount(filler: Option<&String>) -> u32 {
    filler.map_or(0, |filler| filler.trim_end_matches('v').parse().unwrap_or(1))
}

#[test]
fn the_hazards_are_those_of_llc() {
    let (mut differences, mut confirmed) = (BTreeMap::new(), BTreeSet::new());
    for target in TARGETS {
        let recorded = read(target);
        let marked = |mark| recorded.iter().enumerate().filter(move |(_, each)| each.mark == mark);
        for first in recorded.iter().filter(|first| first.mark != "+" && !is_foreign_wmma(&first.step.inst)) {
            for middle in [None].into_iter().chain(marked("+").map(Some).filter(|_| first.mark == "*")) {
                let mut start = HazardTracker::new(target, true);
                separate(&mut start, &first.step);
                let (_, before_middle) =
                    middle.map(|(_, middle)| separate(&mut start, &middle.step)).unwrap_or_default();
                for (number, second) in marked("*") {
                    let (ours, hazards) = separate(&mut start.clone(), &second.step);
                    let theirs = first
                        .fillers
                        .get(&middle.map_or(number.to_string(), |(middle, _)| format!("{middle},{number}")));
                    if ours.as_ref() == theirs {
                        confirmed.extend(hazards);
                        continue;
                    }
                    let between = middle.map_or("", |(_, middle)| &middle.text);
                    let case = format!("{}: {}; {between}; {}", target.name, first.text, second.text);
                    let is_beyond = |hazard: &&str| {
                        BEYOND_LLC
                            .iter()
                            .any(|(name, words, _)| name == hazard && words.iter().all(|word| case.contains(word)))
                    };
                    let is_explained = match theirs.filter(|_| amount(ours.as_ref()) <= amount(theirs)) {
                        Some(filler) => {
                            before_middle.iter().any(is_beyond) || llc_excess(first, second, filler).is_some()
                        }
                        None => hazards.iter().any(is_beyond),
                    };
                    if !is_explained {
                        // One example of each kind
                        let kind = (target.name, hazards.first().copied().unwrap_or(second.step.inst.mnemonic()));
                        differences
                            .entry(kind)
                            .or_insert(format!("{case}: llc has {theirs:?}, and we {ours:?} for {hazards:?}"));
                    }
                }
            }
        }
    }
    assert!(
        differences.is_empty(),
        "{}",
        Vec::from_iter(differences.into_values()).join(
            "
"
        )
    );

    // Those that need a mode are the business of another pass of llc.
    let hazards = TARGETS.iter().flat_map(|target| target.hazards).filter(|hazard| hazard.switch.is_none());
    confirmed.extend(BEYOND_LLC.iter().filter(|(_, words, _)| words.is_empty()).map(|(name, ..)| name));
    confirmed.extend(UNRECORDED.iter().map(|(name, _)| name));
    let is_known = |name: &&str| confirmed.contains(name);
    assert_eq!(BTreeSet::from_iter(hazards.map(|hazard| hazard.name).filter(|name| !is_known(name))), BTreeSet::new());
}
