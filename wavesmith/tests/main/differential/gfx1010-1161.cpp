// Made by `cargo xtask differential`; compiled with -O1 for gfx1010 in wave64.
KERNEL(program_1161) {
    f32x2 v1 = ((f32x2)(f32x2{load<f32>(in, 3, LANE + 15), load<f32>(in, 3, LANE * 3 + 91)}));
    f16 v2 = ((f16)((f16)(((u32)(~load<u32>(in, 0, LANE * 3 + 60))) | 1)));
    switch (load<u32>(in, 0, 113) % 4) {
        case 0:
        v1 = v1 + ((f32x2)(__builtin_convertvector(load<f64x2>(in, 4, LANE + 108), f32x2)));
        break;
        case 2:
        v1[load<u32>(in, 0, LANE + 117) % 2] = v1[load<u32>(in, 0, LANE + 117) % 2] - ((f32)((f32)(to_integer<u16>(v2))));
        break;
        default:
        v2 = v2 * ((f16)((__builtin_islessgreater(((f32)v2), ((f32)v2))) ? v2 : v2));
    }
    f64 v3 = ((f64)(fused(((f64)(f64)v1.y), ((f64)(fused(load<f64>(in, 4, LANE * 3 + 89), ((f64)v2), ((f64)v2)))), load<f64>(in, 4, LANE + 118))));
    store(out + 0, without_nan(v1));
    store(out + 640, without_nan(v2));
    store(out + 800, without_nan(v3));
}
