// Made by `cargo xtask differential`; compiled with -O1 for gfx90a.
KERNEL(program_520) {
    i32x2 v1 = ((i32x2)(__builtin_elementwise_abs(load<i32x2>(in, 0, LANE + 82))));
    i32x2 v2 = ((i32x2)(v1.xx));
    f32 array3[8];
    for (u32 i = 0; i < 8; i++) array3[i] = load<f32>(in, 3, LANE + i);
    array3[((u32)__builtin_bit_cast(u32, (u32)0x9d0ca0d)) % 8] = ((f32)(scaled(load<f32>(in, 3, LANE + 124), (i8)load<u32>(in, 0, LANE * 3 + 109) >> 2)));
    f64 v4 = ((f64)(__builtin_elementwise_maximum(load<f64>(in, 4, LANE + 86), ((f64)(-((f64)(f64)-1.0))))));
    if (((to_integer<u8>(v4)) == ((u8)(u8)v1.x)) || ((((u32)(u32)v1.y) & load<u32>(in, 0, LANE * 3 + 127)) == 0)) {
        v1[((u32)(u32)v1.y) % 2] = v1[((u32)(u32)v1.y) % 2] - ((i32)(v1[load<u32>(in, 0, LANE + 112) % 2]));
    }
    f32 v5 = array3[load<u32>(in, 0, LANE * 3 + 127) % 8];
    store(out + 0, v1);
    store(out + 640, v2);
    store(out + 1280, without_nan(v4));
    store(out + 1920, without_nan(v5));
}
