; Waves 0 and 1 meet at a named barrier, while wave 2 stays away.
; targets: gfx1250
; waves: 3
; finding: race
; help: `s_wait_asynccnt 0` before that barrier

    unless_wave 0, ready
    s_mov_b32 m0, (2 << 16) | 1
    s_barrier_init m0
ready:
    barrier
    s_cmp_eq_u32 s10, 2
    s_cbranch_scc1 done
    s_barrier_join 1
    global_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
.if !FAULTY
    s_wait_asynccnt 0
.endif
    s_mov_b32 m0, 1
    s_barrier_signal m0  ; reported
    s_barrier_wait 1
    v_xor_b32 v4, 128, v1
    ds_load_b32 v3, v4  ; reported
done:
