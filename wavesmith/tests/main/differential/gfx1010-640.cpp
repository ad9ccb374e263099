// Made by `cargo xtask differential`; compiled with -O2 for gfx1010.
KERNEL(program_640) {
    u8 v1 = ((u8)(__builtin_elementwise_fshl(load<u8>(in, 0, LANE * 3 + 120), load<u8>(in, 0, LANE + 65), load<u8>(in, 0, LANE + 101))));
    f64 v2 = ((f64)(without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum(((f64)(mantissa_of(((f64)v1)))), (f64)0), (f64)1))));
    LDS_ARRAY(i32, array3, 8);
    for (u32 i = 0; i < 8; i++) array3[i] = load<i32>(in, 0, LANE + i);
    array3[(to_integer<u32>(v2)) % 8] = ((i32)(__builtin_elementwise_add_sat(load<i32>(in, 0, LANE + 43), (to_integer<i32>(v2)))));
    f16 v4 = ((f16)((f16)(((i32)((i32)load<u32>(in, 0, 57) * (i32)load<u32>(in, 0, 55) + ((i32)__builtin_bit_cast(i32, (u32)0xb23e325c)))) | 1)));
    if (((u64)((u64)(((u32)(to_integer<u64>(v4)) & 0xffffff) * ((u32)load<u64>(in, 0, LANE * 3 + 112) & 0xffffff)) + ((u64)v1))) < ((u64)((to_integer<u64>(v2)) + sum_overflows((to_integer<u64>(v4)), ((u64)(u64)44))))) {
        v1 = v1 + ((u8)(v1 << ((to_integer<u8>(v4)) & (u8)7)));
    }
    else {
        v4 = v4 + ((f16)((f16)((to_integer<i64>(v4)) | 1)));
    }
    i32 v5 = array3[(to_integer<u32>(v4)) % 8];
    store(out + 0, v1);
    store(out + 80, without_nan(v2));
    store(out + 720, without_nan(v4));
    store(out + 880, v5);
}
