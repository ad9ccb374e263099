// Made by `cargo xtask differential`; compiled with -O2 for gfx1030.
KERNEL(program_440) {
    u32 v1 = ((u32)(load<u32>(in, 0, LANE + 28) - load<u32>(in, 0, LANE + 35)));
    i32 v2 = ((i32)(to_integer<i32>(((f16)(__builtin_elementwise_minimum(load<f16>(in, 1, LANE + 11), ((f16)__builtin_bit_cast(f16, (u16)0x4700))))))));
    f64x2 array3[40];
    #pragma nounroll
    for (u32 i = 0; i < 40; i++) array3[i] = load<f64x2>(in, 4, LANE + i);
    array3[load<u32>(in, 0, LANE + 51) % 40] = ((f64x2)(f64x2{((f64)v1), ((f64)v1)}));
    if ((load<u32>(in, 0, LANE * 3 + 25) & ((u32)(((u32x2)(u32)v1)[v1 % 2]))) == 0) {
        #pragma nounroll
        for (u32 trip4 = v1 % 7; trip4 > 0; trip4--) {
            v2 = v2 ^ ((i32)((i32)((u16)trip4)));
            v1 = v1 ^ ((u32)(-load<u32>(in, 0, LANE + 68)));
        }
    }
    else {
        v2 = v2 ^ ((i32)(__builtin_bit_cast(i32, without_nan(load<f32>(in, 3, LANE + 109)))));
    }
    #pragma nounroll
    for (u32 trip5 = load<u32>(in, 0, LANE + 126) % 7; trip5 > 0; trip5--) {
        v1 = v1 ^ ((u32)(((u32)v2) + ((u32)v2) + load<u32>(in, 0, LANE + 28)));
        v1 = v1 - ((u32)(((u32)v2) << (((u32)v2) & (u32)31)));
    }
    #pragma nounroll
    for (u32 trip6 = load<u32>(in, 0, LANE + 44) % 7; trip6 > 0; trip6--) {
        v2 = v2 + ((i32)(((i32x2)(i32)trip6)[load<u32>(in, 0, LANE * 3 + 70) % 2]));
        array3[((u32)v2) % 40] = ((f64x2)(((f64x2)(f64)trip6) < ((f64x2)(f64)2.0) ? ((f64x2)(f64)v2) : ((f64x2)(f64)trip6)));
    }
    f64x2 v7 = array3[v1 % 40];
    store(out + 0, v1);
    store(out + 320, v2);
    store(out + 640, without_nan(v7));
}
