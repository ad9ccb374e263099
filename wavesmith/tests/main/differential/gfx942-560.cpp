// Made by `cargo xtask differential`; compiled with -O2 for gfx942.
KERNEL(program_560) {
    i32x2 v1 = ((i32x2)(to_integers<i32x2, i32>(((f64x2)(__builtin_convertvector(load<i16x2>(in, 0, LANE + 67), f64x2))))));
    u32 v2 = ((u32)((((u32)(((((u8)(u8)v1.x) & 3) == (load<u8>(in, 0, LANE + 30) & 3)) ? load<u32>(in, 0, LANE * 3 + 31) : ((u32)(u32)v1.x))) >> 6) & (((u32)1 << 28) - 1)));
    u32x2 array3[3];
    for (u32 i = 0; i < 3; i++) array3[i] = load<u32x2>(in, 0, LANE + i);
    array3[((u32)(u32)v1.y) % 3] = ((u32x2)(((u32x2)__builtin_bit_cast(u32, (u32)0xbdcc08a2)) & ((u32x2)(u32)52)));
    i16x2 v4 = ((i16x2)(__builtin_elementwise_popcount(load<u16x2>(in, 0, 102))));
    f32 v5 = ((f32)(scaled(((f32)((f32)((i16)(i16)v4.x))), (i8)((u32)(u32)v4.x) >> 2)));
    u32x2 v6 = array3[v2 % 3];
    store(out + 0, v1);
    store(out + 640, v2);
    store(out + 960, v4);
    store(out + 1280, without_nan(v5));
    store(out + 1600, v6);
}
