// Made by `cargo xtask differential`; compiled with -Os for gfx1030 in wave64.
KERNEL(program_160) {
    bf16x2 v1 = ((bf16x2)(__builtin_convertvector(((f32x2)(__builtin_elementwise_round(((f32x2)__builtin_bit_cast(f32, (u32)0x41c1a045))))), bf16x2)));
    i32 v2 = ((i32)(__builtin_elementwise_popcount(((u32)(high_product(load<u32>(in, 0, LANE + 18), ((u32)to_integer<u32>((f32)v1.y))))))));
    #pragma nounroll
    for (u32 trip3 = load<u32>(in, 0, LANE * 3 + 76) % 7; trip3 > 0; trip3--) {
        v2 = v2 - ((i32)(load<i32x2>(in, 0, LANE * 3 + 126)[load<u32>(in, 0, LANE * 3 + 77) % 2]));
        v2 = v2 ^ ((i32)((trip3 >> 12) & (((u32)1 << 22) - 1)));
    }
    f16 v4 = ((f16)(without_nan(__builtin_bit_cast(f16, ((u16)(__builtin_elementwise_bitreverse(load<u16>(in, 0, LANE * 3 + 109))))))));
    i64 v5 = ((i64)(((i64x2)(__builtin_bit_cast(i64x2, load<u32x4>(in, 0, LANE + 107))))[((u32)v2) % 2]));
    store(out + 0, without_nan(v1));
    store(out + 320, v2);
    store(out + 640, without_nan(v4));
    store(out + 800, v5);
}
