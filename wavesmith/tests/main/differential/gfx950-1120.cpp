// Made by `cargo xtask differential`; compiled with -O3 for gfx950.
KERNEL(program_1120) {
    f16x2 v1 = ((f16x2)(load<f16x2>(in, 1, LANE + 93) + load<f16x2>(in, 1, LANE + 110)));
    i32 v2 = ((i32)((i32)((u8)(((u8)to_integer<u8>(v1.x)) + load<u8>(in, 0, LANE * 3 + 28)))));
    switch (load<u32>(in, 0, LANE + 43) % 4) {
        case 0:
        v1 = v1 + ((f16x2)(__builtin_convertvector(v1, f16x2)));
        break;
        case 2:
        v1 = v1 - ((f16x2)((load<u32>(in, 0, LANE * 3 + 84) <= ((u32)to_integer<u32>(v1.x))) ? ((f16x2)(f16)(v2 | 1)) : v1));
        break;
        default:
        v1 = v1 * ((f16x2)(__builtin_elementwise_sqrt(__builtin_elementwise_abs(v1))));
    }
    f32x4 v3 = ((f32x4)(fused(((f32x4)(f32)v2), (f32x4)-((f32x4)(f32)v1.x), ((f32x4)(-((f32x4)(f32)v2))))));
    store(out + 0, without_nan(v1));
    store(out + 320, v2);
    store(out + 640, without_nan(v3));
}
