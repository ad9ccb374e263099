// Made by `cargo xtask differential`; compiled with -O1 for gfx950.
KERNEL(program_80) {
    f32 v1 = ((f32)(without_nan(__builtin_bit_cast(f32, without_nan(((f32)(load<f32>(in, 3, LANE + 106) * load<f32>(in, 3, LANE * 3 + 91))))))));
    f16 v2 = ((f16)(__builtin_elementwise_copysign(((f16)__builtin_bit_cast(f16, (u16)0xadc1)), without_nan(((f16)(without_nan(__builtin_bit_cast(f16, (to_integer<u16>(v1))))))))));
    f32 v3 = ((f32)(__builtin_elementwise_round(v1)));
    #pragma nounroll
    for (u32 trip4 = (to_integer<u32>(v2)) % 7; trip4 > 0; trip4--) {
        v3 = v3 - ((f32)(((f32)v2) * ((f32)v2)));
        v2 = v2 - ((f16)(v2 * load<f16>(in, 1, LANE + 5) + v2));
    }
    #pragma nounroll
    for (u32 trip5 = (to_integer<u32>(v2)) % 7; trip5 > 0; trip5--) {
        v1 = v1 + ((f32)((f32)v2));
        #pragma nounroll
        for (u32 trip6 = (to_integer<u32>(v3)) % 7; trip6 > 0; trip6--) {
            v3 = v3 + ((f32)(load<f32>(in, 3, LANE * 3 + 114) * v3));
            v2 = v2 - ((f16)(__builtin_elementwise_abs(((f16)(trip5 | 1)))));
        }
    }
    store(out + 0, without_nan(v1));
    store(out + 320, without_nan(v2));
    store(out + 480, without_nan(v3));
}
