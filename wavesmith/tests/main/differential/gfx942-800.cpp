// Made by `cargo xtask differential`; compiled with -O3 for gfx942.
CALLED u16x4 function_800_0(const u8 *in, u16x4 v1, i32 v2) {
    #pragma nounroll
    for (u32 trip3 = load<u32>(in, 0, LANE + 14) % 7; trip3 > 0; trip3--) {
        v1[((u32)(u32)60) % 4] = v1[((u32)(u32)60) % 4] + ((u16)(to_integer<u16>(((f16)(f16)v1.x))));
        v1 = v1 - ((u16x4)(__builtin_elementwise_fshr(v1, ((u16x4)(u16)53), ((u16x4)(u16)trip3))));
    }
    return v1 + ((u16x4)(((u16x4)(u16)v2) >> 11));
}
KERNEL(program_800) {
    u8 v4 = ((u8)(load<u8>(in, 0, LANE * 3 + 126) >> (((u8)(load<u8>(in, 0, LANE * 3 + 38) ^ load<u8>(in, 0, LANE * 3 + 21))) & (u8)7)));
    f16x2 v5 = ((f16x2)(__builtin_convertvector((((u32x2)(u32x2{load<u32>(in, 0, 34), load<u32>(in, 0, 5)})) | 1), f16x2)));
    #pragma nounroll
    for (u32 trip6 = ((u32)to_integer<u32>(v5.x)) % 7; trip6 > 0; trip6--) {
        v5[((u32)to_integer<u32>(v5.x)) % 2] = v5[((u32)to_integer<u32>(v5.x)) % 2] + ((f16)(__builtin_elementwise_ceil(load<f16>(in, 1, 4))));
        v5 = v5 + ((f16x2)(load<f16x2>(in, 1, 71) * v5));
    }
    #pragma nounroll
    for (u32 trip7 = ((u32)v4) % 7; trip7 > 0; trip7--) {
        v4 = v4 ^ ((u8)(__builtin_ctzg(v4, 7 + 1)));
        if (((i32)(__builtin_elementwise_min(load<i32>(in, 0, 42), ((i32)to_integer<i32>(v5.x))))) > ((i32)(__builtin_elementwise_min(((i32)to_integer<i32>(v5.x)), ((i32)to_integer<i32>(v5.x)))))) {
            v5 = v5 - ((f16x2)(v5 * load<f16x2>(in, 1, 60)));
        }
    }
    u16 v8 = ((u16)(__builtin_ctzg(((u16)((load<u16>(in, 0, LANE * 3 + 24) & load<u16>(in, 0, LANE + 21)) | (u16)~((u16)v4))), 15 + 1)));
    u16x4 v9 = function_800_0(in, load<u16x4>(in, 0, LANE + 60), ((i32)to_integer<i32>(v5.y)));
    store(out + 0, v4);
    store(out + 80, without_nan(v5));
    store(out + 400, v8);
    store(out + 560, v9);
}
