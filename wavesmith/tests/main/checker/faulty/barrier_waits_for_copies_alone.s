; 28 reads are in flight when the next copy starts. After https://github.com/ROCm/rocm-libraries/pull/10653
; targets: gfx1250
; waves: 2
; finding: race
; help: `s_wait_dscnt 0` before that barrier

    global_load_async_to_lds_b32 v1, v1, s[4:5]
    s_wait_asynccnt 0
    barrier
    v_xor_b32 v4, 128, v1
    s_mov_b32 s24, 28
read:
    ds_load_b32 v3, v4  ; reported
    s_sub_u32 s24, s24, 1
    s_cmp_lg_u32 s24, 0
    s_cbranch_scc1 read
    s_wait_asynccnt 0
.if !FAULTY
    s_wait_dscnt 0
.endif
    s_barrier_signal -1  ; reported
    s_barrier_wait -1
    global_load_async_to_lds_b32 v1, v1, s[6:7]  ; reported
