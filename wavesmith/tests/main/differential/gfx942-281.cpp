// Made by `cargo xtask differential`; compiled with -O1 for gfx942.
KERNEL(program_281) {
    i64 v1 = ((i64)(__builtin_elementwise_add_sat(load<i64>(in, 0, 81), load<i64>(in, 0, 67))));
    u32 v2 = ((u32)(__builtin_bit_cast(u32, ((u32)(__builtin_bswap32(((u32)v1)))))));
    u16x4 array3[3];
    for (u32 i = 0; i < 3; i++) array3[i] = load<u16x4>(in, 0, LANE + i);
    array3[v2 % 3] = ((u16x4)(~load<u16x4>(in, 0, LANE + 102)));
    if (!(((f64)(((load<i32>(in, 0, LANE + 45) & 3) == (((i32)v1) & 3)) ? ((f64)__builtin_bit_cast(f64, (u64)0x400a000000000000)) : ((f64)v2))) < ((f64)((f64)((f32)v1))))) {
        switch (((u32)v1) % 4) {
            case 0:
            v1 = v1 ^ ((i64)(~load<i64>(in, 0, 103)));
            break;
            case 2:
            v2 = v2 - ((u32)((u32)((u8)v2)));
            break;
            default:
            v1 = v1 + ((i64)((i64)v2));
        }
    }
    if (((f32)(((f32)v1) + load<f32>(in, 3, LANE + 37))) != ((f32)(__builtin_elementwise_ceil(load<f32>(in, 3, LANE * 3 + 66))))) {
        array3[v2 % 3] = ((u16x4)(__builtin_elementwise_fshr(((u16x4)(u16)v1), ((u16x4)(u16)v2), ((u16x4)(u16)v1))));
    }
    #pragma nounroll
    for (u32 trip4 = load<u32>(in, 0, 54) % 7; trip4 > 0; trip4--) {
        v1 = v1 ^ ((i64)(((i64)v2) / (i64)(37 + 3)));
        array3[((u32)v1) % 3] = ((u16x4)(~load<u16x4>(in, 0, LANE + 102)));
    }
    u16x4 v5 = array3[((u32)v1) % 3];
    store(out + 0, v1);
    store(out + 640, v2);
    store(out + 960, v5);
}
