//! What is outside the subset, or no IR at all, gets an error that names its line and its cause.

use libtest_mimic::Trial;

use crate::support::Sandbox;

pub fn trials() -> Vec<Trial> {
    trials![
        each_refusal_names_its_line_and_cause,
        running_out_of_registers_is_refused,
        damaged_ir_never_panics,
        text_may_be_saved_in_other_ways,
        unclosed_brackets_are_refused_at_once,
        a_launch_lowers_only_its_own_kernel,
        the_command_shows_the_line
    ]
}

/// The body starts on line 3.
fn kernel(body: &str) -> String {
    format!(
        "define amdgpu_kernel void @test(ptr addrspace(1) %g, ptr addrspace(3) %l, i32 %n, ptr addrspace(8) %r) {{
         %lane = call i32 @llvm.amdgcn.workitem.id.x()\n{body}\nret void\n}}\n"
    )
}

fn lower(ir: &str, target: &str) -> Result<String, Box<wavesmith::Diagnostic>> {
    let options = wavesmith_lowering::Options { target: wavesmith_tables::target(target), ..Default::default() };
    wavesmith_lowering::lower("test.ll", ir, &options)
        .map(|lowered| lowered.assembly)
        .map_err(|mut errors| Box::new(errors.0.remove(0)))
}

fn each_refusal_names_its_line_and_cause() {
    let copy = |rest: &str| {
        format!("call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %g, ptr addrspace(3) %l, {rest})")
    };
    let asynchronous = |rest: &str| copy(rest).replace("load.lds", "load.async.to.lds.b32");
    let buffer = |rest: &str| {
        format!(
            "call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %r, ptr addrspace(3) %l, i32 4, {rest})"
        )
    };
    // The target, the body, the line, and words of the message and its hint.
    let cases: &[(&str, &str, u32, &[&str])] = &[
        ("gfx942", &copy("i32 16, i32 0, i32 0"), 3, &["`size`", "cannot be 16 on gfx942", "1, 2, 4"]),
        ("gfx950", &copy("i32 8, i32 0, i32 0"), 3, &["cannot be 8", "1, 2, 4, 12, 16"]),
        ("gfx942", &copy("i32 4, i32 %n, i32 0"), 3, &["`offset`", "must be a constant"]),
        ("gfx942", &copy("i32 4, i32 4096, i32 0"), 3, &["global.load.lds", "4096", "-4096 to 4095"]),
        ("gfx1030", &copy("i32 4, i32 2048, i32 0"), 3, &["-2048 to 2047"]),
        ("gfx942", &copy("i32 4, i32 0, i32 256"), 3, &["reserved bits"]),
        ("gfx942", &copy("i32 4, i32 0"), 3, &["does not fit the signature", "size: const i32"]),
        ("gfx1250", &copy("i32 4, i32 0, i32 0"), 3, &["gfx1250 does not have", "global.load.async.to.lds.b8"]),
        ("gfx942", &asynchronous("i32 0, i32 0"), 3, &["exists on gfx1250", "use llvm.amdgcn.global.load.lds"]),
        ("gfx1250", &asynchronous("i32 8388608, i32 0"), 3, &["-8388608 to 8388607"]),
        ("gfx1250", &asynchronous("i32 0, i32 7"), 3, &["hint 7", "reserved"]),
        ("gfx942", &buffer("i32 0, i32 0, i32 4096, i32 0"), 3, &["0 to 4095"]),
        (
            "gfx942",
            &buffer("i32 0, i32 %lane, i32 0, i32 0"),
            3,
            &["`soffset`", "differ between lanes", "readfirstlane"],
        ),
        ("gfx942", "%slot = alloca i32, addrspace(5)", 3, &["private memory"]),
        ("gfx942", "call void @helper()", 3, &["call to `helper`"]),
        ("gfx942", "%s = call float @llvm.sin.f32(float 1.0)", 3, &["`llvm.sin.f32` cannot be lowered"]),
        ("gfx942", "call void @llvm.amdgcn.s.barier()", 3, &["did you mean `llvm.amdgcn.s.barrier`"]),
        ("gfx942", "%q = udiv i128 5, 3", 3, &["`udiv` on i128"]),
        ("gfx1030", "%o = atomicrmw add ptr addrspace(1) %g, i8 1 monotonic", 3, &["atomic `add` of i8", "gfx1030"]),
        ("gfx942", "fence syncscope(\"planet\") acquire", 3, &["no scope \"planet\""]),
        ("gfx942", "call void asm \"s_nope 0\", \"\"()", 3, &["inline assembly `s_nope 0`"]),
        ("gfx942", "%a = add i32 %n, %missing", 3, &["`%missing` is not defined"]),
        ("gfx942", "%a = add i64 %n, 1", 3, &["`%n` has type i32, not i64"]),
        ("gfx942", "%a = add i32 %b, 1\n%b = add i32 %n, 1", 3, &["not defined on every path"]),
        ("gfx942", "%a = add i32 %n 1", 3, &["`add`", "malformed"]),
        (
            "gfx942",
            "br i1 true, label %a, label %b\na:\nbr label %b\nb:\nbr i1 true, label %a, label %c\nc:",
            7,
            &["several entries"],
        ),
    ];
    for (target, body, line, words) in cases {
        let error = lower(&kernel(body), target).expect_err(body);
        let text = format!("{}; {}", error.message, error.hint.unwrap_or_default());
        assert!(
            error.line == *line && words.iter().all(|word| text.contains(word)),
            "{body}\nline {}: {text}",
            error.line
        );
    }
}

