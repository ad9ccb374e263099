// Made by `cargo xtask differential`; compiled with -O3 for gfx1010 in wave64.
KERNEL(program_360) {
    i8x2 v1 = ((i8x2)(to_integers<i8x2, i8>(((f64x2)(__builtin_elementwise_maximum(load<f64x2>(in, 4, LANE + 95), load<f64x2>(in, 4, LANE + 41)))))));
    u32x4 v2 = ((u32x4)(((u32x4)(u32)v1.x) - ((u32x4)(to_integers<u32x4, u32>(((f32x4)(f32)v1.x))))));
    LDS_ARRAY(bf16x2, array3, 40);
    #pragma nounroll
    for (u32 i = 0; i < 40; i++) array3[i] = load<bf16x2>(in, 2, LANE + i);
    array3[load<u32>(in, 0, LANE + 67) % 40] = ((bf16x2)(without_nan(__builtin_bit_cast(bf16x2, without_nan(load<f32>(in, 3, LANE + 101))))));
    #pragma nounroll
    for (u32 trip4 = load<u32>(in, 0, 25) % 7; trip4 > 0; trip4--) {
        v2[trip4 % 4] = v2[trip4 % 4] ^ ((u32)(trip4 >> (load<u32>(in, 0, LANE + 44) & (u32)31)));
        v2[trip4 % 4] = v2[trip4 % 4] ^ ((u32)((load<u32>(in, 0, LANE + 121) >> 24) & (((u32)1 << 29) - 1)));
    }
    #pragma nounroll
    for (u32 trip5 = ((u32)(u32)v1.x) % 7; trip5 > 0; trip5--) {
        v2 = v2 - ((u32x4)(((u32x4)(u32)trip5) == v2 ? load<u32x4>(in, 0, LANE + 115) : v2));
        v2 = v2 + ((u32x4)(-v2));
    }
    #pragma nounroll
    for (u32 trip6 = ((u32)(u32)v2.x) % 7; trip6 > 0; trip6--) {
        v2[trip6 % 4] = v2[trip6 % 4] ^ ((u32)((trip6 >> 5) & (((u32)1 << 5) - 1)));
        v1[((u32)(u32)50) % 2] = v1[((u32)(u32)50) % 2] - ((i8)((((u8)(u8)v2.x) >> (trip6 & 7)) & (((u8)1 << (((u32)__builtin_bit_cast(u32, (u32)0x40001)) & 7)) - 1)));
    }
    bf16x2 v7 = array3[((u32)__builtin_bit_cast(u32, (u32)0x17963333)) % 40];
    store(out + 0, v1);
    store(out + 160, v2);
    store(out + 1440, without_nan(v7));
}
