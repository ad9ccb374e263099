// Made by `cargo xtask differential`; compiled with -O3 for gfx942.
KERNEL(program_1360) {
    bf16x2 v1 = ((bf16x2)(load<bf16x2>(in, 2, 88) * load<bf16x2>(in, 2, 86) + load<bf16x2>(in, 2, 71)));
    f16x2 v2 = ((f16x2)(__builtin_elementwise_copysign((__builtin_convertvector(__builtin_convertvector(v1, f32x2), f16x2)), without_nan(((f16x2)(without_negative_zero(__builtin_elementwise_minnum(load<f16x2>(in, 1, 92), load<f16x2>(in, 1, 89)))))))));
    f64 v3 = ((f64)(__builtin_elementwise_abs(((f64)(f64)v2.x))));
    f16 v4 = ((f16)(__builtin_elementwise_abs(((f16)(f16)v2.y))));
    store(out + 0, without_nan(v1));
    store(out + 320, without_nan(v2));
    store(out + 640, without_nan(v3));
    store(out + 1280, without_nan(v4));
}
