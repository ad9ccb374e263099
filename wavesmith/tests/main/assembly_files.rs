//! The language of whole assembly files, and the `as` command.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use wavesmith_assembler::{Diagnostics, Options, assemble};
use wavesmith_code_object::{CodeObject, Object};

use crate::support::Sandbox;

pub fn trials() -> Vec<Trial> {
    let mut trials = trials![
        files_as_people_save_them_give_the_same_object,
        an_error_shows_its_line_and_writes_nothing,
        a_listing_goes_on_after_a_bad_line,
        options_are_taken_as_llvm_spells_them,
        included_files_are_found_beside_the_includer_and_in_given_folders,
        a_file_that_includes_itself_is_stopped,
        the_wave_size_comes_from_the_descriptor,
        a_misaligned_kernel_gets_a_warning,
        damaged_text_never_panics,
    ];
    for entry in fs::read_dir(folder().join("accepted")).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("assembly_files::accepted::{}", path.file_stem().unwrap().display());
        trials.push(Trial::test(name, move || {
            gives_the_bytes_that_llvm_gives(&path);
            Ok(())
        }));
    }
    for (number, case) in include_str!("../assembly/refused.s").split("\n\n").enumerate().skip(1) {
        trials.push(Trial::test(format!("assembly_files::refused::{number}"), || {
            is_refused_at_the_comment(case);
            Ok(())
        }));
    }
    trials
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/assembly")
}

fn link(text: &str) -> Result<Vec<u8>, Diagnostics> {
    let options = Options {
        target: (!text.contains("\n.amdgcn_target")).then(|| "gfx942".parse().unwrap()),
        ..Options::default()
    };
    Ok(assemble("case.s", text, &options)?.link()?.bytes)
}

/// The `; bytes SECTION HEX` lines of a case are the sections that `llvm-mc -filetype=obj` 22.1.8 makes of it.
fn gives_the_bytes_that_llvm_gives(path: &Path) {
    let text = fs::read_to_string(path).unwrap();
    let mut expected = BTreeMap::<&str, String>::new();
    for (section, hex) in text.lines().filter_map(|line| line.strip_prefix("; bytes ")?.split_once(' ')) {
        expected.entry(section).or_default().extend(hex.split(' '));
    }
    let object = Object::read(&assemble("case.s", &text, &Options::default()).unwrap().relocatable().unwrap()).unwrap();
    let filled = object.sections.iter().filter(|section| !section.bytes.is_empty());
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    assert_eq!(filled.map(|section| (&*section.name, hex(&section.bytes))).collect::<BTreeMap<_, _>>(), expected);
}

fn is_refused_at_the_comment(case: &str) {
    let (line, expected) =
        (1..).zip(case.lines()).find_map(|(number, line)| Some((number, line.split_once(" ; ")?.1))).unwrap();
    let diagnostics = link(case).expect_err(case);
    assert_eq!(diagnostics.0.iter().map(|diagnostic| diagnostic.line).collect::<Vec<_>>(), [line], "{diagnostics}");
    assert!(diagnostics.to_string().contains(expected), "{diagnostics}");
}

const PROGRAM: &str = include_str!("../assembly/program.s");

fn files_as_people_save_them_give_the_same_object() {
    let utf16: Vec<u8> = format!("\u{feff}{PROGRAM}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        PROGRAM.replace('\n', "\r\n").into_bytes(),
        PROGRAM.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}", PROGRAM.trim_end()).into_bytes(),
        PROGRAM.replace("\n    s_", " \t\n\tS_").replace(".rodata", ".RODATA ; größer").into_bytes(),
        [b"; Latin-1: gr\xf6\xdfer\n", PROGRAM.as_bytes()].concat(),
        utf16,
    ];
    let sandbox = Sandbox::new();
    for variant in variants {
        sandbox.write("größe.s", variant);
        let finished = sandbox.wavesmith(&["as", "größe.s", "-o", "out.hsaco"]);
        assert_eq!(finished.status, 0, "{finished:?}");
        assert!(fs::read(sandbox.path("out.hsaco")).unwrap() == link(PROGRAM).unwrap());
    }
}

fn an_error_shows_its_line_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.s", "done:\n  s_branch dnoe\n");
    let finished = sandbox.wavesmith(&["as", "--mcpu", "gfx942", "bad.s", "-o", "bad.hsaco"]);
    assert_eq!(finished.status, 2);
    let expected = "\
error: `dnoe` is not defined
 --> bad.s:2:12
  |
2 |   s_branch dnoe
  |            ^^^^
  |
  = help: did you mean `done`?
";
    assert_eq!(finished.stderr, expected);
    assert!(!sandbox.path("bad.hsaco").exists());
}

/// The listing is llvm-mc's, less its comment about the fixup.
fn a_listing_goes_on_after_a_bad_line() {
    let text = "top: v_mov_b32 v0, 1\nnonsense\ns_branch top\n";
    let finished = Sandbox::new().wavesmith_with_stdin(&["as", "--mcpu", "gfx942", "--show-encoding", "-"], text);
    let expected = "\
top:
\tv_mov_b32_e32 v0, 1                     ; encoding: [0x81,0x02,0x00,0x7e]
\ts_branch top                            ; encoding: [A,A,0x82,0xbf]
";
    assert_eq!((finished.status, &*finished.stdout), (2, expected));
    assert!(finished.stderr.contains("<stdin>:2:1"), "{finished:?}");
}