fn running_out_of_registers_is_refused() {
    let loads = (0..3).map(|n| format!("%v{n} = load volatile <128 x i32>, ptr addrspace(1) %g\n"));
    let stores = (0..3).map(|n| format!("store volatile <128 x i32> %v{n}, ptr addrspace(1) %g\n"));
    let error = lower(&kernel(&loads.chain(stores).collect::<String>()), "gfx1030").unwrap_err();
    assert_eq!((error.line, error.message.as_str()), (5, "the 256 vector registers have run out here"));
}

/// Each word of a module in turn is dropped, or replaced by another.
fn damaged_ir_never_panics() {
    let words: Vec<&str> =
        super::kernels::STRUCTURES.split_inclusive([' ', '\n']).filter(|word| *word != " ").collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for index in 0..words.len() {
        let mut damaged = words.clone();
        damaged[index] = if rng.u8(..4) == 0 { "" } else { words[rng.usize(..words.len())] };
        refused += usize::from(lower(&damaged.concat(), "gfx942").is_err());
    }
    assert!(refused > words.len() / 2);
    let nested =
        kernel(&format!("%a = load {}i8{}, ptr addrspace(1) %g", "[1 x ".repeat(100_000), "]".repeat(100_000)));
    assert!(lower(&nested, "gfx942").unwrap_err().message.contains("nest"));
}

fn text_may_be_saved_in_other_ways() {
    let ir = kernel("store i32 %lane, ptr addrspace(1) %g ; größer");
    let expected = lower(&ir, "gfx942").unwrap();
    for saved in
        [ir.replace('\n', "\r\n"), ir.replace('\n', "\r"), ir.replace(' ', "\t"), format!("\u{feff}{}", ir.trim())]
    {
        assert_eq!(lower(&saved, "gfx942").unwrap(), expected);
    }
    assert!(lower(&ir.replace("= call", "=\u{a0}call"), "gfx942").unwrap_err().hint.unwrap().contains("U+00A0"));
}

fn unclosed_brackets_are_refused_at_once() {
    let ir = kernel(&format!("%a = call range{} i32 @llvm.amdgcn.workitem.id.x()", "(".repeat(30)));
    assert!(lower(&ir, "gfx942").is_err());
}

fn a_launch_lowers_only_its_own_kernel() {
    let sandbox = Sandbox::new();
    let refused = kernel("%slot = alloca i32, addrspace(5)");
    sandbox.write("two.ll", format!("{refused}define amdgpu_kernel void @empty() {{\nret void\n}}"));
    let run = |name| {
        let launch = format!("{{code: two.ll, target: gfx942, kernel: {name}, grid: 1, block: 1}}");
        sandbox.wavesmith_with_stdin(&["run", "-"], launch)
    };
    assert_eq!(run("empty").status, 0);
    assert!(run("test").stderr.contains("alloca") && run("emtpy").stderr.contains("did you mean `empty`?"));
}

fn the_command_shows_the_line() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.ll", kernel("%slot = alloca i32, addrspace(5)"));
    let finished = sandbox.wavesmith(&["lower", "--mcpu", "gfx942", "bad.ll", "-o", "bad.s"]);
    assert_eq!(finished.status, 2);
    assert!(
        finished.stderr.contains("bad.ll:3:9") && finished.stderr.contains("%slot = alloca"),
        "{}",
        finished.stderr
    );
    assert!(!sandbox.path("bad.s").exists());
    assert!(sandbox.wavesmith(&["lower", "bad.ll"]).status == 2);
}
