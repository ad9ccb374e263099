// What every generated program includes. Each helper gives one defined result where C++ or IEEE 754 leaves a choice.
// The compiler's flags define LANES and SECTION_BYTES, make signed overflow wrap and forbid fusing.

#define TYPE(name, base) \
    typedef base name; \
    typedef base name##x2 __attribute__((ext_vector_type(2))); \
    typedef base name##x4 __attribute__((ext_vector_type(4)));
TYPE(u8, unsigned char) TYPE(u16, unsigned short) TYPE(u32, unsigned) TYPE(u64, unsigned long)
TYPE(i8, signed char) TYPE(i16, short) TYPE(i32, int) TYPE(i64, long)
TYPE(f16, _Float16) TYPE(bf16, __bf16) TYPE(f32, float) TYPE(f64, double)

#define INLINE static inline __attribute__((always_inline))
#define CALLED static __attribute__((noinline))

#ifdef __AMDGPU__
#define KERNEL(name) extern "C" __attribute__((amdgpu_kernel)) void name(const u8 *__restrict in, u8 *__restrict out)
#define LANE __builtin_amdgcn_workitem_id_x()
// Each lane has a slice of its own, so the host needs no barriers to agree.
#define LDS_ARRAY(T, name, length) \
    static __attribute__((address_space(3), loader_uninitialized)) T name##_slices[LANES * length]; \
    T *name = (T *)name##_slices + LANE * length
#else
static u32 LANE;
#define KERNEL(name) static void name(const u8 *in, u8 *out)
#define LDS_ARRAY(T, name, length) T name[length]

extern "C" long read(int, void *, unsigned long), write(int, const void *, unsigned long);

// Runs each lane in turn and prints the output buffer.
template <u32 bytes> static bool run(void (*kernel)(const u8 *, u8 *), const u8 *in) {
    alignas(16) u8 out[bytes] = {};
    for (LANE = 0; LANE < LANES; LANE++) kernel(in, out);
    return write(1, out, bytes) == bytes;
}
#endif

template <class T> INLINE T load(const u8 *in, u32 section, u32 index) {
    return ((const T *)(in + section * SECTION_BYTES))[index % (SECTION_BYTES / sizeof(T))];
}

// Reaches private memory or LDS through a flat pointer.
template <class T> CALLED T load_through_call(const T *array, u32 index) { return array[index]; }

// The sign and payload of a NaN are unspecified, so nothing may look at them.
template <class T> INLINE T without_nan(T x) { return x != x ? (T)0.8125f : x; }
template <class T> INLINE void store(u8 *out, T x) { ((T *)out)[LANE] = x; }

// fmin and fmax may give either zero.
template <class T> INLINE T without_negative_zero(T x) { return x + (T)0; }

template <class T> INLINE T with_sign_of(T x, T sign) {
#ifdef __GFX11__
    // LLVM 22 can take the sign from an unrelated register if it is the same in all lanes.
    if constexpr (__is_same(T, f16)) asm("" : "+v"(sign));
#endif
    return __builtin_elementwise_copysign(x, sign);
}

template <class T> INLINE T divisor(T x) { return x == 0 || x == (T)-1 ? (T)7 : x; }

template <class I, class F> INLINE I to_integer(F x) {
    constexpr bool is_signed = (I)-1 < 0;
    constexpr f32 limit = (f32)(1ul << (8 * sizeof(I) - 1)) * (is_signed ? 1 : 2);
    return x > (is_signed ? -limit : -1) && x < limit ? (I)x : (I)3;
}

template <class V, class I, class F> INLINE V to_integers(F x) {
    V result = {};
    for (u32 i = 0; i < __builtin_vectorelements(V); i++) result[i] = to_integer<I>(x[i]);
    return result;
}

template <class T> INLINE T high_product(T a, T b) {
    if constexpr ((T)-1 < 0) return (__int128)a * b >> 8 * sizeof(T);
    else return (unsigned __int128)a * b >> 8 * sizeof(T);
}

template <class T> INLINE u32 product_overflows(T a, T b) { return __builtin_mul_overflow(a, b, &a); }
template <class T> INLINE u32 sum_overflows(T a, T b) { return __builtin_add_overflow(a, b, &a); }

template <class T> INLINE T fused(T a, T b, T c) { return __builtin_elementwise_fma(a, b, c); }
#ifndef __AMDGPU__
// Going through f32 would round twice. An f64 has room for every sum that lies near a tie.
INLINE f16 fused(f16 a, f16 b, f16 c) { return (f64)a * (f64)b + (f64)c; }
INLINE f16x2 fused(f16x2 a, f16x2 b, f16x2 c) { return {fused(a.x, b.x, c.x), fused(a.y, b.y, c.y)}; }
INLINE f16x4 fused(f16x4 a, f16x4 b, f16x4 c) {
    f16x2 low = fused(a.lo, b.lo, c.lo), high = fused(a.hi, b.hi, c.hi);
    return __builtin_shufflevector(low, high, 0, 1, 2, 3);
}
#endif

template <class T> INLINE T mantissa_of(T x) {
    int exponent;
    if constexpr (sizeof(T) == 8) return __builtin_frexp(x, &exponent);
    else return __builtin_frexpf(x, &exponent);
}

template <class T> INLINE T scaled(T x, int exponent) {
    if constexpr (sizeof(T) == 8) return __builtin_ldexp(x, exponent);
    else return __builtin_ldexpf(x, exponent);
}
