//! The library's launches: what a kernel finds in its arguments, and the errors that callers can match on.

use libtest_mimic::Trial;
use wavesmith::{Argument, Error, FindingKind, Launch, LaunchFile, Options, Part, Program};

use crate::support::Sandbox;

pub fn trials() -> Vec<Trial> {
    trials![
        arguments_lie_where_the_metadata_says,
        without_metadata_arguments_lie_as_in_a_struct,
        a_launch_file_passes_each_type_of_number,
        a_pointer_shares_the_memory_of_a_buffer,
        a_mismatch_names_its_part,
        a_call_to_the_host_stops_the_run_by_name,
        the_progress_callback_can_stop_a_run,
    ]
}

/// Each work-item copies one word of the kernarg segment to the buffer that is the first argument.
const COPY_ARGUMENTS: &str = "
    s_load_dwordx2 s[2:3], s[0:1], 0
    v_lshlrev_b32 v0, 2, v0
    global_load_dword v1, v0, s[0:1]
    s_waitcnt vmcnt(0) lgkmcnt(0)
    global_store_dword v0, v1, s[2:3]";

/// A kernel with arguments of these offsets, sizes and kinds. Without any, it has no metadata.
fn source(body: &str, arguments: &[(u32, u32, &str)]) -> String {
    let mut text = format!(
        ".globl probe\n.p2align 8\nprobe: {body}\ns_endpgm
        .rodata\n.p2align 6\n.amdhsa_kernel probe
        .amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 64
        .amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8\n.amdhsa_accum_offset 4\n.end_amdhsa_kernel\n"
    );
    if !arguments.is_empty() {
        let describe = |(offset, size, kind): &_| format!("{{.offset: {offset}, .size: {size}, .value_kind: {kind}}}");
        let arguments = arguments.iter().map(describe).collect::<Vec<_>>().join(", ");
        text += &format!(
            ".amdgpu_metadata\n{{amdhsa.version: [1, 2], amdhsa.kernels: [{{.name: probe, .symbol: probe.kd, \
             .args: [{arguments}], .max_flat_workgroup_size: 64, .kernarg_segment_size: 64, .kernarg_segment_align: 8, \
             .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 8, \
             .vgpr_count: 4}}]}}\n.end_amdgpu_metadata\n"
        );
    }
    text
}

fn program(body: &str, arguments: &[(u32, u32, &str)]) -> Program {
    Program::from_bytes("probe.s", source(body, arguments).as_bytes(), Some("gfx942")).unwrap()
}

fn run_clean(launch: Launch) {
    let report = launch.run(&Options::default()).unwrap();
    assert!(report.passed(), "{report}");
}

fn arguments_lie_where_the_metadata_says() {
    let program = program(
        COPY_ARGUMENTS,
        &[
            (0, 8, "global_buffer"),
            (8, 1, "by_value"),
            (16, 4, "by_value"),
            (20, 4, "hidden_block_count_x"),
            (24, 4, "hidden_block_count_y"),
            (28, 4, "hidden_block_count_z"),
            (32, 2, "hidden_group_size_x"),
            (34, 2, "hidden_group_size_y"),
            (36, 2, "hidden_remainder_x"),
            (38, 2, "hidden_grid_dims"),
            (40, 4, "hidden_dynamic_lds_size"),
        ],
    );
    let mut seen = [u32::MAX; 11];
    let launch = program.only_kernel().unwrap().launch([3, 2], [11]).dynamic_lds(96);
    run_clean(launch.buffer("seen", &mut seen).scalar(-2i8).scalar(1f32));
    assert_eq!(seen[2..], [0xfe, 0, 0x3f80_0000, 3, 2, 1, 0x1_000b, 0x2_0000, 96]);
}

