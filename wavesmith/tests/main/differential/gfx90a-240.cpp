// Made by `cargo xtask differential`; compiled with -O3 for gfx90a.
KERNEL(program_240) {
    i16 v1 = ((i16)(((i16)(to_integer<i16>(load<f16>(in, 1, LANE + 101)))) >> 14));
    f32 v2 = ((f32)(-((f32)(__builtin_elementwise_floor(((f32)v1))))));
    if ((((u32)v1) > ((u32)v1)) || (__builtin_islessgreater(((f64)v2), load<f64>(in, 4, LANE + 92)))) {
        v2 = v2 + ((f32)(__builtin_elementwise_ceil(v2)));
    }
    if ((((u16)(-load<u16>(in, 0, LANE * 3 + 34))) & ((u16)v1)) == 0) {
        v1 = v1 ^ ((i16)((i16)(load<i16>(in, 0, LANE + 51) << 6) + v1));
    }
    else {
        if (__builtin_islessgreater(((f32)(__builtin_elementwise_maximum(load<f32>(in, 3, LANE * 3 + 94), v2))), v2)) {
            v1 = v1 ^ ((i16)(v1 / (i16)(6 + 3)));
        }
    }
    store(out + 0, v1);
    store(out + 160, without_nan(v2));
}
