// Made by `cargo xtask differential`; compiled with -Os for gfx1030.
KERNEL(program_1480) {
    u16 v1 = ((u16)(load<u16>(in, 0, LANE + 84) + sum_overflows(((u16)((u16)load<u16>(in, 0, LANE + 103))), ((u16)((load<u16>(in, 0, LANE + 89) & load<u16>(in, 0, LANE + 14)) | (u16)~((u16)(u16)33))))));
    f32x4 v2 = ((f32x4)(without_negative_zero(__builtin_elementwise_minnum(((f32x4)(__builtin_elementwise_trunc(((f32x4)(f32)v1)))), ((f32x4)(((((u32)v1) & ((u32)(u32)64)) == 0) ? ((f32x4)(f32)v1) : load<f32x4>(in, 3, LANE + 86)))))));
    f64x2 v3 = ((f64x2)(__builtin_shufflevector(load<f64x2>(in, 4, 20), ((f64x2)(__builtin_elementwise_ceil(load<f64x2>(in, 4, 88)))), 1, 2)));
    u64 v4 = ((u64)(to_integer<u64>(((f64)(without_negative_zero(__builtin_elementwise_maxnum(((f64)v1), load<f64>(in, 4, LANE * 3 + 17))))))));
    i64 v5 = ((i64)(__builtin_elementwise_fshl(v4, ((u64)__builtin_bit_cast(u64, (u64)0xa07ccbc545591761)), ((u64)((u64)((i8)to_integer<i8>(v2.y)))))));
    store(out + 0, v1);
    store(out + 160, without_nan(v2));
    store(out + 1440, without_nan(v3));
    store(out + 2720, v4);
    store(out + 3360, v5);
}
