// Made by `cargo xtask differential`; compiled with -O1 for gfx950.
KERNEL(program_1400) {
    f16 v1 = ((f16)(__builtin_elementwise_maximum(((f16)(__builtin_elementwise_sqrt(__builtin_elementwise_abs(load<f16>(in, 1, LANE + 124))))), ((f16)(mantissa_of(load<f16>(in, 1, LANE + 71)))))));
    f64 v2 = ((f64)(scaled(((f64)((f64)(to_integer<u8>(v1)))), (i8)(to_integer<u32>(v1)) >> 2)));
    #pragma nounroll
    for (u32 trip3 = ((u32)(u32)41) % 7; trip3 > 0; trip3--) {
        v1 = v1 - ((f16)(without_negative_zero(__builtin_elementwise_minnum(load<f16>(in, 1, LANE + 0), v1))));
        v2 = v2 - ((f64)(-v2));
    }
    i64 v4 = ((i64)((to_integer<i64>(v2)) + ((i64)(__builtin_bit_cast(i64, (to_integer<i64>(v1))))) + ((i64)((i64)load<u32>(in, 0, LANE * 3 + 68)))));
    store(out + 0, without_nan(v1));
    store(out + 160, without_nan(v2));
    store(out + 800, v4);
}
