// Made by `cargo xtask differential`; compiled with -O2 for gfx90a.
KERNEL(program_760) {
    f16 v1 = ((f16)(load<f16>(in, 1, LANE + 27) - load<f16>(in, 1, LANE * 3 + 24)));
    f32x4 v2 = ((f32x4)(__builtin_elementwise_sqrt(__builtin_elementwise_abs(load<f32x4>(in, 3, 19)))));
    u8 array3[8];
    for (u32 i = 0; i < 8; i++) array3[i] = load<u8>(in, 0, LANE + i);
    array3[load<u32>(in, 0, LANE + 85) % 8] = ((u8)((u8)((u16)(u16)3)));
    f16x2 v4 = ((f16x2)(((f16x2)(__builtin_elementwise_copysign(((f16x2)(f16)v1), without_nan(((f16x2)(f16)v2.y))))) + ((f16x2)(f16)v2.x)));
    i64x2 v5 = ((i64x2)(__builtin_elementwise_max(((i64x2)(i64x2{((i64)to_integer<i64>(v2.x)), ((i64)__builtin_bit_cast(i64, (u64)0x79a5b4016f2cca28))})), ((i64x2)(((i64x2)to_integer<i64>(v2.x)) ^ ((i64x2)to_integer<i64>(v2.y)))))));
    #pragma nounroll
    for (u32 trip6 = ((u32)(u32)v5.y) % 7; trip6 > 0; trip6--) {
        v1 = v1 * ((f16)(scaled(((f16)(f16)v4.x), (i8)trip6 >> 2)));
        v5 = v5 + ((i64x2)(__builtin_shufflevector(load<i64x2>(in, 0, 109), v5, 1, 2)));
    }
    u8 v7 = array3[((u32)to_integer<u32>(v2.x)) % 8];
    store(out + 0, without_nan(v1));
    store(out + 160, without_nan(v2));
    store(out + 1440, without_nan(v4));
    store(out + 1760, v5);
    store(out + 3040, v7);
}
