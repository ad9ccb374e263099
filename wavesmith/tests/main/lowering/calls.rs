//! Calls, which are inlined, and what else unoptimised modules hold.

use std::process::Command;

use libtest_mimic::Trial;

use super::{assembly, load, on_each_target, random_words, run};
use crate::support::{Finished, Sandbox};

const CLANG: &str = "clang-22";

pub fn trials() -> Vec<Trial> {
    let is_missing = Command::new(CLANG).arg("--version").output().is_err();
    let compiled = on_each_target("what_clang_emits", what_clang_emits);
    let trials = [
        on_each_target("nested_calls", nested_calls),
        on_each_target("tables_of_addresses", tables_of_addresses),
        on_each_target("far_jumps", far_jumps),
        compiled.into_iter().map(|trial| trial.with_ignored_flag(is_missing)).collect(),
        trials![
            calls_in_turn_share_their_private_memory,
            a_constant_branch_may_hide_what_the_target_lacks,
            a_far_jump_ends_no_hazard,
        ],
    ];
    trials.into_iter().flatten().collect()
}

/// `@steps` returns from two places, one of them in a loop. `@halved` must not change its caller's variable.
pub const NESTED: &str = "
@other_name = alias i32 (i32), ptr @steps

define internal i32 @halved(ptr addrspace(5) byval(i32) align 4 %p) {
  %x = load i32, ptr addrspace(5) %p
  %half = lshr i32 %x, 1
  store i32 %half, ptr addrspace(5) %p
  ret i32 %half
}

define internal fastcc i32 @steps(i32 %x) {
entry:
  %slot = alloca i32, addrspace(5)
  %is.zero = icmp eq i32 %x, 0
  br i1 %is.zero, label %none, label %loop
none:
  ret i32 -1
loop:
  %rest = phi i32 [ %x, %entry ], [ %half, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  store i32 %rest, ptr addrspace(5) %slot
  %half = call i32 @halved(ptr addrspace(5) byval(i32) align 4 %slot)
  %kept = load i32, ptr addrspace(5) %slot
  %more = add i32 %sum, %kept
  %again = icmp ugt i32 %half, 9
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}

define void @never_called(ptr %f) {
  invoke void %f() to label %x unwind label %y
}

define amdgpu_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  %x = load i32, ptr addrspace(1) %from
  %first = call fastcc i32 @steps(i32 %x)
  %second = tail call fastcc i32 @other_name(i32 %lane)
  %both = xor i32 %first, %second
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %both, ptr addrspace(1) %to
  ret void
}";

fn nested_calls(target: &'static str) {
    let steps = |x: u32| match x {
        0 => u32::MAX,
        _ => std::iter::successors(Some(x), |rest| Some(rest / 2).filter(|&half| half > 9)).fold(0, u32::wrapping_add),
    };
    let input = random_words(70);
    let expected = Vec::from_iter(input.iter().zip(0..).map(|(&x, lane)| steps(x) ^ steps(lane)));
    assert_eq!(run(&load(NESTED, target), [1, 70], &input, 70), expected);
}

/// One variable of `@steps` and the copy that `@halved` takes, though both are inlined twice.
fn calls_in_turn_share_their_private_memory() {
    assert!(assembly(NESTED, "gfx942").contains(".amdhsa_private_segment_fixed_size 8\n"));
}

fn a_constant_branch_may_hide_what_the_target_lacks() {
    let ir = |constant: &str| {
        format!(
            "@version = internal addrspace(4) {constant} i32 9402
            define amdgpu_kernel void @test() {{
              %version = load i32, ptr addrspace(4) @version
              %is.new = icmp sgt i32 %version, 12000
              br i1 %is.new, label %new, label %done
            new:
              call void @llvm.amdgcn.s.cluster.barrier()
              br label %done
            done:
              ret void
            }}"
        )
    };
    assert!(!assembly(&ir("constant"), "gfx942").contains("s_barrier"));
    // The host may change this one.
    assert!(
        wavesmith::Program::from_bytes("test.ll", ir("externally_initialized constant").as_bytes(), Some("gfx942"))
            .is_err()
    );
}

fn tables_of_addresses(target: &'static str) {
    let ir = r#"@0 = private addrspace(4) constant [2 x { i8, i32 }] [{ i8, i32 } { i8 1, i32 2 }, { i8, i32 } { i8 3, i32 4 }]
    @five = addrspace(1) global i32 5
    @table = internal addrspace(4) constant [3 x ptr] [
      ptr addrspacecast (ptr addrspace(1) @five to ptr),
      ptr addrspacecast (ptr addrspace(4) getelementptr ([2 x { i8, i32 }], ptr addrspace(4) @0, i64 0, i64 1, i32 1) to ptr),
      ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(4) @0 to ptr), i64 4)]
    define amdgpu_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out) {
      %lane = call i32 @llvm.amdgcn.workitem.id.x()
      %entry = getelementptr ptr, ptr addrspace(4) @table, i32 %lane
      %pointer = load ptr, ptr addrspace(4) %entry
      %value = load i32, ptr %pointer
      %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
      store i32 %value, ptr addrspace(1) %to
      ret void
    }"#;
    assert_eq!(run(&load(ir, target), [1, 3], &[0], 3), [5, 4, 2]);
}

