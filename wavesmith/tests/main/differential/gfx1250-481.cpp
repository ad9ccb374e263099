// Made by `cargo xtask differential`; compiled with -O3 for gfx1250.
KERNEL(program_481) {
    u32 v1 = ((u32)((u32)(i16)load<u32>(in, 0, 109) * (u32)(i8)((u32)((u32)load<u16>(in, 0, 8)))));
    f64 v2 = ((f64)(((f64)v1) - load<f64>(in, 4, 58)));
    #pragma nounroll
    for (u32 trip3 = load<u32>(in, 0, 123) % 7; trip3 > 0; trip3--) {
        v1 = v1 + ((u32)(__builtin_clzg(trip3, 31 + 1)));
        if ((((f32)trip3) == ((f32)__builtin_bit_cast(f32, (u32)0xbfa00000))) || ((to_integer<i16>(v2)) < (to_integer<i16>(v2)))) {
            v1 = v1 ^ ((u32)((u32)load<u32>(in, 0, 60) * (u32)trip3 + load<u32>(in, 0, 34)));
        }
        else {
            v2 = v2 - ((f64)(__builtin_elementwise_copysign(((f64)trip3), without_nan(((f64)v1)))));
            break;
        }
    }
    if ((load<i16>(in, 0, LANE + 124) >> 9) & 1) {
        v2 = v2 - ((f64)((f64)load<u32>(in, 0, 93)));
    }
    else {
        v2 = v2 + ((f64)(without_negative_zero(__builtin_elementwise_minnum(((f64)__builtin_bit_cast(f64, (u64)0x4004000000000000)), load<f64>(in, 4, 39)))));
    }
    store(out + 0, v1);
    store(out + 320, without_nan(v2));
}
