// Made by `cargo xtask differential`; compiled with -O3 for gfx942.
KERNEL(program_40) {
    f16 v1 = ((f16)(__builtin_elementwise_trunc(load<f16>(in, 1, 91))));
    f32x4 v2 = ((f32x4)(((f32x4)(__builtin_elementwise_sqrt(__builtin_elementwise_abs(load<f32x4>(in, 3, LANE + 69))))) * ((f32x4)(__builtin_elementwise_trunc(((f32x4)(f32)v1))))));
    i8 v3 = ((i8)((i8)((u16)(load<u16>(in, 0, LANE * 3 + 80) & ((u16)__builtin_bit_cast(u16, (u16)0x80))))));
    if ((load<u32>(in, 0, 25) & (to_integer<u32>(v1))) == 0) {
        #pragma nounroll
        for (u32 trip4 = (to_integer<u32>(v1)) % 7; trip4 > 0; trip4--) {
            v1 = v1 + ((f16)(without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum(load<f16>(in, 1, 26), (f16)0), (f16)1))));
            v3 = v3 ^ ((i8)(-load<i8>(in, 0, LANE + 121)));
        }
    }
    store(out + 0, without_nan(v1));
    store(out + 160, without_nan(v2));
    store(out + 1440, v3);
}
