// Made by `cargo xtask differential`; compiled with -O2 for gfx1010.
KERNEL(program_1440) {
    f64 v1 = ((f64)(load<f64>(in, 4, 17) - load<f64>(in, 4, 38)));
    f64 v2 = ((f64)(without_negative_zero(__builtin_elementwise_minnum(((f64)__builtin_bit_cast(f64, (u64)0xc050e54596c52b90)), ((f64)(__builtin_elementwise_floor(load<f64>(in, 4, 94))))))));
    LDS_ARRAY(i16, array3, 3);
    for (u32 i = 0; i < 3; i++) array3[i] = load<i16>(in, 0, LANE + i);
    array3[(to_integer<u32>(v1)) % 3] = ((i16)(((to_integer<i16>(v1)) & load<i16>(in, 0, LANE + 93)) | (i16)~(to_integer<i16>(v2))));
    i16 v4 = ((i16)((i16)((i32)(__builtin_ctzg((to_integer<u32>(v2)), 31 + 1)))));
    if (((f32)v1) <= ((f32)((f32)(to_integer<i32>(v2))))) {
        if ((((f32)v2) != load<f32>(in, 3, 14)) || (load<i8>(in, 0, 76) == load<i8>(in, 0, 46))) {
            array3[((u32)v4) % 3] = ((i16)((i16)(to_integer<i8>(v2))));
        }
    }
    else {
        #pragma nounroll
        for (u32 trip5 = (to_integer<u32>(v2)) % 7; trip5 > 0; trip5--) {
            v2 = v2 * ((f64)((f64)load<f16>(in, 1, 98)));
            array3[trip5 % 3] = ((i16)(load<i16>(in, 0, LANE + 51) & (to_integer<i16>(v1))));
        }
    }
    i16 v6 = array3[load<u32>(in, 0, LANE + 54) % 3];
    store(out + 0, without_nan(v1));
    store(out + 640, without_nan(v2));
    store(out + 1280, v4);
    store(out + 1440, v6);
}
