// Made by `cargo xtask differential`; compiled with -O2 for gfx90a.
KERNEL(program_1320) {
    f32x2 v1 = ((f32x2)(((f32x2)(load<f32x2>(in, 3, LANE + 116) * load<f32x2>(in, 3, LANE + 34))) / load<f32x2>(in, 3, LANE * 3 + 62)));
    i32 v2 = ((i32)(__builtin_clzg(((u32)to_integer<u32>(v1.x)), 31 + 1)));
    i64 v3 = ((i64)(((i64)(load<i64>(in, 0, LANE * 3 + 107) * load<i64>(in, 0, LANE + 127))) * ((i64)(__builtin_elementwise_popcount(((u64)v2)))) + ((i64)v2)));
    f32 v4 = ((f32)(without_negative_zero(__builtin_elementwise_maxnum(((f32)(load<f32>(in, 3, 45) + load<f32>(in, 3, 16))), load<f32>(in, 3, 75)))));
    switch (load<u32>(in, 0, LANE + 77) % 4) {
        case 0:
        v3 = v3 - ((i64)(v3 - product_overflows(v3, load<i64>(in, 0, LANE + 61))));
        break;
        case 2:
        v1 = v1 + ((f32x2)(__builtin_convertvector(((bf16x2)(bf16)v4), f32x2)));
        break;
        default:
        v4 = v4 * ((f32)(fused(v4, ((f32)(f32)0.5), v4)));
        break;
    }
    store(out + 0, without_nan(v1));
    store(out + 640, v2);
    store(out + 960, v3);
    store(out + 1600, without_nan(v4));
}