/// A loop of 132 KiB, which the second wave skips. Inlining soon makes code so long.
fn far_jumps(target: &'static str) {
    let filler = "v_mov_b32 $0, 0x12345\\0A".repeat(16_900);
    let ir = format!(
        r#"define amdgpu_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out) {{
        entry:
          %lane = call i32 @llvm.amdgcn.workitem.id.x()
          %enters = icmp ult i32 %lane, 5
          br i1 %enters, label %loop, label %done
        loop:
          %sum = phi i32 [%lane, %entry], [%more, %loop]
          %turn = phi i32 [0, %entry], [1, %loop]
          %step = call i32 asm "{filler}", "=v"()
          %more = add i32 %sum, %step
          %again = icmp eq i32 %turn, 0
          br i1 %again, label %loop, label %done
        done:
          %result = phi i32 [1, %entry], [%more, %loop]
          %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
          store i32 %result, ptr addrspace(1) %to
          ret void
        }}"#
    );
    let expected = Vec::from_iter((0..65).map(|lane| if lane < 5 { lane + 2 * 0x12345 } else { 1 }));
    assert_eq!(run(&load(&ir, target), [1, 65], &[0], 65), expected);
}

/// On RDNA 1, LDS and vector memory on the two sides of a branch need a wait, as llc puts there. A return needs none.
fn a_far_jump_ends_no_hazard() {
    let filler = "v_nop\\0A".repeat(33_800);
    let ir = format!(
        r#"define amdgpu_kernel void @test(ptr addrspace(1) %out, ptr addrspace(3) %lds, i32 %n) {{
        entry:
          store volatile i32 1, ptr addrspace(3) %lds
          %enters = icmp eq i32 %n, 0
          br i1 %enters, label %long, label %done
        long:
          call void asm sideeffect "{filler}s_waitcnt_vscnt null, 0", ""()
          br label %done
        done:
          store i32 2, ptr addrspace(1) %out
          ret void
        }}"#
    );
    let assembly = assembly(&ir, "gfx1010");
    assert!(assembly.contains("s_setpc_b64"));
    assert_eq!(assembly.matches("s_waitcnt_vscnt").count(), 2);
}

/// Constructors, a lambda, structs by value, a local array and a buffer descriptor in a variable.
fn what_clang_emits(target: &'static str) {
    let source = r#"
        struct Window {
            unsigned items[9];
            Window(const unsigned *from);
            template <class F> unsigned fold(F f) const { unsigned all = 0; for (unsigned x : items) all = f(all, x); return all; }
        };
        Window::Window(const unsigned *from) { __builtin_memcpy(items, from, sizeof items); }
        __attribute__((noinline)) Window swapped(Window w, unsigned at) { w.items[at] = ~w.items[8 - at]; return w; }
        extern "C" __attribute__((amdgpu_kernel)) void test(const unsigned *in, unsigned *out) {
            unsigned lane = __builtin_amdgcn_workitem_id_x();
            Window own(in + lane);
            auto buffer = __builtin_amdgcn_make_buffer_rsrc(out, 0, 4 * 70, FLAGS);
            unsigned folded = swapped(own, lane % 9).fold([&](unsigned all, unsigned x) { return all * lane + x; });
            __builtin_amdgcn_raw_buffer_store_b32(folded ^ own.items[lane % 9], buffer, 4 * lane, 0, 0);
        }"#;
    let input = random_words(70 + 8);
    let lane = |(own, lane): (&[u32], u32)| {
        let (mut items, at) = (own.to_vec(), lane as usize % 9);
        items[at] = !items[8 - at];
        items.into_iter().fold(0u32, |all, x| all.wrapping_mul(lane).wrapping_add(x)) ^ own[at]
    };
    let expected = Vec::from_iter(input.windows(9).zip(0..).map(lane));
    let sandbox = Sandbox::new();
    sandbox.write("test.cpp", source.replace("FLAGS", &super::raw_buffer_flags(target).to_string()));
    for level in ["-O0", "-O2"] {
        let arguments = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-g", "-S", "-emit-llvm", "-o", "-", level];
        let mut command = Command::new(CLANG);
        let clang =
            Finished::from(command.args(arguments).arg(format!("-mcpu={target}")).arg(sandbox.path("test.cpp")));
        assert_eq!(clang.status, 0, "{}", clang.stderr);
        assert_eq!(run(&load(&clang.stdout, target), [1, 70], &input, 70), expected, "{level}");
    }
}
