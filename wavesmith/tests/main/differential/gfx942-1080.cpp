// Made by `cargo xtask differential`; compiled with -O2 for gfx942.
KERNEL(program_1080) {
    u16x2 v1 = ((u16x2)((((u16x2)(load<u16x2>(in, 0, LANE + 116) * load<u16x2>(in, 0, LANE + 43))) & load<u16x2>(in, 0, LANE + 8)) | (u16x2)~((u16x2)(u16)4)));
    f32 v2 = ((f32)((f32)((u64)(load<u64>(in, 0, 83) ^ load<u64>(in, 0, 52)))));
    i64 v3 = ((i64)(((i64)(i64)31) - product_overflows(((i64)(__builtin_elementwise_add_sat((to_integer<i64>(v2)), load<i64>(in, 0, LANE + 95)))), load<i64>(in, 0, LANE + 66))));
    #pragma nounroll
    for (u32 trip4 = load<u32>(in, 0, LANE + 32) % 7; trip4 > 0; trip4--) {
        v1[load<u32>(in, 0, LANE + 50) % 2] = v1[load<u32>(in, 0, LANE + 50) % 2] ^ ((u16)(__builtin_elementwise_fshl(((u16)(u16)13), ((u16)v3), ((u16)v3))));
        v3 = v3 + ((i64)((v3 & v3) | (i64)~load<i64>(in, 0, LANE + 36)));
    }
    switch (((u32)(u32)v1.y) % 4) {
        case 0:
        v2 = v2 - ((f32)(load<f32>(in, 3, 58) * load<f32>(in, 3, 90)));
        break;
        case 2:
        v1 = v1 - ((u16x2)(v1 + ((u16x2)(u16)v3) + ((u16x2)(u16)v3)));
        break;
        default:
        v2 = v2 + ((f32)((f32)(to_integer<u32>(v2))));
        break;
    }
    store(out + 0, v1);
    store(out + 320, without_nan(v2));
    store(out + 640, v3);
}
