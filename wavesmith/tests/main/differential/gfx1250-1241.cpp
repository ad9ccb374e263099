// Made by `cargo xtask differential`; compiled with -O3 for gfx1250.
KERNEL(program_1241) {
    u32 v1 = ((u32)(((u32)(load<u32>(in, 0, 57) >> 26)) - product_overflows(((u32)(load<u32>(in, 0, 121) >> 26)), ((u32)(load<u32>(in, 0, 85) + load<u32>(in, 0, 64) + load<u32>(in, 0, 114))))));
    u32x2 v2 = ((u32x2)(__builtin_convertvector(((i64x2)(__builtin_elementwise_bitreverse(((u64x2)(u64)v1)))), u32x2)));
    LDS_ARRAY(u32x2, array3, 3);
    for (u32 i = 0; i < 3; i++) array3[i] = load<u32x2>(in, 0, LANE + i);
    array3[((u32)__builtin_bit_cast(u32, (u32)0x51846759)) % 3] = ((u32x2)(__builtin_elementwise_min(((u32x2)(u32)v1), (u32x2)__builtin_elementwise_max(v2, v2))));
    f64x2 v4 = ((f64x2)(without_negative_zero(__builtin_elementwise_minnum(((f64x2)(f64)v1), ((f64x2)((__builtin_convertvector(v2, f64x2)) == (__builtin_convertvector(v2, f64x2)) ? (__builtin_convertvector(v2, f64x2)) : (__builtin_convertvector(v2, f64x2))))))));
    #pragma nounroll
    for (u32 trip5 = load<u32>(in, 0, LANE + 49) % 7; trip5 > 0; trip5--) {
        v1 = v1 + ((u32)(v1 >> 26));
        v1 = v1 + ((u32)(__builtin_elementwise_sub_sat(v1, load<u32>(in, 0, 127))));
    }
    u32 v6 = ((u32)(((u32)((u32)((i32)to_integer<i32>(v4.x)))) | v1));
    u32x2 v7 = array3[load<u32>(in, 0, LANE + 116) % 3];
    store(out + 0, v1);
    store(out + 320, v2);
    store(out + 960, without_nan(v4));
    store(out + 2240, v6);
    store(out + 2560, v7);
}
