; LLVM's sequences for an exchange that acquires and a store that releases.
; targets: gfx1010 gfx1030
; waves: 2
; workgroups: 3

    s_mov_b32 exec_lo, 1
    v_mov_b32 v5, 1
lock:
    global_atomic_swap v3, v2, v5, s[8:9] glc
    s_waitcnt vmcnt(0)
    buffer_gl1_inv
    buffer_gl0_inv
    v_cmp_eq_u32 vcc_lo, 1, v3
    s_cbranch_vccnz lock
    global_load_dword v3, v2, s[6:7]
    s_waitcnt vmcnt(0)
    v_add_nc_u32 v3, 1, v3
    global_store_dword v2, v3, s[6:7]
    s_waitcnt_vscnt null, 0
    global_store_dword v2, v2, s[8:9]
