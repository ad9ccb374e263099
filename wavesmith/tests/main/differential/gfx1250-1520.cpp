// Made by `cargo xtask differential`; compiled with -O2 for gfx1250.
KERNEL(program_1520) {
    f16 v1 = ((f16)(load<f16>(in, 1, 36) * ((f16)(without_nan(__builtin_bit_cast(f16, without_nan(load<bf16>(in, 2, 64))))))));
    f32 v2 = ((f32)(__builtin_elementwise_round(((f32)(load<f32>(in, 3, LANE + 81) + ((f32)v1))))));
    f16 v3 = ((f16)(without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum(v1, (f16)0), (f16)1))));
    u64 v4 = ((u64)(__builtin_elementwise_min(load<u64>(in, 0, LANE * 3 + 0), (u64)__builtin_elementwise_max(((u64)((load<f32>(in, 3, LANE + 117) >= v2) ? (to_integer<u64>(v2)) : ((u64)__builtin_bit_cast(u64, (u64)0xa)))), (to_integer<u64>(v2))))));
    #pragma nounroll
    for (u32 trip5 = (to_integer<u32>(v1)) % 7; trip5 > 0; trip5--) {
        v4 = v4 ^ ((u64)(__builtin_bit_cast(u64, without_nan(load<f64>(in, 4, LANE + 68)))));
        v2 = v2 - ((f32)(load<f32>(in, 3, LANE + 40) * v2));
    }
    store(out + 0, without_nan(v1));
    store(out + 160, without_nan(v2));
    store(out + 480, without_nan(v3));
    store(out + 640, v4);
}
