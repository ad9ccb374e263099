//! A second extension, in a process of its own: arithmetic, an alias, and the hazards that its name brings.

use wavesmith::{AlreadyExtended, Extension, FindingKind, Options, Program, Report, extend_isa};

static MEAN: Extension = extend_isa!("arithmetic.yaml");
static EMPTY: Extension = extend_isa!("empty.yaml");

/// Runs `body` with the lane's number in v1, and gives what it leaves in v2.
fn run(body: &str) -> ([f32; 64], Report) {
    MEAN.install().unwrap();
    let source = format!(
        "kernel:
            s_load_dwordx2 s[2:3], s[0:1], 0
            v_cvt_f32_u32 v1, v0
            v_lshlrev_b32 v0, 2, v0
            s_waitcnt lgkmcnt(0)
            {body}
            global_store_dword v0, v2, s[2:3]
            s_endpgm
        .rodata
        .p2align 6
        .amdhsa_kernel kernel
            .amdhsa_kernarg_size 8
            .amdhsa_user_sgpr_kernarg_segment_ptr 1
            .amdhsa_next_free_vgpr 8
            .amdhsa_next_free_sgpr 8
            .amdhsa_accum_offset 8
        .end_amdhsa_kernel"
    );
    let mut out = [0.0; 64];
    let program = Program::from_bytes("mean.s", source.as_bytes(), Some("gfx942")).unwrap();
    let launch = program.only_kernel().unwrap().launch([1], [64]);
    let report = launch.buffer("out", &mut out).run(&Options::default()).unwrap();
    (out, report)
}

#[test]
fn it_computes_with_the_modifiers_of_its_format() {
    let (out, report) = run("v_average_f32 v2, -v1, 4.0");
    assert!(report.passed(), "{report}");
    assert_eq!(out, std::array::from_fn(|lane| 2.0 - lane as f32 / 2.0));
}

#[test]
fn it_has_the_hazards_of_the_vector_alu() {
    let body = "v_mov_b64 v[2:3], 0\n v_mov_b64 v[4:5], 0\n v_lshlrev_b32 v6, 2, v0
                global_store_dwordx4 v6, v[2:5], s[2:3]\n v_mean_f32 v2, v1, v1";
    let (_, report) = run(body);
    let hazard = report.findings.iter().find(|finding| finding.kind == FindingKind::Hazard);
    assert!(hazard.unwrap().sites.iter().any(|site| site.assembly.starts_with("v_mean_f32")), "{report}");
}

#[test]
fn a_second_extension_is_refused() {
    MEAN.install().unwrap();
    assert_eq!(EMPTY.install(), Err(AlreadyExtended { installed: "arithmetic.yaml", refused: "empty.yaml" }));
}
