// Made by `cargo xtask differential`; compiled with -O3 for gfx1010 in wave64.
KERNEL(program_920) {
    bf16 v1 = ((bf16)(((bf16)(load<bf16>(in, 2, LANE + 108) * ((bf16)(bf16)-1.0))) - ((bf16)(load<bf16>(in, 2, LANE + 56) * load<bf16>(in, 2, LANE + 53)))));
    u8 v2 = ((u8)(((u8)((u8)load<u32>(in, 0, LANE * 3 + 109))) - product_overflows(((u8)(__builtin_elementwise_add_sat((to_integer<u8>((f32)v1)), (to_integer<u8>((f32)v1))))), (to_integer<u8>((f32)v1)))));
    #pragma nounroll
    for (u32 trip3 = load<u32>(in, 0, LANE + 116) % 7; trip3 > 0; trip3--) {
        v2 = v2 + ((u8)(v2 & ((u8)trip3)));
        v1 = v1 - ((bf16)(load<bf16>(in, 2, LANE * 3 + 66) * load<bf16>(in, 2, LANE + 45)));
    }
    #pragma nounroll
    for (u32 trip4 = ((u32)v2) % 7; trip4 > 0; trip4--) {
        v2 = v2 + ((u8)(((to_integer<u8>((f32)v1)) >> 0) & (((u8)1 << 1) - 1)));
        v1 = v1 * ((bf16)(without_negative_zero(__builtin_elementwise_maxnum(v1, load<bf16>(in, 2, LANE * 3 + 122)))));
    }
    store(out + 0, without_nan(v1));
    store(out + 160, v2);
}