fn without_metadata_arguments_lie_as_in_a_struct() {
    let program = program(COPY_ARGUMENTS, &[]);
    let mut seen = [u32::MAX; 9];
    let nested = Argument::Struct(vec![Argument::value(2u64), Argument::value(3u16)]);
    let launch = program.only_kernel().unwrap().launch([1], [9]);
    run_clean(launch.buffer("seen", &mut seen).scalar(1u8).argument(nested).scalar(4u8));
    assert_eq!(seen[2..], [1, 0, 2, 0, 3, 0, 4]);
}

fn a_launch_file_passes_each_type_of_number() {
    let sandbox = Sandbox::new();
    sandbox.write("probe.s", source(COPY_ARGUMENTS, &[]));
    let text = "{code: probe.s, target: gfx942, grid: 1, block: 14, args: [
        {struct: [{buffer: seen, zeros: 14, dtype: uint32}, {i8: -1}, {u8: 2}, {f16: 1.5}, {i32: 0xfffffffe}]},
        {f32: 5e-1}, {i16: -3}, {u16: 0x10}, {u32: 1e3}, {f64: -.inf}, {i64: -2}, {u64: 18446744073709551615}]}";
    let mut launch = LaunchFile::parse("launch.yaml", text, &sandbox.path("")).unwrap();
    assert!(launch.run(&Options::default()).unwrap().passed());
    let words = [0x3e00_02ff, 0xffff_fffe, 0x3f00_0000, 0x0010_fffd, 1000, 0, 0, 0xfff0_0000, !1, !0, !0, !0];
    assert_eq!(launch.buffers()[0].array.bytes()[8..], words.map(u32::to_le_bytes).concat());
}

fn a_pointer_shares_the_memory_of_a_buffer() {
    let program = program(COPY_ARGUMENTS, &[(0, 8, "global_buffer"), (8, 8, "global_buffer")]);
    let mut seen = [0u64; 3];
    let pointer = Argument::Pointer { buffer: "seen".to_owned(), offset: 8 };
    run_clean(program.only_kernel().unwrap().launch([1], [4]).argument(pointer).buffer("seen", &mut seen));
    assert_eq!((seen[0], seen[1]), (0, seen[2] + 8));
}

fn a_mismatch_names_its_part() {
    let program = program("", &[(0, 8, "global_buffer"), (8, 8, "by_value")]);
    let kernel = program.only_kernel().unwrap();
    let part = |launch: Launch| match launch.run(&Options::default()) {
        Err(Error::Invalid { part, .. }) => part,
        other => panic!("{other:?}"),
    };
    let null = || kernel.launch([1], [1]).scalar(0u64);
    assert_eq!(part(null()), Part::Argument(1));
    assert_eq!(part(null().scalar(1u32)), Part::Argument(1));
    assert_eq!(part(null().buffer("data", &mut [0u8; 4])), Part::Argument(1));
    assert_eq!(part(null().scalar(1u64).scalar(1u64)), Part::Argument(2));
    assert_eq!(part(null().scalar(1u64).dynamic_lds(1 << 20)), Part::Dispatch);
    assert_eq!(part(kernel.launch([1], [65])), Part::Block);
    assert!(matches!(program.kernel("absent"), Err(Error::Invalid { part: Part::Kernel, .. })));
}

fn a_call_to_the_host_stops_the_run_by_name() {
    let run = |kind| program(COPY_ARGUMENTS, &[(0, 8, kind)]).only_kernel()?.launch([1], [1]).run(&Options::default());
    let error = run("hidden_printf_buffer").unwrap_err();
    assert!(matches!(&error, Error::NotModelled { reason, .. } if reason.contains("printf")), "{error}");
    assert_eq!(run("hidden_none").unwrap().findings[0].kind, FindingKind::OutOfBounds);
}

fn the_progress_callback_can_stop_a_run() {
    let program = program("s_add_u32 s2, s2, 1\ns_branch probe", &[]);
    let options = Options { progress: Some(&|_| false), check: false, ..Options::default() };
    let error = program.only_kernel().unwrap().launch([1], [1]).run(&options).unwrap_err();
    assert!(matches!(&error, Error::Stopped { waves, .. } if waves[0].location.starts_with("probe+")), "{error}");
}