fn options_are_taken_as_llvm_spells_them() {
    let arguments =
        ["as", "-mcpu=gfx1030", "-mattr=-wavefrontsize32,+wavefrontsize64", "-show-encoding", "--defsym", "N=0x3"];
    let finished = Sandbox::new().wavesmith_with_stdin(&arguments, "v_cmp_eq_u32 vcc, N, v1");
    assert!(finished.stdout.contains("[0x83,0x02,0x84,0x7d]"), "{finished:?}");
}

fn included_files_are_found_beside_the_includer_and_in_given_folders() {
    let sandbox = Sandbox::new();
    ["kernels", "library"].iter().for_each(|folder| fs::create_dir(sandbox.path(folder)).unwrap());
    sandbox.write("kernels/main.s", ".include \"near.inc\"\n.include \"far.inc\"\nstop\n.incbin \"near.inc\", 0, 4\n");
    sandbox.write("kernels/near.inc", "code = 5\r\n");
    sandbox.write("library/far.inc", "\u{feff}.macro stop\ns_endpgm code\n.endm");
    let finished =
        sandbox.wavesmith(&["as", "--mcpu", "gfx942", "-I", "library", "-c", "kernels/main.s", "-o", "main.o"]);
    assert_eq!(finished.status, 0, "{finished:?}");
    let object = Object::read(&fs::read(sandbox.path("main.o")).unwrap()).unwrap();
    assert_eq!((object.linked, &*object.sections[0].bytes), (false, &b"\x05\x00\x81\xbfcode"[..]));
}

fn a_file_that_includes_itself_is_stopped() {
    let sandbox = Sandbox::new();
    sandbox.write("self.s", ".include \"self.s\"\n.include \"self.s\"\n");
    let finished = sandbox.wavesmith(&["as", "--mcpu", "gfx942", "self.s", "-o", "out"]);
    assert_eq!((finished.status, finished.stderr.matches("limit of 100").count()), (2, 1), "{finished:?}");
}

pub fn kernel(name: &str, body: &str, settings: &str) -> String {
    let counts = ".amdhsa_next_free_vgpr 9\n.amdhsa_next_free_sgpr 9";
    format!(
        ".text\n.p2align 8\n{name}:\n{body}\n.rodata\n.amdhsa_kernel {name}\n{counts}\n{settings}\n.end_amdhsa_kernel\n"
    )
}

fn the_wave_size_comes_from_the_descriptor() {
    let wide = kernel("wide", "v_cmp_eq_u32 s[0:1], v0, v1", ".amdhsa_wavefront_size32 0");
    let narrow = kernel("narrow", "v_cmp_eq_u32 s0, v0, v1", "");
    let bytes = link(&format!("\n.amdgcn_target \"gfx1030\"\n{wide}{narrow}")).unwrap();
    // Bit 2 of byte 57 asks for wave32. Byte 48 counts 9 VGPRs in units of 4 or 8, less one.
    let fields = |kernel: &wavesmith_code_object::Kernel| (kernel.descriptor[57], kernel.descriptor[48]);
    assert_eq!(CodeObject::parse(&bytes).unwrap().kernels().iter().map(fields).collect::<Vec<_>>(), [(0, 2), (4, 1)]);
}

fn a_misaligned_kernel_gets_a_warning() {
    let text = kernel("k", "s_endpgm", "").replace(".p2align 8", "s_nop 0");
    let finished = Sandbox::new().wavesmith_with_stdin(&["as", "--mcpu", "gfx1250", "-o", "k.hsaco"], text);
    assert_eq!(finished.status, 0);
    assert!(finished.stderr.starts_with("warning") && finished.stderr.contains(".p2align 8"), "{finished:?}");
}

fn damaged_text_never_panics() {
    const PIECES: [&str; 16] = [
        "\"",
        "'",
        "\\",
        "/*",
        ",",
        "(",
        "[",
        "-",
        ":",
        "\n",
        "é",
        ".",
        "0x7fffffffffffffff",
        ".endm\n",
        ".text\n",
        ".bss\n",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let accepted = ["data", "macros", "conditions", "labels"]
        .map(|name| fs::read_to_string(folder().join(format!("accepted/{name}.s"))).unwrap());
    let mut refusals = 0;
    for sample in accepted.iter().map(String::as_str).chain([PROGRAM]).cycle().take(1000) {
        let mut text = sample.split("; bytes").next().unwrap().to_owned();
        for _ in 0..random.usize(1..4) {
            let start = text.floor_char_boundary(random.usize(..text.len()));
            text.replace_range(
                start..text.ceil_char_boundary(start + random.usize(..6)),
                random.choice(PIECES).unwrap(),
            );
        }
        let outcome = assemble("case.s", &text, &Options::default()).and_then(|assembly| assembly.link());
        refusals += usize::from(outcome.is_err_and(|diagnostics| diagnostics.to_string().contains("case.s")));
    }
    assert!(refusals > 500, "only {refusals} were refused");
}
