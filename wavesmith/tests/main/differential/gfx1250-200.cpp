// Made by `cargo xtask differential`; compiled with -O2 for gfx1250.
KERNEL(program_200) {
    f64 v1 = ((f64)(without_negative_zero(__builtin_elementwise_minnum(__builtin_elementwise_maxnum(load<f64>(in, 4, 52), (f64)0), (f64)1))));
    i32x4 v2 = ((i32x4)(to_integers<i32x4, i32>(((f64x4)(f64x4{v1, v1, load<f64>(in, 4, LANE + 102), load<f64>(in, 4, LANE + 101)})))));
    #pragma nounroll
    for (u32 trip3 = load<u32>(in, 0, 125) % 7; trip3 > 0; trip3--) {
        v1 = v1 * ((f64)(__builtin_elementwise_rint(v1)));
        v2[((u32)(u32)v2.x) % 4] = v2[((u32)(u32)v2.x) % 4] - ((i32)(__builtin_elementwise_min((to_integer<i32>(v1)), (i32)__builtin_elementwise_max(load<i32>(in, 0, LANE * 3 + 109), load<i32>(in, 0, LANE * 3 + 57)))));
    }
    #pragma nounroll
    for (u32 trip4 = ((u32)(u32)v2.x) % 7; trip4 > 0; trip4--) {
        v1 = v1 + ((f64)(__builtin_elementwise_rint(load<f64>(in, 4, 11))));
        v1 = v1 - ((f64)((f64)load<u16>(in, 0, 49)));
    }
    i32 v5 = ((i32)(((i32)((i32)(to_integer<u32>(v1)))) << 25));
    store(out + 0, without_nan(v1));
    store(out + 640, v2);
    store(out + 1920, v5);
}
