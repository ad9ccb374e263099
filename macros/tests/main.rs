//! What the macros expand to, and what they refuse. Words and cache-policy bits are those of LLVM 22.

use wavesmith::isa::{self, Inst, Isa, OperandValue, Sgprs, Vgprs};
use wavesmith::{Argument, FromInst, KernelArgs, cpol, gpu_asm};

/// One call, so that all cases share one build.
#[test]
fn errors_point_at_the_offending_token() {
    trybuild::TestCases::new().compile_fail("tests/errors/*.rs");
}

#[test]
fn cache_policies_are_constants_of_any_integer_type() {
    const WIDE: i32 = cpol!(gfx1250, th = NT_HT, scope = DEV);
    assert_eq!(WIDE, 22);
    assert_eq!([cpol!(gfx942), cpol!(gfx942, nt), cpol!(gfx950, sc1 = 1, sc0 = false)], [0u8, 2, 16]);
    assert_eq!(cpol!(gfx90a, glc, scc, volatile,), 0x8000_0011u32);
    assert_eq!(cpol!(gfx1030, slc = true, dlc), 6);
    assert_eq!(cpol!(gfx1250, th = BYPASS, scope = SCOPE_SYS, nv), 59);
    assert_eq!([cpol!(gfx1250, th = NT_WB), cpol!(gfx1250, th = RETURN), cpol!(gfx1250, th = 7)], [7, 1, 7]);
}

#[test]
fn assembly_becomes_words() {
    const WORDS: [u32; 4] = gpu_asm!(
        gfx1250,
        "cluster_load_async_to_lds_b32 v1, v1, s[4:5]  ; a comment
         s_wait_asynccnt 0",
    );
    assert_eq!(WORDS, [0xee1a_c004, 0x0000_0001, 0x0000_0001, 0xbfca_0000]);
    assert_eq!(gpu_asm!(gfx942, "s_branch end", "s_nop 0", "end: s_endpgm"), [0xbf82_0001, 0xbf80_0000, 0xbf81_0000]);
}

#[derive(KernelArgs)]
#[kernel(file = "scale.s")]
struct Scale<'data> {
    values: &'data mut [f32],
    factor: f32,
    shape: [u16; 2],
}

#[derive(KernelArgs)]
#[kernel(file = "scale.s", name = "scale")]
struct WithoutValues(u64, f32, i32);

#[test]
fn fields_become_arguments_in_order() {
    let mut values = [1.0, 2.0];
    let arguments = Scale { values: &mut values, factor: 1.0, shape: [1, 2] }.into_arguments();
    let [Argument::Buffer { name, bytes, element_size: 4 }, Argument::Value { bytes: factor, .. }, shape] =
        &arguments[..]
    else {
        panic!("{arguments:?}");
    };
    assert_eq!((name.as_str(), bytes.len(), &factor[..]), ("values", 8, &[0, 0, 0x80, 0x3f][..]));
    assert!(matches!(shape, Argument::Value { bytes, alignment: 2, .. } if bytes == &[1, 0, 2, 0]));
    assert_eq!(WithoutValues(0, 1.0, 2).into_arguments().len(), 3);
}

#[derive(FromInst, Debug, PartialEq)]
enum Seen {
    #[inst("global_load_b*")]
    Based { d: Vgprs, saddr: Sgprs, offset: i32, nt: Option<bool> },
    #[inst("global_load_b*")]
    Absolute { vaddr: Vgprs, saddr: OperandValue },
    #[inst("s_mov_b32")]
    Constant { a: i32 },
    #[inst("s_endpgm", "s_trap")]
    End { inst: Inst },
}

fn decode(target: &str, words: &[u32]) -> Inst {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    Isa::new(isa::target(target).unwrap()).decode(&bytes).unwrap()
}

#[test]
fn one_pattern_covers_an_operation_on_every_target() {
    let based = |nt| Some(Seen::Based { d: Vgprs(2..4), saddr: Sgprs(4..6), offset: -8, nt });
    let old = decode("gfx942", &gpu_asm!(gfx942, "global_load_dwordx2 v[2:3], v0, s[4:5] offset:-8 nt"));
    let new = decode("gfx1250", &gpu_asm!(gfx1250, "global_load_b64 v[2:3], v0, s[4:5] offset:-8"));
    assert_eq!([Seen::from_inst(&old), Seen::from_inst(&new)], [based(Some(true)), based(None)]);
}

#[test]
fn the_first_variant_whose_fields_fit_wins() {
    let seen = |words: &[u32]| Seen::from_inst(&decode("gfx942", words));
    let absolute = Seen::Absolute { vaddr: Vgprs(0..2), saddr: OperandValue::Off };
    assert_eq!(seen(&gpu_asm!(gfx942, "global_load_dword v2, v[0:1], off")), Some(absolute));
    assert_eq!(seen(&gpu_asm!(gfx942, "s_mov_b32 s0, -1")), Some(Seen::Constant { a: -1 }));
    assert_eq!(seen(&gpu_asm!(gfx942, "s_mov_b32 s0, s1")), None);
    assert!(matches!(seen(&gpu_asm!(gfx942, "s_trap 2")), Some(Seen::End { inst }) if inst.mnemonic() == "s_trap"));
}
