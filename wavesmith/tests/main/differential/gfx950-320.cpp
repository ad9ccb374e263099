// Made by `cargo xtask differential`; compiled with -O2 for gfx950.
KERNEL(program_320) {
    u16x2 v1 = ((u16x2)(__builtin_elementwise_popcount(load<u16x2>(in, 0, LANE + 122))));
    u32 v2 = ((u32)(to_integer<u32>(((f16)(-load<f16>(in, 1, LANE + 122))))));
    if (((f32)((((u64)(u64)34) == ((u64)v2)) ? ((f32)(f32)v1.x) : ((f32)v2))) >= load<f32>(in, 3, LANE + 92)) {
        v1 = v1 + ((u16x2)(load<u16x2>(in, 0, LANE + 92) >> (v1 & (u16)15)));
    }
    else {
        v1 = v1 ^ ((u16x2)(__builtin_convertvector((__builtin_convertvector(v1, i16x2)), u16x2)));
    }
    f64 v3 = ((f64)(scaled(((f64)(__builtin_elementwise_sqrt(__builtin_elementwise_abs(((f64)(f64)v1.y))))), (i8)load<u32>(in, 0, LANE * 3 + 114) >> 2)));
    store(out + 0, v1);
    store(out + 320, v2);
    store(out + 640, without_nan(v3));
}
