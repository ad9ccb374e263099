// Made by `cargo xtask differential`; compiled with -O1 for gfx1030 in wave64.
KERNEL(program_960) {
    f64 v1 = ((f64)(__builtin_elementwise_trunc(load<f64>(in, 4, LANE + 65))));
    f32 v2 = ((f32)(mantissa_of(((f32)(__builtin_elementwise_round(load<f32>(in, 3, LANE + 54)))))));
    u16 array3[3];
    for (u32 i = 0; i < 3; i++) array3[i] = load<u16>(in, 0, LANE + i);
    array3[load<u32>(in, 0, LANE * 3 + 56) % 3] = ((u16)(((u16x2)to_integer<u16>(v1))[(to_integer<u32>(v2)) % 2]));
    #pragma nounroll
    for (u32 trip4 = (to_integer<u32>(v2)) % 7; trip4 > 0; trip4--) {
        v2 = v2 - ((f32)(__builtin_elementwise_abs(v2)));
        v1 = v1 + ((f64)(__builtin_elementwise_trunc(((f64)v2))));
    }
    u32 v5 = ((u32)(to_integer<u32>(((f32)((load<u32>(in, 0, 17) == load<u32>(in, 0, 100)) ? ((f32)__builtin_bit_cast(f32, (u32)0x3fb244dc)) : load<f32>(in, 3, 64))))));
    u16 v6 = array3[load<u32>(in, 0, LANE * 3 + 79) % 3];
    store(out + 0, without_nan(v1));
    store(out + 640, without_nan(v2));
    store(out + 960, v5);
    store(out + 1280, v6);
}
