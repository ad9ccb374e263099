// Made by `cargo xtask differential`; compiled with -Os for gfx950.
KERNEL(program_600) {
    u16x2 v1 = ((u16x2)(((u16x2)(load<u16x2>(in, 0, LANE + 20) * load<u16x2>(in, 0, LANE + 7))) < load<u16x2>(in, 0, LANE + 66) ? load<u16x2>(in, 0, LANE + 50) : load<u16x2>(in, 0, LANE + 68)));
    f32x2 v2 = ((f32x2)(__builtin_elementwise_floor(((f32x2)(__builtin_convertvector(((i32x2)__builtin_bit_cast(i32, (u32)0x21)), f32x2))))));
    switch (((u32)to_integer<u32>(v2.y)) % 4) {
        case 0:
        v2 = v2 - ((f32x2)(__builtin_elementwise_copysign(v2, without_nan(load<f32x2>(in, 3, LANE + 40)))));
        break;
        case 2:
        v2 = v2 * ((f32x2)(without_negative_zero(__builtin_elementwise_maxnum(v2, (__builtin_convertvector(v1, f32x2))))));
        default:
        v2 = v2 - ((f32x2)(__builtin_elementwise_floor(v2)));
    }
    u64 v3 = ((u64)(__builtin_clzg(((u64)(load<u64>(in, 0, LANE + 47) >> 13)), 63 + 1)));
    #pragma nounroll
    for (u32 trip4 = load<u32>(in, 0, 60) % 7; trip4 > 0; trip4--) {
        v2 = v2 + ((f32x2)(load<f32x2>(in, 3, LANE + 114) * ((f32x2)(f32)v3) + ((f32x2)(f32)v3)));
        v1 = v1 + ((u16x2)(__builtin_elementwise_sub_sat(load<u16x2>(in, 0, LANE + 46), v1)));
    }
    store(out + 0, v1);
    store(out + 320, without_nan(v2));
    store(out + 960, v3);
}
