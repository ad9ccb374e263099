//! What a listener hears. The expected events are read off the kernels' text.

use std::sync::Mutex;

use libtest_mimic::Trial;
use wavesmith::inspect::{AccessKind, BarrierId, Event, EventKind, Inspection, Memory, WaveId};
use wavesmith::{LaunchFile, Options, Program, Report};

use crate::support::repository;

pub fn trials() -> Vec<Trial> {
    trials![a_wave_tells_its_story_in_order, each_instruction_is_heard_once, an_atomic_names_the_lanes_of_a_wide_wave]
}

fn hear(options: Options, run: impl FnOnce(&Options) -> Report) -> (Vec<Event>, Report) {
    let events = Mutex::new(Vec::new());
    let report = run(&Options { listener: Some(&|event| events.lock().unwrap().push(event)), ..options });
    (events.into_inner().unwrap(), report)
}

fn filter(options: &Options) -> Report {
    LaunchFile::load(repository().join("examples/multicast/launch.yaml")).unwrap().run(options).unwrap()
}

fn a_wave_tells_its_story_in_order() {
    let (events, _) = hear(Options::default(), filter);
    let own = Vec::from_iter(events.iter().filter(|event| event.wave == WaveId { workgroup: 5, wave: 1 }));
    let start = own.iter().position(|event| matches!(event.kind, EventKind::Multicast { .. })).unwrap() - 1;
    let [copy, request, read, write, _, wait, _, signal, _, pass] = own[start..start + 10] else { unreachable!() };

    assert!(matches!(copy.kind, EventKind::Instruction(inst) if inst.mnemonic() == "cluster_load_async_to_lds_b32"));
    assert!(matches!(request.kind, EventKind::Multicast { members: 0b1111, .. }));
    let upper_half = Vec::from_iter((0..32).map(|lane| (lane, 128 + 4 * lane as u64)));
    let sides = [(read, Memory::Buffer("taps".to_owned()), AccessKind::Read), (write, Memory::Lds, AccessKind::Write)];
    for (event, memory, kind) in sides {
        let EventKind::Access(access) = &event.kind else { panic!("{event:?}") };
        assert_eq!((event.address, &access.memory, access.kind), (copy.address, &memory, kind));
        assert_eq!((access.is_copy, access.size, &access.lanes), (true, 4, &upper_half));
    }
    assert_eq!(wait.kind, EventKind::Wait { counter: "asynccnt", count: 0 });
    assert_eq!(signal.kind, EventKind::Signal { barrier: BarrierId::Workgroup, round: 0 });
    assert_eq!(pass.kind, EventKind::Pass { barrier: BarrierId::Workgroup, round: 0 });
    assert_eq!(own.last().unwrap().kind, EventKind::End);
}

fn each_instruction_is_heard_once() {
    let inspection = Inspection { timelines: vec![2..=2], max_activities: 100, ..Inspection::default() };
    for (check, seed) in [(true, 0), (false, 0), (true, 3)] {
        let (events, report) =
            hear(Options { check, seed, inspection: Some(&inspection), ..Options::default() }, filter);
        let instructions = events.iter().filter(|event| matches!(event.kind, EventKind::Instruction(_))).count();
        // 16 waves run 15 instructions, 64 trips of 9, and 2 more.
        assert_eq!((instructions, report.passed()), (16 * (15 + 64 * 9 + 2), true));
        assert_eq!(Vec::from_iter(report.recording.timelines.iter().map(|timeline| timeline.number)), [2]);
    }
}

fn an_atomic_names_the_lanes_of_a_wide_wave() {
    let ir = "define amdgpu_kernel void @count(ptr addrspace(1) %counts) {
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        %own = getelementptr i32, ptr addrspace(1) %counts, i32 %lane
        %old = atomicrmw add ptr addrspace(1) %own, i32 1 monotonic
        ret void
    }";
    let program = Program::from_bytes("count.ll", ir.as_bytes(), Some("gfx942")).unwrap();
    let (events, _) = hear(Options::default(), |options| {
        program.only_kernel().unwrap().launch([1], [40]).buffer("counts", &mut [0u32; 40]).run(options).unwrap()
    });
    let lanes = events.into_iter().flat_map(|event| match event.kind {
        EventKind::Access(access) if access.kind == AccessKind::Atomic => access.lanes,
        _ => Vec::new(),
    });
    assert_eq!(Vec::from_iter(lanes), Vec::from_iter((0..40).map(|lane| (lane, 4 * lane as u64))));
}
