; The plain load may be stale, however long the update takes.
; targets: gfx942
; waves: 2
; workgroups: 3

    global_load_dword v5, v2, s[6:7]
retry:
    s_waitcnt vmcnt(0)
    v_mov_b32 v4, v5
.rept 60
    v_add_u32 v4, 1, v4
.endr
    global_atomic_cmpswap v3, v2, v[4:5], s[6:7] sc0
    s_waitcnt vmcnt(0)
    v_cmp_ne_u32 vcc, v3, v5
    v_mov_b32 v5, v3
    s_and_b64 exec, exec, vcc
    s_cbranch_execnz retry
