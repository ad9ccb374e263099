//! The proposed instruction at work, through the ordinary API.

use wavesmith::isa::{self, Isa};
use wavesmith::{FindingKind, Options, Program, Report, assembly};
use wide_multicast::PROPOSAL;

const KERNEL: &str = include_str!("../broadcast.s");

fn table() -> Vec<u32> {
    (1000..1256).collect()
}

/// Runs one cluster of two workgroups, which have a wave each.
fn run(name: &str, source: &str) -> (Vec<u32>, Report) {
    PROPOSAL.install().unwrap();
    let (mut table, mut out) = (table(), vec![0; 512]);
    let program = Program::from_bytes(name, source.as_bytes(), Some("gfx1250")).unwrap();
    let launch = program.only_kernel().unwrap().launch([2], [32]).cluster([2]);
    let report = launch.buffer("table", &mut table).buffer("out", &mut out).run(&Options::default()).unwrap();
    (out, report)
}

#[test]
fn it_is_encoded_as_its_narrower_sibling_but_for_the_opcode() {
    PROPOSAL.install().unwrap();
    let isa = Isa::new(isa::target("gfx1250").unwrap());
    let text = "cluster_load_b256 v[2:9], v0, s[4:5] offset:64 th:TH_LOAD_NT";
    let bytes = assembly::assemble_instructions(&isa, text).unwrap();
    assert_eq!(assembly::print(&isa.decode(&bytes).unwrap()), text);

    let sibling = assembly::assemble_instructions(&isa, &text.replace("b256 v[2:9]", "b128 v[2:5]")).unwrap();
    let first_word = |bytes: &[u8]| u32::from_le_bytes(*bytes.first_chunk().unwrap());
    assert_eq!(first_word(&bytes), first_word(&sibling) & !(0xff << 14) | 120 << 14);
    assert_eq!(bytes[4..], sibling[4..]);
}

#[test]
fn a_code_object_with_it_disassembles() {
    PROPOSAL.install().unwrap();
    let object = assembly::assemble("broadcast.s", KERNEL, &Default::default()).unwrap().link().unwrap();
    assert!(assembly::disassemble(&object.bytes).unwrap().contains("cluster_load_b256 v[2:9], v0, s[4:5]"));
}

#[test]
fn both_workgroups_get_the_table_from_one_fetch() {
    let (out, report) = run("broadcast.s", KERNEL);
    assert!(report.passed(), "{report}");
    assert_eq!(out, table().repeat(2));
    assert_eq!((report.multicast.requests, report.multicast.fetches), (2, 1));
}

#[test]
fn a_missing_wait_is_found() {
    let (_, report) = run("broadcast.s", &KERNEL.replace("s_wait_loadcnt 0", ""));
    let finding = &report.findings[0];
    assert_eq!(finding.kind, FindingKind::MissingWait, "{report}");
    assert!(finding.sites.iter().any(|site| site.assembly.starts_with("cluster_load_b256")), "{report}");
}

#[test]
fn a_load_past_the_table_is_found_in_its_upper_half() {
    let (_, report) = run("broadcast.s", &KERNEL.replace("v0, s[4:5]", "v0, s[4:5] offset:16"));
    assert_eq!(report.findings[0].kind, FindingKind::OutOfBounds, "{report}");
}

#[test]
fn its_intrinsic_is_lowered_with_the_wait_that_it_needs() {
    let ir = "
define amdgpu_kernel void @broadcast(ptr addrspace(1) %table, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.cluster.workgroup.id.x()
  %from = getelementptr <8 x i32>, ptr addrspace(1) %table, i32 %lane
  %words = call <8 x i32> @llvm.amdgcn.cluster.load.b256(ptr addrspace(1) %from, i32 0, i32 3)
  %to = getelementptr [32 x <8 x i32>], ptr addrspace(1) %out, i32 %group, i32 %lane
  store <8 x i32> %words, ptr addrspace(1) %to
  ret void
}";
    let (out, report) = run("broadcast.ll", ir);
    assert!(report.passed(), "{report}");
    assert_eq!(out, table().repeat(2));
    assert_eq!(report.multicast.requests, 2);
}
