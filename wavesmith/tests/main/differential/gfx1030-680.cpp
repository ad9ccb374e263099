// Made by `cargo xtask differential`; compiled with -O3 for gfx1030.
KERNEL(program_680) {
    i8 v1 = ((i8)((i8)((u8)(load<u8>(in, 0, LANE * 3 + 38) << (load<u8>(in, 0, LANE + 95) & (u8)7)))));
    i16x2 v2 = ((i16x2)(to_integers<i16x2, i16>(((f32x2)(without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum(load<f32x2>(in, 3, 3), (f32x2)0), (f32x2)1)))))));
    f32 array3[40];
    #pragma nounroll
    for (u32 i = 0; i < 40; i++) array3[i] = load<f32>(in, 3, LANE + i);
    array3[((u32)(u32)37) % 40] = ((f32)(__builtin_elementwise_trunc(load<f32>(in, 3, LANE + 32))));
    i16 v4 = ((i16)((i16)(((i16)(((i16)v1) ^ load<i16>(in, 0, LANE + 16))) << 7) + ((i16)(i16)v2.x)));
    f32 v5 = ((f32)(((__builtin_isfpclass(load<f32>(in, 3, LANE + 97), (13 * 37 & 255) << 2)) || (load<u32>(in, 0, LANE + 25) < ((u32)v4))) ? ((f32)(scaled(load<f32>(in, 3, LANE + 63), (i8)load<u32>(in, 0, LANE * 3 + 2) >> 2))) : ((f32)(__builtin_elementwise_round(load<f32>(in, 3, LANE + 99))))));
    #pragma nounroll
    for (u32 trip6 = ((u32)v1) % 7; trip6 > 0; trip6--) {
        v4 = v4 - ((i16)(-load<i16>(in, 0, LANE * 3 + 28)));
        array3[load<u32>(in, 0, LANE * 3 + 32) % 40] = ((f32)(v5 * ((f32)trip6)));
    }
    f32 v7 = array3[((u32)__builtin_bit_cast(u32, (u32)0x70cc1b7)) % 40];
    store(out + 0, v1);
    store(out + 80, v2);
    store(out + 400, v4);
    store(out + 560, without_nan(v5));
    store(out + 880, without_nan(v7));
}
