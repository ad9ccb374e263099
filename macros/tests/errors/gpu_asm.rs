use wavesmith::gpu_asm;

fn main() {
    let _unknown_target = gpu_asm!(sm_90, "s_endpgm");
    let _unknown_feature = gpu_asm!(gfx942 + wavefrontsize32, "s_endpgm");
    let _second_string = gpu_asm!(gfx942, "s_nop 0\ns_nop 0", "s_wait_asynccnt 0", "s_endpgm");
    let _undefined_label = gpu_asm!(gfx942, "s_branch nowhere");
    let _part_of_a_word = gpu_asm!(gfx942, ".byte 1");
}
