// Made by `cargo xtask differential`; compiled with -O2 for gfx1250.
KERNEL(program_1000) {
    f32x2 v1 = ((f32x2)(__builtin_convertvector(((u16x2)(~load<u16x2>(in, 0, LANE * 3 + 74))), f32x2)));
    u64 v2 = ((u64)((u64)((i64)(((i64)to_integer<i64>(v1.x)) / divisor(((i64)to_integer<i64>(v1.x)))))));
    f16x2 v3 = ((f16x2)(__builtin_elementwise_abs(load<f16x2>(in, 1, LANE * 3 + 42))));
    if ((((i64)__builtin_bit_cast(i64, (u64)0x488f33d86271c6cc)) & 3) == (((i64)(__builtin_elementwise_sub_sat(load<i64>(in, 0, 16), load<i64>(in, 0, 126)))) & 3)) {
        v3 = v3 + ((f16x2)(__builtin_elementwise_sqrt(__builtin_elementwise_abs(load<f16x2>(in, 1, LANE * 3 + 122)))));
    }
    else {
        if (((i8)(to_integer<i8>((f32)((bf16)(bf16)(f32)v3.y)))) >= ((i8)(((i8)to_integer<i8>(v3.y)) ^ ((i8)to_integer<i8>(v1.y))))) {
            v3 = v3 - ((f16x2)(__builtin_convertvector(__builtin_convertvector((__builtin_convertvector(__builtin_convertvector(v3, f32x2), bf16x2)), f32x2), f16x2)));
        }
    }
    store(out + 0, without_nan(v1));
    store(out + 640, v2);
    store(out + 1280, without_nan(v3));
}
